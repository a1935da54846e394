"""The fewest house rules that explain a log.

Rules are tried one change at a time, on samples that stand for the rest. Every game is then judged under the
outcome, and the games that are still faulty lead the next search.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from itertools import islice

from ..judging.remedies import candidates, changed, joint_candidates, seats_wanted
from ..model.settings import Setting, Settings
from ..results.verdict import Verdict
from .deal import deal_shown
from .logged import TRIED, Logged, some, some_faulty, with_setting, without

SAMPLE = 200  # games of each kind that a search weighs
SUGGESTING = 30  # faulty games of each kind whose errors suggest the rules to try
FINALISTS = 5  # of those rules, the ones that are weighed against each other
MOST_SUGGESTED = 20
MOST_SEARCHES = 4

# These allow all that another value of their rule does, so they are taken only where that one falls short.
_LOOSE = {("must-beat", "no"), ("lead-card", "none"), ("lead-card", "lowest")}
_LOOSE |= {("short-triples", "any"), ("four-with-two", "yes")}

Sample = list[tuple[Logged, float]]  # each game with the number that it stands for


def search(games: list[Logged], given: Settings) -> Settings:
    """`given` are known already, and are kept."""
    return _Search(games, _with_deal(games, given)).run()


def _with_deal(games: list[Logged], given: Settings) -> Settings:
    """With the deck and the hands that the games show, unless more of them could be dealt without."""
    sample = some(games, TRIED)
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
            fewer = without(settings, setting[0])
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
        yield [without(settings, name) for name, value in settings if (name, value) not in self.given]
        faulty = some_faulty([game for game, _ in sample], settings, SUGGESTING)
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
        return settings if setting[0] in dict(self.given) else with_setting(settings, setting, self.rooms)


def _single_changes(verdict: Verdict) -> list[Settings]:
    seats = seats_wanted(verdict)
    return [(("seats", seats),)] if seats else [(each,) for each in candidates(verdict)]


def _weighted(games: list[Logged]) -> Sample:
    sample = some(games, SAMPLE)
    return [(game, len(games) / len(sample)) for game in sample]
