"""The ruling on a dispute or a position, in a sentence: what the players are waiting to hear."""

from enum import StrEnum
from typing import NamedTuple

from ..model.actions import PASS, PLAY
from ..model.codes import STOPPING, Code
from ..model.findings import Fault
from ..model.scores import Doubt
from ..model.trace import Step, Trace
from ..results.verdict import Verdict
from ..rules.house import Liability, MustBeat
from ..words import Words
from ..words.findings import word
from .draft import reading, would_be
from .steps import acquittal, last_hand_only, move_text

MOST_DOUBTS = 3


class Tone(StrEnum):
    LEGAL = "legal"
    SCORED = "scored"
    LIABLE = "liable"
    OPEN = "open"
    FOUL = "foul"
    MISTAKEN = "mistaken"
    UNREAD = "unread"
    DRAFT = "draft"


class Answer(NamedTuple):
    tone: Tone
    sentence: str
    rule: str = ""
    also: tuple[str, ...] = ()
    unchecked: str = ""
    whose: int | None = None  # the hand that would decide an open ruling

    def line(self, words: Words) -> str:
        text = words("answer.with-rule", text=self.sentence, rule=self.rule) if self.rule else self.sentence
        return words(f"answer.{self.tone}", text=words("grammar.then").join([text, *self.also]))


def answer_to(
    verdict: Verdict, trace: Trace, words: Words, faults: list[Fault] | None = None
) -> Answer | None:
    """None for a whole game, whose verdict follows its findings. `faults` are those shown, if not all."""
    record = verdict.record
    if confirmed := would_be(verdict):
        return _if_confirmed(confirmed, words)
    if not (record.is_position or record.read_as is not None) or record.void is not None:
        return None
    faults = verdict.faults if faults is None else faults
    if errors := [fault for fault in faults if fault.is_error]:
        answer = _against(errors, words)
    elif hidden := sum(fault.is_error for fault in verdict.faults):
        answer = Answer(Tone.FOUL, words("answer.ignored", count=hidden))
    else:
        answer = _for(verdict, trace, words, faults)
    open_ = next((fault for fault in faults if fault.code is Code.NOT_VERIFIED), None)
    if answer.whose is not None:
        return answer._replace(unchecked=words("answer.show-hand", player=words.players[answer.whose]))
    if not open_:
        return answer
    # Without a winner nobody asks for a score, and so nobody needs the lines that would give one.
    unchecked = word(open_, words).message if verdict.winner is not None else words("answer.hands")
    return answer._replace(unchecked=unchecked)


def _if_confirmed(verdict: Verdict, words: Words) -> Answer:
    answer = answer_to(verdict, verdict.trace(None), words)
    then = answer.line(words) if answer else words("game.void")
    return Answer(Tone.DRAFT, words("answer.if-so", reading=reading(verdict, words), then=then))


def tone_of(error: Fault) -> Tone:
    if error.code in STOPPING:
        return Tone.UNREAD
    return Tone.FOUL if error.seat is not None and error.code is not Code.WRONG_LEFTOVER else Tone.MISTAKEN


def _against(errors: list[Fault], words: Words) -> Answer:
    finding, tone = word(errors[0], words), tone_of(errors[0])
    if tone is Tone.UNREAD:
        return Answer(tone, words("answer.mend", line=finding.span.line))
    more = (words("answer.more", count=len(errors) - 1),) * (len(errors) > 1)
    return Answer(tone, finding.headline, finding.rule, more)


def _for(verdict: Verdict, trace: Trace, words: Words, faults: list[Fault]) -> Answer:
    """What is open goes first, then 包赔, then the last move: that is the one in dispute."""
    moves = [step for step in trace.steps if _is_move(step)]
    written = [step for step in moves if not step.event.implied]
    settlement = verdict.settlement
    scores = (words(f"answer.{settlement.status}", scores=settlement.scores),) if settlement else ()
    sure = _on_last_moves(written, words)
    last_faults = trace.steps[-1].faults if trace.steps else []
    taken_back = [word(each, words).headline for each in last_faults if each.code is Code.WITHDRAWN_PLAY]
    taken_back += [move_text(step, words) for step in trace.steps[-1:] if step.event.action.rejected]
    rest = (*(sentence for sentence, _ in sure), *taken_back, *scores)
    if doubts := _doubts(written, words) + _liability_in_doubt(verdict, moves, words):
        (seat, sentence), *others = doubts
        return Answer(Tone.OPEN, sentence, also=(*(text for _, text in others), *rest), whose=seat)
    for fault in faults:
        if fault.code is Code.UNCLEAR_FOLLOW or (fault.code is Code.ASSUMED and fault.case.name):
            finding = word(fault, words)
            return Answer(Tone.OPEN, finding.message, finding.rule, scores)
    if liable := next((word(fault, words) for fault in faults if fault.code is Code.LIABILITY), None):
        return Answer(Tone.LIABLE, liable.headline, liable.rule, scores)
    if sure:
        return Answer(Tone.LEGAL, *sure[0], rest[1:])
    if scores:
        return Answer(Tone.SCORED, *scores)
    return Answer(Tone.UNREAD, words("game.uncounted" if verdict.may_be_over else "game.unfinished"))


def _is_move(step: Step) -> bool:
    return step.event.action.kind in (PLAY, PASS) and not step.event.action.withdrawn


def _on_last_moves(moves: list[Step], words: Words) -> list[tuple[str, str]]:
    """What is surely right, and by which rule, about a closing pass and about the last play."""
    said = []
    if moves and moves[-1].event.action.kind is PASS and not moves[-1].unchecked:
        free = words.rules and words.rules.house.must_beat is MustBeat.NO
        rule = words("answer.free-pass" if free else "answer.nothing-forced") if moves[-1].before.top else ""
        said.append((words("answer.may-pass", player=words.players[moves[-1].event.seat]), rule))
    last = next((step for step in reversed(moves) if step.stands), None)
    # A lead that was only passed on is not what the players asked about.
    if last and not _may_hold_more(last) and (last.beaten or last is moves[-1]):
        said.append(acquittal(last, words))
    return said


def _may_hold_more(step: Step) -> bool:
    """Whether a play that is legal only as a last hand is not known to be one."""
    return step.short and step.after.winner is None


def _doubts(moves: list[Step], words: Words) -> list[tuple[int, str]]:
    """Moves that are right or wrong by cards which nobody has shown."""
    doubts = []
    for step in moves:
        seat, play = step.event.seat, step.event.action
        player = words.players[seat]
        if step.unchecked and step.before.top:
            doubts.append((seat, words("answer.if-cannot-beat", player=player, top=step.before.top.action)))
        elif _may_hold_more(step):
            rule = last_hand_only(step, words)
            doubts.append((seat, words("answer.if-last-hand", player=player, play=play, rule=rule)))
    return doubts[-MOST_DOUBTS:]


def _liability_in_doubt(verdict: Verdict, moves: list[Step], words: Words) -> list[tuple[int, str]]:
    """A last card got through, and the player before has not shown what could have stopped it."""
    if len(moves) < 2 or not verdict.rules or verdict.rules.house.liability is not Liability.YES:
        return []
    before, last = moves[-2:]
    is_pair = verdict.rules.house.pair_liability and len(last.event.action.cards) == 2
    if verdict.settlement:
        open_ = Doubt.LIABILITY in verdict.settlement.doubts
    else:
        let_through = (
            last.after.winner is not None and last.beaten and (len(last.event.action.cards) == 1 or is_pair)
        )
        hand = before.before.hands[before.event.seat]
        open_ = bool(let_through) and hand.size != len(hand.known)
    found = any(fault.code is Code.LIABILITY for fault in verdict.faults)
    seat = before.event.seat
    return [
        (seat, words("answer.if-liable-pair" if is_pair else "answer.if-liable", player=words.players[seat]))
    ] * (open_ and not found)
