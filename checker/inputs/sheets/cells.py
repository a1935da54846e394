"""Rows of cells, each of which knows where it stands."""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from lark import Lark, UnexpectedInput

from ...model.amounts import Number, exact
from ...model.codes import Code
from ...model.findings import Fault
from ...model.origin import Origin, Span
from ..common.fold import fold, lower
from ..common.parser import load, tokens
from ..source.workbook import NOT_COMPUTED, Value

_ERROR_VALUE = re.compile(r"#(?:\?|N/A|[A-Z][A-Z/0_]{2,12}[!?]|#{2,})")


@cache
def _grammar() -> Lark:
    return load("sheet", start=["cell", "aside"])


@cache
def aside(name: str) -> re.Pattern[str]:
    """The pattern of a terminal under `aside` in sheet.lark."""
    return re.compile(_grammar().get_terminal(name).pattern.to_regexp())


@lru_cache(maxsize=512)
def word_of(text: str) -> str | None:
    try:
        return tokens(_grammar().parse(text, start="cell"))[0].type
    except UnexpectedInput:
        return None


@lru_cache(maxsize=512)
def number_of(text: str) -> Number | None:
    """As sheets have them: +5, (5), -$5, 输5, 5.0, 1,200.5, 1.2E+03; or 0,5 where commas are decimal."""
    text = re.sub("(?<![0-9]) | (?![0-9])", "", text.lstrip("'")).removesuffix("分")
    text = re.sub("^([-+(]?)[$¥£€]", r"\1", text).replace("赢", "+").replace("输", "-")
    if bracketed := re.fullmatch(r"\((.*)\)", text):
        text = f"-{bracketed[1]}"
    if re.fullmatch(r"[-+]?[1-9][0-9]{0,2}([, ][0-9]{3}){1,4}(\.[0-9]+)?", text):
        text = re.sub("[, ]", "", text)
    if not re.fullmatch(r"[-+]?[0-9]{1,15}([.,][0-9]{1,25})?([eE][-+][0-9]{1,2})?", text):
        return None
    value = Decimal(text.replace(",", "."))
    if abs(value) >= 10**15:
        return None
    value = round(value, 9)  # a formula leaves noise in the last digits, as in 0.30000000000000004
    return exact(value) if value == round(value, 6) else None


class Cell(Origin):
    def __init__(self, value: Value, row: "Row", column: int, start: int) -> None:
        self.typed = value.text.strip()
        self.text = fold(self.typed).strip()
        self.merged, self.struck, self.comment = value.merged, value.struck, value.comment
        self.row = row
        self.line = row.line
        self.column = column  # from 0
        self.start = start  # in the line as typed
        self.owner: str | None = None  # of a heading below a player's name
        self.seat: int | None = None  # of a heading on a slip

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
        return word_of(lower(self.text).replace(" ", ""))

    def is_a(self, name: str) -> bool:
        return aside(name).fullmatch(lower(self.text)) is not None

    @property
    def number(self) -> Number | None:
        return number_of(self.text) if len(self.text) < 60 else None

    @property
    def lacks_value(self) -> bool:
        """A formula that failed, as #REF! shows, or was never worked out."""
        return self.text.startswith("#") and _ERROR_VALUE.fullmatch(self.text) is not None


class BadCell(Exception):
    def __init__(self, why: str, cell: Cell, **values: object) -> None:
        if cell.lacks_value:
            why = "formula" if cell.text == NOT_COMPUTED else "error"
        values |= {"cell": cell.name, "typed": cell.typed}
        self.fault = Fault(Code.SYNTAX.case(f"cell-{why}"), cell, None, None, (), **values)


class Row:
    def __init__(self, line: int, typed: str, values: Sequence[Value], worksheet: str | None = None) -> None:
        self.line = line
        self.typed = typed
        self.worksheet = worksheet
        self.flaw = ""  # why none of its cells can be trusted: a variant of `syntax.cell-`
        self.cells: list[Cell] = []
        at = 0
        for column, value in enumerate(values):
            text = value.text.strip()
            at = max(at, typed.find(text, at))
            self.cells.append(Cell(value, self, column, at))
            at += len(text) + 1
        self.filled = [cell for cell in self.cells if cell.text]

    def __getitem__(self, column: int) -> Cell:
        return (
            self.cells[column] if column < len(self.cells) else Cell(Value(""), self, column, len(self.typed))
        )

    @property
    def text(self) -> str:
        """Without what is struck through."""
        return " ".join(cell.text for cell in self.filled if not cell.struck)

    def check(self) -> None:
        if self.flaw:
            raise BadCell(self.flaw, self.filled[0], line=self.line)


class Worksheet(NamedTuple):
    rows: list[Row]
    tab: str = ""  # its name; a sheet in text has none
    hidden: bool = False
