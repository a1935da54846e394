"""Who is meant: pronouns, and names in other letter case, each to one player."""

import re
from collections.abc import Iterator, Sequence

from ..common.fold import name_key
from .facts import GROUP, TURNS, Fact, What

ME = "我"
SEATS = ("上家", ME, "下家")  # in the order of play
_ME = re.compile("[我俺咱额偶]|本人|自己|我自己|老子|阿拉|i|me|my|mine|myself")
_YOU = re.compile("[你您恁]|you|u")
_THIRD = re.compile("[他她佢伊]|人家|he|she|him|her")
_QUOTED = re.compile("[他她][^,.我]*说[^,.]*$")  # 他说我不出了
_GROUP = re.compile(
    r"(?!第).*(?:[俩仨们哋]|[两二三][个家人位]|两口子?)都?|(?:其[他余它]|剩下|另外[两俩]|两|那?俩).*|(?:大家|全)?都|大家|全|没得?人|谁也?"
    r"|.*\b(?:both|others|other two|every\w+|nobody|no one|they|we)\b.*"
)


def is_pronoun(name: str) -> bool:
    """One that may stand for the names just before it."""
    return bool(_THIRD.fullmatch(name) or _GROUP.fullmatch(name))


def with_players(facts: Sequence[Fact], table: Sequence[str]) -> list[Fact]:
    """A name is spelt as at the table, or else as it first is."""
    spellings = {name_key(name): name for name in table}
    resolved: list[Fact] = []
    for before, fact in zip([None, *facts], facts, strict=False):
        who = resolved[-1].who if _goes_on(before, fact) else fact.who and _meant(fact, resolved, facts)
        if who and _ME.fullmatch(name_key(who)) and name_key(who) not in spellings:
            who = spellings.setdefault(ME, "I" if who.isascii() else ME)
        elif who and who != GROUP:
            who = spellings.setdefault(name_key(who), who)
        resolved.append(fact._replace(who=who))
    return resolved


def _goes_on(before: Fact | None, fact: Fact) -> bool:
    """One 她 serves both passes of 她没出，说不要."""
    if not before or before.message is not fact.message or not _THIRD.fullmatch(fact.who or ""):
        return False
    return before.who == fact.who and before.what is not What.NAME and fact.what is not What.OUT


def _meant(fact: Fact, earlier: list[Fact], facts: Sequence[Fact]) -> str | None:
    assert fact.who
    key, sender = name_key(fact.who), fact.message.sender
    if fact.who == sender or fact.what is What.PLAYER:
        return fact.who
    if fact.what is What.PASS and key == ME and _QUOTED.search(fact.message.text, 0, fact.start):
        key = "他"
    if _ME.fullmatch(key):
        return sender or fact.who
    if _GROUP.fullmatch(key) and key not in ("二家", "三家"):
        return GROUP
    if _YOU.fullmatch(key) or _THIRD.fullmatch(key):
        if fact.what is What.NAME:
            return None
        later = (each.message.sender for each in facts if each.order > fact.order and _YOU.fullmatch(key))
        return next(
            filter(None, _others(fact, earlier)), next((each for each in later if each != sender), fact.who)
        )
    return key[-2:] if re.fullmatch("我的?[上下]家", key) else fact.who


def _others(fact: Fact, earlier: list[Fact]) -> Iterator[str | None]:
    """Whom 你 or 他 may mean, the latest first: not the speaker, nor whose play this answers."""
    if fact.what is What.OUT:  # 还是他赢 is said of the last winner, and 把他放走了 of whoever had one card
        earlier_kind = What.OUT if re.search("还是|又", fact.before) else What.ANNOUNCEMENT
        yield from (each.who for each in reversed(earlier[-20:]) if each.what is earlier_kind)
    turns = [each for each in earlier[-20:] if each.what in TURNS]
    answered = turns[-1].who if turns and fact.what in TURNS else None
    counted = {
        each.who for each in earlier[-6:] if each.what is What.OUT or each.what is fact.what is What.COUNT
    }
    for each in reversed(earlier[-20:]):
        if (fact.what is What.COUNT and each.who in counted) or {each.who, fact.who} == {"他", "她"}:
            continue
        is_me = each.who == fact.message.sender or _ME.fullmatch(name_key(each.who or ""))
        if each.who not in (GROUP, answered) and not is_me:
            yield each.who
