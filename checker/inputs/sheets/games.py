"""A table's rows to games, in each layout: a row a game, a row a player, or plays in a grid."""

from collections.abc import Iterator
from typing import NamedTuple

from ...model.actions import DRAW, PLAY, SHOWS, Action
from ...model.findings import Fault
from ..common.fold import lower, name_key
from ..common.remembered import ACTIONS
from ..common.rulings import voiding
from ..notes.said import Move, Said, Stated
from ..notes.vocabulary import words_of
from .cells import Cell, Row
from .columns import read_column, read_round, read_score
from .entries import BadCell, Entry, cards_left, is_entry, move_in
from .headings import is_name
from .labels import RowKind, kinds_of
from .rulings import apply_ruling, penalties_in
from .tables import Table

_NO_GAMES = ("TOTAL", "SCORE", "IDLE", "RANK")
_LARGEST_HAND = 18
Entries = list[Entry]


class Totals(NamedTuple):
    """What a sheet says that its games so far add up to."""

    entries: Entries


class Grid(NamedTuple):
    """Plays, read in two ways."""

    by_row: Said
    by_trick: Said  # as if each row were a trick, led by the winner of the row above


Item = Said | Grid | Totals | Fault


class _Other(NamedTuple):
    head: Cell
    cell: Cell
    player: str | None  # whose row or column it is in


class _Cells(NamedTuple):
    """Those of one game, whatever the layout."""

    first: Cell
    entries: Entries
    seated: Entries  # without those who sat out
    others: list[_Other]
    round: Cell | None = None  # where it is a heading


def games_in(table: Table) -> Iterator[Item]:
    try:
        if table.column("NTH_ROUND") is not None and table.column("LEFT", "SCORE") is None:
            yield from _column_a_game(table)
        elif table.column("NAME") is not None and table.column("LEFT", "SCORE") is not None:
            yield from _row_a_player(table)
        else:
            yield from _row_a_game(table)
    except BadCell as bad:
        yield bad.fault


def _names(cells: list[Cell]) -> list[str]:
    for place, cell in enumerate(cells):
        if not cell.text:
            raise BadCell("no-name", cell)
        if (
            not is_name(cell)
            or cell.is_a("NO_PLAYER")
            or any(
                (word.type == "GAME_WORD" and len(word) > 1 and not word.isdigit()) or word == "倍"
                for word in words_of(lower(cell.text))
            )
        ):
            raise BadCell("name", cell)
        if name_key(cell.text) in (name_key(other.text) for other in cells[:place]):
            raise BadCell("same-name", cell)
    return [cell.typed for cell in cells]


def _are_scores(cells: list[Cell]) -> bool:
    return any(cell.number is not None and (cell.number < 0 or cell.text.startswith("+")) for cell in cells)


def _row_a_game(table: Table) -> Iterator[Item]:
    names = _names(table.players)
    entries = {row: table.entries(row) for row, _ in table.rows}
    moves = {row: each for row, each in entries.items() if row.filled[0].word not in _NO_GAMES}
    if _are_plays(table, list(moves.values())):
        yield Grid(_plays(table, names, moves, by_trick=False), _plays(table, names, moves, by_trick=True))
        return
    rows = list(zip(table.rows, kinds_of(table), strict=True))
    scores = _are_scores(
        [cell for (row, _), kind in rows if kind is RowKind.GAME for _, cell in entries[row]]
    )
    games = [row for (row, _), kind in rows if kind is RowKind.GAME]
    strangers = _columns_of_text(table, games)
    if _may_count_rounds(table, games):
        raise BadCell("counts-up", table.players[0])
    for (row, above), kind in rows:
        if isinstance(kind, BadCell):
            yield kind.fault
        elif kind is RowKind.TOTALS:
            yield Totals(entries[row])
        elif kind is RowKind.GAME and not _is_blank(row, entries[row]):
            if head := next((head for head in strangers if row[head.column].text), None):
                yield BadCell("other-column", row[head.column], heading=head.typed).fault
                continue
            others = _other_cells(table, row, None)
            yield _game(_Cells(row.filled[0], entries[row], _seated(entries[row]), others), above, scores)


def _may_count_rounds(table: Table, games: list[Row]) -> bool:
    """Whether the first column, which is taken for a player's, goes 1, 2, 3."""
    first = table.players[0]
    numbers = [row[first.column].number for row in games]
    enough = len(games) > 2 or (len(games) == 2 and len(table.players) > 3)
    return enough and first is table.header.cells[0] and numbers == list(range(1, len(games) + 1))


def _columns_of_text(table: Table, games: list[Row]) -> list[Cell]:
    """The headings that are taken for players, beside enough others, and have only words below them."""
    players = table.players
    cells = {head: [row[head.column] for row in games if row[head.column].text] for head in players}
    heads = [head for head in players if not any(is_entry(cell) or cell.word for cell in cells[head])]
    return heads if len(players) - len(heads) > 2 else []


def _is_blank(row: Row, entries: Entries) -> bool:
    """A form may number games that were never played."""
    voided = any(voiding(cell.text, of_a_game=True) for cell in row.filled)
    return not (voided or any(cell.text for _, cell in entries))


def _column_a_game(table: Table) -> Iterator[Item]:
    first = table.column("NAME") or 0
    rows = [row for row, _ in table.rows if _is_a_players(row, first)]
    names = _names([row[first] for row in rows])
    games = [head for head in table.header.filled if head.word == "NTH_ROUND"]
    scores = _are_scores([row[head.column] for row in rows for head in games])
    played: list[Said] = []
    for head in table.header.filled:
        entries = _down(head.column, names, rows)
        if head.word == "TOTAL":
            yield Totals(entries)
        elif head.word == "NTH_ROUND" and any(cell.text for _, cell in entries):
            cells = _Cells(entries[0].cell, entries, _seated(entries), [], round=head)
            game = _game(cells, table.rows[0].titles, scores)
            if isinstance(game, Said):
                played.append(game)
            yield game
        elif head.word == "FINE":
            apply_ruling(penalties_in([entry for entry in entries if entry.cell.text], head), played)
        elif head.word not in ("NTH_ROUND", "NAME", "IDLE", "RANK", "ROUND"):
            raise BadCell("heading", head)


def _down(column: int, names: list[str], rows: list[Row]) -> Entries:
    return [Entry(name, row[column]) for name, row in zip(names, rows, strict=True)]


def _is_a_players(row: Row, name: int) -> bool:
    """A row that is labelled 合计 or 输赢, or has nothing but zeros, is no player's."""
    if row[name].word in _NO_GAMES or row.filled[0].word in _NO_GAMES:
        return False
    return bool(row[name].text) or any(cell.number != 0 for cell in row.filled)


def _row_a_player(table: Table) -> Iterator[Item]:
    if table.players:
        raise BadCell("heading", table.players[0])
    name_column, left = table.column("NAME") or 0, table.column("LEFT")
    value = (table.column("SCORE") or 0) if left is None else left
    for rows, above in _groups(table):
        try:
            names = _names([row[name_column] for row in rows])
        except BadCell as bad:
            yield bad.fault
            continue
        entries = _down(value, names, rows)
        seated = [entry for entry in entries if entry.cell.word != "ABSENT"]
        others = [
            each for name, row in zip(names, rows, strict=True) for each in _other_cells(table, row, name)
        ]
        yield _game(_Cells(rows[0].filled[0], entries, seated, others), above, scores=left is None)


def _groups(table: Table) -> Iterator[tuple[list[Row], Said]]:
    """The rows of each game. Its round and table stand on all of them, or only on the first."""
    keys = [head.column for head in table.game_keys("ROUND", "TRICK", "TABLE")]
    group: list[Row] = []
    titles, key = Said(), dict.fromkeys(keys, "")
    for row, above in table.rows:
        if not _is_a_players(row, table.column("NAME") or 0):
            continue
        now = {column: row[column].text or key[column] for column in keys}
        if group and (now != key or above is not titles):
            yield group, titles
            group = []
        for column in keys:
            row[column].text = now[column]
        group.append(row)
        titles, key = above, now
    if group:
        yield group, titles


def _seated(entries: Entries) -> Entries:
    """In a sheet of many players, those with an empty cell were not at this table."""
    if len(entries) > 3:
        entries = [entry for entry in entries if entry.cell.text and entry.cell.word != "NOT"]
    return [entry for entry in entries if entry.cell.word != "ABSENT"]


def _other_cells(table: Table, row: Row, player: str | None) -> list[_Other]:
    heads = (table.header[cell.column] for cell in row.cells)
    return [_Other(head, row[head.column], player or head.owner) for head in heads]


def _game(cells: _Cells, titles: Said, scores: bool) -> Said | Fault:
    """A cell that cannot be used costs no other game."""
    said = titles.following()
    said.round, said.facts, said.first = titles.round, titles.facts.copy(), cells.first
    said.listed = [name for name, _ in cells.seated]
    try:
        if cells.round:
            read_round(said, cells.round)
        if any(cell.word == "VOIDED" for _, cell in cells.entries):
            said.void = ""
        for head, cell, player in cells.others:
            if player is None or player in said.listed:
                read_column(said, head, cell, player)
        if said.void is not None:
            return said
        if len(cells.seated) < 2:
            raise BadCell("alone", cells.first)
        if scores:
            for name, cell in cells.seated:
                read_score(said, name, cell)
        else:
            _read_counts(said, cells.seated)
    except BadCell as bad:
        return bad.fault
    return said


def _read_counts(said: Said, entries: Entries) -> None:
    named = said.winner  # by a column of its own
    for name, cell in entries:
        if cell.merged:
            raise BadCell("merged", cell)
        if not cell.text and name != said.winner:
            raise BadCell("empty", cell)
        action = cards_left(cell) if cell.text else Action(SHOWS)
        if action is None:
            raise BadCell("count", cell)
        said.facts += [Stated(what, name, number, cell) for what, number in action.facts]
        if action.kind is SHOWS and action.cards and name != said.winner:
            said.moves.append(Move(name, Action(SHOWS, action.cards), cell))
        elif action.kind is SHOWS:
            if named and (named != name or action.cards):
                raise BadCell("other-winner", cell, name=name, winner=named)
            if said.winner not in (None, name):
                raise BadCell("two-winners", cell)
            said.winner, said.winner_at = name, cell
    if said.winner_at is None:
        raise BadCell("no-winner", entries[0].cell)


def _are_plays(table: Table, games: list[Entries]) -> bool:
    cells = [cell for game in games for _, cell in game if cell.text and cell.word != "NOT"]
    ended = sum(any(_is_zero(cell) for _, cell in game if cell.text) for game in games)
    if _are_scores(cells) or (ended and 2 * ended >= len(games)):
        return False
    return table.column("TRICK") is not None or any(cell.number is None and move_in(cell) for cell in cells)


def _is_zero(cell: Cell) -> bool:
    action = cards_left(cell)
    return action is not None and action.kind is SHOWS and not action.cards


def _plays(table: Table, names: list[str], entries: dict[Row, Entries], by_trick: bool) -> Said:
    said = table.rows[0].titles.following()
    said.first, said.listed, said.seated = table.header.filled[0], names, True
    leader = 0
    for row, cells in entries.items():
        drawing = all(move.kind is DRAW for _, cell in cells if cell.text and (move := move_in(cell)))
        start = leader if by_trick or drawing else 0
        for name, cell in [*cells[start:], *cells[:start]]:
            if cell.text:
                action = _in_grid(row, cell)
                said.moves.append(Move(name, action, cell))
                if action.kind is PLAY:
                    leader = names.index(name)
    return said


def _in_grid(row: Row, cell: Cell) -> Action:
    """A row headed 手牌 or 剩 gives the hands at that point."""
    if row.filled[0].word in ("HELD", "LEFT"):
        is_cards = cell.number is not None and cell.number > _LARGEST_HAND  # 34 is a 3 and a 4
        action = ACTIONS[f"shows {cell.text}"] if is_cards else cards_left(cell)
    else:
        action = move_in(cell)
    if action is None:
        raise BadCell("move", cell)
    return action
