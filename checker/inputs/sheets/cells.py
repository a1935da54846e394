"""Lines to rows of cells, each of which knows where it stands."""

import csv
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from lark import Lark, UnexpectedInput

from ...model.amounts import Number, exact
from ...model.origin import Origin, Span
from ..common.fold import fold, lower
from ..common.parser import load, tokens
from ..source.workbook import CELL, HIDDEN, MERGED, WORKSHEET

SEPARATORS = "\t,;，；| "


@cache
def _grammar() -> Lark:
    return load("sheet", start=["cell", "aside"])


@cache
def aside(name: str) -> re.Pattern[str]:
    """The pattern of a terminal under `aside` in sheet.lark."""
    return re.compile(_grammar().get_terminal(name).pattern.to_regexp())


@lru_cache(maxsize=512)
def _word(text: str) -> str | None:
    try:
        return tokens(_grammar().parse(text, start="cell"))[0].type
    except UnexpectedInput:
        return None


class Cell(Origin):
    def __init__(self, typed: str, row: "Row", column: int, start: int) -> None:
        self.merged = typed.startswith(MERGED)  # with the cells above or below it
        self.typed = typed.removeprefix(MERGED).strip()
        self.text = fold(self.typed).strip()
        self.row = row
        self.line = row.line
        self.column = column  # from 0
        self.start = start  # in the line as typed
        self.owner: str | None = None  # of a heading below a player's name

    @property
    def order(self) -> tuple[int, int]:
        return self.line, self.column

    def span(self, card: int | None = None) -> Span:
        if self.row.worksheet is not None:
            return Span(self.line, self.column + 1, self.column + 2, "")
        return Span(self.line, self.start + 1, self.start + 1 + max(1, len(self.typed)), self.row.typed)

    @property
    def name(self) -> str:
        """As a spreadsheet has it: B3."""
        first, last = divmod(self.column, 26)
        letters = (chr(ord("A") + first - 1) if first else "") + chr(ord("A") + last)
        return f"{self.row.worksheet}!{letters}{self.line}" if self.row.worksheet else f"{letters}{self.line}"

    @cached_property
    def word(self) -> str | None:
        """Its terminal in sheet.lark, if it is a heading or a mark."""
        if not 0 < len(self.text) < 40 or self.number is not None:
            return None
        return _word(lower(self.text).replace(" ", ""))

    def is_a(self, name: str) -> bool:
        return aside(name).fullmatch(lower(self.text)) is not None

    @cached_property
    def number(self) -> Number | None:
        """As spreadsheets write them: +5, -5, (5), 5.0, 1,200.5, 1.2E+03; or 0,5 where commas are decimal."""
        text = self.text.lstrip("'").replace(" ", "").removesuffix("分")
        if bracketed := re.fullmatch(r"\((.*)\)", text):
            text = f"-{bracketed[1]}"
        if re.fullmatch(r"[-+]?[1-9][0-9]{0,2}(,[0-9]{3}){1,4}(\.[0-9]+)?", text):
            text = text.replace(",", "")
        if not re.fullmatch(r"[-+]?[0-9]{1,15}([.,][0-9]{1,25})?([eE][-+][0-9]{1,2})?", text):
            return None
        value = Decimal(text.replace(",", "."))
        if abs(value) >= 10**15:
            return None
        value = round(value, 9)  # a formula leaves noise in the last digits, as in 0.30000000000000004
        return exact(value) if value == round(value, 6) else None


class Row:
    def __init__(self, line: int, typed: str, texts: Sequence[str], worksheet: str | None = None) -> None:
        self.line = line
        self.typed = typed
        self.worksheet = worksheet
        self.cells: list[Cell] = []
        at = 0
        for column, text in enumerate(texts):
            at = max(at, typed.find(text.strip(), at))
            self.cells.append(Cell(text, self, column, at))
            at += len(text.strip()) + 1
        self.filled = [cell for cell in self.cells if cell.text]

    def __getitem__(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else Cell("", self, column, len(self.typed))


def rows_of(lines: Sequence[str], separator: str) -> Iterator[Row]:
    """Those with anything in them."""
    spaced = [" ".join(line.split()) for line in lines] if separator == " " else lines
    reader = csv.reader(spaced, delimiter=separator, skipinitialspace=True)
    line = 1
    for texts in reader:
        row = Row(line, lines[line - 1], texts)
        line = reader.line_num + 1
        # A line such as `|---|---|` only rules the table.
        if any(cell.text.strip("-=:+") for cell in row.filled) and not row.typed.lower().startswith("sep="):
            yield row


class Worksheet(NamedTuple):
    rows: list[Row]
    tab: str = ""  # its name; a sheet in text has none
    hidden: bool = False


def worksheets_of(lines: Sequence[str]) -> list[Worksheet]:
    sheets: list[Worksheet] = []
    first = 0
    for number, line in enumerate(lines):
        if line.startswith(WORKSHEET):
            sheets.append(Worksheet([], line[1:].removeprefix(HIDDEN), line[1:2] == HIDDEN))
            first = number
        elif line and (row := Row(number - first, line, line.split(CELL), sheets[-1].tab)).filled:
            sheets[-1].rows.append(row)
    return [sheet for sheet in sheets if sheet.rows]
