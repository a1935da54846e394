"""The plays of one game, in a column for each player."""

from typing import NamedTuple

from ...model.actions import DRAW, PLAY, Action
from ...model.events import Event
from ..common.remembered import ACTIONS
from ..draft import GameDraft
from .cells import BadCell, Cell, Row
from .columns import SheetGame
from .entries import Entry, are_signed, cards_left, is_out, move_in
from .tables import SheetTable

_LARGEST_HAND = 18


class Grid(NamedTuple):
    """Plays, read in two ways."""

    by_row: GameDraft
    by_trick: GameDraft  # as if each row were a trick, led by the winner of the row above


def are_plays(table: SheetTable, rows: list[list[Entry]]) -> bool:
    cells = [cell for entries in rows for _, cell in entries if cell.text and cell.word != "NOT"]
    ended = sum(any(is_out(cell) for _, cell in entries) for entries in rows)
    if are_signed(cells) or (ended and 2 * ended >= len(rows)):
        return False
    return table.column("TRICK") is not None or any(cell.number is None and move_in(cell) for cell in cells)


def read_grid(
    table: SheetTable, names: list[str], rows: dict[Row, list[Entry]], default_room: str | None
) -> Grid:
    """Raises BadCell."""
    return Grid(*(_plays(table, names, rows, by_trick).finish(default_room) for by_trick in (False, True)))


def _plays(table: SheetTable, names: list[str], rows: dict[Row, list[Entry]], by_trick: bool) -> SheetGame:
    game = SheetGame(table.header.filled[0], names, table.rows[0].titles)
    leader = 0
    for row, entries in rows.items():
        row.check()
        drawing = all(move.kind is DRAW for _, cell in entries if cell.text and (move := move_in(cell)))
        start = leader if by_trick or drawing else 0
        for seat in (*range(start, len(names)), *range(start)):
            cell = entries[seat].cell
            if cell.text:
                action = _action(row, cell)
                game.draft.events.append(Event(action, seat, cell))
                if action.kind is PLAY:
                    leader = seat
    return game


def _action(row: Row, cell: Cell) -> Action:
    """A row headed 手牌 or 剩 gives the hands at that point."""
    if row.filled[0].word in ("HELD", "LEFT"):
        is_cards = cell.number is not None and cell.number > _LARGEST_HAND  # 34 is a 3 and a 4
        action = ACTIONS[f"shows {cell.text}"] if is_cards else cards_left(cell)
    else:
        action = move_in(cell)
    if action is None or cell.struck:
        raise BadCell("struck" if cell.struck else "move", cell)
    return action
