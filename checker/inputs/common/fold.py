"""Folding the character forms that mean the same, and finding the way back to the text as typed."""

import re
from functools import lru_cache
from string import ascii_letters, digits
from unicodedata import normalize

# Bytes that do not decode become this lone surrogate, which no real text holds.
BROKEN = "\ud800"
UNDECODED = re.compile(r"[\ud800-\udfff]")

_INVISIBLE = "\x1a\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"
_ALIKE = {
    " ": "\t\v\f\x85\xa0\u2028\u2029\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B))),
    "-": "−‐‑‒–—―─━﹣",
    ",": "、､﹐﹑",
    ".": "。｡",
    ":": "︰﹕∶",
    ";": "﹔",
    "[": "【〔",
    "]": "】〕",
    "~": "〜",
    "=": "═",
    "♠": "♤",
    "♥": "♡❤",
    "♣": "♧",
    "♦": "♢",
}
# Traditional characters in the words of the games, each before its simplified form.
_TRADITIONAL = (
    "遊游 戲戏 乾干 張张 殘残 紅红 塊块 對对 結结 過过 餘余 報报 單单 雙双 順顺 連连 飛飞 機机 彈弹 癩癞 "
    "賴赖 當当 規规 則则 莊庄 數数 關关 經经 場场 開开 賽赛 點点 號号 編编 備备 註注 帶带 個个 兩两 倆俩 "
    "無无 賠赔 紮扎 鳥鸟 罰罚 確确 認认 廢废 贏赢 輪轮 許许 頂顶 須须 壓压 輸输 級级 沒没 裡里 裏里 還还 "
    "鉤钩 鈎钩 聽听 兒儿 麼么 嗎吗 這这 說说 後后 著着 誰谁 來来 顯显 費费 攤摊 詳详 於于 為为 準准 們们 "
    "錢钱 圓圆 幾几 總总 計计 會会 該该 樣样 給给 剛刚 請请 問问 隻只 夠够 龍龙 滿满 盤盘 勝胜 負负 選选 "
    "員员 積积 幹干 "
)
_TABLE: dict[int, int | None] = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}
_TABLE |= {ord(form): ord(plain) for plain, forms in _ALIKE.items() for form in forms}
_TABLE |= {ord(pair[0]): ord(pair[1]) for pair in _TRADITIONAL.split()}
_TABLE |= dict.fromkeys(map(ord, _INVISIBLE))
_IN_NAMES = {
    form: to
    for form, to in _TABLE.items()
    if form == 0x200B or (to and chr(to) in f" {ascii_letters}{digits}")
}
_FOLDED = {chr(form): chr(to) if to else "" for form, to in _TABLE.items()}
_FOLDABLE = re.compile(f"[{''.join(_FOLDED)}]")
_LOWER = {upper: upper + 32 for upper in range(ord("A"), ord("Z") + 1)}


def fold(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    return _FOLDABLE.sub(lambda found: _FOLDED[found[0]], text)  # quicker than `translate` where few are


def lower(text: str) -> str:
    """Lower case that keeps every character in its place."""
    lowered = text.lower()
    return lowered if len(lowered) == len(text) else text.translate(_LOWER)


# 张 三, to be as wide as a longer name. So large a range is slow to compile, and few names need it.
_SPACED_OUT = "[一-鿿](?: *[一-鿿]){1,3}"


@lru_cache(maxsize=64)  # a game asks for each of its names several times
def name_key(name: str) -> str:
    """What two spellings of one name have in common."""
    key = name.lower() if name.isascii() else normalize("NFC", fold(name).casefold())
    if key.isalnum():
        return key
    if " " in key and re.fullmatch(_SPACED_OUT, key):
        return key.replace(" ", "")
    return " ".join(key.split()).rstrip(".") or key  # a full stop at the end of a line is dropped


def typed_name(text: str, name: str, start: int) -> str:
    """A name found in the folded line, with the symbols that it was typed with, as in 【队】乙❤️."""
    if name.isalnum() and name in text:
        return name
    at = fold(text).index(name, start)
    return text[slice(*typed_offsets(text, at, at + len(name)))].translate(_IN_NAMES)


def typed_offsets(text: str, start: int, end: int) -> tuple[int, int]:
    """Where a stretch of the folded line lies in the line as typed."""
    if text.isascii() and text.isprintable():
        return start, max(end, start + 1)
    kept = [offset for offset, character in enumerate(text) if character not in _INVISIBLE]
    kept.append(len(text))
    start = kept[min(start, len(kept) - 1)]
    if end >= len(kept):
        return start, max(len(text), start + 1)
    stop = kept[end - 1] + 1 if end else 0
    if text[stop : stop + 1] in ("\ufe0e", "\ufe0f"):
        stop += 1  # part of the suit before it
    return start, max(stop, start + 1)
