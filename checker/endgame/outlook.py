"""What a player could have forced at one move of a game, and what became of it."""

from collections.abc import Iterable
from typing import NamedTuple

from ..model.actions import PASSING, PLAY, Action
from ..model.cards import UNKNOWN, Cards
from ..model.combinations import Readings
from ..model.events import Event
from ..model.trace import Outlook, Prospect
from .foresight import Foresight
from .moves import Move
from .position import Position
from .search import GaveUp, Search, StockUnknown


class Decision(NamedTuple):
    """A play or a pass, with the table before it. It need not be its player's turn."""

    position: Position
    event: Event
    readings: Readings  # in which a play stands
    played: Cards  # all that went on the table before it


def outlook_on(decision: Decision, search: Search, legal: bool) -> Outlook | None:
    """None where unknown hands, or cards of another deck, leave nothing to say."""
    position, player = decision.position, decision.event.seat
    if UNKNOWN in position.hands[player] or not position.fits(search.rules):
        return None
    made = _as_moves(decision, search) if legal else []
    foreseen = _foreseen(decision, search, made) if position.turn == player else None
    if not position.is_open or (foreseen and foreseen.kept):
        return foreseen
    try:
        if not search.wins(position, player):
            return Outlook(Prospect.NO_WIN)
        keeping = next((move for move in made if search.wins_after(position, move, player)), None)
        kept = keeping is not None if made else None
        if foreseen and not keeping:
            return foreseen._replace(kept=kept)
        return Outlook(Prospect.IN_HINDSIGHT, _events(search.winning_line(position, player, keeping)), kept)
    except StockUnknown:
        return foreseen or Outlook(Prospect.NEEDS_STOCK)
    except GaveUp:
        return foreseen or Outlook(Prospect.TOO_LARGE)


def _as_moves(decision: Decision, search: Search) -> list[Move]:
    """A play whose wilds were not declared may have been meant as any of its readings."""
    ranks, readings = decision.event.action.form[0], set(decision.readings)
    return [
        move
        for move in search.moves.at(decision.position)
        if move.cards == ranks and (not ranks or not readings.isdisjoint(move.top))
    ]


def _foreseen(decision: Decision, search: Search, made: list[Move]) -> Outlook | None:
    position, player = decision.position, decision.event.seat
    seen = [*position.hands[player], *decision.played]
    copies = enumerate(search.rules.copies)
    unseen = tuple(rank for rank, count in copies for _ in range(count - seen.count(rank)))
    foresight = Foresight(search.moves, position, unseen)
    taken = next(filter(None, map(foresight.line_from, made)), None)
    line = taken or foresight.line()
    if not line:
        return None
    return Outlook(Prospect.FORESEEABLE, _events((player, move) for move in line), True if taken else None)


def _events(line: Iterable[tuple[int, Move]]) -> list[Event]:
    return [
        Event(Action(PLAY, move.cards, move.declared) if move.cards else PASSING, seat) for seat, move in line
    ]
