"""A game's statements to its draft: the headers held against each other, and against the moves."""

import re

from ...model.codes import Code
from ...model.events import Event
from ...model.findings import Fault
from ...model.origin import Origin
from ...model.record import Omitted
from ...model.settings import Defaults, Settings
from ...rules.rooms import ROOMS
from ..common.numbers import number_in
from ..common.parser import Unreadable
from ..common.rooms import rooms_named
from ..draft import GameDraft
from .facts import read_facts, read_result
from .headers import FREE_TEXT, MAY_FOLLOW_MOVES, Header
from .inheritance import SETTINGS
from .origins import origin_of
from .passed_over import faults_in_text, is_unknown_key
from .statements import Statements

_PASSED_OVER = FREE_TEXT | {"title", "open", "unknown"}
_UNJUDGED = _PASSED_OVER | {"heading", "broken"}
_REPEATABLE = _UNJUDGED | {"penalty"}
_ORDINARY = FREE_TEXT | {*SETTINGS, "round", "result"}
_LATE = Code.BAD_HEADER.case("late")


def draft_of(game: Statements, defaults: Defaults) -> GameDraft:
    return _Resolver(game).resolve(defaults)


class _Resolver:
    def __init__(self, game: Statements) -> None:
        self.game = game
        self.faults = game.faults.copy()
        self.record = GameDraft(game.first_line(), faults=self.faults, players=game.names, until=game.until)
        self.explained = False

    def resolve(self, defaults: Defaults) -> GameDraft:
        game, record = self.game, self.record
        self._label()
        if not (game.moves or game.holds or game.faults) and _UNJUDGED.issuperset(game.by_key):
            broken = [header.fault(header.value) for header in game.headers if header.key == "broken"]
            self.faults += broken[:1] or [Fault(Code.NO_GAME, record.first)]
            return record
        if _only_recalls(game):
            self.faults.append(Fault(Code.BAD_HEADER.case("other-game"), record.first, header="void"))
            return record
        record.names_lost = self.explained = self._check_headers(defaults)
        if room := self._room(defaults.room):
            record.rooms, record.house_rules, record.rules_at = (
                (room,),
                self._rules(room),
                self._place_of("rules"),
            )
            record.listed, record.players_at = game.declared, self._place_of("players")
            if game.declared or not ("players" in game.by_key or "players" in game.inherited):
                self._fill(record)
        return record

    def _label(self) -> None:
        game, record = self.game, self.record
        record.labels = [
            *((key, text) for key in game.inherited if key in FREE_TEXT and (text := game.label(key))),
            *(
                ((header.part.subject or "").lower() if header.key == "custom" else header.key, header.value)
                for header in game.headers
                if header.key in FREE_TEXT and not header.shared
            ),
        ]
        record.id = game.value("id")
        record.round, record.round_written = game.round, bool(game.value("round"))
        record.continues = bool(game.before and record.round and game.before.round == record.round - 1)

    def _has_shared(self, key: str) -> Header | None:
        return next((each for each in self.game.headers if each.shared and each.key == key), None)

    def _check_headers(self, defaults: Defaults) -> bool:
        """Returns whether a faulty line above the moves may be why the room or the players are missing."""
        game = self.game
        faults: list[Fault] = []
        passed_over = bool(game.remarked)
        for header in game.headers:
            key, error = header.key, header.value if isinstance(header.value, Unreadable) else None
            misplaced = key not in _REPEATABLE and not header.shared and game.by_key.get(key) is not header
            if misplaced and not header.is_slip:
                late = key not in MAY_FOLLOW_MOVES and game.moves and header.order > game.moves[0].order
                faults.append(
                    Fault(_LATE if late else Code.BAD_HEADER.case("twice"), header.place, header=key)
                )
            elif key in _PASSED_OVER and (key != "unknown" or is_unknown_key(header)):
                passed_over = True
            elif error and (key != "game" or header.part.subject is not None or header.shared):
                faults.append(header.fault(error, names=game.names))
        if passed_over:
            faults += faults_in_text(game, defaults)
        for key, value in game.inherited.items():
            if (
                value is None
                and (key not in game.by_key or (key == "rules" and game.value(key) and key in game.session))
                and not (key in game.session and self._has_shared(key))
            ):
                faults.append(Fault(Code.BAD_HEADER.case("inherited"), self._inheriting(), header=key))
        if game.own_table:
            faults += self._unshared_changes()
        self.faults += faults
        start = game.moves[0].order if faults and game.moves else (10**18, 0)
        return any(fault.is_error and (fault.order < start or fault.case == _LATE) for fault in faults)

    def _unshared_changes(self) -> list[Fault]:
        """What another table has just changed may have been meant for this one too."""
        game, before = self.game, self.game.before
        assert before
        return [
            Fault(Code.UNCLEAR_GAME.case("table"), self._inheriting(), header=key)
            for key in sorted(before.changed - {*game.by_key, *game.session})
            if before.last.values.get(key) != game.inherited.get(key)
        ]

    def _room(self, default: str | None) -> str | None:
        game = self.game
        room: str | None = game.value("game")
        header = game.by_key.get("game")
        if room or (header and header.part.subject is not None):
            return room
        room = game.inherited.get("game", default)
        if header and room not in rooms_named(header.part.value):  # else 跑得快 alone was only a title
            self.faults.append(header.fault(header.value))
            return None
        if not (room or self.explained):
            self.faults.append(Fault(Code.BAD_HEADER.case("no-room"), self.record.first, rooms=tuple(ROOMS)))
        return room

    def _rules(self, room: str) -> Settings | None:
        game = self.game
        written, header = game.rules, game.by_key.get("rules")
        if written is None:
            return None if header or "rules" in game.inherited else ()
        if header and not _fits_hand_size(header.part.value, room):
            self.faults.append(Fault(Code.BAD_HEADER.case("other-room"), header.value_place, room=room))
            return None
        if "players" in game.by_key and "seats" not in dict(header.value if header else ()):
            return tuple(setting for setting in written if setting[0] != "seats")  # of an earlier table
        return written

    def _place_of(self, key: str) -> Origin:
        """A header's value, or the line by which it was inherited."""
        header = self.game.by_key.get(key) or self._has_shared(key)
        return header.value_place if header else self._inheriting()

    def _inheriting(self) -> Origin:
        header = self.game.by_key.get("round")
        return header.place if header else self.record.first

    def _fill(self, record: GameDraft) -> None:
        game = self.game
        record.last, record.holds, record.events = (
            game.last_line(),
            self._seat_holds(len(game.names) or 1),
            game.moves,
        )
        if base := game.value("base"):
            record.base = base
        if omit := game.value("omit"):
            record.omit = omit
        if game.is_position:
            record.omit |= {Omitted.OPENING}
            if not {"position", "omit"} & {*game.by_key, *game.session}:
                record.inherits_position = self._inheriting()
        if game.stating or not _ORDINARY.issuperset(game.by_key):
            read_facts(game, record)
        read_result(game, record)

    def _seat_holds(self, seats: int) -> list[Event | None]:
        game = self.game
        holds: list[Event | None] = [None] * seats
        start = game.moves[0].order if game.moves else None
        for name, move in game.holds:
            seat = game.seat(name)
            if start and move.order > start:
                self.record.seat_faults.append(Fault(Code.BAD_HEADER.case("late-holds"), move, seat))
            elif seat is None:
                at = origin_of(move).subject()
                self.record.seat_faults.append(
                    Fault(Code.UNKNOWN_PLAYER, at, typed=name, near=name, among=game.names)
                )
            elif holds[seat]:
                self.record.seat_faults.append(Fault(Code.BAD_HEADER.case("holds-twice"), move, seat))
            else:
                move.seat = seat
                holds[seat] = move
        return holds


def _only_recalls(game: Statements) -> bool:
    """Whether it is no more than `第1局作废`, below a later round."""
    if game.moves or game.holds or not (game.before and game.round) or set(game.by_key) != {"round", "void"}:
        return False
    return game.round <= (game.before.round or 0)


def _fits_hand_size(options: str, room: str) -> bool:
    """An app's line of options may repeat the room, as 16张."""
    found = "张" in options and re.search("(?<![^ ,/|·])(1[56]|十[五六])张", options)
    return not found or number_in(found[1]) == ROOMS[room].dealt
