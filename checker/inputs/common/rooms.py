"""A room by any of its names."""

from collections.abc import Sequence

from ...model.codes import Code
from ...rules.rooms import GDY, PDK, ROOMS
from .fold import lower
from .parser import Unreadable, parse, tokens

_ROOM_PARTS = {
    "GDY": GDY,
    "PDK": PDK,
    "CLASSIC": ("gdy-classic", "pdk-16"),
    "WILDS": ("gdy-wild",),
    "THRILL": ("gdy-thrill",),
    "SIXTEEN": ("pdk-16",),
    "FIFTEEN": ("pdk-15",),
    "ROCKET": ("pdk-rocket",),
    "HALL": tuple(ROOMS),
}


def rooms_named(text: str) -> tuple[str, ...]:
    """The rooms that a name may mean: none, one, or several if it is ambiguous."""
    try:
        parts = [token.type for token in tokens(parse(lower(text), "room"))]
    except Unreadable:
        return ()
    # 王炸 or 16 alone is no room's name.
    if not {"GDY", "PDK"} & set(parts) and (len(parts) < 2 or "HALL" not in parts or "ROCKET" in parts):
        return ()
    return tuple(room for room in ROOMS if all(room in _ROOM_PARTS[part] for part in parts))


def read_room(text: str) -> str:
    rooms = rooms_named(text)
    if len(rooms) > 1:
        raise Unreadable(Code.BAD_HEADER.case("ambiguous-room"), typed=text, rooms=rooms)
    if not rooms:
        raise Unreadable(Code.BAD_HEADER.case("room"), typed=text, rooms=tuple(ROOMS))
    return rooms[0]


def rooms_open(words: Sequence[str], default: str | None) -> tuple[str, ...]:
    """The rooms that loose words such as 跑得快 and 十五张 leave open, the usual one first.

    None, if they do not name the game.
    """
    named = rooms_named(" ".join(dict.fromkeys(words)) + "场") if words else ()
    if default and (default in named or not words):
        return (default,)
    return named if set(named) <= set(GDY) or set(named) <= set(PDK) else ()
