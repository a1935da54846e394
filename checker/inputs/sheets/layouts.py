"""A table's rows to games, in each layout: a game is a row, a column, or a row for each player."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ...model.findings import Fault
from ..common.rulings import voiding
from ..draft import GameDraft
from .cells import BadCell, Cell, Row
from .entries import Entry, are_signed, is_entry
from .games import GameCells, Other, read_game
from .grid import Grid, are_plays, read_grid
from .players import names_in
from .row_kinds import RowKind, kinds_of
from .rulings import apply_ruling, penalties_in
from .slips import check_bases, check_one_table, check_rounds_column, mark_ragged_rows
from .tables import SheetTable
from .titles import Titles

_NO_GAMES = ("TOTAL", "SCORE", "IDLE", "RANK")


class Totals(NamedTuple):
    """What a sheet says that its games so far add up to."""

    entries: list[Entry]


Item = GameDraft | Grid | Totals | Fault


def games_in(table: SheetTable, default_room: str | None) -> Iterator[Item]:
    layouts = _Layouts(table, default_room)
    try:
        if table.header.flaw == "quote":
            table.header.check()
        if table.seats:
            yield from layouts.row_a_slip()
        elif table.column("NTH_ROUND") is not None and table.column("LEFT", "SCORE") is None:
            yield from layouts.column_a_game()
        elif table.column("NAME") is not None and table.column("LEFT", "SCORE") is not None:
            yield from layouts.row_a_player()
        else:
            yield from layouts.row_a_game()
    except BadCell as bad:
        yield bad.fault


class _Layouts:
    def __init__(self, table: SheetTable, default_room: str | None) -> None:
        self.table = table
        self.default_room = default_room

    def _game(self, cells: GameCells, titles: Titles, are_scores: bool, pairs_play: bool = True) -> Item:
        """A cell that cannot be used costs no other game."""
        try:
            check_one_table(self.table.header, cells.seated if self.table.players and not cells.round else [])
            draft = read_game(cells, titles, are_scores, self.default_room)
            unexplained = [cell for _, cell in cells.entries if not cell.text]
            if len(draft.players) == 2 and unexplained and not pairs_play and draft.void is None:
                raise BadCell("two-left", unexplained[0])
        except BadCell as bad:
            return bad.fault
        return draft

    def row_a_game(self) -> Iterator[Item]:
        table = self.table
        entries = {row: table.entries(row) for row, _ in table.rows}
        moves = {row: each for row, each in entries.items() if row.filled[0].word not in _NO_GAMES}
        if are_plays(table, list(moves.values())):
            yield read_grid(table, names_in(table.players), moves, self.default_room)
            return
        rows = list(zip(table.rows, kinds_of(table), strict=True))
        games = [row for (row, _), kind in rows if kind is RowKind.GAME and not _is_blank(row, entries[row])]
        names_in(table.players, [[row[head.column] for row in games] for head in table.players])
        check_rounds_column(table, games)
        mark_ragged_rows(table, games)
        _repeat_keys(table, games)
        are_scores = are_signed([cell for row in games for _, cell in entries[row]])
        if not are_scores:
            check_bases(table, [[row] for row in games])
        strangers, played = _columns_of_text(table, games), set(games)
        pairs_play = _pairs_play([entries[row] for row in games])
        for (row, above), kind in rows:
            if isinstance(kind, BadCell):
                yield kind.fault
            elif kind is RowKind.TOTALS:
                yield Totals(entries[row])
            elif head := next((head for head in strangers if row in played and row[head.column].text), None):
                yield BadCell("other-column", row[head.column], heading=head.typed).fault
            elif row in played:
                cells = GameCells(
                    row.filled[0], entries[row], _seated(entries[row]), _others(table, row, None)
                )
                yield self._game(cells, above, are_scores, pairs_play)

    def column_a_game(self) -> Iterator[Item]:
        table = self.table
        first = table.column("NAME") or 0
        rows = [row for row, _ in table.rows if _is_a_players(row, first)]
        games = [head for head in table.header.filled if head.word == "NTH_ROUND"]
        names = names_in([row[first] for row in rows], [[row[head.column] for head in games] for row in rows])
        mark_ragged_rows(table, rows)
        are_scores = are_signed([row[head.column] for row in rows for head in games])
        pairs_play = _pairs_play([_down(head.column, names, rows) for head in games])
        played: list[GameDraft] = []
        for head in table.header.filled:
            entries = _down(head.column, names, rows)
            if head.word == "TOTAL":
                yield Totals(entries)
            elif head.word == "NTH_ROUND" and any(cell.text for _, cell in entries):
                cells = GameCells(entries[0].cell, entries, _seated(entries), round=head)
                yield (game := self._game(cells, table.rows[0].titles, are_scores, pairs_play))
                played += [game] if isinstance(game, GameDraft) else []
            elif head.word == "FINE":
                apply_ruling(penalties_in([entry for entry in entries if entry.cell.text], head), played)
            elif not _decides_nothing(head, first):
                raise BadCell("heading", head)
        headed = {head.column for head in table.header.filled} | {first}
        if stray := next((cell for row in rows for cell in row.filled if cell.column not in headed), None):
            raise BadCell("no-heading", stray)

    def row_a_slip(self) -> Iterator[Item]:
        table = self.table
        if table.players:
            raise BadCell("heading", table.players[0])
        value = "SCORE" if table.column("LEFT") is None else "LEFT"
        rows = [(row, above) for row, above in table.rows if row.filled[0].word not in _NO_GAMES]
        mark_ragged_rows(table, [row for row, _ in rows])
        if value == "LEFT":
            check_bases(table, [[row] for row, _ in rows])
        _repeat_keys(table, [row for row, _ in rows])
        for row, above in rows:
            try:
                cells = _cells_of_slip(table, row, value)
            except BadCell as bad:
                yield bad.fault
                continue
            if not _is_blank(row, cells.entries):
                yield self._game(cells, above, are_scores=value == "SCORE")

    def row_a_player(self) -> Iterator[Item]:
        table = self.table
        if table.players:
            raise BadCell("heading", table.players[0])
        name_column, left = table.column("NAME") or 0, table.column("LEFT")
        value = (table.column("SCORE") or 0) if left is None else left
        groups = list(_groups(table))
        mark_ragged_rows(table, [row for rows, _ in groups for row in rows])
        if left is not None:
            check_bases(table, [rows for rows, _ in groups])
        for rows, above in groups:
            try:
                names = names_in([row[name_column] for row in rows])
            except BadCell as bad:
                yield bad.fault
                continue
            entries = _down(value, names, rows)
            seated = [entry for entry in entries if entry.cell.word != "ABSENT"]
            others = [
                each for name, row in zip(names, rows, strict=True) for each in _others(table, row, name)
            ]
            yield self._game(
                GameCells(rows[0].filled[0], entries, seated, others), above, are_scores=left is None
            )


def _cells_of_slip(table: SheetTable, row: Row, value: str) -> GameCells:
    """A seat with neither a name nor an entry was empty."""
    taken = [seat for seat in table.seats if any(row[head.column].text for head in seat.values())]
    if any(value not in seat or "NAME" not in seat for seat in taken):
        raise BadCell("heading", next(iter(taken[0].values())))
    names = names_in([row[seat["NAME"].column] for seat in taken])
    entries = [Entry(name, row[seat[value].column]) for name, seat in zip(names, taken, strict=True)]
    owners = {head.column: name for name, seat in zip(names, taken, strict=True) for head in seat.values()}
    others = [
        each._replace(player=owners.get(each.head.column))
        for each in _others(table, row, None)
        if each.head.word != value and (each.head.seat is None or each.head.column in owners)
    ]
    seated = [entry for entry in entries if entry.cell.word != "ABSENT"]
    return GameCells(row.filled[0], entries, seated, others)


def _repeat_keys(table: SheetTable, rows: list[Row]) -> None:
    """A stage, a table or a date is often written once for all its games."""
    for head in table.game_keys("STAGE", "TABLE", "DAY"):
        for above, row in pairwise(rows):
            row[head.column].text = row[head.column].text or above[head.column].text


def _columns_of_text(table: SheetTable, games: list[Row]) -> list[Cell]:
    """The headings that are taken for players, beside enough others, and have only words below them."""
    players = table.players
    cells = {head: [row[head.column] for row in games if row[head.column].text] for head in players}
    heads = [head for head in players if not any(is_entry(cell) or cell.word for cell in cells[head])]
    return heads if len(players) - len(heads) > 2 else []


def _decides_nothing(head: Cell, names: int) -> bool:
    """Where a column is a game. 序号 or 局数 may number the players, or count their games."""
    if head.word == "ROUND":
        return head.column < names or head.is_a("GAME_COUNT")
    return head.word in ("NTH_ROUND", "NAME", "IDLE", "RANK")


def _is_blank(row: Row, entries: list[Entry]) -> bool:
    """A form may number games that were never played."""
    return not (
        any(cell.text for _, cell in entries) or any(voiding(c.text, of_a_game=True) for c in row.filled)
    )


def _down(column: int, names: list[str], rows: list[Row]) -> list[Entry]:
    return [Entry(name, row[column]) for name, row in zip(names, rows, strict=True)]


def _is_a_players(row: Row, name: int) -> bool:
    """A row that is labelled 合计 or 输赢, or has nothing but zeros, is no player's."""
    if row[name].word in _NO_GAMES or row.filled[0].word in _NO_GAMES:
        return False
    return bool(row[name].text) or any(cell.number != 0 for cell in row.filled)


def _groups(table: SheetTable) -> Iterator[tuple[list[Row], Titles]]:
    """The rows of each game. Its round and table stand on all of them, or only on the first."""
    columns = [head.column for head in table.game_keys("ROUND", "TRICK", "STAGE", "TABLE", "DAY")]
    name = table.column("NAME") or 0
    group: list[Row] = []
    titles, key = Titles(), dict.fromkeys(columns, "")
    for row, above in table.rows:
        if not _is_a_players(row, name):
            continue
        now = {column: row[column].text or key[column] for column in columns}
        if group and (now != key or above is not titles):
            yield group, titles
            group = []
        for column in columns:
            row[column].text = now[column]
        group.append(row)
        titles, key = above, now
    if group:
        yield group, titles


def _seated(entries: list[Entry]) -> list[Entry]:
    """In a sheet of many players, those with an empty cell were not at this table."""
    if len(entries) > 3:
        entries = [entry for entry in entries if entry.cell.text and entry.cell.word != "NOT"]
    return [entry for entry in entries if entry.cell.word != "ABSENT"]


def _pairs_play(games: list[list[Entry]]) -> bool:
    """Whether two to a game is this table's way, so that such a game has no forgotten cell."""
    sizes = [size for entries in games if (size := len(_seated(entries)))]
    return len(sizes) > 1 and max(sizes) == 2


def _others(table: SheetTable, row: Row, player: str | None) -> list[Other]:
    heads = (table.header[cell.column] for cell in row.cells)
    return [Other(head, row[head.column], player or head.owner) for head in heads]
