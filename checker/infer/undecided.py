"""The other values of each house rule that a log fits just as well."""

from bisect import bisect_left
from collections.abc import Callable, Collection
from functools import cache, partial

from ..judging.remedies import PRICES, changed, may_pay
from ..model.settings import Settings, Value
from ..results.inference import Evidence, Fitting, Numbers
from ..rules import rules_for
from ..rules.declaring import Group, HouseRule
from ..rules.house import HOUSE_RULES, applicable
from ..rules.rooms import ROOMS
from .logged import TRIED, Logged, governed, some, some_faulty

MOST_FAULTY = 20  # unexplained games of each kind on which each value is tried
_SHOWN = ("seats", "hand-size", "deck", "decks")  # by the hands, and never undecided

Fits = Callable[[Logged, Value], bool]


def undecided(
    games: list[Logged],
    settings: Settings,
    evidence: list[Evidence],
    decided: Collection[str],
    with_scoring: bool,
) -> dict[str, Fitting]:
    faulty = some_faulty(games, settings, MOST_FAULTY)
    games = [game for game in games if game.is_legal(settings)]
    needing = {each.setting[0]: set(each.games) for each in evidence}
    verdict_of = cache(lambda game: game.verdict(settings))

    def fits(name: str, game: Logged, value: Value) -> bool:
        other = changed(settings, (name, value))
        if name in PRICES and not game.distance(settings):
            # This is far quicker than an audit, and nearly always enough.
            if not game.record.claim or may_pay(verdict_of(game), (name, value)):
                return True
        elif name == "announce" and game.breaks(other):
            return False
        return game.distance(other) <= game.distance(settings)

    found = {}
    for name, rule in HOUSE_RULES.items():
        if name in decided or name in _SHOWN or (rule.group is Group.SCORING and not with_scoring):
            continue
        concerned = governed(name, games)
        now = _in_force(rule, concerned, settings)
        if not now:
            continue
        # The games do not fit the value in force if another one would explain some of them.
        others = [changed(settings, (name, value)) for value in listed_values(name)]
        if any(not game.distance(other) for other in others for game in governed(name, faulty)):
            continue
        # A sample could miss the games that need the rule in force.
        sample = [game for game in concerned if game.name in needing.get(name, ())] + some(concerned, TRIED)
        if fitting := _other_values(rule, now, sample, partial(fits, name)):
            found[name] = fitting
    return found


def listed_values(name: str) -> list[Value]:
    if name == "lead-card":
        return ["♠3", "♥3", "lowest", "none"]
    return sorted(HOUSE_RULES[name].values, key=lambda value: value if isinstance(value, int) else 0)


def _in_force(rule: HouseRule, games: list[Logged], settings: Settings) -> list[Value]:
    """The rule's values in the rooms of these games where it does anything."""
    rooms = [room for room in ROOMS if any(game.room == room for game in games)]
    rooms = [room for room in rooms if rule.name not in rules_for(room, applicable(settings, room)).idle]
    return list(dict.fromkeys(dict(settings).get(rule.name, rule.default(ROOMS[room])) for room in rooms))


def _other_values(rule: HouseRule, now: list[Value], games: list[Logged], fits: Fits) -> Fitting:
    """After those in force; empty if there are none."""
    words = [value for value in listed_values(rule.name) if not (rule.any_number and isinstance(value, int))]
    if rule.any_number:
        words = words[:1]  # the others say who chooses the number
    others: Fitting = [
        value for value in words if [value] != now and all(fits(game, value) for game in games)
    ]
    numbers = _numbers(rule, now[0], games, fits) if rule.any_number else None
    if not (others or numbers):
        return []
    in_force = [value for value in now if not (numbers and isinstance(value, int))]
    return list(dict.fromkeys([*in_force, *([numbers] if numbers else []), *others]))


def _numbers(rule: HouseRule, now: Value, games: list[Logged], fits: Fits) -> Numbers | None:
    """The numbers that fit are taken to be in a row, around the one in force."""
    numbers = rule.numbers
    if isinstance(now, int):
        start = now
    elif now != "none":
        return None  # a sum of money with a fraction, which some result has reached
    else:
        # No limit is like the highest one, and no side stake is like one of 0.
        start = numbers[-1] if rule.typed(now) is None else numbers[0]
        if not all(fits(game, start) for game in games):
            return None
    least = _furthest(range(start, numbers[0] - 1, -1), games, fits)
    most = _furthest(range(start, numbers[-1] + 1), games, fits)
    return Numbers(least, None if most == numbers[-1] else most) if least < most else None


def _furthest(numbers: range, games: list[Logged], fits: Fits) -> int:
    """The last of these numbers that every game fits. All fit the first."""
    for game in games:
        if len(numbers) > 1 and not fits(game, numbers[-1]):
            numbers = _fitting(numbers, game, fits)
    return numbers[-1]


def _fitting(numbers: range, game: Logged, fits: Fits) -> range:
    return numbers[: bisect_left(numbers, True, lo=1, key=lambda number: not fits(game, number))]
