"""What the parts of the audit's loop share: the game, its record, and what has been found so far."""

from collections.abc import Callable
from copy import copy
from operator import attrgetter
from typing import Self

from ..engine.hand import UNCOUNTED
from ..engine.state import GameState
from ..engine.stock import Stock
from ..model.actions import DRAW
from ..model.cards import Cards
from ..model.events import Event
from ..model.findings import Fault
from ..model.record import GameRecord, Omitted
from ..rules import Rules
from ..rules.house import Liability, MustBeat
from .checks.last_card import PossibleLiability
from .checks.leader import card_to_lead
from .checks.sizes import stock_size
from .checks.supply import check_supply
from .deal import Hindsight, hands_of
from .future import Future
from .recovery import Recovery


class Replay:
    def __init__(
        self,
        record: GameRecord,
        rules: Rules,
        dealer: int | None,
        hindsight: list[Hindsight] | None = None,
        live: bool = False,
        stock: int | None = None,  # its size, where a position leaves that open
        advice: bool = True,  # on what a player could have done
    ) -> None:
        self.record = record
        self.rules = rules
        self.advice = advice
        hands = hands_of(record, rules, dealer, hindsight)
        stock = stock_size(record, rules) if stock is None else stock
        self.state = GameState(rules, hands, Stock(stock, record.stock), dealer)
        self.future = Future(record.events, live)
        self.recovery = Recovery()
        self.faults: list[Fault] = []
        self.watch: Callable[[Event], None] | None = None  # called after every event, implied ones too
        house = rules.house
        # The duties that few rooms have, looked up once since every move asks.
        self.follows_forced = house.must_beat is not MustBeat.NO
        self.guarded_cards = 0 if house.liability is Liability.NO else 2 if house.pair_liability else 1
        self.has_play_duties = house.announce or "split-bombs" in rules.changed
        self.passes_omitted = Omitted.PASSES in record.omit
        self.draws_omitted = Omitted.DRAWS in record.omit
        # Where a record writes no draw at all, each happens by itself as the trick ends.
        told = rules.draws and not live and (self.draws_omitted or record.stock is not None)
        self.draws_automatic = told and DRAW not in record.kinds
        self.previous: Event | None = None  # the last play or pass
        self.risk: PossibleLiability | None = None  # the last move made into a hand of one card, or of a pair
        self.unchecked: list[Event] = []  # passes that may have been missed follows
        # By seat, in a position: the cards shown, and the size that they give to a hand nobody counted.
        self.counts: dict[int, int] = {}
        self.sizes: dict[int, int] = {}
        seen = filter(None, (*record.holds, record.stock, *record.stated_bombs))
        self._see_deal(sorted(seen, key=attrgetter("line")))
        if house.lead_card_first:
            self.state.require_lead(card_to_lead(self.state, record))

    def _see_deal(self, dealt: list[Event]) -> None:
        """Only a deal that takes too much from the deck is gone through again, to say where."""
        for event in dealt:
            self.state.see(event, event.action.cards)
        if self.state.deck.is_overdrawn():
            self.state.gather_deck()
            for event in dealt:
                self.see(event, event.action.cards)

    def report(self, fault: Fault | None) -> None:
        if fault:
            self.faults.append(fault)

    def report_unless_excused(self, fault: Fault | None) -> None:
        """For a turn or draw error, which may follow from an earlier one."""
        if not self.recovery.excused_leads:
            self.report(fault)

    def see(self, event: Event, cards: Cards) -> None:
        if fault := check_supply(self.rules, self.state.deck, event, cards):
            self.faults.append(fault)
        self.state.see(event, cards)

    def size_by(self, seat: int, left: int) -> None:
        """Note the size that a hand which nobody counted had at the start, if it has this many now."""
        hand = self.state.hands[seat]
        self.sizes.setdefault(seat, max(len(hand.learnt), left - (hand.size - UNCOUNTED)))

    def hindsight(self) -> list[Hindsight] | None:
        """What this replay found out too late to judge the earlier moves by."""
        hands, named = self.state.hands, self.state.deck.named
        if not (any(hand.learnt for hand in hands) or self.sizes or (named and not self.rules.draws)):
            return None
        return [
            Hindsight(
                hand.learnt,
                tuple(card for card, event in named.items() if event.seat == seat),
                self.sizes.get(seat, UNCOUNTED),
            )
            for seat, hand in enumerate(hands)
        ]

    def copy(self) -> Self:
        """A twin to try moves on. It starts without findings, and nobody watches it."""
        twin = copy(self)
        twin.state, twin.future, twin.recovery = self.state.copy(), self.future.copy(), copy(self.recovery)
        twin.unchecked, twin.counts, twin.sizes = self.unchecked.copy(), self.counts.copy(), self.sizes.copy()
        twin.faults, twin.watch, twin.recovery.overrun = [], None, False
        return twin
