"""A ruling's colour, its sentence, and what the referee should know before saying it."""

from typing import NamedTuple

from ..model.actions import PLAY, Action
from ..model.cards import UNKNOWN
from ..model.codes import STOPPING, Code, Severity
from ..model.findings import Fault
from ..model.trace import Step, Trace
from ..reports.answer import Tone, answer_to, tone_of
from ..reports.draft import reading, would_be
from ..reports.particulars import conclusion
from ..results.verdict import Verdict
from ..words import Words
from ..words.findings import word

MOST_FOLLOWS = 3
# After these, the players want to know what would have done instead.
_BAD_FOLLOWS = (Code.WRONG_STEP, Code.TOO_LOW, Code.WRONG_SHAPE, Code.LONE_WILD)


class Said(NamedTuple):
    tone: Tone
    headline: str
    details: list[str]
    whose: int | None = None  # the hand that would decide an open ruling


def said(verdict: Verdict, trace: Trace, words: Words) -> Said:
    if confirmed := would_be(verdict):
        then = said(confirmed, confirmed.trace(None), words)
        key = "web.then-scored" if then.tone is Tone.SCORED else "web.then"
        ruling = words(key, tone=words(f"web.tone-{then.tone}"), text=then.headline)
        headline = words("answer.draft", text=reading(confirmed, words))
        return Said(Tone.DRAFT, headline, [ruling, *then.details])
    errors = [fault for fault in verdict.faults if fault.is_error]
    return _against(errors, verdict, trace, words) if errors else _for(verdict, trace, words)


def _against(errors: list[Fault], verdict: Verdict, trace: Trace, words: Words) -> Said:
    first = errors[0]
    finding = word(first, words)
    if first.case == Code.NO_GAME.case():  # its own words speak of a file
        return Said(Tone.UNREAD, words("web.no-cards"), [words("web.for-example", text=words("web.example"))])
    if first.code in STOPPING:
        return Said(Tone.UNREAD, finding.headline, [finding.fix] * bool(finding.fix))
    details = [words("note.rule", text=finding.rule)] * bool(finding.rule)
    step = next(
        (
            step
            for step in trace.steps
            if any(each.order == first.order and each.code is first.code for each in step.faults)
        ),
        None,
    )
    if step and first.code in _BAD_FOLLOWS:
        details += _follows(step, words)
    # A hand of which only this very play is known tells nobody anything.
    if step and len(step.before.hands[step.event.seat].known) <= len(step.event.action.cards):
        first = Fault(first.case, first.at, first.seat, first.card, **first.values | {"held": ()})
    details += [note for note in word(first, words, "page").notes if note not in details]
    details += [finding.fix] * bool(finding.fix)
    details += [words("web.also", text=word(fault, words).headline) for fault in errors[1:3]]
    details += [words("answer.more", count=len(errors) - 3)] * (len(errors) > 3)
    return Said(tone_of(first), finding.headline, details + _assumed(verdict, words))


def _follows(step: Step, words: Words) -> list[str]:
    rules, top = words.rules, step.before.top
    if not rules or not top:
        return []
    beating = [
        reading
        for reading in rules.every_reading()
        if not reading.power and any(rules.beats(reading, each) for each in step.before.readings)
    ]
    if all(each.power for each in step.before.readings):
        return []  # the rule has said it: a higher bomb
    bodies = [words.as_play(Action(PLAY, each.body + (UNKNOWN,) * each.kickers)) for each in beating]
    if len(bodies) > MOST_FOLLOWS:
        bodies[MOST_FOLLOWS - 1 :] = [words("web.and-higher")]
    return [words("web.would-beat", top=top.action, options=words.join([*bodies, words("web.a-bomb")], "or"))]


def _assumed(verdict: Verdict, words: Words) -> list[str]:
    return [word(fault, words).message for fault in verdict.faults if fault.code is Code.ASSUMED]


def _for(verdict: Verdict, trace: Trace, words: Words) -> Said:
    answer = answer_to(verdict, trace, words)
    warnings = [
        word(fault, words).message
        for fault in verdict.faults
        if fault.code.severity is Severity.WARNING and fault.code is not Code.NOT_VERIFIED
    ]
    if not answer:
        partial = [word(each, words).message for each in verdict.faults if each.code is Code.NOT_VERIFIED]
        headline = conclusion(verdict, verdict.faults, words)[0]
        return Said(Tone.OPEN if partial else Tone.LEGAL, headline, partial + warnings)
    if answer.tone is Tone.UNREAD:  # with no error: there is only too little written so far
        return Said(
            Tone.OPEN, answer.sentence if verdict.record.read_as else words("web.no-play-yet"), warnings
        )
    details = [answer.rule] * bool(answer.rule)
    if answer.tone is Tone.LIABLE:
        details = next(
            word(each, words, "page").notes for each in verdict.faults if each.code is Code.LIABILITY
        )
    if answer.whose is not None:
        details.append(answer.unchecked)
    details += [*answer.also, *(text for text in warnings if text != answer.sentence)]
    if answer.tone is Tone.LEGAL and answer.unchecked:
        details.append(words("answer.hands"))
    return Said(answer.tone, answer.sentence, details, answer.whose)
