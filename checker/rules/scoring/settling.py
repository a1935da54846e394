"""An ending through the scoring steps, and what the facts that they lacked could change."""

from collections.abc import Sequence

from ...model.amounts import Number, plus, times
from ...model.events import NO_SEAT
from ...model.scores import Adjustment, Bomb, Cap, Doubt, Ending, Payment, Unknown, Working
from ..family import Rules
from .scored_game import ScoredGame
from .steps import CAPS, FACTORS, HAND_STEPS, PAYMENTS, UNCAPPED_PAYMENTS

MOST_TRIED = 5000  # ways in which the open facts may fall together


def work_out(rules: Rules, ending: Ending, guesses: Sequence[int] = ()) -> Working:
    game = ScoredGame(rules, ending, guesses)
    factors = []
    for factor_step in FACTORS:
        if factor := factor_step(game):
            factors.append(factor)
            game.multiplier = times(game.multiplier, factor.times)
    adjustments = [_score_hand(game, seat) if left else () for seat, left in enumerate(ending.left)]
    payments = _payments(game)
    scores = _totals(payments, rules.seats)
    return Working(
        scores,
        payments,
        game.points,
        adjustments,
        game.shut_out,
        factors,
        game.multiplier,
        game.remarks,
        game.lacked,
    )


def _score_hand(game: ScoredGame, seat: int) -> list[Adjustment]:
    points, adjustments = game.ending.left[seat], []
    game.scoring = seat
    for step in HAND_STEPS:
        adjustment = step(game, seat)
        if adjustment and (points or adjustment.plus):  # doubling nothing is no step to show
            adjustments.append(adjustment)
            points = (points + adjustment.plus) * adjustment.times
    game.scoring = None
    game.points[seat] = points
    return adjustments


def _payments(game: ScoredGame) -> list[Payment]:
    payments: list[Payment] = []
    for step in PAYMENTS:
        payments += step(game)
    for cap_step in CAPS:
        if cap := cap_step(game):
            payments = _capped(payments, cap)
    for step in UNCAPPED_PAYMENTS:
        payments += step(game)
    return payments


def _totals(payments: list[Payment], seats: int) -> list[Number]:
    scores: list[Number] = [0] * seats
    for payment in payments:
        payer, payee, amount = payment.payer, payment.payee, payment.amount
        paying, paid = scores[payer], scores[payee]
        if type(paying) is type(paid) is type(amount) is int:  # as nearly always, and far quicker
            scores[payer], scores[payee] = paying - amount, paid + amount
        else:
            scores[payer], scores[payee] = plus(paying, times(amount, -1)), plus(paid, amount)
    return scores


def _capped(payments: list[Payment], cap: Cap) -> list[Payment]:
    room_left: dict[tuple[int, int], Number] = {}
    capped = []
    for payment in payments:
        pair = payment.payer, payment.payee
        most = room_left.get(pair, cap.most)
        capped.append(payment._replace(cap=cap, cut_to=most) if payment.amount > most else payment)
        room_left[pair] = plus(most, times(capped[-1].amount, -1))
    return capped


def doubts_about(rules: Rules, ending: Ending, working: Working) -> list[Doubt]:
    """Those of the facts lacked to which another answer gives other scores."""
    doubts: list[Doubt] = []
    for place, (doubt, answers, _) in enumerate(working.lacked):
        others = (work_out(rules, ending, [0] * place + [answer]) for answer in range(1, answers))
        if doubt not in doubts and any(other.scores != working.scores for other in others):
            doubts.append(doubt)
    return doubts


def may_score(rules: Rules, ending: Ending, scores: list[Number]) -> bool:
    """Whether some answers to the open facts give these scores. Past MOST_TRIED that is not ruled out."""
    waiting: list[tuple[int, ...]] = [()]
    for _ in range(MOST_TRIED):
        if not waiting:
            return False
        guesses = waiting.pop()
        working = work_out(rules, ending, guesses)
        if working.scores == scores:
            return True
        for place in range(len(guesses), len(working.lacked)):
            if _cannot_reach(rules, ending, working, place, scores):
                break
            before = guesses + (0,) * (place - len(guesses))
            waiting += [(*before, answer) for answer in range(1, working.lacked[place].answers)]
    return bool(waiting)


def _cannot_reach(rules: Rules, ending: Ending, working: Working, place: int, scores: list[Number]) -> bool:
    """Whether a loser has the wrong score, and no fact from this place on bears on it."""
    open_seats = {lacked.seat for lacked in working.lacked[place:]}
    if None in open_seats or rules.room.pairwise or ending.liable is not None:
        return False
    settled = set(range(rules.seats)) - open_seats - {ending.winner}
    return any(working.scores[seat] != scores[seat] for seat in settled)


def facts_wanted(rules: Rules) -> set[Doubt]:
    """What scoring may ask at this table where a record only counts the cards left and the bombs."""
    wanted: set[Doubt] = set()
    losers, nothing = range(1, rules.seats), [0] * rules.seats
    for size in range(1, rules.room.dealt + 1):
        left = [0] + [size] * len(losers)
        bombs = [Bomb(NO_SEAT if rules.bombs_double else 0, None, True)]
        unknown = Unknown(left, rules.copies, birds=losers)
        ending = Ending(
            0, 1, left, [()] * rules.seats, nothing, [False] * rules.seats, bombs, unknown=unknown
        )
        wanted |= {lacked.doubt for lacked in work_out(rules, ending).lacked}
    return wanted
