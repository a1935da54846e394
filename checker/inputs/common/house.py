"""The value of `rules` and of `--rule`: house rules by name, or by the labels that apps show."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from ...model.amounts import digits
from ...model.cards import RANK_NAMES, SUIT_NAMES
from ...model.codes import Code
from ...model.settings import AsMultiple, Settings, Value
from ...rules.decks import changes_in, value_of
from ...rules.declaring import HouseRule, Takes
from ...rules.house import HOUSE_RULES
from .deck_labels import deck_changes, may_be_taken_out_too, written_changes
from .fold import lower
from .gists import NEGATION, gist, plain_spelling
from .meanings import rank_of, suit_of
from .numbers import amount, number
from .parser import Node, Unreadable, parse, pattern_of, spelling, stretch, subtrees, terminal, tokens
from .spellings import SPELLINGS

Meaning = tuple[HouseRule, Value | None]  # a rule, and the value that the label itself carries

_BY_LABEL: dict[str, Meaning] = {
    label.lower(): (rule, value)
    for rule in HOUSE_RULES.values()
    for label, value in (*((label, None) for label in (rule.name, *rule.labels)), *rule.phrases.items())
}
_WORDS = {"是": "yes", "否": "no", "无": "none"}
_NUMERAL = "[0-9零〇一二两三四五六七八九十百千]{1,12}"
_SUM = f"{_NUMERAL}(?:\\.[0-9]{{1,6}})?"
_MONEY = f"[¥￥$]{_SUM}元?|{_SUM}(?:[块元](?:[1-9一二两三四五六七八九][毛角]?)?|[毛角])钱?"


@cache
def _by_gist() -> dict[str, Meaning]:
    others = {
        other: _BY_LABEL[label.lower()]
        for label, spellings in SPELLINGS.items()
        for other in spellings.split()
    }
    # Without its 可, 可不要 is a pass.
    return {gist(label): meaning for label, meaning in (others | _BY_LABEL).items() if label != "可不要"}


def read_rules(text: str) -> Settings:
    """Read a folded list of house rules, or raise Unreadable."""
    nodes = subtrees(parse(lower(text) or "none", "rules", Code.BAD_HEADER.case("rules")))
    labels = [_text(subtrees(node)[0]) for node in nodes]
    settings: dict[str, Value] = {}
    for node, (before, label) in zip(nodes, pairwise(["", *labels]), strict=True):
        parts = subtrees(node)
        start, end = stretch(tokens(parts[0])[0])[0], stretch(tokens(parts[-1])[-1])[1]
        try:
            if may_be_taken_out_too(label, before):
                raise Unreadable(Code.BAD_HEADER.case("kept-or-out"))
            for name, value in _rule(*parts):
                settings[name] = _together(name, settings.get(name, value), value, labels)
        except Unreadable as error:
            raise Unreadable(error.case, start, end, **error.values | {"typed": text[start:end]}) from None
    return tuple(sorted(settings.items()))


def _together(name: str, first: Value, second: Value, labels: list[str]) -> Value:
    """A rule has one value, but a deck and the kickers of a triple may take several labels to say."""
    if first == second:
        return first
    if name == "deck":
        return value_of([*changes_in(str(first)), *changes_in(str(second))])
    if name == "short-triples" and {first, second} == {"any", "one"}:
        return "any"
    if name == "short-triples" and {first, second} == {"any", "no"} and "不三带一" in map(gist, labels):
        return "bare"
    raise Unreadable(Code.BAD_HEADER.case("rule-twice"), name=name)


def rule_named(text: str) -> str | None:
    """The house rule of which this is the name or a label."""
    try:
        found = [_look_up(subtrees(node)[0]) for node in subtrees(parse(lower(text), "rules"))]
    except Unreadable:
        return None
    return found[0][0].name if len(found) == 1 else None


def is_negated(label: str) -> bool:
    return NEGATION.search(label) is not None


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
    spelt = {plain_spelling(label) for label in _BY_LABEL if not is_negated(label)}
    spelt |= {label.replace("癞子", "王") for label in _BY_LABEL}
    for label in sorted({*_BY_LABEL, *spelt}, key=lambda label: (-len(label), label)):
        if "-" in label or not label.isascii():
            pattern = re.escape(label).replace(r"\{n\}元", f"(?:{_MONEY})")
            pattern = pattern.replace(r"\{n\}", _NUMERAL).replace(r"\{times\}", _NUMERAL)
            pattern = pattern.replace(r"\{card\}", f"(?:{spelling('SUITED')})")
            (long if len(label) > 2 and label != "{n}人" else short).append(pattern)
    negation = f"(?:{NEGATION.pattern})"
    return re.compile(
        f"(?:{negation}?(?:{'|'.join(long)})|{negation}(?:{'|'.join(short)}))(?: ?= ?\\w{{1,9}}(?:\\.\\d+)?)?"
    )


def _text(label: Node) -> str:
    return "".join(tokens(label)).replace("_", "-")


def _known(label: str) -> Meaning | None:
    return _BY_LABEL.get(label) or _by_gist().get(gist(label))


def _look_up(label: Node) -> Meaning:
    """The value that a label carries may be a number or a card written in it."""
    word = _text(label)
    if known := _known(word):
        return known
    if is_negated(word) and (known := _known(NEGATION.sub("", word, 1))) and known[1] is None:
        return known[0], "no"
    for slot, filling, template in _templates(word):
        if template == "{card}扎鸟":
            if _card(filling) != "♥10":
                raise Unreadable(Code.BAD_HEADER.case("bird"))
            return HOUSE_RULES["bird"], None
        if (known := _known(template)) and (known[0].name != "removed-ace" or _card(filling).endswith("A")):
            return known[0], _filled(slot, filling)
    if changes := deck_changes(word):
        return HOUSE_RULES["deck"], value_of(changes)
    if size := re.fullmatch(f"({_NUMERAL})张(?:牌|玩法)?", word):
        return HOUSE_RULES["hand-size"], number(size[1])
    if word.strip("0123456789") == "封顶":
        raise Unreadable(Code.BAD_HEADER.case("cap"))
    raise Unreadable(Code.BAD_HEADER.case("rule"), label=word)


def _templates(word: str) -> Iterator[tuple[str, str, str]]:
    """Each sum, number and card in a label: its slot, its text, and the label with the slot in its place."""
    slots = {"{n}元": _MONEY, "{n}": _NUMERAL, "{times}": _NUMERAL, "{card}": "<SUITED>"}
    for slot, pattern in slots.items():
        for found in pattern_of(pattern).finditer(word) if len(word) <= 40 and "{" not in word else ():
            yield slot, found[0], word[: found.start()] + slot + word[found.end() :]


def _filled(slot: str, filling: str) -> Value:
    if slot == "{card}":
        return _card(filling)
    if slot == "{n}元":
        return _money(filling)
    count = _number(filling)
    if slot == "{n}":
        return count
    if not isinstance(count, int) or count.bit_count() != 1:
        raise Unreadable(Code.BAD_HEADER.case("cap"))
    return AsMultiple(count.bit_length() - 1)


def _rule(label: Node, written: Node | None = None) -> list[tuple[str, Value]]:
    rule, carried = _look_up(label)
    value = _value(rule, _text(written), carried) if written else "yes"
    also: list[tuple[str, Value]] = []
    if rule.name == "lead-card-first" and carried not in (None, "no"):
        also = [("lead-card", carried or "")] if value == "yes" else []
    elif carried is not None:
        opposite = "yes" if carried == "no" else None
        value = carried if value == "yes" else opposite if value == "no" and opposite else ""
    elif value == "no" and "none" in rule.values:
        value = "none"
    if not rule.allows(value):
        raise Unreadable(Code.BAD_HEADER.case("rule-value"), name=rule.name)
    return [(rule.name, value), *also]


def _value(rule: HouseRule, text: str, carried: Value | None) -> Value:
    """What stands after `=`."""
    if text in _WORDS or text in ("yes", "no", *rule.values) or carried is not None:
        return _WORDS.get(text, text)
    if rule.takes is Takes.DECK:
        return value_of(changes) if (changes := written_changes(text)) else ""
    if rule.takes is Takes.MONEY:
        return _money(text)
    return _card(text) if terminal("SUITED").fullmatch(text) else _number(text)


def _number(text: str) -> Value:
    return number(text) if terminal("NUMERAL").fullmatch(text) else text


def _money(text: str) -> Value:
    try:
        money = amount(text)
    except Unreadable:
        return ""
    return money if isinstance(money, int) else digits(money)


def _card(text: str) -> str:
    rank = terminal("RANK").findall(text)[0]
    return SUIT_NAMES[suit_of(text.replace(rank, "", 1))] + RANK_NAMES[rank_of(rank)]


def rule_as_key(typed: str, value: str) -> Unreadable:
    """For a house rule on a line of its own. The fix repeats the value only if that would do."""
    try:
        read_rules(f"{typed}={value}")
    except Unreadable:
        return Unreadable(Code.BAD_HEADER.case("rule-as-other-key"), typed=typed, name=rule_named(typed))
    return Unreadable(Code.BAD_HEADER.case("rule-as-key"), typed=typed)
