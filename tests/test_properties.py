"""Seeded properties, over simulated games of every room under random house rules.

Hypothesis chooses the games. The hundreds of small choices within one come from a `Random`, for speed.
"""

import random
import re
from functools import cache, partial

import fuzz
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from seeded import examples
from support import SAMPLES, formatted, gist, gists, simulated

import gdylint
from gdylint.rules.rooms import ROOMS

STATEMENT = re.compile(r"^([A-Z]\w+: (?:holds |draws |shows )?)(?!pass)(.+?)( announce)?$", re.MULTILINE)


in_every_room = pytest.mark.parametrize("room", ROOMS)


@cache
def match(room, number):
    return "\n".join(simulated(room, number, suits=number % 2))


def matches(room):
    """Sixteen matches of four games, which the tests share because simulating is slow."""
    return st.sampled_from(range(16)).map(partial(match, room))


@in_every_room
def test_simulated_games_are_accepted_and_sum_to_zero(room):
    house_rules = set()

    @examples(16)
    @given(matches(room))
    def check(text):
        games = list(gdylint.check_text(text))
        assert len(games) == 4
        for game in games:
            assert {finding.code for finding in game.findings} <= {"liability"}
            assert game.settlement.status == "final" and sum(game.settlement.scores.values()) == 0
            house_rules.add(game.rules)

    check()
    assert len(house_rules) > 8


@in_every_room
@examples(16)
@given(data=st.data())
def test_the_order_of_cards_changes_nothing(room, data):
    def shuffle(found):
        cards = found[2].split()
        return found[1] + " ".join(rng.sample(cards, len(cards))) + (found[3] or "")

    text = data.draw(matches(room))
    rng = random.Random(text)
    shuffled = STATEMENT.sub(shuffle, text)
    assert shuffled != text and gists(shuffled) == gists(text)


@in_every_room
@examples(16)
@given(data=st.data())
def test_english_and_chinese_agree(room, data):
    text = data.draw(matches(room))
    chinese = formatted(text, "zh")
    unspaced = re.sub(r"(?m)^(?!结算|牌堆).*", lambda line: line[0].replace(" ", ""), chinese)
    assert "手牌" in chinese and gists(chinese) == gists(unspaced) == gists(text)
    assert formatted(chinese, "en") == formatted(text, "en")


@in_every_room
@examples(16)
@given(data=st.data())
def test_hiding_cards_never_makes_an_error(room, data):
    def hide(share, found):
        if found[1].endswith(("holds ", "shows ")) and rng.random() < 0.3:
            return ""
        may_hide = not found[1].endswith(": ")
        cards = ["?" if may_hide and rng.random() < share else card for card in found[2].split()]
        # A lone number after `shows` may be a count, so a lone card keeps its suit.
        cards = [card.lstrip("♠♥♣♦") if rng.random() < share and len(cards) > 1 else card for card in cards]
        return found[1] + " ".join(cards) + (found[3] or "")

    text = data.draw(matches(room))
    wholes, rng = list(gdylint.check_text(text)), random.Random(text)
    for share in (0.1, 0.5, 1):
        hidden = STATEMENT.sub(partial(hide, share), text)
        left_out = [what for what in ("passes", "draws") if rng.random() < 0.4 and "lone-wild" not in text]
        for what in left_out:
            hidden = re.sub(rf"(?m)^\w+: {what[:4]}.*\n", "", hidden)
        hidden = hidden.replace("\nplayers:", f"\nomit: {', '.join(left_out)}\nplayers:")
        games = list(gdylint.check_text(hidden))
        assert [f.message for game in games for f in game.findings if f.severity == "error"] == []
        for game, whole in zip(games, wholes, strict=True):
            if game.settlement.status == "final":
                assert game.settlement.scores == whole.settlement.scores


@pytest.mark.parametrize("room", ["pdk-16", "pdk-15", "pdk-rocket"])
@examples(4)
@given(seed=st.integers(0, 2**32))
def test_the_plays_and_the_cards_left_give_the_verdict_of_the_full_record(room, seed):
    games = [text for text in simulated(room, seed, 10, suits=True, house=False) if "shows" in text]
    assume(games)
    # With follows forced, many of these passes become faults.
    for text in (game.replace("\nplayers:", "\nrules: must-beat\nplayers:") for game in games):
        (full,), (paper,) = map(gdylint.check_text, (text, re.sub(r".*holds.*", "", text)))
        assert gist(paper) == gist(full)
        assert [(f.line, f.player) for f in paper.findings] == [(f.line, f.player) for f in full.findings]


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_no_truncation_raises(path):
    text = path.read_text(encoding="utf-8")
    for end in range(0, len(text), 3):
        *_, last = gdylint.check_text(text[:end])
        assert last.findings or last.settlement or "残局" in text


def test_mutations_give_findings_and_fmt_keeps_them():
    texts = fuzz.seeds()

    @examples(120)
    @given(st.randoms(use_true_random=True))
    def check(rng):
        for text in rng.sample(texts, 4):
            fuzz.exercise(fuzz.mutate(text, texts, rng), rng)

    check()
