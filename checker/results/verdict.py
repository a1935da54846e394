"""A checked game, before its findings have words."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from ..model.actions import PASS, PLAY
from ..model.amounts import Number
from ..model.codes import STOPPING, UNREADABLE, Code
from ..model.findings import Fault
from ..model.record import GameRecord, Ruled
from ..model.scores import Settlement, Status
from ..model.trace import Step, Trace
from ..rules import Rules


class Verdict(NamedTuple):
    record: GameRecord
    rules: Rules | None  # None without a sound room and house rules
    trace: Callable[[Callable[[Step], bool] | None], Trace]  # on request, with choices for some steps
    faults: list[Fault]
    winner: int | None
    settlement: Settlement | None
    replayed: bool  # to the end of the record
    may_be_over: bool  # though the record may not show who went out
    held_back: Fault | None  # a wrong result that the other errors may explain

    def shown(self, ignored: Collection[str], excused: Collection[Fault] = ()) -> list[Fault]:
        """Errors that are ignored, or `excused` by a baseline, explain no wrong result."""
        faults = [fault for fault in self.faults if fault.code not in ignored]
        if not self.held_back or self.held_back.code in ignored:
            return faults
        if any(fault.is_error and fault not in excused for fault in faults):
            return faults
        faults = [fault for fault in faults if fault.code is not Code.DOUBTFUL_RESULT]
        return sorted([*faults, self.held_back], key=lambda fault: fault.order)

    @property
    def ruled(self) -> Ruled | None:
        """The referee's own scores, unless some of the record cannot be read."""
        ruled = self.record.ruled
        return None if not ruled or any(fault.code in UNREADABLE for fault in self.faults) else ruled

    @property
    def scores(self) -> list[Number] | None:
        """Those that count in the standings."""
        if self.record.void is not None:
            return None
        if ruled := self.ruled:
            return ruled.scores
        return self.settlement.scores if self.settlement else None

    @property
    def stop(self) -> Fault | None:
        """The first fault that keeps the game from being judged."""
        return next((fault for fault in self.faults if fault.code in STOPPING), None)

    @property
    def has_moves(self) -> bool:
        return not self.record.kinds.isdisjoint((PLAY, PASS))

    @property
    def only_cards_left(self) -> bool:
        """Whether this is a finished game of which only the end is written: the usual way to keep score."""
        return self.record.is_position and not self.has_moves and self.winner is not None

    @property
    def players(self) -> Sequence[str]:
        return self.record.players

    @property
    def line(self) -> int:
        return self.record.line

    @property
    def winner_name(self) -> str | None:
        return None if self.winner is None else self.players[self.winner]

    @property
    def claimed(self) -> list[Number] | None:
        return self.record.claim.scores if self.record.claim else None

    @property
    def status(self) -> Status:
        return self.settlement.status if self.settlement else Status.NONE

    @property
    def rules_in(self) -> str:
        """Where its writer would set a house rule: table notes have no `rules` line."""
        return "record" if self.record.read_as is None else "notes"
