"""Reading statements, headers and files of several games."""

import pytest
from support import check, expect, gist, position

from gdylint.inputs.common.remembered import ACTIONS
from gdylint.words.notation import Notation


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("8910JQ", "8 9 10 J Q"),
        ("8 9 0 j q", "8 9 10 J Q"),
        ("t,T、１０", "10 10 10"),
        ("♠3♥3", "♠3 ♥3"),
        ("3♠3♥", "♠3 ♥3"),
        ("3s10hAd", "♠3 ♥10 ♦A"),
        ("3 ♠4", "3 ♠4"),
        ("黑3 红心4 方片5 草花6 ♠️7", "♠3 ♥4 ♦5 ♣6 ♠7"),
        ("对5", "5 5"),
        ("一对5", "5 5"),
        ("对55", "5 5"),
        ("对10", "10 10"),
        ("三个9带34", "9 9 9 3 4"),
        ("3个9+对4", "9 9 9 4 4"),
        ("3-7", "3 4 5 6 7"),
        ("10到A", "10 J Q K A"),
        ("对王", "small-joker big-joker"),
        ("双王", "small-joker big-joker"),
        ("赖子 癞子 癞 ＊", "* * * *"),
        ("56癞 (7)", "5 6 *=7"),
        ("王当4 5 6（顺子）", "joker=4 5 6 (straight)"),
        ("出 55 报单。", "5 5 报单"),
        ("plays 7 (slow; 20:16) withdrawn", "7 (withdrawn) (slow; 20:16)"),
        ("7（报牌，慢）", "7 announce (慢)"),
        ("要不起", "pass"),
        ("-", "pass"),
        ("抓牌８", "draws 8"),
        ("起手 5??", "holds 5 ? ?"),
        ("剩2张", "shows 2 cards"),
        ("剩34", "shows 3 4"),
        ("剩1张K", "shows K"),
    ],
)
def test_statements(typed, written):
    assert Notation("en").action(ACTIONS[typed]) == written


@pytest.mark.parametrize(
    ("typed", "fix"),
    [
        ("1 1", "did you mean `A: A A`?"),
        ("♠ 3", "did you mean `A: ♠3`?"),
        ("7-3", "did you mean `A: 3-7`?"),
        ("999（34）", "did you mean `A: 999 34`?"),
        ("psas", "did you mean `A: pass`?"),
        ("draws", "did you mean `A: draws ?`?"),
        ("5 B: 6", "did you mean `A: 5; B: 6`?"),
        ("K-2", "within 3 to A"),
        ("对555", "write each card out"),
        ("对10 10", "write each card out"),
        ("5 ?", "write the card that was played"),
        ("收回", "write it after the play"),
        ("王", "`small-joker` or `big-joker`"),
        ("5 *=5", "no wilds"),
        ("", "incomplete"),
    ],
)
def test_what_is_not_understood_comes_with_its_fix(typed, fix):
    game = expect(position("pdk-rocket", f"A: {typed} !syntax"), "none")
    assert fix in game.findings[0].message


CLEAN = (
    "game: gdy-classic | players: 甲, 乙, 丙 | base: 10"
    " | omit: draws | 甲: 3 4 5 | 乙: pass | 丙: pass | 甲: 9 9 9 9"
)


@pytest.mark.parametrize(
    "text",
    [
        (
            "玩法：干瞪眼·经典场 | 玩家：甲、乙、丙 | 基数：１０"
            " | 省略：摸牌 | 甲：345；乙：过；丙：不出。| 甲：9999"
        ),
        "干瞪眼（经典） | 玩家 甲 乙 丙 | 底分10 | 省略摸牌 | 甲345 乙过，丙过 | 甲 四个9",
        (
            "友谊赛 | ===== | | GAME : GDY-Classic | players: 甲 乙 丙"
            " | base 10 | omit: draws, passes | 甲: 345 | 甲: 9999"
        ),
        CLEAN.replace("甲: 3", "1. 甲: 3").replace("乙:", "2、乙:").replace("丙: p", "[20:15:03] 丙: p"),
        CLEAN.replace("| 甲: 9", "# 好牌; 乙: 5 | ---- | 20:16 甲:\t9\u200b"),
        "干瞪眼 | " + CLEAN,
        "干瞪眼经典场 | " + CLEAN,
        "Game night | Round robin | " + CLEAN + " | note: close; 甲: 5 was slow | x-camera: 2",
    ],
)
def test_an_ordinary_record_gives_the_result_of_a_clean_one(text):
    (game,) = check(text)
    assert gist(game) == gist(check(CLEAN)[0])
    assert game.settlement.scores == {"甲": 400, "乙": -200, "丙": -200}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("game: 跑得快 !bad-header | players: A B C", "pdk-16, pdk-15, pdk-rocket"),
        ("game: gdy-clasic !bad-header", "did you mean `gdy-classic`?"),
        ("players: A B C !bad-header | omit: none | A: 5", "names no room"),
        ("game: pdk-16 !bad-header | A: 5", "does not name its 3 players"),
        ("game: pdk-16 | players: A, a, B !bad-header", "two players are called A"),
        ("game: pdk-16 | players: A, B, result !bad-header", "cannot be called result"),
        ("game: pdk-16 | players: A B C | base: 0 !bad-header", "positive number"),
        ("game: pdk-16 | players: A B C | base: 1234567890123 !bad-header", "12 digits"),
        ("game: pdk-16 | players: A B C | base: 1 | base: 2 !bad-header", "twice"),
        ("game: pdk-16 | players: A B C | bsae: 2 !bad-header", "did you mean `base: 2`?"),
        ("game: pdk-16 | players: A B C | rule: bird !bad-header", "did you mean `rules: bird`?"),
        ("game: pdk-16 | players: A B C | bird: yes !bad-header", "write `rules: bird=yes`"),
        ("game: pdk-16 | players: A B C | dealer: D !bad-header", "not in this game"),
        ("game: pdk-16 | players: A B C | bombs: A 1 !bad-header", "omit: opening"),
        ("game: pdk-16 | players: A B C | A: 5 | base: 2 !bad-header", "after the moves"),
        ("game: pdk-16 | players: A B C | A: 5 | B: holds 16 cards !bad-header", "after the moves"),
        ("game: pdk-16 | players: A B C | A: 5 | result: A 1, B -1 !bad-header", "each player's score"),
        ("game: pdk-16 | players: Ann Bo Cy | Ann: 5 | Bob: 6 !unknown-player", "did you mean `Bo`?"),
        ("game: pdk-16 | players: A B C | omit: opening | seat: 5 !unknown-key | A: 5", "not used"),
        ("game: pdk-16 | players: A B C | A 5 !syntax", "write `A: 5`"),
        ("game: pdk-16 | players: 小王 小李 老张 | 老张 5，小王 6 !syntax", "write `老张: 5; 小王: 6`"),
        ("game: pdk-16 | players: P P2 Q | P23 !syntax", "colon"),
        (
            "game: pdk-16 | players: 甲 乙 丙 | 甲5 | 出了个7 !syntax | 乙6",
            "neither a statement nor a title",
        ),
        ("甲先出 !syntax | game: pdk-16 | players: 甲 乙 丙", "starts with the name 甲"),
        ("必须管 !syntax | game: pdk-16 | players: 甲 乙 丙", "write `rules: 必须管`"),
        ("底分0 !syntax | game: pdk-16 | players: 甲 乙 丙", "looks like a `base` line"),
        ("game: pdk-16 | players: Ann Bo Cy | Anna 7 !syntax", "neither a statement nor a title"),
        (
            "本局必须管 !syntax | game: pdk-16 | players: 甲 乙 丙 | 残局 | 甲：剩34 | 乙：剩56",
            "give `rules`",
        ),
        (
            "夜场 底分为10 !syntax | game: pdk-16 | players: 甲 乙 丙 | 残局 | 甲：剩34 | 乙：剩56",
            "give `base`",
        ),
        ("Dear all, !no-game | see you on Friday", "no game"),
    ],
)
def test_bad_headers_and_lines(text, said):
    assert said in expect(text).findings[-1].message


@pytest.mark.parametrize(
    "names",
    [
        ("Mary Ann", "杨过", "a"),
        ("1", "2", "3"),
        ("庄家", "id", "局长"),
        ("P-1", "玩家2", "=1+1"),
        ("ida", "base", "过"),
    ],
)
def test_names(names):
    a, b, c = names
    moves = f"{a.upper()}: 22 | {b}:pass | {c}: 555 # ok"
    text = (
        f"game: gdy-wild | players: {a}, {b}, {c} | omit: opening"
        f" | {a}: holds 2249 | {b}: holds K | {c}: holds 555"
    )
    game = expect(f"{text} | {moves} | result: {a} -4, {b} -2, {c} 6", "final -4 -2 6")
    assert game.players == names


def test_a_move_that_looks_like_a_time():
    expect("game: gdy-wild | players: 1 2 3 | omit: opening | 20:15 1:44 | 2:66 # fast !wrong-step | 3. 3:77")


def test_columns_count_in_the_text_as_typed():
    text = "玩法：跑得快十六张|玩家：甲，乙，丙|残局|乙：手牌 ♠️5 K|甲：\u200b♥️4；乙：\u200b♠️５ ♦️５"
    finding = check(text)[0].findings[-1]
    line = text.rsplit("|", 1)[1]
    assert (finding.code, line[finding.column - 1 : finding.end_column - 1]) == ("card-not-held", "♦️５")


GAME = "game: gdy-wild | players: A B C | base: 5 | rules: wild-penalty=no | A: 445566"


@pytest.mark.parametrize(
    ("between", "ids"),
    [
        ("id: 1 | | id: 2", ("1", "2")),
        ("id: 2", (None, "2")),
        ("id: 1 | | Second game | | id: 2 # or so", ("1", "2")),
        ("id: #1 |", ("#1", None)),
    ],
)
def test_headers_go_with_the_game_that_no_blank_line_parts_them_from(between, ids):
    assert tuple(game.id for game in check(f"{GAME} | {between} | {GAME}")) == ids


def test_a_slip_that_touches_a_game_is_not_the_next_ones_title():
    expect(f"{GAME} | reslut A 100, B -50, C -50 !syntax | | {GAME}", "final")


def test_names_keep_their_symbols():
    game = expect(
        "game: gdy-wild | players: 【队】乙❤️，Ｂｏ，Cy Jr."
        " | Cy Jr.: 445566 | 结算：[队]乙♥ -10, bo -10, cy jr +20"
    )
    assert game.players == ("【队】乙❤️", "Bo", "Cy Jr")


def test_scores_may_be_run_together():
    expect("game: gdy-wild | players: 甲 乙 丙 | 甲445566 | 结算：甲+20乙-10丙-10", "provisional 20 -10 -10")


def test_a_round_with_some_of_the_hands_keeps_the_players_that_the_hands_named():
    first = "game: gdy-wild | A: holds 445566 | B: holds 79JK2 | C: holds 79JK2 | A: 445566"
    assert expect(
        f"{first} | round: 2 | B: holds 778899 | B: 778899", "provisional -10 20 -10"
    ).players == tuple("ABC")


def test_only_later_rounds_inherit():
    expect(f"{GAME} | 第二局 | B: 778899", "final -50 100 -50")
    expect(f"{GAME} | round: 2 | base: 1 | players: A, B, D | B: 778899", "final -10 20 -10")
    expect(f"{GAME} | round: 1 !bad-header | B: 778899", "none")
    expect(f"{GAME} | game: gdy-wild !bad-header | B: 778899", "none")


def test_a_round_does_not_inherit_a_guess():
    expect(
        (
            "game: gdy-wild | players: A B C | base: x !bad-header"
            " | A: 445566 | round: 2 !bad-header | A: 445566"
        ),
        "none",
    )


@pytest.mark.parametrize(
    "fault", ["gmae: gdy-wild", "game: gdy-wild | A: ((", "game: gdy-wild | " + "x" * 10_001]
)
def test_a_bad_game_costs_no_other(fault):
    first, bad, last = check(f"{GAME} | | {fault} | A: 5 | | {GAME}")
    assert first.settlement == last.settlement and first.settlement.status == "final"
    assert bad.findings and not bad.settlement


def test_the_room_option_is_for_records_that_name_none():
    assert [game.room for game in check(f"players: A B C | A: 5 | {GAME}", room="十五张")] == [
        "pdk-15",
        "gdy-wild",
    ]
