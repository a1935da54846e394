"""The worksheets of a file together: which hold games, and what one says for the others."""

from collections import Counter
from collections.abc import Iterator

from ...model.actions import FactKind
from ...model.codes import Code
from ...model.events import NO_SEAT
from ...model.findings import Fault
from ..common.fold import fold, lower
from ..common.parser import terminal
from ..draft import GameDraft
from .cells import BadCell, Cell, Worksheet, aside
from .grid import Grid
from .layouts import Item, games_in
from .rulings import apply_ruling
from .slips import unclear_rate
from .tables import Layout, SheetTable, layout_of
from .titles import Titles, read_tab


def games_of(sheets: list[Worksheet], default_room: str | None) -> Iterator[list[Item]]:
    """What each worksheet comes to, from the top down."""
    layouts = [(sheet, _layout(sheet)) for sheet in sheets]
    own = [layout for sheet, layout in layouts if not (sheet.hidden or _is_summary(sheet))]
    played = [table for layout in own for table in layout.tables if not _is_ranking(table)]
    first, has_games = Titles(), False  # what the worksheets say, up to the first with games
    for sheet, layout in layouts:
        at = sheet.rows[0].filled[0]
        if sheet.hidden or (played and _is_summary(sheet)):
            if not all(map(_lists_scores, layout.tables)):
                case = Code.UNKNOWN_KEY.case("hidden-worksheet" if sheet.hidden else "summary")
                yield [Fault(case, at, tab=sheet.tab)]
        elif layout.tables:
            names_rooms = any(table.column("ROOM") is not None for table in layout.tables)
            unsaid = [
                each for each in layout.titles_of_rows if not (has_games and (each.room_words or names_rooms))
            ]
            is_assumed = has_games and any(first.rules or (first.base and not each.base) for each in unsaid)
            for titles in unsaid:
                titles.fill(first)
            items = _items(layout, played, default_room)
            if any(map(_drafts, items)):
                items += [Fault(Code.ASSUMED.case("worksheet"), at, tab=sheet.tab)] * is_assumed
                if not has_games:
                    first, has_games = layout.tables[0].rows[0].titles, True
            yield items
        elif stray := _stray_numbers(sheet):
            yield [stray]
        elif not (has_games or _is_list(sheet)):  # a cover, which may give the room and the base
            first = layout.titles.fill(first)
            yield _stakes_unread(layout)
        elif not _is_list(sheet) and _adds_stakes(layout.titles, first):
            yield [BadCell("late-stakes", at, tab=sheet.tab).fault]


def _stakes_unread(cover: Layout) -> list[Item]:
    """A cover that gives the stakes is a title, and must be read whole. Any other is free text."""
    gives_stakes = cover.titles.room_words or cover.titles.base or cover.titles.rules
    return [part for part in cover.parts if gives_stakes and isinstance(part, Fault)]


def _adds_stakes(later: Titles, used: Titles) -> bool:
    return (later.base or used.base) != used.base or not later.rules.items() <= used.rules.items()


def _layout(sheet: Worksheet) -> Layout:
    """A worksheet's name is a title above all the others."""
    layout = layout_of(sheet.rows)
    try:
        tab = read_tab(sheet.tab, sheet.rows[0]) if sheet.tab else Titles()
    except BadCell as bad:
        return layout._replace(parts=[bad.fault, *layout.parts])
    for titles in layout.titles_of_rows:
        if titles.room_words and all(terminal("HALL").match(word[-1]) for word in tab.room_words):
            # 十五张 or 癞子场 only narrows the title's game down.
            titles.room_words = [*titles.room_words, *tab.room_words]
        titles.fill(tab)
        titles.labels, titles.round = tab.labels | titles.labels, titles.round or tab.round
    bases = {titles.base for titles in layout.titles_of_rows}
    if tab.base and bases and tab.base not in bases:
        layout.parts.insert(0, BadCell("tab", sheet.rows[0].filled[0], tab=sheet.tab).fault)
    return layout


def _items(layout: Layout, played: list[SheetTable], default_room: str | None) -> list[Item]:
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
            found = list(games_in(part, default_room))
            items += [*unclear_rate(part, [item for item in found if isinstance(item, GameDraft)]), *found]
    games = [drafts[0] for drafts in map(_drafts, items) if drafts]
    for ruling in layout.rulings:
        try:
            apply_ruling(ruling, games)
        except BadCell as bad:
            items.append(bad.fault)
    for first, other in (item for item in items if isinstance(item, Grid)):
        other.penalties, other.confirmed, other.void = first.penalties, first.confirmed, first.void
        other.ruled, other.aliases = first.ruled, first.aliases
    return items + _shared_bombs(games)


def _shared_bombs(games: list[GameDraft]) -> list[Item]:
    """A title's bombs are one game's. Among several they are an error."""
    stated = Counter(
        fact.origin for game in games for fact in game.told(FactKind.BOMBS) if fact.seat == NO_SEAT
    )
    shared = [place for place, count in stated.items() if count > 1 and isinstance(place, Cell)]
    for game in games if shared else ():
        game.facts = [fact for fact in game.facts if fact.origin not in shared]
    return [BadCell("fact-row", place).fault for place in shared]


def _drafts(item: Item) -> list[GameDraft]:
    if isinstance(item, Grid):
        return list(item)
    return [item] if isinstance(item, GameDraft) else []


def _is_list(sheet: Worksheet) -> bool:
    return _is_summary(sheet) or bool(aside("LIST_TAB").search(lower(fold(sheet.tab))))


def _is_summary(sheet: Worksheet) -> bool:
    """Or an example of how to fill the others in."""
    return any(aside(name).search(lower(fold(sheet.tab))) for name in ("SUMMARY_TAB", "EXAMPLE_TAB"))


def _lists_scores(table: SheetTable) -> bool:
    """Names and scores, with nothing to say which game they are of."""
    name, rounds = table.column("NAME"), table.game_keys("ROUND", "TRICK")
    if name is None or table.seats or table.column("LEFT", "NTH_ROUND") is not None:
        return False
    if rounds:
        return rounds[0].column > name and rounds[0].is_a("GAME_COUNT")
    return not any(titles.round or "stage" in titles.labels for _, titles in table.rows)


def _is_ranking(table: SheetTable) -> bool:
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
