"""A game tried in each room and seating that its notes, or its sheet, leave open."""

from typing import Any

from ..inputs.build import record_of
from ..inputs.draft import UNNAMED, GameDraft
from ..inputs.informal import Seating, filled_in, seatings
from ..model.actions import FactKind
from ..model.amounts import Number
from ..model.codes import STOPPING, Code
from ..model.findings import Fault
from ..model.record import GameRecord, Omitted
from ..model.scores import Doubt, Reason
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

    def __init__(self, draft: GameDraft, defaults: Defaults, chinese: bool) -> None:
        self.draft = draft
        self.defaults = defaults
        self.chinese = chinese
        self.rooms = draft.rooms
        self.players = draft.players

    def _record(self, room: str, seating: Seating) -> GameRecord:
        return record_of(filled_in(self.draft, room, seating, self.defaults, self.chinese), Defaults())

    def as_notation(self, record: GameRecord) -> str:
        rules = rules_for(record.room, record.settings or ()) if record.room else None
        words = Words("zh" if self.chinese else "en", record.players, rules)
        return "".join(f"{line}\n" for line in record_lines(record, words))

    def partly_read(self) -> str:
        if not (self.draft.events or self.draft.facts or self.draft.claim) or not 2 <= len(self.players) <= 6:
            return ""
        fitting = len(self.players) <= 3 and self.rooms
        record = self._record(self.rooms[0] if fitting else "gdy-wild", tuple(range(len(self.players))))
        record.room = self.rooms[0] if self.rooms else None
        record.settings = record.settings if fitting else ()
        return self.as_notation(record)

    def verdict(self, notes: bool = True, most_moves: int = MOST_MOVES_TRIED) -> Verdict:
        draft = self.draft
        tried = seatings(draft)[: max(2, most_moves // (len(draft.events) + 10))]
        ways = [(room, seating) for room in self.rooms for seating in tried]
        verdicts = {way: verdict_on(self._record(*way)) for way in ways}
        fitting = [
            way for way in ways if not any(fault.code in _MISFITS for fault in verdicts[way].faults)
        ] or ways
        usual = chosen = fitting[0]
        for way in fitting:
            if _errors(verdicts[way]) < _errors(verdicts[chosen]):
                chosen = way
        if draft.dealer is not None and Omitted.OPENING in draft.omit and self._as_whole_game(chosen):
            # The dealer is named and leads, and every hand is as large as it was dealt.
            draft.omit -= {Omitted.OPENING}
            return self.verdict(notes, most_moves)
        record = self._record(*chosen)
        record.read_as = self.as_notation(record)
        clean = [way for way in fitting if _errors(verdicts[way]) <= _errors(verdicts[chosen])]
        scores = _scores(verdicts[chosen], chosen[1])
        others = [way for way in clean if _scores(verdicts[way], way[1]) != scores] + [usual] * (
            chosen != usual
        )
        if notes or draft.turns or len(self.rooms) > 1:
            rooms = [room for room in self.rooms if room != chosen[0] and room in dict(others)]
            record.faults += self._assumed(record, chosen[1], notes, rooms)
        for fault in verdicts[usual].faults:
            if fault.is_error and (fault.code, fault.order) not in _errors(verdicts[chosen]):
                record.faults.append(_unproven(fault, verdicts[usual].record, record))
        verdict = verdict_on(record)
        if not (settlement := verdict.settlement):
            return verdict
        if others:
            settlement = settlement._replace(reasons=[*settlement.reasons, Reason.ASSUMED])
        if self._as_whole_game(chosen) not in (None, settlement.scores):
            reasons = list(dict.fromkeys([*settlement.reasons, Reason.ASSUMED]))
            settlement = settlement._replace(reasons=reasons, doubts=[*settlement.doubts, Doubt.OPENING])
        return verdict._replace(settlement=settlement)

    def _as_whole_game(self, way: tuple[str, Seating]) -> list[Number] | None:
        """The scores, with shut-outs, if the moves would also be a legal game from the deal on."""
        if not self.draft.turns or self.draft.told(FactKind.SHUT_OUT) or self.draft.told(FactKind.BOMBS):
            return None
        record = self._record(*way)
        record.omit -= {Omitted.OPENING}
        whole = verdict_on(record)
        return whole.settlement.scores if whole.settlement and not _errors(whole) else None

    def _assumed(self, record: GameRecord, seating: Seating, notes: bool, rooms: list[str]) -> list[Fault]:
        """`rooms` are the others, in which the game would come out otherwise."""
        unnamed = [
            record.players[seat] for seat, player in enumerate(seating) if self.players[player] == UNNAMED
        ]
        supplied = {
            "room": len(self.rooms) > 1,
            "seating": bool(self.draft.turns),
            "unnamed": bool(unnamed),
            "opening": notes and record.is_position,
            "passes": Omitted.PASSES in record.omit,
            "draws": Omitted.DRAWS in record.omit,
            "remarks": bool(self.draft.remarks),
        }
        listed = [what for what, was in supplied.items() if was]
        return [
            Fault(
                Code.ASSUMED,
                record.first,
                supplied=listed,
                room=record.room,
                rooms=rooms,
                seating=record.players,
                unnamed=unnamed,
                remarks=[place.span().marked for place in self.draft.remarks[:MOST_QUOTED]],
            )
        ]


def _errors(verdict: Verdict) -> set[tuple[Code, tuple[int, int]]]:
    return {(fault.code, fault.order) for fault in verdict.faults if fault.is_error}


def _scores(verdict: Verdict, seating: Seating) -> dict[int, Number] | None:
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
