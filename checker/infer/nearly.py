"""Rules that nearly every game keeps, so that the few which break one may show a bug.

Few games breaking a rule means little if few had the chance. Random play says how many would have.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import islice

from ..judging.remedies import changed
from ..judging.verdicts import verdict_under
from ..model.record import GameRecord
from ..model.settings import Defaults, Setting, Settings
from ..results.inference import NearlyHolding
from ..rules import rules_for
from ..rules.declaring import Group
from ..rules.house import HOUSE_RULES, applicable
from ..simulate import Simulator
from .logged import Logged, breaks, governed, read_log
from .undecided import listed_values

MOST_BREAKING = 0.05  # of the games
LEAST_BY_CHANCE = 0.25  # of the random games
RANDOM_GAMES = 40  # in each room


def nearly_holding(games: list[Logged], settings: Settings, given: Settings) -> list[NearlyHolding]:
    # A hidden hand would hide most breaches.
    games = [game for game in games if _shows_every_hand(game.record) and game.is_legal(settings)]
    found: list[NearlyHolding] = []
    for name, rule in HOUSE_RULES.items():
        if name not in dict(given) and (rule.group in (Group.SHAPES, Group.DUTIES) or name == "lead-card"):
            found += islice(_values_nearly_holding(name, governed(name, games), settings), 1)
    return found


def _values_nearly_holding(name: str, games: list[Logged], settings: Settings) -> Iterator[NearlyHolding]:
    """The strictest first."""
    most = int(MOST_BREAKING * len(games))
    if not most:
        return
    rooms = Counter(game.room for game in games if game.room)
    by_chance = {}
    for value in listed_values(name):
        breaking_by_room = (
            count * _by_chance(room, settings, (name, value)) for room, count in rooms.items()
        )
        by_chance[value] = sum(breaking_by_room) / len(games)
    for value in sorted(by_chance, key=by_chance.__getitem__, reverse=True):
        if by_chance[value] < LEAST_BY_CHANCE:
            return
        stricter = changed(settings, (name, value))
        breaking = list(islice((game.name for game in games if game.breaks(stricter)), most + 1))
        if 0 < len(breaking) <= most:
            yield NearlyHolding((name, value), breaking, len(games))


def _shows_every_hand(record: GameRecord) -> bool:
    return not record.is_position and all(held and all(held.action.cards) for held in record.holds)


def _by_chance(room: str, settings: Settings, setting: Setting) -> float:
    """The share of random games under these settings that break a further one."""
    in_force, stricter = applicable(settings, room), applicable(changed(settings, setting), room)
    if rules_for(room, stricter).changed == rules_for(room, in_force).changed:
        return 0
    records = _random_games(room, in_force)
    return sum(breaks(verdict_under(record, stricter)) for record in records) / RANDOM_GAMES


@cache
def _random_games(room: str, settings: Settings) -> list[GameRecord]:
    rules = rules_for(room, settings)
    if rules.misfit:  # only tables of another size can be dealt
        return []
    text = "\n".join(Simulator(rules, 0, True, "en").games(RANDOM_GAMES))
    return [game.record for game in read_log("", [text.split("\n")], Defaults())]
