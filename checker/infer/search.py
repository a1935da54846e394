"""The fewest house rules that explain a log.

Rules are tried one change at a time, on samples that stand for the rest. Every game is then judged under the
outcome, and the games that are still faulty lead the next search.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from itertools import islice
from random import Random

from ..judging.remedies import candidates, changed, joint_candidates, remedies, seats_wanted
from ..model.codes import Code
from ..model.settings import Setting, Settings, Value
from ..results.inference import Evidence, Inference, Unexplained
from ..results.verdict import Verdict
from ..rules import rules_for
from ..rules.house import HOUSE_RULES, applicable
from ..rules.rooms import ROOMS
from .deal import deal_shown
from .logged import Logged, kept

SAMPLE = 200  # games of each kind that a search weighs
SUGGESTING = 40  # faulty games whose errors suggest the rules to try
FINALISTS = 5  # of those rules, the ones that are weighed against each other
MOST_SUGGESTED = 20
MOST_SEARCHES = 4
TRIED = 1000  # games on which a rule is tried, for its evidence or to see that it is undecided
MOST_LISTED = 20

# These allow all that another value of their rule does, so they are taken only where that one falls short.
_LOOSE = {("must-beat", "no"), ("lead-card", "none"), ("lead-card", "lowest")}
_LOOSE |= {("short-triples", "any"), ("four-with-two", "yes")}
_SHOWN = ("seats", "hand-size", "deck", "decks")  # by the hands, and never undecided

Sample = list[tuple[Logged, float]]  # each game with the number that it stands for


def infer(log: Iterable[Logged], given: Settings) -> Inference:
    """`given` are known already, and are kept."""
    games, read = kept(log)
    readable = [game for game in games if game.room]
    settings = _Search(readable, _with_deal(readable, given)).run()
    explained = [game for game in games if not game.distance(settings)]
    unexplained = [game for game in games if game.distance(settings)]
    evidence = [_evidence(setting, settings, explained) for setting in settings]
    return Inference(
        read,
        len(games),
        sum(not game.record.claim for game in games if game.room),
        evidence,
        dict(_undecided(settings, explained, given, evidence)),
        len(unexplained),
        [_unexplained(game, settings) for game in unexplained[:MOST_LISTED]],
    )


def _with_deal(games: list[Logged], given: Settings) -> Settings:
    """With the deck and the hands that the games show, unless more of them could be dealt without."""
    sample = _some(games, TRIED)
    shown = deal_shown([game.record for game in sample], given, least_support(len(sample)))
    if not shown:
        return given
    with_deal = changed(given, *shown)
    before, after = (sum(game.is_misdealt(each) for game in sample) for each in (given, with_deal))
    return with_deal if after <= before else given


def least_support(games: int) -> int:
    """How many more games a rule must help than it harms, so that a rare fault does not become a rule."""
    return 1 if games < 50 else max(2, games // 2000)


class _Search:
    def __init__(self, games: list[Logged], given: Settings) -> None:
        self.games = games
        self.given = given
        self.rooms = {game.room for game in games if game.room}
        self.support = least_support(len(games))

    def run(self) -> Settings:
        settings, strata = self.given, [self.games]
        faulty_under: dict[Settings, int] = {}
        telling: set[Logged] = set()  # games that some outcome left faulty
        for _ in range(MOST_SEARCHES):
            settings = self._climb(settings, [each for games in strata for each in _weighted(games)])
            if settings in faulty_under:
                break
            faulty = [game for game in self.games if game.distance(settings)]
            faulty_under[settings] = len(faulty)
            cleared = [game for game in self.games if game in telling and not game.distance(settings)]
            telling.update(faulty)
            strata = [faulty, cleared, [game for game in self.games if game not in telling]]
        # A rule has to pay for itself.
        return min(faulty_under, key=lambda each: faulty_under[each] + (self.support - 0.5) * len(each))

    def _climb(self, settings: Settings, sample: Sample) -> Settings:
        seen = {settings}
        while (better := self._step(settings, sample)) is not None and better not in seen:
            settings = better
            seen.add(settings)
        for setting in settings:
            fewer = _without(settings, setting[0])
            needing = (game for game in self.games if game.distance(settings) < game.distance(fewer))
            if setting not in self.given and len(list(islice(needing, self.support))) < self.support:
                settings = fewer
        return settings

    def _step(self, settings: Settings, sample: Sample) -> Settings | None:
        """Better settings, one change away."""
        for batch in self._batches(settings, sample):
            gains = {other: self._gain(sample, settings, other) for other in batch}
            if any(gains.values()):
                return max(gains, key=gains.__getitem__)
        return None

    def _batches(self, settings: Settings, sample: Sample) -> Iterator[list[Settings]]:
        """The settings to weigh, a few at a time and the likeliest first."""
        yield [_without(settings, name) for name, value in settings if (name, value) not in self.given]
        faulty = _some([game for game, _ in sample if game.distance(settings)], SUGGESTING)
        suggested = self._helpful(settings, faulty, _single_changes)
        strict = [each for each in suggested if _LOOSE.isdisjoint(set(each) - set(settings))]
        yield from (strict[start : start + FINALISTS] for start in range(0, len(strict), FINALISTS))
        yield [each for each in suggested if each not in strict]
        yield self._helpful(settings, faulty, joint_candidates)[:FINALISTS]

    def _helpful(
        self, settings: Settings, faulty: list[Logged], changes_for: Callable[[Verdict], Iterable[Settings]]
    ) -> list[Settings]:
        """The settings that help these games, those that help the most first."""
        helped: Counter[Settings] = Counter()
        for game in faulty:
            others = dict.fromkeys(
                reduce(self._with, each, settings) for each in changes_for(game.verdict(settings))
            )
            helped.update(other for other in others if game.distance(other) < game.distance(settings))
        return sorted(helped, key=lambda other: (-helped[other], len(other)))[:MOST_SUGGESTED]

    def _gain(self, sample: Sample, old: Settings, new: Settings) -> float:
        """The games that come nearer to clean, less those that go further from it; 0 if that is too few."""
        least = 1 if len(new) < len(old) else self.support
        # One game of a sample stands for many, but is still only one.
        helped = [
            weight
            for game, weight in sample
            if game.distance(old) and game.distance(new) < game.distance(old)
        ]
        if len(helped) < least:
            return 0
        gain = sum(helped) - sum(weight for game, weight in sample if game.distance(new) > game.distance(old))
        return gain if gain >= least else 0

    def _with(self, settings: Settings, setting: Setting) -> Settings:
        name, value = setting
        if name in dict(self.given):
            return settings
        rule = HOUSE_RULES[name]
        is_default = all(rule.default(ROOMS[room]) == value for room in self.rooms if room in rule.rooms)
        return _without(settings, name) if is_default else changed(settings, setting)


def _single_changes(verdict: Verdict) -> list[Settings]:
    seats = seats_wanted(verdict)
    return [(("seats", seats),)] if seats else [(each,) for each in candidates(verdict)]


def _without(settings: Settings, name: str) -> Settings:
    return tuple(setting for setting in settings if setting[0] != name)


def _some(games: list[Logged], most: int) -> list[Logged]:
    """The same ones on every run, in their order."""
    if len(games) <= most:
        return games
    return [games[place] for place in sorted(Random(0).sample(range(len(games)), most))]


def _weighted(games: list[Logged]) -> Sample:
    sample = _some(games, SAMPLE)
    return [(game, len(games) / len(sample)) for game in sample]


def _governed(name: str, games: list[Logged]) -> list[Logged]:
    """The games whose rooms have this rule, and that do not set it themselves."""
    return [game for game in games if game.room in HOUSE_RULES[name].rooms and name not in game.written]


def _evidence(setting: Setting, settings: Settings, explained: list[Logged]) -> Evidence:
    """From a sample, unless too few of its games need the rule."""
    name = setting[0]
    games = [game for game in _governed(name, explained) if applicable((setting,), game.room or "")]
    fewer, tried = _without(settings, name), _some(games, TRIED)
    if sum(bool(game.distance(fewer)) for game in tried) < least_support(len(games)):
        tried = games
    return Evidence(setting, [game.name for game in tried if game.distance(fewer)], len(tried), len(games))


def _undecided(
    settings: Settings, explained: list[Logged], given: Settings, evidence: list[Evidence]
) -> Iterator[tuple[str, list[Value | None]]]:
    needing = {each.setting[0]: set(each.games) for each in evidence}
    for name, rule in HOUSE_RULES.items():
        games = _governed(name, explained)
        if not games or name in dict(given) or name in _SHOWN:
            continue
        rooms = [ROOMS[room] for room in ROOMS if any(game.room == room for game in games)]
        rooms = [room for room in rooms if name not in rules_for(room.id, applicable(settings, room.id)).idle]
        if not rooms:
            continue
        now = [dict(settings).get(name, rule.default(room)) for room in rooms]
        # A sample could miss the games that need the rule in force.
        sample = [game for game in games if game.name in needing.get(name, ())] + _some(games, TRIED)
        fitting = [
            value
            for value in _alternatives(name, now[0])
            if {value} != set(now)
            and (value is None or all(_fits(game, changed(settings, (name, value))) for game in sample))
        ]
        if fitting:
            yield name, list(dict.fromkeys([*now, *([None] if rule.any_number else fitting)]))


def _alternatives(name: str, now: Value) -> list[Value | None]:
    rule = HOUSE_RULES[name]
    if name == "lead-card":
        return ["♠3", "♥3", "lowest", "none"]
    if rule.any_number:
        if isinstance(now, int):
            return [now + 1]
        return [None] if name.endswith("-cap") else []  # no game can rule out a cap that it does not reach
    return sorted(rule.values, key=lambda value: value if isinstance(value, int) else 0)


def _fits(game: Logged, settings: Settings) -> bool:
    if dict(settings).get("announce") == "yes":  # which only ever warns
        return not any(
            f.is_error or f.code is Code.MISSING_ANNOUNCEMENT for f in game.verdict(settings).faults
        )
    return not game.distance(settings)


def _unexplained(game: Logged, settings: Settings) -> Unexplained:
    verdict = game.verdict(settings)
    found = [setting for each in remedies(verdict).values() for setting in each]
    clearing = (setting for setting in found if not game.distance(changed(settings, setting)))
    return Unexplained(game.path, verdict, next(clearing, None))
