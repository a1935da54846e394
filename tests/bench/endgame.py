"""Measure `Table.winning_plays` on the endings of played games, for docs/forced-wins.md.

`python tests/bench/endgame.py [GAMES]` takes this many games of each room. Linux or macOS.
Exits 1 unless 95% of each row of 跑得快 is answered within a second, in under 300 MB.
"""

import resource
import sys
import time
from statistics import median, quantiles

from measuring import Tables, machine

import gdylint
from gdylint.judging.games import check_lines
from gdylint.model.actions import PASS, PLAY
from gdylint.model.settings import Defaults
from gdylint.rules import rules_for
from gdylint.simulate import Simulator
from gdylint.words import Words

MOST_CARDS = 24  # in all hands together
TABLES = [
    ("pdk-16", {}),
    ("pdk-16", {"must-beat": "yes"}),
    ("pdk-15", {}),
    ("pdk-rocket", {}),
]


def endings(room, rules, games):
    """The table before each move of `gdylint simulate`'s games, once few enough cards are left."""
    for text in Simulator(rules_for(room, tuple(rules.items())), 1, False, "en").games(games):
        (verdict,) = check_lines([text.splitlines()], Defaults())
        record, row = verdict.record, Words("en").notation.row
        moves = [event for event in record.events if event.action.kind in (PLAY, PASS)]
        table = gdylint.Table(
            room,
            hands={record.players[event.seat]: row(event.action.cards) for event in record.holds},
            leader=record.players[moves[0].seat],
            rules=rules | {"lead-card": "none"},
        )
        for move in moves:
            if sum(map(len, table.hands.values())) <= MOST_CARDS:
                yield table
            table.play(row(move.action.cards))


def timed(table):
    start = time.process_time()
    answered = table.winning_plays() is not None
    return time.process_time() - start, answered


def main(games=25):
    print(machine(), flush=True)
    tables = Tables()
    tables.start("", "Table", "Positions", "Median", "95th percentile", "Slowest", "Answered within 1 s")
    for room, rules in TABLES:
        results = [timed(table) for table in endings(room, rules, games)]
        times = [1000 * seconds for seconds, _ in results]
        share = sum(answered and seconds <= 1 for seconds, answered in results) / len(results)
        figures = (median(times), quantiles(times, n=20)[-1], max(times))
        tables.row(
            ", ".join([room, *rules]),
            f"{len(results):,}",
            *(f"{figure:,.1f} ms" for figure in figures),
            tables.target(f"{share:.1%}", share >= 0.95),
        )
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print("\nPeak memory:", tables.target(f"{peak:.0f} MB", peak < 300))
    return int(tables.missed)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
