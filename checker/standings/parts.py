"""The parts of a tournament: the evenings of a league, and the stages (轮) of an evening."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..inputs.common.labels import day_of, stage_label
from ..model.amounts import Number, plus
from ..results.standings import GameRef, Part

MOST_PARTS = 60  # a weekly league's year; a server's log by the day gets no columns


class When(NamedTuple):
    day: str | None
    stage: str | None


def times_of(games: Sequence[GameRef]) -> list[When]:
    """A date that is written once holds for the rest of its file, and for all games if there is no other."""
    days: list[str | None] = []
    last: dict[str, str] = {}
    for game in games:
        if game.date and (day := day_of(game.date)):
            last[game.path] = day
        days.append(last.get(game.path))
    written = sorted({day for day in days if day}, key=len)
    with_year = {day[-5:]: day for day in written}
    whole: dict[str | None, str] = {day: with_year.get(day, day) for day in written}
    if len(set(whole.values())) == 1:
        whole[None] = written[-1]
    return [
        When(whole.get(day), stage_label(game.stage) if game.stage else None)
        for game, day in zip(games, days, strict=True)
    ]


def parts_of(scores: Iterable[tuple[When, str, Number]]) -> list[Part]:
    """By evening if there are several, or else by stage."""
    by_day: dict[str | None, dict[str, Number]] = {}
    by_stage: dict[str | None, dict[str, Number]] = {}
    for when, player, score in scores:
        for sums in (by_day.setdefault(when.day, {}), by_stage.setdefault(when.stage, {})):
            sums[player] = plus(sums.get(player, 0), score)
    if len(by_day.keys() - {None}) > 1:
        parts = [Part(day, None, by_day[day]) for day in sorted(by_day, key=lambda day: (not day, day))]
    elif len(by_stage.keys() - {None}) > 1:
        parts = [Part(None, stage, by_stage[stage]) for stage in sorted(by_stage, key=_order)]
    else:
        return []
    return parts if len(parts) <= MOST_PARTS else []


def stage_number(stage: str | None) -> int | None:
    return int(stage) if stage and stage.isascii() and stage.isdecimal() and len(stage) < 5 else None


def _order(stage: str | None) -> tuple[bool, bool, int]:
    """Stages with a name, such as 决赛, follow the numbered ones in the order in which they came."""
    number = stage_number(stage)
    return stage is None, number is None, number or 0
