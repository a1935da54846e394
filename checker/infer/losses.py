"""What can be said of each loser of a game, and how far the loss claimed is from the one computed.

A fault in scoring mostly bears on one hand, so losers are compared and not whole games.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache, reduce
from typing import NamedTuple

from ..model.actions import DRAW, PLAY
from ..model.amounts import Number, digits, plus
from ..model.cards import ACE, BIG_JOKER, SMALL_JOKER, TWO, WILD, ranks_of
from ..model.record import GameRecord
from ..model.scores import Bomb, Settlement
from ..results.causes import Kind, Trait
from ..results.verdict import Verdict
from ..rules import Rules

LARGEST_TERM = 10**6  # of a fraction that is worth showing


class Loser(NamedTuple):
    """Of two traits that fit equally well, the earlier is shown."""

    bombs: int
    shut_out: bool
    led_first: bool
    wilds_left: int
    twos_left: int
    jokers_left: int
    cards_left: int
    alike_left: int
    liable: bool
    anyone_liable: bool
    other_shut_out: bool
    bomb_beaten: bool
    own_bomb: bool
    winners_bomb: bool
    bombed: bool
    long_bomb: bool
    rocket: bool
    wild_bomb: bool
    bomb_of_twos: bool
    bomb_of_aces: bool
    out_with_bomb: bool
    out_with_wild: bool
    out_with_two: bool
    out_with_cards: int
    winner_led_first: bool
    played_once: bool
    bird: bool
    stock_empty: bool
    after_winner: bool
    base_is_one: bool
    base_is_whole: bool
    base: str
    room: str
    seats: int
    seat: int
    loss: int  # in points, rounded down to a power of two

    def traits(self) -> tuple[Trait, ...]:
        return tuple([trait for field in zip(self._fields, self, strict=True) for trait in _traits(*field)])


@lru_cache(maxsize=1024)
def _traits(field: str, value: int | str) -> list[Trait]:
    name = field.replace("_", "-")
    if isinstance(value, bool | str) or field in ("seats", "seat"):
        return [Trait(name, value)]
    if field == "loss":
        return [Trait(name, 2**power, or_more=True) for power in reversed(range(value.bit_length()))]
    return [*(Trait(name, least, or_more=True) for least in range(value, 0, -1)), Trait(name, value)]


class Gaps(NamedTuple):
    """A claimed loss against the computed one, in four measures. None where one means nothing."""

    ratio: Fraction | None = None
    points: Fraction | None = None  # more than is due, in units of the base
    cards: Fraction | None = None  # as if the hand had so many more
    each: Fraction | None = None  # more than is due for each card left, in units of the base


class Scored(NamedTuple):
    right: list[Loser]
    wrong: list[tuple[Loser, Gaps]]


def kind_of(verdict: Verdict) -> Kind:
    """Of a wrong result."""
    settlement, claimed = verdict.settlement, verdict.claimed
    if not (settlement and claimed) or claimed == settlement.scores:
        return Kind.LOSS
    if reduce(plus, claimed):
        return Kind.SUM
    winner = settlement.ending.winner
    return Kind.SPLIT if claimed[winner] == settlement.scores[winner] else Kind.LOSS


def losers_of(verdict: Verdict) -> Scored:
    """Nothing for a game without both a claim and a settlement."""
    scored = Scored([], [])
    settlement, claimed, rules = verdict.settlement, verdict.claimed, verdict.rules
    if not (settlement and claimed and rules) or verdict.record.only_scores:
        return scored
    winner, base = settlement.ending.winner, settlement.base
    # A hand's worth can be read off pairwise scores only if the losers did settle with each other.
    pairwise = rules.room.pairwise and kind_of(verdict) is Kind.LOSS
    # The claim itself decides such a play, so a wrong count of bombs can pass for right.
    may_be_luck = _has_uncounted_bomb(verdict.record, rules, settlement.ending.bombs)
    for loser in _losers(verdict, settlement):
        seat = loser.seat - 1
        said = _loss(claimed, seat, winner, pairwise)
        due = _loss(settlement.scores, seat, winner, pairwise)
        if said != due:
            scored.wrong.append((loser, _gaps(Fraction(said), Fraction(due), base, loser.cards_left)))
        elif not may_be_luck:
            scored.right.append(loser)
    return scored


def _has_uncounted_bomb(record: GameRecord, rules: Rules, bombs: list[Bomb]) -> bool:
    """Whether a play with wilds might have been a bomb, and is not scored as one."""
    counted = [bomb.play for bomb in bombs]
    forms = [event.action.form for event in record.events if event not in counted]
    return any(reading.power for form in forms if WILD in form[0] for reading in rules.combinations[form][0])


def _loss(scores: Sequence[Number], seat: int, winner: int, pairwise: bool) -> Number | Fraction:
    """Where every two players settle, it is what this hand pays the winner."""
    if pairwise:
        return (Fraction(scores[winner]) - Fraction(scores[seat])) / len(scores)
    return -scores[seat]


def _gaps(said: Fraction, due: Fraction, base: Number, cards_left: int) -> Gaps:
    ratio = said / due if due else None
    points = (said - due) / Fraction(base) if base else None
    cards = None if ratio is None else (ratio - 1) * cards_left
    each = points / cards_left if points is not None and cards_left else None
    gaps = ratio, points, cards, each
    return Gaps(*(gap if gap is not None and _is_simple(gap) else None for gap in gaps))


def _is_simple(gap: Fraction) -> bool:
    return abs(gap.numerator) < LARGEST_TERM and gap.denominator < LARGEST_TERM


def _losers(verdict: Verdict, settlement: Settlement) -> Iterator[Loser]:
    record, rules, ending = verdict.record, verdict.rules, settlement.ending
    assert rules
    winner, bombs, shut_out = ending.winner, ending.bombs, settlement.working.shut_out
    plays = [event for event in record.events if event.action.kind is PLAY and not event.action.withdrawn]
    players = [play.seat for play in plays]
    leader = players[0] if players and not record.is_position else record.dealer
    last = plays[-1].action.form[0] if players[-1:] == [winner] else ()
    bomb_ranks = [_ranks_in(bomb) for bomb in bombs]
    drawn = sum(event.action.kind is DRAW for event in record.events) if rules.draws else 0
    for seat, left in enumerate(ending.left):
        if seat == winner:
            continue
        held = Counter(ranks_of(ending.cards[seat]))
        loss = _loss(settlement.scores, seat, winner, rules.room.pairwise)
        points = max(0, int(Fraction(loss) / Fraction(ending.base))) if ending.base else 0
        yield Loser(
            bombs=len(bombs),
            shut_out=shut_out[seat],
            led_first=seat == leader,
            wilds_left=ending.wilds[seat],
            twos_left=held[TWO],
            jokers_left=held[SMALL_JOKER] + held[BIG_JOKER],
            cards_left=left,
            alike_left=max([count for rank, count in held.items() if 0 < rank <= TWO], default=0),
            liable=seat == ending.liable,
            anyone_liable=ending.liable is not None,
            other_shut_out=sum(shut_out) > shut_out[seat],
            bomb_beaten=not all(bomb.won for bomb in bombs),
            own_bomb=any(bomb.seat == seat for bomb in bombs),
            winners_bomb=any(bomb.seat == winner for bomb in bombs),
            bombed=any(bomb.victim == seat for bomb in bombs),
            long_bomb=any(len(ranks) > rules.shortest_bomb for ranks in bomb_ranks),
            rocket=any(len(ranks) == 2 for ranks in bomb_ranks),
            wild_bomb=any(WILD in ranks for ranks in bomb_ranks),
            bomb_of_twos=any(TWO in ranks for ranks in bomb_ranks),
            bomb_of_aces=any(ACE in ranks for ranks in bomb_ranks),
            out_with_bomb=bool(last) and any(bomb.play is plays[-1] for bomb in bombs),
            out_with_wild=WILD in last,
            out_with_two=TWO in last,
            out_with_cards=len(last),
            winner_led_first=winner == leader,
            played_once=players.count(seat) == 1,
            bird=ending.bird in (seat, winner),
            stock_empty=0 < rules.undealt <= drawn,
            after_winner=seat == rules.next_seat[winner],
            base_is_one=ending.base == 1,
            base_is_whole=isinstance(ending.base, int),
            base=digits(ending.base),
            room=rules.room.id,
            seats=rules.seats,
            seat=seat + 1,
            loss=1 << points.bit_length() >> 1,
        )


def _ranks_in(bomb: Bomb) -> tuple[int, ...]:
    return ranks_of(bomb.play.action.cards if bomb.play else bomb.cards)
