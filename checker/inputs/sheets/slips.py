"""Slips that leave every cell readable, and show only against the rest of their table."""

from collections.abc import Iterator
from functools import reduce

from ...model.amounts import plus
from ...model.findings import Fault
from ..draft import GameDraft
from .cells import BadCell, Cell, Row
from .entries import Entry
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


def unclear_rate(table: SheetTable, games: list[GameDraft]) -> Iterator[Fault]:
    """Under a title such as 五毛一分, whole scores may be points or money."""
    rate = next((titles.rate for _, titles in table.rows if titles.rate), None)
    scores = [score for game in games if game.only_scores and game.claim for score in game.claim.scores or ()]
    if rate and scores and all(isinstance(score, int) for score in scores):
        yield BadCell("rate", rate).fault


def check_one_table(header: Row, seated: list[Entry]) -> None:
    """Scores on either side of an empty column are two tables', so each side must add up by itself."""
    sides: list[list[Cell]] = []
    for _, cell in seated:
        if not sides or any(not header[at].text for at in range(sides[-1][-1].column + 1, cell.column)):
            sides.append([])
        sides[-1].append(cell)
    if len(sides) > 1 and min(map(len, sides)) > 1:
        for side in sides:
            numbers = [cell.number for cell in side if cell.number is not None]
            if len(numbers) == len(side) and reduce(plus, numbers):
                raise BadCell("side-by-side", sides[1][0])
