"""`--format summary` leads to the bugs planted in a log."""

import re

import pytest
from planted import hidden, one_plus_n, repaid
from support import position, record, run

from gdylint.cli.check import check
from gdylint.infer import causes
from gdylint.infer.contrast import telling_apart
from gdylint.infer.losses import Loser
from gdylint.model.cards import TWO
from gdylint.model.codes import Code
from gdylint.reports import report, summary
from gdylint.reports.layout import Screen
from gdylint.results.causes import Cause, Example, Group, Trait
from gdylint.words import LANGUAGES, Words


def groups(log, *options):
    """Each group's lines, as one text."""
    text = run("-", "--format", "summary", "--quiet", *options, stdin=log).out
    return [group for group in re.split(r"\n(?!    )", text) if "\n" in group]


def the_group(found, *words):
    (group,) = [group for group in found if all(word in group for word in words)]
    return group


@pytest.fixture(scope="module")
def wild_games():
    return hidden("gdy-wild", "", 400)


def shut_out_dealer_tripled(loss, ending, seat):
    return loss * 3 / 2 if seat == ending.only_led else loss


def nothing_for_two_wilds(loss, ending, seat):
    return 0 if ending.wilds[seat] > 1 else loss


def test_two_faults_in_the_scoring_are_told_apart(wild_games):
    found = groups(repaid(wild_games, one_plus_n, shut_out_dealer_tripled))
    bombs = the_group(found, "in each: 2 or more bombs were played; true of none")
    assert re.search(r"3/4 in \d+ games \(2 bombs played", bombs)
    dealer = the_group(found, "the loser is shut out", "the loser is the dealer", "true of none")
    assert "computed loss: 3/2\n" in dealer
    assert len(found) == 2 and "would explain" not in "".join(found)


def test_a_cap_that_fits_every_wrong_result_is_not_offered_against_the_right_ones(wild_games):
    (group,) = groups(repaid(wild_games, nothing_for_two_wilds))
    assert "2 or more wilds left" in group and "would explain" not in group


@pytest.mark.parametrize(
    ("room", "rule", "trait"),
    [
        ("gdy-thrill", "wild-penalty=no", "the loser has a wild left"),
        ("pdk-16", "liability=no", "someone is liable"),
        ("gdy-wild", "loss-cap=7", "the loss is 8 times the base or more"),
    ],
)
def test_a_rule_that_explains_the_results_is_named_with_what_they_share(room, rule, trait):
    (group,) = groups(hidden(room, rule, 200))
    assert f"that `{rule}` would explain" in group and f"in each: {trait}" in group


def test_a_fault_in_every_result_is_given_as_a_difference():
    (group,) = groups(repaid(hidden("pdk-15", "", 20), lambda loss, ending, _: loss + 3 * ending.base))
    assert "in units of the base: +3\n" in group and "in each" not in group


def test_a_fault_in_what_each_card_costs_is_given_for_each_card():
    ends = "liable: B | B: shows {} cards | C: shows {} cards | result: A {c}, B -{c}, C 0"
    games = [ends.format(own, other, c=other) for own, other in ((2, 3), (5, 4), (7, 9))]
    (group,) = groups(played("pdk-15", *games))
    assert "for each card left: -1\n" in group


def test_a_rule_of_play_that_fits_only_some_of_the_results_is_not_offered():
    def last_bomb_left_out(loss, ending, seat):
        return loss / 2 if ending.bombs and ending.bombs[-1].seat == ending.winner else loss

    assert "triple-bomb" not in "".join(groups(repaid(hidden("gdy-classic", "", 60), last_bomb_left_out)))


def test_a_follow_that_wins_by_its_kicker():
    (group,) = groups(played("pdk-16", "A: QQQ34 | B: JJJ5A", "A: 99956 | B: 8884K"))
    assert "a kicker is above every card of the play to beat" in group


def test_a_fault_in_both_losers_scores_is_not_put_down_to_a_seat(wild_games):
    def tripled_by_twos(loss, ending, seat):
        return loss * 3 if any(TWO in bomb.play.action.form[0] for bomb in ending.bombs) else loss

    (group,) = groups(repaid(wild_games, tripled_by_twos))
    assert "in each: a bomb held a 2; true of none" in group


def test_results_that_are_wrong_in_different_ways_are_apart():
    ends = "B: shows 4 5 | C: shows 4 5 6 | result: "
    found = groups(played("pdk-15", *[ends + "A 5, B -3, C -2"] * 2, *[ends + "A 4, B -2, C -3"] * 3))
    assert the_group(found, "2 that", "the winner's score is right")
    assert the_group(found, "3 that", "do not add up to zero")


def test_the_results_of_games_with_a_foul_are_explained_too():
    log = hidden("gdy-wild", "any-higher=yes, wild-penalty=no", 60)
    (group,) = groups(log, "--ignore", "wrong-step")
    assert "that `wild-penalty=no` would explain" in group


def played(room, *games):
    return "".join(record(position(room, f"id: g{n} | {text}"))[0] for n, text in enumerate(games))


def test_what_the_faulty_plays_share():
    runs = ["A: QKA2", "B: JQKA2", "C: KA2", "A: KKAA22", "B: K*2"] * 6
    found = groups(played("gdy-wild", *runs, "A: 4458", "B: 7799"))
    assert the_group(found, "30 that", "the play holds a 2", "its ranks are in a row")
    assert "holds a 2" not in the_group(found, "2 that", "g30, g31", "2 of a kind")


def test_what_the_missed_follows_share():
    passes = ["B: holds 777 4 | A: 9 | B: pass", "C: holds 5 KKK | B: 88 | C: pass"]
    (group,) = groups(played("gdy-thrill", *passes))
    assert "in each: the player could only follow with a bomb" in group


def test_the_clues_that_are_kept_are_limited_and_every_game_is_still_counted(
    monkeypatch, tmp_path, wild_games
):
    monkeypatch.setattr(causes, "MOST_CLUES", 10)
    (tmp_path / "log.txt").write_text(repaid(wild_games, lambda loss, *_: loss + 1), "utf-8")
    check([str(tmp_path / "log.txt")], Words("en"), "summary", str(tmp_path / "out"))
    assert (tmp_path / "out").read_text("utf-8").startswith("error wrong-result in 400 games")


def test_chance_is_no_cause():
    odd, even = (Trait("seat", 1),), (Trait("seat", 2),)
    assert telling_apart([(odd, 3), (even, 1)], [(odd, 50), (even, 50)]) == ()
    assert telling_apart([(odd, 30)], [(odd, 50), (even, 50)]) == odd


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("number", [0, 1, 3])
def test_every_trait_of_a_loser_has_words(lang, number):
    kinds = {int: number, bool: bool(number), str: "pdk-16"}
    traits = Loser(*(kinds[kind] for kind in Loser.__annotations__.values())).traits()
    assert len({summary.said_of(trait, Words(lang)) for trait in traits}) == len(traits)


@pytest.mark.parametrize("codes", [1, 9, 20, len(Code)])
def test_the_summary_fits_a_screen_whatever_is_found(codes):
    counts = report.Summary()
    counts.given, counts.unchecked, counts.skipped, counts.without_result = "bird", 1, 1, 1
    counts.baseline = report.Known("known.json", "read", 1, 1)
    counts.repeated = group = Group(1, [Example(1, "x", "a headline")])
    found = [Cause(group, ("bomb-points", n), (Trait("lead"),)) for n in range(100)]
    counts.causes = dict.fromkeys(list(Code)[:codes], found)
    lines = summary.Summary("en", Screen(), False, False, False).tail(counts).splitlines()
    assert codes < len(lines) < 60
