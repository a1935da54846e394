"""What shows only across games: one given twice, a missing round, other stakes, a misspelt name."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from ..inputs.common.fold import name_key
from ..inputs.common.labels import table_label
from ..judging.repeats import Decision, Outcome
from ..model.amounts import Number
from ..model.codes import Code
from ..model.findings import Fault
from ..results.standings import Alert, GameRef, Suspicion
from ..results.verdict import Verdict

MOST_UNCLEAR = 100


@dataclass(slots=True)
class _Player:
    name: str
    first: GameRef
    games: int = 0
    rounds: set[int] = field(default_factory=set)
    met: set[str] = field(default_factory=set)


@dataclass(slots=True)
class _Table:
    first: GameRef
    rounds: set[int] = field(default_factory=set)


class Suspicions:
    def __init__(self) -> None:
        self.players: dict[str, _Player] = {}
        self.repeats: dict[tuple[str, str, Outcome], Alert] = {}  # by the two files
        self.rounds: dict[int, GameRef] = {}
        self.tables: dict[str | frozenset[str], _Table] = {}  # by label, or else by who sits there
        self.unclear: list[Alert] = []
        self.bases: Counter[Number] = Counter()
        self.first_at_base: dict[Number, GameRef] = {}

    def see(self, game: GameRef, verdict: Verdict) -> None:
        record, settlement = verdict.record, verdict.settlement
        keys = [name_key(name) for name in game.players]
        for key, name in zip(keys, game.players, strict=True):
            player = self.players.setdefault(key, _Player(name, game))
            player.games += 1
            player.met.update(keys)
            player.rounds.update([game.round] if game.round else [])
        for fault in verdict.faults:
            if _may_change_totals(fault) and len(self.unclear) < MOST_UNCLEAR:
                self.unclear.append(
                    Alert(Suspicion.UNCLEAR_TEXT, game._replace(line=fault.origin.line), {"fault": fault})
                )
        if record.round:
            self.rounds.setdefault(record.round, game)
            if game.table or game.round:
                table = table_label(game.table) if game.table else frozenset(keys)
                self.tables.setdefault(table, _Table(game)).rounds.add(record.round)
        # Scores that a sheet merely states have no base.
        if settlement and record.void is None and any(settlement.ending.left):
            self.bases[settlement.base] += 1
            self.first_at_base.setdefault(settlement.base, game)

    def see_again(self, game: GameRef, decision: Decision) -> None:
        _, outcome, earlier = decision
        values = {"path": earlier.path, "line": earlier.line, "count": 0, "once": outcome is Outcome.REPEATED}
        alert = Alert(Suspicion.GIVEN_TWICE, game, values)
        self.repeats.setdefault((game.path, earlier.path, outcome), alert).values["count"] += 1

    def warnings(self) -> list[Alert]:
        across = [*self.repeats.values(), *self._missing_rounds(), *self._other_stakes(), *self._odd_names()]
        return across + self.unclear

    def _missing_rounds(self) -> Iterator[Alert]:
        played = sorted(self.rounds)
        for before, after in pairwise([0, *played]):
            if after - before > 1:
                gap = {"first": before + 1, "last": after - 1, "where": "anywhere"}
                yield Alert(Suspicion.MISSING_ROUND, self.rounds[after], gap)
        # A table may stop before the others. One known only by its players may also start later, or part.
        for label, table in self.tables.items():
            known = isinstance(label, str)
            own = sorted(table.rounds)
            for before, after in pairwise([0, *own] if known else own):
                missing = played[bisect(played, before) : bisect(played, after - 1)]
                if not known:
                    missing = [n for n in missing if not any(n in self.players[key].rounds for key in label)]
                if missing:
                    gap = {"first": missing[0], "last": missing[-1], "where": "table" if known else "players"}
                    yield Alert(Suspicion.MISSING_ROUND, table.first, gap)

    def _other_stakes(self) -> Iterator[Alert]:
        bases = self.bases.most_common()
        for base, count in bases[1:]:
            stakes = {"base": base, "count": count, "usual": bases[0][0], "others": bases[0][1]}
            yield Alert(Suspicion.STAKES_DIFFER, self.first_at_base[base], stakes)

    def _odd_names(self) -> Iterator[Alert]:
        alike: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        for key in sorted(self.players, key=lambda key: -self.players[key].games):
            player = self.players[key]
            regulars = []
            for blank in _blanks(key):
                for other in alike.get(blank, ()):
                    if not _rare(player.games, self.players[other].games):
                        break
                    if other not in player.met:  # two who shared a table are two people
                        regulars.append(self.players[other])
                if player.games > 1:
                    alike[blank].append(key)
            if regulars:
                regulars.sort(key=lambda regular: -regular.games)
                names = {"name": player.name, "count": player.games, "regulars": [r.name for r in regulars]}
                yield Alert(Suspicion.SIMILAR_NAME, player.first, names)


def _may_change_totals(fault: Fault) -> bool:
    """A game's own warning about text that was passed over, or taken one of two ways."""
    if fault.code is Code.UNKNOWN_KEY:
        return fault.case.name not in ("", "text", "totals", "scores", "winner", "move-in-note")
    return fault.code is Code.UNCLEAR_GAME or fault.case == Code.ASSUMED.case("worksheet")


def _rare(games: int, beside: int) -> bool:
    return games * (2 if games <= 2 else 4) <= beside


def _blanks(name: str) -> list[tuple[str, str]]:
    """The name around a blank. Two names that share one are a character apart.

    Names of one character are all that close, and so are those told apart by a number, as P1 and P2.
    """
    if len(name) < 2:
        return []
    replaced = [(name[:at], name[at + 1 :]) for at in range(len(name)) if not name[at].isdigit()]
    return replaced + [(name[:at], name[at:]) for at in range(len(name) + 1)]
