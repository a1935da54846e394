"""The house rules. Each is declared once, as a field: the reader, `explain` and the docs derive the rest."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any

from ..model.amounts import Number
from ..model.cards import SUITED
from ..model.settings import Settings, Value
from .decks import USUAL
from .declaring import Group, HouseRule, Takes, card, cards, choice, limit, number, switch
from .rooms import GDY, PDK, ROOMS

ALL = GDY + PDK
DEAL, SHAPES, DUTIES, SCORING = Group
LOWEST = "lowest"  # of `lead-card`
OWN_STAKES = "own"


class MustBeat(StrEnum):
    NO = "no"
    YES = "yes"
    PLAIN = "plain"


class LoneWild(StrEnum):
    YES = "yes"
    NO = "no"
    LAST = "last"
    TOP = "top"


class Rocket(StrEnum):
    NO = "no"
    YES = "yes"
    THREE = "three"


class ShortTriples(StrEnum):
    NO = "no"
    ONE = "one"
    ANY = "any"
    BARE = "bare"


class FourWithThree(StrEnum):
    YES = "yes"
    NO = "no"
    BOMB = "bomb"


class FourWithTwo(StrEnum):
    NO = "no"
    YES = "yes"
    LAST = "last"


class Liability(StrEnum):
    YES = "yes"
    NO = "no"
    FORBID = "forbid"


class Doubling(StrEnum):
    """Whether something left in a hand doubles its points: each one, none, or all of them together."""

    YES = "yes"
    NO = "no"
    ONCE = "once"


@dataclass(frozen=True, eq=False, repr=False)
class HouseRules:
    seats: int = number(DEAL, ALL, (3, 2, 4, 5, 6), "人数", "{n}人", example="四")
    hand_size: int = number(
        DEAL, ALL, (16,), "每人{n}张", takes=Takes.NUMBER, numbers=range(2, 28), example=10
    )
    deck: str = cards(DEAL, ALL, "用牌", phrases={"常规用牌": USUAL}, example="4xA+0x2")
    decks: int = number(DEAL, GDY, (1, 2), "{n}副牌", example="两")
    removed_ace: int = card(
        DEAL, ("pdk-16",), ("♦A", "♠A", "♥A", "♣A"), "去掉的A", "去掉{card}", example="黑桃A"
    )
    all_draw: bool = switch(DEAL, GDY, True, "轮流摸牌", phrases={"不轮流摸牌": "no"})
    winner_leads: bool = switch(DEAL, ALL, False, "赢家先出", "赢家坐庄", phrases={"赢家不先出": "no"})
    lead_card: int = card(
        DEAL,
        PDK,
        (*SUITED, "none", LOWEST),
        "{card}先出",
        phrases={"任意先出": "none", "最小牌先出": LOWEST},
        example="红桃3",
    )

    straight: int = number(SHAPES, ALL, (5, 4, 3, 2, 6, 7, 8), "{n}张起顺", example="六")
    pair_run: int = number(
        SHAPES, ALL, (2, 3, "none"), "{n}连对起", phrases={"不可连对": "none"}, example="三"
    )
    any_higher: bool = switch(SHAPES, GDY, False, "大牌就能管", phrases={"只能大一级": "no"})
    triple_bomb: bool = switch(SHAPES, GDY, True, "三张算炸", phrases={"三张不算炸": "no"})
    all_wild: bool = switch(SHAPES, GDY, True, "允许全癞子", phrases={"不允许全癞子": "no"})
    lone_wild: LoneWild = choice(
        SHAPES,
        GDY,
        LoneWild.YES,
        "癞子可单出",
        phrases={"癞子不可单出": "no", "癞子只能最后单出": "last", "癞子可单跟": "top"},
    )
    rocket: Rocket = choice(
        SHAPES,
        ("gdy-classic",),
        Rocket.NO,
        "王炸",
        "双王算炸",
        yes="双王算炸",
        phrases={"王炸算三张": "three", "没有王炸": "no"},
    )
    short_follow: bool = switch(SHAPES, PDK, True, "少带接完", phrases={"少带不能接完": "no"})
    short_triples: ShortTriples = choice(
        SHAPES,
        PDK,
        ShortTriples.NO,
        "三张少带",
        phrases={
            "可三带一": "one",
            "可三不带": "any",
            "三不带": "any",
            "只可三不带": "bare",
            "三张不可少带": "no",
        },
    )
    body_kickers: bool = switch(SHAPES, PDK, True, "可带同点牌", phrases={"不可带同点牌": "no"})
    four_with_three: FourWithThree = choice(
        SHAPES,
        PDK,
        FourWithThree.YES,
        "四带三",
        "可四带三",
        yes="可四带三",
        phrases={"四带三算炸": "bomb", "不可四带三": "no"},
    )
    four_with_two: FourWithTwo = choice(
        SHAPES,
        PDK,
        FourWithTwo.NO,
        "四带二",
        "可四带二",
        yes="可四带二",
        phrases={"不可四带二": "no", "四带二限最后一手": "last"},
    )
    aaa_bomb: bool = switch(SHAPES, ("pdk-16",), False, "三A算炸", "AAA炸弹", phrases={"三A不算炸": "no"})

    must_beat: MustBeat = choice(
        DUTIES,
        ALL,
        MustBeat.NO,
        *("必须管", "有大必出", "有大必管", "必出", "必管", "能管必管", "有牌必压"),
        phrases={"可不要": "no", "同级必管": "plain"},
    )
    lead_card_first: bool = switch(
        DUTIES, PDK, False, "首出必带", "首出必带{card}", phrases={"首出不必带": "no"}, example="黑桃3"
    )
    split_bombs: bool = switch(DUTIES, PDK, True, "炸弹可拆", phrases={"炸弹不可拆": "no"})
    announce: bool = switch(DUTIES, PDK, False, "必须报牌", phrases={"不用报牌": "no"})
    liability: Liability = choice(
        DUTIES,
        PDK,
        Liability.YES,
        "包赔",
        "放走包赔",
        yes="放走包赔",
        phrases={"报单必顶": "forbid", "不包赔": "no"},
    )
    pair_liability: bool = switch(DUTIES, PDK, False, "报双也包赔", phrases={"报双不包赔": "no"})

    last_card_free: bool = switch(
        SCORING, ALL, True, "报单不输", phrases={"报单也输": "no", "尾张算分": "no"}
    )
    shut_out_doubles: bool = switch(SCORING, ALL, True, "被关翻倍", phrases={"被关不翻倍": "no"})
    shut_out_at: int | None = limit(
        SCORING, ALL, "剩{n}张算全关", phrases={"被关不看张数": "none"}, numbers=range(1, 28), example=5
    )
    dealer_shutout: bool = switch(SCORING, GDY, True, "庄家算被关", phrases={"庄家不算被关": "no"})
    leader_shutout: bool = switch(SCORING, PDK, False, "反关", phrases={"不反关": "no"})
    wild_penalty: Doubling = choice(
        SCORING, GDY, Doubling.YES, "剩癞子翻倍", phrases={"剩癞子不翻倍": "no", "剩癞子只翻一次": "once"}
    )
    two_penalty: Doubling = choice(
        SCORING, GDY, Doubling.NO, "剩2翻倍", phrases={"剩2不翻倍": "no", "剩2只翻一次": "once"}
    )
    bomb_penalty: Doubling = choice(
        SCORING, GDY, Doubling.NO, "剩炸翻倍", phrases={"剩炸不翻倍": "no", "剩炸只翻一次": "once"}
    )
    bird: bool = switch(SCORING, PDK, False, "扎鸟", "红桃10扎鸟", phrases={"不扎鸟": "no"})
    bombs_double: bool = switch(SCORING, PDK, False, "炸弹翻倍", phrases={"炸弹算分": "no"}, anyway=GDY)
    long_bombs: bool = switch(SCORING, GDY, False, "长炸加倍", phrases={"长炸不加倍": "no"})
    bomb_points: int = number(
        SCORING, PDK, (10,), "炸弹分", "炸弹{n}分", "炸弹分{n}", takes=Takes.NUMBER, example=5
    )
    bombed_pays: bool = switch(SCORING, PDK, False, "只罚被炸", phrases={"炸弹两家都给": "no"})
    beaten_bombs: bool = switch(SCORING, PDK, False, "被压炸弹算分", phrases={"被压炸弹不算分": "no"})
    side_stake: int = number(
        SCORING,
        PDK,
        ("none", OWN_STAKES),
        "每局飘{n}",
        phrases={"不飘": "none", "自选飘分": OWN_STAKES},
        takes=Takes.NUMBER,
        example=2,
    )
    bomb_cap: int | None = limit(
        SCORING, ALL, "{n}炸封顶", "{times}倍封顶", phrases={"不封顶": "none", "炸弹不翻倍": 0}, example=3
    )
    loss_cap: int | None = limit(SCORING, ALL, "{n}分封顶", phrases={"输分不封顶": "none"}, example=20)
    money_cap: Number | None = limit(
        SCORING, ALL, "封顶{n}元", phrases={"金额不封顶": "none"}, takes=Takes.MONEY, example=20
    )

    @classmethod
    def of(cls, settings: Mapping[str, Value]) -> "HouseRules":
        typed: dict[str, Any] = {
            name.replace("-", "_"): HOUSE_RULES[name].typed(value) for name, value in settings.items()
        }
        return cls(**typed)


_DECLARED = {each.name.replace("_", "-"): each.metadata["rule"] for each in fields(HouseRules)}
HOUSE_RULES: dict[str, HouseRule] = {name: rule._replace(name=name) for name, rule in _DECLARED.items()}


def applicable(settings: Settings, room: str) -> Settings:
    """Without the rules that the room does not have, which an option passes over."""
    return tuple([(name, value) for name, value in settings if HOUSE_RULES[name].allows(value, ROOMS[room])])
