"""The referee's report: one page, with every position drawn beforehand. Its script only shows and hides."""

from enum import StrEnum
from typing import NamedTuple

from ..model.actions import SHOWS
from ..model.amounts import Number
from ..model.codes import STOPPING, Code
from ..model.findings import Fault
from ..model.scores import Status
from ..results.standings import Evening, Played
from ..words import Words
from ..words.findings import word
from .answer import answer_to
from .board import Board
from .chart import MOST_LINES, Chart
from .draft import would_be
from .particulars import conclusion, particulars, why_unsettled
from .standings import Wording, game_name
from .templating import file_name, render
from .working import sheet

MOST_AT_THE_TOP = 3  # games with errors; more would push the standings off a phone's first screen
MOST_FILES_NAMED = 6


class Tone(StrEnum):
    """A verdict's colour. Green is only for a whole game that was checked in full."""

    CLEAN = "clean"
    PARTIAL = "partial"
    STOPPED = "stopped"
    FAULTY = "faulty"


class Finding(NamedTuple):
    severity: str
    code: str
    headline: str
    line: int
    before: str  # the line as typed, around what is marked
    marked: str
    after: str
    notes: list[str]
    step: int | None


def page(evening: Evening, words: Words, ranked: bool = False) -> str:
    """A match opens with its standings, and so does a single game if `ranked`."""
    names = [file_name(path) for path in evening.paths[:MOST_FILES_NAMED]]
    games = [_Game(played, words, several_files=len(evening.paths) > 1) for played in evening.games]
    match = _Match(evening, games, words) if ranked or len(games) != 1 else None
    return render(
        "report.html",
        words,
        title=(match and evening.standings.event) or words("page.title"),
        source=words.join(names + ["…"] * (len(evening.paths) > MOST_FILES_NAMED)),
        match=match,
        games=games,
    )


class _Game:
    """What game.html shows, and the game's entry in the list of a match."""

    def __init__(self, played: Played, words: Words, several_files: bool) -> None:
        game, verdict, trace, totals = played
        record = verdict.record
        self.words = words = words.about(verdict.players, verdict.rules)
        self.index = game.number
        self.name = game_name(game, words) or words("page.game", index=game.number)
        self.file = file_name(game.path) if several_files else None
        self.conclusion = conclusion(verdict, verdict.faults, words)[0]
        self.fouls = sum(fault.is_error and fault.code not in STOPPING for fault in verdict.faults)
        self.stopped = verdict.stop is not None
        self.partial = record.is_position or any(fault.code is Code.NOT_VERIFIED for fault in verdict.faults)
        self.void = record.void is not None
        self.tone = _tone(self.fouls, self.stopped, self.partial or self.void)
        self.sheet = sheet(verdict, words)
        self.why_unsettled = why_unsettled(verdict, words)
        if self.void and self.tone is Tone.PARTIAL:
            self.conclusion, self.why_unsettled = self.why_unsettled, ""
        if would_be(verdict) and (answer := answer_to(verdict, trace, words)):
            self.conclusion, self.tone = answer.line(words), Tone.PARTIAL
        self.particulars = particulars(verdict, words)
        self.marks = [words(f"page.mark-{mark}") for mark, applies in _marks(played).items() if applies]

        self.scores: list[tuple[str, Number, Number]] = []  # each with the player's total after it
        if verdict.settlement and not self.void:
            self.scores = list(zip(verdict.players, verdict.settlement.scores, totals.values(), strict=True))

        # There is nothing to step through in a position with only its leftovers, or in a game never dealt.
        self.only_leftovers = record.kinds <= {SHOWS} and (record.is_position or not any(record.holds))
        shown = [] if self.only_leftovers else trace.steps
        steps = {fault: number for number, step in enumerate(shown, 1) for fault in step.faults}
        self.findings = [_finding(fault, steps.get(fault), words) for fault in trace.faults]
        self.errors = [finding for finding in self.findings if finding.severity == "error"]
        headlines = {fault: each.headline for fault, each in zip(trace.faults, self.findings, strict=True)}
        self.board = trace.deal and Board(trace.deal, trace.steps, record.is_position, headlines, words)


class _Match:
    """What match.html shows."""

    def __init__(self, evening: Evening, games: list[_Game], words: Words) -> None:
        self.standings = standings = evening.standings
        self.said = Wording(standings, words, file_name)
        fouls, stopped = sum(game.fouls for game in games), sum(game.stopped for game in games)
        self.tone = _tone(fouls, bool(stopped), any(game.partial for game in games))
        parts = [words("game.faulty", count=fouls)] if fouls else []
        parts += [words("page.stopped", count=stopped)] if stopped else []
        clean = words("game.clean" if self.tone is Tone.CLEAN else "game.clean-so-far")
        self.conclusion = words("grammar.then").join(parts) or clean
        faulty = [game for game in games if game.errors]
        self.faulty, self.more_faulty = faulty[:MOST_AT_THE_TOP], faulty[MOST_AT_THE_TOP:]
        self.chart = None
        if len(games) > 1 and 0 < len(standings.rows) <= MOST_LINES:
            self.chart = Chart(
                [row.player for row in standings.rows], [each.totals for each in evening.games]
            )


def _tone(fouls: int, stopped: bool, partial: bool) -> Tone:
    if fouls:
        return Tone.FAULTY
    if stopped:
        return Tone.STOPPED
    return Tone.PARTIAL if partial else Tone.CLEAN


def _marks(played: Played) -> dict[str, bool]:
    verdict, record = played.verdict, played.verdict.record
    counts = record.void is None
    return {
        "void": not counts,
        "unsettled": counts and verdict.status is Status.NONE,
        "provisional": counts and verdict.status is Status.PROVISIONAL,
        "confirmed": counts and verdict.status is Status.FINAL and record.confirmed is not None,
        "penalty": bool(record.penalties),
    }


def _finding(fault: Fault, step: int | None, words: Words) -> Finding:
    finding = word(fault, words)
    line, column, end, typed = finding.span
    source = typed[: column - 1][-60:], typed[column - 1 : end - 1][:200], typed[end - 1 :][:60]
    notes = [*finding.notes, *([words("note.fix", text=finding.fix)] if finding.fix else [])]
    return Finding(finding.severity, finding.code, finding.headline, line, *source, notes, step)
