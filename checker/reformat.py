"""`gdylint fmt`: records in the one written form, with their comments, times and remarks."""

from collections import deque
from collections.abc import Iterable, Iterator

from .inputs.common import keys
from .inputs.common.fold import typed_offsets
from .inputs.common.rulings import fines_in
from .inputs.notation.game import WrittenGame
from .inputs.notation.headers import FREE_TEXT
from .inputs.notation.lines import lines_in
from .inputs.notation.origins import InLine
from .inputs.notation.statements import BadHeader, Header, Statement, key_in
from .inputs.source.text import LONGEST_LINE, Block
from .judging.games import check_any
from .model.codes import UNREADABLE, Code
from .model.findings import Fault
from .model.settings import Defaults
from .reports.draft import would_be
from .results.verdict import Verdict
from .words import Words, plain
from .words.findings import word
from .writing.records import record_lines
from .writing.statements import bombs_line, header_line, key_word, move_line

Lines = list[tuple[int, str]]
_UNCLEAR = Code.UNCLEAR_GAME.case()


def rewrite(
    blocks: Iterable[Block], defaults: Defaults, words: Words
) -> Iterator[tuple[str, list[Fault], Words]]:
    """Each game's text, after a blank line. One that cannot be read stays as typed, with the reasons."""
    waiting: deque[tuple[int, str]] = deque()

    def kept() -> Iterator[Block]:
        number = 1
        for block in blocks:
            lines = block if isinstance(block, list) else []
            for line in enumerate(lines, number):
                # One blank line says as much as a million.
                if line[1].strip() or (waiting and waiting[-1][1].strip()):
                    waiting.append(line)
            number += len(lines)
            yield block

    apart = False
    games = check_any(kept(), defaults)
    for game, verdict in games:
        if game is None:
            yield from _from_other_input([verdict, *(other for _, other in games)], list(waiting), words)
            return
        about = words.about(verdict.players, verdict.rules)
        lines = _take(waiting, verdict.record.until)
        faults = [fault for fault in verdict.faults if fault.code in UNREADABLE]
        unread = not _is_read(verdict) or any(fault.code in UNREADABLE for fault in verdict.record.faults)
        texts = _as_typed(lines) if unread else _formatted(game, verdict, lines, about)
        # A blank line would decide what was unclear.
        cases = [fault.case for fault in verdict.record.faults]
        yield (
            "\n" * (apart and _UNCLEAR not in cases) + "".join(f"{plain(text)}\n" for text in texts),
            faults or (verdict.faults[-1:] if unread else []),
            about,
        )
        apart = _UNCLEAR.code.case("earlier") not in cases


def _is_read(verdict: Verdict) -> bool:
    return bool(verdict.record.holds) or verdict.record.only_scores


def _from_other_input(
    verdicts: list[Verdict], typed: Lines, words: Words
) -> Iterator[tuple[str, list[Fault], Words]]:
    """Notes or a sheet. A refused game is left out, since half of it would pass for a whole one."""
    if not any(map(_is_read, verdicts)):
        yield "".join(f"{plain(text)}\n" for text in _as_typed(typed)), [], words
    apart = False
    # A later round would take on the stakes of the one before, if it left its own defaults unsaid.
    stakes = {(each.record.base, each.record.settings) for each in verdicts if each.record.holds}
    for verdict in verdicts:
        about, lines = words.about(verdict.players, verdict.rules), []
        if _is_read(verdict):
            lines = _comments(verdict, about) + record_lines(verdict.record, about, len(stakes) > 1)
        faults = [fault for fault in verdict.faults if fault.code in UNREADABLE]
        yield "\n" * (apart and bool(lines)) + "".join(f"{plain(line)}\n" for line in lines), faults, about
        apart = apart or bool(lines)


def _comments(verdict: Verdict, words: Words) -> list[str]:
    """What was supplied or guessed, which the record would else state as a fact."""
    guess, faults = verdict.record.guess, (would_be(verdict) or verdict).faults
    comments = [words("game.from-a-draft")] if guess else []
    comments += [word(fault, words).headline for fault in faults if fault.code is Code.ASSUMED]
    for key, places in zip(("unused", "unsure"), guess or (), strict=False):
        if places:
            quoted = words.join(place.span().marked for place in places)
            comments.append(words(f"related.{key}") + words("grammar.colon") + quoted)
    return [f"# {comment}".rstrip() for comment in comments]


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
    texts = [text[: LONGEST_LINE + 1] for _, text in lines]
    # An empty statement first keeps a CI runner from taking the line for a command.
    text = "\n".join(f";{text}" if text.lstrip().startswith("::") else text for text in texts).strip("\n")
    return text.split("\n") if text else []


def _formatted(game: WrittenGame, verdict: Verdict, lines: Lines, words: Words) -> list[str]:
    moves = [*(move for _, move in game.holds), *game.moves]
    statements = [(move.order, move_line(move, words)) for move in moves]
    omits = [
        each for each in game.statements if key_in(each) in (keys.OMIT, keys.POSITION) and not each.shared
    ]
    merged = {header.order for header in omits[1:]}
    statements += [(h.order, _header(h, verdict, words)) for h in game.statements if h.order not in merged]
    by_line: dict[int, list[str]] = {}
    for (number, _), text in sorted(statements):
        by_line.setdefault(number, []).append(text)
    unmarked = {move.line for move in moves if not isinstance(move.origin, InLine)}
    free_text = {header.line for header in game.statements if key_in(header) in FREE_TEXT}
    shared = {header.line for header in game.statements if header.shared}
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


def _header(header: Statement, verdict: Verdict, words: Words) -> str:
    part, typed = header.part, header.here.text
    if isinstance(header, BadHeader) and header.key is keys.GAME and verdict.record.room:  # 跑得快 alone
        return header_line(keys.GAME, verdict.record.room, words)
    if not isinstance(header, Header):
        return typed[slice(*typed_offsets(typed, part.start, max(part.end, part.at)))].strip()
    key, value = header.key, header.value
    colon = words.notation.word(": ")
    if key in FREE_TEXT:
        name = (part.subject or "").lower() if key == "custom" else key_word(key, words)
        return f"{name}{colon}{value}".rstrip()
    record = verdict.record
    if header.shared:
        if key == "position":
            return words.as_key(key)
    elif key in ("omit", "position"):
        key, value = keys.OMIT, record.omit
    elif key == "game":
        value = record.room or value  # plain scores are in no room
    elif key == "stock" and record.stock:
        value = record.stock.action.cards
    elif key == "result" and record.claim and record.claim.scores:
        value = list(zip(words.players, record.claim.scores, strict=True))
    elif key == "bombs" and record.stated_bombs:
        return bombs_line(record.stated_bombs, words)
    elif key == "shut-out":
        value = [
            words.players[fact.seat] for fact in record.facts if fact.origin.order == header.value_place.order
        ]
    elif key == "penalty":
        value = [
            fine._replace(reason=header.as_typed(fine.reason)) for fine in fines_in(value, record.players)
        ]
    elif key == "ruled" and record.ruled:
        value = list(zip(words.players, record.ruled.scores, strict=True)), record.ruled.reason
    elif key in ("confirmed", "void"):
        value = header.as_typed(value)
    elif key == "dealer" and record.dealer is not None:
        value = words.players[record.dealer]
    return header_line(key, value, words)
