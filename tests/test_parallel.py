"""`--jobs` gives what one process gives, wherever a file is cut."""

import os
import random
import signal
import subprocess
import sys
from pathlib import Path

import fuzz
import pytest
from support import COMMAND, ROOT, run, simulated

from gdylint.cli import parallel, workers
from gdylint.cli.check import check
from gdylint.cli.inputs import Inputs
from gdylint.inputs.source import text as source
from gdylint.words import Words

MATCH = (ROOT / "samples/legal/match.zh.txt").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def logs(tmp_path_factory):
    folder, rng, texts = tmp_path_factory.mktemp("logs"), random.Random(1), fuzz.seeds()
    (folder / "mutated.txt").write_text(
        "\n".join(fuzz.mutate(rng.choice(texts), texts, rng) for _ in range(250)), "utf-8"
    )
    (folder / "matches.txt").write_text("\n".join([MATCH] * 20), "utf-8")
    rounds = "".join(f"round: {n}\n{'ABC'[n % 7 % 3]}: 445566\n" for n in range(2, 600))
    (folder / "one-match.txt").write_text(
        f"game: gdy-wild\nplayers: A B C\nrules: winner-leads\nA: 445566\n{rounds}"
    )
    (folder / "one-line.txt").write_text("game: gdy-wild; players: A B C; A: 445566; game: pdk-16\n" * 99)
    (folder / "long-game.txt").write_text(MATCH + "#\n" * 11_000 + "老张 5\n\n" + MATCH, "utf-8")
    (folder / "empty.txt").touch()
    for seed in range(9):
        (folder / f"{seed}.txt").write_text(simulated("pdk-15", seed, 1)[0], "utf-8")
    return folder


@pytest.mark.parametrize(
    ("name", "batch"), [("json", 300), ("summary", 1500), ("text", 4000), ("junit", 9000), ("csv", 10**6)]
)
def test_the_output_is_the_same(logs, tmp_path, monkeypatch, name, batch):
    monkeypatch.setattr(parallel, "BATCH", batch)
    monkeypatch.setattr(source, "BLOCK", 257)
    paths = [str(logs), str(tmp_path / "missing.txt"), str(logs / "matches.txt")]
    statuses = [check(paths, Words("en"), name, str(tmp_path / f"{jobs}"), jobs=jobs) for jobs in (1, 2)]
    assert statuses == [2, 2]
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()


def test_a_small_run_starts_no_pool(logs, tmp_path, monkeypatch):
    monkeypatch.delattr(parallel, "ProcessPoolExecutor")
    assert check([str(logs / "matches.txt")], Words("en"), output=str(tmp_path / "out"), jobs=2) == 0


def test_workers_need_not_be_forked(tmp_path):
    (tmp_path / "log.txt").write_text("\n".join([MATCH] * 100), "utf-8")
    script = "import multiprocessing; from gdylint.cli import main, parallel; parallel.BATCH = 9000; "
    script += "multiprocessing.set_start_method('spawn'); main()"
    spawned = subprocess.run(
        [sys.executable, "-c", script, tmp_path / "log.txt", "--jobs", "2"], capture_output=True
    )
    assert (spawned.stdout, spawned.stderr) == (run(tmp_path / "log.txt").stdout, b"")


def test_a_spawned_worker_is_shielded_from_ctrl_c_and_keeps_the_cache(tmp_path):
    # A spawned worker imports the main script, so this one acts before any of gdylint's code can.
    (tmp_path / "log.txt").write_text("\n".join([MATCH] * 100), "utf-8")
    (tmp_path / "main.py").write_text(
        """
import multiprocessing, os, signal
from gdylint.cli import main, parallel
from gdylint.inputs.common import parser_cache

def checked(pieces, check=parallel._check_batch):
    assert parser_cache.enabled
    return check(pieces)

if __name__ == "__main__":
    parallel.BATCH, parallel._check_batch, parallel.SMALL_RUN = 9000, checked, 0
    multiprocessing.set_start_method("spawn")
    main()
elif os.name == "posix":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    os.kill(os.getpid(), signal.SIGINT)
"""
    )
    command = [sys.executable, "main.py", "log.txt", "--jobs", "2"]
    done = subprocess.run(command, capture_output=True, cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize(
    ("cores", "jobs", "megabytes", "expected"),
    [(3, 0, 0, 3), (128, 0, 0, 61), (3, 5, 0, 5), (8, None, 1, 1), (8, None, 3, 3), (2, None, 3, 2)],
)
def test_the_number_of_workers(tmp_path, monkeypatch, cores, jobs, megabytes, expected):
    monkeypatch.setattr(os, "cpu_count", lambda: 256 if sys.platform == "linux" else cores)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(cores), raising=False)
    for name in ("a.txt", "b.txt"):
        (tmp_path / name).write_bytes(b"\n" * 500_000 * megabytes)
    inputs = Inputs([str(tmp_path), str(tmp_path / "missing.txt")], None)
    assert workers.workers_for(inputs, jobs) == expected


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
def test_a_pipe_beside_a_large_file_gets_no_workers(tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "_cores", lambda: 4)
    (tmp_path / "a.txt").write_bytes(b"\n" * 3_000_000)
    os.mkfifo(tmp_path / "live")
    assert workers.workers_for(Inputs([str(tmp_path / "a.txt"), str(tmp_path / "live")], None), None) == 1


def test_one_process_does_where_no_pool_can_be_had(logs, tmp_path, monkeypatch):
    def refuse(*_, **__):
        raise OSError("no semaphores")

    monkeypatch.setattr(parallel, "BATCH", 1000)
    monkeypatch.setattr(parallel, "ProcessPoolExecutor", refuse)
    for jobs in (1, 2):
        assert (
            check([str(logs / "matches.txt")], Words("en"), output=str(tmp_path / f"{jobs}"), jobs=jobs) == 0
        )
    assert (tmp_path / "1").read_bytes() == (tmp_path / "2").read_bytes()


@pytest.mark.skipif(
    not Path(f"/proc/self/task/{os.getpid()}/children").exists(), reason="finds workers through /proc"
)
def test_a_worker_that_dies_fails_the_run(tmp_path):
    log = "\n".join(simulated("gdy-wild", 1, 10)).encode() + b"\n"
    command = [*COMMAND, "-", "--jobs", "2", "--output", tmp_path / "out"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        workers = []
        while not workers:
            process.stdin.write(log)
            children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
            workers = [
                pid for pid in children if "resource_tracker" not in Path(f"/proc/{pid}/cmdline").read_text()
            ]
        os.kill(int(workers[0]), signal.SIGKILL)
        _, errors = process.communicate(log * 300)
    assert (process.returncode, errors.decode().splitlines()) == (
        2,
        [f"gdylint: {Words('en')('problem.worker')}"],
    )
    assert list(tmp_path.iterdir()) == []
