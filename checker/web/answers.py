"""The one function that the page calls, over HTTP or under Pyodide."""

import json
from collections.abc import Callable
from typing import Any

from ..judging.options import Problem
from ..standings.ranking import evening_of
from ..words import Words
from .arrivals import Intake
from .evening import evening
from .messages import find_messages, write_message
from .names import rename, seating
from .offers import table_offer
from .records import within_its_evening
from .request import MOST_GAMES, BadRequest, Request, TooManyGames, read_request
from .rulings import rulings

__all__ = ["MOST_BYTES", "MOST_GAMES", "BadRequest", "answer"]

MOST_BYTES = 512 * 1024

Reply = dict[str, Any]


def answer(request: str) -> str:
    """JSON in, JSON out."""
    asked = read_request(request)
    if asked.ask not in _ASKS:
        raise BadRequest(f"ask must be one of {list(_ASKS)}")
    words = Words(asked.lang)
    try:
        reply = _ASKS[asked.ask](asked, words)
    except Problem as problem:
        reply = {"problem": problem.say(words)}
    except TooManyGames:
        reply = {"problem": words("web.too-many-games", limit=MOST_GAMES)}
    return json.dumps(reply)


def _rulings(asked: Request, words: Words) -> Reply:
    return rulings(asked.verdicts(), words)


def _evening(asked: Request, words: Words) -> Reply:
    return evening(asked.games(), asked.date, words)


def _report(asked: Request, words: Words) -> Reply:
    from ..reports.page import page

    played = evening_of(asked.games())
    if not asked.transfers:
        played = played._replace(standings=played.standings._replace(transfers=[]))
    return {"html": page(played, words, ranked=bool(asked.date))}


def _table(asked: Request, words: Words) -> Reply:
    """`text` has the house rules, as on a `rules` line."""
    room = asked.defaults().room
    if not room:
        raise BadRequest("a table needs a room")
    return table_offer(room, asked.text, words)


def _seating(asked: Request, words: Words) -> Reply:
    """`text` is the table's number."""
    return seating(asked.players.split("\n"), asked.base, asked.text, words)


def _rename(asked: Request, words: Words) -> Reply:
    return rename(asked.old, asked.text, asked.kept_games(), words)


def _message(asked: Request, words: Words) -> Reply:
    games = [within_its_evening(game, asked.date) for game in asked.verdicts()]
    if any(game.stop for game in games):
        return {"problem": words("evening.cannot-send")}
    return {"text": write_message(games, asked.mark, asked.sent, words)}


def _arrivals(asked: Request, words: Words) -> Reply:
    """The tables' messages are taken first. What stands around them is left for a second look."""
    intake = Intake(asked.kept_games(), asked.title, asked.date, asked.aliases, words)
    messages, around = find_messages(asked.text)
    if messages:
        intake.take_messages(messages)
        rest = around if any(each.players for each in asked.verdicts(around)) else ""
    else:
        rest = "" if intake.take_text(asked.verdicts()) else asked.text
    if intake.games_after() > MOST_GAMES:
        raise TooManyGames
    return intake.reply() | {"messages": len(messages), "rest": rest}


_ASKS: dict[str, Callable[[Request, Words], Reply]] = {
    "rulings": _rulings,
    "evening": _evening,
    "report": _report,
    "table": _table,
    "seating": _seating,
    "rename": _rename,
    "message": _message,
    "arrivals": _arrivals,
}
