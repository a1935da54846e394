"""A game's statements to its draft: the headers held against each other, and against the moves."""

import re

from ...model.codes import Code
from ...model.events import Event
from ...model.findings import Fault
from ...model.origin import Origin
from ...model.record import Omitted
from ...model.settings import Defaults, Settings
from ...rules.rooms import ROOMS
from ..common import keys
from ..common.fold import name_key
from ..common.keys import AnyKey
from ..common.numbers import number_in
from ..common.rooms import rooms_named
from ..common.rulings import fined_names
from ..draft import GameDraft
from .facts import read_facts, read_result
from .game import WrittenGame
from .headers import FREE_TEXT, MAY_FOLLOW_MOVES, NEED_NO_GAME
from .inheritance import SETTINGS
from .origins import origin_of
from .other_text import faults_in_text
from .roster import MOST_NAMES
from .statements import BadHeader, BrokenLine, Header, Keyed, Statement, UnknownKey, key_in

_REPEATABLE = FREE_TEXT | {*NEED_NO_GAME}
_ORDINARY = FREE_TEXT | {*SETTINGS, keys.ROUND, keys.RESULT}
_LATE = Code.BAD_HEADER.case("late")


def draft_of(game: WrittenGame, defaults: Defaults) -> GameDraft:
    return _Resolver(game, defaults).resolve()


class _Resolver:
    def __init__(self, game: WrittenGame, defaults: Defaults) -> None:
        self.game, self.headers, self.defaults = game, game.headers, defaults
        self.draft = GameDraft(game.first_line(), faults=game.faults.copy(), players=game.roster.names)
        self.draft.until = game.border[:2] if game.border else None
        # Few events have a fact or a remark, and most games none.
        self.annotated = [move for move in game.moves if not move.action.plain]
        self.annotated += [move for _, move in game.holds if move.action.remarks]

    def resolve(self) -> GameDraft:
        game, headers, draft = self.game, self.headers, self.draft
        draft.only_scores = not (game.moves or game.holds) and self._has_only_scores()
        if draft.only_scores and not game.roster.declared:
            draft.players = _seat_those_named(game)
        self._label()
        if not (game.moves or game.holds or game.faults) and FREE_TEXT.issuperset(headers.own):
            broken = [each.fault(each.error) for each in game.statements if isinstance(each, BrokenLine)]
            draft.faults += broken[:1] or [Fault(Code.NO_GAME, draft.first)]
            return draft
        if _only_recalls(game):
            draft.faults.append(Fault(Code.BAD_HEADER.case("other-game"), draft.first, header=keys.VOID))
            return draft
        if faults := self._check_statements() + self._check_inheritance():
            draft.faults += faults
            start = game.moves[0].order if game.moves else (10**18, 0)
            draft.names_lost = any(f.is_error and (f.order < start or f.case == _LATE) for f in faults)
        if draft.only_scores:
            self._fill_scores()
        elif room := self._room():
            draft.rooms, draft.house_rules = (room,), self._rules(room)
            draft.rules_at, draft.players_at = self._place_of(keys.RULES), self._place_of(keys.PLAYERS)
            draft.listed = game.roster.declared
            if draft.listed or not headers.has(keys.PLAYERS):
                self._fill()
        return draft

    def _has_only_scores(self) -> bool:
        """In a room, a result without moves may be a log that has lost them, unless it says otherwise."""
        headers = self.headers
        if self.game.is_no_game or headers.has(keys.SCORES_ONLY):
            return True
        has_room = headers.has(keys.GAME) or self.defaults.room_of_every_game
        return not has_room and (keys.RESULT in headers.own or keys.RULED in headers.own)

    def _fill_scores(self) -> None:
        game, draft = self.game, self.draft
        read_facts(game, draft)
        read_result(game, draft)
        draft.faults += draft.seat_faults
        has_scores = (draft.claim and draft.claim.scores) or draft.ruled or draft.void is not None
        if not (has_scores or game.is_no_game or any(fault.is_error for fault in draft.faults)):
            draft.faults.append(Fault(Code.BAD_HEADER.case("no-scores"), draft.first))

    def _label(self) -> None:
        headers, draft = self.headers, self.draft
        labels: list[tuple[str, str]] = [
            (str(key), text)
            for key in headers.inherited
            if key in FREE_TEXT and (text := headers.inherited_label(key, draft.players))
        ]
        for each in self.game.statements:
            if isinstance(each, Header) and each.key in FREE_TEXT and not each.shared:
                key = (each.part.subject or "").lower() if each.key is keys.CUSTOM else str(each.key)
                labels.append((key, each.value))
        draft.labels, draft.id = labels, headers.value(keys.ID)
        draft.round, draft.round_written = headers.round, bool(headers.value(keys.ROUND))
        draft.continues = bool(headers.before and draft.round and headers.before.round == draft.round - 1)

    def _check_statements(self) -> list[Fault]:
        faults: list[Fault] = []
        has_other_text = bool(self.annotated)
        for each in self.game.statements:
            if isinstance(each, (Header, BadHeader)):
                has_other_text |= each.key in FREE_TEXT
                if fault := self._check_header(each):
                    faults.append(fault)
            elif isinstance(each, (UnknownKey, BrokenLine)) and each.error.case.code is not Code.UNKNOWN_KEY:
                faults.append(each.fault(each.error, names=self.draft.players))
            else:
                has_other_text = True
        return faults + faults_in_text(self.game, self.defaults) if has_other_text else faults

    def _check_header(self, header: Keyed) -> Fault | None:
        key, moves = header.key, self.game.moves
        misplaced = self.headers.own.get(key) is not header and key not in _REPEATABLE and not header.shared
        if misplaced and not (isinstance(header, BadHeader) and header.is_slip):
            late = key not in MAY_FOLLOW_MOVES and moves and header.order > moves[0].order
            return Fault(_LATE if late else Code.BAD_HEADER.case("twice"), header.place, header=key)
        if isinstance(header, Header) or (
            key is keys.GAME and header.part.subject is None and not header.shared
        ):
            return None  # 跑得快 alone may be only a title
        return header.fault(header.error, names=self.draft.players)

    def _check_inheritance(self) -> list[Fault]:
        headers, before = self.headers, self.headers.before
        if not (headers.inherited or headers.own_table):
            return []
        faults = [
            Fault(Code.BAD_HEADER.case("inherited"), self._inheriting(), header=key)
            for key, value in headers.inherited.items()
            if value is None and self._needs_inherited(key)
        ]
        if before and headers.own_table:
            # What another table has just changed may have been meant for this one too.
            faults += [
                Fault(Code.UNCLEAR_GAME.case("table"), self._inheriting(), header=key)
                for key in sorted(before.changed - {*headers.own, *headers.session})
                if before.last.values.get(key) != headers.inherited.get(key)
            ]
        return faults

    def _needs_inherited(self, key: AnyKey) -> bool:
        headers = self.headers
        if key in headers.session and self._shared(key):
            return False  # the line is this game's, and has its own error
        adds_to_session = key is keys.RULES and key in headers.session and bool(headers.value(keys.RULES))
        return key not in headers.own or adds_to_session

    def _shared(self, key: AnyKey) -> Statement | None:
        return next((each for each in self.game.statements if each.shared and key_in(each) is key), None)

    def _room(self) -> str | None:
        headers, draft = self.headers, self.draft
        room, header = headers.value(keys.GAME), headers.own.get(keys.GAME)
        if room or (header and header.part.subject is not None):
            return room
        room = keys.GAME.typed(headers.inherited.get(keys.GAME, self.defaults.room))
        if isinstance(header, BadHeader) and room not in rooms_named(header.part.value):
            draft.faults.append(header.fault(header.error))
            return None
        if not (room or draft.names_lost):
            draft.faults.append(Fault(Code.BAD_HEADER.case("no-room"), draft.first, rooms=tuple(ROOMS)))
        return room

    def _rules(self, room: str) -> Settings | None:
        headers = self.headers
        written, header = headers.rules, headers.own.get(keys.RULES)
        if written is None:
            return None if headers.has(keys.RULES) else ()
        if header and not _fits_hand_size(header.part.value, room):
            self.draft.faults.append(Fault(Code.BAD_HEADER.case("other-room"), header.value_place, room=room))
            return None
        own = dict(headers.value(keys.RULES) or ()) if header else {}
        if keys.PLAYERS in headers.own and "seats" not in own:
            return tuple(setting for setting in written if setting[0] != "seats")  # of an earlier table
        return written

    def _place_of(self, key: AnyKey) -> Origin:
        """A header's value, or the line by which it was inherited."""
        header = self.headers.own.get(key) or (key in self.headers.session and self._shared(key))
        return header.value_place if header else self._inheriting()

    def _inheriting(self) -> Origin:
        header = self.headers.own.get(keys.ROUND)
        return header.place if header else self.draft.first

    def _fill(self) -> None:
        game, headers, draft = self.game, self.headers, self.draft
        draft.last, draft.holds, draft.events = game.last_line(), self._seat_holds(), game.moves
        draft.base = headers.value(keys.BASE) or 1
        draft.omit = headers.value(keys.OMIT) or frozenset()
        if game.is_position:
            draft.omit |= {Omitted.OPENING}
            if headers.is_position and not {keys.POSITION, keys.OMIT} & {*headers.own, *headers.session}:
                draft.inherits_position = self._inheriting()
        if self.annotated or not _ORDINARY.issuperset(headers.own) or headers.has(keys.SIDE_STAKES):
            read_facts(game, draft, self.annotated)
        read_result(game, draft)

    def _seat_holds(self) -> list[Event | None]:
        game, names, faults = self.game, self.draft.players, self.draft.seat_faults
        holds: list[Event | None] = [None] * max(1, len(names))
        start = game.moves[0].order if game.moves else None
        for name, move in game.holds:
            seat = game.roster.seat(name)
            if start and move.order > start:
                faults.append(Fault(Code.BAD_HEADER.case("late-holds"), move, seat))
            elif seat is None:
                at = origin_of(move).subject()
                faults.append(Fault(Code.UNKNOWN_PLAYER, at, typed=name, near=name, among=names))
            elif holds[seat]:
                faults.append(Fault(Code.BAD_HEADER.case("holds-twice"), move, seat))
            else:
                move.seat = seat
                holds[seat] = move
        return holds


def _seat_those_named(game: WrittenGame) -> list[str]:
    """Without a `players` line, the scores or the fines say who the players are."""
    ruled = game.headers.value(keys.RULED)
    names = [name for name, _ in game.headers.value(keys.RESULT) or (ruled[0] if ruled else ())]
    for each in game.statements if not names else ():
        if key_in(each) is keys.PENALTY:
            names += fined_names(each.part.value)
    names = list({name_key(name): name for name in names}.values())[:MOST_NAMES]
    game.roster.name(names, declared=False)
    return names


def _only_recalls(game: WrittenGame) -> bool:
    """Whether it is no more than `第1局作废`, below a later round."""
    headers = game.headers
    if game.moves or game.holds or not (headers.before and headers.round):
        return False
    return set(headers.own) == {keys.ROUND, keys.VOID} and headers.round <= (headers.before.round or 0)


def _fits_hand_size(options: str, room: str) -> bool:
    """An app's line of options may repeat the room, as 16张."""
    found = "张" in options and re.search("(?<![^ ,/|·])(1[56]|十[五六])张", options)
    return not found or number_in(found[1]) == ROOMS[room].dealt
