"""Statements to games: what kind each statement is, and which game it belongs to."""

from ...model.codes import Code
from ..common.fold import typed_name, typed_offsets
from ..common.house import rule_as_key, rule_named
from ..common.keys import key_at_start, key_of, value_of
from ..common.names import name_at
from ..common.parser import Unreadable
from ..common.remembered import ACTIONS
from ..common.rooms import rooms_named
from ..common.rulings import withholds
from ..common.values import unbracketed
from .boundaries import end_game, ends_game
from .forms import is_header, is_left_open, is_other_use, is_strangers_move, void_in
from .headers import FREE_TEXT, MISSPELT, RESERVED, STARTS_GAME, Header, Here
from .inheritance import SHAREABLE, Inheritance
from .labels import is_statement, label_end
from .lines import Part, part_of, statement_at
from .moves import is_holds, take_move, take_several, take_strangers_move, withdraw
from .room_line import room_and_options
from .slips import misspelt_key
from .statements import Statements


class Sorter:
    """Where a method returns an offset, the next statement starts there and not at the next `;`."""

    def __init__(self, before: Inheritance | None) -> None:
        self.game = Statements(before)
        self.finished: list[Statements] = []

    def take_finished(self) -> list[Statements]:
        finished, self.finished = self.finished, []
        return finished

    def take(self, here: Here, part: Part) -> int | None:
        game, subject = self.game, part.subject
        if subject is None:
            return self._without_colon(here, part)
        if not subject:
            game.keep(Header("broken", Unreadable(Code.SYNTAX.case("no-name")), here.number, here.text, part))
            return None
        key = key_of(subject)
        if key not in RESERVED:
            if game.names and game.seat(subject) is not None:
                if not withdraw(game, part) and (ACTIONS[part.value] or not take_several(game, here, part)):
                    take_move(game, here, part)
                return None
            if not (key and game.declared) and is_holds(part) and (not key or ACTIONS[part.value]):
                take_move(game, here, part)
                return None
        if key == "session" and part.value:
            return self._session_with_text(here, part)
        if key == "game" and self._room_line(here, part):
            return None
        if key == "note" and self._voids(here, part, in_note=True):
            return here.cut.end + 1
        if key and not is_other_use(game, key, part):
            return self._header(key, here, part)
        return self._other_subject(here, part, subject)

    def _other_subject(self, here: Here, part: Part, subject: str) -> int | None:
        """What stands before the colon is neither a key nor a player."""
        whole = part_of(0, None, part.start, here.cut.folded[part.start : part.end])
        if self._voids(here, whole) or self._room_line(here, whole):
            return None
        key, end = key_at_start(subject)
        if key == "round" and not end and not part.value:  # 第2局：
            return self._header("round", here, Part(part.start, None, part.start, subject))
        if key in FREE_TEXT and subject[-1].isdigit() and subject[end : end + 1] == " ":
            return self._without_colon(here, whole)  # the colon was a time's
        if not take_several(self.game, here, part):
            self._stranger(here, part, subject)
        return None

    def _stranger(self, here: Here, part: Part, subject: str) -> None:
        game = self.game
        if slip := misspelt_key(subject, part.value, game):
            # A game's own first line, misspelt, must not take the game before it down too.
            sound = not isinstance(value_of(slip.key, part.value), Unreadable)
            error = Unreadable(MISSPELT, typed=subject, meant=slip.spelling, sure=slip.sure)
            self._header(slip.key if sound or slip.key not in STARTS_GAME else "unknown", here, part, error)
            self.game.has_slips = True
        elif rule_named(subject) not in (None, "seats") and not game.is_over:
            self._header("unknown", here, part, rule_as_key(subject, part.value))
        elif is_strangers_move(game, subject, part.value):
            take_strangers_move(game, here, part)
        else:
            self._header("unknown", here, part, Unreadable(Code.UNKNOWN_KEY, typed=subject))

    def _without_colon(self, here: Here, part: Part) -> int | None:
        game = self.game
        if take_several(game, here, part):
            return None
        text = part.value.strip("-= ")
        start = part.at + part.value.index(text)
        key, end = key_at_start(text)
        header = part_of(start, text[:end], start + end, text[end:])
        if key == "game" and self._room_line(here, header):
            return None
        if key and is_header(game, key, header, spaced=text[end : end + 1] == " "):
            return self._header(key, here, header)
        whole = Part(start, None, start, text)
        if rooms_named(text[:60]):
            return self._header("game", here, whole)
        name = name_at(text, 0, game.names)
        withdraws = name and withdraw(game, part_of(start, name, start + len(name), text[len(name) :]))
        if not (withdraws or self._voids(here, whole) or self._room_line(here, whole)):
            self._title(here, part)
        return None

    def _session_with_text(self, here: Here, part: Part, opens: bool = False) -> int | None:
        """Above a game it opens a session. Below one it may be a remark, until a setting follows it."""
        game = self.game
        is_setting = is_statement(game, part.value) or rooms_named(part.value) or room_and_options(part)
        # A log may give each game the id of a server's session.
        is_id = part.value.isascii() and " " not in part.value and not part.value.isalpha()
        if not is_id and (opens or not game.first or (game.moves and is_setting)):
            self._header("session", here, part._replace(value=""))
            return part.at
        return self._header("unknown", here, part, Unreadable(Code.UNKNOWN_KEY, typed=part.subject))

    def _open_late_session(self) -> None:
        """For a setting below the moves: `全场：下半场` right above it was no remark."""
        last = self.game.headers[-1]
        if last.key == "unknown" and last.cut and key_of(last.part.subject or "") == "session":
            self.game.headers.pop()
            there = Here(last.line, last.text, last.cut)
            if self._session_with_text(there, last.part, opens=True):
                self._title(there, part_of(0, None, last.part.at, last.part.value))

    def _room_line(self, here: Here, part: Part) -> bool:
        """Take in a room with its options, if that is what this is."""
        if isinstance(value_of("game", part.value), str):
            return False
        headers = room_and_options(part)
        for key, each in headers:
            self._header(key, here, each)
        return bool(headers)

    def _voids(self, here: Here, part: Part, in_note: bool = False) -> bool:
        """Take in `本局无效` or `第2局（作废）`, if that is what this is."""
        void = void_in(self.game, here.cut, part, in_note)
        if not void:
            return False
        if void.starts:
            self._header("round", here, Part(part.start, None, part.at, str(void.starts)))
        if withholds("void", void.reason.value):
            self.game.keep(here.header("open", "void", void.reason))
        else:
            self.game.keep(here.header("void", unbracketed(void.reason.value), void.reason))
        return True

    def _title(self, here: Here, part: Part) -> None:
        """Keep a line for `titles.py` to judge. One that may be a move gone wrong stays with its game."""
        game = self.game
        above = game.headers[-1] if game.headers else None
        touches = game.last_player_line > game.gap or bool(
            above and above.line > game.gap and not above.is_loose_title
        )
        name = name_at(part.value, 0, game.names)
        leads_line = part is here.cut.parts[0] or (
            above and above.key in ("title", "session") and above.line == here.number
        )
        if not leads_line or (name and (touches or ACTIONS[part.value[len(name) :]])):
            game.last_refused = (here.number, part.start)
        game.keep(here.header("title", touches, part))

    def _header(self, key: str, here: Here, part: Part, error: Unreadable | None = None) -> int | None:
        if self.game.moves and key in SHAREABLE and self.game.headers:
            self._open_late_session()
        if key in FREE_TEXT:
            return self._label(key, here, part)
        value = error or value_of(key, part.value)
        if key == "players" and isinstance(value, tuple) and here.cut.folded is not here.text:
            value = tuple(typed_name(here.text, name, part.at) for name in value)
        header = here.header(key, value, part)
        if key in STARTS_GAME and ends_game(self.game, header):
            self._next_game(header)
        if not error and is_left_open(header):
            header = header._replace(key="open", value=key)
        self.game.keep(header)
        return None

    def _label(self, key: str, here: Here, part: Part) -> int:
        end = label_end(self.game, here.cut, part, key)
        start, stop = part.at, end
        if len(here.cut.folded) != len(here.text):
            start, stop = typed_offsets(here.text, start, stop)
        self.game.keep(here.header(key, here.text[start:stop].strip() if end > part.at else "", part))
        return end + 1

    def _next_game(self, header: Header) -> None:
        self.finished.append(self.game)
        self.game, opening = end_game(self.game, header)
        # Read them again as the new game's, so that nothing of the old one colours them.
        for each in opening:
            if each.cut:
                self.take(Here(each.line, each.text, each.cut), statement_at(each.cut, each.part))
            else:
                self.game.keep(each)
