"""What every format of `check` has: an entry for each game, and a summary of the run."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..model.codes import Code, Severity
from ..model.findings import Fault
from ..model.record import GameRecord
from ..model.scores import Status
from ..results.causes import FIRST_GAMES, Cause, Example, Group
from ..results.standings import Totals
from ..results.verdict import Verdict
from ..words import Words, plain
from .layout import Screen

# Stands for the game's number in its file, which a worker that starts mid-file cannot know.
# No text from a record can hold it, since every format escapes control characters.
INDEX = "\0"
LONGEST_NAME = 40


class Particulars(NamedTuple):
    """What the formats for a server's log count of a game."""

    id: str | None
    round: int | None  # the rounds of a match may share an id
    has_result: bool

    @staticmethod
    def of(record: GameRecord) -> "Particulars":
        # A game that could not be read may well have a result.
        has_result = record.claim is not None or not record.holds
        return Particulars(record.id, record.round if record.round_written else None, has_result)


class Known(NamedTuple):
    """What a run did with its baseline."""

    path: str
    done: str  # `read`, `written` or `unwritten`
    known: int  # findings that it hid
    gone: int  # entries that no longer occur


class Source(NamedTuple):
    path: str
    repeat: int = 0  # how often the run has had this path before


class Summary:
    def __init__(self) -> None:
        self.files = self.skipped = self.games = 0
        self.entries = 0  # the games, and blocks that hold only fines or aliases
        self.unchecked = 0  # paths that could not be read
        self.given = ""  # the house rules of the command line
        self.failed = 0  # games that fail the run
        self.codes: Counter[Code] = Counter()
        self.settlements = dict.fromkeys(Status, 0)
        self.totals: Totals | None = Totals({}, {}, 0, 0)  # None for too many players
        self.without_result = 0
        self.ids: set[int] = set()  # as hashes, which take less room
        self.repeated = Group(0, [])
        self.causes: dict[Code, list[Cause]] = {}
        self.baseline: Known | None = None

    def add(self, status: Status) -> None:
        self.games += 1
        self.settlements[status] += 1

    def add_particulars(self, game: Particulars) -> None:
        self.without_result += not game.has_result
        if game.id:
            if (key := hash((game.id, game.round))) in self.ids:
                self.repeated = self.repeated.joined_by(Example(self.games, game.id))
            self.ids.add(key)

    @property
    def has_totals(self) -> bool:
        return self.totals is None or bool(self.totals.by_player)

    def count(self, severity: Severity) -> int:
        return sum(count for code, count in self.codes.items() if code.severity is severity)

    def by_code(self) -> dict[str, int]:
        return {code: self.codes[code] for code in Code if self.codes[code]}

    def lines(self, words: Words, codes: bool = True) -> list[str]:
        counts = {"errors": self.count(Severity.ERROR), "warnings": self.count(Severity.WARNING)}
        lines = [words("summary.checked", games=self.games, files=self.files, **counts)]
        if self.codes and codes:
            lines.append(
                words("summary.codes", counts=words.join(f"{c} ×{n}" for c, n in self.by_code().items()))
            )
        lines.append(words("summary.settlements", **self.settlements))
        if count := self.repeated.games:
            games = first_names([game.name for game in self.repeated.first], count, words)
            lines.append(words("groups.repeated", count=count, games=games))
        lines += [words("groups.without-result", count=self.without_result)] if self.without_result else []
        lines += [words("summary.given", rules=self.given)] if self.given else []
        lines += [words("summary.unchecked", count=self.unchecked)] if self.unchecked else []
        return lines + self.skipped_lines(words) + self.baseline_lines(words)

    def baseline_lines(self, words: Words) -> list[str]:
        if not self.baseline:
            return []
        path, done, known, gone = self.baseline
        lines = [words(f"baseline.{done}", path=path, count=known)]
        return [*lines, words("baseline.gone", count=gone)] if gone else lines

    def skipped_lines(self, words: Words) -> list[str]:
        return [words("summary.skipped", count=self.skipped)] if self.skipped else []


class Report:
    separator = ""  # between two entries
    charset: str | None = None  # the output's own unless the format has one
    escape = "gdylint-text"  # the error handler for what the output cannot encode
    counts_first = False  # the head needs the summary, so the entries wait in a temporary file
    keeps_totals = False
    counts_ids = False  # its summary has repeated ids, and games without a result
    explains = False  # it groups findings by their causes

    def __init__(self, lang: str, screen: Screen, strict: bool, quiet: bool, one_file: bool) -> None:
        self.words = Words(lang)
        self.screen = screen
        self.failing = (Severity.ERROR, Severity.WARNING) if strict else (Severity.ERROR,)
        self.quiet = quiet
        self.one_file = one_file

    def head(self, summary: Summary) -> str:
        return ""

    def game(self, source: Source, verdict: Verdict, faults: list[Fault]) -> str:
        raise NotImplementedError

    def problem(self, message: str, number: int) -> str:
        """What the report itself says of a path that could not be checked."""
        return ""

    def tail(self, summary: Summary) -> str:
        return ""

    def aside(self, summary: Summary) -> list[str]:
        """Lines for standard error."""
        return summary.skipped_lines(self.words) + summary.baseline_lines(self.words)


def shown_path(path: str) -> str:
    """A path that can start a line: a CI runner takes `::` there for a command."""
    return plain("./" + path if path.lstrip().startswith("::") else path)


def first_names(names: Sequence[str], count: int, words: Words, most: int = FIRST_GAMES) -> str:
    """A long name keeps its end, where a path has its file and line."""
    short = [name if len(name) <= LONGEST_NAME else "…" + name[1 - LONGEST_NAME :] for name in names[:most]]
    return plain(words.join(short + ["…"] * (count > len(short))))
