"""The live table: what it offers, refuses and records, held against the audit."""

import copy
import pickle
import random
from decimal import Decimal
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from seeded import examples
from support import random_rules

from gdylint import IllegalPlay, Table, check_text
from gdylint.rules.rooms import ROOMS

HANDS = {"Ann": "4 5 6 9 9 K", "Bo": "5 6 7 8 *", "Cy": "10 10 J Q 2"}
SIXTEENS = {"A": "♠3 444 555 666 777 888", "B": "333 45678 9999 TTTT", "C": "JJJJ QQQQ KKKK AAA 2"}


def wild(**options):
    return Table("gdy-wild", **{"hands": HANDS, "leader": "Ann", "base": 5, "stock": "J 4 8"} | options)


def errors(text):
    (game,) = check_text(text)
    return [finding.code for finding in game.findings if finding.severity == "error"]


def test_a_game_from_deal_to_settlement():
    table = wild()
    assert (table.turn, table.settlement) == ("Ann", None)
    assert sorted(table.legal_plays()) == [
        ("4",),
        ("4", "5", "6"),
        ("5",),
        ("6",),
        ("9",),
        ("9", "9"),
        ("K",),
    ]
    table.play("4 5 6")
    assert table.turn == "Bo" and {("5", "6", "7"), ("5", "7", "*"), ()} < set(table.legal_plays())
    for play in ((), "pass"):
        table.play(play)
    assert table.record().endswith("Ann: draws J\nBo: draws 4\nCy: draws 8\nresult: unfinished\n")
    assert ("J",) in table.legal_plays()


@pytest.mark.parametrize(
    ("play", "code"),
    [
        ("7", "card-not-held"),
        (("4", "5"), "not-a-combination"),
        ((), "pass-on-lead"),
        ("nonsense", "syntax"),
        ("draws 4", "syntax"),
        ("4 rejected", "syntax"),
        ("9 9 9 + 2 cards", "syntax"),
        (("?",), "syntax"),
        ("4 " * 200, "too-large"),
    ],
)
def test_an_illegal_play_carries_its_finding_and_changes_nothing(play, code):
    table = wild()
    before = table.turn, table.legal_plays(), table.record()
    with pytest.raises(IllegalPlay) as refusal:
        table.play(play)
    finding = pickle.loads(pickle.dumps(refusal.value)).finding
    assert (finding.code, finding.player, finding.message) == (code, "Ann", str(refusal.value))
    assert finding.line == len(table.record().splitlines())
    assert (table.turn, table.legal_plays(), table.record()) == before


@pytest.mark.parametrize(
    ("room", "options", "said"),
    [
        ("poker", {}, "no room"),
        ("gdy-wild", {"rules": {"no-such": 1}}, "no-such"),
        ("gdy-wild", {"hands": {"Ann": "4"}}, "seats 3"),
        ("gdy-wild", {"hands": HANDS, "leader": "Di"}, "Ann, Bo, Cy"),
        ("gdy-wild", {"hands": HANDS, "leader": "Bo"}, "6 cards"),
        ("gdy-wild", {"hands": HANDS | {"Bo": "3 6 7 8 *"}}, "has no 3"),
        ("gdy-wild", {"hands": HANDS | {"Bo": "9 9 9 8 *"}}, "too often"),
        ("gdy-wild", {"hands": HANDS | {"Bo": "? 6 7 8 *"}}, "every card"),
        ("gdy-wild", {"hands": HANDS | {"Bo": "x y"}}, "cannot read"),
        ("gdy-wild", {"hands": dict(zip(["a:b", "c", "d"], HANDS.values(), strict=True))}, "name"),
        ("gdy-wild", {"base": 0}, "base"),
        ("gdy-wild", {"hands": dict(enumerate(HANDS.values()))}, "name"),
        ("gdy-wild", {"hands": list(HANDS.values())}, "name"),
        ("gdy-wild", {"rules": "must-beat"}, "mapping"),
        ("pdk-16", {"hands": SIXTEENS, "leader": "B"}, "holds ♠3"),
        ("pdk-16", {"hands": SIXTEENS, "rules": {"lead-card": "none"}}, "leader"),
    ],
)
def test_a_deal_that_cannot_be_is_refused(room, options, said):
    with pytest.raises(ValueError, match=said):
        Table(room, **options)


def test_jokers_are_named_as_they_were_dealt():
    hands = {"Ann": "3 5 7 9 small-joker big-joker", "Bo": "3 4 6 8 K", "Cy": "4 4 6 8 K"}
    table = Table("gdy-classic", hands=hands)
    plays = table.legal_plays()
    assert {("3", "small-joker"), ("3", "big-joker"), ("small-joker", "big-joker")} < set(plays)
    assert len(set(plays)) == len(plays)
    for play in ("3 big-joker", (), ()):
        table.play(play)
    assert {card for play in table.legal_plays() for card in play if len(card) > 2} == {"small-joker"}
    starred = Table("gdy-classic", hands=hands | {"Ann": "3 5 7 9 K *"}, stock="big-joker")
    assert ("3", "*") in starred.legal_plays() and errors(starred.record()) == []


def test_the_hands_and_the_play_to_beat_are_shown():
    hands = {"Ann": "♠9 5 7 3 big-joker small-joker", "Bo": "3 4 6 8 K", "Cy": "4 4 6 8 K"}
    table = Table("gdy-classic", hands=hands, stock="2")
    assert (table.hands["Ann"], table.to_beat) == (("3", "5", "7", "9", "small-joker", "big-joker"), ())
    table.play("big-joker ♠9")
    table.play(())
    assert (table.hands["Ann"], table.to_beat) == (("3", "5", "7", "small-joker"), ("9", "big-joker"))
    table.play(())
    assert (table.hands["Ann"], table.to_beat) == (("3", "5", "7", "2", "small-joker"), ())
    table.play("* 5")
    assert (table.hands["Ann"], table.to_beat) == (("3", "7", "2"), ("5", "small-joker"))
    assert table.hands["Bo"] == ("3", "4", "6", "8", "K")


def test_the_first_play_takes_the_lead_card_where_it_must():
    table = Table("pdk-16", hands=SIXTEENS, rules={"lead-card-first": True})
    assert table.turn == "A" and all("3" in play for play in table.legal_plays())
    table.play(("3",))
    assert "A: ♠3\n" in table.record()


def test_a_seed_gives_the_same_deal_and_a_copy_plays_on_alone():
    table = Table("gdy-classic", seed=7, base=Decimal("0.5"))
    dealt = table.record()
    assert (
        dealt
        == Table("gdy-classic", seed=7, base=0.5).record()
        != Table("gdy-classic", seed=8, base=0.5).record()
    )
    for twin in (table.copy(), copy.copy(table), copy.deepcopy(table)):
        while twin.turn:
            twin.play(twin.legal_plays()[0])
        assert twin.settlement.base == Decimal("0.5") and twin.legal_plays() == []
        with pytest.raises(IllegalPlay, match="has gone out"):
            twin.play("4")
    assert (table.record(), table.settlement) == (dealt, None)


def held(table):
    """The cards of the player whose turn it is, by the record alone."""
    cards = []
    for line in table.record().translate(dict.fromkeys(map(ord, "♠♥♣♦"))).splitlines():
        name, *words = line.split()
        if name == f"{table.turn}:" and words[0] in ("holds", "draws"):
            cards += words[1:]
        elif name == f"{table.turn}:":
            for card in set(words) & set(cards):
                for _ in range(words.count(card)):
                    cards.remove(card)
    return sorted(cards)


@pytest.mark.parametrize("room", ROOMS)
def test_a_table_allows_exactly_the_plays_that_the_audit_accepts(room):
    verdicts = set()

    @examples(4)
    @given(st.integers(0, 10**6))
    def check(seed):
        rng = random.Random(seed)
        table = Table(room, seed=seed, rules=dict(random_rules(room, rng)))
        for _ in range(200):
            if not table.turn:
                break
            legal, hand = table.legal_plays(), held(table)
            assert sorted(table.hands[table.turn]) == hand
            offered = {tuple(sorted(play)) for play in legal}
            assert len(offered) == len(legal)
            parts = {part for size in range(min(len(hand), 5) + 1) for part in combinations(hand[:8], size)}
            tried = {
                (),
                tuple(hand),
                *rng.sample(sorted(parts), min(len(parts), 4)),
                rng.choice(sorted(offered)),
            }
            for part in sorted(tried):
                line = f"{table.turn}: {' '.join(part) or 'pass'}\n"
                accepted = errors(table.record().replace("result: unfinished\n", line)) in (
                    [],
                    ["unfinished"],
                )
                try:
                    table.copy().play(part)
                    allowed = True
                except IllegalPlay:
                    allowed = False
                assert accepted == allowed == (part in offered), (table.record(), part)
                verdicts.add(allowed)
            play = rng.choice(legal)
            table.play(play)
            assert not play or table.to_beat == (play if table.turn else ())
        (game,) = check_text(table.record())
        assert {finding.code for finding in game.findings} <= {
            "ambiguous-wild",
            "unclear-follow",
            "liability",
        }
        assert game.settlement == table.settlement

    check()
    assert verdicts == {True, False}
