"""The value of a fact, read from its text."""

import re

from ...model.actions import Action
from ...model.amounts import Number, times
from ...model.cards import RANK, THREE
from ...model.settings import Settings
from ..common.fold import fold
from ..common.keys import BASE, RULES
from ..common.numbers import figure, number
from .facts import Fact, What
from .plays import play_in

_NUMERAL = re.compile(r"[0-9]{1,6}(?:\.[0-9]{1,2})?|[零一二两三四五六七八九十百]{1,5}|[俩仨半]")
_NONE = re.compile(r"[没无冇未莫木么不]|\bno")
_SOME = re.compile(r"几|多|[一大]把|堆|来|[三四五六七][四五六七八]|some|lot|several")
_ENGLISH = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
)
_OTHER_NUMBERS = {"单": 1, "双": 2, "对": 2, "大小": 2, "伞": 3, "是": 4, "吧": 8, "久": 9, "twice": 2}
_OTHER_NUMBERS |= {"both": 2}
_LOSING = re.compile(r"[-输负扣掏出赔亏减付给]|lost|los[et]|down|minus|pa[iy]")
_WHOLE_HAND = re.compile(r"剩|余|只有|就|摊|亮|手牌|牌是|left|only")
_HAND_IS = re.compile("(?:牌|是|手[里上]|起手|hand)[: ]*$")
_MUST_BEAT = re.compile(r"(?:[要管打]得[起上住]|能[管要]|有大的?)(?:就|的)?(?:必须?|一定要?|得)[管要出打]$")
_ROOMS = {
    "干瞪眼": "[干甘赶敢].[眼演]|gan|gdy",
    "跑得快": "[跑泡].[快块]|pao|pdk|run ?fast|王炸|rocket",
    "经典": "经典|classic",
    "癞子": "[癞赖]|wild",
    "刺激": "刺激|次级|thrill",
    "十五": "十五|15",
    "十六": "十六|16",
    "王炸": "王炸|rocket",
}
_RULE_WORDS = {
    "压": "管",
    "接": "管",
    "不用必管": "可不要",
    "不带": "不",
    "抓鸟": "扎鸟",
    "打鸟": "扎鸟",
    "算炸弹": "算炸",
}
_RULE_WORDS |= {"三个a": "三a", "有牌": "", "能管必须管": "必须管", "管得起": "", "可以不管": "可不要"}


def cards(fact: Fact) -> Action | None:
    return play_in(fold(fact.message.typed)[fact.start : fact.end].strip())


def count(fact: Fact) -> int | None:
    """Of cards, bombs, wilds or seats. None for "several"."""
    text = fact.text
    if fact.what is not What.COUNT and _NONE.search(text):
        return 0
    if _SOME.search(text.replace("一把", "1") if fact.what is What.BOMBS else text):
        return None
    if fact.what is What.WILDS and "大王" in text and "小王" in text:
        return 2
    if numerals := _NUMERAL.findall(text.replace("一共", "").replace("半", "").replace(".", " ")):
        return number(numerals[0])
    words = _OTHER_NUMBERS | {word: value for value, word in enumerate(_ENGLISH.split())}
    found = next((value for word, value in reversed(words.items()) if word in text), None)
    # A bomb or a wild without a number is one.
    return 1 if found is None and fact.what in (What.BOMBS, What.WILDS, What.ANNOUNCEMENT) else found


def is_whole_hand(fact: Fact) -> bool:
    """剩 and 只有 give all of it, and so does a list after 的牌 or 手里是; 有 gives at least these cards."""
    held = cards(fact)
    is_listed = held and len(held.cards) > 2 and _HAND_IS.search(fact.before)
    return bool(is_listed or _WHOLE_HAND.search(fact.before) or fact.after.startswith(" left"))


def names_the_leader(fact: Fact) -> bool:
    """Nobody gives the suit of a 3 in a hand, except to say who leads."""
    held = cards(fact) if fact.what is What.HAND else None
    return bool(held and any(card != card & RANK == THREE for card in held.cards))


def stake(fact: Fact) -> Number | None:
    text = re.sub("底分|基数|底|base|一张$|[: ]", "", fact.text)
    if (base := BASE.read_or_none(text.replace("毫", "毛"))) or not (found := _NUMERAL.search(text)):
        return base or count(fact)
    return times(figure("0.01"), int(figure(found[0]))) if "cent" in text else figure(found[0])


def score(fact: Fact) -> Number | None:
    found = _NUMERAL.search(fact.text)
    return times(figure(found[0]), -1 if _LOSING.search(fact.text) else 1) if found else None


def room_words(fact: Fact) -> list[str]:
    return [word for word, spellings in _ROOMS.items() if re.search(spellings, fact.text)]


def house_rules(fact: Fact) -> Settings | None:
    text = "必须管" if _MUST_BEAT.search(fact.text.replace("压", "管")) else fact.text
    for word, usual in _RULE_WORDS.items():
        text = text.replace(word, usual)
    return RULES.read_or_none(fact.text) or RULES.read_or_none(text)


def round_number(fact: Fact) -> int | None:
    if fact.text in ("首局", "刚开局"):
        return 1
    found = re.fullmatch(r"(?:第|局|game|round) ?([0-9]+|[一二三四五六七八九十]+) ?.?", fact.text)
    return number(found[1]) if found else None


def is_readable(fact: Fact) -> bool:
    match fact.what:
        case What.PLAY | What.BEATEN | What.HAND | What.ARGUMENT:
            return cards(fact) is not None
        case What.BOMBS | What.WILDS | What.SEATS | What.COUNT:
            found = count(fact)
            return fact.what is What.COUNT if found is None else found <= 54
        case What.STAKE:
            return bool(stake(fact))
        case What.SCORE:
            return score(fact) is not None
        case What.ROOM:
            return bool(room_words(fact))
        case What.RULE:
            return bool(house_rules(fact))
    return True
