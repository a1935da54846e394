"""The end of a game that was replayed whole: its settlement, and what could not be checked."""

from functools import partial
from typing import NamedTuple

from ..model.actions import PASS, PLAY, SHOWS
from ..model.codes import Code
from ..model.findings import Fault
from ..model.scores import Doubt, Reason, Settlement
from .checks.facts import check_facts
from .checks.last_card import note_liability
from .checks.result import as_confirmed, as_doubtful, check_cap, check_claim, check_scores
from .ending import liable_by_moves
from .replay import Replay
from .settlement import allows_scores, may_be_over, may_be_whole, settle, winner_of

MOST_UNCOUNTED = 2  # hands whose every size is tried against a result


class Outcome(NamedTuple):
    faults: list[Fault]
    winner: int | None = None
    settlement: Settlement | None = None
    replayed: bool = False  # to the end of the record
    may_be_over: bool = False  # though the record does not show who went out
    held_back: Fault | None = (
        None  # a wrong result that the other errors may explain, unless they are ignored
    )


def conclude(replay: Replay) -> Outcome:
    record, hands = replay.record, replay.state.hands
    faults = replay.faults.copy()
    flawed = bool(faults) and any(fault.is_error for fault in faults)
    winner, settlement, held_back = winner_of(replay), None, None
    over = winner is not None or may_be_over(replay)
    if record.void is not None:
        return Outcome(faults, winner, None, True, over)
    if record.facts and (untrue := check_facts(replay.state, record, winner, liable_by_moves(replay))):
        return Outcome([*faults, untrue], winner, None, True, over)
    uncounted = (
        sum(not hand.counted for seat, hand in enumerate(hands) if seat != winner)
        if record.is_position
        else 0
    )
    if winner is not None and not uncounted:
        settlement = settle(replay, winner, flawed)
        faults += _remarks_on(replay, settlement)
    elif replay.risk and liable_by_moves(replay) is not None:  # the third hand only decides how much
        faults.append(note_liability(replay.state, replay.risk))
    if record.claim and (fault := check_claim(record.claim, winner, over, flawed)):
        faults.append(fault)
    elif of_the_end := _check_end(replay, winner, settlement, uncounted):
        shown, held_back = _beside_other_errors(of_the_end, flawed, record.confirmed is not None)
        faults += shown
    if record.inherits_position and may_be_whole(replay):
        faults.append(Fault(Code.UNCLEAR_GAME.case("position"), record.inherits_position))
    unknown = [
        seat
        for seat, hand in enumerate(hands)
        if hand.unknown and hand.hidden and hand.trusted and seat != winner
    ]
    # Without plays the cards left have nothing to be checked against, so only their score can want them.
    if (unknown or replay.unchecked) and not (settlement and _needs_no_cards(replay, settlement)):
        faults.append(_not_verified(replay, unknown, settlement))
    if settlement and record.confirmed is not None:
        settlement = settlement._replace(reasons=[], doubts=[])
    return Outcome(faults, winner, settlement, True, over, held_back)


def _check_end(
    replay: Replay, winner: int | None, settlement: Settlement | None, uncounted: int
) -> Fault | None:
    """That a whole game has an end, and that its result is one that the cards allow."""
    record = replay.record
    if not record.claim:
        return Fault(Code.UNFINISHED, record.last) if winner is None and not record.is_position else None
    if winner is None:
        return None
    possible = partial(allows_scores, replay, winner) if uncounted <= MOST_UNCOUNTED else None
    return check_scores(record, replay.rules, winner, settlement and settlement.scores, possible)


def _beside_other_errors(fault: Fault, flawed: bool, confirmed: bool) -> tuple[list[Fault], Fault | None]:
    """What is reported of a fault at the end, and what is held back, since an illegal move may explain it."""
    is_of_the_result = fault.code is Code.WRONG_RESULT
    if is_of_the_result and confirmed:
        return [as_confirmed(fault)], None
    if not flawed:
        return [fault], None
    return [as_doubtful(fault)] if is_of_the_result else [], fault


def _needs_no_cards(replay: Replay, settlement: Settlement) -> bool:
    only_counts = replay.record.is_position and not replay.record.kinds & {PLAY, PASS}
    return only_counts and not {Doubt.WILDS, Doubt.CARDS, Doubt.BIRD} & set(settlement.doubts)


def _remarks_on(replay: Replay, settlement: Settlement) -> list[Fault]:
    faults = []
    if settlement.reasons and Reason.AMBIGUOUS_WILD in settlement.reasons:
        faults += [
            Fault(Code.AMBIGUOUS_WILD, play, play.seat, play=play.action) for play in replay.state.ambiguous
        ]
    if replay.risk and liable_by_moves(replay) is not None:
        faults.append(note_liability(replay.state, replay.risk))
    if replay.record.settings and (fault := check_cap(replay.record, replay.rules, settlement)):
        faults.append(fault)
    return faults


def _not_verified(replay: Replay, unknown: list[int], settlement: Settlement | None) -> Fault:
    """Each check that unknown cards prevented, with the seats whose lines would allow it."""
    record, hands = replay.record, replay.state.hands
    last_said = {event.seat: event.action.kind for event in record.events}
    counted = [seat for seat in unknown if hands[seat].counted]
    forced = sorted({event.seat for event in replay.unchecked})
    doubts = settlement.doubts if settlement else []
    checks = {
        "cards": [seat for seat in counted if last_said.get(seat) is not SHOWS],
        "cards-counted": [seat for seat in counted if last_said.get(seat) is SHOWS],
        "count": [seat for seat in unknown if seat not in counted],
        "forced": [seat for seat in forced if not record.holds[seat]],
        "forced-held": [seat for seat in forced if record.holds[seat]],
        "wilds": counted if Doubt.WILDS in doubts else [],
        "liability": [replay.risk.event.seat] if Doubt.LIABILITY in doubts and replay.risk else [],
    }
    lines = sorted({event.line for event in replay.unchecked})
    return Fault(
        Code.NOT_VERIFIED, record.first, checks=[each for each in checks.items() if each[1]], lines=lines
    )
