"""Table notes to a verdict for each game: a ruling, a draft to confirm, or a refusal."""

from collections.abc import Sequence
from dataclasses import replace

from ..inputs.build import record_of
from ..inputs.informal import Misfit
from ..inputs.notes.limits import LIMITS, TooLarge
from ..inputs.notes.reader import read_notes
from ..model.codes import Code
from ..model.findings import Fault, Related
from ..model.record import GameRecord, Guess
from ..model.settings import Defaults
from ..results.verdict import Verdict
from .candidates import MOST_MOVES_TRIED, Candidates
from .verdicts import refusal, verdict_on

MOST_MARKED = 20
_CASES = {"room": Code.BAD_HEADER.case("notes"), "no-game": Code.NO_GAME.case("notes")}


def check_notes(lines: Sequence[str], defaults: Defaults) -> list[Verdict]:
    """No verdicts, if the text has nothing of a game in it."""
    try:
        readings = read_notes(lines, defaults)
    except TooLarge as error:
        fault = Fault(Code.TOO_LARGE.case(f"notes-{error.limit}"), error.place, limit=LIMITS[error.limit])
        return [refusal(fault)]
    chinese = not all(line.isascii() for line in lines)
    # Many disputes share the effort, so that no notes take long.
    most_moves = MOST_MOVES_TRIED // (1 + sum(bool(each.draft.turns) for each in readings) // 6)
    return [
        _verdict(Candidates(draft, defaults, chinese), misfit, most_moves) for _, draft, misfit in readings
    ]


def _verdict(game: Candidates, misfit: Misfit | None, most_moves: int) -> Verdict:
    draft, defaults = game.draft, game.defaults
    if misfit:
        return _refusal(game, misfit)
    if draft.only_scores:
        record = record_of(draft, defaults)
        record.events, record.facts, record.omit = [], [], frozenset()
        record.read_as = game.as_notation(record)
        verdict = verdict_on(record)
    else:
        verdict = game.verdict(most_moves=most_moves)
    return _unconfirmed(verdict, draft.guess) if draft.guess and not defaults.confirm else verdict


def _refusal(game: Candidates, misfit: Misfit) -> Verdict:
    case = _CASES.get(misfit.why) or Code.SYNTAX.case(f"notes-{misfit.why}" if misfit.why else "notes")
    draft = game.draft
    fault = Fault(case, misfit.place, typed=misfit.place.span().marked)
    record = GameRecord(draft.first, faults=[fault], round=draft.round, round_written=draft.round_written)
    record.aliases = draft.aliases  # the other games need them
    record.read_as = game.partly_read()
    return verdict_on(record)


def _unconfirmed(would_be: Verdict, guess: Guess) -> Verdict:
    """A draft convicts nobody and pays nobody. Reports find what would follow from it in `would_be`."""
    marks = [Related("unused", place) for place in guess.unused]
    marks += [Related("unsure", place) for place in guess.unsure]
    fault = Fault(Code.UNCONFIRMED, would_be.record.first, related=marks[:MOST_MARKED], would_be=would_be)
    verdict = verdict_on(replace(would_be.record, faults=[fault]))
    return verdict._replace(faults=[fault], winner=None, settlement=None, replayed=False, held_back=None)
