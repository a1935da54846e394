"""The cards of a phrase, read by the notation's own grammar, and what notes add about a play."""

import re

from lark import Token

from ...model.actions import PLAY, Action
from ...model.cards import RANK, SMALL_JOKER, UNKNOWN, Cards
from ...model.combinations import Shape
from ..common.actions import read_action
from ..common.parser import Node, Unreadable, meaning, terminal, tokens
from .amounts import count_in

_KICKERS_OF = {
    "三带一": (3, 1),
    "三带二": (3, 2),
    "三带两": (3, 2),
    "四带二": (4, 2),
    "四带两": (4, 2),
    "四带三": (4, 3),
}
_IN_ENGLISH = re.compile(r"(?:an? )?(pair|one|two|three|four)(?: of)? (.+?)'?s?")


class NotUnderstood(Exception):
    """Its argument, if any, is the wording of the refusal."""


def _spelt(word: Token) -> str:
    if word.type != "CARD_WORD":
        return "带" if "带" in word else " "
    if word.count("-") > 1:
        return word.replace("-", " ")
    word = word.update(
        value=re.sub("^an? (?=wild|joker)", "one ", word).replace("wild", "*").removesuffix(" card")
    )
    if english := _IN_ENGLISH.fullmatch(word):
        return f"{count_in(english[1], 2)}个{english[2]}"
    return (
        re.sub("(?<=当)[作成]|^一个(?=..)", "", word)
        .replace("至", "到")
        .replace("仨", "3个")
        .replace("条", "个")
    )


def cards_in(node: Node, kickers: Token | None = None) -> Action:
    """As a play, whatever is said of them."""
    text = " ".join(map(_spelt, tokens(node))).replace(" 带 ", "带")
    if kickers:
        text += f"带{2 if '对' in kickers else count_in(kickers)}张"
    try:
        action = read_action(text)[0]
    except Unreadable:
        raise NotUnderstood from None
    # In `7 王 9 王当8` the last words may be a fourth card, or be about the first wild.
    if action.declared and len(action.declared) < len(wilds_in(action.cards)):
        raise NotUnderstood
    return action


def wilds_in(cards: Cards) -> Cards:
    return tuple(card for card in cards if card & RANK >= SMALL_JOKER)


def is_bomb(cards: Cards, shortest: int) -> bool:
    plain = {card & RANK for card in cards if card not in wilds_in(cards)}
    return (len(cards) >= shortest and len(plain) == 1) or (len(cards) == 2 and not plain)


def _play(
    play: Action,
    cards: Cards | None = None,
    declared: Cards | None = None,
    shape: Shape | None = None,
    withdrawn: bool = False,
) -> Action:
    return Action(
        PLAY,
        cards or play.cards,
        declared or play.declared,
        shape or play.shape,
        withdrawn=withdrawn or play.withdrawn,
        may_be_count=play.may_be_count,
    )


def called(play: Action, word: str, only_claimed: bool = False) -> Action:
    """A play with the name that the notes give it. The name may stand for cards: 对子5, 三带二777."""
    cards, ranks = play.cards, {card & RANK for card in play.cards}
    if word in _KICKERS_OF:
        body, kickers = _KICKERS_OF[word]
        if len(cards) == body and len(ranks) == 1:
            return _play(play, cards + (UNKNOWN,) * kickers)
        if len(cards) != body + kickers:
            raise NotUnderstood
        return play
    if word in ("对子", "一对"):
        return _play(play, cards * 2) if len(cards) == 1 else play
    tag = terminal("TAG").search("炸弹" if word.endswith("炸") else word.replace("妹对", "连对"))
    if not tag:
        return play
    shape = Shape[meaning(tag[0], "tag")]
    # 连对345 and 飞机34 may name the ranks, and not the cards.
    if (
        shape in (Shape.PAIR_RUN, Shape.AIRPLANE, Shape.BOMB)
        and len(ranks) == len(cards) > 1
        and not wilds_in(cards)
    ):
        raise NotUnderstood
    if shape is Shape.STRAIGHT and len(cards) < 3 and not only_claimed:
        raise NotUnderstood
    # Two jokers are called a bomb even where they are a pair, and a four with its kickers too.
    loose = (
        shape is Shape.BOMB and len(cards) > 1 and (len(cards) == 2 or len(ranks - set(wilds_in(cards))) > 1)
    )
    return play if loose else _play(play, shape=shape)


def declared_as(play: Action, said: Action) -> Action:
    """王当9 after a play, or 当对10."""
    ranks = said.declared or tuple({card & RANK for card in said.cards})
    wilds = wilds_in(play.cards)
    if (
        play.declared
        or len(ranks) != 1
        or not wilds
        or wilds_in(ranks)
        or (len(wilds) > 1 and len(said.cards) == 1)
    ):
        raise NotUnderstood
    return _play(play, declared=ranks * len(wilds))


def withdrawn(play: Action) -> Action:
    return _play(play, withdrawn=True)
