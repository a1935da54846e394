"""A game in progress as the search sees it, small enough to remember by the hundred thousand."""

from typing import NamedTuple

from ..engine.hand import Hand
from ..engine.state import GameState
from ..model.cards import RANK, UNKNOWN, ranks_of
from ..model.combinations import Readings
from ..rules import Rules


class Position(NamedTuple):
    """Cards are ranks, or UNKNOWN. They are kept as bytes, whose hash Python works out only once."""

    hands: tuple[bytes, ...]  # sorted
    turn: int
    top: Readings  # none on a lead
    holder: int | None  # who played it
    stock: bytes  # top first
    lead_rank: int = UNKNOWN  # that the game's first play must contain

    @property
    def is_open(self) -> bool:
        return not any(UNKNOWN in hand for hand in self.hands)

    def fits(self, rules: Rules) -> bool:
        """The engine lists no plays for a rank that the deck lacks, which a faulty record may deal."""
        return all(rules.copies[rank] for rank in set(self.stock).union(*self.hands) - {UNKNOWN})


def position_of(state: GameState, turn: int) -> Position:
    hands = tuple(_cards_of(hand, state.rules) for hand in state.hands)
    lead_rank = state.lead_card & RANK if state.opening else UNKNOWN
    return Position(hands, turn, state.trick.top, state.trick.holder, _stock_of(state), lead_rank)


def _cards_of(hand: Hand, rules: Rules) -> bytes:
    """A hand that nobody counted may be as full as any."""
    size = hand.size if hand.counted else max(rules.most_held(), len(hand.known) + 1)
    return bytes(ranks_of(hand.known)).rjust(size, bytes([UNKNOWN]))


def _stock_of(state: GameState) -> bytes:
    stock = state.stock
    if not state.rules.draws:
        return b""
    listed = bytes(card & RANK for card in stock.cards[stock.taken :])
    return listed.ljust(stock.size + stock.in_doubt, bytes([UNKNOWN]))
