"""A game counts once, in the standings and in the totals below a file."""

import json

import pytest
from support import run

from gdylint.judging.games import check_lines
from gdylint.model.settings import Defaults
from gdylint.standings.ranking import evening_of, standings_of

HEAD = "跑得快十六张|局,甲,乙,丙"
ONE, TWO, THREE = "1,0,4,2", "2,3,0,5", "3,0,2,2"  # 甲 has 6, -3 and 4
RECORD = "跑得快十六张|玩家 甲 乙 丙|残局"
LEFT = "乙剩4张|丙剩2张"


def verdicts(*files):
    for number, text in enumerate(files):
        for verdict in check_lines([text.split("|")], Defaults()):
            yield str(number), verdict


@pytest.mark.parametrize(
    ("files", "total", "warned", "fails"),
    [
        ([f"{HEAD}|{ONE}|{ONE}"], 6, True, False),
        ([f"{HEAD}|{ONE}|{TWO}|{ONE}|{TWO}"], 3, True, False),
        ([f"{HEAD}|{ONE}|{TWO}", f"{HEAD}|{ONE}|{TWO}|{THREE}"], 7, True, False),
        ([f"{RECORD}|第1局|桌号：3号桌|{LEFT}", f"第三桌 {HEAD}|{ONE}"], 6, True, False),
        ([f"{RECORD}|第1局|日期：2026/12/19|{LEFT}", f"12月19日 {HEAD}|{ONE}"], 6, True, False),
        (
            [f"{RECORD}|编号：a|{LEFT}", f"{RECORD}|编号：b|{LEFT}", f"{RECORD}|编号：a|{LEFT}"],
            12,
            True,
            False,
        ),
        # Two games.
        ([f"{RECORD}|{LEFT}", f"{RECORD}|{LEFT}"], 12, False, False),
        ([f"12月19日 {HEAD}|{ONE}", f"12月26日 {HEAD}|{ONE}"], 12, False, False),
        ([f"1号桌 {HEAD}|{ONE}", f"2号桌 {HEAD}|{ONE}"], 12, False, False),
        ([f"跑得快十六张|轮次,局,甲,乙,丙|1,{ONE}|2,{ONE}"], 12, False, False),
        ([f"{RECORD}|第1局|轮次：1|{LEFT}||{RECORD}|第1局|轮次：2|{LEFT}"], 12, False, False),
        ([f"{HEAD}|{ONE}|{TWO}|1,0,5,2|2,4,0,5"], 6, False, False),
        ([f"{HEAD}|{ONE}|{TWO}|{THREE}|{ONE}|2,4,0,5|3,0,3,2"], 14, True, False),
        ([f"{RECORD}|第1局|{LEFT}|作废||{RECORD}|第1局|乙剩5张|丙剩2张"], 7, False, False),
        # One game, with two results.
        ([f"{HEAD}|{ONE}|1,0,5,2"], 6, False, True),
        ([f"{RECORD}|第1局|{LEFT}||第1局|{RECORD}|乙剩5张|丙剩2张"], 6, False, True),
        ([f"{RECORD}|第1局|{LEFT}", f"{HEAD}|1,0,5,2"], 6, False, True),
        ([f"{HEAD}|{ONE}|{TWO}|{THREE}|2,4,0,5"], 7, False, True),
        ([f"{HEAD}|{ONE}|{TWO}|{THREE}", f"{HEAD}|{ONE}|2,4,0,5|{THREE}"], 7, True, True),
    ],
)
def test_which_games_count(files, total, warned, fails):
    standings = standings_of(verdicts(*files))
    assert next(row.total for row in standings.rows if row.player == "甲") == total
    assert any(alert.suspicion == "given-twice" for alert in standings.warnings) == warned
    assert standings.incomplete == fails
    played = evening_of(verdicts(*files), traced=False).games
    assert [game.totals["甲"] for game in played if "甲" in game.totals][-1] == total


@pytest.mark.parametrize(
    ("files", "penalties"),
    [
        ([f"{RECORD}|第1局|{LEFT}|罚分：乙 10||第2局|{LEFT}|罚分：乙 5|罚分：乙 2"], 17),
        ([f"{HEAD}|{ONE}|罚分：乙 10"] * 2, 10),
        ([f"{HEAD}|{ONE}", f"{RECORD}|第1局|{LEFT}|罚分：乙 10"], 10),
        ([f"{RECORD}|第1局|作废|罚分：乙 10"] * 2, 10),
    ],
)
def test_penalties_add_up_and_count_once(files, penalties):
    standings = standings_of(verdicts(*files))
    assert next(row.penalties for row in standings.rows if row.player == "乙") == penalties
    assert sum(remark.amount or 0 for remark in standings.remarks) == penalties


def test_only_the_winner_has_a_win():
    # 乙 gains more by a bomb than the cards cost.
    rows = standings_of(verdicts(f"{RECORD}|{LEFT}|炸弹：乙 1")).rows
    assert {row.player: (row.total, row.wins) for row in rows} == {
        "乙": (16, 0),
        "甲": (-4, 1),
        "丙": (-12, 0),
    }


def test_the_totals_of_check_are_those_of_the_standings():
    text = f"{RECORD}|第1局|{LEFT}||第2局|{LEFT}||第2局|{LEFT}".replace("甲", "老张")
    text = f"{text}||第3局|玩家 老張 乙 丙|{LEFT}".replace("|", "\n")
    rows = json.loads(run("standings", "-", "--format", "json", stdin=text).out)["standings"]
    totals = run("-", stdin=text).out.partition("totals")[2].rpartition("totals")[2]
    assert (rows[0]["total"], len(rows)) == (18, 3)
    assert "+18" in totals and "老張" not in totals and "1 game given twice, and counted once" in totals
