"""Which reader a file is for, by what its start looks like."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from ...model.codes import UNREADABLE, Code
from ...model.findings import Fault
from ...model.origin import NOWHERE
from ...model.settings import Defaults
from ..common.fold import UNDECODED, fold, lower
from ..common.parser import pattern_of
from ..common.remembered import ACTIONS
from ..notation.reader import Reader
from ..notation.resolve import draft_of
from ..notation.statements import key_in
from .text import LONGEST_LINE, Block
from .workbook import LONGEST_SHEET, Workbook

_JSON = re.compile(r'\s*(?:\[\s*)*\{\s*"[^"\n]{0,200}"\s*:')
_OWN_KEY = (
    r"(?m)(?:^|;) *(?:(?:<OMIT>|<STOCK>) *:|<OMIT> ?(?:<PASSES>|<DRAWN>|<OPENING>)"
    r"|(?:<POSITION>|<SCORES_ONLY>) *(?:;|$))"
)
_NAMES_IN_SCORES = r"(?m)^ *(?:<RESULT>|<RULED>|<PENALTY>|<ALIAS>) *:"
_ROOM_BY_ID = r"(?m)^ *<GAME> *: *[ -~]+$"


class Notation(NamedTuple):
    blocks: Iterable[Block]


class SheetInText(NamedTuple):
    lines: list[str]
    separator: str


class Notes(NamedTuple):
    lines: list[str]
    otherwise: Notation  # for a text that turns out to have nothing of a game in it


Input = Notation | SheetInText | Workbook | Notes | Fault


class _Start:
    """A file's first blocks, as many as the longest sheet has. It reads on only when it is asked to."""

    def __init__(self, blocks: Iterable[Block]) -> None:
        self.rest = iter(blocks)
        self.seen: list[Block] = []
        self.size = 0  # empty rows apart
        self.lines = 0

    def __iter__(self) -> Iterator[list[str]]:
        yield from [block for block in self.seen if isinstance(block, list)]
        while not self.is_cut and (block := next(self.rest, None)) is not None:
            self.seen.append(block)
            if isinstance(block, list):
                self.lines += len(block)
                self.size += sum(len(line) + 1 for line in block if line.strip("\t,; "))
                yield block

    @property
    def is_cut(self) -> bool:
        return self.size > LONGEST_SHEET or self.lines > _MOST_EMPTY_ROWS

    def as_notation(self) -> Notation:
        return Notation(chain(self.seen, self.rest))


_MOST_EMPTY_ROWS = 1 << 21  # twice as many as a spreadsheet has


class _Marks:
    """What only a record has: a key such as `omit` beside its players, or dealt hands."""

    def __init__(self) -> None:
        self.players = self.own_key = self.scores = False
        self.hands = self.dealt = self.dealt_by_name = 0

    def see(self, block: list[str]) -> None:
        text = lower(fold("\n".join(block)))
        self.players |= pattern_of("<PLAYERS>").search(text) is not None
        for hand in pattern_of("(?P<colon>: *)?(?P<value><HOLDS>[^;#\n]{0,200})").finditer(text):
            action = ACTIONS[hand["value"]]
            is_deal = action is not None and len(action.cards) >= 5
            self.hands += 1
            self.dealt += is_deal
            self.dealt_by_name += is_deal and bool(hand["colon"])
            if self.are_sure:
                return
        self.own_key |= pattern_of(_OWN_KEY).search(text) is not None
        self.scores |= pattern_of(_NAMES_IN_SCORES).search(text) is not None

    @property
    def name_players(self) -> bool:
        return self.players or self.scores or self.hands > 1

    @property
    def are_sure(self) -> bool:
        return self.dealt_by_name > 1 or (self.players and (self.own_key or self.dealt > 1))


def choose(blocks: Iterable[Block], defaults: Defaults) -> Input:
    """A log is known by its first game, so that a live one is checked as it comes."""
    start, marks = _Start(blocks), _Marks()
    for block in start:
        marks.see(block)
        if marks.name_players:
            break
    if start.seen and isinstance(start.seen[0], Workbook):
        return start.seen[0]
    if start.seen and isinstance(first := start.seen[0], list) and _JSON.match("\n".join(first[:9])):
        return Fault(Code.NO_GAME.case("json"), NOWHERE)
    statements = _count_statements(start, defaults) if marks.name_players and not marks.are_sure else 0
    if marks.are_sure or statements is None:
        return start.as_notation()
    return _sheet_or_notes(start, statements)


def _count_statements(start: _Start, defaults: Defaults) -> int | None:
    """Those that the notation can read; or None once it can read a whole game."""
    count = 0
    for game in chain.from_iterable(Reader().batches(start)):
        draft = draft_of(game, defaults)
        is_seated = len(draft.players) > 1 or draft.only_scores
        if is_seated and not any(fault.code in UNREADABLE for fault in draft.faults + draft.seat_faults):
            return None
        count += sum(bool(key_in(each)) for each in game.statements) + len(game.holds) + len(game.moves)
    return count


def _sheet_or_notes(start: _Start, statements: int) -> Input:
    from ..notes.reader import is_exact
    from ..sheets.rows import separator_of

    lines, marks = [line for block in start for line in block], _Marks()
    filled = [line for line in lines if line.strip("\t,; ")]
    marks.see(filled)
    damaged = any(len(line) > LONGEST_LINE or UNDECODED.search(line) for line in filled)
    if marks.are_sure or damaged or not all(isinstance(block, list) for block in start.seen):
        return start.as_notation()
    if separator := separator_of(filled):
        too_long = Fault(Code.TOO_LARGE.case("sheet"), NOWHERE, limit=LONGEST_SHEET)
        return too_long if start.is_cut else SheetInText(lines, separator)
    mostly_statements = 2 * statements > sum(not line.lstrip().startswith("#") for line in filled)
    if marks.own_key or pattern_of(_ROOM_BY_ID).search(lower(fold("\n".join(filled)))):
        return start.as_notation()
    return (
        start.as_notation()
        if mostly_statements and not is_exact(lines)
        else Notes(lines, start.as_notation())
    )
