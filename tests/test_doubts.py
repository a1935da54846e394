"""What unknown cards may do to a score: when it is provisional, and which results are accepted."""

import pytest
from support import expect, run

from gdylint import check_text

CLASSIC, THRILL, SIXTEEN = (
    f"game: {room} | players: A B C | omit: opening" for room in ("gdy-classic", "gdy-thrill", "pdk-16")
)
ROCKET = "rules: rocket, bomb-penalty, wild-penalty=no"
LONG = "rules: long-bombs | bombs: 1 | B: shows 4 9 | C: shows 5 K"
CASES = {
    "both jokers left are a bomb": (
        CLASSIC,
        f"{ROCKET} | B: shows 大王 小王 | C: shows 4 5",
        "final 6 -4 -2",
    ),
    "one joker is none": (CLASSIC, f"{ROCKET} | B: shows 大王 9 | C: shows 4 5", "final 4 -2 -2"),
    "a usual shut-out stays one under shut-out-at": (
        CLASSIC,
        "rules: shut-out-at=8 | B: shows 45679 (shut out) | C: shows 4 5",
        "final 12 -10 -2",
    ),
    "an unknown card may complete a bomb": (
        CLASSIC,
        "rules: bomb-penalty, wild-penalty=no | B: shows 9 9 ? | C: shows 9 5",
        "provisional 5 -3 -2",
    ),
    "but not if the others hold its copies": (
        CLASSIC,
        "rules: bomb-penalty, wild-penalty=no | B: shows 9 9 ? | C: shows 9 9",
        "final 5 -3 -2",
    ),
    "a bomb of unknown length may have had six cards": (
        CLASSIC,
        f"{LONG} | result: A +64, B -32, C -32",
        "provisional",
    ),
    "but not seven": (CLASSIC, f"{LONG} | result: A +128, B -64, C -64 !wrong-result", "provisional"),
    "wilds cannot change a hand that costs nothing": (
        CLASSIC,
        "rules: last-card-free | B: shows 1 card | C: shows 4 5",
        "final 2 0 -2",
    ),
    "where all settle with all, one hand's wilds change the other's score": (
        THRILL,
        "B: shows 4 5 | C: shows 3 cards | result: A +8, B +2, C -10",
        "provisional",
    ),
    "so do the other hand's cards for a liable player": (
        SIXTEEN,
        "rules: bird | B: shows ♠4 ♠5 (liable) | C: shows 3 cards | result: A +8, B -8, C 0",
        "provisional",
    ),
}


@pytest.mark.parametrize(("head", "text", "settlement"), CASES.values(), ids=CASES)
def test_open_facts(head, text, settlement):
    expect(f"{head} | {text}", settlement)


def test_the_working_shows_no_step_that_changes_nothing():
    text = f"{CLASSIC} | rules: last-card-free, bomb-cap=1, loss-cap=4 | bombs: 1 | B: shows * | C: shows 4 5"
    out = run("-", stdin=text.replace(" | ", "\n")).out
    assert "wild" not in out.partition("settlement")[2] and "cap" not in out.partition("settlement")[2]


FROM_THE_DEAL = "老张 345\n老李 456\n小陈 不要\n老张 不要\n老李 888\n老李跑了\n老张剩9J王\n小陈剩7 7 10 Q A"


@pytest.mark.parametrize(("dealer", "status", "won"), [("老张坐庄", "final", 44), ("", "provisional", 22)])
def test_notes_that_fit_a_whole_game(dealer, status, won):
    (game,) = check_text(f"干瞪眼经典场\n{dealer}\n{FROM_THE_DEAL}")
    assert (game.settlement.status, game.settlement.scores["老李"]) == (status, won)


@pytest.mark.parametrize(("hand", "mark"), [("5 7", "!bad-header"), ("5 ?", "")])
def test_who_played_their_highest_card_is_not_liable_by_saying_so(hand, mark):
    moves = f"A: K | B: A | B: out | A: shows {hand} | C: shows 6 cards | liable: A {mark}"
    expect(f"{SIXTEEN} | {moves}", "none" if mark else "final -8 8 0")
