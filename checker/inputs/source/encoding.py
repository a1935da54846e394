"""Which encoding a record is in."""

import codecs
import math
import re
from contextlib import suppress

# In order of preference: short UTF-8 is often valid GB18030 too, and the reverse is rare.
_UNMARKED = ["utf_8", "gb18030"]
_BOMS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Spaces and punctuation that are never part of a longer character, in either encoding.
_BETWEEN_WORDS = re.compile(rb"[\0-/:-?]+")


def marked_encoding(start: bytes) -> str | None:
    return next((name for bom, name in _BOMS if start.startswith(bom)), None)


def guess_encoding(stretch: bytes, cut: bool) -> str:
    """The encoding of bytes that are not all ASCII. `cut` says that they may end inside a character."""
    with suppress(UnicodeDecodeError):
        codecs.getincrementaldecoder("utf_8")().decode(stretch, final=not cut)
        return "utf_8"  # preferred wherever it fits
    from charset_normalizer import from_bytes  # slow to load

    words = _BETWEEN_WORDS.split(stretch)
    sample = b" ".join(_undamaged(words[:-1] if cut else words))
    # Cards and names are no prose: by its measure of mess, the library refuses or misreads sound records.
    matches = from_bytes(sample, cp_isolation=_UNMARKED, threshold=math.inf, preemptive_behaviour=False)
    return min((match.encoding for match in matches), key=_UNMARKED.index, default="utf_8")


def _undamaged(words: list[bytes]) -> list[bytes]:
    """Leave out the damaged words, if few, since the library rules an encoding out for one bad byte."""
    words = [word for word in words if not word.isascii()]
    in_utf8 = [word for word in words if any(map(_is_wide, _read(word, "utf_8")))]
    if 2 * len(in_utf8) >= len(words):
        return in_utf8
    in_gbk = [word for word in words if _read(word, "gb18030")]
    return in_gbk if 2 * len(in_gbk) >= len(words) else words


def _is_wide(character: str) -> bool:
    """Suits, Chinese and emoji. GBK that happens to be valid UTF-8 mostly comes out below or above them."""
    return "\u2000" < character < "\U00020000"


def _read(word: bytes, encoding: str) -> str:
    try:
        return word.decode(encoding)
    except UnicodeDecodeError:
        return ""
