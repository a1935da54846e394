"""The options that the command line and the Python API share, read and checked."""

import codecs
import errno
from collections.abc import Iterable, Sequence
from typing import Any

from ..inputs.build import misfit_in
from ..inputs.common.fold import fold
from ..inputs.common.house import read_rules
from ..inputs.common.parser import Unreadable, terminal
from ..inputs.common.places import Place
from ..inputs.common.rooms import read_room
from ..model.findings import Fault
from ..model.origin import NOWHERE
from ..model.settings import Defaults
from ..rules import Rules
from ..words import LANGUAGES, Words, catalogue
from ..words.findings import word


class Problem(ValueError):
    """Why a run cannot be done: a key of the catalogue's `problem` table, and its values."""

    def __init__(self, key: str, /, **values: Any) -> None:
        self.key = key
        self.values = values

    def __str__(self) -> str:
        return self.say(Words("en"))

    def say(self, words: Words) -> str:
        from ..inputs.notation.repairs import closest

        values = {name: _worded(value, words) for name, value in self.values.items()}
        text = words(f"problem.{self.key}", **values)
        guess = closest(values["typed"], values["among"]) if "among" in values else None
        return text + words("grammar.then") + words("note.guess", text=guess) if guess else text


def _worded(value: object, words: Words) -> Any:
    if isinstance(value, OSError):
        name = errno.errorcode.get(value.errno or 0, "")
        return catalogue(words.lang, "problem").get(name) or value.strerror or value
    return word(value, words).message if isinstance(value, Fault) else value


def choice(option: str, typed: str, among: Sequence[str]) -> str:
    if typed not in among:
        raise Problem("choice", option=option, typed=typed, among=among)
    return typed


def read_language(lang: str) -> str:
    short = lang.lower().replace("-", "_").partition("_")[0]
    return short if short in LANGUAGES else choice("--lang", lang, LANGUAGES)


def read_encoding(encoding: str | None) -> str | None:
    if encoding is None:
        return None
    try:
        "".encode(encoding)  # refuses codecs such as zlib, which are no text encodings
        name = codecs.lookup(encoding).name
    except (LookupError, ValueError):
        raise Problem("encoding", typed=encoding) from None
    # What Windows saves under these names has more characters than they do.
    return {"gbk": "gb18030", "gb2312": "gb18030", "big5": "cp950"}.get(name, name)


def unreadable(option: str, typed: str, error: Unreadable) -> Problem:
    from .guesses import add_guess

    values: dict[str, Any] = {"typed": typed, "subject": option} | error.values
    fault = Fault(error.case, Place(1, typed, 0, len(typed)), **values)
    return Problem("option", option=option, why=add_guess(fault))


def dealable(rules: Rules) -> Rules:
    """Raises Problem for house rules under which no game can be dealt."""
    if fault := misfit_in(rules, (), NOWHERE):
        raise Problem("option", option="--rule", why=fault)
    return rules


def _after_key(rules: str) -> str:
    """A whole `rules` line will do, such as the one that `infer` prints."""
    key, _, value = rules.partition(":")
    return value if terminal("RULES").fullmatch(key.strip().lower()) else rules


def read_defaults(
    room: str | None, rules: Iterable[str], room_option: str = "--room", confirm: bool = False
) -> Defaults:
    option, typed = room_option, fold(room or "").strip()
    try:
        room = None if room is None else read_room(typed)
        option, typed = "--rule", ", ".join(_after_key(fold(rule)) for rule in rules).strip(" ,")
        return Defaults(room, read_rules(typed) if typed else (), confirm)
    except Unreadable as error:
        raise unreadable(option, typed, error) from None
