"""Which house rule would clear a game's errors, found by auditing its record again under other settings."""

from collections.abc import Iterator
from decimal import Decimal
from functools import cache
from itertools import combinations
from typing import NamedTuple

from ..model.actions import PLAY
from ..model.amounts import Number, digits, exact
from ..model.cards import SUITED
from ..model.codes import Code
from ..model.events import Event
from ..model.findings import Fault
from ..model.scores import Ending, Reason
from ..model.settings import Setting, Settings, Value
from ..results.verdict import Verdict
from ..rules import Rules, rules_for
from ..rules.declaring import Group, Takes
from ..rules.house import HOUSE_RULES, LOWEST, applicable
from ..rules.scoring.settling import may_score, work_out
from .verdicts import verdict_under

MOST_TRIED = 12  # a numeric rule is tried with every value up to this, besides those that the scores suggest
OF_A_MOVE = 2  # what a faulty move adds to a game's distance; a wrong result adds 1
_PLAYER_COUNT = Code.BAD_HEADER.case("player-count")

# Scoring rules by which the audit decides the facts of an ending.
_OF_THE_ENDING = ("dealer-shutout", "leader-shutout", "bird")
# The others change nothing but what an ending pays, which costs far less to work out than an audit.
PRICES = tuple(
    name for name, rule in HOUSE_RULES.items() if rule.group is Group.SCORING and name not in _OF_THE_ENDING
)
_SHAPES = tuple(name for name, rule in HOUSE_RULES.items() if rule.shapes)
_BOMBS = ("rocket", "triple-bomb", "aaa-bomb", "four-with-three")  # these decide what scores as one
_LEAD = ("lead-card", "winner-leads")
# The rules that are worth trying against each error.
_SUSPECTS: dict[Code, tuple[str, ...]] = {
    Code.BAD_HEADER: ("bird", "liability"),
    Code.NOT_IN_DECK: ("removed-ace",),
    Code.WRONG_LEADER: _LEAD,
    Code.OUT_OF_TURN: ("lone-wild",),
    Code.PASS_ON_LEAD: ("lone-wild", "all-wild"),
    Code.CARD_NOT_HELD: ("all-draw",),
    Code.LONE_WILD: ("lone-wild",),
    Code.BARE_TRIPLE: _SHAPES,
    Code.MISSING_KICKERS: _SHAPES,
    Code.NOT_A_COMBINATION: _SHAPES,
    Code.WRONG_STEP: _SHAPES,
    Code.TOO_LOW: _SHAPES,
    Code.WRONG_SHAPE: _SHAPES,
    Code.MISSED_FOLLOW: ("must-beat", "split-bombs", *_SHAPES),
    Code.LEAD_CARD_MISSING: ("lead-card-first", *_LEAD),
    Code.SPLIT_BOMB: ("split-bombs",),
    Code.NOT_HIGHEST: ("liability", "pair-liability", "split-bombs"),
    Code.WRONG_REJECTION: (
        "must-beat",
        "split-bombs",
        "liability",
        "pair-liability",
        "lead-card-first",
        *_SHAPES,
    ),
    Code.MISSING_DRAW: ("all-draw",),
    Code.ILLEGAL_DRAW: ("all-draw",),
    Code.WRONG_DRAW: ("all-draw",),
    Code.WRONG_LEFTOVER: ("all-draw",),
    Code.AFTER_GAME_END: ("all-draw",),
    Code.UNFINISHED: ("all-draw",),
    Code.WRONG_RESULT: (
        *PRICES,
        *_OF_THE_ENDING,
        *("liability", "pair-liability", "split-bombs", "all-draw"),
        *_BOMBS,
    ),
}


def changed(settings: Settings, *changes: Setting) -> Settings:
    return tuple(sorted(dict((*settings, *changes)).items()))


def errors_of(verdict: Verdict) -> list[Fault]:
    return [fault for fault in verdict.faults if fault.is_error]


def distance(verdict: Verdict) -> int:
    """How far a game is from clean. A faulty move counts for more than the wrong result that it may hide."""
    return sum(1 if fault.code is Code.WRONG_RESULT else OF_A_MOVE for fault in errors_of(verdict))


def seats_wanted(verdict: Verdict) -> int | None:
    """The number of players, where the game was refused for want of a `seats` rule."""
    return next((fault.values["count"] for fault in verdict.faults if fault.case == _PLAYER_COUNT), None)


def candidates(verdict: Verdict) -> Iterator[Setting]:
    """The changes of one rule that may clear some of the game's errors."""
    rules = verdict.rules
    if not (rules and verdict.record.holds) or verdict.record.only_scores:
        return
    codes = dict.fromkeys(fault.code for fault in errors_of(verdict))
    for name in dict.fromkeys(name for code in codes for name in _SUSPECTS.get(code, ())):
        rule = HOUSE_RULES[name]
        if rules.room.id in rule.rooms:
            now = rules.changed.get(name, rule.default(rules.room))
            for value in dict.fromkeys(_values(name, verdict, rules)):
                if value != now and _may_help(verdict, rules, (name, value)):
                    yield name, value


def joint_candidates(verdict: Verdict) -> Iterator[Settings]:
    """Changes of several scoring rules at once, for a wrong result that no single change clears."""
    rules = verdict.rules
    if not rules or [fault.code for fault in errors_of(verdict)] != [Code.WRONG_RESULT]:
        return
    switches = [HOUSE_RULES[name] for name in PRICES if not HOUSE_RULES[name].any_number]
    flips = [
        (rule.name, value)
        for rule in switches
        for value in rule.values
        if rules.room.id in rule.rooms
        and value != rules.changed.get(rule.name, rule.default(rules.room))
        and _changes_scores(verdict, rules, (rule.name, value))
    ]
    for first in (*combinations(flips, 1), *combinations(flips, 2)):
        if len(dict(first)) < len(first):
            continue
        other = verdict_under(verdict.record, changed(tuple(rules.changed.items()), *first))
        yield from (tuple(sorted((*first, each))) for each in candidates(other) if each[0] not in dict(first))


def remedies(verdict: Verdict) -> dict[Code, tuple[Setting, ...]]:
    """By code, each change of one rule that clears all such errors and leaves the game better off."""
    if seats := seats_wanted(verdict):
        return {Code.BAD_HEADER: (("seats", seats),)}
    found: dict[Code, tuple[Setting, ...]] = {}
    codes, now = {fault.code for fault in errors_of(verdict)}, distance(verdict)
    settings = tuple(verdict.rules.changed.items()) if verdict.rules else ()
    # Where the lead card need not be played, any card of the leader's gives the same verdict.
    alike = (
        []
        if dict(settings).get("lead-card-first")
        else [("lead-card", card) for card in _held_first(verdict)]
    )
    under = cache(lambda setting: verdict_under(verdict.record, changed(settings, setting)))
    for setting in candidates(verdict):
        other = under(alike[0] if setting in alike else setting)
        # A wrong leader may hide another error of the same play.
        if distance(other) < now + (setting[0] in _LEAD):
            for code in codes - {fault.code for fault in other.faults}:
                found[code] = (*found.get(code, ()), setting)
    if verdict.held_back and verdict.held_back.code is Code.WRONG_RESULT:
        # The result of a game with a foul, which is shown under either code.
        paying = candidates(verdict._replace(faults=[verdict.held_back]))
        clearing = tuple(
            each for each in paying if not under(each).held_back and distance(under(each)) == now
        )
        found |= dict.fromkeys((Code.WRONG_RESULT, Code.DOUBTFUL_RESULT), clearing)
    return found


class Paid(NamedTuple):
    """A game whose result is right, as far as its scores go."""

    room: str
    settings: Settings
    ending: Ending
    scores: list[Number]


def paid_in(verdict: Verdict) -> Paid | None:
    rules, settlement = verdict.rules, verdict.settlement
    if not (rules and settlement and verdict.claimed == settlement.scores) or verdict.record.only_scores:
        return None
    # Without their places, which hold on to the record's text.
    bombs = [
        bomb._replace(play=Event(bomb.play.action, bomb.seat)) if bomb.play else bomb
        for bomb in settlement.ending.bombs
    ]
    ending = settlement.ending._replace(bombs=bombs)
    return Paid(rules.room.id, tuple(rules.changed.items()), ending, settlement.scores)


def pays_otherwise(setting: Setting, paid: Paid) -> bool:
    """Whether this rule would make a right result wrong. Only a price can be tried without the moves."""
    if setting[0] not in PRICES or not applicable((setting,), paid.room):
        return False
    return not may_score(rules_for(paid.room, changed(paid.settings, setting)), paid.ending, paid.scores)


def _under(rules: Rules, setting: Setting) -> Rules:
    return rules_for(rules.room.id, changed(tuple(rules.changed.items()), setting))


def _changes_scores(verdict: Verdict, rules: Rules, setting: Setting) -> bool:
    settlement = verdict.settlement
    return not settlement or work_out(_under(rules, setting), settlement.ending).scores != settlement.scores


def _may_help(verdict: Verdict, rules: Rules, setting: Setting) -> bool:
    """What can be ruled out without an audit."""
    name, record = setting[0], verdict.record
    if name in PRICES:
        return may_pay(verdict, setting)
    if name in _BOMBS:
        other, forms = _under(rules, setting), (e.action.form for e in record.events if e.action.kind is PLAY)
        of_moves = any(fault.code is not Code.WRONG_RESULT for fault in errors_of(verdict))
        return of_moves or any(other.combinations[form] != rules.combinations[form] for form in forms)
    # In a game of no known round, this would only turn the check of the first lead off.
    return name != "winner-leads" or record.round is not None


def may_pay(verdict: Verdict, setting: Setting) -> bool:
    """Whether the ending may come to the scores claimed. Only a sure one can say that it does not."""
    assert verdict.rules
    settlement = verdict.settlement
    other = _under(verdict.rules, setting)
    if setting[0] in other.idle:
        return False
    if not (settlement and verdict.claimed) or Reason.AMBIGUOUS_WILD in settlement.reasons:
        return True
    return may_score(other, settlement.ending, verdict.claimed)


def _values(name: str, verdict: Verdict, rules: Rules) -> Iterator[Value]:
    rule = HOUSE_RULES[name]
    if name == "lead-card":
        yield from (rule.values[0], *_held_first(verdict), LOWEST, "none")
        return
    yield from rule.values
    settlement = verdict.settlement
    if not (rule.any_number and settlement and verdict.claimed):
        return
    for number in _numbers(name, rules, settlement.ending, verdict.claimed):
        value = number if isinstance(number, int) else digits(number)
        if rule.allows(value):
            yield value


def _numbers(name: str, rules: Rules, ending: Ending, claimed: list[Number]) -> Iterator[Number]:
    """The values of a numeric rule that the scores claimed suggest: a count, a price or a cap."""
    rule = HOUSE_RULES[name]
    one, two = (work_out(_under(rules, (name, value)), ending) for value in (1, 2))
    payments = one.payments
    if not any(payment.cap and payment.cap.rule == name for payment in payments):
        yield from range(max(MOST_TRIED, *ending.left) + 1)
        for got, a, b in zip(claimed, one.scores, two.scores, strict=True):
            yield from [exact(1 + Decimal(got - a) / (b - a))] if a != b else []
        return
    # Whoever only pays, or only collects, has the cap once for each of their largest payments.
    unit = 1 if rule.takes is Takes.MONEY else ending.base
    yield 0
    for seat, got in enumerate(claimed):
        dues = sorted(Decimal(payment.due) for payment in payments if seat in (payment.payer, payment.payee))
        for whole in range(len(dues)):
            yield exact((abs(Decimal(got)) - sum(dues[:whole])) / (len(dues) - whole) / unit)


def _held_first(verdict: Verdict) -> list[Value]:
    """The suited cards that the record shows in the hand that moves first."""
    record = verdict.record
    holds = record.holds[record.events[0].seat] if record.events and record.holds else None
    return [name for name, card in SUITED.items() if card in holds.action.cards] if holds else []
