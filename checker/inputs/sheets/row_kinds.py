"""What a row of a table is, by its label: a game, totals, or something that decides nothing."""

from collections.abc import Iterator
from enum import Enum, auto

from ...model.amounts import Number, plus
from ..source.workbook import NOT_COMPUTED
from .cells import BadCell, Cell, Row, aside
from .tables import SheetTable


class RowKind(Enum):
    GAME = auto()
    TOTALS = auto()
    IDLE = auto()


def kinds_of(table: SheetTable) -> Iterator[RowKind | BadCell]:
    """For each row of a table that has a column for each player."""
    columns = [head.column for head in table.players]
    label_column = table.column("ROUND", "TRICK")
    if label_column is None and (not table.header[0].text or table.header[0].word == "NAME"):
        label_column = 0
    above: Row | None = None  # the last game
    from_top, since_totals = _Sums(len(columns)), _Sums(len(columns))
    for row, _ in table.rows:
        entries = [row[column] for column in columns]
        label = None if label_column is None else row[label_column]
        kind = _by_word(row, columns[0], label_column, entries)
        if kind is None and label and label.text:
            kind = RowKind.GAME if _names_a_game(label) else BadCell("label", label)
        elif kind is None:
            adds_up = from_top.are(entries) or since_totals.are(entries)
            kind = _unlabelled(table, row, above, label, adds_up)
        if kind is RowKind.GAME:
            above = row
            from_top.add(entries)
            since_totals.add(entries)
        elif kind is RowKind.TOTALS:
            since_totals = _Sums(len(columns))
        yield kind


def _unlabelled(
    table: SheetTable, row: Row, above: Row | None, label: Cell | None, adds_up: bool
) -> RowKind | BadCell:
    if not (label and above and above[label.column].text):  # so the games have no labels either
        if adds_up and row is table.rows[-1].row:
            return BadCell("sums", row.filled[0])
        return RowKind.GAME
    if _shares_round(table, row, above):
        label.text = above[label.column].text
        return RowKind.GAME
    # Signed scores below the cards left can only be what those come to.
    signed, signed_above = (
        any((each[head.column].number or 0) < 0 for head in table.players) for each in (row, above)
    )
    if adds_up or (signed and not signed_above) or all(cell.text == NOT_COMPUTED for cell in row.filled):
        return RowKind.TOTALS
    return BadCell("no-label", label)


def _by_word(
    row: Row, first_entry: int, label_column: int | None, entries: list[Cell]
) -> RowKind | BadCell | None:
    label = row.filled[0]
    for cell in row.filled:
        if cell is label or cell.column < first_entry or cell.column == label_column:
            if cell.word in ("TOTAL", "SCORE"):
                return RowKind.TOTALS
            if cell.word in ("IDLE", "RANK"):
                return RowKind.IDLE
    if label.word in ("BOMBS", "WILDS", "SHUT", "PAYS", "HAS_BIRD") and label.column < first_entry:
        stated = any(cell.text and cell.number != 0 and cell.word != "NOT" for cell in entries)
        return BadCell("fact-row", label) if stated else RowKind.IDLE
    return None


def _names_a_game(label: Cell) -> bool:
    if label.word == "NTH_ROUND" or label.number is not None or label.lacks_value:
        return True
    return label.is_a("GAME_LABEL") and not aside("SEVERAL_GAMES").search(label.text)


def _shares_round(table: SheetTable, row: Row, above: Row) -> bool:
    """A round is often written once for all its tables."""
    column = table.column("TABLE")
    if column is not None and row[column].text:
        return row[column].text != above[column].text
    seated = [{head.column for head in table.players if each[head.column].text} for each in (row, above)]
    return bool(seated[0]) and seated[0].isdisjoint(seated[1])


class _Sums:
    """Of each player's column."""

    def __init__(self, players: int) -> None:
        self.games = 0
        self.sums: list[Number] = [0] * players

    def add(self, entries: list[Cell]) -> None:
        self.games += 1
        self.sums = [plus(total, cell.number or 0) for cell, total in zip(entries, self.sums, strict=True)]

    def are(self, entries: list[Cell]) -> bool:
        return self.games > 1 and any(self.sums) and self.sums == [cell.number or 0 for cell in entries]
