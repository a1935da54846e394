"""Measure gdylint beside other record checkers, and print the tables of docs/speed.md.

Needs the `bench` extra, and Linux or macOS. Exits 1 if a target is missed.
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

from measuring import BIN, GDYLINT, Tables, machine, measure, output_of, spread

import corpus
from gdylint.cli.check import FORMATS

HERE = Path(__file__).parent
SAMPLES = HERE.parent.parent / "samples/legal"
RIVALS = [sys.executable, HERE / "rivals.py"]
GAMES, CHESS_GAMES, POKER_HANDS = 4800, 3200, 500
FEW = 3000  # games, for the smaller reading of memory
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


def throughput(tables, folder, files, rounds):
    chess, poker = folder / "chess.pgn", folder / "poker.phhs"
    with ThreadPoolExecutor(2) as pool:
        plies = pool.submit(output_of, *RIVALS, "write_chess", chess, CHESS_GAMES)
        actions = pool.submit(output_of, *RIVALS, "write_poker", poker, POKER_HANDS)
    runs = {
        f"gdylint, {label}": (moves_in(path), [GDYLINT, "check", path, "--format", "jsonl"])
        for label, path in files.items()
    }
    ours, yardstick = list(runs), f"python-chess {version('chess')}"
    runs[yardstick] = (int(plies.result()), [*RIVALS, "check_chess", chess])
    runs[f"PokerKit {version('pokerkit')}"] = (int(actions.result()), [*RIVALS, "check_poker", poker])
    if extract := shutil.which("pgn-extract", path=os.environ["PATH"] + ":/usr/games"):
        runs["pgn-extract, written in C"] = (int(plies.result()), [extract, "-s", "-r", chess])
    # Round by round, so that a slow spell of the machine falls on all of them alike.
    speeds = [
        {label: moves / measure(*run).cpu for label, (moves, run) in runs.items()} for _ in range(rounds)
    ]
    tables.start("One process", "Checker", "Moves", "Moves a second", "Against python-chess", "Target")
    for label, (moves, _) in runs.items():
        ratios = [each[label] / each[yardstick] for each in speeds]
        tables.row(
            label,
            f"{moves:,}",
            f"{round(median(each[label] for each in speeds), -2):,.0f}",
            "1×" if label == yardstick else spread(ratios),
            label in ours and tables.target("3×", median(ratios) >= 3),
        )


def two_jobs(tables, folder, games, rounds):
    count = 5 * len(games)
    big, many = written(folder / "big.txt", games, count), folder / "many"
    many.mkdir()
    everything = big.read_text(encoding="utf-8").split("\n\n")
    for start in range(0, count, 10):
        (many / f"{start:07}.txt").write_text("\n\n".join(everything[start : start + 10]), encoding="utf-8")
    tables.start("Two processes", f"{count:,} games", "Speed", "Target")
    for label, path in (("in one file", big), (f"in {count // 10:,} files", many)):
        ratios = []
        for _ in range(rounds):
            command = [GDYLINT, "check", path, "--format", "jsonl", "--jobs"]
            one, two = (measure(*command, jobs, out=folder / f"{jobs}.out") for jobs in (1, 2))
            if not filecmp.cmp(folder / "1.out", folder / "2.out", shallow=False):
                sys.exit("--jobs 2 changed the output")
            ratios.append(one.wall / two.wall)
        tables.row(label, spread(ratios), tables.target("1.6×", median(ratios) >= 1.6))


def piped(games, count, format):
    return measure(GDYLINT, "-", "--format", format, feed=corpus.repeated(games, count))


def memory(tables, games):
    def peaks(format):
        return [piped(games, count, format).megabytes for count in (FEW, 10 * FEW)]

    tables.start("Memory", "Format", f"{FEW:,} games", f"{10 * FEW:,} games", "Ratio", "Target")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for format, (few, more) in zip(FORMATS, pool.map(peaks, FORMATS), strict=True):
            target = tables.target("1.25×", more <= 1.25 * few)
            tables.row(format, f"{few:.1f} MB", f"{more:.1f} MB", f"{more / few:.2f}×", target)


def long_log(tables, games):
    tables.start("A million games", "Games, as jsonl", "CPU time", "Memory", "Target")
    used = piped(games, 1_000_000, "jsonl")
    target = tables.target("150 MB", used.megabytes < 150)
    tables.row("1,000,000", f"{used.cpu:.0f} s", f"{used.megabytes:.1f} MB", target)


def start_up(tables, folder, rounds):
    (folder / "tiny.yaml").write_text("---\na: 1\n")
    runs = [(BIN / "yamllint", folder / "tiny.yaml")]
    runs += [
        (GDYLINT, path) for path in (SAMPLES / "pdk-15.txt", SAMPLES / "pdk-16.zh.txt", HERE / "notes.txt")
    ]
    times = [[measure(*run).wall for run in runs] for _ in range(1 + rounds)][
        1:
    ]  # the first fills the caches
    theirs, english, chinese, notes = (1000 * median(column) for column in zip(*times, strict=True))
    tables.start("One small file", "File", "Time", "Compared", "Target")
    tables.row(f"yamllint {version('yamllint')}, two lines", f"{theirs:.0f} ms", "", "")
    for label, time in (("a game in English", english), ("a game in Chinese", chinese)):
        target = tables.target("2×", time <= 2 * theirs)
        tables.row(label, f"{time:.0f} ms", f"{time / theirs:.2f}× yamllint", target)
    target = tables.target("250 ms more", notes - chinese < 250)
    tables.row(
        "20 lines of table notes", f"{notes:.0f} ms", f"{notes - chinese:.0f} ms more than that", target
    )


def main():
    parts = ["speed", "jobs", "memory", "start-up"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, metavar="FILE", help="also time this log, which has no errors")
    parser.add_argument("--only", nargs="+", choices=[*parts, "million"], default=parts)
    options = parser.parse_args()
    if options.corpus and not options.corpus.is_file():
        parser.error(f"no such file: {options.corpus}")
    print(machine(), flush=True)
    tables, games = Tables(), [] if options.only == ["start-up"] else corpus.games(GAMES)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if "speed" in options.only:
            files = {"the benchmark's games": written(folder / "games.txt", games, GAMES)}
            files |= {f"`{options.corpus.name}`": options.corpus} if options.corpus else {}
            throughput(tables, folder, files, rounds=9)
        if "jobs" in options.only:
            two_jobs(tables, folder, games, rounds=7)
        if "memory" in options.only:
            memory(tables, games)
        if "million" in options.only:
            long_log(tables, games)
        if "start-up" in options.only:
            start_up(tables, folder, rounds=15)
    return int(tables.missed)


if __name__ == "__main__":
    sys.exit(main())
