"""The working that is printed: its sums are true, its scores are the oracle's, and it names who is meant."""

import re
from collections import Counter
from decimal import Decimal

import oracle
import pytest
from hypothesis import given
from hypothesis import strategies as st
from seeded import examples
from support import position, record, run, simulated

from gdylint.judging.games import check_lines
from gdylint.model.cards import RANK
from gdylint.model.settings import Defaults
from gdylint.reports.working import sheet
from gdylint.rules.rooms import ROOMS
from gdylint.words import Words
from gdylint.words.notation import Notation

NAMES = Notation("en").names
NUMBER = r"[0-9]+(?:\.[0-9]+)?"
PAYMENT = re.compile(
    rf"(\S+?)(?: pays |付给)(\S+?)[ ：]\(?([0-9 +−]+)\)? × ({NUMBER}) = ({NUMBER})"
    rf"(?:.*(?:cut to|实付) ({NUMBER}))?"
)


def verdicts(text):
    return list(check_lines([text.split("\n")], Defaults()))


def sheet_of(verdict, lang="en"):
    return sheet(verdict, Words(lang, verdict.players, verdict.rules))


def true_multiplier(line, base):
    *factors, last = line.split(" × ")
    product = Decimal(base)
    for factor in factors:
        product *= int(re.search(r"\d+", factor)[0])
    assert Decimal(re.findall(NUMBER, last)[-1]) == product
    return product


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("room", ROOMS)
@examples(15)
@given(st.integers(0, 10**6))
def test_every_printed_sum_is_true(room, lang, seed):
    for verdict in verdicts("\n".join(simulated(room, seed))):
        _, (_, *rows), _, steps, *_ = sheet_of(verdict, lang)
        for _, left, adjusted, points, _ in rows:
            worked = 0 if re.search("free|不扣分", adjusted) else int(left)
            for sign, number in re.findall(r"([+x])(\d+)", adjusted):
                worked = worked + int(number) if sign == "+" else worked * int(number)
            assert worked == int(points)
        (rate,) = (step for step in steps if re.match("multiplier|base|倍数|底分", step))
        rates = {true_multiplier(rate, verdict.settlement.base), verdict.settlement.base}
        totals = Counter()
        for payment in filter(None, map(PAYMENT.match, steps)):
            payer, payee, points, rate, due, cut = payment.groups()
            terms = map(int, re.findall(r"-?\d+", points.replace("− ", "-")))
            assert sum(terms) * Decimal(rate) == Decimal(due) and Decimal(rate) in rates
            totals[payer] -= Decimal(cut or due)
            totals[payee] += Decimal(cut or due)
        assert [totals[row[0]] for row in rows] == [Decimal(row[-1]) for row in rows]


@pytest.mark.parametrize("room", ROOMS)
@examples(25)
@given(st.integers(0, 10**6))
def test_the_scores_are_the_oracle_s(room, seed):
    for verdict in verdicts("\n".join(simulated(room, seed))):
        ending = verdict.settlement.ending
        left = [[NAMES[card & RANK] for card in cards] for cards in ending.cards]
        bombs = [(*bomb[:3], len(bomb.play.action.cards)) for bomb in ending.bombs]
        facts = (ending.base, left, ending.shut_out, bombs, ending.liable, ending.bird)
        assert verdict.settlement.scores == oracle.scores(room, verdict.rules.changed, *facts)


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_what_is_printed(lang, snapshot):
    games = [
        position("gdy-wild", "bombs: 3 | shut-out: C | B: shows 2 * | C: shows 45678", "20分封顶，剩2翻倍"),
        position(
            "gdy-thrill", "base: 0.5 | bombs: 3 | B: shows K | C: shows 4 cards", "2炸封顶，剩4张算全关"
        ),
        position(
            "pdk-16", "bombs: C 1 | liable: B | B: shows 3 cards | C: shows 7 cards", "每局飘2，封顶8元"
        ),
        position("pdk-16", "bombs: C 1 | A: holds 555534 | B: holds 6666 | C: holds 9 | A: 5555 | B: 6666"),
        position("pdk-16", "bombs: A 1, B 1 | B: shows 3 cards | C: shows 16 cards", "炸弹翻倍"),
    ]
    text = "\n".join(record(game)[0] for game in games)
    snapshot(f"workings-{lang}.txt", run("-", "--lang", lang, stdin=text).out)


@pytest.mark.parametrize("text", ["B: shows 3 cards", "omit: none | B: shows 3 cards | C: shows 7 cards"])
def test_cards_left_do_not_finish_a_game_that_may_have_been_cut_short(text):
    assert run("-", stdin=record(f"game: pdk-16 | players: A B C | {text}")[0]).returncode == 1


@pytest.mark.parametrize("omit", ["omit: opening | ", ""])
def test_a_game_with_only_its_cards_left_is_ordinary(omit):
    text = record(f"game: pdk-16 | players: A B C | {omit}bombs: B 1 | B: shows 3 cards | C: shows 7 cards")[
        0
    ]
    done = run("-", "--strict", stdin=text)
    assert done.returncode == 0 and "for B's bomb\n" in done.out
    assert not re.search("position|earlier|before|warning", done.out)
