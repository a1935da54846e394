"""The usual ways for a referee to score a game against an offender (改判). Each gives scores by seat."""

from collections.abc import Sequence
from functools import reduce

from ...model.amounts import Number, plus, times
from ...model.scores import Ending, Settlement
from ..family import Rules
from .settling import work_out


def pays_for_all(settlement: Settlement, offender: int) -> list[Number]:
    """Nobody else loses anything. If the offender went out, the others gain what they would have lost."""
    went_out = offender == settlement.ending.winner
    gains = [score if score > 0 else times(score, -went_out) for score in settlement.scores]
    return _at_the_cost_of(offender, gains)


def shut_out(rules: Rules, settlement: Settlement | None, base: Number, offender: int) -> list[Number]:
    """As a loser with a whole hand. With no other winner, each opponent gets what that costs."""
    if settlement and offender != settlement.ending.winner:
        return work_out(rules, _with_whole_hand(rules, settlement.ending, offender)).scores
    seats, opponent = rules.seats, rules.next_seat[offender]
    bombs = settlement.ending.bombs if settlement and rules.bombs_double else []
    ending = Ending(opponent, base, [0] * seats, [()] * seats, [0] * seats, [False] * seats, bombs)
    payments = work_out(rules, _with_whole_hand(rules, ending, offender)).payments
    owed = [each.amount for each in payments if (each.payer, each.payee) == (offender, opponent)]
    return _at_the_cost_of(offender, [_total(owed)] * seats)


def fined(scores: Sequence[Number], offender: int, fine: Number) -> list[Number]:
    """The scores stand, and each opponent gets the fine besides."""
    return _at_the_cost_of(offender, [plus(score, fine) for score in scores])


def _with_whole_hand(rules: Rules, ending: Ending, offender: int) -> Ending:
    left, never_played = ending.left.copy(), ending.shut_out.copy()
    left[offender], never_played[offender] = max(left[offender], rules.room.dealt), True
    return ending._replace(left=left, shut_out=never_played)


def _at_the_cost_of(offender: int, gains: Sequence[Number]) -> list[Number]:
    others = [gain for seat, gain in enumerate(gains) if seat != offender]
    cost = times(_total(others), -1)
    return [cost if seat == offender else gain for seat, gain in enumerate(gains)]


def _total(amounts: Sequence[Number]) -> Number:
    return reduce(plus, amounts) if amounts else 0
