"""Every sample, and snapshots of what the commands print."""

import os

import pytest
from support import ROOT, SAMPLES, in_terminal, run, run_process, without_colour

import gdylint
from gdylint.reports.layout import width
from gdylint.rules.rooms import ROOMS

ILLEGAL = {
    "bare-triple.zh.txt": ["bare-triple"],
    "missed-follow.zh.txt": ["missed-follow"],
    "slips.txt": ["bad-header", "unknown-player", "syntax", "syntax"],
    "wrong-result.txt": ["wrong-result"],
    "wrong-step.txt": ["wrong-step"],
}


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_sample(path, snapshot):
    games = list(gdylint.check_file(path))
    found = [finding.code for game in games for finding in game.findings if finding.severity != "note"]
    assert found == (ILLEGAL[path.name] if path.parent.name == "illegal" else [])
    done = run(path.relative_to(ROOT).as_posix(), "--lang", "zh" if ".zh" in path.name else "en")
    assert (done.returncode, done.err) == (int(bool(found)), "")
    snapshot(f"check-{path.name}", done.out)


def test_there_is_a_legal_sample_for_each_room():
    assert {
        game.room for path in SAMPLES if path.parent.name == "legal" for game in gdylint.check_file(path)
    } == set(ROOMS)


@pytest.mark.parametrize(
    ("name", "status", "command"),
    [
        ("folder", 1, "samples/illegal samples/legal"),
        ("replay", 1, "replay samples/illegal/wrong-step.txt"),
        ("replay-zh", 0, "replay samples/legal/match.zh.txt --game 3 --lang zh"),
        ("replay-stopped", 1, "replay samples/illegal/slips.txt --game 2"),
        ("line-legal", 0, "replay samples/legal/gdy-classic.txt --line 11"),
        ("line-missed", 1, "replay samples/illegal/missed-follow.zh.txt --line 11 --lang zh"),
        ("line-lead", 1, "replay samples/illegal/bare-triple.zh.txt --line 23"),
        ("judge", 1, "judge gdy-wild 56* 678 9TJ 5**"),
        ("judge-hand", 0, "judge 刺激场 77 --hand 8癞KK2 --lang zh"),
        ("judge-kickers", 0, "judge pdk-16 55534 --hand 9994 --rule 必须管"),
        ("judge-reversed", 1, "judge pdk-16 555534"),
        ("explain", 0, "explain"),
        ("explain-finding", 0, "explain liability --lang zh"),
        ("explain-room", 0, "explain gdy-thrill"),
        ("fmt", 0, "fmt samples/legal/match.zh.txt --lang en"),
        ("fmt-zh", 0, "fmt samples/legal/gdy-classic.txt --lang zh"),
    ],
)
def test_command(name, status, command, snapshot):
    done = run_process(*command.split())
    assert (done.returncode, done.err) == (status, "")
    snapshot(f"{name}.txt", done.out.replace(os.sep, "/"))


@pytest.mark.parametrize(
    "command",
    [
        "samples/illegal/wrong-step.txt",
        "samples/legal/position.zh.txt --lang zh",
        "replay samples/legal/pdk-16.zh.txt --lang zh",
        "explain pdk-16",
    ],
)
def test_a_terminal_gets_colour_and_lines_that_fit(command):
    coloured, plain = (in_terminal(*command.split(), env=env) for env in ({}, {"NO_COLOR": "1"}))
    assert "\x1b[" in coloured and without_colour(coloured) == plain
    assert max(map(width, plain.splitlines())) <= 80
