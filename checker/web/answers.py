"""The one function that the page calls, over HTTP or under Pyodide."""

import json
from collections.abc import Callable
from itertools import islice
from typing import Any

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
FILE_NAME = "gdylint.txt"


class BadRequest(ValueError):
    """No page of ours sends this."""


def answer(request: str) -> str:
    """JSON in, JSON out. A request has `ask`, `lang` and `text`; perhaps the table's `room` and `rules`."""
    ask, lang, text, room, rules = _read(request)
    words = Words(lang)
    try:
        reply = _ASKS[ask](text, read_defaults(room or None, [rules]), words)
    except Problem as problem:
        reply = {"problem": problem.say(words)}
    except _TooManyGames:
        reply = {"problem": words("web.too-many-games", limit=MOST_GAMES)}
    return json.dumps(reply)


def _read(request: str) -> list[str]:
    try:
        asked = json.loads(request)
        fields = [asked["ask"], asked["lang"], asked["text"], asked.get("room", ""), asked.get("rules", "")]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise BadRequest("expected a JSON object with ask, lang and text") from None
    if not all(isinstance(field, str) for field in fields):
        raise BadRequest("every field must be a string")
    if fields[0] not in _ASKS or fields[1] not in LANGUAGES:
        raise BadRequest(f"ask must be one of {list(_ASKS)}, and lang one of {list(LANGUAGES)}")
    return fields


class _TooManyGames(Exception):
    pass


def _verdicts(text: str, defaults: Defaults) -> list[Verdict]:
    verdicts = list(islice(check_lines(split_lines([text.removeprefix("\ufeff")]), defaults), MOST_GAMES + 1))
    if len(verdicts) > MOST_GAMES:
        raise _TooManyGames
    # The table's house rules are for notes on a game in its room. A record has its own.
    records = [verdict.record for verdict in verdicts]
    if defaults.rules and any(
        each.read_as is None or each.room not in (defaults.room, None) for each in records
    ):
        return _verdicts(text, Defaults(defaults.room))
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
