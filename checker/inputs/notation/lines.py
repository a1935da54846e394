"""A line, cut into statements."""

import re
from bisect import bisect_right
from collections import Counter
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from ...memo import Memo
from ..common.actions import without_stop
from ..common.fold import fold
from ..common.parser import parse, pattern_of, stretch, subtrees, tokens
from ..common.soft_breaks import between_breaks
from ..source.text import LONGEST_LINE

_MARK = "(?P<time><TIME>)|(?P<move_number><MOVE_NUMBER>)"  # in the order in which Lark tries them
_COMMENT = re.compile("#.*")
FEWEST_LINES = 50  # that are worth stripping all at once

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
    value = without_stop(stripped)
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
    is_first = part is line.parts[0] or statement_at(line, part) == line.parts[0]
    return not is_first or bool(line.start and line.folded[: line.start].strip())


def _marks_of(folded: str) -> list[re.Match[str]]:
    marks: list[re.Match[str]] = []
    while mark := pattern_of(_MARK).match(folded, marks[-1].end() if marks else 0):
        marks.append(mark)
    return marks


def _cut_by_subject(text: str) -> Line:
    """A line of one statement is cut as its subject alone was, whatever its marks, value and comment."""
    folded = fold(text)
    found = _marks_of(folded)
    start, marks = found[-1].end() if found else 0, [mark.start() for mark in found]
    time = next((mark[0].strip(" []") for mark in found if mark["time"]), "") if found else ""
    statement, has_comment, _ = folded[start:].partition("#")
    subject, colon, value = statement.partition(":")
    if len(subject) >= 50 or ";" in statement or "(" in (statement if has_comment else subject):
        return cut(text)
    comment = start + len(statement) if has_comment else None
    if colon and subject.strip(" ").isalnum():  # as names are, and a log has new ones in every game
        parts = [part_of(start, subject, start + len(subject) + 1, value)]
        return Line(folded, parts, time, comment, marks, len(folded))
    parts = []
    for head in _subjects[subject + colon].parts:
        if head.subject is not None:
            parts.append(part_of(start + head.start, head.subject, start + len(subject) + 1, value))
        elif colon:
            return cut(text)
        else:
            parts.append(Part(start + head.start, None, start + head.at, head.value))
    return Line(folded, parts, time, comment, marks, len(folded))


_subjects = Memo(cut, 128)
_lines = Memo(_cut_by_subject, 512)


def without_marks(block: list[str]) -> list[str] | None:
    """Each line folded, and without its time, move number and comment. None unless most lines have such.

    A line is cut at its first #, so what is left counts only if it is a known name and a readable action.
    """
    if len(block) < FEWEST_LINES:
        return None
    sample = [fold(text) for text in block[:: len(block) // 8]]
    kinds = Counter(
        "".join(f"<{mark.lastgroup}>".upper() for mark in _marks_of(text)[:3]) for text in sample if text
    )
    usual = max(kinds, key=kinds.__getitem__, default="")  # a line with other marks is left to the sorter
    if not usual and 2 * sum("#" in text for text in sample) < len(sample):
        return None
    if max(map(len, block)) > LONGEST_LINE or not "".join(block).replace("\t", "").isprintable():
        return None  # something may be wrong with a line, or break it in two
    # `fold` takes its time over each character that it changes, and the colon is most of them.
    text = fold("\n".join(["", *block]).replace("：", ":"))
    if "#" in text:
        text = _COMMENT.sub("", text).replace(" \n", "\n")
    if usual:
        text = pattern_of(f"\n{usual} *").sub("\n", text)
    return text.split("\n")[1:]


def lines_in(text: str) -> list[Line]:
    """One, unless it has soft breaks."""
    if text.isprintable() or not (stretches := between_breaks(text)):
        return [line_of(text)]
    return [cut(text, start, end) for start, end in stretches]


def line_of(text: str) -> Line:
    # Longer lines have names or scores in them, and seldom come twice.
    return _lines[text] if len(text) < 24 else _cut_by_subject(text)
