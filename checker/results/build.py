"""From a verdict to the public results."""

from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache

from ..model import scores
from ..model.amounts import Number
from ..model.findings import Fault
from ..words import Words
from ..words.findings import word
from .public import Finding, Frozen, Game, Hand, Payment, Penalty, Related, Ruled, Settlement
from .verdict import Verdict


def game_of(verdict: Verdict, faults: list[Fault], words: Words, path: str, index: int) -> Game:
    record, rules, players, claimed = verdict.record, verdict.rules, tuple(verdict.players), verdict.claimed
    ruled = verdict.ruled
    findings: tuple[Finding, ...] = ()
    if faults:
        words = words.about(players, rules)
        findings = tuple([finding_of(fault, words, verdict.rules_in) for fault in faults])
    return Game(
        path=path,
        index=index,
        line=record.line,
        id=record.id,
        room=record.room,
        rules=Frozen(rules.changed if rules else {}),
        players=players,
        winner=verdict.winner_name,
        claimed=_by_player(players, claimed) if claimed else None,
        findings=findings,
        settlement=settlement_of(verdict.settlement, players) if verdict.settlement else None,
        position=record.is_position,
        penalties=tuple(
            [
                Penalty(player=players[seat], amount=Decimal(amount), reason=why)
                for seat, amount, why in record.penalties
            ]
        ),
        confirmed=record.confirmed,
        void=record.void,
        read_as=record.read_as,
        ruled=ruled and Ruled(scores=_by_player(players, ruled.scores), reason=ruled.reason),
    )


def finding_of(fault: Fault, words: Words, rules_in: str = "record") -> Finding:
    finding = word(fault, words, rules_in)
    return Finding(
        code=finding.code.value,
        severity=finding.severity.value,
        line=finding.span.line,
        column=finding.span.column,
        end_column=finding.span.end_column,
        player=finding.player,
        message=finding.message,
        notes=tuple(finding.notes),
        related=tuple(
            Related(line=span.line, column=span.column, end_column=span.end_column, message=message)
            for span, message in finding.related
        ),
    )


def settlement_of(settlement: scores.Settlement, players: Sequence[str]) -> Settlement:
    ending, working, base = settlement.ending, settlement.working, settlement.base
    hands = {
        name: _hand(ending.left[seat], working.shut_out[seat], ending.wilds[seat], working.points[seat])
        for seat, name in enumerate(players)
    }
    payments = [
        Payment(payer=players[each.payer], payee=players[each.payee], amount=Decimal(amount), reason=each.why)
        for each in working.payments
        if (amount := each.amount)
    ]
    return Settlement(
        status="provisional" if settlement.reasons else "final",
        reasons=tuple(map(str, settlement.reasons)),
        base=Decimal(base),
        scores=_by_player(players, settlement.scores),
        bombs=len(ending.bombs),
        multiplier=Decimal(working.multiplier),
        bird=None if ending.bird is None else players[ending.bird],
        hands=Frozen(hands),
        payments=tuple(payments),
    )


@lru_cache(maxsize=256, typed=True)  # few hands differ, and a frozen one is slow to make
def _hand(cards_left: int, shut_out: bool, wilds_left: int, points: int) -> Hand:
    return Hand(cards_left=cards_left, shut_out=shut_out, wilds_left=wilds_left, points=points)


def _by_player(players: Sequence[str], amounts: Sequence[Number]) -> Frozen[Decimal]:
    return Frozen(zip(players, map(Decimal, amounts), strict=True))
