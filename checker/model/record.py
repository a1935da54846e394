"""One game, as every input hands it over."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from .actions import FactKind, Kind
from .amounts import Number
from .events import NO_SEAT, Event
from .findings import Fault
from .origin import NOWHERE, Origin
from .settings import Settings


class Omitted(StrEnum):
    PASSES = "passes"
    DRAWS = "draws"
    OPENING = "opening"


class Claim(NamedTuple):
    """The result that a record states: scores by seat, or None for `unfinished`."""

    origin: Origin
    scores: list[Number] | None


class Fact(NamedTuple):
    what: FactKind
    seat: int  # NO_SEAT for bombs that double, where it does not matter whose they were
    number: int
    origin: Origin


class Penalty(NamedTuple):
    """Taken from a player's total in the standings, and no part of the game's settlement."""

    seat: int
    amount: Number
    reason: str


class Ruled(NamedTuple):
    """改判: the referee's own scores by seat, which count in the place of the settlement's."""

    scores: list[Number]
    reason: str
    origin: Origin


class Alias(NamedTuple):
    """Another name of a player, for all the games that are given together."""

    other: str
    name: str
    origin: Origin


class Guess(NamedTuple):
    """Marks a game that was read from loose notes, and may have been misread."""

    unused: Sequence[Origin] = ()  # words of the game and numbers that the reading leaves out
    unsure: Sequence[Origin] = ()  # what it holds, but might have taken otherwise


@dataclass(eq=False, repr=False)
class Transcript:
    """What a game's text says of it, whatever the room. A player is a place in `players`: a seat."""

    first: Origin = NOWHERE  # findings about the whole game stand at its first line or its last
    last: Origin = NOWHERE
    faults: list[Fault] = field(default_factory=list)  # what could not be read
    players: Sequence[str] = ()
    holds: list[Event | None] = field(default_factory=list)  # by seat; empty if nobody could be seated
    events: list[Event] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    stated_bombs: Sequence[Event] = ()  # each one, where a `bombs` line gives cards; `facts` count them too
    base: Number = 1
    dealer: int | None = None
    stock: Event | None = None
    omit: frozenset[Omitted] = frozenset()
    claim: Claim | None = None
    labels: Sequence[tuple[str, str]] = ()  # free text by key, such as the table and the referee
    id: str | None = None

    round: int | None = None  # None where the record does not show it
    round_written: bool = False
    continues: bool = False  # the game before it in the file is the round before
    until: tuple[int, int] | None = None  # the next game's line, and its offset if that is mid-line
    inherits_position: Origin | None = None  # the line by which it does so, if it does not say so itself

    only_scores: bool = False  # it has no cards, and its claim is all there is
    aliases: Sequence[Alias] = ()
    guess: Guess | None = None

    # The referee's rulings.
    penalties: list[Penalty] = field(default_factory=list)
    ruled: Ruled | None = None
    confirmed: str | None = None  # by whom
    void: str | None = None  # why

    @property
    def line(self) -> int:
        return max(1, self.first.line)

    @property
    def is_game(self) -> bool:
        """Fines and aliases may stand by themselves."""
        return not self.only_scores or bool(self.claim or self.ruled) or self.void is not None

    def told(self, what: FactKind) -> list[Fact]:
        return [fact for fact in self.facts if fact.what is what]

    def label(self, key: str) -> str | None:
        return next((text for each, text in self.labels if each == key), None)


@dataclass(eq=False, repr=False)
class GameRecord(Transcript):
    """A transcript in one room, under house rules that fit it."""

    room: str | None = None
    settings: Settings | None = None  # None where the house rules could not be read
    last_winner: int | None = None  # of the round before
    read_as: str | None = None  # notes or a sheet's row as notation, as far as they were understood

    @property
    def is_position(self) -> bool:
        return bool(self.omit) and Omitted.OPENING in self.omit

    @cached_property
    def kinds(self) -> set[Kind]:
        return {event.action.kind for event in self.events}

    @cached_property
    def bombs_by_seat(self) -> dict[int, int]:
        """Those before a position. A total counts under NO_SEAT, less those whose players are named."""
        counts = {fact.seat: fact.number for fact in self.told(FactKind.BOMBS)}
        if NO_SEAT in counts:
            counts[NO_SEAT] -= sum(counts.values()) - counts[NO_SEAT]
        return counts
