"""What a game leaves to later ones in its file: to the next round, to its own table, and as a session."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..common.fold import name_key

MOST_TABLES = 30
SETTINGS = ("game", "players", "base", "rules", "omit", "position")
STAKES = ("game", "base", "rules")
INHERITED = frozenset((*SETTINGS, "event", "table", "referee"))
SHAREABLE = INHERITED | {"date", "place"}

Values = dict[str, Any]  # by key; None if the line could not be read
Table = str | frozenset[str]  # its label, or else its players


class Legacy(NamedTuple):
    """What a round leaves to the next."""

    values: Values
    names: Sequence[str]


Tables = dict[Table, Legacy]


class Inheritance(NamedTuple):
    last: Legacy
    round: int | None
    session: Values  # for every later game
    tables: Tables  # where tables take turns in a file: what each left to its own next round
    changed: frozenset[str] = frozenset()  # the stakes that the last game changed for its table

    def of_table(self, label: str | None, names: Sequence[str]) -> Legacy | None:
        """Where tables take turns: the last round with this label, or else with these players."""
        if len(self.tables) < 2:
            return None
        if label:
            return self.tables.get(name_key(label))
        players = _players(names)
        return next((legacy for legacy in self.tables.values() if _players(legacy.names) == players), None)


def note_round(tables: Tables, legacy: Legacy) -> frozenset[str]:
    """Make this its table's last round. Returns the stakes that it changes."""
    label = legacy.values.get("table")
    table = name_key(label) if label else _players(legacy.names)
    last = tables.pop(table, legacy)
    tables[table] = legacy
    if len(tables) > MOST_TABLES:
        del tables[next(iter(tables))]
    return frozenset(key for key in STAKES if last.values.get(key) != legacy.values.get(key))


def overridden(values: Values, newer: Values) -> Values:
    """A newer `omit` also takes the place of 残局."""
    if not newer:
        return values
    return {key: value for key, value in values.items() if key != "position" or "omit" not in newer} | newer


def _players(names: Sequence[str]) -> frozenset[str]:
    return frozenset(map(name_key, names))
