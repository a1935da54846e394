"""The tagger: its weights, its decoder, and cards as people say them."""

import gzip
import re
import runpy
from itertools import pairwise, product
from math import exp

import pytest
from support import ROOT

from gdylint.inputs.common.remembered import ACTIONS
from gdylint.inputs.notes.crf import Model, model
from gdylint.inputs.notes.facts import What
from gdylint.inputs.notes.plays import play_in

TRAINING = runpy.run_path(str(ROOT / "corpus/train.py"))


def test_the_weights_belong_to_the_corpus_and_the_features():
    assert model().fingerprint == TRAINING["fingerprint"](TRAINING["corpus"]()), "run python corpus/train.py"


def test_every_label_is_known_and_described():
    pieces = [piece for notes in TRAINING["corpus"]().values() for note in notes for piece in note]
    labels = {label for label, _ in pieces if label}
    described = set(re.findall(r"(?m)^\| `([A-Z])`", (ROOT / "corpus/README.md").read_text("utf-8")))
    assert labels == described == {what for what in What if what.isupper()} | {"F"}
    assert [text for _, text in pieces if re.search(r"\{[A-Z]:", text)] == []


def test_the_decoder_agrees_with_trying_every_path():
    lines = [
        "",
        "- P p",
        "50 -20 10",
        "30 -100 -40",
        "-3000 120 60",
        "x\t0 90 1 -30",
        "y\t1 110 2 40",
        "z\t2 70",
    ]
    small = Model(gzip.compress("\n".join(lines).encode()))
    rows = [small.scores(features) for features in (["x"], ["y", "unknown"], ["z", "y"], ["x", "z"], [])]

    def score(path):
        steps = sum(small.into[after][before] for before, after in pairwise(path))
        return steps + sum(row[state] for row, state in zip(rows, path, strict=True))

    paths = list(product(range(3), repeat=len(rows)))
    assert tuple(small.likeliest(rows)) == max(paths, key=score)
    total = sum(exp(score(path)) for path in paths)
    for at, chances in enumerate(small.chances(rows)):
        sums = [sum(exp(score(path)) for path in paths if path[at] == state) for state in range(3)]
        assert chances == pytest.approx([each / total for each in sums])


@pytest.mark.parametrize(
    ("said", "written"),
    [
        ("单张小王", "小王"),
        ("队五", "55"),
        ("仨尖", "AAA"),
        ("十勾圈凯尖", "10 J Q K A"),
        ("5-6-7", "567"),
        ("三条9带4,5", "999 4 5"),
        ("三个圈带俩单", "QQQ带两张"),
        ("三个K不带", "KKK"),
        ("888999带两对", "888999带四张"),
        ("一张10加一张癞子", "10 癞子"),
        ("78王当789", "7 8 王当9"),
        ("7 8 王(王当6)", "7 8 王当6"),
        ("王当Q配JK", "王当Q J K"),
        ("连对345", "334455"),
        ("a 9", "9"),
        ("A 9", "A 9"),
        ("a pair of aces", "AA"),
        ("three queens plus a 3 and a 5", "QQQ 3 5"),
    ],
)
def test_cards_as_people_say_them(said, written):
    assert play_in(said).form[:2] == ACTIONS[written].form[:2]


@pytest.mark.parametrize("said", ["飞机", "三带一", "一把牌", ""])
def test_words_that_name_no_card(said):
    assert play_in(said) is None
