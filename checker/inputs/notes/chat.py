"""Lines to messages: without the headings, times, quotes and emoji that a chat's copy adds."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..common.fold import fold, lower, typed_name, typed_offsets
from ..common.places import Place
from .lexicon import CARDS, has_doubt, words_in

_DATE = r"(?:(?:\d{4}[-/.年])?\d{1,2}[-/.月]\d{1,2}日?|[今昨前]天|(?:星期|周)[一二三四五六日天])"
_CLOCK = r"(?:[上中下]午|[早晚]上|凌晨)? ?\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]m\b)?"
_TIME = rf"[\[(]?(?:{_DATE},? {{0,3}})?{_CLOCK}[\])]?"
_TITLE = r"(?:\[[^][]{1,12}] ?)?"  # QQ's, as in 【LV12 活跃】
_NAME = r"[^:;,#()\[ ][^:;,#()]{0,23}?(?:\([^()\d]{1,9}\))?"
_SENDER = rf"{_TITLE}(?P<name>{_NAME}) ?(?:\(\d{{5,12}}\)|<[^<>]{{1,40}}>)?"
# These stand above a message.
_HEADINGS = [
    re.compile(rf"(?:{_DATE} {_CLOCK}|\d\d?:\d\d:\d\d) {{1,9}}{_SENDER}:?"),
    re.compile(rf"{_SENDER}:?(?: {{1,9}}|(?=[(\[])){_TIME}:?"),
]
# These stand before one, on its line.
_PREFIXES = [
    re.compile(rf"{_TIME} ?-? ?{_SENDER}:"),
    re.compile(rf"{_SENDER}[ (\[]{{1,9}}{_TIME} ?:(?!\d\d\b)"),
    re.compile(rf"\[{_SENDER} {_TIME}]"),
    # With no colon to end it, a name must not look like a move or a result.
    re.compile(rf"(?P<name>(?:(?![了过要赢胜关炸赔对勾圈尖])[一-鿿]){{2,4}}) {{1,9}}{_TIME} "),
]
_ABOVE_TIME = re.compile(rf"{_SENDER}:?")
_ONLY_DATE = re.compile(rf"{_DATE}$")
_ONLY_TIME = re.compile(rf"(?:时间: ?)?{_TIME}")
_NO_MESSAGE = re.compile(
    rf"[- ]{{0,40}}(?:{_TIME}|\d{{4}}[-/.年]\d{{1,2}}[-/.月]\d{{1,2}}日?)?[- ]{{0,40}}|时间: ?{_TIME}"
    r"|[^:]{1,28}撤回了一条消息|.{1,80}的聊天记录(?:如下.{0,9})?|#?接龙|消息(?:记录|分组|对象).{0,80}|={3,}"
)
_QUOTE = re.compile(r"(?P<mark>「|\[?引用:? ?|> ?)[^:]{1,24}:(?P<text>.*)")
_LEADING = re.compile(rf"{_TIME}|内容:|[-*•·] ")
# A picture, a voice message or an emoji such as 💣 may stand for a move, and so may other words
# in brackets: these stay.
_EMOJI = re.compile(
    r"\[(?!图片|语音|视频|.{0,7}[炸关王癞赔出过剩对瞪快场要赢])[一-鿿]{1,4}\]"
    r"|(?![💣💥🧨🔒❌❎🚫👑🏆🔄])[\U0001f300-\U0001faff\u2600-\u265f\u2668-\u2704\u2706-\u2793]"
)
_NEVER_IN_SENDER = {"ROOM", "GAME", "STAKE", "COUNT", "_HAS_LEFT", "BOMBS", "VOID", "WINNER"}


class Message(NamedTuple):
    line: int
    typed: str
    text: str  # folded and in lower case, with spaces in the place of all that is not the message
    sender: str | None  # where a heading with a time gives one

    def place(self, start: int, end: int) -> Place:
        return Place(self.line, self.typed, start, end)

    def as_typed(self, start: int, end: int) -> str:
        return _as_typed(self.typed, start, end)


def messages_in(lines: Sequence[str]) -> Iterator[Message]:
    sender = None
    folded = [lower(fold(line)).strip(" ") for line in lines]
    # A phone's copy has no times: each sender stands on a line of their own, with a colon.
    alone = [text for text in folded if text.endswith(":") and _ABOVE_TIME.fullmatch(text)]
    has_no_times = len(alone) > 1 and not any(has_doubt(text) or not _may_be_sender(text) for text in alone)
    for index, (typed, text) in enumerate(zip(lines, folded, strict=True)):
        if _NO_MESSAGE.fullmatch(text):
            continue
        indent = len(fold(typed)) - len(fold(typed).lstrip(" "))
        heading = _heading(text, folded[index + 1] if index + 1 < len(folded) else "")
        heading = heading or (_ABOVE_TIME.fullmatch(text) if has_no_times and text.endswith(":") else None)
        if heading:
            sender = _as_typed(typed, indent + heading.start("name"), indent + heading.end("name"))
            start = heading.end()
        elif quote := _QUOTE.fullmatch(text):
            # A quote stands for its message only if that is not above.
            said = quote["text"].strip(" 」]")
            start = len(text) if any(above.endswith(said) for above in folded[:index]) else quote.end("mark")
        else:
            start = leading.end() if (leading := _LEADING.match(text)) else 0
        message = _without_emoji(" " * (indent + start) + text[start:], typed)
        if message.strip():
            yield Message(index + 1, typed, message, sender)


def _heading(text: str, below: str) -> re.Match[str] | None:
    found = [*(form.fullmatch(text) for form in _HEADINGS), *(form.match(text) for form in _PREFIXES)]
    if _ONLY_TIME.fullmatch(below) and (below.startswith("时间") or "年" in below or "/" in below):
        found.append(_ABOVE_TIME.fullmatch(text))
    return next((heading for heading in found if heading and _may_be_sender(heading["name"])), None)


def _may_be_sender(text: str) -> bool:
    """A time may follow a move or a game's number as well."""
    kinds = {word.type for word in words_in(text)}
    return not (kinds & _NEVER_IN_SENDER or ("_PLAYS" in kinds and kinds & CARDS) or _ONLY_DATE.match(text))


def _without_emoji(text: str, typed: str) -> str:
    def blank(emoji: re.Match[str]) -> str:
        # Bold brackets fold to those of an emoji, and never hold one.
        is_bold = len(emoji[0]) > 1 and typed[typed_offsets(typed, *emoji.span())[0]] == "【"
        return emoji[0] if is_bold else " " * len(emoji[0])

    return _EMOJI.sub(blank, text)


def _as_typed(typed: str, start: int, end: int) -> str:
    return typed_name(typed, fold(typed)[start:end].strip(), start)
