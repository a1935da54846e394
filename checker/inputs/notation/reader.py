"""Lines to statements. The ordinary move is taken in here, and every other statement goes to the `Sorter`."""

from collections.abc import Iterable, Iterator
from itertools import count

from ...model.actions import HOLDS, Action
from ...model.codes import Code
from ..common.fold import BROKEN, UNDECODED, fold
from ..common.keys import key_of
from ..common.parser import Unreadable
from ..common.remembered import ACTIONS
from ..source.other_files import Unusable
from ..source.text import LONGEST_LINE, Block
from .boundaries import close
from .game import WrittenGame
from .inheritance import Inheritance
from .limits import MOST_OTHER_TEXT, is_swamped, trim
from .lines import Line, Part, cut, lines_in, part_at, without_marks
from .origins import LoneStatement, MarkedStatement
from .sorter import Sorter
from .statements import (
    BrokenLine,
    SourceLine,
)

LARGEST_BATCH = 16  # games: more would push their own data out of the processor's caches


class Reader:
    def __init__(self, line: int = 1, before: Inheritance | None = None) -> None:
        self.sorter = Sorter(before)
        self.first_line = line
        self.colon = ":"  # as the last line had it

    def batches(self, blocks: Iterable[Block]) -> Iterator[list[WrittenGame]]:
        """The games, several at a time. A file with no game gives an empty one.

        Batches start small, for callers that want only the first games, and none waits for the next block.
        """
        sorter, number, remembered, size = self.sorter, self.first_line - 1, ACTIONS.get, 1
        for block in blocks:
            game = sorter.game
            if isinstance(block, Unusable):
                game.keep(_broken(number + 1, "", Unreadable(block.case, 0, 1, limit=block.limit)))
                break
            assert isinstance(block, list)
            bare = without_marks(block)
            new_move, colon = (MarkedStatement, ":") if bare else (LoneStatement, self.colon)
            seats, moves = _ordinary_movers(game), game.moves
            numbers = count(number + 1)
            for number, line, text in zip(numbers, bare or block, block, strict=False):
                # Most lines are a declared name, a colon and a value that has been seen before.
                name, _, value = line.partition(colon)
                seat = seats.get(name)
                if seat is not None and (action := remembered(value) or _unless_comment(value)):
                    move = new_move()
                    move.action, move.seat = action, seat
                    move.number, move.text = number, text
                    if action.kind is not HOLDS:
                        moves.append(move)
                    else:
                        game.add(name, move)
                elif text:
                    self._line(number, text)
                    game, colon = sorter.game, ":" if bare else self.colon
                    seats, moves = _ordinary_movers(game), game.moves
                    if len(sorter.finished) >= size:
                        yield sorter.take_finished()
                        size = min(2 * size, LARGEST_BATCH)
                else:
                    game.gap = number
            trim(game, number, final=False)
            if sorter.finished:
                yield sorter.take_finished()
        close(sorter.game, number)
        yield [sorter.game]

    def _line(self, number: int, text: str) -> None:
        sorter = self.sorter
        if len(text) > LONGEST_LINE or (not text.isascii() and UNDECODED.search(text)):
            sorter.game.keep(_broken(number, text))
            return
        if is_swamped(sorter.game, number, text):
            return
        for line in lines_in(text):
            if not line.parts or line.parts[0].start:
                line = _unless_name(sorter.game, text, line)
                if line.is_blank:
                    sorter.game.gap = number
            if self.colon not in text and line.parts:
                self.colon = "：" if "：" in text else ":"
            self._statements(SourceLine(number, text, line))

    def _statements(self, here: SourceLine) -> None:
        resume = 0
        for place, part in enumerate(here.cut.parts):
            if place and is_swamped(self.sorter.game, here.number, here.text, part.start):
                return
            end = part.end
            while end >= resume:
                if part.start < resume:  # a label ended at a comma
                    part = part_at(here.cut.folded, resume, end)
                    end = part.end
                resume = self.sorter.take(here, part) or end + 1


def _unless_comment(value: str) -> Action | None:
    """Comments seldom come twice, and would crowd the actions out of memory."""
    return None if "#" in value else ACTIONS[value]


def _ordinary_movers(game: WrittenGame) -> dict[str, int]:
    """The seats by name; none while a move would start the game, or follow too much other text."""
    return game.roster.seats if game.first and len(game.statements) < MOST_OTHER_TEXT else {}


def _broken(number: int, text: str, error: Unreadable | None = None) -> BrokenLine:
    if len(text) > LONGEST_LINE:
        text, error = text[:60] + "…", Unreadable(Code.TOO_LARGE, limit=LONGEST_LINE)
    elif not error:
        at = fold(UNDECODED.sub(BROKEN, text)).index(BROKEN)
        error = Unreadable(Code.BAD_ENCODING, at, at + 1)
    part = Part(0, None, 0, fold(text))
    return BrokenLine(
        SourceLine(number, text, Line(part.value, [part], "", None, [], len(part.value))), part, error
    )


def _unless_name(game: WrittenGame, text: str, line: Line) -> Line:
    """Where names start with digits, `2:22` is a move and not a time."""
    if not any(name[:1].isdigit() for name in game.roster.names):
        return line
    ways = [line, *(cut(text, start, line.end, unmarked=True) for start in reversed(line.marks[:3]))]
    for way in ways:
        subject = way.parts[0].subject if way.parts else None
        if subject is not None and (key_of(subject) or game.roster.seat(subject) is not None):
            return way
    only_marks = line.marks and not line.parts
    return ways[-1] if only_marks and ACTIONS[ways[-1].parts[0].value] else line
