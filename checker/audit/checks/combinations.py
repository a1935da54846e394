"""Whether a play is a combination that beats the top play, and whether a pass left out one that had to."""

from functools import lru_cache
from typing import Any

from ...engine.hand import Hand
from ...engine.plays import hints
from ...engine.state import GameState
from ...engine.trick import Trick
from ...model.actions import Form
from ...model.cards import UNKNOWN, WILD, tally
from ...model.codes import Code
from ...model.events import Event
from ...model.findings import Fault, Related
from ...rules import Rules, rules_for
from ...rules.family import UNCLEAR, Ruling
from ...rules.house import HOUSE_RULES

_COMPARISONS = (Code.WRONG_STEP, Code.TOO_LOW, Code.WRONG_SHAPE, Code.UNCLEAR_FOLLOW)


def check_combination(
    state: GameState, event: Event, ruling: Ruling, in_turn: bool, advice: bool
) -> Fault | None:
    """`advice` on what would have been legal costs far more than the finding."""
    case, readings = ruling
    if case is None or (case.code in _COMPARISONS and not in_turn):  # nobody knows which play it answered
        return None
    trick, hand, action = state.trick, state.hands[event.seat], event.action
    top = trick.plays[-1] if trick.plays else None
    shapeless = case.code is Code.NOT_A_COMBINATION
    if shapeless and action.shape and any(state.rules.read(*action.form[:2])):
        case = Code.NOT_A_COMBINATION.case("named")
    if case.code is Code.TOO_LOW and trick.top[0].power:
        case = Code.TOO_LOW.case("bomb")
    if case == UNCLEAR and readings[0].rank == WILD:
        case = Code.UNCLEAR_FOLLOW.case("jokers")
    fault = Fault(
        case,
        event,
        event.seat,
        related=[Related("top", top)] if top and not shapeless else [],
        play=action,
        readings=readings,
        shape=action.shape,
        top=top and top.action,
        top_readings=trick.top,
    )
    if not advice:
        return fault
    last = len(action.cards) >= hand.size
    fault.values["reversed_by"] = _reversing_rule(state.rules, action.form, trick, last)
    if hand.trusted and hand.known and case.code is not Code.UNCLEAR_FOLLOW:
        options = hints(state, event.seat)
        if not top:  # of the many leads, those most like the one that was tried come first
            tried = tally(action.cards)
            options.sort(key=lambda play: (tried & ~tally(play.cards)).bit_count())
        fault.values.update(_held(hand), options=options)
    return fault


def _reversing_rule(rules: Rules, form: Form, trick: Trick, last: bool) -> str | None:
    """The house rule under which an illegal play would be legal."""
    for setting, other in _other_shapes(rules):
        if other.judge(form, trick.top, last)[0] is None:
            # The rule may make something else of the top play too, as 四带三算炸 does.
            reread = [other.judge(top.action.form, (), True)[1] for top in trick.plays[-1:]]
            if all(other.judge(form, top, last)[0] is None for top in reread):
                return setting
    return None


@lru_cache(maxsize=32)
def _other_shapes(rules: Rules) -> list[tuple[str, Rules]]:
    """The rules that differ from these in one rule on shapes."""
    others = []
    for name, rule in HOUSE_RULES.items():
        if rule.shapes and rules.room.id in rule.rooms:
            now = rules.changed.get(name, rule.default(rules.room))
            for value in (value for value in rule.values if value != now):
                settings = tuple((rules.changed | {name: value}).items())
                others.append((f"{name}={value}", rules_for(rules.room.id, settings)))
    return others


def missed_follow(state: GameState, event: Event) -> Fault:
    """For a pass where follows are forced, from a hand that beats every living reading."""
    hand, top = state.hands[event.seat], state.trick.plays[-1]
    follow = state.rules.forced_play(hand.known, hand.surely_hidden, state.trick.top[-1], hand.hidden)
    case = Code.MISSED_FOLLOW.case("implied" if event.implied else "")
    related = [Related("top", top)]
    return Fault(case, event, event.seat, related=related, top=top.action, follow=follow, **_held(hand))


def _held(hand: Hand) -> dict[str, Any]:
    return {"held": (*hand.known, *(UNKNOWN,) * hand.surely_hidden), "uncounted": not hand.counted}
