"""A game as the page keeps it: notation that needs no other game, and the taps that would write it."""

from collections.abc import Sequence
from typing import Any

from ..inputs.common.fold import name_key
from ..judging.games import check_lines
from ..model.actions import SHOWS, Action, Told
from ..model.amounts import digits
from ..model.cards import ranks_of
from ..model.events import NO_SEAT, Event
from ..model.keys import KEYS
from ..model.settings import Defaults
from ..results.verdict import Verdict
from ..rules.rooms import GDY
from ..words import LANGUAGES, Words
from ..writing.records import record_lines
from ..writing.statements import header_line, move_line
from .questions import asked_at


def standalone(verdict: Verdict, words: Words) -> str | None:
    """None where the game cannot be read, or would not be judged alike once written."""
    if not verdict.rules or verdict.stop:
        return None
    lines = record_lines(verdict.record, words, among_others=True)
    again = list(check_lines([lines], Defaults()))
    return "\n".join(lines) if [_outcome(each) for each in again] == [_outcome(verdict)] else None


def _outcome(verdict: Verdict) -> object:
    errors = [fault.code for fault in verdict.faults if fault.is_error]
    return list(verdict.players), errors, verdict.settlement and verdict.settlement.scores


def table_of(verdict: Verdict) -> dict[str, Any] | None:
    """The page's settings for the table that this game was played at."""
    record, rules = verdict.record, verdict.rules
    if not rules or not record.players:
        return None
    return {
        "room": record.room,
        "players": list(record.players),
        "rules": {
            name: Words("zh", (), rules).setting(name, value) if name == "deck" else str(value)
            for name, value in rules.changed.items()
            if name != "seats"
        },
        "base": digits(record.base),
        "name": record.label("table") or "",
    }


def form_of(verdict: Verdict) -> dict[str, Any] | None:
    """The score form, filled in, if the game says no more than the form can."""
    record, settlement, rules = verdict.record, verdict.settlement, verdict.rules
    if not (settlement and rules) or not record.is_position or record.kinds != {SHOWS} or record.claim:
        return None
    asked, ending = asked_at(rules), settlement.ending
    if record.dealer is not None or any(record.holds) or (any(ending.cards) and not asked.cards):
        return None
    if any(key != "table" for key, _ in record.labels) or record.told(Told.ANY_WILD):
        return None
    if (asked.cards and record.told(Told.WILDS)) or any(any(bomb.cards) for bomb in ending.bombs):
        return None
    sizes = [len(bomb.cards) for bomb in ending.bombs]
    if asked.bomb_sizes and not set(sizes) <= set(asked.bomb_sizes):
        return None
    most_staked = max((each.most for each in asked.questions if each.what is Told.STAKE), default=-1)
    if any(stake > most_staked for stake in ending.stakes.values()):
        return None
    told: dict[str, int] = {}
    for what, seat, number, _ in record.facts:
        if what is Told.BOMBS and rules.bombs_double:
            told[what] = len(ending.bombs)
        elif seat != NO_SEAT:
            told[f"{what}/{seat}"] = number
    card = Words("zh", (), rules).notation.card
    return {
        "winner": verdict.winner,
        "left": ending.left,
        "told": told,
        "cards": [[card(rank) for rank in ranks_of(cards)] for cards in ending.cards],
        "bombSizes": sizes,
    }


def problem_with_names(names: Sequence[str], words: Words) -> str | None:
    """Each name must come back from the notation as it went in, in both languages."""
    for seat, name in enumerate(names):
        other = "Bo" if name_key(name) == "ann" else "Ann"
        is_key = name_key(name) in (*KEYS, *KEYS.values())
        if is_key or not all(_comes_back([name, other], lang) for lang in LANGUAGES):
            return words("web.bad-name", name=name)
        if name_key(name) in map(name_key, names[:seat]):
            return words("web.same-name", name=name)
    return None


def _comes_back(names: list[str], lang: str) -> bool:
    words = Words(lang, names)
    values = {"game": GDY[0], "rules": [("seats", 2)], "players": names, "omit": {"opening"}}
    lines = [header_line(key, value, words) for key, value in values.items()]
    lines.append(move_line(Event(Action(SHOWS, (0, 0)), 0), words))
    lines.append(header_line("penalty", [(names[0], 5, "")], words))
    verdict, *others = check_lines([lines], Defaults())
    read = [name.casefold() for name in verdict.players] == [name.casefold() for name in names]
    return read and not others and verdict.winner == 1 and len(verdict.record.penalties) == 1
