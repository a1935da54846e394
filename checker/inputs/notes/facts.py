"""What both readers find in notes: facts, each with its player and its place."""

from collections.abc import Collection
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from ..common.places import Place
from .chat import Message

GROUP = ":group"  # in the place of a name: all the others, as in 都不要 or 他俩各剩3张


class What(StrEnum):
    """A letter is a label of the corpus. The tagger gives no others."""

    PLAY = "P"
    BEATEN = "T"  # a play that is told after the one that answers it
    PASS = "X"
    DRAW = "K"
    ANNOUNCEMENT = "A"
    HAND = "H"
    COUNT = "C"
    OUT = "O"
    SHUT_OUT = "S"
    BOMBS = "B"
    WILDS = "W"
    LIABLE = "L"
    DEALER = "D"
    SCORE = "Z"
    NAME = "N"  # of someone who may be at the table
    GAME = "G"
    VOID = "V"
    ROOM = "R"
    STAKE = "M"
    RULE = "U"
    SEATS = "Y"
    PLAYER = "player"  # one of a list of the players
    TABLE = "table"
    STAGE = "stage"
    NUMBER = "number"  # without a verb: a card, or the cards left
    ARGUMENT = "argument"  # a play that is spoken of again
    UNREAD = "unread"


TURNS = frozenset({What.PLAY, What.BEATEN, What.PASS})
MOVES = TURNS | {What.DRAW, What.ANNOUNCEMENT, What.HAND, What.COUNT}
RESULTS = frozenset({What.OUT, What.COUNT, What.HAND, What.SCORE})
OF_PLAYERS = MOVES | RESULTS | {What.NUMBER, What.SHUT_OUT, What.BOMBS, What.WILDS, What.LIABLE, What.DEALER}
SETTINGS = frozenset({What.ROOM, What.STAKE, What.RULE, What.SEATS, What.PLAYER, What.TABLE, What.STAGE})


class Fact(NamedTuple):
    what: What
    message: Message
    start: int
    end: int
    who: str | None = None
    named: bool = False  # the name stands right beside it, and is not carried over or the sender's

    @property
    def text(self) -> str:
        return self.message.text[self.start : self.end].strip()

    @property
    def before(self) -> str:
        """The few characters that hold its verb."""
        return self.message.text[max(0, self.start - 5) : self.start].rpartition(",")[2]

    @property
    def after(self) -> str:
        return self.message.text[self.end :]

    @property
    def place(self) -> Place:
        return self.message.place(self.start, self.end)

    @property
    def order(self) -> tuple[int, int]:
        return self.message.line, self.start

    def overlaps(self, other: "Fact") -> bool:
        return self.message.line == other.message.line and self.start < other.end and other.start < self.end


@dataclass
class Game:
    facts: list[Fact] = field(default_factory=list)
    shared: list[Fact] = field(default_factory=list)  # told elsewhere, of every game
    settings: list[Fact] = field(default_factory=list)  # from anywhere in the notes; the later ones win
    doubts: list[Fact] = field(default_factory=list)  # taken in one of several ways, so the game is a draft
    dropped: list[Fact] = field(default_factory=list)  # these make it a draft too

    def of(self, *kinds: What) -> list[Fact]:
        return [fact for fact in self.facts + self.shared if fact.what in kinds]

    def drop(self, facts: Collection[Fact]) -> None:
        self.dropped += facts
        self.facts = [fact for fact in self.facts if fact not in facts]

    @property
    def is_empty(self) -> bool:
        return not self.of(*OF_PLAYERS)
