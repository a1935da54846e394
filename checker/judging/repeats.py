"""Telling a game that is given twice from one whose number has only started again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from ..model.codes import Code
from ..model.findings import Fault
from ..results.standings import Identity, Where
from ..results.verdict import Verdict
from .identity import identity_of
from .verdicts import verdict_on

_MOST_COMPARED = 64  # of the earlier games under one name, which bounds the time


class Outcome(Enum):
    NEW = auto()
    REPEATED = auto()  # it counts once
    ALIKE = auto()  # it has an earlier game's scores, but other plays or neighbours: both count
    CONFLICTING = auto()  # it is an earlier game, with other scores


class Given(NamedTuple):
    identity: Identity
    number: int  # among all the games
    path: str  # or its worksheet
    line: int


class Decision(NamedTuple):
    game: Given
    outcome: Outcome
    earlier: Given


@dataclass
class _Run:
    """One table's games for as long as their numbers go up."""

    first_round: int
    last_round: int = 0
    names: set[int] = field(default_factory=set)
    doubted: list[tuple[Given, Given]] = field(default_factory=list)  # each with the earlier game

    def decide(self) -> Iterator[Decision]:
        """It is a copy if most of it repeats earlier games; or half of it, in another file."""
        repeating = sum(game.identity.repeats(earlier.identity) for game, earlier in self.doubted)
        in_other_file = any(game.path != earlier.path for game, earlier in self.doubted)
        mostly_repeats = 2 * repeating > len(self.doubted)
        half_repeats = repeating > 0 and 2 * repeating == len(self.doubted)
        # Numbers that start again do so from 1, or go on to rounds that are new.
        starts_midway = self.first_round > 1 and len(self.doubted) == len(self.names)
        is_copy = mostly_repeats or (half_repeats and in_other_file) or starts_midway
        for game, earlier in self.doubted:
            if game.identity.repeats(earlier.identity):
                yield Decision(game, Outcome.REPEATED if is_copy else Outcome.ALIKE, earlier)
            else:
                yield Decision(game, Outcome.CONFLICTING if is_copy else Outcome.NEW, earlier)


class Repeats:
    """A game whose name has come before is held back, and judged with the rest of its run."""

    def __init__(self) -> None:
        self.by_name: dict[int, list[Given]] = {}
        self.last: Given | None = None
        self.runs: dict[tuple[str, Where], _Run] = {}
        self.decisions: list[Decision] = []

    def is_new(self, game: Given) -> bool:
        """If it is not sure to be, `decide` says what it is."""
        identity, before = game.identity, self.last
        named = self.by_name.setdefault(identity.name, [])
        alike = [each for each in named[-_MOST_COMPARED:] if identity.may_be(each.identity)]
        same = next((each for each in alike if identity.repeats(each.identity)), None)
        repeats_an_older_game = same is not None and same is not before
        if before and not repeats_an_older_game and (outcome := in_a_row(identity, before.identity)):
            self.decisions.append(Decision(game, outcome, before))
            return False
        run, self.last = self._run_of(game), game
        if same and (identity.has_id or (identity.plays and same.identity.plays)):
            self.decisions.append(Decision(game, Outcome.REPEATED, same))  # too much alike for chance
            return False
        twin = None if alike else _with_other_plays(game, named[-_MOST_COMPARED:])
        named.append(game)
        if twin:
            self.decisions.append(Decision(game, Outcome.ALIKE, twin))
            return False
        if not (alike and (identity.has_id or identity.round)):
            return True
        run.doubted.append((game, same or alike[-1]))
        return False

    def _run_of(self, game: Given) -> _Run:
        key, round = (game.path, game.identity.where), game.identity.round or 0
        run = self.runs.get(key)
        if not run or round < run.last_round or game.identity.name in run.names:
            self.decisions += run.decide() if run else ()
            run = self.runs[key] = _Run(round)
        run.last_round = round
        run.names.add(game.identity.name)
        return run

    def decide(self) -> list[Decision]:
        decisions = self.decisions + [each for run in self.runs.values() for each in run.decide()]
        return sorted(decisions, key=lambda decision: decision.game.number)


def _with_other_plays(game: Given, earlier: Sequence[Given]) -> Given | None:
    """Another file's game that differs only in its plays may be the same one, with a card corrected."""
    identity = game.identity._replace(plays=None)
    twins = (each for each in earlier if each.path != game.path and identity.repeats(each.identity))
    return next(twins, None) if identity.round else None


def in_a_row(identity: Identity | None, before: Identity | None) -> Outcome | None:
    """What a game is, if it has the id or the number of the one right before it."""
    if not (identity and before and (identity.has_id or identity.round) and identity.may_be(before)):
        return None
    if identity.repeats(before):
        return Outcome.REPEATED
    return Outcome.CONFLICTING if identity.scores != before.scores else None


def flagged(verdict: Verdict, outcome: Outcome | None) -> Verdict:
    record = verdict.record
    if outcome is Outcome.REPEATED:
        faults = [Fault(Code.REPEATED_GAME, record.first), *verdict.faults]
        return verdict._replace(faults=sorted(faults, key=lambda fault: fault.order))
    if outcome is Outcome.CONFLICTING:
        fault = Fault(Code.BAD_HEADER.case("same-game"), record.first)
        record.faults.append(fault)
        return verdict_on(record)._replace(faults=[fault], settlement=None)
    return verdict


def flag_repeats(parts: Sequence[Sequence[Verdict]]) -> list[Verdict]:
    """The games of a file's worksheets, each with its finding if it has been given before."""
    repeats = Repeats()
    verdicts: list[Verdict] = []
    for part, games in enumerate(parts):
        for verdict in games:
            if identity := identity_of(verdict):
                repeats.is_new(Given(identity, len(verdicts), str(part), verdict.line))
            verdicts.append(verdict)
    for game, outcome, _ in repeats.decide():
        verdicts[game.number] = flagged(verdicts[game.number], outcome)
    return verdicts
