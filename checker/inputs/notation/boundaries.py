"""Where one game ends and the next begins."""

from ...model.codes import Case, Code
from ...model.findings import Fault
from ..common import keys
from ..common.names import name_at
from ..common.rooms import rooms_named
from ..common.values import RESERVED
from .game import Border, WrittenGame
from .headers import FACTS, RULINGS
from .inheritance import SETTINGS
from .limits import trim
from .lines import follows_another
from .slips import forgive_slips
from .statements import Header, Keyed, Statement, Title, UnknownKey, is_loose_title, key_in

_GO_EITHER_WAY = (*SETTINGS, keys.DEALER, keys.STOCK, keys.BOMBS, keys.SHUT_OUT, keys.SIDE_STAKES)
_ABOVE_A_GAME: dict[str, Case] = {
    keys.VOID: Code.UNCLEAR_GAME.case("below"),
    keys.CONFIRMED: Code.UNCLEAR_GAME.case("below"),
    keys.RULED: Code.BAD_HEADER.case("between-games"),
}


def ends_game(game: WrittenGame, header: Keyed) -> bool:
    """Whether this `game`, `round` or `session` line starts another game."""
    if game.moves:
        return True
    own = game.headers.own
    earlier, value = own.get(header.key), header.value if isinstance(header, Header) else None
    if game.is_no_game:
        return game.statements[-1].line < game.gap
    if _has_ended(game, header):
        return True
    if header.key is keys.SESSION:
        return bool(game.holds)
    if header.key is keys.ROUND:
        repeats = value is not None and value == game.headers.value(keys.ROUND)
        if earlier and (not repeats or game.holds or game.last_refused > earlier.order):
            return True
        later = isinstance(value, int) and value > 1
        return later and game.last_refused > (game.holds[-1][1].order if game.holds else (0, 0))
    alone = earlier and earlier.part.subject is None and not game.holds
    if earlier and alone and value in rooms_named(earlier.part.value):
        # The room's name alone was only this game's title.
        game.drop(earlier, Title(earlier.here, earlier.part, touches=True))
        return False
    return earlier is not None


def _has_ended(game: WrittenGame, header: Keyed) -> bool:
    """A game without moves is over once its scores are given, and a blank line or its own start follows."""
    own = game.headers.own
    endings = [own[key] for key in (keys.RESULT, keys.RULED, keys.VOID) if key in own]
    has_scores = keys.RESULT in own or keys.RULED in own
    if has_scores and header.key in own:
        return True
    begun = has_scores or keys.GAME in own or keys.ROUND in own
    return begun and any(ending.line < game.gap for ending in endings)


def is_fine_apart(game: WrittenGame, penalty: Keyed) -> bool:
    """Whether a blank line parts a penalty from a game that its player was not in."""
    last = max(game.last_player_line, game.statements[-1].line if game.statements else 0)
    is_over = game.moves or keys.RESULT in game.headers.own
    return bool(is_over) and game.gap > last and not name_at(penalty.part.value, 0, game.roster.names)


def close(game: WrittenGame, line: int) -> None:
    forgive_slips(game)
    trim(game, line, final=True)


def end_game(game: WrittenGame, header: Keyed) -> tuple[WrittenGame, list[Statement]]:
    """End a game where this header starts another. Returns that one, and the lines above that go with it."""
    opening, unclear = _take_opening(game)
    start = opening[0] if opening else header
    mid_line = follows_another(start.here.cut, start.part)
    game.border = Border(start.line, start.part.start if mid_line else 0, not (mid_line or unclear))
    close(game, header.line)
    following = WrittenGame(game.inheritance())
    following.gap, following.faults = game.gap, unclear
    return following, opening


def _take_opening(game: WrittenGame) -> tuple[list[Statement], list[Fault]]:
    """Take the titles and the headers right above the next game's first line, since they go with it.

    A setting that touches this game's moves too could be meant for either, and gets a warning.
    """
    taken: list[Statement] = []
    end, own = game.last_player_statement(), game.headers.own
    touching = bool(game.moves) and game.gap < end[0]
    while game.statements and (key := key_in(last := game.statements[-1])) not in RESERVED:
        # Across a blank line only a title goes along, and not one that touches the game before.
        if last.order <= end or last.shared or (last.line < game.gap and not is_loose_title(last)):
            break
        if _closes(game, last, touching) and not _opens(game, last):
            if key in _GO_EITHER_WAY:
                game.faults.append(Fault(Code.UNCLEAR_GAME.case("earlier"), last.place, header=key))
            break
        taken.append(game.statements.pop())
        if key and own.get(key) is last:
            del own[key]
            if key is keys.PLAYERS:
                game.roster.name((), declared=False)
    if not taken:
        return [], []
    taken.reverse()
    keyed = [(each, key) for each in taken if (key := key_in(each))]
    if rulings := [
        Fault(_ABOVE_A_GAME[key], each.place, header=key) for each, key in keyed if key in _ABOVE_A_GAME
    ]:
        return taken, rulings
    result = own.get(keys.RESULT)
    if not touching or (result and result.order > end and result is game.statements[-1]):
        return taken, []
    return taken, [
        Fault(Code.UNCLEAR_GAME, each.place, header=key)
        for each, key in keyed
        if key in _GO_EITHER_WAY and key not in (*own, keys.PLAYERS)
    ]


def _opens(game: WrittenGame, ruling: Statement) -> bool:
    """Whether a blank line parts a ruling from all of this game, so that it heads the next."""
    apart = bool(game.moves) and game.last_player_line < game.gap < ruling.line
    if not apart or any(key in RESERVED and each.line > game.gap for key, each in game.headers.own.items()):
        return False
    # A penalty is the same in either game, as long as its player is in it.
    return key_in(ruling) is not keys.PENALTY or not name_at(ruling.part.value, 0, game.roster.names)


def _closes(game: WrittenGame, statement: Statement, touching: bool) -> bool:
    """Whether this line is one that is written below a game, and is this game's."""
    if isinstance(statement, UnknownKey):
        return touching and game.roster.scores_in(statement.part.value) is not None
    key, headers = key_in(statement), game.headers
    if key in FACTS:
        return touching and game.is_position and statement in headers.own.values()
    return key in RULINGS
