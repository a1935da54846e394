"""What a game would lose if a text were ignored."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from ...model.codes import Code
from ...model.findings import Fault
from ...model.settings import Defaults, Value
from ...rules.house import HOUSE_RULES
from ...rules.rooms import ROOMS
from ..common import keys
from ..common.fold import lower
from ..common.names import has_move
from ..common.parser import pattern_of, terminal
from ..common.places import Place
from ..common.rooms import rooms_named
from ..common.rulings import game_named, speaks_of_voiding
from ..common.scan import Scan, scan
from .game import WrittenGame
from .headers import FACTS
from .roster import MOST_NAMES
from .statements import Statement

MOVE, DOUBLING = "move", "doubling"  # what is lost is one of these, or a header's key

# A key with a value, in what the scan leaves of a text. It has @ for a name.
_WITH_A_VALUE = {
    keys.BASE: "<STAKE_BEFORE><LINK>?[-+]?<SUM>",
    keys.OMIT: "<OMIT><LINK>?(?:<PASSING>|<DRAWING>|<OPENING>)",
    keys.DEALER: "<DEALER><LINK>?@|@ ?<DEALER>",
    keys.BOMBS: "<BOMBS><LINK>?@|@ ?<BOMBS>",
    keys.SHUT_OUT: "<SHUT_OUT><LINK>?@|@ ?<SHUT_OUT>",
    keys.LIABLE: "<LIABLE><LINK>?@|@ ?<LIABLE>",
    keys.BIRD: "<BIRD><LINK>?@|@ ?<BIRD>",
    keys.SIDE_STAKES: "<SIDE_STAKES><LINK>?@|@ ?<SIDE_STAKES>",
    keys.RESULT: "<RESULT><LINK>?@.{0,60}<NUMERAL>",
    keys.RULED: "<RULED><LINK>?@.{0,60}<NUMERAL>",
    keys.PENALTY: "(?:<FINED><LINK>?@+|@[ :被]{0,3}<FINED>)[ :-]{0,3}<NUMERAL>",
}


class IgnoredText:
    def __init__(self, game: WrittenGame, defaults: Defaults) -> None:
        self.game = game
        self.defaults = defaults

    @cached_property
    def names(self) -> Sequence[str]:
        """Text above a game may speak of the players of the one before."""
        before = self.game.headers.before
        names = dict.fromkeys([*self.game.roster.names, *(before.last.names if before else ())])
        return list(names)[:MOST_NAMES]

    def lost(self, text: str, loosely: bool = False) -> str | None:
        """The setting, fact or move that a text gives, if the game would be judged otherwise with it."""
        found = scan(text, self.names)
        lost = self._setting(found) or next(filter(self._matters, self._topics(found, text)), None)
        return lost or (MOVE if has_move(text, self.game.roster.names, loosely) else None)

    def mentions(self, text: str, key: str) -> bool:
        """Whether a text gives this key a value, even the one that it has."""
        found = scan(text, self.names)
        settings: dict[str, object] = {
            keys.GAME: found.room_words,
            keys.BASE: found.base,
            keys.RULES: found.rules,
        }
        return bool(settings.get(key)) or key in self._topics(found, text)

    def unread(self, text: str) -> str:
        """The first clause that may matter in a way that is not known."""
        found = scan(text, self.names)
        # The moves of a whole game show its facts, whatever is said of them.
        told = not self.game.is_position and not terminal("A_NUMBER").search(found.rest)
        topics = set(self._topics(found, text))
        return "" if told and topics and topics <= {*FACTS} else found.unread

    def _setting(self, found: Scan) -> str | None:
        headers = self.game.headers
        room = headers.value(keys.GAME) or self.defaults.room
        if found.base and keys.BASE not in headers.own and found.base != (headers.value(keys.BASE) or 1):
            return keys.BASE
        if room and found.room_words and keys.GAME not in headers.own:
            named = rooms_named(" ".join(found.room_words))
            if len(named) == 1 and room not in named:
                return keys.GAME
        return keys.RULES if room and self._changes_rules(found.rules, room) else None

    def _changes_rules(self, said: dict[str, Value], room: str) -> bool:
        """A game's own `rules` line has the last word on the rules that it names."""
        headers = self.game.headers
        own = dict(headers.value(keys.RULES) or ()) if keys.RULES in headers.own else {}
        given = dict(self.defaults.rules) | dict(headers.rules or ())
        return any(
            name not in own
            and HOUSE_RULES[name].allows(value, ROOMS[room])
            and given.get(name, HOUSE_RULES[name].default(ROOMS[room])) != value
            for name, value in said.items()
        )

    def _topics(self, found: Scan, text: str) -> Iterator[str]:
        if found.bombs:
            yield keys.BOMBS
        if not found.unread:
            return
        yield from (key for key, form in _WITH_A_VALUE.items() if pattern_of(form).search(found.rest))
        # Bombs and shut-outs double under the rules themselves.
        if terminal("DOUBLING").search(found.rest) and not pattern_of("<DOUBLES_ANYWAY>|[不没无]").search(
            found.rest
        ):
            yield DOUBLING
        is_void = keys.VOID in self.game.headers.own and self.game.may_be(game_named(text))
        if speaks_of_voiding(lower(text)) and not is_void:
            yield keys.VOID

    def _matters(self, topic: str) -> bool:
        game, own = self.game, self.game.headers.own
        if topic in FACTS:
            stated = any(what == topic for move in game.moves for what, _ in move.action.facts)
            return game.is_position and not stated and topic not in own
        return topic not in own or topic in (keys.PENALTY, keys.VOID)

    def in_line(self, statement: Statement, text: str, lost: str) -> Fault | None:
        """A line of its own may speak of another game: bombs below a match may be its statistics."""
        game = self.game
        if lost == keys.VOID and not game.may_be(game_named(text)):
            return Fault(Code.BAD_HEADER.case("other-game"), statement.place, header=lost)
        if lost in FACTS and game.headers.before and game.is_below(statement):
            if terminal("WHOLE_EVENING").search(lower(text)):
                return None
            if game.trails(statement):
                return warning_for(lost, statement.place)
        return error_for(lost, statement.place)


def error_for(lost: str, at: Place) -> Fault:
    if lost == DOUBLING:
        return Fault(Code.SYNTAX.case("doubling"), at)
    return Fault(Code.SYNTAX.case("move-in-text" if lost == MOVE else "setting-in-text"), at, header=lost)


def warning_for(lost: str, at: Place) -> Fault:
    if lost == DOUBLING:
        return Fault(Code.UNKNOWN_KEY.case("doubling"), at)
    return Fault(Code.UNKNOWN_KEY.case("move-in-note" if lost == MOVE else "note"), at, header=lost)
