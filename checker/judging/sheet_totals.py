"""The totals that a sheet states, held against its games."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from ..inputs.sheets.layouts import Totals
from ..inputs.source.workbook import NOT_COMPUTED
from ..model.amounts import Number, plus
from ..model.codes import Code
from ..model.findings import Fault
from ..results.verdict import Verdict


class _Stretch:
    """Each player's sums over some games."""

    def __init__(self) -> None:
        self.scores: dict[str, Number] = defaultdict(int)
        self.left: dict[str, Number] = defaultdict(int)
        self.fines: dict[str, Number] = defaultdict(int)

    @property
    def after_fines(self) -> dict[str, Number]:
        return defaultdict(int, {name: plus(score, -self.fines[name]) for name, score in self.scores.items()})

    def add(self, name: str, score: Number, left: int) -> None:
        self.scores[name] = plus(self.scores[name], score)
        self.left[name] = plus(self.left[name], left)


class Sums:
    """What a totals row may add up: the scores or the cards left, from the top or from the last such row."""

    def __init__(self) -> None:
        self.from_top, self.since_totals = _Stretch(), _Stretch()
        self.whole = True  # every game so far could be settled

    def add(self, verdict: Verdict) -> None:
        for stretch, (seat, amount, _) in product(
            (self.from_top, self.since_totals), verdict.record.penalties
        ):
            stretch.fines[verdict.players[seat]] = plus(stretch.fines[verdict.players[seat]], amount)
        settlement = verdict.settlement
        if not settlement:
            self.whole &= verdict.record.void is not None
            return
        for name, score, left in zip(verdict.players, settlement.scores, settlement.ending.left, strict=True):
            self.from_top.add(name, score, left)
            self.since_totals.add(name, score, left)

    def check(self, totals: Totals) -> Iterator[Fault]:
        """A formula that was saved without its value states no total."""
        stated = [(name, cell) for name, cell in totals.entries if cell.text and cell.text != NOT_COMPUTED]
        top, since = self.from_top, self.since_totals
        has_counts = any(top.left.values())
        ways = [top.scores, top.left, since.scores, since.left] if has_counts else [top.scores, since.scores]
        ways += [top.after_fines, since.after_fines]
        wrong = [
            [(name, cell, sums[name]) for name, cell in stated if cell.number != sums[name]] for sums in ways
        ]
        for name, cell, total in min(wrong, key=len) if self.whole else ():
            yield Fault(
                Code.WRONG_RESULT.case("total"),
                cell,
                cell=cell.name,
                typed=cell.typed,
                name=name,
                total=total,
            )
        self.since_totals = _Stretch()
