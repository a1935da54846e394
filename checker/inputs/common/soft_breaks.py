"""Line breaks inside a line of a file, as Word and phones put them in."""

import re
from itertools import pairwise

from .actions import could_be_cards
from .fold import fold

_SOFT_BREAK = re.compile("[\v\f\x85\u2028\u2029]")


def between_breaks(text: str) -> list[tuple[int, int]]:
    """The stretches that soft breaks make lines of their own, if any. A wrapped list stays one line."""
    pieces = [fold(piece) for piece in _SOFT_BREAK.split(text)]
    stretches = [(0, len(pieces[0]))]
    commented = "#" in pieces[0]
    for before, piece in pairwise(pieces):
        start, end = stretches[-1]
        wraps = not commented and (
            before.rstrip().endswith((",", ":")) or not piece.strip() or could_be_cards(piece.strip())
        )
        stretches[-1:] = (
            [(start, end + 1 + len(piece))] if wraps else [(start, end), (end + 1, end + 1 + len(piece))]
        )
        commented = "#" in piece
    return stretches if len(stretches) > 1 else []
