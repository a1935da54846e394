"""How a game ended: its winner, the cards left and the bombs. Every liberty taken is noted as a doubt."""

import re
from collections import Counter

from ...model.cards import NATURAL_RANKS
from ...rules.rooms import PDK
from . import values
from .facts import GROUP, TURNS, Fact, Game, What
from .moves import plays_in, ranks

_ALL_TOLD = re.compile("[共总全整]|total")


def winners_of(game: Game) -> set[str | None]:
    """Of several who are said to have won, those who have no cards left."""
    said = {fact.who for fact in game.of(What.OUT)}
    return said - {fact.who for fact in game.of(What.COUNT, What.HAND)} or said


def loser_named_before(game: Game, fact: Fact, winners: set[str | None]) -> str | None:
    names = [each.who for each in game.of(What.NAME) if each.order < fact.order and each.who != GROUP]
    return next((who for who in reversed(names) if who and who not in winners), None)


def with_groups_named(game: Game, players: list[str]) -> None:
    """他俩各剩3张 is said of each loser of whom it is not said already."""
    winners = winners_of(game)
    facts = []
    for fact in game.facts:
        if fact.what is What.SHUT_OUT and fact.who in winners:  # 老张赢了，全关
            game.doubts.append(fact)
            fact = fact._replace(who=GROUP)
        if fact.who != GROUP or fact.what not in (What.COUNT, What.SHUT_OUT, What.WILDS, What.SCORE):
            facts.append(fact)
            continue
        told = {each.who for each in game.of(fact.what)}
        others = [who for who in players if who not in winners | told]
        facts += [fact._replace(who=who) for who in others if winners or len(others) > 1]
        game.doubts += [fact] * (not winners)
    game.facts = facts


def going_out(game: Game, moves: list[Fact]) -> Fact | None:
    """The winner made the last play. Where the notes say otherwise, the plays or the win give way."""
    outs, plays = game.of(What.OUT), plays_in(moves)
    if not outs and game.of(What.LIABLE) and not plays:  # someone pays for letting a last card through
        outs = game.of(What.ANNOUNCEMENT)[-1:]
        game.doubts += outs
    if not outs:
        return None
    losers = {fact.who for fact in game.of(What.COUNT, What.HAND, What.SHUT_OUT)}
    out = min(outs, key=lambda each: (each.who in (None, GROUP), each.who in losers))
    out = out if out.who or not plays else out._replace(who=plays[-1].who)
    game.dropped += [each for each in outs if each.who not in (out.who, None)]
    game.doubts += [each for each in (*plays, *outs[1:]) if each.order > out.order and each.text != "0"][:1]
    if plays and plays[-1].who != out.who:
        if len(losers - {out.who}) < 2:
            game.dropped.append(out)
            return None
        _drop(game, moves, [each for each in moves if each.what in TURNS])
    elif plays:
        _drop(game, moves, [each for each in moves[moves.index(plays[-1]) :] if each.what is What.PASS])
    # What the winner held on the way is no result.
    start = moves.index(plays[-1]) if plays and plays[-1] in moves else 0
    _drop(
        game,
        moves,
        [each for each in moves[start:] if each.who == out.who and each.what in (What.COUNT, What.HAND)],
    )
    return out if out.who not in (None, GROUP) else None


def _drop(game: Game, moves: list[Fact], dropped: list[Fact]) -> None:
    game.dropped += dropped
    moves[:] = [each for each in moves if each not in dropped]


def whole_hands(game: Game, moves: list[Fact]) -> set[Fact]:
    """The cards that are all of a hand. Of two counts with no move between them, only the later is kept."""
    whole = {each for each in moves if each.what is What.HAND and values.is_whole_hand(each)}
    sizes: dict[str | None, Fact] = {}
    for fact in moves.copy():
        earlier = sizes.get(fact.who)
        if fact.what in (What.PLAY, What.BEATEN, What.DRAW):
            sizes.pop(fact.who, None)
        elif fact in whole or (fact.what is What.COUNT and values.count(fact)):
            sizes[fact.who] = fact
            if earlier and earlier.what is fact.what is What.COUNT:
                moves.remove(earlier)
                game.dropped += [earlier] * (_size(earlier) != _size(fact))
            elif earlier and _size(earlier) != _size(fact):
                whole -= {earlier, fact}
                game.doubts.append(fact)
    if game.of(What.OUT) and not plays_in(moves):  # nothing else would tell what this loser had left
        counted = {fact.who for fact in game.of(What.SHUT_OUT)} | set(sizes)
        uncounted = [each for each in moves if each.what is What.HAND and each.who not in counted]
        game.doubts += uncounted
        whole.update(uncounted)
    return whole


def _size(fact: Fact) -> int | None:
    return values.count(fact) if fact.what is What.COUNT else ranks(fact).total()


def wilds(game: Game, told: Fact) -> int:
    """In 剩2张全是癞子 there are as many as cards."""
    counts = [each for each in game.of(What.COUNT) if each.who == told.who]
    is_all = counts and re.search("[全都]是", told.before[-2:] + told.text)
    return values.count(counts[-1] if is_all else told) or 0


def bombs(game: Game, moves: list[Fact], room: str) -> list[tuple[Fact, int]]:
    """Those that the plays do not show. In 跑得快 they go by thrower; in 干瞪眼 only their number matters."""
    told = game.of(What.BOMBS)
    own = [each for each in told if each.who not in (None, GROUP) and _is_own(each, room)]
    totals = [each for each in told if each not in own]
    if (len(told) > 1 and not all(each.named for each in told)) or len({each.who for each in own}) < len(own):
        game.doubts += told
    shown = [each for each in plays_in(moves) if _is_bomb(each, room)]
    game.doubts += [
        each for each in told if shown or (plays_in(moves) and each.named and not game.of(What.OUT))
    ]
    own += [each for each in plays_in(game.dropped) if _is_bomb(each, room) and not told]
    counts: Counter[str | None] = Counter()
    for fact in own:
        counts[fact.who] += (values.count(fact) or 0) if fact.what is What.BOMBS else 1
    total = max(counts.total(), (values.count(totals[-1]) or 0) if totals else 0)
    if room not in PDK:
        return [(fact._replace(who=None), max(0, total - len(shown))) for fact in (totals + own)[:1]]
    counts.subtract(each.who for each in shown)
    by_thrower = [(fact, max(0, counts[who])) for who, fact in {each.who: each for each in own}.items()]
    return by_thrower + [(fact._replace(who=None), max(0, total - len(shown))) for fact in totals[-1:]]


def _is_own(bomb: Fact, room: str) -> bool:
    if _ALL_TOLD.search(bomb.before + bomb.text):
        return False
    has_verb = re.search("炸[了过]|[打出]了|played", bomb.before + bomb.text + bomb.after[:1])
    return bomb.named or bool(values.count(bomb) and (has_verb or room in PDK))


def _is_bomb(play: Fact, room: str) -> bool:
    held = ranks(play)
    naturals = [rank for rank in held if rank in NATURAL_RANKS]
    is_long = held.total() >= (4 if room in PDK else 3) or "炸" in play.text or (room in PDK and not naturals)
    return len(naturals) <= 1 and is_long and (held.total() > 1 or bool(naturals))
