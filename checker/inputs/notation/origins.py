"""Where a statement's value and its cards stand.

The reader takes most values from memory and notes only their line, so columns are worked out when asked for.
"""

from contextlib import suppress

from ...model.events import Event
from ...model.origin import Origin, Span
from ..common.actions import read_action, read_cards
from ..common.card_words import Written
from ..common.fold import fold
from ..common.parser import Unreadable
from ..common.places import Place, span_in
from .lines import Part, line_of, part_of

_AFTER_THE_NAME = 1  # an offset that sorts so, wherever the colon is


class AfterColon(Origin):
    """The value of a line that has one statement."""

    __slots__ = ("text",)

    def __init__(self, line: int, text: str) -> None:
        self.line = line
        self.text = text

    @property
    def order(self) -> tuple[int, int]:
        return self.line, _AFTER_THE_NAME

    def value(self) -> Part:
        subject, colon, value = fold(self.text).partition(":")
        return part_of(0, None, len(subject + colon), value)

    def cards(self) -> list[Written]:
        return read_action(self.value().value)[1]

    def span(self, card: int | None = None) -> Span:
        value = self.value()
        with suppress(Unreadable, IndexError):  # a count has no cards to point at
            if card is not None:
                written = self.cards()[card]
                return span_in(self.line, self.text, value.at + written.start, value.at + written.end)
        return span_in(self.line, self.text, value.at, value.end)

    def subject(self) -> Place:
        head = fold(self.text)[: self.value().at].rstrip(" :")
        start = head.rfind(";") + 1
        return Place(self.line, self.text, len(head) - len(head[start:].lstrip()), len(head))


class InLine(AfterColon):
    """A value in a line that may hold more: other statements, a time, a move number or a comment."""

    __slots__ = ("part",)

    def __init__(self, line: int, text: str, part: Part | None = None) -> None:
        """Without a `part` it is the line's only statement, which is found when it is asked for."""
        super().__init__(line, text)
        self.part = part

    @property
    def order(self) -> tuple[int, int]:
        return self.line, self.part.at if self.part else _AFTER_THE_NAME

    def value(self) -> Part:
        return self.part or line_of(self.text).parts[0]


class RowOfCards(InLine):
    """A value without a verb, such as the stock."""

    def cards(self) -> list[Written]:
        return read_cards(self.value().value)[1]


class LoneStatement(Event):
    """An event that has its line to itself, as most have. Few are ever asked for their origin."""

    __slots__ = ("number", "text")

    __init__ = object.__init__  # the reader fills it in, which takes half as long as a call would
    implied = False
    number: int
    text: str

    @property
    def origin(self) -> AfterColon:
        return AfterColon(self.number, self.text)

    @property
    def line(self) -> int:
        return self.number

    @property
    def order(self) -> tuple[int, int]:
        return self.number, _AFTER_THE_NAME


class MarkedStatement(LoneStatement):
    """One whose line may also have a time, a move number or a comment."""

    __slots__ = ()

    @property
    def origin(self) -> InLine:
        return InLine(self.number, self.text)


def origin_of(event: Event) -> AfterColon:
    origin = event.origin
    assert isinstance(origin, AfterColon)
    return origin
