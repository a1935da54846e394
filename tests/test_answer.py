"""A dispute opens with its ruling, and the terminal and the page give the same one."""

import json

import pytest
from support import run

from gdylint.web.answers import answer

POSITION = "跑得快十六张|玩家 甲 乙 丙|残局|"
HANDS = "各家手里还有什么牌，没法核对"
DISPUTES = [
    ("干瞪眼|老张 4|老李 5|小王 7", "foul", "不行：小王的 7 管不上 5（只能大一级", HANDS),
    (
        "干瞪眼经典场|玩家 甲 乙 丙|残局|甲345 乙王56",
        "legal",
        "可以：王56 管得上 345（顺子 456，正好大一级）",
        HANDS,
    ),
    ("干瞪眼|老张 555|老李 王王", "foul", "不行：老李的 王王 管不上 555（双王只算对子）", HANDS),
    ("干瞪眼|老张 对5|老李 王王", "legal", "可以：王王 管得上 55（双王只算对子，这里当对子 66", HANDS),
    ("干瞪眼|老张 王|老李 7", "open", "还不好说：老李用 7 管单张癞子", HANDS),
    ("干瞪眼|老张 5|老李 7 收回", "legal", "可以：5 是单张；老李收回了 7，这手牌本来就不能出", HANDS),
    ("跑得快|老张 5|老李 6", "legal", "可以：6 管得上 5（单张，牌型一样，点数更大）", HANDS),
    ("跑得快|老张 K|老李 不要", "legal", "可以：老李可以不要（这一桌管得起也可以不要）", HANDS),
    (
        "跑得快 必须管|老张 K|老李 不要",
        "open",
        "还不好说：老李只有管不起 K，才可以不要",
        "看一下老李手里还有什么牌",
    ),
    (
        POSITION + "规则：必须管|乙：手牌 3 4|甲 K|乙 过",
        "legal",
        "可以：乙可以不要（手里没有非管不可的牌）",
        HANDS,
    ),
    (POSITION + "规则：必须管|乙：手牌 3 A|甲 K|乙 过", "foul", "不行：乙管得起 K 却没管", HANDS),
    (POSITION + "甲 555", "open", "还不好说：甲的 555 是三不带，最后一手才能出", "看一下甲手里还有什么牌"),
    (POSITION + "甲：手牌 555|甲 555", "legal", "可以：555 是三不带，最后一手才能出", "没法核对"),
    (POSITION + "甲：手牌 5张|甲 555", "foul", "不行：甲的 555 是三不带，现在不能出", HANDS),
    (
        "跑得快|老李 报单|老张 出5|老李 出9 跑了",
        "open",
        "还不好说：老张要不要包赔",
        "看一下老张手里还有什么牌",
    ),
    ("跑得快|老李 报单|老张 出5 手里有K|老李 出9 跑了", "liable", "老张包赔：", "没法核对"),
]


def on_the_page(text, lang="zh"):
    return json.loads(answer(json.dumps({"ask": "rulings", "lang": lang, "text": text})))["games"]


@pytest.mark.parametrize(("text", "tone", "ruling", "unchecked"), DISPUTES, ids=range(len(DISPUTES)))
def test_the_ruling_and_then_what_was_not_checked(text, tone, ruling, unchecked):
    first, second, *_ = run("-", "--lang", "zh", "--strict", stdin=text.replace("|", "\n")).out.splitlines()
    assert first.startswith(ruling) and unchecked in second
    (page,) = on_the_page(text.replace("|", "\n"))
    assert page["tone"] == tone and page["headline"] in first


@pytest.mark.parametrize(
    ("text", "ruling"),
    [
        ("gdy|Ann 4|Bo 5|Cy 7", "illegal: Cy cannot follow 5 with 7 (a follow is exactly one rank higher"),
        ("pdk|Ann 555", "it depends: Ann's 5 5 5 is a bare triple, which only a last hand may be"),
        ("gdy-thrill|Ann 5|Bo passes", "it depends: Bo may pass only if unable to beat 5"),
    ],
)
def test_in_english(text, ruling):
    assert run("-", stdin=text.replace("|", "\n")).out.startswith(ruling)


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("text", {tone: text for text, tone, *_ in DISPUTES}.values(), ids=range(4))
def test_a_saved_ruling_is_known_for_a_report_and_may_be_replaced(text, lang, tmp_path):
    for _ in range(2):
        done = run("-", "--lang", lang, "--output", tmp_path / "out.txt", stdin=text.replace("|", "\n"))
        assert done.returncode < 2, done.err
