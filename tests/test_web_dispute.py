"""A dispute on the keypad of the referee's page."""

import re

import pytest
from playwright.sync_api import expect

from gdylint.rules.rooms import ROOMS
from gdylint.web.offers import offers


@pytest.mark.parametrize(
    ("room", "moves", "tone", "said"),
    [
        ("gdy-classic", "5 5, 6 6", "legal", "66 管得上 55"),
        ("gdy-classic", "5 5, 8 8", "foul", "乙的 88 管不上 55"),
        ("gdy-classic", "5 5, 8 8", "foul", "66、22 或 炸弹"),
        ("gdy-classic", "3 4 5, 4 王 6", "legal", "管得上 345"),
        ("gdy-wild", "4, 癞", "foul", "单张癞子"),
        ("gdy-thrill", "4, pass, 乙 5 9 shows", "foul", "可以出 5"),
        ("gdy-thrill", "4, pass, 乙 5 shows", "foul", "可以出 5"),
        ("gdy-thrill", "4, pass, 乙 9 shows", "legal", "乙可以不要"),
        ("gdy-thrill", "4, pass", "open", "乙只有管不起 4，才可以不要"),
        ("pdk-16", "9 9 9, 甲 4 shows", "foul", "三不带"),
        ("pdk-16", "9 9 9, 甲 out", "legal", "三不带"),
        ("pdk-16", "9 9 9", "open", "最后一手"),
        ("pdk-16", "5, 9, 乙 out, 甲 K 4 shows", "liable", "甲包赔"),
        ("pdk-16", "5, 9, 乙 out", "open", "甲要不要包赔"),
        ("pdk-16", "5, 9, 乙 out, 甲 3 4 shows", "legal", "甲不用包赔"),
        ("pdk-16", "乙 oneLeft, 甲 5, 9, 甲 K 4 shows", "liable", "甲包赔"),
        ("gdy-thrill", "9, pass, pass, 乙 10 7 shows", "foul", "乙管得起 9 却没管"),
        ("gdy-thrill", "9, pass, pass, 丙 4 shows, 乙 5 7 shows", "legal", "乙可以不要"),
        ("gdy-thrill", "乙 10 7 shows, 甲 9, pass, pass", "foul", "乙管得起 9 却没管"),
        ("gdy-thrill", "9, 丙 10", "open", "乙只有管不起 9，才可以不要"),
        ("pdk-16", "K shows, 9, 10", "open", "甲就得包赔，因为留着 K 没顶"),
        ("pdk-16", "K shows, 乙 4 5 shows", "open", "还没有记出的牌"),
        ("pdk-16", "5, 9, 甲 3 4 shows, 丙 6 7 shows", "legal", "9 管得上 5"),
        ("pdk-16", "5, pass", "legal", "乙可以不要"),
        ("pdk-rocket", "大王, 小王", "foul", "管不上"),
    ],
)
def test_a_dispute_by_taps(visit, room, moves, tone, said):
    phone = visit(room)
    phone.moves(moves)
    expect(phone.answer.locator(f".verdict.{tone}")).to_contain_text(said)
    expect(phone.answer.locator(".headline")).to_be_in_viewport(ratio=1)
    expect(phone.page.locator(".sheet")).to_have_count(0)  # only the referee says that someone went out
    assert not re.search("写|一行|=", phone.page.locator("main").text_content())


def test_an_open_ruling_leads_to_the_hand_that_decides_it(visit):
    phone = visit("gdy-thrill")
    phone.moves("4, pass")
    phone.tap("记乙手里的牌", "5", "K", "key-shows")
    expect(phone.answer).to_contain_text("乙管得起 4 却没管")


def test_a_skipped_player_passed_unless_the_referee_says_otherwise(visit):
    phone = visit()
    phone.moves("4, 丙 5")
    expect(phone.page.locator(".implied")).to_contain_text("乙过")
    expect(phone.answer.locator(".verdict.foul")).to_have_count(0)
    phone.tap("nobody-passed")
    expect(phone.answer).to_contain_text("还没轮到丙")


def test_any_step_can_be_undone(visit):
    phone = visit()
    phone.moves("4, 5, 9")
    phone.tap("7", "undo", "undo")
    expect(phone.answer).to_contain_text("5 管得上 4")
    expect(phone.find("button", "丙")).to_have_attribute("aria-pressed", "true")
    rows = phone.page.locator(".moves .who")
    for removal, left in ((phone.say("remove-move", name="甲"), ["乙"]), ("start-over", [])):
        phone.tap(removal)
        expect(rows).to_have_text(left)
        phone.page.locator(".notice button").click()
        expect(rows).to_have_text(["甲", "乙"])


def test_a_house_rule_changes_the_ruling_and_shows_on_the_card(visit):
    phone = visit("pdk-16")
    phone.moves("9 9 9 9 3 4, 甲 5 shows")
    expect(phone.answer.locator(".foul")).to_be_visible()
    phone.open_table()
    phone.unfold_rules()
    phone.find("combobox", "四带二").select_option("yes")
    phone.back("done")
    expect(phone.answer.locator(".legal")).to_be_visible()
    phone.tap("rules")
    expect(phone.page.locator("main .house-rule:visible")).to_have_text([re.compile("^四带二")])


def test_a_hand_that_shows_no_foul_moves_the_question_on(visit):
    phone = visit("gdy-thrill")
    phone.moves("9, pass, pass, 乙 5 7 shows")
    expect(phone.answer.locator(".headline")).to_contain_text("乙可以不要")
    expect(phone.find("button", "记丙手里的牌")).to_be_visible()
    phone.tap("hand-has-more")
    expect(phone.find("button", "记乙手里的牌")).to_be_visible()
    phone.tap("记乙手里的牌", "5", "7", "10", "key-shows")
    expect(phone.answer).to_contain_text("乙管得起 9 却没管")
    expect(phone.page.locator(".moves .hand")).to_have_count(1)


def test_the_question_of_liability_is_answered_by_a_tap(visit):
    phone = visit("pdk-16")
    phone.moves("K shows, 9, 10")
    phone.tap("乙没牌了", "记丙手里的牌", "4", "5", "key-shows")
    expect(phone.answer.locator(".verdict.liable")).to_contain_text("事后摊开牌看，甲本来能赢：先出 K 必胜")
    expect(phone.page.locator(".sheet")).to_be_visible()


def test_a_hand_may_include_the_plays_that_follow_it(visit):
    phone = visit("pdk-16")
    phone.moves("9 9 9 shows, 9 9 9")
    phone.tap("hand-includes")
    expect(phone.answer.locator(".verdict.legal")).to_contain_text("最后一手")


def test_a_removed_play_is_the_same_player_s_again(visit):
    phone = visit()
    phone.moves("4, 7")
    phone.tap(phone.say("remove-move", name="乙"))
    phone.moves("5")
    expect(phone.page.locator(".moves .who")).to_have_text(["甲", "乙"])


def test_a_whole_game_joins_the_totals(visit):
    phone = visit("pdk-16")
    phone.moves("3 4 5 6 7 8 9 10 J Q K A, pass, pass, 3 3 4 4")
    expect(phone.answer).to_contain_text("整局没有犯规")
    assert "残局" not in phone.shared_text("share-ruling", "as-text")
    phone.tap("add-to-evening")
    phone.expect_standings("甲 +64", "乙 -32", "丙 -32")


def test_where_players_draw_the_referee_says_that_a_game_is_whole(visit):
    phone = visit()
    phone.moves("3 4 5 6 7 8")
    expect(phone.answer).to_contain_text("顺子")
    phone.tap("from-the-deal")
    expect(phone.answer).to_contain_text("整局没有犯规")
    phone.tap("add-to-evening")
    phone.expect_standings("甲 +20*", "乙 -10*", "丙 -10*")


def test_a_foul_is_scored_anew_from_a_preset_or_by_hand(visit):
    phone = visit("pdk-16")
    phone.moves("9, 4, 乙 out, 甲 5 6 shows, 丙 7 8 J shows")
    phone.tap("ruled")
    expect(phone.find("button", "乙", "ruled-who")).to_have_attribute("aria-pressed", "true")
    score = phone.find("textbox", "乙的得分")
    for preset, scored in (("ruled-shut-out", "-64"), ("ruled-fine", "-15"), ("ruled-pays-for-all", "-5")):
        phone.tap(preset)
        expect(score).to_have_value(scored)
    score.fill("-6")
    phone.tap("save")
    expect(phone.page.locator(".notice")).to_contain_text("-1")
    phone.find("textbox", "甲的得分").fill("+3")
    phone.find("textbox", "reason").fill("小牌管大牌，两次！")
    phone.back("save")
    expect(phone.answer.locator(".verdict.foul")).to_contain_text("甲 +3、乙 -6、丙 +3（小牌管大牌，两次！）")
    phone.tap("add-to-evening")
    phone.expect_standings("甲 +3", "丙 +3", "乙 -6")


def test_the_referee_s_scores_do_not_outlive_a_change_to_the_game(visit):
    phone = visit("pdk-16")
    phone.moves("9, 4")
    phone.tap("ruled", "ruled-fine")
    phone.back("save")
    expect(phone.answer).to_contain_text("裁判改判")
    phone.tap("undo")
    expect(phone.answer).not_to_contain_text("裁判改判")


def test_a_void_round_is_shared_as_void(visit):
    phone = visit("pdk-16")
    phone.enter("甲", 乙=3, 丙=5)
    phone.open_round("第 1 局")
    phone.tap("void")
    phone.find("button", "取消“作废”").wait_for()
    assert phone.shared_text("share", "as-text").startswith("作废\n这一局不算分")


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_advice_names_a_control_that_is_there(visit, lang):
    phone = visit(lang=lang)
    phone.moves("4, 7")
    expect(phone.answer.locator(".foul")).to_contain_text("“大牌就能管”")
    assert "=" not in phone.page.locator("main").text_content()
    phone.tap("rules")
    phone.unfold_rules()
    phone.find("switch", "大牌就能管").click()
    phone.back()
    expect(phone.answer.locator(".legal")).to_be_visible()


def test_the_rules_card_follows_the_house_rules(visit):
    phone = visit("pdk-16")
    phone.tap("rules")
    card = phone.page.locator(".panel", has=phone.find("heading", "room-rules"))
    expect(card).to_contain_text("管得起也可以不要")
    phone.unfold_rules()
    phone.find("combobox", "必须管").select_option("yes")
    phone.find("combobox", "哪张牌先出").select_option(label="任意先出")
    expect(card).to_contain_text("管得起就必须管")
    assert not re.search("可以不要|♠3", card.text_content())


@pytest.mark.parametrize("room", ROOMS)
def test_no_label_is_raw(room):
    (offer,) = (each for each in offers("zh")["rooms"] if each["id"] == room)
    for rule in offer["rules"]:
        labels = [rule["label"], *(each["label"] for each in rule["values"])]
        assert not re.search("[N{a-z]", "".join(labels)) and ("不封顶" in labels) == ("-cap" in rule["name"])


def test_a_round_of_the_evening_is_scored_anew(visit):
    phone = visit("pdk-16")
    phone.enter("甲", 乙=3, 丙=5)
    phone.open_round("第 1 局")
    for button, offender in (("ruled", "乙"), ("ruled-again", "甲")):
        phone.tap(button, offender, "ruled-pays-for-all")
        phone.back("save")
    expect(phone.page.locator(".sheet tbody tr").first).to_contain_text("+8-8")
    phone.back()
    phone.expect_standings("丙 +5", "乙 +3", "甲 -8")
