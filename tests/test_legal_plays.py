"""Every legal play of a hand, against trying each part of the hand on the oracle."""

from collections import Counter
from functools import cache
from itertools import product

import oracle
import pytest
from hypothesis import given
from hypothesis import strategies as st
from seeded import examples
from support import position, record

from gdylint.audit.game import Game
from gdylint.audit.loop import Audit
from gdylint.engine.plays import legal_plays
from gdylint.inputs.common.house import read_rules
from gdylint.judging.games import check_lines
from gdylint.model.actions import HOLDS, PLAY, Action
from gdylint.model.cards import SPADES, THREE, UNKNOWN
from gdylint.model.events import Event
from gdylint.model.record import GameRecord
from gdylint.model.settings import Defaults
from gdylint.rules import rules_for
from gdylint.words.notation import Notation

NAMES = Notation("en").names
CARDS = {name: card for card, name in NAMES.items()}
ORDER = [*oracle.ORDER, "*"]
TABLES = [
    *((room, "") for room in oracle.DECKS),
    ("gdy-classic", "rocket=yes"),
    ("gdy-classic", "rocket=yes all-wild=no"),
    ("gdy-wild", "all-wild=no"),
    ("gdy-classic", "rocket=three any-higher=yes pair-run=3"),
    ("pdk-16", "short-triples=one body-kickers=no"),
    ("pdk-15", "short-triples=any pair-run=3"),
    ("gdy-thrill", "lone-wild=no"),
    ("gdy-wild", "lone-wild=last triple-bomb=no"),
    ("gdy-wild", "lone-wild=top straight=4 pair-run=none"),
    ("pdk-16", "short-triples=bare straight=6"),
    ("pdk-16", "aaa-bomb=yes four-with-two=yes"),
    ("pdk-16", "short-follow=no four-with-two=last"),
    ("pdk-15", "four-with-three=bomb"),
    ("pdk-15", "four-with-three=no four-with-two=last"),
    ("pdk-16", "split-bombs=no"),
    ("pdk-rocket", "split-bombs=no four-with-three=bomb four-with-two=yes"),
    ("pdk-16", "lead-card-first=yes"),
    ("pdk-rocket", "liability=forbid"),
    ("pdk-15", "liability=forbid split-bombs=no lead-card-first=yes"),
]


def parts_of(hand):
    counts = Counter(hand)
    for taken in product(*(range(count + 1) for count in counts.values())):
        if any(taken):
            yield tuple(card for card, count in zip(counts, taken, strict=True) for _ in range(count))


@cache
def meanings(room, cards, house, last):
    return oracle.meanings(room, cards, dict(house), last)


def goes_on(room, house, play, top, last):
    lone_wild = house.get("lone-wild", "yes")
    if play == ("*",) and lone_wild == "top":
        return not top or (len(top) == 1 and top != play)
    if play == ("*",):
        return not top and (lone_wild == "yes" or (lone_wild == "last" and last))
    last = last and not (top and house.get("short-follow") == "no")
    mine = meanings(room, play, tuple(house.items()), last)
    if top == ("*",):  # a single below 2 gets only a warning
        return (len(play) == 1 and lone_wild != "top") or any(shape == "bomb" for shape, _, _ in mine)
    if top:
        theirs = meanings(room, top, tuple(house.items()), False)
        return any(oracle.beats(room, one, other, house) for one in mine for other in theirs)
    return bool(mine)


def by_brute_force(room, house, hand, top, next_has_one):
    """Without a top play this is the game's first lead, and the hand's first 3 is the spade."""

    def keeps_fours_whole(play):
        return all(play.count(card) == 4 for card in play if hand.count(card) == 4)

    parts = list(parts_of(hand))
    if house.get("split-bombs") == "no":
        parts = list(filter(keeps_fours_whole, parts))
    if house.get("liability") == "forbid" and next_has_one:
        highest = max((part for part in parts if len(part) == 1), key=lambda p: ORDER.index(*p), default=None)
        parts = [part for part in parts if len(part) > 1 or part == highest]
    if house.get("lead-card-first") == "yes" and not top:
        parts = [part for part in parts if "3" in part]
    return [part for part in parts if goes_on(room, house, part, top, part == hand)]


def by_the_engine(room, house, hand, top, next_has_one):
    cards = [CARDS[card] for card in hand]
    if cards[0] == THREE:
        cards[0] |= SPADES
    held = [tuple(cards), (UNKNOWN,) * (1 if next_has_one else 2), (UNKNOWN,) * 16]
    holds = [Event(Action(HOLDS, each), seat) for seat, each in enumerate(held)]
    audit = Audit(GameRecord(holds=holds), rules_for(room, tuple(house.items())), None, live=True)
    if top:
        audit.step(Event(Action(PLAY, tuple(CARDS[card] for card in top)), 2))
    return [tuple(NAMES[card] for card in play) for play in legal_plays(audit.state, 0)]


@st.composite
def hands(draw, room, most):
    """From a few neighbouring ranks, which makes runs, triples and bombs common."""
    deck = oracle.DECKS[room]
    ranks = [rank for rank in oracle.ORDER if rank in deck]
    start = draw(st.integers(0, len(ranks) - 1))
    near = [*(ranks * 2)[start : start + draw(st.sampled_from([2, 3, 6]))], "*"]
    pool = [rank for rank in near for _ in range(min(deck[rank], 4 - (rank == "*")))]
    size = draw(st.sampled_from(range(most, 0, -1)))
    return tuple(sorted(draw(st.permutations(pool))[:size], key=ORDER.index))


@pytest.mark.parametrize(("room", "rules"), TABLES)
def test_every_legal_choice_of_ranks_comes_once(room, rules):
    house = dict(read_rules(rules))
    most = 6 if room.startswith("gdy") else 11
    follows = []

    @examples(30)
    @given(hands(room, most), hands(room, most), st.booleans())
    def check(hand, other, next_has_one):
        leads = [part for part in parts_of(other) if goes_on(room, house, part, (), False)]
        for top in ((), *{len(lead): lead for lead in leads}.values(), *{("*",)} & {*leads}):
            expected = by_brute_force(room, house, hand, top, next_has_one)
            assert sorted(by_the_engine(room, house, hand, top, next_has_one)) == sorted(expected), top
            follows.extend(expected if top else ())

    check()
    assert len(follows) > 30


def plays_of(text):
    """A's legal plays at the end of a record."""
    *_, verdict = check_lines([record(text)[0].split("\n")], Defaults())
    audit = Game(verdict.record, verdict.rules).start()
    audit.run()
    return ["".join(NAMES[card] for card in play) for play in legal_plays(audit.state, 0)]


def test_a_triple_takes_every_pair_of_kickers():
    plays = plays_of(position("pdk-16", "A: holds 3334569"))
    assert sorted(play for play in plays if len(play) == 5) == [
        "33345", "33346", "33349", "33356", "33359", "33369",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("room", "rules", "text", "count"),
    [
        # 5 singles, a pair, and 6 triples with kickers.
        ("pdk-16", "", "A: holds 3334569", 12),
        # 13 singles, and 8 + 7 + … + 1 straights.
        ("pdk-16", "", "A: holds 3456789TJQKA2", 49),
        # 4 singles, 55, 555 with two of 5 7 8 9, the bomb, and four with three.
        ("pdk-15", "", "A: holds 5555789", 13),
        ("pdk-15", "split-bombs=no", "A: holds 5555789", 8),
        ("pdk-rocket", "", "A: holds 2 小王 大王", 4),
        ("pdk-16", "", "A: holds 3334569 | C: 5", 2),
        ("pdk-16", "liability=forbid", "A: holds 3334569 | B: holds K | C: 5", 1),
        # 4 singles, 3 pairs, 456 three times with the wild and once without, and 456*.
        ("gdy-classic", "", "A: holds 456*", 12),
        ("gdy-wild", "", "A: holds ******", 6),
        ("gdy-thrill", "", "A: holds 5599*2 | C: 44", 5),
        ("gdy-wild", "", "A: holds 4444** | C: 555", 6),
        # Counted by the brute force above.
        ("pdk-16", "", "A: holds 333444555666789T", 259),
        ("pdk-rocket", "four-with-two", "A: holds 3333444455667788", 225),
    ],
)
def test_the_number_of_plays(room, rules, text, count):
    assert len(plays_of(position(room, text, rules))) == count


@pytest.mark.parametrize(
    ("text", "may_leave_it_out"),
    [
        ("game: pdk-16 | rules: lead-card-first | A: holds ♠3 {}", False),
        ("game: pdk-16 | rules: lead-card-first | A: holds 3 {}", False),
        ("game: pdk-rocket | rules: lead-card-first | A: holds 3 {}", True),
        ("game: pdk-rocket | round: 2 | rules: lead-card-first | A: holds ♠3 {}", True),
        ("game: pdk-16 | round: 2 | rules: lead-card-first, winner-leads | A: holds ♠3 {}", True),
        ("game: pdk-16 | omit: opening | rules: lead-card-first | A: holds ♠3 {}", True),
    ],
)
def test_the_first_play_needs_the_lead_card_just_where_the_audit_asks_for_it(text, may_leave_it_out):
    text = text.format("444 555 666 777 888").replace("rules:", "players: A B C | rules:")
    (verdict,) = check_lines([record(f"{text} | A: 4")[0].split("\n")], Defaults())
    assert all(fault.code != "lead-card-missing" for fault in verdict.faults) == may_leave_it_out
    assert ("4" in plays_of(text)) == may_leave_it_out
    assert "3" in plays_of(text)
