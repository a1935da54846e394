"""Score sheets: each layout, each way to save one, and what is refused with its cell."""

import io
import zipfile

import pytest
from support import run

import gdylint

PDK = "跑得快十六张"
CLEAN = f"{PDK}|局,老张,老李,小王|1,0,4,6|2,2,0,9"
SCORES = [[10, -4, -6], [-2, 11, -9]]


def games(text):
    return list(gdylint.check_text(text.replace("|", "\n")))


def scores(found):
    assert [f.message for game in found for f in game.findings if f.severity == "error"] == []
    return [list(game.settlement.scores.values()) for game in found]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "，"),
        CLEAN.replace(",", "   "),
        f'2026年12月19日 周赛记分表,,,|,,,|玩法：{PDK},,,||"局数","老张","老李","小王"'
        "|第1局,0,4张,6.0|,,,|第2局,2,赢,9|3,,,",
        "game: pdk-16|,老张,老李,小王|1,0,4,6|2,2,0,9|合计,2,4,15|裁判签字：",
        f"{PDK}|老张,老李,小王|0,4,6|2,0,9",
        f"{CLEAN}|总分,+8,+7,-15|名次,1,2,3",
        f"{PDK}|局,老张,老李,小王|1,+10,-4,-6|2,(2),11,-9|合计,8,7,-15",
        f"{PDK}|姓名,第1局,第2局,合计|老张,10,-2,8|老李,-4,11,7|小王,-6,-9,-15",
        f"{PDK}|局,姓名,剩牌|1,老张,0|,老李,4|,小王,6|2,老张,2|,老李,0|,小王,9",
        f"{PDK}|局,老张,阿芳,老李,小王|1,0,,4,6|2,2,-,0,9",
    ],
)
def test_a_sheet_as_people_save_it_gives_the_result_of_a_clean_one(text):
    found = games(text)
    assert scores(found) == SCORES
    assert {(game.room, game.players, game.settlement.status) for game in found} == {
        ("pdk-16", ("老张", "老李", "小王"), "final")
    }


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "干瞪眼经典场,底分5,炸弹1个|姓名,剩余张数,被关,剩王|陆远,0,否,0|沈月,5,是,1|韩冬,2,否,0",
            [[220, -200, -20]],
        ),
        (
            "干瞪眼经典场|局,甲,乙,丙,炸弹,底分|1,0,5（被关）,2,1,2|2,1,0,3（有1个王）,,1",
            [[48, -40, -8], [-1, 7, -6]],
        ),
        (f"{PDK}|局,甲,乙,丙,炸弹,包赔|1,0,4,被关,甲 1,|2,0,4,6,,丙", [[56, -14, -42], [10, 0, -10]]),
        (f"{PDK} 5毛一张|局,甲,乙,丙|1,0,4,6|底分2|2,0,4,6", [[5, -2, -3], [20, -8, -12]]),
        (f"{PDK}|1号桌|局,甲,乙,丙|1,0,4,6|2号桌|局,丁,戊,己|1,2,0,3", [[10, -4, -6], [-2, 5, -3]]),
        ("round,Ann,Bo,Cy|1,+1.5,-0.5,-1", [[1.5, -0.5, -1]]),
    ],
)
def test_columns_and_titles_that_count(text, expected):
    assert scores(games(text)) == expected


@pytest.mark.parametrize(
    ("rows", "code", "cell"),
    [
        ("局,甲,乙,丙|1,2,3,9", "syntax", "B3"),
        ("局,甲,乙,丙|1,0,0,9", "syntax", "C3"),
        ("局,甲,乙,丙|1,0,,9", "syntax", "C3"),
        ("局,甲,乙,丙|1,0,4,很多", "syntax", "D3"),
        ("局,甲,乙,丙|1,0,4,6,7", "syntax", "E3"),
        ("局,甲,乙,丙,炸弹|1,0,4,6,1", "syntax", "E3"),
        ("局,甲,乙,丙,备注|1,0,4,6,丙炸了一次", "syntax", "E3"),
        ("局,甲,乙,丙,被关|1,0,4,6,丁", "syntax", "E3"),
        ("局,甲,乙,丙|1,0,4,6|合计,10,-4,-5", "wrong-result", "D4"),
    ],
)
def test_what_is_wrong_names_its_cell_and_loses_no_other_game(rows, code, cell):
    first, second = games(f"{PDK}|{rows}|2,3,0,5")
    (error,) = [finding for finding in first.findings if finding.severity == "error"]
    assert error.code == code and cell in error.message
    assert second.settlement.scores["乙"] == 8


def test_scores_must_add_up_to_zero():
    (game,) = games("局,甲,乙,丙|1,-2,+12,-9")
    assert [finding.code for finding in game.findings] == ["wrong-result"] and not game.settlement


def test_plays_in_a_grid():
    (game,) = games("干瞪眼|轮次,老张,老李,小王|1,5,6,7|2,8,过,10")
    assert [(f.code, f.line, f.column) for f in game.findings if f.severity == "error"] == [
        ("wrong-step", 4, 7)
    ]
    # Here each row is a trick, led by the winner of the one above.
    (game,) = games("干瞪眼|轮次,老张,老李,小王|1,5,6,过|2,5,3,4")
    assert [f.code for f in game.findings if f.severity == "error"] == []


def test_the_referees_columns():
    first, second = games("干瞪眼经典场|局,甲,乙,丙,罚分,确认,备注|1,0,2,3,乙 10,老周,|2,,,,,,作废")
    assert (first.settlement.status, first.penalties[0].player, first.confirmed) == ("final", "乙", "老周")
    assert second.void is not None and not second.findings


def workbook(*sheets):
    from openpyxl import Workbook

    book, data = Workbook(), io.BytesIO()
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"第{number}桌")
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


ROWS = [[PDK], [], ["局", "老张", "老李", "小王"], [1, 0, 4, 6.0], [2, 2, 0, 9], ["合计", "=SUM(B4:B5)"]]


def test_a_workbook(tmp_path):
    path = tmp_path / "evening.xlsx"
    path.write_bytes(workbook(ROWS, [["场地须知"]], [*ROWS[:3], [1, 0, 4, "=1+1"]]))
    *good, bad = gdylint.check_file(path)
    assert scores(good) == SCORES
    assert [(f.line, f.column, "第3桌!D4" in f.message) for f in bad.findings] == [(4, 4, True)]
    path.write_bytes(workbook(ROWS))
    assert '"player": "老张", "total": 8' in run("standings", tmp_path, "--format", "json").out
    assert "老李: shows 4 cards" in run("fmt", path).out


def test_a_workbook_has_a_limit_on_its_unpacked_size(tmp_path):
    path = tmp_path / "huge.xlsx"
    path.write_bytes(workbook(ROWS))
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/_rels/sheet2.xml.rels", b"<a>" + b" " * 20_000_000 + b"</a>")
    (game,) = gdylint.check_file(path)
    assert [(f.code, "20 MB" in f.message) for f in game.findings] == [("bad-encoding", True)]
    path.write_bytes(workbook(ROWS)[:900])
    assert [f.code for game in gdylint.check_file(path) for f in game.findings] == ["bad-encoding"]
