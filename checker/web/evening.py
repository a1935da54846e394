"""An evening as the page draws it: the standings, their chart, the games and the tables."""

from typing import Any

from ..reports.chart import MOST_LINES, Chart
from ..reports.standings import Wording, game_name
from ..results.standings import GameRef, Standings
from ..results.verdict import Verdict
from ..standings.ranking import evening_of, standings_of
from ..words import Words
from .records import table_of
from .rulings import scores_of

Games = list[tuple[str, Verdict]]


def evening(games: Games, words: Words) -> dict[str, Any]:
    standings = standings_of(games)
    said = Wording(standings, words)
    remarks: dict[int, list[str]] = {}
    for remark in standings.remarks:
        remarks.setdefault(remark.game.number, []).append(said.remark(remark))
    return {
        "title": said.title(),
        "table": said.table(),
        "players": [row.player for row in standings.rows],
        "footnotes": said.footnotes(),
        "transfersTitle": said.transfers_title(),
        "transfers": said.transfers(),
        "warnings": [
            said.game(alert.game) + words("grammar.colon") + said.warning(alert)
            for alert in standings.warnings
        ],
        "chat": "\n".join(said.chat()),
        "chart": _chart(games, standings),
        "games": [
            {
                "line": verdict.line,
                "name": game_name(GameRef.of(number, path, verdict), words)
                or words("page.game", index=number),
                "scores": scores_of(verdict),
                "remarks": remarks.get(number, []),
            }
            for number, (path, verdict) in enumerate(games, 1)
        ],
        "tables": _tables(games),
    }


def _tables(games: Games) -> list[dict[str, Any]]:
    """Each as it last played, with the round that it plays next."""
    tables: dict[str, dict[str, Any]] = {}
    for _, verdict in games:
        if table := table_of(verdict):
            before = tables.get(table["name"], {}).get("next", 1)
            played = verdict.record.round if verdict.record.round_written else None
            tables[table["name"]] = {"table": table, "next": max(before, (played or before) + 1)}
    return list(tables.values())


def _chart(games: Games, standings: Standings) -> dict[str, Any] | None:
    if len(games) < 2 or not 0 < len(standings.rows) <= MOST_LINES:
        return None
    played = evening_of(games, traced=False).games
    if not played:
        return None
    chart = Chart([row.player for row in standings.rows], [game.totals for game in played])
    return {
        **{edge: getattr(chart, edge) for edge in ("width", "height", "left", "right", "levels", "ticks")},
        "lines": [line._asdict() for line in chart.lines],
    }
