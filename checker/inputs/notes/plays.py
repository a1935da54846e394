"""Cards as people say them, put into the words that the common reader of actions knows."""

import re
from collections import Counter
from functools import lru_cache

from ...model.actions import PLAY, Action
from ...model.cards import NATURAL_RANKS, RANK
from ...model.combinations import Shape
from ..common.fold import lower
from ..common.remembered import ACTIONS

_ENGLISH = {
    "pair": "对", "two": "两个", "three": "三个", "four": "四个", "five": "5", "six": "6", "seven": "7",
    "eight": "8", "nine": "9", "ten": "10", "jack": "j", "queen": "q", "king": "k", "ace": "a", "deuce": "2",
    "joker": "王", "wild": "癞子", "big": "大", "small": "小", "with": "带", "plus": "带",
    "to": "到", "as": "当", "of": "", "bomb": "炸弹", "withdrawn": "收回", "rejected": "被拒",
    "spade": "♠", "heart": "♥", "club": "♣", "diamond": "♦",
}  # fmt: skip
# Dialects, and what dictation makes of a card.
_OTHER_NAMES = {
    "队": "对", "仨": "三个", "拖": "带", "小二": "2", "凯": "k", "开": "k", "沟": "j", "茄钩": "j",
    "框": "q", "疙瘩": "q", "帽": "a", "爱司": "a", "武": "5", "拐": "7", "吧": "8", "酒": "9", "久": "9",
    "时": "10", "石": "10", "百搭": "癞子", "两对": "四张", "变": "当", "是": "当",
}  # fmt: skip
_REWORDINGS = [
    (r"^[三四]带[一二两三](?=.{3})", ""),
    (
        r"^.{0,2}(?:连着的|条龙)|一[条个手](?=顺)|[不没]带.*|^两张(?:单的|..(?= ))",
        "",
    ),
    (r"^([大小]?[王鬼癞赖混]子?)一[张个]", r"\1"),
    (r"^ *(\w+) +([♠♥♣♦])$", r"\2\1"),
    (r"(?<=[一两三四五六1-6])[条只根]", "个"),
    (r"(?<![一两三四五六1-6俩])[个张]", "一个"),
    (r"(?<=[个张俩])(?:单|小牌|散).*|单一个|单", ""),
    (r"(?<![0-9])1(?![0个张])", "a"),
    (r"(?<=\w)-(?=\w+-)|(?<=-\w)-|(?<=-10)-", " "),
    (r"^(\w{1,2})炸$", r"\1 炸弹"),
    (r"(?<=[对个]) +", ""),
]
_ARTICLE = re.compile(r"(?:^|(?<=with )|(?<=plus )|(?<=and ))an? (?=[a-z]{3}|\w+(?: and| with|$))")
_NO_CARD = re.compile(
    r"(?!炸弹|[大小][王鬼小]|(?<=王)炸|(?<=炸)弹)[^0-9jqka一二两三四五六七八九十俩对个张带到~=当勾钩丁圈蛋尖幺王鬼癞赖混听用双*♠♥♣♦-]"
)
_STANDING_FOR = re.compile(
    r"(?P<cards>.*?[王鬼癞赖混用*].*?)(?:[(, ] ?[大小]?[王鬼癞赖混]子?)?当(?P<meant>[^当]*?)\)?"
)
_COPIES = {Shape.PAIR_RUN: 2, Shape.AIRPLANE: 3}


@lru_cache(maxsize=1024)
def play_in(text: str) -> Action | None:
    """`text` is folded, and keeps its case: only that tells `a 9` from `A 9`."""
    text = re.sub(r"[a-z]{2,}|(?<=[0-9])'?s\b", _from_english, lower(_ARTICLE.sub("", text)))
    text = re.sub("|".join(_OTHER_NAMES), lambda found: _OTHER_NAMES[found[0]], text.replace("王炸", "双王"))
    for pattern, wording in _REWORDINGS:
        text = re.sub(pattern, wording, text)
    play = _with_wilds_declared(text) or _play(text)
    if play and play.shape in _COPIES and len(set(play.cards)) == len(play.cards):
        return play.with_cards(play.cards * _COPIES[play.shape], play.withdrawn)  # 连对345
    return play


def _from_english(found: re.Match[str]) -> str:
    word = found[0]
    if re.fullmatch("[jqka]+s?", word):
        return word.removesuffix("s")
    if word in ("twos", "threes", "fours"):
        return {"twos": "2", "threes": "3", "fours": "4"}[word]
    return _ENGLISH.get(
        word, _ENGLISH.get(word.removesuffix("s"), _ENGLISH.get(word.removesuffix("es"), " "))
    )


def _play(text: str) -> Action | None:
    for wording in (text, _NO_CARD.sub(" ", text)):
        action = ACTIONS[wording.strip(" 带")]
        if action and action.kind is PLAY and not action.remarks:
            return action
    return None


def _with_wilds_declared(text: str) -> Action | None:
    """As in 78王当789, or 7 8 王（王当9）."""
    found = _STANDING_FOR.fullmatch(text)
    play, meant = (_play(found["cards"]), _play(found["meant"])) if found else (None, None)
    if not (play and meant):
        return None
    naturals = Counter(card & RANK for card in play.cards if card & RANK in NATURAL_RANKS)
    declared = Counter(card & RANK for card in meant.cards)
    if len(meant.cards) == len(play.cards):
        declared -= naturals
    if declared.total() + naturals.total() != len(play.cards) or not set(declared) <= set(NATURAL_RANKS):
        return None
    return Action(PLAY, play.cards, tuple(sorted(declared.elements())))
