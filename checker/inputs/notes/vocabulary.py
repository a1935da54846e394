"""The words of notes.lark, found in text that has no spaces to part them."""

import re
from functools import cache

from lark import Lark, Token

from ..common.house import label_pattern
from ..common.parser import load

_ONLY_IN_NAMES = ("KIN", "PERSON")
_STRUCTURE = re.compile(r"\\.|\[(?:\\.|[^]])*]|[()|]")  # of a pattern; the first two only hide the last


@cache
def grammar() -> Lark:
    return load("notes", start=["clause", "other"], lexer="basic")


@cache
def patterns() -> dict[str, re.Pattern[str]]:
    """By terminal, the highest priority first."""
    terminals = sorted(grammar().terminals, key=lambda terminal: -terminal.priority)
    return {each.name: re.compile(each.pattern.to_regexp()) for each in terminals} | {"RULE": label_pattern()}


@cache
def _spellings(terminal: str) -> list[re.Pattern[str]]:
    """A pattern stops at the first alternative that fits, so each is tried alone."""
    whole = patterns()[terminal]
    return [whole] if terminal == "RULE" else [re.compile(each) for each in _alternatives(whole.pattern)]


def _alternatives(pattern: str) -> list[str]:
    bars, depth, first_close = [], 0, 0
    for mark in _STRUCTURE.finditer(pattern):
        depth += (mark[0] == "(") - (mark[0] == ")")
        if not depth and mark[0] == "|":
            bars.append(mark.start())
        elif not depth and mark[0] == ")":
            first_close = first_close or mark.end()
    if bars:
        parts = zip([-1, *bars], [*bars, len(pattern)], strict=True)
        return [each for start, end in parts for each in _alternatives(pattern[start + 1 : end])]
    is_one_group = pattern.startswith("(?:") and first_close == len(pattern)
    return _alternatives(pattern[3:-1]) if is_one_group else [pattern]


def length_at(terminal: str, text: str, at: int) -> int:
    """Of the terminal's longest word that starts here, or 0."""
    if not patterns()[terminal].match(text, at):
        return 0
    return max(len(found[0]) for each in _spellings(terminal) if (found := each.match(text, at)))


def word_at(text: str, at: int) -> Token:
    """The longest."""
    best, longest = "OTHER", 0
    for name in patterns():
        if name not in _ONLY_IN_NAMES and (length := length_at(name, text, at)) > longest:
            best, longest = name, length
    return Token(best, text[at : at + longest], at, end_pos=at + longest)


def words_of(text: str) -> list[Token]:
    words, at = [], 0
    while at < len(text):
        if text[at] == " ":
            at += 1
        else:
            words.append(word_at(text, at))
            at += max(1, len(words[-1]))
    return words
