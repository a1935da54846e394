"""A line, cut into statements."""

from bisect import bisect_right
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from ...memo import Memo
from ..common.fold import fold
from ..common.parser import parse, pattern_of, stretch, subtrees, tokens
from ..common.soft_breaks import between_breaks
from ..source.text import LONGEST_LINE

# In the order in which Lark tries them.
_MARK = "(?P<time><TIME>)|<MOVE_NUMBER>"
_MARKS = "(?:<TIME>|<MOVE_NUMBER>)+"

_folded = lru_cache(maxsize=1)(fold)  # the stretches of one line share it


class Part(NamedTuple):
    """One statement. The offsets count in the folded line."""

    start: int
    subject: str | None  # None without a colon
    at: int  # where the value starts
    value: str

    @property
    def end(self) -> int:
        return self.at + len(self.value)


class Line(NamedTuple):
    folded: str
    parts: list[Part]
    time: str
    comment: int | None  # where its # is
    marks: list[int]  # where its move number and its time start
    end: int  # soft breaks make several of one line of the file
    start: int = 0

    @property
    def is_blank(self) -> bool:
        return not (self.parts or self.folded.strip())


def part_of(start: int, subject: str | None, at: int, value: str) -> Part:
    """Without the spaces around the value, or a full stop or comma after it."""
    stripped = value.lstrip(" ")
    at += len(value) - len(stripped)
    value = stripped.rstrip(" .,")
    if subject is None:
        return Part(at, None, at, value)
    return Part(start + len(subject) - len(subject.lstrip(" ")), subject.strip(" "), at, value)


def cut(text: str, start: int = 0, end: int | None = None, unmarked: bool = False) -> Line:
    """A line, or a stretch of it. If `unmarked`, what looks like a move number or a time is a statement."""
    folded = _folded(text)
    shift = unmarked - start
    tree = parse(";" * unmarked + folded[start:end], "line")
    parts = []
    for statement in subtrees(tree):
        found = {token.type: token for token in tokens(statement)}
        subject, value = found.get("SUBJECT"), found.get("VALUE", "")
        if subject:
            begins, at = stretch(subject)
            parts.append(part_of(begins - shift, subject[:-1], at - shift, value))
        elif value.strip(" .,"):
            parts.append(part_of(0, None, stretch(found["VALUE"])[0] - shift, value))
    found = {token.type: token for token in tokens(tree)}
    comment = stretch(found["COMMENT"])[0] - shift if "COMMENT" in found else None
    marks = [token for token in tokens(tree) if token.type != "COMMENT"]
    time = next((token.strip(" []") for token in marks if token.type == "TIME"), "")
    return Line(
        folded,
        parts,
        time,
        comment,
        [stretch(mark)[0] - shift for mark in marks],
        len(folded) if end is None else end,
        0 if unmarked else start,
    )


def part_at(folded: str, start: int, end: int) -> Part:
    """A stretch without a `;`, as one statement."""
    subject, colon, value = folded[start:end].partition(":")
    if colon and "(" not in subject:
        return part_of(start, subject, start + len(subject) + 1, value)
    return part_of(start, None, start, folded[start:end])


def statement_at(line: Line, part: Part) -> Part:
    """A header's statement as it was cut, before its key was told from its value."""
    whole = line.parts[max(0, bisect_right(line.parts, part.start, key=attrgetter("start")) - 1)]
    after_label = line.folded[whole.start : part.start].rstrip().endswith(",")
    return part_at(line.folded, part.start, whole.end) if after_label else whole


def follows_another(line: Line, part: Part) -> bool:
    return statement_at(line, part) != line.parts[0] or bool(line.start and line.folded[: line.start].strip())


def _cut_by_subject(text: str) -> Line:
    """A line of one statement is cut as its subject alone was, whatever its marks, value and comment."""
    folded = fold(text)
    start, marks, time = 0, [], ""
    while mark := pattern_of(_MARK).match(folded, start):
        marks.append(start)
        start, time = mark.end(), time or (mark["time"] or "").strip(" []")
    statement, has_comment, _ = folded[start:].partition("#")
    subject, colon, value = statement.partition(":")
    if len(subject) >= 50 or ";" in statement or "(" in (statement if has_comment else subject):
        return cut(text)
    parts = []
    for head in _subjects[subject + colon].parts:
        if head.subject is not None:
            parts.append(part_of(start + head.start, head.subject, start + len(subject) + 1, value))
        elif colon:
            return cut(text)
        else:
            parts.append(Part(start + head.start, None, start + head.at, head.value))
    comment = start + len(statement) if has_comment else None
    return Line(folded, parts, time, comment, marks, len(folded))


_subjects = Memo(cut, 128)
_lines = Memo(_cut_by_subject, 512)


def name_and_value(text: str) -> tuple[str, str]:
    """Of a line without its marks and comment, for a caller that knows the names and has read such values.

    The value runs to the first #, so it is the statement's only if it can be read as one action.
    """
    if len(text) > LONGEST_LINE or not (text.isprintable() or text.replace("\t", "").isprintable()):
        return "", ""
    folded = fold(text.replace("：", ":"))  # which mostly leaves `fold` nothing to do
    marks = pattern_of(_MARKS).match(folded)
    name, _, value = folded[marks.end() if marks else 0 :].partition("#")[0].partition(":")
    return name.strip(" "), value.rstrip(" ")


def lines_in(text: str) -> list[Line]:
    """One, unless it has soft breaks."""
    if text.isprintable() or not (stretches := between_breaks(text)):
        return [line_of(text)]
    return [cut(text, start, end) for start, end in stretches]


def line_of(text: str) -> Line:
    # Longer lines have names or scores in them, and seldom come twice.
    return _lines[text] if len(text) < 24 else _cut_by_subject(text)
