"""The labels that tell one game from another, each in one form however it was typed."""

import re

from .fold import fold, lower
from .numbers import number, number_in
from .parser import pattern_of, terminal


def table_label(text: str) -> str:
    """3 for 3号桌, 第三桌, `Table 3` and 桌号：03; A for a桌."""
    label = re.sub(
        "^(?:table|牌桌|[桌台][号次]?|第|no\\.)[ :#]*|[ 号]*[桌台]?$", "", lower(fold(text)).strip(" #")
    )
    return str(number(label)) if terminal("NUMERAL").fullmatch(label) else label.upper() or text


def stage_label(text: str) -> str:
    """2 for 第二轮."""
    found = pattern_of("(?:第|stage|round)? ?(?P<count><NUMERAL>) ?轮?").fullmatch(lower(fold(text)))
    return str(number(found["count"])) if found else text


def place_in(text: str) -> dict[str, tuple[int, str]]:
    """If a text names no more than a stage, a table and a round: where each starts, and its label."""
    piece = pattern_of(r"(?:(?P<stage><A_STAGE>)|(?P<round><NTH_GAME>)|(?P<table><NTH_TABLE>))[ ,·/|-]*")
    found: dict[str, tuple[int, str]] = {}
    at, text = 0, lower(text)
    while match := piece.match(text, at):
        key = next(key for key in ("stage", "round", "table") if match[key])
        if key in found:
            return {}
        found[key] = at, table_label(match[key]) if key == "table" else str(number_in(match[key]))
        at = match.end()
    return found if at == len(text) else {}


def day_of(text: str) -> str | None:
    """The day in a date that may have a time or a weekday beside it."""
    found = terminal("DAY").search(lower(fold(text)))
    return date_label(found[0]) if found else None


def date_label(text: str) -> str:
    """2026-12-19 for 2026/12/19 and 2026年12月19日, and 12-19 without the year. Other text stays as it is."""
    found = pattern_of(
        r"(?:(?P<year>[0-9]{4})[-/.年])?"
        r"(?P<month><NUMERAL>)[-/.月](?P<day><NUMERAL>)[日号]?(?: 00:00(?::00)?| ?\(?(?:周|星期).\)?)?"
    ).fullmatch(fold(text))
    if not found:
        return text
    day = f"{number(found['month']):02}-{number(found['day']):02}"
    return f"{found['year']}-{day}" if found["year"] else day
