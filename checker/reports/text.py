"""The text format: findings as a compiler shows them, and settlements that can be checked by hand."""

from ..model.amounts import digits
from ..model.codes import Code, Severity
from ..model.findings import Fault
from ..model.scores import Status
from ..results.ruling import Ruling, Tone
from ..results.standings import MOST_PLAYERS
from ..results.verdict import Verdict
from ..words import Words
from ..words.findings import word
from .answer import ruling_on
from .layout import Screen
from .particulars import particulars, why_unsettled
from .report import INDEX, Report, Source, Summary, shown_path
from .retelling import retold
from .snippet import heading, snippet
from .working import sheet

_ROUTINE = (Code.NOT_VERIFIED.case(), Code.ASSUMED.case())  # warnings that nearly every dispute gets
_COLOURS = {
    Tone.CLEAN: "green",
    Tone.LEGAL: "green",
    Tone.SCORED: "green",
    Tone.FOUL: "red",
    Tone.MISTAKEN: "red",
}


class Text(Report):
    separator = "\n"

    def __init__(self, lang: str, screen: Screen, strict: bool, quiet: bool, one_file: bool) -> None:
        super().__init__(lang, screen, strict, quiet, one_file)
        self.keeps_totals = one_file and not quiet

    def game(self, source: Source, verdict: Verdict, faults: list[Fault]) -> str:
        if not (faults or self.keeps_totals):
            return ""
        words, screen = self.words.about(verdict.players, verdict.rules), self.screen
        record = verdict.record
        if self.keeps_totals and (record.is_position or record.read_as is not None or not record.is_game):
            return paragraphs(self._ruling_first(source, verdict, faults, words))
        blocks = [
            snippet(word(fault, words, verdict.rules_in), source.path, words, screen) for fault in faults
        ]
        blocks.append(read_as(verdict, words, screen))
        blocks = [block for block in blocks if block]
        if self.keeps_totals and (record.room or record.only_scores):
            blocks = [game_head(verdict, source.path, INDEX, words, screen), *blocks]
            blocks.append(game_end(verdict, ruling_on(verdict, words, shown=faults), words, screen))
        elif verdict.rules and verdict.rules.changed:
            margin = " " * max(2, len(str(faults[-1].at.line)))
            blocks[-1] += screen.lines(f"{margin} = ", words("game.house-rules", rules=words.house_rules()))
        return paragraphs(blocks)

    def _ruling_first(
        self, source: Source, verdict: Verdict, faults: list[Fault], words: Words
    ) -> list[list[str]]:
        screen, record = self.screen, verdict.record
        ruling = ruling_on(verdict, words, shown=faults)
        top = screen.lines("", ruling.line(words), style_of(ruling), "  ")
        routine = [fault for fault in faults if fault.case in _ROUTINE]
        others = [fault for fault in faults if fault not in routine]
        # Under --strict those warnings fail the run, and so must be seen.
        if _is_one_question(verdict) and Severity.WARNING not in self.failing:
            blocks = [top + self._in_brief(verdict, ruling, words)]
            others = [fault for fault in others if fault is not ruling.fault]
        else:
            for fault in sorted(routine, key=lambda fault: fault.code is not Code.NOT_VERIFIED):
                finding = word(fault, words)
                text = ruling.unchecked if fault.code is Code.NOT_VERIFIED else ""
                top += heading(finding._replace(headline=text or finding.headline), words, screen)
            if verdict.only_cards_left and record.read_as is None and not record.only_scores:
                top += screen.lines("", words("answer.no-plays"))
            has_head = record.is_game and (record.room or record.read_as)
            blocks = [top, game_head(verdict, source.path, INDEX, words, screen) if has_head else []]
        blocks += [
            snippet(word(fault, words, verdict.rules_in), source.path, words, screen) for fault in others
        ]
        if verdict.scores or record.claim or verdict.winner is not None:
            blocks.append(settlement_lines(verdict, words, screen))
        return blocks

    def _in_brief(self, verdict: Verdict, ruling: Ruling, words: Words) -> list[str]:
        told = words("grammar.then").join(retold(verdict, words, brief=True))
        lines = self.screen.lines("  | ", words("answer.read-as-line", text=told), follow="  |   ")
        texts = [ruling.unchecked] if ruling.question else []
        if ruling.fault:
            finding = word(ruling.fault, words, verdict.rules_in)
            code = f"{words(f'severity.{finding.severity}')}[{finding.code}]"
            texts.append(code + words("grammar.colon") + finding.mark if finding.mark else code)
            texts += [*finding.notes[bool(finding.rule) :], *filter(None, [finding.fix])]
        return lines + [line for text in texts for line in self.screen.lines("  = ", text)]

    def tail(self, summary: Summary) -> str:
        if self.quiet or (self.one_file and summary.games < 2) or not summary.files:
            return ""
        blocks = [totals(summary, self.words, self.screen)] if summary.has_totals else []
        blocks.append([self.screen.paint(line, "bold") for line in summary.lines(self.words)])
        return "\n" * bool(self.one_file or summary.codes) + paragraphs(blocks)

    def aside(self, summary: Summary) -> list[str]:
        return []


def _is_one_question(verdict: Verdict) -> bool:
    """Whether these are notes that were read, and tell of all their moves on one line."""
    from_notes = any("opening" in fault.values.get("supplied", ()) for fault in verdict.faults)
    return from_notes and not verdict.stop and len({event.line for event in verdict.record.events}) == 1


def style_of(ruling: Ruling) -> str:
    return f"bold {_COLOURS.get(ruling.tone, 'yellow')}"


def paragraphs(blocks: list[list[str]]) -> str:
    return "\n".join("".join(f"{line}\n" for line in block) for block in blocks if block)


def game_head(verdict: Verdict, path: str, index: str, words: Words, screen: Screen) -> list[str]:
    title = words.entry("game.heading").format(index=index, place=f"{shown_path(path)}:{verdict.line}")
    details = read_as(verdict, words, screen) or [
        line for text in particulars(verdict, words) for line in screen.lines("  | ", text, follow="  |   ")
    ]
    return [screen.paint(title, "bold"), *details]


def read_as(verdict: Verdict, words: Words, screen: Screen) -> list[str]:
    lines = [line for text in retold(verdict, words) for line in screen.lines("  | ", text, follow="  |   ")]
    return (
        [words("answer.read-as" if verdict.record.players else "answer.rest-read-as"), *lines]
        if lines
        else []
    )


def game_end(verdict: Verdict, ruling: Ruling, words: Words, screen: Screen) -> list[str]:
    """The findings stand above it, each with its rule."""
    ruling = ruling._replace(rule="") if ruling.fault else ruling
    lines = screen.lines("", ruling.line(words), style_of(ruling), "  ")
    lines += [line for each in ruling.evidence for line in screen.lines("  = ", each.text, "cyan")]
    return lines + settlement_lines(verdict, words, screen)


def settlement_lines(verdict: Verdict, words: Words, screen: Screen) -> list[str]:
    if not (working := sheet(verdict, words)):
        is_said = verdict.record.void is not None or not verdict.record.is_game
        return [] if is_said else screen.lines("", why_unsettled(verdict, words))
    styles = ["green" if seat == verdict.winner else "" for seat in range(len(working.rows))]
    lines = [screen.paint(working.title, "bold"), *screen.table(working.rows, working.align, styles)]
    return lines + [line for step in working.steps for line in screen.lines("  = ", step)]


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
