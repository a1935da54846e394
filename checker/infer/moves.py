"""What can be said of a faulty move, so that a summary can tell what a log's fouls have in common."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ..model.actions import PASS, PLAY, Action
from ..model.cards import ACE, SMALL_JOKER, TWO, WILD
from ..model.codes import Code
from ..model.combinations import ANYTHING, Readings
from ..model.events import Event
from ..model.findings import Fault
from ..model.trace import Step
from ..results.causes import Trait
from ..results.verdict import Verdict
from ..rules import Rules


def traits_of_fouls(verdict: Verdict, faults: Sequence[Fault]) -> dict[Code, tuple[Trait, ...]]:
    """By code, what all of the game's moves with that error share."""
    fouls = {(fault.code, fault.order) for fault in faults if fault.is_error and isinstance(fault.at, Event)}
    if not (fouls and verdict.rules):
        return {}
    shared: dict[Code, tuple[Trait, ...]] = {}
    last_play = None
    for step in verdict.trace(_is_missed_follow).steps:
        for fault in step.faults:
            if (fault.code, fault.order) in fouls:
                traits = tuple(_traits(step, last_play, verdict, verdict.rules))
                shared[fault.code] = tuple(each for each in shared.get(fault.code, traits) if each in traits)
        if step.stands:
            last_play = step
    return shared


def _is_missed_follow(step: Step) -> bool:
    return any(fault.code is Code.MISSED_FOLLOW for fault in step.faults)


def _traits(step: Step, last_play: Step | None, verdict: Verdict, rules: Rules) -> Iterator[Trait]:
    event, before = step.event, step.before
    action = event.action
    if action.kind is PLAY:
        yield from _of_the_play(action, _readings(action, rules))
        if len(action.cards) == before.hands[event.seat].size:
            yield Trait("last-hand")
        if step.leads:
            yield Trait("lead" if last_play else "first-lead")
    if step.choices and step.choices.plays:
        yield from _of_the_follows(step.choices.plays, rules)
    if before.top and action.kind in (PLAY, PASS):
        yield from _of_the_top(before.top.action, before.readings)
        if action.kind is PLAY:
            yield from _compared(action, _readings(action, rules), before.top.action, before.readings)
    elif last_play and _is_bomb(last_play.after.readings):
        yield Trait("after-bomb")
    if action.kind is PASS and (size := before.hands[event.seat].size) and size <= 2:
        yield Trait("hand-size", size)
    if before.hands[rules.next_seat[event.seat]].size == 1:
        yield Trait("next-on-last-card")
    yield Trait("player", verdict.players[event.seat])
    yield Trait("room", rules.room.id)


def _readings(play: Action, rules: Rules) -> Readings:
    full, short = rules.combinations[play.form]
    return full or short


def _is_bomb(readings: Readings) -> bool:
    return bool(readings) and all(reading.power for reading in readings)


def _shape(readings: Readings) -> str | None:
    shapes = {reading.shape for reading in readings if readings != ANYTHING}
    return shapes.pop() if len(shapes) == 1 else None


def _special_cards(play: Action) -> Iterator[str]:
    ranks = play.form[0]
    if TWO in ranks:
        yield "two"
    if ACE in ranks:
        yield "ace"
    if WILD in ranks:
        yield "wild"
    if any(SMALL_JOKER <= rank != WILD for rank in ranks):
        yield "joker"


def _of_the_play(play: Action, readings: Readings) -> Iterator[Trait]:
    if shape := _shape(readings):
        yield Trait("shape", shape)
    yield from (Trait(f"holds-{card}") for card in _special_cards(play))
    if len(play.cards) > 2:
        yield Trait("length", len(play.cards))
    copies = Counter(rank for rank in play.form[0] if 0 < rank <= TWO)
    most = max(copies.values(), default=0)
    if most > (3 if readings else 1):
        yield Trait("most-alike", most)
    if readings or not copies:
        return
    # Cards that are no combination may still look like one.
    missing = max(copies) - min(copies) + 1 - len(copies)
    if len(copies) > 1 and missing <= play.form[0].count(WILD):
        yield Trait("in-a-row")
    elif len(copies) > 2 and missing == 1:
        yield Trait("one-gap")


def _of_the_follows(plays: list[Action], rules: Rules) -> Iterator[Trait]:
    """Those that a player who passed could have made."""
    if all(_is_bomb(_readings(play, rules)) for play in plays):
        yield Trait("follows-bomb")
    for card, rank in (("two", TWO), ("wild", WILD)):
        if all(rank in play.form[0] for play in plays):
            yield Trait(f"follows-{card}")


def _of_the_top(top: Action, readings: Readings) -> Iterator[Trait]:
    if shape := _shape(readings):
        yield Trait("top-shape", shape)
    yield from (Trait(f"top-{card}") for card in _special_cards(top))


def _compared(play: Action, readings: Readings, top: Action, top_readings: Readings) -> Iterator[Trait]:
    if len(play.cards) != len(top.cards):
        yield Trait("longer" if len(play.cards) > len(top.cards) else "shorter")
    gaps = [one.rank - other.rank for one in readings for other in top_readings if one.shape == other.shape]
    if not gaps:
        return
    gap = min(gaps, key=abs)
    if gap > 0:
        yield Trait("ranks-higher", gap)
    else:
        yield Trait("lower" if gap else "same-rank")
        if WILD not in play.form[0] and max(play.form[0]) > max(top.form[0]):
            yield Trait("higher-kicker")
