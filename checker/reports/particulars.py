"""A game's particulars and why it has no settlement, in words."""

from ..model.codes import Code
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
    labels = [plain(words.as_key(key) + words("grammar.colon") + text) for key, text in verdict.record.labels]
    return [*lines, *decisions(verdict, words), *labels]


def decisions(verdict: Verdict, words: Words) -> list[str]:
    """The referee's, other than the scores and a void, which the ruling tells of."""
    record = verdict.record
    lines = [
        words("game.penalty", player=verdict.players[seat], amount=amount) + _aside(reason, words)
        for seat, amount, reason in record.penalties
    ]
    lines += [words("game.alias", other=other, name=name) for other, name, _ in record.aliases]
    if record.confirmed is not None:
        lines.append(words("game.confirmed") + _aside(record.confirmed, words))
    return lines


def _aside(text: str, words: Words) -> str:
    return words("grammar.aside", text=text) if text else ""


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
