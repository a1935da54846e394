"""`gdylint standings`: from paths to the ranking of an evening, and an exit status."""

import os
from collections.abc import Iterator, Sequence

from ..judging.games import check_lines
from ..judging.options import Problem, choice, read_defaults, read_encoding
from ..model.settings import Defaults
from ..reports import standings as reports
from ..reports.report import Summary
from ..results.standings import Standings
from ..results.verdict import Verdict
from ..standings.ranking import evening_of, standings_of
from ..words import Words
from .inputs import SUFFIXES, Inputs, is_standings
from .output import opened, screen_of
from .paths import output_path
from .session import CLEAN, FAULTY, NOT_DONE, complain, tell

FORMATS = ("text", "csv", "html", "json")
# The last of these cannot be read, but to pass them over would lose their games.
SHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".et", ".ods")
_CHARSETS = {"csv": "utf-8", "html": "utf-8", "json": "ascii"}


def standings(
    paths: Sequence[str],
    words: Words,
    format: str = "text",
    output: str | None = None,
    room: str | None = None,
    rule: Sequence[str] = (),
    strict: bool = False,
    encoding: str | None = None,
    confirm: bool = False,
    no_transfers: bool = False,
) -> int:
    choice("--format", format, FORMATS)
    output = output_path(output)
    inputs, summary = Inputs(paths, read_encoding(encoding), output, SUFFIXES + SHEETS), Summary()
    games = _games(inputs, read_defaults(room, rule, confirm=confirm), summary, words)
    result, text = _written(games, format, words, output, no_transfers)
    if summary.unchecked and not (result.games or result.left_out):
        return NOT_DONE
    escape = "gdylint-json" if format == "json" else "gdylint-text"
    with opened(output, _CHARSETS.get(format), escape) as out:
        out.write(text)
    if output or format == "csv":  # or whoever runs this would not see them
        said = reports.Wording(result, words)
        for line in (*said.remark_lines(), *said.warning_lines()):
            tell("- " + line)
    if output:
        tell(words("page.written", path=output))
    if summary.skipped:
        tell(words("standings.skipped", count=summary.skipped))
    if summary.unchecked:
        return NOT_DONE
    return FAULTY if result.incomplete or (strict and result.warnings) else CLEAN


def _written(
    games: Iterator[tuple[str, Verdict]], format: str, words: Words, output: str | None, no_transfers: bool
) -> tuple[Standings, str]:
    evening = evening_of(games) if format == "html" else None
    result = evening.standings if evening else standings_of(games)
    if no_transfers:
        result = result._replace(transfers=[])
    if evening:
        from ..reports.page import page

        return result, page(evening._replace(standings=result), words, ranked=True)
    if format == "text":
        return result, reports.as_text(result, words, screen_of(output))
    return result, (reports.as_csv if format == "csv" else reports.as_json)(result, words)


def _games(
    inputs: Inputs, defaults: Defaults, summary: Summary, words: Words
) -> Iterator[tuple[str, Verdict]]:
    for source in inputs.sources(summary):
        try:
            if isinstance(source, Problem):
                raise source
            if os.path.basename(source.path).startswith("~$"):  # Excel's lock on an open workbook
                summary.skipped += 1
            elif is_standings(source.path):
                tell(words("standings.own-output", path=source.path))
            else:
                for verdict in check_lines(inputs.lines(source.path), defaults):
                    yield source.path, verdict
        except Problem as problem:
            complain(problem, words)
            summary.unchecked += 1
