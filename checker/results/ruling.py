"""What a person is told first about a game. The terminal, the report and the page only draw it."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from ..model.events import Event
from ..model.findings import Fault
from ..words import Words


class Tone(StrEnum):
    CLEAN = "clean"  # a whole game, checked in full
    LEGAL = "legal"  # the move in dispute
    PARTIAL = "partial"  # nothing is wrong in what could be checked
    SCORED = "scored"  # only the cards left are given
    RULED = "ruled"  # the referee's own decision is all that there is to tell
    LIABLE = "liable"
    OPEN = "open"  # it turns on something that nobody has written down
    FOUL = "foul"
    MISTAKEN = "mistaken"  # the record is wrong, and no player
    UNREAD = "unread"
    DRAFT = "draft"
    VOID = "void"


class Question(NamedTuple):
    """What the referee could find out, to complete a ruling: the cards that a player holds."""

    seat: int
    may_be_out: bool = False  # the answer may be none


class Evidence(NamedTuple):
    """On whether a player had a forced win. It is never a foul."""

    text: str
    move: Event


class Ruling(NamedTuple):
    tone: Tone
    headline: str
    rule: str = ""  # by which it is so
    also: Sequence[str] = ()
    unchecked: str = ""
    fault: Fault | None = None  # the finding that the headline tells of
    question: Question | None = None
    evidence: Sequence[Evidence] = ()  # only where a search was asked for

    def sentence(self, words: Words) -> str:
        """The headline, after the word for its tone."""
        return words(f"answer.{self.tone}", text=self.headline)

    def line(self, words: Words) -> str:
        """With its rule, and all that goes with it."""
        text = self.sentence(words)
        text = words("answer.with-rule", text=text, rule=self.rule) if self.rule else text
        return words("grammar.then").join([text, *self.also])
