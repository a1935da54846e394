"""A sheet's text, or a workbook, to its rows."""

import csv
import re
from collections.abc import Iterator, Sequence

from ..source.workbook import Value, Workbook
from .cells import Row, Worksheet, number_of
from .headings import header_at, is_plainly_a_header

SEPARATORS = "\t,;，；| "
ROWS_SEARCHED = 40  # for the first header
_LONGEST_CELL = 20  # lines
_MARKS = re.compile(" *[\t,;，；、] *")


def separator_of(lines: Sequence[str]) -> str | None:
    """That of the first table; None if these filled lines start with none."""
    start = lines[:ROWS_SEARCHED]
    for separator in SEPARATORS:
        if sum(separator in line for line in start) > 1:
            rows = list(rows_of(start, separator))
            if any(header_at(rows[at : at + 3]) for at in range(len(rows))):
                return separator
    for separator in "\t,":  # a form that is not filled in
        wide = [line for line in start if line.count(separator) > 2]
        if any(map(is_plainly_a_header, rows_of(wide, separator))):
            return separator
    return None


def rows_of(lines: Sequence[str], separator: str) -> Iterator[Row]:
    """Those with anything in them."""
    at = width = 0
    while at < len(lines):
        line, taken, flaw = lines[at], 1, ""
        # A line such as `|---|---|` only rules the table.
        if line.strip(f'-=:+" {separator}') and not line.lower().startswith("sep="):
            try:
                texts, taken = _record(lines[at : at + _LONGEST_CELL], separator)
            except csv.Error:
                texts, flaw = _record([line.replace('"', "")], separator)[0], "quote"
            row = Row(at + 1, line, [Value(text) for text in _recut(line, texts, width)])
            row.flaw, width = flaw, len(row.cells)
            if any(cell.text.strip("-=:+") for cell in row.filled):
                yield row
        at += taken


def _record(lines: Sequence[str], separator: str) -> tuple[list[str], int]:
    """The first row's cells, and how many lines it takes. Raises csv.Error for a quote that is left open."""
    tidied = (" ".join(line.split()) if separator == " " else line for line in lines)
    is_open = lines[0].count('"') % 2 == 1
    reader = csv.reader(
        (f"{line}\n" for line in tidied), delimiter=separator, skipinitialspace=True, strict=is_open
    )
    texts = next(reader)
    # Two stray quotes would make one cell of all the rows between them.
    swallowed = [line for text in texts for line in text.split("\n")[1:] if line.count(separator) > 1]
    if swallowed and (separator != " " or re.search("[0-9]", swallowed[0])):
        raise csv.Error
    return [text.replace("\n", " ") for text in texts], reader.line_num


def _recut(line: str, texts: list[str], width: int) -> list[str]:
    """A row that was typed with other separators than the rest, as with Chinese commas."""
    if len(texts) >= width or '"' in line:
        return texts
    pieces = _MARKS.split(line.strip(" ")) if _MARKS.search(line) else line.split()
    if len(pieces) < 3 or number_of(pieces[0]) is None:
        return texts
    all_numbers = len(pieces) == width and all(number_of(piece) is not None for piece in pieces if piece)
    return pieces if all_numbers or (len(texts) == 1 and len(pieces) <= width) else texts


def worksheets_of(workbook: Workbook) -> list[Worksheet]:
    sheets = []
    for tab in workbook.tabs:
        rows = []
        for number, values, hidden in tab.rows:
            rows.append(row := Row(number, "", values, tab.name))
            row.flaw = "hidden" if hidden else ""
        if filled := [row for row in rows if row.filled]:
            sheets.append(Worksheet(filled, tab.name, tab.hidden))
    return sheets
