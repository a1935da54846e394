"""A settlement's working in words, the same for the terminal, the report and the page.

It prints the steps that scoring took, and knows no rule.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ..model.actions import PLAY, Action, FactKind
from ..model.amounts import Number, digits
from ..model.codes import Code
from ..model.events import NO_SEAT
from ..model.scores import Adjustment, Bomb, Payment, Reason, Remark, Settlement
from ..results.verdict import Verdict
from ..words import Words, plain


class Sheet(NamedTuple):
    title: str
    rows: list[list[str]]  # the first is the heading
    align: str  # < or > for each column
    steps: Sequence[str] = ()
    hands: Sequence[str] = ()  # the losers' rows as sentences, for where there is no room for a table
    why: str = ""  # the scores are provisional, if they are


def sheet(verdict: Verdict, words: Words, payments: bool = True) -> Sheet | None:
    """The scores that the game came to, and beside them any that the referee gave instead."""
    settlement, ruled = verdict.settlement, verdict.ruled if verdict.scores else None
    names = [words("settlement.player"), *map(plain, words.players)]
    if settlement and not verdict.record.only_scores:
        played = _worked_out(verdict, settlement, words, payments)
    elif settlement:
        scores = _column("score", settlement.scores, words)
        played = Sheet(words("settlement.stated"), [*map(list, zip(names, scores, strict=True))], "<>")
    elif ruled:
        played = Sheet("", [[name] for name in names], "<")
    else:
        return None
    if not ruled:
        return played
    rows = [
        [*row, score] for row, score in zip(played.rows, _column("ruled", ruled.scores, words), strict=True)
    ]
    title = words("settlement.overruled" if settlement else "settlement.only-ruled")
    return played._replace(title=title, rows=rows, align=played.align + ">", why="")


def _column(key: str, scores: Sequence[Number], words: Words) -> list[str]:
    return [words(f"settlement.{key}"), *(digits(score, sign=True) for score in scores)]


def _worked_out(verdict: Verdict, settlement: Settlement, words: Words, payments: bool) -> Sheet:
    ending, working = settlement.ending, settlement.working
    names, scores = list(map(plain, words.players)), [digits(score, sign=True) for score in settlement.scores]
    rows = [[words(f"settlement.{column}") for column in ("player", "left", "doubled", "weight", "score")]]
    hands = []
    for seat, (left, points) in enumerate(zip(ending.left, working.points, strict=True)):
        adjusted = words.join(_adjustment(each, words) for each in working.adjustments[seat])
        if seat == ending.winner:
            adjusted = words("settlement.out")
        else:
            hand = words("settlement.hand", player=names[seat], left=left, points=points)
            hands.append(hand + words("grammar.aside", text=adjusted) * bool(adjusted))
        rows.append([names[seat], str(left), adjusted, str(points), scores[seat]])
    winner = words("settlement.winner", winner=words.players[ending.winner])
    title = words(f"settlement.{settlement.status}") + words("grammar.then") + winner
    earlier = not verdict.only_cards_left
    steps = [
        *filter(None, (_remark(remark, earlier, words) for remark in working.remarks)),
        _multiplier(settlement, words),
        *(_payment(payment, earlier, words) for payment in working.payments if payments),
        *_why_provisional(verdict, settlement, words),
        *_assumptions(verdict, settlement, words),
    ]
    why = words("grammar.then").join(_why_provisional(verdict, settlement, words))
    return Sheet(title, rows, "<><>>", steps, hands, why)


def _adjustment(adjustment: Adjustment, words: Words) -> str:
    why = words(f"adjusted.{adjustment.why}", number=adjustment.number)
    if not adjustment.times:
        return why
    sums = [f"{adjustment.plus:+}"] * bool(adjustment.plus) + [f"x{adjustment.times}"] * (
        adjustment.times > 1
    )
    return words("settlement.adjustment", sum=" ".join(sums), why=why).strip()


def _multiplier(settlement: Settlement, words: Words) -> str:
    working = settlement.working
    if not working.factors:
        return words("settlement.base", base=settlement.base)
    counts = {"count": len(settlement.ending.bombs)}
    factors = " × ".join(
        words(
            "settlement.factor",
            times=each.times,
            why=words(f"factor.{each.why}", number=each.number, **counts),
        )
        for each in working.factors
    )
    return words(
        "settlement.multiplier", factors=factors, base=settlement.base, multiplier=working.multiplier
    )


def _payment(payment: Payment, earlier: bool, words: Words) -> str:
    payer, payee = words.players[payment.payer], words.players[payment.payee]
    text = words(
        "settlement.payment",
        payer=payer,
        payee=payee,
        points=_sum(payment.points),
        rate=payment.rate,
        due=payment.due,
    )
    whose = payer if payment.whose is None else words.players[payment.whose]
    bomb = _bomb(payment.bomb, earlier, words) if payment.bomb else ""
    if why := words(f"paid-for.{payment.why}", whose=whose, bomb=bomb):
        text = words("settlement.paid-for", payment=text, why=why)
    if payment.cap:
        text = words("settlement.cut", payment=text, amount=payment.amount, cap=payment.cap.most)
    return text


def _sum(points: Sequence[int]) -> str:
    first, *rest = points
    added = "".join(f" − {-each}" if each < 0 else f" + {each}" for each in rest)
    return f"({first}{added})" if rest else str(first)


def _remark(remark: Remark, earlier: bool, words: Words) -> str:
    """Of bombs that are only a number there is nothing to tell."""
    if remark.bombs and not any(bomb.play or bomb.cards or bomb.seat != NO_SEAT for bomb in remark.bombs):
        return ""
    player = "" if remark.seat is None else words.players[remark.seat]
    bombs = [_bomb(bomb, earlier, words) for bomb in remark.bombs]
    return words(
        f"remark.{remark.why}", player=player, number=remark.number, out_of=remark.out_of, bombs=bombs
    )


def _bomb(bomb: Bomb, earlier: bool, words: Words) -> str:
    """`earlier` says that one which is only stated came before the moves that the record has."""
    name = words("settlement.bomb")
    if bomb.seat != NO_SEAT:
        name = words("settlement.own-bomb", player=words.players[bomb.seat])
    play = bomb.play.action if bomb.play else Action(PLAY, bomb.cards)
    if any(play.cards):
        name = words("settlement.bomb-cards", bomb=name, cards=words.as_play(play))
    elif play.cards:
        name = words("settlement.bomb-size", bomb=name, count=len(play.cards))
    if bomb.play:
        return words("settlement.bomb-played", bomb=name, line=bomb.play.line)
    return words("settlement.bomb-earlier", bomb=name) if earlier else name


def _why_provisional(verdict: Verdict, settlement: Settlement, words: Words) -> list[str]:
    told_apart = (Reason.UNKNOWN_CARDS, Reason.ASSUMED)
    reasons = [words(f"settlement.{each}") for each in settlement.reasons if each not in told_apart]
    reasons += [words(f"doubt.{doubt}") for doubt in settlement.doubts]
    texts = [words("settlement.why", why=words("grammar.then").join(reasons))] if reasons else []
    return [*texts, open_question(verdict, words)] if Reason.ASSUMED in settlement.reasons else texts


def open_question(verdict: Verdict, words: Words) -> str:
    """What notes leave open, where the scores turn on it."""
    others = [
        room for each in verdict.faults if each.code is Code.ASSUMED for room in each.values.get("rooms", ())
    ]
    if not others:
        return words("settlement.which-seats")
    names = [words(f"room-short.{room}") for room in (*others, verdict.record.room)]
    return words("settlement.which-room", rooms=words.join(names, "or-else"), taken=names[-1])


def _assumptions(verdict: Verdict, settlement: Settlement, words: Words) -> list[str]:
    """What a record that does not start at the deal is taken not to have had."""
    record, rules = verdict.record, verdict.rules
    if not (record.is_position and rules):
        return []
    unstated = [what for what in (FactKind.BOMBS, FactKind.SHUT_OUT) if not record.told(what)]
    if FactKind.SHUT_OUT in unstated and (rules.full_hand_is_shut_out or any(settlement.working.shut_out)):
        unstated.remove(FactKind.SHUT_OUT)
    how = "unwritten" if verdict.only_cards_left else "uncounted"
    return [words(f"game.{how}-{'-'.join(unstated)}")] if unstated else []
