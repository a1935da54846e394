"""The one function that the page calls, over HTTP or under Pyodide."""

import json
from collections.abc import Callable
from itertools import islice
from typing import Any, NamedTuple

from ..inputs.common.fold import fold
from ..inputs.common.keys import BASE
from ..inputs.source.text import split_lines
from ..judging.games import check_lines
from ..judging.options import Problem, read_defaults
from ..model.settings import Defaults
from ..results.verdict import Verdict
from ..standings.ranking import evening_of
from ..words import LANGUAGES, Words
from .evening import evening
from .offers import table_offer
from .records import problem_with_names
from .rulings import rulings

MOST_BYTES = 512 * 1024
MOST_GAMES = 1000
MOST_SEATS = 6
FILE_NAME = "gdylint.txt"


class BadRequest(ValueError):
    """No page of ours sends this."""


class _Request(NamedTuple):
    ask: str
    lang: str
    text: str
    # The page's table, for notes and sheets that leave these out.
    room: str = ""
    rules: str = ""
    players: str = ""  # one a line, in the order of play
    base: str = ""
    confirm: str = ""  # anything, to take drafts as they stand


def answer(request: str) -> str:
    """JSON in, JSON out."""
    asked = _read(request)
    words = Words(asked.lang)
    try:
        reply = _ASKS[asked.ask](asked.text, _defaults(asked), words)
    except Problem as problem:
        reply = {"problem": problem.say(words)}
    except _TooManyGames:
        reply = {"problem": words("web.too-many-games", limit=MOST_GAMES)}
    return json.dumps(reply)


def _read(request: str) -> _Request:
    try:
        fields = json.loads(request)
        asked = _Request(**{name: fields[name] for name in _Request._fields if name in fields})
    except (ValueError, TypeError, RecursionError):
        raise BadRequest("expected a JSON object with ask, lang and text") from None
    if not all(isinstance(field, str) for field in asked):
        raise BadRequest("every field must be a string")
    if asked.ask not in _ASKS or asked.lang not in LANGUAGES:
        raise BadRequest(f"ask must be one of {list(_ASKS)}, and lang one of {list(LANGUAGES)}")
    return asked


def _defaults(asked: _Request) -> Defaults:
    table = read_defaults(asked.room or None, [asked.rules])
    players = tuple(name for name in asked.players.split("\n") if name)[:MOST_SEATS]
    base = BASE.sound(fold(asked.base)) or 1
    return Defaults(table.room, (), bool(asked.confirm), players, table.rules, base)


class _TooManyGames(Exception):
    pass


def _verdicts(text: str, defaults: Defaults) -> list[Verdict]:
    verdicts = list(islice(check_lines(split_lines([text.removeprefix("\ufeff")]), defaults), MOST_GAMES + 1))
    if len(verdicts) > MOST_GAMES:
        raise _TooManyGames
    return verdicts


def _rulings(text: str, defaults: Defaults, words: Words) -> dict[str, Any]:
    return rulings(_verdicts(text, defaults), words)


def _evening(text: str, defaults: Defaults, words: Words) -> dict[str, Any]:
    return evening([(FILE_NAME, verdict) for verdict in _verdicts(text, defaults)], words)


def _report(text: str, defaults: Defaults, words: Words) -> dict[str, Any]:
    from ..reports.page import page

    return {"html": page(evening_of((FILE_NAME, verdict) for verdict in _verdicts(text, defaults)), words)}


def _table(text: str, defaults: Defaults, words: Words) -> dict[str, Any]:
    """`text` has the house rules, as on a `rules` line."""
    if not defaults.room:
        raise BadRequest("a table needs a room")
    return table_offer(defaults.room, text, words)


def _names(text: str, defaults: Defaults, words: Words) -> dict[str, Any]:
    return {"objection": problem_with_names(text.split("\n"), words)}


_ASKS: dict[str, Callable[[str, Defaults, Words], dict[str, Any]]] = {
    "rulings": _rulings,
    "evening": _evening,
    "report": _report,
    "names": _names,
    "table": _table,
}
