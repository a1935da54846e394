"""The games of a server's log, kept so that they can be judged under any house rules."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from random import Random

from ..inputs.build import misfit_in, record_of
from ..inputs.notation.resolve import draft_of
from ..inputs.source.text import Block
from ..judging.games import check_any
from ..judging.remedies import OF_A_MOVE, changed, distance, seats_wanted
from ..judging.verdicts import verdict_on, verdict_under
from ..model.codes import Code
from ..model.findings import Fault
from ..model.settings import Defaults, Setting, Settings
from ..results.verdict import Verdict
from ..rules import rules_for
from ..rules.house import HOUSE_RULES, applicable
from ..rules.rooms import ROOMS

MOST_KEPT = 20_000
TRIED = 1000  # games on which a rule is tried, for its evidence or to see that it is undecided
REFUSED = 1000  # the distance of a game that `check` would not even replay


class Logged:
    """A game, and how `check --rule` would judge it."""

    def __init__(self, path: str, verdict: Verdict, written: Settings) -> None:
        self.path = path
        self.name = verdict.record.id or f"{path}:{verdict.line}"
        self.record = verdict.record
        self.written = dict(written)  # by its own `rules` line
        self.room = verdict.record.room if verdict.rules and verdict.record.holds else None
        self.seats = len(verdict.players)
        self._first = None if self.room else verdict  # no rule can change it
        self._distances: dict[Settings, int] = {}

    def verdict(self, given: Settings) -> Verdict:
        if self._first:
            return self._first
        if fault := self._refusal(given):
            return verdict_on(replace(self.record, faults=[fault], holds=[]))
        return verdict_under(self.record, self._settings(given))

    def distance(self, given: Settings) -> int:
        if not self.room or self._refusal(given):
            return REFUSED
        settings = self._settings(given)
        if settings not in self._distances:
            self._distances[settings] = min(distance(verdict_under(self.record, settings)), REFUSED - 1)
        return self._distances[settings]

    def is_legal(self, given: Settings) -> bool:
        """Whether nothing but its result may be wrong."""
        return self.distance(given) < OF_A_MOVE

    def breaks(self, given: Settings) -> bool:
        if dict(given).get("announce") == "yes":
            return breaks(self.verdict(given))
        return not self.is_legal(given)

    def is_misdealt(self, given: Settings) -> bool:
        codes = (Code.BAD_HEADER, Code.HAND_SIZE, Code.NOT_IN_DECK)
        return any(fault.code in codes for fault in self.verdict(given).faults)

    def _settings(self, given: Settings) -> Settings:
        assert self.room
        settings = applicable(given, self.room)
        return tuple(sorted((dict(settings) | self.written).items())) if self.written else settings

    def _refusal(self, given: Settings) -> Fault | None:
        assert self.room
        settings = dict(applicable(given, self.room))
        for name, value in self.written.items():
            if settings.setdefault(name, value) != value:
                case = Code.BAD_HEADER.case("pinned")
                return Fault(case, self.record.first, name=name, value=value, pinned=settings[name])
        seats = settings.get("seats", HOUSE_RULES["seats"].values[0])
        if seats != self.seats:
            return Fault(
                Code.BAD_HEADER.case("player-count"), self.record.first, count=self.seats, seats=seats
            )
        return misfit_in(rules_for(self.room, self._settings(given)), (), self.record.first)


def breaks(verdict: Verdict) -> bool:
    """Whether a move breaks a rule, though for `announce` that is only a warning."""
    unannounced = any(fault.code is Code.MISSING_ANNOUNCEMENT for fault in verdict.faults)
    return unannounced or distance(verdict) >= OF_A_MOVE


def read_log(path: str, blocks: Iterable[Block], defaults: Defaults) -> Iterator[Logged]:
    winner = None
    for game, verdict in check_any(blocks, defaults):
        written = tuple(each for each in verdict.record.settings or () if each not in defaults.rules)
        if game and (seats := seats_wanted(verdict)) and "seats" not in dict(written + defaults.rules):
            seated = defaults._replace(rules=(*defaults.rules, ("seats", seats)))
            verdict = verdict_on(record_of(draft_of(game, seated), seated), winner)
        winner = verdict.winner_name
        yield Logged(path, verdict, written)


def kept(games: Iterable[Logged]) -> tuple[list[Logged], int]:
    """The games in their order, or an even sample of too many, and how many there were."""
    random, count = Random(0), 0
    sample: list[tuple[int, Logged]] = []
    for count, game in enumerate(games, 1):
        if count <= MOST_KEPT:
            sample.append((count, game))
        elif (place := random.randrange(count)) < MOST_KEPT:
            sample[place] = count, game
    return [game for _, game in sorted(sample, key=lambda each: each[0])], count


def some(games: list[Logged], most: int) -> list[Logged]:
    """The same ones on every run, in their order."""
    if len(games) <= most:
        return games
    return [games[place] for place in sorted(Random(0).sample(range(len(games)), most))]


def some_faulty(games: list[Logged], settings: Settings, most: int) -> list[Logged]:
    """So many of each kind, since wrong results could crowd out a rare foul."""
    fouls = [game for game in games if not game.is_legal(settings)]
    results = [game for game in games if game.is_legal(settings) and game.distance(settings)]
    return some(fouls, most) + some(results, most)


def governed(name: str, games: list[Logged]) -> list[Logged]:
    """The games whose rooms have this rule, and that do not set it themselves."""
    return [game for game in games if game.room in HOUSE_RULES[name].rooms and name not in game.written]


def with_setting(settings: Settings, setting: Setting, rooms: Collection[str]) -> Settings:
    """A value that is the default of all these rooms goes without saying."""
    name, value = setting
    rule = HOUSE_RULES[name]
    is_default = all(rule.default(ROOMS[room]) == value for room in rooms if room in rule.rooms)
    return without(settings, name) if is_default else changed(settings, setting)


def without(settings: Settings, name: str) -> Settings:
    return tuple(setting for setting in settings if setting[0] != name)
