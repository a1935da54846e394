"""Origins in lines of text. Offsets count in the folded line, and become columns of the line as typed."""

from ...model.origin import Origin, Span
from .fold import fold, typed_offsets


def span_in(line: int, text: str, start: int, end: int) -> Span:
    start, end = typed_offsets(text, start, end)
    return Span(line, start + 1, end + 1, text)


class Place(Origin):
    """A stretch of a line."""

    __slots__ = ("end", "start", "text")

    def __init__(self, line: int, text: str, start: int, end: int) -> None:
        self.line = line
        self.text = text
        self.start = start
        self.end = end

    @property
    def order(self) -> tuple[int, int]:
        return self.line, self.start

    def span(self, card: int | None = None) -> Span:
        return span_in(self.line, self.text, self.start, self.end)


class WholeLine(Origin):
    __slots__ = ("text",)

    def __init__(self, line: int, text: str) -> None:
        self.line = line
        self.text = text

    @property
    def order(self) -> tuple[int, int]:
        folded = fold(self.text)
        return self.line, len(folded) - len(folded.lstrip())

    def span(self, card: int | None = None) -> Span:
        return span_in(self.line, self.text, self.order[1], len(fold(self.text).rstrip()))
