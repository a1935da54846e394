"""A game in progress. Only these methods write to it, and they take any move, legal or not."""

from copy import copy

from ..model.actions import Action
from ..model.cards import UNKNOWN, Cards
from ..model.combinations import Readings
from ..model.events import Event
from ..model.scores import Bomb
from ..rules import Rules
from ..rules.family import UNCLEAR, Ruling
from .deck import Deck
from .hand import MOST_COUNTED, Hand, Match
from .stock import Stock
from .trick import Trick

# Only a run of illegal draws gets near this; past it they would just eat memory.
FULLEST_HAND = 100


class GameState:
    def __init__(self, rules: Rules, hands: list[Hand], stock: Stock, dealer: int | None) -> None:
        self.rules = rules
        self.next_seat = rules.next_seat
        self.hands = hands
        self.stock = stock
        self.deck = Deck(rules)
        self.dealer = dealer  # in 跑得快, whoever turns out to lead first
        self.opening = True  # nobody has played or passed yet
        self.lead_card = UNKNOWN  # that the first play must contain
        self.turn: int | None = None  # None before the first move and after the last
        self.trick = Trick()
        self.tricks = 0  # that have ended
        self.bombs: list[Bomb] = []
        self.possible_bombs: list[Bomb] = []  # plays with wilds that have another reading too
        self.ambiguous: list[Event] = []  # the first of those in each trick
        self.winner: int | None = None

    @classmethod
    def facing(cls, rules: Rules, cards: Cards, top: Readings, next_size: int) -> "GameState":
        """Just enough of a game to ask what seat 0 may do with these cards."""
        state = cls(rules, [Hand(cards), Hand((), next_size)], Stock(0), None)
        state.opening, state.trick.top = False, top
        return state

    def copy(self) -> "GameState":
        twin = copy(self)
        twin.hands = [hand.copy() for hand in self.hands]
        twin.stock, twin.deck, twin.trick = self.stock.copy(), self.deck.copy(), self.trick.copy()
        twin.bombs, twin.possible_bombs = self.bombs.copy(), self.possible_bombs.copy()
        twin.ambiguous = self.ambiguous.copy()
        return twin

    def ruling_on(self, seat: int, play: Action, more: bool = False) -> Ruling:
        """How a play stands. From a hand that nobody counted it may be the last, unless there is `more`."""
        last = not (more or len(play.cards) < self.hands[seat].size < MOST_COUNTED)
        question = (play.form, self.trick.top, last)
        return self.rules.rulings.get(question) or self.rules.rulings[question]

    # Learning: what an event reveals.

    def see(self, event: Event, cards: Cards) -> None:
        self.deck.take(event, cards)

    def learn_play(self, event: Event) -> None:
        """Take the hand to hold the cards of this play. If it cannot have, it is no longer trusted."""
        hand, cards = self.hands[event.seat], event.action.cards
        match = hand.match(cards, self.deck, hand.doubtful)
        if not hand.cannot_fill(cards, match):
            kept_back = tuple(card for card in match.left if hand.doubtful and card not in hand.cards)
            self._reveal(event, match)
            hand.doubtful = kept_back
            left = [card for card in match.left if card not in kept_back]
        else:
            hand.doubtful += tuple(card for place, card in enumerate(cards) if place not in match.fills)
            hand.trusted = False
            left = hand.match(cards, self.deck).left
        if UNKNOWN in cards:
            self.deck.forget(left)
            hand.lose_track(left, cards.count(UNKNOWN))
            left = []
        hand.cards[:] = [*cards, *left]

    def learn_leftovers(self, event: Event, match: Match) -> None:
        hand, cards = self.hands[event.seat], event.action.cards
        self._reveal(event, match)
        hand.cards[:] = match.left + [card for card in cards if card]
        # As if a card of any suit had left as this one, and come back.
        named = tuple(cards[place] for place in match.names)
        hand.history += [(False, named), (True, named)]

    def _reveal(self, event: Event, match: Match) -> None:
        hand, cards = self.hands[event.seat], event.action.cards
        for place in match.names:
            self.deck.name(event, cards[place])
        if match.fills:
            new = hand.new_cards(cards, match)
            possible = self.deck.first_lacking(new) is None
            self.deck.take(event, new)
            hand.fill(tuple(card for card in new if card), possible)

    def learn_suit(self, event: Event, card: int) -> None:
        self.deck.name(event, card)

    def narrow_top(self, readings: Readings) -> None:
        self.trick.top = readings

    def deal_afresh(self, seat: int, hand: Hand) -> None:
        """For plays that need not come from one deal: another hand, and a whole deck."""
        self.hands[seat] = hand
        self.gather_deck()

    def gather_deck(self) -> None:
        self.deck = Deck(self.rules)

    # Plays and passes.

    def require_lead(self, card: int) -> None:
        self.lead_card = card

    def open(self, seat: int) -> None:
        self.opening = False
        self.stock.due = []
        if self.dealer is None:
            self.dealer = seat

    def apply_play(self, event: Event, ruling: Ruling) -> None:
        """After `learn_play`, unless the hand was known to hold the cards."""
        seat, trick = event.seat, self.trick
        fault, readings = ruling
        hand = self.hands[seat]
        hand.remove(event.action.cards)
        if trick.chains or readings[0].power or len(readings) > 1:
            trick.trace_bombs(readings, fault in (None, UNCLEAR), self.rules)
        trick.plays.append(event)
        trick.holder, trick.top = seat, readings
        self.turn = self.next_seat[seat]
        if not hand.size:
            self.finish(seat)

    def apply_pass(self, seat: int) -> None:
        self.turn = self.next_seat[seat]
        if self.turn == self.trick.holder:
            self.end_trick()

    def end_trick(self) -> None:
        trick, stock = self.trick, self.stock
        self.turn = winner = trick.holder
        assert winner is not None
        self.tricks += 1
        if trick.chains:
            self._count_bombs()
            trick.chains = {}
        trick.plays, trick.holder, trick.top = [], None, ()
        if self.rules.draws:
            stock.due = self.rules.drawers[winner][: stock.size + stock.in_doubt]

    def finish(self, winner: int) -> None:
        self.winner, self.turn = winner, None
        if self.trick.chains:
            self._count_bombs()

    def _count_bombs(self) -> None:
        sure, possible, first = self.trick.bombs()
        self.bombs += sure
        self.possible_bombs += possible
        self.ambiguous += [first] if first else []

    # Draws.

    def allow_draw(self, seat: int) -> None:
        self.stock.due = [seat]

    def apply_draw(self, seat: int, card: int) -> None:
        """A draw that is due."""
        self.stock.due.remove(seat)
        self.stock.take()
        self.hands[seat].add(card)

    def waive_draw(self, seat: int) -> None:
        self.stock.due.remove(seat)

    def miss_draws(self, seats: list[int]) -> None:
        """No draw is due any more. These players get an unknown card, in case they did draw."""
        self.stock.due = []
        self.stock.doubt(len(seats))
        for seat in seats:
            self.hands[seat].add(UNKNOWN)
            self.hands[seat].owed += 1

    def forgive_draws(self, seat: int, count: int) -> None:
        self.hands[seat].forget_owed(count)

    def apply_late_draw(self, event: Event) -> None:
        """A draw that was missed, and whose card may have been played already."""
        hand = self.hands[event.seat]
        self.stock.in_doubt = max(0, self.stock.in_doubt - 1)
        played = hand.advanced_as(event.action.cards[0])
        if played is None:
            hand.forget_owed(1)
            self._keep_drawn(event)
        else:
            hand.advanced = tuple(card for card in hand.advanced if card != played)

    def apply_extra_draw(self, event: Event) -> None:
        """A draw that nothing allows."""
        if event.seat in self.stock.due:
            self.waive_draw(event.seat)
        self.stock.doubt(len(event.action.cards))
        self._keep_drawn(event)

    def _keep_drawn(self, event: Event) -> None:
        hand = self.hands[event.seat]
        self.see(event, event.action.cards)
        for card in event.action.cards:
            if len(hand.cards) < FULLEST_HAND:
                hand.add(card)

    def forget_stock_order(self) -> None:
        """After a fault nobody knows how the stock lies, so the rest of its list proves nothing."""
        stock = self.stock
        if stock.cards and stock.listed and self.rules.draws:
            self.deck.put_back(stock.listed, stock.taken)
            stock.cards = ()
