"""A quick look at whether a loser could ever have gone out, which spares most games a second replay."""

from ..model.actions import PLAY, Action
from ..model.cards import ranks_of
from ..rules import Rules
from .replay import Replay

LONGEST_BOMB = 7  # four with three, at tables where that is one


def may_have_passed_up(replay: Replay) -> bool:
    """For a replay that has run. It says no only of a game without faults whose cards are all known."""
    state, record = replay.state, replay.record
    if replay.faults or record.is_position or any(hand.unknown for hand in state.hands):
        return True
    plays = [event for event in record.events if event.action.kind is PLAY and not event.action.withdrawn]
    losers = {seat: list(hand.cards) for seat, hand in enumerate(state.hands) if seat != state.winner}
    # Going back from the end, each hand takes its plays in again.
    for place in reversed(range(len(plays))):
        play, before = plays[place], plays[place - 1] if place else None
        if play.seat in losers:
            losers[play.seat] += play.action.cards
        for seat, cards in losers.items():
            if before and before.seat == seat != play.seat:
                continue  # its own play is on top
            top = before.action if before and before.seat != seat else None
            if _is_one_play(replay.rules, cards, top):
                return True
    return False


def _is_one_play(rules: Rules, cards: list[int], top: Action | None) -> bool:
    if top and len(cards) > max(len(top.cards), LONGEST_BOMB):
        return False
    form = (ranks_of(cards), (), None)
    if not any(rules.combinations[form]):
        return False
    return not top or rules.judge(form, sum(rules.combinations[top.form], ()), last=True)[0] is None
