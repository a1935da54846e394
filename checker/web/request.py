"""What the page asks, read and checked."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from itertools import islice

from ..inputs.common.fold import fold
from ..inputs.common.keys import BASE
from ..inputs.source.text import split_lines
from ..judging.games import check_lines
from ..judging.options import read_defaults
from ..model.settings import Defaults
from ..results.verdict import Verdict
from ..words import LANGUAGES
from .kept import StoredGame

MOST_GAMES = 1000
MOST_SEATS = 6
FILE_NAME = "gdylint.txt"


class BadRequest(ValueError):
    """No page of ours sends this."""


class TooManyGames(Exception):
    pass


@dataclass(frozen=True)
class Request:
    ask: str = ""
    lang: str = ""
    text: str = ""
    # The page's table, for notes and sheets that leave these out.
    room: str = ""
    rules: str = ""
    players: str = ""  # one a line, in the order of play
    base: str = ""
    confirm: str = ""  # anything, to take drafts as they stand
    # The page's evening.
    title: str = ""
    date: str = ""
    kept: Sequence[object] = field(default_factory=list)  # its games, as `Kept.of` takes them
    aliases: Mapping[str, str] = field(default_factory=dict)
    transfers: bool = True  # whether the report says who pays whom
    mark: str = ""  # of its messages
    sent: str = ""  # the time of the one that is asked for
    old: str = ""  # the name that `text` is to replace

    def defaults(self) -> Defaults:
        table = read_defaults(self.room or None, [self.rules])
        players = tuple(name for name in self.players.split("\n") if name)[:MOST_SEATS]
        base = BASE.read_or_none(fold(self.base)) or 1
        return Defaults(table.room, (), bool(self.confirm), players, table.rules, base)

    def verdicts(self, text: str | None = None) -> list[Verdict]:
        lines = split_lines([(self.text if text is None else text).removeprefix("\ufeff")])
        verdicts = list(islice(check_lines(lines, self.defaults()), MOST_GAMES + 1))
        if len(verdicts) > MOST_GAMES:
            raise TooManyGames
        return verdicts

    def games(self) -> list[tuple[str, Verdict]]:
        return [(FILE_NAME, verdict) for verdict in self.verdicts()]

    def kept_games(self) -> list[StoredGame]:
        try:
            return [StoredGame.of(game) for game in self.kept]
        except (TypeError, KeyError, ValueError):
            raise BadRequest("kept must be games as the page stores them") from None


def read_request(request: str) -> Request:
    names, usual = [each.name for each in fields(Request)], Request()
    try:
        given = json.loads(request)
        asked = Request(**{name: given[name] for name in names if name in given})
    except (ValueError, TypeError, RecursionError):
        raise BadRequest("expected a JSON object with ask, lang and text") from None
    for name in names:
        if type(getattr(asked, name)) is not type(getattr(usual, name)):
            raise BadRequest(f"{name} is of the wrong type")
    if not all(isinstance(name, str) for name in asked.aliases.values()):
        raise BadRequest("aliases must be names")
    if asked.lang not in LANGUAGES:
        raise BadRequest(f"lang must be one of {list(LANGUAGES)}")
    return asked
