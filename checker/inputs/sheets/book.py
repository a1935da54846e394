"""The worksheets of a file together: which hold games, and what one says for the others."""

from collections import Counter
from collections.abc import Iterator

from ...model.actions import Told
from ...model.codes import Code
from ...model.findings import Fault
from ..common.fold import fold, lower
from ..common.parser import terminal
from ..notes.said import Said
from .cells import Cell, Worksheet, aside
from .entries import BadCell
from .games import Grid, Item, games_in
from .rulings import apply_ruling
from .tables import Layout, Table, layout_of
from .titles import read_tab


def games_of(sheets: list[Worksheet]) -> Iterator[list[Item]]:
    """What each worksheet comes to, from the top down."""
    layouts = [(sheet, _layout(sheet)) for sheet in sheets]
    own = [layout for sheet, layout in layouts if not (sheet.hidden or _is_summary(sheet))]
    played = [table for layout in own for table in layout.tables if not _is_ranking(table)]
    first, has_games = Said(), False  # what the worksheets say, up to the first with games
    for sheet, layout in layouts:
        at = sheet.rows[0].filled[0]
        if sheet.hidden or (played and _is_summary(sheet)):
            if not all(map(_lists_scores, layout.tables)):
                case = Code.UNKNOWN_KEY.case("hidden-worksheet" if sheet.hidden else "summary")
                yield [Fault(case, at, tab=sheet.tab)]
        elif layout.tables:
            items = _items(layout, played)
            games = [said for item in items for said in _ways(item)]
            unsaid = [said for said in games if not (has_games and said.room_words)]
            if has_games and any(first.settings or (first.base and not said.base) for said in unsaid):
                items.append(Fault(Code.ASSUMED.case("worksheet"), at, tab=sheet.tab))
            for said in unsaid:
                _fill(said, first)
            if games and not has_games:
                first, has_games = _fill(layout.tables[0].rows[0].titles, first), True
            yield items
        elif stray := _stray_numbers(sheet):
            yield [stray]
        elif not (has_games or _is_list(sheet)):  # a cover, which may give the room and the base
            first = _fill(layout.titles, first)


def _layout(sheet: Worksheet) -> Layout:
    """A worksheet's name is a title above all the others."""
    layout = layout_of(sheet.rows)
    titles = layout.titles_of_rows
    try:
        tab = read_tab(sheet.tab, sheet.rows[0]) if sheet.tab else Said()
    except BadCell as bad:
        return layout._replace(parts=[bad.fault, *layout.parts])
    for said in titles:
        if said.room_words and all(terminal("HALL").match(word[-1]) for word in tab.room_words):
            # 十五张 or 癞子场 only narrows the title's game down.
            said.room_words = [*said.room_words, *tab.room_words]
        _fill(said, tab)
        said.table, said.round = said.table or tab.table, said.round or tab.round
    bases = {said.base for said in titles}
    if tab.base and bases and tab.base not in bases:
        layout.parts.insert(0, BadCell("tab", sheet.rows[0].filled[0], tab=sheet.tab).fault)
    return layout


def _items(layout: Layout, played: list[Table]) -> list[Item]:
    items: list[Item] = []
    for part in layout.parts:
        if isinstance(part, Fault):
            items.append(part)
        elif _is_ranking(part):
            if not played:
                items.append(BadCell("ranking", part.header.filled[0]).fault)
        elif _lists_scores(part) and not all(_lists_scores(table) for table in played):
            items.append(BadCell("game-or-totals", part.header.filled[0]).fault)
        elif part.rows:
            items += games_in(part)
    games = [ways[0] for ways in map(_ways, items) if ways]
    for ruling in layout.rulings:
        try:
            apply_ruling(ruling, games)
        except BadCell as bad:
            items.append(bad.fault)
    for first, other in (item for item in items if isinstance(item, Grid)):
        other.penalties, other.confirmed, other.void = first.penalties, first.confirmed, first.void
    return items + _shared_bombs(games)


def _shared_bombs(games: list[Said]) -> list[Item]:
    """A title's bombs are one game's. Among several they are an error, unless they are statistics."""
    stated = Counter(
        fact.place for said in games for fact in said.facts if fact.what is Told.BOMBS and not fact.player
    )
    shared = [place for place, count in stated.items() if count > 1 and isinstance(place, Cell)]
    for said in games:
        said.facts = [fact for fact in said.facts if fact.place not in shared]
    unclear = (
        place for place in shared if not terminal("WHOLE_EVENING").search(lower(fold(place.row.typed)))
    )
    return [BadCell("fact-row", place).fault for place in unclear]


def _ways(item: Item) -> list[Said]:
    if isinstance(item, Grid):
        return [item.by_row, item.by_trick]
    return [item] if isinstance(item, Said) else []


def _fill(said: Said, other: Said) -> Said:
    said.room_words = said.room_words or other.room_words
    said.base = said.base or other.base
    said.settings = other.settings | said.settings
    return said


def _is_list(sheet: Worksheet) -> bool:
    return _is_summary(sheet) or bool(aside("LIST_TAB").search(lower(fold(sheet.tab))))


def _is_summary(sheet: Worksheet) -> bool:
    return bool(aside("SUMMARY_TAB").search(lower(fold(sheet.tab))))


def _lists_scores(table: Table) -> bool:
    """Names and scores, with nothing to say which game they are of."""
    name, rounds = table.column("NAME"), table.game_keys("ROUND", "TRICK")
    if name is None or table.column("LEFT", "NTH_ROUND") is not None:
        return False
    if rounds:
        return rounds[0].column > name and rounds[0].is_a("GAME_COUNT")
    return not any(titles.round for _, titles in table.rows)


def _is_ranking(table: Table) -> bool:
    return _lists_scores(table) and table.column("RANK", "TOTAL") is not None


def _stray_numbers(sheet: Worksheet) -> Fault | None:
    """In a worksheet without a table: a row of numbers that could be a game's."""
    words = {cell.word for row in sheet.rows for cell in row.filled}
    if _is_list(sheet) or ("NAME" in words and words & {"RANK", "TOTAL"}):
        return None
    for row in sheet.rows:
        numbers = [cell for cell in row.filled if cell.number is not None and -10_000 < cell.number < 10_000]
        if len(numbers) > 1 or (numbers and numbers[0] is not row.filled[0] and not row.filled[0].word):
            return BadCell("no-table", numbers[0]).fault
    return None
