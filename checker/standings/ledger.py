"""From verdicts to standings. Each verdict comes with the path of its file."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from heapq import heapify, heappop, heappush
from itertools import chain, count, islice

from ..inputs.common.fold import name_key
from ..judging.games import trace_of
from ..model.amounts import Number, plus, times
from ..model.scores import Status
from ..model.trace import Trace
from ..results.standings import Evening, GameRef, Matter, Played, Remark, Standing, Standings, Transfer
from ..results.verdict import Verdict
from .suspicions import Suspicions

MOST_GAMES_ON_A_PAGE = 200
MOST_MOVES_WITH_CHOICES = 100  # in a game: legal plays cost far more than the rest of a trace


@dataclass(slots=True)
class _Account:
    name: str  # as it was first written
    scores: Number = 0
    penalties: Number = 0
    games: int = 0
    wins: int = 0
    provisional: int = 0

    @property
    def total(self) -> Number:
        return plus(self.scores, times(self.penalties, -1))


def standings_of(games: Iterable[tuple[str, Verdict]]) -> Standings:
    """Games pass through one at a time, and none is kept."""
    ledger = _Ledger()
    for path, verdict in games:
        ledger.add(path, verdict)
    return ledger.standings()


def evening_of(games: Iterable[tuple[str, Verdict]], traced: bool = True) -> Evening:
    """The standings, and each game step by step as long as a page can hold them all."""
    rest = iter(games)
    first = list(islice(rest, MOST_GAMES_ON_A_PAGE + 1))
    fits = len(first) <= MOST_GAMES_ON_A_PAGE
    ledger = _Ledger()
    played = []
    paths: dict[str, None] = {}
    for path, verdict in _as_played(first) if fits else chain(first, rest):
        game = ledger.add(path, verdict)
        paths[path] = None
        if fits:
            totals = {account.name: account.total for account in ledger.seats(verdict)}
            trace = _traced(verdict) if traced else Trace(None, [], [], [])
            played.append(Played(game, verdict, trace, totals))
    return Evening(ledger.standings(), played, list(paths))


def _as_played(games: list[tuple[str, Verdict]]) -> list[tuple[str, Verdict]]:
    """Round by round, if they are one evening's tables: running totals would mislead table by table."""
    places = {(verdict.record.round, verdict.record.label("table")) for _, verdict in games}
    if len(places) < len(games) or not all(round and table for round, table in places):
        return games
    return sorted(games, key=lambda game: game[1].record.round or 0)


def _traced(verdict: Verdict) -> Trace:
    findings = count()
    return trace_of(verdict, lambda step: bool(step.faults) and next(findings) < MOST_MOVES_WITH_CHOICES)


class _Ledger:
    def __init__(self) -> None:
        self.accounts: dict[str, _Account] = {}
        self.suspicions = Suspicions()
        self.remarks: list[Remark] = []
        self.events: set[str] = set()  # two are enough to know that they differ
        self.given = self.counted = self.provisional = 0

    def seats(self, verdict: Verdict) -> list[_Account]:
        return [self.accounts.setdefault(name_key(name), _Account(name)) for name in verdict.players]

    def add(self, path: str, verdict: Verdict) -> GameRef:
        self.given += 1
        record, game, seats = verdict.record, GameRef.of(self.given, path, verdict), self.seats(verdict)
        if verdict.settlement and record.void is None:
            provisional = verdict.status is Status.PROVISIONAL
            self.counted += 1
            self.provisional += provisional
            for seat, (account, score) in enumerate(zip(seats, verdict.settlement.scores, strict=True)):
                account.scores = plus(account.scores, score)
                account.games += 1
                account.wins += seat == verdict.winner
                account.provisional += provisional
        # A penalty stands even in a void game, which may be void for the very same offence.
        for penalty in record.penalties:
            seats[penalty.seat].penalties = plus(seats[penalty.seat].penalties, penalty.amount)
        self.remarks += _remarks(game, verdict)
        self.suspicions.see(game, verdict)
        if len(self.events) < 2 and (event := record.label("event")):
            self.events.add(event)
        return game

    def standings(self) -> Standings:
        ranked = [account for account in self.accounts.values() if account.games or account.penalties]
        return Standings(
            rows=_ranked(ranked),
            transfers=transfers({account.name: account.scores for account in ranked}),
            remarks=self.remarks,
            warnings=self.suspicions.warnings(),
            event=min(self.events) if len(self.events) == 1 else None,
            games=self.counted,
            provisional=self.provisional,
            left_out=self.given - self.counted,
        )


def _remarks(game: GameRef, verdict: Verdict) -> Iterator[Remark]:
    record = verdict.record
    error = next((fault for fault in verdict.faults if fault.is_error), None)
    unreadable = verdict.stop
    if record.void is not None:
        yield Remark(Matter.VOID, game, text=record.void)
    if unreadable:
        yield Remark(Matter.UNREADABLE, game, unreadable)
    elif record.void is None:
        if not verdict.settlement:
            yield Remark(Matter.UNSETTLED, game, error)
        elif error:
            matter = Matter.DISPUTED if record.confirmed is None else Matter.CONFIRMED
            yield Remark(matter, game, error, record.confirmed or "")
    for penalty in record.penalties:
        player = record.players[penalty.seat]
        yield Remark(Matter.PENALTY, game, text=penalty.reason or "", player=player, amount=penalty.amount)


def _ranked(accounts: list[_Account]) -> list[Standing]:
    rows: list[Standing] = []
    for place, each in enumerate(sorted(accounts, key=lambda account: account.total, reverse=True), 1):
        rank = rows[-1].rank if rows and rows[-1].total == each.total else place
        rows.append(
            Standing(rank, each.name, each.total, each.games, each.wins, each.penalties, each.provisional)
        )
    return rows


def transfers(balances: dict[str, Number]) -> list[Transfer]:
    """Fewer transfers than players: equal sums pair off, then the largest debt meets the largest credit."""
    owed: defaultdict[Number, list[str]] = defaultdict(list)
    for name, balance in balances.items():
        if balance > 0:
            owed[balance].append(name)
    paid: list[Transfer] = []
    # Both heaps hold negative amounts, so that the largest comes first.
    debts: list[tuple[Number, str]] = []
    for name, balance in balances.items():
        if balance < 0 and (payees := owed.get(times(balance, -1))):
            paid.append(Transfer(name, payees.pop(), times(balance, -1)))
        elif balance < 0:
            debts.append((balance, name))
    credits = [(times(amount, -1), name) for amount, names in owed.items() for name in names]
    heapify(debts)
    heapify(credits)
    while debts and credits:
        (debt, payer), (credit, payee) = heappop(debts), heappop(credits)
        amount = times(max(debt, credit), -1)
        paid.append(Transfer(payer, payee, amount))
        for heap, rest, name in ((debts, plus(debt, amount), payer), (credits, plus(credit, amount), payee)):
            if rest:
                heappush(heap, (rest, name))
    return sorted(paid, key=lambda transfer: (balances[transfer.payer], transfer.payer))
