"""The six rooms: a deck and a deal over one of the two families."""

from enum import StrEnum
from typing import NamedTuple

from ..model.cards import ACE, BIG_JOKER, KING, NATURAL_RANKS, SMALL_JOKER, THREE, TWO, WILD


class Family(StrEnum):
    GANDENGYAN = "gdy"
    PAODEKUAI = "pdk"


FULL_PACK = dict.fromkeys(NATURAL_RANKS, 4)
_NO_THREES = FULL_PACK | {THREE: 0, WILD: 6}


class Room(NamedTuple):
    id: str
    family: Family
    deck: dict[int, int]  # copies of each rank
    dealt: int  # to each player; the dealer of 干瞪眼 gets one more
    defaults: dict[str, str | int]  # house rules that differ here
    only_spade: tuple[int, ...] = ()  # ranks of which the deck keeps just the spade
    jokers_wild: bool = False
    pairwise: bool = False  # every two players settle between them

    @property
    def lowest(self) -> int:
        return min(rank for rank, copies in self.deck.items() if copies)

    @property
    def most_seats(self) -> int:
        return 6 if self.family is Family.GANDENGYAN else 4

    def seating(self, seats: int) -> "Room":
        """Four players of 跑得快 put back the cards that three leave out."""
        if self.family is Family.PAODEKUAI and seats == 4:
            return self._replace(deck=self.deck | FULL_PACK, dealt=13)
        return self


def _gandengyan(
    name: str,
    deck: dict[int, int],
    defaults: dict[str, str],
    jokers_wild: bool = False,
    pairwise: bool = False,
) -> Room:
    usual: dict[str, str | int] = {"straight": 3, "last-card-free": "no", **defaults}
    return Room(name, Family.GANDENGYAN, deck, 5, usual, (), jokers_wild, pairwise)


ROOMS = {
    room.id: room
    for room in (
        _gandengyan("gdy-classic", FULL_PACK | {WILD: 2}, {"all-draw": "no"}, jokers_wild=True),
        _gandengyan("gdy-wild", _NO_THREES, {}),
        _gandengyan("gdy-thrill", _NO_THREES, {"must-beat": "yes"}, pairwise=True),
        Room("pdk-16", Family.PAODEKUAI, FULL_PACK | {ACE: 3, TWO: 1}, 16, {}, (TWO,)),
        Room("pdk-15", Family.PAODEKUAI, FULL_PACK | {KING: 3, ACE: 1, TWO: 1}, 15, {}, (ACE, TWO)),
        Room("pdk-rocket", Family.PAODEKUAI, FULL_PACK | {SMALL_JOKER: 1, BIG_JOKER: 1}, 16, {}),
    )
}
GDY = tuple(name for name, room in ROOMS.items() if room.family is Family.GANDENGYAN)
PDK = tuple(name for name, room in ROOMS.items() if room.family is Family.PAODEKUAI)
