"""The house rules that servers use, and the moves that a server refuses."""

import pytest
from support import check, expect, formatted, position, run

FOUR = "A: holds 7777 | B: holds 34 | C: holds 569 | A: 7777"
# Either of A's plays may be a bomb, of three cards or of four.
OPEN = "A: holds 5** 9*** | B: holds 4 | C: holds 6 | A: 5** | B: - | C: - | A: 9***"
NINE = "A: holds 9 cards | B: holds 9 cards"
CASES = [
    ("长炸加倍", "gdy-classic", FOUR, "final 20 -8 -12"),
    ("long-bombs, bomb-cap=1", "gdy-classic", FOUR, "final 10 -4 -6"),
    (
        "long-bombs, rocket",
        "gdy-classic",
        "A: holds ** | B: holds 4 | C: holds 5 | A: **",
        "final 4 -2 -2",
    ),
    ("long-bombs", "gdy-wild", f"{OPEN} | result: A 4, B -2, C -2", "final 4 -2 -2"),
    ("long-bombs", "gdy-wild", f"{OPEN} | result: A 8, B -4, C -4", "final 8 -4 -4"),
    ("long-bombs", "gdy-wild", "bombs: 1 | B: shows K | C: shows Q", "provisional 4 -2 -2"),
    ("long-bombs", "gdy-wild", "bombs: 1 | B: shows K | C: shows Q | result: A 8, B -4, C -4", None),
    ("被关不翻倍", "pdk-15", "B: shows 15 cards | C: shows 4 cards", "final 19 -15 -4"),
    ("shut-out-doubles=no", "gdy-wild", "shut-out: B | B: shows 45678 | C: shows K", "final 6 -5 -1"),
    ("王炸算三张", "gdy-classic", "A: 222 | B: 王炸 | C: 3333", None),
    ("rocket=three", "gdy-classic", "A: 3333 | B: 王炸 !too-low", None),
    ("大牌就能管", "gdy-classic", "A: 456 | B: 9 10 J | C: 8 9 10 !too-low", None),
    ("any-higher", "gdy-thrill", "B: holds 9K | A: 4 | B: pass !missed-follow", None),
    ("可三带一", "pdk-16", f"{NINE} | A: 5553 | B: 8884", None),
    ("short-triples=one", "pdk-16", f"{NINE} | A: 555 !bare-triple", None),
    ("short-triples=one", "pdk-16", f"{NINE} | A: 55534 | B: 8884 !wrong-shape", None),
    ("short-triples=one", "pdk-16", "B: holds 8884 | A: 55534 | B: 8884", None),
    ("short-triples=one", "pdk-16", f"{NINE} | A: 555666 34 | B: 777888 9J", None),
    ("可三不带", "pdk-16", f"{NINE} | A: 555 | B: 88834 !wrong-shape", None),
    ("三连对起", "pdk-16", "A: 5566 !not-a-combination", None),
    ("pair-run=3", "gdy-wild", "A: 556677 | B: 66778*", None),
    ("不可带同点牌", "pdk-16", f"{NINE} | A: JJJJ4 !not-a-combination", None),
    ("body-kickers=no, must-beat=plain", "pdk-16", "B: holds JJJ ? ? | A: 55534 | B: pass", None),
]


@pytest.mark.parametrize(("rules", "room", "text", "settlement"), CASES)
def test_each_rule(rules, room, text, settlement):
    expect(position(room, text, rules), settlement)


@pytest.mark.parametrize(("rules", "finding"), [("", "!wrong-leader"), ("任意先出, lead-card-first", "")])
def test_anyone_may_lead_without_a_lead_card(rules, finding):
    head = f"game: pdk-15 | players: A B C | rules: {rules}"
    expect(f"{head} | A: holds 44 55 66 77 88 99 TT J | A: 4 {finding} | result: unfinished")


def test_the_working_follows_the_rules():
    text = position("gdy-classic", FOUR.replace("569", "56899"), "long-bombs, shut-out-doubles=no")
    out = run("-", stdin=text.replace("| A: holds", "| shut-out: C | A: holds").replace("|", "\n")).out
    assert "4 (1 bomb, doubled twice by length)" in out and "x2 shut out" not in out


HELD = "A: holds 49 | B: holds 57 | C: holds 8K"


@pytest.mark.parametrize(
    ("room", "rules", "text"),
    [
        ("gdy-classic", "", f"{HELD} | A: 4 | B: 7 rejected | B: 5"),
        ("gdy-classic", "", f"{HELD} | A: 4 | B: 5 rejected !wrong-rejection | B: pass"),
        ("gdy-classic", "", f"{HELD} | A: 4 | B: 过（被拒） !wrong-rejection | B: 5"),
        ("gdy-classic", "", f"{HELD} | A: 9 被拒 !wrong-rejection | A: 4"),
        ("gdy-classic", "", f"{HELD} | B: 5 rejected | A: pass rejected | A: 4"),
        ("gdy-classic", "", f"{HELD} | A: 4 | C: pass rejected | B: 2 rejected | B: 5"),
        ("gdy-thrill", "", f"{HELD} | A: 4 | B: pass rejected | B: 5"),
        ("gdy-thrill", "", f"{HELD} | A: 9 | B: pass rejected !wrong-rejection"),
        ("gdy-classic", "", "A: holds 4 | B: holds 5 | C: holds 6 | A: 4 | B: 5 rejected"),
        ("pdk-16", "", "B: holds 9 cards | A: 4 | B: 5 rejected !wrong-rejection | B: 5"),
        ("pdk-16", "announce", "A: holds 456 | A: 4 | B: 3 rejected | A: announce"),
        ("gdy-classic", "", "A: 4 | B: pass withdrawn !syntax"),
        # What the record does not prove is held against nobody.
        ("gdy-classic", "", "A: 4 | B: 5 rejected"),
        ("gdy-thrill", "", "B: holds 9 ? | A: 4 | B: pass rejected"),
        ("gdy-classic", "", "B: holds 678K | A: 56* | B: 678 rejected"),
        ("gdy-classic", "", "B: holds 9K | A: * | B: 9 rejected"),
        ("pdk-16", "", "B: holds 5 9 | A: 4 | B: ♠5 rejected"),
        ("pdk-16", "split-bombs=no", "B: holds 555 ? | A: 4 | B: 5 rejected"),
        ("pdk-16", "liability=forbid", "B: holds 5 ? | C: holds 9 | A: 4 | B: 5 rejected"),
    ],
)
def test_a_rejection_is_wrong_only_if_the_move_was_surely_legal(room, rules, text):
    expect(position(room, text, rules))


def test_a_rejected_move_out_of_turn_implies_no_passes():
    text = position("pdk-16", f"{HELD} | A: 4 | C: 8 rejected | B: 5")
    expect(text.replace("opening", "opening, passes"))


def test_a_rejection_is_written_out_and_replayed():
    text = position("gdy-classic", f"{HELD} | A: 4 | B: 7 rejected | C: - rejected").replace("|", "\n")
    assert formatted(text).endswith("B: 7 (rejected)\nC: pass (rejected)\n")
    assert [game.findings for game in check(formatted(text, "zh"))] == [()]
    out = run("replay", "-", stdin=text).out
    assert "B tries 7, which is rejected" in out and "C tries to pass" in out


@pytest.mark.parametrize(
    "text",
    ["干瞪眼经典场 | 甲出4 | 乙出7（被拒） | 乙出5", "gdy-classic | Ann plays 4 | Bo plays 7 (rejected)"],
)
def test_table_notes_never_apply_a_rejected_play(text):
    assert [f.code for game in check(text) for f in game.findings if f.severity == "error"] == ["syntax"]
