"""The chart of the running totals in a match's report."""

from collections.abc import Sequence
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from ..model.amounts import Number, digits

MOST_LINES = 8
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#444444", "#8a6d00")
_DASHES = ("", "8 4", "2 4", "10 3 2 3")  # so that the lines differ on paper too
_EDGE = 22
_CHARACTER, _GAP = (
    11,
    10,
)  # what a label of the axis needs for each character, in a wide font, and beside them


class Line(NamedTuple):
    name: str
    points: str
    colour: str
    dashes: str


class Chart:
    """Where chart.html draws. `games` has the totals of each game's players after it."""

    width, height = 420, 220
    right = width - _EDGE

    def __init__(self, names: Sequence[str], games: Sequence[dict[str, Number]]) -> None:
        start: dict[str, Number] = {}
        history = list(accumulate(games, or_, initial=start))
        values = [total for totals in history for total in totals.values()]
        low, high = min([0, *values]), max([0, *values])
        labels = {level: digits(level, sign=True) for level in sorted({low, 0, high})}
        self.left = _GAP + _CHARACTER * max(map(len, labels.values()))

        def x(game: int) -> float:
            return self.left + game * (self.right - self.left) / (len(history) - 1)

        def y(total: Number) -> float:
            return _EDGE / 2 + float((high - total) / ((high - low) or 1)) * (self.height - 1.6 * _EDGE)

        self.levels = [(y(level), label) for level, label in labels.items()]
        self.ticks = [(x(game), game) for game in range(1, len(history), 1 + len(history) // 14)]
        self.lines = []
        for number, name in enumerate(names):
            points = (f"{x(game):.1f},{y(totals.get(name, 0)):.1f}" for game, totals in enumerate(history))
            self.lines.append(Line(name, " ".join(points), _COLOURS[number], _DASHES[number % 4]))
