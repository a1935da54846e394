"""What Windows does differently: its shells, devices and code pages. Most of it is held everywhere."""

import json
import os
import subprocess
import sys

import pytest
from support import COMMAND, ROOT, run_process

LEGAL, ILLEGAL = ROOT / "samples/legal/gdy-classic.txt", ROOT / "samples/illegal/bare-triple.zh.txt"
windows = pytest.mark.skipif(sys.platform != "win32", reason="only Windows has a code page for pipes")


@pytest.fixture
def folder(tmp_path):
    for name in ("g1.txt", "g2.txt", "g[1].txt", "5月[晚]/a.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(LEGAL.read_bytes())
    return tmp_path


@pytest.mark.parametrize(
    ("typed", "checked"),
    [
        ("g[1].txt", ["g[1].txt"]),
        ("g?.txt", ["g1.txt", "g2.txt"]),
        ("5月[晚]/*.txt", ["a.txt"]),
        ("**/a.txt", ["a.txt"]),
        ("~/g2.txt", ["g2.txt"]),
    ],
)
def test_a_path_is_expanded_unless_it_exists(folder, typed, checked):
    home = dict.fromkeys(("HOME", "USERPROFILE"), str(folder))
    games = json.loads(run_process("check", typed, "--format=json", cwd=folder, env=home).out)["games"]
    assert [os.path.basename(game["path"]) for game in games] == checked


@pytest.mark.parametrize(
    ("command", "status", "said"),
    [
        ("g[2].txt", 2, "g[2].txt: no such file"),
        ("*.gdy", 2, "*.gdy: no file or folder matches"),
        ("replay *.gdy", 2, "*.gdy: no file or folder matches"),
        ("fmt g?.txt", 2, "matches 2 files"),
        ("replay *2.txt", 0, "g2.txt"),
        ("judge gdy-wild 5 *", 1, "> *"),
    ],
)
def test_wildcards(folder, command, status, said):
    done = run_process(*command.split(), cwd=folder)
    assert done.returncode == status and said in done.out + done.err


@pytest.mark.parametrize("options", [(), ("--output", os.devnull)])
def test_output_may_be_thrown_away(options):
    with open(os.devnull, "wb") as nowhere:
        done = subprocess.run([*COMMAND, LEGAL, *options], stdout=nowhere, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")


@windows
@pytest.mark.parametrize("options", ["--format github", "--format text", "--help", "--jobs x"])
def test_redirected_output_is_utf8(options):
    done = run_process(ILLEGAL, "--lang", "zh", *options.split(), env={"PYTHONIOENCODING": ""})
    text = (done.stdout + done.stderr).decode()
    assert not text.isascii() and "??" not in text


@windows
def test_redirected_json_suits_any_code_page():
    data = run_process(ILLEGAL, "--format", "json", env={"PYTHONIOENCODING": ""}).stdout
    assert json.loads(data.decode("ascii"))["games"][0]["winner"] == "甲"
