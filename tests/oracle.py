"""Combinations, beating and scoring, stated plainly and slowly. It shares no code with gdylint.

A card is its name. A meaning is (shape, length, rank): the length is the number of ranks in a run or of
cards in a bomb, and the rank the lowest of a run. A triple or an airplane that may go with fewer than two
kickers has their number in its shape. `house` maps house rules to their written values.
"""

from collections import Counter
from decimal import Decimal
from itertools import combinations, combinations_with_replacement

RUN = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
ORDER = [*RUN, "2", "small-joker", "big-joker"]
ROCKET = ("bomb", 2, "big-joker")
THREE_ACES = ("bomb", 3, "A")
KICKERS = {"no": [2], "one": [2, 1], "any": [2, 1, 0], "bare": [2, 0]}  # for each triple, by `short-triples`

FOURS = dict.fromkeys([*RUN, "2"], 4)
DECKS = {
    "gdy-classic": Counter(FOURS | {"*": 2}),
    "gdy-wild": +Counter(FOURS | {"3": 0, "*": 6}),
    "gdy-thrill": +Counter(FOURS | {"3": 0, "*": 6}),
    "pdk-16": Counter(FOURS | {"A": 3, "2": 1}),
    "pdk-15": Counter(FOURS | {"K": 3, "A": 1, "2": 1}),
    "pdk-rocket": Counter(FOURS | {"small-joker": 1, "big-joker": 1}),
}


def hands(room, sizes, ranks=None, decks=1):
    """Every choice of so many cards that the deck allows."""
    deck = Counter({rank: copies * decks for rank, copies in DECKS[room].items()})
    for size in sizes:
        for hand in combinations_with_replacement([rank for rank in ranks or deck if rank in deck], size):
            if all(hand.count(rank) <= deck[rank] for rank in set(hand)):
                yield hand


def lowest(cards):
    return min(cards, key=ORDER.index)


def is_run(cards, copies, shortest):
    start, length = ORDER.index(lowest(cards)), len(cards) // copies
    ranks = RUN[start : start + length]
    return length >= shortest and len(ranks) == length and sorted(cards) == sorted(ranks * copies)


def is_pair_run(cards, house):
    return house.get("pair-run") != "none" and is_run(cards, 2, int(house.get("pair-run", 2)))


def gandengyan_without_wilds(cards, house):
    size = len(cards)
    if len(set(cards)) == 1 and size == 3 and house.get("triple-bomb") == "no":
        return {("triple with 0", 1, cards[0])}
    if len(set(cards)) == 1:
        return {("bomb", size, cards[0]) if size >= 3 else ("pair" if size == 2 else "single", 1, cards[0])}
    if is_run(cards, 1, int(house.get("straight", 3))):
        return {("straight", size, lowest(cards))}
    if is_pair_run(cards, house):
        return {("pair-run", size // 2, lowest(cards))}
    return set()


def gandengyan(room, cards, house):
    naturals = [card for card in cards if card != "*"]
    if cards == ("*", "*") and house.get("rocket", "no") != "no":
        return {ROCKET}
    if not naturals and house.get("all-wild") == "no":
        return set()
    ranks = [rank for rank in DECKS[room] if rank != "*"]
    meanings = set()
    for stand_ins in combinations_with_replacement(ranks, cards.count("*")):
        meanings |= gandengyan_without_wilds([*naturals, *stand_ins], house)
    return meanings


def paodekuai(cards, house, last):
    size, counts = len(cards), Counter(cards)
    if sorted(cards) == ["big-joker", "small-joker"]:
        return {ROCKET}
    if cards == ("A", "A", "A") and house.get("aaa-bomb") == "yes":
        return {THREE_ACES}
    if len(counts) == 1 and size != 3:
        return {("bomb", 4, cards[0]) if size == 4 else ("pair" if size == 2 else "single", 1, cards[0])}
    meanings = set()
    if is_run(cards, 1, int(house.get("straight", 5))):
        meanings.add(("straight", size, lowest(cards)))
    if is_pair_run(cards, house):
        meanings.add(("pair-run", size // 2, lowest(cards)))
    triples = [rank for rank in counts if counts[rank] >= 3]
    for length in range(1, len(triples) + 1):
        for body in combinations(triples, length):
            kickers = size - 3 * length
            if length > 1 and not is_run(body, 1, 2):
                continue
            if house.get("body-kickers") == "no" and any(counts[rank] > 3 for rank in body):
                continue
            for each in KICKERS[house.get("short-triples", "no")]:
                if kickers == each * length or (last and kickers < each * length):
                    shape = ("triple" if length == 1 else "airplane") + ("" if each == 2 else f" with {each}")
                    meanings.add((shape, length, lowest(body)))
    for four in (rank for rank in counts if counts[rank] == 4):
        with_three, with_two = house.get("four-with-three", "yes"), house.get("four-with-two", "no")
        if size == 7 and with_three != "no":
            meanings.add(("bomb", 4, four) if with_three == "bomb" else ("four-with-three", 1, four))
        if size == 6 and (with_two == "yes" or (with_two == "last" and last)):
            meanings.add(("four-with-two", 1, four))
    return meanings


def meanings(room, cards, house, last=False):
    """All that the cards may be played as. `last` is whether they may go as a last hand."""
    return gandengyan(room, cards, house) if room.startswith("gdy") else paodekuai(cards, house, last)


def beats(room, mine, theirs, house):
    if house.get("rocket") == "three":
        mine, theirs = (("bomb", 3, "big-joker") if each == ROCKET else each for each in (mine, theirs))
    (shape, length, rank), (their_shape, their_length, their_rank) = mine, theirs
    higher = ORDER.index(rank) - ORDER.index(their_rank)
    if their_shape == "bomb":
        highest = [ROCKET] if room.startswith("gdy") else [ROCKET, THREE_ACES]
        if shape != "bomb" or theirs in highest:
            return False
        return mine in highest or length > their_length or (length == their_length and higher > 0)
    if shape == "bomb":
        return True
    if (shape, length) != (their_shape, their_length):
        return False
    if room.startswith("gdy") and house.get("any-higher") != "yes":
        return higher == 1 or (rank == "2" and higher > 0)
    return higher > 0


def hand_points(room, house, hand, shut_out, bird):
    """`shut_out` says that the hand was never played from, and `bird` that the bird doubles it."""
    points, gandengyan = len(hand), room.startswith("gdy")
    if points == 1 and house.get("last-card-free", "no" if gandengyan else "yes") == "yes":
        return 0
    by_cards = points >= house.get("shut-out-at", 99)
    if (shut_out or by_cards) and house.get("shut-out-doubles") != "no":
        points *= 2
    if not gandengyan:
        return points * 2 if bird else points
    shortest = 4 if house.get("triple-bomb") == "no" else 3
    bombs = sum(hand.count(rank) >= shortest for rank in set(hand) - {"*"})
    bombs += hand.count("*") >= 2 and house.get("rocket", "no") != "no"
    held = {"wild-penalty": hand.count("*"), "two-penalty": hand.count("2"), "bomb-penalty": bombs}
    for rule, count in held.items():
        how = house.get(rule, "yes" if rule == "wild-penalty" else "no")
        points *= 2 ** {"no": 0, "yes": count, "once": min(1, count)}[how]
    return points


def scores(room, house, base, left, shut_out, bombs, liable=None, bird=None):
    """By seat. `left` has each hand's cards, and `bombs` (seat, victim, won, length) for each one played."""
    seats, winner = range(len(left)), left.index([])
    doubled = [house.get("bird") == "yes" and bird in (seat, winner) for seat in seats]
    points = [hand_points(room, house, *each) for each in zip(left, shut_out, doubled, strict=True)]
    bombs_double = room.startswith("gdy") or house.get("bombs-double") == "yes"
    doublings = len(bombs) if bombs_double else 0
    if house.get("long-bombs") == "yes":
        shortest = 4 if house.get("triple-bomb") == "no" else 3
        doublings += sum(max(0, length - shortest) for *_, length in bombs)
    worth = base * 2 ** min(doublings, house.get("bomb-cap", 99))
    owed = Counter()
    for seat in seats:
        if room == "gdy-thrill":
            for other in seats:
                owed[seat, other] += max(0, points[seat] - points[other]) * worth
        else:
            owed[seat if liable is None else liable, winner] += points[seat] * worth
    for seat, victim, won, _ in [] if bombs_double else bombs:
        if won or house.get("beaten-bombs") == "yes":
            alone = victim is not None and house.get("bombed-pays") == "yes"
            for payer in [victim] if alone else set(seats) - {seat}:
                owed[payer, seat] += house.get("bomb-points", 10) * base
    most = min(house.get("loss-cap", 10**9) * base, Decimal(house.get("money-cap", 10**9)))
    result = [0] * len(left)
    for (payer, payee), amount in owed.items():
        result[payer] -= min(amount, most)
        result[payee] += min(amount, most)
    stake = 0 if house.get("side-stake", "own") == "own" else house["side-stake"]
    for seat in set(seats) - {winner}:
        result[seat] -= 2 * stake * base
        result[winner] += 2 * stake * base
    return result
