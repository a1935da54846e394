"""Text without a key or a name: a title, chat, or a statement gone wrong."""

import re
from functools import cached_property
from itertools import pairwise

from ...model.actions import PLAY
from ...model.codes import Code
from ...model.findings import Fault
from ..common.actions import read_action
from ..common.fold import lower
from ..common.keys import key_at_start, value_of
from ..common.names import confusable, has_move, name_at, near_name, plain_action
from ..common.parser import Unreadable, terminal
from ..common.rooms import rooms_named
from .headers import FACTS, FREE_TEXT, Header
from .lines import part_of
from .losses import Losses, error_for
from .mentions import may_hold_cards, settings_in
from .run_on import runs_into_cards, split_at_names
from .slips import slip_at_start
from .statements import Statements

_NO_NAME = Code.SYNTAX.case("no-name")
_NONE_IF_EMPTY = ("rules", "omit", "stock", "shut-out")
# What a move is made of, however it is phrased.
_OF_A_MOVE = re.compile(
    r"[0-9二三四五六七八九十出过要摸抓剩炸王癞赖*♠♥♣♦]|(?<![a-z])(pass|play|draw|show|hold|[jqka]+(?![a-z]))"
)


class Titles:
    """Around its game, text may have numbers and names in it. Among the moves it may not."""

    def __init__(self, losses: Losses) -> None:
        self.losses = losses
        self.game = losses.game

    @cached_property
    def _opening(self) -> tuple[int, int]:
        """Where the game's first statement stands."""
        game = self.game
        own = (header for header in game.headers if not header.shared)
        starts = [h.order for h in own if h.key not in (*FREE_TEXT, "title", "heading")][:1]
        starts += [move.order for move in (*(move for _, move in game.holds[:1]), *game.moves[:1])]
        return min(starts, default=(0, 0))

    @cached_property
    def _emptied(self) -> dict[tuple[int, int], str]:
        """By what follows it on its line: each key without a value, which a stray `;` may have cut off."""
        return {
            following.order: header.value if header.key == "open" else header.key
            for header, following in pairwise(self.game.headers)
            if header.line == following.line
            and header.key in ("open", *_NONE_IF_EMPTY)
            and not header.part.value
        }

    def fault(self, title: Header) -> Fault | None:
        game, losses, names, text = self.game, self.losses, self.losses.names, title.part.value
        above, below = title.order < self._opening, game.is_below(title)
        if below and game.scores_in(text):
            return Fault(Code.UNKNOWN_KEY.case("scores"), title.place)
        # Below the last move, text that could hold no card is as harmless as if it stood apart.
        apart = below and (title.is_loose_title or not (may_hold_cards(text, names) or _is_curt(text, names)))
        fault = _as_move(game, title, names)
        if fault and (not apart or fault.case == _NO_NAME or has_move(text, names, loosely=True)):
            return error_for("penalty", title.place) if losses.lost(text) == "penalty" else fault
        if below and (lost := losses.lost(text)) in FACTS:
            return losses.in_line(title, text, lost)
        outside = above or apart
        if fault := _as_header(title, names, outside):
            return fault
        if lost := losses.lost(_with_what_follows(title), loosely=not above):
            return losses.in_line(title, text, lost)
        if meant := slip_at_start(text, game):
            return error_for(meant, title.place)
        if key := self._emptied.get(title.order):
            return error_for(key, title.place)
        if _is_nearly_a_statement(text, names) or (not outside and _OF_A_MOVE.search(lower(text))):
            return Fault(Code.SYNTAX.case("no-colon"), title.place, typed=text)
        return None if above or below else Fault(Code.UNKNOWN_KEY.case("text"), title.place, typed=text)


def _with_what_follows(title: Header) -> str:
    """A slip may have put a `;` between a key and its value."""
    line, part = title.cut, title.part
    text = line.folded[part.start : min(line.end, part.end + 60)] if line else part.value
    return text.partition("#")[0]


def _is_nearly_a_statement(text: str, names: list[str]) -> bool:
    word, _, rest = text.partition(" ")
    return bool(plain_action(rest) and near_name(word, names)) or ":" in terminal("REMARK").sub("", text)


def _is_curt(text: str, names: list[str]) -> bool:
    """Whether it starts as a header does, or a name has as little beside it as a mistyped move would."""
    key, _ = key_at_start(text)
    name = name_at(text, 0, names) or next((name for name in names if text.endswith(name)), "")
    rest = text.replace(name, "", 1).strip()
    curt = " " not in rest if rest.isascii() else len(rest) < 3
    return bool(key or (name and curt))


def _as_header(title: Header, names: list[str], outside: bool) -> Fault | None:
    text = title.part.value
    rules = value_of("rules", text) if len(text) < 200 else ()
    if rules and not isinstance(rules, Unreadable) and not rooms_named(text):
        return Fault(Code.SYNTAX.case("rule-alone"), title.place, typed=text)
    key, end = key_at_start(text)
    part = part_of(title.part.at, text[:end], title.part.at + end, text[end:])
    if not (key and end) or key in (*FREE_TEXT, "position", "session", "confirmed", "void"):
        return None
    if outside and not any(each.key == key for each in settings_in(text, names)):
        return None
    error = value_of(key, part.value)
    if isinstance(error, Unreadable):
        why = title._replace(part=part).fault(error)
        return Fault(Code.SYNTAX.case("header"), title.place, header=key, why=why)
    return Fault(Code.SYNTAX.case("header-colon"), title.place, header=key, typed=part.value)


def _as_move(game: Statements, title: Header, names: list[str]) -> Fault | None:
    text = title.part.value
    parts = split_at_names(title.cut.folded, title.part, names) if title.cut else []
    if not parts:
        action = plain_action(text)
        # A year or a table's letter could be read as cards too.
        harmless = not action or (action.kind is PLAY and (text.isdigit() or len(text) == 1))
        return None if harmless else Fault(Code.SYNTAX.case("no-name"), title.place, typed=text)
    name = parts[0].subject or ""
    if not all(part.value for part in parts):  # so a later name was a card
        parts = [part_of(title.part.at, name, title.part.at + len(name), text[len(name) :])]
    fixed = "; ".join(f"{part.subject}: {part.value}" for part in parts)
    seat = game.seat(name)
    try:
        read_action(parts[0].value)
    except Unreadable as error:
        if game.first and title.line < game.first.line:
            return Fault(Code.SYNTAX.case("title"), title.place, name=name)
        return title._replace(part=parts[0]).fault(error, seat, names=names, declared=game.declared)
    if other := confusable(names):
        return Fault(Code.SYNTAX.case("colon-needed"), title.place, seat, name=other, fixed=fixed)
    if other := runs_into_cards(parts[0], names):
        return Fault(Code.SYNTAX.case("two-names"), title.place, name=name, other=other, fixed=fixed)
    return Fault(Code.SYNTAX.case("players-needed"), title.place, seat, fixed=fixed)
