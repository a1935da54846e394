"""Workbooks as other programs write them, and what their formatting says."""

import io
import json
import re
import zipfile
from datetime import date

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.styles import Font
from support import run
from test_sheet_slips import errors
from test_sheets import PDK, SCORES, scores

import gdylint

ROWS = [[PDK], ["局", "老张", "老李", "小王", "备注"], [1, 0, 4, 6], [2, 2, 0, 9]]
SHEET, STYLES = "xl/worksheets/sheet1.xml", "xl/styles.xml"


@pytest.fixture
def saved(tmp_path):
    """Saves the rows, after a change to the worksheet and any replacements in the parts of its file."""

    def save(change=None, *replacements, rows=ROWS):
        book, data = Workbook(), io.BytesIO()
        for row in rows:
            book.active.append(row)
        if change:
            change(book.active)
        book.save(data)
        with (
            zipfile.ZipFile(data) as old,
            zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED) as new,
        ):
            parts = {name: old.read(name).decode() for name in old.namelist()}
            for part, pattern, text in replacements:
                names = [
                    name for name in parts if re.fullmatch(part, name) and re.search(pattern, parts[name])
                ]
                assert names, pattern
                parts |= {name: re.sub(pattern, text, parts[name]) for name in names}
            for name, text in parts.items():
                new.writestr(name, text)
        return list(gdylint.check_file(tmp_path / "a.xlsx"))

    return save


@pytest.mark.parametrize(
    "replacements",
    [
        [(STYLES, "<fill>.*?</fill>", "<fill/>")],
        [(SHEET, "</sheetData>", '</sheetData><dataValidations><dataValidation id="x"/></dataValidations>')],
        [("xl/workbook.xml", "<sheet ", '<sheet tabId="7" ')],
        [
            (
                ".*",
                "schemas.openxmlformats.org/spreadsheetml/2006/main",
                "purl.oclc.org/ooxml/spreadsheetml/main",
            ),
            (".*", "schemas.openxmlformats.org/officeDocument/2006/", "purl.oclc.org/ooxml/officeDocument/"),
        ],
        [(SHEET, '(<c r="D4".*?</c>)', r'\1<c r="F4" t="str"><f>IF(1,"")</f><v></v></c>')],
        [(".*", ">老张<", ">老张_x000D_<")],
        [
            (
                SHEET,
                "</sheetData>",
                "".join(f'<row r="{n}"><c r="A{n}"/></row>' for n in range(5, 10**5)) + r"\g<0>",
            )
        ],
        [(SHEET, "</sheetData>", '<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>')],
        [(SHEET, ' r="[A-Z]*[0-9]+"', "")],
    ],
    ids=[
        "empty fill",
        "dropdown",
        "attribute",
        "strict",
        '""',
        "return",
        "empty rows",
        "far row",
        "no places",
    ],
)
def test_as_other_programs_write_them(saved, replacements):
    found = saved(None, *replacements)
    assert scores(found) == SCORES and found[0].players == ("老张", "老李", "小王")


@pytest.mark.parametrize("format", [27, 31, 36, 50, 58])
def test_a_date_in_a_chinese_format_is_no_round(saved, tmp_path, format):
    rows = [*ROWS[:2], [date(2026, 12, 25), 0, 4, 6], [date(2026, 12, 26), 2, 0, 9]]
    assert (
        scores(saved(None, (STYLES, '<xf numFmtId="164"', f'<xf numFmtId="{format}"'), rows=rows)) == SCORES
    )
    written = run("fmt", tmp_path / "a.xlsx").out
    assert "date: 2026-12-25\n" in written and "round" not in written


def strike(*areas):
    def change(sheet):
        for cell in (cell for area in areas for row in sheet[area] for cell in row):
            cell.font = Font(strike=True)

    return change


def test_a_struck_game_does_not_count_and_is_listed(saved, tmp_path):
    found = saved(strike("B4:D4"), rows=[*ROWS[:3], [2, 2, 0, 7], ROWS[3]])
    assert [game.void for game in found] == [None, "已划掉", None] and not errors(found)
    done = run("standings", tmp_path, "--format", "json")
    result = json.loads(done.out)
    assert [row["total"] for row in result["standings"]] == [8, 7, -15]
    assert ([remark["kind"] for remark in result["remarks"]], done.returncode) == (["void"], 0)


def test_a_struck_ruling_or_title_is_left_out_with_a_warning(saved):
    found = saved(strike("A1:A1", "A6:A6"), rows=[["底分5"], *ROWS, ["罚分：老李 10"]])
    assert scores(found) == SCORES and not found[-1].penalties
    assert sum("struck through" in finding.message for finding in found[-1].findings) == 2


def test_a_struck_part_of_a_cell_is_corrected_by_the_rest(saved):
    def change(sheet):
        sheet["C3"] = CellRichText(TextBlock(InlineFont(strike=True), "1"), "4")

    assert scores(saved(change)) == SCORES


def commented(sheet):
    sheet["B2"].comment = Comment("填剩几张，被关的注明", "")
    sheet["B3"].comment = Comment("user01:\n打得好", "user01")
    sheet["C4"].comment = Comment("老张包赔", "")


def hide(sheet):
    sheet.row_dimensions[4].hidden = True


@pytest.mark.parametrize(
    ("change", "rows", "said"),
    [
        (strike("C4:C4"), ROWS, "Sheet!C4 is struck through, but not the rest"),
        (commented, ROWS, "the comment on cell Sheet!C4, `老张包赔`, may change"),
        (hide, ROWS, "row 4 is hidden"),
        (None, [*ROWS[:3], ["#REF!"] * 4], "Sheet!B4 shows the error #REF!"),
        (None, [*ROWS[:3], ["底分", "=Z1"]], "Sheet!B4 has a formula"),
    ],
)
def test_what_may_or_may_not_count_is_an_error(saved, change, rows, said):
    first, second = saved(change, rows=rows)
    assert scores([first]) == SCORES[:1] and said in errors([second])[0]


def test_rows_that_a_filter_hides_count(saved):
    def filtered(sheet):
        hide(sheet)
        sheet.auto_filter.ref = "A2:E4"
        sheet.auto_filter.add_filter_column(0, ["1"])

    assert scores(saved(filtered)) == SCORES


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ([[1]] * 10_001, "more than 10,000 filled rows"),
        ([[None] * 200 + [1]], "beyond column 200"),
        ([["x" * 30_000]] * 6, "more than 150,000 characters"),
    ],
    ids=["rows", "columns", "characters"],
)
def test_a_limit_names_itself(saved, rows, said):
    assert said in errors(saved(rows=rows))[0]


@pytest.mark.parametrize("name", ["old.xls", "wps.et"])
def test_a_workbook_that_cannot_be_read_fails_its_folder(saved, tmp_path, name):
    saved()
    (tmp_path / name).write_bytes(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(512))
    done = run("standings", tmp_path)
    assert done.returncode == 1 and name in done.out and ".xlsx or CSV" in " ".join(done.out.split())
