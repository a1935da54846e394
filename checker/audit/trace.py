"""The audit, watched: every step of a game with the table before and after it."""

from collections.abc import Callable, Mapping

from ..endgame.outlook import Decision
from ..endgame.position import Position, position_of
from ..engine.hand import Hand
from ..engine.plays import higher_held, hints, is_pair
from ..model.actions import PASS, PLAY, SHOWS
from ..model.cards import UNKNOWN, Cards, in_order, ranks_of
from ..model.combinations import ANYTHING
from ..model.events import NO_SEAT, Event
from ..model.findings import Fault
from ..model.trace import Choices, HandView, Snapshot, Step, Trace
from ..rules import Rules
from .checks.leftovers import shown_cards
from .game import Game
from .loop import Audit
from .outlooks import GameOutlooks

LONGEST_WAIT = 300  # steps from a pass to the hand that may clear it


def trace(game: Game, wants_choices: Callable[[Step], bool] | None = None) -> Trace:
    """Choices cost more than all the rest, so they are worked out only for the steps that want them."""
    if not game.rules:
        return Trace(None, [], game.faults, game.faults)
    game.outcome()
    traced = _watched(game, Tracer(game.start()))
    wanted = {
        number: step.event
        for number, step in enumerate(traced.steps)
        if wants_choices and step.event.action.kind in (PLAY, PASS) and wants_choices(step)
    }
    return _watched(game, Tracer(game.start(), wanted)) if wanted else traced


def _watched(game: Game, tracer: "Tracer") -> Trace:
    deal, rules = tracer.before, tracer.audit.rules
    tracer.audit.run()
    steps = [
        _by_later_cards(tracer.steps[place : place + LONGEST_WAIT], rules)
        if step.unchecked and rules.draws
        else step
        for place, step in enumerate(tracer.steps)
    ]
    by_event = {id(step.event): step for step in steps}
    by_order = {step.event.order: step for step in steps if not step.event.implied}
    others: list[Fault] = []
    faults = game.outcome_of(tracer.audit).faults
    for fault in faults:
        step = by_event.get(id(fault.at)) or (
            by_order.get(fault.order) if isinstance(fault.at, Event) else None
        )
        (step.faults if step else others).append(fault)
    return Trace(deal, steps, faults, others, GameOutlooks(rules, steps, tracer.decisions))


def _by_later_cards(steps: list[Step], rules: Rules) -> Step:
    """The first step, a pass that could not be checked, in the light of a hand shown after later draws."""
    passing, seat = steps[0], steps[0].event.seat
    since: list[int] = []
    for step in steps[1:]:
        if step.stands and step.event.seat == seat:
            since += step.event.action.cards
        if step.after.hands[seat].is_known:
            cards = [*since, *step.after.hands[seat].known]
            follows = [rules.forced_play(cards, 0, top) for top in passing.before.readings]
            return passing._replace(unchecked=all(follows), later_follow=follows[0] if all(follows) else None)
    return passing


class Tracer:
    def __init__(self, audit: Audit, wanted: Mapping[int, Event] = {}) -> None:
        """`wanted` has the events, by the numbers of their steps, before which choices are worked out."""
        self.audit = audit
        self.wanted = wanted
        self.steps: list[Step] = []
        self.decisions: dict[Event, Decision] = {}  # the moves made from a hand that is known
        self.played: Cards = ()
        self._note()
        audit.watch = self._record

    def _note(self) -> None:
        """Note how things stand before the next event."""
        audit, state = self.audit, self.audit.state
        top = state.trick.plays[-1] if state.trick.plays else None
        hands = tuple(map(_view, state.hands))
        self.before = Snapshot(hands, top, state.trick.top, state.turn, state.winner)
        self.one_left = [hand.size == 1 and not hand.owed for hand in state.hands]
        self.excused = bool(audit.recovery.excused_leads)
        self.position = self._position() if any(hand.is_known for hand in hands) else None
        event = self.wanted.get(len(self.steps))
        self.choices = None
        if event and state.winner is None and state.turn in (None, event.seat):
            self.choices = choices_of(audit, event.seat)

    def _position(self) -> Position | None:
        """None unless play can go on from here, with no fault that leaves the table in doubt."""
        state, record = self.audit.state, self.audit.record
        if state.winner is not None or state.stock.due or self.excused or state.trick.top is ANYTHING:
            return None
        if not all(hand.trusted and hand.size and not hand.owed for hand in state.hands):
            return None
        position = position_of(state, NO_SEAT if state.turn is None else state.turn)
        if record.is_position and state.rules.draws and not record.stock:
            return position._replace(stock=bytes([UNKNOWN]))  # its size is only supposed
        return position

    def _record(self, event: Event) -> None:
        audit, action, before = self.audit, event.action, self.before
        trick = audit.state.trick
        stands = trick.plays[-1:] == [event]
        leads = stands and len(trick.plays) == 1
        follows = stands and not leads and before.readings is not ANYTHING
        high_enough = follows and not audit.rules.judge(action.form, before.readings, True)[0]
        step = Step(
            event=event,
            before=before,
            after=before,
            faults=[],
            leads=leads,
            outranks=before.top if high_enough else None,
            shown=shown_cards(action, self.one_left[event.seat]) if action.kind is SHOWS else (),
            excused=self.excused,
            unchecked=audit.unchecked[-1:] == [event],
            short=stands and set(trick.top) <= set(audit.rules.combinations[action.form][1]),
            held_back=self._held_back(event),
            choices=self.choices,
        )
        if self.position and step.is_move and before.hands[event.seat].is_known:
            turn = event.seat if before.turn is None else before.turn
            self.decisions[event] = Decision(self.position._replace(turn=turn), event, trick.top, self.played)
        if stands:
            self.played += ranks_of(action.cards)
        self.steps.append(step)
        self._note()
        self.steps[-1] = step._replace(after=self.before)

    def _held_back(self, event: Event) -> Cards:
        """The higher single or pair that would make this move 包赔, if the next player went out on it."""
        audit, low = self.audit, event if event.action.kind is PLAY else self.before.top
        if not low or event.action.kind not in (PLAY, PASS) or len(low.action.cards) > audit.guarded_cards:
            return ()
        cards = low.action.cards
        return higher_held(audit.state, event.seat, cards) if len(cards) == 1 or is_pair(cards) else ()


def _view(hand: Hand) -> HandView:
    return HandView(in_order(hand.known), hand.size if hand.counted else None)


def choices_of(audit: Audit, seat: int) -> Choices:
    state, rules = audit.state, audit.rules
    hand, plays = state.hands[seat], hints(state, seat)
    if state.opening:
        plays = [play for play in plays if not audit.error_in(Event(play, seat))]
    not_last = [play for play in plays if len(play.cards) < hand.size]
    return Choices(
        plays,
        audit.may_pass(seat),
        other_kickers=any(
            reading.kickers for play in not_last for reading in rules.combinations[play.form][0]
        ),
        other_wilds=bool(rules.wilds_in(hand.known)) and any(len(play.cards) > 1 for play in plays),
        hidden_cards=bool(hand.hidden),
    )
