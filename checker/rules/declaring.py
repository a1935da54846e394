"""What the declaration of a house rule says, and a way to declare each kind of value."""

import re
from collections.abc import Callable, Mapping
from dataclasses import field
from decimal import Decimal
from enum import StrEnum
from typing import Any, NamedTuple

from ..model.amounts import Number, exact
from ..model.cards import SUITED, UNKNOWN
from ..model.settings import Value
from .decks import USUAL, is_deck
from .rooms import Room

ANY_NUMBER = range(10**12)


class Group(StrEnum):
    """What a rule changes."""

    DEAL = "deal"  # the cards, and who gets them and leads
    SHAPES = "shapes"  # what is a combination, and what beats what
    DUTIES = "duties"  # what a player must do
    SCORING = "scoring"  # what an ending pays


class Takes(StrEnum):
    """What a rule may be set to besides its listed values."""

    NOTHING = "nothing"
    NUMBER = "number"
    MONEY = "money"  # a whole number, or a fraction as its digits
    DECK = "deck"


class HouseRule(NamedTuple):
    """A house rule as records and options spell it."""

    group: Group
    rooms: tuple[str, ...]
    values: tuple[Value, ...]  # the default first
    typed: Callable[[Value], object]  # from one of those to the field's own type
    labels: tuple[str, ...]  # as apps show them; {n} is a number, {times} a power of 2, {card} a card
    phrases: Mapping[str, Value] = {}  # labels that carry their own value
    yes: str = ""  # the label to write for `yes`, where notes would take the first for a play or a fact
    takes: Takes = Takes.NOTHING
    numbers: range = ANY_NUMBER
    example: Value = ""  # stands for {n} or {card} in the docs
    anyway: tuple[str, ...] = ()  # other rooms, which always play it and may say so
    name: str = ""

    @property
    def shapes(self) -> bool:
        return self.group is Group.SHAPES

    @property
    def any_number(self) -> bool:
        return self.takes in (Takes.NUMBER, Takes.MONEY)

    def default(self, room: Room) -> Value:
        return room.dealt if self.name == "hand-size" else room.defaults.get(self.name, self.values[0])

    def phrase_for(self, value: object) -> str | None:
        return next((phrase for phrase, meant in self.phrases.items() if meant == value), None)

    def allows(self, value: Value, room: Room | None = None) -> bool:
        if room and room.id not in self.rooms:
            return room.id in self.anyway and value == "yes"
        if room and self.name == "seats" and int(value) > room.most_seats:
            return False
        if value in self.values:
            return True
        if self.takes is Takes.DECK:
            return is_deck(value)
        if isinstance(value, int):
            return self.any_number and int(value) in self.numbers
        return self.takes is Takes.MONEY and re.fullmatch(r"[0-9]{1,12}\.[0-9]{0,11}[1-9]", value) is not None


def _declare(elsewhere: object, rule: HouseRule) -> Any:
    """`elsewhere` is the field's value in the rooms that the rule does not apply to."""
    return field(default=elsewhere, metadata={"rule": rule})


def switch(group: Group, rooms: tuple[str, ...], default: bool, *labels: str, **more: Any) -> Any:
    values = ("yes", "no") if default else ("no", "yes")
    return _declare(False, HouseRule(group, rooms, values, lambda value: value == "yes", labels, **more))


def choice(group: Group, rooms: tuple[str, ...], default: StrEnum, *labels: str, **more: Any) -> Any:
    """One of the members of the default's enum, which has a `no`."""
    kind = type(default)
    values = (default.value, *(member.value for member in kind if member is not default))
    return _declare(
        kind("no"), HouseRule(group, rooms, values, lambda value: kind(str(value)), labels, **more)
    )


def number(group: Group, rooms: tuple[str, ...], values: tuple[Value, ...], *labels: str, **more: Any) -> Any:
    """A value that is a word, such as `none`, counts as 0."""

    def typed(value: Value) -> int:
        return value if isinstance(value, int) else 0

    return _declare(0, HouseRule(group, rooms, values, typed, labels, **more))


def limit(
    group: Group, rooms: tuple[str, ...], *labels: str, takes: Takes = Takes.NUMBER, **more: Any
) -> Any:
    """Any number, or by default None."""

    def typed(value: Value) -> Number | None:
        return None if value == "none" else exact(Decimal(value))

    return _declare(None, HouseRule(group, rooms, ("none",), typed, labels, takes=takes, **more))


def card(group: Group, rooms: tuple[str, ...], cards: tuple[str, ...], *labels: str, **more: Any) -> Any:
    def typed(name: Value) -> int:
        return SUITED.get(str(name), UNKNOWN)

    return _declare(UNKNOWN, HouseRule(group, rooms, cards, typed, labels, **more))


def cards(group: Group, rooms: tuple[str, ...], *labels: str, **more: Any) -> Any:
    """Changes to the deck, as decks.py spells them."""
    return _declare(USUAL, HouseRule(group, rooms, (USUAL,), str, labels, takes=Takes.DECK, **more))
