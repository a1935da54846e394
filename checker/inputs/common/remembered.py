"""What Lark made of each action, so that a long log asks it as seldom as can be.

Whatever is not plainly made of remembered pieces goes to the grammar whole. Property tests hold this
cache against Lark itself.
"""

import re
from functools import cache
from itertools import takewhile

from ...memo import Memo
from ...model.actions import DRAW, PLAY, SHOWS, Action, Kind
from ...model.cards import UNKNOWN, Cards
from .actions import MOST_CARDS, VERBS, read_action, without_stop
from .card_words import read_word
from .fold import UNDECODED, fold, lower
from .parser import Unreadable, first_token, parse, spelling, terminal
from .soft_breaks import between_breaks

LONGEST_VALUE = 400
_BEFORE_CARDS = {"_PLAYS": PLAY} | {name: kind for name, kind in VERBS.items() if name != "OUT"}


def _word(text: str) -> tuple[Cards, Cards] | None:
    """The cards of a word, and the ranks declared in it."""
    try:
        written = read_word(parse(lower(fold(text)), "word"))
    except Unreadable:
        return None
    if any(card.card == UNKNOWN for card in written):
        return None
    return tuple(card.card for card in written), tuple(card.declared for card in written if card.declared)


def _card(text: str) -> int:
    """A word that is one plain card, else UNKNOWN."""
    word = _words[text] if len(text) < 12 else None
    return word[0][0] if word and len(word[0]) == 1 and not word[1] else UNKNOWN


def _verb(text: str) -> Kind | None:
    """The kind of statement that this word starts, if it is a verb. 炸弹 and 一个 say more than that."""
    word = lower(fold(text)) + " "
    token = first_token(word + "3 4", "action")
    return _BEFORE_CARDS.get(token.type) if token and str(token) == word else None


_words = Memo(_word)
_cards = Memo(_card)
_verbs = Memo(_verb)


@cache
def _card_pattern() -> re.Pattern[str]:
    """Cuts cards that are run together, at the grammar's own terminals."""
    suit, rank, wild = (spelling(name) for name in ("SUIT", "RANK", "WILD"))
    return re.compile(f"(?:{suit})?(?:{rank})|{wild}")


def _compose(value: str) -> Action | None:
    words = value.removeprefix(" ").split(" ")
    kind = PLAY
    if len(words) > 1 and (verb := _verbs.get(words[0]) or _verb_of(words[0])):
        kind = verb
        del words[0]
        if kind is SHOWS and len(words) == 1 and _may_be_a_count(fold(words[0])):
            return None
    cards = tuple(map(_cards.get, words))
    if all(cards):
        return Action(kind, cards) if len(cards) <= MOST_CARDS else None  # type: ignore[arg-type]
    return _compose_words(kind, words)


def _may_be_a_count(word: str) -> bool:
    return len(word) < 3 and bool(terminal("NUMBER").match(word))


def _verb_of(word: str) -> Kind | None:
    return None if _cards.get(word) or _card_pattern().match(word.lower()) else _verbs[word]


def _compose_words(kind: Kind, words: list[str]) -> Action | None:
    cards: list[int] = []
    declared: list[int] = []
    for word in words:
        if plain := _plain_cards(word):
            cards += plain
        elif kind is PLAY and _may_stand_alone(word) and (parsed := _words[word]):
            cards += parsed[0]
            declared += parsed[1]
        else:
            return None
    return Action(kind, tuple(cards), tuple(sorted(declared))) if len(cards) <= MOST_CARDS else None


def _plain_cards(word: str) -> Cards:
    """Those of a word that is nothing else."""
    if card := _cards.get(word):
        return (card,)
    characters = word.replace("10", "0")  # which is a ten too
    cards = tuple(takewhile(bool, map(_cards.__getitem__, characters)))
    if len(cards) == len(characters) > 1:  # a character a card, as in 334
        return cards
    folded = fold(word).lower()
    pieces = _card_pattern().findall(folded)
    if len(pieces) == 1 and len(word) < 4:
        pieces = [word]  # perhaps with its suit after it
    elif "".join(pieces) != folded:
        return ()
    cards = tuple(map(_cards.__getitem__, pieces))
    if len(cards) == 1:
        _cards.keep(word, cards[0])
    return cards if all(cards) else ()


def _may_stand_alone(word: str) -> bool:
    """A repeat may reach into the next word. A pass is no word of cards, and a parse that fails is slow."""
    return not (
        terminal("TIMES").search(word) or terminal("PAIR").search(word) or terminal("PASS").match(word)
    )


class _Actions(Memo[str, Action | None]):
    def __missing__(self, value: str) -> Action | None:
        if len(value) > LONGEST_VALUE:
            return None
        action = _compose(value) or self.compute(value)
        # Hands and long plays seldom come twice.
        if action is None or len(action.cards) < (5 if action.kind in (PLAY, DRAW) else 2):
            self.keep(value, action)
        return action


def _whole(value: str) -> Action | None:
    folded = fold(value)
    if not value.isprintable() and between_breaks(value):
        return None
    several = (";" in folded or "#" in folded) and "(" not in folded  # not worth a parse that must fail
    if several or UNDECODED.search(value):
        return None
    try:
        return read_action(without_stop(folded.lstrip(" ")))[0]
    except Unreadable:
        return None


# All that follows a player's colon, as typed: its action, or None unless it is one readable statement.
ACTIONS = _Actions(_whole, 8192)
