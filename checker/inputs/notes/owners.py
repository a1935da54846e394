"""Whom each of the tagger's spans is about."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from .chat import Message
from .facts import OF_PLAYERS, Fact, What
from .players import is_pronoun

_STOP = re.compile("[,;.!?]")
_GOES_ON = re.compile(r"然后|结果|接着|后来|\(..")
_JOINING = re.compile(" ?(?:[和跟与同、&]|and) ?")
_EACH = re.compile(" ?(?:[俩两][个人]?)?(?:各|都|全|分别|[一每]人)")
_NUMBERS = (What.COUNT, What.NUMBER, What.SCORE)
_BEATS = re.compile("[管压接盖炸吃]|beat|cover|top|answer")
_SHUTS_OUT_BOTH = re.compile("把.?[俩们两].?都?$")
_NO_SENDER = re.compile("手[里上]|牌$|[出跟打剩]$|hand$")
_WINNER_FOLLOWS = re.compile("赢家|胜者|winner|的是")


def with_owners(messages: Sequence[Message], found: list[Fact]) -> Iterator[Fact]:
    by_line = {line: list(spans) for line, spans in groupby(found, lambda span: span.message.line)}
    above = None  # a name on a line of its own is the sender of the lines below
    for message in messages:
        spans, sender = by_line.get(message.line, []), message.sender or above
        if spans and (end := _end_of_sender(spans)):
            start = len(message.text) - len(message.text.lstrip())
            start = start if message.text[start].isalpha() else spans[0].start
            sender = message.as_typed(start, end)
            above = None if message.text[end:].strip(" :") else sender
            yield Fact(What.NAME, message, start, end, sender)
            spans = [span for span in spans if span.start >= end]
        message = message._replace(sender=sender)
        yield from _owned([span._replace(message=message) for span in spans])


def _end_of_sender(spans: list[Fact]) -> int:
    """Where a name ends that is all of its line, or all that stands before its colon; else 0."""
    head, colon, _ = spans[0].message.text.partition(":")
    inside = [span for span in spans if span.start < len(head)]
    if not inside or any(span.what is not What.NAME for span in inside) or _STOP.search(head, spans[0].start):
        return 0
    if _NO_SENDER.search(head, inside[-1].end):
        return 0
    if colon and len(head.strip()) <= 12 and (len(inside) == 1 or " " not in head.strip()):
        return len(head.rstrip())
    return spans[0].end if head.strip() == spans[0].text else 0


def _between(one: Fact, other: Fact) -> str:
    return one.message.text[one.end : other.start]


def _owned(spans: list[Fact]) -> Iterator[Fact]:
    """A fact is about the nearest name before it, unless one that follows has no fact of its own."""
    subjects: list[str] = []
    for index, span in enumerate(spans):
        last = spans[index - 1] if index and spans[index - 1].what is What.NAME else None
        gap = _between(last, span) if last else "."
        if span.what is What.NAME:
            name = _name(span)
            if last and _are_listed(last, span) and not _has_taken(spans, index - 2):
                subjects.append(name)
            elif span.before.endswith("把") and subjects and span.after.startswith(("放", "给放")):
                pass  # 老施把阿海放走了
            elif gap.strip(" ,") or not is_pronoun(name) or is_pronoun(subjects[-1]):  # not 轮到胖虎他出9
                subjects = [name]
            yield span._replace(who=name)
        elif span.what not in OF_PLAYERS:
            yield span
        elif span.what is What.OUT and last and last.before.endswith("把"):
            yield span._replace(who=_name(last), named=True)
        elif _has_taken(spans, index):
            yield span._replace(who=_name(spans[index + 1]), named=True)
        elif span.what is What.SHUT_OUT and _SHUTS_OUT_BOTH.search(span.before):
            names = [_name(each) for each in spans[:index] if each.what is What.NAME]
            winner = next((name for name in reversed(names) if not is_pronoun(name)), span.message.sender)
            yield from (span._replace(what=What.OUT, who=winner), span._replace(who="他们"))
        elif span.what is What.OUT and "放" in span.before[-1:] + span.text[:1]:
            # It is said of whoever announced their last card, and not of who let them go.
            yield from [span._replace(who="他")] * any(each.what is What.ANNOUNCEMENT for each in spans)
        else:
            named = not _STOP.search(gap) and not (span.what is What.BEATEN and _BEATS.search(gap))
            for who in _sharing(subjects, spans, index) or [""]:
                yield span._replace(who=who or span.message.sender, named=named)


def _name(span: Fact) -> str:
    return span.message.as_typed(span.start, span.end)


def _are_listed(one: Fact, other: Fact) -> bool:
    """As in 老张和老李, or in 老张老李各剩3张."""
    typed = one.message.place(one.end, other.start).span().marked if other.start > one.end else ""
    is_joined = _JOINING.fullmatch(typed) or (not typed.strip() and _EACH.match(other.after))
    return bool(is_joined) and not is_pronoun(_name(other))


def _sharing(subjects: list[str], spans: list[Fact], index: int) -> list[str]:
    """As many numbers as names go one to each, as in 分别剩3张和5张."""
    if len(subjects) > 1 and spans[index].what in _NUMBERS:
        before = len(list(takewhile(lambda span: span.what in _NUMBERS, reversed(spans[:index]))))
        after = len(list(takewhile(lambda span: span.what in _NUMBERS, spans[index:])))
        return [subjects[before]] if before + after == len(subjects) else subjects
    return subjects if spans[index].what in (What.SHUT_OUT, What.PASS, What.WILDS) else subjects[-1:]


def _has_taken(spans: list[Fact], index: int) -> bool:
    """Whether this fact is about the name after it, as in 赢家老张, 黑桃3在老李手里 or 关了小王."""
    if not 0 <= index < len(spans) - 1 or spans[index + 1].what is not What.NAME:
        return False
    fact, name, *rest = spans[index : index + 3]
    gap = _between(fact, name)
    if fact.what not in OF_PLAYERS or _STOP.search(gap) or _GOES_ON.search(gap):
        return False
    has_subject = (
        index and spans[index - 1].what is What.NAME and not _STOP.search(_between(spans[index - 1], fact))
    )
    if fact.what is What.OUT and _WINNER_FOLLOWS.search(fact.text + gap) and not has_subject:
        return True
    has_own = rest and rest[0].what in OF_PLAYERS and not _STOP.search(_between(name, rest[0]))
    return not has_own and (not has_subject or (fact.what is What.SHUT_OUT and not gap))
