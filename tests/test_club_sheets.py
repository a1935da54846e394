"""What a club's sheets have besides games: other rows, other worksheets, and the referee's word."""

import io

import pytest
from openpyxl import Workbook
from support import run
from test_sheets import CLEAN, PDK, SCORES, games, scores

import gdylint

SIGNED = "局,老张,老李,小王|1,+10,-4,-6|2,-2,+11,-9"


def messages(found, severity="error"):
    return [f.message for game in found for f in game.findings if f.severity == severity]


@pytest.mark.parametrize(
    "text",
    [
        *(f"{CLEAN}|{label},8,7,-15" for label in ("", "本场合计", "输赢", "Net", "Grand total", "合计：")),
        f"{SIGNED}|,8,7,-15",
        f"{SIGNED}|胜局,1,1,0|炸弹,0,0,0|名次,1,2,3",
        f"{CLEAN}||名次,姓名,得分|1,老张,8|2,老李,7|3,小王,-15",
        f"{CLEAN}|今晚共2局 3个炸弹",
        f"老张杯 不包赔|{CLEAN}|记分：老李 12月19日",
        f"{CLEAN}|罚分：无|确认：|作废：",
        f"{PDK}|局,老张,老李,小王,用时,台费|1,0,4,6,12,20|2,2,0,9,8分钟,20",
        f"{PDK}|局数\\姓名,老张,老李,小王|一,0,4,6|二,2,0,9",
        f"{PDK}|姓名\\局数,1,2|老张,0,2|老李,4,0|小王,6,9",
        f"{PDK}|姓名,1,2,合计,名次|老张,10,-2,8,1|老李,-4,11,7,2|小王,-6,-9,-15,3|,0,0,0,",
        f"{PDK}|姓名,局数,,合计|,1,2,|老张,10,-2,8|老李,-4,11,7|小王,-6,-9,-15",
        f"{PDK}|局,剩牌,,|,老张,老李,小王|1,0,4,6|2,2,0,9",
        f"{PDK}|局,剩牌,,,得分,,|,老张,老李,小王,老张,老李,小王|1,0,4,6,10,-4,-6|2,2,0,9,-2,11,-9",
        f"{PDK}|局,老张,,老李,,小王,|,剩牌,炸弹,剩牌,炸弹,剩牌,炸弹|1,0,,4,,6,|2,2,0,0,0,9,0",
        f"{PDK}|局,老张,老李,小王|1,1.1E-16,4.000000000000001,5.999999999999999|2,2,0,9",
        f"{PDK}|局,老张,阿芳,老李,小王|1,0,休,4,6|2,2,轮空,0,9",
        f"局,老张,老李,小王|1,0,4,6|2,2,0,9|玩法：{PDK}",
        f"{PDK}|局,老张,老李,小王|1,0E+00,4E+00,6|2,2,0,0.9E+01",
        f"{PDK}|局,老张,老李,小王|1号桌|1,0,4,6|2,2,0,9",
        f"{PDK}|局,老张,老李,小王,Remarks|1,0,4,6,checked|2,2,0,9,",
        f"{PDK}|罚分,老张,老李,小王,局|,0,4,6,1|,2,0,9,2|,8,7,-15,合计",
    ],
)
def test_rows_and_columns_that_are_no_games(text):
    assert scores(games(text)) == SCORES


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{CLEAN}|底分：5", [[50, -20, -30], [-10, 55, -45]]),
        (f"{CLEAN}|底分：,5", [[50, -20, -30], [-10, 55, -45]]),
        ('局,甲,乙|1,+1200.5,-1200.5|合计,"1,200.5","-1,200.5"', [[1200.5, -1200.5]]),
        ("pdk-16, 5 a point|round,Ann,Bo,Cy|1,0,4,6", [[50, -20, -30]]),
        ("干瞪眼经典场|局,甲,乙,丙,剩王|1,0,5关,2,0", [[12, -10, -2]]),
        (f"{PDK}|局,桌,甲,乙,丙|1,1,0,4,6|,2,2,0,9", SCORES),
        (f"{PDK}|局,甲,乙,丙,丁,戊,己|1,0,4,6,,,|,,,,2,0,9", SCORES),
    ],
)
def test_what_counts(text, expected):
    assert scores(games(text)) == expected


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (f"{CLEAN}|,3,0,5", "A5 is empty"),
        (f"{CLEAN}|上半场,0,4,6", "A5: it is unclear whether the row"),
        (f"{CLEAN}|炸弹,0,1,2", "A5: `炸弹` does not say which game"),
        *((f"{CLEAN}|{text}", "does not say which game") for text in ("包赔：老李", "老李中鸟", "老李剩7张")),
        (f"{CLEAN}|炸弹3个", "A5: `炸弹3个` does not say which game"),
        (f"{CLEAN}|第3局（翻倍）,0,4,6", "A5: the remark"),
        (f"{CLEAN}|3,0,1E+99,6", "C5: cannot read"),
        (f"{PDK}|,甲,乙,丙|1,0,4,6|2,2,0,9|第3局（翻倍）,0,4,6", "A5: the remark"),
        (f"{PDK}|局,甲,乙,丙,天气|1,0,4,6,|2,2,0,9,|3,0,4,6,晴", "E5: `晴` stands under `天气`"),
        (f"{CLEAN}|3,0,?,6", "C5: cannot read `?`"),
        (f"{CLEAN}|作废", "A5: `作废` does not name one game"),
        (f"{CLEAN}|作废：第7局", "does not name one game"),
        (f"{CLEAN}|罚分：老周 10", "does not say whose"),
        (f"{CLEAN}|最后一局翻倍", "may change the scores"),
        (f"底分2 {CLEAN}|底分5", "A5: `底分5` stands below"),
        (f"{CLEAN}||姓名,得分|老张,8|老李,7|小王,-15", "one more game, or the totals"),
        ("老张,老李,小王|+10,-4,-6|-2,+11,-9|8,7,-15", "A4 is the sum"),
        (f"{PDK}|局,甲,乙,丙,赢家|1,0,4,6,甲|2,2,0,9,乙|3,0,4,6,乙", "the winner's column names 乙"),
    ],
)
def test_what_is_unclear_is_refused_alone(text, said):
    *good, bad = games(text)
    (message,) = messages([bad])
    assert said in message and not bad.settlement
    assert len(scores(good)) == 2


def test_rounds_need_no_heading():
    found = games(f"{PDK}|,甲,乙,丙|第1局（作废）,0,4,6|第2局,2,0,9|3,0,4,6|作废：第3局")
    assert (messages(found), [game.void for game in found]) == ([], ["", None, ""])


def test_a_sheet_without_games_that_can_be_read_says_only_why():
    (message,) = messages(games(f"{PDK}|局,甲,乙,丙,炸弹"))
    assert "no table of games" in message
    (message,) = messages(games(f"{PDK}|局,甲,乙,丙|1,0,4,很多|确认：老周"))
    assert "D3" in message


def test_a_ranking_alone_is_no_game():
    (message,) = messages(games("名次,姓名,得分|1,老张,8|2,老李,7|3,小王,-15"))
    assert "is a ranking" in message


@pytest.mark.parametrize(
    ("rows", "void", "confirmed", "penalties"),
    [
        (
            "罚分：老李 10（悔牌），小王 5",
            [None, None],
            [None, None],
            [("老李", 10, "悔牌"), ("小王", 5, "")],
        ),
        ("罚分,,10,-5", [None, None], [None, None], [("老李", 10, ""), ("小王", 5, "")]),
        ("确认：老周", [None, None], ["老周", "老周"], []),
        ("裁判确认：,老周", [None, None], ["老周", "老周"], []),
        ("确认：待老周签字", [None, None], [None, None], []),
        ("作废：第1局（发错牌）", ["发错牌", None], [None, None], []),
        ("第2局作废", [None, ""], [None, None], []),
        ("第3局（作废）,0,4,6", [None, None, ""], [None] * 3, []),
        ("3,作废,,", [None, None, ""], [None] * 3, []),
    ],
)
def test_the_referees_word_below_a_sheet(rows, void, confirmed, penalties):
    found = games(f"{CLEAN}|{rows}")
    assert messages(found) == []
    assert ([game.void for game in found], [game.confirmed for game in found]) == (void, confirmed)
    assert [tuple(vars(each).values()) for game in found for each in game.penalties] == penalties


def test_columns_that_say_no():
    first, second = games(f"{PDK}|局,甲,乙,丙,作废,确认,备注|1,0,4,6,不作废,未确认,老王来晚了|2,0,4,6,,,不算")
    assert (first.void, first.confirmed, scores([first]), second.void) == (None, None, SCORES[:1], "")


def test_draws_in_a_grid():
    (game,) = games("干瞪眼癞子场|轮次,老张,老李,小王|1,5,6,过|2,过,,|3,摸4,摸9,摸K|4,,9,10")
    assert messages([game]) == []


HEAD, ROWS = ["局", "老张", "老李", "小王"], [[1, 0, 4, 6], [2, 2, 0, 9]]
TABLE = [[PDK], HEAD, *ROWS]
FIVEFOLD = [[5 * score for score in game] for game in SCORES]


def book(tmp_path, sheets, hidden="", merged=()):
    workbook, data = Workbook(), io.BytesIO()
    for tab, rows in sheets.items():
        sheet = workbook.create_sheet(tab)
        sheet.sheet_state = "hidden" if tab == hidden else "visible"
        for row in rows:
            sheet.append(row)
    for cells in merged:
        sheet.merge_cells(cells)
    workbook.save(data)
    (tmp_path / "evening.xlsx").write_bytes(data.getvalue())
    return list(gdylint.check_file(tmp_path / "evening.xlsx"))


@pytest.mark.parametrize(
    ("sheets", "expected"),
    [
        (
            {
                "记分": TABLE,
                "Sheet2": [["名次", "姓名", "得分"], [1, "老张", 8], [2, "老李", 7], [3, "小王", -15]],
            },
            SCORES,
        ),
        ({"汇总": [["姓名", "得分"], ["老张", 8], ["老李", 7], ["小王", -15]], "记分": TABLE}, SCORES),
        ({"记分": TABLE, "Sheet2": [["姓名", "局数", "胜局", "总分"], ["老张", 2, 1, 8]]}, SCORES),
        ({"记分": TABLE, "名单": [["序号", "姓名", "年龄"], [1, "老张", 61]]}, SCORES),
        ({"记分": TABLE, "Sheet2": [["序号", "姓名", "电话"], [1, "老张", 13800000000]]}, SCORES),
        ({"汇总": TABLE}, SCORES),
        ({"1号桌 底分5": TABLE, "2号桌": TABLE}, FIVEFOLD + SCORES),
        ({f"{PDK} 1号桌": [HEAD, *ROWS], "2号桌": [HEAD, *ROWS]}, SCORES * 2),
        ({"1号桌": TABLE, "2号桌": [HEAD, *ROWS]}, SCORES * 2),
        ({"说明": [[PDK], ["底分", 5]], "1号桌": [HEAD, *ROWS]}, FIVEFOLD),
    ],
)
def test_worksheets(tmp_path, sheets, expected):
    found = book(tmp_path, sheets)
    assert scores(found) == expected
    assert [f.code for game in found for f in game.findings if f.code != "not-verified"] == []


@pytest.mark.parametrize(
    ("sheets", "expected", "said"),
    [
        ({"记分": TABLE, "草稿": TABLE}, SCORES, "`草稿` is hidden"),
        ({"记分": TABLE, "汇总": TABLE}, SCORES, "`汇总` is taken for a summary"),
        ({"1号桌": [["底分5"], *TABLE], "2号桌": [HEAD, *ROWS]}, FIVEFOLD * 2, "`2号桌` names no room"),
    ],
)
def test_a_worksheet_that_is_taken_one_of_two_ways_gets_a_warning(tmp_path, sheets, expected, said):
    assert scores(book(tmp_path, sheets, hidden="草稿")) == expected
    done = run("standings", tmp_path, "--format", "json", "--strict")
    assert said in done.out and "unclear-text" in done.out and done.returncode == 1


def test_a_merged_cell_holds_for_each_of_its_rows(tmp_path):
    rows = [[PDK], [*HEAD, "底分"], [1, 0, 4, 6, 5], [2, 2, 0, 9]]
    assert scores(book(tmp_path, {"记分": rows}, merged=["E3:E4"])) == FIVEFOLD
    rows = [
        ["干瞪眼经典场"],
        ["局", "姓名", "剩牌", "炸弹"],
        [1, "甲", 0, 1],
        [None, "乙", 2],
        [None, "丙", 3],
    ]
    assert scores(book(tmp_path, {"记分": rows}, merged=["A3:A5", "D3:D5"])) == [[10, -4, -6]]
    rows = [[PDK], ["局", "剩牌"], [None, *HEAD[1:]], *ROWS]
    assert scores(book(tmp_path, {"记分": rows}, merged=["A1:D1", "A2:A3", "B2:D2"])) == SCORES
    rows = [[PDK], [*HEAD, "罚分"], [1, 0, 4, 6, "老李 10"], [2, 2, 0, 9]]
    assert all(
        "merged across rows" in m for m in messages(book(tmp_path, {"记分": rows}, merged=["E3:E4"])) or [""]
    )


def test_a_formula_without_its_value(tmp_path):
    (message,) = messages(book(tmp_path, {"记分": [*TABLE, ["=A4+1", 0, 4, "=1+1"]]}))
    assert "记分!D5 has a formula" in message and "#?" not in message


def test_commands_say_why_they_have_nothing_to_show(tmp_path):
    assert ".xlsx" in run("standings", tmp_path).err


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("干瞪眼经典场|Lap,Maria,Tom,Lee|1,0,5,3|2,4,0,2|3,1,2,0", "A2: `Lap` has 1, 2"),
        ("干瞪眼经典场|局,甲,乙,丙,番|1,0,5,3,2", "E2: `番` is neither"),
        (f"{PDK}|局,甲,乙,丙,备注|1,0,5,3,发错牌重来", "E3: the remark"),
    ],
)
def test_what_may_be_no_player_or_no_game_is_not_settled(text, said):
    (game,) = games(text)
    assert game.settlement is None and said in messages([game])[0]


@pytest.mark.parametrize(("total", "wrong"), [(5, False), (-5, False), (-6, True)])
def test_a_total_is_before_or_after_penalties(total, wrong):
    found = games(f"姓名,第1局,第2局,罚分,总分|老陈,8,-4,,4|阿强,-5,10,10,{total}|小敏,-3,-6,,-9")
    assert any(finding.code == "wrong-result" for game in found for finding in game.findings) == wrong


@pytest.mark.parametrize(
    "copy", ["局,丙,甲,乙|1,4,0,3", "局,甲,乙,丙|1,+7,-3,-4", "玩家：甲，乙，丙|第1局|残局|乙剩3张|丙剩4张"]
)
def test_a_game_is_given_twice_in_whatever_form(copy, tmp_path):
    for name, text in (("a.csv", "局,甲,乙,丙|1,0,3,4"), ("b.txt", copy)):
        (tmp_path / name).write_text(f"{PDK}|{text}".replace("|", "\n"), encoding="utf-8")
    assert "given-twice" in run("standings", tmp_path, "--format", "json").out
