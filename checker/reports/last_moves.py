"""A position without a foul. Its last moves are the ones in dispute."""

from typing import NamedTuple

from ..model.actions import PASS
from ..model.codes import Code
from ..model.scores import Doubt
from ..model.trace import Step, Trace
from ..results.ruling import Question, Ruling, Tone
from ..results.verdict import Verdict
from ..rules.house import Liability, MustBeat
from ..words import Words
from ..words.findings import word
from .steps import acquittal, last_hand_only, move_text

MOST_DOUBTS = 3


class _Open(NamedTuple):
    text: str
    question: Question | None


class _Right(NamedTuple):
    text: str
    rule: str


class Dispute:
    def __init__(self, verdict: Verdict, trace: Trace, words: Words) -> None:
        assert verdict.rules
        self.verdict, self.rules, self.words = verdict, verdict.rules, words
        self.steps = trace.steps
        self.moves = [step for step in trace.steps if step.is_move]
        self.written = [step for step in self.moves if not step.event.implied]

    def doubt(self) -> Ruling | None:
        """On the moves that are right or wrong by cards which nobody has shown."""
        doubts = [doubt for step in self._questioned() if (doubt := self._doubt_about(step))][-MOST_DOUBTS:]
        doubts += filter(None, [self._doubt_about_liability()])
        if not doubts:
            return None
        first, *others = (doubt.text for doubt in doubts)
        question = next(filter(None, (doubt.question for doubt in doubts)), None)
        # Whoever has just shown a hand is waiting to hear that it clears them.
        cleared = [right.text for right in self._cleared_passes()]
        rights = [right.text for right in self._on_last_moves() if right.text not in cleared]
        headline = self.words("grammar.then").join([*cleared, first])
        return Ruling(Tone.OPEN, headline, also=[*others, *rights, *self._taken_back()], question=question)

    def acquittal(self) -> Ruling | None:
        """None if no move was made, or taken back."""
        not_liable = self._not_liable()
        if self.verdict.winner is not None and sum(step.leads for step in self.moves) > 1:
            key = "answer.clean-game" if self._is_played_out() else "answer.clean-as-written"
            return Ruling(Tone.LEGAL, self.words(key), also=[not_liable.text] if not_liable else [])
        rights = [*filter(None, [not_liable]), *self._on_last_moves()]
        if not rights:
            taken_back = self._taken_back()
            return Ruling(Tone.OPEN, taken_back[0]) if taken_back else None
        first, *others = rights
        return Ruling(Tone.LEGAL, *first, [*(each.text for each in others), *self._taken_back()])

    def _is_played_out(self) -> bool:
        """Whether the winner played all of a deal here, so that this is the whole game."""
        plays = [step.event for step in self.moves if step.stands and step.event.seat == self.verdict.winner]
        return not self.rules.draws and sum(len(play.action.cards) for play in plays) == self.rules.room.dealt

    def _questioned(self) -> list[Step]:
        """A skipped player's pass counts as well, unless the seating that skips them is only a guess."""
        assumed = (fault.values.get("supplied", ()) for fault in self.verdict.faults)
        return self.written if any("seating" in supplied for supplied in assumed) else self.moves

    def _doubt_about(self, step: Step) -> _Open | None:
        words, seat = self.words, step.event.seat
        player, top = words.players[seat], step.before.top
        if step.unchecked and top and step.later_follow:
            return _Open(
                words("answer.if-drawn", player=player, top=top.action, follow=step.later_follow), None
            )
        if step.unchecked and top:
            return _Open(words("answer.if-cannot-beat", player=player, top=top.action), Question(seat))
        if _may_hold_more(step):
            rule = last_hand_only(step, words)
            text = words("answer.if-last-hand", player=player, play=step.event.action, rule=rule)
            return _Open(text, Question(seat, may_be_out=True))
        return None

    def _last_card(self) -> tuple[Step, Step] | None:
        """The last two moves, if the second is a follow that 包赔 applies to, and nobody was found liable."""
        house, settlement = self.rules.house, self.verdict.settlement
        if len(self.moves) < 2 or house.liability is not Liability.YES:
            return None
        found = any(fault.code is Code.LIABILITY for fault in self.verdict.faults)
        if found or (settlement and settlement.ending.liable is not None):
            return None
        before, last = self.moves[-2:]
        guarded = (1, 2) if house.pair_liability else (1,)
        is_guarded = (
            last.beaten and len(last.event.action.cards) in guarded and not last.after.readings[0].power
        )
        return (before, last) if is_guarded else None

    def _doubt_about_liability(self) -> _Open | None:
        if not (moves := self._last_card()):
            return None
        (before, last), words, settlement = moves, self.words, self.verdict.settlement
        player, left = words.players[before.event.seat], last.after.hands[last.event.seat]
        if last.after.winner is None:
            if not before.held_back or left.size is not None or left.known:
                return None
            values = {"other": last.event.seat, "play": last.event.action, "highest": before.held_back}
            return _Open(
                words("answer.if-last-card", player=player, **values), Question(last.event.seat, True)
            )
        if settlement and Doubt.LIABILITY not in settlement.doubts:
            return None
        if before.before.hands[before.event.seat].is_known:
            return None
        key = "answer.if-liable-pair" if len(last.event.action.cards) == 2 else "answer.if-liable"
        return _Open(words(key, player=player), Question(before.event.seat))

    def _not_liable(self) -> _Right | None:
        if not (moves := self._last_card()):
            return None
        (before, last), words = moves, self.words
        if last.after.winner is None or not before.before.hands[before.event.seat].is_known:
            return None
        assert last.beaten
        player = words.players[before.event.seat]
        return _Right(
            words("answer.not-liable", player=player), words("answer.no-higher", top=last.beaten.action)
        )

    def _on_last_moves(self) -> list[_Right]:
        """What is surely right about a closing pass, and about the last play."""
        words, rights = self.words, []
        if not self.written:
            return []
        closing = self.written[-1]
        if closing.event.action.kind is PASS and not closing.unchecked:
            rights.append(self._may_pass(closing))
        rights += self._cleared_passes()
        last = next((step for step in reversed(self.written) if step.stands), None)
        # A lead that was only passed on is not what the players asked about.
        if last and not _may_hold_more(last) and (last.beaten or last is closing):
            rights.append(_Right(*acquittal(last, words)))
        return list(dict.fromkeys(rights))

    def _cleared_passes(self) -> list[_Right]:
        """Those of the last trick, at a table where they could have been fouls, from hands that are known."""
        if self.rules.house.must_beat is MustBeat.NO:
            return []
        lead = max((place for place, step in enumerate(self.moves) if step.leads), default=0)
        passes = [step for step in self.moves[lead:] if step.event.action.kind is PASS and not step.unchecked]
        known = [step for step in passes if step.before.hands[step.event.seat].is_known]
        return list(dict.fromkeys(map(self._may_pass, known)))

    def _may_pass(self, step: Step) -> _Right:
        words, free = self.words, self.rules.house.must_beat is MustBeat.NO
        rule = words("answer.free-pass" if free else "answer.nothing-forced") if step.before.top else ""
        return _Right(words("answer.may-pass", player=words.players[step.event.seat]), rule)

    def _taken_back(self) -> list[str]:
        """The last step, if it was withdrawn or rejected."""
        texts = []
        for step in self.steps[-1:]:
            texts += [
                word(each, self.words).headline for each in step.faults if each.code is Code.WITHDRAWN_PLAY
            ]
            texts += [move_text(step, self.words)] if step.event.action.rejected else []
        return texts


def _may_hold_more(step: Step) -> bool:
    """Whether a play that is legal only as a last hand is not known to be one."""
    return step.short and step.after.winner is None
