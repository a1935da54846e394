"""Each cache of what Lark made of a text, held against Lark itself."""

import re
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from seeded import examples
from support import ROOT, SAMPLES, formatted

from gdylint import check_text
from gdylint.inputs.common import keys, remembered, values
from gdylint.inputs.common.actions import read_action
from gdylint.inputs.common.fold import fold
from gdylint.inputs.common.parser import Unreadable, parse, tokens
from gdylint.inputs.notation import lines, reader
from gdylint.inputs.notation.lines import cut, part_of
from gdylint.memo import Memo
from gdylint.model.actions import Action
from gdylint.model.codes import Code

VERBS = ["", "", " ", "holds ", " shows ", "剩 ", "摸", "plays ", "对 ", "3个 "]
CARDS = [*"3340JqA2*?♠♥sd王癞对个张带=-,.+()     ", "10", "黑桃", "小王", "王炸", "joker", "当", "子", "pass"]
CARDS += ["５", "\u200b", "十"]
NAMES = [*"甲70   ,-分:=()#", "Ann", "p1x", "60", ", ", " +6", " -2", ".5", "%s"]
MARKS = [
    "12:30",
    "[9:05:01.250]",
    "2024.1.2 ",
    "3/1 ",
    "下午",
    " pm",
    " am",
    "]",
    "3.",
    "(12)",
    "７、",
    "2",
    " ",
    "\t",
]
MOVES = [
    "A: 5",
    "A：55",
    "am: 3",
    "7: 22",
    "A :pass",
    "A",
    ": 4",
    "--",
    " ",
    "#",
    "＃ x",
    "(a#b)",
    "(",
    ")",
    ";",
    ":",
]
KEYS = [*"第3局 :s", "game", "Result", "玩家", "底分", "shut-out", "结算", "Ann"]
VALUES = {
    keys.BASE: [*"0125. 分"],
    keys.OMIT: ["passes", "draws", "opening", ", ", " "],
    keys.ROUND: [*"第013十局 "],
}
# Every cache, under the function through which a property below reaches it.
CACHES = {
    "ACTIONS": [remembered.ACTIONS, remembered._words, remembered._cards, remembered._verbs],
    "line_of": [lines._lines, lines._subjects],
    "cut_by_outline": [values._templates],
    "key_of": [keys._starts],
    "read": [key._remembered for key in VALUES],
}


def batches(pieces, most, starts=("",)):
    """Fifty texts, each a start and some pieces. One text an example would be ten times slower."""

    def texts(rng):
        return [rng.choice(starts) + "".join(rng.choices(pieces, k=rng.randint(1, most))) for _ in range(50)]

    return st.randoms(use_true_random=True).map(texts)


def hold(function, compare, strategy, count):
    """Compares each text from empty caches on. Returns how many could be read."""
    caches = CACHES[function]
    for cache in caches:
        cache.clear()
    readable, used = [], set()

    @examples(count)
    @given(strategy)
    def check(texts):
        readable.extend(filter(compare, texts))
        used.update(id(cache) for cache in caches if cache)

    check()
    assert len(used) == len(caches)
    return len(readable)


def attempt(read, *arguments):
    try:
        return read(*arguments)
    except Unreadable as error:
        return error


def plain(value):
    """In a form that compares by content."""
    if isinstance(value, Action):
        return [getattr(value, slot) for slot in value.__slots__]
    return None if isinstance(value, Unreadable) else value


def test_every_cache_has_a_property():
    modules = [module for name, module in sys.modules.items() if name.startswith("gdylint.inputs.")]
    caches = {id(value) for module in modules for value in vars(module).values() if isinstance(value, Memo)}
    assert caches <= {id(cache) for each in CACHES.values() for cache in each}


def compare_action(value):
    direct = plain(attempt(lambda: read_action(part_of(0, None, 0, fold(value)).value)[0]))
    assert plain(remembered.ACTIONS[value]) == direct, value
    return direct


def test_actions():
    assert hold("ACTIONS", compare_action, batches(CARDS, 5, VERBS), 240) > 1500


@pytest.mark.parametrize("layout", ["{} 7", "{} 3 4 *", "{} 1010", "7 {}", "3 3 {} 4", "剩 {} 5", "出 {} 55"])
def test_every_word_of_the_grammar_beside_cards(layout):
    """A shortcut that took 炸弹 for a verb would make a single of `炸弹 7`."""
    source = (ROOT / "grammar/words.lark").read_text("utf-8")
    words = {*re.findall("[一-鿿♠♥♣♦]+|[a-z]+", source), *re.findall("[一-鿿]", source), "一个", "1张"}
    assert "炸弹" in words
    assert sum(bool(compare_action(layout.format(word))) for word in sorted(words)) > 20


def marked_lines(rng):
    def line():
        return "".join(rng.choices(MARKS, k=rng.randint(0, 3)) + rng.choices(MOVES, k=rng.randint(0, 3)))

    return [line() for _ in range(50)]


def test_a_move_among_marks():
    def compare(text):
        line = cut(text)
        assert lines.line_of(text) == line, text
        bare = lines.without_marks([text] * lines.FEWEST_LINES)
        name, _, value = (bare[1] if bare else "").partition(":")
        if name not in ("A", "am", "7") or not (action := remembered.ACTIONS[value]):
            return False
        (part,) = line.parts
        assert (part.subject, plain(read_action(part.value)[0])) == (name, plain(action)), text
        return True

    assert hold("line_of", compare, st.randoms(use_true_random=True).map(marked_lines), 100) > 80


@pytest.mark.parametrize("mark", ["[12:30:01] {}", "7、{}", "{} # 12 ms", "2024-01-02 9:05\t3. {} #"])
@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_marked_moves_are_taken_in_as_the_sorter_would(monkeypatch, path, mark):
    text = "\n".join(line and mark.format(line) for line in path.read_text("utf-8").split("\n"))
    monkeypatch.setattr(lines, "FEWEST_LINES", 8)
    assert lines.without_marks(text.split("\n"))
    quickly = list(check_text(text)), formatted(text)
    monkeypatch.setattr(reader, "without_marks", lambda _: None)
    assert quickly == (list(check_text(text)), formatted(text))


def test_lines():
    def compare(text):
        line = cut(text)
        assert lines.line_of(text) == line, text
        return any(part.subject for part in line.parts)

    assert hold("line_of", compare, batches(NAMES, 8), 100) > 400


@pytest.mark.parametrize("start", ["names", "scores"])
def test_outlines(start):
    def compare(text):
        direct = plain(attempt(lambda: tokens(parse(text, start))))
        assert plain(attempt(values.cut_by_outline, text, start, Code.SYNTAX.case())) == direct, text
        return direct

    assert hold("cut_by_outline", compare, batches(NAMES, 8), 100) > 100


def test_keys():
    def compare(text):
        assert keys.key_at_start(text) == keys.split_key(text), text
        return keys.key_of(text)

    assert hold("key_of", compare, batches(KEYS, 3), 6) > 20


def test_values():
    def compare(text):
        # Each text goes under every key, so that a cache which forgot the key would show.
        direct = {key: plain(attempt(key._read, text)) for key in VALUES}
        assert {key: plain(key.read(text)) for key in VALUES} == direct, text
        return any(direct.values())

    assert hold("read", compare, st.one_of(batches(pieces, 4) for pieces in VALUES.values()), 20) > 100
