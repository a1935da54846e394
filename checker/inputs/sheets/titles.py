"""What the rows around a table say of its games: the room, the base, house rules, the table."""

from dataclasses import dataclass, field, replace
from itertools import chain

from ...model.actions import FactKind
from ...model.amounts import Number
from ...model.events import NO_SEAT
from ...model.record import Fact
from ...model.settings import Value
from ..common import keys
from ..common.fold import fold, lower
from ..common.parser import terminal
from ..common.rooms import rooms_named
from ..common.scan import Scan, scan
from .cells import BadCell, Cell, Row, aside

LONGEST_TITLE = 300


@dataclass
class Titles:
    room_words: list[str] = field(default_factory=list)
    base: Number | None = None
    rules: dict[str, Value] = field(default_factory=dict)
    labels: dict[str, str] = field(default_factory=dict)
    rate: Cell | None = None  # where the base is given as what a point is worth
    # These hold only down to the next title.
    round: int | None = None
    bombs: Fact | None = None

    def following(self) -> "Titles":
        return replace(self, rules=self.rules.copy(), labels=self.labels.copy(), round=None, bombs=None)

    def fill(self, other: "Titles") -> "Titles":
        """Take from the other the stakes that this leaves out."""
        self.room_words = self.room_words or other.room_words
        self.base, self.rate = self.base or other.base, self.rate if self.base else other.rate
        self.rules = other.rules | self.rules
        return self

    def take(self, found: Scan) -> None:
        self.room_words = found.room_words or self.room_words
        self.base = found.base or self.base
        self.rules |= found.rules
        self.labels |= found.labels
        self.round = found.round or self.round


def read_title(row: Row, titles: Titles, names: list[str]) -> Scan:
    """Raises BadCell, unless all of it is read or harmless."""
    first, text = row.filled[0], row.text
    if first.is_a("COMMENT"):
        return Scan()
    if failed := next((cell for cell in row.filled if cell.lacks_value), None):
        raise BadCell("title", failed)
    if len(text) > LONGEST_TITLE:
        raise BadCell("long-title", first, limit=LONGEST_TITLE)
    if aside("OTHER_FIGURES").search(lower(text)):
        raise BadCell("other-figures", first)
    found = scan(text, names)
    is_note = keys.key_at_start(first.text)[0] is keys.NOTE
    if found.for_some_games or (found.may_score if is_note else found.unread):
        titles.room_words = titles.room_words or found.room_words  # so that no game is said to lack one
        at = next((cell for cell in row.filled if found.unread in cell.text), first)
        raise BadCell("fact-row" if "@" in found.rest and found.may_score else "title", at)
    if found.has_settings:
        row.check()
    titles.take(found)
    if found.base:
        titles.rate = first if found.is_rate and found.base != 1 else None
    if found.bombs and not terminal("WHOLE_EVENING").search(lower(text)):
        titles.bombs = Fact(FactKind.BOMBS, NO_SEAT, found.bombs, first)
    _read_headers(row, titles)
    return found


def _read_headers(row: Row, titles: Titles) -> None:
    for cell in row.filled:
        key, end = keys.key_at_start(cell.text)
        value = cell.text[end:].strip(" :")
        if key in (keys.EVENT, keys.REFEREE) and value:
            titles.labels[str(key)] = value
        elif key is keys.DATE and value:
            titles.labels.setdefault("date", value)
        elif key is keys.RULES and value and cell.text[end] == ":":  # which must be read whole
            settings = keys.RULES.read_or_none(value)
            if settings is None:
                raise BadCell("title", cell)
            titles.rules |= dict(settings)


def read_footer(row: Row, above: list[Titles], names: list[str]) -> None:
    """A title below the last table holds for the games above it, unless they have other stakes."""
    below = Titles()
    found = read_title(row, below, names)
    if found.has_settings and (found.is_change or found.round or found.labels.keys() & {"stage", "table"}):
        raise BadCell("below", row.filled[0])
    for titles in above:
        both = (titles.room_words, below.room_words)
        other_room = all(both) and not rooms_named(" ".join(dict.fromkeys(chain(*both))) + "场")
        other_base = titles.base and below.base and titles.base != below.base
        if other_room or other_base or titles.rules | below.rules != below.rules | titles.rules:
            raise BadCell("below", row.filled[0])
    for titles in above:
        titles.room_words = [*titles.room_words, *below.room_words]
        titles.bombs = titles.bombs or below.bombs
        titles.fill(below)


def read_tab(tab: str, row: Row) -> Titles:
    """What a worksheet's name says. Raises BadCell, at the worksheet's first row."""
    titles, found = Titles(), scan(fold(tab))
    # A number in a name such as Sheet2 or `记分 (2)` only tells it from the others.
    if (
        found.for_some_games
        or found.may_score
        or found.bombs
        or (found.unread and not _is_numbered(found.rest))
    ):
        raise BadCell("tab", row.filled[0], tab=tab)
    titles.take(found)
    return titles


def _is_numbered(name: str) -> bool:
    return not scan(aside("TAB_NUMBER").sub("", name)).unread
