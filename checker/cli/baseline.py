"""`--baseline` and `--write-baseline`: the file, and what a run met of its entries."""

import json
import os
import re
from collections import Counter
from collections.abc import Sequence

from ..judging.baseline import Baseline, entry_text
from ..judging.options import Problem
from ..reports.report import Known
from ..words import UNSAFE
from .output import opened

MARK, VERSION = "gdylint_baseline", 1
START = 400  # bytes of a file, in which a baseline has its mark


class BaselineFile:
    """Raises Problem, before any game is checked, for a file that cannot be used or must not be replaced."""

    def __init__(self, path: str, writing: bool, output: str | None) -> None:
        self.path, self.writing = path, writing
        if output and os.path.realpath(output) == os.path.realpath(path):
            raise Problem("baseline-is-output", path=path)
        if writing and os.path.exists(path) and not _may_be_replaced(path):
            raise Problem("replaces-other", path=path)
        self.baseline = Baseline(None if writing else _entries_in(path))
        self.met: Counter[str] = Counter()  # as often as any one game had each
        self.hidden = 0

    def add(self, entries: Sequence[str]) -> None:
        """Those of one game."""
        self.hidden += len(entries)
        for entry, count in Counter(entries).items():
            self.met[entry] = max(self.met[entry], count)

    def finish(self, whole: bool) -> Known:
        """A run that is not `whole` would drop the entries of the paths that it could not read."""
        if self.baseline.entries is not None:
            return Known(self.path, "read", self.hidden, (self.baseline.entries - self.met).total())
        if whole:
            with opened(self.path) as out:
                out.write(_text(self.met))
        return Known(self.path, "written" if whole else "unwritten", self.hidden, 0)


def _text(entries: Counter[str]) -> str:
    lines = [_escaped(entry) for entry in sorted(entries.elements(), key=_in_order)]
    body = ",".join(f"\n  {line}" for line in lines)
    return f'{{"{MARK}": {VERSION}, "findings": [{body}\n]}}\n'


def _escaped(entry: str) -> str:
    """The file gets shown in diffs, so it holds nothing that a terminal would act on."""
    return UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", entry)


def _in_order(entry: str) -> tuple[str, str]:
    """Game 9 comes before game 10."""
    return re.sub("[0-9]+", lambda number: number[0].zfill(20), entry), entry


def _entries_in(path: str) -> Counter[str]:
    data = _bytes_of(path)
    try:
        document = json.loads(data)
    except json.JSONDecodeError as error:
        if not _is_marked(path):
            raise Problem("not-a-baseline", path=path) from None
        raise Problem("broken-baseline", path=path, line=error.lineno) from None
    except (ValueError, RecursionError):
        raise Problem("not-a-baseline", path=path) from None
    if not (isinstance(document, dict) and MARK in document):
        raise Problem("not-a-baseline", path=path)
    if document[MARK] != VERSION:
        raise Problem("later-baseline", path=path)
    findings = document.get("findings")
    if not (isinstance(findings, list) and all(isinstance(each, dict) for each in findings)):
        raise Problem("not-a-baseline", path=path)
    return Counter(map(entry_text, findings))


def _may_be_replaced(path: str) -> bool:
    return os.path.isfile(path) and (not os.path.getsize(path) or _is_marked(path))


def _is_marked(path: str) -> bool:
    """Also of a baseline that a merge has broken, or that an editor has saved as UTF-16."""
    return f'"{MARK}"'.encode() in _bytes_of(path, START).replace(b"\0", b"")


def _bytes_of(path: str, most: int = -1) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(most)
    except FileNotFoundError:
        raise Problem("no-baseline", path=path) from None
    except OSError as error:
        raise Problem("unreadable", path=path, why=error) from None
