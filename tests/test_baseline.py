"""`--write-baseline` and `--baseline`."""

import json

import pytest
from support import position, record

from gdylint.cli import parallel
from gdylint.cli.check import check
from gdylint.judging.options import Problem
from gdylint.words import Words


def game(text):
    return record(position("gdy-wild", text))[0] + "\n"


def foul(result=5, id_="id: g10 |", follow=9):
    """B's follow is too high, and B wins 5."""
    return game(
        f"{id_} A: holds 456 | B: holds {follow} | C: holds 77K | A: 4 | B: {follow}"
        f" | result: A {3 - result}, B {result}, C -3"
    )


def mispaid(result, id_="g9"):
    return game(f"id: {id_} | B: shows K | C: shows 4 5 | result: A {result}, B {2 - result}, C -2")


@pytest.fixture
def run(tmp_path, capsys):
    """Checks a log, and returns the exit status, the findings' codes and the summary."""

    def checked(log, write=False, **options):
        (tmp_path / "log.txt").write_text(log, "utf-8")
        options["write_baseline" if write else "baseline"] = str(tmp_path / "known.json")
        paths = options.pop("paths", [str(tmp_path / "log.txt")])
        status = check(paths, Words("en"), "concise", **options)
        out, err = capsys.readouterr()
        return status, [line.split(": ")[1].split()[1] for line in out.splitlines()], err

    return checked


@pytest.fixture
def known(tmp_path):
    return tmp_path / "known.json"


def test_the_file(run, known, snapshot):
    log = foul(9999) + mispaid(7) + foul(id_="") + game("id: 甲\x9b | round: 2 | A: what | B: 4")
    assert run(log, write=True)[:2] == (0, [])
    snapshot("baseline.json", known.read_text("utf-8"))
    status, codes, summary = run(log, strict=True)
    assert (status, codes) == (0, []) and "5 known findings hidden" in summary and "no longer" not in summary


def test_neither_order_nor_layout_matters(run, known):
    run(foul(9999) + mispaid(7) + foul(id_=""), write=True)
    before = known.read_bytes()
    moved = "# a new day\n\n" + foul(id_="").replace("A: 4", "12:00:01 A: plays 4") + mispaid(7) + foul(9999)
    assert run(moved)[:2] == (0, [])
    run(moved, write=True)
    assert known.read_bytes() == before
    known.write_text(json.dumps(json.loads(before), indent=4, sort_keys=True), "utf-16")
    assert run(moved)[:2] == (0, [])


@pytest.mark.parametrize(
    ("before", "after", "codes", "gone"),
    [
        (mispaid(7), mispaid(8), ["wrong-result"], 1),
        (mispaid(7), mispaid(7).replace("shows K", "shows K K"), ["wrong-result"], 1),
        (mispaid(7), mispaid(7) + mispaid(7, "other"), ["wrong-result"], 0),
        (mispaid(7), mispaid(3), [], 1),
        (foul(), foul(follow=8), ["wrong-step"], 1),
        (foul(id_=""), foul(id_="", follow=8), ["wrong-step"], 1),
        (foul(), foul(9999), ["wrong-result"], 0),
        (foul(9999), foul(9998), ["wrong-result"], 1),
        (foul(9999), foul(9999, follow=8), ["wrong-step"], 1),
        (mispaid(7) + "A: what\n", mispaid(8) + "A: what\n", ["syntax"], 1),
        (game("id: g | A: what | B: 4"), game("id: g | A: what | B: 4 | C: 9"), ["syntax"], 1),
    ],
)
def test_what_is_new_and_what_is_gone(run, before, after, codes, gone):
    run(before, write=True)
    status, found, summary = run(after)
    assert (status, found) == (int(bool(codes)), codes)
    assert (f"no longer occur: {gone} " in summary) if gone else ("no longer" not in summary)


def test_a_known_foul_that_is_made_once_more_is_new(run):
    once = "id: g1 | A: holds 44K | B: holds 99K | C: holds 7 | A: 4 | B: 9 | C: pass | A: pass"
    run(game(once), write=True)
    assert (
        run(game(once + " | B: draws 5 | C: draws 5 | A: draws 5 | B: K | C: pass | A: 4 | B: 9"))[1].count(
            "wrong-step"
        )
        == 1
    )


def test_text_that_was_never_read_is_never_known(run):
    assert run("", write=True)[:2] == (1, ["no-game"])
    assert run("")[:2] == (1, ["no-game"])


def test_a_run_that_misses_a_path_writes_nothing(run, known, tmp_path):
    run(mispaid(7), write=True)
    before = known.read_bytes()
    status, _, summary = run(mispaid(3), write=True, paths=[str(tmp_path / "log.txt"), "missing.txt"])
    assert (status, known.read_bytes()) == (2, before) and "not written" in summary


def test_a_baseline_among_the_records_is_no_record(tmp_path):
    (tmp_path / "log.txt").write_text(mispaid(7), "utf-8")
    for option in ("write_baseline", "write_baseline", "baseline"):
        assert check([str(tmp_path)], Words("en"), **{option: str(tmp_path / "known.txt")}) == 0


@pytest.mark.parametrize(
    ("content", "key", "is_replaced"),
    [
        (None, "no-baseline", True),
        (mispaid(7), "not-a-baseline", False),
        ("[" * 100_000, "not-a-baseline", False),
        ('{"version": 1, "games": []}', "not-a-baseline", False),
        ('{"gdylint_baseline": 1, "findings": [3]}', "not-a-baseline", True),
        ('{"gdylint_baseline": 1, "findings": [\n<<<<<<< HEAD\n', "broken-baseline", True),
        ('{"gdylint_baseline": 2}', "later-baseline", True),
    ],
    ids=range(7),
)
def test_a_file_that_is_no_baseline(run, known, content, key, is_replaced):
    if content:
        known.write_text(content, "utf-8")
    with pytest.raises(Problem) as refusal:
        run(mispaid(7))
    assert refusal.value.key == key
    if is_replaced:
        assert run(mispaid(7), write=True)[0] == run(mispaid(7))[0] == 0
    else:
        with pytest.raises(Problem, match="not replaced"):
            run(mispaid(7), write=True)


def test_the_output_does_not_replace_it(run, known):
    run(mispaid(7), write=True)
    with pytest.raises(Problem, match="both"):
        run(mispaid(7), output=str(known))


def test_workers_give_the_same(run, known, monkeypatch):
    monkeypatch.setattr(parallel, "BATCH", 300)
    games = [game(f"id: g{n} | B: shows K | C: shows 4 5 | result: A 7, B -5, C -2") for n in range(2500)]
    run("".join(games[1:]), write=True, jobs=2)
    assert len(json.loads(known.read_bytes())["findings"]) == 2499
    status, codes, summary = run("".join(games[:-2]), jobs=2)
    assert (status, codes) == (1, ["wrong-result"]) and "no longer occur: 2 " in summary
