"""A table's deck: the room's own, with the changes that the house rule `deck` lists.

That rule's value joins its changes with +: `52` starts from the deck of that size, `4xA` has four aces,
`-3x2` takes three 2s from a full pack, `♥2` keeps only that 2, and `-♦K` takes out that king. `*` is a
joker or a wild.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ..model.cards import (
    ACE,
    BIG_JOKER,
    DIAMONDS,
    NATURAL_RANKS,
    RANK,
    RANK_NAMES,
    SMALL_JOKER,
    SPADES,
    SUITED,
    SUITS,
    UNKNOWN,
    WILD,
)
from .rooms import FULL_PACK, ROOMS, Family, Room

USUAL = "usual"
SIZES = (45, 48, 52, 54)
MOST_WILDS = 12
_CARDS = {name: rank for rank, name in RANK_NAMES.items()} | {"*": WILD} | SUITED
_NAMES = {card: name for name, card in _CARDS.items()}
_CHANGE = re.compile(r"(-?)(?:([0-9]{1,2})x)?(.{1,3})")


class Change(NamedTuple):
    card: int  # a rank, a card with its suit, WILD for jokers too, or UNKNOWN for the deck as a whole
    copies: int = 1
    taken_out: bool = False

    def __str__(self) -> str:
        if self.card == UNKNOWN:
            return str(self.copies)
        return "-" * self.taken_out + f"{self.copies}x" * (self.card <= RANK) + _NAMES[self.card]


class NoSuchDeck(ValueError):
    """The changes ask for cards that the packs do not have, or contradict each other."""


class MadeUp(NamedTuple):
    copies: dict[int, int]  # by rank
    suited: list[int]  # by card with its suit: the most copies that it may have


def value_of(changes: Iterable[Change]) -> str:
    ordered = sorted(set(changes), key=lambda change: (change.card & RANK, change))
    return "+".join(map(str, ordered)) or USUAL


def changes_in(value: str) -> list[Change]:
    """Raises NoSuchDeck."""
    return [] if value == USUAL else [_change(text) for text in value.split("+")]


def _change(text: str) -> Change:
    if text in map(str, SIZES):
        return Change(UNKNOWN, int(text))
    found = _CHANGE.fullmatch(text)
    if not found or found[3] not in _CARDS or (found[2] is None) != (found[3] in SUITED):
        raise NoSuchDeck
    return Change(_CARDS[found[3]], int(found[2] or 1), bool(found[1]))


def is_deck(value: str | int) -> bool:
    try:
        return isinstance(value, str) and value_of(changes_in(value)) == value
    except NoSuchDeck:
        return False


def made_up(room: Room, packs: int, changes: list[Change], removed_ace: int) -> MadeUp:
    """Raises NoSuchDeck."""
    sizes = [change.copies for change in changes if change.card == UNKNOWN]
    if len(sizes) > 1:
        raise NoSuchDeck
    start = _of_size(room, sizes[0]) if sizes else room.deck
    copies = {rank: count * packs for rank, count in start.items()}
    suited: dict[int, int] = {}
    for rank in NATURAL_RANKS:
        own = [change for change in changes if change.card & RANK == rank]
        named = [change for change in own if change.card != rank]
        suits = _suits_left(rank, named, packs)
        copies[rank] = _count(own, rank, 4 * packs, sum(suits.values()) if named else copies[rank])
        if not named:
            suits |= dict.fromkeys(_usually_out(room, rank, copies[rank], removed_ace), 0)
        if copies[rank] > sum(suits.values()):
            raise NoSuchDeck
        suited |= suits
    if not any(copies[rank] for rank in NATURAL_RANKS):
        raise NoSuchDeck
    return MadeUp(
        copies | _jokers(room, packs, changes, copies),
        [suited.get(card, 0) for card in range(DIAMONDS + RANK + 1)],
    )


def _of_size(room: Room, size: int) -> dict[int, int]:
    if sum(room.deck.values()) == size:
        return room.deck
    if size == sum(FULL_PACK.values()):
        return FULL_PACK
    for other in ROOMS.values():
        if other.family is room.family and sum(other.deck.values()) == size:
            return other.deck
    raise NoSuchDeck


def _suits_left(rank: int, named: list[Change], packs: int) -> dict[int, int]:
    kept = {change.card for change in named if not change.taken_out}
    out = {change.card for change in named if change.taken_out}
    if kept & out:
        raise NoSuchDeck
    left = kept or {suit | rank for suit in SUITS} - out
    return {suit | rank: packs * (suit | rank in left) for suit in SUITS}


def _count(changes: list[Change], rank: int, full: int, otherwise: int) -> int:
    counts = {full - each.copies if each.taken_out else each.copies for each in changes if each.card == rank}
    if len(counts) > 1 or min(counts, default=0) < 0:
        raise NoSuchDeck
    return counts.pop() if counts else otherwise


def _usually_out(room: Room, rank: int, copies: int, removed_ace: int) -> list[int]:
    """The suits that the room names, as long as the deck has as many of the rank as the room does."""
    if copies == 1 and rank in room.only_spade:
        return [suit | rank for suit in SUITS if suit != SPADES]
    return [removed_ace] if rank == ACE and copies == 3 and removed_ace else []


def _jokers(room: Room, packs: int, changes: list[Change], copies: dict[int, int]) -> dict[int, int]:
    if room.family is Family.GANDENGYAN:
        wilds = _count(changes, WILD, room.deck[WILD] * packs, copies.get(WILD, 0))
        if wilds > MOST_WILDS:
            raise NoSuchDeck
        return {WILD: wilds}
    jokers = _count(changes, WILD, 2, 2 * copies.get(BIG_JOKER, 0))
    if jokers not in (0, 2):
        raise NoSuchDeck
    return dict.fromkeys((SMALL_JOKER, BIG_JOKER), jokers // 2)
