"""The deal of a live table: the cards that its caller gives, and the rest from a seed."""

from collections import Counter
from collections.abc import Iterable, Mapping
from random import Random
from typing import NamedTuple

from .inputs.build import misfit_in
from .inputs.common.actions import read_cards
from .inputs.common.fold import fold
from .inputs.common.parser import Unreadable
from .judging.options import choice, unreadable
from .model.actions import JOKERS
from .model.cards import RANK, SMALL_JOKER, UNKNOWN, WILD, Cards, ranks_of
from .model.origin import NOWHERE
from .rules import Rules
from .words import Words
from .words.findings import word

TypedCards = str | Iterable[str]  # notation, or a card at a time
_PLAYERS = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


class Deal(NamedTuple):
    players: list[str]
    hands: list[Cards]  # with the jokers as they were dealt
    leader: int
    stock: Cards


def text_of(cards: TypedCards) -> str:
    return fold(cards if isinstance(cards, str) else " ".join(map(str, cards))).strip(" ")


def in_room(cards: Cards, rules: Rules) -> Cards:
    return tuple([WILD if card in JOKERS else card for card in cards]) if rules.room.jokers_wild else cards


def deal(
    rules: Rules,
    hands: Mapping[str, TypedCards] | None,
    leader: str | None,
    stock: TypedCards | None,
    seed: int,
    words: Words,
) -> Deal:
    """Whether the cards given can be a deal at all is left to the audit."""
    if misfit := misfit_in(rules, (), NOWHERE):
        raise ValueError(word(misfit, words).message)
    if hands is not None and not (
        isinstance(hands, Mapping) and all(isinstance(name, str) for name in hands)
    ):
        raise ValueError(words("table.hands"))
    players = list(_PLAYERS[: rules.seats] if hands is None else hands)
    if len(players) != rules.seats:
        raise ValueError(words("table.seats", count=len(players), seats=rules.seats))
    first = None if leader is None else players.index(choice("leader", leader, players))
    held = [_read(name, cards, words) for name, cards in (hands or {}).items()]
    top = _read("stock", stock or "", words)
    random = Random(f"{seed} {rules.room.id}")
    rest = _undealt(rules, [card for cards in (*held, top) for card in cards])
    random.shuffle(rest)
    if hands is None:
        chosen = random.randrange(rules.seats) if first is None else first
        for seat in range(rules.seats):
            size = rules.room.dealt + rules.dealer_extra * (seat == chosen)
            held.append(tuple(rest[:size]))
            del rest[:size]
        # The seats are turned, so that the leader is the one with the lead card.
        holder = first_to_lead(rules, held)
        if holder is not None:
            held[holder], held[chosen] = held[chosen], held[holder]
        first = chosen
    elif first is None:
        first = _leader(rules, held, words)
    # Where a card was given that the deck lacks, the audit is to name that, and not a stock that is too long.
    filler = [*rest, *[UNKNOWN] * rules.undealt][: max(0, rules.undealt - len(top))]
    return Deal(players, held, first, (*top, *filler))


def _read(whose: str, typed: TypedCards, words: Words) -> Cards:
    text = text_of(typed)
    try:
        cards = read_cards(text)[0].cards if text else ()
    except Unreadable as error:
        raise ValueError(unreadable(whose, text, error).say(words)) from None
    if UNKNOWN in cards:
        raise ValueError(words("table.unknown", whose=whose))
    return cards


def _undealt(rules: Rules, given: list[int]) -> list[int]:
    """The deck without these cards. A card keeps its suit if a rule asks, unless a given card may be it."""
    named = (rules.named_cards() | {rules.house.lead_card}) - set(given)
    deck = [card if card in named and card & RANK not in given else card & RANK for card in rules.deck()]
    if rules.room.jokers_wild:
        deck = [card for card in deck if card != WILD] + [
            SMALL_JOKER + n % 2 for n in range(rules.copies[WILD])
        ]
    taken = Counter(card & RANK for card in given)
    rest = []
    for card in deck:
        if taken[card]:
            taken[card] -= 1
        else:
            rest.append(card)
    # What was given as `*` or `joker` is whichever joker is left.
    vague = sum(count for card, count in taken.items() if card >= WILD)
    jokers = [card for card in rest if card in JOKERS]
    return [card for card in rest if card not in JOKERS] + jokers[vague:]


def first_to_lead(rules: Rules, hands: list[Cards]) -> int | None:
    """Whose cards give them the lead. Of several with the lowest rank, the first."""
    if rules.lowest_leads:
        return min(range(len(hands)), key=lambda seat: ranks_of(hands[seat])[:1])
    return next((seat for seat, hand in enumerate(hands) if rules.house.lead_card in hand), None)


def _leader(rules: Rules, hands: list[Cards], words: Words) -> int:
    if rules.dealer_extra:
        return max(range(len(hands)), key=lambda seat: len(hands[seat]))
    holder = first_to_lead(rules, hands)
    if holder is None:
        raise ValueError(words("table.leader"))
    return holder
