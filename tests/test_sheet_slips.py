"""No slip in a sheet changes an amount without an error, and no text in one is dropped in silence."""

import random
import re

import pytest
from test_sheets import CLEAN, PDK, SCORES, games, scores

import gdylint

SHEETS = [
    "跑得快十五张 底分2 报单也输\n局,老张,老李,小赵,炸弹,备注\n"
    '1,0,1,15,老李 1,"好牌, 再来"\n2,3,0,5,,\n3,1,2,0,,\n',
    "干瞪眼癞子场 5毛一张\n局,阿芳,老何,孙婷,大刘,炸弹,剩王\n1,0,1,2,,1,0\n2,3,,0,4,,0\n3,1,2,3,0,2,0\n",
    "gdy-thrill, base 5, wild-penalty=no\nround,Ann,Dave,Cy,bombs,penalty\n1,0,1,2,1,\n2,3,0,4,0,Cy 10\n",
    "跑得快十六张\n局\t姓名\t剩牌\t炸弹\t底分\n1\t老张\t0\t1\t2\n1\t老李\t4\t\t2\n1\t小赵\t2\t\t2\n"
    "2\t老张\t3\t\t5\n2\t老李\t0\t\t5\n2\t小赵\t11\t1\t5\n",
    '周五牌友会\n"姓名";"第1局";"第2局";"罚分"\n"老陈";8;-4;\n"阿强";-5;10;10\n"小敏";-3;-6;\n',
    "王炸跑得快\n底分：三\n局,老张,老李,小赵\n1,0,4,16\n改打5块\n2,3,0,5\n局,阿芳,老何,孙婷\n1,2,0,3\n",
]


def slips(text, rng):
    """One separator or quote, or one character of a heading or a title: dropped, doubled or replaced."""
    for line in re.finditer("(?m)^.+", text):
        is_a_game = re.match('[0-9]|"[^"姓]+";', line[0])
        for at in range(*line.span()):
            character = text[at]
            if character in ',;\t"':
                others = ',;\t"，、 .'
            elif is_a_game:
                continue
            elif character.isdigit():  # another digit would be another valid value
                others = "oz "
            else:
                others = rng.sample("aesrnt-" if character.isascii() else "低弟蛋诈居份发跑场记", 3)
            for typed in ("", character * 2, *others) if not character.isdigit() else others:
                yield text[:at] + typed + text[at + 1 :]
            if not (is_a_game or character.isdigit() or text[at + 1].isdigit()):
                yield text[:at] + text[at + 1] + character + text[at + 2 :]
        for at in rng.sample(range(*line.span()), 3):
            yield text[:at] + '"' + text[at:]


def amounts(text):
    """None if there is an error. A name may change, since a slip in one leaves another."""
    found = list(gdylint.check_text(text))
    if any(finding.severity == "error" for game in found for finding in game.findings):
        return None
    return [
        (game.settlement and list(game.settlement.scores.values()), [each.amount for each in game.penalties])
        for game in found
    ]


@pytest.mark.parametrize("text", SHEETS, ids=range(len(SHEETS)))
def test_no_slip_changes_an_amount_without_an_error(text):
    right = amounts(text)
    assert right and all(settled for settled, _ in right)
    results = {slipped: amounts(slipped) for slipped in slips(text, random.Random(1))}
    silent = [slipped for slipped, other in results.items() if other not in (None, right)]
    assert not silent, "\n".join(silent)
    assert sum(other is None for other in results.values()) > 100


def errors(found):
    return [finding.message for game in found for finding in game.findings if finding.severity == "error"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{PDK}|局,老张,老李,小王|1,0,4,6|2，2，0，9", SCORES),
        (f"{PDK}|局,老张,老李,小王|1,0,4,6|2,2、0、9", SCORES),
        (f"{PDK}|局,姓名,剩牌|1,老张,0|1,老李,4|1，小王，6", SCORES[:1]),
        (f'{PDK}|局,老张,老李,小王,备注|1,0,4,6,"好牌|再来"|2,2,0,9,', SCORES),
        (f"{PDK}|局,老张,老李,小王|1,0,4,6|改打5块|2,2,0,9", [SCORES[0], [-10, 55, -45]]),
        (f"{PDK} 底分一百五|局,老张,老李,小王|1,0,4,6", [[1500, -600, -900]]),
        (f"{PDK} 底分2|局,甲,乙,丙,底分|1,0,4,6,|2,0,4,6,5毛", [[20, -8, -12], [5, -2, -3]]),
        (f"{PDK}|round,Dave,Nate,Frank|1,0,4,6|2,2,0,9", SCORES),
        (f"{PDK}|局,老关,小包,钱哥|1,0,4,6|2,2,0,9", SCORES),
        (f"{PDK}|局,甲,乙,丙,丁|1,0,4,6,|2,3,0,休,休", [SCORES[0], [-3, 3]]),
        (f"{PDK}|局,甲,乙,丙,丁|1,0,4,,|2,,,0,3", [[4, -4], [3, -3]]),
        (f"# 大小关50/30，下次再说|{CLEAN}|备注：老李迟到，开了3瓶酒", SCORES),
        (CLEAN + "|,,," * 100_000, SCORES),
        (f"{PDK}|局,老张,老李,小王,备注|1,0,4,6,开了3瓶酒|中场休息|2,2,0,9,21:30 散场|老李请客", SCORES),
        ("五毛一分|局,老张,老李,小王|1,+5,-1.5,-3.5", [[5, -1.5, -3.5]]),
        (f"{PDK} 五毛一分|局,老张,老李,小王|1,0,4,6", [[5, -2, -3]]),
        ("局,甲,乙,,丙,丁|1,+2,-2,,+5,-5", [[2, -2, 5, -5]]),
    ],
    ids=range(17),
)
def test_what_is_read(text, expected):
    assert scores(games(text)) == expected


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (f"{CLEAN}|加赛,三张,先走,五张", "A5 is neither a game nor a header"),
        (f'{PDK}|局,老张,老李,小王,备注|1,0,4,6,|2,2,0,9,|3,0,4,6,"好牌', "row 5 opens a quote"),
        (f"{CLEAN}|#REF!,#REF!,#REF!,#REF!", "B5 shows the error #REF!"),
        (f"低分5|{CLEAN}", "A1: `低分5` may change"),
        (f"大小关50/30|{CLEAN}", "A1: `大小关50/30` may change"),
        (f"底分：|{CLEAN}", "A1: `底分：` may change"),
        (f"{CLEAN}|改打5块", "A5: `改打5块` stands below"),
        (f"{CLEAN}|最后一局底分5", "A5: `最后一局底分5` may change"),
        (f"{PDK}|局,老张,老李,小王|1,0,4,6|小王走了老赵接|2,2,0,9", "A4: `小王走了老赵接` stands between"),
        (f"{PDK}|局,老张,老李,小王|1,0,4,6|,,,赵敏|2,2,0,9", "D4: `赵敏` stands between"),
        *[
            (f"{PDK}|局,老张,老李,小王,备注|1,0,4,6,|2,2,0,9,|3,0,4,6,{remark}", f"`{remark}`")
            for remark in ("x2", "老李 +5", "老张四个8", "老张四个K", "这把打双", "这把白打")
        ],
        pytest.param(
            f"{PDK}|局,老张,老李,小王,备注|1,0,4,6,|2,2,0,9,|3,0,4,6,{'天气很好' * 80}炸弹2个",
            "may change the score",
            id="the end of a long remark",
        ),
        ("五毛一分|局,老张,老李,小王|1,+10,-4,-6|2,-2,+11,-9", "may be points or money"),
        (f"{PDK} 20封顶|局,老张,老李,小王|1,0,4,6|2,2,0,9", "may change the scores"),
        (f"{CLEAN}|第1局重打", "A5: `第1局重打` may change"),
        (f"{CLEAN}|老李扣10分", "A5: `老李扣10分`"),
        (f"{CLEAN}|罚分：老李 2倍", "does not say whose, or how many"),
        (f"{PDK}|局,老张,老李,小王,底分|1,0,4,6,1|2,2,0,9,1|3,0,4,6,", "row 5 has no base"),
        (
            f"{PDK}|局,老张,老李,小王,小孙|1,0,4,6,|2,2,0,9,|3,3,0,,",
            "D5 is empty, which leaves a game for two",
        ),
        (f"{PDK}|局,老张,老李,小王,炸弹|1,0,4,6,|2,2,0,9,|3,0,12,1", "row 5 has more or fewer cells"),
    ],
)
def test_what_is_not_read_is_an_error_that_loses_no_other_game(text, said):
    found = games(text)
    (message,) = errors(found)
    assert said in message
    assert [list(game.settlement.scores.values()) for game in found if game.settlement] == SCORES


def test_games_under_a_title_that_is_not_understood_are_provisional():
    assert {game.settlement.status for game in games(f"低分5|{CLEAN}")[1:]} == {"provisional"}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("gdy-classic|round,Ann,Bo,Cy,bmobs|1,0,4,2,1", "E2: `bmobs` may be a player, or a mistyped heading"),
        ("局,甲,乙,丙,,丁,戊,己|1,+9,-3,-5,,+4,-2,-3", "F2 on, past an empty column"),
        (f"{PDK}|局,甲,乙,丙,,丁,戊,己|1,0,3,5,,0,2,3", "F3 on, past an empty column"),
        ("局,甲,乙,丙|1,,-3,-5", "B2 has no score"),
        ("干瞪眼经典场|局,甲,乙,丙,低分|1,0,4,2,5", "such as `底分`"),
        ("局,阿芳,老何,孙婷,茶水|1,+9,-3,-7,+1", "E1: `茶水` is neither"),
        ("局,阿芳,老何,孙婷,罐子|1,+9,-3,-7,+1|2,-4,+7,-4,+1|3,-2,-2,+3,+1", "may be a kitty"),
        ("姓名,得分" + "".join(f"|p{n},{1 - n % 2 * 2}" for n in range(4000)), "at most 200 players"),
        (CLEAN + "|3,0,4,6" * 20_000, "more than 150,000 characters"),
        ('{"version": 1, "games": []}', "this is JSON"),
        ('[|  {"game": "pdk-16"}|]', "this is JSON"),
    ],
    ids=range(11),
)
def test_what_is_refused_whole(text, said):
    (game,) = games(text)
    assert game.settlement is None and said in errors([game])[0]


def test_a_confirmation_covers_only_the_games_above_it():
    found = games(f"{PDK}|局,老张,老李,小王|1,0,4,6|确认：老周|2,2,0,9")
    assert [game.confirmed for game in found] == ["老周", None]
