"""No slip changes a verdict in silence, and what cannot be true is not settled."""

import re

import pytest
from support import check, expect, formatted, gist, gists, position, record, run

import gdylint
from gdylint.inputs.common.house import read_rules

HEAD = "game: gdy-classic | players: Ann, Bo, Cy"
DEAL = "Ann: holds 345678 | Bo: holds 99JK2 | Cy: holds TTQAA | Ann: 345678"
GDY = "干瞪眼经典场 | 玩家 甲 乙 丙 | 残局"
PDK = "跑得快十六张 | 玩家 甲 乙 丙 | 残局"
WHOLE = "甲345678 | 乙剩5张 | 丙剩5张 | 无王"
LEFT = "乙剩 4 K | 丙剩 5 9"


def each_of(names, rows):
    """Parametrize with rows that are named by their reasons."""
    return pytest.mark.parametrize(names, list(rows.values()), ids=list(rows))


@each_of(
    "line",
    {
        "a semicolon ends a label": "table: 3; base: 10",
        "so does a comma before a header": "table: 3, base: 10",
        "also in Chinese and without a colon": "桌号：3，底分10",
        "other separators stay in the label": "event: Spring; finals; referee: Dee, Eve; base 10",
        "a soft line break ends a label": "date: 1 May\u2028base: 10",
        "a vertical tab ends a comment": "# late\x0bbase: 10",
        "a time may lead the line": "[3:34 PM] base: 10",
        "open values are no headers": "dealer: ? | result: | base: 10",
    },
)
def test_a_setting_behind_other_text_is_read(line):
    expect(f"{HEAD} | {line} | {DEAL}", "final 200 -100 -100")


@each_of(
    "line",
    {
        "a mistyped key": "basr: 10 !bad-header",
        "a homophone of the key": "低分：10 !bad-header",
        "a setting that lost its separator": "table: 3 base: 10 !syntax",
        "a mistyped key after a label": "table: 3; basr: 10 !bad-header",
        "a setting under an unknown key": "stakes: base 10 !syntax",
        "a house rule under an unknown key": "house: all-draw=yes !syntax",
        "a mistyped name": "Anm: 345678 !unknown-player",
        "a move behind other words": "yesterday 3:34 Ann: 345 !syntax",
        "a note is free text, so only a warning": "note: late; base: 10 !unknown-key",
        "likewise a move in a note": "note: close; Bo: 9 !unknown-key",
        "an open base may not be 1": "base: ? !bad-header",
        "another word for the base": "ante: 10 !syntax",
        "a server's own key": "chips: 10 !unknown-key",
        "talk of a move is no move": "note: slow; Bo: 9 was talked about",
        "the base that it has anyway": "note: base 1, as ever",
        "a title with harmless numbers": "event: Ann's cup, round one; 2026",
    },
)
def test_ignored_text_cannot_matter(line):
    expect(f"{HEAD} | {line} | {DEAL}")


@each_of(
    ("text", "settlement"),
    {
        "a semicolon for the colon": (f"底分；10 !syntax !syntax | {GDY} | {LEFT}", "none"),
        "a house rule in a title": (f"本局必须管 !syntax | {GDY} | {LEFT}", "none"),
        "a title that would change who pays": (f"周六 不包赔 !syntax | {PDK} | {LEFT}", "none"),
        "the same, where the room has no such rule": (f"周六 不包赔 | {GDY} | {LEFT}", "final"),
        "moves in a title": (f"决赛 甲3 乙9 !syntax | {GDY} | {LEFT}", "none"),
        "a change of base between rounds": (
            f"{GDY} | 底分10 | {LEFT} | | 改打 底分20 !syntax | 第2局 | {LEFT}",
            "none",
        ),
        "a remark that repeats the base": (
            f"{GDY} | 底分10 | {LEFT} | | 还是底分10 | 第2局 | {LEFT}",
            "final 40 -20 -20",
        ),
        "bombs told in prose": (f"{GDY} | {LEFT} | 一共3个炸弹 !syntax", "none"),
        "statements on one line are all judged": (f"{GDY}；桌号：3；甲：3；乙：9 !wrong-step", "none"),
        "two moves run together behind a mistyped name": (
            f"{GDY} | 甲：3 | 已：9 丙：过 !unknown-player",
            "none",
        ),
        "times hide no foul": (f"{GDY} | 下午3:34 甲：4 | [3:35 pm] 乙：9 !wrong-step", "none"),
        "a stranger's move between blank lines": (
            f"{GDY} | 甲：4 | | Dee: 5 !unknown-player | | 乙：5",
            "none",
        ),
        "chat among the moves": (f"{GDY} | 甲：4 | 喝茶休息 !unknown-key | 乙：5", "none"),
        "a move told in prose": (f"{GDY} | 甲：4 | 他出了个9 !syntax | 丙：5", "none"),
        "a remark that may mean a bomb": (f"{GDY} | 乙剩3张（好像炸了） !syntax | 丙剩 5 9", "none"),
        "wrong scores under another key": (
            f"{HEAD} | {DEAL} | score: Ann +9, Bo -1, Cy -8 !unknown-key !wrong-result",
            "final",
        ),
        "right scores under another key": (
            f"{HEAD} | {DEAL} | score: Ann +20, Bo -10, Cy -10 !unknown-key",
            "final",
        ),
        "moves in prose below the game": (f"{HEAD} | {DEAL} | | Ann 3 4 5 then Bo 9 !syntax", "none"),
        "a base that touches both games": (
            f"{HEAD} | {DEAL} | base: 10 !unclear-game | {HEAD} | {DEAL}",
            "final 200 -100 -100",
        ),
        "a blank line gives it to the next": (
            f"{HEAD} | {DEAL} | | base: 10 | {HEAD} | {DEAL}",
            "final 200 -100 -100",
        ),
        "an unfinished round ends at its result": (
            f"{HEAD} | round: 1 | result: unfinished | | round: 2 | {DEAL}",
            "final 20 -10 -10",
        ),
        "the same round twice": (f"{GDY} | 第2局 | {LEFT} | 第2局 !repeated-game | {LEFT}", "final"),
        "equal games in two rounds": (f"{GDY} | 第2局 | {LEFT} | 第3局 | {LEFT}", "final"),
        "the same id twice": (
            f"{HEAD} | id: 7 | {DEAL} | | {HEAD.replace('|', '!repeated-game |')} | id: 7 | {DEAL}",
            "final",
        ),
    },
)
def test_slips(text, settlement):
    expect(text, settlement)


@each_of(
    ("text", "settlement"),
    {
        "as a base it would change nothing": (f"{HEAD} | case: 1 !unknown-key | {DEAL}", "final 20 -10 -10"),
        "nor would these": (
            f"{HEAD} | 牌桌：3 !unknown-key | 规定：无 !unknown-key | {DEAL}",
            "final 20 -10 -10",
        ),
        "it names who led anyway": (f"{HEAD} | 先手：Ann !unknown-key | {DEAL}", "final 20 -10 -10"),
        "the same, below the moves": (f"{HEAD} | {DEAL} | 先手：Ann !unknown-key", "final 20 -10 -10"),
        "it names another dealer": (f"{HEAD} | 先手：Bo !bad-header | {DEAL}", "none"),
        "swapped letters are surely a slip": (f"{HEAD} | bsae: 1 !bad-header | {DEAL}", "none"),
        "here it would undo an inherited base": (
            f"{HEAD} | base: 5 | {DEAL} | | round: 2 | case: 1 !bad-header | {DEAL}",
            "none",
        ),
        "it lists the order of the hands": (
            f"game: gdy-classic | 玩者：Ann，Bo，Cy !unknown-key | {DEAL}",
            "final 20 -10 -10",
        ),
        "it lists another order": (f"game: gdy-classic | 玩者：Ann，Cy，Bo !bad-header | {DEAL}", "none"),
        "right scores": (f"{HEAD} | {DEAL} | 结局：Ann +20, Bo -10, Cy -10 !unknown-key", "final 20 -10 -10"),
        "wrong scores": (
            f"{HEAD} | {DEAL} | 结局：Ann +9, Bo -1, Cy -8 !unknown-key !wrong-result",
            "final 20 -10 -10",
        ),
    },
)
def test_what_may_be_another_word_is_an_error_only_if_its_line_is_missed(text, settlement):
    expect(text, settlement)


def test_a_value_that_a_semicolon_cuts_off_convicts_nobody():
    expect("game: pdk-16 | players: A B C | omit: ;asses !syntax | A: 3 | B: 7 | B: 8", "none")


def test_a_position_without_its_room_is_not_taken_for_a_sheet():
    expect("players: A B C !bad-header | omit: opening | B: holds 8 * K | A: 7 7 | B: pass")


@pytest.mark.parametrize(
    "text",
    [
        "大家辛苦了",
        "Thanks, Ann.",
        "共 2 局，用时 45 分钟",
        "Ann won twice",
        "总局数：2 !unknown-key",
        "total: Ann +40, Bo -20, Cy -20 !unknown-key",
    ],
)
def test_harmless_text_after_the_last_game_voids_nothing(text):
    expect(f"{HEAD} | {DEAL} | round: 2 | {DEAL} | | {text}", "final 20 -10 -10")


@each_of(
    "text",
    {
        "more cards left than a hand can hold": f"{GDY} | 乙剩9 !hand-size | 丙剩 3 5 8",
        "the same, by their names": f"{GDY} | 乙剩 3456789 !hand-size | 丙剩 3 5 8",
        "a hand larger than any deal": f"{GDY} | 乙手牌 7张 !hand-size",
        "more cards played and left than were dealt": f"{PDK} | 乙 34567 | 乙剩12张 !hand-size | 丙剩2张",
        "more bombs than the cards played": f"{PDK} | 炸弹 乙4 !bad-header | {LEFT}",
        "more bombs than the deck makes": f"{GDY} | 炸弹 16 !bad-header | {LEFT}",
        "a huge number of bombs": f"{GDY} | 炸弹 999999999999 !bad-header | {LEFT}",
        "the winner shut out": f"{GDY} | 被关 甲 !bad-header | {LEFT}",
        "both shut out, though one must have dealt": f"{GDY} | 被关 乙 丙 !bad-header | {LEFT}",
        "shut out with too few cards": f"{GDY} | 庄家 甲 | 被关 乙 !bad-header | {LEFT}",
        "shut out without a full hand": f"{PDK} | 被关 丙 !bad-header | 乙剩5张 | 丙剩3张",
        "shut out, yet bombed": f"{PDK} | 规则：反关 | 炸弹 丙2 | 乙剩5张 | 丙剩3张（被关） !bad-header",
        "the winner liable": f"{PDK} | 包赔：甲 !bad-header | {LEFT}",
        "liable where nobody can be": f"{PDK} | 规则：不包赔 | 包赔：乙 !bad-header | {LEFT}",
        "two liable players": f"{PDK} | 包赔：乙 | 乙剩5张 | 丙剩3张（包赔） !bad-header",
        "the bird without its house rule": f"{PDK} | 扎鸟：乙 !bad-header | {LEFT}",
        "three jokers left": f"{GDY} | 乙剩3张（有2个王） | 丙剩3张（有1个王） !bad-header",
        "no wilds, beside a wild": f"{GDY} | 乙剩 4 王 无王 !bad-header | 丙剩 5 9",
        "suits lost in saving": f"{PDK} | 乙剩 ?4 ?5 !syntax | 丙剩 6 7",
        "the same, after the rank": f"{PDK} | 乙剩 4? 5? !syntax | 丙剩 6 7",
        "a 2 or two kickers": f"{PDK} | 甲手牌 10张 | 甲 555带2 !syntax",
    },
)
def test_what_cannot_be_true_is_not_settled(text):
    expect(text, "none")


@each_of(
    ("text", "settlement"),
    {
        "liable by a header": (f"{PDK} | 包赔：丙 | 乙剩3张 | 丙剩6张", "final 9 0 -9"),
        "liable by a remark": (f"{PDK} | 乙剩3张（包赔） | 丙剩9张", "final 12 -12 0"),
        "liable by a statement": (f"{PDK} | 乙剩3张 | 丙剩9张 | 乙包赔", "final 12 -12 0"),
        "a bomb by a remark": (f"{PDK} | 乙剩5张（炸弹1个） | 丙剩3张", "final -2 15 -13"),
        "the winner's bomb": (f"{PDK} | 甲剩4张 | 丙剩5张 | 炸弹 乙1", "final -14 29 -15"),
        "the bird doubles its holder": (
            f"{PDK} | 规则：扎鸟 | 乙剩5张 | 丙剩3张 | 扎鸟：乙",
            "final 13 -10 -3",
        ),
        "wilds and a shut-out by remarks": (
            f"{GDY} | 乙剩3张（有一个王） | 丙剩5张（被关，无王）",
            "final 16 -6 -10",
        ),
        "no wilds, said by each": (f"{GDY} | 甲出完 | 乙剩2张 无王 | 丙剩3张 无王", "final 5 -2 -3"),
        "no wilds, said once": (f"{GDY} | 乙剩2张 | 丙剩3张 | 无王", "final 5 -2 -3"),
        "a shut-out by a header": (f"{GDY} | 被关 乙 | {LEFT}", "final 6 -4 -2"),
        "facts in English": (
            position("gdy-wild", "B: shows 3 cards (2 wilds, 1 bomb) | C: shows 4 5 | A: out"),
            "final 28 -24 -4",
        ),
        "a result that only an unseen liability explains": (
            f"{PDK} | 乙剩3张 | 丙剩6张 | 结算：甲 +9，乙 0，丙 -9",
            "provisional 9 0 -9",
        ),
        "liability shown by the moves": (
            f"{PDK} | 乙：5 !liability | 丙：9 | 乙：剩 K 8 4 | 甲：剩6张",
            "final 0 -9 9",
        ),
        "the third hand is uncounted": (f"{PDK} | 甲：5 !liability | 乙：9 | 乙出完 | 甲：剩 K 4", "none"),
        "playing on shows it was no last hand": (f"{PDK} | 甲999 !bare-triple | 乙过 | 丙过 | 甲5", "none"),
        "so does announcing": (f"{PDK} | 甲9994 报单 !missing-kickers", "none"),
        "it may have been a last hand": (f"{PDK} | 甲999 | 乙过 | 丙过", "none"),
        "the winner cannot lose": (
            f"{GDY} | 甲手牌 3 | 甲3 | 结算：甲 -4，乙 +2，丙 +2 !wrong-result",
            "none",
        ),
        "a counted hand cannot owe that": (
            f"{GDY} | 甲手牌 3 | 乙手牌 4 K | 甲3 | 结算：甲 +7，乙 -3，丙 -4 !wrong-result",
            "none",
        ),
        "an uncounted hand can": (
            f"{GDY} | 甲手牌 3 | 乙手牌 4 K | 甲3 | 结算：甲 +12，乙 -2，丙 -10",
            "none",
        ),
        "unwritten draws leave the hands open": (
            f"{GDY} | 省略 过牌 摸牌".replace("残局 | 省略", "省略 开局")
            + " | 甲手牌 49K | 甲4 | 甲9 | 甲剩K",
            "none",
        ),
        "a whole game that inherits a position": (
            f"{GDY} | {LEFT} | 第2局 !unclear-game | 甲手牌 345678 | {WHOLE}",
            "provisional 10 -5 -5",
        ),
        "the same, said to be whole": (
            f"{GDY} | {LEFT} | 第2局 | 省略：无 | 甲手牌 345678 | {WHOLE}",
            "final 20 -10 -10",
        ),
        "a cap that could be meant two ways": (
            f"{GDY.replace('|', '!ambiguous-cap |', 1)} | 规则：4倍封顶 | 炸弹3 | {LEFT}",
            "final 16 -8 -8",
        ),
        "the same cap, where both agree": (f"{GDY} | 规则：4倍封顶 | 炸弹1 | {LEFT}", "final 8 -4 -4"),
    },
)
def test_positions(text, settlement):
    expect(text, settlement)
    typed = record(text)[0]
    assert gists(formatted(typed, "zh")) == gists(formatted(typed, "en")) == gists(typed)


def test_a_position_says_what_it_assumed():
    out = run("-", stdin=record(f"{GDY} | {LEFT} | 第2局 | 炸弹1 | {LEFT}")[0]).out
    assert out.count("no play was checked") == 2
    assert "no bomb or shut-out is written down" in out and "no shut-out is written down" in out


def test_an_ignored_fault_does_not_hide_a_wrong_result():
    moves = "A: holds 4 9 | B: holds 7 | C: holds 5 K | A: 4 | B: 7"
    for scores, doubts in (("A -1, B +3, C -2", []), ("A -10, B +30, C -20", ["doubtful-result"])):
        text, status = record(position("gdy-classic", f"{moves} | result: {scores}"))[0], len(doubts)
        assert [finding.code for finding in check(text)[0].findings] == ["wrong-step", *doubts]
        done = run("-", "--ignore", "wrong-step", stdin=text)
        assert (done.returncode, "wrong-result" in done.out) == (status, bool(status))


@each_of(
    "moves",
    {
        "spellings of kickers": "甲手牌 10张 | 甲 555带俩 | 乙 666带对4 | 丙 777（带两张） | 甲 999（带34）",
        "any kickers that it held": "甲手牌 5553489 | 甲 555带两张 | 乙过 | 丙过 | 甲 9 | 乙过 | 丙过 | 甲 3",
        "but no others": "甲手牌 5553489 | 甲 555带两张 | 乙过 | 丙过 | 甲 K !card-not-held",
        "one counted kicker is too few": "甲手牌 10张 | 甲 555带一张 !missing-kickers",
        "more kickers than the hand has": "甲手牌 5554 | 甲 555带两张 !card-not-held",
        "the 2 is the card that it holds": "甲手牌 5552 | 甲 555带2",
        "airplanes with counted kickers and a range": "甲 333444带四张 | 乙 555到666带7789",
        "a range of pairs": "甲 33到55 | 乙 667788",
        "a play taken back": "甲 4 | 乙 3（撤回） !withdrawn-play | 乙 5",
        "suits as letters": "甲：手牌 S5 H5 | 乙：手牌 D-3 C-10 | 甲：S5H5",
    },
)
def test_what_people_write(moves):
    expect(f"{PDK} | {moves}")


def test_traditional_characters_in_big5(tmp_path):
    text = "遊戲：跑得快十六張\n玩家：張三，陳生，丙\n殘局\n"
    text += "張三：手牌 紅心5 方塊5\n陳生剩2張\n丙剩3張\n張三：對5\n"
    (tmp_path / "game.txt").write_bytes(text.encode("big5"))
    (game,) = gdylint.check_file(tmp_path / "game.txt", encoding="big5")
    assert game.settlement.scores == {"張三": 5, "陳生": -2, "丙": -3}


def test_names_that_could_be_cards_need_no_colon_unless_they_are_plainly_cards():
    expect("跑得快十六张 | 玩家 Sa 丁 D | 残局 | Sa 5 丁 6 D 4 !too-low")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("不包赔", "liability=no"),
        ("非必出", "must-beat=no"),
        ("炸弹不翻倍", "bomb-cap=0"),
        ("王不可单出", "lone-wild=no"),
        ("不能4带3", "four-with-three=no"),
        ("不扎鸟", "bird=no"),
        ("报单不输", "last-card-free=yes"),
        ("no-liability", "liability=no"),
        ("8局/2人房/16张/有大必管/可4带2/显示牌数", "seats=2, must-beat, four-with-two"),
    ],
)
def test_labels_as_apps_show_them(typed, meant):
    assert read_rules(typed) == read_rules(meant)


@pytest.mark.parametrize(
    ("text", "wrong", "quoted"),
    [
        (
            f"game: gdy-wild | omit: opening | {' | '.join(f'{n}: holds 5' for n in 'ABCD')}",
            "",
            "rules: seats=4",
        ),
        (f"{HEAD} | rocket: yes | {DEAL}", "rocket: yes", "rules: rocket=yes"),
        (f"{HEAD} | basr: 10 | {DEAL}", "basr: 10", "base: 10"),
        (f"{HEAD} | 低分：10 | {DEAL}", "低分：10", "底分: 10"),
        (f"{HEAD} | rules: must-baet | {DEAL}", "must-baet", "must-beat"),
        (f"{HEAD} | 王不可单出 | {DEAL}", "王不可单出", "rules: 王不可单出"),
        (f"{PDK} | 规则：炸单可拆 | {LEFT}", "炸单可拆", "炸弹可拆"),
        (f"{PDK} | 包赔：否 | {LEFT}".replace("包赔", "反关"), "反关：否", "rules: 反关=否"),
        (f"{PDK} | 扎鸟：乙 | {LEFT}", "", "rules: bird"),
        (f"{GDY} | 乙剩9 | 丙剩 5 9", "剩9", "shows 1个9"),
        (f"{GDY} | 规则：4倍封顶 | 炸弹3 | {LEFT}", "4倍封顶", "2炸封顶"),
        (f"{GDY} | 规则：4倍封顶 | 炸弹3 | {LEFT}", "4倍封顶", "4分封顶"),
        (f"{PDK} | 甲手牌 10张 | 甲 555带2", "带2", "带两张"),
        (f"{PDK} | 甲：psas", "甲：psas", "甲: pass"),
    ],
)
def test_following_a_fix_removes_the_finding(text, wrong, quoted):
    finding = next(each for each in check(text)[0].findings if each.code != "not-verified")
    assert f"`{quoted}`" in finding.message
    mended = text.replace(wrong, quoted) if wrong else text.replace(" | ", f" | {quoted} | ", 1)
    assert finding.code not in gist(check(mended)[0])[2]


@pytest.mark.parametrize(
    "line",
    [
        "规则：不包陪",
        "规则：炸弹不可折了",
        "规则：允许全癞",
        "规则：轮流摸排",
        "加分：5 | 底分：2",
        "扎鸟：丁",
    ],
)
def test_no_advice_is_a_rules_opposite_or_another_games(line):
    (game,) = check(f"{PDK} | {line} | {LEFT}")
    guesses = re.findall("did you mean `(.*?)`", " ".join(finding.message for finding in game.findings))
    assert game.findings and set(guesses) <= {"不包赔"}


@pytest.mark.parametrize(
    ("text", "said", "not_said"),
    [
        (f"{GDY} | 炸弹1 | {LEFT} | 结算：甲 +2，乙 -1，丙 -1", "`shut-out`", "`bombs`"),
        (f"{GDY} | 乙剩2张 | 丙剩 5 9", "name the cards in `乙: shows …`", "add"),
        (position("gdy-thrill", "B: holds 9 ? | A: 4 | B: pass"), "name every card that B held", "B: holds"),
    ],
)
def test_no_advice_asks_for_a_line_that_is_there(text, said, not_said):
    message = check(text)[0].findings[-1].message
    assert said in message and not_said not in message


def test_explain_and_judge_tell_the_whole_truth():
    assert "红桃3先出" not in run("explain", "pdk-16").out
    thrill = run("explain", "gdy-thrill").out
    assert "from 4 up to A" in thrill and "a longer bomb a shorter one" in thrill
    listed = run("judge", "gdy-wild", "--hand", "456789TJQ***").out
    assert "…" not in listed and len(listed) > 1000


SESSION = "全场 | 跑得快十六张 | 底分 2 | 裁判：老周 | 残局 |"


def test_a_session_opens_settings_for_every_later_game():
    table = f"第1局 | 桌号 1 | 玩家 甲 乙 丙 | {LEFT}"
    text = f"{SESSION} | {table} | | 第2局 | 底分 5 | {LEFT} | | 第3局 | {LEFT} | | 全场 | 底分 3 | | {table}"
    expect(text)
    assert [game.settlement.base for game in check(text)] == [2, 5, 2, 3]
    typed = record(text)[0]
    assert gists(formatted(typed)) == gists(typed)
    out = run("-", stdin=typed).out
    assert (out.count("referee: 老周"), out.count("table: 1")) == (4, 4)


def test_the_referees_rulings():
    text = f"{GDY} | 乙剩3张 | 丙剩2张 | 罚分：乙 10（悔牌） | penalty: 丙 -2 | 确认：老周"
    text += " | 第2局 | 甲3 | 作废：发错牌"
    first, second = check(text)
    assert (first.settlement.status, first.confirmed, first.settlement.scores["乙"]) == ("final", "老周", -3)
    assert [tuple(vars(each).values()) for each in first.penalties] == [("乙", 10, "悔牌"), ("丙", 2, "")]
    assert (second.void, second.settlement, second.penalties) == ("发错牌", None, ())
    assert [(game.void, game.penalties) for game in gdylint.check_text(formatted(record(text)[0]))] == [
        (game.void, game.penalties) for game in (first, second)
    ]
    expect(f"{GDY} | 甲手牌 4 9 | 乙手牌 7 | 丙手牌 5 K | 甲4 | 乙7 !wrong-step | 确认", "final -1 3 -2")
    expect(f"{GDY} | 乙剩3张 | 丙剩2张 | confirmed: no | void: no", "provisional")
    expect(f"{GDY} | {LEFT} | 罚分：丁 10 !bad-header", "none")
