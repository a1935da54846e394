"""The one ledger: each game counts once, and each player has one account however the name is spelt."""

from dataclasses import dataclass, field

from ..inputs.common.fold import name_key
from ..judging.repeats import Decision, Given, Outcome, Repeats
from ..model.amounts import Number, plus, times
from ..model.scores import Status
from ..results.standings import Tally

_SETTLED = (Status.FINAL, Status.PROVISIONAL)
LEFT_OUT = (Outcome.REPEATED, Outcome.CONFLICTING)


@dataclass(slots=True)
class Account:
    name: str  # as it was first written
    by_status: dict[Status, Number] = field(default_factory=lambda: dict.fromkeys(_SETTLED, 0))
    penalties: Number = 0
    games: int = 0
    wins: int = 0
    provisional: int = 0

    @property
    def scores(self) -> Number:
        return plus(*self.by_status.values())

    @property
    def total(self) -> Number:
        return plus(self.scores, times(self.penalties, -1))


class Ledger:
    def __init__(self) -> None:
        self.accounts: dict[str, Account] = {}
        self.given = 0
        self.counted = dict.fromkeys(_SETTLED, 0)
        self.left_out = dict.fromkeys(LEFT_OUT, 0)
        self._repeats = Repeats()
        self._held: dict[int, Tally] = {}  # by number, those that may have been given before
        self._fines: dict[int, list[tuple[str, Number]]] = {}

    def seats(self, tally: Tally) -> list[Account]:
        accounts = self.accounts
        return [
            accounts.get(name_key(name)) or accounts.setdefault(name_key(name), Account(name))
            for name in tally.players
        ]

    def add(self, tally: Tally, path: str = "", line: int = 0) -> bool:
        """Returns whether it was counted at once."""
        self.given += 1
        if tally.penalties:
            self._fines[self.given] = _fines(tally)
        if tally.identity and not self._repeats.is_new(Given(tally.identity, self.given, path, line)):
            self.seats(tally)
            self._held[self.given] = tally
            return False
        self.count(tally)
        return True

    def count(self, tally: Tally) -> None:
        seats = self.seats(tally)
        if tally.scores:
            self.counted[tally.status] += 1
        for seat, (account, score) in enumerate(zip(seats, tally.scores, strict=False)):
            account.by_status[tally.status] = plus(account.by_status[tally.status], score)
            account.games += 1
            account.wins += seat == tally.winner
            account.provisional += tally.status is Status.PROVISIONAL
        # A penalty stands even in a void game, which may be void for the very same offence.
        for penalty in tally.penalties:
            seats[penalty.seat].penalties = plus(seats[penalty.seat].penalties, penalty.amount)

    def close(self) -> dict[int, tuple[Decision, Tally]]:
        """Count the games that were held back. Returns each decision, with what was counted for it."""
        closed = {}
        for decision in self._repeats.decide():
            tally = self._held[decision.game.number]
            if decision.outcome in LEFT_OUT:
                self.left_out[decision.outcome] += 1
                tally = self._only_new_penalties(tally, decision.earlier.number)
            self.count(tally)
            closed[decision.game.number] = decision, tally
        self._repeats, self._held, self._fines = Repeats(), {}, {}
        return closed

    def _only_new_penalties(self, tally: Tally, earlier: int) -> Tally:
        """A penalty may stand in only one of a game's copies."""
        known, new = self._fines.setdefault(earlier, []), []
        unmatched = known.copy()
        for penalty, fine in zip(tally.penalties, _fines(tally), strict=True):
            if fine in unmatched:
                unmatched.remove(fine)
            else:
                known.append(fine)
                new.append(penalty)
        return tally._replace(scores=(), penalties=new)


def _fines(tally: Tally) -> list[tuple[str, Number]]:
    return [(name_key(tally.players[seat]), amount) for seat, amount, _ in tally.penalties]
