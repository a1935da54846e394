"""Score sheets to their verdicts: a game a row or a column, with the totals checked."""

import csv
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from ..inputs.notes.records import draft_of, misfits, players_of
from ..inputs.notes.said import Said
from ..inputs.sheets.book import games_of
from ..inputs.sheets.cells import SEPARATORS, Row, Worksheet, rows_of, worksheets_of
from ..inputs.sheets.games import Grid, Totals
from ..inputs.sheets.headings import is_plainly_a_header
from ..inputs.sheets.tables import layout_of
from ..inputs.source.workbook import NOT_COMPUTED, WORKSHEET
from ..model.amounts import Number, plus
from ..model.codes import Code
from ..model.findings import Fault
from ..model.origin import NOWHERE
from ..model.record import Claim, GameRecord, Penalty
from ..model.settings import Defaults
from ..results.verdict import Verdict
from .candidates import Candidates
from .verdicts import verdict_on

ROWS_SEARCHED = 40  # for the first header


def check_sheet(lines: Sequence[str], defaults: Defaults) -> list[Verdict]:
    """No verdicts, if these lines have no table."""
    if lines[:1] and lines[0].startswith(WORKSHEET):
        return _verdicts(worksheets_of(lines), defaults) or [
            _refused(Fault(Code.NO_GAME.case("sheet"), NOWHERE))
        ]
    start = [line for line in lines if line.strip("\t,;| ")][:ROWS_SEARCHED]
    for separator in SEPARATORS:
        if sum(separator in line for line in start) > 1 and layout_of(_rows(start, separator)).tables:
            rows = _rows(lines, separator)
            return _verdicts([Worksheet(rows)], defaults) if rows else []
    for separator in "\t,":  # a form that is not filled in
        wide = [line for line in start if line.count(separator) > 2]
        if any(map(is_plainly_a_header, _rows(wide, separator))):
            return [_refused(Fault(Code.NO_GAME.case("sheet"), NOWHERE))]
    return []


def _rows(lines: Sequence[str], separator: str) -> list[Row]:
    try:
        return list(rows_of(lines, separator))
    except csv.Error:  # a quote that never ends
        return []


def _verdicts(sheets: list[Worksheet], defaults: Defaults) -> list[Verdict]:
    verdicts: list[Verdict] = []
    warnings: list[Fault] = []
    for items in games_of(sheets):
        sums = _Sums()
        for item in items:
            if isinstance(item, Fault) and not item.is_error:
                warnings.append(item)
            elif not isinstance(item, Totals):
                verdicts.append(_verdict(item, defaults))
                sums.add(verdicts[-1])
            elif verdicts:
                verdicts[-1].faults.extend(sums.check(item))
    if warnings and not verdicts:
        verdicts.append(_refused(Fault(Code.NO_GAME.case("sheet"), NOWHERE)))
    if verdicts:
        verdicts[-1].faults.extend(warnings)
    return verdicts


def _refused(fault: Fault) -> Verdict:
    return verdict_on(GameRecord(fault.origin, faults=[fault], read_as=""))


def _verdict(item: Said | Grid | Fault, defaults: Defaults) -> Verdict:
    if isinstance(item, Fault):
        return _refused(item)
    if isinstance(item, Grid):
        by_row, by_trick = _verdict(item.by_row, defaults), _verdict(item.by_trick, defaults)
        return by_trick if _has_error(by_row) and not _has_error(by_trick) else by_row
    assert item.first
    game = Candidates(
        draft_of(item, defaults), defaults, chinese=not "".join([*item.listed, *item.room_words]).isascii()
    )
    if (item.scores or item.void is not None) and not item.moves:
        return _as_stated(item, game)
    if not game.rooms:
        return _refused(Fault(Code.BAD_HEADER.case("notes"), item.first))
    for place, why in misfits(item, players_of(item, defaults), game.rooms):
        return _refused(
            Fault(Code.SYNTAX.case(f"notes-{why}".rstrip("-")), place, typed=getattr(place, "name", ""))
        )
    return game.verdict(notes=False)


def _has_error(verdict: Verdict) -> bool:
    return any(fault.is_error for fault in verdict.faults)


def _as_stated(said: Said, game: Candidates) -> Verdict:
    """Scores alone: nothing but their sum can be checked, in any room."""
    assert said.first
    record = GameRecord(said.first, players=said.listed, round=said.round, only_scores=True)
    record.room, record.round_written = game.rooms[0] if game.rooms else None, said.round is not None
    record.labels = said.all_labels
    record.penalties = [Penalty(said.listed.index(name), amount, why) for name, amount, why in said.penalties]
    record.confirmed, record.void = said.confirmed, said.void
    if said.scores_at:
        record.claim = Claim(said.scores_at, [said.scores[name] for name in said.listed])
    return verdict_on(record)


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


class _Sums:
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
