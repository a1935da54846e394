"""Checking the files of a run, one after another, into the entries of a report."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ..inputs.source.text import Block
from ..judging.games import check_lines
from ..judging.identity import tally_of
from ..judging.options import Problem
from ..model.settings import Defaults
from ..reports.report import Entry, Report, Source
from ..results.verdict import Verdict
from .inputs import Inputs

# A Source opens a file; its games' entries follow.
Event = Source | Entry | Problem


class Job(NamedTuple):
    """All that it takes to turn lines into entries, in this process or another."""

    report: Report
    defaults: Defaults
    ignored: frozenset[str]

    def entry(self, source: Source, verdict: Verdict) -> Entry:
        tally = tally_of(verdict) if self.report.keeps_totals and verdict.settlement else None
        if not (self.report.explains and verdict.faults):
            return self.report.entry(source, verdict, self.ignored, tally, {})
        from ..judging.remedies import remedies

        return self.report.entry(source, verdict, self.ignored, tally, remedies(verdict))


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
