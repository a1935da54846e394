"""The statements of one game, as they are gathered."""

from dataclasses import replace
from typing import NamedTuple

from ...model.actions import HOLDS, SHOWS, Kind
from ...model.codes import Code
from ...model.events import Event
from ...model.findings import Fault
from ..common import keys
from ..common.keys import AnyKey
from ..common.parser import Unreadable
from ..common.places import WholeLine
from ..common.rulings import Named, is_game
from .headers import FREE_TEXT, MAY_FOLLOW_MOVES, NEED_NO_GAME, STARTS_GAME, Headers
from .inheritance import SHAREABLE, Inheritance
from .origins import origin_of
from .roster import Roster
from .statements import BadHeader, Header, Keyed, Statement, Title, UnknownKey, key_in


class Border(NamedTuple):
    """Where the next game starts."""

    line: int
    offset: int  # if that is mid-line
    is_clean: bool  # it can be read from there on, without this game


class WrittenGame:
    def __init__(self, before: Inheritance | None) -> None:
        self.headers = Headers(before)
        self.roster = Roster()
        self.statements: list[Statement] = []  # all but the players'
        self.holds: list[tuple[str, Event]] = []
        self.moves: list[Event] = []
        self.faults: list[Fault] = []
        self.first: WholeLine | None = None  # titles apart
        self.last_refused = (0, 0)  # the position of the last player's statement that is not among the moves
        self.gap = 0  # its last blank line
        self.border: Border | None = None
        self._sharing: set[AnyKey] | None = None  # the keys so far, while a `session` block lasts
        if players := self.headers.value(keys.PLAYERS):
            self.roster.name(players, declared=True)

    def begin(self, line: int, text: str) -> None:
        self.first = self.first or WholeLine(line, text)

    def refuse(self, fault: Fault) -> None:
        """For a player's statement that cannot be used."""
        self.faults.append(fault)
        self.last_refused = fault.order

    def add(self, name: str, move: Event) -> None:
        if move.action.kind is not HOLDS:
            self.moves.append(move)
            return
        self.holds.append((name, move))
        if self.is_naming:
            self.deal_to(name)

    @property
    def is_naming(self) -> bool:
        """Whether the `holds` lines are what names the players."""
        if self.roster.declared or self.moves:
            return False
        players = self.headers.own.get(keys.PLAYERS)
        return players is None or (isinstance(players, BadHeader) and players.may_be_other_word)

    def deal_to(self, name: str) -> None:
        before = self.headers.before
        self.roster.deal_to(name, before.last.names if before and self.headers.is_later_round else ())

    def keep(self, statement: Statement) -> None:
        key = key_in(statement)
        if (self._sharing is not None or key is keys.SESSION) and self._share(statement, key):
            return
        if not (self.first or isinstance(statement, Title)):
            self.begin(statement.line, statement.here.text)
        if isinstance(statement, (Header, BadHeader)):
            self._keep_header(statement)
        else:
            self.statements.append(statement)

    def _keep_header(self, header: Keyed) -> None:
        key, own = header.key, self.headers.own
        if earlier := own.get(key):
            if isinstance(earlier, Header):
                header = self._with_options(earlier, header)
            elif earlier.is_slip and key not in STARTS_GAME:
                self.forget_slip(earlier)  # since here is the key itself
        self.statements.append(header)
        if key in own or (self.moves and key not in MAY_FOLLOW_MOVES):
            return
        own[key] = header
        if key is keys.PLAYERS and (players := self.headers.value(keys.PLAYERS)):
            self.roster.name(players, declared=True)
        if key is keys.ROUND or (self.headers.is_later_round and key in (keys.TABLE, keys.PLAYERS)):
            self._inherit()

    def _inherit(self) -> None:
        headers, roster = self.headers, self.roster
        last_round = headers.inherit(roster.names)
        if last_round and keys.PLAYERS not in headers.own and keys.PLAYERS not in headers.session:
            declared = bool(headers.value(keys.PLAYERS))
            roster.name(roster.names if roster.dealt and not declared else last_round.names, declared)

    def _share(self, statement: Statement, key: AnyKey | None) -> bool:
        """Take in a line of a `session` block, for this game and every later one, if that is what it is."""
        if key is keys.SESSION:
            self._sharing = set()
        elif self._sharing is None or self._ends_session(key):
            self._sharing = None
            return False
        elif isinstance(statement, (Header, BadHeader)) and key in SHAREABLE:
            self._sharing.add(statement.key)
            self.headers.share(statement)
            if key is keys.PLAYERS and (players := keys.PLAYERS.typed(self.headers.session[key])):
                self.roster.name(players, declared=True)
        else:
            return False
        self.statements.append(replace(statement, shared=True))
        return True

    def _ends_session(self, key: AnyKey | None) -> bool:
        """A `session` block ends at a game's own start, at a key that it already has, or at a blank line."""
        if self.moves or self.holds or key is keys.ROUND:
            return True
        return bool(self._sharing and (key in self._sharing or self.gap > self.statements[-1].line))

    def _with_options(self, earlier: Header[object], header: Keyed) -> Keyed:
        """A `base` or `rules` line may repeat, or add to, the options that stood beside the room."""
        beside_room = header.key in (keys.BASE, keys.RULES) and earlier.part.subject is None
        if not beside_room or self.moves or isinstance(header, BadHeader):
            return header
        if header.key is keys.RULES:
            old, new = (dict(keys.RULES.typed(each.value) or ()) for each in (earlier, header))
            if old | new != new | old:
                return header
            header = replace(header, value=tuple(sorted((old | new).items())))
        elif header.value != earlier.value:
            return header
        self.drop(earlier)
        return header

    def drop(self, statement: Statement, instead: Statement | None = None) -> None:
        at = self.statements.index(statement)
        self.statements[at : at + 1] = [instead] if instead else []
        if (key := key_in(statement)) and self.headers.own.get(key) is statement:
            del self.headers.own[key]

    def forget_slip(self, slip: BadHeader) -> None:
        """What looked like a key mistyped was another word."""
        self.drop(
            slip, UnknownKey(slip.here, slip.part, Unreadable(Code.UNKNOWN_KEY, typed=slip.part.subject))
        )

    def inheritance(self) -> Inheritance | None:
        return self.headers.before if self.is_no_game else self.headers.inheritance(self.roster.names)

    @property
    def is_no_game(self) -> bool:
        """Whether it has only fines or aliases, which may stand by themselves."""
        own = self.headers.own
        if self.moves or self.holds or not any(key in own for key in NEED_NO_GAME):
            return False
        return all(key in FREE_TEXT or key in (*NEED_NO_GAME, keys.SCORES_ONLY, keys.PLAYERS) for key in own)

    def may_be(self, named: Named) -> bool:
        headers = self.headers
        return is_game(named, headers.round, headers.value(keys.TABLE), headers.value(keys.STAGE))

    @property
    def is_position(self) -> bool:
        """It says so; or it gives only each loser's cards, and no `omit` line says that it is whole."""
        if self.headers.is_position:
            return True
        if self.holds or not self.moves or self.headers.has(keys.OMIT):
            return False
        if any(move.action.kind not in (SHOWS, Kind.STATES) for move in self.moves):
            return False
        counts = (move for move in self.moves if move.action.kind is SHOWS and not move.action.more)
        losers = {move.seat for move in counts if move.action.cards or move.action.number}
        return len(losers) == len(self.roster.names) - 1

    @property
    def is_over(self) -> bool:
        """Whether a blank line or the result parts the line being read from the moves."""
        result = self.headers.own.get(keys.RESULT)
        return bool(self.moves) and max(self.gap, result.line if result else 0) > self.last_player_line

    def is_below(self, statement: Statement) -> bool:
        return bool(self.moves) and statement.order > self.moves[-1].order

    def trails(self, statement: Statement) -> bool:
        """Whether a blank line parts it from the last move of a file's last game."""
        return bool(self.moves) and not self.border and statement.line > self.gap > self.moves[-1].line

    def last_player_statement(self) -> tuple[int, int]:
        latest = max(self.last_refused, self.moves[-1].order) if self.moves else self.last_refused
        return max(latest, self.holds[-1][1].order) if self.holds else latest

    @property
    def last_player_line(self) -> int:
        return self.last_player_statement()[0]

    def first_line(self) -> WholeLine:
        if self.first:
            return self.first
        return WholeLine(*self.statements[0].here[:2]) if self.statements else WholeLine(1, "")

    def last_line(self) -> WholeLine:
        move = self.moves[-1] if self.moves else None
        if self.holds and (move is None or self.holds[-1][1].line > move.line):
            move = self.holds[-1][1]
        if move is None or (self.statements and self.statements[-1].line > move.line):
            here = self.statements[-1].here
            return WholeLine(here.number, here.text)
        return WholeLine(move.line, origin_of(move).text)
