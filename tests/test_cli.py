"""Options, exit statuses, folders, and manners in a pipeline."""

import gzip
import json
import os
import re
import signal
import subprocess
import sys

import pytest
import typer
from support import COMMAND, ROOT, SAMPLES, in_terminal, run, run_process

import gdylint
from gdylint.cli import COMMANDS
from gdylint.cli.app import app
from gdylint.cli.check import FORMATS, check
from gdylint.cli.commands import replay_page
from gdylint.explain import example
from gdylint.model.codes import Code
from gdylint.model.settings import Defaults
from gdylint.words import Words

LEGAL, ILLEGAL = "samples/legal/gdy-classic.txt", "samples/illegal/wrong-step.txt"
GAME = (ROOT / LEGAL).read_text(encoding="utf-8") + "\n"
WARNED = GAME.replace("base: 10", "base: 10\nweather: rain")
posix = pytest.mark.skipif(os.name != "posix", reason="uses POSIX pipes, signals or permissions")


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("nothing.txt", "nothing.txt: no such file"),
        ("repaly", "did you mean `gdylint replay`?"),
        ("docs", "no record here"),
        (f"{LEGAL} --format jsno", "did you mean `json`?"),
        (f"{LEGAL} --lang fr", "en, zh"),
        (f"{LEGAL} --room 跑得快", "pdk-16, pdk-15"),
        (f"{LEGAL} --rule must-baet", "did you mean `must-beat`?"),
        (f"{LEGAL} --rule seats=9", "2, 3, 4, 5 or 6"),
        (f"{LEGAL} --ignore syntax", "stops a replay"),
        (f"{LEGAL} --ignore wrong-stpe", "did you mean `wrong-step`?"),
        (f"{LEGAL} --encoding zlib", "no text encoding"),
        (f"{LEGAL} --output nowhere/out.txt", "cannot be written"),
        (f"{LEGAL} --frobnicate", "--frobnicate"),
        (f"{LEGAL} --jobs -1", "--jobs"),
        (f"replay {LEGAL} --game 2", "holds 1 game"),
        (f"replay {LEGAL} --line 9", "no move"),
        ("replay samples/illegal/slips.txt --line 5", "because of line 4"),
        ("replay samples", "is a folder"),
        ("judge pdk-16", "at least one play"),
        ("judge pdk-16 5x", "not a play"),
        ("judge pdk-rocket 王", "which joker"),
        ("explain wrong-stpe", "did you mean `wrong-step`?"),
        ("simulate poker", "no room called"),
    ],
)
def test_a_run_that_cannot_be_done_says_why_and_exits_2(command, said):
    done = run(*command.split())
    assert (done.returncode, done.out) == (2, "")
    assert said in done.err


def test_other_files_are_still_checked():
    done = run("nothing.txt", ILLEGAL, "-", "--format", "json", stdin=GAME)
    report = json.loads(done.out)
    assert (done.returncode, [game["path"] for game in report["games"]]) == (2, [ILLEGAL, "-"])
    assert report["summary"]["unchecked_paths"] == 1


@pytest.mark.parametrize(
    ("options", "status"), [((), 0), (("--strict",), 1), (("--strict", "--ignore", "unknown-key"), 0)]
)
def test_warnings_fail_only_when_strict(options, status):
    assert run("-", *options, stdin=WARNED).returncode == status


def test_a_note_never_fails():
    assert run("samples/legal/position.zh.txt", "--strict").returncode == 0


def test_ignoring_hides_a_finding_but_leaves_the_settlement_provisional():
    done = run(ILLEGAL, "--ignore", "too-low,wrong-step")
    assert done.returncode == 0 and "wrong-step]" not in done.out
    assert "1 error hidden by --ignore" in done.out and "settlement (provisional)" in done.out


def test_quiet_prints_findings_only():
    assert run(LEGAL, "--quiet").out == ""
    assert (
        run(ILLEGAL, "--quiet").out.startswith("error[wrong-step]")
        and "settlement" not in run(ILLEGAL, "--quiet").out
    )


def test_options_mean_the_same_with_and_without_typer():
    options = {
        "format": "json",
        "lang": "zh",
        "room": "pdk-16",
        "rule": "必须管",
        "ignore": "too-low",
        "encoding": "gbk",
    }
    text = "玩家：甲 乙 丙\n残局\n乙：手牌 5 K\n甲：9\n乙：过\n丙：3\n".encode("gbk")
    quick = run(
        "-", "--strict", "--quiet", *(word for k, v in options.items() for word in (f"--{k}", v)), stdin=text
    )
    typed = run("check", "-", "--strict", "--quiet", *(f"--{k}={v}" for k, v in options.items()), stdin=text)
    assert (quick.returncode, quick.out) == (typed.returncode, typed.out)
    assert json.loads(quick.out)["summary"]["findings"] == {"missed-follow": 1, "not-verified": 1}


@pytest.mark.parametrize(
    ("env", "options", "word"),
    [
        ({"LANG": "zh_CN.UTF-8"}, (), "结算"),
        ({"LANG": "zh_CN.UTF-8", "GDYLINT_LANG": "en"}, (), "settlement"),
        ({"GDYLINT_LANG": "en"}, ("--lang", "zh"), "结算"),
        ({"GDYLINT_LANG": "zh"}, ("--help",), "核对牌谱"),
        ({"LANGUAGE": "fr:zh_CN:en", "LC_ALL": "en_US.UTF-8"}, (), "结算"),
        ({"LANGUAGE": "fr", "LANG": "zh_CN.UTF-8"}, (), "结算"),
        ({"LANGUAGE": "zh", "GDYLINT_LANG": "en"}, (), "settlement"),
    ],
)
def test_the_language(env, options, word):
    assert word in run_process(LEGAL, *options, env=env).out


@pytest.mark.parametrize("command", ["--lang=zh", "--lang zh_CN replay", "judge --lang=zh"])
def test_help_in_chinese(command):
    text = run_process(*command.split(), "--help").out
    assert text.startswith("用法：") and not re.search(
        "Options|Arguments|Commands|Show|required|default", text
    )


def test_every_command_is_known_by_name():
    assert tuple(typer.main.get_command(app).commands) == COMMANDS


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("a.txt --formt json", "没有 --formt 这个选项；是不是想写“--format”？"),
        ("a.txt --format", "--format 后面要跟一个值"),
        ("a.txt --strict=yes", "--strict 不带值"),
        ("a.txt --jobs 62", "--jobs 要写 0 到 61 的整数"),
        ("replay a.txt --game x", "--game 要写不小于 1 的整数"),
        ("simulate pdk-16 --seed x", "--seed 要写整数"),
        ("replay", "缺少 FILE"),
        ("fmt a.txt b.txt", "参数太多"),
    ],
)
def test_a_usage_error_in_chinese(command, said):
    done = run_process("--lang=zh", *command.split())
    assert (done.returncode, done.out) == (2, "")
    assert said in done.err and "--help" in done.err


def test_version_and_completion():
    assert run("--version").out == f"gdylint {gdylint.__version__}\n"
    asked = {
        "_GDYLINT_COMPLETE": "complete_bash",
        "COMP_WORDS": "gdylint check --format js",
        "COMP_CWORD": "3",
    }
    assert run_process(env=asked).out.split() == ["json", "jsonl"]


def test_a_folder_is_walked_in_order_and_counts_what_it_passes_over(tmp_path):
    for name in ("b.txt", "a/c.GDY", "a/notes.md", ".git/x.txt", "photo.png"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(GAME, encoding="utf-8")
    (tmp_path / "a/d.txt.gz").write_bytes(gzip.compress(GAME.encode()))
    report = json.loads(run(".", "--format", "json", cwd=tmp_path).out)
    assert [os.path.basename(game["path"]) for game in report["games"]] == ["c.GDY", "d.txt.gz", "b.txt"]
    assert report["summary"]["skipped_files"] == 3
    assert "skipped: 3 files" in run(tmp_path).out
    assert "skipped: 3 files" in run(tmp_path, "--format", "csv").err


def test_output_goes_to_its_file(tmp_path):
    done = run(ILLEGAL, "--format", "json", "--output", tmp_path / "out.json")
    assert (done.returncode, done.out, os.listdir(tmp_path)) == (1, "", ["out.json"])
    assert (tmp_path / "out.json").read_bytes() == run(ILLEGAL, "--format", "json").stdout


@posix
@pytest.mark.parametrize(
    "command",
    [
        "a.txt --output a.txt",
        ". --output a.txt",
        "a.txt --output link",
        ". --output a.txt --jobs 2",
        "replay a.txt --html link",
    ],
)
def test_output_never_overwrites_an_input(tmp_path, command):
    (tmp_path / "a.txt").write_text(GAME, encoding="utf-8")
    (tmp_path / "link").symlink_to("a.txt")
    done = run(*command.split(), cwd=tmp_path)
    assert done.returncode == 2 and "one of the inputs" in done.err
    assert (tmp_path / "a.txt").read_text(encoding="utf-8") == GAME
    assert sorted(os.listdir(tmp_path)) == ["a.txt", "link"]


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize(
    "command", ["check --output old {}", "check --output old no.txt", "replay {} --html old"]
)
@pytest.mark.parametrize(
    "record",
    [
        GAME.encode(),
        gzip.compress(GAME.encode()),
        "周五晚上\r\n玩家：甲 乙 丙\r\n甲：345\r\n".encode("gbk"),
        "玩法：跑得快十六张\n甲：3x\n".encode("utf-16"),
        "跑得快\n老张 跑了\n老李 剩5张\n".encode(),
    ],
    ids=["plain", "gzip", "no room", "no players", "notes"],
)
def test_output_never_replaces_a_record(tmp_path, command, record):
    (tmp_path / "old").write_bytes(record)
    done = run(*(word.format(ROOT / LEGAL) for word in command.split()), cwd=tmp_path)
    assert done.returncode == 2 and "old holds a record" in done.err
    assert files_in(tmp_path) == {"old": record}


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("name", [*FORMATS, "html"])
def test_output_replaces_an_earlier_report(tmp_path, name, lang):
    log, out = tmp_path / "log.txt", tmp_path / "out.txt"
    faulty = [example(code, "illegal", Words(lang)) for code in Code]
    log.write_bytes("\n".join([*faulty, *(path.read_text("utf-8") for path in SAMPLES)]).encode())

    def write(path):
        if name == "html":
            return replay_page(str(path), Words(lang), Defaults(), None, None, str(out))
        return check([str(path)], Words(lang), name, str(out))

    assert write(log) == 1
    earlier = out.read_bytes()
    assert write(ROOT / LEGAL) == 0
    assert out.read_bytes() != earlier


@pytest.mark.parametrize("paths", ["no.txt", ". --format junit", "no.txt --jobs 2"])
def test_a_run_that_checked_nothing_replaces_nothing(tmp_path, paths):
    (tmp_path / "out").write_bytes(b"old")
    done = run("--output", "out", *paths.split(), cwd=tmp_path)
    assert done.returncode == 2 and "out is left as it was" in done.err
    assert files_in(tmp_path) == {"out": b"old"}


def appending(path, *arguments, **options):
    with path.open("ab") as out:
        command = [*COMMAND, *map(str, arguments)]
        return subprocess.run(
            command, stdout=out, stderr=subprocess.PIPE, cwd=path.parent, timeout=60, **options
        )


@posix
@pytest.mark.parametrize("option", ["check --output /dev/stdout", "replay --html /dev/fd/1"])
def test_output_to_a_redirected_stream_adds_to_its_log(tmp_path, option):
    (tmp_path / "log").write_bytes(b"old\n")
    assert appending(tmp_path / "log", *option.split(), ROOT / LEGAL).returncode == 0
    log = (tmp_path / "log").read_bytes()
    assert log.startswith(b"old\n") and b"settlement" in log.lower()


@pytest.mark.parametrize(
    "command",
    ["fmt s.txt", "fmt -", "replay s.txt", "replay s.txt --html -", "a.txt s.txt --format csv", "."],
)
def test_output_is_never_added_to_an_input(tmp_path, command):
    for name in ("a.txt", "s.txt"):
        (tmp_path / name).write_bytes(GAME.encode())
    with (tmp_path / "s.txt").open("rb") as source:
        done = appending(tmp_path / "s.txt", *command.split(), stdin=source)
    assert done.returncode == 2 and b"one of the inputs" in done.stderr
    assert (tmp_path / "s.txt").read_bytes() == GAME.encode()


def test_a_folder_may_hold_the_new_file_that_output_is_sent_to(tmp_path):
    (tmp_path / "a.txt").write_bytes(GAME.encode())
    assert appending(tmp_path / "report.txt", ".").returncode == 0
    assert b"1 game in 1 file" in (tmp_path / "report.txt").read_bytes()


@pytest.mark.parametrize(
    "command", [*(f"--format {name}" for name in FORMATS), "replay", "replay --html -", "fmt"]
)
def test_no_runner_finds_a_command_in_the_output(command):
    record = "game: gdy-wild\nid: (##vso[task.complete])\nplayers: A B C\nA: 4 (##octopus[x])\n"
    record += (
        "B: 7 (##vso[x]) # ###teamcity[a b='c'] ＃＃ｖｓｏ［x] ##[x]\nC: 8 (##vso[x]) x##vso[\n::error::x\n"
    )
    done = run(*command.split(), "-", stdin=record + "A: (##vso[x]) ＃＃vso［x]\n" + "\n(##vso[x]): 3\n")
    assert "vso" in done.out
    assert not re.search(r"##\w*\[|^\s*::error::", done.out + done.err, re.MULTILINE)


def started(*arguments, **options):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([*COMMAND, *map(str, arguments)], **pipes, **options)


@posix
@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_an_interrupt_is_quiet_and_leaves_the_old_output(tmp_path, number, status):
    (tmp_path / "out").write_text("old")
    with started(
        "-", "--output", tmp_path / "out", preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)
    ) as process:
        process.stdin.write(GAME.encode() * 1000)  # more than a pipe holds, so the run is under way
        process.stdin.flush()
        process.send_signal(number)
        assert (process.wait(), process.stderr.read()) == (status, b"")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("out", "old")]


@pytest.mark.parametrize(
    "command", ["{} --format jsonl", "{} --jobs 2", "fmt {}", "replay {}", "simulate pdk-16 --count 9999"]
)
def test_a_closed_pipe_is_quiet(tmp_path, command):
    (tmp_path / "log.txt").write_text(GAME * 3000, encoding="utf-8")
    with started(*command.format("log.txt").split(), cwd=tmp_path) as process:
        process.stdout.read(1)
        process.stdout.close()
        assert (process.wait(), process.stderr.read()) == (141, b"")


def test_a_live_log_is_answered_game_by_game():
    with started("-", "--format", "jsonl") as process:
        process.stdin.write(GAME.encode() * 2)
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["index"] == 1


@pytest.mark.parametrize("encoding", ["ascii", "gbk", "cp437"])
def test_a_console_that_lacks_characters(encoding):
    env, path = {"PYTHONIOENCODING": encoding}, "samples/illegal/bare-triple.zh.txt"
    for command in (["--lang", "zh", path], ["replay", path], ["--format", "junit", path]):
        done = run_process(*command, env=env)
        assert (done.returncode, done.err) == (1, "") and "bare-triple" in done.out
    assert run_process("--help", env=env).returncode == 0
    assert json.loads(run_process(path, "--format", "json", env=env).stdout)["games"][0]["winner"] == "甲"


@pytest.mark.parametrize("command", ["check", "replay"])
def test_a_message_to_a_console_that_lacks_characters(command):
    assert "????.txt" in run_process(command, "牌局.txt", env={"PYTHONIOENCODING": "ascii"}).err


@pytest.mark.parametrize("name", FORMATS)
def test_piped_output_has_no_colour(name):
    assert "\x1b" not in run_process(ILLEGAL, "--format", name, env={"FORCE_COLOR": "1"}).out


@posix
def test_a_long_run_shows_a_bar_on_a_terminal_only(tmp_path):
    (tmp_path / "log.txt").write_text(GAME * 600, encoding="utf-8")
    impatient = [
        sys.executable,
        "-c",
        "from gdylint.cli import main, progress; progress.PATIENCE = 0; main()",
    ]
    arguments = [tmp_path / "log.txt", "--output", tmp_path / "out"]
    assert "games" in in_terminal(*arguments, command=impatient)
    assert subprocess.run([*impatient, *arguments], capture_output=True).stderr == b""


@posix
def test_the_parser_is_cached_only_where_nobody_else_can_write(tmp_path):
    private, shared = tmp_path / "private", tmp_path / "shared"
    for folder, mode in ((private, 0o700), (shared, 0o1777)):
        folder.mkdir()
        folder.chmod(mode)
        assert run_process(LEGAL, env={"XDG_CACHE_HOME": str(folder)}).returncode == 0
    assert list(shared.rglob("*.pickle")) == []
    (cached,) = private.rglob("*.pickle")
    # A pickle that would leave a trace if it were loaded.
    trap = f"a line that Lark skips\ncos\nmkdir\n(V{tmp_path / 'trace'}\ntR.".encode()
    for mode, loaded in ((0o666, False), (0o600, True)):
        cached.write_bytes(trap)
        cached.chmod(mode)
        assert run_process(LEGAL, env={"XDG_CACHE_HOME": str(private)}).returncode == 0
        assert (tmp_path / "trace").exists() == loaded
