"""An evening on the referee's page: its games, tables and players, and what is posted."""

import json
import re

import tournament
from playwright.sync_api import expect
from support import ROOT, run


def notice(phone):
    return phone.page.locator(".notice")


def rounds(phone):
    phone.tap("tab-evening")
    return phone.page.locator(".round > b")


def winners(phone):
    return phone.find("group", "who-won").get_by_role("button")


def after_a_first_message(visit):
    table, organiser = visit("pdk-16"), visit("pdk-16")
    table.enter("甲", 乙=2, 丙=3)
    organiser.add(table.message())
    return table, organiser


def add_table(phone, *names):
    phone.tap("tab-score", "add-table")
    phone.seat(*names)


def test_an_evening_with_a_penalty_a_correction_and_a_deletion(visit):
    phone = visit("pdk-16")
    phone.enter("甲", 乙=3, 丙=5)
    phone.enter("乙", 甲=2, 丙=4)
    phone.expect_standings("甲 +6", "乙 +3", "丙 -9")
    expect(phone.page.locator(".chart polyline")).to_have_count(3)
    first = phone.page.get_by_role("button", name="第 1 局")
    first.click()
    phone.tap("penalty", "甲", "10")
    phone.find("textbox", "reason").fill("悔牌；#1（两次）")
    phone.back("save")
    phone.tap("correct", "剩 3 张")
    phone.tap("7", within="乙剩几张？")
    phone.back("save")
    phone.back()
    phone.expect_standings("甲 0", "乙 -1", "丙 -9")
    rows = json.loads(run("standings", "-", "--format", "json", stdin=phone.exported()).out)["standings"]
    assert [(row["player"], row["total"]) for row in rows] == [("甲", 0), ("乙", -1), ("丙", -9)]

    first.click()
    phone.tap("void")
    expect(phone.page.locator("main")).to_contain_text("不算分")
    phone.back("delete")
    phone.expect_standings("乙 +6", "甲 -2", "丙 -4")
    phone.page.reload()
    phone.page.get_by_text("删掉的牌局").click()
    phone.tap("restore")
    phone.expect_standings("乙 +6", "丙 -4", "甲 -12")
    first.click()
    phone.tap("取消“作废”")
    expect(phone.page.locator(".sheet")).to_be_visible()
    phone.back()
    phone.tap("new-evening")
    expect(phone.page.get_by_text(phone.say("no-games"))).to_be_visible()
    phone.tap("undo")
    phone.expect_standings("甲 0", "乙 -1", "丙 -9")


def test_each_table_counts_its_own_rounds(visit):
    phone = visit("pdk-15")
    for table, names in (("1", "赵钱孙"), ("2", "李周吴")):
        phone.open_table()
        phone.name_players(*names)
        phone.find("textbox", "table-name").fill(table)
        phone.back("done")
        phone.enter(names[0], **{names[1]: 2, names[2]: 3})
    phone.tap("1 号桌")
    phone.enter("钱", 赵=4, 孙=4)
    phone.tap("tab-evening")
    expect(phone.page.locator(".round > b")).to_have_text(
        ["1 号桌 · 第 2 局", "1 号桌 · 第 1 局", "2 号桌 · 第 1 局"]
    )


def test_a_pasted_match_joins_the_evening_game_by_game(visit):
    text = (ROOT / "samples/legal/match.zh.txt").read_text("utf-8")
    phone = visit(None)
    phone.paste(text)
    phone.tap("add-to-evening")
    standings = [
        run("standings", "-", "--format", "csv", stdin=each).out for each in (text, phone.exported())
    ]
    assert standings[0] == standings[1] and len(standings[0].splitlines()) == 4


def test_a_round_scores_the_same_alone_and_in_its_evening(visit):
    phone = visit("pdk-16")
    table = "跑得快十六张\n玩家 甲 乙 丙\n"
    rounds = [
        "第1局\n规则：报单也输\n底分5\n残局\n乙剩1张\n丙剩2张",
        "第2局\n残局\n乙剩1张\n丙剩3张",
        "第3局\n甲 3456789TJQKA\n乙过\n丙过\n甲 3344",
    ]
    for text in rounds:
        phone.paste(table + text)
        phone.tap("add-to-evening")
    phone.expect_standings("甲 +82", "乙 -37", "丙 -45")


def test_tables_keep_their_seats_before_they_have_played(visit):
    phone = visit("pdk-16")
    phone.enter("甲", 乙=2, 丙=3)
    for table, names in enumerate(("赵钱孙", "李周吴", "郑王冯"), 1):
        phone.open_table()
        phone.seat(*names, table=str(table))
    add_table(phone, *"陈褚卫")
    for table, names in (
        ("1 号桌", "赵钱孙"),
        ("3 号桌", "郑王冯"),
        ("4 号桌", "陈褚卫"),
        ("2 号桌", "李周吴"),
    ):
        phone.tap(table)
        expect(winners(phone)).to_have_text(list(names))
    phone.tap("remove-table")
    expect(phone.find("group", "tables").get_by_role("button")).to_have_text(
        ["甲 乙 丙", "1 号桌", "3 号桌", "4 号桌"]
    )


def test_a_table_that_opens_in_round_3_plays_round_3(visit):
    phone = visit("pdk-16")
    add_table(phone, *"李周吴")
    for _ in range(2):
        phone.tap("1 号桌")
        phone.enter("甲", 乙=2, 丙=3)
        phone.tap("2 号桌")
        phone.enter("李", 周=2, 吴=3)
    add_table(phone, *"赵钱孙")
    phone.enter("赵", 钱=2, 孙=3)
    expect(rounds(phone).last).to_have_text("3 号桌 · 第 3 局")
    expect(phone.answer.locator(".verdict")).to_contain_text("3 号桌缺第 1 到 2 局。如果打了")
    phone.tap("tab-score")
    phone.unfold("第 4 局")
    phone.tap(phone.say("fewer", label="第几局"))
    phone.score("钱", 赵=2, 孙=3)
    phone.tap("add-to-evening")
    expect(notice(phone)).to_contain_text("已经有第 3 局了")


def test_a_table_that_opens_in_stage_3_plays_stage_3_and_earlier_games_get_theirs(visit):
    phone = visit("pdk-16")
    phone.open_table()
    phone.seat(table="1")
    phone.enter("甲", 乙=2, 丙=3)
    phone.open_table()
    phone.seat(stage=3)
    phone.tap("in-first-stage")
    add_table(phone, *"赵钱孙")
    phone.enter("赵", 钱=2, 孙=3)
    expect(rounds(phone)).to_have_text(["第 3 轮 · 2 号桌 · 第 1 局", "第 1 轮 · 1 号桌 · 第 1 局"])


def test_a_half_typed_name_is_no_player(visit):
    phone = visit("pdk-16")
    phone.tap("tab-score")
    phone.open_table()
    phone.name_players("陈")
    phone.back()
    expect(notice(phone)).to_contain_text(phone.say("not-saved"))
    expect(winners(phone)).to_have_text(["甲", "乙", "丙"])
    phone.tap("save")
    expect(winners(phone)).to_have_text(["陈", "乙", "丙"])


def test_players_sit_out_come_late_and_leave(visit):
    phone = visit("pdk-16")
    phone.tap("tab-score")
    phone.unfold("people")
    phone.find("combobox", "newcomer").fill("老丁")
    phone.tap("add-player")
    phone.tap("甲", within="who-won")
    phone.find("switch", "乙上桌").click()
    expect(winners(phone)).to_have_text(["甲", "丙", "老丁"])
    expect(phone.page.get_by_text(phone.say("pick-winner"))).to_be_visible()
    phone.enter("老丁", 甲=2, 丙=3)
    phone.find("switch", "甲上桌").click()
    phone.tap("甲走了")
    expect(phone.page.get_by_role("switch")).to_have_count(3)
    phone.enter("乙", 丙=2, 老丁=4)
    phone.expect_standings("乙 +6", "老丁 +1", "甲 -2", "丙 -5")


def test_one_rename_mends_games_penalties_tables_and_later_messages(visit):
    table, phone = after_a_first_message(visit)
    phone.open_round("第 1 局")
    phone.tap("penalty", "甲", "10")
    phone.back("save")
    phone.back()
    phone.tap("fine", "甲", "5")
    phone.back("save")
    phone.tap("rename", "甲")
    phone.find("combobox", "new-name").fill("乙")
    phone.tap("save")
    expect(notice(phone)).to_contain_text("是两个人")
    phone.find("combobox", "new-name").fill("王建国")
    phone.back("save")
    table.enter("乙", 甲=4, 丙=2)
    phone.add(table.message())
    phone.expect_standings("乙 +4", "丙 -5", "王建国 -14")
    assert "甲" not in phone.exported()
    phone.tap("tab-score")
    expect(winners(phone)).to_have_text(["王建国", "乙", "丙"])


def test_a_fine_needs_no_game_and_can_be_deleted(visit):
    phone = visit("pdk-16")
    phone.open_table()
    phone.seat("甲", "Ann Lee")
    phone.tap("tab-evening", "fine", "Ann Lee", "20")
    phone.back("save")
    phone.expect_standings("Ann Lee -20")
    rounds(phone).click()
    expect(phone.page.locator("main")).to_contain_text("罚分：Ann Lee 20")
    phone.back("delete")
    expect(phone.page.get_by_text(phone.say("no-games"))).to_be_visible()


def test_of_plain_scores_the_last_fills_itself_in(visit):
    phone = visit("pdk-16")
    phone.tap("tab-score", "by-scores")
    phone.find("textbox", "乙的得分").fill("0.1")
    phone.find("textbox", "丙的得分").fill("0.2")
    expect(phone.answer).to_have_text("甲 +0.3 乙 -0.1 丙 -0.2")
    phone.tap("乙：输")
    phone.find("textbox", "甲的得分").fill("7")
    expect(phone.answer.locator(".verdict")).to_be_visible()
    expect(phone.find("button", "add-to-evening")).to_be_disabled()
    phone.find("textbox", "丙的得分").fill("")
    phone.tap("add-to-evening")
    expect(phone.page.get_by_text(phone.say("scores-missing"))).to_be_visible()
    phone.expect_standings("甲 +7", "乙 +0.1", "丙 -7.1")
    phone.open_round("第 1 局")
    phone.tap("correct")
    phone.find("textbox", "甲的得分").fill("8")
    phone.find("textbox", "丙的得分").fill("")
    phone.back("save")
    phone.back()
    phone.expect_standings("甲 +8", "乙 +0.1", "丙 -8.1")


def test_a_file_is_opened_as_notepad_or_excel_saves_it(visit):
    sheet = "跑得快十六张\r\n局,老王,李姐,小陈\r\n1,0,5,8\r\n"
    phone = visit(None)

    def open_file(data):
        phone.paste("")
        phone.page.get_by_label(phone.say("open-file")).set_input_files(
            {"name": "x.csv", "mimeType": "text/csv", "buffer": data}
        )

    for encoding in ("utf-8-sig", "utf-16", "gbk"):
        open_file(sheet.encode(encoding))
        expect(phone.find("textbox", "paste-label")).to_have_value(sheet.replace("\r", ""))
    phone.tap("add-to-evening")
    phone.expect_standings("老王 +13", "李姐 -5", "小陈 -8")
    open_file(b"PK\x03\x04\x14\x00\x00\x00")
    expect(notice(phone)).to_contain_text("另存为 CSV")


def test_a_correction_replaces_its_game_with_a_notice_and_an_undo(visit):
    table, phone = after_a_first_message(visit)
    table.open_round("第 1 局")
    table.tap("correct", "剩 2 张", "9")
    table.back("save")
    table.back()
    phone.add(table.message())
    expect(notice(phone)).to_contain_text("更正 1 局")
    phone.tap("undo")
    phone.expect_standings("甲 +5", "乙 -2", "丙 -3")
    phone.tap("tab-paste", "add-to-evening")
    phone.add(table.message())
    expect(notice(phone)).to_contain_text("1 局已经记过")
    phone.expect_standings("甲 +12", "丙 -3", "乙 -9")


def test_a_double_tap_withdraws_one_penalty(visit):
    phone = visit(None)
    phone.add("跑得快十六张\n玩家：甲，乙，丙\n第1局\n乙剩2张\n丙剩3张\n罚分：甲 10\n罚分：甲 20")
    phone.open_round("第 1 局")
    box = phone.find("button", "取消“罚分：甲 10”").bounding_box()
    phone.page.clock.set_fixed_time(0)  # the second tap comes in time, however busy the machine is
    phone.page.mouse.click(box["x"] + 20, box["y"] + 20)
    expect(phone.page.locator(".remove")).to_have_count(1)
    phone.page.mouse.click(box["x"] + 20, box["y"] + 20)
    phone.back()
    phone.expect_standings("乙 -2", "丙 -3", "甲 -15")


def test_the_chart_has_room_for_the_sign_of_a_long_total(visit):
    phone = visit(None)
    phone.add("第1局 甲+9999 乙-8888 丙-1111\n第2局 甲+1.5 乙-1 丙-0.5")
    phone.tap("tab-evening")
    expect(phone.page.locator(".chart text", has_text="+10000.5")).to_be_visible()
    starts = "texts => texts.map((text) => text.getBBox().x)"
    assert min(phone.page.locator(".chart text").evaluate_all(starts)) >= 0
    phone.tap("share-standings", "as-report")
    labels = phone.page.frame_locator("iframe").locator(".chart text")
    expect(labels.first).to_be_visible()
    assert min(labels.evaluate_all(starts)) >= 0


def test_one_switch_leaves_out_who_pays_whom_and_the_title_heads_all(visit):
    phone = visit("pdk-16")
    phone.enter("甲", 乙=2, 丙=3)
    phone.tap("tab-evening")
    phone.find("textbox", "evening-title").fill("迎新杯 #3；底分2")

    def posted():
        phone.tap("as-picture")
        picture = phone.page.locator("img").evaluate(
            "image => image.decode().then(() => image.naturalHeight)"
        )
        phone.tap("as-text")
        text = phone.page.locator("#shared-text").text_content()
        phone.tap("as-report")
        expect(phone.page.frame_locator("iframe").locator("h1")).to_contain_text("迎新杯")
        assert re.match("总排名：迎新杯 +3 底分2\n1. 甲 .5", text)
        return picture, "付给" in text, "付给" in phone.page.locator("iframe").get_attribute("srcdoc")

    phone.tap("share-standings")
    height, *with_transfers = posted()
    phone.find("switch", "post-transfers").click()
    phone.page.reload()
    phone.tap("share-standings")
    shorter, *without = posted()
    assert (with_transfers, without) == ([True, True], [False, False]) and shorter < height


def test_a_tournament_with_a_phone_at_each_table(visit):
    phones = [visit("pdk-16") for _ in range(3)]
    totals = tournament.play(phones, stages=2, rounds=1)
    organiser = phones[0]
    organiser.tap("tab-evening")
    expect(organiser.answer.locator("th")).to_contain_text(["总分", "第 1 轮", "第 2 轮"])
    ranked = json.loads(run("standings", "-", "--format", "json", stdin=organiser.exported()).out)
    assert {row["player"]: row["total"] for row in ranked["standings"]} == totals
    assert ranked["warnings"] == []


def test_an_unclear_correction_waits_for_the_referee(visit):
    phone = visit(None)
    phone.add("第1轮2桌第1局 张伟+11 刘芳-4 赵哥-7")
    phone.paste("2桌第1局 张伟+12 刘芳-5 赵哥-7")
    expect(phone.find("button", "choose-first")).to_be_disabled()
    phone.tap("do-replace", "add-to-evening")
    phone.expect_standings("张伟 +12", "刘芳 -5", "赵哥 -7")


def test_a_pasted_foul_is_overruled_and_joins_the_evening(visit):
    phone = visit(None)
    phone.paste("跑得快十六张\n玩家：甲，乙，丙\n残局\n甲：9\n乙：5\n乙：出完\n甲：剩3张\n丙：剩4张")
    phone.tap("ruled", "ruled-pays-for-all")
    phone.back("save")
    phone.tap("add-to-evening", "tab-evening")
    expect(phone.page.locator(".round .remark")).to_contain_text("改判为")
