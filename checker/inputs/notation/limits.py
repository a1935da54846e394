"""The limits on one game, which bound the memory that any file takes."""

from operator import attrgetter

from ...model.codes import Code
from ...model.events import Event
from ...model.findings import Fault
from ...model.origin import Origin
from .statements import Statements

LONGEST_GAME = 10_000
MOST_STATEMENTS = 30_000  # since a line can hold many
_LONGEST_OPENING = 200  # headers that may turn out to be the next game's


def trim(game: Statements, line: int, final: bool) -> None:
    """Once the game has passed a limit, let go of what lies beyond it."""
    count = len(game.headers) + len(game.holds) + len(game.moves) + len(game.faults)
    end = (game.first.line if game.first else line) + LONGEST_GAME
    if count <= MOST_STATEMENTS and line < end:
        return
    everything: list[Event | Origin] = [header.place for header in game.headers]
    everything += [*(move for _, move in game.holds), *game.moves, *(fault.at for fault in game.faults)]
    everything.sort(key=attrgetter("order"))
    beyond = next((at for n, at in enumerate(everything) if at.line >= end or n >= MOST_STATEMENTS), None)
    if beyond is None:
        return
    # Until the game ends, one statement past the limit stays to show it.
    limit = beyond.order if final else (*beyond.order, 0)
    last_kept = len(game.headers) - (0 if final else _LONGEST_OPENING)
    game.last_refused = game.last_player_statement()
    game.headers[:] = [each for n, each in enumerate(game.headers) if n >= last_kept or each.order < limit]
    game.holds[:] = [(name, move) for name, move in game.holds if move.order < limit]
    game.faults[:] = [fault for fault in game.faults if fault.order < limit]
    for moves in (game.moves, game.stating, game.remarked):
        moves[:] = [move for move in moves if move.order < limit]
    if final:
        game.faults.append(
            Fault(Code.TOO_LARGE.case("game"), beyond, lines=LONGEST_GAME, statements=MOST_STATEMENTS)
        )
