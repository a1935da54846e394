"""An .xlsx workbook as lines: one for each worksheet's title, and one for each row of cells."""

import io
import re
import warnings
from bisect import bisect, bisect_left
from collections.abc import Iterator
from typing import Any, cast

WORKSHEET, CELL = "\x1d", "\x1f"  # before a title, and between cells
HIDDEN = MERGED = "\x1e"  # before a hidden worksheet's title, and before a cell that spans rows
LONGEST_SHEET = 150_000  # characters, of a workbook or of a sheet in text
MOST_BYTES = 20_000_000  # packed or unpacked
MOST_ROWS, MOST_COLUMNS = 10_000, 200
NOT_COMPUTED = "#?"  # a formula that was saved without its value
_MERGE = re.compile(rb"""mergeCell ref=["']([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})""")


class NotAWorkbook(Exception):
    """Its argument is the wording of `bad-encoding`, or empty for some other archive."""


def text_of_workbook(data: bytes) -> str:
    from zipfile import ZipFile

    if len(data) > MOST_BYTES:
        raise NotAWorkbook("")
    try:
        members = ZipFile(io.BytesIO(data)).infolist()
        if "xl/workbook.xml" not in (member.filename for member in members):
            raise NotAWorkbook("")
        if sum(member.file_size for member in members) > MOST_BYTES:
            raise NotAWorkbook("large-sheet")
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions, which we do not read
            return "".join(_bounded(_lines(data)))
    except NotAWorkbook:
        raise
    except Exception:  # a damaged workbook can raise anything
        raise NotAWorkbook("") from None


def _bounded(lines: Iterator[str]) -> Iterator[str]:
    size = 0
    for line in lines:
        size += len(line)
        if size > LONGEST_SHEET:
            raise NotAWorkbook("large-sheet")
        yield line


def _lines(data: bytes) -> Iterator[str]:
    from openpyxl import load_workbook

    values, formulas = (
        load_workbook(io.BytesIO(data), read_only=True, data_only=only) for only in (True, False)
    )
    for sheet, as_typed in zip(values.worksheets, formulas.worksheets, strict=True):
        yield f"{WORKSHEET}{HIDDEN * (sheet.sheet_state != 'visible')}{_text(sheet.title)}\n"
        rows = dict(_filled_rows(sheet, as_typed))
        _spread_merged(sheet, rows)
        last = 0
        for number, cells in rows.items():
            yield "\n" * (number - last - 1) + CELL.join(cells) + "\n"
            last = number


def _filled_rows(sheet: Any, as_typed: Any) -> Iterator[tuple[int, list[str]]]:
    size = 0
    for number, (row, typed) in enumerate(zip(_rows(sheet), _rows(as_typed), strict=True), 1):
        line = CELL.join(
            NOT_COMPUTED if value is None and formula else _text(value)
            for value, formula in zip(row, typed, strict=True)
        ).rstrip(CELL)
        size += len(line)
        if line and (number > MOST_ROWS or line.count(CELL) >= MOST_COLUMNS or size > LONGEST_SHEET):
            raise NotAWorkbook("large-sheet")
        if line:
            yield number, line.split(CELL)


def _spread_merged(sheet: Any, rows: dict[int, list[str]]) -> None:
    """A merged cell has its text in its first row only. Give it to each of its rows that has any text."""
    from openpyxl.utils import range_boundaries

    # Openpyxl reads merges only when it loads a worksheet whole, and then makes every cell in them.
    with sheet._get_source() as source:
        merges = _MERGE.findall(source.read())
    numbers, size = list(rows), 0
    for merge in merges:
        column, top, _, bottom = cast(tuple[int, int, int, int], range_boundaries(merge.decode()))
        text = "".join(rows.get(top, [])[column - 1 : column])
        spanned = numbers[bisect_left(numbers, top) : bisect(numbers, bottom)] if text else []
        size += len(spanned) * (len(text) + column)
        if size > LONGEST_SHEET:
            raise NotAWorkbook("large-sheet")
        for number in spanned if len(spanned) > 1 else ():
            rows[number] += [""] * (column - len(rows[number]))
            rows[number][column - 1] = MERGED + text


def _rows(sheet: Any) -> Iterator[tuple[object, ...]]:
    sheet.reset_dimensions()  # some programs save wrong ones, which would hide cells
    rows: Iterator[tuple[object, ...]] = sheet.iter_rows(values_only=True)
    return rows


def _text(value: object) -> str:
    return "" if value is None else " ".join(str(value).replace(CELL, " ").split())
