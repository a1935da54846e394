"""The files that a run reads: paths, folders and standard input."""

import os
import re
import sys
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from contextlib import nullcontext, suppress
from itertools import chain, islice
from typing import BinaryIO

from ..inputs.common.keys import GAME
from ..inputs.source.text import Block, blocks_of
from ..judging.games import check_any
from ..judging.options import Problem
from ..model.settings import Defaults
from ..reports.report import Source, Summary
from . import COMMANDS
from .output import STDIN, STDOUT, file_status, is_replaced, scratch_name
from .paths import expanded, has_wildcard

SUFFIXES = (".txt", ".gdy", ".txt.gz", ".gdy.gz")
BLOCKS_SEARCHED = 2  # of a file that the output would replace, for a game
# One of a report's first lines is its format's opening, has a gutter, or gives a finding's place or count.
_REPORT = (
    r'\{"version": |<\?xml |<!DOCTYPE |path,index,| +(\||-->) |.*:\d+:\d+: (error|warning|note) '
    r"|(error|warning|错误|警告) [a-z-]+( in|，共) \d"
)
_ONLY_WHEN_NAMED = ("cp950",)  # an encoding; a record in it is a record all the same
LINES_SEARCHED = 8  # a ruling and its warnings come before the first gutter


class Inputs:
    """Raises Problem, before anything is written, if the output would harm an input or any other record."""

    def __init__(
        self,
        paths: Sequence[str],
        encoding: str | None,
        output: str | None = None,
        suffixes: tuple[str, ...] = SUFFIXES,
    ) -> None:
        self.paths = [path for typed in paths for path in expanded(typed)]
        self.encoding = encoding
        self.suffixes = suffixes  # of the files that a folder is searched for
        self.scratch = output and scratch_name(output)  # the output in the making is no file of the user's
        self.own: set[str] = set()  # the file that output goes to, as a folder or wildcard finds it
        self.done = 0  # bytes of the files finished
        self.file: BinaryIO | None = None
        self._keep_apart(output, paths)
        if output and is_replaced(output) and _holds_a_game(output, encoding):
            raise Problem("replaces-record", path=output)

    def _keep_apart(self, output: str | None, typed: Sequence[str]) -> None:
        written = file_status(output or STDOUT)
        if not written:
            return
        for source in self.sources(Summary()):
            if isinstance(source, Problem):
                continue
            status = file_status(STDIN if source.path == "-" else source.path)
            if status and os.path.samestat(status, written):
                if source.path in typed or (written.st_size and not is_standings(source.path)):
                    raise Problem("overwrites", path=output or source.path)
                self.own.add(source.path)
        self.paths = [path for path in self.paths if path not in self.own] or self.paths

    def leave_out(self, path: str) -> None:
        """A file of ours that a folder or a wildcard may find, though it is no record."""
        ours = file_status(path)
        if not ours:
            return
        for source in self.sources(Summary()):
            if isinstance(source, Problem):
                continue
            if (status := file_status(source.path)) and os.path.samestat(status, ours):
                self.own.add(source.path)
        self.paths = [path for path in self.paths if path not in self.own] or self.paths

    def sources(self, summary: Summary) -> Iterator[Source | Problem]:
        """Each file in turn. Folders are walked as the run goes, so a million files cost no memory."""
        seen: Counter[str] = Counter()
        for given in self.paths:
            found = False
            for path in self.walk(given, summary) if given != "-" and os.path.isdir(given) else [given]:
                found = True
                if isinstance(path, Problem):
                    yield path
                    continue
                yield Source(path, seen[path])
                if len(self.paths) > 1:
                    seen[path] += 1
            if not found:
                yield Problem("empty-folder" if self.suffixes == SUFFIXES else "empty-evening", path=given)

    def walk(self, folder: str, summary: Summary, hidden: bool = False) -> Iterator[str | Problem]:
        try:
            names = sorted(os.listdir(folder))
        except OSError as error:
            names = []
            if not hidden:
                yield Problem("unreadable", path=folder, why=error)
        for name in names:
            path, skipped = os.path.join(folder, name), hidden or name.startswith(".")
            if name == self.scratch or path in self.own:
                continue
            if os.path.isdir(path) and not os.path.islink(path):
                yield from self.walk(path, summary, skipped)
            elif not skipped and name.lower().endswith(self.suffixes) and _is_file_or_dead_link(path):
                yield path
            else:
                summary.skipped += 1

    def lines(self, path: str) -> Generator[Block, None, None]:
        """A file's lines, a block at a time. Raises Problem where it cannot be read."""
        try:
            if path == "-" and not sys.stdin:
                raise FileNotFoundError
            with nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb", buffering=0) as file:
                status = os.fstat(file.fileno())
                self.file = file
                yield from blocks_of(file, self.encoding)
                self.file, self.done = None, self.done + status.st_size
        except FileNotFoundError:
            raise _missing(path) from None
        except OSError as error:
            # Windows has the same errors for these as for other causes.
            if os.path.isdir(path):
                raise Problem("folder", path=path) from None
            if has_wildcard(path) and not os.path.lexists(path):
                raise _missing(path) from None
            raise Problem("unreadable", path=path, why=error) from None

    def bytes_read(self) -> int:
        file = self.file
        return self.done + (file.tell() if file and not file.closed and file.seekable() else 0)


def _holds_a_game(path: str, encoding: str | None) -> bool:
    """Whether the file's start has a room, players or moves, and is no report that only quotes them."""
    for codec in dict.fromkeys([None, encoding, *_ONLY_WHEN_NAMED]):
        with suppress(OSError), open(path, "rb") as file:
            blocks = list(islice(blocks_of(file, codec), BLOCKS_SEARCHED))
            opening = islice(chain(*(block for block in blocks if isinstance(block, list))), LINES_SEARCHED)
            if is_standings(path) or any(re.match(_REPORT, line) for line in opening):
                return False
            games = check_any(blocks, Defaults())
            if any(
                not game or game.roster.names or game.moves or GAME in game.headers.own for game, _ in games
            ):
                return True
    return False


def is_standings(path: str) -> bool:
    """Whether a file is what `standings` wrote earlier, as it may have among the records."""
    from ..reports.standings import is_own_output

    if path == "-" or not os.path.isfile(path):
        return False
    with suppress(OSError), open(path, "rb") as file:
        start = next(blocks_of(file), [])
        return isinstance(start, list) and is_own_output(start)
    return False


def _is_file_or_dead_link(path: str) -> bool:
    """Not a pipe or a device, which could hang the run. A dead link is a record that cannot be read."""
    return os.path.isfile(path) or not os.path.exists(path)


def _missing(path: str) -> Problem:
    from difflib import get_close_matches

    if has_wildcard(path):
        return Problem("no-match", path=path)
    guess = get_close_matches(path, COMMANDS, 1, 0.7) if path.isalpha() else []
    return Problem("missing-command", path=path, guess=guess[0]) if guess else Problem("missing", path=path)
