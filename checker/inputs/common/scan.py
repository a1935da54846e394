"""The one scan of running text: what it says that can be read, and whether all the rest is harmless.

Nothing here lists how a text can be dangerous. It is harmless only if no number and no word of the game is
left once its settings, its dates, its serial numbers and the like are taken out.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from ...model.amounts import Number
from ...model.settings import Value
from . import keys
from .fold import fold, lower
from .house import label_pattern, labels_for
from .labels import date_label, table_label
from .names import has_move, one_slip_apart
from .numbers import number_in
from .parser import pattern_of, terminal

_NAME = "@"  # takes the place of each character of a player's name
_CLAUSE = re.compile(r"[^ ,;:/|·()!]+")
_NAMED_STAKE = "<STAKE_BEFORE><LINK>?(?P<sum><SUM>)(?: ?<PER_POINT>)?"
_OTHER_STAKES = (
    "(?:<PLAYING_FOR>|<CHANGING>)?(?<![0-9.])(?P<sum><SUM>) ?<PER_POINT>",
    "<EACH_POINT>(?:<LINK>?(?=<MONEY>)| ?: ?)(?P<sum><SUM>)",
    "<PLAYING_FOR> ?(?P<sum><MONEY>)的?",
)
_A_POINT = re.compile("[一每/]分|[ /]point")
_AFTER_A_STAKE = "(?![0-9a-z万千百倍%])"
_ROOM_WORDS = (
    "干瞪眼",
    "跑得快",
    "经典场",
    "癞子场",
    "刺激场",
    "十五张",
    "十六张",
    "classic",
    "thrill",
    "rocket",
)


@dataclass
class Scan:
    room_words: list[str] = field(default_factory=list)
    base: Number | None = None
    rules: dict[str, Value] = field(default_factory=dict)
    bombs: int | None = None
    round: int | None = None
    labels: dict[str, str] = field(default_factory=dict)  # the table, the stage and the date
    is_rate: bool = False  # the base is what a point is worth, as in 五毛一分
    is_change: bool = False  # as 改打5块, which cannot be meant for the games above it
    for_some_games: bool = False  # as 最后一局底分5 or 下次必须管
    rest: str = ""  # without all of the above, and with @ for each character of a name
    unread: str = ""  # the first clause that is neither read nor harmless

    @property
    def has_settings(self) -> bool:
        return bool(self.room_words or self.base or self.rules or self.bombs)

    @property
    def may_score(self) -> bool:
        """Whether what is unread speaks of anything that scores, and is more than a number or a move."""
        return (
            bool(self.unread)
            and pattern_of("<SCORING_WORD>|(?<![一-鿿])[包王](?![一-鿿])").search(self.rest) is not None
        )


def is_harmless(text: str, names: Sequence[str] = ()) -> bool:
    """Whether a folded text can be passed over in any game."""
    found = scan(text, names)
    return not (found.unread or found.has_settings)


def scan(text: str, names: Sequence[str] = ()) -> Scan:
    """`text` is folded."""
    reader = _Reader(lower(text))
    if names and has_move(text, names, loosely=False):
        reader.found.unread = text
    reader.hide(names)
    reader.read_labels()
    reader.read_stakes(_NAMED_STAKE)  # before 底分2 周五 is taken for two weeks
    reader.read_place()
    reader.read_stakes(*_OTHER_STAKES)  # after 周五 is known to be no five
    reader.read_rooms()
    reader.read_whole_clauses()
    return reader.finish(text)


class _Reader:
    """What has been read is blanked, so that nothing is read twice and all keeps its place."""

    def __init__(self, text: str) -> None:
        self.text = self.rest = text
        self.found = Scan()
        self.doubted: list[int] = []  # where something was read that cannot be used

    def _blank(self, start: int, end: int, blank: str = " ") -> None:
        self.rest = self.rest[:start] + blank * (end - start) + self.rest[end:]

    def _take(self, template: str) -> Iterator[re.Match[str]]:
        for match in pattern_of(template).finditer(self.rest):
            self._blank(*match.span())
            yield match

    def hide(self, names: Sequence[str]) -> None:
        """A name that is a number or a word of the game, as 1 or 关, may as well be that."""
        for name in sorted((lower(fold(name)) for name in names), key=len, reverse=True):
            if name in self.rest and not name.isdigit() and not terminal("GAME_WORD").fullmatch(name):
                for match in re.finditer(f"(?<![a-z]){re.escape(name)}(?![a-z]{{2}})", self.rest):
                    self._blank(*match.span(), _NAME)

    def read_labels(self) -> None:
        # The patterns of the labels take long to compile, and a log's dates and tables hold none.
        if not self.rest.isascii() or re.search("[a-z]-[a-z]", self.rest):
            # A short label is part of many a word, and may be one of a room's.
            for match in _CLAUSE.finditer(self.rest):
                if len(match[0]) > 2 and not (match[0].isascii() or _may_tell_of_hands(match[0])):
                    self._rules(match)
            for match in label_pattern().finditer(self.rest):
                self._rules(match)

    def read_stakes(self, *forms: str) -> None:
        for stake in forms:
            for match in pattern_of(stake + _AFTER_A_STAKE).finditer(self.rest):
                base = keys.BASE.read_or_none(match["sum"])
                if base is None or self.found.base not in (None, base):
                    continue  # and so it stays unread
                self._blank(*match.span())
                self.found.base = base
                self.found.is_rate |= bool(_A_POINT.search(match[0].replace(match["sum"], " ", 1)))
                self.found.is_change |= terminal("CHANGING").search(match[0]) is not None

    def _rules(self, match: re.Match[str]) -> None:
        settings = keys.RULES.read_or_none(match[0])
        if not settings:
            return
        # Beside a name it is about that player, as in 老李扎鸟.
        beside_a_name = _NAME in self.rest[max(0, match.start() - 1) : match.end() + 1]
        for name, value in settings:
            if name != "seats" and (self.found.rules.setdefault(name, value) != value or beside_a_name):
                self.doubted.append(match.start())
        self._blank(*match.span())

    def read_place(self) -> None:
        found = self.found
        for match in self._take("<DAY>"):
            found.labels["date"] = date_label(match[0])
        for match in self._take("<A_TABLE>"):
            found.labels["table"] = table_label(match[0])
        for match in self._take("<A_STAGE>"):
            found.labels["stage"] = str(number_in(match[0]))
        for match in self._take("<NTH_GAME>(?![起后前0-9])"):
            found.round = number_in(match[0]) or None
        for _ in self._take("<HARMLESS>"):
            pass

    def read_rooms(self) -> None:
        for match in terminal("ROOM_NAME").finditer(self.rest):
            name = match[0].strip(" ·()_-")
            # 王炸, 癞子 and 16 alone are other things too, and so are the 16张 of 剩16张.
            if pattern_of("<GDY>|<PDK>|(?<!王炸)<HALL>").search(name):
                self.found.room_words.append(name)
                self._blank(*match.span())

    def read_whole_clauses(self) -> None:
        for clause in _CLAUSE.finditer(self.rest):
            whole = _CLAUSE.findall(self.text[max(0, clause.start() - 1) : clause.end() + 1]) == [clause[0]]
            if whole and terminal("DENIED").fullmatch(clause[0]):
                self._blank(*clause.span())
            elif len(clause[0]) == 2 and not _may_tell_of_hands(clause[0]):
                self._rules(clause)
        for match in terminal("DENIED").finditer(self.rest):
            if self.rest.strip(" .") == match[0]:
                self._blank(*match.span())
        for match in self._take("(?<![@0-9])(?:<SOME_BOMBS>)(?![0-9a-z一-鿿@])"):
            if self.found.bombs is not None or self.rest[: match.start()].rstrip(" :").endswith(_NAME):
                self.doubted.append(match.start())
            self.found.bombs = number_in(match[0])

    def finish(self, typed: str) -> Scan:
        found = self.found
        found.rest = self.rest
        if found.has_settings:
            found.for_some_games = terminal("FOR_SOME_GAMES").search(self.rest) is not None
        places = [match.start() for match in _CLAUSE.finditer(self.rest) if _is_mistyped(match[0])]
        if word := pattern_of("<A_NUMBER>|<GAME_WORD>|<LONE_WORD>").search(self.rest):
            places.append(word.start())
        if places or self.doubted:
            at = min(places + self.doubted)
            clauses = (clause[0] for clause in _CLAUSE.finditer(typed) if clause.end() > at)
            found.unread = found.unread or next(clauses, typed)
        return found


def _may_tell_of_hands(clause: str) -> bool:
    """Whether what is a house rule on a `rules` line may here be said of one game, as 各3张 or 两张2."""
    names = dict(keys.RULES.read_or_none(clause) or ())
    if names.keys() & {"hand-size", "deck", "shut-out-at"}:
        return not (clause.startswith(("每人发", "每家发", "去掉", "只留")) or "算" in clause)
    return clause == "包赔"  # which lacks its player


@cache
def _long_words() -> dict[int, list[str]]:
    by_length: dict[int, list[str]] = {}
    for word in (*_ROOM_WORDS, *labels_for(None)):
        if len(word) > (5 if word.isascii() else 2):
            by_length.setdefault(len(word), []).append(word)
    return by_length


def _is_mistyped(clause: str) -> bool:
    """Whether it is one slip away from a room or a house rule."""
    near = (
        word for length in range(len(clause) - 1, len(clause) + 2) for word in _long_words().get(length, ())
    )
    return any(one_slip_apart(clause, word) for word in near)
