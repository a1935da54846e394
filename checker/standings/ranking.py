"""From verdicts to standings. Each verdict comes with the path of its file."""

from collections.abc import Iterable, Iterator
from itertools import chain, count, islice

from ..inputs.common.places import WholeLine
from ..judging.games import trace_of
from ..judging.identity import tally_of
from ..judging.repeats import Decision, Outcome
from ..model.codes import Code
from ..model.findings import Fault
from ..model.scores import Status
from ..model.trace import Trace
from ..results.standings import Evening, GameRef, Matter, Played, Remark, Standing, Standings, Tally
from ..results.verdict import Verdict
from .ledger import LEFT_OUT, Account, Ledger
from .suspicions import Suspicions
from .transfers import transfers

MOST_GAMES_ON_A_PAGE = 200
MOST_MOVES_WITH_CHOICES = 100  # in a game: legal plays cost far more than the rest of a trace


def standings_of(games: Iterable[tuple[str, Verdict]]) -> Standings:
    """Games pass through one at a time, and none is kept."""
    ranking = _Ranking()
    for path, verdict in games:
        ranking.add(path, verdict)
    return ranking.standings()


def evening_of(games: Iterable[tuple[str, Verdict]], traced: bool = True) -> Evening:
    """The standings, and each game step by step as long as a page can hold them all."""
    rest = iter(games)
    first = list(islice(rest, MOST_GAMES_ON_A_PAGE + 1))
    ranking = _Ranking()
    paths: dict[str, None] = {}
    shown: list[tuple[GameRef, Verdict]] = []
    fits = len(first) <= MOST_GAMES_ON_A_PAGE
    for path, verdict in chain(first, rest):
        game = ranking.add(path, verdict)
        paths[path] = None
        shown += [(game, verdict)] * fits
    standings, running, played = ranking.standings(), Ledger(), []
    for game, verdict in _as_played(shown):
        _, tally = ranking.closed.get(game.number, (None, tally_of(verdict)))
        running.count(tally)
        names = (account.name for account in ranking.ledger.seats(tally))
        totals = dict(zip(names, (account.total for account in running.seats(tally)), strict=True))
        played.append(Played(game, verdict, _traced(verdict) if traced else Trace(None, [], [], []), totals))
    return Evening(standings, played, list(paths))


def _as_played(games: list[tuple[GameRef, Verdict]]) -> list[tuple[GameRef, Verdict]]:
    """Round by round, if they are one evening's tables: running totals would mislead table by table."""
    places = {(verdict.record.round, verdict.record.label("table")) for _, verdict in games}
    if len(places) < len(games) or not all(round and table for round, table in places):
        return games
    return sorted(games, key=lambda game: game[1].record.round or 0)


def _traced(verdict: Verdict) -> Trace:
    findings = count()
    return trace_of(verdict, lambda step: bool(step.faults) and next(findings) < MOST_MOVES_WITH_CHOICES)


class _Ranking:
    def __init__(self) -> None:
        self.ledger = Ledger()
        self.suspicions = Suspicions()
        self.remarks: list[Remark] = []
        self.events: set[str] = set()  # two are enough to know that they differ
        self.held: dict[int, GameRef] = {}  # those that may have been given before
        self.closed: dict[int, tuple[Decision, Tally]] = {}

    def add(self, path: str, verdict: Verdict) -> GameRef:
        game = GameRef.of(self.ledger.given + 1, path, verdict)
        if not self.ledger.add(tally_of(verdict), path, game.line):
            self.held[game.number] = game
        self.remarks += _remarks(game, verdict)
        self.suspicions.see(game, verdict)
        if len(self.events) < 2 and (event := verdict.record.label("event")):
            self.events.add(event)
        return game

    def standings(self) -> Standings:
        self.closed = self.ledger.close()
        remarks = [remark for remark in self.remarks if self._stands(remark)]
        for number, (decision, _) in self.closed.items():
            game = self.held[number]
            if decision.outcome is Outcome.CONFLICTING:
                fault = Fault(Code.BAD_HEADER.case("same-game"), WholeLine(game.line, ""))
                remarks.append(Remark(Matter.UNREADABLE, game, fault))
            elif decision.outcome is not Outcome.NEW:
                self.suspicions.see_again(game, decision)
        ranked = [account for account in self.ledger.accounts.values() if account.games or account.penalties]
        counted = sum(self.ledger.counted.values())
        return Standings(
            rows=_ranked(ranked),
            transfers=transfers({account.name: account.scores for account in ranked}),
            remarks=sorted(remarks, key=lambda remark: remark.game.number),
            warnings=self.suspicions.warnings(),
            event=min(self.events) if len(self.events) == 1 else None,
            games=counted,
            provisional=self.ledger.counted[Status.PROVISIONAL],
            left_out=self.ledger.given - counted,
        )

    def _stands(self, remark: Remark) -> bool:
        """Of a game's second copy, only the penalties that the first lacks do."""
        decision, tally = self.closed.get(remark.game.number, (None, None))
        if not (decision and tally and decision.outcome in LEFT_OUT):
            return True
        return (remark.player, remark.amount) in [
            (tally.players[each.seat], each.amount) for each in tally.penalties
        ]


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


def _ranked(accounts: list[Account]) -> list[Standing]:
    rows: list[Standing] = []
    for place, each in enumerate(sorted(accounts, key=lambda account: account.total, reverse=True), 1):
        rank = rows[-1].rank if rows and rows[-1].total == each.total else place
        rows.append(
            Standing(rank, each.name, each.total, each.games, each.wins, each.penalties, each.provisional)
        )
    return rows
