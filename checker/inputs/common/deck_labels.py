"""What players say of their deck, as 去掉三张2, 四张A or 留红桃2, read as changes to it."""

import re

from ...model.cards import UNKNOWN, WILD
from ...rules.decks import SIZES, Change, NoSuchDeck, changes_in
from .meanings import rank_of, suit_of
from .numbers import number
from .parser import pattern_of

_TAKING_OUT = "去掉|去除|除去|拿掉|拿去|抽掉|抽去|去"
_WITHOUT = "没有|不带|不用|不含|不留|无"
_WITH = "只留|仅留|只保留|保留|留下|留|只有|带|有"
_VERB = re.compile(f"(?P<out>{_TAKING_OUT})|(?P<without>{_WITHOUT})|(?P<with>{_WITH})|")
_CARDS = (
    "[和及与跟]?(?:所有的?|全部的?)?(?:(?P<count>[0-9]{1,2}|[一二两三四五六七八九十]{1,2})[张个])?"
    "(?:(?P<suit><SUIT>)?(?P<rank><RANK>)|(?P<both>(?:大小|双)[王鬼])|[王鬼]|[癞赖]子?)"
)
# Said of a game, these tell what its losers held.
_OF_THE_HANDS = re.compile("(?:没有|无|有)(?:[王鬼]|[癞赖]子?)")


def deck_changes(label: str) -> list[Change] | None:
    """None if this is no label of a deck."""
    if size := pattern_of("(?:共|用)?(?P<size><NUMERAL>)张牌?").fullmatch(label):
        return [Change(UNKNOWN, count)] if (count := number(size["size"])) in SIZES else None
    verb = _VERB.match(label)
    assert verb
    changes, at = [], verb.end()
    while at < len(label):
        cards = pattern_of(_CARDS).match(label, at)
        change = cards and _change(verb.lastgroup, cards)
        if not (cards and change):
            return None
        changes.append(change)
        at = cards.end()
    return None if _OF_THE_HANDS.fullmatch(label) else changes or None


def _change(verb: str | None, cards: re.Match[str]) -> Change | None:
    card, taken_out = rank_of(cards["rank"]) if cards["rank"] else WILD, verb in ("out", "without")
    count = number(cards["count"]) if cards["count"] else None
    if cards["suit"]:
        return Change(suit_of(cards["suit"]) | card, 1, taken_out) if verb and count in (None, 1) else None
    if count is not None:
        return None if verb == "without" else Change(card, count, taken_out)
    if taken_out:
        return Change(card, 0)
    return Change(WILD, 2) if verb and card == WILD and cards[0][-1] in "王鬼" else None


def written_changes(value: str) -> list[Change] | None:
    """The value of `deck=`: changes in either language, joined by +."""
    changes = []
    for part in value.split("+"):
        try:
            changes += deck_changes(part) or changes_in(part.upper().replace("X", "x"))
        except NoSuchDeck:
            return None
    return changes


def may_be_taken_out_too(label: str, before: str) -> bool:
    """After 去掉大小王, 三张2 may be the 2s that go or those that stay."""
    verbs = [verb.lastgroup for verb in map(_VERB.match, (before, label)) if verb]
    return verbs == ["out", None] and all(change.card for change in deck_changes(label) or [Change(UNKNOWN)])
