"""A table's rules card: how it plays, under its house rules."""

from itertools import groupby

from ..model.cards import RANK_NAMES
from ..rules import Rules
from ..rules.declaring import Group, HouseRule
from ..rules.house import HOUSE_RULES
from . import Words, catalogue


def rules_card(words: Words) -> list[str]:
    """A paragraph for each group of rules: what always holds, and then a sentence for each rule."""
    rules = words.rules
    assert rules
    room = rules.room
    values = {
        "size": rules.deck_size,
        "cards": _deck(rules, words),
        "dealt": room.dealt,
        "lowest": room.lowest,
    }
    texts = catalogue(words.lang, "rules-card")
    card = []
    for group in Group:
        own = [rule for rule in HOUSE_RULES.values() if rule.group is group and room.id in rule.rooms]
        always = texts.get(f"{room.id}-{group}") or texts.get(f"{room.family}-{group}", "")
        sentences = [words.fill(always, values), *(_sentence(rule, rules, words) for rule in own)]
        if group is Group.SHAPES and rules.has_rocket:
            sentences.append(texts.get(f"{room.family}-jokers", ""))
        card.append(words("rules-card.between").join(filter(None, sentences)))
    return card


def _sentence(rule: HouseRule, rules: Rules, words: Words) -> str:
    """The usual value of a rule needs none. Any other that has no text of its own goes by its label."""
    texts = catalogue(words.lang, "rules-card")
    value = rules.changed.get(rule.name, rule.default(rules.room))
    if rule.name in rules.idle:
        return ""
    text = texts.get(f"{rule.name}={value}", texts.get(rule.name))
    if text is not None:
        return words.fill(text, {"value": value})
    return (
        words("rules-card.other", rule=words.setting(rule.name, value)) if rule.name in rules.changed else ""
    )


def _deck(rules: Rules, words: Words) -> str:
    """Ranks in a row that have as many copies go together."""
    parts = []
    for (copies, natural), run in groupby(
        range(len(rules.copies)), lambda r: (rules.copies[r], r in RANK_NAMES)
    ):
        names = [words.notation.card(rank) for rank in run] if copies else []
        if natural and len(names) > 1:
            parts.append(words("rules-card.ranks", first=names[0], last=names[-1], copies=copies))
        else:
            parts += [words("rules-card.rank", card=name, copies=copies) for name in names]
    return words("rules-card.comma").join(parts)
