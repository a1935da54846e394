"""What a referee writes around a game is read, or gets a finding; and chat harms nothing."""

import pytest
from support import check, expect, formatted, gists, record, run

import gdylint

PDK = "跑得快十六张 | 玩家 甲 乙 丙 | 残局"
GDY = "干瞪眼经典场 | 玩家 甲 乙 丙 | 残局"
LEFT = "乙剩7张 | 丙剩3张"
FEW = "乙剩3张 | 丙剩2张"
TWO = f"{PDK} | 第1局 | {LEFT} | | 第2局 | {LEFT}"


def rulings(games):
    return [(game.void, game.confirmed, [tuple(vars(p).values()) for p in game.penalties]) for game in games]


def expect_also_formatted(text, settlement=None):
    expect(text, settlement)
    typed = record(text)[0]
    for again in (formatted(typed, "zh"), formatted(typed, "en")):
        assert gists(again) == gists(typed)
        assert rulings(gdylint.check_text(again)) == rulings(check(text))
    return check(text)


@pytest.mark.parametrize(
    ("line", "void"),
    [
        *((line, "") for line in ("第1局作废", "本局无效", "备注：作废", "This game is void", "作废")),
        ("这局不算，发错牌", "发错牌"),
        ("本局作废（少一张牌）", "少一张牌"),
        ("作废：没洗牌", "没洗牌"),
        ("作废：和第2局重复", "和第2局重复"),
        *((line, None) for line in ("作废：", "作废：不作废", "不作废", "作废：待裁判定", "void: not void")),
        *(
            (line, None)
            for line in ("作废：不成立", "作废：申请被驳回", "void: overruled", "本局作废（不成立）")
        ),
    ],
)
def test_void(line, void):
    games = expect_also_formatted(f"{PDK} | 第1局 | {LEFT} | {line} | | 第2局 | {LEFT}")
    assert [game.void for game in games] == [void, None]


@pytest.mark.parametrize(
    ("text", "void"),
    [
        (f"{PDK} | 第1局（作废） | {LEFT} | | 第2局 | {LEFT}", ["", None]),
        (
            f"{PDK} | {LEFT} | | 第2局（作废：发错牌） | {LEFT} | | 第3局作废 | | 第4局 | {LEFT}",
            [None, "发错牌", "", None],
        ),
        (f"{PDK} | {LEFT} | | 作废 !unclear-game | 第2局 | {LEFT}", [None, ""]),
        (f"{PDK} | {LEFT} | | 作废 | | 第2局 | {LEFT}", ["", None]),
        (f"{TWO} | 作废：第1局 !bad-header", [None, None]),
        (f"{TWO} | 第1局作废 !bad-header", [None, None, None]),
        (f"{PDK} | 轮次：2 | 第1局 | {LEFT} | 作废：第1轮第1局 !bad-header", [None]),
        (f"{PDK} | 轮次：2 | 第1局 | {LEFT} | 作废：第2轮第1局", ["第2轮第1局"]),
        (f"{TWO} | 上一局作废 !bad-header", [None, None]),
        (f"{PDK} | {LEFT} | | 第2局 | 第1局作废 !bad-header | {LEFT}", [None, None]),
        (f"{TWO} | 备注：上一局作废，重打 !unknown-key", [None, None]),
        (f"{TWO} | 备注：乙悔牌，不算 !unknown-key", [None, None]),
        (f"{TWO} | viod: misdeal !bad-header", [None, None]),
        (f"{TWO} | 作费 !syntax", [None, None]),
    ],
)
def test_which_game_is_void(text, void):
    assert [game.void for game in expect_also_formatted(text)] == void


@pytest.mark.parametrize(
    ("value", "status"),
    [
        *((value, "provisional") for value in ("未确认", "待老周签字", "not yet", "老周（有异议）", "")),
        *((value, "final") for value in ("老周", "老周，无异议", "Nora")),
    ],
)
def test_confirmed(value, status):
    expect_also_formatted(f"{GDY} | {FEW} | 确认：{value}", status)


@pytest.mark.parametrize(
    ("line", "penalties"),
    [
        ("罚分：乙 10（悔牌），丙 5（迟到）", [("乙", 10, "悔牌"), ("丙", 5, "迟到")]),
        ("罚分：乙十分", [("乙", 10, "")]),
        ("罚分 丙 5 迟到10分钟", [("丙", 5, "迟到10分钟")]),
        ("罚分：甲悔牌扣3分", [("甲", 3, "悔牌")]),
        ("罚分：乙、丙各2分", [("乙", 2, ""), ("丙", 2, "")]),
        ("penalty: 乙 10 for looking at 丙 twice", [("乙", 10, "for looking at 丙 twice")]),
        ("罚分：无", []),
        ("罚分：", []),
    ],
)
def test_penalties(line, penalties):
    games = expect_also_formatted(f"{PDK} | {LEFT} | {line}", "final 10 -7 -3")
    assert rulings(games) == [(None, None, penalties)]


@pytest.mark.parametrize(
    "line",
    ["罚分：乙 10，丁 5", "罚分：乙、丙 10", "罚分：乙 +10", "罚分：乙", "扣分：乙 10"]
    + [f"罚分：乙 {each}" for each in ("2倍", "x2", "10%", "5毛")],
)
def test_a_penalty_is_never_guessed(line):
    expect(f"{PDK} | {LEFT} | {line} !bad-header")


@pytest.mark.parametrize(
    "line",
    [
        *(
            f"{text} !syntax"
            for text in ("低分5", "五块一张", "一分两块", "5 a point", "stake: 5", "每张：5")
        ),
        *(f"{text} !syntax" for text in ("本局翻倍", "Double stakes", "倍数：2", "乙罚10分")),
        *(f"备注：{text} !unknown-key" for text in ("五块一张", "最后一局翻倍", "double points")),
        *("一块一张", "Friday doubles", "备注：被关的翻倍", "备注：今天不翻倍", "人数：3"),
        "作者：张三 !unknown-key",
    ],
)
def test_stakes_in_text(line):
    expect(f"{line} | {PDK} | {LEFT}")


@pytest.mark.parametrize("remark", ["春天", "没出牌", "包", "never played", "翻倍", "罚10分", "x2", "底分5"])
def test_a_remark_that_may_change_the_scores_is_an_error(remark):
    game = expect(f"{PDK} | 乙剩7张（{remark}） !syntax | 丙剩3张", "none")
    assert f"`({remark})` may change the scores" in game.findings[0].message


@pytest.mark.parametrize("remark", ["不包赔", "没被关", "手气差", "第3名", "实际7张"])
def test_a_harmless_remark(remark):
    expect(f"{PDK} | 乙剩7张（{remark}） | 丙剩3张", "final 10 -7 -3")


def test_standings_repeat_a_warning_that_may_change_the_totals():
    done = run("standings", "-", "--strict", stdin=record(f"{PDK} | 备注：本局翻倍 | {LEFT}")[0])
    assert done.returncode == 1 and "warning[unclear-text]" in done.out


@pytest.mark.parametrize(
    "text",
    [
        *("下周六7点见", "甲今天手气真好", "甲 played well", "See you at 7", "费用：20 !unknown-key"),
        *("今晚共2局，3个炸弹", "| 一共3个炸弹 !unknown-key", "全场：辛苦了 !unknown-key"),
        "总分：甲 +20，乙 -14，丙 -6 !unknown-key",
        "赢家：甲 !unknown-key",
    ],
)
def test_chat_below_the_last_game(text):
    game = expect(f"{TWO} | {text}", "final 10 -7 -3")
    assert not any("did you mean" in finding.message for finding in game.findings)


@pytest.mark.parametrize("text", ["丙乘三张", "丙还有3张牌没出", "丙不跟", "丙 psas", "他出了个9"])
def test_what_may_be_a_move_is_no_chat(text):
    expect(f"{PDK} | 乙剩7张 | {text} !syntax | | 第2局 | {LEFT}")


def bases(text):
    expect(text)
    return [game.settlement.base for game in check(text)]


def test_tables_that_take_turns_keep_their_own_settings():
    other = "戊剩2张 | 己剩2张"
    first = f"{PDK} | 第1局 | 桌号 1 | 底分 5 | {LEFT} | | "
    first += f"跑得快十六张 | 第1局 | 桌号 2 | 玩家 丁 戊 己 | 残局 | {other} | | "
    assert bases(f"{first} 第2局 | 桌号 1 | {LEFT} | | 第2局 | 玩家 丁 戊 己 | {other}") == [5, 1, 5, 1]
    changed = f"{first} 第2局 | 桌号 1 | 底分 9 | {LEFT} | | 第2局 !unclear-game | 桌号 2 | {other}"
    assert bases(changed) == [5, 1, 9, 1]


def test_a_session_may_have_text_after_it():
    game = f"第1局 | 玩家 甲 乙 丙 | {LEFT}"
    later = f"{game} | | 全场：下半场 | 底分 5 | | 第2局 | {LEFT} | | {game}"
    assert bases(f"全场：周五牌友会 第3期 | 跑得快十六张 | 底分 2 | 残局 | | {later}") == [2, 5, 5]
    assert bases(f"全场：跑得快十六张 底分2 | 残局 | | {later}") == [2, 5, 5]
    expect_also_formatted(f"全场：周五 | 跑得快十六张 | 残局 | | {later}")


def test_a_games_rules_add_to_the_sessions():
    text = f"全场 | {PDK} | 规则：扎鸟 必须管 | | 第1局 | 规则：可不要，不包赔 | {LEFT} | | 第2局 | {LEFT}"
    first, second = (game.rules for game in check(text))
    assert dict(first) == {"bird": "yes", "liability": "no"}
    assert dict(second) == {"bird": "yes", "must-beat": "yes"}


@pytest.mark.parametrize(
    "line",
    [
        "跑得快十六张 必须管 底分2 红桃10扎鸟",
        "跑得快十六张（扎鸟） 底分：2",
        "玩法：跑得快/3人/16张/不包赔，底分：2 | 规则：扎鸟",
        "跑得快十六张 扎鸟 底分2 | 玩法：跑得快十六张 | 底分：2 | 规则：扎鸟",
    ],
)
def test_a_room_and_its_options_on_one_line(line):
    expect_also_formatted(f"{line} | 玩家 甲 乙 丙 | 残局 | {LEFT} | 扎鸟：乙", "final 34 -28 -6")


@pytest.mark.parametrize(
    ("text", "settlement"),
    [
        (f"{PDK} | 甲：手牌 5 K | 乙：报单 | 甲：5 !liability | 乙：9 | 丙剩3张", "final -3 3 0"),
        (f"{PDK} | 乙：报单 | 甲：5 | 乙：9 | 丙：过 | 甲：过 | 乙：3", "none"),
        (f"{PDK} | 乙：报单 !wrong-announcement | 甲：5 | 甲出完 | 乙剩2张 | 丙剩3张", "final 5 -2 -3"),
        (f"{GDY} | 乙剩3张（有王） | 丙剩2张 无王 | 结算：甲 +14，乙 -12，丙 -2", "provisional"),
        (f"{GDY} | 乙剩 3 王 王（有王） | 丙剩2张", "final 14 -12 -2"),
        (f"{GDY} | 乙剩3张（有王） | 丙剩2张（有王）", "final 10 -6 -4"),
        (f"{GDY} | 乙剩 3 4（有王） !bad-header | 丙剩2张", "none"),
        (f"{PDK} | 甲：5 | 乙：3 !withdrawn-play | 乙：撤回 | 乙：6", "none"),
        (f"{PDK} | 甲5 | 乙3 !withdrawn-play | 乙撤回3 | 乙6", "none"),
        (f"{PDK} | 甲：5 | 乙：6 | 丙：7 | 乙：撤回 !syntax", "none"),
        (f"{PDK} | 乙剩? | 丙剩3张", "final 3 0 -3"),
        (f"{PDK} | 甲：5 | 乙：4（被拒：牌太小） | 乙：9", "none"),
        (f"{PDK} | 甲：5 | 乙：4 (rejected by server) | 乙：9", "none"),
        (f"{PDK} | 甲：5 | 乙：4（收回去了） !withdrawn-play | 乙：9", "none"),
        (f"{PDK} | 包赔：乙 !bad-header | 丙：5 | 甲：9 | 甲出完 | 乙剩3张 | 丙剩4张", "none"),
        (f"{PDK} | 乙剩3张 | 丙剩4张 | void: 0", "final 7 -3 -4"),
        (f"{PDK} | 乙剩3张 | 丙剩4张 | void: null", "final 7 -3 -4"),
        (f"{PDK} | 乙剩几张 | 丙剩3张", "none"),
        (f"{PDK} | 甲剩2张 | 乙剩?张 | 丙剩3张", "none"),
    ],
)
def test_what_is_said_of_a_hand(text, settlement):
    expect_also_formatted(text, settlement)


@pytest.mark.parametrize(
    "text",
    [
        f"{PDK} | 甲：5 | 乙：6 (server rejected it) !unknown-key",
        f"{PDK} | 甲：5 | 乙：6（丙 4） !unknown-key",
        f"{PDK} | 乙剩3张（应为5张） !syntax | 丙剩4张（实际4张）",
        f"{PDK} | 赢家：乙 !bad-header | 乙剩3张 | 丙剩4张",
        f"{GDY} | 乙剩6张 | 丙剩6张 !hand-size",
    ],
)
def test_what_speaks_against_the_record_gets_a_finding(text):
    expect(text)


def test_a_hand_that_nobody_counted_is_offered_no_last_hand():
    shown = run("-", stdin=record(f"{PDK} | 甲：555 | 乙：过 | 丙：过 | 甲：7")[0]).out
    assert "5 5, 5 or 7" in shown and "could have played 5 5 5 7" not in shown
