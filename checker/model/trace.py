"""A game step by step, as the audit saw it, so that no report has to replay it."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, Protocol

from .actions import PASS, PLAY, Action
from .cards import Cards
from .codes import Code
from .combinations import Readings
from .events import Event
from .findings import Fault

MOST_DISPUTED = 2  # fouls and 包赔 of one game that get a search of their own


class HandView(NamedTuple):
    known: Cards  # in order
    size: int | None  # None where nobody counted

    @property
    def is_known(self) -> bool:
        return len(self.known) == self.size


class Snapshot(NamedTuple):
    hands: tuple[HandView, ...]
    top: Event | None
    readings: Readings  # those of the top play that are still alive
    turn: int | None
    winner: int | None


class Choices(NamedTuple):
    """What a player could do: a play for each combination, and how that falls short of every play."""

    plays: list[Action]
    may_pass: bool
    other_kickers: bool
    other_wilds: bool
    hidden_cards: bool


class Step(NamedTuple):
    event: Event
    before: Snapshot
    after: Snapshot
    faults: list[Fault]
    leads: bool
    outranks: Event | None  # the play that it is high enough to follow
    shown: Cards  # of a `shows` statement, with a lone number read as the hand calls for
    excused: bool  # an earlier fault left the turn in doubt
    unchecked: bool  # a pass that unknown cards may make a missed follow
    short: bool  # a play that stands only as a last hand
    held_back: Cards  # that would make it 包赔, if the next player then went out
    choices: Choices | None  # only where they were asked for
    later_follow: Action | None = None  # after an unchecked pass: one that may have been drawn since

    @property
    def is_move(self) -> bool:
        return self.event.action.kind in (PLAY, PASS) and not self.event.action.withdrawn

    @property
    def is_foul(self) -> bool:
        return any(fault.is_error for fault in self.faults)

    @property
    def is_disputed(self) -> bool:
        return self.is_foul or any(fault.code is Code.LIABILITY for fault in self.faults)

    @property
    def stands(self) -> bool:
        """Whether this is a play that went onto the table."""
        return self.after.top is self.event

    @property
    def beaten(self) -> Event | None:
        """The play that this one is shown to beat."""
        return None if self.is_foul else self.outranks


class Prospect(StrEnum):
    """Whether a player could go out first, whatever the others did."""

    FORESEEABLE = "foreseeable"  # yes, as their own cards and those played showed
    IN_HINDSIGHT = "in-hindsight"  # yes, as all the hands show
    NO_WIN = "no-win"
    TOO_LARGE = "too-large"  # for the search
    NEEDS_STOCK = "needs-stock"


class Outlook(NamedTuple):
    """A player's prospect just before a move of theirs."""

    prospect: Prospect
    line: Sequence[Event] = ()  # one way to win; it starts with the move made, if that kept the win
    kept: bool | None = None  # whether it did; None for a foul, and where unknown cards leave it open


class Outlooks(Protocol):
    """Searches on request. It is false where there is nothing to search."""

    def at(self, step: Step) -> Outlook | None: ...

    def throughout(self) -> dict[Event, Outlook]: ...


class Trace(NamedTuple):
    deal: Snapshot | None  # None if the game could not be replayed at all
    steps: list[Step]
    faults: list[Fault]  # all of the game's, in order
    other_faults: list[Fault]  # those of no step
    outlooks: Outlooks | None = None


class JudgedPlay(NamedTuple):
    step: Step
    readings: Readings  # all that the cards have


class Judgement(NamedTuple):
    """Plays without a record, and what a hand could play after them."""

    plays: list[JudgedPlay]
    hand_fault: Fault | None
    choices: Choices | None
    one_deck: bool  # whether a single deck has all of the cards

    @property
    def legal(self) -> bool:
        return not (self.hand_fault or any(f.is_error for play in self.plays for f in play.step.faults))
