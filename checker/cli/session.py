"""What every command shares: its language, and how it ends when it cannot be done."""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import pairwise

from ..inputs.common import parser_cache
from ..judging.options import Problem, read_language
from ..words import LANGUAGES, Words
from . import INTERRUPTED, PIPE_CLOSED

CLEAN, FAULTY, NOT_DONE = 0, 1, 2


def default_language() -> str:
    # LANGUAGE lists languages in order of preference, so those without a catalogue are passed over.
    preferred = [name for name in os.environ.get("LANGUAGE", "").split(":") if name.startswith(LANGUAGES)]
    locales = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, (os.environ.get("GDYLINT_LANG"), *preferred, *locales)), None)
    if name is None and sys.platform == "win32":
        import locale

        name = locale.setlocale(locale.LC_CTYPE)  # such as Chinese (Simplified)_China.936
    return "zh" if (name or "").lower().startswith(("zh", "chinese")) else "en"


def language_of(arguments: Sequence[str]) -> str:
    """The language of a call whose options are not read yet, or cannot be."""
    language = default_language()
    for option, value in pairwise(word for argument in arguments for word in argument.split("=", 1)):
        if option == "--lang":
            with suppress(Problem):
                language = read_language(value)
    return language


def tell(text: str) -> None:
    """A line for the person at the keyboard, apart from the results."""
    if sys.stderr:
        with suppress(OSError):
            print(text, file=sys.stderr, flush=True)


def complain(problem: Problem, words: Words) -> None:
    tell(words("problem.prefix", text="") + problem.say(words))


def guarded(lang: str | None, command: Callable[[Words], int]) -> int:
    """Run a command, and turn whatever stops it into an exit status."""
    words = Words(default_language())
    parser_cache.enabled = True
    try:
        words = Words(read_language(lang)) if lang else words
        return command(words)
    except Problem as problem:
        complain(problem, words)
        return NOT_DONE
    except BrokenPipeError:
        return PIPE_CLOSED
    except KeyboardInterrupt:
        return INTERRUPTED
