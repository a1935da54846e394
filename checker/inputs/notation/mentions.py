"""Settings, facts and moves that stand in text which is otherwise passed over."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from ..common.fold import fold, lower
from ..common.house import label_pattern
from ..common.keys import value_of
from ..common.names import name_at
from ..common.numbers import number
from ..common.parser import Unreadable, pattern_of, terminal
from ..common.rooms import rooms_named
from ..common.rulings import game_named, speaks_of_voiding
from ..notes.amounts import stake_in

DOUBLING = "doubling"
_KEYS = ("BASE", "RULES", "OMIT", "DEALER", "BOMBS", "SHUT_OUT", "LIABLE", "BIRD", "RESULT", "PENALTY")
_ROOM_WORDS = ("GDY", "PDK", "CLASSIC", "WILDS", "THRILL", "SIXTEEN", "FIFTEEN", "ROCKET", "HALL")
_SPACE_IN_CHINESE = "(?<=[一-鿿]) (?=[一-鿿])"
_LINK = re.compile("[ :=;,.是为改成调到+-]{0,9}")
_FIRST_WORD = re.compile("[^ ;,.()!?]{0,60}")


class Mention(NamedTuple):
    key: str  # a header's, or DOUBLING
    value: Any = None


@cache
def _pattern() -> re.Pattern[str]:
    keys = [f"(?P<{key}>{terminal(key).pattern})" for key in _KEYS]
    room = "|".join(terminal(word).pattern for word in _ROOM_WORDS)
    counted = f"(?P<counted>{terminal('SOME_BOMBS').pattern})"
    rooms = f"(?P<room>(?:(?:{room})[ ·()_-]?){{2,6}})"
    return re.compile(f"(?:(?<![a-z])|(?![a-z]))(?:{'|'.join([counted, *keys, rooms])})")


def settings_in(text: str, names: Sequence[str]) -> Iterator[Mention]:
    """Only those that come with a value: `Game night` and `The rules` mention nothing."""
    text = pattern_of(_SPACE_IN_CHINESE).sub("", lower(text))
    for found in _pattern().finditer(text):
        kind = found.lastgroup or ""
        link = _LINK.match(text, found.end())
        assert link
        after, before = text[link.end() : link.end() + 60], text[max(0, found.start() - 60) : found.start()]
        if kind == "counted":
            yield Mention("bombs")
        elif kind == "room":
            yield from [Mention("game", rooms)] if len(rooms := rooms_named(found[0])) == 1 else []
        elif mention := _with_value(kind.lower().replace("_", "-"), before, after, names):
            yield mention
    yield from _stakes_in(text)
    if speaks_of_voiding(text):
        yield Mention("void", game_named(text))
    if any(_is_fine(text, found, names) for found in terminal("FINED").finditer(text)):
        yield Mention("penalty")
    # The patterns of the labels take long to compile, and a log's ids and dates hold none.
    for found in (
        label_pattern().finditer(text) if not text.isascii() or re.search("[a-z]-[a-z]", text) else ()
    ):
        if not isinstance(rules := value_of("rules", found[0]), Unreadable):
            yield Mention("rules", rules)


def _stakes_in(text: str) -> Iterator[Mention]:
    """五块一张, `5 a point` or 翻倍. The value of a stake is None where its unit leaves it open."""
    for found in terminal("A_STAKE").finditer(text):
        figure = re.sub("^[一每][张分]牌?(?![一每/][张分]$)|[一每/][张分]$", "", found[0])
        plain = terminal("NUMERAL").search(figure) and not re.search("[0-9] ?(c|cents?|p|pence)\\b", figure)
        yield Mention("base", stake_in(figure) if plain else None)
    for found in terminal("DOUBLING").finditer(text):
        clause = re.split("[,;.!]", text[max(0, found.start() - 30) : found.start()])[-1]
        if not (terminal("DOUBLES_ANYWAY").search(clause) or is_denial(clause[-5:])):
            yield Mention(DOUBLING)


def is_denial(text: str) -> bool:
    return re.search(r"[不没未无非]|(?<![a-z])(not?|never)\b", text) is not None


def _is_fine(text: str, verb: re.Match[str], names: Sequence[str]) -> bool:
    """乙罚10分, or 罚乙10分."""
    before, after = text[: verb.start()].rstrip(" :被"), text[verb.end() : verb.end() + 60].lstrip(" :")
    name = name_at(after, 0, names)
    named = name or any(before.endswith(lower(fold(each))) for each in names)
    return bool(named and terminal("NUMERAL").match(after[len(name or "") :].lstrip(" -")))


def _with_value(key: str, before: str, after: str, names: Sequence[str]) -> Mention | None:
    if key == "base":
        amount = terminal("SUM").match(after) or terminal("NUMERAL").match(after)
        return Mention(key, value_of(key, amount[0])) if amount else None
    if key in ("rules", "omit"):
        word = _start(_FIRST_WORD, after)
        value = value_of(key, word)
        return Mention(key, value) if word and not isinstance(value, Unreadable) else None
    named = name_at(after, 0, names) or any(before.rstrip().endswith(lower(fold(name))) for name in names)
    if key in ("result", "penalty"):
        return Mention(key) if named and terminal("NUMERAL").search(after) else None
    return Mention(key) if named or (key == "bombs" and terminal("NUMERAL").match(after)) else None


def _start(pattern: re.Pattern[str], text: str) -> str:
    found = pattern.match(text)
    return found[0] if found else ""


_OTHER_NUMBERS = (
    r"[0-9]{1,4}(?:[/:][0-9]{1,2}){1,2}|[0-9]{4}[-.][0-9]{1,2}[-.][0-9]{1,2}|(?:周|星期|礼拜)<NUMERAL>"
    r"|<NUMERAL> ?<OTHER_UNIT>[0-9]{0,2}|(?:\bat|[$¥￥£€]|<OTHER_MATTER>) ?[0-9]{1,4}"
)
_OF_AN_ENDING = (
    r"[0-9炸王癞赖剩关赔鸟罚*♠♥♣♦]|[一二两三四五六七八九十几]张|[出打摸对][了个]*[二三四五六七八九十勾圈尖]|春天|报[单双牌]"
    r"|[出跑走打][完光]|没出|[收撤]回|(?:^|[ ,])(?:过|不[要出跟]|[要管]不[起上])了?(?:$|[ ,])"
    r"|(?<![a-z'])(?:(?:pass|draw|drew|show|hold|bomb|wild|joker|shut|liab|left|cards?\b)|(?:[jqk]|[jqka]{2,})(?![a-z]))"
)


def may_hold_cards(text: str, names: Sequence[str]) -> bool:
    """Whether anything in it could be a card, a count or a move. Times, dates and prices are none."""
    text = lower(text)
    for name in sorted(names, key=len, reverse=True):
        text = re.sub(f"(?<![a-z]){re.escape(lower(fold(name)))}(?![a-z]{{2}})", " ", text)
    return pattern_of(_OF_AN_ENDING).search(pattern_of(_OTHER_NUMBERS).sub(" ", text)) is not None


_OF_A_FACT = (
    "[炸鬼癞赖赔鸟罚扣倍]|(?<![老小])王|[有剩带含个张]小王|关(?![系于心注门])|(?<![红面打书])包(?![间厢子])|春天|放走|[没未][出动打]|[0-9十]分(?!钟)"
    "|bomb|wild|joker|shut|liab|bird|pays|spring|(never|not|n.t) play|no play|[0-9] ?p(oin)?ts?"
    "|重[打来发开赛]|发错|(mis|re-?)deal|replay"
)
_DENIED_FACT = "(不[用算是]?|没有?|未|无)(被?关|包赔?|[翻加]倍|春天|罚分?|[中扎]鸟)|not (liable|shut.?out)"


def may_state_a_fact(remark: str) -> bool:
    """Whether it speaks of bombs, wilds, a shut-out or anything else that scores, and not to deny it."""
    return pattern_of(_OF_A_FACT).search(pattern_of(_DENIED_FACT).sub("", lower(remark))) is not None


def corrects_a_count(remark: str, count: int) -> bool:
    """Whether it gives another number of cards, as 应为5张 or `actually 5` does."""
    found = pattern_of(
        r"(?:[应实改]\w?[为是成]?|actually|should be|really) ?(?P<count><NUMERAL>)"
        r"|^(?P<bare><NUMERAL>) ?(?:张|cards?)$"
    ).search(remark)
    return found is not None and number(found["count"] or found["bare"]) != count
