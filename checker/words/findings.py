"""A finding in words, with its place in the text as typed."""

from typing import Any, NamedTuple

from ..model.actions import PLAY, Action
from ..model.cards import UNKNOWN, Cards
from ..model.codes import Code, Severity
from ..model.findings import Fault
from ..model.origin import Span
from ..rules.house import HOUSE_RULES
from . import Words, catalogue

MOST_FOLLOWS = 3
# After these, the players want to know what would have done instead.
_BAD_FOLLOWS = (Code.WRONG_STEP, Code.TOO_LOW, Code.WRONG_SHAPE, Code.LONE_WILD)


class Worded(NamedTuple):
    code: Code
    severity: Severity
    span: Span
    player: str | None
    headline: str
    mark: str  # stands by the caret
    fix: str
    rule: str
    notes: list[str]
    related: list[tuple[Span, str]]
    message: str  # the headline with its fix, for formats that have one field


def word(fault: Fault, words: Words, rules_in: str = "record") -> Worded:
    """`rules_in` is where this reader sets house rules: record, notes, option or page."""
    values = _values(fault, words)
    entries = catalogue(words.lang, "finding")
    entry = entries.get(fault.code, {}) | entries[fault.case.key]
    if rules_in == "page":
        on_page = catalogue(words.lang, "on-page")
        entry = entry | on_page.get(fault.case.key, {})
    headline, mark, fix, rule = (
        words.fill(entry.get(part, ""), values) for part in ("say", "mark", "fix", "rule")
    )
    if fault.code is Code.NOT_VERIFIED and rules_in != "page":
        fix = words.as_checks(values["fixes"])
    if values.get("unstated") and rules_in != "page":
        fix = words("note.unstated", keys=values["unstated"])
    if guess := values.get("guess"):
        fix = words("note.guess", text=words.as_key(guess) if values.get("guessed_key") else guess)
    if values.get("futile"):
        headline += words("grammar.then") + words("note.futile", **values)
    if passed_up := values.get("passed_up"):
        headline += words("grammar.then") + words("note.passed-up", **passed_up)
    if fault.code is Code.WRONG_SHAPE and (pair := words.only_a_pair(values["play"], values["readings"])):
        rule = pair
    notes = [words("note.rule", text=rule)] if rule else []
    if fault.code in _BAD_FOLLOWS and rules_in == "page":
        notes += _what_beats(values, words)
    notes += _hand_notes(values, words)
    if setting := values.get("reversed_by") or fault.code.waiver:
        notes.append(_advice(setting, words, rules_in))
    return Worded(
        fault.code,
        fault.code.severity,
        fault.origin.span(fault.card),
        values["player"],
        headline,
        mark,
        fix,
        rule,
        notes,
        [(each.origin.span(each.card), words(f"related.{each.key}")) for each in fault.related],
        headline + words("grammar.then") + fix if fix else headline,
    )


def _advice(setting: str, words: Words, rules_in: str) -> str:
    """How a table that plays otherwise says so. A rule that is set already cannot be given a second time."""
    name = setting.partition("=")[0]
    now = words.rules.changed.get(name) if words.rules else None
    key = rules_in if now is None or rules_in == "page" else "instead"
    spelling = Words("zh") if rules_in == "notes" else words  # notes read labels, and not `name=value`
    old = "" if now is None else spelling.setting(name, now)
    table, new = words(f"advice.{setting}"), spelling.as_setting(setting)
    return words(f"advice.{key}", table=table, rule=new, now=old, name=name)


def _values(fault: Fault, words: Words) -> dict[str, Any]:
    seated = fault.seat is not None and 0 <= fault.seat < len(words.players)
    values: dict[str, Any] = fault.values | {"player": words.players[fault.seat or 0] if seated else None}
    if why := values.get("why"):
        values["why"] = word(why, words).headline
    if fault.code is Code.NOT_A_COMBINATION and words.rules:
        room = words.rules.room
        values["combinations"] = words(f"combinations.{room.family}", lowest=room.lowest)
        if house := [
            words.setting(*each) for each in words.rules.changed.items() if HOUSE_RULES[each[0]].shapes
        ]:
            values["combinations"] = words("combinations.house", room=values["combinations"], rules=house)
    elif fault.code is Code.WRONG_STEP:
        gaps = [r.rank - t.rank for r in values["readings"] for t in values["top_readings"] if r[:2] == t[:2]]
        values["steps"] = min(gap for gap in gaps if gap > 0)
    elif fault.code is Code.WRONG_SHAPE:
        values["name"] = words.name(values["play"], values["readings"])
        values["top_name"] = words.name(values["top"], values["top_readings"])
    elif fault.case == Code.BAD_HEADER.case("pinned"):
        values["written"], values["given"] = (
            f"{values['name']}={values[each]}" for each in ("value", "pinned")
        )
    elif fault.code is Code.ASSUMED:
        values["supplied"] = [words(f"supplied.{what}", **values) for what in values.get("supplied", ())]
        values["error"] = words(f"title.{values['error']}") if "error" in values else ""
    elif fault.code is Code.NOT_VERIFIED:
        checks = [
            (words.entry(f"unchecked.{check}"), values | {"who": who}) for check, who in values["checks"]
        ]
        values["checks"] = [words.fill(entry["say"], about) for entry, about in checks]
        values["fixes"] = [words.fill(entry["fix"], about) for entry, about in checks if "fix" in entry]
    return values


def _what_beats(values: dict[str, Any], words: Words) -> list[str]:
    """Nothing for a bomb, of which the rule has said it."""
    rules, tops = words.rules, values["top_readings"]
    if not rules or all(top.power for top in tops):
        return []
    beating = [
        reading
        for reading in rules.every_reading()
        if not reading.power and any(rules.beats(reading, top) for top in tops)
    ]
    plays = [words.as_play(Action(PLAY, each.body + (UNKNOWN,) * each.kickers)) for each in beating]
    if len(plays) > MOST_FOLLOWS:
        plays[MOST_FOLLOWS - 1 :] = [words("note.and-higher")]
    return [
        words("note.would-beat", top=values["top"], options=words.join([*plays, words("note.a-bomb")], "or"))
    ]


def _hand_notes(values: dict[str, Any], words: Words) -> list[str]:
    held = values.get("held")
    if not held or (
        "play" in values and _is_only(held, values["play"].cards, values.get("uncounted", False))
    ):
        return []
    values = values | {"more": " …" if values.get("uncounted") else ""}
    if "options" not in values:
        return [words("note.held", **values)]
    key = (
        "could"
        if values["options"]
        else "could-pass"
        if all(values["held"]) and not values["more"]
        else "could-unknown"
    )
    return [words(f"note.{key}", **values)]


def _is_only(held: Cards, played: Cards, uncounted: bool) -> bool:
    """Whether nothing is known of a hand but the play itself, so that it tells nothing."""
    return (uncounted or not all(held)) and sorted(filter(None, held)) == sorted(played)
