"""A dispute on the keypad of the referee's page."""

import re

import pytest
from playwright.sync_api import expect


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
        ("gdy-thrill", "4, pass", "open", "乙管不起 4 才能不要"),
        ("pdk-16", "9 9 9, 甲 4 shows", "foul", "三不带"),
        ("pdk-16", "9 9 9, 甲 out", "legal", "三不带"),
        ("pdk-16", "9 9 9", "open", "最后一手"),
        ("pdk-16", "5, 9, 乙 out, 甲 K 4 shows", "liable", "甲包赔"),
        ("pdk-16", "5, 9, 乙 out", "open", "甲要不要包赔"),
        ("pdk-16", "5, 9, 乙 out, 甲 3 4 shows", "legal", "9 管得上 5"),
        ("pdk-16", "乙 oneLeft, 甲 5, 9, 甲 K 4 shows", "liable", "甲包赔"),
        ("pdk-16", "5, pass", "legal", "乙可以不要"),
        ("pdk-rocket", "大王, 小王", "foul", "管不上"),
    ],
)
def test_a_dispute_by_taps(visit, room, moves, tone, said):
    phone = visit(room)
    phone.moves(moves)
    expect(phone.answer.locator(f".verdict.{tone}")).to_contain_text(said)
    expect(phone.answer.locator(".headline")).to_be_in_viewport(ratio=1)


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
