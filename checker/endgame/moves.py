"""The engine's legal moves for an open hand, each worked out once, with the likeliest to win first."""

from typing import NamedTuple

from ..engine.plays import declarations, left_by_passing, legal_plays
from ..engine.state import GameState
from ..model.cards import Cards
from ..model.combinations import Readings
from ..rules import Rules
from ..rules.house import Liability
from .position import Position


class Move(NamedTuple):
    cards: Cards  # none for a pass
    rest: bytes  # of the hand
    top: Readings  # what the next player has to beat
    declared: Cards = ()  # the ranks of its wilds, where they could be others


class Moves:
    """With `declaring`, a play whose wilds have several readings is one move for each of them."""

    def __init__(self, rules: Rules, declaring: bool) -> None:
        self.rules = rules
        self.declaring = declaring
        self.made = 0  # moves so far, which take time and memory as positions do
        self._guards_last_card = rules.house.liability is Liability.FORBID
        self._known: dict[tuple[bytes, Readings, int], list[Move]] = {}

    def at(self, position: Position) -> list[Move]:
        hands, turn, top, _, _, lead_rank = position
        moves = self.of(hands[turn], top, len(hands[self.rules.next_seat[turn]]))
        return [move for move in moves if lead_rank in move.cards] if lead_rank else moves

    def of(self, hand: bytes, top: Readings, next_size: int) -> list[Move]:
        """A move that empties the hand comes first, and a pass last."""
        question = hand, top, next_size if self._guards_last_card else 0
        moves = self._known.get(question)
        if moves is None:
            moves = self._known[question] = self._work_out(*question)
            self.made += len(moves)
        return moves

    def _work_out(self, hand: bytes, top: Readings, next_size: int) -> list[Move]:
        state = GameState.facing(self.rules, tuple(hand), top, next_size)
        moves = [move for cards in legal_plays(state, 0) for move in self._ways_to_play(cards, hand, top)]
        moves.sort(key=_ranks_left)
        left = left_by_passing(state, 0)
        return moves if left is None else [*moves, Move((), hand, left)]

    def _ways_to_play(self, cards: Cards, hand: bytes, top: Readings) -> list[Move]:
        rest = hand
        for card in cards:
            rest = rest.replace(bytes([card]), b"", 1)
        moves = []
        for declared in declarations(self.rules, cards) if self.declaring and rest else [()]:
            fault, readings = self.rules.rulings[(cards, declared, None), top, not rest]
            if not (declared and fault):
                moves.append(Move(cards, rest, readings, declared))
        return moves


def _ranks_left(move: Move) -> tuple[int, int]:
    """The fewer ranks a hand has, the fewer plays it usually needs."""
    return len(set(move.rest)), len(move.rest)
