"""Table notes: what is read exactly, what is only a draft, and what is refused. Model-labelled."""

import random
import subprocess
import sys
from decimal import Decimal

import pytest
from support import check, gist, record, run

import gdylint
from gdylint.inputs.notes.reader import is_exact
from gdylint.judging.notes import check_notes
from gdylint.model.settings import Defaults
from gdylint.reports.draft import would_be


def outcome(text, **options):
    games = check(text, **options)
    errors = [finding.code for game in games for finding in game.findings if finding.severity == "error"]
    return games[-1], errors


def lines(text):
    return [line.strip() for line in text.split("|")]


def verdicts(text, **defaults):
    return check_notes(lines(text), Defaults(**defaults))


def errors_of(verdict):
    return [fault.case.key for fault in verdict.faults if fault.is_error]


def scores_of(verdict):
    return verdict.settlement and dict(zip(verdict.players, verdict.settlement.scores, strict=True))


def moves(game):
    return " ".join(line for line in game.read_as.splitlines() if line.partition("：")[0] in game.players)


def said(verdict):
    """What it was read as, below the table's settings."""
    told = [
        line for line in verdict.record.read_as.splitlines() if not line.startswith(("玩法", "玩家", "省略"))
    ]
    return " ".join(told)


ENDING = "老张跑了 | 老李剩3张 | 小王剩2张"


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("干瞪眼 | 老张 4 | 老李 5", "老张：4 老李：5"),
        ("干瞪眼，老张先出一对五，然后老李出对六，小王对二，这个可以吗？", "老张：5 5 老李：6 6 小王：2 2"),
        ("干瞪眼 | 老张出了个勾 | 老李跟圈 | 小赵出老K | 老张出尖", "老张：J 老李：Q 小赵：K 老张：A"),
        ("干瞪眼 甲出4→乙跟5→丙用2管上→都不要", "甲：4 乙：5 丙：2 甲：过 乙：过"),
        ("干瞪眼 | 老李用6管老张的5", "老张：5 老李：6"),
        ("干瞪眼 | 老张出5 | 老李用6管老张的5", "老张：5 老李：6"),
        ("干瞪眼 | 老张 对三 | 老李 4加大鬼 | 小王 5癞子", "老张：3 3 老李：4 王 小王：5 王"),
        ("干瞪眼 | 老张 对7 | 老李 8 王当8", "老张：7 7 老李：8 王当8"),
        ("干瞪眼 | 老张 炸弹7 | 老李 要不起 | 过 | 老张 摸一张", None),
        ("干瞪眼 | 老张 5 | 都不要 | 摸一张", None),
        ("干瞪眼 | 老张赢，其他人各剩1张", "第2家：剩 1张 第3家：剩 1张 老张：剩 0张"),
        ("跑得快 | 老张 三个五带俩 | 老李 不要", None),
        ("跑得快 | 老张 顺子3到8", "老张：3 4 5 6 7 8（顺子）"),
        ("跑得快 | 老张手里有K和5 | 老李手里还有7张 | 老张出5 | 小王 报单", None),
        ("跑得快 | 老张 555 还有好几张", None),
        ("跑得快 | 黑桃3在老李手里 | 老李出4", "老李：剩 ♠3 … 老李：4"),
        ("干瞪眼 | 老张 对5 | 老李 对2 | 老张说对2不能管", "老张：5 5 老李：2 2"),
        ("干瞪眼 | 老张 4 | 老李 7 收回 | 老李 5", "老张：4 老李：7（收回） 老李：5"),
        ("干瞪眼 | 老陈出5，老刘出6，王大锤出7", "老陈：5 老刘：6 王大锤：7"),
        ("干瞪眼 | 张三4 | 王五5 | 小王6", "张三：4 王五：5 小王：6"),
        ("干瞪眼 | 玩家 七七 九九 老K | 七七 5 | 九九 6 | 老K 7", "七七：5 九九：6 老K：7"),
        ("干瞪眼 上家出4 我能出7吗", "上家：4 我：7"),
        ("干瞪眼 | 我出对6，上家出的对9，可以吗", "上家：9 9 我：6 6"),
        ("干瞪眼 | 3 | 4 | 过 | 5", "第1家：3 第2家：4 第3家：过 第1家：5"),
        ("干瞪眼 | 1、老张：55 | 2、老李：66", "老张：5 5 老李：6 6"),
        ("干瞪眼 | [21:40] 小蔡: 对3 | [21:41] 邱姐: 我出对4[捂脸] 哈哈", "小蔡：3 3 邱姐：4 4"),
        (
            "阿强 2026/12/19 14:02 | 干瞪眼 | 345 | | 阿芳 2026/12/19 14:03 | 456 😀",
            "阿强：3 4 5 阿芳：4 5 6",
        ),
        (
            "2026-03-14 20:11:03 阿强(12345678) | 干瞪眼 4 | 2026-03-14 20:11:09 阿芳(87654321) | 5",
            "阿强：4 阿芳：5",
        ),
        ("老张: | 干瞪眼 | | 老张: | 345 | | 老李: | 456", "老张：3 4 5 老李：4 5 6"),
        ("【群主】咸鱼 23:05:41 | 干瞪眼 345 | 【LV12 活跃】阿瓜 23:05:58 | 456", "咸鱼：3 4 5 阿瓜：4 5 6"),
        (
            "阿芳 和 老何 在微信上的聊天记录如下 | ——— 2026-03-14 ——— | 阿芳 20:11 | 干瞪眼，我出5",
            "阿芳：5",
        ),
        ("阿强 20:11 干瞪眼，我出5 | 阿芳 20:12 我出6", "阿强：5 阿芳：6"),
        ("阿强（20:11） | 干瞪眼，我出5 | 阿芳（20:12） | 我出6", "阿强：5 阿芳：6"),
        ("阿芳: | 时间: 2026-03-14 20:11:03 | 内容: 干瞪眼，我出5", "阿芳：5"),
        ("干瞪眼 | 大姐：5 | 「大姐：5」 | - - - - - - | “小弟” 撤回了一条消息 | 小弟：6", "大姐：5 小弟：6"),
        ("Gan Deng Yan | Ann plays a pair of 5s | Kat plays two 6s. Is that allowed?", None),
        (
            "Pao De Kuai, base 5 | Ann went out | Bo has 6 left | Cy was shut out | Ann played one bomb",
            None,
        ),
        ("跑得快 | 赢家：老张 | 老李和小王各剩1张", "老李：剩 1张 小王：剩 1张 老张：剩 0张"),
        ("跑得快 四带二 5毛一张 第2局 3号桌 | 老张跑了，双关", None),
        ("干瞪眼 | 老张赢 | 老李还剩三张，有一个王 | 小王一张没出 | 一共3个炸", None),
        (f"跑得快 | {ENDING} | 老李包赔 | 老张+5 老李-5 小王+0", None),
        (f"#接龙 | 跑得快 | {ENDING} | 大家辛苦啦", None),
    ],
)
def test_plain_forms_are_read_exactly(text, read):
    (verdict,) = verdicts(text)
    assert is_exact(lines(text)) and verdict.record.guess is None and verdict.stop is None
    assert read in (None, said(verdict))


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("老张 4 | 老李 5", "老张：4 老李：5"),
        ("老张先出了一对五，然后老李出对六，小王对七，这个可以吗？", "老张：5 5 老李：6 6 小王：7 7"),
        ("老张出个勾 | 老李跟圈 | 老刘老K | 老张尖", "老张：J 老李：Q 老刘：K 老张：A"),
        ("甲出4→乙跟5→丙用2管上→都不要", "甲：4 乙：5 丙：2 甲：过 乙：过"),
        ("张三4 | 王五5 | 小王6", "张三：4 王五：5 小王：6"),
        ("老张 99 | 老李 1010 | 过 | 过", "老张：9 9 老李：10 10 第3家：过 老张：过"),
        ("老张 对6 | 老李 7加大鬼", "老张：6 6 老李：7 王"),
        ("老张 567 | 老李 7 8 王（王当6）", "老张：5 6 7 老李：王当6 7 8"),
        ("老张 3，4，5 | 老李 4、5、6", "老张：3 4 5 老李：4 5 6"),
        ("老张 炸弹7 | 老李 三个9炸了", "老张：7 7 7（炸弹） 老李：9 9 9"),
        ("老张 K | 老李 不要（他手里有2）", "老张：K 老李：剩 2 … 老李：过"),
        ("老张 4 | 老李 7 收回 | 老李 5", "老张：4 老李：7（收回） 老李：5"),
        ("王56能管345吗", "第1家：3 4 5 第2家：5 6 王"),
        ("王56管345", "第1家：3 4 5 第2家：5 6 王"),
        ("赵老四 5 | 李红梅6 | 欧阳明月：7", "赵老四：5 李红梅：6 欧阳明月：7"),
        ("[21:40] 小蔡: 对3 | [21:41] 邱姐: 我出对4[捂脸] 哈哈", "小蔡：3 3 邱姐：4 4"),
        ("阿强 2026/12/19 14:02 | 345 | | 阿芳 2026/12/19 14:03 | 456 😀", "阿强：3 4 5 阿芳：4 5 6"),
        ("阿强 | 2026年12月19日 14:02 | 5 | 阿芳 | 2026年12月19日 14:03 | 6", "阿强：5 阿芳：6"),
        ("周凯 20:41 | 456 | 周姐 20:42 | 567", "周凯：4 5 6 周姐：5 6 7"),
        ("陈 4 | 林 5 | 张 6 | 查一下有没有错", "陈：4 林：5 张：6"),
        ("佳佳K 明明A 老K哥2", "佳佳：K 明明：A 老K哥：2"),
        ("王小二出4，爸出5", "王小二：4 爸：5"),
        ("老张4 张姐5", "老张：4 张姐：5"),
        ("老李用6管老张的5", "老张：5 老李：6"),
        ("对2能不能管对6 | 黄毛出对6，静静出对2", "黄毛：6 6 静静：2 2"),
        ("老张 对5 | 老李 对2 | 老张说对2不能管", "老张：5 5 老李：2 2"),
        ("苏苏：对6 | 小北：过 | 苏苏：你手里有对7", "苏苏：6 6 小北：剩 7 7 … 小北：过"),
        ("1 小董 对10 | 2 老万 对J", "小董：10 10 老万：J J"),
        ("【潜水】咸鱼 23:05:41 | 345 | 【活跃】阿瓜 23:05:58 | 456", "咸鱼：3 4 5 阿瓜：4 5 6"),
        ("大姐：5 | 「大姐：5」 | - - - - - - | 小弟：6", "大姐：5 小弟：6"),
        ("「大姐：5」 | - - - - - - | “小弟” 撤回了一条消息 | 小弟：6", "大姐：5 小弟：6"),
        ("#接龙 | 1. 陳生 對五 | 2. 黃太 對六", "陳生：5 5 黃太：6 6"),
    ],
)
def test_moves(text, read):
    game, errors = outcome(f"干瞪眼 | {text}", confirm=True)
    assert (errors, moves(game)) == ([], read)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("干瞪眼 | 老张 4 | 老李 5 | 小王 7", "wrong-step"),
        ("Gan Deng Yan | Tom plays a pair of 6s | Lucy plays two 9s. Is that allowed?", "wrong-step"),
        ("gdy | a 10 j q | b j q k | c 3 4 5", "too-low"),
        ("跑得快 | 老张 999带4（手里还有7张）", "missing-kickers"),
        ("跑得快 | 江哥 999不带，出完还剩6张 | 可以这样出？", "bare-triple"),
        ("跑得快 有大必管 | 老张 出K | 老李 不要（他手里有2）", "missed-follow"),
        ("跑得快 | 刚开局 黑桃3在老李手里 | 老张先出5", "wrong-leader"),
        ("干瞪眼里对子能跳着管吗 | 老张 对5 | 老李 对9", "wrong-step"),
        ("跑得快 JQKA2 算不算顺子", "not-a-combination"),
        ("干瞪眼 | 大刘 9 | 二强 单出一个混儿", "lone-wild"),
        ("跑得快 | 米粒赢 | 老仲被关 | 小简剩2张 | 记的 米粒+18 老仲-16 小简-2", "wrong-result"),
    ],
)
def test_faults(text, error):
    assert outcome(text, confirm=True)[1] == [error]


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        (
            "干瞪眼 老张赢了，老李剩2张，小王被关剩5张，一共3个炸，底分10，怎么算？",
            "老张 960 老李 -160 小王 -800",
        ),
        ("跑得快 | 老张出完，炸了一次 | 老李还剩八张 | 小王全关", "老张 60 老李 -18 小王 -42"),
        (
            "跑得快 | 小王 报单 | 老李 出5 | 小王 出9 跑了 | 老李 剩 K 8 4 | 老张 剩6张",
            "小王 9 老李 -9 老张 0",
        ),
        ("干瞪眼【刺激场】 | 阿威：0张 | 小童：3张 | 老柳：4张", "阿威 7 小童 -2 老柳 -5"),
        ("干瞪眼 | 老张赢 | 老李 3 | 小孙 5", "老张 8 老李 -3 小孙 -5"),
        ("跑得快 | 老艾头游，炸了一把（7777） | 小储还有4张 | 阿瑶剩单张", "老艾 24 小储 -14 阿瑶 -10"),
        ("跑得快 | 老施把阿海放走了，包赔 | 老施剩3张 小洁剩6张", "阿海 9 老施 -9 小洁 0"),
        ("干瞪眼经典场 | 老板出完 司机剩2 会计剩4带一个小王", "老板 10 司机 -2 会计 -8"),
        ("干瞪眼癞子场 | 球球打完 | 米粒剩2 | 土豆剩3 一张癞子", "球球 8 米粒 -2 土豆 -6"),
        ("跑得快 姑父输9张 表弟输3张 姑姑赢", "姑姑 12 姑父 -9 表弟 -3"),
        ("跑得快 阿旺关了老申 小璐剩1张", "阿旺 32 老申 -32 小璐 0"),
        ("跑得快 老桂赢 小应剩3 阿练剩9 小应包赔", "老桂 12 小应 -12 阿练 0"),
        (
            "干瞪眼 5毛一张 | 赢家：老张 | 老李：3张（有一个王） | 小王：5张 没出过牌 | 1炸",
            "老张 16 老李 -6 小王 -10",
        ),
        ("跑得快剩牌 | 1. 张建国 0 | 2. 李红梅 4 | 3. 王磊 12张", "张建国 16 李红梅 -4 王磊 -12"),
        ("干瞪眼 蓝蓝出完 闵哥和房姐各剩1张 两个炸弹", "蓝蓝 8 闵哥 -4 房姐 -4"),
        ("干瞪眼 | 时哥坐庄 只出了一手 剩4张 | 舒舒出完 | 老耿剩2张", "时哥 -8 舒舒 10 老耿 -2"),
        ("跑得快15张 | 吕哥赢 双关 | 丁丁剩15张 | 任姐剩15张", "吕哥 60 丁丁 -30 任姐 -30"),
        (
            "pdk | Grace out first, Henry 6 left, Ivy 10 left, Grace played one bomb",
            "Grace 36 Henry -16 Ivy -20",
        ),
        (
            "跑得快 第1局 | 甲 跑了 | 乙 剩2张 | 丙 剩3张 | 第2局 | 乙 跑了 | 甲 剩4张 | 丙 剩5张",
            "乙 9 甲 -4 丙 -5",
        ),
    ],
)
def test_scores(text, scores):
    game, errors = outcome(text, confirm=True)
    names, numbers = scores.split()[::2], map(Decimal, scores.split()[1::2])
    assert (errors, dict(game.settlement.scores)) == ([], dict(zip(names, numbers, strict=True)))
    # What it was read as is notation, and gives the same verdict.
    (again,) = gdylint.check_text(game.read_as)
    assert again.read_as is None and again.settlement.scores == game.settlement.scores
    assert gist(again)[2] == [code for code in gist(game)[2] if code != "assumed"]


@pytest.mark.parametrize(
    "text",
    [
        "干瞪眼 | 老张 4 | 老李没出9 | 小王 5",
        "干瞪眼 | 老张 4 | 老李想出9",
        "干瞪眼 | 老张 4 | 如果老李出9",
        "干瞪眼 | 老张 4 | 老李 9 说错了，是5",
        "干瞪眼 | 老张 4 | 老李 9 | 不对",
        "干瞪眼 | 老张 4 | 老李 [图片] | 小王 6",
        "干瞪眼 老张4 七七5 老李6",
        "干瞪眼 | 老张赢 | 老李剩4 王 | 小孙剩2",
        "干瞪眼 老张4 Tom5 老李6",
        "干瞪眼 | 老张 4 | 老李 5 | 老张说小孙出了9",
        "干瞪眼 | 小苏：对6 | 小北：过 | 老刘：你手里有对7",
        "干瞪眼 老方撒丫子颠了 老李剩2张 小孙剩3张",
        "跑得快 周周出完 七七和九九各剩3张",
        "跑得快 | 老张赢，炸了一次，又出了个8888 | 老李剩4张 | 小王剩2张",
        "跑得快 | 老张赢 | 老李剩16张 还没出 | 小王剩2张",
        "干瞪眼 | 老张出4，然后出5",
        "干瞪眼 对7 对8 对10",
        "干瞪眼 | 老张 过 | 老李 5",
        "干瞪眼 | 老李 3 | 小王 5 | 老张赢",
        "干瞪眼 | 老张赢 | 老李剩3张",
        "干瞪眼 | 老张赢 | 老李剩4张 有一个炸弹 | 小王剩2张",
        "干瞪眼 | 老张赢 | 老李剩4张 | 小王剩2张 | 最后一把翻倍",
        "跑得快 | 老张赢 | 老李剩4张 | 小王剩2张 | 一个炸",
        "跑得快 | 老张赢 | 老李剩4张 | 小王剩2张 | 老李剩5张",
        "跑得快 | 老张赢 | 老李剩4张 | 小王剩2张 | 老李包赔吗",
        "跑得快 | 老张赢 | 老李剩4张 放走了 | 小王剩2张",
        "跑得快 | 老张 4 | 老李 5 | 小王 6 | 老刘 7 | 老陈 8",
        "跑得快 | 老张 连对345",
        "干瞪眼 | 老陈 4 | 小明2 5 | 小孙 6",
        "干瞪眼 | 老张 4 小王 6 | 老李 5 6 7",
        "干瞪眼 | 老张出4 | 老张偷偷出5",
        "干瞪眼 | 老李用5管，老张出的是4",
        "干瞪眼 | 老李出了7，上家老张出的是8",
        "跑得快 | 我出5，上家出7",
        "干瞪眼 | 下家出5，我出6",
        "gdy | Ann plays 4 | Bo plays 7 (only joking)",
        "干瞪眼 | 老张 4 | 老李 5 | ------ | 老张 9",
        "干瞪眼 | 蓝队→7 | 红队→8",
        "干瞪眼 | 老张 9，小鱼 有10但不要",
        "干瞪眼 | 小王 20:15 | 我出对7 | 老李 20:16 | 666",
        "干瞪眼 | 小王 20:15 | 我出7 | 老李 20:16 | 7？",
        "干瞪眼 | 1. 老张4 老李5 | 2. 老张9 老李10",
        "干瞪眼 | 老张-5 老李-6 小王-7",
        "跑得快 | 老张 555 三不带",
        f"跑得快 | {ENDING}💣",
        f"跑得快 | {ENDING} | 小赵",
        f"跑得快 | {ENDING} | 老李包赔，对吗",
        f"跑得快 | {ENDING} | 小王 20:15 | 包赔",
        f"跑得快 3炸封顶 | {ENDING}",
    ],
)
def test_what_could_be_misread_gets_no_ruling(text):
    (verdict,) = verdicts(text)
    assert len(errors_of(verdict)) == 1 and verdict.stop and verdict.settlement is None


STORY = "昨晚打干瞪眼，李姐先甩了个9，胖虎想都没想就跟了个对10，还说2也行"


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


def test_plain_scores_from_several_tables_are_read_exactly():
    found = verdicts(
        "周哥 20:15 | 第2轮 3号桌 第1局 周哥+23 吴老师-8 郑三-15 | 第2轮 3号桌 第2局 周哥0 吴老师+6 郑三-6"
        " | 王大锤 20:16 | 第2轮 1号桌 第1局 王大锤+12 李秀英-3 二徒弟-4 Tom-5"
        " | 赵四 20:33 | 决赛 4号桌 第1局 赵四+3 刘能-1 谢广坤-2；第2局 赵四-3 刘能+5 谢广坤-2"
    )
    assert [(*dict(each.record.labels).values(), each.record.round, scores_of(each)) for each in found] == [
        ("2", "3", 1, {"周哥": 23, "吴老师": -8, "郑三": -15}),
        ("2", "3", 2, {"周哥": 0, "吴老师": 6, "郑三": -6}),
        ("2", "1", 1, {"王大锤": 12, "李秀英": -3, "二徒弟": -4, "Tom": -5}),
        ("决赛", "4", 1, {"赵四": 3, "刘能": -1, "谢广坤": -2}),
        ("决赛", "4", 2, {"赵四": -3, "刘能": 5, "谢广坤": -2}),
    ]


SCORES = "张伟+11 刘芳-4 赵哥-7"


@pytest.mark.parametrize(
    ("text", "is_draft"),
    [
        (f"张伟 20:15 | 第2轮3桌第4局 {SCORES} | | 李姐 20:16 | 收到", False),
        (f"第2轮3桌第4局 {SCORES} | 收到", False),
        (f"更正：第2轮3桌第4局 {SCORES}", False),
        ("第2轮3桌第4局 张伟11 刘芳-4 赵哥-7", False),
        ("第2轮3桌第4局 张伟 11 刘芳 -4 赵哥 -7", False),
        ("第二轮三桌第四局 张伟赢11 刘芳输4 赵哥输7", False),
        ("第2轮3桌第4局 张伟赢11分，刘芳输4分，赵哥输7分", False),
        (f"刚才发错了，第2轮3桌第4局应该是 {SCORES}", True),
        (f"张伟 20:15 | 第2轮3桌第4局 {SCORES} | | 李姐 20:16 | 知道了，我们这桌还没打完", True),
        (f"第2轮3桌第4局 {SCORES} | 赵哥迟到罚5分", True),
    ],
)
def test_typed_scores_keep_their_stage_table_and_round(text, is_draft):
    (verdict,) = verdicts(text, confirm=True)
    assert (dict(verdict.record.labels), verdict.record.round) == ({"stage": "2", "table": "3"}, 4)
    assert scores_of(verdict) == {"张伟": 11, "刘芳": -4, "赵哥": -7}
    assert (verdict.record.guess is not None) == is_draft


@pytest.mark.parametrize("text", [f"更正：{SCORES}", "张伟12 刘芳-4 赵哥-7", f"{SCORES}？"])
def test_scores_that_may_be_no_new_game_are_not_exact(text):
    assert not any(map(scores_of, verdicts(text)))


def test_a_penalty_in_other_words_is_marked():
    (draft,) = verdicts(f"第1局 {SCORES} | 赵哥迟到罚5分")
    assert "罚5分" in [place.span().marked for place in draft.record.guess.unused]


@pytest.mark.parametrize("first", ["老张得", "昨天老张", "张伟又", "张伟剩", "张伟赚"])
def test_a_word_beside_a_plain_score_is_not_taken_into_the_name(first):
    assert not any(first in (scores_of(each) or ()) for each in verdicts(f"第1局 {first}+5 老李-2 小王-3"))


FIRST, SECOND = "老张赢 老李剩3 小王剩2", "老李赢 老张剩4 小王剩5"


@pytest.mark.parametrize(
    "text",
    [
        f"{FIRST} | {SECOND}",
        f"第1局 {FIRST} | 第2局 {SECOND}",
        f"第一把：{FIRST}；第二把：{SECOND}",
        f"1. {FIRST} | 2. {SECOND}",
        f"(1) {FIRST} | (2) {SECOND}",
        f"①{FIRST} | ②{SECOND}",
        f"一、{FIRST} | 二、{SECOND}",
        f"局1 | {FIRST} | 新的一局 | {SECOND}",
        "老张0 老李3 小王2 | 老张4 老李0 小王5",
        "老张赢 老李3 小王2 | 老李赢 老张4 小王5",
    ],
)
def test_several_games(text):
    found = verdicts(f"跑得快 | {text}")
    assert list(map(scores_of, found)) == [
        {"老张": 5, "老李": -3, "小王": -2},
        {"老李": 9, "老张": -4, "小王": -5},
    ]


@pytest.mark.parametrize("mark", ["第{}局 ", "{}. ", ""])
@pytest.mark.parametrize("bad", ["老李赢 老张剩4 小王忘了数", "小王说他剩5张 老李赢 老张剩4"])
def test_a_bad_clause_costs_only_its_own_game(mark, bad):
    text = " | ".join(mark.format(number) + game for number, game in enumerate([FIRST, bad, FIRST], 1))
    assert [bool(each.stop) for each in verdicts(f"跑得快 | {text}")] == [False, True, False]


@pytest.mark.parametrize("clause", ["上一把老李其实是8张", "每把都有一个炸", "底分改成五毛了"])
def test_an_unread_clause_that_may_reach_other_games_makes_drafts_of_them(clause):
    assert all(each.stop for each in verdicts(f"干瞪眼 | 第1局 {FIRST} | 第2局 {SECOND} | {clause}"))


def test_a_change_between_two_games_holds_from_the_second():
    text = f"跑得快十六张 底分1 | 第1局 {ENDING} | 第2局 {ENDING} | 底分2 | 第3局 {ENDING}"
    assert [scores_of(game)["老张"] for game in verdicts(text)] == [5, 5, 10]
    text = f"跑得快十六张 底分1 | {ENDING} | 干瞪眼经典场 底分10 | 老李跑了 | 老张剩2张 | 小王剩1张"
    assert [scores_of(game)["老李"] for game in verdicts(text, confirm=True)] == [-3, 30]


@pytest.mark.parametrize(
    "text",
    [
        f"跑得快十六张 | 第1局 {ENDING} | 底分2 | 第2局 {ENDING}",
        f"跑得快十六张 | 第1局 {ENDING} | 封顶3元 | 第2局 {ENDING}",
        "跑得快十六张，底分1，第1局老张跑了，老李剩3张，小王剩2张，底分2，第2局老张跑了，老李剩4张，小王剩2张",
    ],
)
def test_a_setting_that_may_be_either_game_s_makes_drafts(text):
    assert list(map(errors_of, verdicts(text))) == [["unconfirmed"]] * 2


@pytest.mark.parametrize("label", ["合计", "总分：", "两局合计"])
def test_a_line_of_totals_is_no_game(label):
    text = f"老张+8 老李-3 老陈-5 | 老张-2 老李+4 老陈-2 | {label} 老张+6 老李+1 老陈-7"
    assert [scores_of(game)["老张"] for game in verdicts(text, confirm=True)] == [8, -2]


def test_a_void_is_for_the_game_that_it_names():
    for text in (f"第1局 {FIRST} | 本局无效 | 第2局 {SECOND}", f"第1局 {FIRST} | 第2局 {SECOND} | 第1局作废"):
        assert [each.record.void for each in verdicts(f"跑得快 | {text}")] == ["", None]


@pytest.mark.parametrize(
    ("first", "second", "line", "voids"),
    [
        ("第1局", "第2局", "作废：第1局", ["", None]),
        ("第1局", "第2局", "作废 第2局", [None, ""]),
        ("第1轮第1局", "第2轮第1局", "第1轮第1局作废", ["", None]),
        ("第1轮第1局", "第2轮第1局", "作废：第1轮第1局", ["", None]),
        ("第1轮第1局", "第2轮第1局", "第1局作废", [None, ""]),
        ("1号桌第1局", "2号桌第1局", "1号桌第1局作废", ["", None]),
    ],
)
def test_a_void_may_name_a_stage_or_a_table(first, second, line, voids):
    found = verdicts(f"跑得快 | {first} {FIRST} | {second} {SECOND} | {line}")
    assert [each.record.void for each in found] == voids


def test_a_void_whose_game_is_not_there_voids_no_other():
    first, second = verdicts(f"跑得快 | 第1轮第1局 {FIRST} | 第2局 {SECOND} | 第2轮第1局作废")
    assert first.stop and not second.stop and second.record.void is None


def test_the_table_holds_unless_the_notes_give_another():
    table = {"room": "gdy-classic", "players": ("七七", "甲", "乙", "丙"), "base": 5}
    table["table_rules"] = (("bomb-cap", 1),)
    text = "甲赢 | 七七剩1张 | 乙剩2张 | 丙剩3张 | 一共3个炸"
    assert scores_of(verdicts(text, **table)[0]) == {"七七": -10, "甲": 60, "乙": -20, "丙": -30}
    assert scores_of(verdicts(f"底分1 不封顶 | {text}", **table)[0]) == {
        "七七": -8,
        "甲": 48,
        "乙": -16,
        "丙": -24,
    }
    assert verdicts("乙 4 | 甲 5", **table)[0].players == ["七七", "甲", "乙", "丙"]
    assert verdicts("老张 4 | 甲 5", **table)[0].players == ["老张", "甲", "第3家"]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("干瞪眼", "no-game.notes"),
        ("老张 4 | 老李 5", "bad-header.notes"),
        ("干瞪眼 | 老张赢 | 老李剩3张", "syntax.notes-uncounted"),
        ("跑得快 | 老张 4 | 老李 5 | 小王 6 | 老刘 7 | 老陈 8", "syntax.notes-players"),
        (f"跑得快 | {ENDING} | 一个炸", "syntax.notes-whose-bomb"),
        ("干瞪眼 | 老张 4" + " | " * 2000, "too-large.notes-lines"),
        ("干瞪眼 | 老张 4 | " + "好" * 30_000, "too-large.notes-bytes"),
        ("干瞪眼 | 老张 4 | " + "好" * 5001, "too-large.notes-characters"),
        ("跑得快" + "".join(f" | 第{n}局 老张出4 老李出5" for n in range(1, 32)), "too-large.notes-games"),
        ("跑得快" + " | 老张出4 | 老李不要" * 61, "too-large.notes-moves"),
    ],
    ids=lambda value: value[:24],
)
def test_refusals(text, error):
    assert [errors_of(each) for each in verdicts(text)] == [[error]]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "hello",
        "今天天气不错，出去走走吧",
        "Run `make` twice, then see page 3.",
        "lorem ipsum dolor | " * 3000,
    ],
    ids=lambda text: text[:20],
)
def test_other_text_has_no_game(text):
    assert verdicts(text) == [] and not is_exact(lines(text))


@pytest.mark.parametrize(("text", "loads"), [("干瞪眼\n老张 4\n老李 5", 0), (STORY, 1)])
def test_the_weights_load_only_when_they_are_needed(text, loads):
    code = f"import gdylint; list(gdylint.check_text({text!a}))\n"
    code += "from gdylint.inputs.notes.crf import model; print(model.cache_info().misses)"
    assert int(subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout) == loads


def test_the_game_must_be_named():
    assert outcome("老张 4 | 老李 7")[1] == ["bad-header"]
    assert outcome("老张 4 | 老李 7", room="gdy-wild")[1] == ["wrong-step"]


def test_an_assumption_never_convicts():
    draws = "老张 K | 老李 A | 都不要 | 老李 摸一张 | 小王 摸一张 | 老张 摸一张 | 老李 4"
    assert "illegal-draw" in outcome(f"干瞪眼经典场 | {draws}")[1]
    game, errors = outcome(f"干瞪眼 | {draws}")
    assert (errors, game.room) == ([], "gdy-wild")
    assert any("name the room" in finding.message for finding in game.findings)
    assert outcome("跑得快 | 老张 22")[0].room == "pdk-rocket"
    for room, status in (("跑得快", "provisional"), ("跑得快十六张", "final")):
        assert outcome(f"{room} | 老张 跑了 | 老李 剩15张 | 小王 剩2张")[0].settlement.status == status


def test_every_command_takes_notes(snapshot):
    notes = record("干瞪眼 | 老张 4 | 老李 5 | 小王 7")[0]
    done = run("-", "--lang", "zh", stdin=notes)
    assert done.returncode == 1
    snapshot("notes.zh.txt", done.out)
    assert run("fmt", "-", "--lang", "zh", stdin=notes).out.endswith(check(notes)[0].read_as)
    assert "error[wrong-step]" in run("replay", "-", stdin=notes).out
    assert run("-", "--jobs", "2", "--lang", "zh", stdin=notes).out == done.out
    legal = notes.replace("7", "6")
    assert [run("-", *strict, stdin=legal).returncode for strict in ((), ["--strict"])] == [0, 1]


@pytest.mark.parametrize(
    ("text", "first_line"),
    [
        (
            "干瞪眼经典场 | 玩家 甲 乙 丙 | 残局 | 甲 345 | 乙 王56",
            "可以：王56 管得上 345（顺子 456，正好大一级）",
        ),
        ("跑得快 | 老张 555", "还不好说：老张的 555 是三不带，最后一手才能出"),
        ("跑得快十六张 | 老张跑了 | 老李剩5张 | 小王剩1张", "得分：老张 +5、老李 -5、小王 0"),
        ("干瞪眼 | 老张赢 | 老李剩3张", "判不了：第 2 行，没写全每个输家剩几张，算不了分"),
    ],
)
def test_the_ruling_comes_first(text, first_line):
    assert run("-", "--lang", "zh", stdin=record(text)[0]).out.splitlines()[0] == first_line


def test_no_jumble_of_words_raises():
    rng = random.Random(1)
    words = "老张 老李 小王 ❤️ 【 】 「 」 我 都 出 剩 有 过 摸 被关 包赔 炸 1个炸 对5 345 王 当7"
    words += " 带俩 3张 0 +4 跑了 第2局 底分2 吗 报单 收回 管"
    pieces = [*words.split(), " ", " ", "\n", "\n", "，", "：", "（", "）"]
    read = 0
    for _ in range(600):
        text = rng.choice(["干瞪眼\n老张", "跑得快\n老李"]) + "".join(
            rng.choices(pieces, k=rng.randint(1, 9))
        )
        for game in gdylint.check_text(text, confirm=True):
            assert game.findings or game.settlement
            read += bool(game.room and game.read_as)
    assert read > 100
