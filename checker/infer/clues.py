"""What one game adds to the search for a log's causes. It is small, and can go from process to process."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ..judging.remedies import Paid, paid_in
from ..model.codes import Code
from ..model.findings import Fault
from ..model.settings import Setting
from ..results.causes import Kind, Trait
from ..results.verdict import Verdict
from .losses import Gaps, Loser, kind_of, losers_of
from .moves import traits_of_fouls

OF_THE_RESULT = (Code.WRONG_RESULT, Code.DOUBTFUL_RESULT)


class Clue(NamedTuple):
    """All that a game's findings of one code are grouped by."""

    rules: tuple[Setting, ...] = ()  # that would each clear them
    traits: tuple[Trait, ...] = ()  # of faulty moves
    kind: Kind = Kind.LOSS
    loser: Loser | None = None  # one whose score is wrong
    gaps: Gaps = Gaps()


class Clues(NamedTuple):
    name: str
    room: str | None
    findings: dict[Code, tuple[Clue, str]]  # with the headline of the first
    right: list[Loser]  # whose scores are as claimed
    paid: Paid | None  # if all of them are


def clues_in(
    verdict: Verdict,
    name: str,
    faults: Sequence[Fault],
    remedies: Mapping[Code, tuple[Setting, ...]],
    headline: Callable[[Fault], str],
) -> Clues:
    right, wrong = losers_of(verdict)
    fouls = traits_of_fouls(verdict, faults)
    findings = {}
    for fault in faults:
        code = fault.code
        if code in findings:
            continue
        clue = Clue(remedies.get(code, ()), fouls.get(code, ()))
        if code in OF_THE_RESULT:
            clue = clue._replace(kind=kind_of(verdict))
        if code in OF_THE_RESULT and wrong:
            # As good as at random: always the first would make the seat look like a cause.
            loser, gaps = wrong[verdict.line % len(wrong)]
            clue = clue._replace(loser=loser, gaps=gaps)
        findings[code] = clue, headline(fault) if fault.is_error or code in OF_THE_RESULT else ""
    return Clues(name, verdict.record.room, findings, right, paid_in(verdict))
