"""A tournament through the page, by taps and pasted text alone: each table has a phone of its own."""

import random
from collections import Counter

PLAYERS = ["老王", "李姐", "小陈", "周哥", "吴老师", "郑三", "赵磊", "黄敏", "杨丽", "孙涛", "刘芳", "欧阳修"]
SEATS = 3


def in_a_chat(messages):
    """As WeChat copies several messages at once."""
    return "\n\n".join(
        f"记分员{number}\n2026年12月29日 21:0{number}\n{text}\n\n群主\n2026年12月29日 21:09\n收到[强]"
        for number, text in enumerate(messages, 1)
    )


def play(phones, stages, rounds):
    """The first phone is also the organiser's. Returns each player's total, by plain arithmetic."""
    chance, totals = random.Random(1), Counter()
    players = PLAYERS[: SEATS * len(phones)]
    for _ in range(stages):
        chance.shuffle(players)
        for number, phone in enumerate(phones):
            seated = players[SEATS * number : SEATS * (number + 1)]
            phone.tap("tab-score")
            phone.open_table()
            phone.seat(*seated, table=str(number + 1), stage=1)
            for _ in range(rounds):
                winner, *losers = chance.sample(seated, SEATS)
                left = {loser: chance.randint(2, 15) for loser in losers}
                phone.enter(winner, **left)
                totals.update({winner: sum(left.values())} | {name: -count for name, count in left.items()})
        phones[0].add(in_a_chat(phone.message() for phone in phones[1:]))
    return totals
