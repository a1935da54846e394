"""Bytes to lines: gzip, encodings and line ends, in bounded memory."""

import codecs
import gzip
import io
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import BinaryIO

from ..common.fold import BROKEN
from .encoding import guess_encoding, marked_encoding
from .other_files import other_kind

LONGEST_LINE = 10_000
BLOCK = 1 << 16

codecs.register_error("gdylint", lambda error: (BROKEN, getattr(error, "end", 0)))


class _Unusable(Exception):
    """Its argument is the variant of `bad-encoding`."""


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


def lines_of(stream: BinaryIO, encoding: str | None = None) -> Iterator[list[str]]:
    """The lines of a file, a block at a time. A line past the limit keeps one character too many."""
    try:
        yield from split_lines(_text_of(stream, encoding))
    except _Unusable as unusable:
        yield [f"{BROKEN}bad-encoding.{unusable}"]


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


def _text_of(stream: BinaryIO, encoding: str | None) -> Iterator[str]:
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
    yield from _decode(unpacked(blocks) if start.startswith(b"\x1f\x8b") else blocks, encoding)
    if damaged:
        raise _Unusable("gzip")


def _decode(blocks: Iterator[bytes], encoding: str | None) -> Iterator[str]:
    start, blocks = _peek(blocks, 16)
    marked = marked_encoding(start)
    kind = None if marked else other_kind(start, encoding_named=bool(encoding))
    if kind in ("sheet", "archive") and start.startswith(b"PK"):
        from .workbook import MOST_BYTES, NotAWorkbook, text_of_workbook

        try:
            yield text_of_workbook(_peek(blocks, MOST_BYTES + 1)[0])
        except NotAWorkbook as error:
            raise _Unusable(error.args[0] or kind) from None
        return
    if kind:
        raise _Unusable(kind)
    encoding = encoding or marked
    if not encoding:
        for block in blocks:
            if not block.isascii():
                break
            yield block.decode("ascii")
        else:
            return
        plain = len(block) - len(block.lstrip(bytes(range(128))))
        start, blocks = _peek(chain([block], blocks), plain + BLOCK)
        stretch = start[plain : plain + BLOCK]
        encoding = guess_encoding(stretch, cut=len(stretch) == BLOCK)
    # Not io.TextIOWrapper: its `read` waits for a full block, which would stall a live log.
    pieces = codecs.iterdecode(blocks, encoding, "gdylint")
    try:
        yield next(pieces, "").removeprefix("\ufeff")
        yield from pieces
    except UnicodeError:  # some codecs raise whatever the error handler
        raise _Unusable("named") from None


def _peek(blocks: Iterator[bytes], size: int) -> tuple[bytes, Iterator[bytes]]:
    """The first `size` bytes or more, if there are as many, and all the blocks again."""
    gathered = bytearray()
    for block in blocks:
        gathered += block
        if len(gathered) >= size:
            break
    start = bytes(gathered)
    return start, chain([start], blocks)
