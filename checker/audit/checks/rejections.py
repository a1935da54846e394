"""Whether a move that a server refused was legal, however the unknown cards lay."""

from collections import Counter

from ...engine.plays import unanswered
from ...engine.state import GameState
from ...model.actions import PASS
from ...model.cards import UNKNOWN
from ...model.codes import Code
from ...model.combinations import ANYTHING, Readings
from ...model.events import Event
from ...model.findings import Fault, Related
from ...rules.house import Liability, MustBeat


def check_rejection(state: GameState, event: Event, next_mover: int | None) -> Fault | None:
    """For a move in which the other checks find no fault. They give it the benefit of every doubt."""
    seat, passing = event.seat, event.action.kind is PASS
    due = state.turn
    if state.opening:
        due = next_mover if state.dealer is None else state.dealer
    if seat != due or not state.hands[seat].trusted or state.trick.top is ANYTHING:
        return None
    if _may_let_through(state, event) or not (_may_pass if passing else _may_play)(state, event):
        return None
    related = [Related("top", top) for top in state.trick.plays[-1:]]
    case = Code.WRONG_REJECTION.case("pass" if passing else "")
    return Fault(case, event, seat, related=related, play=event.action)


def _may_let_through(state: GameState, event: Event) -> bool:
    """Whether 报单必顶 may forbid the move, for all that the record shows."""
    house = state.rules.house
    guarded = 2 if house.pair_liability else 1
    if house.liability is not Liability.FORBID or len(event.action.cards) > guarded:
        return False
    following = state.hands[state.rules.next_seat[event.seat]]
    return not following.counted or (following.size <= guarded and state.hands[event.seat].hidden > 0)


def _may_pass(state: GameState, event: Event) -> bool:
    top = state.trick.top
    if top and state.rules.house.must_beat is MustBeat.NO:
        return True
    return not state.hands[event.seat].hidden and unanswered(state, event.seat) == top


def _may_play(state: GameState, event: Event) -> bool:
    rules, hand, play = state.rules, state.hands[event.seat], event.action
    match = hand.match(play.cards, state.deck)
    held = not (match.fills or match.names) or Counter(play.cards) <= Counter(hand.known)
    if UNKNOWN in play.cards or not held or rules.splits(hand.known, play.cards, hand.hidden) is not None:
        return False
    if state.opening and state.lead_card and state.lead_card not in play.cards:
        return False
    # The server may have taken the top play in any one of its readings.
    tops: list[Readings] = [(top,) for top in state.trick.top] or [()]
    return all(rules.judge(play.form, top, len(play.cards) == hand.size)[0] is None for top in tops)
