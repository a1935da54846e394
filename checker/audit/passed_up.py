"""Whether a loser of a game with 包赔 could have gone out, which the one who pays will want to know."""

from ..engine.state import GameState
from ..model.actions import PASS, PLAY, Action
from ..model.cards import ranks_of
from ..model.events import Event
from ..model.findings import Fault
from .loop import Audit


def mention_passed_up(liability: Fault, replay: Audit) -> None:
    """Runs a replay that has not started, and adds the last such move to the finding."""
    state = replay.state
    chances: list[tuple[Event, Action]] = []
    last_hands = _last_hands(state)

    def watch(event: Event) -> None:
        nonlocal last_hands
        if event.seat in last_hands and event.action.kind in (PLAY, PASS) and not event.action.withdrawn:
            chances.append((event, last_hands[event.seat]))
        last_hands = _last_hands(state)

    replay.watch = watch
    replay.run()
    for event, play in chances:
        if event.seat != state.winner:
            liability.values["passed_up"] = {"loser": event.seat, "play": play, "line": event.line}


def _last_hands(state: GameState) -> dict[int, Action]:
    """By seat, a hand that may now be played whole. Before the first move, anyone may be about to lead."""
    last_hands = {}
    for seat, hand in enumerate(state.hands):
        to_move = state.opening or seat == state.turn
        if to_move and hand.trusted and len(hand.known) == hand.size > 0:
            play = Action(PLAY, ranks_of(hand.known))
            if state.ruling_on(seat, play)[0] is None:
                last_hands[seat] = play
    return last_hands
