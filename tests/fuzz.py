"""Mutates records and runs every reader and report on them: python tests/fuzz.py [SECONDS] [SEED]

The tests run a few hundred of these. A longer run prints each new kind of failure with its input.
"""

import io
import json
import random
import sys
import time
import traceback

from support import SAMPLES, formatted, gists, simulated

from gdylint import check_text
from gdylint.explain import example
from gdylint.inputs.source.text import blocks_of
from gdylint.judging.games import check_lines, trace_of
from gdylint.model.codes import Code
from gdylint.model.settings import Defaults
from gdylint.reports import replay
from gdylint.reports.as_json import Jsonl
from gdylint.reports.for_ci import Csv, Junit
from gdylint.reports.layout import Screen
from gdylint.reports.page import page
from gdylint.reports.report import INDEX, Source
from gdylint.reports.text import Text
from gdylint.rules.rooms import ROOMS
from gdylint.standings.ranking import evening_of
from gdylint.words import Words

PIECES = [
    *"3457890JQKA2*?♠♥sh王癞对个张带当到=-+.,，:：;；#()（）[] \t\n\n\n\u200b\ufe0f\x1b\0{}%İ²",
    *[
        "10",
        "小王",
        "王炸",
        " 报单",
        " 收回",
        "(bomb)",
        "(顺子)",
        "pass",
        "draws ",
        "shows ",
        "holds ",
        " cards",
    ],
    *[
        "\n残局\n",
        "\n第2局\n",
        "\nomit: passes\n",
        "\nomit: draws\n",
        "\n跑得快\n",
        "\n20:15 ",
        "\n1. ",
        "\nnote: ",
    ],
    *["\nstock: 5 6 ?\n", "\nbombs: 1\n", "\ndealer: Bo\n", "\nshut-out: 乙\n", "\nresult: unfinished\n"],
]


def seeds():
    texts = [path.read_text(encoding="utf-8") for path in SAMPLES]
    texts += [example(code, "illegal", Words(lang)) for code in Code for lang in ("en", "zh")]
    return texts + [
        game for room in ROOMS for seed in range(4) for game in simulated(room, seed, 1, seed % 2)
    ]


def mutate(text, texts, rng):
    for _ in range(rng.choice([1, 1, 2, 3, 6])):
        lines, at = text.split("\n"), rng.randrange(len(text) + 1)
        one, other = rng.randrange(len(lines)), rng.randrange(len(lines))
        match rng.randrange(9):
            case 0:
                lines = text[:at].split("\n")
            case 1 | 2:
                lines = (text[:at] + rng.choice(PIECES) + text[at + rng.choice([0, 0, 1, 3]) :]).split("\n")
            case 3:
                del lines[one]
            case 4:
                lines.insert(one, lines[other])
            case 5:
                lines[one], lines[other] = lines[other], lines[one]
            case 6:
                lines[one:one] = rng.choice(texts).split("\n")[: rng.choice([2, 5, 99])]
            case 7:
                lines[one] = lines[one].replace(":", "").replace("：", "")
            case 8:
                lines[one] = lines[one].rpartition(" ")[0] + " " + lines[other].rpartition(" ")[2]
        text = "\n".join(lines)
    return text


def exercise(text, rng):
    """Raises if anything crashes, or if a promise about any record is broken."""
    data = text.encode(rng.choice(["utf-8", "utf-8", "utf-16", "gb18030"]))
    if rng.random() < 0.1:
        at = rng.randrange(len(data) + 1)
        data = data[:at] + rng.randbytes(1) + data[at:]
    lang, screen = rng.choice(["en", "zh"]), Screen(False, rng.choice([None, 40, 80]))
    verdicts = list(check_lines(blocks_of(io.BytesIO(data)), Defaults()))
    for verdict in verdicts:
        jsonl, *others = (
            report(lang, screen, False, False, True)
            .game(Source("x"), verdict, verdict.faults)
            .replace(INDEX, "1")
            for report in (Jsonl, Text, Junit, Csv)
        )
        game = json.loads(jsonl)
        assert all(0 < f["column"] < f["end_column"] for f in game["findings"])
        assert not verdict.settlement or sum(verdict.settlement.scores) == 0
        # No game is left without a settlement in silence.
        assert game["findings"] or game["settlement"] or verdict.record.is_position or verdict.record.claim
        words = Words(lang, verdict.players, verdict.rules)
        if rng.random() < 0.3:
            line = verdict.line + rng.randrange(20)
            trace = trace_of(verdict, lambda step, line=line: step.event.line == line)
            others.append(replay.whole_game(verdict, trace, "x", 1, words, screen))
            others.append(replay.at_line(verdict, trace, "x", 1, line, words, screen)[0])
        assert not set("".join(others)) & set("\x1b\0")
    if rng.random() < 0.1:
        page(evening_of(("x", each) for each in verdicts), Words(lang), ranked=True)
    if not set(text) & set("\x1b\0"):  # which `fmt` writes as their pictures
        once = formatted(text, lang)
        # What notes leave open is stated in their notation.
        notes = any(game.read_as for game in check_text(text))
        assert notes or gists(once) == gists(text), "fmt changed the verdict"
        assert formatted(once, lang) == once, "fmt is not idempotent"


def main(seconds=600, seed=0):
    rng, texts, seen, count = random.Random(seed), seeds(), set(), 0
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        text = mutate(rng.choice(texts), texts, rng)
        count += 1
        try:
            exercise(text, rng)
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1][:2]
            if (place, len(text) // 200) not in seen:
                seen.add((place, len(text) // 200))
                print(f"{error!r} at {place}\n{text!r}\n", flush=True)
    print(f"{count} records, {len(seen)} failures")
    return bool(seen)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
