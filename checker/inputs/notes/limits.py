"""How large notes may be. Within these limits, any text is read in a few seconds."""

from collections.abc import Sequence

from ...model.origin import Origin
from .chat import messages_in

LIMITS = {"bytes": 1 << 16, "lines": 2000, "characters": 5000, "names": 100, "games": 30, "moves": 120}


class TooLarge(Exception):
    def __init__(self, limit: str, place: Origin) -> None:
        self.limit = limit
        self.place = place


def limit_passed(lines: Sequence[str]) -> str | None:
    """Of those on the text itself."""
    if len(lines) > LIMITS["lines"]:
        return "lines"
    if sum(len(line.encode(errors="replace")) + 1 for line in lines) > LIMITS["bytes"]:
        return "bytes"
    characters = sum(len(each.text.strip()) for each in messages_in(lines))
    return "characters" if characters > LIMITS["characters"] else None
