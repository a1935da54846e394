"""Which input a file that is not notation may be."""

from collections.abc import Sequence

from ..inputs.common.parser import Unreadable
from ..inputs.notation.statements import Statements
from ..inputs.source.workbook import WORKSHEET
from ..model.settings import Defaults
from ..results.verdict import Verdict
from .notes import check_notes
from .sheets import check_sheet

LONGEST_NOTES = 1 << 16  # bytes, as UTF-8


def check_other(lines: list[str], defaults: Defaults, notation: Sequence[Statements]) -> list[Verdict]:
    """No verdicts, if the notation's own errors say more."""
    broken = any(header.key == "broken" for game in notation for header in game.headers)
    if broken or any(map(_deals_hands, notation)):
        return []
    # Moves that are parted by spaces can look like a grid.
    has_moves = any(game.declared and game.moves and _has_own_keys(game) for game in notation)
    may_be_sheet = not has_moves or lines[0].startswith(WORKSHEET)
    if may_be_sheet and (verdicts := check_sheet(lines, defaults)):
        return verdicts
    if sum(len(line.encode()) + 1 for line in lines) > LONGEST_NOTES or any(
        map(_meant_as_notation, notation)
    ):
        return []
    verdicts, understood = check_notes(lines, defaults)
    refused = any(not verdict.record.holds for verdict in verdicts)
    return [] if refused and understood < _understood(notation) else verdicts


def _deals_hands(game: Statements) -> bool:
    """A damaged log is never guessed at."""
    return sum(len(event.action.cards) >= 5 for _, event in game.holds) > 1


def _meant_as_notation(game: Statements) -> bool:
    """It has lines that only the notation has."""
    room = game.by_key.get("game")
    by_id = room is not None and room.part.subject is not None and room.part.value.isascii()
    return by_id or _has_own_keys(game)


def _has_own_keys(game: Statements) -> bool:
    return not {"omit", "position", "stock"}.isdisjoint(game.by_key)


def _understood(games: Sequence[Statements]) -> int:
    """The statements that were read. Without players no move is, and a declared table counts double."""
    headers = sum(
        not isinstance(header.value, Unreadable) for game in games for header in game.by_key.values()
    )
    return headers + sum(game.declared + len(game.moves) + len(game.holds) for game in games if game.names)
