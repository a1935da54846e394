"""`gdylint check`: from paths to a report and an exit status."""

import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from importlib import import_module
from typing import TYPE_CHECKING, TextIO

from ..judging.options import Problem, choice, read_defaults, read_encoding
from ..model.codes import STOPPING, Code
from ..reports.report import INDEX, Report, Source, Summary
from ..words import Words
from .inputs import Inputs
from .job import Entry, Event, Job, in_turn
from .output import is_replaced, opened, screen_of, terminal_size
from .paths import output_path
from .progress import Bar
from .session import CLEAN, FAULTY, NOT_DONE, complain, tell
from .workers import workers_for

if TYPE_CHECKING:
    from ..infer.causes import Causes
    from ..standings.match import Match
    from .baseline import BaselineFile

# Each format's class is its name, capitalised, in this module of `reports`.
FORMATS = {"text": "text", "summary": "summary", "json": "as_json", "jsonl": "as_json"}
FORMATS |= dict.fromkeys(("concise", "github", "junit", "csv"), "for_ci")


def check(
    paths: Sequence[str],
    words: Words,
    format: str = "text",
    output: str | None = None,
    room: str | None = None,
    rule: Sequence[str] = (),
    ignore: Sequence[str] = (),
    strict: bool = False,
    quiet: bool = False,
    jobs: int | None = None,
    encoding: str | None = None,
    confirm: bool = False,
    baseline: str | None = None,
    write_baseline: str | None = None,
) -> int:
    output = output_path(output)
    module = import_module(f"..reports.{FORMATS[choice('--format', format, list(FORMATS))]}", __package__)
    known = _baseline_file(baseline, write_baseline, output)
    inputs = Inputs(paths, read_encoding(encoding), output)
    one_file = len(inputs.paths) == 1 and not os.path.isdir(inputs.paths[0])
    report: Report = getattr(module, format.capitalize())(
        words.lang, screen_of(output), strict, quiet, one_file
    )
    if known:
        inputs.leave_out(known.path)
    defaults = read_defaults(room, rule, confirm=confirm)
    job = Job(report, defaults, _ignored(ignore), known.baseline if known else None)
    writer = _Writer(report, words, known)
    writer.summary.given = words.join(words.setting(*setting) for setting in job.defaults.rules)
    if terminal_size(sys.stderr) and not quiet:
        writer.bar = Bar(inputs, writer.summary, words)
    with ExitStack() as stack:
        writer.out = stack.enter_context(_framed(report, writer.summary, output))
        stack.callback(writer.clear)
        sources = inputs.sources(writer.summary)
        workers = workers_for(inputs, jobs)
        if workers > 1:
            from .parallel import Parallel

            writer.write(
                stack.enter_context(closing(Parallel(job, workers, inputs, writer.idle).events(sources)))
            )
        else:
            writer.write(in_turn(job, sources, inputs, writer.idle))
        if output and not writer.summary.entries and is_replaced(output):
            raise Problem("nothing-checked", path=output)
        writer.finish()
    for line in report.aside(writer.summary):
        tell(line)
    return NOT_DONE if writer.summary.unchecked else FAULTY if writer.summary.failed else CLEAN


def _baseline_file(to_read: str | None, to_write: str | None, output: str | None) -> "BaselineFile | None":
    """A new baseline holds all of today's findings, whatever the old one had."""
    typed = to_read if to_write is None else to_write
    if typed is None:
        return None
    from .baseline import BaselineFile

    return BaselineFile(os.path.expanduser(typed), to_write is not None, output)


def _ignored(options: Sequence[str]) -> frozenset[str]:
    codes = [code for option in options for code in option.replace(",", " ").split()]
    for code in codes:
        if code in STOPPING:
            raise Problem("ignore", typed=code)
        choice("--ignore", code, [code for code in Code if code not in STOPPING])
    return frozenset(codes)


@contextmanager
def _framed(report: Report, summary: Summary, path: str | None) -> Iterator[TextIO]:
    """Where the entries go, between the report's head and its tail."""
    with opened(path, report.charset, report.escape) as out:
        if report.counts_first:
            from shutil import copyfileobj
            from tempfile import TemporaryFile

            with TemporaryFile("w+", encoding="utf-8", newline="") as entries:
                yield entries
                entries.seek(0)
                out.write(report.head(summary))
                copyfileobj(entries, out)
        else:
            out.write(report.head(summary))
            yield out
        out.write(report.tail(summary))


class _Writer:
    """Numbers the entries, counts them, and writes them out whenever the run would wait."""

    out: TextIO
    bar: Bar | None = None

    def __init__(self, report: Report, words: Words, baseline: "BaselineFile | None") -> None:
        self.report, self.words, self.baseline = report, words, baseline
        self.summary = Summary()
        self.match: Match | None = None
        self.causes: Causes | None = None
        self.pending: list[str] = []
        # These take time to load, and most formats need neither.
        if report.keeps_totals:
            from ..standings import match

            self.match = match.Match()
        if report.explains:
            from ..infer import causes

            self.causes = causes.Causes()

    def write(self, events: Iterable[Event]) -> None:
        summary, pending = self.summary, self.pending
        index, separator = 0, ""
        for event in events:
            if isinstance(event, Source):
                index = 0
            elif isinstance(event, Problem):
                self.flush()
                self.clear()
                complain(event, self.words)
                summary.unchecked += 1
                pending.append(self.report.problem(event.say(self.words), summary.unchecked))
            else:
                index += 1
                summary.files += index == 1
                self._count(event)
                if event.text:
                    pending.append(separator + event.text.replace(INDEX, str(index)))
                    separator = self.report.separator
                    if len(pending) > 256:
                        self.flush()
        self.flush()

    def _count(self, entry: Entry) -> None:
        summary = self.summary
        summary.entries += 1
        if entry.status:
            summary.add(entry.status)
        if entry.codes:
            summary.codes.update(entry.codes)
            summary.failed += any(code.severity in self.report.failing for code in entry.codes)
        if entry.known and self.baseline:
            self.baseline.add(entry.known)
        if entry.tally and self.match:
            self.match.add(entry.tally)
        if entry.particulars:
            summary.add_particulars(entry.particulars)
        if entry.clues and self.causes:
            self.causes.add(entry.clues)

    def finish(self) -> None:
        """Complete the summary with what takes all of the games."""
        summary = self.summary
        if self.match:
            summary.totals = self.match.totals()
        if self.causes:
            summary.causes = self.causes.found()
        if self.baseline:
            summary.baseline = self.baseline.finish(whole=not summary.unchecked)

    def flush(self) -> None:
        if self.pending:
            if self.bar and self.out.isatty():
                self.clear()
            self.out.write("".join(self.pending))
            self.out.flush()
            self.pending.clear()

    def idle(self) -> None:
        self.flush()
        if self.bar:
            self.bar.tick()

    def clear(self) -> None:
        if self.bar:
            self.bar.clear()
