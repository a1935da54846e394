"""House rules held against their room and against each other."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from ..model.cards import ACE
from ..model.settings import Settings, Value
from .decks import MadeUp, NoSuchDeck, changes_in, made_up
from .house import HOUSE_RULES, HouseRules, Liability
from .rooms import ROOMS, Family, Room


class Misfit(StrEnum):
    """Why no game can be dealt."""

    DECK = "no-such-deck"
    HANDS = "too-few-cards"


class Setup(NamedTuple):
    room: Room  # with this table's deck and size of hand; after a misfit, with its own
    suited: list[int]  # by card with its suit: the most copies
    house: HouseRules
    changed: dict[str, Value]  # from the room's defaults
    idle: dict[str, str]  # rules that can do nothing here, each with the setting that it would take
    misfit: Misfit | None


def set_up(room: Room, settings: Settings) -> Setup:
    room = room.seating(int(dict(settings).get("seats", 3)))
    defaults = {name: rule.default(room) for name, rule in HOUSE_RULES.items() if room.id in rule.rooms}
    given = {name: value if isinstance(value, str) else int(value) for name, value in settings}
    changed = {name: given[name] for name in defaults if given.get(name, defaults[name]) != defaults[name]}
    house = HouseRules.of(defaults | changed)
    deck = _deck(room.id, house.seats, max(1, house.decks), house.deck, house.removed_ace)
    dealt = house.seats * house.hand_size + (room.family is Family.GANDENGYAN)
    if not deck or dealt > sum(deck.copies.values()):
        usual = made_up(room, 1, [], house.removed_ace)
        return Setup(room, usual.suited, house, changed, {}, Misfit.HANDS if deck else Misfit.DECK)
    room = room._replace(deck=deck.copies, dealt=house.hand_size)
    lacking = _lacking(room, house)
    if lacking.keys() & changed.keys():
        changed = {name: value for name, value in changed.items() if name not in lacking}
        house = HouseRules.of(defaults | changed)
    return Setup(room, deck.suited, house, changed, lacking, None)


@lru_cache(maxsize=64)
def _deck(room: str, seats: int, packs: int, changes: str, removed_ace: int) -> MadeUp | None:
    try:
        return made_up(ROOMS[room].seating(seats), packs, changes_in(changes), removed_ace)
    except NoSuchDeck:
        return None


def _lacking(room: Room, house: HouseRules) -> dict[str, str]:
    """The rules that can do nothing at this table, each with the setting under which it could."""
    lacking = {}
    if room.deck[ACE] != 3:
        lacking["removed-ace"] = "deck=3xA"
    if house.liability is Liability.NO:
        lacking["pair-liability"] = "liability=yes"
    if room.family is Family.PAODEKUAI and not house.bombs_double:
        lacking["bomb-cap"] = "bombs-double=yes"
    if house.bombs_double:
        lacking |= dict.fromkeys(("bomb-points", "bombed-pays", "beaten-bombs"), "bombs-double=no")
    return lacking
