"""What the standings say of a game that does not count, or does not simply count."""

from collections.abc import Iterator

from ..model.codes import Code
from ..results.standings import GameRef, Remark, RemarkKind
from ..results.verdict import Verdict


def remarks_on(game: GameRef, verdict: Verdict) -> Iterator[Remark]:
    record = verdict.record
    if record.void is not None:
        yield Remark(RemarkKind.VOID, game, text=record.void)
    if remark := _on_its_scores(game, verdict):
        yield remark
    for penalty in record.penalties:
        player = record.players[penalty.seat]
        yield Remark(RemarkKind.PENALTY, game, text=penalty.reason, player=player, amount=penalty.amount)


def _on_its_scores(game: GameRef, verdict: Verdict) -> Remark | None:
    record, settlement = verdict.record, verdict.settlement
    errors = [fault for fault in verdict.faults if fault.is_error]
    error = errors[0] if errors else None
    if ruled := verdict.ruled:
        played = settlement.scores if settlement else ()
        return Remark(RemarkKind.RULED, game, error, ruled.reason, ruled=ruled.scores, played=played)
    if verdict.stop:
        return Remark(RemarkKind.UNREADABLE, game, verdict.stop)
    if record.void is not None or not record.is_game:
        return None
    if not settlement:
        return Remark(RemarkKind.UNSETTLED, game, error)
    if not error:
        return None
    if record.confirmed is None:
        return Remark(RemarkKind.DISPUTED, game, error)
    # The referee has seen the foul, but may believe that the result's scores count.
    wrong_result = next((fault for fault in errors if fault.code is Code.WRONG_RESULT), error)
    return Remark(RemarkKind.CONFIRMED, game, wrong_result, record.confirmed)
