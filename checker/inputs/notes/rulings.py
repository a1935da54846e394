"""The referee's lines among notes, which are written as in a record: 罚分, 改判, 别名 and 确认."""

from collections.abc import Sequence
from typing import NamedTuple

from ...model.codes import Code
from ...model.findings import Fault
from ...model.record import Alias, Penalty, Ruled
from ..common import keys
from ..common.fold import fold
from ..common.keys import AnyKey, key_of
from ..common.names import by_seat
from ..common.parser import Unreadable
from ..common.places import Place
from ..common.rulings import fined_names, fines_in, game_named, withholds
from ..common.values import read_aliases, read_ruled
from ..draft import GameDraft
from .chat import Message


class RefereeLine(NamedTuple):
    key: AnyKey
    value: str
    place: Place


def ruling_in(message: Message) -> RefereeLine | None:
    subject, colon, value = message.text.partition(":")
    key = key_of(subject.strip())
    if not (colon and key and value.strip()) or key not in (
        keys.PENALTY,
        keys.RULED,
        keys.ALIAS,
        keys.CONFIRMED,
    ):
        return None
    start, end = len(message.text) - len(value.lstrip()), len(message.text.rstrip(" ."))
    return RefereeLine(key, fold(message.typed)[start:end], message.place(start, end))


def apply_ruling(ruling: RefereeLine, games: Sequence[GameDraft]) -> None:
    """To the game right above it. What cannot be used is that game's error."""
    above = [game for game in games if game.line <= ruling.place.line] or games[:1]
    try:
        if ruling.key is keys.ALIAS:
            aliases = [Alias(*pair, ruling.place) for pair in read_aliases(ruling.value)]
            above[-1].aliases = [*above[-1].aliases, *aliases]
        elif ruling.key is keys.PENALTY:
            _penalise(ruling, games)
        elif above[-1].line > ruling.place.line or game_named(ruling.value).end:
            raise Unreadable(Code.BAD_HEADER.case("other-game"))
        elif ruling.key is keys.RULED:
            _overrule(ruling, above[-1])
        elif not withholds(keys.CONFIRMED, ruling.value):
            above[-1].confirmed = ruling.value
    except Unreadable as error:
        values = {"typed": ruling.value, "header": ruling.key, "among": above[-1].players} | error.values
        above[-1].faults.append(Fault(error.case, ruling.place, None, None, (), **values))


def _penalise(ruling: RefereeLine, games: Sequence[GameDraft]) -> None:
    """A penalty counts only in the standings, so it may go with any game of its player."""
    nearest = sorted(games, key=lambda game: game.line if game.line <= ruling.place.line else -game.line)
    seats = {name: (game, seat) for game in nearest for seat, name in enumerate(game.players) if name}
    for name, amount, reason in fines_in(ruling.value, [*seats, *fined_names(ruling.value)]):
        if name not in seats:
            raise Unreadable(Code.BAD_HEADER.case("not-playing"), typed=name, near=name)
        game, seat = seats[name]
        game.penalties.append(Penalty(seat, amount, reason))


def _overrule(ruling: RefereeLine, game: GameDraft) -> None:
    written, reason = read_ruled(ruling.value)
    scores = by_seat(written, game.players)
    if not scores:
        raise Unreadable(Code.BAD_HEADER.case("ruled-players"))
    game.ruled = Ruled(scores, reason, ruling.place)
