"""Finding the tables in a sheet: each one's header, its rows, and what the titles around it say."""

from functools import cached_property
from typing import NamedTuple

from ...model.codes import Code
from ...model.findings import Fault
from ..common.fold import lower, name_key
from .cells import BadCell, Cell, Row, aside
from .entries import Entry, is_entry
from .headings import header_at, is_name, is_plainly_a_header, players_in
from .remarks import may_change_seats
from .rulings import RefereeLine, ruling_in
from .titles import Titles, read_footer, read_title

_MOST_NAMES = 100  # that titles are searched for, which bounds the time


class TableRow(NamedTuple):
    row: Row
    titles: Titles  # what those above it say


class SheetTable:
    def __init__(self, header: Row) -> None:
        self.header = header
        self.rows: list[TableRow] = []

    def column(self, *words: str) -> int | None:
        return next((c.column for c in self.header.filled if c.word in words and not c.owner), None)

    @cached_property
    def players(self) -> list[Cell]:
        return players_in(self.header)

    @cached_property
    def seats(self) -> list[dict[str | None, Cell]]:
        """On a slip, each seat's headings by their words."""
        seats: dict[int, dict[str | None, Cell]] = {}
        for head in self.header.filled:
            if head.seat is not None:
                seats.setdefault(head.seat, {})[head.word] = head
        return [seats[seat] for seat in sorted(seats)]

    @property
    def names(self) -> list[str]:
        column = self.column("NAME")
        cells = self.players if column is None else [row[column] for row, _ in self.rows[:_MOST_NAMES]]
        return [cell.text for cell in cells if is_name(cell)]

    def game_keys(self, *words: str) -> list[Cell]:
        """Where a row is a player's: those of these headings that tell one game from another."""
        return [head for head in self.header.filled if head.word in words and not head.is_a("SERIAL")]

    def entries(self, row: Row) -> list[Entry]:
        return [Entry(head.typed, row[head.column]) for head in self.players]


class Layout(NamedTuple):
    parts: list[SheetTable | Fault]  # from the top down
    rulings: list[RefereeLine]
    titles: Titles  # what they all say together

    @property
    def tables(self) -> list[SheetTable]:
        return [part for part in self.parts if isinstance(part, SheetTable) and part.rows]

    @property
    def titles_of_rows(self) -> list[Titles]:
        """Once each, since rows share them."""
        return list({id(titles): titles for table in self.tables for _, titles in table.rows}.values())


def layout_of(rows: list[Row]) -> Layout:
    reader = _Reader()
    at = 0
    while at < len(rows):
        try:
            at += reader.take(rows[at : at + 3])
        except BadCell as bad:
            reader.parts.append(bad.fault)
            at += 1
    return reader.finish()


class _Reader:
    """A row that is neither a header nor one of a table's is a title, and holds for all below it."""

    def __init__(self) -> None:
        self.parts: list[SheetTable | Fault] = []
        self.rulings: list[RefereeLine] = []
        self.titles = Titles()
        self.in_use: Titles | None = None  # those of the last row of a table
        self.table: SheetTable | None = None
        self.heading: list[Row] = []  # the rows of its header
        self.footer: list[Row] = []  # the titles since its last row

    def take(self, rows: list[Row]) -> int:
        """The first of these rows. Returns how many it has taken."""
        row, table = rows[0], self.table
        if table and _texts(rows[: len(self.heading)]) == _texts(self.heading):
            return self._open(table.header, self.heading)
        if not row.text and not (table and _is_a_game(row, table)):
            self.parts.append(Fault(Code.UNKNOWN_KEY.case("struck"), row.filled[0], cell=row.filled[0].name))
        elif ruling := ruling_in(row, table.entries(row) if table else []):
            self.rulings.append(ruling)
        elif table and _belongs(row, table):
            if table.rows and self.footer and _is_a_game(row, table):
                self._check_seats(table)
            table.rows.append(TableRow(row, self.titles))
            self.in_use, self.footer = self.titles, []
        elif found := header_at(rows):
            return self._open(found[0], rows[: found[1]])
        elif len(rows) == 1 and is_plainly_a_header(row):  # of a form that is not filled in
            return self._open(row, [row])
        elif table and _stands_as_a_row(rows, table):
            raise BadCell("row", row.filled[0])
        else:
            self._title(row)
        return 1

    def _check_seats(self, table: SheetTable) -> None:
        for row in self.footer if table.players else ():
            if may_change_seats(row, table.names, table.players):
                self.parts.append(BadCell("seats", row.filled[0]).fault)

    def _open(self, header: Row, heading: list[Row]) -> int:
        self.table, self.heading, self.footer = SheetTable(header), heading, []
        self.parts.append(self.table)
        return len(heading)

    def _title(self, row: Row) -> None:
        if self.titles is self.in_use:
            self.titles = self.titles.following()
        read_title(row, self.titles, self.table.names if self.table else [])
        is_below = self.table and self.table.rows and not row.filled[0].is_a("COMMENT")
        if is_below and aside("OF_ONE_GAME").search(lower(row.text)):
            raise BadCell("one-game", row.filled[0])
        self.footer.append(row)

    def finish(self) -> Layout:
        layout = Layout(self.parts, self.rulings, self.titles)
        above, names = layout.titles_of_rows, self.table.names if self.table else []
        for row in self.footer if above else ():
            try:
                read_footer(row, above, names)
            except BadCell as bad:
                self.parts.append(bad.fault)
        return layout


def _texts(rows: list[Row]) -> list[list[str]]:
    return [[name_key(cell.text) for cell in row.filled] for row in rows]


def _belongs(row: Row, table: SheetTable) -> bool:
    """Whether it has a number, a count or a move anywhere, or starts as the table's rows do."""
    first = row.filled[0]
    if first.word in ("NTH_ROUND", "TOTAL"):
        return len(row.filled) > 1
    if first.word in ("STAKE", "ROOM", "DAY", "NAME", "CORNER") or first.is_a("COMMENT"):
        return False
    if any(cell.number is not None for cell in row.filled):
        return True
    under_players = [cell for _, cell in table.entries(row) if cell.text]
    by_player = table.column("NAME") is not None and any(map(is_entry, row.filled[1:]))
    return by_player or (bool(under_players) and all(map(is_entry, under_players)))


def _is_a_game(row: Row, table: SheetTable) -> bool:
    return _belongs(row, table) and row.filled[0].word not in ("TOTAL", "SCORE", "IDLE", "RANK", "FINE")


def _stands_as_a_row(rows: list[Row], table: SheetTable) -> bool:
    """Whether text fills the table's columns amid its rows, as a game in words or a mistyped header would."""
    row, first = rows[0], rows[0].filled[0]
    if first.word in ("STAKE", "ROOM", "DAY", "IDLE", "REMARK", "TABLE") or first.is_a("COMMENT"):
        return False
    filled = [head for head in table.players or table.header.filled if row[head.column].text]
    is_amid = len(rows) > 1 and _is_a_game(rows[1], table)
    return len(filled) > 1 and bool(is_amid or first.word or first.is_a("GAME_LABEL"))
