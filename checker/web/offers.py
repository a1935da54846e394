"""All that the page offers before Python has answered: rooms, keypads, switches, questions and words."""

from typing import Any

from ..explain import card_of
from ..model.actions import Action, Kind, Told
from ..model.cards import WILD
from ..rules import Rules, rules_for
from ..rules.declaring import HouseRule
from ..rules.house import HOUSE_RULES
from ..rules.rooms import ROOMS, Room
from ..words import Words, catalogue
from ..writing.statements import header_line

_SWITCH = {"yes", "no"}


def offers(lang: str) -> dict[str, Any]:
    words = Words(lang)
    return {"words": catalogue(lang, "web"), "rooms": [_room(room, words) for room in ROOMS.values()]}


def _room(room: Room, words: Words) -> dict[str, Any]:
    rules = rules_for(room.id, ())
    words, chinese = words.about((), rules), Words("zh", (), rules)
    seats = HOUSE_RULES["seats"]
    counts = sorted(int(count) for count in seats.values if seats.allows(count, room))
    # Hands grow longest where everyone draws.
    drawing = (("all-draw", "yes"),) if rules.draws else ()
    return {
        "id": room.id,
        "name": words(f"room.{room.id}"),
        "written": chinese.as_room(room.id),
        "hint": words(f"web.hint-{room.id}"),
        "card": card_of(room, words),
        "keys": [
            {"card": chinese.notation.card(rank), "label": _key_label(rank, words)}
            for rank, copies in sorted(room.deck.items())
            if copies
        ],
        "draws": rules.draws,
        "seats": counts,
        "usualSeats": rules.seats,
        "usuallyHeld": room.dealt + rules.draws,
        "mostHeld": {count: rules_for(room.id, (("seats", count), *drawing)).most_held() for count in counts},
        "rules": [
            _house_rule(rule, room, words)
            for rule in HOUSE_RULES.values()
            if room.id in rule.rooms and rule is not seats
        ],
        "questions": _questions(rules, words, chinese),
    }


def _key_label(rank: int, words: Words) -> str:
    name = words.notation.card(rank)
    return str(catalogue(words.lang, "web").get(f"key-{name}", name))


def _house_rule(rule: HouseRule, room: Room, words: Words) -> dict[str, Any]:
    plain = [label for label in rule.labels if "{" not in label]
    control = "number" if rule.any_number else "choice"
    return {
        "name": rule.name,
        "label": plain[0] if plain else rule.labels[0].format(n="N", times="N", card="某张牌"),
        "about": words(f"house.{rule.name}").replace("`", ""),
        "control": "switch" if set(rule.values) == _SWITCH else control,
        "usual": str(rule.default(room)),
        "values": [
            {"value": str(value), "label": _value_label(rule, value, words)}
            for value in rule.values
            if rule.allows(value, room)
        ],
    }


def _value_label(rule: HouseRule, value: str | int, words: Words) -> str:
    common = catalogue(words.lang, "web").get(f"value-{value}")
    return str(common or rule.phrase_for(value) or value)


def _questions(rules: Rules, words: Words, chinese: Words) -> list[dict[str, Any]]:
    """What a score takes besides the cards left. `needs` is the house rule without which it is not asked."""

    def question(what: Told, of: str, most: int, needs: str | None = None) -> dict[str, Any]:
        says = [
            chinese.notation.action(Action(Kind.STATES, facts=((what, number),)))
            for number in range(most + 1)
        ]
        if of == "table":
            says = [header_line(what, number, chinese) for number in range(most + 1)]
        counted = what in (Told.BOMBS, Told.WILDS)
        label: str = what
        if what is Told.WILDS and rules.room.jokers_wild:
            label = "jokers"
        elif what is Told.BOMBS and of == "player":
            label = "own-bombs"
        return {
            "what": what,
            "of": of,
            "label": words(f"web.ask-{label}"),
            "says": says if counted else ["", says[1]],
            "counted": counted,
            "onlyOne": what in (Told.LIABLE, Told.BIRD),
            "needs": needs,
        }

    if rules.draws:
        return [
            question(Told.WILDS, "loser", rules.copies[WILD], "wild-penalty"),
            question(Told.SHUT_OUT, "loser", 1),
            question(Told.BOMBS, "table", rules.most_bombs()),
        ]
    return [
        question(Told.BOMBS, "player", rules.most_bombs()),
        question(Told.SHUT_OUT, "loser", 1, "leader-shutout"),  # otherwise a full hand says it
        question(Told.LIABLE, "loser", 1, "liability"),
        question(Told.BIRD, "player", 1, "bird"),
    ]
