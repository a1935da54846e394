"""Bytes to lines: gzip, encodings and line ends, in bounded memory."""

import codecs
import gzip
import io
import re
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import BinaryIO

from ..common.fold import BROKEN
from .other_files import Unusable, other_kind
from .workbook import MOST_BYTES, Workbook

LONGEST_LINE = 10_000
BLOCK = 1 << 16
_ENCODINGS = ["utf-8", "utf-8-sig", "gb18030", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_NOT_PLAIN = re.compile(rb"[^\x01-\x7f]")
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)

# Some lines; or all that there is; or, last of all, why there is no more.
Block = list[str] | Workbook | Unusable

codecs.register_error("gdylint", lambda error: (BROKEN, getattr(error, "end", 0)))


class _Blocks(io.RawIOBase):
    """Blocks as a file, for gzip: a pipe cannot be rewound once its start has been looked at."""

    def __init__(self, blocks: Iterator[bytes]) -> None:
        self.blocks = blocks
        self.block = io.BytesIO()

    def read(self, size: int = -1) -> bytes:
        if data := self.block.read(size):
            return data
        self.block = io.BytesIO(next(self.blocks, b""))
        return self.block.read(size)


def blocks_of(stream: BinaryIO, encoding: str | None = None) -> Iterator[Block]:
    """A file's lines, a block at a time. A line past the limit keeps one character too many."""
    damaged = False

    def unpacked(packed: Iterator[bytes]) -> Iterator[bytes]:
        nonlocal damaged
        try:
            with gzip.GzipFile(fileobj=_Blocks(packed), mode="rb") as file:
                yield from iter(lambda: file.read1(BLOCK), b"")
        except (EOFError, gzip.BadGzipFile, zlib.error):
            damaged = True  # said last, so that the games already unpacked are not lost

    # `read1` hands over what a pipe has so far, so a live log is checked as it comes.
    read = getattr(stream, "read1", stream.read)
    start, blocks = _peek(iter(lambda: read(BLOCK), b""), 2)
    start, blocks = _peek(unpacked(blocks) if start.startswith(b"\x1f\x8b") else blocks, 16)
    try:
        if kind := other_kind(start):
            yield _workbook(blocks, kind)
        else:
            yield from split_lines(_decode(blocks, encoding))
    except Unusable as unusable:
        yield unusable.with_traceback(None)
    if damaged:
        yield Unusable("gzip")


def _workbook(blocks: Iterator[bytes], kind: str) -> Workbook:
    if kind not in ("sheet", "archive"):
        raise Unusable(kind)
    data = _peek(blocks, MOST_BYTES + 1)[0]
    if len(data) > MOST_BYTES and kind == "sheet":
        raise Unusable("large-workbook", limit=MOST_BYTES // 10**6)
    from .xlsx import workbook_in  # slow to load

    if workbook := workbook_in(data):
        return workbook
    raise Unusable(kind)


def split_lines(pieces: Iterable[str]) -> Iterator[list[str]]:
    rest = ""
    after_cr = False
    for piece in pieces:
        if not piece:
            continue
        text = piece[1:] if after_cr and piece[0] == "\n" else piece
        after_cr = piece[-1] == "\r"
        if "\r" in text:
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        lines = (rest + text).split("\n")
        rest = lines.pop()[: LONGEST_LINE + 1]
        if lines:
            yield lines
    if rest:
        yield [rest]


def _decode(blocks: Iterator[bytes], encoding: str | None) -> Iterator[str]:
    if not encoding:
        for block in blocks:
            if found := _NOT_PLAIN.search(block):
                break
            yield block.decode("ascii")
        else:
            return
        from chardet import detect  # slow to load

        at = found.start() // 2 * 2  # so that the window parts no character of UTF-16
        # A byte-order mark says all, so a live log need not wait for a whole window.
        start, blocks = _peek(chain([block], blocks), 0 if block.startswith(_MARKS) else at + BLOCK)
        encoding = detect(start[at : at + BLOCK], include_encodings=_ENCODINGS, no_match_encoding="utf-8")[
            "encoding"
        ]
        if not encoding:
            raise Unusable("binary")
    # Not io.TextIOWrapper: its `read` waits for a full block, which would stall a live log.
    pieces = codecs.iterdecode(blocks, encoding, "gdylint")
    try:
        yield next(pieces, "").removeprefix("\ufeff")
        yield from pieces
    except UnicodeError:  # some codecs raise whatever the error handler
        raise Unusable("named") from None


def _peek(blocks: Iterator[bytes], size: int) -> tuple[bytes, Iterator[bytes]]:
    """The first `size` bytes or more, if there are as many, and all the blocks again."""
    gathered = bytearray()
    for block in blocks:
        gathered += block
        if len(gathered) >= size:
            break
    start = bytes(gathered)
    return start, chain([start], blocks)
