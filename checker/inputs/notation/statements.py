"""The statements of one game, as they are gathered."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from ...model.actions import HOLDS
from ...model.amounts import Number
from ...model.codes import Code
from ...model.events import Event
from ...model.findings import Fault
from ...model.record import Omitted
from ...model.settings import Settings
from ...rules.house import applicable
from ..common.fold import name_key
from ..common.keys import value_of
from ..common.parser import Unreadable
from ..common.places import WholeLine
from ..common.rulings import Named, is_game
from .headers import MAY_FOLLOW_MOVES, STARTS_GAME, Header
from .inheritance import INHERITED, SHAREABLE, Inheritance, Legacy, Values, note_round, overridden
from .origins import origin_of

MOST_NAMES = 20  # more than any table seats


class Statements:
    def __init__(self, before: Inheritance | None) -> None:
        self.before = before  # None for the first game of a file
        self.headers: list[Header] = []
        self.by_key: dict[str, Header] = {}  # the first of each that came in time
        self.session: Values = before.session if before else {}
        self.sharing: set[str] | None = None  # the keys so far, while a `session` block lasts
        self.inherited = self.session
        self.is_later_round = False
        self.own_table: Legacy | None = None  # its last round, if another table's game came between
        self.holds: list[tuple[str, Event]] = []
        self.moves: list[Event] = []
        self.stating: list[Event] = []  # of the moves, those that state facts
        self.remarked: list[Event] = []  # of both, those with remarks
        self.dealt: dict[str, str] = {}  # the names of the `holds` lines, by name_key
        self.faults: list[Fault] = []
        self.names: Sequence[str] = ()
        self.seats: dict[str, int] = {}  # by each name as declared, and by its name_key
        self.first: WholeLine | None = None  # titles apart
        self.declared = False  # a `players` line, written or inherited, has named the players
        self.last_refused = (0, 0)  # the position of the last player's statement that is not among the moves
        self.until: tuple[int, int] | None = None  # the next game's line, and its offset if mid-line
        self.parts_cleanly = False  # the next game can be read from its first line on, without this one
        self.has_slips = False
        self.gap = 0  # its last blank line
        if players := self.session.get("players"):
            self._declare(players)

    def begin(self, line: int, text: str) -> None:
        self.first = self.first or WholeLine(line, text)

    def refuse(self, fault: Fault) -> None:
        """For a player's statement that cannot be used."""
        self.faults.append(fault)
        self.last_refused = fault.order

    def add(self, name: str, move: Event) -> None:
        if move.action.kind is HOLDS:
            self.holds.append((name, move))
            if self.is_naming:
                self.dealt_to(name)
        else:
            self.moves.append(move)
        if move.action.facts:
            self.stating.append(move)
        if move.action.remarks:
            self.remarked.append(move)

    def keep(self, header: Header) -> None:
        key = header.key
        if (self.sharing is not None or key == "session") and self._share(header):
            return
        if key in self.by_key:
            header = self._with_options(header)
        self.headers.append(header)
        if key == "title":
            return
        if not self.first:
            self.begin(header.line, header.text)
        if key in self.by_key and key not in STARTS_GAME and self.by_key[key].is_slip:
            self.forget_slip(self.by_key[key])  # since here is the key itself
        if key not in self.by_key and (not self.moves or key in MAY_FOLLOW_MOVES):
            self.by_key[key] = header
            if key == "players" and not isinstance(header.value, Unreadable):
                self._declare(header.value)
            if key == "round" or (key in ("table", "players") and self.is_later_round):
                self._inherit()

    def _share(self, header: Header) -> bool:
        """Take in a line of a `session` block, for this game and every later one, if that is what it is."""
        key = header.key
        if key == "session":
            self.sharing = set()
        elif self.sharing is None or self._ends_session(key):
            self.sharing = None
            return False
        elif key in SHAREABLE:
            self.sharing.add(key)
            value = None if isinstance(header.value, Unreadable) else header.value
            self.inherited = self.session = overridden(self.session, {key: value})
            if key == "players" and value:
                self._declare(value)
        else:
            return False
        self.headers.append(header._replace(shared=True))
        return True

    def _ends_session(self, key: str) -> bool:
        """A `session` block ends at a game's own start, at a key that it already has, or at a blank line."""
        if self.moves or self.holds or key == "round":
            return True
        return bool(self.sharing and (key in self.sharing or self.gap > self.headers[-1].line))

    def forget_slip(self, slip: Header) -> None:
        """What looked like a key mistyped was another word."""
        unknown = Unreadable(Code.UNKNOWN_KEY, typed=slip.part.subject)
        self.headers[self.headers.index(slip)] = slip._replace(key="unknown", value=unknown)
        if self.by_key.get(slip.key) is slip:
            del self.by_key[slip.key]

    def _with_options(self, header: Header) -> Header:
        """A `base` or `rules` line may repeat, or add to, the options that stood beside the room."""
        earlier = self.by_key[header.key]
        beside_room = header.key in ("base", "rules") and earlier.part.subject is None
        if not beside_room or self.moves or isinstance(header.value, Unreadable):
            return header
        value = header.value
        if header.key == "rules" and dict(value) | dict(earlier.value) == dict(earlier.value) | dict(value):
            value = tuple(sorted({*earlier.value, *value}))
        elif value != earlier.value:
            return header
        self.headers.remove(self.by_key.pop(header.key))
        return header._replace(value=value)

    def _declare(self, names: Sequence[str]) -> None:
        self.name_players(names)
        self.declared = True

    @property
    def is_naming(self) -> bool:
        """Whether the `holds` lines are what names the players."""
        if self.declared or self.moves:
            return False
        return "players" not in self.by_key or self.by_key["players"].may_be_other_word

    def dealt_to(self, name: str) -> None:
        """A later round with only some of the `holds` lines keeps the players of the round before."""
        if len(self.dealt) >= MOST_NAMES:
            return
        self.dealt.setdefault(name_key(name), name)
        before = self.before.last.names if self.before and self.is_later_round else ()
        some = set(self.dealt) < set(map(name_key, before))
        self.name_players(before if some else list(self.dealt.values()))

    def seat(self, name: str) -> int | None:
        seat = self.seats.get(name)
        return self.seats.get(name_key(name)) if seat is None and self.seats else seat

    def name_players(self, names: Sequence[str]) -> None:
        self.names = names
        self.seats.clear()
        for seat, name in enumerate(names):
            self.seats[name] = self.seats[name_key(name)] = seat

    def value(self, key: str) -> Any:
        """A header's value, written or inherited; None if there is none, or none that can be read."""
        header = self.by_key.get(key)
        if header is None:
            return self.inherited.get(key)
        return None if isinstance(header.value, Unreadable) else header.value

    def _inherit(self) -> None:
        if not self.before or (self.value("round") or 0) <= 1:
            return
        self.is_later_round = True
        label = self.by_key["table"].value if "table" in self.by_key else None
        self.own_table = self.before.of_table(label, self.names if "players" in self.by_key else ())
        legacy = self.own_table or self.before.last
        self.inherited = overridden(legacy.values, self.session)
        if "players" not in self.by_key and "players" not in self.session:
            self.declared = bool(self.inherited.get("players"))
            self.name_players(self.names if self.dealt and not self.declared else legacy.names)

    @property
    def rules(self) -> Settings | None:
        """A game's own house rules add to the session's, but `none` is none."""
        own: Settings | None = self.value("rules")
        shared = self.session.get("rules", ())
        if not own or "rules" not in self.by_key:
            return own
        room = self.value("game")
        if shared is None:
            return None
        return tuple((dict(applicable(shared, room) if room else shared) | dict(own)).items())

    @property
    def is_over(self) -> bool:
        """Whether a blank line or the result parts the line being read from the moves."""
        result = self.by_key.get("result")
        return bool(self.moves) and max(self.gap, result.line if result else 0) > self.last_player_line

    def is_below(self, header: Header) -> bool:
        return bool(self.moves) and header.order > self.moves[-1].order

    def trails(self, header: Header) -> bool:
        """Whether a blank line parts it from the last move of a file's last game."""
        return bool(self.moves) and not self.until and header.line > self.gap > self.moves[-1].line

    def may_be(self, named: Named) -> bool:
        return is_game(named, self.round, self.value("table"))

    @property
    def is_position(self) -> bool:
        said = self.value("position") and ("position" in self.by_key or "omit" not in self.by_key)
        return bool(said) or Omitted.OPENING in (self.value("omit") or ())

    def scores_in(self, text: str) -> list[tuple[str, Number]] | None:
        """If a text is a number for each of two or more players, and nothing else."""
        scores = value_of("result", text) if len(text) < 400 and text[-1:] in "0123456789分" else None
        known = (
            isinstance(scores, list) and len(scores) > 1 and all(self.seat(n) is not None for n, _ in scores)
        )
        return scores if known else None

    def label(self, key: str) -> str | None:
        """One that it inherits. The table goes with the players."""
        before = self.own_table or (self.before and self.before.last)
        moved = key == "table" and key not in self.session and before and before.names != self.names
        return None if moved or key in self.by_key else self.inherited.get(key)

    @property
    def round(self) -> int | None:
        count: int | None = self.value("round")
        return count or (None if self.before else 1)

    def inheritance(self) -> Inheritance:
        values = self.inherited.copy()
        if "omit" in self.by_key:
            values.pop("position", None)
        if "table" in values and not self.label("table"):
            del values["table"]
        for key, header in self.by_key.items():
            if key in INHERITED:
                if not isinstance(header.value, Unreadable):
                    values[key] = header.value
                elif header.part.subject is not None:  # else 跑得快 alone, which was a title
                    values[key] = None
        legacy, before = Legacy(values, self.names), self.before
        if "round" not in self.by_key:
            return Inheritance(legacy, self.round, self.session, {})
        # A first round after a later one starts another match.
        tables = before.tables.copy() if before and (self.is_later_round or before.round == 1) else {}
        changed = note_round(tables, legacy)
        return Inheritance(legacy, self.round, self.session, tables, changed)

    def last_player_statement(self) -> tuple[int, int]:
        latest = max(self.last_refused, self.moves[-1].order) if self.moves else self.last_refused
        return max(latest, self.holds[-1][1].order) if self.holds else latest

    @property
    def last_player_line(self) -> int:
        return self.last_player_statement()[0]

    def first_line(self) -> WholeLine:
        if self.first:
            return self.first
        return WholeLine(self.headers[0].line, self.headers[0].text) if self.headers else WholeLine(1, "")

    def last_line(self) -> WholeLine:
        ends: list[Header | Event] = [*self.headers[-1:], *self.moves[-1:]]
        if self.holds:
            ends.append(self.holds[-1][1])
        last = max(ends, key=attrgetter("line"))
        return WholeLine(last.line, last.text if isinstance(last, Header) else origin_of(last).text)
