"""Checking: each game of a stream of lines, from its record to its verdict."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ..inputs.build import record_of
from ..inputs.notation.game import WrittenGame
from ..inputs.notation.inheritance import Inheritance
from ..inputs.notation.reader import Reader
from ..inputs.notation.resolve import draft_of
from ..inputs.source.choice import Input, Notation, Notes, choose
from ..inputs.source.text import Block
from ..model.findings import Fault
from ..model.record import GameRecord
from ..model.settings import Defaults
from ..model.trace import Step, Trace
from ..results.standings import Identity
from ..results.verdict import Verdict
from .identity import identity_of
from .repeats import flag_repeats, flagged, in_a_row
from .verdicts import refusal, verdict_on


class Start(NamedTuple):
    """All it takes to check a file from one of its games on."""

    line: int = 1
    before: Inheritance | None = None
    winner: str | None = None  # of the game before
    identity: Identity | None = None  # of that game


def check_notation(
    blocks: Iterable[Block], defaults: Defaults, start: Start | None = None
) -> Iterator[tuple[WrittenGame, Verdict]]:
    line, before, winner, identity = start or Start()
    last: Verdict | None = None
    # A batch goes through each stage together, so that the stage's code stays in the processor's caches.
    for games in Reader(line, before).batches(blocks):
        records = [record_of(draft_of(game, defaults), defaults) for game in games]
        verdicts = []
        for record in records:
            verdict = verdict_on(record, winner)
            if last and _may_repeat(record, last.record):
                identity = identity_of(last)
            if identity:
                verdict = flagged(verdict, in_a_row(identity_of(verdict), identity))
            verdicts.append(verdict)
            if record.is_game:
                last, winner, identity = verdict, verdict.winner_name, None
        yield from zip(games, verdicts, strict=True)


def _may_repeat(record: GameRecord, before: GameRecord) -> bool:
    """A quick look, which spares most games of a log their identity."""
    if record.id != before.id:
        return False
    return record.round == before.round if record.round_written else bool(record.id)


def check_lines(blocks: Iterable[Block], defaults: Defaults) -> Iterator[Verdict]:
    return (verdict for _, verdict in check_any(blocks, defaults))


def check_any(blocks: Iterable[Block], defaults: Defaults) -> Iterator[tuple[WrittenGame | None, Verdict]]:
    """Each game's verdict; and its statements, if the file is in the notation."""
    chosen = choose(blocks, defaults)
    verdicts = _check_whole(chosen, defaults)
    if isinstance(chosen, Notes) and not verdicts:
        chosen = chosen.otherwise
    if isinstance(chosen, Notation):
        yield from check_notation(chosen.blocks, defaults)
    else:
        yield from ((None, verdict) for verdict in verdicts)


def _check_whole(chosen: Input, defaults: Defaults) -> list[Verdict]:
    """These readers are loaded only when they are needed, so that a record pays nothing for them."""
    if isinstance(chosen, Notation):
        return []
    if isinstance(chosen, Fault):
        return [refusal(chosen)]
    if isinstance(chosen, Notes):
        from .notes import check_notes

        return flag_repeats([check_notes(chosen.lines, defaults)])
    from .sheets import check_sheet

    return flag_repeats(check_sheet(chosen, defaults))


def start_after(game: WrittenGame, verdict: Verdict) -> Start | None:
    """Where checking could resume, if the next game starts on a line of its own."""
    if not (game.border and game.border.is_clean and verdict.record.is_game):
        return None
    return Start(game.border.line, game.inheritance(), verdict.winner_name, identity_of(verdict))


def trace_of(verdict: Verdict, wants_choices: Callable[[Step], bool] | None = None) -> Trace:
    return verdict.trace(wants_choices)
