"""A whole game: where its replay stops, and what a second one knows by hindsight."""

from dataclasses import replace
from operator import attrgetter

from ..model.codes import STOPPING, Code
from ..model.events import Event
from ..model.findings import Fault
from ..model.record import GameRecord
from ..rules import Rules
from .checks.sizes import check_sizes
from .conclusion import Outcome, conclude
from .deal import Hindsight, dealer_of
from .loop import Audit
from .passed_up import may_have_passed_up, mention_passed_up
from .recovery import one_error_each
from .settlement import implied_winner, left_by_announcements

_ALWAYS_REPORTED = (Code.SYNTAX, Code.TOO_LARGE)
_OF_THE_CARDS = (Code.NOT_IN_DECK, Code.CARD_NOT_HELD, Code.MISSING_KICKERS, Code.NOT_A_COMBINATION)
_in_order = attrgetter("order")


class Game:
    """A record, cut off at the first thing in it that cannot be used."""

    def __init__(self, record: GameRecord, rules: Rules | None, advice: bool = True) -> None:
        self.advice = advice
        self.record = record
        self.rules = rules if record.holds else None
        self.dealer = None
        self.faults = record.faults
        self.stopped = False
        self.hindsight: list[Hindsight] | None = None
        self.stock: int | None = None  # its size, where a position needs it to have run out
        if self.rules:
            self.dealer = dealer_of(record, self.rules)
            self.faults = self.faults + check_sizes(record, self.rules, self.dealer)
        if self.faults:
            self._stop_at_first()

    def _stop_at_first(self) -> None:
        """Past that point only bad syntax is reported."""
        self.faults = sorted(self.faults, key=_in_order)
        stop = next((fault for fault in self.faults if fault.code in STOPPING), None)
        if stop is None:
            return
        self.stopped = True
        place = self.faults.index(stop) + 1
        self.faults[place:] = [fault for fault in self.faults[place:] if fault.code in _ALWAYS_REPORTED]
        record, limit = self.record, stop.order
        self.record = replace(
            record,
            holds=[event if event and event.order < limit else None for event in record.holds],
            events=[event for event in record.events if event.order < limit],
            stock=record.stock if record.stock and record.stock.order < limit else None,
        )

    def start(self) -> Audit:
        """A replay, not yet run, that knows all that `outcome` has found out."""
        assert self.rules
        return Audit(
            self.record, self.rules, self.dealer, self.hindsight, stock=self.stock, advice=self.advice
        )

    def outcome(self) -> Outcome:
        if not self.rules:
            return Outcome(self.faults)
        audit = self._replay()
        outcome = self.outcome_of(audit)
        if not outcome.faults:
            return outcome
        if unclear := next(filter(_may_be_miscounted, outcome.faults), None):
            self.faults = [*self.faults, Fault(Code.SYNTAX.case("card-or-count"), unclear.at, unclear.seat)]
            self._stop_at_first()
            return self.outcome()
        if self.record.is_position and audit.draws_omitted and not self.record.stock and _errors(outcome):
            return self._with_less_stock(outcome)
        return outcome

    def outcome_of(self, audit: Audit) -> Outcome:
        outcome = Outcome(audit.faults) if self.stopped else conclude(audit)
        if not (outcome.faults or self.faults):
            return outcome
        for fault in outcome.faults:
            if fault.code is Code.LIABILITY and self.advice and may_have_passed_up(audit):
                mention_passed_up(fault, self.start())
        return outcome._replace(faults=sorted(self.faults + one_error_each(outcome.faults), key=_in_order))

    def _replay(self) -> Audit:
        """Once more if the moves show cards of the deal, which count for earlier moves too."""
        self.hindsight = None
        audit = self.start()
        audit.run()
        if self.record.is_position and not self.stopped:
            if (winner := implied_winner(audit)) is not None:
                audit.size_by(winner, 0)
            if not audit.rules.draws:
                for seat, left in left_by_announcements(audit).items():
                    audit.size_by(seat, left)
        self.hindsight = audit.hindsight()
        if self.hindsight:
            audit = self.start()
            audit.run()
        return audit

    def _with_less_stock(self, outcome: Outcome) -> Outcome:
        """A position does not show when the stock ran out, so an error that this would clear is none."""
        best = outcome, self.stock, self.hindsight
        self.hindsight = None
        audit = self.start()
        size = audit.state.stock.size
        audit.run()
        for self.stock in reversed(range(size - audit.state.stock.size)):
            other = self.outcome_of(self._replay())
            if _errors(other) < _errors(best[0]):
                best = other, self.stock, self.hindsight
            if not _errors(other):
                break
        outcome, self.stock, self.hindsight = best
        return outcome


def _errors(outcome: Outcome) -> set[tuple[Code, tuple[int, int]]]:
    return {(fault.code, fault.order) for fault in outcome.faults if fault.is_error}


def _may_be_miscounted(fault: Fault) -> bool:
    """Whether it rests on reading the 2 of `555带2` as a card."""
    return isinstance(fault.at, Event) and fault.at.action.may_be_count and fault.code in _OF_THE_CARDS
