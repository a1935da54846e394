"""samples/compare_engine.py, with its own stand-in for an engine and with others."""

import runpy
import sys

import pytest
from support import ROOT

import gdylint

SCRIPT = runpy.run_path(str(ROOT / "samples/compare_engine.py"))


@pytest.fixture
def compare(monkeypatch, capsys):
    def run(*arguments, engine=SCRIPT["Engine"]):
        monkeypatch.setattr(sys, "argv", ["compare_engine.py", *map(str, arguments)])
        monkeypatch.setitem(SCRIPT["main"].__globals__, "Engine", engine)
        return SCRIPT["main"](), capsys.readouterr().out

    return run


class Faithful(SCRIPT["Engine"]):
    def __init__(self, table, room, rules, seed):
        self.table = table.copy()

    def legal_plays(self):
        return [cards[::-1] for cards in self.table.legal_plays()]


class NeverPasses(Faithful):
    def legal_plays(self):
        return [cards for cards in self.table.legal_plays() if cards]


def test_it_goes_on_past_a_difference_and_groups_them(compare, tmp_path):
    status, out = compare("pdk-16", "--games", 60, "--log", tmp_path / "log.txt")
    kinds = [line.partition("the engine ")[2] for line in out.splitlines()[::2]]
    assert status == 1 and len(kinds) < 6
    assert {"allows ABCD as a lead (not-a-combination)", "pays other scores"} <= set(kinds)
    games = list(gdylint.check_text((tmp_path / "log.txt").read_text("utf-8")))
    errors = {f.code for game in games for f in game.findings if f.severity == "error"}
    assert (len(games), errors) == (60, {"wrong-result"})


@pytest.mark.parametrize("room", ["gdy-classic", "gdy-thrill", "pdk-rocket"])
def test_an_engine_that_agrees(compare, room):
    assert compare(room, "--games", 5, "--rule", "must-beat", engine=Faithful) == (
        0,
        "no difference in 5 games\n",
    )


def test_a_game_in_which_no_play_is_common_is_given_up(compare):
    status, out = compare("gdy-wild", "--games", 3, engine=NeverPasses)
    assert status == 1 and "in 3 of 3 games, the engine refuses a pass" in out
