"""What shows only across games: one given twice, other stakes, a misspelt name."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from ..inputs.common.fold import name_key
from ..judging.repeats import Decision, Outcome
from ..model.amounts import Number
from ..model.codes import Code
from ..model.findings import Fault
from ..results.standings import Alert, GameRef, Suspicion
from ..results.verdict import Verdict

MOST_UNCLEAR = 100
_MOST_COMPARED = 50  # of the names that are a character off, which bounds the time


@dataclass(slots=True)
class _Player:
    name: str
    first: GameRef
    games: int = 0
    met: set[str] = field(default_factory=set)
    stages: set[str] = field(default_factory=set)


class Suspicions:
    def __init__(self) -> None:
        self.players: dict[str, _Player] = {}
        self.repeats: dict[tuple[str, str, Outcome], Alert] = {}  # by the two files
        self.unclear: list[Alert] = []
        self.bases: Counter[Number] = Counter()
        self.first_at_base: dict[Number, GameRef] = {}

    def see_players(self, game: GameRef, is_game: bool) -> None:
        keys = [name_key(name) for name in game.players]
        for key, name in zip(keys, game.players, strict=True):
            player = self.players.setdefault(key, _Player(name, game))
            player.games += is_game
            player.stages.update([game.stage] if game.stage else ())
            player.met.update(keys if is_game else ())

    def see(self, game: GameRef, verdict: Verdict) -> None:
        record, settlement = verdict.record, verdict.settlement
        for fault in verdict.faults:
            if _may_change_totals(fault) and len(self.unclear) < MOST_UNCLEAR:
                self.unclear.append(
                    Alert(Suspicion.UNCLEAR_TEXT, game._replace(line=fault.origin.line), {"fault": fault})
                )
        # Scores that a sheet merely states have no base.
        if settlement and record.void is None and any(settlement.ending.left):
            self.bases[settlement.base] += 1
            self.first_at_base.setdefault(settlement.base, game)

    def see_again(self, game: GameRef, decision: Decision) -> None:
        _, outcome, earlier = decision
        values = {"path": earlier.path, "line": earlier.line, "count": 0, "once": outcome is Outcome.REPEATED}
        alert = Alert(Suspicion.GIVEN_TWICE, game, values)
        self.repeats.setdefault((game.path, earlier.path, outcome), alert).values["count"] += 1

    def warnings(self, gaps: Iterable[Alert]) -> list[Alert]:
        across = [*self.repeats.values(), *gaps, *self._other_stakes(), *self._odd_names()]
        return across + self.unclear

    def _other_stakes(self) -> Iterator[Alert]:
        bases = self.bases.most_common()
        for base, count in bases[1:]:
            stakes = {"base": base, "count": count, "usual": bases[0][0], "others": bases[0][1]}
            yield Alert(Suspicion.STAKES_DIFFER, self.first_at_base[base], stakes)

    def _odd_names(self) -> Iterator[Alert]:
        alike: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        for key in sorted(self.players, key=lambda key: -self.players[key].games):
            player = self.players[key]
            if not player.games:
                yield Alert(Suspicion.NO_GAMES, player.first, {"name": player.name})
                continue
            regulars = []
            for blank in _blanks(key):
                for other in alike.get(blank, [])[:_MOST_COMPARED]:
                    # Two who shared a table are two people.
                    if other not in player.met and _may_be_one(player, self.players[other]):
                        regulars.append(self.players[other])
                if player.games > 1:
                    alike[blank].append(key)
            if regulars:
                regulars.sort(key=lambda regular: -regular.games)
                names = {"name": player.name, "count": player.games, "regulars": [r.name for r in regulars]}
                yield Alert(Suspicion.SIMILAR_NAME, player.first, names)


def _may_change_totals(fault: Fault) -> bool:
    """A game's own warning about text or scores that were not used, or taken one of two ways."""
    if fault.case == Code.WRONG_RESULT.case("confirmed"):
        return True
    if fault.code is Code.UNKNOWN_KEY:
        return fault.case.name not in ("", "text", "totals", "scores", "winner", "move-in-note")
    return fault.code is Code.UNCLEAR_GAME or fault.case == Code.ASSUMED.case("worksheet")


def _may_be_one(player: _Player, regular: _Player) -> bool:
    """The name is rare beside the other, or plays only in the stages that the other misses."""
    if player.stages and regular.stages and player.stages.isdisjoint(regular.stages):
        return True
    return player.games * (2 if player.games <= 2 else 4) <= regular.games


def _blanks(name: str) -> list[tuple[str, str]]:
    """The name around a blank. Two names that share one are a character apart.

    Names of one character are all that close, and so are those told apart by a number, as P1 and P2.
    """
    if len(name) < 2:
        return []
    replaced = [(name[:at], name[at + 1 :]) for at in range(len(name)) if not name[at].isdigit()]
    return replaced + [(name[:at], name[at:]) for at in range(len(name) + 1)]
