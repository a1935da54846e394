"""Which room, stake, house rules and table hold for each game of the notes."""

from itertools import pairwise

from ..common.rooms import rooms_open
from . import values
from .facts import OF_PLAYERS, SETTINGS, Fact, Game, What

_TERMS = SETTINGS - {What.TABLE, What.STAGE}  # those two start a game, so their place is clear


def share_settings(games: list[Game]) -> None:
    _place_between(games)
    _share(games)


def _place_between(games: list[Game]) -> None:
    """A setting between two games changes one that stood above a game. Any other may be either game's."""
    headed: set[What] = set()
    for game, following in pairwise(games):
        told = game.of(*OF_PLAYERS)
        if not (told and following.facts):
            continue
        headed |= {fact.what for fact in game.of(*_TERMS) if fact.order < told[0].order}
        last, next_line = max(told, key=lambda fact: fact.order), following.facts[0].message.line
        below = [fact for fact in game.of(*_TERMS) if fact.message.line > last.message.line]
        kinds = {fact.what for fact in below}
        is_change = kinds & headed and not following.of(*kinds)
        if is_change:
            game.facts = [fact for fact in game.facts if fact not in below]
            following.facts[:0] = below
        doubted = [fact for fact in below if not (is_change and fact.what in headed)]
        if next_line == last.message.line:
            doubted += [fact for fact in game.of(*headed) if fact.order > last.order]
        game.doubts += doubted
        following.doubts += doubted


def _share(games: list[Game]) -> None:
    """A setting holds from its game on. One that is first given later may be meant for all."""
    everywhere = [fact for game in games for fact in game.of(*SETTINGS)]
    last = max((fact.order for game in games for fact in game.of(*OF_PLAYERS)), default=(0, 0))
    above: list[Fact] = []
    tables: dict[frozenset[str | None], Fact] = {}  # by their players
    for game in games:
        own = game.of(*SETTINGS)
        players = frozenset(fact.who for fact in game.of(*OF_PLAYERS))
        if not game.of(What.TABLE) and players in tables:  # where tables take turns, as in a chat
            own.append(tables[players])
        for fact in game.of(What.TABLE):
            tables[players] = fact
        replaced = {fact.what for fact in own} - {What.ROOM, What.RULE}
        rooms = [word for fact in above + own if fact.what is What.ROOM for word in values.room_words(fact)]
        replaced |= {What.ROOM} if game.of(What.ROOM) and not rooms_open(rooms, None) else set()
        above = [fact for fact in above if fact.what not in replaced][-40:] + own
        given = {fact.what for fact in above} | {What.TABLE, What.STAGE}
        later = [fact for fact in everywhere if fact.what not in given]
        game.settings = [fact for fact in later if fact.what is What.ROOM or fact.order > last] + above
        game.doubts += later
