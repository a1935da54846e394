"""The standings in words, and as text, CSV, JSON and a page."""

import csv
import io
from collections.abc import Callable
from typing import NamedTuple

from ..model.amounts import digits, times
from ..model.codes import Code
from ..results.standings import Alert, GameRef, Remark, RemarkKind, Standing, Standings, Suspicion
from ..words import LANGUAGES, Words, plain
from ..words.findings import word
from .as_json import VERSION, dumps
from .draft import reading
from .for_ci import Csv, cell
from .layout import Screen
from .report import shown_path
from .text import paragraphs

COLUMNS = ("rank", "player", "total", "games", "wins", "penalties")
MARK = "*"


def stage_name(stage: str, words: Words) -> str:
    return words("standings.stage", stage=stage) if stage.isdecimal() else plain(stage)


def game_name(game: GameRef, words: Words) -> str:
    """By stage, table and round, as far as the record has them."""
    parts = [stage_name(game.stage, words)] if game.stage else []
    if table := game.table:
        says_so = "桌" in table or "table" in table.lower()
        key = "standings.table-number" if table.isdecimal() else "standings.table"
        parts.append(plain(table) if says_so else words(key, table=table))
    parts += [words("standings.round", round=game.round)] if game.round else []
    return " · ".join(parts)


class Wording(NamedTuple):
    """`path` says how a file is named: the referee sees its folder, and the players do not."""

    standings: Standings
    words: Words
    path: Callable[[str], str] = shown_path

    def title(self) -> str:
        event = self.standings.event
        return self.words("standings.title-of", event=event) if event else self.words("standings.title")

    def table(self) -> list[list[str]]:
        headings = [self.words(f"standings.{column}") for column in COLUMNS]
        rows = [[*headings[:3], *self.part_names(), *headings[3:]]]
        for row in self.standings.rows:
            total = digits(row.total, sign=True) + MARK * bool(row.provisional)
            scores = (part.scores.get(row.player) for part in self.standings.parts)
            parts = ["" if score is None else digits(score, sign=True) for score in scores]
            penalties = digits(times(row.penalties, -1), sign=True) if row.penalties else ""
            rows.append(
                [str(row.rank), plain(row.player), total, *parts, str(row.games), str(row.wins), penalties]
            )
        penalised = any(row.penalties for row in self.standings.rows)
        return rows if penalised else [row[:-1] for row in rows]

    def part_names(self) -> list[str]:
        """A league's evenings go without their year, if it is always the same."""
        parts, words = self.standings.parts, self.words
        years = {part.date[:5] for part in parts if part.date}
        year = years.pop() if len(years) == 1 else ""
        names = [
            plain(part.date.removeprefix(year)) if part.date else part.stage and stage_name(part.stage, words)
            for part in parts
        ]
        return [name or words("standings.no-part") for name in names]

    def footnotes(self) -> list[str]:
        standings, words = self.standings, self.words
        key = "standings.counted-some" if standings.left_out else "standings.counted"
        notes = [words(key, count=standings.games, others=standings.left_out)]
        if standings.provisional:
            notes.append(words("standings.marked", mark=MARK, count=standings.provisional))
        return notes

    def transfers(self) -> list[str]:
        return [self.words("standings.pays", **each._asdict()) for each in self.standings.transfers]

    def transfers_title(self) -> str:
        penalised = any(row.penalties for row in self.standings.rows)
        return self.words("standings.transfers-apart" if penalised else "standings.transfers")

    def chat(self) -> list[str]:
        lines = [self.title(), *map(self._chat_row, self.standings.rows), *self.footnotes()]
        if transfers := self.transfers():
            lines.append(self.transfers_title() + self.words("grammar.colon") + self._then(transfers))
        return lines

    def _chat_row(self, row: Standing) -> str:
        key = "standings.chat-penalised" if row.penalties else "standings.chat-row"
        return self.words(key, mark=MARK * bool(row.provisional), **row._asdict())

    def _then(self, parts: list[str]) -> str:
        return self.words("grammar.then").join(parts)

    def game(self, game: GameRef) -> str:
        """For a list, where a game without a round or a table goes by its players."""
        name = game_name(game, self.words)
        return name or plain(self.words.join(game.players)) or self.path(game.path)

    def place(self, game: GameRef, line: int | None = None) -> str:
        return self._place(game.path, line or game.line)

    def _place(self, path: str, line: int) -> str:
        return f"{self.path(path)}:{line}"

    def remark_place(self, remark: Remark) -> str:
        return self.place(remark.game, remark.fault.at.line if remark.fault else None)

    def remark(self, remark: Remark) -> str:
        words = self.words.about(remark.game.players, remark.game.rules)
        if remark.matter is RemarkKind.RULED:
            return self._ruled(remark, words)
        said = words(
            f"standings.{remark.matter}", player=remark.player, amount=remark.amount, name=remark.text
        )
        if remark.fault and remark.fault.code is Code.UNCONFIRMED:
            said = words("standings.draft")
            why = words("standings.draft-as", text=reading(remark.fault.values["would_be"], words))
        elif remark.fault:
            finding = word(remark.fault, words)
            counts = remark.matter in (RemarkKind.DISPUTED, RemarkKind.CONFIRMED)
            why = finding.headline if counts else finding.message
        elif remark.matter is RemarkKind.UNSETTLED:
            why = words("standings.no-ending")
        else:
            why = plain(remark.text)
        return said + words("grammar.colon") + why if why else said

    def _ruled(self, remark: Remark, words: Words) -> str:
        """With both figures, and the error that the referee's scores do not hide."""
        said = words(
            "standings.ruled-why" if remark.text else "standings.ruled", ruled=remark.ruled, why=remark.text
        )
        parts = [said, *([words("standings.ruled-from", played=remark.played)] if remark.played else [])]
        return self._then(parts + ([word(remark.fault, words).headline] if remark.fault else []))

    def warning(self, alert: Alert) -> str:
        words, game, values = self.words, alert.game, dict(alert.values)
        key = f"standings.{alert.suspicion}"
        if alert.suspicion is Suspicion.UNCLEAR_TEXT:
            return word(values["fault"], words.about(game.players, game.rules)).message
        if alert.suspicion is Suspicion.GIVEN_TWICE:
            key += "-several" * (values["count"] > 1) if values["once"] else "-maybe"
            values["other"] = self._place(values["path"], values["line"])
        elif alert.suspicion is Suspicion.MISSING_ROUND:
            key += f"-{values['where']}"
            values |= self._missing(game, values.get("first"), values.get("last"))
        elif alert.suspicion is Suspicion.TWO_TABLES:
            tables = [self._table(each) for each in (values["first"], game)]
            values |= {"tables": tables, "stage": stage_name(game.stage or "", words)}
        elif alert.suspicion is Suspicion.SIMILAR_NAME:
            values["regulars"] = words.join(values["regulars"][:3], "or")
        return words(key, **values)

    def _table(self, game: GameRef) -> str:
        return game_name(game._replace(round=None, stage=None), self.words)

    def _missing(self, game: GameRef, first: int | None, last: int | None) -> dict[str, object]:
        words = self.words
        what = [stage_name(game.stage, words)] if game.stage else []
        if first:
            key = "standings.round" if first == last else "standings.rounds"
            what.append(words(key, round=first, first=first, last=last))
        return {
            "rounds": words("standings.within").join(what),
            "table": self._table(game),
            "players": game.players,
        }

    def remark_lines(self) -> list[str]:
        return [
            self.words(
                "standings.listed",
                game=self.game(remark.game),
                place=self.remark_place(remark),
                text=self.remark(remark),
            )
            for remark in self.standings.remarks
        ]

    def warning_lines(self) -> list[str]:
        label, colon = self.words("severity.warning"), self.words("grammar.colon")
        return [
            f"{label}[{alert.suspicion}]{colon}{self.place(alert.game)}{colon}{self.warning(alert)}"
            for alert in self.standings.warnings
        ]


def as_text(standings: Standings, words: Words, screen: Screen) -> str:
    said = Wording(standings, words)

    def section(title: str, lines: list[str]) -> list[str]:
        below = [part for line in lines for part in screen.lines("  - ", line)]
        return [screen.paint(title, "bold"), *below] if lines else []

    rows = said.table()
    if standings.provisional:  # keep the digits of the totals in line
        for row in rows[1:]:
            row[2] += " " * (not row[2].endswith(MARK))
    table = [
        screen.paint(said.title(), "bold"),
        *(screen.table(rows, "><".ljust(len(rows[0]), ">")) if standings.rows else []),
    ]
    table += [part for note in said.footnotes() for part in screen.lines("  = ", note)]
    warnings = [part for line in said.warning_lines() for part in screen.lines("", line, "yellow", "  ")]
    # Not wrapped, and without a gutter: it is there to be copied.
    chat = [screen.paint(words("standings.chat"), "bold"), *said.chat()] if standings.rows else []
    remarks = section(words("standings.remarks"), said.remark_lines())
    return paragraphs([table, remarks, section(said.transfers_title(), said.transfers()), chat, warnings])


def _csv_heading(words: Words) -> list[str]:
    return [words(f"standings.{column}") for column in (*COLUMNS, "provisional")]


def as_csv(standings: Standings, words: Words) -> str:
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow([*_csv_heading(words), *map(cell, Wording(standings, words).part_names())])
    for rank, player, *numbers in standings.rows:
        parts = [digits(part.scores[player]) if player in part.scores else "" for part in standings.parts]
        writer.writerow([rank, cell(player), *map(digits, numbers), *parts])
    return "\ufeff" + out.getvalue()  # without the mark, Excel reads Chinese in the system's code page


def is_own_output(lines: list[str]) -> bool:
    """Whether a file that starts so was written by gdylint, as standings or as the CSV of `check`."""
    first, second = [*lines[:2], "", ""][:2]
    cells = first.replace('"', "").strip(", ")
    for words in map(Words, LANGUAGES):
        if cells.startswith(",".join(_csv_heading(words))):
            return True
        # The title alone would not do: a referee's sheet may well have the same.
        if first.startswith(words("standings.title")) and second.startswith(("  | ", "  = ")):
            return True
    return cells == Csv.columns


def as_json(standings: Standings, words: Words) -> str:
    said = Wording(standings, words)
    remarks = [
        {
            "kind": remark.matter,
            "path": remark.game.path,
            "line": remark.game.line,
            "round": remark.game.round,
            "stage": remark.game.stage,
            "table": remark.game.table,
            "player": remark.player,
            "amount": remark.amount,
            "message": said.remark(remark),
        }
        for remark in standings.remarks
    ]
    warnings = [
        {
            "code": each.suspicion,
            "path": each.game.path,
            "line": each.game.line,
            "message": said.warning(each),
        }
        for each in standings.warnings
    ]
    counts = {
        "counted": standings.games,
        "provisional": standings.provisional,
        "left_out": standings.left_out,
    }
    whole = {
        "version": VERSION,
        "standings": [row._asdict() for row in standings.rows],
        "parts": [part._asdict() for part in standings.parts],
        "transfers": [transfer._asdict() for transfer in standings.transfers],
        "games": counts,
        "remarks": remarks,
        "warnings": warnings,
        "chat": "\n".join(said.chat()),
    }
    return dumps(whole) + "\n"
