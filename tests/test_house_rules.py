import pytest
from support import check, expect, position
from test_server_rules import CASES as SERVER_CASES
from test_tables import CASES as TABLE_CASES

from gdylint.explain import labels
from gdylint.inputs.common.house import read_rules
from gdylint.rules.house import HOUSE_RULES
from gdylint.words import Words

BOMBS = "A: holds 555534 | B: holds 6666 | C: holds 9J | A: 5555 | B: 6666"
LOW = "A: holds 57K | B: holds 9 | C: holds 346 | A: 5"
CASES = [
    ("must-beat", "pdk-16", "B: holds 5 9 | A: 7 | B: pass !missed-follow", None),
    ("must-beat", "pdk-16", "B: holds 999 | A: 77734 | B: pass !missed-follow", None),
    ("must-beat", "pdk-16", "B: holds 999 ? ? ? | A: 77734 | B: pass !missed-follow", None),
    ("must-beat, short-follow=no", "pdk-16", "B: holds 999 | A: 77734 | B: pass", None),
    ("must-beat=no", "gdy-thrill", "B: holds 5 9 | A: 4 | B: pass", None),
    ("must-beat=plain", "gdy-thrill", "B: holds 5 * 999 | A: 44 | B: pass", None),
    ("must-beat=plain", "gdy-thrill", "B: holds 22 | A: 44 | B: pass !missed-follow", None),
    ("all-draw", "gdy-classic", "A: 2 | B: - | C: - | A: draws 5 | B: draws 6", None),
    ("all-draw=no", "gdy-wild", "A: 2 | B: - | C: - | A: draws 5 | B: draws 6 !illegal-draw", None),
    ("all-wild=no", "gdy-wild", "A: ** !not-a-combination", None),
    ("all-wild=no", "gdy-thrill", "B: holds ** | A: 55 | B: pass", None),
    ("lone-wild=no", "gdy-wild", "A: * !lone-wild", None),
    ("lone-wild=no", "gdy-wild", "A: holds * | A: pass | B: 5", None),
    ("lone-wild=no", "gdy-wild", "A: holds ** | A: pass !pass-on-lead", None),
    ("rocket", "gdy-classic", "A: 2222 | B: 王炸 | C: 3333 !too-low", None),
    ("wild-penalty=no", "gdy-wild", "B: shows 4** | C: shows 2 cards", "final 5 -3 -2"),
    ("bomb-cap=2", "gdy-wild", "bombs: 4 | B: shows 4 5 | C: shows K", "final 12 -8 -4"),
    ("loss-cap=20", "gdy-wild", "base: 2 | bombs: 3 | B: shows 4 5 6 | C: shows K", "final 56 -40 -16"),
    ("removed-ace=♠A", "pdk-16", "A: ♦A | B: pass | C: pass | A: ♠A !not-in-deck", None),
    ("short-follow=no", "pdk-16", "B: holds 999 | A: 55534 | B: 999 !bare-triple", None),
    ("short-follow=no", "pdk-16", "A: holds 999 | A: 999", None),
    ("four-with-three=no", "pdk-16", "A: 5555346 !not-a-combination", None),
    (
        "four-with-three=bomb",
        "pdk-16",
        "A: holds 5555346 | B: holds 46 | C: holds 9J | A: 5555346",
        "final 24 -12 -12",
    ),
    ("four-with-three=bomb", "pdk-16", "A: 5555367 | B: 4444 !too-low", None),
    ("four-with-two", "pdk-16", "A: 555534 | B: 666678 | C: 3 !wrong-shape", None),
    ("four-with-two=last", "pdk-16", "A: holds 555534K | A: 555534 !missing-kickers", None),
    ("four-with-two=last", "pdk-16", "A: holds 555534 | A: 555534", None),
    ("aaa-bomb", "pdk-16", "B: holds AAA5 | A: KKKK | B: AAA", None),
    ("split-bombs=no", "pdk-16", "A: holds 5555KKK3 | A: KKK35 !split-bomb", None),
    ("split-bombs=no", "pdk-16", "A: holds 55553K | A: 55553", None),
    ("split-bombs=no, must-beat=plain", "pdk-16", "B: holds 9999 | A: 5 | B: pass", None),
    ("split-bombs=no", "pdk-16", "A: holds 5KKKK | B: holds 9 | C: holds 34 | A: 5 | B: 9", "final -4 6 -2"),
    ("bomb-points=5", "pdk-16", BOMBS, "final -7 14 -7"),
    ("bombed-pays", "pdk-16", BOMBS, "final -12 14 -2"),
    (
        "bombed-pays",
        "pdk-16",
        "A: holds 345 | B: holds 789 | C: holds 6666 | A: 3 | B: 7 | C: 6666",
        "final -2 -12 14",
    ),
    (
        "bombed-pays",
        "pdk-16",
        "bombs: A 1 | B: shows 45 | C: shows 67 | result: A 14, B -12, C -2",
        "provisional 24 -12 -12",
    ),
    (
        "must-beat, short-follow=no",
        "pdk-16",
        "A: 44467 | B: - | C: - | A: 3 | B: K | C: - | A: - | B: 555",
        None,
    ),
    ("beaten-bombs", "pdk-16", BOMBS, "final 8 14 -22"),
    ("liability=no", "pdk-16", f"{LOW} | B: 9", "final -2 5 -3"),
    ("liability=forbid", "pdk-16", f"{LOW} !not-highest | B: 9", "provisional -2 5 -3"),
    ("liability=forbid", "pdk-16", f"{LOW} !not-highest | B: pass", None),
    ("last-card-free=no", "pdk-16", "B: shows K | C: shows 45", "final 3 -1 -2"),
    ("bird", "pdk-16", "B: shows ♥10 K | C: shows 45", "final 6 -4 -2"),
    ("bird", "pdk-16", "A: holds ♥10 | B: holds 3K | C: holds 45 | A: 10", "final 8 -4 -4"),
    ("bird", "pdk-16", "B: shows 10 K | C: shows 45", "provisional 4 -2 -2"),
    ("announce", "pdk-16", "A: holds 4 5 6 | A: 4 !missing-announcement | B: - | C: - | A: 5", None),
    ("announce", "pdk-16", "A: holds 4 5 6 | A: 4 | A: 报双", None),
]
ROUND_ONE = "game: gdy-wild | players: A B C | rules: winner-leads | A: 445566"
WHOLE_GAMES = [
    ("game: gdy-wild | rules: seats=2 | A: holds 445566 | B: holds 79JK2 | A: 445566", "final 10 -10"),
    ("game: gdy-wild | rules: seats=4 | players: A B C !bad-header", "none"),
    ("game: pdk-16 | rules: seats=5 !bad-header | players: A B C D E", "none"),
    ("game: gdy-classic | players: A B C | rules: lone-wild=no, all-wild=no | A: pass !pass-on-lead", "none"),
    (f"{ROUND_ONE} | round: 2 | B: 778899 !wrong-leader", "provisional"),
    (f"{ROUND_ONE} | round: 3 | B: 778899", "provisional"),
    (
        (
            "game: pdk-16 | players: A B C | rules: lead-card=♥3"
            " | A: 5 !wrong-leader | B: 6 | C: 7 | A: 8 | B: ♥3 ♠3 3 3"
        ),
        None,
    ),
    ("game: pdk-16 | players: A B C | rules: lead-card-first | A: 5 !lead-card-missing", None),
    ("game: pdk-16 | players: A B C | rules: lead-card-first | A: 33 | result: unfinished", None),
    (
        (
            "game: pdk-16 | players: A B C | rules: leader-shutout"
            " | omit: passes | A: 3 | B: 7 | B: 77 | B: 8 | B: 3-A"
        ),
        "final -30 62 -32",
    ),
]


@pytest.mark.parametrize(("rules", "room", "text", "settlement"), CASES)
def test_in_a_position(rules, room, text, settlement):
    expect(position(room, text, rules), settlement)


@pytest.mark.parametrize(("text", "settlement"), WHOLE_GAMES)
def test_in_a_whole_game(text, settlement):
    expect(text, settlement)


def test_every_house_rule_has_a_case():
    used = " ".join([case[0] for case in CASES + WHOLE_GAMES + SERVER_CASES + TABLE_CASES])
    assert [name for name in HOUSE_RULES if name not in used] == []


@pytest.mark.parametrize(
    ("text", "settings"),
    [
        ("必须管,炸弹分=5", {"must-beat": "yes", "bomb-points": 5}),
        ("可不要 炸弹不可拆", {"must-beat": "no", "split-bombs": "no"}),
        ("四人, 8倍封顶", {"seats": 4, "bomb-cap": 3}),
        ("2炸封顶", {"bomb-cap": 2}),
        ("红桃10先出, 去掉的A=As", {"lead-card": "♥10", "removed-ace": "♠A"}),
        ("首出必带红桃3", {"lead-card-first": "yes", "lead-card": "♥3"}),
        ("包赔=否, 反关=是", {"liability": "no", "leader-shutout": "yes"}),
        (
            "四带三算炸, 三A算炸, 报单必顶",
            {"four-with-three": "bomb", "aaa-bomb": "yes", "liability": "forbid"},
        ),
        ("Must-Beat = PLAIN", {"must-beat": "plain"}),
    ],
)
def test_labels(text, settings):
    assert dict(read_rules(text)) == settings


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_each_rule_is_read_back_as_it_is_written_and_explained(name):
    rule = HOUSE_RULES[name]
    for value in (*rule.values, *[7] * rule.any_number):
        for lang in ("en", "zh"):
            assert read_rules(Words(lang).setting(name, value)) == ((name, value),)
    for label in labels(name, Words("zh")):
        if label not in ("人数", "去掉的A", "炸弹分", "三张少带", "用牌"):  # these need a value
            assert name in dict(read_rules(label))


@pytest.mark.parametrize(
    "rules",
    ["封顶=3", "6倍封顶", "bird", "must-beat=maybe", "seats=7", "bomb-cap", "rocket, rocket=no", "nonsense"],
)
def test_bad_rules(rules):
    expect(f"game: gdy-classic | players: A B C | rules: {rules} !bad-header | A: 5", "none")


def test_the_command_line_supplies_pins_and_passes_over():
    given = {"must-beat": "yes", "bomb-cap": 2}
    assert check(position("pdk-16", "A: 5"), rules=given)[0].rules == {"must-beat": "yes"}
    assert check(position("gdy-thrill", "A: 5"), rules=given)[0].rules == {"bomb-cap": 2}
    expect(position("pdk-16", "A: 5", "可不要 !bad-header"), rules=given)
