"""An evening that several tables feed: ruled scores, plain scores, stages, aliases and fines."""

import json

import pytest
from support import formatted, run

from gdylint import check_text
from gdylint.cli.standings import standings as standings_command
from gdylint.judging.games import check_lines
from gdylint.model.settings import Defaults
from gdylint.standings.ranking import evening_of
from gdylint.words import Words

GAME = "玩法：跑得快十六张\n玩家：老王，李姐，小陈\n残局\n李姐剩5张\n小陈剩7张\n"
RULED = "改判：老王 -12，李姐 +3，小陈 +9（有大不出，两次！）\n"
FOUL = "game: pdk-16\nplayers: Ann, Bo, Cy\nomit: opening\n"
FOUL += "Ann: holds 4\nBo: holds 5 9 K\nCy: holds 6 7 J\nCy: J\nAnn: 4\n"
SLIP = "跑得快十六张\n轮次,桌号,局,选手1,剩牌1,选手2,剩牌2,选手3,剩牌3\n"


@pytest.fixture
def ranked(tmp_path, capsys):
    def standings(*texts, **options):
        for number, text in enumerate(texts):
            (tmp_path / f"{number}.txt").write_text(text, "utf-8")
        status = standings_command([str(tmp_path)], Words("en"), "json", **options)
        whole = json.loads(capsys.readouterr().out)
        whole["totals"] = {row["player"]: row["total"] for row in whole["standings"]}
        whole["said"] = [f"{each['code']}: {each['message']}" for each in whole["warnings"]]
        return whole | {"status": status}

    return standings


def codes(text, **options):
    return [finding.code for game in check_text(text, **options) for finding in game.findings]


@pytest.mark.parametrize(
    "text",
    [
        GAME + RULED,
        GAME + "\n" + RULED,
        GAME + RULED.replace("：", " ", 1),
        "跑得快十六张 老王跑了 李姐剩5张 小陈剩7张\n" + RULED,
        "跑得快十六张\n局,老王,李姐,小陈\n1,0,5,7\n" + RULED,
        "跑得快十六张\n局,老王,李姐,小陈,改判\n1,0,5,7,老王-12 李姐+3 小陈+9\n",
        "玩法：跑得快十六张\n玩家：老王，李姐，小陈\n残局\n老王：9\n李姐：8\n" + RULED,
        RULED,
    ],
)
def test_ruled_scores_replace_the_games(ranked, text):
    result = ranked(text)
    assert (result["status"], result["totals"]) == (0, {"小陈": 9, "李姐": 3, "老王": -12})
    assert [remark["kind"] for remark in result["remarks"]] == ["ruled"]
    assert [row["wins"] for row in result["standings"]] == [0, 0, 0]


def test_a_ruling_hides_no_finding_and_keeps_both_figures(ranked):
    text = FOUL + "ruled: Ann -6, Bo +3, Cy +3 (too low)"
    (game,) = check_text(text)
    assert [finding.code for finding in game.findings] == ["too-low"]
    assert (game.settlement.scores["Ann"], game.ruled.scores["Ann"], game.ruled.reason) == (5, -6, "too low")
    assert "it would have been Ann +5" in ranked(text)["remarks"][0]["message"]


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("改判：老王 -12，李姐 +3，小陈 +8", "add up to -1"),
        ("改判：老王 -3，李姐 +3", "one score for each player"),
        ("改判：老王 -12，李姐 +3，老赵 +9", "老赵"),
        ("改判：老王包赔", "not each player's score"),
        (RULED + "作废", "both void and"),
        (RULED + RULED, "twice"),
        ("罚分：老王 20，李姐 -10，小陈 -10", "write `ruled:`"),
        ("罚分：老王 -20，李姐 +10，小陈 +10", "write `ruled:`"),
        ("\n" + RULED + GAME, "between two games"),
        ("别名：老王", "who is who"),
        ("别名：老王=李姐", "both play"),
        *(
            (f"罚分：李姐 {text}", "penalty")
            for text in ("免罚5分", "不罚10分", "奖10分", "10 撤销", "三四分")
        ),
    ],
)
def test_a_ruling_that_is_unclear_is_an_error(ranked, lines, said):
    result = ranked(GAME + lines)
    assert result["status"] == 1 and said in result["remarks"][-1]["message"]


def test_a_referees_words_keep_their_punctuation():
    (game,) = check_text(GAME + RULED + "罚分：老王 5（悔牌，两次！）\n确认：张裁判（主）")
    assert (game.ruled.reason, game.penalties[0].reason) == ("有大不出，两次！", "悔牌，两次！")
    assert game.confirmed == "张裁判（主）"


@pytest.mark.parametrize(
    ("more", "options", "found"),
    [
        ("", [], ["too-low", "doubtful-result"]),
        ("", ["--ignore", "too-low"], ["wrong-result"]),
        ("confirmed", [], ["too-low", "wrong-result"]),
    ],
)
def test_a_foul_hides_no_payout(tmp_path, more, options, found):
    (tmp_path / "a.txt").write_text(f"{FOUL}result: Ann +9999, Bo -9997, Cy -2\n{more}")
    (game,) = json.loads(run(str(tmp_path / "a.txt"), "--format", "json", *options).out)["games"]
    assert [finding["code"] for finding in game["findings"]] == found
    assert codes(FOUL + "result: Ann +5, Bo -3, Cy -2") == ["too-low"]


SCORES = "结算：周哥 +23，吴老师 -8，郑三 -15\n"


@pytest.mark.parametrize(
    ("text", "times"),
    [
        ("周哥+23 吴老师-8 郑三-15", 1),
        ("第1局\n玩家：周哥，吴老师，郑三\n" + SCORES, 1),
        (f"第1局\n{SCORES}第2局\n{SCORES}", 2),
        (f"玩法：跑得快十六张\n只记分\n第1局\n{SCORES}\n第2局\n{SCORES}", 2),
        (f"只记分\n{SCORES}\n只记分\n{SCORES}", 2),
        ("第1轮 第1局 周哥+23 吴老师-8 郑三-15\n第2轮 第1局 周哥+23 吴老师-8 郑三-15", 2),
        ("局,玩家1,得分1,玩家2,得分2,玩家3,得分3\n1,周哥,23,吴老师,-8,郑三,-15", 1),
        ("局,周哥,吴老师,郑三\n1,赢23,输8,输15", 1),
    ],
)
def test_plain_scores_are_a_game(ranked, text, times):
    totals = {"周哥": 23 * times, "吴老师": -8 * times, "郑三": -15 * times}
    result = ranked(text, strict=True)
    assert (result["status"], result["totals"]) == (0, totals)
    assert ranked(formatted(text))["totals"] == totals


@pytest.mark.parametrize(
    ("text", "options", "code"),
    [
        (SCORES.replace("15", "14"), {}, "wrong-result"),
        ("玩法：跑得快十六张\n玩家：周哥，吴老师，郑三\n省略：无\n" + SCORES, {}, "wrong-result"),
        ("players: A, B, C\nomit: none\nresult: A +3, B -1, C -2", {"room": "pdk-16"}, "wrong-result"),
        ("只记分\n玩家：周哥，吴老师，郑三\n", {}, "bad-header"),
    ],
)
def test_scores_alone_do_not_pass_for_a_game_that_lost_its_moves(text, options, code):
    assert code in codes(text, **options)


def test_two_or_four_may_send_plain_scores(ranked):
    assert ranked("老张+5 老李-5", "老张+3 老李-1 小王-1 小赵-1")["totals"]["老张"] == 8


@pytest.mark.parametrize(
    "header",
    [
        "选手1,剩牌1,选手2,剩牌2,选手3,剩牌3",
        "姓名,剩牌,姓名,剩牌,姓名,剩牌",
        "1号选手,1号剩牌,2号选手,2号剩牌,3号选手,3号剩牌",
        "Player A,Left A,Player B,Left B,Player C,Left C",
    ],
)
def test_a_slip_has_a_name_and_a_count_for_each_seat(ranked, header):
    text = f"跑得快十六张\n局,{header},炸弹\n1,老王,0,李姐,5,小陈,8,\n2,小陈,0,老王,2,李姐,7,小陈\n3,,,,,,,"
    assert ranked(text)["totals"] == {"小陈": 21, "老王": 1, "李姐": -22}


def test_a_slip_may_list_its_names_first(ranked):
    text = "跑得快十六张\n局,选手1,选手2,选手3,剩牌3,剩牌2,剩牌1\n1,老王,李姐,小陈,8,5,0"
    assert ranked(text)["totals"] == {"老王": 13, "李姐": -5, "小陈": -8}


def slips(*games):
    tables = {1: "老王,0,李姐,5,小陈,8", 2: "张伟,0,刘洋,2,赵敏,3", 3: "老王,0,刘洋,2,赵敏,3"}
    return SLIP + "".join(f"{stage},{table},{round},{tables[table]}\n" for stage, table, round in games)


WHOLE = [(stage, table, round) for stage in (1, 2, 3) for table in (1, 2) for round in (1, 2)]


@pytest.mark.parametrize(
    ("games", "said"),
    [
        (WHOLE, []),
        ([(stage, table, round + 2 * stage - 2) for stage, table, round in WHOLE], []),
        (WHOLE[:-1], ["missing-round: table 2 has no record of stage 3, round 2"]),
        (WHOLE[1:], ["missing-round: table 1 has no record of stage 1, round 1"]),
        (WHOLE[:-2], ["missing-round: table 2 has no record of stage 3"]),
        (WHOLE[:4] + WHOLE[8:], ["missing-round: no table has a record of stage 2"]),
        ([(1, 1, 1), (1, 3, 1)], ["two-tables: in stage 1, 老王 plays at table 1, table 3"]),
        ([*WHOLE, ("决赛", 1, 1), ("end", 1, 1)], []),
        (
            [(1, 1, 1), (1, 1, 2), (2, 1, 1), (2, 1, 3)],
            ["missing-round: no table has a record of stage 2, round 2"],
        ),
    ],
)
def test_what_is_missing_from_a_stage(ranked, games, said):
    result = ranked(slips(*games), strict=True)
    assert [each.partition(";")[0] for each in result["said"]] == said
    assert result["status"] == bool(said)


def test_a_missing_table_is_known_by_its_players_if_it_has_no_number(ranked):
    games = "第1轮 第1局 老王+2 李姐-1 小陈-1\n第1局 张伟+2 刘洋-1 赵敏-1\n第2轮 第1局 老王+4 李姐-2 张伟-2"
    (said,) = ranked(games)["said"]
    assert said.startswith("missing-round: 小陈, 刘洋, 赵敏 have no game in stage 2")


def test_without_stages_a_numbered_table_starts_at_the_first_round(ranked):
    late = "第1局 老王+2 李姐-1 小陈-1\n第2局 老王+4 李姐-2 小陈-2", "第2局 张伟+2 刘洋-1 赵敏-1"
    assert ranked(*late)["said"] == []
    assert ranked(late[0], "2号桌 " + late[1])["said"][0].startswith(
        "missing-round: table 2 has no record of round 1"
    )


def test_columns_come_in_order_and_only_for_several_parts(ranked):
    assert [part["stage"] for part in ranked(slips(("决赛", 1, 1), (10, 1, 1), (9, 1, 1)))["parts"]] == [
        "9",
        "10",
        "决赛",
    ]
    assert ranked("2026-12-19\n" + slips((1, 1, 1), (1, 1, 2)))["parts"] == []


def test_the_report_takes_the_games_stage_by_stage_and_round_by_round():
    verdicts = check_lines([slips((2, 1, 1), (1, 2, 2), (1, 2, 1), (1, 1, 2)).split("\n")], Defaults())
    played = evening_of((("slips", verdict) for verdict in verdicts), traced=False).games
    assert [(each.game.stage, each.game.round) for each in played] == [("1", 1), ("1", 2), ("1", 2), ("2", 1)]


def test_a_name_that_is_respelt_in_the_next_stage_is_pointed_out(ranked):
    stages = "第1轮 第1局 刘芳+2 李姐-1 小陈-1\n第1轮 第2局 刘芳+4 李姐-2 小陈-2\n"
    (said,) = ranked(stages + stages.replace("第1轮", "第2轮").replace("芳", "方"))["said"]
    assert said.startswith("similar-name: 刘方")


def test_a_ruling_names_its_game_by_stage_table_and_round(ranked):
    lines = "作废：第2轮1号桌第2局\n改判：第3轮 2号桌 第1局 张伟 -2 刘洋 +1 赵敏 +1"
    remarks = ranked(slips(*WHOLE) + lines)["remarks"]
    found = [(each["kind"], each["stage"], each["table"], each["round"]) for each in remarks]
    assert found == [("void", "2", "1", 2), ("ruled", "3", "2", 1)]


def test_each_stage_has_a_column(ranked, tmp_path):
    result = ranked(slips(*WHOLE[:6]))
    assert [(part["stage"], part["scores"]["老王"]) for part in result["parts"]] == [("1", 26), ("2", 26)]
    for format in ("text", "csv", "html"):
        assert "stage 2" in run("standings", str(tmp_path), "--format", format).out


def test_each_evening_of_a_league_has_a_column(ranked):
    evenings = [
        f"第1局\n日期：{day}\n{SCORES}\n第2局\n{SCORES}" for day in ("2026年12月26日", "2026-12-19 周六")
    ]
    parts = ranked(*evenings, strict=True)["parts"]
    assert [(part["date"], part["scores"]["周哥"]) for part in parts] == [
        ("2026-12-19", 46),
        ("2026-12-26", 46),
    ]


@pytest.mark.parametrize(
    "heading", ["第2轮 3号桌 第1局", "第二轮第3桌第一局", "第2轮\n3号桌\n第1局", "stage 2, table 3, round 1"]
)
def test_a_heading_gives_the_stage_the_table_and_the_round(ranked, heading):
    first, second = ranked(f"{heading}\n{GAME}作废\n\n桌号：4\n第1局\n{GAME}作废")["remarks"]
    assert [(each["stage"], each["table"], each["round"]) for each in (first, second)] == [
        ("2", "3", 1),
        ("2", "4", 1),
    ]


OTHER_NAME = GAME.replace("老王", "王建国")


@pytest.mark.parametrize(
    "texts",
    [
        [GAME + "罚分：老王 4", OTHER_NAME + "别名：老王=王建国"],
        ["别名：老王是王建国", GAME + "罚分：老王 4", OTHER_NAME],
        [GAME, OTHER_NAME, "alias: 王哥 = 老王 = 王建国\n罚分：王哥 4"],
        ["跑得快十六张\n别名：老王=王建国\n局,老王,李姐,小陈\n1,0,5,7\n罚分：老王 4", OTHER_NAME],
        ["老王+12 李姐-5 小陈-7\n别名：老王=王建国\n罚分：老王 4", OTHER_NAME],
    ],
)
def test_an_alias_holds_for_the_whole_evening(ranked, texts):
    result = ranked(*texts, strict=True)
    assert (result["status"], result["totals"]) == (0, {"王建国": 20, "李姐": -10, "小陈": -14})
    assert result["games"] == {"counted": 2, "provisional": 0, "left_out": 0}
    assert [remark["kind"] for remark in result["remarks"]] == ["penalty"]


def test_a_game_that_is_given_under_both_names_counts_once(ranked):
    assert ranked("第1局\n" + GAME, "第1局\n" + OTHER_NAME, "别名：老王=王建国")["totals"]["王建国"] == 12


@pytest.mark.parametrize(
    ("aliases", "said"),
    [("别名：老王=李姐", "both play"), ("别名：老王=王建国，老王=王建军", "alias of both")],
)
def test_an_alias_that_cannot_be_true_is_an_error(ranked, aliases, said):
    result = ranked(GAME, aliases)
    assert result["status"] == 1 and any(said in remark["message"] for remark in result["remarks"])


def test_both_names_may_be_fined_on_one_line(ranked):
    assert ranked(GAME, "别名：老王=王建国\n罚分：老王 1，王建国 2")["totals"]["王建国"] == 9


def test_plain_scores_have_no_base_to_differ(ranked):
    assert ranked(GAME.replace("残局", "底分：5\n残局"), SCORES)["said"] == []


def test_a_line_between_two_games_is_a_warning_in_the_standings(ranked):
    assert ranked(GAME + "底分：5\n" + GAME)["said"][-1].startswith("unclear-text")


def test_the_penalties_of_two_copies_count_alike_in_either_order(ranked):
    one = f"第1局\n{GAME}罚分：李姐 10（悔牌）\n"
    two = one + "罚分：李姐 10（迟到）"
    assert ranked(one, two)["totals"]["李姐"] == ranked(two, one)["totals"]["李姐"] == -25


def test_a_copy_with_one_card_corrected_is_pointed_out(ranked):
    game = "第1局\n" + GAME.replace("残局\n", "残局\n老王：{}\n老王：出完\n")
    (said,) = ranked(game.format("9"), game.format("J"))["said"]
    assert said.startswith("given-twice") and "both count" in said


def test_a_stake_is_no_date(ranked):
    assert ranked("跑得快 十六张 打1.25\n局,甲,乙,丙\n1,0,2,5")["status"] == 1


def test_a_fine_needs_no_game(ranked):
    result = ranked(f"第1局\n{GAME}\n罚分：老赵 5（迟到）\n\n第2局\n李姐剩2张\n小陈剩2张\n", "罚分：李姐 3")
    assert result["totals"] == {"老王": 16, "老赵": -5, "小陈": -9, "李姐": -10}
    assert (result["games"]["left_out"], result["said"]) == (
        0,
        ["no-games: 老赵 has a penalty but no game; check the name"],
    )


def test_who_pays_whom_can_be_left_out(ranked):
    assert "pays" in ranked(GAME)["chat"] and "pays" not in ranked(GAME, no_transfers=True)["chat"]


SHEET = "跑得快十六张\n局,张三,李四,王五,备注\n1,0,2,5,\n2,3,0,4,{}\n3,6,9,0,\n{}"


@pytest.mark.parametrize(
    "text",
    [
        *(
            SHEET.format(remark, "")
            for remark in ("试打", "同上一局 记重了", "张三和王五写反了", "赵六替王五", "practice")
        ),
        *(
            SHEET.format("", line)
            for line in ("最后一局是打着玩的", "正数为输，负数为赢", "Scores are running totals")
        ),
        "局,张三,李四,王五\n1,7,-2,-5\n2,4,2,-6\n合计,4,2,-6",
    ],
)
def test_a_sheet_that_says_its_figures_are_not_as_written_fails(ranked, text):
    assert ranked(text)["status"] == 1


def test_a_name_may_be_spaced_out(ranked):
    assert ranked("局,张三,李四,王五\n1,2,-1,-1", "局,张　三,李四,王五\n2,2,-1,-1")["totals"]["张三"] == 4


@pytest.mark.parametrize(("stage", "void"), [(2, ""), (1, None)])
def test_a_remark_in_a_sheet_voids_no_game_of_another_stage(stage, void):
    (game,) = check_text(f"跑得快十六张\n轮次,局,甲,乙,丙,备注\n2,1,0,3,5,第{stage}轮第1局作废\n")
    assert (game.void, game.settlement) == (void, None)
