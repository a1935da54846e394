"""Slips that leave every cell readable, and show only against the rest of their table."""

from .cells import BadCell, Row
from .tables import SheetTable


def mark_ragged_rows(table: SheetTable, rows: list[Row]) -> None:
    """A separator too many or too few moves cells under other headings."""
    header = table.header
    width, last_entry = len(header.cells), max((head.column for head in table.players), default=0)
    if header.worksheet is not None:
        return
    if len(table.players) == 3 and header.filled[-1].column <= last_entry:
        return  # every cell must be filled, so one that has moved leaves an error anyway
    full = [row for row in rows if len(row.cells) == width]
    # People who type a sheet leave out the separators after their last cell, and programs never do.
    never_short = any(not row.cells[-1].text for row in full) or 1 < len(full) == len(rows) - 1
    for row in rows:
        if len(row.cells) < width:
            is_odd = never_short or not row.cells[-1].text
            is_ragged = is_odd and _may_have_moved(table, row, last_entry)
        else:
            is_ragged = len(row.cells) > width > row.filled[-1].column
        if is_ragged:
            row.flaw = row.flaw or "ragged"


def _may_have_moved(table: SheetTable, row: Row, last_entry: int) -> bool:
    """Whether a lost separator may have shifted a cell of this row, or joined two."""
    if len(table.players) > 3:
        return True
    return any(cell.column > last_entry or len(cell.text) > 1 for cell in row.filled)


def check_bases(table: SheetTable, games: list[list[Row]]) -> None:
    """An empty cell under 底分 means the title's base, unless it may as well mean the one above it."""
    column = table.column("STAKE")
    if column is None:
        return
    titles, above = dict(table.rows), None
    for rows in games:
        base = titles[rows[0]].base
        cell = next((row[column] for row in rows if row[column].text and row[column].word != "NOT"), None)
        if cell:
            above = cell
        elif base is None or (above and above.number != base):
            rows[0].flaw = rows[0].flaw or "no-base"


def check_rounds_column(table: SheetTable, games: list[Row]) -> None:
    """The first column is taken for a player's, but may count the games."""
    first = table.players[0]
    numbers = [row[first.column].number for row in games]
    start = numbers[0] if numbers and isinstance(numbers[0], int) else 0
    if start < 1 or first is not table.header.filled[0] or numbers != list(range(start, start + len(games))):
        return
    if len(games) > 2 or (len(table.players) > 3 and (start == 1 or len(games) == 2)):
        raise BadCell("counts-up", first)
