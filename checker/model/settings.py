"""House rules as a record or an option gives them: by name, before any room is known."""

from typing import NamedTuple

from .amounts import Number

Value = str | int
Setting = tuple[str, Value]
Settings = tuple[Setting, ...]


class AsMultiple(int):
    """A number of bombs that was given as the multiple they make, as in 64倍封顶."""


class Defaults(NamedTuple):
    """What the command line or the page supplies to records that leave it out."""

    room: str | None = None
    rules: Settings = ()
    confirm: bool = False  # take the drafts of loose notes as they stand
    # The page's table. These hold for notes that give no others, and never for a record.
    players: tuple[str, ...] = ()  # in the order of play
    table_rules: Settings = ()
    base: Number = 1

    @property
    def room_of_every_game(self) -> str | None:
        """The page's table is only where a text is pasted, and says nothing of its games."""
        return None if self.players else self.room
