"""From a log to all that `infer` says of it."""

from collections.abc import Collection, Iterable
from functools import cache

from ..judging.remedies import changed, remedies
from ..model.codes import Code
from ..model.settings import Setting, Settings
from ..results.inference import Evidence, Fit, Inference, NearlyHolding, Remedy, Unexplained
from ..rules.house import applicable
from .causes import Causes
from .clues import clues_in
from .logged import TRIED, Logged, governed, kept, some, with_setting, without
from .nearly import nearly_holding
from .search import least_support, search
from .undecided import undecided

MOST_LISTED = 10  # of the games with a faulty move, and of those with a wrong result
# More wrong results than both of these are no slips.
FEW_WRONG, FEW_WRONG_SHARE = 2, 0.02


def infer(log: Iterable[Logged], given: Settings) -> Inference:
    """`given` are known already, and are kept."""
    games, read = kept(log)
    readable = [game for game in games if game.room]
    settings = search(readable, given)
    nearly = nearly_holding(readable, settings, given)
    settings = _without_coincidences(readable, _without_loopholes(readable, settings, nearly), given)
    fit = _fit(games, settings)
    evidence = [_evidence(setting, settings, readable) for setting in settings]
    decided = {*dict(given), *(each.setting[0] for each in nearly)}
    return Inference(
        read,
        sum(not game.record.claim for game in readable),
        fit,
        evidence,
        nearly,
        undecided(readable, settings, evidence, decided, fit.scoring_fits),
        _first_unexplained(games, settings, fit.scoring_fits, decided),
    )


def _without_loopholes(games: list[Logged], settings: Settings, nearly: list[NearlyHolding]) -> Settings:
    """A rule that was found only to excuse the few games that break a stricter one would hide their bug."""
    rooms = {game.room for game in games if game.room}
    for each in nearly:
        if each.setting[0] in dict(settings):
            settings = with_setting(settings, each.setting, rooms)
    return settings


def _fit(games: list[Logged], settings: Settings) -> Fit:
    legal = [game for game in games if game.is_legal(settings)]
    results = sum(game.record.claim is not None for game in legal)
    wrong = sum(bool(game.distance(settings)) for game in legal)
    fits = wrong <= max(FEW_WRONG, FEW_WRONG_SHARE * results)
    return Fit(len(games), len(legal), results, results - wrong, fits)


def _evidence(setting: Setting, settings: Settings, games: list[Logged]) -> Evidence:
    """From a sample, unless too few of its games need the rule."""
    fewer = without(settings, setting[0])

    def needing(games: list[Logged]) -> list[Logged]:
        return [game for game in games if game.distance(settings) < game.distance(fewer)]

    games = [game for game in governed(setting[0], games) if applicable((setting,), game.room or "")]
    tried = some(games, TRIED)
    if len(needing(tried)) < least_support(len(games)):
        tried = games
    needs = needing(tried)
    for_moves = [game for game in needs if not game.is_legal(fewer)]
    return Evidence(
        setting, bool(for_moves), [game.name for game in for_moves or needs], len(tried), len(games)
    )


def _without_coincidences(games: list[Logged], settings: Settings, given: Settings) -> Settings:
    """Where results are still wrong, a scoring rule may only happen to fit some cases of a wider fault."""
    if not any(game.is_legal(settings) and game.distance(settings) for game in games):
        return settings
    evidence = [_evidence(setting, settings, games) for setting in settings if setting not in given]
    for each in sorted(evidence, key=lambda each: len(each.games) / max(1, each.tried)):
        if each.games and not each.of_moves and not _is_a_cause(each.setting, settings, games):
            return _without_coincidences(games, without(settings, each.setting[0]), given)
    return settings


def _is_a_cause(setting: Setting, settings: Settings, games: list[Logged]) -> bool:
    """Whether the summary would name this rule for the results that are wrong without it."""
    fewer, causes = without(settings, setting[0]), Causes()
    games = [game for game in games if game.record.claim and game.is_legal(fewer)]
    wrong = [game for game in games if game.distance(fewer)]
    right = [game for game in games if not game.distance(fewer)]
    for game in some(wrong, TRIED) + some(right, TRIED):
        verdict = game.verdict(fewer)
        faults = [fault for fault in verdict.faults if fault.code is Code.WRONG_RESULT]
        cures = {} if game.distance(settings) else {Code.WRONG_RESULT: (setting,)}
        causes.add(clues_in(verdict, game.name, faults, cures, lambda _: ""))
    return any(cause.rule for cause in causes.of(Code.WRONG_RESULT))


def _first_unexplained(
    games: list[Logged], settings: Settings, scoring_fits: bool, decided: Collection[str]
) -> list[Unexplained]:
    explained = [game for game in games if not game.distance(settings)]

    @cache
    def is_contradicted(setting: Setting) -> bool:
        other = changed(settings, setting)
        return any(game.distance(other) for game in governed(setting[0], explained))

    def unexplained(game: Logged, with_remedy: bool) -> Unexplained:
        verdict = game.verdict(settings)
        found = [setting for each in remedies(verdict).values() for setting in each] if with_remedy else []
        found = [setting for setting in found if setting[0] not in decided]
        clearing = [setting for setting in found if not game.distance(changed(settings, setting))]
        best = min(clearing, key=is_contradicted, default=None)
        return Unexplained(game.path, verdict, best and Remedy(best, is_contradicted(best)))

    fouls = [game for game in games if not game.is_legal(settings)]
    results = [game for game in games if game.is_legal(settings) and game.distance(settings)]
    listed = [unexplained(game, True) for game in fouls[:MOST_LISTED]]
    return listed + [unexplained(game, scoring_fits) for game in results[:MOST_LISTED]]
