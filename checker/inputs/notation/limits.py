"""The limits on one game, which bound the memory that any file takes."""

from operator import attrgetter

from ...model.codes import Code
from ...model.events import Event
from ...model.findings import Fault
from ...model.origin import Origin
from ..common.fold import fold, lower
from ..common.parser import pattern_of
from ..common.places import WholeLine
from .game import WrittenGame
from .statements import key_in

LONGEST_GAME = 10_000
MOST_STATEMENTS = 30_000  # since a line can hold many
MOST_OTHER_TEXT = 500  # titles and unknown keys in a row
_SWAMPED = Code.TOO_LARGE.case("text")
_LONGEST_OPENING = 200  # headers that may turn out to be the next game's


def trim(game: WrittenGame, line: int, final: bool) -> None:
    """Once the game has passed a limit, let go of what lies beyond it."""
    count = len(game.statements) + len(game.holds) + len(game.moves) + len(game.faults)
    end = (game.first.line if game.first else line) + LONGEST_GAME
    if count <= MOST_STATEMENTS and line < end:
        return
    everything: list[Event | Origin] = [header.place for header in game.statements]
    everything += [*(move for _, move in game.holds), *game.moves, *(fault.at for fault in game.faults)]
    everything.sort(key=attrgetter("order"))
    beyond = next((at for n, at in enumerate(everything) if at.line >= end or n >= MOST_STATEMENTS), None)
    if beyond is None:
        return
    # Until the game ends, one statement past the limit stays to show it.
    limit = beyond.order if final else (*beyond.order, 0)
    last_kept = len(game.statements) - (0 if final else _LONGEST_OPENING)
    game.last_refused = game.last_player_statement()
    game.statements[:] = [
        each for n, each in enumerate(game.statements) if n >= last_kept or each.order < limit
    ]
    game.holds[:] = [(name, move) for name, move in game.holds if move.order < limit]
    game.faults[:] = [fault for fault in game.faults if fault.order < limit]
    game.moves[:] = [move for move in game.moves if move.order < limit]
    if final:
        game.faults.append(
            Fault(Code.TOO_LARGE.case("game"), beyond, lines=LONGEST_GAME, statements=MOST_STATEMENTS)
        )


def is_swamped(game: WrittenGame, line: int, text: str, start: int = 0) -> bool:
    """Whether the text from here on is left unread: its game has far too much of such, and it starts none."""
    statements = game.statements
    if len(statements) < MOST_OTHER_TEXT or key_in(statements[-1]):
        return False
    if not any(fault.case == _SWAMPED for fault in game.faults[-1:]):
        if any(map(key_in, statements[-MOST_OTHER_TEXT:])):
            return False
        game.refuse(Fault(_SWAMPED, WholeLine(line, text), limit=MOST_OTHER_TEXT))
    opening = lower(fold(text[start : start + 30]))
    return not pattern_of("[-= ]*(?:<GAME>|<ROUND>|<SESSION>|<GDY>|<PDK>|第)").match(opening)
