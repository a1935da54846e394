"""Measure gdylint beside other record checkers, and print the tables of docs/speed.md.

Needs the `bench` extra, and Linux or macOS.
"""

import argparse
import filecmp
import gzip
import os
import re
import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path
from statistics import median

import server
from measuring import BIN, GDYLINT, Tables, machine, measure, output_of, spread

import corpus

HERE = Path(__file__).parent
SAMPLES = HERE.parent.parent / "samples/legal"
RIVALS = [sys.executable, HERE / "rivals.py"]
GAMES, CHESS_GAMES, POKER_HANDS = 4800, 1600, 200
FEW = 2000  # games, for the smaller reading of memory
ROUNDS = 7  # on a shared machine one round can take half as long again as the next
FORMATS = ("text", "summary", "jsonl", "junit")  # the others keep no more than one of these
ONE_PROCESS = ("--format", "jsonl", "--jobs", 1)
NOT_A_MOVE = re.compile(
    r"^(game|id|players|base|rules|stock|result|玩法|编号|玩家|底分|规则|牌堆|结算)[:：]|holds|shows|手牌|剩|^$"
)


def moves_in(path):
    """Of a file with a statement a line."""
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        return sum(not NOT_A_MOVE.search(line) for line in lines)


def written(path, games, count):
    path.write_text("".join(corpus.repeated(games, count)), encoding="utf-8")
    return path


def throughput(tables, folder, plain, own, rounds):
    chess, poker = folder / "chess.pgn", folder / "poker.phhs"
    with ThreadPoolExecutor(2) as pool:
        plies = pool.submit(output_of, *RIVALS, "write_chess", chess, CHESS_GAMES)
        actions = pool.submit(output_of, *RIVALS, "write_poker", poker, POKER_HANDS)
    moves, yardstick = moves_in(plain), f"python-chess {version('chess')}"
    runs = {"gdylint": (moves, [GDYLINT, "check", plain, *ONE_PROCESS])}
    if own:
        runs[f"gdylint, `{own.name}`"] = (moves_in(own), [GDYLINT, "check", own, *ONE_PROCESS])
    runs[yardstick] = (int(plies.result()), [*RIVALS, "check_chess", chess])
    runs[f"PokerKit {version('pokerkit')}"] = (int(actions.result()), [*RIVALS, "check_poker", poker])
    if extract := shutil.which("pgn-extract", path=os.environ["PATH"] + ":/usr/games"):
        runs["pgn-extract, written in C"] = (int(plies.result()), [extract, "-s", "-r", chess])
    checkers = list(runs)
    for number, mark in enumerate(corpus.MARKS):
        path = folder / f"marked-{number}.txt"
        path.write_text(corpus.marked(plain.read_text("utf-8"), mark), "utf-8")
        runs[mark] = (moves, [GDYLINT, "check", path, *ONE_PROCESS])
    # Round by round, so that a slow spell of the machine falls on all of them alike.
    speeds = [
        {label: moves / measure(*run).cpu for label, (moves, run) in runs.items()} for _ in range(rounds)
    ]

    def rate(label):
        return f"{round(median(each[label] for each in speeds), -2):,.0f}"

    tables.start("One process", "Checker", "Moves", "Moves a second", "Against python-chess")
    for label in checkers:
        ratios = [each[label] / each[yardstick] for each in speeds]
        tables.row(label, f"{runs[label][0]:,}", rate(label), "1×" if label == yardstick else spread(ratios))
    tables.start(
        "Logs as servers write them", "On every line", "Moves a second", "Time against the plain log"
    )
    for mark in corpus.MARKS:
        tables.row(mark, rate(mark), spread([each["gdylint"] / each[mark] for each in speeds]))


def all_cores(tables, folder, games, rounds):
    count = 3 * len(games)
    command = [GDYLINT, "check", written(folder / "big.txt", games, count), "--format", "jsonl"]
    times = []
    for _ in range(rounds):
        one = measure(*command, "--jobs", 1, out=folder / "one.out")
        default = measure(*command, out=folder / "default.out")
        if not filecmp.cmp(folder / "one.out", folder / "default.out", shallow=False):
            sys.exit("more processes changed the output")
        times.append((one, default))
    tables.start("All cores", f"{count:,} games in one file", "Speed-up, by wall time", "CPU time")
    tables.row(
        f"the default on {os.cpu_count()} cores, against `--jobs 1`",
        spread([one.wall / default.wall for one, default in times]),
        spread([default.cpu / one.cpu for one, default in times]),
    )


def piped(games, count, format):
    return measure(GDYLINT, "-", "--format", format, feed=corpus.repeated(games, count))


def memory(tables, games):
    def peaks(format):
        return [piped(games, count, format).megabytes for count in (FEW, 10 * FEW)]

    tables.start("Memory", "Format", f"{FEW:,} games", f"{10 * FEW:,} games", "Ratio")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for format, (few, more) in zip(FORMATS, pool.map(peaks, FORMATS), strict=True):
            tables.row(format, f"{few:.1f} MB", f"{more:.1f} MB", f"{more / few:.2f}×")


def long_log(tables, games):
    tables.start("A million games", "Games, as jsonl", "CPU time", "Memory")
    used = piped(games, 1_000_000, "jsonl")
    tables.row("1,000,000", f"{used.cpu:.0f} s", f"{used.megabytes:.1f} MB")


def start_up(tables, folder, rounds):
    (folder / "tiny.yaml").write_text("---\na: 1\n")
    runs = [(BIN / "yamllint", folder / "tiny.yaml")]
    runs += [
        (GDYLINT, path) for path in (SAMPLES / "pdk-15.txt", SAMPLES / "pdk-16.zh.txt", HERE / "notes.txt")
    ]
    for run in runs:
        measure(*run)  # to fill the caches
    times = [[measure(*run).cpu for run in runs] for _ in range(rounds)]
    labels = [f"yamllint {version('yamllint')}, on two lines", "a game in English", "a game in Chinese"]
    tables.start("One small file", "File", "CPU time")
    for label, column in zip([*labels, "20 lines of table notes"], zip(*times, strict=True), strict=True):
        tables.row(label, f"{1000 * median(column):.0f} ms")


def main():
    parts = ["speed", "cores", "memory", "start-up", "table", "infer"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, metavar="FILE", help="also time this log, which has no errors")
    parser.add_argument("--only", nargs="+", choices=[*parts, "million"], default=parts)
    options = parser.parse_args()
    if options.corpus and not options.corpus.is_file():
        parser.error(f"no such file: {options.corpus}")
    print(machine(), flush=True)
    tables = Tables()
    games = corpus.games(GAMES) if {"speed", "cores", "memory", "million"} & set(options.only) else []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if "speed" in options.only:
            throughput(tables, folder, written(folder / "games.txt", games, GAMES), options.corpus, ROUNDS)
        if "cores" in options.only:
            all_cores(tables, folder, games, ROUNDS)
        if "memory" in options.only:
            memory(tables, games)
        if "million" in options.only:
            long_log(tables, games)
        if "start-up" in options.only:
            start_up(tables, folder, ROUNDS)
        if "table" in options.only:
            server.live_tables(tables, 100, ROUNDS)
        if "infer" in options.only:
            server.inferring(tables, 2000, folder)


if __name__ == "__main__":
    main()
