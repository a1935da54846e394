"""Lines to messages: without the senders, times, numbers and emoji that a chat's copy adds."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ..common.fold import fold, lower, typed_name, typed_offsets
from ..common.places import Place

_DATE = r"(?:(?:\d{4}[-/.年])?\d{1,2}[-/.月]\d{1,2}日?|[今昨前]天|(?:星期|周)[一二三四五六日天])"
_CLOCK = r"(?:[上中下]午|[早晚]上|凌晨)? ?\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]m\b)?"
_TIME = rf"[\[(]?(?:{_DATE} *)?{_CLOCK}[\])]?"
_NAME = r"(?P<name>[^:;,#()]{1,24}?) ?(?:\(\d{5,12}\)|<[^<>]{1,40}>)?"
# A line that only says who sends the lines below it.
_SENDERS = [
    re.compile(rf" *{form} *") for form in (rf"{_NAME}:? +{_TIME}", rf"{_TIME} +{_NAME}:?", rf"{_NAME}:")
]
_SENDER_FIRST = re.compile(rf" *{_NAME}(?: +{_TIME})? *:(?!\d\d(?:\D|$)(?<=\d:\d\d))")
_BRACKETED = re.compile(r" *\[(?P<name>[^][]{1,6})](?= *[^ :])")
# Only its case tells this word from an ace.
_ARTICLE = re.compile(
    r"\b(?:with|and|plus|bomb|beats?|on|breaks?|broke|is|that|not|\w+n't) (a) "
    r"(?!pair|wild|joker|bomb|[at]\b)(?=\w)"
)
_ONLY_TIME = re.compile(rf"[ -]*(?:{_TIME}|\d{{4}}[-/.年]\d{{1,2}}[-/.月]\d{{1,2}}日?)[ -]*")
_NOTICE = re.compile(r"[^:]{1,28}撤回了一条消息 *")
_QQ_TITLE = re.compile(rf"\[[一-鿿]{{2,3}}](?=[^ :]{{1,24}} +{_TIME} *$)")
_QUOTE = re.compile(r" *「(?P<message>[^:]{1,24}:(?P<text>.*))」 *")
_NUMBERED = re.compile(r" *([0-9]{1,3}) +(?=[一-鿿]{2})")
_LEADING = re.compile(rf" *(?:{_TIME} *|\(?\d{{1,2}}(?:[.)]|,(?! ?[0-9jqka]))(?![0-9])|[①-⑳]|[-*•·] |[\"“])+")
# A picture or a voice message may hold a move, and so may other brackets: their words stay.
_NOISE = re.compile(
    r"#?接龙|#|\[(?!图片|语音|视频|.{0,7}[炸关王癞赔出过剩对瞪快场])[一-鿿]{1,4}\]"
    r"|@\S{1,20} |(?!💣 ?[x×*:]? ?[0-9])[\U0001f000-\U0001faff\u2600-\u265f\u2668-\u2704\u2706-\u27a0\[\]]"
)


class Message(NamedTuple):
    line: int
    typed: str
    text: str  # folded and in lower case, with spaces in the place of all that is not the message
    sender: str | None = None

    def place(self, start: int, end: int) -> Place:
        return Place(self.line, self.typed, start, end)


def messages(lines: Sequence[str], is_name: Callable[[str], bool]) -> Iterator[Message]:
    """`is_name` tells a sender from a word of the game, such as 底分, that stands before a colon."""
    sender = None
    folded = list(_without_quotes(_without_numbers([lower(fold(line)) for line in lines])))
    for number, (typed, text) in enumerate(zip(lines, folded, strict=True), 1):
        if _ONLY_TIME.fullmatch(text) or _NOTICE.fullmatch(text):
            continue
        if title := _QQ_TITLE.match(text):
            text = _blanked(text, title.end())
        found = next(filter(None, (form.fullmatch(text) for form in _SENDERS)), None)
        if not found and _ONLY_TIME.fullmatch(folded[number] if number < len(folded) else ""):
            found = re.fullmatch(f" *{_NAME} *", text)  # a sender above the time
        if found and (is_name(found["name"]) or re.search(r"\(\d{5}", text)):
            sender = _as_typed(typed, found)
            continue
        if leading := _LEADING.match(text):
            text = _blanked(text, leading.end())
        own = sender
        found = _SENDER_FIRST.match(text) or (_BRACKETED.match(text) if "【" in typed else None)
        if found and is_name(found["name"]):
            own, text = _as_typed(typed, found), _blanked(text, found.end())
        for article in _ARTICLE.finditer(fold(typed)):
            text = f"{text[: article.start(1)]} {text[article.end(1) :]}"
        text = _without_noise(text, typed)
        if text.strip():
            yield Message(number, typed, text, own)


def _without_numbers(lines: list[str]) -> list[str]:
    """Numbers that count the lines from 1 are no cards."""
    found = [_NUMBERED.match(line) for line in lines]
    numbers = [int(each[1]) for each in found if each]
    if len(numbers) < 2 or numbers != list(range(1, len(numbers) + 1)):
        return lines
    return [_blanked(line, each.end()) if each else line for line, each in zip(lines, found, strict=True)]


def _without_quotes(lines: list[str]) -> Iterator[str]:
    """WeChat's quote of a message stands for it, unless the message itself is above."""
    for number, line in enumerate(lines):
        if quote := _QUOTE.fullmatch(line):
            said = quote["text"].strip()
            repeated = any(above.rpartition(":")[2].strip(" 」") == said for above in lines[:number])
            line = (" " * quote.start("message") + quote["message"] * (not repeated)).ljust(len(line))
        yield line


def _without_noise(text: str, typed: str) -> str:
    def blank(noise: re.Match[str]) -> str:
        # Bold brackets fold to those of an emoji, and never hold one.
        inside = noise[0][1:-1]
        is_bold = inside and typed[typed_offsets(typed, *noise.span())[0]] == "【"
        return f" {inside} " if is_bold else " " * len(noise[0])

    return _NOISE.sub(blank, text)


def _blanked(text: str, end: int) -> str:
    return " " * end + text[end:]


def _as_typed(typed: str, found: re.Match[str]) -> str:
    start, end = found.span("name")
    return typed_name(typed, fold(typed)[start:end].strip(), start)
