"""The findings of a log, grouped by what they have in common."""

from collections.abc import Iterable
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from ..model.settings import Setting

if TYPE_CHECKING:
    from fractions import Fraction

FIRST_GAMES = 3  # that are named for a group


class Example(NamedTuple):
    number: int  # of the game in the run
    name: str
    headline: str = ""


class Group(NamedTuple):
    """Alike games: how many, and the first of them."""

    games: int
    first: list[Example]

    @staticmethod
    def merged(groups: Iterable["Group"]) -> "Group":
        games, first = 0, []
        for group in groups:
            games += group.games
            first += group.first
        return Group(games, sorted(first)[:FIRST_GAMES])

    def joined_by(self, game: Example) -> "Group":
        """By a later game."""
        return Group(self.games + 1, [*self.first, game][:FIRST_GAMES])


class Trait(NamedTuple):
    """Something that is true of a faulty move, or of a loser and their game."""

    name: str  # its text's key
    value: int | str = 1
    or_more: bool = False


class Kind(StrEnum):
    """How a result is wrong."""

    LOSS = "loss"  # someone pays the winner too much or too little
    SPLIT = "split"  # the winner's score is right
    SUM = "sum"  # the scores do not add up to zero


class Gap(NamedTuple):
    """By how much some games' claimed losses are off."""

    size: "Fraction"
    games: int
    when: tuple[Trait, ...]  # what sets these apart from the other games of their cause


class Cause(NamedTuple):
    group: Group
    rule: Setting | None = None  # under which these games would be right
    shared: tuple[Trait, ...] = ()
    # The rest is for wrong results.
    kind: Kind = Kind.LOSS
    right_alike: int = 0  # right scores that have the shared traits too
    right: int = 0  # all that were compared
    measure: str = ""  # of the gaps: a field of `Gaps`
    gaps: tuple[Gap, ...] = ()  # the commonest
