"""An .xlsx file to its workbook.

Openpyxl reads the cells. Its `load_workbook` is not used, since that refuses a whole file for one style or
attribute that it does not expect, as WPS and Tencent Docs write them, and makes a cell for every empty one.
"""

import io
import posixpath
import re
import warnings
from bisect import bisect, bisect_left
from collections.abc import Iterator
from typing import cast
from xml.etree.ElementTree import Element, XMLPullParser
from zipfile import ZipFile

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils import range_boundaries
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser

from .other_files import Unusable
from .workbook import (
    LONGEST_SHEET,
    MOST_BYTES,
    MOST_COLUMNS,
    MOST_ROWS,
    NOT_COMPUTED,
    FilledRow,
    Tab,
    Value,
    Workbook,
)

MOST_UNPACKED = 200_000_000  # bytes, with the empty rows and cells that cost next to nothing
_MAIN = b"http://schemas.openxmlformats.org/spreadsheetml/2006/main"
_STRICT = b"http://purl.oclc.org/ooxml/spreadsheetml/main"
_CHINESE_DATES = {*range(27, 37), *range(50, 59)}  # built-in formats, which openpyxl lacks
_EMPTY_CELL = re.compile(rb'<c r="[^<>]*(?:/>|></c>)')
_EMPTY_ROW = re.compile(rb'<row r="[^<>]*(?:/>|></row>)')


def workbook_in(data: bytes) -> Workbook | None:
    """None for an archive that is no workbook, or is damaged."""
    try:
        with warnings.catch_warnings(
            action="ignore"
        ):  # of a date that is out of range, which is read as an error
            tabs = list(_Package(data).tabs())
        return Workbook(tabs) if tabs else None
    except Unusable:
        raise
    except Exception:  # a damaged workbook can raise anything
        return None


def _is_on(element: Element | None, attribute: str = "val", default: str = "1") -> bool:
    return element is not None and element.get(attribute, default) in ("1", "true")


def _text(string: Element | None) -> str:
    """A part that is struck through has been corrected by the rest, if there is any."""
    if string is None:
        return ""
    runs = string.findall("{*}r")
    standing = [run for run in runs if not _is_on(run.find("{*}rPr/{*}strike"))]
    return "".join(each.findtext("{*}t", "") for each in (string, *(standing or runs)))


def _is_struck(string: Element | None, by_style: bool) -> bool:
    runs = [] if string is None else string.findall("{*}r")
    fonts = [run.find("{*}rPr") for run in runs]
    return (
        all(by_style if font is None else _is_on(font.find("{*}strike")) for font in fonts)
        if runs
        else by_style
    )


class _Package:
    def __init__(self, data: bytes) -> None:
        self.archive = ZipFile(io.BytesIO(data))
        self.unpacked = self.parsed = self.characters = self.rows = 0
        self.book = self._part("xl/workbook.xml")
        self.parts = self._related("xl/workbook.xml")
        self.strings = [
            each for part in self._of_kind(self.parts, "sharedStrings") for each in part.findall("{*}si")
        ]
        self.dates: set[int] = set()  # both by the number of the style
        self.struck: set[int] = set()
        for styles in self._of_kind(self.parts, "styles"):
            self._read_styles(styles)

    def _part(self, path: str) -> Element:
        parser: XMLPullParser[Element] = XMLPullParser(["start"])
        with self.archive.open(path) as part:
            while piece := part.read(1 << 20):
                kept = _EMPTY_ROW.sub(b"", _EMPTY_CELL.sub(b"", piece)).replace(_STRICT, _MAIN)
                self.unpacked, self.parsed = self.unpacked + len(piece), self.parsed + len(kept)
                if self.unpacked > MOST_UNPACKED or self.parsed > MOST_BYTES:
                    raise Unusable("large-workbook", limit=MOST_BYTES // 10**6)
                parser.feed(kept)
        parser.close()
        return cast(tuple[str, Element], next(parser.read_events()))[1]

    def _related(self, path: str) -> dict[str, tuple[str, str]]:
        """By id, the kind and the path of each part that this one refers to."""
        folder, name = posixpath.split(path)
        index = f"{folder}/_rels/{name}.rels"
        return {
            link.get("Id", ""): (
                link.get("Type", "").rpartition("/")[2],
                posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/"),
            )
            for link in (self._part(index) if index in self.archive.NameToInfo else ())
        }

    def _of_kind(self, parts: dict[str, tuple[str, str]], kind: str) -> list[Element]:
        paths = [path for each, path in parts.values() if each == kind]
        return [self._part(path) for path in paths if path in self.archive.NameToInfo]

    def _read_styles(self, styles: Element) -> None:
        formats = dict(BUILTIN_FORMATS)
        for each in styles.findall("{*}numFmts/{*}numFmt"):
            formats[int(each.get("numFmtId", 0))] = each.get("formatCode", "")
        fonts = styles.findall("{*}fonts/{*}font")
        struck_fonts = {number for number, font in enumerate(fonts) if _is_on(font.find("{*}strike"))}
        for number, style in enumerate(styles.findall("{*}cellXfs/{*}xf")):
            format = int(style.get("numFmtId", 0))
            if is_date_format(formats[format]) if format in formats else format in _CHINESE_DATES:
                self.dates.add(number)
            if int(style.get("fontId", 0)) in struck_fonts:
                self.struck.add(number)

    def tabs(self) -> Iterator[Tab]:
        for sheet in self.book.findall("{*}sheets/{*}sheet"):
            kind, path = self.parts[next(value for name, value in sheet.items() if name.endswith("}id"))]
            if kind == "worksheet":
                name, hidden = _tidy(sheet.get("name", "")), sheet.get("state", "visible") != "visible"
                yield Tab(name, hidden, self._rows(path))

    def _rows(self, path: str) -> list[FilledRow]:
        sheet = self._part(path)
        filters = [
            _bounds(each)
            for part in (sheet, *self._of_kind(self._related(path), "table"))
            for each in part.findall("{*}autoFilter[{*}filterColumn]")
        ]
        epoch = MAC_EPOCH if _is_on(self.book.find("{*}workbookPr"), "date1904", "0") else WINDOWS_EPOCH
        strings = cast(list[str], self.strings)  # which it only looks up, so that they keep their fonts
        cells = WorkSheetParser(io.BytesIO(), strings, data_only=True, epoch=epoch, date_formats=self.dates)
        rows = []
        for row in sheet.iterfind("{*}sheetData/{*}row"):
            cells.row_counter, cells.col_counter = int(row.get("r", cells.row_counter + 1)), 0
            if values := self._values(row, cells):
                filtered = any(top < cells.row_counter <= bottom for _, top, _, bottom in filters)
                rows.append(FilledRow(cells.row_counter, values, _is_on(row, "hidden", "0") and not filtered))
                self._count(1, sum(len(value.text) + 1 for value in values))
        self._spread_merged(sheet, rows)
        for comments in self._of_kind(self._related(path), "comments"):
            self._add_comments(comments, rows)
        return rows

    def _values(self, row: Element, cells: WorkSheetParser) -> list[Value]:
        values: list[Value] = []
        for element in row.iterfind("{*}c"):
            string = element.find("{*}is")
            if string is not None:
                element.remove(string)
            cell = cells.parse_cell(element)
            value = cell["value"] if string is None else string
            string = value if isinstance(value, Element) else None
            text = _tidy(_text(string) if string is not None or value is None else str(value))
            # A formula that gives "" is saved as text, and one that was never worked out without a type.
            if not text and element.find("{*}f") is not None and element.get("t") != "str":
                text = NOT_COMPUTED
            if text:
                if cell["column"] > MOST_COLUMNS:
                    raise Unusable("many-columns", limit=MOST_COLUMNS)
                values += [Value("")] * (cell["column"] - len(values))
                values[cell["column"] - 1] = Value(
                    text, struck=_is_struck(string, cell["style_id"] in self.struck)
                )
        return values

    def _spread_merged(self, sheet: Element, rows: list[FilledRow]) -> None:
        """A merged cell has its text in its first row only. Give it to each of its rows that has any text."""
        numbers = [row.number for row in rows]
        for merge in sheet.iterfind("{*}mergeCells/{*}mergeCell"):
            column, top, _, bottom = _bounds(merge)
            first, last = bisect_left(numbers, top), bisect(numbers, bottom)
            if last - first < 2 or numbers[first] != top or column > len(rows[first].values):
                continue
            value = rows[first].values[column - 1]
            if value.text:
                self._count(0, (last - first) * (len(value.text) + column))
                for row in rows[first:last]:
                    row.values.extend([Value("")] * (column - len(row.values)))
                    row.values[column - 1] = value._replace(merged=True)

    def _add_comments(self, comments: Element, rows: list[FilledRow]) -> None:
        by_number = {row.number: row.values for row in rows}
        for comment in comments.iterfind("{*}commentList/{*}comment"):
            column, number, _, _ = _bounds(comment)
            # Excel starts a comment with its author's name, on a line of its own.
            text = _tidy(re.sub(r"^.{1,40}:\r?\n", "", _text(comment.find("{*}text"))))
            if number in by_number and column <= MOST_COLUMNS:
                values = by_number[number]
                self._count(0, len(text) + column)
                values += [Value("")] * (column - len(values))
                values[column - 1] = values[column - 1]._replace(comment=text)

    def _count(self, rows: int, characters: int) -> None:
        self.rows, self.characters = self.rows + rows, self.characters + characters
        if self.rows > MOST_ROWS:
            raise Unusable("many-rows", limit=MOST_ROWS)
        if self.characters > LONGEST_SHEET:
            raise Unusable("long-sheet", limit=LONGEST_SHEET)


def _bounds(area: Element) -> tuple[int, int, int, int]:
    left, top, right, bottom = range_boundaries(area.get("ref", "A1"))
    return left or 1, top or 1, right or MOST_COLUMNS, bottom or 1 << 20


def _tidy(text: str) -> str:
    return " ".join(unescape(text).split())
