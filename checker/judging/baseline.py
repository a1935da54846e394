"""The findings that a team knows of. An entry says which game and what was found, and never where."""

import json
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from hashlib import blake2b
from typing import Any

from ..model.actions import Action
from ..model.amounts import Number, digits
from ..model.cards import in_order
from ..model.codes import STOPPING, Code, Severity
from ..model.events import Event
from ..model.findings import Fault
from ..model.record import GameRecord
from ..results.verdict import Verdict
from ..words.notation import Notation

# Text that was never read stands behind these, so one entry would let any number of games through.
_NEVER_KNOWN = (Code.BAD_ENCODING, Code.NO_GAME, Code.TOO_LARGE, Code.UNCONFIRMED)
_OF_THE_RESULT = (Code.WRONG_RESULT, Code.DOUBTFUL_RESULT)
_TOTAL = Code.WRONG_RESULT.case("total")
_FIRST_FIELDS = ("id", "round", "moves", "code")  # so that the entries sort by game
_ENGLISH = Notation("en")


class Baseline:
    """`entries` counts each entry as often as one game may have it. Without them, every finding is known."""

    def __init__(self, entries: Counter[str] | None) -> None:
        self.entries = entries

    def sift(self, verdict: Verdict, ignored: Collection[str]) -> tuple[list[Fault], list[str]]:
        """A game's new findings, and the entries of its known ones."""
        game = _game(verdict.record)
        # Once its fouls are known, a game's result is held against it.
        excused = self._known(game, verdict, verdict.faults)
        faults = verdict.shown(ignored, excused)
        known = self._known(game, verdict, faults)
        return [fault for fault in faults if fault not in known], list(known.values())

    def _known(self, game: dict[str, Any], verdict: Verdict, faults: list[Fault]) -> dict[Fault, str]:
        known = {}
        seen: Counter[str] = Counter()
        for fault in faults:
            if fault.code in _NEVER_KNOWN or fault.code.severity is Severity.NOTE:
                continue
            entry = entry_text(game | _finding(fault, verdict))
            seen[entry] += 1
            if self.entries is None or seen[entry] <= self.entries[entry]:
                known[fault] = entry
        return known


def entry_text(fields: dict[str, Any]) -> str:
    """One line of JSON, the same in whatever order the fields come."""
    first = {name: fields[name] for name in _FIRST_FIELDS if name in fields}
    return json.dumps(first | dict(sorted(fields.items())), ensure_ascii=False)


def _game(record: GameRecord) -> dict[str, Any]:
    if record.id:
        return {"id": record.id, "round": record.round} if record.round_written else {"id": record.id}
    return {"moves": _digest(record.events)}


def _digest(events: Iterable[Event]) -> str:
    moves = "\n".join(f"{event.seat} {_move(event.action)}" for event in events)
    return blake2b(moves.encode(), digest_size=6).hexdigest()


def _finding(fault: Fault, verdict: Verdict) -> dict[str, Any]:
    players = verdict.players
    # A result is no less known when a new foul puts it in doubt.
    found: dict[str, Any] = {"code": Code.WRONG_RESULT if fault.code in _OF_THE_RESULT else fault.code}
    if fault.seat is not None and 0 <= fault.seat < len(players):
        found["player"] = players[fault.seat]
    if isinstance(fault.at, Event):
        found["move"] = _move(fault.at.action)
    elif fault.code in STOPPING or fault.code is Code.UNKNOWN_KEY:
        found["text"] = str(fault.values.get("typed") or fault.origin.span().marked)
    # Nothing checks the rest of a game that stops, so any change in its moves or its result must show here.
    stops = fault.code in STOPPING
    if stops:
        found["moves"] = _digest(verdict.record.events)
    if top := fault.values.get("top"):
        found["to_beat"] = _move(top)
    if fault.case == _TOTAL:
        name = fault.values["name"]
        found["claimed"] = f"{name} {fault.values['typed']}"
        found["computed"] = _scores([name], [fault.values["total"]])
    elif stops or fault.code in _OF_THE_RESULT:
        if verdict.claimed:
            found["claimed"] = _scores(players, verdict.claimed)
        if verdict.settlement:
            found["computed"] = _scores(players, verdict.settlement.scores)
    return found


def _move(action: Action) -> str:
    cards = _ENGLISH.row(in_order(action.cards)) if action.number is None else action.number
    return f"{action.kind} {cards}".strip()


def _scores(players: Sequence[str], scores: Sequence[Number]) -> str:
    return ", ".join(
        f"{name} {digits(score, sign=True)}" for name, score in zip(players, scores, strict=True)
    )
