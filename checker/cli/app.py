"""The commands and their options, as typer declares them."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from .. import __version__
from ..judging.options import Problem, read_defaults, read_encoding
from ..model.codes import STOPPING, Code
from ..rules.house import HOUSE_RULES
from ..rules.rooms import ROOMS
from ..words import LANGUAGES, Words
from . import COMMANDS, INTERRUPTED, MOST_WORKERS, commands
from .check import FORMATS
from .check import check as run_check
from .paths import one_path
from .session import NOT_DONE, complain, guarded, language_of, tell
from .usage import UsageError, help_of, problem_of
from .web import PORT, serve

_OWN_OPTIONS = ("--help", "-h", "--version", "--install-completion", "--show-completion")
# Help is laid out before any option is read, so its language is looked up here.
_help = Words(language_of(sys.argv[1:]))


class _Command(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        return help_of(self, ctx, _help)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with _usage_errors(ctx):
            return super().parse_args(ctx, args)


class _CheckByDefault(TyperGroup):
    def get_help(self, ctx: Any) -> str:
        return help_of(self, ctx, _help)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if not args:
            return super().parse_args(ctx, args)
        split = 2 if args[0] == "--lang" else 1 if args[0].startswith("--lang=") else 0
        lang, rest = args[:split], args[split:]
        if rest and rest[0] in COMMANDS:
            args = [rest[0], *lang, *rest[1:]]
        else:
            args = rest if rest and rest[0] in _OWN_OPTIONS else ["check", *args]
        with _usage_errors(ctx):
            return super().parse_args(ctx, args)


@contextmanager
def _usage_errors(ctx: Any) -> Iterator[None]:
    try:
        yield
    except UsageError as error:
        if ctx.resilient_parsing:  # a shell is asking for completions
            raise
        complain(problem_of(error, ctx), _help)
        tell(_help("help.see", command=ctx.command_path))
        raise typer.Exit(NOT_DONE) from None


app = typer.Typer(
    cls=_CheckByDefault,
    help=_help("help.app"),
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _command(function: Callable[..., None]) -> None:
    """Declares a command, which also needs its name in COMMANDS and a text under `help` in the catalogues."""
    text = _help(f"help.{function.__name__}")
    app.command(cls=_Command, help=text, short_help=re.split(r"(?<=\.) |(?<=。)", text)[0])(function)


def _option(name: str, metavar: str | None = None, choices: Iterable[str] = (), **more: Any) -> Any:
    return typer.Option(
        f"--{name}", help=_help(f"help.{name}"), metavar=metavar, **_completing(choices), **more
    )


def _argument(key: str, metavar: str, choices: Iterable[str] = ()) -> Any:
    return typer.Argument(
        help=_help(f"help.{key}"), metavar=metavar, show_default=False, **_completing(choices)
    )


def _completing(choices: Iterable[str]) -> dict[str, Any]:
    def complete(incomplete: str) -> list[str]:
        return [choice for choice in choices if choice.startswith(incomplete)]

    return {"autocompletion": complete} if choices else {}


def _version(asked: bool) -> None:
    if asked:
        print(f"gdylint {__version__}")
        raise typer.Exit


def _finish(lang: str | None, command: Callable[[Words], int]) -> None:
    raise typer.Exit(guarded(lang, command))


Version = Annotated[bool, _option("version", callback=_version, is_eager=True)]
Lang = Annotated[str | None, _option("lang", "en|zh", LANGUAGES)]
Room = Annotated[str | None, _option("room", "ROOM", ROOMS)]
Rules = Annotated[list[str] | None, _option("rule", "NAME=VALUE", HOUSE_RULES)]
Encoding = Annotated[str | None, _option("encoding", "NAME")]
Confirm = Annotated[bool, _option("confirm")]
File = Annotated[str, _argument("file", "FILE")]
RoomArgument = Annotated[str, _argument("room-argument", "ROOM", ROOMS)]


@app.callback()
def _before(version: Version = False) -> None:
    pass


@_command
def check(
    paths: Annotated[list[str], _argument("paths", "PATH")],
    format_: Annotated[str, _option("format", "FORMAT", FORMATS)] = "text",
    output: Annotated[str | None, _option("output", "FILE")] = None,
    lang: Lang = None,
    room: Room = None,
    rule: Rules = None,
    ignore: Annotated[
        list[str] | None, _option("ignore", "CODE", [c for c in Code if c not in STOPPING])
    ] = None,
    strict: Annotated[bool, _option("strict")] = False,
    quiet: Annotated[bool, _option("quiet")] = False,
    baseline: Annotated[str | None, _option("baseline", "FILE")] = None,
    write_baseline: Annotated[str | None, _option("write-baseline", "FILE")] = None,
    jobs: Annotated[int | None, _option("jobs", "N", min=0, max=MOST_WORKERS)] = None,
    encoding: Encoding = None,
    confirm: Confirm = False,
    version: Version = False,
) -> None:
    options = (format_, output, room, rule or (), ignore or (), strict, quiet, jobs, encoding, confirm)
    _finish(lang, lambda words: run_check(paths, words, *options, baseline, write_baseline))


@_command
def replay(
    file: File,
    game: Annotated[int | None, _option("game", "N", min=1)] = None,
    id_: Annotated[str | None, _option("id", "ID")] = None,
    line: Annotated[int | None, _option("line", "N", min=1)] = None,
    html: Annotated[str | None, _option("html", "OUT")] = None,
    lang: Lang = None,
    room: Room = None,
    rule: Rules = None,
    encoding: Encoding = None,
    confirm: Confirm = False,
) -> None:
    def run(words: Words) -> int:
        if game and id_ is not None:
            raise Problem("game-and-id")
        which = game or id_
        defaults = read_defaults(room, rule or (), confirm=confirm)
        common = (one_path(file), words, defaults, read_encoding(encoding), which)
        if html and line:
            raise Problem("html-line")
        if html:
            return commands.replay_page(*common, html)
        return commands.replay_line(*common, line) if line else commands.replay(*common)

    _finish(lang, run)


@_command
def standings(
    paths: Annotated[list[str], _argument("paths", "PATH")],
    format_: Annotated[
        str, typer.Option("--format", help=_help("standings.help-format"), metavar="FORMAT")
    ] = "text",
    output: Annotated[str | None, _option("output", "FILE")] = None,
    lang: Lang = None,
    room: Room = None,
    rule: Rules = None,
    strict: Annotated[bool, _option("strict")] = False,
    encoding: Encoding = None,
    confirm: Confirm = False,
    no_transfers: Annotated[bool, _option("no-transfers")] = False,
) -> None:
    from .standings import standings as run_standings

    options = (format_, output, room, rule or (), strict, encoding, confirm)
    _finish(lang, lambda words: run_standings(paths, words, *options, no_transfers=no_transfers))


@_command
def infer(
    paths: Annotated[list[str], _argument("paths", "PATH")],
    lang: Lang = None,
    room: Room = None,
    rule: Rules = None,
    encoding: Encoding = None,
) -> None:
    from .infer import run_infer

    _finish(
        lang, lambda words: run_infer(paths, words, read_defaults(room, rule or ()), read_encoding(encoding))
    )


@_command
def judge(
    room: RoomArgument,
    plays: Annotated[list[str] | None, _argument("plays", "PLAY")] = None,
    hand: Annotated[str | None, _option("hand", "CARDS")] = None,
    rule: Rules = None,
    lang: Lang = None,
) -> None:
    _finish(lang, lambda words: commands.judge(room, plays or (), hand, rule or (), words))


@_command
def explain(
    topic: Annotated[str | None, _argument("topic", "TOPIC", [*Code, *ROOMS, *HOUSE_RULES])] = None,
    lang: Lang = None,
) -> None:
    _finish(lang, lambda words: commands.explain(topic, words))


@_command
def fmt(
    file: File,
    lang: Lang = None,
    room: Room = None,
    rule: Rules = None,
    encoding: Encoding = None,
    confirm: Confirm = False,
) -> None:
    _finish(
        lang,
        lambda words: commands.fmt(
            one_path(file), words, read_defaults(room, rule or (), confirm=confirm), read_encoding(encoding)
        ),
    )


@_command
def simulate(
    room: RoomArgument,
    count: Annotated[int, _option("count", "N", min=0)] = 1,
    seed: Annotated[int, _option("seed", "S")] = 0,
    suits: Annotated[bool, _option("suits")] = False,
    rule: Rules = None,
    lang: Lang = None,
) -> None:
    _finish(lang, lambda words: commands.simulate(room, rule or (), count, seed, suits, words))


@_command
def web(
    port: Annotated[int, _option("port", "N", min=0, max=65535)] = PORT,
    host: Annotated[str | None, _option("host", "ADDRESS")] = None,
    no_browser: Annotated[bool, _option("no-browser")] = False,
    lang: Lang = None,
) -> None:
    _finish(lang, lambda words: serve(words, host, port, browser=not no_browser))


def run(arguments: list[str]) -> int:
    try:
        # Left to read the arguments itself, typer would expand wildcards on Windows, in plays too.
        app(arguments, prog_name="gdylint")
    except SystemExit as leaving:
        return leaving.code if isinstance(leaving.code, int) else INTERRUPTED
    return 0
