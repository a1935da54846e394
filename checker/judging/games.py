"""Checking: each game of a stream of lines, from its record to its verdict."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from ..inputs.build import record_of
from ..inputs.notation.inheritance import Inheritance
from ..inputs.notation.reader import Reader
from ..inputs.notation.resolve import draft_of
from ..inputs.notation.statements import Statements
from ..inputs.source.workbook import LONGEST_SHEET, WORKSHEET
from ..model.codes import UNREADABLE, Code
from ..model.findings import Fault
from ..model.record import GameRecord
from ..model.settings import Defaults
from ..model.trace import Step, Trace
from ..results.verdict import Verdict
from .verdicts import verdict_on


class Start(NamedTuple):
    """All it takes to check a file from one of its games on."""

    line: int = 1
    before: Inheritance | None = None
    winner: str | None = None  # of the game before
    fingerprint: Hashable = None  # of that game, if it has an id or a round


def check_notation(
    blocks: Iterable[list[str]], defaults: Defaults, start: Start | None = None
) -> Iterator[tuple[Statements, Verdict]]:
    line, before, winner, fingerprint = start or Start()
    last: GameRecord | None = None
    # A batch goes through each stage together, so that the stage's code stays in the processor's caches.
    for games in Reader(line, before).batches(blocks):
        records = [record_of(draft_of(game, defaults), defaults) for game in games]
        verdicts = []
        for record in records:
            # Only a game with the same id or round is worth a fingerprint.
            if last and last.id == record.id and (last.id or last.round == record.round):
                fingerprint = _fingerprint(last)
            if fingerprint and fingerprint == _fingerprint(record):
                record.faults.append(Fault(Code.REPEATED_GAME, record.first))
            verdicts.append(verdict_on(record, winner))
            last, winner, fingerprint = record, verdicts[-1].winner_name, None
        yield from zip(games, verdicts, strict=True)


def _fingerprint(record: GameRecord) -> Hashable:
    """Without an id or a round, two games may well be alike."""
    return record.fingerprint if record.holds and (record.id or record.round_written) else None


def check_lines(blocks: Iterable[list[str]], defaults: Defaults) -> Iterator[Verdict]:
    return (verdict for _, verdict in check_any(blocks, defaults))


def check_any(blocks: Iterable[list[str]], defaults: Defaults) -> Iterator[tuple[Statements | None, Verdict]]:
    """As notation; or, if a short file has no game that can be read so, as a sheet or as notes."""
    lines: list[str] = []
    size = 0

    def kept() -> Iterator[list[str]]:
        nonlocal size
        for block in blocks:
            if size <= LONGEST_SHEET:
                lines.extend(block)
                size += sum(map(len, block)) + len(block)
            yield block

    games = check_notation(kept(), defaults)
    unread: list[tuple[Statements, Verdict]] = []
    for game, verdict in games:
        unread.append((game, verdict))
        readable = not any(fault.code in UNREADABLE for fault in verdict.record.faults)
        if size > LONGEST_SHEET or (readable and not lines[0].startswith(WORKSHEET)):
            size = LONGEST_SHEET + 1
            lines.clear()
            yield from chain(unread, games)
            return
    from .other_inputs import check_other

    others = check_other(lines, defaults, [game for game, _ in unread])
    yield from [(None, verdict) for verdict in others] or unread


def start_after(game: Statements, verdict: Verdict) -> Start | None:
    """Where checking could resume, if the next game starts on a line of its own."""
    until = game.until
    return (
        Start(until[0], game.inheritance(), verdict.winner_name, _fingerprint(verdict.record))
        if until and game.parts_cleanly
        else None
    )


def trace_of(verdict: Verdict, wants_choices: Callable[[Step], bool] | None = None) -> Trace:
    return verdict.trace(wants_choices)
