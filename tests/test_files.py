"""Encodings, line ends, gzip, other kinds of file, and the limits."""

import gzip
import io
import os
import subprocess
import sys
import zipfile
import zlib

import pytest
from support import ROOT, SAMPLES, gist, run

import gdylint
from gdylint.inputs.source import text as source

TEXT = (ROOT / "samples/legal/match.zh.txt").read_text(encoding="utf-8")
EXPECTED = [gist(game) for game in gdylint.check_text(TEXT)]
GAME = "game: gdy-wild\nplayers: A B C\nA: 445566\n"
HEADER = gzip.compress(b"")[:10]


@pytest.fixture
def games_in(tmp_path):
    def games(data, **options):
        (tmp_path / "record").write_bytes(data)
        return list(gdylint.check_file(tmp_path / "record", **options))

    return games


def errors(games):
    return [[(f.line, f.code) for f in game.findings if f.severity == "error"] for game in games]


def lines_in(data):
    return [line for block in source.blocks_of(io.BytesIO(data)) for line in block]


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        ("", "utf-8"),
        ("\ufeff", "utf-8"),
        ("\ufeff", "utf-16-le"),
        ("\ufeff", "utf-16-be"),
        ("", "utf-16-le"),
        ("", "utf-16-be"),
        ("\ufeff", "utf-32-le"),
        ("", "gbk"),
        ("\ufeff", "gb18030"),
    ],
)
def test_every_way_of_saving_gives_the_same(games_in, mark, encoding, end, packed):
    data = (mark + TEXT.replace("\n", end)).encode(encoding)
    games = games_in(gzip.compress(data) if packed else data)
    assert [gist(game) for game in games] == EXPECTED
    assert [(game.line, game.players[0]) for game in games] == [(3, "老张"), (20, "老张"), (28, "老张")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "gbk"])
def test_a_pipe_may_hand_over_a_byte_at_a_time(encoding):
    class Trickle(io.BytesIO):
        def read1(self, size):
            return super().read1(1)

    data = TEXT.replace("\n", "\r\n").encode(encoding)
    for stream in (data, gzip.compress(data[:99]) + gzip.compress(data[99:])):
        assert [line for block in source.blocks_of(Trickle(stream)) for line in block] == TEXT.splitlines()


def test_the_encoding_is_decided_at_the_first_byte_that_is_not_ascii(games_in):
    games = games_in((GAME * 3000 + "\n" + TEXT).encode("gbk"))
    assert [gist(game) for game in games[-3:]] == EXPECTED


@pytest.mark.parametrize("name", ["é", "José", "ñü", "Юля", "甲", "老张", "囡囡", "喆", "♠♥", "🃏", "¡¿"])
def test_utf8_is_never_misread_however_short(name):
    for text in (name, GAME.replace("A", name), f"# coding: gb18030\n{name}"):
        assert lines_in(text.encode()) == text.splitlines()


@pytest.mark.parametrize("shift", range(6))
def test_utf8_may_be_cut_anywhere_by_the_end_of_the_first_stretch(shift):
    text = "é\n" + "x" * (source.BLOCK - 5 - shift) + "\n老张\n"
    assert lines_in(text.encode()) == text.splitlines()


# In GBK, 小梅, 小平 and 虬攻 are valid UTF-8 as well.
@pytest.mark.parametrize("names", ["甲 B C", "老张 B C", "赵鑫 刘淼 喆", "小梅 小平 老张", "虬攻 唾般 C"])
def test_short_gbk_is_read(games_in, names):
    winner = names.split()[0]
    (game,) = games_in(f"game: gdy-wild\nplayers: {names}\n{winner}: 445566\n".encode("gbk"))
    assert (list(game.players), game.winner) == (names.split(), winner)


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_every_sample_is_read_in_gb18030(path):
    text = path.read_text(encoding="utf-8")
    assert lines_in(text.encode("gb18030")) == text.splitlines()


def test_ascii_does_not_load_the_detector(tmp_path):
    (tmp_path / "record").write_text(GAME)
    code = "import sys, gdylint; list(gdylint.check_file('record')); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    assert "chardet" not in loaded.split()


@pytest.mark.parametrize(
    ("text", "saved_as", "named"),
    [(GAME, "ascii", None), (TEXT, "utf-8-sig", None), (TEXT, "utf-16", None), (TEXT, "gbk", "gbk")],
    ids=["ascii", "utf-8-sig", "utf-16", "gbk"],
)
@pytest.mark.parametrize("packed", [False, True])
def test_lines_are_handed_over_before_more_is_awaited(text, saved_as, named, packed):
    class Live(io.BytesIO):
        def read1(self, size):
            return super().read1(size) or pytest.fail("a pipe would wait here")

    data = text.encode(saved_as)
    if packed:
        packer = zlib.compressobj(wbits=31)
        data = packer.compress(data) + packer.flush(zlib.Z_SYNC_FLUSH)
    assert next(source.blocks_of(Live(data), named)) == text.splitlines()


def test_another_encoding_can_be_named(games_in):
    data = GAME.replace("A", "José").encode("latin-1")
    assert errors(games_in(data)) == [[(2, "bad-encoding")]]
    assert games_in(data, encoding="latin-1")[0].winner == "José"


def test_damaged_gbk_is_refused_with_the_option_that_reads_it(games_in):
    damaged = TEXT.encode("gbk").replace(b" 44 ", b" 4\xff ", 1)
    assert "--encoding gbk" in games_in(damaged)[0].findings[0].message
    assert errors(games_in(damaged, encoding="gbk")) == [[], [(21, "bad-encoding")], []]


@pytest.mark.parametrize(("encoding", "before"), [("utf-8", 0), ("utf-8", 200), ("gbk", 200)])
def test_a_damaged_byte_costs_only_its_game(games_in, encoding, before):
    damaged = TEXT.encode(encoding).replace(b" 44 ", b" 4\xff ", 1)
    games = games_in(TEXT.encode(encoding) * before + damaged)
    line = before * TEXT.count("\n") + 21
    assert errors(games[-3:]) == [[], [(line, "bad-encoding")], []]


# In UTF-8, the second text is valid GBK too, and stays so after some of the damage.
@pytest.mark.parametrize("text", [TEXT, GAME.replace("A", "老张") * 3], ids=["chinese", "one name"])
@pytest.mark.parametrize("damage", [b"", b"\xb0", b"\xff"])
def test_no_damaged_byte_of_utf8_changes_how_other_lines_are_read(text, damage):
    data, sound = text.encode(), set(text.splitlines())
    for at in range(len(data)):
        lines = lines_in(data[:at] + damage + data[at + 1 :])
        assert sum(line not in sound for line in lines) <= 1, at


def test_gzip_members_may_have_padding_between_them(games_in):
    member = gzip.compress(GAME.encode())
    for size in (source.BLOCK - 1, source.BLOCK, source.BLOCK + 1, 3 * source.BLOCK):
        assert errors(games_in(member.ljust(size, b"\0") + member + bytes(9))) == [[], []]


@pytest.mark.parametrize("encoding", ["utf-8", "gbk", "utf-16"])
@pytest.mark.parametrize("ending", [HEADER, HEADER + b"\xff" * 9, b"junk"], ids=["cut", "bad block", "junk"])
def test_damaged_gzip_keeps_the_games_before(games_in, encoding, ending):
    games = games_in(gzip.compress(TEXT.encode(encoding)) + ending)
    assert [gist(game) for game in games[:2]] == EXPECTED[:2]
    assert "cut off" in games[-1].findings[-1].message


def test_a_gzip_file_that_is_cut_off_fails(games_in):
    *whole, last = games_in(gzip.compress((GAME * 3).encode())[:-6])
    assert errors(whole) == [[], []]
    assert "cut off" in last.findings[0].message


def office_file(name):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("[Content_Types].xml", "<Types/>")
        archive.writestr(name, "<a/>")
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"\x89PNG\r\n\x1a\n" + bytes(99), "picture"),
        (b"\xff\xd8\xff\xe0" + bytes(99), "picture"),
        (office_file("word/document.xml"), "Word"),
        (office_file("xl/workbook.xml"), "workbook is damaged"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(99), ".xls"),
        (b"%PDF-1.7\n", "PDF"),
        (bytes(300), "binary"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_named_for_what_they_are(games_in, data, said):
    ((finding,),) = [game.findings for game in games_in(data)]
    assert finding.code == "bad-encoding" and said in finding.message


@pytest.mark.parametrize("data", [b"", b"\n\n", b"# nothing yet\n", b"\xef\xbb\xbf"])
def test_a_file_without_a_game_fails(games_in, data):
    (game,) = games_in(data)
    assert (game.room, errors([game])) == (None, [[(1, "no-game")]])


@pytest.mark.parametrize(
    ("extra", "expected"),
    [
        ("note: " + "x" * 9_994, []),
        ("note: " + "x" * 9_995, [(4, "too-large")]),
        ("B: shows " + "5" * 101, [(4, "too-large")]),
        ("#\n" * 9_996 + "note: x", []),
        ("#\n" * 9_997 + "note: x", [(10_001, "too-large")]),
        ("#\n" * 20_000, []),
        ("B: pass\n" * 50_000, [(4, "after-game-end"), (10_001, "too-large")]),
        (("B: -;" * 1_000 + "\n") * 31, [(4, "after-game-end"), (33, "too-large")]),
    ],
    ids=range(8),
)
def test_limits(games_in, extra, expected):
    games = games_in(f"{GAME}{extra}\n\nbase: 2\n{GAME}".encode())
    assert errors(games) == [expected, []]
    assert games[1].settlement.base == 2


@pytest.mark.skipif(sys.platform != "linux", reason="needs an address-space limit that works")
def test_a_line_of_300_megabytes_is_refused_within_200(tmp_path):
    import resource

    megabyte = gzip.compress(b"5" * 2**20)
    (tmp_path / "bomb.gz").write_bytes(megabyte * 300 + gzip.compress(f"\n\n{GAME}".encode()))
    done = subprocess.run(
        [sys.executable, "-m", "gdylint", tmp_path / "bomb.gz", "--format", "concise"],
        capture_output=True,
        text=True,
        env=os.environ,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (200 * 2**20,) * 2),
    )
    assert done.returncode == 1
    assert ":1:1: error too-large" in done.stdout


@pytest.mark.parametrize("codec", ["big5", "utf-16-le"])
def test_output_replaces_no_record_in_an_encoding_that_must_be_named(codec, tmp_path):
    saved = "遊戲：乾瞪眼經典場\n玩家：甲，乙，丙\n殘局\n乙剩34\n丙剩56\n".encode(codec)
    (tmp_path / "old.txt").write_bytes(saved)
    done = run("-", "--output", tmp_path / "old.txt", stdin=saved.decode(codec))
    assert done.returncode == 2 and (tmp_path / "old.txt").read_bytes() == saved
