"""The search for a forced win, held against a plain one that knows only the live table."""

import random

import pytest
from support import random_rules

from gdylint import Table
from gdylint.endgame.foresight import Foresight
from gdylint.endgame.position import Position
from gdylint.endgame.search import Search
from gdylint.judging.games import check_lines
from gdylint.model.cards import WILD, ranks_of
from gdylint.model.settings import Defaults
from gdylint.model.trace import Prospect
from gdylint.rules import rules_for
from gdylint.rules.rooms import ROOMS
from gdylint.simulate import Simulator

ANY_LEAD = {"lead-card": "none"}


def pdk(ann, bo, cy, **rules):
    size = len(ann.split())
    rules = {name.replace("_", "-"): value for name, value in rules.items()}
    hands = {"Ann": ann, "Bo": bo, "Cy": cy}
    return Table("pdk-16", hands=hands, leader="Ann", rules=ANY_LEAD | {"hand-size": size} | rules)


def test_a_play_wins_only_if_no_answer_to_it_does():
    table = pdk("3 3 2", "9 K K", "5 6 7")
    assert table.winning_plays() == [("3",), ("2",)]  # on 3 3, Bo plays K K and 9
    table.play("3 3")
    assert table.winning_plays() == [("K", "K")]


def test_no_win_is_an_empty_list_and_giving_up_is_none():
    table = pdk("3 5 7", "4 4 2", "6 8 10")
    assert table.winning_plays() == []
    assert Table("pdk-16").winning_plays(budget=100) is None


def test_the_house_rules_count():
    hands = "3 4 5 6", "7 9 J 2", "8 10 Q K"
    assert pdk(*hands).winning_plays() == []
    assert pdk(*hands, straight=4).winning_plays() == [("3", "4", "5", "6")]


def test_the_stock_counts():
    hands = {"Ann": "2 2 5", "Bo": "6 K"}
    rules = {"seats": 2, "hand-size": 2}
    assert Table("gdy-classic", hands=hands, stock="5", rules=rules).winning_plays().count(("2", "2")) == 1
    table = Table("gdy-classic", hands=hands, stock="Q 6 K K", rules=rules)
    assert ("2", "2") not in table.winning_plays()


def test_a_first_play_that_must_hold_the_lead_card():
    hands = {"Ann": "♠3 2 2", "Bo": "4 5 6", "Cy": "7 8 9"}
    rules = {"hand-size": 3, "deck": "4x2"}
    assert ("2", "2") in Table("pdk-16", hands=hands, rules=rules).winning_plays()
    assert Table("pdk-16", hands=hands, rules=rules | {"lead-card-first": "yes"}).winning_plays() == [("3",)]


def test_a_low_card_may_be_forbidden_only_before_a_last_card():
    moves = Search(rules_for("pdk-16", (("liability", "forbid"),))).moves
    leads = [{move.cards for move in moves.of(bytes([3, 13]), (), size)} for size in (2, 1)]
    assert leads == [{(3,), (13,)}, {(13,)}]


PDK = "game: pdk-16|players: A B C|omit: opening|"
GDY = "game: gdy-wild|players: A B|rules: seats=2|omit: opening|"


@pytest.mark.parametrize(
    ("text", "budget", "expected"),
    [
        (PDK + "A: holds 2 4 4|B: holds 9 9|C: holds 5 6|A: 4 4", 999, (Prospect.FORESEEABLE, False)),
        # Without a search, a win that the player could see is still told.
        (PDK + "A: holds 2 4 4|B: holds 9 9|C: holds 5 6|A: 4 4", 0, (Prospect.FORESEEABLE, None)),
        (GDY + "A: holds 5 5|B: holds 9 J|A: 5", 999, (Prospect.FORESEEABLE, None)),
        (PDK + "A: holds K 4 4|B: holds 9 9|C: holds 5 6|A: 4 4", 0, (Prospect.TOO_LARGE, None)),
        # The move won too, though not in the way that could be seen.
        (PDK + "A: holds 2 4 4|B: holds 9 Q|C: holds 5 6|A: 4 4", 999, (Prospect.IN_HINDSIGHT, True)),
        # A foul neither keeps a win nor loses one.
        (PDK + "A: holds 3 4 K|B: holds 9 Q|C: holds 5 6|A: 3 4", 999, (Prospect.IN_HINDSIGHT, None)),
        (PDK + "A: holds 2 3|B: holds 5 6|C: holds 7 8|B: 5|A: 2", 999, (Prospect.IN_HINDSIGHT, None)),
        (PDK + "A: holds 2|B: holds 5 6|C: holds 7|B: 5|A: 2", 999, (Prospect.NO_WIN, None)),
        (PDK + "A: holds 2 3|B: holds 5 6 K|C: holds 4 4|B: 5|A: 2", 999, (Prospect.IN_HINDSIGHT, None)),
        (GDY + "stock: 4|A: holds 4 8 9 *|B: holds 8 9 10|A: 8 9 *=7", 999, (Prospect.IN_HINDSIGHT, False)),
        (GDY + "stock: 4|A: holds 4 8 9 *|B: holds 8 9 10|A: 8 9 *=10", 999, (Prospect.IN_HINDSIGHT, True)),
        # Nothing is said of a hand that is partly unknown, or against one that nobody counted.
        (PDK + "A: holds 2 ?|B: holds 5 6|C: holds 7 8|A: 2", 999, None),
        (PDK + "A: holds K 3|B: holds 5 6|A: K", 999, None),
        (PDK + "A: holds K 3|B: holds 5 6|C: shows 7 8 …|A: K", 999, None),
        # Nor where a hand or the stock has a rank that the room's deck lacks.
        (GDY + "stock: 9 9|A: holds 5 K|B: holds 3 6|A: 5", 999, None),
        (GDY + "stock: 3 3|A: holds 5 K|B: holds 4 7|A: 5", 999, None),
    ],
)
def test_the_outlook_on_the_last_move(text, budget, expected):
    (verdict,) = check_lines([text.split("|")], Defaults())
    trace = verdict.trace(None)
    outlook = trace.outlooks.at([step for step in trace.steps if step.is_move][-1], budget)
    assert (outlook and (outlook.prospect, outlook.kept)) == expected


@pytest.mark.parametrize(("other", "wins"), [(WILD, False), (4, True)])
def test_a_leader_with_only_a_wild_that_may_not_be_led(other, wins):
    search = Search(rules_for("gdy-wild", (("seats", 2), ("lone-wild", "no"))))
    position = Position((bytes([WILD]), bytes([other])), 0, (), None, b"")
    assert [search.wins(position, player) for player in (0, 1)] == [False, wins]


def test_a_lone_wild_is_no_safe_lead():
    rules = rules_for("gdy-wild", (("seats", 2),))
    position = Position((bytes([4, WILD]), bytes([0])), 0, (), None, b"")
    moves = Search(rules).moves
    (wild,) = [move for move in moves.at(position) if move.cards == (WILD,)]
    assert Foresight(moves, position, (9,)).line_from(wild) == []


class TooLong(Exception):
    pass


def plainly_winning(table, most=600):
    """Every legal play is tried on a copy of the table."""
    player, known = table.turn, {}

    def wins(table):
        if table.turn is None:
            return not table.hands[player]
        # The moves of the trick say what there is to beat, and the number of draws what the stock is.
        lines = table.record().splitlines()
        key = (*table.hands.values(), table.turn, sum("draws" in line for line in lines))
        key += tuple(lines[-7:]) if table.to_beat else ()
        if key not in known:
            if len(known) > most:
                raise TooLong
            known[key] = False  # a lead that passes round for ever wins nothing
            outcomes = (wins(after(table, play)) for play in sorted(table.legal_plays(), key=len)[::-1])
            known[key] = any(outcomes) if table.turn == player else all(outcomes)
        return known[key]

    return [play for play in table.legal_plays() if wins(after(table, play))]


def after(table, play):
    twin = table.copy()
    twin.play(play)
    return twin


@pytest.mark.parametrize("room", ROOMS)
def test_it_agrees_with_a_plain_search_under_any_house_rules(room):
    answers = []
    for seed in range(8):
        rng = random.Random(seed)
        table, tables = Table(room, seed=seed, rules=dict(random_rules(room, rng))), []
        while table.turn and len(tables) < 200:
            tables.append(table)
            table = after(table, max(rng.choices(table.legal_plays(), k=3), key=len))
        for table in tables[-8:]:
            if (found := table.winning_plays(budget=150)) is not None:
                try:
                    assert found == plainly_winning(table), table.record()
                except TooLong:
                    continue
                answers.append((bool(found), len(found) == len(table.legal_plays())))
    assert len(answers) > 10 and {(False, False), (True, False)} <= set(answers)


@pytest.mark.parametrize("room", ROOMS)
def test_a_win_that_a_player_could_foresee_is_one_with_every_hand_open(room):
    foreseen = 0
    for seed in range(6):
        rules = rules_for(room, random_rules(room, random.Random(seed)))
        (text,) = Simulator(rules, seed, False, "en").games(1)
        (verdict,) = check_lines([text.splitlines()], Defaults())
        trace = verdict.trace(None)
        for step in [step for step in trace.steps if step.is_move][-12:]:
            outlook = trace.outlooks.at(step, budget=0)
            if outlook and outlook.prospect is Prospect.FORESEEABLE:
                foreseen += 1
                hands = [hand.known for seat, hand in enumerate(step.before.hands) if seat != step.event.seat]
                assert (
                    sum(len(move.action.cards) for move in outlook.line)
                    == step.before.hands[step.event.seat].size
                )
                for move in outlook.line[:-1]:
                    top = rules.combinations[move.action.form][0]
                    assert not any(rules.every_play(ranks_of(hand), 0, top) for hand in hands), text
    assert foreseen >= 6


def test_in_a_record_a_player_may_declare_wilds_to_keep_a_follow_out():
    position = Position((bytes([4, 8, 9, WILD]), bytes([8, 9, 10])), 0, (), None, b"")
    rules = rules_for("gdy-wild", (("seats", 2),))
    for declaring, declared in ((False, []), (True, [(10,)])):
        moves = Search(rules, declaring=declaring).winning_moves(position)
        assert [move.declared for move in moves if move.cards == (8, 9, WILD)] == declared
