"""A draft convicts nobody and pays nobody, in any command, until it is confirmed."""

import json

import pytest
from support import gists, run

import gdylint

DISPUTE = "昨晚打干瞪眼，老张出了个6，老李直接拍了个9，两个人吵了半天"
SCORE = "跑得快这把老张先跑掉了哈，老李手上还捏着3张，小王还有4张呢"


@pytest.mark.parametrize("command", ["check", "replay"])
def test_a_report_leads_with_what_would_follow(command):
    draft, confirmed = (run(command, "-", *options, stdin=DISPUTE) for options in ([], ["--confirm"]))
    assert draft.returncode == confirmed.returncode == 1
    assert "老张 plays 6, 老李 plays 9" in draft.out.split("\n")[0] and "[wrong-step]" not in draft.out
    assert "[wrong-step]" in confirmed.out and "[unconfirmed]" not in confirmed.out


def test_the_html_report(tmp_path):
    run("replay", "-", "--html", tmp_path / "draft.html", stdin=DISPUTE)
    page = (tmp_path / "draft.html").read_text("utf-8")
    assert "老张 plays 6, 老李 plays 9" in page and "not settled until it is confirmed" in page


def test_the_standings():
    draft, confirmed = (
        run("standings", "-", "--format=json", *more, stdin=SCORE) for more in ([], ["--confirm"])
    )
    result = json.loads(draft.out)
    assert (draft.returncode, result["standings"]) == (1, [])
    assert (
        "--confirm" in result["remarks"][0]["message"] and "老李 shows 3" in result["remarks"][0]["message"]
    )
    assert (confirmed.returncode, json.loads(confirmed.out)["standings"][0]["total"]) == (0, 7)


def test_python(tmp_path):
    (tmp_path / "notes.txt").write_text(SCORE, encoding="utf-8")
    for check, source in ((gdylint.check_text, SCORE), (gdylint.check_file, tmp_path / "notes.txt")):
        (draft,), (confirmed,) = check(source), check(source, confirm=True)
        assert ([finding.code for finding in draft.findings], draft.settlement) == (["unconfirmed"], None)
        assert confirmed.settlement.scores == {"老张": 7, "老李": -3, "小王": -4}


def test_fmt_prints_a_draft_for_editing_and_keeps_what_was_assumed():
    draft, confirmed = (run("fmt", "-", *options, stdin=DISPUTE) for options in ([], ["--confirm"]))
    assert (draft.returncode, confirmed.returncode, draft.out) == (1, 0, confirmed.out)
    assert "only a draft" in draft.err
    assert (
        draft.out.startswith("# This was guessed") and "# supplied for these notes: the room is" in draft.out
    )
    assert "wrong-step" in gists(draft.out)[0][2]


def test_fmt_gives_no_round_the_stakes_of_another():
    sheet = "跑得快十六张\n局,甲,乙,丙,底分\n1,0,4,2,5\n2,0,4,2,1\n"
    assert [gist[3] for gist in gists(run("fmt", "-", stdin=sheet).out)] == [gist[3] for gist in gists(sheet)]
