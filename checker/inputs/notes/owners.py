"""Whom each of the tagger's spans is about."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from .chat import Message
from .facts import OF_PLAYERS, Fact, What
from .players import is_pronoun

_STOP = re.compile("[,;.!?]")
_JOINING = re.compile(" ?(?:[和跟与同、&]|and) ?")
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
    if colon and len(head.strip()) <= 12 and (len(inside) == 1 or " " not in head.strip()):
        return len(head.rstrip())
    return spans[0].end if head.strip() == spans[0].text else 0


def _between(one: Fact, other: Fact) -> str:
    return one.message.text[one.end : other.start]


def _typed_between(one: Fact, other: Fact) -> str:
    """Folding makes a comma of 、 too."""
    return one.message.place(one.end, other.start).span().marked if other.start > one.end else ""


def _owned(spans: list[Fact]) -> Iterator[Fact]:
    """A fact is about the nearest name before it, unless one that follows has no fact of its own."""
    subjects: list[str] = []
    for index, span in enumerate(spans):
        before = spans[index - 1] if index else None
        after_name = before is not None and before.what is What.NAME
        if span.what is What.NAME:
            name = span.message.as_typed(span.start, span.end)
            gap = _between(before, span) if before and after_name else "."
            if (
                before
                and after_name
                and _JOINING.fullmatch(_typed_between(before, span))
                and not is_pronoun(name)
                and not _has_taken(spans, index - 2)
            ):
                subjects.append(name)
            elif span.before.endswith("把") and subjects and span.after.startswith(("放", "给放")):
                pass  # 老施把阿海放走了
            elif gap.strip(" ,") or not is_pronoun(name) or is_pronoun(subjects[-1]):  # not 轮到胖虎他出9
                subjects = [name]
            yield span._replace(who=name)
        elif span.what not in OF_PLAYERS:
            yield span
        elif span.what is What.OUT and before and after_name and before.before.endswith("把"):
            yield span._replace(who=before.message.as_typed(before.start, before.end), named=True)
        elif _has_taken(spans, index):
            after = spans[index + 1]
            yield span._replace(who=after.message.as_typed(after.start, after.end), named=True)
        else:
            named = before is not None and after_name and not _STOP.search(_between(before, span))
            shared = span.what in (What.COUNT, What.SHUT_OUT, What.PASS, What.WILDS, What.SCORE)
            for who in (subjects if shared else subjects[-1:]) or [""]:
                yield span._replace(who=who or span.message.sender, named=named)


def _has_taken(spans: list[Fact], index: int) -> bool:
    """Whether this fact is about the name after it, as in 赢家老张, 黑桃3在老李手里 or 关了小王."""
    if not 0 <= index < len(spans) - 1 or spans[index + 1].what is not What.NAME:
        return False
    fact, name, *rest = spans[index : index + 3]
    gap = _between(fact, name)
    if fact.what not in OF_PLAYERS or _STOP.search(gap):
        return False
    has_subject = (
        index and spans[index - 1].what is What.NAME and not _STOP.search(_between(spans[index - 1], fact))
    )
    if fact.what is What.OUT and _WINNER_FOLLOWS.search(fact.text + gap) and not has_subject:
        return True
    has_own = rest and rest[0].what in OF_PLAYERS and not _STOP.search(_between(name, rest[0]))
    return not has_own and (not has_subject or (fact.what is What.SHUT_OUT and not gap))
