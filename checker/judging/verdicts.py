"""From a record to its verdict, whatever input it came from."""

from collections.abc import Callable
from functools import partial

from ..audit.game import Game
from ..audit.stated import as_stated
from ..inputs.common.fold import name_key
from ..model.codes import Code
from ..model.findings import Fault
from ..model.record import GameRecord
from ..model.settings import Settings
from ..model.trace import Step, Trace
from ..results.verdict import Verdict
from ..rules import Rules, rules_for


def verdict_on(record: GameRecord, last_winner: str | None = None) -> Verdict:
    rules = rules_for(record.room, record.settings) if record.room and record.settings is not None else None
    if last_winner and record.continues:
        seats = {name_key(name): seat for seat, name in enumerate(record.players)}
        record.last_winner = seats.get(name_key(last_winner))
    if record.aliases and record.is_game:
        record.faults += _aliases_at_the_table(record)
    verdict = _audited(record, rules, advice=True)
    if record.faults:
        from .guesses import add_guess

        for fault in verdict.faults:
            add_guess(fault, record.room)
    return verdict


def _aliases_at_the_table(record: GameRecord) -> list[Fault]:
    seated, case = set(map(name_key, record.players)), Code.BAD_HEADER.case("alias-at-table")
    return [
        Fault(case, at, first=other, second=name)
        for other, name, at in record.aliases
        if len(seated & {name_key(other), name_key(name)}) == 2
    ]


def refusal(fault: Fault) -> Verdict:
    """In the place of a game, or of a whole file, that cannot be read."""
    return verdict_on(GameRecord(fault.origin, faults=[fault], read_as=""))


def verdict_under(record: GameRecord, settings: Settings) -> Verdict:
    """Under other house rules that seat as many players, and without advice."""
    assert record.room
    return _audited(record, rules_for(record.room, settings), advice=False)


def _audited(record: GameRecord, rules: Rules | None, advice: bool) -> Verdict:
    outcome = as_stated(record) if record.only_scores else Game(record, rules, advice).outcome()
    return Verdict(record, rules, partial(_trace, record, rules), *outcome)


def _trace(record: GameRecord, rules: Rules | None, wants_choices: Callable[[Step], bool] | None) -> Trace:
    from ..audit.trace import trace

    return trace(Game(record, rules), wants_choices)
