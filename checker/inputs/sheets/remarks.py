"""Free text beside a game or between two: whether it may change the score."""

from collections.abc import Sequence

from ..common.fold import fold, lower
from ..common.keys import key_at_start
from ..common.parser import terminal
from ..common.scan import scan
from .cells import BadCell, Cell, Row, aside


def check_remark(cell: Cell, text: str, names: Sequence[str]) -> None:
    """Raises BadCell."""
    if why := _objection(text, names):
        raise BadCell(why, cell)


def check_comments(cells: Sequence[Cell], names: Sequence[str]) -> None:
    """A workbook's comments on a game's cells are remarks too. Raises BadCell."""
    for cell in cells:
        text = fold(cell.comment)
        if text and _objection(text, names):
            raise BadCell("comment", cell, comment=cell.comment)


def _objection(text: str, names: Sequence[str]) -> str | None:
    if aside("OF_ONE_GAME").search(lower(text)):
        return "one-game"
    found = scan(text, names)
    has_settings = found.base or found.rules or found.bombs
    may_score = found.may_score or has_settings or terminal("BARE_NUMBER").search(found.rest)
    return "remark" if may_score else None


def may_change_seats(row: Row, names: Sequence[str], heads: Sequence[Cell]) -> bool:
    """Between two games, text that names a player or stands in their column may put another in their seat."""
    first = row.filled[0]
    if first.is_a("COMMENT") or key_at_start(first.text)[0]:
        return False
    found = scan(row.text, names)
    if "@" in found.rest or first.is_a("FAMILIAR_NAME"):
        return True
    is_read = found.has_settings or found.labels or found.round
    return not is_read and first.column > 0 and first.column in {head.column for head in heads}
