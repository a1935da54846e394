"""What is typed on the page for a table: its players' names, its number and its base. And renaming."""

from collections.abc import Callable, Sequence
from typing import Any

from ..inputs.common.fold import fold, name_key
from ..inputs.common.keys import BASE
from ..inputs.common.labels import table_label
from ..model.actions import SHOWS, Action
from ..model.amounts import digits
from ..model.events import Event
from ..model.keys import KEYS
from ..results.verdict import Verdict
from ..rules.rooms import GDY
from ..words import LANGUAGES, Words
from ..writing.statements import header_line, move_line
from .kept import StoredGame
from .records import changed, read, standalone


def seating(players: Sequence[str], base: str, table: str, words: Words) -> dict[str, Any]:
    """The base and the table's number as they are kept; or the objection to what was typed."""
    amount = BASE.read_or_none(fold(base).strip())
    objection = problem_with_names(players, words)
    if not amount:
        objection = objection or words("evening.bad-base", typed=base)
    if not set(fold(table)).isdisjoint("#;:,()"):
        objection = objection or words("evening.bad-table", typed=table)
    return {"objection": objection, "base": digits(amount or 1), "name": table_label(table.strip())}


def renamed(verdict: Verdict, name_of: Callable[[str], str]) -> Verdict | None:
    """None if two of its players would have one name."""
    players = [name_of(player) for player in verdict.players]
    if len(set(map(name_key, players))) < len(players):
        return None
    return changed(verdict, players=players) if players != list(verdict.players) else verdict


def rename(old: str, name: str, kept: Sequence[StoredGame], words: Words) -> dict[str, Any]:
    """Each game's text with the new name; or why no game can have it."""
    if problem := problem_with_names([name], words):
        return {"problem": problem}
    texts = []
    for game in kept:
        verdict = renamed(game.verdict, lambda player: name if name_key(player) == name_key(old) else player)
        text = game.text if verdict is game.verdict else verdict and standalone(verdict, words)
        if not (text or game.deleted):
            return {"problem": words("web.bad-name" if verdict else "web.two-people", old=old, name=name)}
        texts.append(text or game.text)
    return {"texts": texts}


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
    verdict, *others = read("\n".join(lines))
    same = [name.casefold() for name in verdict.players] == [name.casefold() for name in names]
    return same and not others and verdict.winner == 1 and len(verdict.record.penalties) == 1
