"""Table notes: what is read, what is refused, and that an assumption never convicts. Model-labelled."""

import random
from decimal import Decimal

import pytest
from support import check, gist, record, run

import gdylint


def outcome(text, **options):
    games = check(text, **options)
    errors = [finding.code for game in games for finding in game.findings if finding.severity == "error"]
    return games[-1], errors


def moves(game):
    return " ".join(line for line in game.read_as.splitlines() if line.partition("：")[0] in game.players)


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
        ("老张 炸弹7 | 老李 三个9炸了", "老张：7 7 7（炸弹） 老李：9 9 9（炸弹）"),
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
    game, errors = outcome(f"干瞪眼 | {text}")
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
    assert outcome(text)[1] == [error]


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
    game, errors = outcome(text)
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
        "干瞪眼 | 老张 4 | 老李 5 | 小王能出7吗",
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
    ],
)
def test_what_could_be_misread_is_refused(text):
    (game,) = check(text)
    assert [finding.code for finding in game.findings] == ["syntax"] and game.settlement is None


def test_a_refusal_comes_once_marks_every_clause_and_shows_the_rest():
    (game,) = check("干瞪眼 | 老张 4，老李没出9 | 小王 5 | 老张想出6", lang="zh")
    (finding,) = game.findings
    assert (finding.line, finding.column, finding.end_column) == (2, 6, 11)
    assert [(each.line, each.column) for each in finding.related] == [(4, 1)]
    assert "老张：4\n小王：5" in game.read_as and "老李 对7" in finding.message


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


def test_a_damaged_log_is_not_guessed_at():
    for head in (
        "game: gdy-classic | players: 甲, 乙, 丙",
        "干瞪眼经典场 | 甲：手牌 345678 | 乙：手牌 99JK2 | 丙：手牌 TTQAA",
    ):
        (game,) = check(f"{head} | 甲出了个3")
        assert game.read_as is None and game.findings[0].severity == "error"
    (long,) = gdylint.check_text("干瞪眼\n老张 4\n老李 5\n" + "好\n" * 20_000)
    assert long.read_as is None


def test_every_command_takes_notes(snapshot):
    notes = record("干瞪眼 | 老张 4 | 老李 5 | 小王 7")[0]
    done = run("-", "--lang", "zh", stdin=notes)
    assert done.returncode == 1
    snapshot("notes.zh.txt", done.out)
    assert run("fmt", "-", "--lang", "zh", stdin=notes).out == check(notes)[0].read_as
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
        ("干瞪眼 | 老张 4 | 老李想出9", "判不了：第 3 行要先改一下"),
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
    for _ in range(1500):
        text = rng.choice(["干瞪眼\n老张", "跑得快\n老李"]) + "".join(
            rng.choices(pieces, k=rng.randint(1, 9))
        )
        for game in gdylint.check_text(text):
            assert game.findings
            read += bool(game.room and game.read_as)
    assert read > 100


@pytest.mark.parametrize(("rounds", "games"), [(30, 30), (31, 1)])
def test_notes_hold_a_stated_number_of_disputes(rounds, games):
    text = "跑得快" + "".join(
        f" | 第{number}局 | 老张出了个4 | 老李出了个5" for number in range(1, rounds + 1)
    )
    found = check(text)
    assert len(found) == games and ("at most 30" in found[0].findings[0].message) == (games == 1)
