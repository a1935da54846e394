"""Loose notes: what a draft says, and that it counts only once confirmed. Model-labelled."""

import pytest
from noted import STORY, errors_of, outcome, said, scores_of, verdicts
from support import run

from gdylint.inputs.notes.reader import is_exact
from gdylint.reports.draft import would_be


def test_a_draft_convicts_nobody_until_it_is_confirmed():
    (draft,) = verdicts(STORY)
    assert errors_of(draft) == ["unconfirmed"] and said(draft) == "李姐：9 胖虎：10 10"
    assert errors_of(would_be(draft)) == errors_of(verdicts(STORY, confirm=True)[0]) == ["wrong-shape"]
    assert [place.span().marked for place in draft.record.guess.unused] == ["2"]
    assert not is_exact([STORY])


def test_a_draft_pays_nobody_until_it_is_confirmed():
    text = "跑得快，这把是老张先跑完的，老李手里还捏着三张，小王还有两张没出完"
    (draft,) = verdicts(text)
    assert (errors_of(draft), draft.settlement, draft.winner) == (["unconfirmed"], None, None)
    assert scores_of(verdicts(text, confirm=True)[0]) == {"老张": 5, "老李": -3, "小王": -2}


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_draft_s_report(lang, snapshot):
    done = run("-", "--lang", lang, stdin=STORY)
    assert done.returncode == 1
    snapshot(f"draft.{lang}.txt", done.out)


def test_a_draft_cannot_be_ignored():
    assert run("-", "--ignore", "unconfirmed", stdin=STORY).returncode == 2


@pytest.mark.parametrize(
    ("text", "read"),
    [
        (
            "小王 20:15 | 干瞪眼，我出对7 | 老李 20:16 | 我出对8 | 老张 20:16 | 哈哈 666",
            "小王：7 7 老李：8 8",
        ),
        ("小王 20:15 | 干瞪眼，我出5 | 老李 20:16 | 7 | 小王 20:17 | 7？", "小王：5 老李：7"),
        ("干瞪眼 | 老郑 5 | 大米 9 说错了，是6", "老郑：5 大米：6"),
        ("干瞪眼 | 老李用5管，老张出的是4", "老张：4 老李：5"),
        ("干瞪眼，老张出完对5，老李跟了个对6", "老张：5 5 老李：6 6"),
        ("干瞪眼里对勾能不能管对圈", "第1家：Q Q 第2家：J J"),
        ("干瞪眼，老张出了个5，轮到胖虎，他出了个7", "老张：5 胖虎：7"),
    ],
)
def test_drafts(text, read):
    (draft,) = verdicts(text)
    assert (errors_of(draft), said(draft)) == (["unconfirmed"], read)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("干瞪眼，老张出了个5，老李还没说过，小孙就出了个6", [("out-of-turn", "小孙")]),
        ("干瞪眼，老张出了个5，小孙就出了个6", []),
        ("干瞪眼，这把老张坐庄，刚发完牌老李就先出了个4", [("wrong-leader", "老李")]),
        ("干瞪眼，这把老张坐庄，刚发完牌老张就先出了个4", []),
        ("干瞪眼，这把老张坐庄，打到一半老李出了个4", []),
        ("跑得快，老李出了一对4，可是黑桃3在老张手里", [("wrong-leader", "老李")]),
        ("Pao De Kuai. Ann had the 3 of spades, but Bo led a 6.", [("wrong-leader", "Bo")]),
        ("跑得快，别人都不要了，轮到老张先出，老张说过，可以吗", [("pass-on-lead", "老张")]),
        ("跑得快 | 老张 对5 | 老李 对8 | 老张 对Q（小孙还没表态）", [("out-of-turn", "老张")]),
        ("干瞪眼，老张出了张2，我们俩都不要，该他出了，他说这轮我过", [("pass-on-lead", "老张")]),
        ("干瞪眼 | 秀英的牌：4 6 9 9 K | 国庆 出 7 | 秀英 出 8", [("card-not-held", "秀英")]),
        ("干瞪眼 | 秀英手里有4 6 9 | 国庆 出 7 | 秀英 出 8", []),
        ("干瞪眼癞子场 | 小唐：我出的7 | 阿宁：癞子一张", [("lone-wild", "阿宁")]),
        ("干瞪眼 | 小唐：我出10 | 阿宁：我出Q | 阿宁：打错了，我出J", []),
        ("跑得快 刚发完牌 | 文博 333带5 6 | 子轩 QQQ带7", [("missing-kickers", "子轩")]),
        ("跑得快，阿贵出了三个5带7和9，永福出三个10只带了一张3，手里还有六张", [("missing-kickers", "永福")]),
        ("干瞪眼 | 奶盖：7788 | 乌龙：8 8 9 小王 | 乌龙：王当9 | 波霸：好家伙 过", []),
        ("干瞪眼 | 束光：我出对5 | 龙龙：不要 | 叶子：不要 | 束光：龙龙有对6，他有牌不接", []),
        ("跑得快 | 老佟：一对圈 | 小殷：3333 | 老佟：四个3也好意思炸", []),
        ("干瞪眼，缪斯出了一张2，阿采出一张A想压，之前也没说过特殊规矩", [("too-low", "阿采")]),
        ("干瞪眼里4455能直接出吗？我是庄，第一手", []),
        ("干瞪眼癞子场，我只剩最后一张癞子了，上家出8，我能把它当9打出去吗", [("lone-wild", "我")]),
        (
            "跑得快，讲好了要得起必须要。老宋出一对8，小东说要不起，结果下一圈小东打出来一对Q",
            [("missed-follow", "小东")],
        ),
        ("干瞪眼，老都领出456，轮到佳佳她甩了789，老都说佳佳不对", [("wrong-step", "佳佳")]),
    ],
)
def test_whom_a_draft_would_find_at_fault(text, found):
    game, _ = outcome(text, confirm=True)
    assert [(each.code, each.player) for each in game.findings if each.severity == "error"] == found


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("跑得快，老张赢了，老李和小王分别剩3张和7张", [(10, -3, -7)]),
        ("干瞪眼癞子场，老张赢了，老李剩2张全是癞子，小王剩3张", [(11, -8, -3)]),
        ("跑得快十六张，老张把两家都关了，老李和小王一张没出", [(64, -32, -32)]),
        ("跑得快，老张跑了，老李小王各剩4张", [(8, -4, -4)]),
        ("跑得快，老张报单，老李没顶大的把他放跑了，老李包赔。老李剩4张，小王剩7张", [(11, -11, 0)]),
        ("跑得快，老张连赢两把。第一把老李剩3张，小王剩2张；第二把两人都剩4张", [(5, -3, -2), (8, -4, -4)]),
        ("跑得快，两局全是老张赢的。老李分别剩3张、4张，小王分别剩6张、5张", [(9, -3, -6), (9, -4, -5)]),
        ("跑得快，老张赢第一把 老李剩2 小王剩4；老李赢第二把 老张剩3 小王剩5", [(6, -2, -4), (-3, 8, -5)]),
        (
            "干瞪眼，第一把底分1，第二把说好加到底分5。第一把老张赢，老李剩4张，小王剩2张。第二把老李赢，老张剩1张，小王剩3张",
            [(6, -4, -2), (-5, 20, -15)],
        ),
        (
            "午休干瞪眼战绩，都没人剩王 | 周一 老张赢 老李剩1 小王剩2 | 周二 老李赢 老张剩3 小王剩3",
            [(3, -1, -2), (-3, 6, -3)],
        ),
        ("干瞪眼，老张赢了，老李最后就剩一张大王，小王剩3张", [(5, -2, -3)]),
        ("跑得快，老张赢了，还打了一个炸弹，另外两家各给10分。老李剩3张，小王剩8张", [(31, -13, -18)]),
        (
            "跑得快剩牌记录，0是赢的 | 第一把 老张0 老李3 小王2 | 第二把 老张4 老李0 小王5",
            [(5, -3, -2), (-4, 9, -5)],
        ),
        (
            "干瞪眼，每把都有一个炸 | 第一把 老张赢 老李3张 小王2张 | 第二把 老李赢 老张1张 小王4张",
            [(10, -6, -4), (-2, 10, -8)],
        ),
        (
            "跑得快，第一把老张赢，老李剩3张，小王剩2张。第二把还是他赢，老李剩4张，小王剩5张",
            [(5, -3, -2), (9, -4, -5)],
        ),
    ],
)
def test_what_is_said_of_several_players_or_games(text, games):
    expected = [dict(zip(("老张", "老李", "小王"), scores, strict=True)) for scores in games]
    assert list(map(scores_of, verdicts(text, confirm=True))) == expected
    assert not all(map(scores_of, verdicts(text)))


def test_the_speaker_is_one_player():
    (verdict,) = verdicts("干瞪眼，俺赢了，老李剩3张，小王剩2张", confirm=True)
    assert scores_of(verdict) == {"我": 5, "老李": -3, "小王": -2}
