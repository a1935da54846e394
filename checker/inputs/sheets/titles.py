"""What the rows around a table say of its games: the room, the base, house rules, the table."""

import re
from decimal import Decimal
from itertools import chain

from ...model.actions import Told
from ..common.fold import lower
from ..common.keys import key_at_start, value_of
from ..common.names import has_move
from ..common.parser import Unreadable
from ..common.rooms import rooms_named
from ..notation.mentions import DOUBLING, settings_in
from ..notes.amounts import count_in, stake_in, table_in
from ..notes.said import Said, Stated
from ..notes.vocabulary import words_of
from .cells import Cell, Row, aside
from .entries import BadCell

LONGEST_TITLE = 300
# Words that may change a score, and are understood in no title.
_UNREAD = ("SHUT_OUT", "BOTH_SHUT_OUT", "ONE_PLAY", "GAME_WORD")


def read_title(row: Row, said: Said) -> None:
    first = row.filled[0]
    text = lower(" ".join(cell.text for cell in row.filled))
    if len(text) > LONGEST_TITLE:
        raise BadCell("title", first)
    for cell in row.filled:
        _read_header(cell, said)
    room_words: list[str] = []
    for word in words_of(re.sub("(?<=gdy|pdk)-", " ", text)):
        if word.type == "ROOM" or (
            word.type in ("COUNT", "NUMBER") and room_words and count_in(word) in (15, 16)
        ):
            room_words.append(word if word.type == "ROOM" else f"{count_in(word)}张")
        elif word.type == "STAKE" and stake_in(word):
            said.base = stake_in(word)
        elif word.type == "TABLE":
            said.table = table_in(word)
        elif word.type == "ROUND":
            said.round = count_in(word) or None
        elif word.type == "BOMBS":
            said.facts = [Stated(Told.BOMBS, None, count_in(word), first)]
        elif word.type == "BIRD":
            said.settings["bird"] = "yes"
        elif word.type in _UNREAD and not (word.isdigit() or aside("IDLE_IN_TITLE").fullmatch(word)):
            raise BadCell("title", first)
    said.room_words = room_words or said.room_words
    for key, value in settings_in(text, ()):
        if key == "rules":
            said.settings |= dict(value)
        elif key == "game":
            said.room_words = [value[0]]
        elif key == "base" and isinstance(value, int | Decimal) and value > 0:
            said.base = value
        elif key in (DOUBLING, "void") or (key == "base" and not said.base):
            raise BadCell("title", first)


def read_footer(row: Row, above: list[Said]) -> None:
    """A title below the last table holds for the games above it, unless they have other stakes."""
    below = Said()
    read_title(row, below)
    for said in above:
        both = (said.room_words, below.room_words)
        other_room = all(both) and not rooms_named(" ".join(dict.fromkeys(chain(*both))) + "场")
        other_base = said.base and below.base and said.base != below.base
        if other_room or other_base or said.settings | below.settings != below.settings | said.settings:
            raise BadCell("below", row.filled[0])
    for said in above:
        said.room_words = [*said.room_words, *below.room_words]
        said.base, said.facts = said.base or below.base, said.facts or below.facts
        said.settings |= below.settings


def tells_of_a_player(row: Row, names: list[str]) -> bool:
    """As `老李包赔` does, which counts only in its game's own cells."""
    text = " ".join(cell.text for cell in row.filled)
    named = [name for name in names if lower(name) in lower(text)]
    facts = (mention.key in ("liable", "bird") for mention in settings_in(text, named))
    return bool(named) and (any(facts) or has_move(text, named, loosely=False))


def read_tab(tab: str, row: Row) -> Said:
    """What a worksheet's name says. Raises BadCell, at the worksheet's first row."""
    said = Said()
    try:
        read_title(Row(row.line, tab, [tab], tab), said)
    except BadCell:
        raise BadCell("tab", row.filled[0], tab=tab) from None
    return said


def _read_header(cell: Cell, said: Said) -> None:
    """A cell such as `规则：…` must be read whole."""
    key, end = key_at_start(cell.text)
    value = cell.text[end:].strip(" :")
    if key in ("event", "date", "referee") and value:
        said.labels[key] = value
    elif key == "rules" and value and cell.text[end] == ":":
        settings = value_of(key, value)
        if isinstance(settings, Unreadable):
            raise BadCell("title", cell)
        said.settings |= dict(settings)
