"""`gdylint standings`: the ranking, what is left out of it, its warnings and its formats."""

import csv
import json
import random
import shutil
import subprocess
from collections import Counter
from decimal import Decimal

import pytest
from support import COMMAND, ROOT, record, run

from gdylint.judging.games import check_lines
from gdylint.model.settings import Defaults
from gdylint.standings.ranking import MOST_GAMES_ON_A_PAGE, standings_of, transfers


def game(players="Ann Bo Cy", left=(3, 2), *more):
    """The first player wins."""
    shows = [f"{name}: shows {count} cards" for name, count in zip(players.split()[1:], left, strict=True)]
    return " | ".join(["game: pdk-16", f"players: {players}", "omit: opening", *more, *shows])


def text(*games):
    return record(" | ".join(games))[0]


def ranked(*games):
    return standings_of(("t", verdict) for verdict in check_lines([text(*games).split("\n")], Defaults()))


FOUL = (
    "game: gdy-classic | players: Ann Bo Cy | omit: opening"
    " | Ann: holds 4 9 | Bo: holds 7 | Cy: holds 5 K | Ann: 4 | Bo: 7"
)
OPEN = "game: pdk-16 | players: Ann Bo Cy | omit: opening | Ann: holds 4 9 | Ann: 4"


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_sample_evening(lang, snapshot):
    done = run("standings", "samples/evening", "--strict", "--lang", lang)
    assert (done.returncode, done.err) == (0, "")
    snapshot(f"standings-{lang}.txt", done.out.replace("\\", "/"))


def test_ties_share_a_rank_and_names_match_in_any_case():
    rows = ranked(game("Ann Bo Cy", (3, 2)), game("ANN Dee cy", (3, 4))).rows
    assert [row[:5] for row in rows] == [
        (1, "Ann", 12, 2, 2),
        (2, "Bo", -3, 1, 0),
        (2, "Dee", -3, 1, 0),
        (4, "Cy", -6, 2, 0),
    ]


@pytest.mark.parametrize(
    ("games", "totals", "remarks", "provisional", "status"),
    [
        ([FOUL], {"Bo": 3, "Ann": -1, "Cy": -2}, ["disputed"], 1, 0),
        ([FOUL + " | confirmed: Dee"], {"Bo": 3, "Ann": -1, "Cy": -2}, ["confirmed"], 0, 0),
        ([FOUL + " | void: misdeal"], {}, ["void"], 0, 0),
        ([FOUL + " | void | penalty: Bo 5"], {"Bo": -5}, ["void", "penalty"], 0, 0),
        ([game().replace("pdk-16", "gdy-classic")], {"Ann": 5, "Cy": -2, "Bo": -3}, [], 1, 0),
        ([game(), OPEN + " | result: unfinished"], {"Ann": 5, "Cy": -2, "Bo": -3}, ["unsettled"], 0, 0),
        ([game(), OPEN + " | Bo: what"], {"Ann": 5, "Cy": -2, "Bo": -3}, ["unreadable"], 0, 1),
        ([OPEN + " | Bo: 3"], {}, ["unsettled"], 0, 1),
        ([""], {}, ["unreadable"], 0, 1),
    ],
)
def test_what_counts_and_what_is_listed(games, totals, remarks, provisional, status):
    done = run("standings", "-", "--format", "json", "--strict", stdin=text(*games))
    result = json.loads(done.out)
    assert [(row["player"], row["total"]) for row in result["standings"]] == list(totals.items())
    assert [remark["kind"] for remark in result["remarks"]] == remarks
    assert (result["games"]["provisional"], done.returncode) == (provisional, status)


def test_a_penalty_changes_the_ranking_but_no_transfer():
    result = ranked(game("Ann Bo Cy", (3, 2), "base: 0.5") + " | penalty: Ann 10")
    assert [(row.player, row.total, row.penalties) for row in result.rows][-1] == ("Ann", Decimal("-7.5"), 10)
    assert result.transfers == [("Bo", "Ann", Decimal("1.5")), ("Cy", "Ann", 1)]


@pytest.mark.parametrize("seed", range(20))
def test_the_transfers_settle_everyone_in_fewer_payments_than_players(seed):
    rng = random.Random(seed)
    balances = {f"P{n}": Decimal(rng.randint(-9, 9)) / 2 for n in range(rng.randint(2, 12))}
    balances["last"] = -sum(balances.values())
    paid, net = transfers(balances), Counter()
    for payer, payee, amount in paid:
        assert amount > 0 > balances[payer]
        net.update({payer: -amount, payee: amount})
    assert {name: net[name] for name in balances} == balances and len(paid) < len(balances)


def test_equal_sums_pair_off():
    assert len(transfers({"A": 7, "B": 6, "C": -6, "D": -4, "E": -3})) == 3
    assert len(transfers({"A": 5, "B": 4, "C": -4, "D": -3, "E": -2})) == 3
    assert len(transfers({"A": 6, "B": 4, "C": -5, "D": -4, "E": -1})) == 3


def rounds(*numbers, players="Ann Bo Cy", table=None):
    return [game(players, (n + 1, 2), f"round: {n}", *[f"table: {table}"] * bool(table)) for n in numbers]


REGULARS = rounds(1, 2, players="杨莉 老张 阿芳")


@pytest.mark.parametrize(
    ("games", "warnings"),
    [
        ([game(), game()], []),
        (rounds(1) * 2, ["given-twice"]),
        (rounds(1, 2, 3) * 2, ["given-twice"]),
        ([game("A B C", (3, 2), f"round: {n}") for n in (1, 2)], []),
        (rounds(1, 3), ["missing-round"]),
        (rounds(2, 3), ["missing-round"]),
        (rounds(1, 2, 3, table=1) + rounds(1, 3, players="D E F", table=2), ["missing-round"]),
        (rounds(1, 2, 3) + rounds(1, 3, players="D E F"), ["missing-round"]),
        (rounds(1, 2, 3, table=1) + rounds(1, 2, players="D E F", table=2), []),
        (rounds(1, 3) + rounds(2, players="Ann Bo Dee"), []),
        ([*rounds(1), rounds(2)[0] + " | void", *rounds(3)], []),
        ([game(), game("Ann Bo Cy", (4, 2), "base: 5")], ["stakes-differ"]),
        (REGULARS + rounds(3, players="杨丽 老张 阿芳"), ["similar-name"]),
        (REGULARS + rounds(3, players="杨莉莉 老张 阿芳"), ["similar-name"]),
        (REGULARS + rounds(3, players="杨丽 杨莉 阿芳"), []),
        (REGULARS + rounds(3, 4, players="杨丽 老张 阿芳"), []),
        (rounds(1, 2, players="甲 乙 P1") + rounds(3, players="丁 乙 P2"), []),
    ],
)
def test_warnings(games, warnings):
    assert [alert.suspicion for alert in ranked(*games).warnings] == warnings


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_every_warning_is_worded_and_fails_only_a_strict_run(lang, snapshot):
    games = [*REGULARS, *REGULARS, game("杨丽 老张 阿芳", (4, 2), "round: 5", "base: 5")]
    games += rounds(1, 5, players="D E F") + rounds(2, players="G H I", table=2)
    lenient, strict = (
        run("standings", "-", "--lang", lang, *more, stdin=text(*games)) for more in ([], ["--strict"])
    )
    assert (lenient.returncode, strict.returncode) == (0, 1)
    assert "杨丽" in lenient.out.partition("\n\n")[0]
    snapshot(f"standings-warnings-{lang}.txt", lenient.out.rpartition("\n\n")[2])


def test_csv_is_for_a_spreadsheet_and_says_the_rest_beside_it():
    done = run("standings", "-", "--format", "csv", "--lang", "zh", stdin=text(game("=A1 Bo Cy"), OPEN))
    assert list(csv.reader(done.out.splitlines()))[:2] == [
        ["\ufeff名次", "玩家", "总分", "局数", "胜局", "罚分", "暂定局数"],
        ["1", "'=A1", "5", "1", "1", "0", "0"],
    ]
    assert "无法结算" in done.err


@pytest.fixture
def evening(tmp_path):
    return shutil.copytree(ROOT / "samples/evening", tmp_path / "evening")


def test_its_own_output_in_the_folder_changes_nothing(evening):
    expected = run("standings", evening).out
    for name, format, lang in [("a.csv", "csv", "en"), ("b.csv", "csv", "zh"), ("c.txt", "text", "zh")] * 2:
        done = run("standings", evening, "--format", format, "--lang", lang, "--output", evening / name)
        assert done.returncode == 0
    (evening / "excel.csv").write_bytes((evening / "b.csv").read_text("utf-8-sig").encode("gbk"))
    (evening / "~$open.xlsx").write_bytes(b"\x05owner")
    with (evening / "redirected.csv").open("wb") as out:
        assert subprocess.run([*COMMAND, "standings", evening, "--format", "csv"], stdout=out).returncode == 0
    done = run("standings", evening)
    assert (done.returncode, done.out) == (0, expected)


def test_a_record_with_the_same_title_as_the_standings_counts(evening):
    (evening / "late.txt").write_text("总排名\n" + text(game("Eve Fay Gus")), encoding="utf-8")
    assert "Eve" in run("standings", evening).out


def test_the_output_never_replaces_a_record(evening):
    table = evening / "table-2.zh.txt"
    before = table.read_bytes()
    assert run("standings", evening, "--output", table).returncode == 2
    assert table.read_bytes() == before


def test_only_standings_looks_for_sheets_in_a_folder(evening):
    (evening / "late.TSV").write_text(text(game("Eve Fay Gus", (3, 2), "base: 2")), encoding="utf-8")
    assert "Eve" in run("standings", evening).out
    assert "Eve" not in run("check", evening, "--format", "json").out


def test_a_path_that_cannot_be_read_loses_no_other(evening):
    done = run("standings", "nowhere.txt", evening)
    assert done.returncode == 2 and "nowhere.txt" in done.err and "老张" in done.out


def test_a_page_past_its_limit_still_has_the_standings():
    games = text(*[game()] * (MOST_GAMES_ON_A_PAGE + 1))
    html = run("standings", "-", "--format", "html", stdin=games).out
    assert "+1005" in html and "too many games" in html and 'class="game"' not in html
