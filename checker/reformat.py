"""`gdylint fmt`: records in the one written form, with their comments, times and remarks."""

from collections import deque
from collections.abc import Iterable, Iterator

from .inputs.common.fold import BROKEN, typed_offsets
from .inputs.common.rulings import fines_in
from .inputs.notation.headers import FREE_TEXT, Header
from .inputs.notation.lines import lines_in
from .inputs.notation.origins import InLine
from .inputs.notation.statements import Statements
from .inputs.source.text import LONGEST_LINE
from .inputs.source.workbook import WORKSHEET
from .judging.games import check_any
from .model.codes import UNREADABLE, Code
from .model.findings import Fault
from .model.settings import Defaults
from .results.verdict import Verdict
from .words import Words, plain
from .writing.records import record_lines
from .writing.statements import header_line, key_word, move_line

Lines = list[tuple[int, str]]
_UNCLEAR = Code.UNCLEAR_GAME.case()


def rewrite(
    blocks: Iterable[list[str]], defaults: Defaults, words: Words
) -> Iterator[tuple[str, list[Fault], Words]]:
    """Each game's text, after a blank line. One that cannot be read stays as typed, with the reasons."""
    waiting: deque[tuple[int, str]] = deque()

    def kept() -> Iterator[list[str]]:
        number = 1
        for block in blocks:
            for line in enumerate(block, number):
                # One blank line says as much as a million.
                if line[1].strip() or (waiting and waiting[-1][1].strip()):
                    waiting.append(line)
            number += len(block)
            yield block

    apart = False
    games = check_any(kept(), defaults)
    for game, verdict in games:
        if game is None:
            yield from _from_other_input([verdict, *(other for _, other in games)], list(waiting), words)
            return
        about = words.about(verdict.players, verdict.rules)
        lines = _take(waiting, game.until)
        faults = [fault for fault in verdict.faults if fault.code in UNREADABLE]
        unread = not verdict.record.holds or any(fault.code in UNREADABLE for fault in verdict.record.faults)
        texts = _as_typed(lines) if unread else _formatted(game, verdict, lines, about)
        # A blank line would decide what was unclear.
        cases = [fault.case for fault in verdict.record.faults]
        yield (
            "\n" * (apart and _UNCLEAR not in cases) + "".join(f"{plain(text)}\n" for text in texts),
            faults or (verdict.faults[-1:] if unread else []),
            about,
        )
        apart = _UNCLEAR.code.case("earlier") not in cases


def _from_other_input(
    verdicts: list[Verdict], typed: Lines, words: Words
) -> Iterator[tuple[str, list[Fault], Words]]:
    """Notes or a sheet. A refused game is left out, since half of it would pass for a whole one."""
    if not any(verdict.record.holds for verdict in verdicts) and not typed[0][1].startswith(WORKSHEET):
        yield "".join(f"{plain(text)}\n" for text in _as_typed(typed)), [], words
    for record in [
        verdict.record for verdict in verdicts if verdict.record.only_scores and verdict.record.claim
    ][:1]:
        yield "", [Fault(Code.NO_GAME.case("scores"), record.first)], words
    apart = False
    for verdict in verdicts:
        about = words.about(verdict.players, verdict.rules)
        lines = record_lines(verdict.record, about) if verdict.record.holds else []
        faults = [fault for fault in verdict.faults if fault.code in UNREADABLE]
        yield "\n" * (apart and bool(lines)) + "".join(f"{plain(line)}\n" for line in lines), faults, about
        apart = apart or bool(lines)


def _take(waiting: deque[tuple[int, str]], until: tuple[int, int] | None) -> Lines:
    """A game's lines. Comments right above the next game are left for it."""
    lines = []
    while waiting and (not until or waiting[0][0] < until[0]):
        lines.append(waiting.popleft())
    if until and until[1]:
        number, text = waiting.popleft()
        cut = typed_offsets(text, until[1], until[1] + 1)[0]
        lines.append((number, text[:cut].rstrip(" ;；")))
        waiting.appendleft((number, " " * cut + text[cut:]))
    while until and lines and lines[-1][1].lstrip().startswith(("#", "＃")):
        waiting.appendleft(lines.pop())
    return lines


def _as_typed(lines: Lines) -> list[str]:
    texts = [text[: LONGEST_LINE + 1] for _, text in lines if not text.startswith(BROKEN + "bad-encoding.")]
    # An empty statement first keeps a CI runner from taking the line for a command.
    text = "\n".join(f";{text}" if text.lstrip().startswith("::") else text for text in texts).strip("\n")
    return text.split("\n") if text else []


def _formatted(game: Statements, verdict: Verdict, lines: Lines, words: Words) -> list[str]:
    moves = [*(move for _, move in game.holds), *game.moves]
    statements = [(move.order, move_line(move, words)) for move in moves]
    omits = [header for header in game.headers if header.key in ("omit", "position") and not header.shared]
    merged = {header.order for header in omits[1:]}
    statements += [(h.order, _header(h, verdict, words)) for h in game.headers if h.order not in merged]
    by_line: dict[int, list[str]] = {}
    for (number, _), text in sorted(statements):
        by_line.setdefault(number, []).append(text)
    unmarked = {move.line for move in moves if not isinstance(move.origin, InLine)}
    free_text = {header.line for header in game.headers if header.key in FREE_TEXT}
    shared = {header.line for header in game.headers if header.shared}
    last_move, last_line = game.last_player_statement()[0], 0
    texts: list[str] = []
    for number, typed in lines:
        own = by_line.get(number, [])
        for line in lines_in(typed) if number not in unmarked else ():
            if line.time and (line.parts or not own) and not line.start:
                own[:1] = [f"[{line.time}] {own[0]}" if own else f"[{line.time}]"]
            at = line.comment
            if at is not None and not (number in free_text and line.folded[at + 1 : at + 2].isdigit()):
                comment = f"# {typed[slice(*typed_offsets(typed, at, line.end))][1:].strip()}".rstrip()
                own[-1:] = [f"{own[-1]}  {comment}" if own else comment]
        # Below the moves and below `session`, a blank line says what the next line belongs to.
        if not typed.strip() and texts and texts[-1] and (number > last_move > 0 or last_line in shared):
            own = [""]
        last_line = number if own else last_line
        texts += own
    return texts if not texts or texts[-1] else texts[:-1]


def _header(header: Header, verdict: Verdict, words: Words) -> str:
    key, value, part = header.key, header.value, header.part
    colon = words.notation.word(": ")
    if key in FREE_TEXT:
        name = (part.subject or "").lower() if key == "custom" else key_word(key, words)
        return f"{name}{colon}{value}".rstrip()
    if key in ("unknown", "title", "heading", "open"):
        return header.text[slice(*typed_offsets(header.text, part.start, max(part.end, part.at)))].strip()
    record = verdict.record
    if header.shared:
        if key == "position":
            return words.as_key(key)
    elif key in ("omit", "position"):
        key, value = "omit", record.omit
    elif key == "game":
        value = record.room
    elif key == "stock" and record.stock:
        value = record.stock.action.cards
    elif key == "result" and record.claim and record.claim.scores:
        value = list(zip(words.players, record.claim.scores, strict=True))
    elif key == "shut-out":
        value = [
            words.players[fact.seat] for fact in record.facts if fact.origin.order == header.value_place.order
        ]
    elif key == "penalty":
        value = fines_in(value, record.players)
    elif key == "dealer" and record.dealer is not None:
        value = words.players[record.dealer]
    return header_line(key, value, words)
