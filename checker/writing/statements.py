"""Headers and moves in the one written form."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from ..model.amounts import digits
from ..model.events import NO_SEAT, Event
from ..model.keys import KEYS
from ..words import Words


def header_line(key: str, value: Any, words: Words) -> str:
    """A header that affects the verdict, from its value as the reader gives it."""
    notation = words.notation
    if key == "round" and notation.chinese:
        return f"第{value}局"
    if key in ("session", "no-wilds", "scores-only") or (key in ("confirmed", "void") and not value):
        return key_word(key, words)
    aside = "（{}）" if notation.chinese else " ({})"
    if key == "penalty":
        items = [f"{name} {digits(amount)}" + aside.format(why) * bool(why) for name, amount, why in value]
    elif key == "ruled":
        scores, why = value
        items = [f"{name} {digits(score, sign=True)}" for name, score in scores]
        items[-1] += aside.format(why) * bool(why)
    elif key == "alias":
        items = [f"{other}={name}" if notation.chinese else f"{other} = {name}" for other, name in value]
    elif key == "game":
        items = [words.as_room(value)]
    elif key == "rules":
        items = [words.setting(*setting) for setting in value]
    elif key == "omit":
        names = {"passes": notation.word("passes"), "draws": "摸牌" if notation.chinese else "draws"}
        items = [
            name for what, name in (names | {"opening": notation.word("opening")}).items() if what in value
        ]
    elif key == "stock":
        items = [notation.row(value) or "0 cards"]
    elif key == "result" and value is None:
        items = [notation.word("unfinished")]
    elif key in ("result", "bombs", "side-stakes") and not isinstance(value, int):
        items = [f"{name} {digits(number, sign=key == 'result')}" for name, number in value]
    elif key in ("players", "shut-out"):
        items = list(value)
    else:
        items = [value if isinstance(value, str) else digits(value)]
    return (
        key_word(key, words)
        + notation.word(": ")
        + (notation.word(", ").join(items) or notation.word("none"))
    )


def bombs_line(bombs: Sequence[Event], words: Words) -> str:
    """Each bomb by its cards, or by their number."""
    notation, counted = words.notation, Counter(bomb.seat for bomb in bombs if not bomb.action.cards)
    items = [
        ("" if bomb.seat == NO_SEAT else f"{words.players[bomb.seat]} ") + notation.bomb(bomb.action.cards)
        for bomb in bombs
        if bomb.action.cards
    ]
    items += [f"{words.players[seat]} {count}" for seat, count in counted.items()]
    return key_word("bombs", words) + notation.word(": ") + notation.word(", ").join(items)


def move_line(move: Event, words: Words) -> str:
    return words.players[move.seat] + words.notation.word(": ") + words.notation.action(move.action)


def key_word(key: str, words: Words) -> str:
    """A player's name wins over a header, so fall back on the other language's word."""
    taken = {name.lower() for name in words.players}
    spellings = (words.as_key(key), key, KEYS.get(key, key))
    return next((spelling for spelling in spellings if spelling not in taken), key)
