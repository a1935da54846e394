"""`gdylint infer`: from paths to the house rules that their games were played by."""

from collections.abc import Iterator, Sequence

from ..infer.inference import infer
from ..infer.logged import Logged, read_log
from ..judging.options import Problem
from ..model.settings import Defaults
from ..reports.inference import inference_text
from ..reports.report import Summary
from ..words import Words
from .inputs import Inputs
from .output import opened, screen_of
from .session import CLEAN, FAULTY, NOT_DONE, complain, tell


def run_infer(paths: Sequence[str], words: Words, defaults: Defaults, encoding: str | None) -> int:
    inputs, summary = Inputs(paths, encoding), Summary()

    def log() -> Iterator[Logged]:
        for source in inputs.sources(summary):
            try:
                if isinstance(source, Problem):
                    raise source
                yield from read_log(source.path, inputs.lines(source.path), defaults)
            except Problem as problem:
                complain(problem, words)
                summary.unchecked += 1

    found = infer(log(), defaults.rules)
    if found.read:
        with opened(None) as out:
            out.write(inference_text(found, words, screen_of()))
    for line in summary.skipped_lines(words):
        tell(line)
    return NOT_DONE if summary.unchecked else FAULTY if found.fit.unexplained or found.nearly else CLEAN
