"""The deck's supply of each card: whatever comes to light is taken from it."""

from collections.abc import Iterable, Sequence
from copy import copy

from ..model.cards import RANK, UNKNOWN, Cards
from ..model.events import Event
from ..rules import Rules


class Deck:
    __slots__ = ("named", "slips", "spare", "suited", "taken", "unseen")

    def __init__(self, rules: Rules) -> None:
        self.suited = rules.suited
        self.unseen = rules.copies.copy()  # by rank; below zero once too many have turned up
        self.unseen[UNKNOWN] = 10**9
        self.spare = rules.suited.copy()  # likewise, by card with its suit
        self.named: dict[int, Event] = {}  # suits that a play gave to cards dealt without one
        self.slips: dict[int, int] = {}  # by rank: cards that were written with a suit that is not there
        self.taken: list[tuple[Event, Cards]] = []

    def has_spare(self, card: int) -> bool:
        """Whether it has no suit, and its rank is still there: so it is with most draws."""
        return card <= RANK and self.unseen[card] > 0

    def first_lacking(self, cards: Cards, named: Sequence[int] = ()) -> int | None:
        """The place of the first of these cards that is not left, once the `named` suits are gone too."""
        unseen, suited = self.unseen.copy(), [*named]
        for place, card in enumerate(cards):
            rank = card
            if card > RANK:
                if suited.count(card) >= self.spare[card]:
                    return place
                suited.append(card)
                rank &= RANK
            unseen[rank] = left = unseen[rank] - 1
            # A card that was written wrongly has not used up a copy of its rank.
            if left < 0 and left + self.slips.get(rank, 0) < 0:
                return place
        return None

    def is_overdrawn(self) -> bool:
        return bool(self.slips) or min(self.unseen) < 0

    def suit_is_free(self, card: int) -> bool:
        return self.spare[card] > 0

    def any_unseen(self, ranks: Iterable[int]) -> bool:
        return any(self.unseen[rank] > 0 for rank in ranks)

    def take(self, event: Event, cards: Cards) -> None:
        """UNKNOWN takes nothing, and keeps the other cards in their places."""
        self.taken.append((event, cards))
        unseen, spare = self.unseen, self.spare
        for card in cards:
            unseen[card & RANK] -= 1
            if card > RANK:
                spare[card] = left = spare[card] - 1
                if left < 0:
                    self.slips[card & RANK] = self.slips.get(card & RANK, 0) + 1

    def name(self, event: Event, card: int) -> None:
        self.spare[card] -= 1
        self.named[card] = event

    def forget(self, cards: Iterable[int]) -> None:
        """These may turn up again."""
        for card in cards:
            self.unseen[card & RANK] += 1
            self.spare[card] = min(self.spare[card] + 1, self.suited[card])

    def put_back(self, event: Event, start: int) -> None:
        """Return this event's cards from `start` on."""
        index, cards = next((i, cards) for i, (source, cards) in enumerate(self.taken) if source is event)
        self.taken[index] = (event, cards[:start])
        self.forget(cards[start:])

    def copy(self) -> "Deck":
        twin = copy(self)
        twin.unseen, twin.spare, twin.named = self.unseen.copy(), self.spare.copy(), self.named.copy()
        twin.slips, twin.taken = self.slips.copy(), self.taken.copy()
        return twin
