"""The referee's ruling in a row of its own: a penalty, new scores, a confirmation, a void or an alias."""

from typing import NamedTuple

from ...model.record import Alias
from ..common import keys
from ..common.keys import key_at_start
from ..common.rulings import ANOTHER, Named, game_named, is_game, voiding, withholds
from ..common.values import answer_in, unbracketed
from ..draft import GameDraft
from .cells import BadCell, Cell, Row
from .columns import penalties_of, ruled_in, void_reason
from .entries import Entry, is_entry


class RefereeLine(NamedTuple):
    key: str  # the header's in the notation; empty for a form's field that is not filled in
    at: Cell
    game: Named
    text: str
    by_player: list[Entry]


def penalties_in(entries: list[Entry], label: Cell) -> RefereeLine:
    """A row or a column of penalties, with each in its player's cell."""
    return RefereeLine("penalty", label, game_named(""), "", entries)


def ruling_in(row: Row, under_players: list[Entry]) -> RefereeLine | None:
    first = row.filled[0]
    is_a_header = any(cell.word in ("ROUND", "NAME") for cell in row.filled[1:])  # which starts with 罚分
    if is_a_header or first.number is not None:
        return None
    text = row.text[:400]
    entries = [
        entry for entry in under_players if entry.cell.text and not (entry.cell is first or entry.cell.struck)
    ]
    if first.word == "FINE" and entries and all(is_entry(cell) or cell.word == "NOT" for _, cell in entries):
        return penalties_in(entries, first)
    game = game_named(text)
    labels_a_row = len(row.filled) > 1 and (game.end >= len(first.text) or any(map(is_entry, row.filled[1:])))
    if game.end and labels_a_row:
        return None
    if game.end and (void := voiding(text)):
        return RefereeLine("void", first, game, text[void.reason :], [])
    rest = text[game.end :].lstrip(" ,:").removeprefix("裁判")
    key, end = key_at_start(rest)
    if not key or key not in (keys.PENALTY, keys.RULED, keys.ALIAS, keys.CONFIRMED, keys.VOID):
        return None
    value = rest[end:].lstrip(" :")
    if key in (keys.CONFIRMED, keys.VOID) and rest[end : end + 1] not in ("", " ", ":", "("):
        return None
    if not game.end:
        game = game_named(value)
        value = value[game.end :].lstrip(" ,:")
    unfilled = not (value or game.end) and (":" in rest or key != "void")
    return RefereeLine("" if unfilled else key, first, game, value, [])


def apply_ruling(ruling: RefereeLine, games: list[GameDraft]) -> None:
    """To the games above it, or else to those below. Raises BadCell."""
    key, at, named, text = ruling.key, ruling.at, ruling.game, ruling.text
    if not key or answer_in(text) or (key in (keys.CONFIRMED, keys.VOID) and withholds(key, text)):
        return
    at.row.check()
    above = [game for game in games if game.line < at.line] or games
    meant = [game for game in above if is_game(named, game.round, game.label("table"), game.label("stage"))]
    if key == keys.PENALTY:
        _penalise(ruling, meant)
    elif key == keys.CONFIRMED and (meant or not games):  # with no games, their own errors say why
        for game in meant:
            game.confirmed = unbracketed(text) if game.confirmed is None else game.confirmed
    elif key == keys.ALIAS:
        pairs = keys.ALIAS.read_or_none(text)
        if not (pairs and above):
            raise BadCell("title", at)
        above[0].aliases = [*above[0].aliases, *(Alias(*pair, at) for pair in pairs)]
    elif len(meant) != 1 or named.round == ANOTHER:
        raise BadCell("which-game", at)
    elif key == keys.RULED:
        meant[0].ruled = ruled_in(at, text, meant[0])
    else:
        meant[0].void = void_reason(at, text)


def _penalise(ruling: RefereeLine, games: list[GameDraft]) -> None:
    """A penalty counts only in the standings, so it goes with the last game of its player."""
    last = {name: (game, seat) for game in games for seat, name in enumerate(game.players)}
    names = list(last)
    if not games:
        raise BadCell("which-game", ruling.at)
    penalties = [] if ruling.by_player else penalties_of(ruling.at, names, None, ruling.text)
    for name, cell in ruling.by_player:
        if name in last:
            penalties += penalties_of(cell, names, names.index(name))
        elif cell.number != 0 and cell.word != "NOT":
            raise BadCell("whose", cell, among=names)
    for penalty in penalties:
        game, seat = last[names[penalty.seat]]
        game.penalties.append(penalty._replace(seat=seat))
