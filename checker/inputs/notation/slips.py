"""Keys that are one slip away from a header that affects the verdict."""

import re
from typing import NamedTuple

from ..common import keys
from ..common.fold import lower, name_key
from ..common.keys import AnyKey, spellings
from ..common.names import name_at, one_slip_apart, plain_action
from ..common.parser import Unreadable, terminal
from .game import WrittenGame
from .headers import STARTS_GAME
from .statements import (
    BadHeader,
)

# A letter more or less in one of these is an error whatever the value.
_SETTINGS = (
    keys.GAME,
    keys.PLAYERS,
    keys.BASE,
    keys.DEALER,
    keys.STOCK,
    keys.RULES,
    keys.OMIT,
    keys.BOMBS,
    keys.SHUT_OUT,
    keys.ROUND,
    keys.RESULT,
)
_ANY_VALUE = (keys.VOID, keys.CONFIRMED, keys.SESSION)
_OTHERS = (keys.LIABLE, keys.BIRD, keys.PENALTY, keys.RULED, *_ANY_VALUE)
_DEFAULTS: dict[AnyKey, object] = {keys.BASE: 1, keys.RULES: (), keys.OMIT: frozenset()}
_MOST_FORGIVEN = 20  # in a game, which bounds the time
# What an input method offers in the place of a key's character, or what looks like it.
_ALIKE = {
    "底": "低抵地第弟帝滴敌迪递的邸砥",
    "基": "机鸡几及积集技即极急击激其",
    "庄": "装桩妆壮撞状专转莊压",
    "玩": "完万晚碗丸顽",
    "得": "德的等",
    "罚": "发法乏伐阀",
    "判": "盼叛盘版",
    "作": "做坐座昨左",
    "废": "费飞非肥发",
    "确": "却缺雀",
    "认": "任人仁定",
    "全": "权泉圈",
    "场": "厂长常唱",
}


class Slip(NamedTuple):
    key: AnyKey  # that was meant
    spelling: str  # its nearest
    sure: bool = False  # or else it may be another word, and only its value suits the key


def misspelt_key(subject: str, value: str, game: WrittenGame) -> Slip | None:
    typed = lower(subject)
    for key in (*_SETTINGS, *_OTHERS) if len(typed) < 12 else ():
        for spelling in spellings(key):
            near = len(spelling) > 1 and one_slip_apart(typed, spelling)
            if not near or _is_other_word(typed, key, spelling):
                continue
            if key in _SETTINGS and _has_its_letters(typed, spelling) and not game.is_over:
                return Slip(key, spelling, sure=True)
            if (key in STARTS_GAME or key not in game.headers.own) and suits(key, value, game):
                return Slip(key, spelling)
    if terminal("FINED").fullmatch(typed) and suits(keys.PENALTY, value, game):
        return Slip(keys.PENALTY, spellings("penalty")[not typed.isascii()])
    return None


def _has_its_letters(typed: str, spelling: str) -> bool:
    """Whether the slip adds, drops or swaps a letter of an English key, and replaces none."""
    same_letters = len(typed) != len(spelling) or sorted(typed) == sorted(spelling)
    return same_letters and spelling.isascii() and typed.replace("-", "").isalpha()


def _is_other_word(typed: str, key: str, spelling: str) -> bool:
    """One character is half of a Chinese key: 总分, 赢家 and 人数 are no slips for 得分, 庄家 and 基数."""
    if spelling.isascii():
        return key in _ANY_VALUE and (typed[0] != spelling[0] or typed == f"{spelling}s")
    changed = [(a, b) for a, b in zip(typed, spelling, strict=False) if a != b]
    if len(typed) != len(spelling) or len(changed) != 1:
        return key in _ANY_VALUE and set(typed) != set(spelling)
    unlike = changed[0][0] not in _ALIKE.get(changed[0][1], "")
    return unlike and (key in _ANY_VALUE or (typed[-1] == spelling[-1] and typed[-1] in "分家数"))


def forgive_slips(game: WrittenGame) -> None:
    """Once a game is whole: what may be another word, as 先手 may, is no error if nothing is lost with it."""
    slips = [each for each in game.statements if isinstance(each, BadHeader) and each.may_be_other_word]
    for slip in slips[:_MOST_FORGIVEN]:
        if not slip.shared and _has_anyway(game, slip.key, slip.part.value):
            game.forget_slip(slip)


def _has_anyway(game: WrittenGame, key: AnyKey, text: str) -> bool:
    if key in _DEFAULTS:
        return key.read(text) == game.headers.inherited.get(key, _DEFAULTS[key])
    if key is keys.PLAYERS:
        names = keys.PLAYERS.read_or_none(text) or ()
        return key not in game.headers.inherited and list(map(name_key, names)) == list(game.roster.dealt)
    if key is keys.DEALER:
        return bool(game.moves) and game.moves[0].seat == game.roster.seat(text)
    # Scores are checked under any key.
    return key is keys.RESULT and len(game.roster.scores_in(text) or ()) == len(game.roster.names) > 0


def slip_at_start(text: str, game: WrittenGame) -> str | None:
    """In a line without a colon: the key that was meant."""
    word = re.match("[a-zA-Z-]*", text)
    assert word
    for end in {word.end()} if word[0] else (1, 2, 3):
        value = text[end:].strip()
        slip = misspelt_key(text[:end], value, game)
        if slip and slip.key not in game.headers.own:
            alone = slip.key in _ANY_VALUE and (not value or value.startswith("("))
            if alone or (slip.key not in _ANY_VALUE and suits(slip.key, value, game)):
                return slip.key
    return None


def suits(key: AnyKey, value: str, game: WrittenGame) -> bool:
    """Whether this is a value that the key could have in this game."""
    if key in _ANY_VALUE:
        return True
    if not value or isinstance(key.read(value), Unreadable):
        return False
    if key in (keys.DEALER, keys.LIABLE, keys.BIRD):
        return game.roster.seat(value) is not None
    if key is keys.PENALTY:
        return bool(name_at(value, 0, game.roster.names) and terminal("NUMERAL").search(value))
    if key is keys.SHUT_OUT:
        return all(game.roster.seat(name) is not None for name in keys.SHUT_OUT.read_or_none(value) or ())
    if key is keys.RESULT:
        scores = keys.RESULT.read_or_none(value)
        return scores is None or any(game.roster.seat(name) is not None for name, _ in scores)
    if key is keys.PLAYERS:
        return len(keys.PLAYERS.read_or_none(value) or ()) > 1 and not game.roster.declared
    return key is not keys.STOCK or (len(value) > 2 and bool(plain_action(value)))  # 牌桌：3 is no 牌堆
