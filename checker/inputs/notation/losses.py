"""What a game would lose if a text were passed over."""

from functools import cached_property

from ...model.codes import Code
from ...model.findings import Fault
from ...model.settings import Defaults, Settings
from ...rules.house import HOUSE_RULES
from ...rules.rooms import ROOMS
from ..common.fold import lower
from ..common.names import has_move
from ..common.parser import terminal
from ..common.places import Place
from ..common.rulings import game_named
from .headers import FACTS, Header
from .mentions import DOUBLING, Mention, settings_in
from .statements import MOST_NAMES, Statements

MOVE = "move"  # what is lost is this, DOUBLING, or a header's key


class Losses:
    def __init__(self, game: Statements, defaults: Defaults) -> None:
        self.game = game
        self.defaults = defaults

    @cached_property
    def names(self) -> list[str]:
        """Text above a game may speak of the players of the one before."""
        game = self.game
        return list(dict.fromkeys([*game.names, *(game.before.last.names if game.before else ())]))[
            :MOST_NAMES
        ]

    def lost(self, text: str, loosely: bool = False) -> str | None:
        """What a text speaks of, if the game would be judged otherwise with it."""
        lost = next((each.key for each in settings_in(text, self.names) if self.matters(each)), None)
        return lost or (MOVE if has_move(text, self.game.names, loosely) else None)

    def matters(self, mention: Mention) -> bool:
        game, (key, value) = self.game, mention
        room = game.value("game") or self.defaults.room
        if key == "rules":
            return room in ROOMS and self._changes_rules(value, room)
        if key in game.by_key and (key != "void" or game.may_be(value)):
            return key == "penalty"  # the one key that may be repeated
        if key in FACTS:
            stated = any(what == key for event in game.stating for what, _ in event.action.facts)
            return game.is_position and not stated
        if key == "game":
            return room is not None and room not in value
        return bool(value != (game.value(key) or 1)) if key in ("base", "omit") else True

    def _changes_rules(self, said: Settings, room: str) -> bool:
        """A game's own `rules` line has the last word on the rules that it names."""
        game = self.game
        own = dict(game.value("rules") or ()) if "rules" in game.by_key else {}
        given = dict(self.defaults.rules) | dict(game.rules or ())
        return any(
            name not in own
            and HOUSE_RULES[name].allows(value, ROOMS[room])
            and given.get(name, HOUSE_RULES[name].default(ROOMS[room])) != value
            for name, value in said
        )

    def in_line(self, header: Header, text: str, lost: str) -> Fault | None:
        """A line of its own may speak of another game: bombs below a match may be its statistics."""
        game = self.game
        if lost == "void" and not game.may_be(game_named(text)):
            return Fault(Code.BAD_HEADER.case("other-game"), header.place, header=lost)
        if lost in FACTS and game.before and game.is_below(header):
            if terminal("WHOLE_EVENING").search(lower(text)):
                return None
            if game.trails(header):
                return warning_for(lost, header.place)
        return error_for(lost, header.place)


def error_for(lost: str, at: Place) -> Fault:
    if lost == DOUBLING:
        return Fault(Code.SYNTAX.case("doubling"), at)
    return Fault(Code.SYNTAX.case("move-in-text" if lost == MOVE else "setting-in-text"), at, header=lost)


def warning_for(lost: str, at: Place) -> Fault:
    if lost == DOUBLING:
        return Fault(Code.UNKNOWN_KEY.case("doubling"), at)
    return Fault(Code.UNKNOWN_KEY.case("move-in-note" if lost == MOVE else "note"), at, header=lost)
