"""An evening as the page draws it: the standings, their chart, the games and the tables."""

from typing import Any

from ..model.amounts import Number, plus, times
from ..reports.chart import MOST_LINES, Chart
from ..reports.standings import Wording, game_name
from ..results.standings import Alert, GameRef, Played, Remark, RemarkKind, Standings, Suspicion
from ..results.verdict import Verdict
from ..standings.parts import stage_number
from ..standings.ranking import evening_of, standings_of
from ..words import Words, catalogue
from .pairing import SAME_GAME
from .records import is_dated, place_of, table_of
from .rulings import scores_of

Games = list[tuple[str, Verdict]]
_NAME_THEIR_PLACE = (Suspicion.MISSING_ROUND, Suspicion.TWO_TABLES, Suspicion.NO_GAMES)


class OnThePage(Words):
    """Where advice is about a file, the table `evening` has it again, about the page's controls."""

    def entry(self, key: str) -> Any:
        return catalogue(self.lang, "evening").get(key) or super().entry(key)


def evening(games: Games, date: str, words: Words) -> dict[str, Any]:
    standings, words = standings_of(games), OnThePage(words.lang)
    said = Wording(standings, words)
    remarks: dict[int, list[Remark]] = {}
    for remark in standings.remarks:
        remarks.setdefault(remark.game.number, []).append(remark)
    listed = [
        summary(GameRef.of(number, path, verdict), verdict, remarks.get(number, []), said)
        | _whereabouts(verdict, date)
        for number, (path, verdict) in enumerate(games, 1)
    ]
    return {
        "title": said.title(),
        "table": _penalties_first(said.table(), standings),
        "players": [row.player for row in standings.rows],
        "footnotes": said.footnotes(),
        "transfersTitle": said.transfers_title(),
        "transfers": said.transfers(),
        "warnings": [
            *_left_out(said),
            *(_warning(said, alert) for alert in standings.warnings),
            *_clashes(listed, words),
        ],
        "chat": "\n".join(said.chat()),
        "chatWithoutTransfers": "\n".join(Wording(standings._replace(transfers=[]), words).chat()),
        "chart": _chart(games, standings),
        "games": listed,
        "tables": _tables([verdict for _, verdict in games if _is_of(verdict, date)]),
    }


def summary(game: GameRef, verdict: Verdict, remarks: list[Remark], said: Wording) -> dict[str, Any]:
    """A game in a list."""
    words = said.words
    if verdict.record.is_game:
        name = game_name(game, words) or words("evening.unnumbered")
    else:
        name = words("web.penalty")
    return {
        "name": name,
        "scores": scores_of(verdict),
        "remarks": [_remark(said, remark) for remark in remarks],
    }


def _remark(said: Wording, remark: Remark) -> str:
    if remark.fault and remark.fault.case == SAME_GAME:
        return said.words("evening.conflicting")
    return said.remark(remark)


def _penalties_first(rows: list[list[str]], standings: Standings) -> list[list[str]]:
    """Before the games and the wins, which a narrow screen may push out of sight: the total needs them."""
    if not any(row.penalties for row in standings.rows):
        return rows
    return [[*row[:-3], row[-1], *row[-3:-1]] for row in rows]


def _left_out(said: Wording) -> list[str]:
    """The games that do not count, though no referee has said so."""
    remarks = [
        each
        for each in said.standings.remarks
        if each.matter in (RemarkKind.UNREADABLE, RemarkKind.UNSETTLED)
    ]
    return [said.game(each.game) + said.words("grammar.colon") + _remark(said, each) for each in remarks]


def _clashes(listed: list[dict[str, Any]], words: Words) -> list[str]:
    """A table cannot have played one round with two sets of players."""
    players: dict[str, set[frozenset[str]]] = {}
    for game in listed:
        if game["today"] and game["table"] and game["round"] and game["scores"]:
            players.setdefault(game["name"], set()).add(frozenset(each["name"] for each in game["scores"]))
    return [words("evening.clash", game=name) for name, seatings in players.items() if len(seatings) > 1]


def _warning(said: Wording, alert: Alert) -> str:
    if alert.suspicion in _NAME_THEIR_PLACE:
        return said.warning(alert)
    return said.game(alert.game) + said.words("grammar.colon") + said.warning(alert)


def _is_of(verdict: Verdict, date: str) -> bool:
    """Whether it is a game of this evening, and not of a league's other evenings."""
    return verdict.record.is_game and is_dated(verdict.record, date)


def _whereabouts(verdict: Verdict, date: str) -> dict[str, Any]:
    record = verdict.record
    stage, table = place_of(record)
    return {
        "line": verdict.line,
        "stage": stage,
        "table": table,
        "round": record.round if record.round_written else None,
        "void": record.void is not None,
        "today": _is_of(verdict, date),
    }


def _tables(games: list[Verdict]) -> list[dict[str, Any]]:
    """Each as it played its last game, whatever the order in which they came."""
    tables = [table for game in sorted(games, key=_order_of_play) if (table := table_of(game))]
    return list({table["name"]: table for table in tables}.values())


def _order_of_play(verdict: Verdict) -> tuple[int, int]:
    return stage_number(place_of(verdict.record)[0]) or 0, verdict.record.round or 0


def _chart(games: Games, standings: Standings) -> dict[str, Any] | None:
    if len(games) < 2 or not 0 < len(standings.rows) <= MOST_LINES:
        return None
    played = evening_of(games, traced=False).games
    if not played:
        return None
    chart = Chart([row.player for row in standings.rows], _steps(played, standings))
    return {
        **{edge: getattr(chart, edge) for edge in ("width", "height", "left", "right", "levels", "ticks")},
        "lines": [line._asdict() for line in chart.lines],
    }


def _steps(played: list[Played], standings: Standings) -> list[dict[str, Number]]:
    """The totals after each round, which all tables play at once. The last has the fines outside games."""
    several_tables = len({place_of(game.verdict.record)[1] for game in played}) > 1
    by_round = several_tables and all(game.game.round for game in played)
    before: dict[str, Number] = {}
    gains: dict[tuple[int, ...], list[tuple[str, Number]]] = {}
    for number, game in enumerate(played):
        step = gains.setdefault(_order_of_play(game.verdict) if by_round else (number,), [])
        step += [(name, plus(total, times(before.get(name, 0), -1))) for name, total in game.totals.items()]
        before |= game.totals
    steps: list[dict[str, Number]] = [{}]
    for _, step in sorted(gains.items()):
        steps.append(totals := dict(steps[-1]))
        for name, gain in step:
            totals[name] = plus(totals.get(name, 0), gain)
    return [*steps[1:-1], {row.player: row.total for row in standings.rows}]
