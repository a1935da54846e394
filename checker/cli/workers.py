"""How many processes a run gets."""

import os
import stat
import sys

from ..reports.report import Source, Summary
from . import MOST_WORKERS
from .inputs import Inputs
from .output import STDIN

WORTH_A_WORKER = 1_000_000  # bytes of text
PACKING = 5  # about how much text a byte of a .gz file holds


def workers_for(inputs: Inputs, jobs: int | None) -> int:
    """`jobs` is the option: None leaves it to the size of the input, and 0 asks for every core."""
    if jobs:
        return jobs
    cores = min(_cores(), MOST_WORKERS)
    if jobs == 0:
        return cores
    # Workers take their input in large pieces, for which a live pipe must not wait.
    if any(map(_is_stream, inputs.paths)):
        return 1
    size = 0
    for source in inputs.sources(Summary()):
        if isinstance(source, Source) and (status := _status(source.path)):
            size += status.st_size * (PACKING if source.path.lower().endswith(".gz") else 1)
        if size >= cores * WORTH_A_WORKER:
            return cores
    return max(1, size // WORTH_A_WORKER)


def _cores() -> int:
    """Those that this process may run on."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _is_stream(path: str) -> bool:
    status = _status(path)
    return status is not None and not (stat.S_ISREG(status.st_mode) or stat.S_ISDIR(status.st_mode))


def _status(path: str) -> os.stat_result | None:
    """None for a path that cannot be read, which the run itself reports."""
    try:
        return os.stat(STDIN if path == "-" else path)
    except OSError:
        return None
