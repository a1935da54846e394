"""Facts that are told across several games, put game by game. That is a guess, so only drafts get it."""

from itertools import groupby, pairwise

from . import values
from .facts import OF_PLAYERS, RESULTS, Fact, What


def game_by_game(facts: list[Fact]) -> list[Fact]:
    return _by_columns(_with_stakes_placed(_with_marks_first(facts)))


def _with_marks_first(facts: list[Fact]) -> list[Fact]:
    """叶子赢第一把 says the same as 第一把叶子赢."""
    ordered: list[Fact] = []
    for fact in facts:
        ordered.insert(len(ordered) - 2 if _follows_its_winner(fact, ordered) else len(ordered), fact)
    return ordered


def _follows_its_winner(mark: Fact, earlier: list[Fact]) -> bool:
    if [each.what for each in (*earlier[-2:], mark)] != [What.NAME, What.OUT, What.GAME]:
        return False
    out = earlier[-1]
    if (out.message.line, out.end) != mark.order:
        return False
    marks = [at for at, fact in enumerate(earlier) if fact.what is What.GAME]
    # The game above already has a result for this player, so the win is not that game's.
    return not marks or any(each.what in RESULTS and each.who == out.who for each in earlier[marks[-1] : -2])


def _with_stakes_placed(facts: list[Fact]) -> list[Fact]:
    """In 第一把底分1，第二把底分2。第一把… each stake goes to where its game is told."""
    start = next((at for at, fact in enumerate(facts) if fact.what in OF_PLAYERS), 0)
    head, rest = facts[:start], facts[start:]
    stakes = {
        values.round_number(mark): (mark, stake)
        for mark, stake in pairwise(head)
        if (mark.what, stake.what) == (What.GAME, What.STAKE)
    }
    moved = [fact for pair in stakes.values() for fact in pair]
    others = [fact for fact in head + rest if fact not in moved]
    told = {values.round_number(fact) for fact in others if fact.what is What.GAME}
    if len(stakes) < 2 or None in stakes or not told >= set(stakes):
        return facts
    placed = []
    for fact in others:
        placed.append(fact)
        if fact.what is What.GAME and values.round_number(fact) in stakes:
            placed.append(stakes.pop(values.round_number(fact))[1])
    return placed


def _by_columns(facts: list[Fact]) -> list[Fact]:
    """Each player's counts in a row, one for each game: 美玲分别剩3、1、8张，家豪分别剩6、5、2张."""
    numbers = [fact for fact in facts if fact.what in (What.COUNT, What.NUMBER)]
    rows = [list(row) for _, row in groupby(numbers, lambda fact: fact.who)]
    lengths = {len(row) for row in rows}
    are_players = len({row[0].who for row in rows}) == len(rows) > 1
    if not are_players or len(lengths) > 1 or lengths == {1} or any(f.what is What.PLAY for f in facts):
        return facts
    if any(fact.what is What.GAME and numbers[0].order < fact.order < numbers[-1].order for fact in facts):
        return facts
    outs = [fact for fact in facts if fact.what is What.OUT]
    ordered = [fact for fact in facts if fact not in numbers + outs and fact.what is not What.GAME]
    for column in zip(*rows, strict=True):
        ordered += [*outs[:1], *(fact._replace(what=What.COUNT) for fact in column)]
    return ordered
