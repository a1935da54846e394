"""Finding the tables in a sheet: each one's header, its rows, and what the titles around it say."""

from typing import NamedTuple

from ...model.findings import Fault
from ..common.fold import name_key
from ..notes.said import Said
from .cells import Cell, Row
from .entries import BadCell, Entry, is_entry
from .headings import header_at, is_name, players_in
from .rulings import Ruling, ruling_in
from .titles import read_footer, read_title, tells_of_a_player

_MOST_NAMES = 100  # that titles are searched for, which bounds the time


class TableRow(NamedTuple):
    row: Row
    titles: Said  # what those above it say


class Table(NamedTuple):
    header: Row
    rows: list[TableRow]

    def column(self, *words: str) -> int | None:
        return next((c.column for c in self.header.filled if c.word in words and not c.owner), None)

    @property
    def players(self) -> list[Cell]:
        return players_in(self.header)

    @property
    def names(self) -> list[str]:
        column = self.column("NAME")
        cells = self.players if column is None else [row[column] for row, _ in self.rows]
        return [cell.text for cell in cells if is_name(cell)]

    def game_keys(self, *words: str) -> list[Cell]:
        """Where a row is a player's: those of these headings that tell one game from another."""
        return [head for head in self.header.filled if head.word in words and not head.is_a("SERIAL")]

    def entries(self, row: Row) -> list[Entry]:
        return [Entry(head.typed, row[head.column]) for head in self.players]


class Layout(NamedTuple):
    parts: list[Table | Fault]  # from the top down
    rulings: list[Ruling]
    titles: Said  # what they all say together

    @property
    def tables(self) -> list[Table]:
        return [part for part in self.parts if isinstance(part, Table) and part.rows]

    @property
    def titles_of_rows(self) -> list[Said]:
        """Once each, since rows share them."""
        return list({id(titles): titles for table in self.tables for _, titles in table.rows}.values())


def layout_of(rows: list[Row]) -> Layout:
    """A row that is neither a header nor one of a table's is a title, and holds for all below it."""
    parts: list[Table | Fault] = []
    rulings: list[Ruling] = []
    said = Said()
    table: Table | None = None
    footer: list[Row] = []  # the titles since the last row of a table
    title_rows: list[Row] = []
    last: Said | None = None  # what held for that row
    heading: list[Row] = []  # the rows of the last header
    at = 0
    while at < len(rows):
        row, taken = rows[at], 1
        if table and _texts(rows[at : at + len(heading)]) == _texts(heading):
            parts.append(table := Table(table.header, []))
            taken, footer = len(heading), []
        elif ruling := ruling_in(row, table.entries(row) if table else []):
            rulings.append(ruling)
        elif table and _belongs(row, table):
            table.rows.append(TableRow(row, said))
            last, footer = said, []
        elif found := header_at(rows[at : at + 3]):
            header, taken = found
            parts.append(table := Table(header, []))
            heading, footer = rows[at : at + taken], []
        else:
            said = said.following() if said is last else said
            try:
                read_title(row, said)
                footer.append(row)
                title_rows.append(row)
            except BadCell as bad:
                parts.append(bad.fault)
        at += taken
    layout = Layout(parts, rulings, said)
    names = list(dict.fromkeys(name for table in layout.tables for name in table.names))[:_MOST_NAMES]
    parts += [BadCell("fact-row", row.filled[0]).fault for row in title_rows if tells_of_a_player(row, names)]
    titles = layout.titles_of_rows
    for row in footer if titles else ():
        try:
            read_footer(row, titles)
        except BadCell as bad:
            parts.append(bad.fault)
    return layout


def _texts(rows: list[Row]) -> list[list[str]]:
    return [[name_key(cell.text) for cell in row.filled] for row in rows]


def _belongs(row: Row, table: Table) -> bool:
    """Whether it has a number, a count or a move anywhere, or starts as the table's rows do."""
    first = row.filled[0]
    if first.word in ("NTH_ROUND", "TOTAL"):
        return len(row.filled) > 1
    if first.word in ("STAKE", "ROOM", "DAY", "NAME", "CORNER"):
        return False
    counted = any(cell.number is not None for cell in row.filled)
    under_players = [cell for _, cell in table.entries(row) if cell.text]
    by_player = (
        table.column("NAME") is not None and len(row.filled) > 1 and any(map(is_entry, row.filled[1:]))
    )
    return counted or by_player or (bool(under_players) and all(map(is_entry, under_players)))
