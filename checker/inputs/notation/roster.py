"""A game's players, and their seats."""

from collections.abc import Sequence

from ...model.amounts import Number
from ..common import keys
from ..common.fold import name_key

MOST_NAMES = 20  # more than any table seats


class Roster:
    def __init__(self) -> None:
        self.names: Sequence[str] = ()
        self.seats: dict[str, int] = {}  # by each name as declared, and by its name_key
        self.declared = False  # a `players` line, written or inherited, has named them
        self.dealt: dict[str, str] = {}  # the names of the `holds` lines, by name_key

    def name(self, names: Sequence[str], declared: bool) -> None:
        self.names, self.declared = names, declared
        self.seats.clear()
        for seat, name in enumerate(names):
            self.seats[name] = self.seats[name_key(name)] = seat

    def deal_to(self, name: str, before: Sequence[str]) -> None:
        """A later round with only some of the `holds` lines keeps the players of the round before."""
        if len(self.dealt) < MOST_NAMES:
            self.dealt.setdefault(name_key(name), name)
            some = set(self.dealt) < set(map(name_key, before))
            self.name(before if some else list(self.dealt.values()), declared=False)

    def seat(self, name: str) -> int | None:
        seat = self.seats.get(name)
        return self.seats.get(name_key(name)) if seat is None and self.seats else seat

    def scores_in(self, text: str) -> list[tuple[str, Number]] | None:
        """If a text is a number for each of two or more players, and nothing else."""
        scores = keys.RESULT.read_or_none(text) if len(text) < 400 and text[-1:] in "0123456789分" else None
        known = scores and len(scores) > 1 and all(self.seat(name) is not None for name, _ in scores)
        return scores if known else None
