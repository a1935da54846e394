"""A game of which only the scores are given."""

from decimal import Decimal

from ..model.amounts import Number, exact, plus, times
from ..model.codes import STOPPING
from ..model.record import GameRecord
from ..model.scores import Ending, Payment, Settlement, Working
from .checks.result import check_claim
from .conclusion import Outcome


def as_stated(record: GameRecord) -> Outcome:
    """Scores that add up to zero stand as they are. Whoever gains most counts as the winner."""
    faults = sorted(record.faults, key=lambda fault: fault.order)
    if any(fault.code in STOPPING for fault in faults):
        return Outcome(faults)
    if record.void is not None or not (record.claim and record.claim.scores):
        return Outcome(faults, replayed=True)
    scores = record.claim.scores
    winner = scores.index(max(scores))
    if fault := check_claim(record.claim, winner, may_be_over=True, flawed=False):
        return Outcome([*faults, fault], replayed=True, may_be_over=True)
    nothing = [0] * len(scores)
    ending = Ending(
        winner, _smallest_unit(scores), nothing, [()] * len(scores), nothing, [False] * len(scores), []
    )
    working = Working(scores, _payments(scores), nothing, shut_out=ending.shut_out, multiplier=ending.base)
    sole_winner = winner if scores.count(max(scores)) == 1 else None
    return Outcome(faults, sole_winner, Settlement(ending, working, [], []), True, True)


def _smallest_unit(scores: list[Number]) -> Number:
    """It stands for the base, since points are whole."""
    places = max(-int(Decimal(score).as_tuple().exponent) for score in scores)
    return exact(Decimal(1).scaleb(-places))


def _payments(scores: list[Number]) -> list[Payment]:
    owed, payments = scores.copy(), []
    while any(owed):
        payer, payee = owed.index(min(owed)), owed.index(max(owed))
        amount = min(times(owed[payer], -1), owed[payee])
        owed[payer], owed[payee] = plus(owed[payer], amount), plus(owed[payee], times(amount, -1))
        payments.append(Payment(payer, payee, "stated", (1,), amount))
    return payments
