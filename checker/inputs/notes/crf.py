"""A linear-chain conditional random field, decoded in plain Python so that it runs in a browser too."""

import gzip
import pkgutil
from collections.abc import Sequence
from functools import cache
from math import exp
from operator import add, mul

WEIGHTS = "weights.tsv.gz"
OUTSIDE = 0  # the state of a character without a label
SCALE = 10  # weights are kept as whole numbers
Row = list[float]  # a number for each state


class Model:
    """Its file has a fingerprint, the states, the steps into each state, and then a line a feature."""

    def __init__(self, data: bytes) -> None:
        self.fingerprint, states, *lines = gzip.decompress(data).decode().split("\n")
        self.states = states.split()
        self.into = [[int(each) / SCALE for each in line.split()] for line in lines[: len(self.states)]]
        self._written = dict(line.split("\t") for line in lines[len(self.states) :])
        self._weights: dict[str, list[tuple[int, float]]] = {}

    def _weights_of(self, feature: str) -> list[tuple[int, float]]:
        if feature not in self._weights:
            numbers = [int(each) for each in self._written[feature].split()]
            self._weights[feature] = [
                (numbers[at], numbers[at + 1] / SCALE) for at in range(0, len(numbers), 2)
            ]
        return self._weights[feature]

    def scores(self, features: Sequence[str]) -> Row:
        """How well each state fits one character."""
        row = [0.0] * len(self.states)
        for feature in filter(self._written.__contains__, map(spelt, features)):
            for state, weight in self._weights_of(feature):
                row[state] += weight
        return row

    def likeliest(self, rows: Sequence[Row], eagerness: float = 0) -> list[int]:
        """Viterbi's path. Eagerness favours labelling a character over leaving it out."""
        best = [rows[0]]
        for row in rows[1:]:
            best.append(
                [max(map(add, best[-1], into)) + fit for into, fit in zip(self.into, row, strict=True)]
            )
            best[-1][OUTSIDE] -= eagerness
        path = [best[-1].index(max(best[-1]))]
        for row in reversed(best[:-1]):
            ways = list(map(add, row, self.into[path[-1]]))
            path.append(ways.index(max(ways)))
        return path[::-1]

    def chances(self, rows: Sequence[Row]) -> list[Row]:
        """The probability of each state at each character, by the forward-backward algorithm."""
        into = [list(map(exp, steps)) for steps in self.into]
        out_of = list(zip(*into, strict=True))
        fits = [list(map(exp, row)) for row in rows]
        forward = [_normalised(fits[0])]
        for fit in fits[1:]:
            reached = [sum(map(mul, forward[-1], steps)) for steps in into]
            forward.append(_normalised(list(map(mul, reached, fit))))
        backward = [[1.0] * len(into)]
        for fit in reversed(fits[1:]):
            ahead = list(map(mul, backward[-1], fit))
            backward.append(_normalised([sum(map(mul, ahead, steps)) for steps in out_of]))
        return [_normalised(list(map(mul, *both))) for both in zip(forward, reversed(backward), strict=True)]


def spelt(feature: str) -> str:
    """As the file has it, on one line."""
    return feature.replace("\n", "¶")


def _normalised(row: Row) -> Row:
    total = sum(row)
    return [each / total for each in row]


@cache
def model() -> Model:
    data = pkgutil.get_data(__name__, WEIGHTS)
    assert data is not None
    return Model(data)
