"""What the page offers: rooms, switches and words, and at each table its keypad and its questions."""

from typing import Any

from ..inputs.build import misfit_in
from ..inputs.common.fold import fold
from ..inputs.common.house import read_rules
from ..inputs.common.parser import Unreadable
from ..model.findings import Fault
from ..model.origin import NOWHERE
from ..model.settings import Value
from ..rules import Rules, rules_for
from ..rules.declaring import Group, HouseRule, Takes
from ..rules.house import HOUSE_RULES, applicable
from ..rules.rooms import ROOMS, Room
from ..words import Words, catalogue
from ..words.card import rules_card
from ..words.findings import word
from .questions import asked_at, question_for_page

_SWITCH = {"yes", "no"}
_USUAL_NUMBERS = (1, 2, 3, 5, 10)  # offered where a rule takes words too, and so needs a list


def offers(lang: str) -> dict[str, Any]:
    """All that the page has before Python has answered."""
    words = Words(lang)
    return {
        "words": catalogue(lang, "web"),
        "groups": [{"id": group, "title": words(f"group.{group}")} for group in Group],
        "rooms": [_room(room, words) for room in ROOMS.values()],
    }


def table_offer(room: str, typed: str, words: Words) -> dict[str, Any]:
    """Under the house rules that were typed; or why nobody can play by those."""
    try:
        settings = applicable(read_rules(fold(typed).strip()), room)
    except Unreadable as error:
        values: dict[str, Any] = {"typed": typed} | error.values
        return {"problem": word(Fault(error.case, NOWHERE, **values), words).message}
    rules = rules_for(room, settings)
    if misfit := misfit_in(rules, settings, NOWHERE):
        return {"problem": word(misfit, words).message}
    return _offer_at(rules, words)


def _offer_at(rules: Rules, words: Words) -> dict[str, Any]:
    words, chinese = words.about((), rules), Words("zh", (), rules)
    asked = asked_at(rules)
    return {
        "keys": [
            {"card": chinese.notation.card(rank), "label": _key_label(rank, words)}
            for rank, copies in enumerate(rules.copies)
            if copies
        ],
        "dealt": rules.room.dealt,
        "usuallyHeld": rules.room.dealt + rules.dealer_extra,
        "mostHeld": rules.most_held(),
        "questions": [question_for_page(question, words) for question in asked.questions],
        "asksCards": asked.cards,
        "bombSizes": asked.bomb_sizes,
        "card": rules_card(words),
    }


def _room(room: Room, words: Words) -> dict[str, Any]:
    rules, seats = rules_for(room.id, ()), HOUSE_RULES["seats"]
    counts = sorted(int(count) for count in seats.values if seats.allows(count, room))
    return {
        "id": room.id,
        "name": words(f"room.{room.id}"),
        "written": Words("zh").as_room(room.id),
        "hint": words(f"web.hint-{room.id}"),
        "draws": rules.draws,
        "seats": counts,
        "usualSeats": rules.seats,
        "rules": [
            _house_rule(rule, room, words)
            for rule in HOUSE_RULES.values()
            if room.id in rule.rooms and rule is not seats
        ],
        "offers": {count: _offer_at(rules_for(room.id, (("seats", count),)), words) for count in counts},
    }


def _key_label(rank: int, words: Words) -> str:
    name = words.notation.card(rank)
    return str(catalogue(words.lang, "web").get(f"key-{name}", name))


def _house_rule(rule: HouseRule, room: Room, words: Words) -> dict[str, Any]:
    control = _control(rule)
    values = [*rule.values, *_USUAL_NUMBERS] if control == "choice" and rule.any_number else rule.values
    if all(isinstance(value, int) for value in values):
        values = sorted(values, key=int)
    return {
        "name": rule.name,
        "group": rule.group,
        "label": words.as_control(rule.name),
        "about": words(f"house.{rule.name}").replace("`", ""),
        "control": control,
        # The usual hand depends on the number of players, so any size that is typed is written.
        "usual": "" if rule.name == "hand-size" else str(rule.default(room)),
        "values": [{"value": str(value), "label": _value_label(rule, value, words)} for value in values],
    }


def _control(rule: HouseRule) -> str:
    if set(rule.values) == _SWITCH:
        return "switch"
    return "choice" if len(rule.values) > 1 or rule.takes is Takes.NOTHING else rule.takes


def _value_label(rule: HouseRule, value: Value, words: Words) -> str:
    """English names the value as the rule's text does."""
    if value in _SWITCH or (value == "none" and rule.name.endswith("-cap")):
        return words(f"web.value-{value}")
    return (rule.phrase_for(value) if words.notation.chinese else None) or str(value)
