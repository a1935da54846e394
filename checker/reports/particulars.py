"""A game's particulars and its verdict, in words, for the terminal and the page."""

from ..model.codes import STOPPING, Code
from ..model.findings import Fault
from ..results.verdict import Verdict
from ..words import Words, plain
from .draft import would_be


def particulars(verdict: Verdict, words: Words) -> list[str]:
    lines = [words("game.room", room=verdict.record.room)] if verdict.record.room else []
    if verdict.record.round_written:
        lines.append(words("game.round", round=verdict.record.round))
    if verdict.record.is_position and not verdict.only_cards_left:
        lines.append(
            words("game.inherited-position" if verdict.record.inherits_position else "game.position")
        )
    if verdict.players:
        lines.append(words("game.players", players=verdict.players))
    if verdict.rules:
        lines.append(words("game.house-rules", rules=words.house_rules()))
    for seat, amount, reason in verdict.record.penalties:
        lines.append(
            words("game.penalty", player=verdict.players[seat], amount=amount) + _aside(reason, words)
        )
    if verdict.record.confirmed is not None:
        lines.append(words("game.confirmed") + _aside(verdict.record.confirmed, words))
    return lines + [
        plain(words.as_key(key) + words("grammar.colon") + text) for key, text in verdict.record.labels
    ]


def _aside(text: str, words: Words) -> str:
    return words("grammar.aside", text=text) if text else ""


def conclusion(verdict: Verdict, shown: list[Fault], words: Words) -> tuple[str, bool]:
    """The verdict in a line, and whether it is clean."""
    errors, hidden = (sum(fault.is_error for fault in faults) for faults in (shown, verdict.faults))
    if would_be(verdict):
        return words("game.draft"), False
    if stop := _stop(verdict):
        return words("game.unread", line=stop.origin.line), False
    if errors or hidden:
        return words("game.faulty" if errors else "game.ignored", count=errors or hidden), False
    partial = any(fault.code is Code.NOT_VERIFIED for fault in verdict.faults)
    if verdict.record.only_scores:
        return words("game.only-scores"), True
    if verdict.record.is_position and not verdict.has_moves:
        return words("game.no-plays"), True
    if verdict.record.is_position:
        return words("game.clean-position"), True
    return words("game.clean-so-far" if partial else "game.clean"), True


def _stop(verdict: Verdict) -> Fault | None:
    """Where the replay ended, if that is the only kind of error."""
    errors = [fault for fault in verdict.faults if fault.is_error]
    return errors[0] if errors and not verdict.replayed and errors[0].code in STOPPING else None


def why_unsettled(verdict: Verdict, words: Words) -> str:
    if would_be(verdict):
        return words("game.unconfirmed")
    if verdict.record.void is not None:
        return words("game.void") + _aside(verdict.record.void, words)
    if stop := verdict.stop:
        why = "untrue" if verdict.replayed else "stopped" if stop.code is Code.SYNTAX else "mend"
        return words(f"game.{why}", line=stop.origin.line)
    if verdict.record.only_scores:
        return words("game.not-zero")
    return words("game.uncounted" if verdict.may_be_over else "game.unfinished")
