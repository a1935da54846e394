"""The search for a forced win: one player against all the others, with every hand open."""

from ..model.cards import UNKNOWN
from ..rules import Rules
from .moves import Move, Moves
from .position import Position

BUDGET = 400_000  # positions
DEEPEST = 400  # moves, well within Python's limit on recursion


class GaveUp(Exception):
    """The budget is spent."""


class StockUnknown(GaveUp):
    """The search has come to a draw of a card that nobody has seen."""


class Search:
    """It remembers what it has found, so later questions about the same game cost less."""

    def __init__(self, rules: Rules, budget: int = BUDGET, declaring: bool = False) -> None:
        self.rules = rules
        self.budget = budget
        self.moves = Moves(rules, declaring)
        self._reached = 0
        self._known: list[dict[Position, bool]] = [{} for _ in range(rules.seats)]  # by player

    @property
    def spent(self) -> int:
        return self._reached + self.moves.made

    def winning_moves(self, position: Position) -> list[Move]:
        """Those of the player to move."""
        return [move for move in self.moves.at(position) if self.wins_after(position, move, position.turn)]

    def wins_after(self, position: Position, move: Move, player: int) -> bool:
        return self.wins(self._after(position, move), player) if move.rest else position.turn == player

    def wins(self, position: Position, player: int, depth: int = 0) -> bool:
        """Whether this player goes out first, even if all the others play together to prevent it."""
        known = self._known[player]
        won = known.get(position)
        if won is not None:
            return won
        self._reached += 1
        if self.spent > self.budget or depth > DEEPEST:
            raise GaveUp
        moves, own_turn = self.moves.at(position), position.turn == player
        if not moves[0].rest:
            known[position] = own_turn
            return own_turn
        if not moves[0].cards and not position.top and self._nobody_can_lead(position):
            return False
        won = not own_turn
        for move in moves:
            if self.wins(self._after(position, move), player, depth + 1) == own_turn:
                won = own_turn
                break
        known[position] = won
        return won

    def winning_line(self, position: Position, player: int, first: Move | None) -> list[tuple[int, Move]]:
        """One way to a win that `wins` has found, in which the others beat whatever they can."""
        line: list[tuple[int, Move]] = []
        while True:
            moves = [first] if first and not line else self.moves.at(position)
            move = next(each for each in moves if self.wins_after(position, each, player))
            line.append((position.turn, move))
            if not move.rest:
                return line
            position = self._after(position, move)

    def _after(self, position: Position, move: Move) -> Position:
        hands, turn, _, holder, stock, _ = position
        following = self.rules.next_seat[turn]
        if move.cards:
            return Position((*hands[:turn], move.rest, *hands[turn + 1 :]), following, move.top, turn, stock)
        if following != holder:
            return Position(hands, following, move.top, holder, stock)
        return self._drawn(hands, following, stock) if stock else Position(hands, following, (), None, stock)

    def _drawn(self, hands: tuple[bytes, ...], leader: int, stock: bytes) -> Position:
        """The start of the next trick."""
        fuller, drawers = list(hands), self.rules.drawers[leader]
        for seat, card in zip(drawers, stock, strict=False):
            if card == UNKNOWN:
                raise StockUnknown
            fuller[seat] = bytes(sorted([*hands[seat], card]))
        return Position(tuple(fuller), leader, (), None, stock[len(drawers) :])

    def _nobody_can_lead(self, position: Position) -> bool:
        """Then every hand is down to wilds, and the lead would pass round for ever."""
        leads = (self.moves.at(position._replace(turn=seat)) for seat in range(self.rules.seats))
        return not any(moves[0].cards for moves in leads)
