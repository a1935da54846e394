"""Each format, parsed back as its consumer would."""

import csv
import io
import json
import re
import sys
from decimal import Decimal
from importlib import import_module
from itertools import pairwise
from urllib.parse import unquote

import junitparser
import pytest
from support import ROOT, run, run_process, simulated

from gdylint.cli.check import FORMATS
from gdylint.explain import example
from gdylint.model.codes import Code
from gdylint.model.origin import Span
from gdylint.reports.layout import width
from gdylint.reports.snippet import excerpt
from gdylint.rules.house import HOUSE_RULES
from gdylint.words import Words

SCHEMA = json.loads((ROOT / "docs/schema.json").read_text(encoding="utf-8"))
HOSTILE = """game: gdy-wild
id: @SUM(A1)
note: \x1b]0;title\x07 ##[error]x
players: =1+1, [red]<b>&\x1b[2J%0A, "q\u202e
=1+1: 4 (\x9b31m)
[red]<b>&\x1b[2J%0A: 7 # ##[stop-commands]
"q\u202e: 8
  ::error::x
"""


@pytest.fixture
def jsonschema():
    if sys.platform == "win32":
        return pytest.importorskip(
            "jsonschema", reason="jsonschema does not load under Wine", exc_type=ImportError
        )
    return import_module("jsonschema")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Records with every finding, under a path that needs escaping."""
    folder = tmp_path_factory.mktemp("记录") / "a,b%c"
    folder.mkdir()
    for code in Code:
        (folder / f"{code}.txt").write_bytes(
            example(code, "illegal", Words("en")).encode().replace(b"\\xff", b"\xff")
        )
    (folder / "legal.gdy").write_text(
        "\n".join(game for seed in range(4) for game in simulated("pdk-16", seed)), "utf-8"
    )
    (folder / "hostile.txt").write_text(HOSTILE, encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def report(folder):
    return json.loads(run(folder, "--format", "json").stdout, parse_float=Decimal)


@pytest.fixture(scope="module")
def findings(report):
    return [(game["path"], finding) for game in report["games"] for finding in game["findings"]]


def test_json_fits_the_schema_which_documents_every_field(report, findings, jsonschema):
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    # The published schema lets later versions add fields; here none may be undocumented.
    closed = json.loads(
        json.dumps(SCHEMA).replace('"required":', '"additionalProperties": false, "required":')
    )
    jsonschema.validate(report, closed)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(report | {"games": [report["games"][0] | {"line": "1"}]}, SCHEMA)
    assert {finding["code"] for _, finding in findings} == set(Code)
    assert all(set(game["rules"]) <= set(HOUSE_RULES) for game in report["games"])


def test_the_summary_counts_what_the_games_hold(report, findings):
    summary, games = report["summary"], report["games"]
    assert (summary["games"], summary["files"]) == (len(games), len({game["path"] for game in games}))
    assert sum(summary["findings"].values()) == len(findings)
    assert summary["errors"] == sum(finding["severity"] == "error" for _, finding in findings)
    statuses = [game["settlement"]["status"] if game["settlement"] else "none" for game in games]
    assert summary["settlements"] == {
        status: statuses.count(status) for status in ("final", "provisional", "none")
    }


def test_jsonl_has_the_same_games(folder, report, jsonschema):
    lines = [
        json.loads(line, parse_float=Decimal) for line in run(folder, "--format", "jsonl").stdout.splitlines()
    ]
    assert lines == [{"version": 1} | game for game in report["games"]]
    for line in lines:
        jsonschema.validate(line, {"$defs": SCHEMA["$defs"], "$ref": "#/$defs/game"})


def test_numbers_are_exact():
    done = run(
        "-",
        "--format",
        "jsonl",
        stdin="game: pdk-16\nplayers: A B C\nbase: 0.10\n残局\nB: shows 345\nC: shows K",
    )
    assert '"base": 0.1, "scores": {"A": 0.3, "B": -0.3, "C": 0}' in done.out


def test_concise(folder, findings):
    done = run(folder, "--format", "concise")
    parsed = [
        re.fullmatch(r"(.+?):(\d+):(\d+): (\w+) (\S+) (.+)", line).groups() for line in done.out.splitlines()
    ]
    assert [each[:5] for each in parsed] == [
        (path, str(f["line"]), str(f["column"]), f["severity"], f["code"]) for path, f in findings
    ]
    assert "checked" in done.err and "[house rules: announce=yes]" in done.out


def test_github(folder, findings):
    lines = run(folder, "--format", "github").out.splitlines()
    for line, (path, finding) in zip(lines, findings, strict=True):
        level, properties, message = re.fullmatch(r"::(error|warning|notice) ([^:]+)::(.+)", line).groups()
        assert level == finding["severity"].replace("note", "notice")
        assert {
            key: unquote(value) for key, value in (pair.split("=") for pair in properties.split(","))
        } == {
            "file": path,
            "line": str(finding["line"]),
            "endLine": str(finding["line"]),
            "col": str(finding["column"]),
            "endColumn": str(finding["end_column"]),
            "title": finding["code"],
        }
        assert unquote(message).startswith(f"{path}:{finding['line']}:") and finding["message"] in unquote(
            message
        )


@pytest.mark.parametrize(("options", "failing"), [((), {"error"}), (("--strict",), {"error", "warning"})])
def test_junit(folder, report, options, failing):
    (suite,) = junitparser.JUnitXml.fromstring(run(folder, folder, "--format", "junit", *options).stdout)
    cases, games = list(suite), report["games"] * 2
    assert len({case.name for case in cases}) == suite.tests == len(games)
    for case, game in zip(cases, games, strict=True):
        failures = [finding for finding in game["findings"] if finding["severity"] in failing]
        assert case.is_passed == (not failures)
        assert all(f"[{finding['code']}]" in case.result[0].text for finding in failures)
    assert suite.failures == sum(not case.is_passed for case in cases)


def test_junit_does_not_pass_a_run_with_a_missing_file():
    (suite,) = junitparser.JUnitXml.fromstring(run("nothing.txt", "--format", "junit").stdout)
    assert (suite.tests, suite.errors, [case.is_passed for case in suite]) == (1, 1, [False])


def test_csv(folder, report):
    data = run_process(folder, "--format", "csv", env={"PYTHONIOENCODING": "gbk"}).stdout
    assert data.startswith(b"\xef\xbb\xbfpath,") and data.count(b"\r\n") == data.count(b"\n")
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    seats = [(game, name) for game in report["games"] for name in game["players"] or [""]]
    for row, (game, name) in zip(rows, seats, strict=True):
        assert (row["path"], int(row["index"])) == (game["path"], game["index"])
        assert row["score"] == (str(game["settlement"]["scores"][name]) if game["settlement"] else "")
    assert [(row["id"], row["player"]) for row in rows if "1+1" in row["player"]] == [("'@SUM(A1)", "'=1+1")]


@pytest.mark.parametrize(
    "command",
    [*(f"--format {name}" for name in FORMATS), "replay", "replay --line 6", "replay --html -", "fmt"],
)
def test_text_from_a_record_stays_text(command):
    done = run(*command.split(), "-", stdin=HOSTILE)
    output = done.out + done.err
    assert ("@SUM" if "summary" in command else "2J") in output  # a summary quotes only the id
    assert not re.search(r"[\x1b\x07\x9b\u202e]|##\[", output)
    starts = [line.lstrip() for line in output.splitlines()]
    assert not any(line.startswith("::error::") for line in starts)
    assert command == "fmt" or not any(line.startswith(("=1+1", "[red]")) for line in starts)


def test_a_caret_stays_under_its_card_after_chinese_text():
    lines = run(
        "-", stdin="玩法：跑得快十六张\n玩家：欧阳，乙，丙\n残局\n欧阳：手牌 5 9\n欧阳：\t５ Ｋ\n"
    ).out.splitlines()
    source, caret = next((a, b) for a, b in pairwise(lines) if "Ｋ" in a)
    assert caret.index("^^ ") == width(source[: source.index("Ｋ")])


@pytest.mark.parametrize(
    "line", ["Bo: holds 3 3 3 4 5 5 6 6 6 7 7 7  报单 10 Q", "甲：手牌" + "黑桃Ｋ " * 12]
)
@pytest.mark.parametrize("room", [20, 35, 36])
def test_a_long_line_is_cut_to_fit_around_its_caret(line, room):
    for column, character in enumerate(line, 1):
        text, indent, _ = excerpt(Span(1, column, column + 1, line), room)
        assert width(text) <= room
        assert next(text[at] for at in range(len(text)) if width(text[:at]) == indent) == character
