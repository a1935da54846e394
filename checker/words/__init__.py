"""The words of every message, from one catalogue per language: the folders `en` and `zh`.

Both have the same keys, with the same fields in each text. A field's format, as in {play:play}, says how its
value is written: see Words.format_field.
"""

import re
import tomllib
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from ..model.actions import Action
from ..model.amounts import Number, digits
from ..model.cards import RANK, SMALL_JOKER, WILD
from ..model.combinations import ANYTHING, Reading, Shape
from ..model.keys import KEYS
from ..model.settings import AsMultiple
from ..resources import resource
from ..rules import Rules
from ..rules.decks import changes_in
from ..rules.declaring import Takes
from ..rules.house import HOUSE_RULES
from .notation import Notation

LANGUAGES = ("en", "zh")
MOST_LISTED = 6
MOST_READINGS = 4

# What a terminal or a CI runner would act on: controls, direction overrides, and the second mark of
# `##[command]`, `##vso[command]` or the like, whichever runner's name stands before the bracket.
UNSAFE = re.compile(
    r"[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]|(?<=#)#(?=[^\s#\[]*\[)"
)


def plain(text: str) -> str:
    """Text from a record, safe to show. One character stands in for one, so columns hold."""
    if text.isprintable() and "##" not in text:
        return text
    return UNSAFE.sub(lambda found: _stand_in(found[0]), text)


# The end of a run of Hebrew, Arabic or another script that is written from right to left.
_LETTERS_FROM_RIGHT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_END_OF_RUN = re.compile(f"[{_LETTERS_FROM_RIGHT}](?![ \u200c]?[{_LETTERS_FROM_RIGHT}]|\u200e)")


def left_to_right(text: str) -> str:
    """With a mark after each name in such a script, or the numbers after it would be shown in reverse."""
    return text if text.isascii() else _END_OF_RUN.sub("\\g<0>\u200e", text)


def _stand_in(character: str) -> str:
    return {"\t": " ", "#": "＃"}.get(character) or (
        chr(0x2400 + ord(character)) if character < " " else "\ufffd"
    )


# The tables of each file. Any other table has a file of its own name. Most runs need few of them.
_FILES = {
    "game": "grammar severity room room-short shape shape-name game settlement totals",
    "web": "web",
    "dispute": "web",
    "ruled": "web",
    "loading": "web",
    "findings": "related finding unchecked note combinations",
    "reading": "finding",
    "scoring": "adjusted factor paid-for remark doubt",
    "advice": "advice on-page",
    "house": "house group",
    "notes": "finding related supplied",
    "commands": "problem help",
    "explain": "explain title about docs",
}


@cache
def _file(lang: str, name: str) -> dict[str, dict[str, Any]]:
    return tomllib.loads(resource(__name__, f"{lang}/{name}.toml"))


@cache
def catalogue(lang: str, table: str) -> dict[str, Any]:
    names = [name for name, tables in _FILES.items() if table in tables.split()] or [table]
    return {key: entry for name in names for key, entry in _file(lang, name)[table].items()}


_notation = cache(Notation)


class _Field:
    """A value in a template, written by Words.format_field."""

    def __init__(self, value: Any, words: "Words") -> None:
        self._value, self._words = value, words

    def __format__(self, format_spec: str) -> str:
        return self._words.format_field(self._value, format_spec)


class _Fields:
    def __init__(self, values: dict[str, Any], words: "Words") -> None:
        self.values, self.words = values, words

    def __getitem__(self, name: str) -> _Field:
        return _Field(self.values[name], self.words)


class Words:
    """A language, and the game that is being talked about."""

    def __init__(self, lang: str, players: Sequence[str] = (), rules: Rules | None = None) -> None:
        self.lang = lang
        self.players = players
        self.rules = rules
        self.notation = _notation(lang, bool(rules and rules.room.jokers_wild))

    def about(self, players: Sequence[str], rules: Rules | None) -> "Words":
        return type(self)(self.lang, players, rules)

    def entry(self, key: str) -> Any:
        table, _, name = key.partition(".")
        return catalogue(self.lang, table)[name]

    def __call__(self, key: str, /, **values: Any) -> str:
        return self.fill(self.entry(key), values)

    def fill(self, template: str, values: dict[str, Any]) -> str:
        if "{" not in template:
            return template
        return left_to_right(plain(template.format_map(_Fields(values, self))))

    def format_field(self, value: Any, format_spec: str) -> str:
        """`{n:#card}` is "1 card" or "2 cards" (`#card=` without the number); `{x:cards}` calls as_cards."""
        if format_spec.startswith("#"):
            noun = format_spec.strip("#=") + "s" * (value != 1)
            return noun if format_spec.endswith("=") else f"{value:,} {noun}"
        if format_spec.isalpha():
            return str(getattr(self, f"as_{format_spec}")(value))
        text = format(value, format_spec)
        return text if len(text) <= 400 else text[:60] + "…"

    def join(self, items: Iterable[str], last: str = "comma") -> str:
        *rest, final = list(items) or [""]
        return self("grammar.comma").join(rest) + self(f"grammar.{last}") + final if rest else final

    def as_all(self, items: Iterable[str]) -> str:
        return self.join(items)

    def as_who(self, seats: int | list[int]) -> str:
        return self.join(
            (self.players[seat] for seat in ([seats] if isinstance(seats, int) else seats)), "and"
        )

    def as_cards(self, cards: int | Sequence[int], declared: Sequence[int] = ()) -> str:
        return self._row(self.notation.cards([cards] if isinstance(cards, int) else cards, declared))

    def _row(self, names: list[str]) -> str:
        # Chinese players write 456, but 8 9 10 reads better apart.
        tight = (
            self.notation.chinese
            and len(names) <= 10
            and all(len(name) == 1 and name != "?" for name in names)
        )
        return "".join(names) if tight else " ".join(names)

    def as_hand(self, cards: Sequence[int]) -> str:
        if any(cards):
            return " ".join(self.notation.cards(cards))
        return self("note.some-cards" if cards else "note.no-cards", count=len(cards))

    def as_play(self, play: Action) -> str:
        return self._played([card for card in play.cards if card], play)

    def _played(self, cards: list[int], play: Action) -> str:
        """A wild without a rank stays where the player put it, as in 王56."""
        has_wilds = not self.rules or self.rules.has_wilds
        if has_wilds and not play.declared and any(card & RANK >= SMALL_JOKER for card in cards):
            names = list(map(self.notation.card, cards))
        else:
            names = self.notation.play(cards, play.declared)
        return self._row(names) + self.notation.kickers(play)

    def as_plays(self, plays: Sequence[Action]) -> str:
        listed = [self.as_play(play) for play in plays]
        if len(listed) > MOST_LISTED:
            listed[MOST_LISTED - 1 :] = [self("note.more", count=len(listed) - MOST_LISTED + 1)]
        return self.join(listed, "or")

    def as_ranks(self, play: Action) -> str:
        return self._played([card & RANK for card in play.cards if card], play)

    def name(self, play: Action, readings: Sequence[Reading]) -> str:
        """What a play is called, under each of these readings. Too many are named by their shapes alone."""
        if len(readings) > MOST_READINGS:
            return self.shapes(play, readings)
        return self.join(dict.fromkeys(self._reading(reading, play) for reading in readings), "or")

    def shapes(self, play: Action, readings: Sequence[Reading]) -> str:
        return self.join(
            dict.fromkeys(self._reading(reading, play, bare=True) for reading in readings), "either"
        )

    def _reading(self, reading: Reading, play: Action, bare: bool = False) -> str:
        if reading.is_rocket:
            return self("shape.rocket")
        if reading in ANYTHING or reading.rank == WILD:
            return self("shape.anything" if reading in ANYTHING else "shape.lone-wild")
        shape: str = reading.shape
        if shape is Shape.TRIPLE and not (self.rules and self.rules.has_wilds):  # there it never has kickers
            shape = f"triple-{len(play.cards) - 3}"
        return self.as_shape(shape) if bare else self(f"shape.{shape}", body=self.as_cards(reading.body))

    def only_a_pair(self, play: Action, readings: Sequence[Reading]) -> str:
        """Said of two wilds alone, which many players take for a bomb; of any other play, nothing."""
        wilds = all(card & RANK >= SMALL_JOKER for card in play.cards)
        if not (wilds and readings and all(reading.shape is Shape.PAIR for reading in readings)):
            return ""
        return self("shape.two-jokers" if self.rules and self.rules.room.jokers_wild else "shape.two-wilds")

    def as_shape(self, shape: str) -> str:
        return self(f"shape-name.{shape}")

    def as_room(self, room: str) -> str:
        return self(f"room.{room}") if self.notation.chinese else room

    def as_rooms(self, rooms: Iterable[str]) -> str:
        return self.join(map(self.as_room, rooms))

    def as_key(self, key: str) -> str:
        if key == "position":
            return "残局"
        return KEYS.get(key, key) if self.notation.chinese else key

    def as_keys(self, keys: Iterable[str]) -> str:
        return self.join((self("grammar.quoted", text=self.as_key(key)) for key in keys), "and")

    def as_quoted(self, texts: Iterable[str]) -> str:
        return self.join(self("grammar.quoted", text=text) for text in texts)

    def as_setting(self, setting: str) -> str:
        """`name=value`, as a player would write it."""
        name, _, value = setting.partition("=")
        return self.setting(name, int(value) if value.isdigit() else value)

    def as_label(self, name: str) -> str:
        """A house rule's name."""
        return HOUSE_RULES[name].labels[0].format(n="几", card="哪张牌") if self.notation.chinese else name

    def as_control(self, name: str) -> str:
        """What the page calls a house rule, in either language."""
        labels = HOUSE_RULES[name].labels
        return next((label for label in labels if "{" not in label), labels[0].format(n="几", card="哪张牌"))

    def as_ways(self, name: str) -> str:
        """What may be written for a house rule. Of many values, a few examples."""
        rule = HOUSE_RULES[name]
        if set(rule.values) == {"yes", "no"}:
            return self("grammar.fill-in")
        endless = rule.takes is not Takes.NOTHING or len(rule.values) > 8
        values = list(rule.values[:2] if endless else rule.values)
        values = values if endless or isinstance(values[0], str) else sorted(values, key=str)
        values += [*rule.phrases.values(), *[rule.example] * (rule.takes is not Takes.NOTHING)]
        if self.notation.chinese:
            labels = [self("grammar.quoted", text=self.setting(name, each)) for each in dict.fromkeys(values)]
            ways = "".join(labels[:-1]) + self("grammar.either") + labels[-1]
        else:
            ways = self.join(map(str, dict.fromkeys(values)), "or")
        return self("grammar.such-as" if endless else "grammar.one-of", ways=ways)

    def as_number(self, value: Number) -> str:
        return digits(value)

    def as_doubled(self, times: int) -> str:
        texts = self.entry("grammar.doubled")
        return self.fill(texts[min(times, len(texts)) - 1], {"times": times})

    def as_signed(self, value: Number) -> str:
        return digits(value, sign=True)

    def as_scores(self, scores: Sequence[Number]) -> str:
        return self.join(
            f"{name} {digits(score, sign=True)}" for name, score in zip(self.players, scores, strict=True)
        )

    def as_lines(self, lines: Sequence[int]) -> str:
        numbers = [*map(str, lines[:MOST_LISTED]), *["…"] * (len(lines) > MOST_LISTED)]
        return self("note.lines", count=len(lines), numbers=self.join(numbers))

    def as_shows(self, seats: list[int], verb: str = "shows") -> str:
        lines = [
            self.players[seat] + self.notation.word(": ") + self.notation.word(verb) + " …" for seat in seats
        ]
        return self.join((f"“{line}”" if self.notation.chinese else f"`{line}`" for line in lines), "and")

    def as_holds(self, seats: list[int]) -> str:
        return self.as_shows(seats, "holds")

    def as_checks(self, checks: list[str]) -> str:
        return self("grammar.then").join(checks)

    def as_finding(self, headline: str) -> str:
        return headline

    def as_whole(self, text: str) -> str:
        """Our own text, which is never cut short as a record's is."""
        return text

    def house_rules(self) -> str:
        changed = self.rules.changed if self.rules else {}
        return self.join(self.setting(*each) for each in changed.items()) or self("game.no-house-rules")

    def setting(self, name: str, value: str | int) -> str:
        """A house rule as a `rules` line would have it; in Chinese by its label."""
        if isinstance(value, AsMultiple):
            return f"{1 << value}倍封顶"
        if not self.notation.chinese:
            return f"{name}={value}"
        rule = HOUSE_RULES[name]
        if phrase := rule.phrase_for(value):
            return phrase
        if rule.takes is Takes.DECK:
            jokers = not (self.rules and self.rules.has_wilds) or self.rules.room.jokers_wild
            return "，".join(self.notation.deck_change(change, jokers) for change in changes_in(str(value)))
        if value == "yes":
            return rule.yes or rule.labels[0]
        return next(label for label in rule.labels if "{" in label).format(n=value, card=value)
