"""What one cell says of a player."""

from typing import NamedTuple

from ...model.actions import DRAW, PASS, PLAY, SHOWS, Action, Kind
from ...model.cards import UNKNOWN
from ..common.actions import MOST_CARDS
from ..common.numbers import number
from ..common.parser import terminal
from ..common.remembered import ACTIONS
from .cells import BadCell, Cell, aside


class Entry(NamedTuple):
    """A player's cell."""

    name: str
    cell: Cell


def cards_left(cell: Cell) -> Action | None:
    """A count, the cards, a word for going out, or facts alone, such as 被关."""
    if (count := cell.number) is not None:
        whole = isinstance(count, int) and 0 <= count <= MOST_CARDS
        return Action(SHOWS, (UNKNOWN,) * int(count)) if whole else None
    if cell.is_a("WON"):
        return Action(SHOWS)
    text = aside("BARE_SHUT").sub("被关", cell.text)  # 5关
    action = ACTIONS[text]
    if not (action and action.kind in (SHOWS, Kind.STATES)):
        action = ACTIONS[f"shows {text}"]
    # What a remark says might change the score, and `?` is no count.
    if not action or action.remarks or action.more or text == "?":
        return None
    if action.number is not None:
        return Action(SHOWS, (UNKNOWN,) * action.number, facts=action.facts)
    return action


def is_out(cell: Cell) -> bool:
    action = cards_left(cell) if cell.text else None
    return action is not None and action.kind is SHOWS and not action.cards


def are_signed(cells: list[Cell]) -> bool:
    """Whether these are scores, and not the cards left."""
    return any(cell.number is not None and (cell.number < 0 or cell.text.startswith("+")) for cell in cells)


def move_in(cell: Cell) -> Action | None:
    action = ACTIONS[cell.text]
    return action if action and action.kind in (PLAY, PASS, DRAW) else None


def is_entry(cell: Cell) -> bool:
    """Whether it can stand under a player's name."""
    if cell.number is not None or cell.word == "ABSENT" or cell.lacks_value:
        return True
    return len(cell.text) < 60 and bool(move_in(cell) or cards_left(cell))


def is_marked(cell: Cell) -> bool:
    """Under a heading such as 被关: yes or no, a 1 or a 0, the heading's own word, or nothing."""
    if not cell.text or cell.word == "NOT" or cell.number == 0:
        return False
    if cell.word in ("YES", "SHUT", "PAYS", "HAS_BIRD", "VOIDED") or cell.number == 1:
        return True
    raise BadCell("yes-or-no", cell)


def count_in(cell: Cell) -> int:
    """Under a heading such as 炸弹: `2` or `2个`, or nothing."""
    if not cell.text or cell.word == "NOT":
        return 0
    text = aside("COUNTER").sub("", cell.text)
    if isinstance(cell.number, int) and cell.number >= 0:
        return cell.number
    if terminal("NUMERAL").fullmatch(text):
        return number(text)
    raise BadCell("number", cell)
