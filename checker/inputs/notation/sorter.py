"""WrittenGame to games: what kind each statement is, and which game it belongs to."""

from ...model.codes import Code
from ..common import keys
from ..common.fold import typed_name, typed_offsets
from ..common.house import rule_as_key, rule_named
from ..common.keys import AnyKey, key_at_start, key_of
from ..common.names import name_at
from ..common.parser import Unreadable
from ..common.remembered import ACTIONS
from ..common.rooms import rooms_named
from ..common.rulings import withholds
from ..common.values import RESERVED
from .boundaries import end_game, ends_game, is_fine_apart
from .forms import heading_in, is_header, is_left_open, is_other_use, is_strangers_move, void_in
from .game import WrittenGame
from .headers import FREE_TEXT, STARTS_GAME
from .inheritance import SHAREABLE, Inheritance
from .labels import is_statement, label_end
from .lines import Part, part_of, statement_at
from .moves import is_holds, take_move, take_several, take_strangers_move, with_its_verb, withdraw
from .room_line import room_and_options
from .slips import misspelt_key
from .statements import (
    MISSPELT,
    BadHeader,
    BrokenLine,
    Header,
    Keyed,
    OpenHeader,
    SourceLine,
    Title,
    UnknownKey,
    is_loose_title,
    key_in,
)


class Sorter:
    """Where a method returns an offset, the next statement starts there and not at the next `;`."""

    def __init__(self, before: Inheritance | None) -> None:
        self.game = WrittenGame(before)
        self.finished: list[WrittenGame] = []

    def take_finished(self) -> list[WrittenGame]:
        finished, self.finished = self.finished, []
        return finished

    def take(self, here: SourceLine, part: Part) -> int | None:
        game, subject = self.game, part.subject
        if subject is None:
            return self._without_colon(here, part)
        if not subject:
            game.keep(BrokenLine(here, part, Unreadable(Code.SYNTAX.case("no-name"))))
            return None
        key = key_of(subject)
        if key not in RESERVED:
            if game.roster.names and game.roster.seat(subject) is not None:
                if not withdraw(game, part) and (ACTIONS[part.value] or not take_several(game, here, part)):
                    take_move(game, here, part)
                return None
            if not (key and game.roster.declared) and is_holds(part) and (not key or ACTIONS[part.value]):
                take_move(game, here, part)
                return None
        if key is keys.SESSION and part.value:
            return self._session_with_text(here, part)
        if key is keys.GAME and self._room_line(here, part):
            return None
        if key is keys.NOTE and self._voids(here, part, in_note=True):
            return here.cut.end + 1
        if key and not is_other_use(game, key, part):
            return self._header(key, here, part)
        return self._other_subject(here, part, subject)

    def _other_subject(self, here: SourceLine, part: Part, subject: str) -> int | None:
        """What stands before the colon is neither a key nor a player."""
        whole = part_of(0, None, part.start, here.cut.folded[part.start : part.end])
        if self._voids(here, whole) or self._room_line(here, whole):
            return None
        if not part.value and self._heading(here, Part(part.start, None, part.start, subject)):
            return None
        key, end = key_at_start(subject)
        if key is keys.ROUND and not end and not part.value:  # 第2局：
            return self._header(keys.ROUND, here, Part(part.start, None, part.start, subject))
        if key in FREE_TEXT and subject[-1].isdigit() and subject[end : end + 1] == " ":
            return self._without_colon(here, whole)  # the colon was a time's
        if move := with_its_verb(self.game, here, part):
            take_move(self.game, here, move)
        elif not take_several(self.game, here, part):
            self._stranger(here, part, subject)
        return None

    def _stranger(self, here: SourceLine, part: Part, subject: str) -> None:
        game = self.game
        if slip := misspelt_key(subject, part.value, game):
            error = Unreadable(MISSPELT, typed=subject, meant=slip.spelling, sure=slip.sure)
            # A game's own first line, misspelt, must not take the game before it down too.
            if slip.key in STARTS_GAME and isinstance(slip.key.read(part.value), Unreadable):
                game.keep(UnknownKey(here, part, error))
            else:
                self._header(slip.key, here, part, error)
        elif rule_named(subject) not in (None, "seats") and not game.is_over:
            game.keep(UnknownKey(here, part, rule_as_key(subject, part.value)))
        elif is_strangers_move(game, subject, part.value):
            take_strangers_move(game, here, part)
        else:
            game.keep(UnknownKey(here, part, Unreadable(Code.UNKNOWN_KEY, typed=subject)))

    def _without_colon(self, here: SourceLine, part: Part) -> int | None:
        game = self.game
        if take_several(game, here, part):
            return None
        text = part.value.strip("-= ")
        start = part.at + part.value.index(text)
        key, end = key_at_start(text)
        header = part_of(start, text[:end], start + end, text[end:])
        if self._heading(here, Part(start, None, start, text)):
            return None
        if key is keys.GAME and self._room_line(here, header):
            return None
        if key and is_header(game, key, header, spaced=text[end : end + 1] == " "):
            return self._header(key, here, header)
        whole = Part(start, None, start, text)
        if rooms_named(text[:60]):
            return self._header(keys.GAME, here, whole)
        name = name_at(text, 0, game.roster.names)
        withdraws = name and withdraw(game, part_of(start, name, start + len(name), text[len(name) :]))
        if not (withdraws or self._voids(here, whole) or self._room_line(here, whole)):
            self._title(here, part)
        return None

    def _session_with_text(self, here: SourceLine, part: Part, opens: bool = False) -> int | None:
        """Above a game it opens a session. Below one it may be a remark, until a setting follows it."""
        game = self.game
        is_setting = is_statement(game, part.value) or rooms_named(part.value) or room_and_options(part)
        # A log may give each game the id of a server's session.
        is_id = part.value.isascii() and " " not in part.value and not part.value.isalpha()
        if not is_id and (opens or not game.first or (game.moves and is_setting)):
            self._header(keys.SESSION, here, part._replace(value=""))
            return part.at
        game.keep(UnknownKey(here, part, Unreadable(Code.UNKNOWN_KEY, typed=part.subject)))
        return None

    def _open_late_session(self) -> None:
        """For a setting below the moves: `全场：下半场` right above it was no remark."""
        last = self.game.statements[-1]
        if isinstance(last, UnknownKey) and key_of(last.part.subject or "") is keys.SESSION:
            self.game.drop(last)
            if self._session_with_text(last.here, last.part, opens=True):
                self._title(last.here, part_of(0, None, last.part.at, last.part.value))

    def _room_line(self, here: SourceLine, part: Part) -> bool:
        """Take in a room with its options, if that is what this is."""
        if keys.GAME.read_or_none(part.value):
            return False
        headers = room_and_options(part)
        for key, each in headers:
            self._header(key, here, each)
        return bool(headers)

    def _voids(self, here: SourceLine, part: Part, in_note: bool = False) -> bool:
        """Take in `本局无效` or `第2局（作废）`, if that is what this is."""
        void = void_in(self.game, here.cut, part, in_note)
        if not void:
            return False
        if void.starts:
            self._header(keys.ROUND, here, Part(part.start, None, part.at, str(void.starts)))
        reason = keys.VOID.read(void.reason.value)
        if isinstance(reason, Unreadable):
            self.game.keep(BadHeader(here, void.reason, keys.VOID, reason))
        elif withholds(keys.VOID, reason):
            self.game.keep(OpenHeader(here, void.reason, keys.VOID))
        else:
            self.game.keep(Header(here, void.reason, keys.VOID, reason))
        return True

    def _title(self, here: SourceLine, part: Part) -> None:
        """Keep a line for `titles.py` to judge. One that may be a move gone wrong stays with its game."""
        game = self.game
        above = game.statements[-1] if game.statements else None
        touches = game.last_player_line > game.gap or bool(
            above and above.line > game.gap and not is_loose_title(above)
        )
        name = name_at(part.value, 0, game.roster.names)
        leads_line = part is here.cut.parts[0] or (
            above
            and above.line == here.number
            and (isinstance(above, Title) or key_in(above) is keys.SESSION)
        )
        if not leads_line or (name and (touches or ACTIONS[part.value[len(name) :]])):
            game.last_refused = (here.number, part.start)
        game.keep(Title(here, part, touches))

    def _header(
        self, key: AnyKey, here: SourceLine, part: Part, error: Unreadable | None = None
    ) -> int | None:
        if self.game.moves and key in SHAREABLE and self.game.statements:
            self._open_late_session()
        if key in FREE_TEXT:
            return self._label(key, here, part)
        value = error or key.read(part.value)
        header: Keyed
        if isinstance(value, Unreadable):
            header = BadHeader(here, part, key, value)
        elif key is keys.PLAYERS and here.cut.folded is not here.text:
            names = (typed_name(here.text, name, part.at) for name in keys.PLAYERS.typed(value) or ())
            header = Header(here, part, key, tuple(names))
        else:
            header = Header(here, part, key, value)
        if self._starts_game(header):
            self._next_game(header)
        self.game.keep(OpenHeader(here, part, key) if not error and is_left_open(header) else header)
        return None

    def _starts_game(self, header: Keyed) -> bool:
        if header.key is keys.PENALTY:
            return not is_left_open(header) and is_fine_apart(self.game, header)
        return header.key in STARTS_GAME and ends_game(self.game, header)

    def _heading(self, here: SourceLine, part: Part) -> bool:
        """Take in `第2轮 3号桌 第1局`, if that is what this is."""
        pieces = heading_in(self.game, part)
        for key, piece in pieces:
            if key is keys.ROUND:
                self._header(key, here, piece)
            else:
                self.game.keep(Header(here, piece, key, piece.value))
        return bool(pieces)

    def _label(self, key: AnyKey, here: SourceLine, part: Part) -> int:
        end = label_end(self.game, here.cut, part, key)
        start, stop = part.at, end
        if len(here.cut.folded) != len(here.text):
            start, stop = typed_offsets(here.text, start, stop)
        self.game.keep(Header(here, part, key, here.text[start:stop].strip() if end > part.at else ""))
        return end + 1

    def _next_game(self, header: Keyed) -> None:
        self.finished.append(self.game)
        self.game, opening = end_game(self.game, header)
        # Read them again as the new game's, so that nothing of the old one colours them.
        for each in opening:
            if isinstance(each, BrokenLine):
                self.game.keep(each)
            else:
                self.take(each.here, statement_at(each.here.cut, each.part))
