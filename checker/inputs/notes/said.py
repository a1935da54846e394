"""What notes or a sheet say of one game, before any room or seating is chosen."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ...model.actions import PASS, PLAY, Action, Told
from ...model.amounts import Number
from ...model.origin import Origin
from ...model.settings import Value
from ..common.parser import terminal

# In the place of a name.
NEXT, OTHERS, EVERYONE = ":next", ":others", ":everyone"
UNNAMED = ":unnamed"  # with a number, since there may be several
ANSWERED = f"{UNNAMED}:answered"  # who played the 345 in 王56管345


class Move(NamedTuple):
    player: str
    action: Action
    place: Origin


class Stated(NamedTuple):
    what: Told
    player: str | None
    number: int
    place: Origin


@dataclass
class Said:
    # These hold for the later games of the notes too.
    room_words: list[str] = field(default_factory=list)
    base: Number | None = None
    settings: dict[str, Value] = field(default_factory=dict)
    listed: list[str] = field(default_factory=list)  # the players, where the notes list them
    table: str | None = None
    labels: dict[str, str] = field(default_factory=dict)

    first: Origin | None = None
    round: int | None = None
    moves: list[Move] = field(default_factory=list)
    facts: list[Stated] = field(default_factory=list)
    scores: dict[str, Number] = field(default_factory=dict)
    scores_at: Origin | None = None
    winner: str | None = None
    winner_at: Origin | None = None
    dealer: str | None = None
    let_through: Origin | None = None  # where they speak of 放走, which needs 包赔 or the plays to count
    named: list[str] = field(default_factory=list)  # who does anything, in order of appearance
    mentioned: list[str] = field(default_factory=list)  # whether they do anything or not
    counts_only: bool = False  # bare numbers are the cards left
    from_start: bool = False  # the first play is made from a full hand
    remarks: list[Origin] = field(default_factory=list)  # passed over, though they speak of the game
    strangers: list[Origin] = field(default_factory=list)  # chatter that seems to name someone
    seated: bool = False  # `listed` is the order of play too
    penalties: list[tuple[str, Number, str]] = field(default_factory=list)  # with the reason
    confirmed: str | None = None
    void: str | None = None

    def following(self) -> "Said":
        return Said(
            self.room_words.copy(),
            self.base,
            self.settings.copy(),
            self.listed.copy(),
            self.table,
            self.labels.copy(),
            counts_only=self.counts_only,
        )

    def copy(self) -> "Said":
        parts: dict[str, Any] = {
            name: value.copy() if isinstance(value, list | dict) else value
            for name, value in vars(self).items()
        }
        return Said(**parts)

    @property
    def is_gandengyan(self) -> bool:
        return any(terminal("GDY").search(word) for word in self.room_words)

    @property
    def all_labels(self) -> list[tuple[str, str]]:
        return [*self.labels.items(), *([("table", self.table)] if self.table else [])]

    @property
    def plays(self) -> list[Move]:
        return [move for move in self.moves if move.action.kind is PLAY]

    @property
    def turns(self) -> list[Move]:
        return [move for move in self.moves if move.action.kind in (PLAY, PASS) and not move.action.withdrawn]

    @property
    def is_empty(self) -> bool:
        return not (self.moves or self.facts or self.winner or self.scores)
