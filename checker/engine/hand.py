"""One player's cards, as far as the record shows them."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

from ..model.cards import RANK, UNKNOWN, Cards, ranks_of
from .deck import Deck

# The size of a hand that a position does not count: it never runs out.
UNCOUNTED = 10**7
MOST_COUNTED = UNCOUNTED // 2


class Match(NamedTuple):
    """How the cards of an event fit a hand. All but `left` are places in the event."""

    left: list[int]
    fills: list[int]  # must have been unknown cards
    names: list[int]  # give a suit to a card held without one


class Hand:
    def __init__(self, dealt: Cards, unknown: int = 0, inferred: Cards = (), named: Cards = ()) -> None:
        self.dealt = dealt
        self.cards = bytearray(filter(None, dealt))  # the known ones; bytes are quicker to search than a list
        self.size = self.first_size = len(dealt) + unknown
        self.unknown = self.size - len(self.cards)
        self.history: list[tuple[bool, Cards]] = [(True, dealt)]  # cards that came, and went
        self.plays = 0
        self.drew_unknown = False
        self.learnt: Cards = ()  # cards of the deal that only later events showed
        # What an earlier replay learnt: cards that are still to be shown, and suits that were given.
        self.inferred = inferred[: self.unknown]
        self.named = named
        # After kickers that were only counted, any of the known cards may have gone.
        self.unnamed_kickers = False
        self.candidates: list[int] | None = None  # the ranks that the unknown cards must then be among
        # What faults leave behind.
        self.owed = 0  # unknown cards that stand for missed draws
        self.advanced: Cards = ()  # cards played before their late draw was written
        self.trusted = True  # until a play names cards that are not there
        self.doubtful: Cards = ()  # the other cards of such plays, which may not have left

    @property
    def counted(self) -> bool:
        return self.size < MOST_COUNTED

    @property
    def known(self) -> Sequence[int]:
        return [*self.cards, *self.inferred] if self.inferred else self.cards

    @property
    def hidden(self) -> int:
        """How many cards may be unknown even with hindsight, missed draws apart."""
        return max(0, self.unknown - self.owed - len(self.inferred))

    @property
    def surely_hidden(self) -> int:
        """How many of those are surely there, and so would do as kickers."""
        return self.hidden if self.counted else 0

    def holds(self, cards: Cards) -> bool:
        """Whether these very cards are known to be here, so that playing them tells nothing new."""
        if len(cards) == 1:
            return cards[0] in self.cards
        left = self.cards.copy()
        for card in cards:
            if card not in left:
                return False
            left.remove(card)
        return True

    def was_dealt(self, card: int) -> bool:
        """Whether the record shows, anywhere, that this suited card was in this hand of 跑得快."""
        return card in self.dealt or card in self.learnt or card in self.inferred or card in self.named

    def awaits_draw(self, cards: Cards) -> bool:
        """Whether drawing these would make up for a draw that was missed."""
        return len(cards) == 1 and (self.owed > 0 or self.advanced_as(cards[0]) is not None)

    def advanced_as(self, drawn: int) -> int | None:
        return next((card for card in self.advanced if card & RANK == drawn & RANK), None)

    def match(self, cards: Cards, deck: Deck, doubtful: Cards = ()) -> Match:
        """Fit cards to the hand. A card without a suit stands for whichever suit keeps things consistent."""
        match = Match([*self.cards, *doubtful], [], [])
        inexact = []
        for place, card in enumerate(cards):
            if card in match.left:
                match.left.remove(card)
            elif card != UNKNOWN:
                inexact.append(place)
        # Suited cards have the fewest choices, so they choose first.
        for place in sorted(inexact, key=lambda place: -cards[place]):
            card = cards[place]
            alike = [other for other in match.left if other & RANK == card & RANK]
            if alike and card > RANK:
                suits, suitless = self._open_suits(card & RANK)
                suitless -= sum(cards[i] & RANK == card & RANK for i in match.names)
                beyond_held = cards[: place + 1].count(card) - suits.count(card)
                if beyond_held > (max(0, deck.spare[card]) if suitless > 0 else 0):
                    alike = []
                elif beyond_held > 0:
                    match.names.append(place)
            if alike:
                match.left.remove(min(alike))
            else:
                match.fills.append(place)
        match.fills.sort()
        return match

    def cannot_fill(self, cards: Cards, match: Match) -> list[int]:
        """The places of the cards that cannot have been among the unknown ones."""
        if self.candidates is None:
            return match.fills[self.unknown :]
        ranks = [cards[place] & RANK for place in match.fills]
        lacking = [
            place
            for number, (place, rank) in enumerate(zip(match.fills, ranks, strict=True))
            if ranks[: number + 1].count(rank) > self.candidates.count(rank)
        ]
        return lacking or match.fills[self.unknown :]

    def new_cards(self, cards: Cards, match: Match) -> Cards:
        """What a matching event takes from the deck, with UNKNOWN in the places of its other cards."""
        new = [UNKNOWN] * len(cards)
        for place in match.fills:
            card = cards[place]
            # This very card was held, so what went earlier without a suit was the unknown one.
            again = card > RANK and self._open_suits(card & RANK)[0].count(card) > cards[:place].count(card)
            new[place] = card & RANK if again else card
        return tuple(new)

    def _open_suits(self, rank: int) -> tuple[list[int], int]:
        """The suited cards of a rank that may still be here, and how many may have any suit."""
        suits: list[int] = []
        suitless = count = 0
        for came, cards in self.history:
            for card in cards:
                if card & RANK != rank:
                    continue
                count += 1 if came else -1
                if came and card > RANK:
                    suits.append(card)
                elif came:
                    suitless += 1
                elif card in suits:
                    suits.remove(card)
                elif card > RANK:
                    suitless -= 1
            suitless = min(suitless, count)
            if count <= 0 and not (self.unknown or self.doubtful):
                suits.clear()
        return suits, suitless

    def add(self, card: int) -> None:
        self.size += 1
        if card:
            self.cards.append(card)
            self.history.append((True, (card,)))
        else:
            self.unknown += 1
            self.drew_unknown = True

    def remove(self, cards: Cards) -> None:
        """Cards that it holds, or has been taken to hold."""
        for card in cards:
            self.cards.remove(card)
        left = self.size - len(cards)
        self.size = left if left > 0 else 0
        self.plays += 1
        self.history.append((False, cards))

    def fill(self, cards: Cards, possible: bool) -> None:
        """Unknown cards turn out to be these. They are `possible` if the deck still had them."""
        self.history.append((True, cards))
        self.unknown -= len(cards)
        if self.candidates:
            self.candidates = list((Counter(self.candidates) - Counter(ranks_of(cards))).elements())
        if self.owed > self.unknown:
            self.advanced += cards[self.unknown - self.owed :]
            self.owed = self.unknown
        if self.trusted and possible and not self.drew_unknown:
            self.learnt += cards
            self.inferred = self.inferred[len(cards) :]

    def lose_track(self, left: list[int], gone: int) -> None:
        """This many cards go unnamed, so that those `left` are no longer known to be here."""
        if left and (self.candidates is not None or not self.unknown):
            self.candidates = [*(self.candidates or ()), *ranks_of(left)]
        self.history.append((False, tuple(left)))
        self.unknown = max(0, self.unknown + len(left) - gone)
        self.unnamed_kickers = True
        # What turns up later may be one of these again, and so tells nothing of the deal.
        self.drew_unknown = self.drew_unknown or bool(left)

    def forget_owed(self, count: int) -> None:
        """Drop missed draws that turn out never to have been made."""
        self.owed -= count
        self.unknown -= count
        self.size -= count

    def copy(self) -> "Hand":
        twin = copy(self)
        twin.cards, twin.history = self.cards.copy(), self.history.copy()
        return twin
