"""Whether the deck still has the cards that come to light."""

from itertools import chain, islice

from ...engine.deck import Deck
from ...engine.hand import Match
from ...engine.state import GameState
from ...model.cards import RANK, Cards
from ...model.codes import Code
from ...model.events import Event
from ...model.findings import Fault, Related
from ...rules import Rules


def check_supply(rules: Rules, deck: Deck, event: Event, cards: Cards, named: Cards = ()) -> Fault | None:
    """`named` are the suits that the same event gives to cards that were held without one."""
    place = deck.first_lacking(cards, named)
    return None if place is None else not_in_deck(rules, deck, event, cards[: place + 1], named)


def check_new_cards(state: GameState, event: Event, match: Match) -> Fault | None:
    """Of an event that fits its hand, the cards that were unknown until now."""
    if not match.fills:
        return None
    cards = event.action.cards
    named = tuple(cards[place] for place in match.names)
    return check_supply(
        state.rules, state.deck, event, state.hands[event.seat].new_cards(cards, match), named
    )


def not_in_deck(rules: Rules, deck: Deck, event: Event, cards: Cards, named: Cards = ()) -> Fault:
    """The last of these cards is one too many."""
    *earlier, card = cards
    copies = rules.copies[card & RANK]
    if not copies or (card > RANK and not rules.suited[card]):
        other_ace = card == rules.house.removed_ace and copies == 3 and "deck" not in rules.changed
        return Fault(Code.NOT_IN_DECK.case("ace" if other_ace else ""), event, card=len(earlier), what=card)
    twice = card > RANK and earlier.count(card) + named.count(card) >= deck.spare[card]
    sightings = (
        Related("copy", source, place)
        for source, taken in chain(deck.taken, [(event, tuple(earlier))])
        for place, other in enumerate(taken)
        if (other == card if twice else other & RANK == card & RANK)
    )
    others = list(islice(sightings, copies))
    if namer := event if card in named else deck.named.get(card):
        others.append(Related("copy", namer, namer.action.cards.index(card)))
    what, copies = (card, rules.suited[card]) if twice else (card & RANK, copies)
    case = Code.NOT_IN_DECK.case("twice" if twice and copies == 1 else "used")
    return Fault(case, event, card=len(earlier), related=others[:copies], what=what, copies=copies)
