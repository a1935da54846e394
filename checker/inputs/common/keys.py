"""The keys of headers, each with the reader of its value."""

import re
from collections.abc import Callable
from functools import cache
from typing import Generic, Self, TypeVar, cast

from ...memo import Memo
from ...model import keys as written
from . import values
from .bombs import read_bombs
from .fold import lower
from .house import read_rules
from .parser import Unreadable, parse, stretch, terminal, tokens
from .rooms import read_room

T_co = TypeVar("T_co", covariant=True)
_LONGEST_REMEMBERED = 200


class Key(str, Generic[T_co]):
    """Equal to its English spelling."""

    _read: Callable[[str], T_co]
    _remembered: Memo[str, T_co | Unreadable] | None

    def __new__(cls, name: str, read: Callable[[str], T_co], recurs: bool = True) -> Self:
        """`recurs` says that the games of a log give the same few values."""
        key = super().__new__(cls, name)
        key._read = read
        key._remembered = Memo(key._value, 64) if recurs else None
        return key

    def __reduce__(self) -> str:
        return self.upper().replace("-", "_")  # a worker gets the very same key

    def read(self, text: str) -> T_co | Unreadable:
        """The value of a folded text, or why it has none."""
        if self._remembered is None or len(text) > _LONGEST_REMEMBERED:
            return self._value(text)
        return self._remembered[text]

    def read_or_none(self, text: str) -> T_co | None:
        """The value, if it can be read."""
        value = self.read(text)
        return None if isinstance(value, Unreadable) else value

    def typed(self, value: object) -> T_co | None:
        """A value that this key has read, once it has been kept among those of other keys."""
        return cast("T_co | None", value)

    def _value(self, text: str) -> T_co | Unreadable:
        try:
            return self._read(text)
        except Unreadable as error:
            return error.with_traceback(None)


GAME = Key("game", read_room)
PLAYERS = Key("players", values.read_players, recurs=False)
BASE = Key("base", values.read_base)
DEALER = Key("dealer", str)
STOCK = Key("stock", values.read_stock, recurs=False)
RULES = Key("rules", read_rules)
OMIT = Key("omit", values.read_omit)
POSITION = Key("position", values.read_nothing)
BOMBS = Key("bombs", read_bombs)
SHUT_OUT = Key("shut-out", lambda text: values.read_names(text) if text else ())
LIABLE = Key("liable", str)
BIRD = Key("bird", str)
SIDE_STAKES = Key("side-stakes", values.read_side_stakes)
NO_WILDS = Key("no-wilds", values.read_nothing)
ROUND = Key("round", values.read_round)
RESULT = Key("result", values.read_scores, recurs=False)
SCORES_ONLY = Key("scores-only", values.read_nothing)
SESSION = Key("session", values.read_nothing)
PENALTY = Key("penalty", str)  # it takes the players' names to read one
RULED = Key("ruled", values.read_ruled, recurs=False)
ALIAS = Key("alias", values.read_aliases, recurs=False)
CONFIRMED = Key("confirmed", values.unbracketed)
VOID = Key("void", values.read_void)
# Labels, whose values are free text.
EVENT = Key("event", str)
DATE = Key("date", str)
PLACE = Key("place", str)
TABLE = Key("table", str)
STAGE = Key("stage", str)
REFEREE = Key("referee", str)
ID = Key("id", str)
NOTE = Key("note", str)
CUSTOM = Key("custom", str)

AnyKey = Key[object]
# By its terminal in the grammar, which is its name here too.
_BY_TERMINAL: dict[str, AnyKey] = {name: key for name, key in dict(globals()).items() if isinstance(key, Key)}


def split_key(text: str) -> tuple[AnyKey | None, int]:
    """The key that a text starts with, and where the key ends."""
    try:
        word = tokens(parse(lower(text), "header"))[0]
    except Unreadable:
        return None, 0
    return (ROUND, 0) if word.type == "NTH_ROUND" else (_BY_TERMINAL[word.type], stretch(word)[1])


_starts = Memo(split_key, 256)


def key_at_start(text: str) -> tuple[AnyKey | None, int]:
    return _starts[text[:100]]


def key_of(subject: str) -> AnyKey | None:
    key, end = _starts[subject[:100]]
    return key if end == len(subject) else None


@cache
def spellings(key: str) -> tuple[str, ...]:
    pattern = terminal(key.upper().replace("-", "_")).pattern
    chinese = re.findall(r"(?<=[|:])[一-鿿]{2}(?=[|)])", pattern)
    return tuple(dict.fromkeys([str(key), written.KEYS[key], *chinese]))
