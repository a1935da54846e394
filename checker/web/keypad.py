"""A dispute as the keypad keeps it."""

from typing import Any

from ..model.actions import DRAW, PASS, PLAY, SHOWS
from ..results.verdict import Verdict
from ..words import Words

_VERBS = {PLAY: "play", PASS: "pass", SHOWS: "shows", DRAW: "draws"}  # as keypad.js has them


def moves_of(verdict: Verdict) -> list[dict[str, Any]] | None:
    """The moves as the keypad keeps them, if the game says no more than the keypad can."""
    record, notation = verdict.record, Words("zh", (), verdict.rules).notation
    if not (verdict.rules and verdict.has_moves and record.is_position) or record.facts or record.claim:
        return None
    moves = []
    for event in record.events:
        action = event.action
        if action.kind not in _VERBS or action.withdrawn or action.announced or action.number:
            return None
        cards = [notation.card(card) for card in action.cards]
        if action.kind is PLAY:  # with its wilds' ranks, and the kickers that were only counted
            cards = notation.action(action).split()
        verb = "out" if action.kind is SHOWS and not (cards or action.more) else _VERBS[action.kind]
        moves.append({"seat": event.seat, "verb": verb, "cards": cards, "more": action.more})
    return moves
