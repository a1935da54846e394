"""The one ruling on a game: what the players are waiting to hear."""

from ..model.codes import STOPPING, Code
from ..model.findings import Fault
from ..model.scores import Reason
from ..model.trace import Trace
from ..results.ruling import Question, Ruling, Tone
from ..results.verdict import Verdict
from ..words import Words
from ..words.findings import word
from .draft import reading, would_be
from .evidence import Outlooks, evidence_in
from .last_moves import Dispute
from .particulars import decisions, why_unsettled
from .retelling import place_of
from .working import open_question

# Checks that were not made, of a move that may have been a foul or a 包赔.
_OF_MOVES = ("forced", "forced-held", "liability")


def ruling_on(
    verdict: Verdict,
    words: Words,
    trace: Trace | None = None,
    shown: list[Fault] | None = None,
    rules_in: str = "record",
    outlooks: Outlooks | None = None,
) -> Ruling:
    """`shown` are the findings that were not hidden. A whole game needs its trace only with `outlooks`."""
    if confirmed := would_be(verdict):
        return _if_confirmed(confirmed, words, rules_in)
    shown = verdict.faults if shown is None else shown
    ruling = _against(verdict, shown, words, rules_in)
    if verdict.record.void is not None and not verdict.stop:
        return _void(verdict, ruling, words)
    if ruling:
        ruling = ruling._replace(also=(*ruling.also, *_referees_scores(verdict, words)))
    else:
        ruling = _for(verdict, trace, shown, words, rules_in)
    if trace and outlooks:
        ruling = ruling._replace(evidence=evidence_in(verdict, trace, outlooks, words))
    return _with_unchecked(ruling, verdict, shown, words, rules_in)


def _if_confirmed(verdict: Verdict, words: Words, rules_in: str) -> Ruling:
    ruling = ruling_on(verdict, words, rules_in=rules_in)
    if verdict.record.only_scores and ruling.tone is Tone.PARTIAL:  # the reading has the scores already
        ruling = ruling._replace(rule="", also=())
    told = words("answer.draft-comma").join([*place_of(verdict, words), reading(verdict, words)])
    return Ruling(
        Tone.DRAFT, words("answer.if-so", reading=told), also=[words("answer.then", text=ruling.line(words))]
    )


def _void(verdict: Verdict, against: Ruling | None, words: Words) -> Ruling:
    also = [words("answer.also", text=against.headline), *against.also] if against else []
    return Ruling(Tone.VOID, words("answer.not-counted"), verdict.record.void or "", also)


def _against(verdict: Verdict, shown: list[Fault], words: Words, rules_in: str) -> Ruling | None:
    errors = [fault for fault in shown if fault.is_error]
    if not errors:
        hidden = sum(fault.is_error for fault in verdict.faults)
        return Ruling(Tone.FOUL, words("answer.ignored", count=hidden)) if hidden else None
    first, finding = errors[0], word(errors[0], words, rules_in)
    more = [words("answer.more", count=len(errors) - 1)] if errors[1:] else []
    headline = finding.headline
    if first.code in (Code.SYNTAX, Code.UNKNOWN_PLAYER):
        headline = words("answer.at-line", line=finding.span.line, text=headline)
    return Ruling(_tone_of(first), headline, finding.rule, more, fault=first)


def _tone_of(error: Fault) -> Tone:
    if error.code in STOPPING or error.code is Code.UNFINISHED:
        return Tone.UNREAD
    return Tone.FOUL if error.seat is not None and error.code is not Code.WRONG_LEFTOVER else Tone.MISTAKEN


def _for(verdict: Verdict, trace: Trace | None, shown: list[Fault], words: Words, rules_in: str) -> Ruling:
    """Where nothing is wrong. What is open goes first, then 包赔, and then what was right."""
    record = verdict.record
    if not record.is_game:
        return Ruling(Tone.RULED, words("grammar.then").join(decisions(verdict, words)))
    if verdict.ruled and not verdict.has_moves:
        headline, *also = _referees_scores(verdict, words)
        return Ruling(Tone.RULED, headline, also=also)
    if record.only_scores:
        return Ruling(Tone.PARTIAL, words("answer.sums"), words("answer.only-sums"), _scores(verdict, words))
    if not record.is_position:
        whole = _on_a_finding(shown, words, rules_in) or _on_a_whole_game(verdict, words)
        return whole._replace(also=_referees_scores(verdict, words))
    scores = _scores(verdict, words)
    if not verdict.has_moves and scores:
        return Ruling(Tone.SCORED, scores[0], also=scores[1:], unchecked=words("answer.no-plays"))
    dispute = Dispute(verdict, trace or verdict.trace(None), words)
    ruling = dispute.doubt() or _on_a_finding(shown, words, rules_in) or dispute.acquittal()
    if not ruling:
        headline = (
            why_unsettled(verdict, words) if verdict.winner is not None else words("answer.no-play-yet")
        )
        return Ruling(Tone.OPEN, headline)
    return ruling._replace(also=(*ruling.also, *scores))


def _on_a_finding(shown: list[Fault], words: Words, rules_in: str) -> Ruling | None:
    """One that is no error, and yet is what the players asked about."""
    for fault in shown:
        if fault.code is Code.UNCLEAR_FOLLOW or (fault.code is Code.ASSUMED and fault.case.name):
            finding = word(fault, words, rules_in)
            return Ruling(Tone.OPEN, finding.message, finding.rule, fault=fault)
    for fault in shown:
        if fault.code is Code.LIABILITY:
            finding = word(fault, words, rules_in)
            return Ruling(Tone.LIABLE, finding.headline, finding.rule, fault=fault)
    return None


def _on_a_whole_game(verdict: Verdict, words: Words) -> Ruling:
    unchecked = _not_verified(verdict.faults)
    if not verdict.has_moves:
        return Ruling(Tone.PARTIAL, words("answer.no-play-yet"))
    if unchecked and any(check in _OF_MOVES for check, _ in unchecked.values["checks"]):
        return Ruling(Tone.PARTIAL, words("answer.clean-so-far"))
    if verdict.winner is None:
        return Ruling(Tone.PARTIAL, words("answer.clean-as-written"))
    return Ruling(Tone.PARTIAL if unchecked else Tone.CLEAN, words("answer.clean-game"))


def _scores(verdict: Verdict, words: Words) -> list[str]:
    settlement = verdict.settlement
    if verdict.ruled or not settlement:
        return _referees_scores(verdict, words)
    scores = [words(f"answer.{settlement.status}", scores=settlement.scores)]
    return [*scores, open_question(verdict, words)] if Reason.ASSUMED in settlement.reasons else scores


def _referees_scores(verdict: Verdict, words: Words) -> list[str]:
    """改判, and beside it what the game itself came to."""
    if not (ruled := verdict.ruled):
        return []
    text = words("answer.ruled-scores", scores=ruled.scores)
    texts = [words("answer.with-rule", text=text, rule=ruled.reason) if ruled.reason else text]
    if verdict.settlement:
        texts.append(words("answer.in-place-of", scores=verdict.settlement.scores))
    return texts


def _not_verified(faults: list[Fault]) -> Fault | None:
    return next((fault for fault in faults if fault.code is Code.NOT_VERIFIED), None)


def _with_unchecked(
    ruling: Ruling, verdict: Verdict, shown: list[Fault], words: Words, rules_in: str
) -> Ruling:
    if ruling.question:
        return ruling._replace(
            unchecked=words("answer.show-hand", player=words.players[ruling.question.seat])
        )
    if not (fault := _not_verified(shown)):
        return ruling
    # Without a winner nobody asks for a score, and so nobody needs to know what would give one.
    if verdict.winner is None:
        return ruling._replace(unchecked=words("answer.hands"))
    uncounted = dict(fault.values["checks"]).get("count")
    question = Question(uncounted[0]) if uncounted else None
    return ruling._replace(unchecked=word(fault, words, rules_in).message, question=question)
