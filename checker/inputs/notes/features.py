"""What the tagger sees of each character. A change here calls for training anew: see corpus/README.md."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..common.fold import fold
from .chat import Message
from .lexicon import words_in

_ALIKE = str.maketrans("346789jq四六七八九", "555555kk五五五五五")  # one rank is told like another
_CLASSES = {
    "d": "0123456789",
    "n": "零一二两三四五六七八九十俩仨",
    "r": "勾钩圈尖凯王鬼癞赖混",
    ",": ",;.!?()[]",
    "m": "我俺你他她",
    "t": "老小阿大",
    "f": "哥姐叔姨妈爸爷奶婶嫂弟妹舅总师子儿娃",
    "v": "出打甩扔丢撂拍领跟接压管盖顶掏亮撇垫整来拿用放下走炸",
    "a": "就又也才刚还都再先却便竟只光连各全已",
    "p": "的了着过是咗",
    "h": "手牌剩余有",
    "o": "没不无莫冇未",
    "j": "和与把被给让该轮到",
    "s": "说问讲喊认觉",
    "x": "张李刘陈杨黄赵周吴徐孙胡朱高林何郭马罗梁宋郑谢韩唐冯董曹彭曾田潘袁蔡蒋杜魏沈姜范钱邓许",
}
_CLASS_OF = {character: name for name, characters in _CLASSES.items() for character in characters}
_CUES = re.compile(
    "说|如果|要是|假如|只能|应该|本来|想|以为|差点|不是|不对|错|上面|后面|能|可以|凭|比|算|剩|手[里上牌]|的牌|摸|炸|关|底|管|压|接|前|吗"
    r"|没有?|必须|得|当|被|\?|\b(?:says?|said|if|only|can|on|left|ha[sd]|beats?|bombs?|with|it|hand|need|not)\b"
)
_RANK = re.compile(
    "10|[2-9三四五六七八九十二勾钩沟圈凯尖]|[大小]?[王鬼]|[癞赖]子?|听用|混儿?|皮蛋|老k"
    "|(?<![a-z])(?:[jqka]+s?|(?:jack|queen|king|ace|joker)s?)(?![a-z])"
)
_HOW_MANY = "[单对队俩仨]|对儿|[一两三四1-4][对个张条]|[♠♥♣♦]|(?:a )?pair of |(?:an?|two|three|four) "
_GROUP = f"(?:{_HOW_MANY})?(?:{_RANK.pattern})"
_CARDS = re.compile(f"{_GROUP}(?:[ 带加和配到+-]?{_GROUP}|,{_GROUP}(?=,|$)|[s♠♥♣♦])*")
_PIECE = re.compile("[a-z]+|不对|不是|[^ ]")
# What the notes are about, which tells a card from a count.
_TOPICS = (
    "[赢胜]|[跑走]了|出完|out|won|(?<![0-9])0",
    "[剩余]|[0-9两三四五]张|left",
    "对[^吗不]|[jqka勾圈尖]|不要|[出打]了?个?[2-9]",
)
_CLAUSE = re.compile(r"[^,;.!?\n]*[,;.!?\n]?")
_LATIN = re.compile("[a-z']+")
_BEFORE_COLON = re.compile(r"^[^:,\n]{1,16}(?=:)", re.MULTILINE)
_REACH = 12  # of a cue, in characters


class Passage(NamedTuple):
    """All the messages as one text, a line each."""

    text: str
    places: list[tuple[Message, int]]  # of each character

    @classmethod
    def of(cls, messages: Sequence[Message]) -> "Passage":
        places = []
        for message in messages:
            kept = re.finditer(r"[^ ]| (?=[^ ])", message.text)
            places += [(message, found.start()) for found in kept if message.text[: found.end()].strip()]
            places.append((message, len(message.text)))
        return cls("".join(message.text[at : at + 1] or "\n" for message, at in places), places)


def features(passage: Passage) -> list[list[str]]:
    rows = [list(each) for each in _characters(passage.text)]
    for source in (_listed_words, _card_runs, _latin_words, _cues, _names):
        for at, feature in source(passage):
            rows[at].append(feature)
    return rows


def _class_of(character: str) -> str:
    if character in _CLASS_OF:
        return _CLASS_OF[character]
    if character.isascii():
        return "k" if character in "jqka" else "l" if character.isalpha() else character
    return "c" if character.isalpha() else "*"


def _characters(text: str) -> Iterator[tuple[str, ...]]:
    """Runs of characters nearby, and of their classes."""
    margin = "\n" * 4
    alike, classes = (
        margin + each + margin for each in (text.translate(_ALIKE), "".join(map(_class_of, text)))
    )
    for at, character in enumerate(text, len(margin)):
        yield (
            f"={character}",
            *(f"{step}a{alike[at + step]}" for step in range(-3, 4)),
            *(f"{step}b{alike[at + step : at + step + 2]}" for step in range(-3, 3)),
            *(f"{step}c{alike[at + step : at + step + 3]}" for step in range(-3, 2)),
            *(f"{step}d{classes[at + step : at + step + 3]}" for step in range(-3, 2)),
            f"i{classes[at - 1 : at + 1]}",
            f"j{classes[at : at + 2]}",
            f"e{classes[at - 2 : at + 3]}",
            f"f{classes[at]}",
            f"g{alike[at - 1]}{classes[at : at + 2]}",
            f"h{classes[at - 1 : at + 1]}{alike[at + 1]}",
        )


def _listed_words(passage: Passage) -> Iterator[tuple[int, str]]:
    """The exact grammar's words, here and around."""
    words = list(words_in(passage.text))
    kinds = ["", "", *(word.type for word in words), ""]
    end = 0
    for index, word in enumerate(words, 2):
        start, before, after = word.start_pos or 0, kinds[index - 1], kinds[index + 1]
        for at in range(end, start):
            yield at, f"between {before} {word.type} {at == end} {at == start - 1}"
            yield at, f"until {word.type} {min(start - at, 5)}"
            yield at, f"since {before} {min(at - end, 4)}"
        end = start + len(word)
        for at in range(start, end):
            here = f"{word.type} {at == start}"
            yield at, f"in {here} {at == end - 1}"
            yield at, f"after {before} {here}"
            yield at, f"afters {kinds[index - 2]} {before} {here}"
            yield at, f"before {after} {here}"


def _card_runs(passage: Passage) -> Iterator[tuple[int, str]]:
    """What looks like cards: whether they have come up before, and what stands between them and the next."""
    text = passage.text
    runs = list(_CARDS.finditer(text))
    gaps = [text[one.end() : other.start()] for one, other in pairwise(runs)]
    gaps = ["^", *(gap if len(gap) <= _REACH else "…" for gap in gaps), "$"]
    topic = [bool(re.search(each, text)) for each in _TOPICS]
    seen: set[str] = set()
    for index, run in enumerate(runs):
        ranks = set(_RANK.findall(run[0]))
        shape = re.sub("(.)\\1+", r"\1\1", "".join(map(_class_of, run[0])))[:5]
        around = [f"gap {each}" for each in dict.fromkeys(_PIECE.findall(gaps[index]))]
        around += [f"next gap {each}" for each in dict.fromkeys(_PIECE.findall(gaps[index + 1][:6]))]
        around += [f"shape {shape}", f"topic {topic} {shape[:2]}", f"seen {ranks <= seen} {min(index, 3)}"]
        around += [
            f"told {text[max(0, run.start() - 1)]} {ranks <= seen}",
            f"of {min(len(runs), 4)} {min(index, 3)}",
        ]
        for at in range(*run.span()):
            yield at, f"run {at == run.start()} {at == run.end() - 1}"
            yield from ((at, each) for each in (around if at == run.start() else [f"inside {shape}"]))
        seen |= ranks


def _latin_words(passage: Passage) -> Iterator[tuple[int, str]]:
    found = list(_LATIN.finditer(passage.text))
    words = ["", "", *(each[0] for each in found), ""]
    for index, word in enumerate(found, 2):
        message, offset = passage.places[word.start()]
        is_capitalised = fold(message.typed)[offset : offset + len(word[0])].istitle()
        for at in range(*word.span()):
            first = at == word.start()
            yield at, f"word {word[0]} {first}"
            yield at, f"capital {is_capitalised} {min(len(word[0]), 3)} {first}"
            yield at, f"word before {words[index - 1]}"
            yield at, f"word after {words[index + 1]}"
        yield word.start(), f"words before {words[index - 2]} {words[index - 1]}"


def _cues(passage: Passage) -> Iterator[tuple[int, str]]:
    """Words that make a statement an opinion, a wish or a slip, or say what a number counts."""
    text, cues_before = passage.text, list[re.Match[str]]()
    for clause in _CLAUSE.finditer(text):
        cues = list(_CUES.finditer(text, *clause.span()))
        for at in range(*clause.span()):
            near = [cue for cue in cues if abs(cue.start() - at) <= _REACH]
            sides = {f"cue {cue[0]} {cue.start() < at}" for cue in near}
            sides |= {f"cue earlier {cue[0]}" for cue in cues_before if at - cue.start() <= _REACH}
            yield from ((at, side) for side in sorted(sides))
            yield (
                at,
                f"clause {min(at - clause.start(), 6)} {min(clause.end() - at, 6)} {_class_of(text[at])}",
            )
        cues_before = cues[-2:]


def _names(passage: Passage) -> Iterator[tuple[int, str]]:
    """Names recur, and stand before colons."""
    text = passage.text
    pairs = Counter(text[at : at + 2] for at in range(len(text)))
    for at, (message, _) in enumerate(passage.places):
        recurs = [
            pairs[text[start : start + 2]] > 1 and text[start : start + 2].isalpha() for start in (at - 1, at)
        ]
        yield at, f"recurs {recurs[0]} {recurs[1]} {_class_of(text[at])}"
        if message.sender:
            yield at, f"chat {_class_of(text[at - 1])}{_class_of(text[at])}"
    leading = list(_BEFORE_COLON.finditer(text))
    for found in leading:
        yield from ((at, f"colon {at == found.start()} {len(leading) > 1}") for at in range(*found.span()))
    senders = {fold(message.sender).lower() for message, _ in passage.places if message.sender}
    for name in sorted(senders | {found[0] for found in leading}):
        for found in re.finditer(re.escape(name), text):
            yield from ((at, f"sender {at == found.start()}") for at in range(*found.span()))
