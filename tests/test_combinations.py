"""The rules against the oracle: what every small hand means, and which of every two small plays wins."""

from itertools import combinations

import oracle
import pytest
from hypothesis import given
from hypothesis import strategies as st
from seeded import examples

from gdylint.model.cards import WILD
from gdylint.rules import rules_for
from gdylint.words.notation import Notation

NAMES = Notation("en").names
CARDS = {name: card for card, name in NAMES.items()}
HIGH = ["J", "Q", "K", "A", "2", "small-joker", "big-joker", "*"]


def form(cards):
    return tuple(sorted(CARDS[card] for card in cards)), (), None


def named(readings):
    assert len(set(readings)) == len(readings)
    return {
        (r.shape + (f" with {2 - r.fewer}" if r.fewer else ""), r.length, NAMES[r.rank]) for r in readings
    }


@pytest.mark.parametrize(
    ("room", "sizes", "ranks"),
    [
        ("gdy-classic", range(1, 6), None),
        ("gdy-wild", range(1, 6), None),
        ("gdy-classic", range(6, 9), HIGH),
        ("pdk-rocket", range(1, 7), None),
        ("pdk-rocket", range(7, 17), HIGH),
    ],
)
def test_every_hand_means_what_the_oracle_says(room, sizes, ranks):
    rules = rules_for(room)
    for hand in oracle.hands(room, sizes, ranks):
        for last in (False, True) if hand != ("*",) else ():
            fault, readings = rules.judge(form(hand), (), last)
            assert (set() if fault else named(readings)) == oracle.meanings(room, hand, {}, last), hand


@pytest.mark.parametrize(
    ("room", "house", "sizes", "ranks"),
    [
        ("gdy-classic", {}, range(1, 6), None),
        ("gdy-wild", {}, range(1, 5), None),
        ("gdy-wild", {"all-wild": "no"}, range(1, 7), HIGH),
        ("gdy-classic", {"rocket": "yes"}, range(1, 7), HIGH),
        ("gdy-classic", {"rocket": "three", "any-higher": "yes"}, range(1, 7), HIGH),
        ("gdy-wild", {"pair-run": 3, "any-higher": "yes"}, range(1, 7), ["9", "10", *HIGH]),
        ("gdy-classic", {"triple-bomb": "no", "straight": 4, "pair-run": "none"}, range(1, 7), HIGH),
        ("gdy-wild", {"straight": 2, "triple-bomb": "no", "any-higher": "yes"}, range(1, 5), HIGH),
        ("gdy-classic", {"decks": 2}, range(1, 10), ["K", "A", "*"]),
        ("pdk-16", {"straight": 6, "pair-run": "none"}, range(4, 7), ["9", "10", *HIGH]),
        ("pdk-16", {"straight": 2}, range(1, 5), HIGH),
        ("pdk-16", {"short-triples": "bare"}, range(1, 11), ["3", "4", "5", "6"]),
        ("pdk-16", {"short-triples": "one", "pair-run": 3}, range(1, 11), ["3", "4", "5", "7"]),
        ("pdk-16", {"short-triples": "any"}, range(1, 13), ["3", "4", "5", "6"]),
        ("pdk-16", {"short-triples": "any", "short-follow": "no", "aaa-bomb": "yes"}, range(1, 8), HIGH),
        ("pdk-16", {"body-kickers": "no"}, range(1, 11), ["3", "4", "5", "7"]),
        ("pdk-rocket", {}, range(1, 5), None),
        ("pdk-rocket", {}, range(1, 8), ["K", "A", "2", "small-joker", "big-joker"]),
        ("pdk-16", {}, range(1, 11), ["3", "4", "5", "7"]),
        ("pdk-16", {"short-follow": "no"}, range(1, 6), ["9", "10", *HIGH]),
        ("pdk-16", {"aaa-bomb": "yes", "four-with-three": "bomb", "four-with-two": "yes"}, range(1, 8), HIGH),
        ("pdk-16", {"four-with-three": "no", "four-with-two": "last"}, range(1, 8), HIGH),
    ],
)
def test_every_pair_of_plays_compares_as_the_oracle_says(room, house, sizes, ranks):
    rules = rules_for(room, tuple(house.items()))
    hands = [hand for hand in oracle.hands(room, sizes, ranks, house.get("decks", 1)) if hand != ("*",)]
    plays = [hand for hand in hands if oracle.meanings(room, hand, house, last=True)]
    # Plays that differ only in their kickers lie on the table alike.
    tops = {rules.judge(form(play), (), False)[1]: oracle.meanings(room, play, house) for play in plays}
    verdicts = set()
    for play in plays:
        for last in (False, True) if room.startswith("pdk") else (False,):
            mine = oracle.meanings(room, play, house, last and house.get("short-follow") != "no")
            for top, theirs in tops.items():
                if theirs:
                    winning = {one for one in mine if any(oracle.beats(room, one, t, house) for t in theirs)}
                    fault, readings = rules.judge(form(play), top, last)
                    assert (set() if fault else named(readings)) == winning, (play, theirs, last)
                    verdicts.add(bool(winning))
    assert verdicts == {True, False}


def test_four_wilds_have_thirty_readings():
    assert len(rules_for("gdy-wild").read((WILD,) * 4, ())[0]) == 30


@pytest.mark.parametrize(
    ("room", "settings"),
    [
        ("gdy-thrill", ()),
        ("gdy-classic", (("rocket", "yes"), ("all-wild", "no"))),
        ("gdy-thrill", (("must-beat", "plain"),)),
        ("gdy-classic", (("rocket", "three"), ("any-higher", "yes"), ("pair-run", 3))),
        ("pdk-16", (("short-triples", "any"), ("must-beat", "plain"))),
        ("pdk-16", (("short-triples", "one"), ("split-bombs", "no"))),
        ("pdk-15", (("body-kickers", "no"), ("must-beat", "plain"), ("pair-run", 3))),
        ("pdk-rocket", ()),
        ("gdy-thrill", (("lone-wild", "top"), ("triple-bomb", "no"), ("straight", 2))),
        ("gdy-wild", (("lone-wild", "last"), ("decks", 2), ("pair-run", "none"))),
        ("pdk-15", (("short-triples", "bare"), ("seats", 4))),
        ("pdk-16", (("aaa-bomb", "yes"), ("four-with-two", "yes"), ("short-follow", "no"))),
        ("pdk-16", (("split-bombs", "no"), ("must-beat", "plain"), ("four-with-three", "bomb"))),
    ],
)
def test_a_follow_is_forced_just_when_some_part_of_the_hand_beats_the_top(room, settings):
    rules = rules_for(room, settings)
    deck = [rank for rank, copies in enumerate(rules.copies) for _ in range(copies)]
    tops = [reading for reading in rules.every_reading() if len(reading.body) + reading.kickers <= 7]
    only_plain = rules.house.must_beat == "plain"

    def follows(hand, part, top):
        fault, readings = rules.judge((part, (), None), (top,), len(part) == len(hand))
        if fault or rules.splits(hand, part):
            return False
        return not only_plain or (WILD not in part and not all(reading.power for reading in readings))

    @examples(25)
    @given(st.randoms(use_true_random=True))
    def check(rng):
        # Hands from a few ranks are rich in triples and bombs.
        some = {*rng.sample(deck, rng.choice([3, 5, 30])), *deck[-2:]}
        pool = [rank for rank in deck if rank in some]
        for size in range(1, 9):
            hand = sorted(rng.sample(pool, min(len(pool), size)))
            parts = {part for taken in range(1, len(hand) + 1) for part in combinations(hand, taken)}
            for top in rng.sample(tops, 2):
                forced = any(follows(hand, part, top) for part in parts)
                assert bool(rules.forced_play(hand, 0, top)) == forced, (hand, top)

    check()
