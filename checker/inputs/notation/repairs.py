"""Guesses at what an unreadable statement meant. They are only ever shown, never used."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches

from ..common.fold import lower
from ..common.remembered import ACTIONS
from .lines import Part
from .run_on import split_at_names

_WORDS = (
    "pass",
    "holds",
    "draws",
    "shows",
    "plays",
    "announce",
    "withdrawn",
    "straight",
    "bomb",
    "small-joker",
    "big-joker",
    "joker",
)
_SLIPS = (
    (r"([♠♥♣♦]|黑桃|红桃|红心|方块|方片|梅花|草花) +", r"\1"),
    (r"(?<=\w) +([♠♥♣♦])(?= |$)", r"\1"),
    (r"^([0-9tjqka ]+?) ?\(([带+]?[0-9tjqka ]+)\)$", r"\1 \2"),
    (r"\b11\b", "J"),
    (r"\b12\b", "Q"),
    (r"\b13\b", "K"),
    (r"\b14\b|1(?![05-9])", "A"),
    (r"\b1o\b|\blo\b", "10"),
    (r"[./|]", " "),
    (r"^(\w+) ?([-~到]) ?(\w+)$", r"\3\2\1"),
    (r"^(draws?|[摸抓]牌?|holds?|手牌|起手|shows?|剩[牌余]?)$", r"\1 ?"),
    (r"^(对子|单张|顺子|连对|飞机|炸弹|三带[一二])[ :]*", ""),
)


def closest(typed: str, among: Iterable[str]) -> str | None:
    choices = {choice.lower(): choice for choice in among}
    typed = typed.lower()[:80]
    near = get_close_matches(typed, choices, 1, 0.6 if typed.isascii() else 0.5)
    near = near or [
        choice for choice in choices if len(choice) > 1 - choice.isascii() and typed.startswith(choice)
    ]
    return choices[near[0]] if near else None


def repaired(part: Part, names: Sequence[str]) -> str | None:
    """The statement as it may have been meant, if a common slip explains it."""
    if len(part.value) > 200:
        return None
    for value in _guesses(part.value):
        if value != part.value and ACTIONS[value]:
            return f"{part.subject}: {value}"
    text = f"{part.subject}: {part.value}"
    parts = split_at_names(text, Part(0, None, 0, text), names)
    if len(parts) > 1 and all(ACTIONS[each.value] for each in parts):
        return "; ".join(f"{each.subject}: {each.value}" for each in parts)
    return None


def _guesses(value: str) -> Iterator[str]:
    yield re.sub(r"[a-zA-Z-]{3,}", lambda word: _respelt(word[0]), value)
    together = value
    for slip, fix in _SLIPS:
        yield re.sub(slip, fix, value, flags=re.IGNORECASE).strip()
        together = re.sub(slip, fix, together, flags=re.IGNORECASE).strip()
        yield together


def _respelt(word: str) -> str:
    return word if ACTIONS[word] else next(iter(get_close_matches(lower(word), _WORDS, 1, 0.7)), word)
