"""How a record starts: who is the dealer, and what each hand holds."""

from typing import NamedTuple

from ..engine.hand import UNCOUNTED, Hand
from ..model.actions import PASS, PLAY
from ..model.cards import Cards
from ..model.record import GameRecord
from ..rules import Rules


class Hindsight(NamedTuple):
    """What one replay learnt of a hand, for the next to judge the earlier moves by."""

    cards: Cards = ()
    named: Cards = ()  # cards that were dealt without their suits
    size: int = UNCOUNTED  # where a position does not count the hand


NO_HINDSIGHT = Hindsight()


def dealer_of(record: GameRecord, rules: Rules) -> int | None:
    """Who got the extra card in 干瞪眼: the record's word, the larger hand, or the first to move."""
    if record.is_position or not rules.dealer_extra:
        return None
    if record.dealer is not None:
        return record.dealer
    larger = [event for event in record.holds if event and len(event.action.cards) == rules.room.dealt + 1]
    if len(larger) == 1:
        return larger[0].seat
    moves = (event for event in record.events if event.action.kind in (PLAY, PASS))
    first = next((event.seat for event in moves if not event.action.withdrawn), None)
    if larger and all(event.seat != first for event in larger):
        return min(larger, key=lambda event: event.order).seat
    if first is None:
        return next((seat for seat, event in enumerate(record.holds) if not event), 0)
    return first


def hands_of(
    record: GameRecord, rules: Rules, dealer: int | None, hindsight: list[Hindsight] | None
) -> list[Hand]:
    hands = []
    for seat, event in enumerate(record.holds):
        cards, named, size = hindsight[seat] if hindsight else NO_HINDSIGHT
        if event:
            hands.append(Hand(event.action.cards, 0, cards, named))
        else:
            unknown = size if record.is_position else rules.room.dealt + (seat == dealer)
            hands.append(Hand((), unknown, cards, named))
    return hands
