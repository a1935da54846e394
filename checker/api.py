"""The Python API for checking records."""

import os
from collections.abc import Iterable, Iterator, Mapping

from .inputs.source.text import BLOCK, Block, blocks_of, split_lines
from .judging.games import check_lines
from .judging.options import read_defaults, read_encoding, read_language
from .model.settings import Defaults
from .results.build import game_of
from .results.public import Game
from .words import Words


def check_file(
    path: str | os.PathLike[str],
    *,
    room: str | None = None,
    rules: Mapping[str, str | int] | None = None,
    lang: str = "en",
    encoding: str | None = None,
    confirm: bool = False,
) -> Iterator[Game]:
    """Check a file, one game at a time.

    A bad record gives findings. A bad argument raises ValueError, and a file that cannot be read OSError.
    """
    words, codec = Words(read_language(lang)), read_encoding(encoding)
    defaults = defaults_of(room, rules, confirm)

    def blocks() -> Iterator[Block]:
        with open(path, "rb") as file:
            yield from blocks_of(file, codec)

    return _games(os.fspath(path), blocks(), defaults, words)


def check_text(
    text: str,
    *,
    room: str | None = None,
    rules: Mapping[str, str | int] | None = None,
    lang: str = "en",
    confirm: bool = False,
) -> Iterator[Game]:
    """Check a record held in a string, as `check_file` does. Each game's path is "<text>"."""
    blocks = split_lines(text[start : start + BLOCK] for start in range(0, len(text), BLOCK))
    return _games("<text>", blocks, defaults_of(room, rules, confirm), Words(read_language(lang)))


def defaults_of(room: str | None, rules: Mapping[str, str | int] | None, confirm: bool = False) -> Defaults:
    if not isinstance(rules, Mapping | None):
        raise ValueError('rules must be a mapping, such as {"must-beat": "yes"}')
    said = {name: ("no", "yes")[v] if isinstance(v, bool) else v for name, v in (rules or {}).items()}
    return read_defaults(room, [f"{name}={value}" for name, value in said.items()], confirm=confirm)


def _games(path: str, blocks: Iterable[Block], defaults: Defaults, words: Words) -> Iterator[Game]:
    for index, verdict in enumerate(check_lines(blocks, defaults), 1):
        yield game_of(verdict, verdict.faults, words, path, index)
