"""The kinds of statement that are no player's: headers, and other text."""

from dataclasses import dataclass, field
from typing import Generic, NamedTuple

from ...model.codes import Code
from ...model.findings import Fault
from ..common.fold import typed_offsets
from ..common.keys import AnyKey, Key, T_co
from ..common.parser import Unreadable
from ..common.places import Place
from .lines import Line, Part

MISSPELT = Code.BAD_HEADER.case("misspelt")
_OF_THE_KEY = (
    Code.UNKNOWN_KEY.case(),
    MISSPELT,
    Code.BAD_HEADER.case("rule-as-key"),
    Code.BAD_HEADER.case("rule-as-other-key"),
)


class SourceLine(NamedTuple):
    """The line that a statement stands in."""

    number: int
    text: str
    cut: Line


@dataclass(eq=False, slots=True)
class Statement:
    """Never changed once made. Freezing it would slow down every header of a log."""

    here: SourceLine
    part: Part
    shared: bool = field(default=False, kw_only=True)  # it stands under `session`

    @property
    def line(self) -> int:
        return self.here.number

    @property
    def order(self) -> tuple[int, int]:
        return self.here.number, self.part.start

    def stretch(self, start: int, end: int) -> Place:
        return Place(self.here.number, self.here.text, start, end)

    @property
    def place(self) -> Place:
        return self.stretch(self.part.start, max(self.part.end, self.part.start + 1))

    @property
    def value_place(self) -> Place:
        return self.stretch(self.part.at, self.part.end) if self.part.value else self.place

    @property
    def key_place(self) -> Place:
        return self.stretch(self.part.start, self.part.start + len(self.part.subject or " "))

    def as_typed(self, words: str) -> str:
        """A referee's own words, with the punctuation that folding took from them."""
        text, at = self.here.text, self.here.cut.folded.find(words, self.part.at) if words else -1
        return words if at < 0 else text[slice(*typed_offsets(text, at, at + len(words)))]

    def fault(self, error: Unreadable, seat: int | None = None, **more: object) -> Fault:
        """The finding for what could not be read: at the stretch that the error names, if it names one."""
        part, case, at = self.part, error.case, self.value_place
        if case in _OF_THE_KEY:
            at = self.key_place
        elif error.end is not None:
            at = self.stretch(part.at + error.start, part.at + error.end)
        elif case == Code.SYNTAX.case() and error.start < len(part.value):
            at = self.stretch(part.at + error.start, part.at + error.start + 1)
        if case == Code.SYNTAX.case() and error.start >= len(part.value):
            case = Code.SYNTAX.case("ends")
        values = {"typed": part.value, "subject": part.subject, "part": part, "rest": part.value}
        return Fault(case, at, seat, None, (), **values | error.values | more)


@dataclass(eq=False, slots=True)
class Header(Statement, Generic[T_co]):
    key: Key[T_co]
    value: T_co


@dataclass(eq=False, slots=True)
class BadHeader(Statement):
    """Its value cannot be read, or its key is mistyped."""

    key: AnyKey
    error: Unreadable

    @property
    def is_slip(self) -> bool:
        return self.error.case == MISSPELT

    @property
    def may_be_other_word(self) -> bool:
        return self.is_slip and not self.error.values["sure"]


@dataclass(eq=False, slots=True)
class OpenHeader(Statement):
    """It says no more than a missing line would, as `dealer: ?` and `void: no` do."""

    key: AnyKey


@dataclass(eq=False, slots=True)
class Title(Statement):
    """Text without a key or a name."""

    touches: bool  # a statement above it, with no blank line between


@dataclass(eq=False, slots=True)
class UnknownKey(Statement):
    error: Unreadable  # mostly the warning `unknown-key`


@dataclass(eq=False, slots=True)
class BrokenLine(Statement):
    error: Unreadable


Keyed = Header[object] | BadHeader


def key_in(statement: Statement) -> AnyKey | None:
    """That of a header which gives a value, or tries to."""
    return statement.key if isinstance(statement, (Header, BadHeader)) else None


def is_loose_title(statement: Statement) -> bool:
    return isinstance(statement, Title) and not statement.touches
