"""The words of notes.lark, found in a text: at each place the longest."""

import re
from collections.abc import Iterator
from functools import cache

from lark import Lark, Token

from ..common.parser import load

CARDS = frozenset({"FIGURES", "SPOKEN", "SEVERAL", "RANGE"})


@cache
def grammar() -> Lark:
    return load("notes", start=["clause", "doubt"])


@cache
def patterns() -> dict[str, re.Pattern[str]]:
    terminals = sorted(grammar().terminals, key=lambda each: (-each.priority, each.name))
    return {each.name: re.compile(each.pattern.to_regexp()) for each in terminals}


def token(kind: str, text: str, start: int, end: int) -> Token:
    return Token(kind, text[start:end], start, end_pos=end)


def splits_a_word(text: str, at: int) -> bool:
    """Whether this place lies between two Latin letters."""
    pair = text[at - 1 : at + 1] if at else ""
    return len(pair) == 2 and pair.isascii() and pair.isalpha()


def word_at(text: str, at: int) -> Token | None:
    kind, end = "", at
    for name, pattern in patterns().items():
        found = pattern.match(text, at)
        if found and found.end() > end and name != "DOUBT" and not splits_a_word(text, found.end()):
            kind, end = name, found.end()
    return token(kind, text, at, end) if kind else None


def words_in(text: str) -> Iterator[Token]:
    """Whatever else stands between them."""
    at = 0
    while at < len(text):
        word = None if splits_a_word(text, at) else word_at(text, at)
        at += len(word or " ")
        if word:
            yield word


def has_doubt(text: str) -> bool:
    """Whether it has a word that may deny, suppose, correct or reorder."""
    found = patterns()["DOUBT"].finditer(text)
    return any(not (splits_a_word(text, each.start()) or splits_a_word(text, each.end())) for each in found)
