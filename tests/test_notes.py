"""Table notes: what is read exactly, and what is refused. Model-labelled."""

import random
import subprocess
import sys
from decimal import Decimal

import pytest
from noted import ENDING, STORY, errors_of, lines, moves, outcome, said, verdicts
from support import check, gist, record, run

import gdylint
from gdylint.inputs.notes.reader import is_exact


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
