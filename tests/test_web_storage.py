"""Nothing that the referee's page keeps is lost: across evenings, tabs, releases and a browser's limits."""

import json

import pytest
from playwright.sync_api import expect
from support import ROOT, run

FORMAT_1 = json.loads((ROOT / "tests/stored/evening-1.json").read_text("utf-8"))
ITS_STANDINGS = ("周杰 +14", "杨丽 +14", "刘芳 +6", "赵磊 +4", "黄敏 -18", "孙涛 -20")


def storing(items):
    return f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(items)});"


def open_past(phone, count, which=0):
    phone.tap("tab-evening", phone.say("past-evenings-count", count=count))
    phone.page.locator(".past .round").nth(which).click()
    phone.find("button", "tab-evening").wait_for()


def test_the_evening_survives_a_second_tab_a_closed_browser_and_another_language(visit):
    one = visit("pdk-16")
    two = visit(None, beside=one)
    one.enter("甲", 乙=3, 丙=5)
    two.page.get_by_text(two.say("welcome")).wait_for(state="hidden")
    two.enter("乙", 甲=2, 丙=4)
    one.expect_standings("甲 +6", "乙 +3", "丙 -9")
    again = visit(None, "en", storage_state=one.page.context.storage_state())
    again.enter("丙", 甲=2, 乙=2)
    again.expect_standings("甲 +4", "乙 +1", "丙 -5")


STORAGE = {
    "storage-full": "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    "storage-off": "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('') } })",
}


@pytest.mark.parametrize("trouble", STORAGE)
def test_without_storage_the_page_says_so_and_goes_on(visit, trouble):
    phone = visit("pdk-16", script=STORAGE[trouble])
    phone.enter("甲", 乙=3, 丙=5)
    expect(phone.page.get_by_role("alert")).to_have_text(phone.say(trouble))
    phone.expect_standings("甲 +8", "乙 -3", "丙 -5")


def test_an_evening_of_format_1_opens_whole_and_goes_on(visit):
    phone = visit(None, script=storing(FORMAT_1))
    phone.expect_standings(*ITS_STANDINGS)
    expect(phone.page.get_by_label(phone.say("evening-date"))).to_have_value("2026-12-29")
    ranked = json.loads(run("standings", "-", "--format", "json", stdin=phone.exported()).out)["standings"]
    assert [row["total"] for row in ranked] == [14, 14, 6, 4, -18, -20]
    phone.enter("孙涛", 杨丽=2, 刘芳=2)
    phone.page.reload()
    phone.open_round("1 号桌 · 第 3 局")
    assert not [
        key for key in phone.page.evaluate("Object.keys(localStorage)") if key.startswith("gdylint.game.")
    ]


def test_the_bin_of_format_1_becomes_a_past_evening_and_a_deleted_round(visit):
    first, second, _, last = (key for key in FORMAT_1 if ".game." in key)
    binned = {key: FORMAT_1[key].replace("false", "true") for key in (first, second, last)}
    phone = visit(None, script=storing(FORMAT_1 | binned))
    phone.expect_standings("杨丽 +14", "孙涛 -2", "刘芳 -12")
    phone.unfold("删掉的牌局（1）")
    phone.tap("restore")
    phone.expect_standings("杨丽 +14", "刘芳 +6", "孙涛 -20")
    open_past(phone, 1)
    phone.expect_standings("周杰 +14", "赵磊 +4", "黄敏 -18")


def test_format_1_stays_stored_while_its_copy_cannot_be(visit):
    full = "if (!location.search) " + STORAGE["storage-full"]
    phone = visit(None, script=storing(FORMAT_1) + full)
    phone.expect_standings(*ITS_STANDINGS)
    phone.page.goto(phone.page.url + "?with-room")
    phone.expect_standings(*ITS_STANDINGS)
    expect(phone.page.get_by_role("alert")).to_have_count(0)


def test_a_new_evening_a_round_another_and_undo_keep_both(visit):
    phone = visit("pdk-16")
    phone.enter("甲", 乙=3, 丙=5)
    phone.tap("tab-evening", "new-evening")
    phone.enter("乙", 甲=2, 丙=4)
    phone.tap("tab-evening", "new-evening", "undo")
    phone.expect_standings("乙 +6", "甲 -2", "丙 -4")
    open_past(phone, 1)
    phone.expect_standings("甲 +8", "乙 -3", "丙 -5")
    phone.tap(phone.say("past-evenings-count", count=1))
    phone.page.locator(".past .remove").click()
    phone.back("delete-for-good")
    expect(phone.page.locator(".past")).to_have_count(0)
    phone.tap("undo")
    expect(phone.page.locator(".past")).to_have_count(1)


def test_an_export_comes_back_and_restoring_brings_only_its_own_rounds(visit):
    phone = visit("pdk-16")
    for count in (3, 4, 5):
        phone.enter("甲", 乙=count, 丙=2)
    phone.tap("tab-evening")
    phone.find("textbox", "evening-title").fill("冬至")
    phone.page.get_by_label(phone.say("evening-date")).fill("2025-12-21")
    export = phone.exported()
    phone.tap("new-evening")
    phone.add(export)
    for name in ("第 1 局", "第 3 局"):
        phone.open_round(name)
        phone.back("delete")
    phone.expect_standings("甲 +6", "丙 -2", "乙 -4")
    phone.unfold("删掉的牌局（2）")
    phone.tap("restore-all")
    assert phone.exported() == export


def test_a_penalty_in_one_tab_and_a_correction_in_another_both_hold(visit):
    one = visit("pdk-16")
    one.enter("甲", 乙=3, 丙=5)
    two = visit(None, beside=one)
    for saved_first, saved_last, before, after in ((two, one, "3", "7"), (one, two, "7", "9")):
        one.open_round("第 1 局")
        one.tap("penalty", "甲", "10")
        two.open_round("第 1 局")
        two.tap("correct", f"剩 {before} 张", after)
        for tab in (saved_first, saved_last):
            tab.back("save")
            tab.back()
    one.expect_standings("丙 -5", "甲 -6", "乙 -9")


def test_two_corrections_at_once_and_an_undo_that_comes_too_late(visit):
    one = visit("pdk-16")
    one.enter("甲", 乙=3, 丙=5)
    two = visit(None, beside=one)
    for tab, count in ((one, "7"), (two, "9")):
        tab.open_round("第 1 局")
        tab.tap("correct", "剩 3 张", count)
    one.page.clock.pause_at("2100-01-01")  # so that its notice stays
    one.back("save")
    two.tap("save")
    expect(two.page.locator(".notice")).to_have_text(two.say("changed-elsewhere"))
    two.back("save")
    expect(one.page.locator(".sheet")).to_contain_text("-9")
    one.tap("undo")
    expect(one.page.locator(".notice")).to_have_text(one.say("cannot-undo"))


@pytest.mark.parametrize("granted", [True, False])
def test_the_page_asks_for_lasting_storage_and_says_when_it_has_none(visit, granted):
    script = f"StorageManager.prototype.persist = async () => (window.asked = true) && {json.dumps(granted)}"
    phone = visit("pdk-16", script=script)
    phone.enter("甲", 乙=3, 丙=5)
    phone.expect_standings("甲 +8", "乙 -3", "丙 -5")
    assert phone.page.evaluate("window.asked")
    expect(phone.page.get_by_text(phone.say("may-not-last"))).to_have_count(0 if granted else 1)
    assert granted or phone.shared_text("back-up") == phone.exported()


def test_a_week_later_the_page_offers_a_new_evening(visit):
    phone = visit("pdk-16")
    phone.page.clock.set_fixed_time("2026-03-06T20:00")
    phone.enter("甲", 乙=3, 丙=5)
    expect(phone.find("button", "new-evening")).to_have_count(0)
    phone.page.clock.set_fixed_time("2026-03-13T20:00")
    phone.tap("tab-score", "new-evening")
    phone.enter("乙", 甲=2, 丙=4)
    phone.tap("tab-evening", "new-evening")
    phone.dismiss_notice()
    phone.tap(phone.say("past-evenings-count", count=2))
    expect(phone.page.locator(".past b")).to_have_text(["2026-03-13", "2026-03-06"])
