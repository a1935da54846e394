"""What `infer` found."""

from typing import NamedTuple

from ..model.settings import Setting, Value
from .verdict import Verdict


class Numbers(NamedTuple):
    """Values of a rule that takes any number."""

    least: int
    most: int | None  # None for no end


Fitting = list[Value | Numbers]


class Evidence(NamedTuple):
    setting: Setting
    of_moves: bool  # or else only results need it
    games: list[str]  # the names of those found to need it
    tried: int  # games that were tried without it
    among: int  # the games that it applies to


class NearlyHolding(NamedTuple):
    """A stricter rule that few games break, though most would by chance."""

    setting: Setting
    breaking: list[str]  # the names of those games
    among: int  # the games that show every hand


class Remedy(NamedTuple):
    """A further rule that would explain a game."""

    setting: Setting
    is_contradicted: bool  # by a game that is explained without it


class Unexplained(NamedTuple):
    path: str
    verdict: Verdict  # under the rules found
    remedy: Remedy | None


class Fit(NamedTuple):
    """How far the rules found go."""

    games: int  # that were weighed
    legal: int  # those without a faulty move
    results: int  # of those, the ones that have a result
    right: int
    scoring_fits: bool  # or else more results are wrong than slips would account for

    @property
    def unexplained(self) -> int:
        return self.games - self.legal + self.results - self.right


class Inference(NamedTuple):
    read: int  # games; more than were weighed, where a sample stood for them all
    without_result: int
    fit: Fit
    rules: list[Evidence]
    nearly: list[NearlyHolding]
    undecided: dict[str, Fitting]  # the value in force, then others that fit
    first_unexplained: list[Unexplained]
