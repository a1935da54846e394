"""Finding a player's name in a text, and telling it from cards."""

import re
from collections.abc import Sequence
from itertools import takewhile
from operator import eq

from ...model.actions import PASS, Action
from ...model.amounts import Number
from .actions import is_plainly_spelt
from .fold import fold, lower, name_key
from .remembered import ACTIONS

LONGEST_NAME = 40


def plain_action(text: str) -> Action | None:
    """The move that this text is, unless it could as well be a name or an ordinary word."""
    action = ACTIONS[text]
    return action if action and is_plainly_spelt(text) else None


def confusable(names: Sequence[str]) -> str | None:
    """A name that could be read as cards, or as the start of a move, so that colons are needed."""
    return next((name for name in names if plain_action(name) or plain_action(name + "5")), None)


def name_at(text: str, at: int, names: Sequence[str]) -> str | None:
    """The longest name that starts here, folded. Ann does not start `Anna`, but may start `AnnA`."""
    found = None
    for name in map(fold, names):
        end = at + len(name)
        if lower(text[at:end]) == lower(name) and len(name) > len(found or ""):
            last, after = text[end - 1], text[end : end + 1]
            joined = (last + after).isascii() and last.isalpha() and after.isalpha()
            if not joined or (last.islower() and after.isupper()):
                found = name
    return found


def one_slip_apart(typed: str, meant: str) -> bool:
    """Whether one character is wrong, added or dropped, or two are swapped."""
    shared = sum(1 for _ in takewhile(bool, map(eq, typed, meant)))
    a, b = typed[shared:], meant[shared:]
    return a != b and (a[1:] == b[1:] or a[1:] == b or a == b[1:] or (a[1::-1] == b[:2] and a[2:] == b[2:]))


def near_name(typed: str, names: Sequence[str]) -> str | None:
    return next((name for name in names if one_slip_apart(name_key(typed), name_key(name))), None)


def has_move(text: str, names: Sequence[str], loosely: bool) -> bool:
    """Whether a player's name is followed by a move. If `loosely`, by any word that is one."""
    lowered = lower(text)
    for name in names:
        if (sought := lower(fold(name))) not in lowered:
            continue  # as with most labels of a log, whose new names would each cost a parse and a pattern
        needs_colon = confusable([name]) is not None
        for found in re.finditer(re.escape(sought), lowered):
            start, end = found.span()
            inside_word = (
                start and text[start - 1 : start + 1].isalnum() and text[start - 1 : start + 1].isascii()
            )
            rest = text[end : end + 70].lstrip(" ")
            if inside_word or not name_at(text, start, [name]) or (needs_colon and not rest.startswith(":")):
                continue
            rest = rest.removeprefix(":").lstrip(" ")
            words = re.split("[;,.()!?]", rest[:60])[0].split()
            ends = [
                n
                for n in range(1, len(words) + 1)
                if loosely or n == len(words) or name_at(words[n], 0, names)
            ]
            moves = (plain_action(" ".join(words[:n])) for n in ends[:2])
            if any(move and (move.cards or move.number or move.kind is PASS) for move in moves):
                return True
    return False


def by_seat(written: Sequence[tuple[str, Number]], players: Sequence[str]) -> list[Number] | None:
    """Numbers that are given by name, if there is one for each player."""
    numbers = {name_key(name): number for name, number in written}
    if len(numbers) != len(written) or numbers.keys() != set(map(name_key, players)):
        return None
    return [numbers[name_key(player)] for player in players]
