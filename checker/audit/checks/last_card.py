"""包赔: what a player owes when the next one is down to a last card, or a last pair."""

from typing import Any, NamedTuple

from ...engine.plays import higher_held, may_go_out_on
from ...engine.state import GameState
from ...model.actions import PASS
from ...model.cards import RANK, WILD, Cards, ranks_of
from ...model.codes import Code
from ...model.events import Event
from ...model.findings import Fault, Related


class PossibleLiability(NamedTuple):
    """A play or a pass that may have let the next player out."""

    event: Event
    low: Cards  # the single or the pair that was played, or passed on
    highest: Cards  # the higher one that was held; empty if only unknown cards could be one


def at_stake(state: GameState, event: Event) -> Cards | None:
    """The single or pair that this move plays or passes on, unless the hand is emptied or proves nothing."""
    hand = state.hands[event.seat]
    cards = event.action.cards or state.trick.plays[-1].action.cards
    goes_on = len(event.action.cards) < hand.size
    return cards if goes_on and hand.trusted and may_go_out_on(state, event.seat, cards) else None


def risk_of(state: GameState, event: Event, low: Cards) -> PossibleLiability | None:
    highest = higher_held(state, event.seat, low)
    return (
        PossibleLiability(event, ranks_of(low), highest)
        if highest or state.hands[event.seat].hidden
        else None
    )


def check_highest(state: GameState, event: Event, low: Cards) -> Fault | None:
    if highest := higher_held(state, event.seat, low):
        following = state.rules.next_seat[event.seat]
        case = Code.NOT_HIGHEST.case("pair" if len(low) == 2 else "")
        return Fault(case, event, event.seat, other=following, highest=highest)
    return None


def may_be_liable(state: GameState, risk: PossibleLiability) -> bool:
    """Whether unknown cards may have been higher, or may have left a known one out of a bomb."""
    hand = state.hands[risk.event.seat]
    known = ranks_of(hand.known)
    for rank in range(risk.low[0] + 1, WILD):
        if known.count(rank) == 4 and not state.rules.house.split_bombs:
            continue
        unknown = min(max(1, hand.hidden), max(0, state.deck.unseen[rank]))
        if known.count(rank) + unknown >= len(risk.low):
            return True
    return False


def note_liability(state: GameState, risk: PossibleLiability) -> Fault:
    event, low, highest = risk
    out = state.trick.plays[-1]
    passed = event.action.kind is PASS
    case = Code.LIABILITY.case("pass" if passed else "")
    if len(low) == 2:
        case = Code.LIABILITY.case("pass-pair" if passed else "pair")
    futile = highest[0] & RANK < out.action.cards[0] & RANK
    values: dict[str, Any] = {"other": out.seat, "low": low, "highest": highest, "futile": futile}
    return Fault(case, event, event.seat, related=[Related("went-out", out)], **values)
