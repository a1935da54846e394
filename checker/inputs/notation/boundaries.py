"""Where one game ends and the next begins."""

from ...model.codes import Code
from ...model.findings import Fault
from ..common.names import name_at
from ..common.rooms import rooms_named
from .headers import FACTS, REFEREES_WORD, RESERVED, Header
from .inheritance import SETTINGS
from .limits import trim
from .lines import follows_another
from .slips import forgive_slips
from .statements import Statements

_GO_EITHER_WAY = (*SETTINGS, "dealer", "stock", "bombs", "shut-out")


def ends_game(game: Statements, header: Header) -> bool:
    """Whether this `game`, `round` or `session` line starts another game."""
    if game.moves:
        return True
    earlier = game.by_key.get(header.key)
    begun = "game" in game.by_key or "round" in game.by_key
    # A game without moves is over once its result is given and a blank line follows.
    if begun and any(key in game.by_key and game.by_key[key].line < game.gap for key in ("result", "void")):
        return True
    if header.key == "session":
        return bool(game.holds)
    if header.key == "round":
        if earlier and (earlier.value != header.value or game.holds or game.last_refused > earlier.order):
            return True
        later = isinstance(header.value, int) and header.value > 1
        return later and game.last_refused > (game.holds[-1][1].order if game.holds else (0, 0))
    alone = earlier and earlier.part.subject is None and not game.holds
    if earlier and alone and header.value in rooms_named(earlier.part.value):
        # The room's name alone was only this game's title.
        game.headers[game.headers.index(earlier)] = earlier._replace(key="heading", value=None)
        del game.by_key["game"]
        return False
    return earlier is not None


def close(game: Statements, line: int) -> None:
    if game.has_slips:
        forgive_slips(game)
    trim(game, line, final=True)


def end_game(game: Statements, header: Header) -> tuple[Statements, list[Header]]:
    """End a game where this header starts another. Returns that one, and the lines above that go with it."""
    opening, unclear = _take_opening(game)
    start = opening[0] if opening else header
    mid_line = start.cut and follows_another(start.cut, start.part)
    game.until = (start.line, start.part.start if mid_line else 0)
    game.parts_cleanly = not (mid_line or unclear)
    close(game, header.line)
    following = Statements(game.inheritance())
    following.gap, following.faults = game.gap, unclear
    return following, opening


def _take_opening(game: Statements) -> tuple[list[Header], list[Fault]]:
    """Take the titles and the headers right above the next game's first line, since they go with it.

    A setting that touches this game's moves too could be meant for either, and gets a warning.
    """
    taken: list[Header] = []
    end = game.last_player_statement()
    touching = bool(game.moves) and game.gap < end[0]
    while game.headers and game.headers[-1].key not in RESERVED:
        last = game.headers[-1]
        if last.order <= end or last.shared:
            break
        # Across a blank line only a title goes along, and not one that touches the game before.
        if last.line < game.gap and not last.is_loose_title:
            break
        if _closes(game, last, touching) and not _opens(game, last):
            if last.key in _GO_EITHER_WAY:
                game.faults.append(Fault(Code.UNCLEAR_GAME.case("earlier"), last.place, header=last.key))
            break
        taken.append(game.headers.pop())
        if game.by_key.get(last.key) is last:
            del game.by_key[last.key]
            if last.key == "players":
                game.name_players(())
                game.declared = False
    taken.reverse()
    if rulings := [header for header in taken if header.key in ("void", "confirmed")]:
        return taken, [
            Fault(Code.UNCLEAR_GAME.case("below"), each.place, header=each.key) for each in rulings
        ]
    if not (touching and taken) or (
        game.headers and game.headers[-1].key == "result" and game.headers[-1].order > end
    ):
        return taken, []
    unclear = [h for h in taken if h.key in _GO_EITHER_WAY and h.key not in (*game.by_key, "players")]
    return taken, [Fault(Code.UNCLEAR_GAME, header.place, header=header.key) for header in unclear]


def _opens(game: Statements, header: Header) -> bool:
    """Whether a blank line parts the referee's word from all of this game, so that it heads the next."""
    apart = bool(game.moves) and game.last_player_line < game.gap < header.line
    if not apart or any(each.key in RESERVED and each.line > game.gap for each in game.by_key.values()):
        return False
    # A penalty is the same in either game, as long as its player is in it.
    return header.key != "penalty" or not name_at(header.part.value, 0, game.names)


def _closes(game: Statements, header: Header, touching: bool) -> bool:
    """Whether this line is one that is written below a game, and is this game's."""
    if header.key in REFEREES_WORD:
        return True
    if header.key == "unknown":
        return touching and game.scores_in(header.part.value) is not None
    return header.key in FACTS and touching and game.is_position and game.by_key.get(header.key) is header
