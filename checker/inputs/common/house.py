"""The value of `rules` and of `--rule`: house rules by name, or by the labels that apps show."""

import re
from functools import cache

from ...model.cards import RANK_NAMES, SUIT_NAMES
from ...model.codes import Code
from ...model.settings import AsMultiple, Settings, Value
from ...rules.house import HOUSE_RULES, HouseRule
from .fold import lower
from .meanings import rank_of, suit_of
from .numbers import number
from .parser import Node, Unreadable, parse, stretch, subtrees, terminal, tokens

_BY_LABEL: dict[str, tuple[HouseRule, Value | None]] = {
    label.lower(): (rule, value)
    for rule in HOUSE_RULES.values()
    for label, value in (*((label, None) for label in (rule.name, *rule.labels)), *rule.phrases.items())
}
_NEGATION = re.compile("^(?:no|not|non)-|不允许|不可以|不可|不能|不许|不准|不用|禁止|没有|[不非无]")
_ALLOWING = re.compile("可以|允许|可|能")
_DIGITS = str.maketrans("234", "二三四")


def _gist(label: str) -> str:
    """What the ways to say one label have in common: 可4带3 and 四带三, 王可单出 and 癞子单出."""
    label = _ALLOWING.sub("", label.translate(_DIGITS))
    return (
        re.sub("^王(?!炸)|(?<=[剩全])王|赖子", "癞子", label)
        .removesuffix("房")
        .removesuffix("场")
        .removesuffix("玩")
    )


_BY_GIST = {_gist(label): found for label, found in _BY_LABEL.items() if not _NEGATION.search(label)}
_WORDS = {"是": "yes", "否": "no", "无": "none"}


def read_rules(text: str) -> Settings:
    """Read a folded list of house rules, or raise Unreadable."""
    settings: dict[str, Value] = {}
    for node in subtrees(parse(lower(text) or "none", "rules", Code.BAD_HEADER.case("rules"))):
        labels = subtrees(node)
        start, end = stretch(tokens(labels[0])[0])[0], stretch(tokens(labels[-1])[-1])[1]
        try:
            for name, value in _rule(*labels):
                if settings.setdefault(name, value) != value:
                    raise Unreadable(Code.BAD_HEADER.case("rule-twice"), name=name)
        except Unreadable as error:
            raise Unreadable(error.case, start, end, **error.values | {"typed": text[start:end]}) from None
    return tuple(sorted(settings.items()))


def rule_named(text: str) -> str | None:
    """The house rule of which this is the name or a label."""
    try:
        found = [_look_up(subtrees(node)[0]) for node in subtrees(parse(lower(text), "rules"))]
    except Unreadable:
        return None
    return found[0][0].name if len(found) == 1 else None


def is_negated(label: str) -> bool:
    return _NEGATION.search(label) is not None


def labels_for(room: str | None) -> list[str]:
    """Those that can be written alone, in this room if it is known."""
    return [
        label
        for label, (rule, value) in _BY_LABEL.items()
        if "{" not in label and (room is None or room in rule.rooms) and rule.allows(value or "yes")
    ]


@cache
def label_pattern() -> re.Pattern[str]:
    """Finds labels in running text, with any negation. Short ones, such as 王炸, are in many a title."""
    long: list[str] = []
    short: list[str] = []
    for label in sorted({*_BY_LABEL, *_BY_GIST}, key=len, reverse=True):
        if "-" in label or not label.isascii():
            pattern = re.sub(
                r"\\{(n|times)\\}", lambda _: f"(?:{terminal('NUMERAL').pattern})", re.escape(label)
            )
            pattern = pattern.replace(r"\{card\}", f"(?:{terminal('SUITED').pattern})")
            (long if len(label) > 2 and label != "{n}人" else short).append(pattern)
    negation = f"(?:{_NEGATION.pattern})"
    return re.compile(
        f"(?:{negation}?(?:{'|'.join(long)})|{negation}(?:{'|'.join(short)}))(?: ?= ?\\w{{1,9}})?"
    )


def _look_up(label: Node) -> tuple[HouseRule, Value | None, Value | None]:
    """The rule, the value that the label itself carries, and the number or card written in it."""
    pieces = tokens(label)
    if (word := "".join(pieces).replace("_", "-")) in _BY_LABEL:
        return *_BY_LABEL[word], None
    if known := _BY_GIST.get(_gist(word)):
        return *known, None
    if is_negated(word) and (known := _BY_GIST.get(_gist(_NEGATION.sub("", word, 1)))) and known[1] is None:
        return known[0], "no", None
    for place, piece in enumerate(pieces):
        for slot in {"NUMERAL": ("{n}", "{times}"), "SUITED": ("{card}",)}.get(piece.type, ()):
            template = "".join([*pieces[:place], slot, *pieces[place + 1 :]])
            if known := _BY_LABEL.get(template) or _BY_GIST.get(_gist(template)):
                inner = _piece(piece.type, piece)
                if slot == "{times}":
                    assert isinstance(inner, int)
                    if inner.bit_count() != 1:
                        raise Unreadable(Code.BAD_HEADER.case("cap"))
                    inner = AsMultiple(inner.bit_length() - 1)
                return *known, inner
            if template == "{card}扎鸟":
                if _piece(piece.type, piece) != "♥10":
                    raise Unreadable(Code.BAD_HEADER.case("bird"))
                return HOUSE_RULES["bird"], None, None
    if word.strip("0123456789") == "封顶":
        raise Unreadable(Code.BAD_HEADER.case("cap"))
    raise Unreadable(Code.BAD_HEADER.case("rule"), label=word)


def _rule(label: Node, written: Node | None = None) -> list[tuple[str, Value]]:
    rule, carried, inner = _look_up(label)
    value: Value = "yes"
    if written:
        pieces = tokens(written)
        value = _piece(pieces[0].type, pieces[0]) if len(pieces) == 1 else "".join(pieces)
    also: list[tuple[str, Value]] = []
    if inner is not None and rule.name == "lead-card-first":
        also = [("lead-card", inner)] if value == "yes" else []
    elif (meant := carried if inner is None else inner) is not None:
        opposite = "yes" if meant == "no" else None
        value = meant if value == "yes" else opposite if value == "no" and opposite else ""
    if not rule.allows(value):
        raise Unreadable(Code.BAD_HEADER.case("rule-value"), name=rule.name)
    return [(rule.name, value), *also]


def _piece(kind: str, text: str) -> Value:
    if kind == "NUMERAL":
        return number(text)
    if kind == "SUITED":
        rank = terminal("RANK").findall(text)[0]
        return SUIT_NAMES[suit_of(text.replace(rank, "", 1))] + RANK_NAMES[rank_of(rank)]
    return _WORDS.get(text, str(text))


def rule_as_key(typed: str, value: str) -> Unreadable:
    """For a house rule on a line of its own. The fix repeats the value only if that would do."""
    try:
        read_rules(f"{typed}={value}")
    except Unreadable:
        return Unreadable(Code.BAD_HEADER.case("rule-as-other-key"), typed=typed, name=rule_named(typed))
    return Unreadable(Code.BAD_HEADER.case("rule-as-key"), typed=typed)
