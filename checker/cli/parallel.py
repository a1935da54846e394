"""A large run: the same entries in the same order, from several processes.

Files are cut into pieces at any line, with no regard for games. A worker checks a piece from its first
game on, guessing what the game before left to it. This process checks the games that straddle a cut,
and takes a worker's entries over only from a game that both started in the very same state. So a
wrong guess costs time, and never changes a verdict.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import chain, islice
from typing import NamedTuple

from ..inputs.common import parser_cache
from ..inputs.common.parser import lark
from ..inputs.notation.inheritance import Inheritance
from ..inputs.notation.reader import Reader
from ..inputs.source.choice import Notation, choose
from ..inputs.source.other_files import Unusable
from ..inputs.source.text import Block
from ..inputs.source.workbook import Workbook
from ..judging.games import Start, check_lines, check_notation, start_after
from ..judging.options import Problem
from ..reports.report import Source
from .inputs import Inputs
from .job import Entry, Event, Job

BATCH = 400_000  # characters sent to a worker at a time; more than the longest sheet
SMALL_RUN = 2  # batches that are done sooner than a pool is started
JOINS = 64  # games at the start of a piece from which its entries can be taken over


class Piece(NamedTuple):
    source: Source
    line: int
    text: str
    last: bool  # of its file
    guess: Inheritance | None = None
    ending: Workbook | Unusable | None = None  # what the file has in the place of more lines

    @property
    def is_whole(self) -> bool:
        return self.line == 1 and self.last

    def blocks(self, line: int) -> list[Block]:
        """From this line on."""
        lines = self.text.split("\n")[line - self.line :] if self.text or not self.ending else []
        return [*([lines] if lines else []), *([self.ending] if self.ending else [])]


class Checked(NamedTuple):
    entries: list[Entry]
    joins: dict[int, tuple[Start, int]]  # by line: how a game started, and its place among the entries
    rest: Start  # the first game that the piece does not hold whole


Batch = list[Piece | Problem]
Result = tuple[Piece, Checked | None] | Problem


def check_piece(job: Job, piece: Piece) -> Checked:
    start = Start()
    if piece.is_whole:
        verdicts = check_lines(piece.blocks(1), job.defaults)
        return Checked([job.entry(piece.source, verdict) for verdict in verdicts], {}, start)
    if piece.line > 1:
        border = next(Reader(piece.line).batches(piece.blocks(piece.line)))[0].border
        start = Start(border.line if border else piece.line, piece.guess)
    entries: list[Entry] = []
    joins = {start.line: (start, 0)}
    whole, before = 0, None
    for game, verdict in check_notation(piece.blocks(start.line), job.defaults, start):
        entries.append(job.entry(piece.source, verdict))
        if game.border and game.border.is_clean:
            whole, before = len(entries), (game, verdict)
            if whole < JOINS and piece.line > 1 and (following := start_after(game, verdict)):
                joins[following.line] = (following, whole)
    return Checked(
        entries if piece.last else entries[:whole], joins, (before and start_after(*before)) or start
    )


def _starts_a_log(piece: Piece, job: Job) -> bool:
    """Only the notation can be checked piece by piece."""
    return isinstance(choose(piece.blocks(1), job.defaults), Notation)


_job: Job  # of a worker, which gets it once since a baseline may be large


def _check_batch(pieces: list[Piece]) -> list[Checked]:
    return [check_piece(_job, piece) for piece in pieces]


@contextmanager
def _deaf_children() -> Iterator[None]:
    """A worker started in here gets no Ctrl-C, even while it is still loading and cannot ignore it."""
    if sys.platform == "win32":
        from ctypes import windll

        windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(job: Job, cached: bool) -> None:
    global _job
    _job = job
    parser_cache.enabled = cached  # a spawned worker inherits nothing
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()


class Parallel:
    def __init__(self, job: Job, workers: int, inputs: Inputs, idle: Callable[[], None]) -> None:
        self.job, self.workers, self.inputs, self.idle = job, workers, inputs, idle
        self.guess: Inheritance | None = None  # the latest that is known for sure

    def events(self, sources: Iterable[Source | Problem]) -> Generator[Event, None, None]:
        results = self._results(self._batches(sources))
        try:
            for result in results:
                if isinstance(result, Problem):
                    yield result
                    continue
                yield result[0].source
                yield from self._file(*result, results)
        except BrokenProcessPool:
            raise Problem("worker") from None
        finally:
            results.close()

    def _batches(self, sources: Iterable[Source | Problem]) -> Iterator[Batch]:
        batch: Batch = []
        size = 0
        for piece in chain.from_iterable(map(self._pieces, sources)):
            batch.append(piece)
            size += len(piece.text) + 200 if isinstance(piece, Piece) else 200
            if size >= BATCH:
                yield batch
                batch, size = [], 0
        yield batch

    def _pieces(self, source: Source | Problem) -> Iterator[Piece | Problem]:
        if isinstance(source, Problem):
            yield source
            return
        texts: list[str] = []
        line, count, size, ending = 1, 0, 0, None
        try:
            for block in self.inputs.lines(source.path):
                if not isinstance(block, list):
                    ending = block
                    continue
                texts.append("\n".join(block))
                count, size = count + len(block), size + len(texts[-1]) + 1
                if size >= BATCH:
                    yield Piece(source, line, "\n".join(texts), False, self.guess)
                    texts, line, count, size = [], line + count, 0, 0
            yield Piece(source, line, "\n".join(texts), True, self.guess, ending)
        except Problem as problem:
            if texts:
                yield Piece(source, line, "\n".join(texts), False, self.guess)
            yield problem

    def _pool(self) -> ProcessPoolExecutor | None:
        lark()  # once here, and not in every forked worker
        setting = (self.job, parser_cache.enabled)
        try:
            return ProcessPoolExecutor(self.workers, initializer=_start_worker, initargs=setting)
        except (OSError, NotImplementedError):  # a sandbox without semaphores, where one process must do
            return None

    def _results(self, batches: Iterator[Batch]) -> Generator[Result, None, None]:
        first = list(islice(batches, SMALL_RUN + 1))
        pool = self._pool() if len(first) > SMALL_RUN else None
        batches = chain(first, batches)
        if not pool:
            yield from (p if isinstance(p, Problem) else (p, None) for batch in batches for p in batch)
            return
        waiting: deque[tuple[Batch, Future[list[Checked]]]] = deque()
        try:
            while True:
                for batch in islice(batches, 2 * self.workers + 1 - len(waiting)):
                    pieces = [piece for piece in batch if isinstance(piece, Piece)]
                    with _deaf_children():
                        waiting.append((batch, pool.submit(_check_batch, pieces)))
                if not waiting:
                    return
                self.idle()
                batch, future = waiting.popleft()
                checked = iter(future.result())
                yield from (p if isinstance(p, Problem) else (p, next(checked)) for p in batch)
        finally:
            pool.shutdown(cancel_futures=True)

    def _file(
        self, piece: Piece, checked: Checked | None, results: Iterator[Result]
    ) -> Iterator[Entry | Problem]:
        def blocks(line: int) -> Iterator[Block]:
            nonlocal piece, checked
            yield from piece.blocks(line)
            while not piece.last:
                result = next(results)
                if isinstance(result, Problem):
                    raise _Unfinished(result)
                piece, checked = result
                yield from piece.blocks(piece.line)

        if not (piece.last or _starts_a_log(piece, self.job)):
            try:
                yield from (
                    self.job.entry(piece.source, each) for each in check_lines(blocks(1), self.job.defaults)
                )
                deque(blocks(piece.line), maxlen=0)  # what a refusal has left unread
            except _Unfinished as unfinished:
                yield unfinished.args[0]
            return
        if piece.is_whole and not checked:
            checked = check_piece(self.job, piece)
        start, skip = Start(), 0
        while True:
            if checked:
                yield from checked.entries[skip:]
                if piece.last:
                    return
                start, self.guess, checked = checked.rest, checked.rest.before, None
            try:
                for game, verdict in check_notation(blocks(start.line), self.job.defaults, start):
                    yield self.job.entry(piece.source, verdict)
                    if following := start_after(game, verdict):
                        self.guess = following.before
                        theirs, skip = checked.joins.get(following.line, (None, 0)) if checked else (None, 0)
                        if theirs == following:
                            break
                else:
                    return
            except _Unfinished as unfinished:
                yield unfinished.args[0]
                return


class _Unfinished(Exception):
    """A file that could not be read to its end. Its argument is the Problem."""
