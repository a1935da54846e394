"""`gdylint explain`: the players' words, findings with examples, rooms' rules cards, and house rules."""

import tomllib
from functools import cache
from typing import Any

from .inputs.common.fold import BROKEN, fold
from .inputs.common.house import rule_named
from .inputs.common.parser import terminal
from .inputs.common.rooms import rooms_named
from .judging.games import check_lines
from .judging.options import Problem
from .model.codes import Code
from .model.settings import Defaults, Value
from .reformat import rewrite
from .reports.layout import SEVERITY_STYLES, Screen
from .reports.text import paragraphs
from .resources import resource
from .rules import rules_for
from .rules.declaring import Group, HouseRule
from .rules.house import HOUSE_RULES
from .rules.rooms import GDY, ROOMS, Family, Room
from .words import Words
from .words.card import rules_card
from .words.findings import word

_CHINESE = {"Ann": "甲", "Bo": "乙", "Cy": "丙", "x-weather: rain": "x-天气：雨"}


@cache
def examples() -> dict[str, Any]:
    return tomllib.loads(resource(Words.__module__, "examples.toml"))


@cache
def terms() -> dict[str, Any]:
    return tomllib.loads(resource(Words.__module__, "terms.toml"))


def term_named(typed: str) -> str | None:
    """The term of which this is a word, in either language; English may be plural, or have spaces."""
    spellings = {typed, typed.replace(" ", "-"), typed.replace(" ", "-").removesuffix("s")}
    for name, term in terms().items():
        patterns = map(terminal, term.get("terminals", ()))
        if spellings & {name, *term["words"]} or any(pattern.fullmatch(typed) for pattern in patterns):
            return name
    return None


def example(code: str, kind: str, words: Words) -> str:
    """The `illegal` or `legal` record of a finding, in the one written form of this language."""
    entry = examples()[code]
    typed = (
        entry.get("illegal-zh" if words.lang == "zh" else kind)
        if kind == "illegal" and "illegal-zh" in entry
        else ""
    )
    text = "\n".join(filter(None, (entry["head"], "" if typed else entry[kind])))
    for english, chinese in _CHINESE.items() if words.lang == "zh" else ():
        text = text.replace(english, chinese)
    written = "".join(game for game, _, _ in rewrite([text.split("\n")], Defaults(), words))
    return written + (typed + "\n" if typed else "")


def example_message(code: str, words: Words) -> str:
    verdicts = check_lines([example(code, "illegal", words).replace("\\xff", BROKEN).split("\n")], Defaults())
    verdict, fault = next((each, fault) for each in verdicts for fault in each.faults if fault.code == code)
    return word(fault, words.about(verdict.players, verdict.rules)).headline


def basis(code: str, words: Words) -> list[str]:
    entry = examples()[code]
    rules = [words("grammar.quoted", text=words.as_label(name)) for name in entry.get("house", ())]
    return [words(f"explain.basis-{entry['basis']}"), *[words("explain.house", rules=rules)] * bool(rules)]


def labels(name: str, words: Words) -> list[str]:
    """A house rule's labels, with an example where one takes a number or a card."""
    rule = HOUSE_RULES[name]
    filled = [label.format(n=rule.example, card=rule.example, times=8) for label in rule.labels]
    if words.notation.chinese:
        return [*filled, *rule.phrases]
    return filled + [f"{label} ({value})" for label, value in rule.phrases.items()]


def default(name: str, words: Words) -> str:
    def said(value: Value) -> str:
        return words.setting(name, value) if words.notation.chinese else str(value)

    rule = HOUSE_RULES[name]
    others = {words.as_room(room): rule.default(ROOMS[room]) for room in rule.rooms}
    in_gandengyan = {others.get(words.as_room(room)) for room in GDY}
    if len(in_gandengyan) == 1 and (shared := in_gandengyan.pop()) is not None:
        others = {room: value for room, value in others.items() if room not in map(words.as_room, GDY)}
        others["干瞪眼"] = shared
    notes = [
        words("explain.default-here", value=said(value), room=room)
        for room, value in others.items()
        if value != rule.values[0]
    ]
    return words("grammar.then").join([said(rule.values[0]), *notes])


def explanation(topic: str | None, words: Words, screen: Screen) -> str:
    if topic is None:
        return paragraphs(_index(words, screen))
    typed = fold(topic).strip().lower()
    blocks = [_term(term, words, screen)] if (term := term_named(typed)) else []
    blocks += _finding(Code(typed), words, screen) if typed in list(Code) else []
    for room in rooms_named(typed):
        blocks += _room(room, words, screen)
    # `liability` and `lone-wild` are both a finding and a house rule.
    if name := rule_named(typed):
        blocks.append(_house_rule(name, words, screen))
    if not blocks:
        raise Problem("topic", typed=topic, among=[*Code, *ROOMS, *HOUSE_RULES, *terms()])
    return paragraphs(blocks)


def _index(words: Words, screen: Screen) -> list[list[str]]:
    names = {severity: words(f"severity.{severity}") for severity in SEVERITY_STYLES}
    cells = 2 + max(map(len, names.values()))
    findings = [
        f"  {code.value:<21}"
        + screen.paint(names[code.severity].ljust(cells), SEVERITY_STYLES[code.severity])
        + words(f"title.{code}")
        for code in Code
    ]
    rooms = [f"  {room:<21}{words(f'room.{room}')}" for room in ROOMS]
    rules = [f"  {name:<21}{labels(name, words)[0]}" for name in HOUSE_RULES]
    spoken = [words.entry(f"terms.{name}")["title"] if words.notation.chinese else name for name in terms()]
    sections = {
        "terms": screen.lines("  ", words.join(spoken)),
        "findings": findings,
        "rooms": rooms,
        "house-rules": rules,
    }
    blocks = [[screen.paint(words(f"explain.{title}"), "bold"), *lines] for title, lines in sections.items()]
    return [*blocks, [words("explain.more")]]


def _term(name: str, words: Words, screen: Screen) -> list[str]:
    entry = words.entry(f"terms.{name}")
    by_game = [words(f"explain.in-{game}", text=entry.get(game, words("explain.lacking"))) for game in Family]
    topics = [
        labels(topic, words)[0] if words.notation.chinese and topic in HOUSE_RULES else topic
        for topic in terms()[name]["see"]
    ]
    texts = [entry["all"]] if "all" in entry else by_game
    lines = [line for text in texts for line in screen.lines("  - ", text)]
    return [
        screen.paint(entry["title"], "bold"),
        *lines,
        *screen.lines("  ", words("explain.see", topics=topics)),
    ]


def _finding(code: Code, words: Words, screen: Screen) -> list[list[str]]:
    severity = code.severity
    label = screen.paint(f"{words(f'severity.{severity}')}[{code}]", SEVERITY_STYLES[severity])
    blocks = [
        [label + words("grammar.colon") + words(f"title.{code}")],
        screen.lines("", words(f"about.{code}")),
    ]
    blocks.append([line for text in basis(code, words) for line in screen.lines("", text)])
    for kind, style in (("illegal", "bold red"), ("legal", "bold green")):
        lines = [f"    {line}" for line in example(code, kind, words).splitlines()]
        said = screen.lines("  = ", example_message(code, words)) if kind == "illegal" else []
        blocks.append([screen.paint(words(f"explain.{kind}"), style), *lines, *said])
    return blocks


def _room(name: str, words: Words, screen: Screen) -> list[list[str]]:
    room = ROOMS[name]
    card = [
        line
        for text in rules_card(words.about((), rules_for(name, ())))
        if text
        for line in screen.lines("  - ", text)
    ]
    blocks = []
    for group in Group:
        house = [screen.paint(words(f"group.{group}"), "bold")]
        blocks.append(house)
        for rule in (rule for rule in HOUSE_RULES.values() if name in rule.rooms and rule.group is group):
            usual = screen.paint(words.setting(rule.name, rule.default(room)), "cyan")
            house.append("  " + usual)
            about = words(f"house.{rule.name}")
            if words.setting(rule.name, rule.default(room)) != (label := _label(rule, room)):
                about = label + words("grammar.colon") + about
            house += screen.lines("      ", about)
    title = screen.paint(name + words("grammar.colon") + words(f"room.{name}"), "bold")
    return [[title, *card], [words("explain.defaults")], *blocks]


def _label(rule: HouseRule, room: Room) -> str:
    """One that takes a value is given with the default, and never with another."""
    default = rule.default(room)
    return rule.labels[0].format(n="N" if default == "none" else default, card=default)


def _house_rule(name: str, words: Words, screen: Screen) -> list[str]:
    texts = [
        words(f"house.{name}"),
        words("explain.values", values=words.as_ways(name)),
        words("explain.default", value=default(name, words)),
        words("explain.labels", labels=labels(name, words)),
        words("explain.applies", rooms=HOUSE_RULES[name].rooms),
    ]
    return [
        screen.paint(words("explain.rule", name=name), "bold"),
        *(each for t in texts for each in screen.lines("  ", t)),
    ]
