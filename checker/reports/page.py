"""The referee's report: one page, with every position drawn beforehand. Its script only shows and hides."""

from typing import NamedTuple

from ..model.actions import SHOWS
from ..model.amounts import Number
from ..model.codes import STOPPING
from ..model.findings import Fault
from ..model.scores import Status
from ..results.ruling import Tone
from ..results.standings import Evening, Played
from ..words import Words
from ..words.findings import word
from .answer import ruling_on
from .board import Board
from .chart import MOST_LINES, Chart
from .evidence import Outlooks, Searching
from .particulars import particulars, why_unsettled
from .standings import Wording, game_name
from .templating import file_name, render
from .working import sheet

MOST_AT_THE_TOP = 3  # games with errors; more would push the standings off a phone's first screen
MOST_FILES_NAMED = 6


# Green is only for a whole game that was checked in full. Any other tone is drawn as `partial`.
_COLOURS = {
    Tone.CLEAN: "clean",
    Tone.LIABLE: "open",
    Tone.OPEN: "open",
    Tone.UNREAD: "stopped",
    Tone.FOUL: "faulty",
    Tone.MISTAKEN: "faulty",
}


class Linked(NamedTuple):
    text: str
    step: int | None  # the move that it tells of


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
    standings, searching = evening.standings, Searching()
    # A club that asked for no transfers wants nobody to pay anybody in a game's working either.
    payments = bool(standings.transfers) or not any(row.total + row.penalties for row in standings.rows)
    games = [
        _Game(played, searching.outlooks(played.trace), words, len(evening.paths) > 1, payments)
        for played in evening.games
    ]
    match = _Match(evening, games, words) if ranked or len(games) != 1 else None
    return render(
        "report.html",
        words,
        title=(match and evening.standings.event) or words("page.title"),
        source=words.join(names + ["…"] * (len(evening.paths) > MOST_FILES_NAMED)),
        match=match,
        games=games,
        unsearched=searching.skipped,
    )


class _Game:
    """What game.html shows, and the game's entry in the list of a match."""

    def __init__(
        self, played: Played, outlooks: Outlooks, words: Words, several_files: bool, payments: bool
    ) -> None:
        game, verdict, trace, totals = played
        record = verdict.record
        self.words = words = words.about(verdict.players, verdict.rules)
        self.index = game.number
        self.name = game_name(game, words) or words("page.game", index=game.number)
        self.file = file_name(game.path) if several_files else None
        self.ruling = ruling = ruling_on(verdict, words, trace, outlooks=outlooks)
        self.conclusion = words("page.no-ruling")  # what the list of a match says of a game that is stopped
        self.tone = _COLOURS.get(ruling.tone, "partial")
        self.fouls = sum(fault.is_error and fault.code not in STOPPING for fault in verdict.faults)
        self.stopped = verdict.stop is not None
        self.has_moves, self.only_scores = verdict.has_moves, record.only_scores
        self.sheet = sheet(verdict, words, payments)
        self.why_unsettled = "" if ruling.tone is Tone.VOID else why_unsettled(verdict, words)
        self.particulars = particulars(verdict, words)
        self.marks = [words(f"page.mark-{mark}") for mark, applies in _marks(played).items() if applies]

        self.scores: list[tuple[str, Number, Number]] = []  # each with the player's total after it
        if verdict.scores:
            self.scores = list(zip(verdict.players, verdict.scores, totals.values(), strict=True))

        # There is nothing to step through in a position with only its leftovers, or in a game never dealt.
        self.only_leftovers = record.kinds <= {SHOWS} and (record.is_position or not any(record.holds))
        shown = [] if self.only_leftovers else trace.steps
        steps = {fault: number for number, step in enumerate(shown, 1) for fault in step.faults}
        self.findings = [_finding(fault, steps.get(fault), words) for fault in trace.faults]
        self.errors = [finding for finding in self.findings if finding.severity == "error"]
        told_of = ruling.fault and (ruling.fault.code, ruling.fault.order)
        step = next((number for fault, number in steps.items() if (fault.code, fault.order) == told_of), None)
        self.headline = Linked(ruling.sentence(words), step)
        numbers = {step.event: number for number, step in enumerate(shown, 1)}
        self.evidence = [Linked(text, numbers.get(move)) for text, move in ruling.evidence]
        headlines = {fault: each.headline for fault, each in zip(trace.faults, self.findings, strict=True)}
        self.board = trace.deal and Board(
            trace.deal, trace.steps, record.is_position, headlines, outlooks, words
        )


class _Match:
    """What match.html shows."""

    def __init__(self, evening: Evening, games: list[_Game], words: Words) -> None:
        self.standings = standings = evening.standings
        self.said = Wording(standings, words, file_name)
        self.tone, self.conclusion = _summed_up(games, words)
        faulty = [game for game in games if game.errors]
        self.faulty, self.more_faulty = faulty[:MOST_AT_THE_TOP], faulty[MOST_AT_THE_TOP:]
        self.chart = None
        if len(games) > 1 and 0 < len(standings.rows) <= MOST_LINES:
            self.chart = Chart(
                [row.player for row in standings.rows], [each.totals for each in evening.games]
            )


def _summed_up(games: list[_Game], words: Words) -> tuple[str, str]:
    """The colour of a match, and its rulings in a sentence."""
    counts = {
        "faulty": sum(game.fouls for game in games),
        "stopped": sum(game.stopped for game in games),
        "open": sum(game.ruling.tone is Tone.OPEN and not game.fouls for game in games),
    }
    if troubles := [trouble for trouble, count in counts.items() if count]:
        parts = [words(f"page.{trouble}", count=counts[trouble]) for trouble in troubles]
        return troubles[0], words("grammar.then").join(parts)
    counted = [game for game in games if game.ruling.tone is not Tone.VOID]
    if not counted:
        return "partial", words("page.all-void")
    if all(game.only_scores for game in counted):
        return "partial", words("answer.with-rule", text=words("answer.sums"), rule=words("answer.only-sums"))
    if not any(game.has_moves for game in counted):
        return "partial", words("answer.no-plays")
    if all(game.ruling.tone is Tone.CLEAN for game in counted):
        return "clean", words("page.clean")
    return "partial", words("answer.clean-so-far")


def _marks(played: Played) -> dict[str, bool]:
    verdict, record = played.verdict, played.verdict.record
    counts = record.void is None and not verdict.ruled  # as it was played
    return {
        "void": record.void is not None,
        "ruled": record.void is None and bool(verdict.ruled),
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
