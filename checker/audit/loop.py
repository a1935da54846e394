"""The one loop over a record. Each event is checked, learnt from, and applied, legal or not."""

from collections.abc import Iterable

from ..engine.hand import MOST_COUNTED
from ..engine.plays import is_pair, may_lack_a_lead, unanswered
from ..model.actions import DRAW, PASS, PASSING, PLAY, SHOWS
from ..model.codes import Code
from ..model.combinations import ANYTHING
from ..model.events import Event
from ..model.findings import Fault
from ..rules.house import Liability
from . import drawing
from .checks.announcements import check_announced, check_announcement
from .checks.combinations import check_combination, missed_follow
from .checks.holding import check_holding, check_whole_bombs
from .checks.last_card import at_stake, check_highest, risk_of
from .checks.leader import check_leader
from .checks.rejections import check_rejection
from .checks.turns import check_leader_passing, check_not_over, check_turn
from .recovery import one_error_each
from .replay import Replay
from .showing import show


class Audit(Replay):
    def run(self) -> None:
        self._take(self.future.unread)

    def step(self, event: Event) -> None:
        """Take one event that is not among the record's."""
        self._take((event,))

    def error_in(self, event: Event) -> Fault | None:
        """The error that this event would get, if it came now."""
        trial = self.copy()
        trial.step(event)
        return next((f for f in one_error_each(trial.faults) if f.is_error and f.at is event), None)

    def may_pass(self, seat: int) -> bool:
        state, house = self.state, self.rules.house
        if seat != state.turn or self.recovery.excused_leads or house.liability is Liability.FORBID:
            return self.error_in(Event(PASSING, seat)) is None
        # Only two checks are left, and asking them is far quicker than a trial.
        if not state.trick.plays:
            return may_lack_a_lead(state, seat)
        return not self.follows_forced or not self._proves_follows(seat) or bool(unanswered(state, seat))

    def _take(self, events: Iterable[Event]) -> None:
        watch, stock, automatic = self.watch, self.state.stock, self.draws_automatic
        for event in events:
            kind = event.action.kind
            if kind is PASS:
                self._pass(event)
            elif kind is PLAY:
                self._play(event)
            elif kind is DRAW:
                self._draw(event)
            elif kind is SHOWS:
                show(self, event)
            else:
                self.report(check_announcement(self.state, event))
            if watch:
                watch(event)
            if automatic and stock.due:
                drawing.imply_draws(self, event)

    def _play(self, event: Event) -> None:
        state, action, seat = self.state, event.action, event.seat
        if action.withdrawn:
            return self._withdraw(event)
        in_turn = seat == state.turn or self._take_turn(event)
        if not in_turn and state.winner is not None:
            return None
        if not state.trick.plays:
            if state.stock.due:
                drawing.before_lead(self, event)
            if self.recovery.excused_leads:
                self.recovery.excused_leads -= 1
        hand = state.hands[seat]
        # Who announces, or moves again, was not on a last hand.
        more = hand.size > MOST_COUNTED and (bool(action.announced) or self.future.moves_again(seat))
        ruling = state.ruling_on(seat, action, more)
        if ruling[0]:
            if in_turn and self._try_as_lead(event):
                return self._play(event)
            self.report(check_combination(state, event, ruling, in_turn, self.advice))
        if self.guarded_cards and in_turn and state.hands[state.next_seat[seat]].size <= self.guarded_cards:
            self._guard_last_card(event)
        if self.has_play_duties:
            self._check_play_duties(event)
        if not hand.holds(action.cards):
            self.report(check_holding(state, event))
            state.learn_play(event)
        if action.announced:
            self.report(check_announcement(state, event))
        state.apply_play(event, ruling)
        if hand.size <= hand.owed:
            self._go_out(seat)
        self.previous = event
        return None

    def _check_play_duties(self, event: Event) -> None:
        state, house = self.state, self.rules.house
        if not house.split_bombs:
            self.report(check_whole_bombs(state, event))
        if house.announce:
            self.report(check_announced(state, event, self.future.may_announce(event.seat)))

    def _pass(self, event: Event) -> None:
        state, seat = self.state, event.seat
        if event.action.withdrawn:
            return self._withdraw(event)
        in_turn = seat == state.turn or self._take_turn(event)
        if not in_turn and state.winner is not None:
            return None
        if not state.trick.plays:
            self.report_unless_excused(check_leader_passing(state, event))
        elif in_turn:
            if self.follows_forced:
                self._force_follow(event)
            if self.guarded_cards and state.hands[state.next_seat[seat]].size <= self.guarded_cards:
                self._guard_last_card(event)
        state.apply_pass(seat)
        self.previous = event
        return None

    def _draw(self, event: Event) -> None:
        state, seat = self.state, event.seat
        if state.winner is not None:
            return self._overrun(event)
        holder = state.trick.holder
        if holder is not None and self.rules.draws:
            late = state.hands[seat].awaits_draw(event.action.cards)
            if self.passes_omitted and (seat == holder or (self.rules.house.all_draw and not late)):
                self._imply_passes(event, holder)
            elif seat == holder and not late:
                self._jump(event)
        elif state.opening and self.record.is_position and self.rules.draws:
            drawing.allow_first_draw(self, event)
        return drawing.draw(self, event)

    def _proves_follows(self, seat: int) -> bool:
        return self.state.hands[seat].trusted and self.state.trick.top is not ANYTHING

    def _force_follow(self, event: Event) -> None:
        """A pass that is no fault rules out the readings of the top play that the hand would beat."""
        state = self.state
        hand = state.hands[event.seat]
        if not self._proves_follows(event.seat):
            return
        alive = unanswered(state, event.seat)
        if not alive:
            self.report(missed_follow(state, event))
            return
        state.narrow_top(alive)
        if hand.unknown and hand.hidden:
            self.unchecked.append(event)

    def _guard_last_card(self, event: Event) -> None:
        if (low := at_stake(self.state, event)) is None:
            return
        if self.rules.house.liability is Liability.FORBID:
            self.report(check_highest(self.state, event, low))
        else:
            self.risk = risk_of(self.state, event, low)

    def _go_out(self, seat: int) -> None:
        state = self.state
        if owed := state.hands[seat].size:
            # Only missed draws remain: they were never made, unless the game goes on.
            if self.future.goes_on():
                return
            state.forgive_draws(seat, owed)
            state.finish(seat)
        if risk := self.risk:
            alike = len(risk.low) == 1 or is_pair(state.trick.plays[-1].action.cards)
            self.risk = risk if risk.event is self.previous and alike else None

    def _withdraw(self, event: Event) -> None:
        attempt = event.instead(event.action.with_cards(event.action.cards, False))
        if event.action.rejected:
            trial = self.copy()
            trial.step(attempt)
            if not (trial.faults or self.recovery.excused_leads):
                self.report(check_rejection(self.state, event, self.future.next_mover()))
            return
        why = self.error_in(attempt)
        case = Code.WITHDRAWN_PLAY.case("illegal" if why else "")
        self.report(Fault(case, event, event.seat, play=event.action, why=why))

    # A move by someone whose turn it was not.

    def _take_turn(self, event: Event) -> bool:
        """Whether the move is in order after all."""
        state = self.state
        if state.winner is not None:
            self._overrun(event)
            return False
        if state.opening:
            dealer = state.dealer
            if not self.passes_omitted or dealer is None or dealer == event.seat:
                return self._open(event)
            if not may_lack_a_lead(state, dealer):
                return self._open(event)
            self.step(event.implies(PASSING, dealer))
        if self.passes_omitted:
            self._imply_passes(event, event.seat)
        if state.turn == event.seat:
            return True
        self._jump(event)
        return False

    def _open(self, event: Event) -> bool:
        house = self.rules.house
        kept = house.lead_card_first and self.future.has_card(house.lead_card)
        fault = check_leader(self.state, self.record, event, kept)
        self.report(fault)
        if fault and fault.code is Code.WRONG_LEADER:
            self.recovery.excuse(event, leading=True)
        self.state.open(event.seat)
        return True

    def _jump(self, event: Event) -> None:
        """Play goes on from the player who moved; those skipped have passed, which proves nothing."""
        state = self.state
        if not self.recovery.excused_leads:
            self.report(check_turn(state, event, self.previous))
            self.recovery.excuse(event, leading=not state.trick.plays)
        self.previous = None
        if event.seat == state.trick.holder:
            state.end_trick()

    def _overrun(self, event: Event) -> None:
        recovery = self.recovery
        if not recovery.overrun:
            self.report(check_not_over(self.state, event))
        recovery.overrun = True
        if event.action.cards and event.seat not in recovery.moved_after_end:
            recovery.moved_after_end += (event.seat,)

    # Passes that the record leaves out.

    def _imply_passes(self, event: Event, until: int) -> None:
        state = self.state
        while (seat := state.turn) is not None and seat != until:
            if not (state.trick.plays or may_lack_a_lead(state, seat)):
                return
            self.step(event.implies(PASSING, seat))

    def _try_as_lead(self, event: Event) -> bool:
        """Put in any omitted passes that make an illegal follow a legal lead, and say if there were some.

        The lead passes on where the top player is down to wilds that cannot be led.
        """
        holder = self.state.trick.holder
        if holder is None or not self.passes_omitted:
            return False
        if not (self.state.hands[holder].counted and may_lack_a_lead(self.state, holder)):
            return False
        trial = self.copy()
        trial._pass_the_lead(event, holder)
        if trial.state.stock.due and self.record.stock:
            return False  # the trick would have been followed by `draws` lines
        trial.step(event)
        if any(fault.is_error for fault in trial.faults):
            return False
        self._pass_the_lead(event, holder)
        return True

    def _pass_the_lead(self, event: Event, holder: int) -> None:
        self._imply_passes(event, holder)
        if self.draws_omitted:
            drawing.imply_draws(self, event)
        self._imply_passes(event, event.seat)
