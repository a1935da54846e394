"""From a finished game to its settlement."""

from collections.abc import Iterable, Iterator
from itertools import combinations, product, takewhile

from ..model.actions import PASS, PLAY, SHOWS
from ..model.amounts import Number
from ..model.scores import Doubt, Ending, Reason, Settlement
from ..rules.house import Liability
from ..rules.scoring.settling import doubts_about, may_score, work_out
from .ending import ending_of
from .replay import Replay

MOST_AMBIGUOUS = 8  # plays that may be bombs, of which every choice is tried


def winner_of(replay: Replay) -> int | None:
    """Whose hand is empty. A position without moves has only its leftovers to go by."""
    state, record = replay.state, replay.record
    if state.winner is not None or not record.is_position:
        return state.winner
    empty = [seat for seat, hand in enumerate(state.hands) if not hand.size]
    if not empty and record.kinds == {SHOWS}:
        holding = {event.seat for event in record.events if event.action.more}
        empty = [seat for seat, hand in enumerate(state.hands) if not hand.counted]
        empty = [] if holding.intersection(empty) else empty
    return empty[0] if len(empty) == 1 else None


def may_be_over(replay: Replay) -> bool:
    """Whether a hand that nobody counted may have been emptied by the last move."""
    hands, last = replay.state.hands, replay.previous
    if last:
        return last.action.kind is PLAY and not hands[last.seat].counted
    return not all(hand.counted for hand in hands)


def implied_winner(replay: Replay) -> int | None:
    """The last to play, from a hand that nobody counted, if the record then speaks of the end."""
    record, last = replay.record, replay.previous
    if replay.state.winner is not None or not (last and may_be_over(replay)) or last.seat in replay.counts:
        return None
    after = takewhile(lambda event: event is not last, reversed(record.events))
    shown = [event for event in after if event.action.kind is SHOWS]
    if any(event.seat == last.seat and event.action.more for event in shown):
        return None
    showed = {event.seat for event in shown if not event.action.more}
    ended = (record.claim and record.claim.scores) or len(showed) == replay.rules.seats - 1
    return last.seat if ended and not last.action.announced else None


def left_by_announcements(replay: Replay) -> dict[int, int]:
    """By seat, the cards left at the end where only 报单 or 报双 counts a hand.

    An announcement that the later moves contradict counts nothing, since it may be what is wrong.
    """
    left: dict[int, int] = {}
    for event in replay.record.events:
        action, seat = event.action, event.seat
        if action.withdrawn:
            continue
        if action.kind in (PLAY, PASS):
            left = {each: count for each, count in left.items() if count}
        if action.kind is PLAY and seat in left:
            left[seat] -= len(action.cards)
        if len(action.announced) == 1 and not replay.state.hands[seat].counted:
            left.setdefault(seat, action.announced[0])
    over = replay.state.winner is not None
    return {seat: count for seat, count in left.items() if count > 0 or (count == 0 and not over)}


def settle(replay: Replay, winner: int, flawed: bool) -> Settlement:
    rules, record, state = replay.rules, replay.record, replay.state
    ending = ending_of(replay, winner)
    settlement = _settled(replay, ending)
    reasons = [Reason.ERROR] if flawed else []
    doubts = _doubts_of_position(replay, winner) if record.is_position else []
    if state.possible_bombs:
        if decided := _claimed(replay, _fewer_bombs(replay, ending)):
            settlement = decided
        else:
            reasons.append(Reason.AMBIGUOUS_WILD)
    if decided := _claimed_liability(replay, settlement):
        settlement = decided
        doubts.append(Doubt.EARLIER_LIABILITY)
    if settlement.working.lacked:
        doubts += doubts_about(rules, settlement.ending, settlement.working)
    if doubts:
        reasons.append(Reason.UNKNOWN_CARDS)
    return settlement._replace(reasons=reasons, doubts=doubts) if reasons else settlement


def _claimed(replay: Replay, endings: Iterable[Ending]) -> Settlement | None:
    """The first of these that gives the scores which the record claims."""
    claim = replay.record.claim
    settlements = (_settled(replay, ending) for ending in endings)
    return next((each for each in settlements if claim and each.scores == claim.scores), None)


def _claimed_liability(replay: Replay, settlement: Settlement) -> Settlement | None:
    """A position's result may differ because someone became liable before the position starts."""
    record = replay.record
    if not (record.is_position and record.claim) or settlement.scores == record.claim.scores:
        return None
    return _claimed(replay, _liable_earlier(replay, settlement.ending))


def _doubts_of_position(replay: Replay, winner: int) -> list[Doubt]:
    record, hands = replay.record, replay.state.hands
    unshown = [hand for seat, hand in enumerate(hands) if seat != winner and seat not in replay.counts]
    supposed = replay.draws_omitted and not record.stock and any(hand.drew_unknown for hand in unshown)
    return [Doubt.STOCK] * supposed + [Doubt.OPENING] * may_be_whole(replay)


def may_be_whole(replay: Replay) -> bool:
    """Whether a round that is a position only by inheritance looks as if it was written from the deal."""
    record, rules, dealt = replay.record, replay.rules, replay.rules.room.dealt
    if not record.inherits_position or PLAY not in record.kinds:
        return False
    sizes = [len(event.action.cards) for event in record.holds if event]
    played = [sum(len(cards) for came, cards in hand.history if not came) for hand in replay.state.hands]
    return all(size in (dealt, dealt + rules.dealer_extra) for size in sizes) and bool(
        sizes or max(played) >= dealt
    )


def _liable_earlier(replay: Replay, ending: Ending) -> Iterator[Ending]:
    """Where a position starts after the move that may have let the last card through."""
    made = (event for event in replay.record.events if not event.action.rejected)
    plays = [event for event in made if event.action.kind in (PLAY, PASS)]
    hidden = not plays or (len(plays) == 1 and len(plays[0].action.cards) <= replay.guarded_cards)
    if hidden and ending.liable is None and replay.rules.house.liability is Liability.YES:
        yield from (ending._replace(liable=seat) for seat, left in enumerate(ending.left) if left)


def allows_scores(replay: Replay, winner: int, scores: list[Number]) -> bool:
    """Under some reading of the plays, with any unknown cards and any size for an uncounted hand."""
    for sized in _with_any_sizes(replay, ending_of(replay, winner)):
        for ending in _fewer_bombs(replay, sized):
            earlier = _liable_earlier(replay, ending) if replay.record.is_position else ()
            if any(may_score(replay.rules, each, scores) for each in (ending, *earlier)):
                return True
    return False


def _with_any_sizes(replay: Replay, ending: Ending) -> Iterator[Ending]:
    hands, most = replay.state.hands, replay.rules.most_held()
    uncounted = [seat for seat, hand in enumerate(hands) if not hand.counted and seat != ending.winner]
    ways = [
        product(range(max(1, len(hands[seat].known)), most + 1), {False, not hands[seat].plays})
        for seat in uncounted
    ]
    for way in product(*ways):
        left, shut_out, unknown = ending.left.copy(), ending.shut_out.copy(), ending.unknown
        for seat, (size, shut) in zip(uncounted, way, strict=True):
            left[seat], shut_out[seat] = size, shut
        if unknown:
            unknown = unknown._replace(cards=list(map(min, unknown.cards, left)))
        yield ending._replace(left=left, shut_out=shut_out, unknown=unknown)


def _settled(replay: Replay, ending: Ending) -> Settlement:
    return Settlement(ending, work_out(replay.rules, ending), [], [])


def _fewer_bombs(replay: Replay, ending: Ending) -> Iterator[Ending]:
    """The ending under each number of bombs that the readings allow, the most first."""
    possible = replay.state.possible_bombs
    sure = ending.bombs[: len(ending.bombs) - len(possible)]
    sizes_count = replay.rules.house.long_bombs and len(possible) <= MOST_AMBIGUOUS
    for count in reversed(range(len(possible) + 1)):
        for kept in combinations(possible, count) if sizes_count else [possible[:count]]:
            yield ending._replace(bombs=[*sure, *kept])
