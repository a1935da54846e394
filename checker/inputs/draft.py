"""What every reader gives: one game as it was written, before it has a room and its rules."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..model.actions import PASS, PLAY, SHOWS
from ..model.events import Event
from ..model.findings import Fault
from ..model.origin import NOWHERE, Origin
from ..model.record import Transcript
from ..model.settings import Settings

# In notes these stand in the place of a seat, until a seating is chosen.
NEXT = -2  # whoever's turn it is
OTHERS = -3  # all who have yet to answer the last play
EVERYONE = -4  # but for the winner, unless they draw
UNNAMED = ""  # in the place of a player's name


@dataclass(eq=False, repr=False)
class GameDraft(Transcript):
    rooms: Sequence[str] = ()  # those that it may be in, the usual one first
    house_rules: Settings | None = ()  # None where they could not be read
    rules_at: Origin = NOWHERE

    listed: bool = False  # the players were listed, and not gathered from their hands or their moves
    players_at: Origin = NOWHERE
    names_lost: bool = False  # a line that could not be read may have named more of them
    seat_faults: list[Fault] = field(default_factory=list)  # these count only if the players fit the table

    # Of notes and sheets, which leave much to be supplied.
    seated: bool = True  # the players are in the order of play
    has_every_pass: bool = False  # so a player who is skipped has not passed
    remarks: Sequence[Origin] = ()  # passed over, though they speak of the game

    @property
    def turns(self) -> list[Event]:
        return [
            each for each in self.events if each.action.kind in (PLAY, PASS) and not each.action.withdrawn
        ]

    @property
    def going_out(self) -> Event | None:
        """The statement that a player has no cards left."""
        for event in reversed(self.events):
            action = event.action
            if action.kind is SHOWS and not (action.cards or action.more or action.number):
                return event
        return None
