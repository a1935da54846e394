"""The text format: findings as a compiler shows them, and settlements that can be checked by hand."""

from ..model.amounts import digits
from ..model.codes import Code
from ..model.findings import Fault
from ..model.scores import Status
from ..results.standings import MOST_PLAYERS
from ..results.verdict import Verdict
from ..words import Words, plain
from ..words.findings import word
from .answer import Tone, answer_to
from .layout import Screen
from .particulars import conclusion, particulars, why_unsettled
from .report import INDEX, Report, Source, Summary, shown_path
from .snippet import heading, snippet
from .working import sheet

_IN_ONE_LINE = (Code.NOT_VERIFIED.case(), Code.ASSUMED.case())
_COLOURS = {Tone.LEGAL: "green", Tone.SCORED: "green", Tone.FOUL: "red", Tone.MISTAKEN: "red"}


class Text(Report):
    separator = "\n"

    def __init__(self, lang: str, screen: Screen, strict: bool, quiet: bool, one_file: bool) -> None:
        super().__init__(lang, screen, strict, quiet, one_file)
        self.keeps_totals = one_file and not quiet

    def game(self, source: Source, verdict: Verdict, faults: list[Fault]) -> str:
        if not (faults or self.keeps_totals):
            return ""
        words, screen = self.words.about(verdict.players, verdict.rules), self.screen
        if self.keeps_totals and (verdict.record.is_position or verdict.record.read_as is not None):
            return paragraphs(self._answer_first(source, verdict, faults, words))
        blocks = [
            snippet(word(fault, words, verdict.rules_in), source.path, words, screen) for fault in faults
        ]
        blocks.append(read_as(verdict, words, screen))
        blocks = [block for block in blocks if block]
        if self.keeps_totals and (verdict.record.room or verdict.record.only_scores):
            blocks = [game_head(verdict, source.path, INDEX, words, screen), *blocks]
            blocks.append(game_end(verdict, faults, words, screen))
        elif verdict.rules and verdict.rules.changed:
            margin = " " * max(2, len(str(faults[-1].at.line)))
            blocks[-1] += screen.lines(f"{margin} = ", words("game.house-rules", rules=words.house_rules()))
        return paragraphs(blocks)

    def _answer_first(
        self, source: Source, verdict: Verdict, faults: list[Fault], words: Words
    ) -> list[list[str]]:
        screen, record = self.screen, verdict.record
        answer = answer_to(verdict, verdict.trace(None), words, faults)
        top = []
        if answer:
            top = screen.lines("", answer.line(words), f"bold {_COLOURS.get(answer.tone, 'yellow')}", "  ")
        if answer and record.read_as is None and not verdict.has_moves:
            top += screen.lines("", words("game.no-plays"))
        brief = [fault for fault in faults if fault.case in _IN_ONE_LINE]
        for fault in sorted(brief, key=lambda fault: fault.code is not Code.NOT_VERIFIED):
            finding = word(fault, words)
            text = answer.unchecked if answer and fault.code is Code.NOT_VERIFIED else finding.headline
            top += heading(finding._replace(headline=text), words, screen)
        blocks = [
            top,
            game_head(verdict, source.path, INDEX, words, screen) if record.room or record.read_as else [],
        ]
        blocks += [
            snippet(word(fault, words, verdict.rules_in), source.path, words, screen)
            for fault in faults
            if fault not in brief
        ]
        if verdict.settlement or (record.claim or verdict.winner is not None or not answer):
            blocks.append(_settlement(verdict, words, screen))
        return blocks

    def tail(self, summary: Summary) -> str:
        if self.quiet or (self.one_file and summary.games < 2) or not summary.files:
            return ""
        blocks = [totals(summary, self.words, self.screen)] if summary.has_totals else []
        blocks.append([self.screen.paint(line, "bold") for line in summary.lines(self.words)])
        return "\n" * bool(self.one_file or summary.codes) + paragraphs(blocks)

    def aside(self, summary: Summary) -> list[str]:
        return []


def paragraphs(blocks: list[list[str]]) -> str:
    return "\n".join("".join(f"{line}\n" for line in block) for block in blocks if block)


def game_head(verdict: Verdict, path: str, index: str, words: Words, screen: Screen) -> list[str]:
    title = words.entry("game.heading").format(index=index, place=f"{shown_path(path)}:{verdict.line}")
    details = read_as(verdict, words, screen) or [
        line for text in particulars(verdict, words) for line in screen.lines("  | ", text, follow="  |   ")
    ]
    return [screen.paint(title, "bold"), *details]


def read_as(verdict: Verdict, words: Words, screen: Screen) -> list[str]:
    texts = (verdict.record.read_as or "").splitlines()
    lines = [line for text in texts for line in screen.lines("  | ", plain(text), follow="  |   ")]
    return (
        [words("answer.read-as" if verdict.record.holds else "answer.rest-read-as"), *lines] if lines else []
    )


def game_end(verdict: Verdict, faults: list[Fault], words: Words, screen: Screen) -> list[str]:
    text, clean = conclusion(verdict, faults, words)
    return [screen.paint(text, "bold green" if clean else "bold red"), *_settlement(verdict, words, screen)]


def _settlement(verdict: Verdict, words: Words, screen: Screen) -> list[str]:
    if not (working := sheet(verdict, words)):
        return screen.lines("", why_unsettled(verdict, words))
    title, rows, steps, _ = working
    styles = ["green" if seat == verdict.winner else "" for seat in range(len(rows))]
    lines = [screen.paint(title, "bold"), *screen.table(rows, "<><>>", styles)]
    return lines + [line for step in steps for line in screen.lines("  = ", step)]


def totals(summary: Summary, words: Words, screen: Screen) -> list[str]:
    if summary.totals is None:
        return screen.lines("", words("totals.too-many", limit=MOST_PLAYERS))
    by_player, counts, repeated, conflicting = summary.totals
    columns = [Status.FINAL, Status.PROVISIONAL] if counts[Status.PROVISIONAL] else [Status.FINAL]
    rows = [
        [words("settlement.player"), *(words(f"totals.{status}", count=counts[status]) for status in columns)]
    ]
    for name, sums in by_player.items():
        rows.append([name, *(digits(sums[status], sign=True) for status in columns)])
    lines = [screen.paint(words("totals.heading", count=summary.games), "bold")]
    lines += screen.table(rows, "<>>"[: len(rows[0])])
    left_out = {
        "totals.unsettled": summary.settlements[Status.NONE],
        "standings.repeated": repeated,
        "standings.conflicting": conflicting,
    }
    for key, count in left_out.items():
        lines += screen.lines("  = ", words(key, count=count)) if count else []
    return lines
