"""From verdicts to standings. Each verdict comes with the path of its file."""

from collections.abc import Iterable, Iterator
from itertools import chain, count, islice
from typing import NamedTuple

from ..inputs.common.labels import stage_label
from ..inputs.common.places import WholeLine
from ..judging.games import trace_of
from ..judging.identity import renamed, tally_of
from ..judging.repeats import Outcome
from ..model.amounts import Number
from ..model.codes import Code
from ..model.findings import Fault
from ..model.scores import Status
from ..model.trace import Trace
from ..results.standings import Evening, GameRef, Played, Remark, RemarkKind, Standing, Standings, Tally
from ..results.verdict import Verdict
from .aliases import Aliases
from .gaps import gaps
from .ledger import LEFT_OUT, Account, Ledger
from .parts import parts_of, stage_number, times_of
from .remarks import remarks_on
from .suspicions import Suspicions
from .transfers import transfers

MOST_GAMES_ON_A_PAGE = 200
MOST_MOVES_WITH_CHOICES = 100  # in a game: legal plays cost far more than the rest of a trace


def standings_of(games: Iterable[tuple[str, Verdict]]) -> Standings:
    """Games pass through one at a time, and only their tallies are kept."""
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
        tally = ranking.counted[game.number]
        running.count(tally)
        names = (account.name for account in ranking.ledger.seats(tally))
        totals = dict(zip(names, (account.total for account in running.seats(tally)), strict=True))
        if verdict.record.is_game:
            played.append(
                Played(game, verdict, _traced(verdict) if traced else Trace(None, [], [], []), totals)
            )
    return Evening(standings, played, list(paths))


def _as_played(games: list[tuple[GameRef, Verdict]]) -> list[tuple[GameRef, Verdict]]:
    """Round by round, if they are one evening's tables: running totals would mislead table by table."""
    places = [
        (stage_number(game.stage and stage_label(game.stage)) or 0, verdict.record.round or 0, game.table)
        for game, verdict in games
    ]
    if len(set(places)) < len(games) or not all(round and table for _, round, table in places):
        return games
    return [games[at] for at in sorted(range(len(games)), key=lambda at: places[at][:2])]


def _traced(verdict: Verdict) -> Trace:
    findings = count()
    return trace_of(verdict, lambda step: bool(step.faults) and next(findings) < MOST_MOVES_WITH_CHOICES)


class _Entry(NamedTuple):
    game: GameRef
    tally: Tally
    round: int | None  # even if it is not written
    is_game: bool


class _Ranking:
    """Nothing is counted until every game is in, since the last line may be an alias."""

    def __init__(self) -> None:
        self.entries: list[_Entry] = []
        self.aliases = Aliases()
        self.ledger = Ledger()
        self.suspicions = Suspicions()
        self.remarks: list[Remark] = []
        self.conflicts: list[Remark] = []
        self.events: set[str] = set()  # two are enough to know that they differ
        self.counted: dict[int, Tally] = {}  # what each game adds, by its number
        self.left_out: set[int] = set()  # the second copies

    def add(self, path: str, verdict: Verdict) -> GameRef:
        record = verdict.record
        game = GameRef.of(len(self.entries) + 1, path, verdict)
        self.entries.append(_Entry(game, tally_of(verdict), record.round, record.is_game))
        self.remarks += remarks_on(game, verdict)
        for alias in record.aliases:
            if fault := self.aliases.add(alias):
                self.remarks.append(Remark(RemarkKind.UNREADABLE, game, fault))
        self.suspicions.see(game, verdict)
        if len(self.events) < 2 and (event := record.label("event")):
            self.events.add(event)
        return game

    def standings(self) -> Standings:
        entries = [self._under_aliases(entry) for entry in self.entries] if self.aliases else self.entries
        timed = list(zip(entries, times_of([entry.game for entry in entries]), strict=True))
        self._count([_dated(entry, when.day) for entry, when in timed])
        placed = [(entry.game, when, entry.round) for entry, when in timed if entry.is_game]
        ranked = [account for account in self.ledger.accounts.values() if account.games or account.penalties]
        counted = sum(self.ledger.counted.values())
        return Standings(
            rows=_ranked(ranked),
            transfers=transfers({account.name: account.scores for account in ranked}),
            remarks=sorted(self._standing_remarks(), key=lambda remark: remark.game.number),
            warnings=self.suspicions.warnings(gaps(placed)),
            event=min(self.events) if len(self.events) == 1 else None,
            games=counted,
            provisional=self.ledger.counted[Status.PROVISIONAL],
            left_out=len(placed) - counted,
            parts=parts_of(
                (when, name, score) for game, when, _ in placed for name, score in self._scores_in(game)
            ),
        )

    def _under_aliases(self, entry: _Entry) -> _Entry:
        game, tally = entry.game, entry.tally
        if entry.is_game and (fault := self.aliases.check_seats(game.players, WholeLine(game.line, ""))):
            self.remarks.append(Remark(RemarkKind.UNREADABLE, game, fault))
            tally = tally._replace(scores=(), identity=None)
        players = [self.aliases.name(player) for player in game.players]
        return entry._replace(game=game._replace(players=players), tally=renamed(tally, players))

    def _count(self, entries: list[_Entry]) -> None:
        for game, tally, _, is_game in entries:
            self.ledger.add(tally, game.path, game.line)
            self.counted[game.number] = tally
            self.suspicions.see_players(game, is_game)
        for number, (decision, tally) in self.ledger.close().items():
            game, self.counted[number] = entries[number - 1].game, tally
            if decision.outcome in LEFT_OUT:
                self.left_out.add(number)
            if decision.outcome is Outcome.CONFLICTING:
                fault = Fault(Code.BAD_HEADER.case("same-game"), WholeLine(game.line, ""))
                self.conflicts.append(Remark(RemarkKind.UNREADABLE, game, fault))
            elif decision.outcome is not Outcome.NEW:
                self.suspicions.see_again(game, decision)

    def _scores_in(self, game: GameRef) -> Iterator[tuple[str, Number]]:
        tally = self.counted[game.number]
        return zip((account.name for account in self.ledger.seats(tally)), tally.scores, strict=False)

    def _standing_remarks(self) -> Iterator[Remark]:
        """Of a game's second copy, only the penalties that the first lacks stand."""
        for remark in self.remarks:
            number, tally = remark.game.number, self.counted[remark.game.number]
            if remark.player:
                remark = remark._replace(player=self.aliases.name(remark.player))
            fines = [(tally.players[seat], amount, reason) for seat, amount, reason in tally.penalties]
            if number not in self.left_out or (remark.player, remark.amount, remark.text) in fines:
                yield remark
        yield from self.conflicts


def _dated(entry: _Entry, day: str | None) -> _Entry:
    """Another evening's game is another game, even if only its file's first game gives the date."""
    identity = entry.tally.identity
    if not (identity and day) or identity.has_id or identity.where.date:
        return entry
    identity = identity._replace(where=identity.where._replace(date=day))
    return entry._replace(tally=entry.tally._replace(identity=identity))


def _ranked(accounts: list[Account]) -> list[Standing]:
    rows: list[Standing] = []
    for place, each in enumerate(sorted(accounts, key=lambda account: account.total, reverse=True), 1):
        rank = rows[-1].rank if rows and rows[-1].total == each.total else place
        rows.append(
            Standing(rank, each.name, each.total, each.games, each.wins, each.penalties, each.provisional)
        )
    return rows
