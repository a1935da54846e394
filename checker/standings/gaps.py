"""Games that are missing from an evening, and players who sit at two tables at once."""

from bisect import bisect, bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from ..inputs.common.fold import name_key
from ..inputs.common.labels import table_label
from ..results.standings import Alert, GameRef, Suspicion
from .parts import When, stage_number


@dataclass(slots=True)
class _Table:
    first: GameRef
    rounds: set[int] = field(default_factory=set)


class _Sitting:
    """The games of one stage; or of one evening, if it has no stages."""

    def __init__(self, first: GameRef) -> None:
        self.first = first
        self.rounds: dict[int, GameRef] = {}
        self.tables: dict[str | frozenset[str], _Table] = {}  # by label, or else by who sits there
        self.rounds_of: defaultdict[str, set[int]] = defaultdict(set)  # by player
        self.seats: defaultdict[str, dict[str, GameRef]] = defaultdict(dict)  # by player, then by label
        self.names: dict[str, str] = {}

    def see(self, game: GameRef, round: int | None) -> None:
        keys = [name_key(name) for name in game.players]
        label = table_label(game.table) if game.table else None
        for key, name in zip(keys, game.players, strict=True):
            self.names.setdefault(key, name)
            self.rounds_of[key].update([game.round] if game.round else [])
            if label:
                self.seats[key].setdefault(label, game)
        if round:
            self.rounds.setdefault(round, game)
        if label or game.round:
            table = self.tables.setdefault(label or frozenset(keys), _Table(game))
            table.rounds.update([round] if round else [])

    def missing_rounds(self, start: int) -> Iterator[Alert]:
        """`start` is the round before the first."""
        played = sorted(self.rounds)
        for before, after in pairwise([start, *played]):
            if after - before > 1:
                yield _missing(self.rounds[after], "anywhere", first=before + 1, last=after - 1)
        for label, table in self.tables.items():
            known = isinstance(label, str)
            own = sorted(table.rounds)
            # In a stage every table plays every round. Otherwise one may stop before the others, and one
            # that is known only by its players may also start later, or part.
            if own and self.first.stage:
                own = [start, *own, played[-1] + 1]
            elif own and known:
                own = [start, *own]
            for before, after in pairwise(own):
                missing = played[bisect(played, before) : bisect(played, after - 1)]
                if not known:
                    missing = [n for n in missing if not any(n in self.rounds_of[key] for key in label)]
                if missing:
                    where = "table" if known else "players"
                    yield _missing(table.first, where, first=missing[0], last=missing[-1])

    def double_seats(self) -> Iterator[Alert]:
        for key, tables in self.seats.items() if self.first.stage else ():
            if len(tables) > 1:
                first, second, *_ = tables.values()
                yield Alert(Suspicion.TWO_TABLES, second, {"name": self.names[key], "first": first})


def gaps(games: Sequence[tuple[GameRef, When, int | None]]) -> Iterator[Alert]:
    """Each game comes with its round, which a file's first game need not state."""
    sittings: dict[When, _Sitting] = {}
    for game, when, round in games:
        if when not in sittings:
            sittings[when] = _Sitting(game)
        sittings[when].see(game, round)
    # The numbers may go on from one stage or evening to the next.
    lasts = sorted({0, *(max(each.rounds) for each in sittings.values() if each.rounds)})
    evenings: defaultdict[str | None, dict[int, _Sitting]] = defaultdict(dict)
    for when, sitting in sittings.items():
        if sitting.rounds:
            yield from sitting.missing_rounds(lasts[bisect_left(lasts, min(sitting.rounds)) - 1])
        yield from sitting.double_seats()
        if number := stage_number(when.stage):
            evenings[when.day][number] = sitting
    for stages in evenings.values():
        yield from _missing_from_stages(stages)


def _missing_from_stages(stages: dict[int, _Sitting]) -> Iterator[Alert]:
    """Only numbered stages are held against each other, since a 决赛 has fewer tables."""
    for before, after in pairwise(sorted(stages)):
        if after - before > 1:
            yield _missing(stages[after].first._replace(stage=str(before + 1)), "stage")
    labels = {label: table.first.table for each in stages.values() for label, table in each.tables.items()}
    names = {key: name for each in stages.values() for key, name in each.names.items()}
    for _, stage in sorted(stages.items()):
        absent = [name for key, name in names.items() if key not in stage.names]
        if len(absent) < len(stage.first.players):
            continue  # too few for a table, so they sat out
        tables = [table for label, table in labels.items() if table and label not in stage.tables]
        if tables and all(isinstance(label, str) for label in stage.tables):
            yield from (_missing(stage.first._replace(table=table), "slip") for table in tables)
        else:
            yield _missing(stage.first._replace(players=absent), "absent")


def _missing(game: GameRef, where: str, **rounds: int) -> Alert:
    return Alert(Suspicion.MISSING_ROUND, game, {"where": where, **rounds})
