"""Names the files that are not text, so that a finding can say what to do with them."""

import re

from ...model.codes import Code

_NOT_TEXT = {
    "picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(hei|mif|avif)"
    rb"|BM....\0\0\0\0|II\*\0|MM\0\*",
    "old-office": rb"\xd0\xcf\x11\xe0|PK\x03\x04.{26}mimetypeapplication/vnd.oasis.opendocument.spreadsheet",
    "word": rb"PK\x03\x04.*word/|\{\\rtf",
    "sheet": rb"PK\x03\x04.*xl/",
    "archive": rb"PK\x03\x04|Rar!\x1a|7z\xbc\xaf|\xfd7zXZ|BZh.1AY|.{257}ustar",
    "pdf": rb"%PDF-",
}
_not_text = re.compile(b"|".join(_NOT_TEXT.values()), re.DOTALL)


class Unusable(Exception):
    """Why a file cannot be read any further: a variant of `bad-encoding`, with any limit passed."""

    def __init__(self, why: str, limit: int = 0) -> None:
        super().__init__(why, limit)
        self.case = Code.BAD_ENCODING.case(why)
        self.limit = limit


def other_kind(start: bytes) -> str | None:
    """The variant of `bad-encoding` for a file that starts so, or None if it may be text."""
    if not _not_text.match(start):
        return None
    return next(kind for kind, magic in _NOT_TEXT.items() if re.match(magic, start, re.DOTALL))
