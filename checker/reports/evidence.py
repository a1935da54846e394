"""Who had a forced win, in words. The search is the trace's; this is evidence, and never a foul."""

from collections.abc import Mapping, Sequence

from ..model.actions import PASS
from ..model.events import Event
from ..model.trace import MOST_DISPUTED, Outlook, Prospect, Step, Trace
from ..results.ruling import Evidence
from ..results.verdict import Verdict
from ..words import Words

MOST_GAMES_SEARCHED = 12  # in one report or one run, where each may take a second
MOST_PLAYS_TOLD = 10

Outlooks = Mapping[Event, Outlook]


class Searching:
    """Searches the first games that have anything to search."""

    def __init__(self, most: int = MOST_GAMES_SEARCHED) -> None:
        self.left = most
        self.skipped = 0

    def outlooks(self, trace: Trace) -> Outlooks:
        if not trace.outlooks:
            return {}
        if not self.left:
            self.skipped += 1
            return {}
        self.left -= 1
        return trace.outlooks.throughout()


def evidence_in(verdict: Verdict, trace: Trace, outlooks: Outlooks, words: Words) -> list[Evidence]:
    """Whether each foul or 包赔 mattered, and the win that each loser most plainly threw away."""
    steps = [step for step in trace.steps if step.event in outlooks]
    disputed = [step for step in steps if step.is_disputed][:MOST_DISPUTED]
    thrown: dict[int, Step] = {}
    for step in sorted(steps, key=lambda step: outlooks[step.event].prospect is Prospect.FORESEEABLE):
        if not step.is_disputed and step.event.seat != verdict.winner and is_thrown(outlooks[step.event]):
            thrown[step.event.seat] = step
    evidence = [Evidence(outlook_text(step, outlooks[step.event], words), step.event) for step in disputed]
    for step in sorted(
        thrown.values(), key=lambda step: outlooks[step.event].prospect is not Prospect.FORESEEABLE
    ):
        trick = sum(each.leads for each in trace.steps[: trace.steps.index(step) + 1])
        text = words("outlook.in-trick", number=trick, text=outlook_text(step, outlooks[step.event], words))
        evidence.append(Evidence(text, step.event))
    return evidence


def is_thrown(outlook: Outlook) -> bool:
    """Of a legal move: whether it left a forced win behind."""
    return bool(outlook.line) and not outlook.kept


def win_at(step: Step, outlooks: Outlooks, words: Words) -> str:
    """For a list of moves: nothing where there was no win, or where the move simply goes out."""
    outlook = outlooks.get(step.event)
    if not (outlook and outlook.line) or (outlook.kept and len(outlook.line) == 1):
        return ""
    return outlook_text(step, outlook, words)


def outlook_text(step: Step, outlook: Outlook, words: Words) -> str:
    player = words.players[step.event.seat]
    case = "foul" if step.is_foul else "liable" if step.is_disputed else "move"
    if outlook.prospect is Prospect.NO_WIN:
        return words(f"outlook.no-win-{case}", player=player)
    if not outlook.line:
        return words(f"outlook.{outlook.prospect}", player=player)
    win = _win(step, outlook.line, words)
    if not (step.is_foul or outlook.kept):
        key = "instead" if outlook.kept is None or len(outlook.line) == 1 else "no-longer"
        passes = step.event.action.kind is PASS
        win += words("grammar.then") + words(f"outlook.{key}{'-pass' * passes}", play=step.event.action)
    return words(f"outlook.{outlook.prospect}-{case}", player=player, win=win)


def _win(step: Step, line: Sequence[Event], words: Words) -> str:
    seat, top = step.event.seat, step.before.top
    plays = [event for event in line if event.action.kind is not PASS]
    first = line[0]
    if len(line) == 1:
        return words("outlook.at-once", play=first.action)
    if first is plays[0] and all(event.seat == seat for event in plays):
        early = [words.as_play(event.action) for event in plays[:-1]]  # the last play is simply what is left
        if not top:
            return words("outlook.in-a-row", plays=early)
        key = "beating-and-then" if early[1:] else "beating"
        return words(f"outlook.{key}", play=first.action, top=top.action, plays=early[1:])
    told = [words("outlook.play", player=words.players[each.seat], play=each.action) for each in plays]
    example = told[:MOST_PLAYS_TOLD] + ["…"] * (len(told) > MOST_PLAYS_TOLD)
    key = "by-waiting" if first.seat != seat else "by-passing" if first.action.kind is PASS else "by-playing"
    return words(f"outlook.{key}", play=first.action, example=example)
