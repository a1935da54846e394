"""The value of `bombs`: how many, as `3` or `Ann 1, Bo 2`; or which, as `4444, 555` or `Ann 4 cards`."""

from typing import NamedTuple

from ...model.amounts import Number
from ...model.cards import RANK, SMALL_JOKER, UNKNOWN, Cards
from ...model.codes import Code
from .actions import read_cards
from .numbers import number
from .parser import Unreadable, parse, tokens
from .values import read_scores

MOST_COUNTED = 99  # of a player's, a longer number is cards
MOST_ALIKE = 8  # in two decks
LONGEST_ITEM = 100
_BAD = Code.BAD_HEADER.case("bombs")


class NamedBomb(NamedTuple):
    player: str | None
    cards: Cards  # unknown ones where only their number is given; none for a bomb that is only counted


def read_bombs(text: str) -> int | list[tuple[str, Number]] | tuple[NamedBomb, ...]:
    counts = _counts(text)
    return _by_cards(text) if counts is None else counts


def _counts(text: str) -> int | list[tuple[str, Number]] | None:
    try:
        total = number(tokens(parse(text.removesuffix("个"), "round"))[0])
        return None if _bomb(text) else total
    except Unreadable:
        pass
    try:
        counts = read_scores(text, _BAD)
    except Unreadable:
        return None
    if not counts or any(not 0 <= count <= MOST_COUNTED or count != int(count) for _, count in counts):
        return None
    return None if any(_is_a_card_of(name, count) for name, count in counts) else counts


def _is_a_card_of(name: str, count: Number) -> bool:
    """In `4 4 4 4` and in 四个4 the last 4 counts nothing."""
    if " " not in name:
        return name.endswith(("个", "张")) and any(_bomb(f"{name[start:]}{count}") for start in (0, -2))
    return bool(_bomb(f"{name} {count}") or _bomb(f"{name.partition(' ')[2]} {count}"))


def _by_cards(text: str) -> tuple[NamedBomb, ...]:
    """A bomb without a name belongs to whoever was named last."""
    bombs: list[NamedBomb] = []
    player = None
    for item in filter(None, (item.strip(" ") for item in text.split(","))):
        counts = _counts(item)
        if isinstance(counts, list):
            bombs += [NamedBomb(name, ()) for name, count in counts for _ in range(int(count))]
            continue
        for name, cards in _named(item):
            player = name or player
            bombs.append(NamedBomb(player, cards))
    if not any(bomb.cards for bomb in bombs) or len(bombs) > MOST_COUNTED:
        raise Unreadable(_BAD)
    return tuple(bombs)


def _named(item: str) -> list[tuple[str, Cards]]:
    """The bombs between two commas, each with the name that stands before it, if any."""
    if len(item) > LONGEST_ITEM:
        raise Unreadable(_BAD)
    bombs: list[tuple[str, Cards]] = []
    words, name = item.split(), ""
    while words:
        length = next((n for n in range(len(words), 0, -1) if _is_one_bomb(words[:n])), 0)
        if length:
            bombs.append((name.strip(" :的"), _bomb(" ".join(words[:length]))))
            words, name = words[length:], ""
        elif start := _glued(words[0], words[1:]):
            name += " " + words[0][:start]
            words[0] = words[0][start:]
        else:
            name += " " + words.pop(0)
    if name:
        raise Unreadable(_BAD)
    return bombs


def _is_one_bomb(words: list[str]) -> bool:
    """As `4444`, `4 4 4 4` or `4 cards`; but in `555 ***` and in `A AAAA` a word is a bomb by itself."""
    return bool(_bomb(" ".join(words))) and (len(words) == 1 or not any(map(_bomb, words)))


def _glued(word: str, following: list[str]) -> int:
    """Where the cards start in 甲4444. A name such as `Bo777` has its bomb after it."""
    if following and word.isascii():
        return 0
    return next((start for start in range(1, len(word)) if _bomb(word[start:])), 0)


def _bomb(text: str) -> Cards:
    """The cards, if they could be one bomb in some room."""
    try:
        action = read_cards(text)[0]
    except Unreadable:
        return ()
    ranks = [card & RANK for card in action.cards if UNKNOWN < card & RANK < SMALL_JOKER]
    enough = len(action.cards) >= (3 if ranks else 2)
    return action.cards if enough and len(set(ranks)) <= 1 and len(ranks) <= MOST_ALIKE else ()
