"""The headers that hold for a game: its own, its session's, and those of the round before."""

from collections.abc import Sequence
from typing import TypeVar, cast

from ...model.record import Omitted
from ...model.settings import Settings
from ...rules.house import applicable
from ..common import keys
from ..common.keys import AnyKey, Key
from .inheritance import REMEMBERED, Inheritance, LastRound, Values, note_round, overridden
from .statements import Header, Keyed

T = TypeVar("T")

FREE_TEXT = frozenset(
    (keys.EVENT, keys.DATE, keys.PLACE, keys.TABLE, keys.STAGE, keys.REFEREE, keys.ID, keys.NOTE, keys.CUSTOM)
)
NOTES = (keys.NOTE, keys.CUSTOM)  # free text that runs to the end of its line, whatever it holds
STARTS_GAME = (keys.GAME, keys.ROUND, keys.SESSION, keys.SCORES_ONLY)
FACTS = (keys.BOMBS, keys.SHUT_OUT, keys.LIABLE, keys.BIRD, keys.SIDE_STAKES, keys.NO_WILDS)
RULINGS = (keys.PENALTY, keys.RULED, keys.CONFIRMED, keys.VOID)
NEED_NO_GAME = (keys.PENALTY, keys.ALIAS)
MAY_FOLLOW_MOVES = frozenset((keys.RESULT, keys.ID, keys.ALIAS, *FACTS, *RULINGS))


class Headers:
    def __init__(self, before: Inheritance | None) -> None:
        self.before = before  # None for the first game of a file
        self.own: dict[AnyKey, Keyed] = {}  # the first of each that came in time
        self.session: Values = before.session if before else {}
        self.inherited = self.session
        self.is_later_round = False
        self.own_table: LastRound | None = None  # its last round, if another table's game came between

    def value(self, key: Key[T]) -> T | None:
        """Written or inherited; None if there is none, or none that can be read."""
        header = self.own.get(key)
        if header is None:
            return self.inherited.get(key)  # type: ignore[return-value]  # a `cast` is a call, and shows
        return header.value if isinstance(header, Header) else None  # type: ignore[return-value]

    def has(self, key: AnyKey) -> bool:
        """Whether a line gives it, even one that cannot be read."""
        return key in self.own or key in self.inherited

    def share(self, header: Keyed) -> None:
        value = header.value if isinstance(header, Header) else None
        self.inherited = self.session = overridden(self.session, {header.key: value})

    def inherit(self, names: Sequence[str]) -> LastRound | None:
        """In a later round, take on what the round before left, and return that."""
        if not self.before or (self.value(keys.ROUND) or 0) <= 1:
            return None
        self.is_later_round = True
        label = self.value(keys.TABLE) if keys.TABLE in self.own else None
        self.own_table = self.before.of_table(label, names if keys.PLAYERS in self.own else ())
        last_round = self.own_table or self.before.last
        self.inherited = overridden(last_round.values, self.session)
        return last_round

    @property
    def round(self) -> int | None:
        return self.value(keys.ROUND) or (None if self.before else 1)

    @property
    def rules(self) -> Settings | None:
        """A game's own house rules add to the session's, but `none` is none."""
        own = self.value(keys.RULES)
        if not own or keys.RULES not in self.own:
            return own
        shared, room = cast("Settings | None", self.session.get(keys.RULES, ())), self.value(keys.GAME)
        if shared is None:
            return None
        return tuple((dict(applicable(shared, room) if room else shared) | dict(own)).items())

    @property
    def is_position(self) -> bool:
        said = self.value(keys.POSITION) and (keys.POSITION in self.own or keys.OMIT not in self.own)
        return bool(said) or Omitted.OPENING in (self.value(keys.OMIT) or ())

    def inherited_label(self, key: AnyKey, names: Sequence[str]) -> str | None:
        """The table goes with the players."""
        before = self.own_table or (self.before and self.before.last)
        moved = key is keys.TABLE and key not in self.session and before and before.names != names
        return None if moved or key in self.own else cast("str | None", self.inherited.get(key))

    def inheritance(self, names: Sequence[str]) -> Inheritance:
        values = self.inherited.copy()
        if keys.OMIT in self.own:
            values.pop(keys.POSITION, None)
        if keys.TABLE in values and not self.inherited_label(keys.TABLE, names):
            del values[keys.TABLE]
        for key, header in self.own.items():
            if key in REMEMBERED:
                if isinstance(header, Header):
                    values[key] = header.value
                elif header.part.subject is not None:  # else 跑得快 alone, which was a title
                    values[key] = None
        last_round, before, session = LastRound(values, names), self.before, self.session
        if keys.STAGE in self.own:  # it lasts until the next, whichever table plays
            session = session | {keys.STAGE: self.value(keys.STAGE)}
        if keys.ROUND not in self.own:
            return Inheritance(last_round, self.round, session, {})
        # A first round after a later one starts another match.
        tables = before.tables.copy() if before and (self.is_later_round or before.round == 1) else {}
        changed = note_round(tables, last_round)
        return Inheritance(last_round, self.round, session, tables, changed)
