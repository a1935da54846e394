"""Numbers and stakes, as notes spell them."""

import re
from decimal import Decimal

from ...model.amounts import Number, exact
from ..common.numbers import number

_ENGLISH = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMERAL = r"[0-9]+(?:\.[0-9]+)?|[零〇一二两俩三仨四五六七八九十百]+"


def count_in(text: str, default: int = 1) -> int:
    if found := re.search(_NUMERAL, text.replace("一共", "")):
        return int(_value(found[0]))
    words = text.replace("twice", "two").split()
    return next((_ENGLISH.index(word) + 1 for word in words if word in _ENGLISH), default)


def is_count(text: str) -> bool:
    """Whether a word of cards reads as a number of cards too."""
    return re.fullmatch("[0-9]|1[0-9]|[二三四五六七八九]|十[一二三四五六七八]?", text) is not None


def _value(numeral: str) -> Decimal:
    return Decimal(numeral if numeral.isascii() else number(numeral))


def stake_in(text: str) -> Number:
    """底分10 is 10, 5毛一张 is 0.5, and 一块五 is 1.5. It is 0 without an amount."""
    # The unit that the stake is for holds a numeral too.
    text = re.sub("[一1]张|(?<![0-9十百])[一1]分(?=.*[块元毛角])|(?<=[块元毛角分钱的])一分", "", text)
    found = re.search(f"({_NUMERAL})([块元毛角分]?)({_NUMERAL})?", text)
    if not found:
        return 0
    whole, unit, tenths = found.groups()
    amount = _value(whole) / (10 if unit in ("毛", "角") else 1)
    return exact(amount + (_value(tenths) / 10 if tenths and unit in ("块", "元") else 0))


def score_in(text: str) -> Number:
    found = re.search(_NUMERAL, text)
    assert found
    return exact(-_value(found[0]) if text[0] in "-减扣输" else _value(found[0]))


def table_in(text: str) -> str:
    return text.removeprefix("table").strip("第桌号台 :").upper()
