"""One game's cells to its draft, whatever the layout."""

from collections.abc import Sequence
from typing import NamedTuple

from ...model.actions import SHOWS, Action
from ...model.events import Event
from ...model.record import Claim
from ..draft import GameDraft
from .cells import BadCell, Cell
from .columns import SheetGame, read_column, read_round, read_score
from .entries import Entry, cards_left
from .remarks import check_comments
from .titles import Titles


class Other(NamedTuple):
    """A cell that is no player's entry."""

    head: Cell
    cell: Cell
    player: str | None  # whose row or column it is in


class GameCells(NamedTuple):
    first: Cell
    entries: list[Entry]
    seated: list[Entry]  # without those who sat out
    others: Sequence[Other] = ()
    round: Cell | None = None  # where it is a heading


def read_game(cells: GameCells, titles: Titles, are_scores: bool, default_room: str | None) -> GameDraft:
    """Raises BadCell."""
    names = [name for name, _ in cells.seated]
    game = SheetGame(cells.first, names, titles)
    draft, is_struck = game.draft, _is_struck(cells)
    for row in dict.fromkeys(cell.row for _, cell in cells.entries) if not is_struck else ():
        row.check()
    if cells.round:
        read_round(game, cells.round)
    if any(cell.word == "VOIDED" for _, cell in cells.entries):
        draft.void = ""
    for head, cell, player in cells.others:
        only_names_it = head.word in ("ROUND", "TRICK", "STAGE", "TABLE", "DAY")
        if (player is None or player in names) and (only_names_it or not is_struck):
            read_column(game, head, cell, None if player is None else names.index(player))
    if is_struck:
        draft.void = "struck through" if "".join(names).isascii() else "已划掉"
    if draft.void is None:
        own = [cell for _, cell in cells.entries] + [each.cell for each in cells.others]
        check_comments([*own, cells.round] if cells.round else own, names)
        _read_entries(game, cells, are_scores)
    draft.only_scores = not draft.events
    return game.finish(default_room)


def _is_struck(cells: GameCells) -> bool:
    """Whether the whole game is struck through. A part of it that is may have been meant either way."""
    entries = [cell for _, cell in cells.entries if cell.text]
    if entries and all(cell.struck for cell in entries):
        return True
    others = [each.cell for each in cells.others if each.head.word not in ("REMARK", "IDLE")]
    if struck := next((cell for cell in (*entries, *others, cells.round) if cell and cell.struck), None):
        raise BadCell("struck", struck)
    return False


def _read_entries(game: SheetGame, cells: GameCells, are_scores: bool) -> None:
    if len(cells.seated) < 2:
        raise BadCell("alone", cells.first)
    if are_scores:
        for seat, (_, cell) in enumerate(cells.seated):
            read_score(game, seat, cell)
    else:
        _read_counts(game, cells.seated)
    if game.scores:
        missing = [cell for seat, (_, cell) in enumerate(cells.seated) if seat not in game.scores]
        if missing:
            raise BadCell("no-score", missing[0])
        game.draft.claim = Claim(game.scores[0][1], [game.scores[seat][0] for seat in sorted(game.scores)])


def _read_counts(game: SheetGame, entries: list[Entry]) -> None:
    draft, out = game.draft, None
    for seat, (name, cell) in enumerate(entries):
        if cell.merged:
            raise BadCell("merged", cell)
        if not cell.text and seat != game.winner:
            raise BadCell("empty", cell)
        action = cards_left(cell) if cell.text else Action(SHOWS)
        if action is None:
            raise BadCell("count", cell)
        for what, number in action.facts:
            game.state(what, seat, number, cell)
        if action.kind is not SHOWS:
            continue
        if action.cards and seat != game.winner:
            draft.events.append(Event(Action(SHOWS, action.cards), seat, cell))
        elif game.winner is not None and (game.winner != seat or action.cards):
            raise BadCell("other-winner", cell, name=name, winner=draft.players[game.winner])
        elif out:
            raise BadCell("two-winners", cell)
        else:
            out = Event(Action(SHOWS), seat, cell)
    if out is None:
        raise BadCell("no-winner", entries[0].cell)
    draft.events.append(out)
