"""A draft of loose notes: how it was read, and the verdict that confirming it would give."""

from ..model.codes import Code
from ..results.verdict import Verdict
from ..words import Words
from .retelling import what_happened

MOST_TOLD = 10  # the lines before these are left to the full reading, which every report gives


def would_be(verdict: Verdict) -> Verdict | None:
    """None, unless the game is a draft that nobody has confirmed."""
    found: list[Verdict] = [
        each.values["would_be"] for each in verdict.faults if each.code is Code.UNCONFIRMED
    ]
    return found[0] if found else None


def reading(verdict: Verdict, words: Words) -> str:
    """Its moves and its end, on one line."""
    told = what_happened(verdict, words)
    return words("answer.draft-comma").join(["…"] * (len(told) > MOST_TOLD) + told[-MOST_TOLD:])
