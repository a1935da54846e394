"""What the tests share: a short way to write a record with its verdict, and running the command."""

import io
import os
import random
import re
import subprocess
import sys
from contextlib import chdir
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryFile
from unittest.mock import patch

import pytest

import gdylint
from gdylint import cli
from gdylint.inputs.common import parser_cache
from gdylint.model.settings import Defaults
from gdylint.reformat import rewrite
from gdylint.rules import rules_for
from gdylint.rules.house import HOUSE_RULES
from gdylint.rules.rooms import ROOMS
from gdylint.simulate import Simulator
from gdylint.words import Words

ROOT = Path(__file__).parent.parent
SAMPLES = sorted((ROOT / "samples").glob("*legal/*.txt"))
COMMAND = [sys.executable, "-m", "gdylint"]
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each run of the command compiles all that it imports
OTHER_VALUES = {
    "hand-size": [4, 7, 10],
    "deck": ["4xA+0x2", "♥2", "52", "0x3+0x4", "0x*", "-1x9+-♦K"],
    "money-cap": [20, "7.5"],
}


def record(text):
    """Lines are written with | between them. Returns the record, and each `!code` with its line."""
    lines, marks = [], []
    for number, line in enumerate(text.split("|"), 1):
        line, *codes = line.split("!")
        lines.append(line.strip())
        marks += [(number, code.strip()) for code in codes]
    return "\n".join(lines) + "\n", marks


def check(text, **options):
    return list(gdylint.check_text(record(text)[0], **options))


def expect(text, settlement=None, **options):
    """The record gets just the findings marked, `not-verified` apart, and its last game settles so."""
    games = check(text, **options)
    found = [(f.line, f.code) for game in games for f in game.findings if f.code != "not-verified"]
    assert found == record(text)[1]
    if settlement:
        status, *scores = settlement.split()
        got = games[-1].settlement
        assert (got.status if got else "none") == status
        if scores:
            assert list(got.scores.values()) == [Decimal(score) for score in scores]
    return games[-1]


def position(room, text, rules=""):
    return f"game: {room} | players: A B C | omit: opening | rules: {rules} | {text}"


def gist(game):
    """What must not depend on how a game is written."""
    settlement = game.settlement and (game.settlement.status, list(game.settlement.scores.values()))
    return game.room, dict(game.rules), sorted(finding.code for finding in game.findings), settlement


def gists(text):
    return [gist(game) for game in gdylint.check_text(text)]


def formatted(text, lang="en"):
    return "".join(game for game, _, _ in rewrite([text.split("\n")], Defaults(), Words(lang)))


def random_rules(room, rng):
    """Each of the room's house rules changed with some luck."""
    settings = {}
    for name, rule in HOUSE_RULES.items():
        others = OTHER_VALUES.get(name, [0, 2, 5])
        values = [value for value in (*rule.values, *others) if rule.allows(value, ROOMS[room])]
        if room in rule.rooms and rng.random() < 0.3:
            settings[name] = rng.choice(values)
    rules = rules_for(room, tuple(settings.items()))
    return random_rules(room, rng) if rules.misfit else tuple(rules.changed.items())


def simulated(room, seed, count=4, suits=False, lang="en", house=True):
    settings = random_rules(room, random.Random(seed)) if house else ()
    return list(Simulator(rules_for(room, settings), seed, suits, lang).games(count))


def run(*arguments, stdin=None, cwd=ROOT):
    """The command in this process, where it need not start up again."""
    with TemporaryFile() as given, chdir(cwd), patch.object(parser_cache, "enabled", False):
        given.write(_as_bytes(stdin))
        given.seek(0)
        out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
        with patch.multiple(sys, stdin=io.TextIOWrapper(given), stdout=out, stderr=err):
            status = cli.run_command([*map(str, arguments)])
    return _decoded(
        subprocess.CompletedProcess(arguments, status, out.buffer.getvalue(), err.buffer.getvalue())
    )


def run_process(*arguments, stdin=None, env=None, cwd=ROOT):
    """The command in a process of its own, with real pipes."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=_as_bytes(stdin),
        capture_output=True,
        env=os.environ | (env or {}),
        cwd=cwd,
        timeout=120,
    )
    return _decoded(done)


def _as_bytes(stdin):
    return stdin.encode() if isinstance(stdin, str) else stdin or b""


def _decoded(done):
    done.out, done.err = (
        stream.decode(errors="replace").replace(os.linesep, "\n") for stream in (done.stdout, done.stderr)
    )
    assert "Traceback" not in done.err
    return done


def in_terminal(*arguments, columns=80, env=None, command=COMMAND):
    """What the command writes to a terminal of this width, on either stream."""
    if os.name != "posix":
        pytest.skip("needs a POSIX pseudo-terminal")
    import fcntl
    import pty
    import struct
    import termios

    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 24, columns, 0, 0))
    env = os.environ | {"TERM": "xterm"} | (env or {})
    with subprocess.Popen([*command, *map(str, arguments)], stdout=theirs, stderr=theirs, env=env, cwd=ROOT):
        os.close(theirs)
        output = b""
        try:
            while data := os.read(ours, 65536):
                output += data
        except OSError:  # how Linux says that the other end has closed
            pass
    os.close(ours)
    return output.decode().replace("\r\n", "\n")


def without_colour(text):
    return re.sub(r"\x1b\[[0-9;]*m", "", text)
