"""The `gdylint` command."""

import gc
import os
import signal
import sys
from typing import Any, NoReturn

COMMANDS = ("check", "replay", "standings", "infer", "judge", "explain", "fmt", "simulate", "web")
INTERRUPTED, PIPE_CLOSED = 130, 141  # as a shell reports SIGINT and SIGPIPE
MOST_WORKERS = 61  # that Windows can wait on
_WITH_A_VALUE = ("format", "output", "lang", "room", "encoding", "baseline")


def main() -> NoReturn:
    # Checking makes next to no cycles, so the collector would only walk the caches again and again.
    gc.set_threshold(50_000, 20, 100)
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        status = run_command(sys.argv[1:])
    except KeyboardInterrupt:
        status = INTERRUPTED
    if status in (INTERRUPTED, PIPE_CLOSED):
        # Python flushes standard output once more as it exits, which would fail or block.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    gc.freeze()  # or Python would search all that is loaded for cycles, several times, as it exits
    sys.exit(status)


def run_command(arguments: list[str]) -> int:
    from .output import prepare_streams

    prepare_streams()
    plain = _plain_check(arguments)
    if plain is None:
        from .app import run

        return run(arguments)
    from .check import check
    from .session import guarded

    paths, lang, options = plain
    return guarded(lang, lambda words: check(paths, words, **options))


def _plain_check(arguments: list[str]) -> tuple[list[str], str | None, dict[str, Any]] | None:
    """The paths, language and options of a well-formed `check`; None for any other call.

    Setting typer up takes longer than checking a game, so it is left to do help, errors and the rest.
    """
    if "_GDYLINT_COMPLETE" in os.environ:
        return None
    rest = iter(arguments[1:] if arguments[:1] == ["check"] else arguments)
    paths: list[str] = []
    options: dict[str, Any] = {}
    for argument in rest:
        name = argument[2:] if argument.startswith("--") else None
        if name in ("strict", "quiet"):
            options[name] = True
        elif name in _WITH_A_VALUE and (value := next(rest, None)):
            options[name] = value
        elif name == "jobs" and (count := next(rest, "")) in map(str, range(MOST_WORKERS + 1)):
            options[name] = int(count)
        elif name in ("rule", "ignore") and (value := next(rest, None)):
            options.setdefault(name, []).append(value)
        elif argument in COMMANDS or (argument.startswith("-") and argument != "-"):
            return None
        else:
            paths.append(argument)
    return (paths, options.pop("lang", None), options) if paths else None
