"""The totals that `check` and `replay` give below one file's games."""

from ..model.amounts import Number, plus
from ..model.origin import NOWHERE
from ..model.scores import Status
from ..results.standings import MOST_PLAYERS, Tally, Totals
from .aliases import Aliases
from .ledger import Ledger

_MOST_REMEMBERED = 20_000  # games, so that a log of any length takes the same memory


class Match:
    """A log with ever new players is no match, and is given up."""

    def __init__(self) -> None:
        self.ledger: Ledger | None = Ledger()
        self.aliases = Aliases()
        self.seatings: set[frozenset[str]] = set()

    def add(self, tally: Tally) -> None:
        if not self.ledger:
            return
        for alias in tally.aliases:
            self.aliases.add(alias)
        if tally.scores:
            self.ledger.add(tally)
            self.seatings.add(frozenset(tally.players))
            if not self.ledger.given % _MOST_REMEMBERED:
                self.ledger.close()
            if len(self.ledger.accounts) > MOST_PLAYERS:
                self.ledger = None

    def totals(self) -> Totals | None:
        if not (ledger := self.ledger):
            return None
        ledger.close()
        if self.aliases and any(self.aliases.check_seats([*each], NOWHERE) for each in self.seatings):
            self.aliases = Aliases()  # two who shared a table stay two; `standings` names the game
        by_player: dict[str, dict[Status, Number]] = {}
        for account in ledger.accounts.values():  # an alias may have come after its player's first games
            sums = by_player.setdefault(self.aliases.name(account.name), {})
            for status, scores in account.by_status.items():
                sums[status] = plus(sums.get(status, 0), scores)
        return Totals(by_player, ledger.counted, *ledger.left_out.values())
