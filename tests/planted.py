"""Simulated logs as a server would write them, with bugs planted in them."""

import re
from decimal import Decimal

from gdylint.inputs.common.house import read_rules
from gdylint.judging.games import check_lines
from gdylint.model.settings import Defaults
from gdylint.rules import rules_for
from gdylint.simulate import Simulator


def hidden(room, settings, count, seed=1):
    """Without their `rules` lines."""
    settings = read_rules(settings) if isinstance(settings, str) else settings
    games = Simulator(rules_for(room, settings), seed, True, "en").games(count)
    return re.sub(r"(?m)^rules: .*\n", "", "\n".join(games)) + "\n"


def repaid(log, *bugs, **rules):
    """Each game with a result, in which every bug has had its way with each loser's loss."""
    defaults = Defaults(None, tuple((name.replace("_", "-"), value) for name, value in rules.items()))
    games = []
    for text in log.strip().split("\n\n"):
        (verdict,) = check_lines([text.split("\n")], defaults)
        ending, scores = verdict.settlement.ending, list(map(Decimal, verdict.settlement.scores))
        for seat in set(range(len(scores))) - {ending.winner}:
            for bug in bugs:
                scores[seat] = -Decimal(bug(-scores[seat], ending, seat))
        scores[ending.winner] -= sum(scores)
        result = ", ".join(f"{name} {score:+f}" for name, score in zip(verdict.players, scores, strict=True))
        games.append(re.sub(r"\nresult: .*", "", text) + f"\nresult: {result}\n")
    return "\n".join(games) + "\n"


def one_plus_n(loss, ending, seat):
    """The multiplier for n bombs, which should be 2 to the n."""
    bombs = len(ending.bombs)
    return loss * (1 + bombs) / 2**bombs
