"""Running text is read, harmless or unread."""

import re
from decimal import Decimal

import pytest
from support import ROOT

from gdylint.inputs.common.fold import fold
from gdylint.inputs.common.labels import date_label, table_label
from gdylint.inputs.common.numbers import amount, number
from gdylint.inputs.common.scan import is_harmless, scan

NAMES = ["老张", "老李", "Ann", "P1"]


@pytest.mark.parametrize(
    "text",
    [
        *("2026年社区迎春牌友会 记分表", "第二届周五牌友会", "记分：老周", "裁判：王建国", "作者：张三"),
        *(
            "下周六7点见",
            "共 2 局，用时 45 分钟",
            "地点：活动中心3楼 201室",
            "台费每人10元",
            "12月19日 19:30",
        ),
        *("友谊第一，比赛第二", "十分感谢大家", "关于周末的安排", "老张今天手气真好", "五一劳动节友谊赛"),
        *(
            "12人参加，共4桌",
            "电话 13800000000",
            "没被关",
            "罚分：无",
            "第3名",
            "2026.12.19",
            "过年好",
            "牌王争霸赛",
        ),
        *(
            "Friday doubles",
            "Spring cup, week 3",
            "See you at 7",
            "Thanks, Ann.",
            "Dec 19, 2026",
            "P1 was late",
        ),
        *("Game night", "Score sheet", "A组", "19/12/2026 7pm", "没有炸弹"),
    ],
)
def test_harmless(text):
    assert is_harmless(fold(text), NAMES)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "低分5",
            "低分五",
            "剩十一张",
            "剩11张",
            "3场",
            "每局加2",
            "大小关50/30",
            "最后一局翻倍",
            "第1局重打",
            "老李扣10分",
            "老李包赔",
            "包赔",
        ),
        *(
            "老李中鸟",
            "老李扎鸟",
            "老李剩7张",
            "老李 K",
            "Ann pass",
            "老李炸弹1个",
            "底分5 底分2",
            "底分1万",
            "底分0",
        ),
        *(
            "必需管",
            "刺机场",
            "王跑得快",
            "跑得快十无张",
            "clasic",
            "must-baet",
            "春天",
            "本局作废",
            "王不翻倍",
        ),
        *(
            "double stakes",
            "five a point",
            "base five",
            "bonus for bombs",
            "5",
            "#REF! 3",
            "底分",
            "必须管 可不要",
        ),
    ],
)
def test_unread(text):
    assert scan(fold(text), NAMES).unread


@pytest.mark.parametrize(
    ("text", "base"),
    [
        *(
            (text, 5)
            for text in ("底分5", "底分：五", "5块一张", "改打5块", "一分五块", "5 a point", "stakes: $5")
        ),
        *(
            (text, 5)
            for text in ("每张：5", "底注5元", "五元底", "5分一张", "底分改为5", "打5块的", "底分5元/张")
        ),
        *((text, "0.5") for text in ("5毛一张", "底分0.5", "半块一张", "每张五角")),
        ("一块五一张", "1.5"),
        ("一块一张", 1),
        ("底分一百五", 150),
    ],
)
def test_stakes(text, base):
    found = scan(fold(f"周五 {text}"))
    assert (found.base, found.unread) == (Decimal(base), "")


def test_a_whole_title():
    found = scan(fold("2026年12月19日 第二轮 三号桌 第4局 跑得快（十五张）扎鸟 必须管 底分2 炸弹1个"))
    assert (found.unread, found.base, found.round, found.bombs) == ("", 2, 4, 1)
    assert found.labels == {"date": "2026-12-19", "stage": "2", "table": "3"}
    assert (found.room_words, found.rules) == (["跑得快(十五张"], {"bird": "yes", "must-beat": "yes"})


@pytest.mark.parametrize(
    "text", ["最后一局底分5", "下次必须管", "第3局起底分5", "不打5块的", "base 5 from now"]
)
def test_a_setting_that_may_not_hold_for_every_game(text):
    assert scan(text).for_some_games


@pytest.mark.parametrize(
    ("numeral", "value"),
    [
        ("一百五", 150),
        ("一百零五", 105),
        ("一百五十", 150),
        ("一千二", 1200),
        ("十五", 15),
        ("两百", 200),
        ("二十三", 23),
    ],
)
def test_numerals(numeral, value):
    assert number(numeral) == amount(numeral) == value


def test_labels_have_one_form():
    assert {table_label(text) for text in ("3", "3号桌", "第三桌", "Table 3", "桌号：03", "#3", "3号")} == {
        "3"
    }
    assert {date_label(text) for text in ("2026/1/9", "2026年1月9日", "2026-01-09 00:00:00")} == {
        "2026-01-09"
    }


# These mean nothing without a number, a card or a name beside them, or only mark where a game is.
ORDINARY = """THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING ACE TWO RANK SUIT SUIT_LETTER
SPADES HEARTS CLUBS DIAMONDS SPADES_LETTER HEARTS_LETTER CLUBS_LETTER DIAMONDS_LETTER
SMALL_JOKER BIG_JOKER JOKER STANDS_FOR UP_TO A_PAIR_OF PIECES CARDS WITH REJECTED GOING_OUT
SMALL_NUMBER HAVING TIMES_OVER OPEN_VALUE NO IDLE_OPTION GAME PLAYERS RULES ROUND RESULT SESSION CONFIRMED
EVENT DATE PLACE TABLE STAGE REFEREE ID NOTE SCORES_ONLY"""
COVERED = "BOMB BOMBS WILD_NOUN WILD_CARD"  # by the wider words of text.lark


def test_no_word_of_the_game_is_unknown_to_the_scan():
    words = re.findall("(?m)^([A-Z][A-Z_]*):", (ROOT / "grammar/words.lark").read_text("utf-8"))
    rules = re.sub("(?m)^%import.*", "", (ROOT / "grammar/text.lark").read_text("utf-8"))
    assert set(words) - {*re.findall("[A-Z_]+", rules), *ORDINARY.split(), *COVERED.split()} == set()
