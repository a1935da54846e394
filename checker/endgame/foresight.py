"""A win that a player can see without seeing the other hands."""

from ..model.cards import WILD, Cards, tally
from ..model.combinations import Readings
from .moves import Move, Moves
from .position import Position

MOST_HANDS = 100  # parts of the hand that are looked into; the likeliest come first


class Foresight:
    """What the player to move knows: their own cards, the sizes of the other hands, and the cards unseen."""

    def __init__(self, moves: Moves, position: Position, unseen: Cards) -> None:
        rules = moves.rules
        self.moves = moves
        self.position = position
        self._next_size = len(position.hands[rules.next_seat[position.turn]])
        fullest = max(len(hand) for seat, hand in enumerate(position.hands) if seat != position.turn)
        lacking, wilds = ~tally(unseen), rules.wilds_in(unseen)
        self._threats = [
            reading
            for reading in rules.every_reading()
            if len(reading.body) <= fullest and (rules.need(reading) & lacking).bit_count() <= wilds
        ]
        self._beatable: dict[Readings, bool] = {}
        self._lines: dict[bytes, list[Move]] = {}

    def line(self) -> list[Move]:
        """Plays that go out, with none but the last open to an answer. Empty if none were found."""
        return self._shortest(self.moves.at(self.position))

    def line_from(self, move: Move) -> list[Move]:
        if not move.rest:
            return [move]
        # Whoever wins a trick then draws a card that they cannot know.
        if not move.cards or self.position.stock or self._may_be_beaten(move.top):
            return []
        if move.rest not in self._lines and len(self._lines) < MOST_HANDS:
            self._lines[move.rest] = []  # so that it counts while its own parts are looked into
            self._lines[move.rest] = self._shortest(self.moves.of(move.rest, (), self._next_size))
        later = self._lines.get(move.rest)
        return [move, *later] if later else []

    def _shortest(self, moves: list[Move]) -> list[Move]:
        lines = filter(None, map(self.line_from, moves))
        return min(lines, key=lambda line: (len(line), len(line[0].cards)), default=[])

    def _may_be_beaten(self, top: Readings) -> bool:
        if top not in self._beatable:
            beats = self.moves.rules.beats
            beaten = any(beats(threat, reading) for threat in self._threats for reading in top)
            self._beatable[top] = beaten or top[0].rank == WILD  # any single gets through on a lone wild
        return self._beatable[top]
