"""A table's header: which row it is, and what each of its cells heads."""

from collections import Counter
from copy import copy

from ..common.actions import is_plainly_spelt
from ..common.fold import lower
from ..common.names import LONGEST_NAME
from ..common.parser import pattern_of
from ..common.rooms import rooms_named
from .cells import Cell, Row, aside, word_of
from .entries import is_entry

_MARKS = ("YES", "NOT")
_OF_A_PLAYER = ("LEFT", "SCORE", "BOMBS", "WILDS", "SHUT", "PAYS", "HAS_BIRD", "FINE", "TOTAL")


def players_in(header: Row) -> list[Cell]:
    """The headings that are no word of the sheet's."""
    return [cell for cell in header.filled if cell.word in (None, *_MARKS)]


def is_name(cell: Cell) -> bool:
    plain = cell.number is None and len(cell.text) <= LONGEST_NAME and not set(cell.text) & set(":;,#()")
    return plain and bool(cell.text) and cell.word in (None, *_MARKS) and not rooms_named(cell.text)


def is_plainly_a_header(row: Row) -> bool:
    """Even with nothing below it: a heading for the rounds, and three or more other headings or names."""
    rounds = any(cell.word in ("ROUND", "CORNER") for cell in row.filled)
    return rounds and len(row.filled) > 3 and all(cell.word or is_name(cell) for cell in row.filled)


def header_at(rows: list[Row]) -> tuple[Row, int] | None:
    """The header that these rows start with, if any, and how many of them it takes."""
    joined = _joined(rows[0], rows[1]) if len(rows) > 2 else None
    if joined and _is_header(both := _plain(joined), rows[2]):
        return both, 2
    if len(rows) > 1 and _is_header(header := _plain(rows[0]), rows[1]):
        return header, 1
    subtitled = len(rows) > 2 and len(rows[1].filled) == 1  # as by 1号桌
    if subtitled and is_plainly_a_header(header := _plain(rows[0])) and _is_header(header, rows[2]):
        return header, 1
    return None


def _is_header(row: Row, below: Row) -> bool:
    """A heading for the names, or two or more names, with entries below."""
    words = {cell.word for cell in row.filled}
    if "NAME" in words and words & {"LEFT", "SCORE", "NTH_ROUND"}:
        return True
    players = players_in(row)
    if "NTH_ROUND" in words and not players:
        return len(row.filled) > 1 and below.filled[0].column < row.filled[0].column
    if len(players) < 2 or not all(map(is_name, players)):
        return False
    entries = [below[cell.column] for cell in players if below[cell.column].text]
    if words & {"ROUND", "TRICK"}:
        return any(map(is_entry, entries)) or below.filled[0].word == "NTH_ROUND" or _is_numbered(below)
    # Without such a heading it must not be a line of notes, such as `老张 跑了`.
    named = all(map(_is_only_a_name, players))
    if below.filled[0].text in (cell.text for cell in players):
        return False
    return named and len(entries) > 1 and all(map(_is_no_name, entries))


def _is_numbered(row: Row) -> bool:
    """A first game that has no entries, since it is void."""
    return row.filled[0].number == 1 and any(cell.word == "VOIDED" for cell in row.filled)


def _is_only_a_name(cell: Cell) -> bool:
    """A and B are names here, though they could be cards."""
    if is_entry(cell) and not _is_no_name(cell):
        return True
    verb = pattern_of(
        "<SCORING_WORD>|(?<![a-z])(?:<PLAYING>|<PASSING>|<HOLDING>|<SHOWING>|<GOING_OUT>)(?![a-z])"
    )
    return not (is_entry(cell) or verb.search(lower(cell.text)))


def _is_no_name(cell: Cell) -> bool:
    text = lower(cell.text)
    may_be_a_name = text in ("a", "小王", "大王") or not (is_plainly_spelt(text) or text.endswith("张"))
    return is_entry(cell) and (cell.number is not None or not may_be_a_name)


def _with_cells(row: Row, cells: list[Cell]) -> Row:
    row = copy(row)
    row.cells, row.filled = cells, [cell for cell in cells if cell.text]
    return row


def _as(cell: Cell, word: str | None) -> Cell:
    cell = copy(cell)
    cell.word = word
    return cell


def _plain(row: Row) -> Row:
    """`姓名,1,2,3` heads rounds. A corner such as 局数/姓名 heads what the rest of its row does not."""
    numbers = [cell.number for cell in row.filled if cell.number is not None]
    first = numbers[0] if numbers and isinstance(numbers[0], int) else 0
    counts_up = first > 0 and numbers == list(range(first, first + len(numbers)))
    of_rounds = counts_up and any(cell.word in ("NAME", "CORNER") for cell in row.filled)
    cells = [_as(cell, "NTH_ROUND") if of_rounds and cell.number is not None else cell for cell in row.cells]
    corner = "NAME" if any(cell.word == "NTH_ROUND" for cell in cells) else "ROUND"
    cells = _by_seat([_as(cell, corner) if cell.word == "CORNER" else cell for cell in cells])
    # 轮次 numbers the games, or a grid's tricks; but beside 局 it holds several games.
    staged = any(cell.word == "ROUND" and not cell.is_a("SERIAL") for cell in cells)
    return _with_cells(
        row, [_as(cell, "STAGE") if staged and cell.is_a("A_STAGE") else cell for cell in cells]
    )


def _by_seat(cells: list[Cell]) -> list[Cell]:
    """A slip has a name and a count for each seat: `选手1,剩牌1,选手2,剩牌2`, with or without the numbers."""
    split = {cell.column: _without_seat(cell) for cell in cells}
    counts = Counter(word for word, _ in split.values())
    if counts["NAME"] < 2 or counts["NAME"] not in (counts["LEFT"], counts["SCORE"]):
        return cells
    marks = [mark for word, mark in split.values() if word == "NAME"]
    seen: Counter[str] = Counter()
    seated = []
    for cell in cells:
        word, mark = split[cell.column]
        if word in ("NAME", *_OF_A_PLAYER) and counts[word] == len(marks):
            cell = _as(cell, word)
            cell.seat = marks.index(mark) if mark and mark in marks else seen[word]
            seen[word] += 1
        seated.append(cell)
    return seated


def _without_seat(cell: Cell) -> tuple[str | None, str]:
    """A heading's word, and the mark of its seat."""
    text = lower(cell.text)
    for form in ("SEAT_AFTER", "SEAT_BEFORE") if not cell.word and len(text) < 20 else ():
        if found := aside(form).search(text):
            word = word_of((text[: found.start()] + text[found.end() :]).replace(" ", ""))
            if word in ("NAME", *_OF_A_PLAYER):
                return word, found[0].strip(" ()")
    return cell.word, ""


def _joined(upper: Row, under: Row) -> Row | None:
    """Two rows as one header. A heading in the upper one covers the empty cells to its right."""
    if not any(cell.word in ("ROUND", "NAME", "CORNER") for cell in upper.filled):
        return None
    pairs: list[tuple[Cell, Cell]] = []
    for column in range(max(len(upper.cells), len(under.cells))):
        covered = pairs and not upper[column].text and under[column].text
        pairs.append((pairs[-1][0] if covered else upper[column], under[column]))
    split = [(above, below) for above, below in pairs if below.text and below.text != above.text]
    if len(split) < 2:
        return None
    if all(above.word in ("ROUND", "SCORE", "LEFT") for above, _ in split) and not players_in(upper):
        rounds = all(below.number is not None or below.word == "NTH_ROUND" for _, below in split)
        has_names = any(cell.word == "NAME" for cell in upper.filled)
        if rounds and has_names and under.filled[0].number in (1, None):
            return _with_cells(under, [below if (above, below) in split else above for above, below in pairs])
    if all(is_name(below) and above.word in ("NAME", *_OF_A_PLAYER) for above, below in split):
        return _by_player(under, pairs, {below.column: (below, above) for above, below in split})
    if all(is_name(above) and below.word in _OF_A_PLAYER for above, below in split):
        return _by_player(under, pairs, {below.column: (above, below) for above, below in split})
    return None


def _by_player(row: Row, pairs: list[tuple[Cell, Cell]], owned: dict[int, tuple[Cell, Cell]]) -> Row:
    """Of a player's columns, that of the cards left, or else of the score, is headed by the name."""
    words = {heading.word for _, heading in owned.values()}
    main = next((word for word in ("LEFT", "NAME") if word in words), "SCORE")
    cells = [above for above, _ in pairs]
    for column, (name, heading) in owned.items():
        cells[column] = cell = copy(name if heading.word == main else heading)
        cell.column, cell.owner = column, None if heading.word == main else name.typed
    return _with_cells(row, cells)
