"""What a game leaves to later ones in its file: to the next round, to its own table, and as a session."""

from collections.abc import Sequence
from typing import NamedTuple

from ..common import keys
from ..common.fold import name_key
from ..common.keys import AnyKey
from ..common.labels import table_label

MOST_TABLES = 30
SETTINGS = (keys.GAME, keys.PLAYERS, keys.BASE, keys.RULES, keys.OMIT, keys.POSITION)
STAKES = (keys.GAME, keys.BASE, keys.RULES)
INHERITED = frozenset((*SETTINGS, keys.SCORES_ONLY, keys.EVENT, keys.TABLE, keys.STAGE, keys.REFEREE))
SHAREABLE = INHERITED | {keys.DATE, keys.PLACE}
# Side stakes are one game's. The next round only remembers them, to ask whether they were meant for it too.
REMEMBERED = INHERITED | {keys.SIDE_STAKES}

Values = dict[AnyKey, object]  # None where the line could not be read
TableKey = str | frozenset[str]  # its label, or else its players


class LastRound(NamedTuple):
    """What a round leaves to the next."""

    values: Values
    names: Sequence[str]


Tables = dict[TableKey, LastRound]


class Inheritance(NamedTuple):
    last: LastRound
    round: int | None
    session: Values  # for every later game
    tables: Tables  # where tables take turns in a file: what each left to its own next round
    changed: frozenset[AnyKey] = frozenset()  # the stakes that the last game changed for its table

    def of_table(self, label: str | None, names: Sequence[str]) -> LastRound | None:
        """Where tables take turns: the last round with this label, or else with these players."""
        if len(self.tables) < 2:
            return None
        if label:
            return self.tables.get(table_label(label))
        players = _players(names)
        return next(
            (last_round for last_round in self.tables.values() if _players(last_round.names) == players), None
        )


def note_round(tables: Tables, last_round: LastRound) -> frozenset[AnyKey]:
    """Make this its table's last round. Returns the stakes that it changes."""
    label = keys.TABLE.typed(last_round.values.get(keys.TABLE))
    table = table_label(label) if label else _players(last_round.names)
    last = tables.pop(table, last_round)
    tables[table] = last_round
    if len(tables) > MOST_TABLES:
        del tables[next(iter(tables))]
    return frozenset(key for key in STAKES if last.values.get(key) != last_round.values.get(key))


def overridden(values: Values, newer: Values) -> Values:
    """A newer `omit` also takes the place of 残局."""
    if not newer:
        return values
    return {
        key: value for key, value in values.items() if key is not keys.POSITION or keys.OMIT not in newer
    } | newer


def _players(names: Sequence[str]) -> frozenset[str]:
    return frozenset(map(name_key, names))
