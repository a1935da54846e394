"""The referee's word in a row of its own: a penalty, a confirmation, or a game made void."""

from typing import NamedTuple

from ..common.keys import key_at_start
from ..common.rulings import ANOTHER, Named, game_named, is_game, voiding, withholds
from ..common.values import answer_in, unbracketed
from ..notes.said import Said
from .cells import Cell, Row
from .columns import fines_of, reason_in
from .entries import BadCell, Entry, is_entry


class Ruling(NamedTuple):
    key: str  # the header's in the notation; empty for a form's field that is not filled in
    at: Cell
    game: Named
    text: str
    by_player: list[Entry]


def penalties_in(entries: list[Entry], label: Cell) -> Ruling:
    """A row or a column of penalties, with each in its player's cell."""
    return Ruling("penalty", label, game_named(""), "", entries)


def ruling_in(row: Row, under_players: list[Entry]) -> Ruling | None:
    if any(cell.word in ("ROUND", "NAME") for cell in row.filled[1:]):  # a header that starts with 罚分
        return None
    first = row.filled[0]
    text = " ".join(cell.text for cell in row.filled)[:400]
    entries = [entry for entry in under_players if entry.cell.text and entry.cell is not first]
    if first.word == "FINE" and entries and all(is_entry(cell) or cell.word == "NOT" for _, cell in entries):
        return penalties_in(entries, first)
    game = game_named(text)
    labels_a_row = len(row.filled) > 1 and (game.end >= len(first.text) or any(map(is_entry, row.filled[1:])))
    if game.end and labels_a_row:
        return None
    if game.end and (void := voiding(text)):
        return Ruling("void", first, game, text[void.reason :], [])
    rest = text[game.end :].lstrip(" ,:").removeprefix("裁判")
    key, end = key_at_start(rest)
    if key not in ("penalty", "confirmed", "void"):
        return None
    value = rest[end:].lstrip(" :")
    if key != "penalty" and rest[end : end + 1] not in ("", " ", ":", "("):
        return None
    if not game.end:
        game = game_named(value)
        value = value[game.end :].lstrip(" ,:")
    unfilled = not (value or game.end) and (":" in rest or key != "void")
    return Ruling("" if unfilled else key, first, game, value, [])


def apply_ruling(ruling: Ruling, games: list[Said]) -> None:
    """To the games above it, or else to those below. Raises BadCell."""
    key, at, named, text = ruling.key, ruling.at, ruling.game, ruling.text
    if not key or answer_in(text) or (key != "penalty" and withholds(key, text)):
        return
    above = [said for said in games if said.first and said.first.line < at.line] or games
    meant = [said for said in above if is_game(named, said.round, said.table)]
    if key == "penalty":
        _penalise(ruling, meant)
    elif key == "confirmed" and (meant or not games):  # with no games, their own errors say why
        for said in meant:
            said.confirmed = unbracketed(text) if said.confirmed is None else said.confirmed
    elif len(meant) == 1 and named.round != ANOTHER:
        meant[0].void = reason_in(text)
    else:
        raise BadCell("which-game", at)


def _penalise(ruling: Ruling, games: list[Said]) -> None:
    """A penalty counts only in the standings, so it goes with the last game of its player."""
    last = {name: said for said in games for name in said.listed}
    names = list(last)
    if not games:
        raise BadCell("which-game", ruling.at)
    if ruling.by_player:
        fines = [fine for name, cell in ruling.by_player for fine in fines_of(cell, names, name)]
    else:
        fines = fines_of(ruling.at, names, None, ruling.text)
    for fine in fines:
        last[fine.name].penalties.append(fine)
