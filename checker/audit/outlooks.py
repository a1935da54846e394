"""The search for forced wins over a traced game. Nothing is searched until a report asks."""

from ..endgame.outlook import Decision, outlook_on
from ..endgame.search import Search
from ..model.codes import Code
from ..model.events import Event
from ..model.trace import MOST_DISPUTED, Outlook, Step
from ..rules import Rules

# In positions, so that every machine gives the same answers.
BUDGET_FOR_A_MOVE = 150_000
BUDGET_FOR_THE_REST = 60_000
MOST_MOVES = 300  # only a run of fouls makes a longer game


class GameOutlooks:
    def __init__(self, rules: Rules, steps: list[Step], decisions: dict[Event, Decision]) -> None:
        self.rules = rules
        self.decisions = decisions
        # Without that foul, somebody else would have led.
        self.steps = [step for step in steps if step.event in decisions and not _leads_wrongly(step)]

    def __bool__(self) -> bool:
        return bool(self.steps)

    def at(self, step: Step, budget: int = BUDGET_FOR_A_MOVE) -> Outlook | None:
        return self._outlook(step, self._search(budget)) if step in self.steps else None

    def throughout(self) -> dict[Event, Outlook]:
        disputed = [step for step in self.steps if step.is_disputed][:MOST_DISPUTED]
        search = self._search(BUDGET_FOR_THE_REST)
        outlooks = {step.event: self.at(step) for step in disputed}
        # From the end, since each answer shortens the search before it.
        for step in reversed(self.steps[-MOST_MOVES:]):
            if step.event not in outlooks:
                outlooks[step.event] = self._outlook(step, search)
        return {event: outlook for event, outlook in outlooks.items() if outlook}

    def _search(self, budget: int) -> Search:
        return Search(self.rules, budget, declaring=True)

    def _outlook(self, step: Step, search: Search) -> Outlook | None:
        return outlook_on(self.decisions[step.event], search, legal=not step.is_foul)


def _leads_wrongly(step: Step) -> bool:
    return any(fault.code is Code.WRONG_LEADER for fault in step.faults)
