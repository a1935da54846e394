"""A game as the page keeps it: notation that needs no other game, and the taps that would write it."""

from dataclasses import replace
from typing import Any

from ..inputs.common.labels import day_of, stage_label, table_label
from ..judging.games import check_lines
from ..judging.verdicts import verdict_on
from ..model.actions import SHOWS, FactKind
from ..model.amounts import digits
from ..model.cards import ranks_of
from ..model.events import NO_SEAT
from ..model.record import GameRecord
from ..model.settings import Defaults
from ..results.verdict import Verdict
from ..words import Words
from ..writing.records import record_lines
from .questions import asked_at

_ON_THE_FORM = ("stage", "table")  # of the labels


def read(text: str) -> list[Verdict]:
    return list(check_lines([text.split("\n")], Defaults()))


def standalone(verdict: Verdict, words: Words) -> str | None:
    """None where the game cannot be read, or would not be judged alike once written."""
    if verdict.stop or not (verdict.rules or verdict.record.only_scores):
        return None
    # An empty label only keeps the game from inheriting one.
    record = replace(verdict.record, labels=[label for label in verdict.record.labels if label[1]])
    text = "\n".join(record_lines(record, words.about(record.players, verdict.rules), among_others=True))
    return text if [*map(outcome, read(text))] == [outcome(verdict)] else None


def outcome(verdict: Verdict) -> object:
    """What must not depend on how a game is written."""
    errors = [fault.code for fault in verdict.faults if fault.is_error]
    settled = verdict.settlement and (verdict.settlement.scores, verdict.status)
    fines = [(seat, amount) for seat, amount, _ in verdict.record.penalties]
    return list(verdict.players), errors, settled, verdict.scores, fines


def changed(verdict: Verdict, **fields: Any) -> Verdict:
    """The game with other values in its record."""
    return verdict_on(replace(verdict.record, **fields))


def reworded(verdict: Verdict, **fields: Any) -> Verdict:
    """The game with other values that are only to be written, and leave its verdict as it is."""
    return verdict._replace(record=replace(verdict.record, **fields))


def is_dated(record: GameRecord, date: str) -> bool:
    """Whether it was played on the evening of this date, as any game without a date was."""
    day = day_of(record.label("date") or "")
    return not day or date.endswith(day)


def within_its_evening(verdict: Verdict, date: str) -> Verdict:
    """Without the title and the date, which the evening gives to all its games."""
    given = ("event", "date") if is_dated(verdict.record, date) else ("event",)
    return reworded(
        verdict, labels=[each for each in verdict.record.labels if each[1] and each[0] not in given]
    )


def place_of(record: GameRecord) -> tuple[str, str]:
    """Its stage and its table, each in one form; empty where it has none."""
    stage, table = record.label("stage"), record.label("table")
    return stage_label(stage) if stage else "", table_label(table) if table else ""


def table_of(verdict: Verdict) -> dict[str, Any] | None:
    """The page's settings for the table that this game was played at. Plain scores may name no room."""
    record, rules = verdict.record, verdict.rules
    if not (record.players and record.is_game and (rules or record.only_scores)):
        return None
    stage, name = place_of(record)
    return {
        "room": record.room or "",
        "players": list(record.players),
        "rules": {
            name: Words("zh", (), rules).setting(name, value) if name == "deck" else str(value)
            for name, value in (rules.changed if rules else {}).items()
            if name != "seats"
        },
        "base": digits(record.base),
        "name": name,
        "stage": stage,
    }


def form_of(verdict: Verdict) -> dict[str, Any] | None:
    """The score form, filled in, if the game says no more than the form can."""
    record, settlement, rules = verdict.record, verdict.settlement, verdict.rules
    if any(key not in _ON_THE_FORM for key, _ in record.labels):
        return None
    if record.only_scores and verdict.claimed:
        scores = [digits(score, sign=True) if score else "-0" for score in verdict.claimed]
        return {"winner": None, "left": [], "told": {}, "scores": scores}
    if not (settlement and rules) or not record.is_position or record.kinds != {SHOWS} or record.claim:
        return None
    asked, ending = asked_at(rules), settlement.ending
    if record.dealer is not None or any(record.holds) or (any(ending.cards) and not asked.cards):
        return None
    if record.told(FactKind.ANY_WILD):
        return None
    if (asked.cards and record.told(FactKind.WILDS)) or any(any(bomb.cards) for bomb in ending.bombs):
        return None
    sizes = [len(bomb.cards) for bomb in ending.bombs]
    if asked.bomb_sizes and not set(sizes) <= set(asked.bomb_sizes):
        return None
    most_staked = max((each.most for each in asked.questions if each.what is FactKind.STAKE), default=-1)
    if any(stake > most_staked for stake in ending.stakes.values()):
        return None
    told: dict[str, int] = {}
    for what, seat, number, _ in record.facts:
        if what is FactKind.BOMBS and rules.bombs_double:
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
