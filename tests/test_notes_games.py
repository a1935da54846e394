"""Notes of several games: where each ends, and what holds for which. Model-labelled."""

import pytest
from noted import ENDING, errors_of, scores_of, verdicts


def test_plain_scores_from_several_tables_are_read_exactly():
    found = verdicts(
        "周哥 20:15 | 第2轮 3号桌 第1局 周哥+23 吴老师-8 郑三-15 | 第2轮 3号桌 第2局 周哥0 吴老师+6 郑三-6"
        " | 王大锤 20:16 | 第2轮 1号桌 第1局 王大锤+12 李秀英-3 二徒弟-4 Tom-5"
        " | 赵四 20:33 | 决赛 4号桌 第1局 赵四+3 刘能-1 谢广坤-2；第2局 赵四-3 刘能+5 谢广坤-2"
    )
    assert [(*dict(each.record.labels).values(), each.record.round, scores_of(each)) for each in found] == [
        ("2", "3", 1, {"周哥": 23, "吴老师": -8, "郑三": -15}),
        ("2", "3", 2, {"周哥": 0, "吴老师": 6, "郑三": -6}),
        ("2", "1", 1, {"王大锤": 12, "李秀英": -3, "二徒弟": -4, "Tom": -5}),
        ("决赛", "4", 1, {"赵四": 3, "刘能": -1, "谢广坤": -2}),
        ("决赛", "4", 2, {"赵四": -3, "刘能": 5, "谢广坤": -2}),
    ]


SCORES = "张伟+11 刘芳-4 赵哥-7"


@pytest.mark.parametrize(
    ("text", "is_draft"),
    [
        (f"张伟 20:15 | 第2轮3桌第4局 {SCORES} | | 李姐 20:16 | 收到", False),
        (f"第2轮3桌第4局 {SCORES} | 收到", False),
        (f"更正：第2轮3桌第4局 {SCORES}", False),
        ("第2轮3桌第4局 张伟11 刘芳-4 赵哥-7", False),
        ("第2轮3桌第4局 张伟 11 刘芳 -4 赵哥 -7", False),
        ("第二轮三桌第四局 张伟赢11 刘芳输4 赵哥输7", False),
        ("第2轮3桌第4局 张伟赢11分，刘芳输4分，赵哥输7分", False),
        (f"刚才发错了，第2轮3桌第4局应该是 {SCORES}", True),
        (f"张伟 20:15 | 第2轮3桌第4局 {SCORES} | | 李姐 20:16 | 知道了，我们这桌还没打完", True),
        (f"第2轮3桌第4局 {SCORES} | 赵哥迟到罚5分", True),
    ],
)
def test_typed_scores_keep_their_stage_table_and_round(text, is_draft):
    (verdict,) = verdicts(text, confirm=True)
    assert (dict(verdict.record.labels), verdict.record.round) == ({"stage": "2", "table": "3"}, 4)
    assert scores_of(verdict) == {"张伟": 11, "刘芳": -4, "赵哥": -7}
    assert (verdict.record.guess is not None) == is_draft


@pytest.mark.parametrize("text", [f"更正：{SCORES}", "张伟12 刘芳-4 赵哥-7", f"{SCORES}？"])
def test_scores_that_may_be_no_new_game_are_not_exact(text):
    assert not any(map(scores_of, verdicts(text)))


def test_a_penalty_in_other_words_is_marked():
    (draft,) = verdicts(f"第1局 {SCORES} | 赵哥迟到罚5分")
    assert "罚5分" in [place.span().marked for place in draft.record.guess.unused]


@pytest.mark.parametrize("first", ["老张得", "昨天老张", "张伟又", "张伟剩", "张伟赚"])
def test_a_word_beside_a_plain_score_is_not_taken_into_the_name(first):
    assert not any(first in (scores_of(each) or ()) for each in verdicts(f"第1局 {first}+5 老李-2 小王-3"))


FIRST, SECOND = "老张赢 老李剩3 小王剩2", "老李赢 老张剩4 小王剩5"


@pytest.mark.parametrize(
    "text",
    [
        f"{FIRST} | {SECOND}",
        f"第1局 {FIRST} | 第2局 {SECOND}",
        f"第一把：{FIRST}；第二把：{SECOND}",
        f"1. {FIRST} | 2. {SECOND}",
        f"(1) {FIRST} | (2) {SECOND}",
        f"①{FIRST} | ②{SECOND}",
        f"一、{FIRST} | 二、{SECOND}",
        f"局1 | {FIRST} | 新的一局 | {SECOND}",
        "老张0 老李3 小王2 | 老张4 老李0 小王5",
        "老张赢 老李3 小王2 | 老李赢 老张4 小王5",
    ],
)
def test_several_games(text):
    found = verdicts(f"跑得快 | {text}")
    assert list(map(scores_of, found)) == [
        {"老张": 5, "老李": -3, "小王": -2},
        {"老李": 9, "老张": -4, "小王": -5},
    ]


@pytest.mark.parametrize("mark", ["第{}局 ", "{}. ", ""])
@pytest.mark.parametrize("bad", ["老李赢 老张剩4 小王忘了数", "小王说他剩5张 老李赢 老张剩4"])
def test_a_bad_clause_costs_only_its_own_game(mark, bad):
    text = " | ".join(mark.format(number) + game for number, game in enumerate([FIRST, bad, FIRST], 1))
    assert [bool(each.stop) for each in verdicts(f"跑得快 | {text}")] == [False, True, False]


@pytest.mark.parametrize("clause", ["上一把老李其实是8张", "每把都有一个炸", "底分改成五毛了"])
def test_an_unread_clause_that_may_reach_other_games_makes_drafts_of_them(clause):
    assert all(each.stop for each in verdicts(f"干瞪眼 | 第1局 {FIRST} | 第2局 {SECOND} | {clause}"))


def test_a_change_between_two_games_holds_from_the_second():
    text = f"跑得快十六张 底分1 | 第1局 {ENDING} | 第2局 {ENDING} | 底分2 | 第3局 {ENDING}"
    assert [scores_of(game)["老张"] for game in verdicts(text)] == [5, 5, 10]
    text = f"跑得快十六张 底分1 | {ENDING} | 干瞪眼经典场 底分10 | 老李跑了 | 老张剩2张 | 小王剩1张"
    assert [scores_of(game)["老李"] for game in verdicts(text, confirm=True)] == [-3, 30]


@pytest.mark.parametrize(
    "text",
    [
        f"跑得快十六张 | 第1局 {ENDING} | 底分2 | 第2局 {ENDING}",
        f"跑得快十六张 | 第1局 {ENDING} | 封顶3元 | 第2局 {ENDING}",
        "跑得快十六张，底分1，第1局老张跑了，老李剩3张，小王剩2张，底分2，第2局老张跑了，老李剩4张，小王剩2张",
    ],
)
def test_a_setting_that_may_be_either_game_s_makes_drafts(text):
    assert list(map(errors_of, verdicts(text))) == [["unconfirmed"]] * 2


@pytest.mark.parametrize("label", ["合计", "总分：", "两局合计"])
def test_a_line_of_totals_is_no_game(label):
    text = f"老张+8 老李-3 老陈-5 | 老张-2 老李+4 老陈-2 | {label} 老张+6 老李+1 老陈-7"
    assert [scores_of(game)["老张"] for game in verdicts(text, confirm=True)] == [8, -2]


def test_a_void_is_for_the_game_that_it_names():
    for text in (f"第1局 {FIRST} | 本局无效 | 第2局 {SECOND}", f"第1局 {FIRST} | 第2局 {SECOND} | 第1局作废"):
        assert [each.record.void for each in verdicts(f"跑得快 | {text}")] == ["", None]


@pytest.mark.parametrize(
    ("first", "second", "line", "voids"),
    [
        ("第1局", "第2局", "作废：第1局", ["", None]),
        ("第1局", "第2局", "作废 第2局", [None, ""]),
        ("第1轮第1局", "第2轮第1局", "第1轮第1局作废", ["", None]),
        ("第1轮第1局", "第2轮第1局", "作废：第1轮第1局", ["", None]),
        ("第1轮第1局", "第2轮第1局", "第1局作废", [None, ""]),
        ("1号桌第1局", "2号桌第1局", "1号桌第1局作废", ["", None]),
    ],
)
def test_a_void_may_name_a_stage_or_a_table(first, second, line, voids):
    found = verdicts(f"跑得快 | {first} {FIRST} | {second} {SECOND} | {line}")
    assert [each.record.void for each in found] == voids


def test_a_void_whose_game_is_not_there_voids_no_other():
    first, second = verdicts(f"跑得快 | 第1轮第1局 {FIRST} | 第2局 {SECOND} | 第2轮第1局作废")
    assert first.stop and not second.stop and second.record.void is None


def test_the_table_holds_unless_the_notes_give_another():
    table = {"room": "gdy-classic", "players": ("七七", "甲", "乙", "丙"), "base": 5}
    table["table_rules"] = (("bomb-cap", 1),)
    text = "甲赢 | 七七剩1张 | 乙剩2张 | 丙剩3张 | 一共3个炸"
    assert scores_of(verdicts(text, **table)[0]) == {"七七": -10, "甲": 60, "乙": -20, "丙": -30}
    assert scores_of(verdicts(f"底分1 不封顶 | {text}", **table)[0]) == {
        "七七": -8,
        "甲": 48,
        "乙": -16,
        "丙": -24,
    }
    assert verdicts("乙 4 | 甲 5", **table)[0].players == ["七七", "甲", "乙", "丙"]
    assert verdicts("老张 4 | 甲 5", **table)[0].players == ["老张", "甲", "第3家"]
