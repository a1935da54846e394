"""Text without a key or a name: a title, chat, or a statement gone wrong."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from ...model.actions import PLAY
from ...model.codes import Code
from ...model.findings import Fault
from ..common import keys
from ..common.actions import read_action
from ..common.fold import lower
from ..common.keys import key_at_start
from ..common.names import confusable, has_move, name_at, near_name, plain_action
from ..common.parser import Unreadable, pattern_of, terminal
from ..common.rooms import rooms_named
from .game import WrittenGame
from .headers import FACTS, FREE_TEXT
from .ignored import IgnoredText, error_for
from .lines import part_of
from .run_on import runs_into_cards, split_at_names
from .slips import slip_at_start
from .statements import (
    Header,
    OpenHeader,
    Statement,
    Title,
    key_in,
)

_NO_NAME = Code.SYNTAX.case("no-name")
_NONE_IF_EMPTY = (keys.RULES, keys.OMIT, keys.STOCK, keys.SHUT_OUT)


class Titles:
    """Around its game, text may have numbers and names in it. Among the moves it may not."""

    def __init__(self, ignored: IgnoredText) -> None:
        self.ignored = ignored
        self.game = ignored.game

    @cached_property
    def _opening(self) -> tuple[int, int]:
        """Where the game's first statement stands."""
        game = self.game
        own = (each for each in game.statements if not (each.shared or isinstance(each, Title)))
        starts = [each.order for each in own if key_in(each) not in FREE_TEXT][:1]
        starts += [move.order for move in (*(move for _, move in game.holds[:1]), *game.moves[:1])]
        return min(starts, default=(0, 0))

    @cached_property
    def _emptied(self) -> dict[tuple[int, int], str]:
        """By what follows it on its line: each key without a value, which a stray `;` may have cut off."""
        return {
            following.order: header.key
            for header, following in pairwise(self.game.statements)
            if header.line == following.line and not header.part.value
            if isinstance(header, OpenHeader) or (isinstance(header, Header) and header.key in _NONE_IF_EMPTY)
        }

    def fault(self, title: Title) -> Fault | None:
        game, ignored, names, text = self.game, self.ignored, self.ignored.names, title.part.value
        above, below = title.order < self._opening, game.is_below(title)
        if below and game.roster.scores_in(text):
            return Fault(Code.UNKNOWN_KEY.case("scores"), title.place)
        # Below the last move, text that could hold no card is as harmless as if it stood apart.
        apart = below and (not title.touches or not (ignored.unread(text) or _is_curt(text, names)))
        fault = _as_move(game, title, names)
        if fault and (not apart or fault.case == _NO_NAME or has_move(text, names, loosely=True)):
            return error_for("penalty", title.place) if ignored.lost(text) == "penalty" else fault
        if below and (lost := ignored.lost(text)) in FACTS:
            return ignored.in_line(title, text, lost)
        outside = above or apart
        if fault := _as_header(title, ignored, outside):
            return fault
        if lost := ignored.lost(_with_what_follows(title), loosely=not above):
            return ignored.in_line(title, text, lost)
        if meant := slip_at_start(text, game):
            return error_for(meant, title.place)
        if key := self._emptied.get(title.order):
            return error_for(key, title.place)
        unread = ignored.unread(text)
        if _is_nearly_a_statement(text, names) or (not outside and (unread or _may_be_a_move(text))):
            return Fault(Code.SYNTAX.case("no-colon"), title.place, typed=text)
        if unread:
            return Fault(Code.SYNTAX.case("unread"), title.place, typed=unread)
        return None if above or below else Fault(Code.UNKNOWN_KEY.case("text"), title.place, typed=text)


def _may_be_a_move(text: str) -> bool:
    return pattern_of("[0-9]|<OF_A_MOVE>").search(lower(text)) is not None


def _with_what_follows(title: Title) -> str:
    """A slip may have put a `;` between a key and its value."""
    line, part = title.here.cut, title.part
    return line.folded[part.start : min(line.end, part.end + 60)].partition("#")[0]


def _is_nearly_a_statement(text: str, names: Sequence[str]) -> bool:
    word, _, rest = text.partition(" ")
    return bool(plain_action(rest) and near_name(word, names)) or ":" in terminal("REMARK").sub("", text)


def _is_curt(text: str, names: Sequence[str]) -> bool:
    """Whether it starts as a header does, or a name has as little beside it as a mistyped move would."""
    key, _ = key_at_start(text)
    name = name_at(text, 0, names) or next((name for name in names if text.endswith(name)), "")
    rest = text.replace(name, "", 1).strip()
    curt = " " not in rest if rest.isascii() else len(rest) < 3
    return bool(key or (name and curt))


def _as_header(title: Title, ignored: IgnoredText, outside: bool) -> Fault | None:
    text = title.part.value
    if len(text) < 200 and keys.RULES.read_or_none(text) and not rooms_named(text):
        return Fault(Code.SYNTAX.case("rule-alone"), title.place, typed=text)
    key, end = key_at_start(text)
    part = part_of(title.part.at, text[:end], title.part.at + end, text[end:])
    if not (key and end) or key in (*FREE_TEXT, keys.POSITION, keys.SESSION, keys.CONFIRMED, keys.VOID):
        return None
    if outside and not ignored.mentions(text, key):
        return None
    error = key.read(part.value)
    if isinstance(error, Unreadable):
        why = Statement(title.here, part).fault(error)
        return Fault(Code.SYNTAX.case("header"), title.place, header=key, why=why)
    return Fault(Code.SYNTAX.case("header-colon"), title.place, header=key, typed=part.value)


def _as_move(game: WrittenGame, title: Title, names: Sequence[str]) -> Fault | None:
    text = title.part.value
    parts = split_at_names(title.here.cut.folded, title.part, names)
    if not parts:
        action = plain_action(text)
        # A year or a table's letter could be read as cards too.
        harmless = not action or (action.kind is PLAY and (text.isdigit() or len(text) == 1))
        return None if harmless else Fault(Code.SYNTAX.case("no-name"), title.place, typed=text)
    name = parts[0].subject or ""
    if not all(part.value for part in parts):  # so a later name was a card
        parts = [part_of(title.part.at, name, title.part.at + len(name), text[len(name) :])]
    fixed = "; ".join(f"{part.subject}: {part.value}" for part in parts)
    seat = game.roster.seat(name)
    try:
        read_action(parts[0].value)
    except Unreadable as error:
        if game.first and title.line < game.first.line:
            return Fault(Code.SYNTAX.case("title"), title.place, name=name)
        return Statement(title.here, parts[0]).fault(error, seat, names=names, declared=game.roster.declared)
    if other := confusable(names):
        return Fault(Code.SYNTAX.case("colon-needed"), title.place, seat, name=other, fixed=fixed)
    if other := runs_into_cards(parts[0], names):
        return Fault(Code.SYNTAX.case("two-names"), title.place, name=name, other=other, fixed=fixed)
    return Fault(Code.SYNTAX.case("players-needed"), title.place, seat, fixed=fixed)
