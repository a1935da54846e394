"""Rulings as the page draws them. Every text is worded here."""

from typing import Any

from ..judging.games import trace_of
from ..model.actions import PASS, PLAY
from ..model.amounts import digits
from ..model.codes import Code, Severity
from ..model.findings import Fault
from ..model.trace import Step
from ..reports.answer import ruling_on
from ..reports.draft import would_be
from ..reports.evidence import Outlooks, Searching, win_at
from ..reports.particulars import particulars, why_unsettled
from ..reports.retelling import retold
from ..reports.steps import meaning, move_text, outcome
from ..reports.working import sheet
from ..results.ruling import Ruling
from ..results.verdict import Verdict
from ..words import Words, plain
from ..words.findings import word
from ..writing.records import ruling_lines
from .keypad import moves_of
from .presets import presets_of
from .records import form_of, standalone, table_of

MOST_SHOWN = 12  # games; those with errors come first
MOST_FINDINGS = 20  # in a game
MOST_WARNINGS = 5  # under a ruling
MOST_STEPS = 300
MOST_SEARCHED = 2  # games of one text, since a phone searches slowly


def rulings(verdicts: list[Verdict], words: Words) -> dict[str, Any]:
    faulty = [verdict for verdict in verdicts if any(fault.is_error for fault in verdict.faults)]
    ordered = sorted(verdicts, key=lambda verdict: not any(fault.is_error for fault in verdict.faults))
    drafts = [would_be(each) for each in verdicts]
    summary, unconfirmed = "", sum(draft is not None for draft in drafts)
    if len(verdicts) > 1:
        summary = words(
            "web.several" if faulty else "web.all-clean",
            count=len(verdicts),
            faulty=len(faulty) - unconfirmed,
        )
        summary += (words("grammar.then") + words("web.drafts", count=unconfirmed)) * bool(unconfirmed)
    if len(verdicts) > MOST_SHOWN:
        summary += words("grammar.then") + words("web.only-first", count=MOST_SHOWN)
    records = [standalone(each, words.about(each.players, each.rules)) for each in verdicts]
    searching = Searching(MOST_SEARCHED)
    return {
        "summary": summary,
        "games": [
            _ruling(each, searching, words.about(each.players, each.rules)) for each in ordered[:MOST_SHOWN]
        ],
        "records": records if all(records) else [],
        "draft": _to_correct([draft or each for draft, each in zip(drafts, verdicts, strict=True)], words)
        if any(drafts)
        else None,
    }


def _to_correct(verdicts: list[Verdict], words: Words) -> dict[str, Any]:
    """Drafts as the keypad or the score form would hold them, if one of those can; and as notation."""
    texts = [standalone(each, words.about(each.players, each.rules)) for each in verdicts]
    only = verdicts[0] if len(verdicts) == 1 else None
    return {
        "text": "\n\n".join(filter(None, texts)) if all(texts) else "",
        "table": only and table_of(only),
        "form": only and form_of(only),
        "moves": only and moves_of(only),
    }


def _ruling(verdict: Verdict, searching: Searching, words: Words) -> dict[str, Any]:
    record, trace = verdict.record, trace_of(verdict)
    outlooks = searching.outlooks(trace)
    ruling = ruling_on(verdict, words, trace, rules_in="page", outlooks=outlooks)
    evidence = [each.text for each in ruling.evidence]
    findings = [] if would_be(verdict) else verdict.faults[:MOST_FINDINGS]  # a draft's speaks of options
    return {
        "tone": ruling.tone,
        "headline": ruling.headline,
        "details": [*_details(ruling, verdict, words), *evidence],
        "evidence": evidence,
        "question": ruling.question
        and {"seat": ruling.question.seat, "mayBeOut": ruling.question.may_be_out},
        "presets": presets_of(verdict, ruling, words),
        "particulars": particulars(verdict, words),
        "findings": [_finding(fault, words) for fault in findings],
        "marked": _marked(verdict.faults[:MOST_FINDINGS], words),
        "readAs": "\n".join(retold(verdict, words)),
        "steps": [_step(step, outlooks, words) for step in trace.steps[:MOST_STEPS]],
        "sheet": _sheet(verdict, words),
        "unsettled": "" if verdict.scores else why_unsettled(verdict, words),
        "table": table_of(verdict),
        "form": form_of(verdict),
        "round": record.round if record.round_written else None,
        "refereesLines": ruling_lines(record, words),
        "void": record.void is not None,
    }


def _details(ruling: Ruling, verdict: Verdict, words: Words) -> list[str]:
    """The rest of the ruling; and what the findings have to add, since the page keeps those folded away."""
    details = [ruling.rule]
    if ruling.fault:
        finding = word(ruling.fault, words, "page")
        details = [*finding.notes, "" if finding.fix in ruling.headline else finding.fix]
    warnings = [
        word(fault, words, "page").message
        for fault in verdict.faults
        if fault.code.severity is Severity.WARNING
        and fault.code is not Code.NOT_VERIFIED
        and fault is not ruling.fault
    ]
    return list(
        dict.fromkeys(filter(None, [*details, *ruling.also, ruling.unchecked, *warnings[:MOST_WARNINGS]]))
    )


def _finding(fault: Fault, words: Words) -> dict[str, Any]:
    finding = word(fault, words, "page")
    return {
        "code": finding.code,
        "severity": finding.severity,
        "line": finding.span.line,
        "headline": finding.headline,
        "notes": [*finding.notes, *filter(None, [finding.fix])],
    }


def _marked(faults: list[Fault], words: Words) -> list[dict[str, Any]]:
    """The lines with an error, cut into pieces. Every second piece is at fault."""
    lines: dict[int, tuple[str, set[tuple[int, int]]]] = {}
    for fault in faults:
        if fault.is_error:
            finding = word(fault, words)
            others = [span for span, _ in finding.related] if fault.code is Code.SYNTAX else []
            spans = (
                [span for span, _ in finding.related] if fault.code is Code.UNCONFIRMED else [finding.span]
            )
            for span in (*spans, *others):
                lines.setdefault(span.line, (span.text, set()))[1].add((span.column - 1, span.end_column - 1))
    return [
        {"line": number, "pieces": _pieces(plain(text), sorted(stretches))}
        for number, (text, stretches) in sorted(lines.items())
        if text.strip()
    ]


def _pieces(text: str, stretches: list[tuple[int, int]]) -> list[str]:
    pieces, at = [], 0
    for start, end in stretches:
        start = max(start, at)
        pieces += [text[at:start], text[start:end]]
        at = max(at, end)
    return [*pieces, text[at:]]


def _step(step: Step, outlooks: Outlooks, words: Words) -> dict[str, Any]:
    event = step.event
    return {
        "line": event.line,
        "implied": bool(event.implied),
        "passes": event.action.kind is PASS,
        "moves": event.action.kind in (PLAY, PASS),
        "text": move_text(step, words),
        "meaning": meaning(step, words),
        "outcome": outcome(step, words),
        "win": "" if step.is_disputed else win_at(step, outlooks, words),
        "foul": step.is_foul,
    }


def scores_of(verdict: Verdict) -> list[dict[str, str]]:
    """Those that count."""
    return [
        {"name": plain(verdict.players[seat]), "score": digits(score, sign=True)}
        for seat, score in enumerate(verdict.scores or ())
    ]


def _sheet(verdict: Verdict, words: Words) -> dict[str, Any] | None:
    if not (working := sheet(verdict, words)):
        return None
    return {
        **working._asdict(),
        "provisional": bool(working.why),
        "scores": scores_of(verdict),
    }
