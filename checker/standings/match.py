"""The totals that `check` and `replay` give below one file's games."""

from ..results.standings import MOST_PLAYERS, Tally, Totals
from .ledger import Ledger

_MOST_REMEMBERED = 20_000  # games, so that a log of any length takes the same memory


class Match:
    """A log with ever new players is no match, and is given up."""

    def __init__(self) -> None:
        self.ledger: Ledger | None = Ledger()

    def add(self, tally: Tally) -> None:
        if self.ledger and tally.scores:
            self.ledger.add(tally)
            if not self.ledger.given % _MOST_REMEMBERED:
                self.ledger.close()
            if len(self.ledger.accounts) > MOST_PLAYERS:
                self.ledger = None

    def totals(self) -> Totals | None:
        if not (ledger := self.ledger):
            return None
        ledger.close()
        by_player = {account.name: account.by_status for account in ledger.accounts.values()}
        return Totals(by_player, ledger.counted, *ledger.left_out.values())
