"""The values of headers, which a sheet's titles and notes give too."""

import re
from functools import cache, lru_cache, reduce

from ...memo import Memo
from ...model.actions import Action
from ...model.amounts import Number, plus
from ...model.codes import Case, Code
from ...model.record import Omitted
from .actions import read_cards
from .fold import lower, name_key
from .names import LONGEST_NAME
from .numbers import amount, figure, number
from .parser import Unreadable, parse, terminal, tokens
from .remembered import ACTIONS

MOST_DIGITS = 12
MOST_STAKED = 99
RESERVED = ("game", "round", "result")  # no player's name wins over these keys
_NO_SCORES = Code.SYNTAX.case("result")
_OMITTED = {"PASSES": Omitted.PASSES, "DRAWN": Omitted.DRAWS, "OPENING": Omitted.OPENING}


def token_texts(text: str, start: str, case: Case) -> list[str]:
    return [str(token) for token in tokens(parse(text, start, case))]


def read_names(text: str) -> tuple[str, ...]:
    return tuple(
        [token.strip(" ,") for token in cut_by_outline(text, "names", Code.BAD_HEADER.case("names"))]
    )


@cache
def _reserved_key() -> re.Pattern[str]:
    return re.compile("|".join(f"(?P<{key}>{terminal(key.upper()).pattern})" for key in RESERVED))


def read_players(text: str) -> tuple[str, ...]:
    names = read_names(text)
    for name in names:
        if not 0 < len(name) <= LONGEST_NAME:
            raise Unreadable(Code.BAD_HEADER.case("names"))
    keys = [name_key(name) for name in names]
    if found := next(filter(None, map(_reserved_key().fullmatch, keys)), None):
        raise Unreadable(Code.BAD_HEADER.case("reserved"), name=found[0], header=found.lastgroup)
    if len(set(keys)) < len(keys):
        raise Unreadable(
            Code.BAD_HEADER.case("same-name"),
            name=next(n for n, k in zip(names, keys, strict=True) if keys.count(k) > 1),
        )
    return names


def read_base(text: str) -> Number:
    try:
        base = amount(lower(text)) if sum(map(str.isdigit, text)) <= MOST_DIGITS else 0
    except Unreadable:
        base = 0
    if base <= 0:
        raise Unreadable(Code.BAD_HEADER.case("base"))
    return base


def read_round(text: str) -> int:
    if count := number(tokens(parse(text, "round", Code.BAD_HEADER.case("round")))[0]):
        return count
    raise Unreadable(Code.BAD_HEADER.case("round"))


def read_omit(text: str) -> frozenset[Omitted]:
    found = tokens(parse(lower(text) or "none", "omit", Code.BAD_HEADER.case("omit")))
    return frozenset(_OMITTED[token.type] for token in found if token.type in _OMITTED)


def read_scores(text: str, case: Case = _NO_SCORES) -> list[tuple[str, Number]] | None:
    """Each name with its number, or None for `unfinished`."""
    found = cut_by_outline(text, "scores", case)
    if len(found) == 1:
        return None
    numbers = [figure(token.strip(" :=,分").replace(" ", "")) for token in found[1::2]]
    return list(zip([name.strip(" ") for name in found[::2]], numbers, strict=True))


def read_side_stakes(text: str) -> list[tuple[str, Number]]:
    bad = Code.BAD_HEADER.case("side-stakes")
    if answer_in(text) == "NO":
        return []
    stakes = read_scores(text, bad)
    if not stakes or any(not 0 <= stake <= MOST_STAKED or stake != int(stake) for _, stake in stakes):
        raise Unreadable(bad)
    return stakes


def read_ruled(text: str) -> tuple[list[tuple[str, Number]], str]:
    """The referee's scores, and the reason in brackets after them."""
    bad = Code.BAD_HEADER.case("ruled")
    written, bracket, reason = text.partition("(")
    scores = read_scores(written.strip(" ,"), bad)
    if not scores or (bracket and not terminal("REMARK").fullmatch(bracket + reason)):
        raise Unreadable(bad)
    if total := reduce(plus, [score for _, score in scores]):
        raise Unreadable(Code.BAD_HEADER.case("ruled-sum"), total=total)
    return scores, unbracketed(bracket + reason)


def read_aliases(text: str) -> list[tuple[str, str]]:
    """Each other name, with the name that it stands for."""
    pairs = []
    for alias in parse(text, "aliases", Code.BAD_HEADER.case("alias")).find_data("alias"):
        *others, name = map(str, tokens(alias))
        pairs += [(other, name) for other in others]
    if any(len(name) > LONGEST_NAME for pair in pairs for name in pair):
        raise Unreadable(Code.BAD_HEADER.case("alias"))
    return pairs


def unbracketed(text: str) -> str:
    text = text.strip(" ,")
    return text[1:-1].strip() if terminal("REMARK").fullmatch(text) else text


def read_void(text: str) -> str:
    """The reason. It is unclear whether `申诉后驳回` overrules the void, or something else."""
    if (
        text
        and terminal("OVERRULED").search(lower(text))
        and not terminal("NO_VOID").match(lower(text).strip(" ()"))
    ):
        raise Unreadable(Code.BAD_HEADER.case("void"))
    return unbracketed(text)


@lru_cache(maxsize=64)
def answer_in(text: str) -> str | None:
    """OPEN_VALUE for `?` and its like, NO for a plain no."""
    return next((name for name in ("OPEN_VALUE", "NO") if terminal(name).fullmatch(lower(text))), None)


def read_nothing(text: str) -> bool:
    if text:
        raise Unreadable(Code.BAD_HEADER.case("position"))
    return True


def read_stock(text: str) -> Action:
    return ACTIONS[f"holds {text}"] or read_cards(text or "0 cards")[0]


LONGEST_LIST = 200  # within the bounds of the grammar's terminals, whatever the letters
_NAME = re.compile(r"([^ ,:;#()]{1,200})")
_LETTER = r"[^ ,:;#()=+.分0-9-]"
_LETTERS_OR_DIGITS = re.compile(rf"({_LETTER}(?:[^ ,:;#()=+.分-]{{0,38}}{_LETTER})?|[0-9]{{1,30}})")


def _template(outline: tuple[str, str]) -> str | None:
    try:
        return re.sub("[a0]", "%s", "\n".join(token_texts(*outline, Code.SYNTAX.case())))
    except Unreadable:
        return None


_templates = Memo(_template)


def cut_by_outline(text: str, start: str, case: Case) -> list[str]:
    """Every game of a log has new names, but in `names` and `scores` all letters are alike, and all digits.

    So `Ann +60, Bo -60` is cut into tokens just as `a +0, a -0` was.
    """
    if len(text) <= LONGEST_LIST:
        pieces = (_NAME if start == "names" else _LETTERS_OR_DIGITS).split(text)
        runs = tuple(pieces[1::2])
        pieces[1::2] = ["0" if "0" <= run < ":" else "a" for run in runs]
        if template := _templates["".join(pieces), start]:
            return (template % runs).split("\n")
    return token_texts(text, start, case)
