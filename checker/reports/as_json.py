"""The json and jsonl formats: the public results, written out."""

import codecs
from decimal import Decimal
from functools import partial
from typing import ClassVar

import simplejson

from ..model.codes import Severity
from ..model.findings import Fault
from ..results.build import game_of
from ..results.verdict import Verdict
from ..words import UNSAFE
from .report import INDEX, Report, Source, Summary

VERSION = 1


def _fields(value: object) -> object:
    """The library's own way with a Decimal is quicker, but gives a tiny one an exponent."""
    return simplejson.RawJSON(f"{value:f}") if isinstance(value, Decimal) else vars(value)


_Encoder = partial(
    simplejson.JSONEncoder, ensure_ascii=False, namedtuple_as_object=False, check_circular=False
)
_encode = _Encoder(default=vars).encode
_encode_in_full = _Encoder(default=_fields, use_decimal=False).encode


def dumps(value: object) -> str:
    """JSON with nothing in it that a terminal or a CI runner would act on."""
    text = _encode(value)
    if "E" in text and ("E-" in text or "E+" in text):
        text = _encode_in_full(value)
    # Of ASCII's control characters, the library leaves only DEL as it is.
    if "#" not in text and ("\x7f" not in text if text.isascii() else text.isprintable()):
        return text
    return UNSAFE.sub(
        lambda found: "\ufffd" if "\ud800" <= found[0] <= "\udfff" else _escaped(found[0]), text
    )


def _escaped(text: str) -> str:
    return "".join(f"\\u{ord(c):04x}" if c.isascii() else simplejson.dumps(c)[1:-1] for c in text)


def _escape_error(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return _escaped(error.object[error.start : error.end]), error.end


codecs.register_error("gdylint-json", _escape_error)


class Jsonl(Report):
    charset = "ascii"
    escape = "gdylint-json"
    opening: ClassVar[dict[str, int]] = {"version": VERSION}
    closing = "\n"

    def game(self, source: Source, verdict: Verdict, faults: list[Fault]) -> str:
        game = game_of(verdict, faults, self.words, source.path, index=0)
        return dumps(self.opening | vars(game)).replace('"index": 0', f'"index": {INDEX}', 1) + self.closing


class Json(Jsonl):
    separator = ",\n"
    opening: ClassVar[dict[str, int]] = {}
    closing = ""
    counts_ids = True

    def head(self, summary: Summary) -> str:
        return f'{{"version": {VERSION}, "games": [\n'

    def tail(self, summary: Summary) -> str:
        baseline = summary.baseline
        counts = {
            "files": summary.files,
            "skipped_files": summary.skipped,
            "unchecked_paths": summary.unchecked,
            "games": summary.games,
            "errors": summary.count(Severity.ERROR),
            "warnings": summary.count(Severity.WARNING),
            "findings": summary.by_code(),
            "settlements": summary.settlements,
            "repeated_ids": summary.repeated.games,
            "games_without_result": summary.without_result,
            "baseline": baseline and {"known": baseline.known, "gone": baseline.gone},
        }
        return f'\n], "summary": {dumps(counts)}}}\n'

    def aside(self, summary: Summary) -> list[str]:
        return []
