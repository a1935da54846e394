"""Numbers and stakes, in digits or in Chinese."""

import re
from decimal import Decimal

from ...model.amounts import Number, exact, plus, times
from ...model.codes import Code
from .parser import Unreadable, parse, spelling, tokens

_DIGITS = dict(zip("零一二三四五六七八九〇两俩仨", [*range(10), 0, 2, 2, 3], strict=True))
_DIGITS |= {str(digit): digit for digit in range(10)}  # as in 2百
_UNITS = {"十": 10, "百": 100, "千": 1000}


def number(numeral: str) -> int:
    """The value of digits, or of a Chinese numeral below ten thousand."""
    if numeral.isascii():
        return int(numeral)
    total = digits = 0
    for character in numeral:
        if character in _UNITS:
            total += (digits or 1) * _UNITS[character]
            digits = 0
        else:
            digits = digits * 10 + _DIGITS[character]
    # In 一百五 the last digit counts the next smaller unit, unlike in 一百零五.
    return total + digits * (_UNITS.get(numeral[-2:-1], 10) // 10)


def figure(text: str) -> Number:
    """The value of a number that may have a sign or decimals."""
    if text == "半":
        return Decimal("0.5")
    return exact(Decimal(text)) if "." in text else number(text)


def is_vague(numeral: str) -> bool:
    """三四块 is a guess, and 三三 a slip."""
    return re.search("[一二两三四五六七八九]{2}|十十|百百|千千", numeral) is not None


def amount(text: str) -> Number:
    """Points or money, as 5, 五, 5毛 or 一块五. Raises Unreadable."""
    found = {token.type: token for token in tokens(parse(text, "amount"))}
    if is_vague(found["FIGURE"]):
        raise Unreadable(Code.SYNTAX)
    whole = figure(found["FIGURE"].replace(" ", ""))
    if "JIAO" in found:
        return exact(Decimal(whole) / 10)
    return plus(whole, times(Decimal("0.1"), number_in(found["TENTHS"]))) if "TENTHS" in found else whole


def number_in(text: str, default: int = 1) -> int:
    found = re.search(f"{spelling('NUMERAL')}|[俩仨]", text)
    return number(found[0]) if found else default
