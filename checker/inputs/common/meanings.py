"""From the terminals of words.lark to the cards and tags that they mean."""

from ...model.actions import ONE_LEFT, ONE_OR_TWO_LEFT, TWO_LEFT, FactKind
from ...model.cards import BIG_JOKER, CLUBS, DIAMONDS, HEARTS, JOKER, NATURAL_RANKS, SMALL_JOKER, SPADES, WILD
from .numbers import number_in
from .parser import Unreadable, meaning, terminal

_RANK_TERMINALS = "THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING ACE TWO"
_RANKS = dict(zip(_RANK_TERMINALS.split(), NATURAL_RANKS, strict=True))
_SUITS = {"SPADES": SPADES, "HEARTS": HEARTS, "CLUBS": CLUBS, "DIAMONDS": DIAMONDS}
_WILDS = {"SMALL_JOKER": SMALL_JOKER, "BIG_JOKER": BIG_JOKER, "JOKER": JOKER, "WILD_CARD": WILD}
ANNOUNCEMENTS = {"ONE_LEFT": ONE_LEFT, "TWO_LEFT": TWO_LEFT, "ONE_OR_TWO_LEFT": ONE_OR_TWO_LEFT}


def rank_of(word: str) -> int:
    return _RANKS[meaning(str(word), "rank")]


def ranks_in(text: str) -> list[int]:
    return [rank_of(found[0]) for found in terminal("RANK").finditer(text)]


def suit_of(word: str) -> int:
    return _SUITS[meaning(str(word), "suit").removesuffix("_LETTER")]


def wild_of(word: str) -> int:
    return _WILDS[meaning(str(word), "joker")]


_FACTS = {
    "SHUT_OUT": FactKind.SHUT_OUT,
    "LIABLE": FactKind.LIABLE,
    "BIRD": FactKind.BIRD,
    "STAKE": FactKind.STAKE,
    "WILDS": FactKind.WILDS,
    "BOMBS": FactKind.BOMBS,
}


def facts_in(text: str) -> list[tuple[FactKind, int]]:
    """What a text states of a player, if that is all that it does: as one fact, or as several with spaces."""
    text = text.strip(" ,")
    if fact := _fact(text):
        return [fact]
    facts = [_fact(word) for word in text.split()[:9]]
    return [fact for fact in facts if fact] if all(facts) else []


def _fact(text: str) -> tuple[FactKind, int] | None:
    try:
        name = meaning(text, "fact")
    except Unreadable:
        return None
    if name == "SOME_WILDS" and not number_in(text, 0) and not terminal("NUMERAL").search(text):
        return FactKind.ANY_WILD, 1
    count = 0 if name.startswith("NO_") else number_in(text) if name.startswith("SOME_") else 1
    return _FACTS[name.removeprefix("NO_").removeprefix("SOME_")], count
