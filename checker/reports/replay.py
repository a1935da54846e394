"""`gdylint replay` in the terminal: a whole game trick by trick, or the position at one line."""

from ..model.actions import PLAY
from ..model.codes import Code
from ..model.findings import Fault
from ..model.trace import Snapshot, Step, Trace
from ..results.ruling import Tone
from ..results.verdict import Verdict
from ..words import Words
from ..words.findings import word
from .answer import ruling_on
from .evidence import Outlooks, Searching, is_thrown, outlook_text, win_at
from .layout import Screen
from .snippet import heading, notes, snippet
from .steps import acquittal, hand_after, hand_text, meaning, move_text, outcome, situation
from .text import game_end, game_head, paragraphs, settlement_lines, style_of


def whole_game(
    verdict: Verdict,
    trace: Trace,
    path: str,
    index: int,
    words: Words,
    screen: Screen,
    searching: Searching | None = None,
) -> str:
    outlooks = searching.outlooks(trace) if searching else {}
    ruling = ruling_on(verdict, words, trace, outlooks=outlooks)
    deal, steps, others = trace.deal, trace.steps, trace.other_faults
    blocks = [game_head(verdict, path, str(index), words, screen)]
    end = game_end(verdict, ruling, words, screen)
    if ruling.tone is Tone.DRAFT:  # nothing of it is replayed, so its ruling is what there is to see
        blocks.insert(0, screen.lines("", ruling.line(words), style_of(ruling), "  "))
        deal, end = None, settlement_lines(verdict, words, screen)
    start = steps[0].event.line if steps else 0
    early = [fault for fault in others if fault.at.line < start and fault.code is not Code.NOT_VERIFIED]
    blocks += [snippet(word(fault, words), path, words, screen) for fault in early]
    if deal:
        blocks.append([screen.paint(words("replay.deal"), "bold"), *_hands(deal, words, screen)])
    margin = " " * (2 + len(str(steps[-1].event.line))) if steps else ""
    tricks = 0
    for step in steps:
        if step.leads:
            tricks += 1
            blocks.append([screen.paint(words("replay.trick", number=tricks), "bold")])
        elif step is steps[0]:
            blocks.append([])
        blocks[-1] += _step(step, margin, outlooks, words, screen)
    blocks += [snippet(word(fault, words), path, words, screen) for fault in others if fault not in early]
    return paragraphs([*blocks, end])


def _step(step: Step, margin: str, outlooks: Outlooks, words: Words, screen: Screen) -> list[str]:
    event, gutter = step.event, f"{margin} |   "
    number = "" if event.implied else event.line
    style = "red" if step.is_foul else "bold" if event.action.kind is PLAY else ""
    lines = screen.lines(f"{number:>{len(margin)}} | ", move_text(step, words), style, gutter)
    if text := meaning(step, words):
        lines += screen.lines(gutter, text, "green" if step.beaten else "", gutter)
    if text := hand_after(step, words):
        lines += screen.lines(gutter, text, "dim", gutter)
    if event in outlooks and is_thrown(outlooks[event]):
        lines += screen.lines(gutter, win_at(step, outlooks, words), "cyan", gutter)
    for fault in step.faults:
        finding = word(fault, words)
        lines += [*heading(finding, words, screen), *notes(finding, words, screen, margin)]
    if text := outcome(step, words):
        lines += screen.lines(f"{margin} | ", text, "cyan", gutter)
    return lines


def _hands(table: Snapshot, words: Words, screen: Screen) -> list[str]:
    rows = [[words(f"replay.{column}") for column in ("player", "count", "cards")]]
    for name, hand in zip(words.players, table.hands, strict=True):
        rows.append([name, "?" if hand.size is None else str(hand.size), hand_text(hand, words)])
    return screen.table(rows, "<><")


def at_line(
    verdict: Verdict, trace: Trace, path: str, index: int, line: int, words: Words, screen: Screen
) -> tuple[str, list[Fault]]:
    """The position before each move of a line, and the findings there. No text if the line has neither."""
    steps, others = trace.steps, trace.other_faults
    steps = [step for step in steps if step.event.line == line and (step.faults or not step.event.implied)]
    others = [fault for fault in others if fault.at.line == line]
    blocks = [game_head(verdict, path, str(index), words, screen)]
    for step in steps:
        title = words("replay.before", line=line, move=move_text(step, words))
        blocks.append([*screen.lines("", title, "bold", "  "), *_hands(step.before, words, screen)])
        blocks[-1] += [each for text in situation(step, words) for each in screen.lines("  = ", text)]
        blocks += [snippet(word(fault, words), path, words, screen) for fault in step.faults]
        if not step.is_foul:
            blocks.append(screen.lines("", _acquittal(step, words), "bold green", "  "))
        if trace.outlooks and (outlook := trace.outlooks.at(step)):
            blocks[-1] += screen.lines("  = ", outlook_text(step, outlook, words), "cyan")
    blocks += [snippet(word(fault, words), path, words, screen) for fault in others]
    return paragraphs(blocks) if steps or others else "", [f for step in steps for f in step.faults] + others


def _acquittal(step: Step, words: Words) -> str:
    action = step.event.action
    if step.beaten or (step.leads and not step.excused):
        text, rule = acquittal(step, words)
        text = words("answer.with-rule", text=text, rule=rule) if rule else text
        return words(
            "replay.unproven" if step.short and step.after.winner is None else "replay.legal", text=text
        )
    sure = action.kind is not PLAY and not (step.excused or step.faults or step.unchecked)
    key = "replay.legal" if sure and step.before.winner is None else "replay.unproven"
    return words(key, text=move_text(step, words))
