"""Advice is in a player's words, and following it removes the finding."""

import re
from itertools import product

import pytest
from support import check, position, run

from gdylint.model.codes import Code
from gdylint.rules.house import HOUSE_RULES
from gdylint.words import Words, catalogue

PLAYS = {
    "gdy-classic": ["5", "7", "*", "* *", "5 5", "5 5 5", "7 7 7 7", "4 4 5 5", "6 7 8"],
    "pdk-16": ["555", "5556", "66678", "AAA", "KKKK", "999945", "3333456", "JJJJ478", "QQQQ4", "7788"],
}
TABLES = {
    "gdy-classic": ["", "王炸", "王炸算三张", "3连对起，癞子不可单出，不允许全癞子"],
    "pdk-16": ["", "四带三算炸，三A算炸，可三不带", "不可四带三，不可带同点牌，少带不能接完"],
}


def advice(game):
    """The first finding that has some: its line, what to write, and what that replaces."""
    for finding in game.findings:
        for note in finding.notes:
            if found := re.search("就(?:把“(.+?)”改成|写)“(.+?)”", note):
                return finding, found[2], found[1]
    return None


def followed(rules, label, old):
    assert old is None or old in rules
    return rules.replace(old, label) if old else "，".join(filter(None, [rules, label]))


@pytest.mark.parametrize(("room", "rules"), [(room, rules) for room in TABLES for rules in TABLES[room]])
def test_a_rule_said_to_allow_a_play_does(room, rules):
    tried = 0
    for first, second in product(PLAYS[room], repeat=2):
        moves = f"A: holds 9 cards | B: holds 9 cards | A: {first} | B: {second}"
        moves = moves if room == "pdk-16" else moves.split(" | ", 2)[2]
        if said := advice(check(position(room, moves, rules), lang="zh")[0]):
            finding, label, old = said
            (game,) = check(position(room, moves, followed(rules, label, old)))
            errors = [
                each.code for each in game.findings if each.severity == "error" and each.line <= finding.line
            ]
            assert set(errors) <= {"not-in-deck"}, (first, second, label)
            tried += 1
    assert tried


@pytest.mark.parametrize(
    ("rules", "moves", "said"),
    [
        ("", "老李 报单 | 老张 出5 手里有K | 老李 出9 跑了", "要是不打包赔，就写“不包赔”"),
        ("", "老张 555 手里还有7张", "要是随时都能三不带，就写“可三不带”"),
        ("", "老张 555567 手里还有7张", "要是打四带二，就写“可四带二”"),
        ("必须管", "老张 5 | 老李 不要 手里有K", "要是管得起也可以不要，就把“必须管”改成“可不要”"),
        ("报单必顶", "两个人 | 老李 报单 | 老张 出5 手里有K", "就把“报单必顶”改成“放走包赔”"),
        ("炸弹不可拆", "老张 出5 手里有555", "就把“炸弹不可拆”改成“炸弹可拆”"),
    ],
)
def test_notes_take_the_advice_as_it_is_given(rules, moves, said):
    text = f"跑得快十六张 | {rules} | {moves}"
    assert f"{said}\n" in run("-", "--lang", "zh", stdin=text.replace("|", "\n")).out
    finding, label, old = advice(check(text, lang="zh")[0])
    (game,) = check(f"跑得快十六张 | {followed(rules, label, old)} | {moves}")
    assert [
        each.code for each in game.findings if each.severity == "error" or each.code == finding.code
    ] == []


def test_every_setting_that_can_clear_a_finding_has_its_words():
    # Taking a shape away makes no play legal, and nor does asking for the longest runs.
    never = {"pair-run=none", "straight=8", "four-with-three=no", "four-with-two=no"}
    never |= {
        f"{name}=no" for name in ("any-higher", "all-wild", "lone-wild", "short-follow", "body-kickers")
    }
    shapes = {f"{name}={value}" for name, rule in HOUSE_RULES.items() if rule.shapes for value in rule.values}
    waivers = {code.waiver for code in Code if code.waiver}
    assert {key for key in catalogue("zh", "advice") if "=" in key} == (shapes - never) | waivers


@pytest.mark.parametrize("name", HOUSE_RULES)
def test_no_chinese_label_holds_a_program_s_value(name):
    words = Words("zh")
    texts = [words.setting(name, value) for value in HOUSE_RULES[name].values]
    assert not re.search("[a-z=]", "".join([*texts, words.as_ways(name), words(f"house.{name}")]))


@pytest.mark.parametrize(
    ("arguments", "stdin", "said"),
    [
        ("-", "跑得快十六张|玩家 甲 乙 丙|残局|甲：3|嗯嗯3啊", "这行看不懂"),
        (
            "-",
            "跑得快十六张|玩家 甲 乙 丙|甲：手牌 16张|乙：手牌 16张|丙：手牌 16张|甲：3|乙：4|丙：5x",
            "第 8 行看不懂，后面没有核对，算不了分",
        ),
        ("judge pdk-16 555", "", "= 三不带，最后一手才能出"),
        ("-", "跑得快十六张|玩家 甲 乙 丙|规则：bird=3|甲：3", "扎鸟只能填“是”或“否”"),
        ("-", "跑得快十六张|玩家 甲 乙 丙|规则：必须管=3|甲：3", "必须管只能写“可不要”“必须管”或“同级必管”"),
        ("samples/legal/position.zh.txt", "", "要是不打包赔，就写“不包赔”"),
        ("judge 干瞪眼经典场 王王", "", "王王：双王只算对子"),
        ("judge 干瞪眼经典场 555 王王", "", "要是双王算最大的炸弹，就加上 --rule 双王算炸"),
    ],
)
def test_it_speaks_as_players_do(arguments, stdin, said):
    assert said in run(*arguments.split(), "--lang", "zh", stdin=stdin.replace("|", "\n")).out
