"""Whether the result that a record claims is one that its game allows."""

from collections.abc import Callable
from functools import reduce

from ...model.actions import FactKind
from ...model.amounts import Number, plus, times
from ...model.codes import Code
from ...model.findings import Fault
from ...model.record import Claim, GameRecord
from ...model.scores import Settlement
from ...model.settings import AsMultiple
from ...rules import Rules
from ...rules.house import Liability


def check_claim(claim: Claim, winner: int | None, may_be_over: bool, flawed: bool) -> Fault | None:
    """All that can be said without a settlement."""
    if claim.scores is None:
        finished = winner is not None and not flawed
        return Fault(Code.WRONG_RESULT.case("finished"), claim.origin, other=winner) if finished else None
    if total := reduce(plus, claim.scores):
        return Fault(Code.WRONG_RESULT.case("sum"), claim.origin, total=total)
    if winner is None and not may_be_over:
        return Fault(Code.WRONG_RESULT.case("unfinished"), claim.origin)
    return None


def check_scores(
    record: GameRecord,
    rules: Rules,
    winner: int,
    settled: list[Number] | None,
    possible: Callable[[list[Number]], bool] | None,
) -> Fault | None:
    """`possible` says whether the record allows some scores; None where there are too many ways to try."""
    claim = record.claim
    if not (claim and claim.scores) or claim.scores == settled:
        return None
    # With too many hands uncounted, all that can be asked is that the winner gains.
    is_allowed = possible(claim.scores) if possible else claim.scores[winner] > 0
    if is_allowed:
        return None
    lines = [FactKind.BOMBS, FactKind.SHUT_OUT, *[FactKind.LIABLE] * (rules.house.liability is Liability.YES)]
    unstated = [what for what in lines if record.is_position and not record.told(what)]
    case = Code.WRONG_RESULT.case("" if settled else "impossible")
    return Fault(case, claim.origin, claimed=claim.scores, scores=settled, other=winner, unstated=unstated)


def as_doubtful(wrong: Fault) -> Fault:
    """After an illegal move, the result may be right and the move miswritten."""
    return Fault(Code.DOUBTFUL_RESULT.case(wrong.case.name), wrong.at, **wrong.values)


def as_confirmed(wrong: Fault) -> Fault:
    """The referee may have meant the claimed scores to count, which takes `ruled`."""
    return Fault(Code.WRONG_RESULT.case(wrong.case.name or "confirmed"), wrong.at, **wrong.values)


def check_cap(record: GameRecord, rules: Rules, settlement: Settlement) -> Fault | None:
    """Some apps mean by 64倍封顶 that no loss exceeds 64 times the base."""
    for _, cap in record.settings or () if rules.bombs_double else ():
        if isinstance(cap, AsMultiple) and any(
            payment.amount > times(settlement.base, 1 << cap) for payment in settlement.working.payments
        ):
            return Fault(Code.AMBIGUOUS_CAP, record.first, cap=int(cap), times=1 << cap)
    return None
