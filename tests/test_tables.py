"""The house rules of other tables: their decks and deals, their plays, and their scores."""

import pytest
from support import check, expect, formatted, gists, record, run

import gdylint
from gdylint.inputs.common.house import read_rules
from gdylint.inputs.common.parser import Unreadable
from gdylint.words import Words

CLASSIC, WILD, THRILL, SIXTEEN = (
    f"game: {room} | players: A B C | omit: opening"
    for room in ("gdy-classic", "gdy-wild", "gdy-thrill", "pdk-16")
)
FOUR = "game: pdk-16 | players: A B C D | omit: opening"
DEALT = "game: pdk-16 | players: A B | result: unfinished"
ONLY_LED = "game: gdy-wild | A: holds 4689JK | B: holds 5555* | C: holds 79JK2"
PAIRS = "A: holds 55KK | B: holds 99 | C: holds 3468"
CASES = [
    # The deck and the deal.
    ("", FOUR, "B: shows 3 cards | C: shows K | D: shows 13 cards", "final 29 -3 0 -26"),
    ("", FOUR, "A: AAAA | B: 2222 | C: 王炸 !not-in-deck", None),
    ("", FOUR, "B: shows 14 cards !hand-size", "none"),
    ("", FOUR.replace("16", "rocket"), "A: 2222 | B: 王炸", None),
    ("hand-size=10", FOUR, "B: shows 3 cards | C: shows 5 cards | D: shows 10 cards", "final 28 -3 -5 -20"),
    ("hand-size=14 !bad-header", FOUR, "A: 3", "none"),
    (
        "hand-size=7",
        "game: gdy-wild",
        "A: holds 456789TJ | B: holds 7 cards | C: holds 5 cards !hand-size",
        None,
    ),
    ("deck=4xA+0x2", SIXTEEN, "A: AAAA | B: - | C: - | A: 2 !not-in-deck", None),
    ("deck=♥2", SIXTEEN, "A: ♥2", None),
    ("deck=♥2", SIXTEEN, "A: ♠2 !not-in-deck", None),
    ("deck=-♦K", SIXTEEN.replace("16", "15"), "A: ♦K !not-in-deck", None),
    ("deck=52", CLASSIC, "B: shows 2 cards | C: shows 3 cards", "final 5 -2 -3"),
    ("deck=0x8", WILD, "A: 7 * 9 !not-a-combination", None),
    ("deck=0x2 !bad-header", SIXTEEN, "A: 3", "none"),
    ("deck=5xA !bad-header", SIXTEEN, "A: 3", "none"),
    ("deck=1x* !bad-header", SIXTEEN, "A: 3", "none"),
    ("removed-ace=♠A !bad-header", FOUR, "A: 3", "none"),
    ("decks=2", CLASSIC, "A: 88888 | B: 999999 | C: 8888 !not-in-deck", None),
    ("decks=2", CLASSIC, "A: holds ♠5 ♠5 7 | A: ♠5 ♠5", None),
    ("decks=2", CLASSIC, "A: holds 5 5 7 | A: ♠5 ♠5", None),
    ("decks=2", CLASSIC, "A: holds ♠5 ♥5 7 | A: ♠5 ♠5 !card-not-held", None),
    ("decks=2", CLASSIC, "A: holds ♠5 ♠5 7 | B: holds ♠5 !not-in-deck", None),
    ("lead-card=lowest, hand-size=3", DEALT, "A: holds 579 | B: holds 48K | B: K", None),
    ("lead-card=lowest, hand-size=3", DEALT, "A: holds 579 | B: holds 48K | A: 5 !wrong-leader", None),
    ("lead-card=lowest, hand-size=3", DEALT, "A: holds 479 | B: holds 48K | A: 9", None),
    ("lead-card=lowest, hand-size=3", DEALT, "A: holds 57? | B: holds 48K | A: 5", None),
    (
        "lead-card=lowest, hand-size=3, lead-card-first",
        DEALT,
        "A: holds 579 | B: holds 48K | B: K !lead-card-missing",
        None,
    ),
    # Plays.
    ("straight=6", SIXTEEN, "A: 34567 !not-a-combination | B: 456789", None),
    ("straight=4", CLASSIC, "A: 34* !not-a-combination | B: 4567", None),
    ("pair-run=none", CLASSIC, "A: 3344 !not-a-combination", None),
    ("triple-bomb=no", CLASSIC, "A: 555 | B: 66* | C: 222 | A: 4444", None),
    ("triple-bomb=no", CLASSIC, "A: 555 | B: 777 !wrong-step | C: 9 !wrong-shape", None),
    ("triple-bomb=no", CLASSIC, "A: holds 555 | B: holds 46 | C: holds 9 | A: 555", "final 3 -2 -1"),
    ("lone-wild=last", CLASSIC, "A: holds * 9 | A: * !lone-wild", None),
    ("lone-wild=last", CLASSIC, "B: holds * | A: 5 | B: * !lone-wild", None),
    ("lone-wild=last", CLASSIC, "A: holds * | A: pass !pass-on-lead", None),
    ("lone-wild=last, all-wild=no", CLASSIC, "A: holds ** | A: pass | B: 5", None),
    ("lone-wild=top", WILD, "A: 2 | B: * | C: 2 !too-low", None),
    ("lone-wild=top", WILD, "A: * | B: * !too-low | C: 555", None),
    ("lone-wild=top", WILD, "A: 55 | B: * !wrong-shape", None),
    ("lone-wild=top", CLASSIC, "A: 小王 | B: 大王 !unclear-follow", None),
    ("lone-wild=top", THRILL, "B: holds 4 * | A: 9 | B: pass !missed-follow", None),
    ("short-triples=bare", SIXTEEN, "A: holds 9 cards | A: 555 | B: 666", None),
    ("short-triples=bare", SIXTEEN, "A: holds 9 cards | A: 5553 !missing-kickers", None),
    # 包赔 on a pair.
    ("pair-liability", SIXTEEN, f"{PAIRS} | A: 55 !liability | B: 99", "final -6 6 0"),
    ("pair-liability", SIXTEEN, f"{PAIRS} | A: KK | B: - | C: - | A: 55", "final 6 -2 -4"),
    ("pair-liability", SIXTEEN, f"{PAIRS} | A: 5 | B: 9 | C: - | A: K", None),
    (
        "pair-liability",
        SIXTEEN,
        "A: holds 5KK | B: holds 99 | C: holds 4468 | C: 44 | A: pass !liability | B: 99",
        "final -5 5 0",
    ),
    (
        "pair-liability",
        SIXTEEN,
        "A: holds 55QK | B: holds 99 | C: holds 346 | A: 55 | B: 99",
        "final -2 5 -3",
    ),
    ("pair-liability", SIXTEEN, "A: holds 55K? | B: holds 99 | C: holds 346 | A: 55 | B: 99", "provisional"),
    (
        "pair-liability",
        SIXTEEN,
        "A: holds 553? | B: holds 99 | C: holds 346 | A: 55 | B: 99",
        "final -2 5 -3",
    ),
    ("pair-liability, liability=forbid", SIXTEEN, f"{PAIRS} | A: 55 !not-highest", None),
    ("pair-liability, liability=no !bad-header", SIXTEEN, "A: 3", "none"),
    (
        "",
        FOUR,
        "A: holds 57K | B: holds 9 | C: holds 346 | D: holds 88 | A: 5 !liability | B: 9",
        "final -7 7 0 0",
    ),
    # Scores.
    ("last-card-free", WILD, "B: shows * | C: shows 456", "final 3 0 -3"),
    ("shut-out-at=4", WILD, "B: shows 456 | C: shows 4567", "final 11 -3 -8"),
    ("shut-out-at=4", WILD, "shut-out: C | B: shows 456 | C: shows 4567", "final 11 -3 -8"),
    ("shut-out-at=10", SIXTEEN, "B: shows 16 cards | C: shows 10 cards", "final 52 -32 -20"),
    ("dealer-shutout=no", ONLY_LED, "A: 4 | B: 5555*", "final -10 30 -20"),
    ("wild-penalty=once", WILD, "B: shows 4** | C: shows 45", "final 8 -6 -2"),
    ("two-penalty", WILD, "B: shows 22* | C: shows 45", "final 26 -24 -2"),
    ("two-penalty=once", WILD, "B: shows 229 | C: shows 45", "final 8 -6 -2"),
    ("two-penalty", WILD, "无王 | B: shows 2 cards | C: shows 45", "provisional 4 -2 -2"),
    ("two-penalty", WILD, "无王 | B: shows 2222 | C: shows 2 cards", "final 66 -64 -2"),
    ("two-penalty", WILD, "无王 | B: shows 2 cards | C: shows 45 | result: A 10, B -8, C -2", "provisional"),
    (
        "two-penalty",
        WILD,
        "无王 | B: shows 2 cards | C: shows 45 | result: A 18, B -16, C -2 !wrong-result",
        None,
    ),
    ("bomb-penalty", WILD, "B: shows 7779 | C: shows 44*", "final 14 -8 -6"),
    ("bomb-penalty", WILD, "无王 | B: shows 2 cards | C: shows 7 8 ?", "final 5 -2 -3"),
    ("bomb-penalty", WILD, "无王 | B: shows 2 cards | C: shows 7 7 ?", "provisional 5 -2 -3"),
    ("bombs-double", SIXTEEN, "bombs: A 1, B 1 | B: shows 3 cards | C: shows 7 cards", "final 40 -12 -28"),
    (
        "bombs-double",
        SIXTEEN,
        "A: holds 555534 | B: holds 6666 | C: holds 9J | A: 5555 | B: 6666",
        "final -8 16 -8",
    ),
    ("bombs-double, bomb-cap=1", SIXTEEN, "bombs: A 2 | B: shows 45 | C: shows 67", "final 8 -4 -4"),
    ("bombs-double", WILD, "bombs: 1 | B: shows 45 | C: shows 67", "final 8 -4 -4"),
    ("bomb-cap=3 !bad-header", SIXTEEN, "A: 3", "none"),
    ("bombs-double, bomb-points=10 !bad-header", SIXTEEN, "A: 3", "none"),
    ("side-stake=2", SIXTEEN, "base: 10 | B: shows K | C: shows 16 cards", "final 400 -40 -360"),
    ("side-stake=1", SIXTEEN, "liable: B | B: shows 45 | C: shows 678", "final 9 -7 -2"),
    ("side-stake=1, money-cap=5", SIXTEEN, "B: shows 45 | C: shows 16 cards", "final 11 -4 -7"),
    ("", SIXTEEN, "base: 10 | 飘：A 2，B 1 | B: shows 3 cards | C: shows 16 cards", "final 400 -60 -340"),
    ("side-stake=1", SIXTEEN, "B: shows 45 (side stake 3) | C: shows 67 (不飘)", "final 9 -6 -3"),
    ("", SIXTEEN, "A: 飘2 | B: shows 45 | C: shows 67", "final 8 -4 -4"),
    ("", SIXTEEN, "side-stakes: A 1, Z 2 !bad-header | B: shows 45 | C: shows 67", "none"),
    ("", SIXTEEN, "side-stakes: A 0.5 !bad-header | B: shows 45 | C: shows 67", "none"),
    ("", SIXTEEN, "飘：2 !bad-header | B: shows 45 | C: shows 67", "none"),
    ("", WILD, "side-stakes: A 1 !bad-header | B: shows 45 | C: shows 67", "none"),
    (
        "hand-size=2, lead-card=none",
        "game: pdk-16",
        "飘：A 1 | A: holds 55 | B: holds 67 | C: holds 89 | A: 55",
        "final 10 -5 -5",
    ),
    ("long-bombs", WILD, "bombs: 4444, 555 | B: shows 67 | C: shows 789", "final 40 -16 -24"),
    ("long-bombs", WILD, "bombs: 5 cards | B: shows 67 | C: shows 789", "final 40 -16 -24"),
    ("long-bombs", WILD, "bombs: B 1, C 4444 | B: shows 67 | C: shows 789", "provisional 40 -16 -24"),
    ("", CLASSIC, "bombs: 55王王 | B: shows 2 cards | C: shows 3 cards", "final 10 -4 -6"),
    ("", CLASSIC, "bombs: 555 | B: shows 55 !not-in-deck | C: shows 789", None),
    ("", CLASSIC, "bombs: 王炸 !bad-header | B: shows 67 | C: shows 789", "none"),
    ("", CLASSIC, "bombs: 7 cards !bad-header | B: shows 67 | C: shows 789", "none"),
    ("triple-bomb=no", CLASSIC, "bombs: 555 !bad-header | B: shows 67 | C: shows 789", "none"),
    ("", SIXTEEN, "bombs: B 4444, 5555 | B: shows 67 | C: shows 789", "final -15 38 -23"),
    ("", SIXTEEN, "bombs: 4444 !bad-header | B: shows 67 | C: shows 789", "none"),
    ("bombs-double", SIXTEEN, "bombs: 2 | B: shows 67 | C: shows 789", "final 20 -8 -12"),
    ("side-stake=1 !bad-header", WILD, "A: 4", "none"),
    ("money-cap=20", WILD, "base: 3 | B: shows 45 | C: shows 4567*", "final 26 -6 -20"),
    ("money-cap=2.5", THRILL, "B: shows 45 | C: shows 45678", "final 4.5 0.5 -5"),
    ("money-cap=12", SIXTEEN, "bombs: A 1 | B: shows K | C: shows 456", "final 22 -10 -12"),
    ("loss-cap=10, money-cap=30", SIXTEEN, "base: 2 | B: shows 45 | C: shows 16 cards", "final 24 -4 -20"),
]


@pytest.mark.parametrize(("rules", "table", "text", "settlement"), CASES)
def test_a_table_s_rule(rules, table, text, settlement):
    game, _, rest = table.partition(" | ")
    result = " | result: unfinished" if table is DEALT else ""
    lines = [game, f"rules: {rules}", rest.removesuffix(result), text]
    expect(" | ".join(filter(None, lines)) + result, settlement)


LABELS = {
    "hand-size=10": "每人10张 每人发十张 起手10张 10张 十张玩法",
    "decks=2": "两副牌 2副 二副牌",
    "deck=4xA+0x2": "四张A,去掉2 没有2,4个A 留四张尖,不带2 用牌=4张A+去掉2",
    "deck=-1xA+-3x2+0x*": "去掉大小王和三张2和一张A",
    "deck=♥2": "留红桃2 只留♥2 保留红心2",
    "deck=0x3+0x4": "去掉3和4 去掉34 去掉所有的3,去4",
    "deck=52": "52张 52张牌",
    "lead-card=lowest": "最小牌先出 最小的牌先出 谁小谁先出",
    "straight=6": "六张起顺 顺子6张起 顺子至少六张 6连顺起",
    "pair-run=none": "不可连对 不能连对 没有连对 不能出连对 pair-run=no",
    "triple-bomb=no": "三张不算炸 3张不算炸弹 三个不是炸 四张起炸",
    "lone-wild=last": "王只能最后单出 癞子最后一张才能单出 大小王只能最后单出",
    "lone-wild=top": "王可单跟 癞子可以单跟 单王最大 王可以管2",
    "short-triples=bare": "只可三不带 三不带,不可三带一 不能三带一,可以三不带",
    "short-triples=any": "三不带 三带一,三不带",
    "pair-liability=yes": "报双也包赔 报双包赔 报双也要包赔",
    "last-card-free=no": "尾张算分 报单也输 剩1张也算",
    "last-card-free=yes": "报单不输 剩1张不扣分",
    "shut-out-at=5": "剩5张算全关 剩五张算被关 剩5张及以上算春天",
    "dealer-shutout=no": "庄家不算被关 庄家不算全关",
    "wild-penalty=once": "剩王只翻一次 剩癞子只翻一倍 剩王翻倍只算一次",
    "two-penalty=yes": "剩2翻倍 剩二加倍 手里有2翻倍 留2翻倍",
    "bomb-penalty=yes": "剩炸翻倍 剩炸弹加倍 手上有炸翻倍",
    "bombs-double=yes": "炸弹翻倍 炸弹加倍 炸弹x2",
    "side-stake=2": "每局飘2 飘2分 飘二 定飘两分 飘=2",
    "money-cap=20": "封顶20元 20块封顶 封顶二十块钱 封顶¥20 最多输20元",
    "money-cap=2.5": "封顶2.5元 封顶两块五",
    "loss-cap=20": "封顶20分",
}


@pytest.mark.parametrize(("setting", "labels"), LABELS.items())
def test_the_ways_to_say_a_rule(setting, labels):
    ((name, value),) = meant = read_rules(setting)
    assert f"{name}={value}" == setting
    for label in (*labels.split(), Words("zh").setting(name, value).replace("，", ",")):
        assert read_rules(label) == meant, label


@pytest.mark.parametrize(
    "rules",
    [
        "去掉大小王,三张2",
        "无王",
        "每人1张",
        "封顶20",
        "飘2元",
        "三副牌",
        "deck=4xZ",
        "deck=7",
        "剩0张算全关",
        "留A",
    ],
)
def test_what_is_unclear_is_refused(rules):
    with pytest.raises(Unreadable):
        read_rules(rules)


@pytest.mark.parametrize(
    ("bombs", "written"),
    [
        ("4444，555", "4444, 555"),
        ("4444 555", "4444, 555"),
        ("4 4 4 4、10 10 10", "4444, 101010"),
        ("四个4，KK癞", "4444, KK*"),
        ("甲 4444 乙 555", "甲 4444, 乙 555"),
        ("甲4444，555，乙的JJJ", "甲 4444, 甲 555, 乙 JJJ"),
        ("甲 4 4 4 4", "甲 4444"),
        ("4张，乙 3张", "4 cards, 乙 3 cards"),
        ("甲 1，乙 555", "乙 555, 甲 1"),
    ],
)
def test_bombs_by_their_cards(bombs, written):
    text = record(
        f"玩法：干瞪眼癞子场|玩家：甲，乙，丙|规则：长炸加倍|残局|炸弹：{bombs}|乙：剩 67|丙：剩 89"
    )[0]
    assert f"\nbombs: {written}\n" in formatted(text)
    assert gists(text) == gists(formatted(text)) == gists(formatted(text, "zh"))
    assert gists(text)[0][2] == []


def test_side_stakes_are_one_game_s():
    left = "B: shows 45 | C: shows 67"
    first = f"{SIXTEEN} | side-stakes: A 1 | {left}"
    expect(f"{first} | round: 2 !unclear-game | {left}", "final 4 -2 -2")
    expect(f"{first} | round: 2 | side-stakes: none | {left} | round: 3 | {left}", "final 4 -2 -2")


def test_a_title_may_give_a_rule_in_any_spelling():
    (game,) = check("跑得快十六张 飘2分 20块封顶 炸弹加倍 | 玩家：甲，乙，丙 | 残局 | 乙剩3张 | 丙剩7张")
    assert (game.rules, game.findings) == ({"bombs-double": "yes", "side-stake": 2, "money-cap": 20}, ())


@pytest.mark.parametrize("text", ["各3张", "两张2", "剩5张全关"])
def test_what_may_tell_of_the_hands_is_no_rule_in_a_title(text):
    (game,) = check(f"跑得快十六张 | 玩家：甲，乙，丙 | 残局 | 老规矩 {text} | 乙剩3张 | 丙剩7张")
    assert not game.rules and game.findings[0].severity == "error"


def test_an_option_that_can_do_nothing_here_is_ignored():
    (game,) = check(f"{FOUR} | A: 3", rules={"bomb-cap": 2, "removed-ace": "♠A"})
    assert (game.rules, [f.code for f in game.findings if f.severity == "error"]) == ({"seats": 4}, [])


def test_a_deal_that_cannot_be_made_is_refused_everywhere():
    with pytest.raises(ValueError, match="too small to deal 20 cards"):
        gdylint.Table("pdk-16", rules={"hand-size": 20})
    for command in (["simulate", "pdk-16"], ["judge", "pdk-16", "55"]):
        done = run(*command, "--rule", "每人20张")
        assert done.returncode == 2 and "too small to deal 20 cards" in done.err
