"""Whether a loser of a game with 包赔 could have gone out, which the one who pays will want to know."""

from itertools import pairwise

from ..engine.state import GameState
from ..model.actions import PASS, PLAY, Action
from ..model.cards import ranks_of
from ..model.events import Event
from ..model.findings import Fault
from ..rules import Rules
from .loop import Audit

LONGEST_BOMB = 7  # four with three, at tables where that is one


def may_have_passed_up(replay: Audit) -> bool:
    """A quick look at a replay that has run, which spares most games of a log a second one."""
    state, record, seats = replay.state, replay.record, replay.rules.seats
    if replay.faults or record.is_position or any(hand.unknown for hand in state.hands):
        return True
    plays = [event for event in record.events if event.action.kind is PLAY and not event.action.withdrawn]
    hands = [list(hand.cards) for hand in state.hands]
    # Going back from the end, each hand takes its plays in again.
    for before, play in reversed(list(pairwise(plays))):
        hands[play.seat] += play.action.cards
        turns = (play.seat - before.seat) % seats or seats  # the passes between the two, and the play
        for turn in range(1, turns + 1):
            seat = (before.seat + turn) % seats
            top = None if seat == before.seat else before.action
            if seat != state.winner and _is_one_play(replay.rules, hands[seat], top):
                return True
    first = plays[0]
    return _is_one_play(replay.rules, [*hands[first.seat], *first.action.cards], None)


def _is_one_play(rules: Rules, cards: list[int], top: Action | None) -> bool:
    if top and len(cards) > max(len(top.cards), LONGEST_BOMB):
        return False
    ranks = ranks_of(cards)
    # With another number of cards only three alike can follow, in a bomb or a short triple; or both jokers.
    if top and len(top.cards) != len(ranks) > 2 and len(set(ranks)) > len(ranks) - 2:
        return False
    form = (ranks, (), None)
    if not any(rules.combinations[form]):
        return False
    return not top or rules.judge(form, sum(rules.combinations[top.form], ()), last=True)[0] is None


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
