"""`gdylint infer` on simulated games whose rules are hidden, and what the formats say of a server's ids."""

import csv
import json
import random
import re
from xml.etree import ElementTree

import pytest
from planted import hidden, one_plus_n, repaid
from support import position, random_rules, record, run

from gdylint import check_text
from gdylint.infer import logged
from gdylint.infer.inference import infer
from gdylint.inputs.common.house import read_rules
from gdylint.model.settings import Defaults
from gdylint.results.inference import Numbers
from gdylint.rules import rules_for
from gdylint.rules.rooms import ROOMS


def inferred(text, given=""):
    defaults = Defaults(None, read_rules(given))
    found = infer(logged.read_log("log", [text.split("\n")], defaults), defaults.rules)
    return ", ".join(f"{name}={value}" for (name, value), *_ in found.rules), found


def ending(number, result, rules=""):
    text = f"id: g{number} | B: shows K | C: shows 4 5 | result: A {result + 2}, B {-result}, C -2"
    return record(position("pdk-15", text, rules))[0]


@pytest.mark.parametrize(
    ("room", "rules"),
    [
        ("pdk-16", ""),
        ("pdk-16", "aaa-bomb=yes, last-card-free=no, lead-card=♥3, removed-ace=♠A"),
        ("pdk-15", "bomb-points=7, bombed-pays=yes, lead-card=none, short-triples=one"),
        ("gdy-wild", "all-draw=no, bomb-cap=0"),
        ("gdy-wild", "lone-wild=top, triple-bomb=no, two-penalty=yes"),
        ("gdy-classic", "decks=2, hand-size=7"),
        ("gdy-wild", "deck=0x2+4x*, shut-out-at=4"),
        ("pdk-16", "deck=4xA+0x2, short-triples=bare, side-stake=3"),
        ("pdk-15", "bombs-double=yes, deck=♥2, money-cap=7.5"),
        ("gdy-thrill", "any-higher=yes, loss-cap=7"),
        ("gdy-classic", "all-draw=yes, shut-out-doubles=no"),
    ],
)
def test_hidden_rules_are_found(room, rules):
    line, found = inferred(hidden(room, rules, 80))
    assert (line, found.fit.unexplained) == (rules, 0)
    assert all(each.games for each in found.rules) and not found.nearly


@pytest.mark.parametrize(("seed", "room"), list(enumerate(ROOMS)))
def test_any_rules_are_explained_by_no_more_of_them(seed, room):
    settings = random_rules(room, random.Random(seed))
    text = hidden(room, settings, 40)
    _, found = inferred(text)
    rules = dict(each.setting for each in found.rules)
    assert found.fit.unexplained == 0 and len(rules) <= len(rules_for(room, settings).changed)
    assert [f for game in check_text(text, rules=rules) for f in game.findings if f.severity == "error"] == []


def test_one_faulty_game_among_hundreds_is_no_rule():
    odd = record(position("pdk-15", "id: odd | A: holds 9 cards | A: 555534"))[0]
    line, found = inferred(odd + "".join(ending(n, 1) for n in range(400)))
    assert (line, found.fit.unexplained) == ("last-card-free=no", 1)
    ((_, verdict, remedy),) = found.first_unexplained
    assert (verdict.record.id, remedy) == ("odd", (("four-with-two", "yes"), False))


def test_a_rule_that_the_first_sample_misses_is_found():
    rare = record(position("pdk-15", "A: holds 9 cards | A: 555534"))[0]
    assert inferred(rare * 3 + "".join(ending(n, 0) for n in range(1200)))[0] == "four-with-two=yes"


def test_a_rule_that_breaks_more_games_than_it_explains_is_refused():
    line, found = inferred("".join(ending(n, int(n < 30)) for n in range(100)))
    assert (line, found.fit.unexplained, found.fit.scoring_fits) == ("", 30, False)


def test_a_remedy_that_other_games_contradict_says_so():
    _, found = inferred("".join(ending(n, int(n == 0)) for n in range(9)))
    assert [each.remedy for each in found.first_unexplained] == [(("last-card-free", "no"), True)]


@pytest.mark.parametrize(
    ("room", "strict", "loose", "unexplained"),
    [
        ("pdk-16", "must-beat=yes", "", False),
        ("pdk-15", "announce=yes", "", False),
        ("gdy-thrill", "must-beat=yes", "must-beat=no", True),
    ],
)
def test_a_rule_that_nearly_holds_is_named_with_the_games_that_break_it(room, strict, loose, unexplained):
    odd = hidden(room, loose, 3, seed=2)
    broken = check_text(odd, rules=dict(read_rules(strict)))
    names = [game.id for game in broken if any(f.code.startswith("miss") for f in game.findings)]
    text = hidden(room, strict, 70) + odd
    found_line, found = inferred(text)
    assert (found_line, found.nearly) == ("", [(*read_rules(strict), names, 73)])
    assert found.fit.unexplained == len(names) * unexplained
    assert names and strict.partition("=")[0] not in found.undecided
    assert inferred(text, strict.replace("yes", "no"))[1].nearly == []


def test_a_rule_that_nearly_holds_fails_the_run():
    done = run("infer", "-", stdin=hidden("pdk-16", "must-beat=yes", 40) + hidden("pdk-16", "", 1, seed=3))
    assert done.returncode == 1
    assert "must-beat=yes: holds in 40 of 41 games; broken by 3-1\n" in done.out


def test_no_rule_is_picked_for_the_part_of_a_fault_that_it_happens_to_fit():
    text = repaid(
        hidden("gdy-wild", "any-higher=yes, shut-out-doubles=no", 200),
        one_plus_n,
        any_higher="yes",
        shut_out_doubles="no",
    )
    line, found = inferred(text)
    assert line == "any-higher=yes, shut-out-doubles=no"
    assert [each.of_moves for each in found.rules] == [True, False]
    assert (found.fit.legal, found.fit.scoring_fits) == (200, False)
    assert "bomb-cap" not in found.undecided
    assert {each.remedy for each in found.first_unexplained} == {None}


def test_a_rule_that_would_explain_a_game_is_not_undecided():
    odd = record(position("pdk-15", "A: holds 9 cards | A: 555534"))[0]
    games = "".join(ending(n, 0) for n in range(60))
    assert "four-with-two" in inferred(games)[1].undecided
    assert "four-with-two" not in inferred(odd + games)[1].undecided


def test_the_numbers_that_fit_are_named():
    def ends(*counts):
        text = "B: shows {0} cards | C: shows 4 5 | result: A {2}, B {1}, C -2"
        return "".join(record(position("pdk-15", text.format(n, -lost, lost + 2)))[0] for n, lost in counts)

    undecided = inferred(ends((4, 4), (6, 6)))[1].undecided
    assert undecided["shut-out-at"] == ["none", Numbers(7, None)]
    assert undecided["loss-cap"] == ["none", Numbers(6, None)]
    assert undecided["bomb-points"] == [Numbers(0, None)]
    assert "side-stake" not in undecided
    line, found = inferred(ends((4, 4), (8, 16), (9, 18)))
    assert line.startswith("shut-out-at=") and found.undecided["shut-out-at"] == [Numbers(5, 8)]


def test_a_log_may_mix_rooms():
    text = hidden("gdy-wild", "seats=4", 20) + hidden("pdk-16", "last-card-free=no", 40, seed=2)
    line, found = inferred(text)
    assert (line, found.fit.unexplained) == ("last-card-free=no", 0)


def test_tables_may_differ_in_size():
    text = "".join(
        hidden("pdk-16", f"seats={seats}, side-stake=1, removed-ace=♠A", 20) for seats in (2, 3, 4)
    )
    line, found = inferred(text)
    assert (line, found.fit.unexplained) == ("removed-ace=♠A, side-stake=1", 0)


def test_a_slip_in_one_hand_is_no_other_deck():
    text = hidden("pdk-16", "", 60).replace("♠2", "♥2", 1)
    assert inferred(text)[0] == ""


def test_rules_that_are_given_or_written_hold():
    games = "".join(ending(n, 1) for n in range(3))
    assert inferred(games, "last-card-free=yes")[1].fit.unexplained == 3
    line, found = inferred(games + ending(9, 0, "last-card-free=yes"))
    assert (line, found.fit.unexplained) == ("last-card-free=no", 1)


def test_what_the_games_cannot_decide_is_named():
    forced = hidden("pdk-16", "must-beat=yes", 30)
    assert {"no", "yes"} <= set(inferred(forced)[1].undecided["must-beat"])
    assert {"must-beat", "announce"}.isdisjoint(inferred(hidden("pdk-16", "", 30))[1].undecided)
    refused = record(position("pdk-16", "B: holds 9999 | A: 4 | B: pass rejected"))[0]
    assert inferred(forced + refused)[0] == "must-beat=yes"


def test_a_sample_stands_for_too_many_games(monkeypatch):
    monkeypatch.setattr(logged, "MOST_KEPT", 60)
    line, found = inferred("".join(ending(n, int(n >= 60)) for n in range(400)))
    assert (line, found.read, found.fit.games) == ("last-card-free=no", 400, 60)


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("rules", ["", "all-draw=no, loss-cap=5, seats=4"])
def test_the_line_is_taken_as_it_stands(rules, lang):
    text = hidden("gdy-wild", rules, 20)
    done = run("infer", "-", "--lang", lang, stdin=text)
    assert done.returncode == 0
    assert run("-", "--rule", done.out.splitlines()[0], stdin=text).returncode == 0


def test_bad_input_loses_no_other_game():
    text = ending(1, 1) + "game: pdk-15\nplayers: A B C\nA: what\n" + "game: nowhere\nid: \x1b[2J\nA: 3\n"
    done = run("infer", "-", "missing.txt", stdin=text)
    assert (done.returncode, done.out.splitlines()[0]) == (2, "rules: last-card-free=no")
    assert "Not explained: 2 games" in done.out and "\x1b" not in done.out and "missing.txt" in done.err


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("command", ["infer", "check --format summary"])
def test_what_is_printed(command, lang, snapshot):
    done = run(*command.split(), "samples/server.txt", "--lang", lang)
    assert done.returncode == 1
    snapshot(f"server-{command.split()[-1]}-{lang}.txt", done.out)


def test_the_summary_names_the_one_game_that_the_rule_does_not_explain():
    log = "".join(ending(n, 5 if n == 777 else 1) for n in range(1000))
    lines = run("-", "--format", "summary", stdin=log).out.splitlines()
    assert [line for line in lines if not line.startswith("    ")][:3] == [
        "error wrong-result in 1,000 games",
        "  1 that no single house rule explains: g777",
        "  999 that `last-card-free=no` would explain: g0, g1, g2, …",
    ]


def test_the_summary_explains_a_fourth_player():
    unlisted = re.sub("players: .*\n", "", hidden("gdy-wild", "4人", 5))
    assert "5 that `seats=4` would" in run("-", "--format", "summary", stdin=unlisted).out
    assert inferred(unlisted)[0] == "seats=4"


LOG = ending(7, 1) + ending(7, 0) + record(position("pdk-15", "id: 007 | table: =5 | round: 3 | A: 4"))[0]


def test_the_formats_for_ci_give_the_id():
    for name in ("concise", "github"):
        done = run("-", "--format", name, stdin=LOG)
        assert "[id g7]" in done.out and "[id 007]" in done.out
        assert "repeated ids: 1 (g7)\nwithout a result: 1 game" in done.err
    counts = json.loads(run("-", "--format", "json", stdin=LOG).out)["summary"]
    assert (counts["repeated_ids"], counts["games_without_result"]) == (1, 1)


def test_junit_suits_jenkins_and_gitlab(tmp_path):
    (tmp_path / "a.b.txt").write_text(LOG, "utf-8")
    cases = list(
        ElementTree.fromstring(run("a.b.txt", "--format", "junit", cwd=tmp_path).out).iter("testcase")
    )
    assert {case.get("classname") for case in cases} == {"a_b_txt"}
    assert [cases[n].get("name") for n in (0, 2)] == [
        "a.b.txt #1 [id g7]",
        "a.b.txt #3 [id 007] [warning not-verified]",
    ]


def test_csv_has_table_and_round():
    rows = list(csv.reader(run("-", "--format", "csv", stdin=LOG).out.splitlines()))
    assert [rows[n][15:17] for n in (0, 1, -1)] == [["table", "round"], ["", ""], ["'=5", "3"]]


@pytest.mark.parametrize(
    ("options", "status", "games"),
    [("--id g7", 1, ["1", "2"]), ("--id 007", 0, ["3"]), ("--id 1", 2, []), ("--id g7 --game 1", 2, [])],
)
def test_replay_finds_a_game_by_its_id(options, status, games):
    done = run("replay", "-", *options.split(), stdin=LOG)
    assert (done.returncode, re.findall(r"(?m)^game (\d)", done.out)) == (status, games)
