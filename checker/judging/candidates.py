"""A game tried in each room and seating that its notes, or its sheet, leave open."""

from collections.abc import Sequence
from typing import Any

from ..inputs.notes.records import players_of, record_of, rooms_of, seatings
from ..inputs.notes.said import UNNAMED, Said
from ..model.amounts import Number
from ..model.codes import STOPPING, Code
from ..model.findings import Fault
from ..model.record import GameRecord, Omitted
from ..model.scores import Reason
from ..model.settings import Defaults
from ..results.verdict import Verdict
from ..rules import rules_for
from ..words import Words
from ..writing.records import record_lines
from .verdicts import verdict_on

MOST_MOVES_TRIED = 240  # over all the seatings of a room
MOST_QUOTED = 10
_MISFITS = STOPPING | {Code.NOT_IN_DECK}


class Candidates:
    """An assumption never convicts: an error that another of these would clear is only a warning."""

    def __init__(self, said: Said, defaults: Defaults, chinese: bool) -> None:
        self.said = said
        self.defaults = defaults
        self.chinese = chinese
        self.rooms = rooms_of(said, defaults)
        self.players = players_of(said, defaults)

    def _record(self, room: str, seating: Sequence[str]) -> GameRecord:
        return record_of(self.said, room, seating, self.defaults, self.chinese)

    def as_notation(self, record: GameRecord) -> str:
        rules = rules_for(record.room, record.settings or ()) if record.room else None
        words = Words("zh" if self.chinese else "en", record.players, rules)
        return "".join(f"{line}\n" for line in record_lines(record, words))

    def partly_read(self) -> str:
        if self.said.is_empty or not 2 <= len(self.players) <= 6:
            return ""
        fitting = len(self.players) <= 3 and self.rooms
        record = self._record(self.rooms[0] if fitting else "gdy-wild", self.players)
        record.room = self.rooms[0] if self.rooms else None
        record.settings = record.settings if fitting else ()
        return self.as_notation(record)

    def verdict(self, notes: bool = True) -> Verdict:
        said = self.said
        tried = seatings(said, self.players)[: max(2, MOST_MOVES_TRIED // (len(said.moves) + 10))]
        ways = [(room, seating) for room in self.rooms for seating in tried]
        verdicts = {way: verdict_on(self._record(*way)) for way in ways}
        fitting = [
            way for way in ways if not any(fault.code in _MISFITS for fault in verdicts[way].faults)
        ] or ways
        usual = chosen = fitting[0]
        for way in fitting:
            if _errors(verdicts[way]) < _errors(verdicts[chosen]):
                chosen = way
        record = self._record(*chosen)
        record.read_as = self.as_notation(record)
        clean = [way for way in fitting if _errors(verdicts[way]) <= _errors(verdicts[chosen])]
        open_score = any(
            _scores(verdicts[way], way[1]) != _scores(verdicts[chosen], chosen[1]) for way in clean
        )
        if notes or said.turns or len(self.rooms) > 1:
            record.faults += self._assumed(record, chosen[1], notes)
        for fault in verdicts[usual].faults:
            if fault.is_error and (fault.code, fault.order) not in _errors(verdicts[chosen]):
                record.faults.append(_unproven(fault, verdicts[usual].record, record))
        verdict = verdict_on(record)
        if verdict.settlement and (open_score or chosen != usual):
            settlement = verdict.settlement._replace(reasons=[*verdict.settlement.reasons, Reason.ASSUMED])
            return verdict._replace(settlement=settlement)
        return verdict

    def _assumed(self, record: GameRecord, seating: Sequence[str], notes: bool) -> list[Fault]:
        unnamed = [record.players[seat] for seat, name in enumerate(seating) if name.startswith(UNNAMED)]
        supplied = {
            "room": len(self.rooms) > 1,
            "seating": bool(self.said.turns),
            "unnamed": bool(unnamed),
            "opening": notes,
            "passes": Omitted.PASSES in record.omit,
            "draws": Omitted.DRAWS in record.omit,
            "remarks": bool(self.said.remarks),
        }
        listed = [what for what, was in supplied.items() if was]
        return [
            Fault(
                Code.ASSUMED,
                record.first,
                supplied=listed,
                room=record.room,
                seating=record.players,
                unnamed=unnamed,
                remarks=[place.span().marked for place in self.said.remarks[:MOST_QUOTED]],
            )
        ]


def _errors(verdict: Verdict) -> set[tuple[Code, tuple[int, int]]]:
    return {(fault.code, fault.order) for fault in verdict.faults if fault.is_error}


def _scores(verdict: Verdict, seating: Sequence[str]) -> dict[str, Number] | None:
    return dict(zip(seating, verdict.settlement.scores, strict=True)) if verdict.settlement else None


def _unproven(error: Fault, usual: GameRecord, chosen: GameRecord) -> Fault:
    case = Code.ASSUMED.case("room" if usual.room != chosen.room else "seating")
    values: dict[str, Any] = {
        "room": usual.room,
        "other_room": chosen.room,
        "seating": usual.players,
        "other_seating": chosen.players,
    }
    return Fault(case, error.origin, error=error.code, **values)
