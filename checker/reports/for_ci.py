"""The formats that editors, CI servers and spreadsheets read: concise, github, junit and csv."""

import csv
import io
from html import escape

from ..model.amounts import digits
from ..model.codes import Severity
from ..model.findings import Fault
from ..results.verdict import Verdict
from ..words import Words, plain
from ..words.findings import Worded, word
from .layout import Screen
from .report import INDEX, Report, Source, Summary, shown_path
from .snippet import snippet


class Concise(Report):
    counts_ids = True

    def game(self, source: Source, verdict: Verdict, faults: list[Fault]) -> str:
        if not faults:
            return ""
        words = self.words.about(verdict.players, verdict.rules)
        about = f" [{_house_rules(words)}]" if verdict.rules and verdict.rules.changed else ""
        if verdict.record.id:
            about += f" [{words('groups.id', id=verdict.record.id)}]"
        return "".join(self.line(source.path, word(fault, words), about) + "\n" for fault in faults)

    def line(self, path: str, finding: Worded, about: str) -> str:
        place = f"{shown_path(path)}:{finding.span.line}:{finding.span.column}"
        return f"{place}: {finding.severity} {finding.code} {finding.message}{about}"

    def aside(self, summary: Summary) -> list[str]:
        return [] if self.quiet else summary.lines(self.words)


class Github(Concise):
    """Workflow commands. The message repeats the place, since a log hides the properties."""

    def line(self, path: str, finding: Worded, about: str) -> str:
        line, column, end, _ = finding.span
        file = _command_data(plain(path)).replace(":", "%3A").replace(",", "%2C")
        level = "notice" if finding.severity is Severity.NOTE else finding.severity
        place = f"file={file},line={line},endLine={line},col={column},endColumn={end}"
        message = "\n".join([super().line(path, finding, about), *finding.notes])
        return f"::{level} {place},title={finding.code}::{_command_data(message)}"


def _command_data(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _house_rules(words: Words) -> str:
    return words("game.house-rules", rules=words.house_rules())


class Junit(Report):
    charset = "ascii"
    escape = "xmlcharrefreplace"
    counts_first = True

    def head(self, summary: Summary) -> str:
        counts = f'name="gdylint" tests="{summary.entries + summary.unchecked}" failures="{summary.failed}"'
        counts += f' errors="{summary.unchecked}"'
        return f'<?xml version="1.0" encoding="UTF-8"?>\n<testsuites {counts}>\n<testsuite {counts}>\n'

    def game(self, source: Source, verdict: Verdict, faults: list[Fault]) -> str:
        path = escape(plain(source.path))
        name = f"{path} #{INDEX}" + (f" ({source.repeat + 1})" if source.repeat else "")
        if verdict.record.id:
            name += f" [id {escape(plain(verdict.record.id))}]"
        if faults and not any(fault.code.severity in self.failing for fault in faults):
            # Of a case that passes, GitLab shows nothing but the name.
            warnings = dict.fromkeys(
                fault.code for fault in faults if fault.code.severity is Severity.WARNING
            )
            name += f" [warning {' '.join(warnings)}]" if warnings else ""
        # Jenkins takes all before the last dot for a package.
        case = f'<testcase classname="{path.replace(".", "_")}" name="{name}" file="{path}" time="0"'
        if not (faults or (verdict.rules and verdict.rules.changed)):
            return case + "/>\n"
        words = self.words.about(verdict.players, verdict.rules)
        findings = [word(fault, words) for fault in faults]
        lines = [
            line for finding in findings for line in (*snippet(finding, source.path, words, Screen()), "")
        ]
        body = escape("\n".join([*lines, _house_rules(words)] if verdict.rules else lines), quote=False)
        failure = next((finding for finding in findings if finding.severity in self.failing), None)
        if not failure:
            return f"{case}><system-out>{body}</system-out></testcase>\n"
        reason = f'type="{failure.code}" message="{escape(failure.message)}"'
        return f"{case}><failure {reason}>{body}</failure></testcase>\n"

    def problem(self, message: str, number: int) -> str:
        case = f'<testcase classname="gdylint" name="unchecked path {number}" time="0">'
        return f'{case}<error message="{escape(message)}">{escape(message)}</error></testcase>\n'

    def tail(self, summary: Summary) -> str:
        return "</testsuite>\n</testsuites>\n"


class Csv(Report):
    """A row for each player of each game; a game without players still gets one."""

    charset = "utf-8"
    columns = (
        "path,index,line,id,room,rules,player,winner,cards_left,score,claimed,status,errors,warnings,codes"
        ",table,round,ruled"
    )

    def head(self, summary: Summary) -> str:
        return f"\ufeff{self.columns}\r\n"  # without the mark, Excel reads Chinese in the system's code page

    def game(self, source: Source, verdict: Verdict, faults: list[Fault]) -> str:
        settlement, claimed = verdict.settlement, verdict.claimed
        rules = (
            " ".join(f"{name}={value}" for name, value in verdict.rules.changed.items())
            if verdict.rules
            else ""
        )
        game = [
            cell(source.path),
            INDEX,
            verdict.line,
            cell(verdict.record.id or ""),
            verdict.record.room,
            rules,
        ]
        errors, warnings = (
            sum(f.code.severity is severity for f in faults)
            for severity in (Severity.ERROR, Severity.WARNING)
        )
        codes = " ".join(dict.fromkeys(fault.code for fault in faults))
        record = verdict.record
        found = [verdict.status, errors, warnings, codes, cell(record.label("table") or "")]
        found.append(record.round if record.round_written else "")
        scores = settlement.scores if settlement else None
        out = io.StringIO()
        writer = csv.writer(out)
        for seat, name in enumerate(verdict.players or [""]):
            won = "" if verdict.winner is None else "yes" if seat == verdict.winner else "no"
            left = settlement.ending.left[seat] if settlement else ""
            sums = [digits(numbers[seat]) if numbers else "" for numbers in (scores, claimed)]
            ruled = digits(verdict.ruled.scores[seat]) if verdict.ruled else ""
            writer.writerow([*game, cell(name), won, left, *sums, *found, ruled])
        return out.getvalue()


def cell(text: str) -> str:
    """Text that a spreadsheet will not run as a formula."""
    text = plain(text)
    return "'" + text if text.lstrip().startswith(tuple("=+-@＝＋－＠")) and text != "-" else text
