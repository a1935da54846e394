"""Which headings are players' names, and which only stand where one would."""

from collections.abc import Sequence
from functools import cache

from ..common.fold import lower, name_key
from ..common.names import one_slip_apart
from ..common.parser import pattern_of
from .cells import BadCell, Cell, aside, word_of
from .entries import is_out
from .headings import is_name

MOST_PLAYERS = 200
# The headings whose cells change an amount, as they are mostly spelt.
_HEADINGS = """bombs wilds base stake stakes penalty round table total score liable bird shut-out winner void
炸弹 炸弹数 底分 罚分 包赔 被关 扎鸟 作废 合计 总分 得分 局数 局号 桌号 轮次 赢家"""


def names_in(cells: Sequence[Cell], entries: Sequence[Sequence[Cell]] = ()) -> list[str]:
    """`entries` has each one's cells, game by game. Raises BadCell for one that is no player's name."""
    if len(cells) > MOST_PLAYERS:
        raise BadCell("many-players", cells[MOST_PLAYERS], limit=MOST_PLAYERS)
    seen: set[str] = set()
    for place, cell in enumerate(cells):
        if not cell.text:
            raise BadCell("no-name", cell)
        if (
            not is_name(cell)
            or cell.is_a("NO_PLAYER")
            or pattern_of("<GAME_WORD>").fullmatch(lower(cell.text))
        ):
            raise BadCell("name", cell)
        if name_key(cell.text) in seen:
            raise BadCell("same-name", cell)
        seen.add(name_key(cell.text))
        if entries and len(cells) > 2:
            _check_column(
                cell, entries[place], others=[each for each in entries if each is not entries[place]]
            )
    return [cell.typed for cell in cells]


def _check_column(head: Cell, own: Sequence[Cell], others: Sequence[Sequence[Cell]]) -> None:
    """Whoever has lost money, or has been the one to go out, is a player by any name."""
    numbers = [cell.number for cell in own if cell.number is not None]
    if any(number < 0 for number in numbers):
        return
    if meant := _heading_meant(lower(head.text)):
        won = (
            is_out(cell) and not any(is_out(each[game]) for each in others) for game, cell in enumerate(own)
        )
        if not any(won):
            raise BadCell("mistyped", head, meant=meant)
    signed = any((cell.number or 0) < 0 for each in others for cell in each)
    if signed and len(numbers) > 2 and len(set(numbers)) == 1 and numbers[0] > 0:
        raise BadCell("kitty", head)


def _heading_meant(typed: str) -> str | None:
    if aside("FAMILIAR_NAME").fullmatch(typed):
        return None
    if pattern_of("<SCORING_WORD>").search(typed):
        return typed
    # Any heading with a letter doubled or two swapped; not Dave for `date`, nor Frank for `rank`.
    undoubled = (typed[:at] + typed[at + 1 :] for at in range(1, len(typed)) if typed[at] == typed[at - 1])
    swapped = (typed[:at] + typed[at + 1] + typed[at] + typed[at + 2 :] for at in range(len(typed) - 1))
    mended = (word for word in (*undoubled, *swapped) if len(word) > 3 or not word.isascii())
    heading = next((word for word in mended if word_of(word) not in (None, "YES", "NOT")), None)
    return heading or next((word for word in _headings() if one_slip_apart(typed, word)), None)


@cache
def _headings() -> list[str]:
    return _HEADINGS.split()
