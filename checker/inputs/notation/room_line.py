"""A room with its options on one line, as in `跑得快十六张 底分2 必须管`."""

import re

from ..common import keys
from ..common.fold import lower
from ..common.keys import AnyKey
from ..common.parser import Unreadable, pattern_of
from ..common.rooms import rooms_named
from .lines import Part, part_of

_PIECE = re.compile("[^ ,/|·()]{1,60}")


def room_and_options(part: Part) -> list[tuple[AnyKey, Part]]:
    """The headers that it amounts to. None, unless it starts with a room and all the rest can be read."""
    text = part.value
    pieces = list(_PIECE.finditer(text))[:40] if len(text) < 300 else []
    ends = [piece.end() for piece in pieces[:4] if rooms_named(text[: piece.end()])]
    if not ends or ends[-1] == pieces[-1].end():
        return []
    room, rest = text[: ends[-1]], " " * ends[-1] + re.sub("[()]", " ", text[ends[-1] :])
    if len(rooms_named(room)) > 1 and (size := pattern_of("(?:<SIXTEEN>|<FIFTEEN>)张").search(rest)):
        room += size[0]
    headers: list[tuple[AnyKey, Part]] = [(keys.GAME, part._replace(value=room))]
    if base := pattern_of("<BASE>[ :=]{0,3}(?P<amount><SUM>)(?![^ ,/|·])").search(lower(rest)):
        headers.append(
            (keys.BASE, Part(part.at + base.start(), None, part.at + base.start("amount"), base["amount"]))
        )
        rest = rest[: base.start()] + " " * len(base[0]) + rest[base.end() :]
    if options := rest.strip(" ,/|·"):
        headers.append((keys.RULES, part_of(0, None, part.at + rest.index(options), options)))
    sound = not any(isinstance(key.read(each.value), Unreadable) for key, each in headers[1:])
    return headers if sound else []
