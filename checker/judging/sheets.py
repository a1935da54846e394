"""Score sheets to their verdicts: a game a row or a column, with the totals checked."""

from ..inputs.build import record_of
from ..inputs.draft import GameDraft
from ..inputs.informal import misfits
from ..inputs.sheets.book import games_of
from ..inputs.sheets.cells import BadCell, Cell, Worksheet
from ..inputs.sheets.grid import Grid
from ..inputs.sheets.layouts import Item, Totals
from ..inputs.sheets.rows import rows_of, worksheets_of
from ..inputs.source.choice import SheetInText
from ..inputs.source.workbook import Workbook
from ..model.codes import Code
from ..model.findings import Fault
from ..model.origin import NOWHERE
from ..model.scores import Reason
from ..model.settings import Defaults
from ..results.verdict import Verdict
from .candidates import Candidates
from .sheet_totals import Sums
from .verdicts import refusal, verdict_on

# What these leave unread may hold for any game of its worksheet.
_OF_TITLES = {
    Code.SYNTAX.case(f"cell-{why}")
    for why in ("title", "long-title", "tab", "below", "other-figures", "seats", "rate")
}


def check_sheet(sheet: SheetInText | Workbook, defaults: Defaults) -> list[list[Verdict]]:
    """Worksheet by worksheet."""
    sheets = worksheets_of(sheet) if isinstance(sheet, Workbook) else [Worksheet(list(rows_of(*sheet)))]
    parts: list[list[Verdict]] = []
    warnings: list[Fault] = []
    for items in games_of(sheets, defaults.room):
        warnings += [item for item in items if isinstance(item, Fault) and not item.is_error]
        if verdicts := _verdicts(items, defaults):
            parts.append(verdicts)
    parts = parts or [[refusal(Fault(Code.NO_GAME.case("sheet"), NOWHERE))]]
    parts[-1][-1].faults.extend(warnings)
    return parts


def _verdicts(items: list[Item], defaults: Defaults) -> list[Verdict]:
    verdicts: list[Verdict] = []
    sums, in_doubt = Sums(), any(isinstance(item, Fault) and item.case in _OF_TITLES for item in items)
    for item in items:
        if isinstance(item, Totals):
            faults = list(sums.check(item)) if verdicts else []
            if faults and _are_running_totals(item, verdicts[-1]):
                verdicts.append(refusal(BadCell("running", item.entries[0].cell).fault))
            elif faults:
                verdicts[-1] = _provisional(verdicts[-1]._replace(faults=[*verdicts[-1].faults, *faults]))
        elif not isinstance(item, Fault) or item.is_error:
            verdict = _provisional(_verdict(item, defaults)) if in_doubt else _verdict(item, defaults)
            verdicts.append(verdict)
            sums.add(verdict)
    return verdicts


def _provisional(verdict: Verdict) -> Verdict:
    settled = verdict.settlement
    if not settled or Reason.ERROR in settled.reasons:
        return verdict
    return verdict._replace(settlement=settled._replace(reasons=[*settled.reasons, Reason.ERROR]))


def _are_running_totals(totals: Totals, last: Verdict) -> bool:
    return last.record.only_scores and [cell.number for _, cell in totals.entries] == last.scores


def _verdict(item: GameDraft | Grid | Fault, defaults: Defaults) -> Verdict:
    if isinstance(item, Fault):
        return refusal(item)
    if isinstance(item, Grid):
        by_row, by_trick = _verdict(item.by_row, defaults), _verdict(item.by_trick, defaults)
        return by_trick if _has_error(by_row) and not _has_error(by_trick) else by_row
    if item.only_scores:  # nothing but their sum can be checked, in any room
        return verdict_on(record_of(item, defaults))
    if not item.rooms:
        return refusal(Fault(Code.BAD_HEADER.case("sheet"), item.first))
    if defaults.room in item.rooms:
        item.house_rules = tuple((dict(defaults.table_rules) | dict(item.house_rules or ())).items())
    for place, why in misfits(item):
        assert isinstance(place, Cell)
        return refusal(Fault(Code.SYNTAX.case(f"cell-{why}"), place, cell=place.name, typed=place.typed))
    return Candidates(item, defaults, chinese=not "".join(item.players).isascii()).verdict(notes=False)


def _has_error(verdict: Verdict) -> bool:
    return any(fault.is_error for fault in verdict.faults)
