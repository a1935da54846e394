"""Header keys, and the value of each."""

from typing import Any, NamedTuple

from ...model.codes import Code
from ...model.findings import Fault
from ..common.parser import Unreadable
from ..common.places import Place
from .lines import Line, Part

FREE_TEXT = frozenset(("event", "date", "place", "table", "referee", "id", "note", "custom"))
NOTES = ("note", "custom")  # free text that runs to the end of its line, whatever it holds
STARTS_GAME = ("game", "round", "session")
RESERVED = ("game", "round", "result")  # no player's name wins over these
FACTS = ("bombs", "shut-out", "liable", "bird", "no-wilds")
REFEREES_WORD = ("penalty", "confirmed", "void")
MAY_FOLLOW_MOVES = frozenset(("result", "id", *FACTS, *REFEREES_WORD))

MISSPELT = Code.BAD_HEADER.case("misspelt")
_OF_THE_KEY = (
    Code.UNKNOWN_KEY.case(),
    MISSPELT,
    Code.BAD_HEADER.case("rule-as-key"),
    Code.BAD_HEADER.case("rule-as-other-key"),
)


class Header(NamedTuple):
    """Anything but a player's statement. `key` may also be title, heading, open, unknown or broken."""

    key: str
    value: Any  # an Unreadable if it could not be read
    line: int
    text: str
    part: Part
    cut: Line | None = None  # to read it again, if it turns out to be the next game's
    shared: bool = False  # it stands under `session`

    @property
    def order(self) -> tuple[int, int]:
        return self.line, self.part.start

    @property
    def is_loose_title(self) -> bool:
        """A title's value says whether it touches a statement above it."""
        return self.key == "title" and not self.value

    @property
    def is_slip(self) -> bool:
        return isinstance(self.value, Unreadable) and self.value.case == MISSPELT

    @property
    def may_be_other_word(self) -> bool:
        return self.is_slip and not self.value.values["sure"]

    @property
    def place(self) -> Place:
        return Place(self.line, self.text, self.part.start, max(self.part.end, self.part.start + 1))

    @property
    def value_place(self) -> Place:
        return Place(self.line, self.text, self.part.at, self.part.end) if self.part.value else self.place

    @property
    def key_place(self) -> Place:
        return Place(self.line, self.text, self.part.start, self.part.start + len(self.part.subject or " "))

    def fault(self, error: Unreadable, seat: int | None = None, **more: Any) -> Fault:
        """The finding for what could not be read: at the stretch that the error names, if it names one."""
        part = self.part
        at = self.value_place
        if error.case in _OF_THE_KEY:
            at = self.key_place
        elif error.end is not None:
            at = Place(self.line, self.text, part.at + error.start, part.at + error.end)
        elif error.case == Code.SYNTAX.case() and error.start < len(part.value):
            at = Place(self.line, self.text, part.at + error.start, part.at + error.start + 1)
        ended = error.case == Code.SYNTAX.case() and error.start >= len(part.value)
        case = Code.SYNTAX.case("ends") if ended else error.case
        values: dict[str, Any] = {
            "typed": part.value,
            "subject": part.subject,
            "part": part,
            "rest": part.value,
        }
        values |= error.values | more
        return Fault(case, at, seat, **values)


class Here(NamedTuple):
    """The line that a statement stands in."""

    number: int
    text: str
    cut: Line

    def header(self, key: str, value: Any, part: Part) -> Header:
        return Header(key, value, self.number, self.text, part, self.cut)
