"""Checking the files of a run, one after another, into the entries of a report."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ..inputs.source.text import Block
from ..judging.games import check_lines
from ..judging.identity import tally_of
from ..judging.options import Problem
from ..model.codes import Code
from ..model.findings import Fault
from ..model.scores import Status
from ..model.settings import Defaults
from ..reports.report import Particulars, Report, Source
from ..results.standings import Tally
from ..results.verdict import Verdict
from ..words.findings import word
from .inputs import Inputs

if TYPE_CHECKING:
    from ..infer.clues import Clues
    from ..judging.baseline import Baseline


class Entry(NamedTuple):
    """All that a run keeps of a game."""

    text: str
    codes: Sequence[Code]  # of the findings shown
    status: Status | None  # None for a block of fines or aliases, which is no game
    known: Sequence[str]  # the baseline's entries for the others
    # For the formats that want them.
    tally: Tally | None
    particulars: Particulars | None
    clues: "Clues | None"


# A Source opens a file; its games' entries follow.
Event = Source | Entry | Problem


class Job(NamedTuple):
    """All that it takes to turn lines into entries, in this process or another."""

    report: Report
    defaults: Defaults
    ignored: frozenset[str]
    baseline: "Baseline | None"

    def entry(self, source: Source, verdict: Verdict) -> Entry:
        report, record, faults = self.report, verdict.record, verdict.faults
        known: Sequence[str] = ()
        if faults and self.baseline:
            faults, known = self.baseline.sift(verdict, self.ignored)
        elif faults:
            faults = verdict.shown(self.ignored)
        return Entry(
            report.game(source, verdict, faults),
            [fault.code for fault in faults] if faults else (),
            verdict.status if record.is_game else None,
            known,
            tally_of(verdict) if report.keeps_totals and (verdict.scores or record.aliases) else None,
            Particulars.of(record) if report.counts_ids and record.is_game else None,
            self._clues(source, verdict, faults) if report.explains else None,
        )

    def _clues(self, source: Source, verdict: Verdict, faults: list[Fault]) -> "Clues":
        from ..infer.clues import clues_in
        from ..judging.remedies import remedies

        def headline(fault: Fault) -> str:
            return word(fault, self.report.words.about(verdict.players, verdict.rules)).headline

        name = verdict.record.id or f"{source.path}:{verdict.line}"
        return clues_in(verdict, name, faults, remedies(verdict) if faults else {}, headline)


def in_turn(
    job: Job, sources: Iterable[Source | Problem], inputs: Inputs, idle: Callable[[], None]
) -> Iterator[Event]:
    """`idle` is called before each wait for more input."""

    def blocks(path: str) -> Iterator[Block]:
        for block in inputs.lines(path):
            yield block
            idle()

    for source in sources:
        yield source
        if isinstance(source, Source):
            try:
                for verdict in check_lines(blocks(source.path), job.defaults):
                    yield job.entry(source, verdict)
            except Problem as problem:
                yield problem
