"""Names the files that are not text, so that a finding can say what to do with them."""

import re

_NOT_TEXT = {
    "picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(hei|mif|avif)"
    rb"|BM....\0\0\0\0|II\*\0|MM\0\*",
    "word": rb"PK\x03\x04.*word/|\{\\rtf|\xd0\xcf\x11\xe0",
    "sheet": rb"PK\x03\x04.*xl/",
    "archive": rb"PK\x03\x04|Rar!\x1a|7z\xbc\xaf|\xfd7zXZ|BZh.1AY|.{257}ustar",
    "pdf": rb"%PDF-",
    "utf-16": rb"([^\0]\0){8}|(\0[^\0]){8}",
}
_not_text = re.compile(b"|".join(_NOT_TEXT.values()), re.DOTALL)


def other_kind(start: bytes, encoding_named: bool) -> str | None:
    """The variant of `bad-encoding` for a file that starts so, or None if it may be text."""
    if _not_text.match(start):
        kind = next(kind for kind, magic in _NOT_TEXT.items() if re.match(magic, start, re.DOTALL))
        return None if encoding_named and kind == "utf-16" else kind
    if not encoding_named and start[:512].count(0) > 1:
        as_text = any(":" in text or "：" in text for text in _utf16_views(start))
        return "utf-16" if as_text else "binary"
    return None


def _utf16_views(start: bytes) -> list[str]:
    views = [start[:512].decode(order, "replace") for order in ("utf-16-le", "utf-16-be")]
    return [view for view in views if "\n" in view and "\0" not in view]
