"""Records that leave things out."""

import pytest
from support import check, expect, position, record

THRILL = "game: gdy-thrill | players: A B C | omit: draws"
PAPER = "game: gdy-classic | players: A B C | omit: passes, draws | A: 345 | B: *=4 56 | B: JJ | B: 2 | B: 88"
LAST_CARD = "game: pdk-16 | players: A B C | omit: passes | A: 3 | B: 7 | B: 3-A | B: 77 | A: KK | A: 5"


@pytest.mark.parametrize(
    ("text", "settlement", "verified"),
    [
        (f"{PAPER} | A: shows 99K | C: shows 78QQA", "final -6 16 -10", True),
        (f"{PAPER} | A: shows 99K", "provisional -6 16 -10", False),
        (f"{PAPER} | A: shows 99*", "final -12 22 -10", False),
        (f"{PAPER} | result: A -6, B 26, C -20", "provisional -6 16 -10", False),
        (f"{PAPER} | result: A -12, B 32, C -20 !wrong-result", "provisional -6 16 -10", False),
        (f"{PAPER} | A: shows 2 !wrong-leftover", "provisional", False),
        (f"{PAPER} | A: shows 3", "provisional -6 16 -10", False),
        (f"{LAST_CARD} | B: 8", "provisional -12 44 -32", False),
        (f"{LAST_CARD} | B: 8 | result: A -44, B 44, C 0", "provisional -12 44 -32", False),
        (f"{LAST_CARD} !liability | B: 8 | A: shows 3344455666A2", "final -44 44 0", False),
        (f"{THRILL} | A: 4 | B: pass !missed-follow | C: 5 | A: 6 | B: 555", "none", False),
        (f"{THRILL} | A: 4 | B: pass | C: pass | A: 4 | B: 5 | result: unfinished", "none", False),
        (f"{THRILL}, passes | B: holds 5 8 T Q A | A: 4 | C: 5 !missed-follow", "none", False),
        (f"{THRILL} | A: holds 44 ???? | A: 56789 !card-not-held", "none", False),
        (position("pdk-16", "B: shows 4 9 K | C: shows 5 6"), "final 5 -3 -2", True),
        (position("pdk-16", "B: shows 3 | C: shows 16"), "final 35 -3 -32", True),
        (position("pdk-16", "B: shows 3"), "none", False),
        (position("pdk-16", "A: holds 5 | A: 5 | B: shows 0 !wrong-leftover | C: shows 78"), "none", False),
        (position("pdk-16", "B: shows 40 cards !hand-size | C: shows 30 cards"), "none", True),
        (position("pdk-16", "A: holds 9 | B: holds 4 5 | A: 9"), "none", False),
        (position("pdk-16", "A: holds 9 | B: holds 4 5 | A: 9 | C: shows 3"), "final 5 -2 -3", False),
        (position("pdk-16", "A: 7 | B: 9 | A: shows 45 | B: shows 0 | C: shows 36"), "final -2 4 -2", True),
        (position("pdk-16", "A: 999 !bare-triple | A: shows 2 cards"), "none", False),
        (
            position("pdk-16", "A: holds 9 | B: holds 2 | C: holds 45 | A: 9 | B: shows 2 | C: shows 2"),
            "final 2 0 -2",
            True,
        ),
    ],
)
def test_partial(text, settlement, verified):
    game = expect(text, settlement)
    assert verified == all(finding.code != "not-verified" for finding in game.findings)


def test_the_warning_names_the_checks_and_the_lines_that_would_allow_them():
    (finding,) = expect(f"{LAST_CARD} | B: 8").findings
    assert finding.line == 1
    assert "whether A is liable" in finding.message
    assert "add `A: shows …` and `C: shows …`" in finding.message


STUCK = "game: gdy-classic | players: A B C | rules: lone-wild=no | omit: opening, passes"
NO_WILDS_ALONE = "game: gdy-wild | players: A B C | rules: lone-wild=no, all-wild=no | omit: passes"


@pytest.mark.parametrize(
    "text",
    [
        f"{STUCK} | stock: 0 cards | A: holds K * | A: K | B: 5",
        f"{STUCK} | stock: 0 cards | A: holds K * | A: K | C: 55",
        f"{STUCK} | stock: 0 cards | A: holds K ? | A: K | B: 5",
        f"{STUCK} | stock: 0 cards | A: holds K * | A: K | B: 57 !not-a-combination",
        f"{STUCK} | stock: 0 cards | A: holds K 4 | A: K | B: 5 !too-low",
        f"{STUCK} | A: K | B: 5 !too-low",
        f"{STUCK} | stock: 9 9 | A: holds K * | A: K | B: 5 !too-low",
        f"{STUCK} | stock: 9 9 | A: holds K * | A: K | B: 5 !too-low | B: draws 9",
        f"{STUCK}, draws | A: holds K * | A: K | B: 5 !too-low",
        f"{NO_WILDS_ALONE} | A: holds ****** | B: 5 | result: unfinished",
        f"{NO_WILDS_ALONE} | A: holds *****4 | B: 5 !wrong-leader",
        f"{NO_WILDS_ALONE} | stock: * {'? ' * 37} | A: holds *45678 | A: 45678 | B: 5 | result: unfinished",
    ],
)
def test_a_lead_that_passes_on_among_omitted_passes(text):
    expect(text)


PLAIN = "must-beat=plain, split-bombs=no"
KINGS_GONE = "A: holds 7 Q | B: holds KKK AAA 2 | C: holds K ??? | A: Q | B: pass | C: pass | A: 7"
BOMBED = "bombs: A 1 | A: holds 77 | B: holds 45 | C: holds 89 | A: 77"


@pytest.mark.parametrize(
    ("rules", "text", "settlement"),
    [
        (PLAIN, "B: holds 999? | A: 5 | B: pass", None),
        (PLAIN, "B: holds 99? | A: 5 | B: pass !missed-follow", None),
        (PLAIN, "B: holds AAA? | A: 5 | B: pass !missed-follow", None),
        (PLAIN, "A: 55 | B: pass | C: pass | A: 3 | B: 99 !wrong-shape", None),
        ("must-beat, split-bombs=no", "B: holds 999? | A: 5 | B: pass !missed-follow", None),
        ("split-bombs=no", f"{KINGS_GONE} | result: A +11, B 0, C -11", "provisional 11 -7 -4"),
        ("bombed-pays, bird", f"{BOMBED} | result: A +18, B -14, C -4", "provisional 24 -12 -12"),
        ("bombed-pays, bird", f"{BOMBED} | result: A +20, B -14, C -6 !wrong-result", "provisional"),
    ],
)
def test_what_unknown_cards_leave_open_under_house_rules(rules, text, settlement):
    expect(position("pdk-16", text, rules), settlement)


@pytest.mark.parametrize(
    ("shown", "is_counted"),
    [
        ("7 8 …", False),
        ("7 8……", False),
        ("7 8 ...", False),
        ("7 8。。。", False),
        ("7 8.", True),
        ("2 cards...", True),
    ],
)
def test_dots_after_cards_say_that_there_are_more(shown, is_counted):
    text = f"game: pdk-16 | players: A B C | omit: opening | B: shows 5 6 | C: shows {shown} | A: out"
    (game,) = check(record(text)[0])
    assert "syntax" not in [finding.code for finding in game.findings]
    assert bool(game.settlement) == is_counted
