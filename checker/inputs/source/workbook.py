"""The cells of an .xlsx workbook, with what a reader of the sheet would see of them."""

from typing import NamedTuple

LONGEST_SHEET = 150_000  # characters, of a workbook or of a sheet in text
MOST_BYTES = 20_000_000
MOST_ROWS, MOST_COLUMNS = 10_000, 200
NOT_COMPUTED = "#?"  # a formula that was saved without its value


class Value(NamedTuple):
    text: str
    merged: bool = False  # with the cells above or below it
    struck: bool = False
    comment: str = ""


class FilledRow(NamedTuple):
    number: int
    values: list[Value]
    hidden: bool  # by hand, and not by a filter


class Tab(NamedTuple):
    name: str
    hidden: bool
    rows: list[FilledRow]


class Workbook(NamedTuple):
    tabs: list[Tab]
