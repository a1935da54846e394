"""The referee's page, served by `gdylint web`, under a finger at a small phone's size."""

import base64
import json

import pytest
from playwright.sync_api import expect
from support import run

from gdylint.rules.rooms import ROOMS
from gdylint.web.offers import offers

MARKUP = "<img src=x onerror=alert`1`>"


def at_the_rules(phone):
    phone.open_table()
    phone.unfold_rules()
    return phone


@pytest.mark.parametrize("room", ROOMS)
def test_every_switch_of_a_room_writes_a_rule_that_is_read(visit, room):
    phone = visit(room)
    phone.open_table()
    phone.unfold_rules()
    # Each of these would leave another switch nothing to do.
    clashing = ("bombs-double", "bomb-cap") if room.startswith("pdk") else ()
    rules = next(each for each in offers("zh")["rooms"] if each["id"] == room)["rules"]
    rules = [rule for rule in rules if rule["name"] not in clashing]
    for rule in rules:
        if rule["control"] == "switch":
            phone.find("switch", rule["label"]).click()
        elif rule["control"] == "choice":
            other = next(each for each in rule["values"][::-1] if each["value"] != rule["usual"])
            phone.find("combobox", rule["label"]).select_option(other["value"])
        else:
            phone.find("textbox", rule["label"]).fill("去掉4 留红桃2" if rule["control"] == "deck" else "3")
    phone.back("done")
    phone.enter("甲", 乙=2, 丙=3)
    (game,) = json.loads(run("-", "--format", "json", stdin=phone.exported()).out)["games"]
    assert set(game["rules"]) == {rule["name"] for rule in rules}


def test_rules_that_do_not_go_together_are_objected_to_at_once(visit):
    phone = at_the_rules(visit("pdk-16"))
    phone.find("textbox", "用牌").fill("去掉2")
    expect(phone.page.get_by_role("alert")).to_contain_text("牌不够发")
    phone.find("textbox", "用牌").fill("去掉2，留四张A")
    expect(phone.page.get_by_role("alert")).to_have_count(0)
    phone.back("done")
    expect(phone.find("button", "A", "cards")).to_be_visible()
    expect(phone.find("button", "2", "cards")).to_have_count(0)


def test_a_set_of_rules_is_saved_under_a_name(visit):
    phone = at_the_rules(visit("pdk-16"))
    phone.find("switch", "炸弹翻倍").click()
    phone.find("textbox", "set-name").fill("周五局")
    phone.tap("save-set")
    phone.dismiss_notice()
    phone.tap("usual-rules")
    phone.page.reload()
    phone.tap("rules", "周五局")
    expect(phone.find("switch", "炸弹翻倍")).to_be_checked()
    phone.tap(phone.say("remove-set", name="周五局"))
    expect(phone.find("button", "周五局")).to_have_count(0)


def test_the_form_asks_for_the_cards_where_they_count(visit):
    phone = at_the_rules(visit("gdy-classic"))
    phone.find("combobox", "剩2翻倍").select_option("yes")
    phone.back("done")
    phone.score("甲", 乙=2, 丙=1)
    expect(phone.answer.locator(".provisional")).to_be_visible()
    phone.tap("2", "王", within=phone.say("which-cards", name="乙"))
    phone.tap("9", within=phone.say("which-cards", name="丙"))
    expect(phone.answer).to_have_text("甲 +9 乙 -8 丙 -1")
    phone.tap("share", "as-text")
    expect(phone.page.locator("#shared-text")).to_contain_text(
        "乙：剩 2 张，牌分 8（剩 1 张癞子 x2、剩 1 张 2 x2）"
    )


def test_the_form_asks_how_long_each_bomb_was(visit):
    phone = at_the_rules(visit("gdy-classic"))
    phone.find("switch", "长炸加倍").click()
    phone.back("done")
    phone.score("甲", 乙=2, 丙=3)
    for label in (phone.say("ask-bombs"), phone.say("ask-bombs"), phone.say("bomb-size", number=1)):
        phone.tap(phone.say("more", label=label))
    expect(phone.answer).to_have_text("甲 +40 乙 -16 丙 -24")
    phone.tap("add-to-evening")
    phone.page.get_by_text(phone.say("pick-winner")).wait_for()
    assert "炸弹：4张，3张" in phone.exported()


def test_the_form_asks_for_side_stakes_where_each_picks_their_own(visit):
    phone = at_the_rules(visit("pdk-16"))
    phone.find("combobox", "每局飘几").select_option("own")
    phone.back("done")
    phone.score("甲", 乙=2, 丙=3)
    phone.tap(phone.say("more", label=phone.say("question-of", name="甲", label=phone.say("ask-stake"))))
    expect(phone.answer).to_have_text("甲 +7 乙 -3 丙 -4")


def test_a_text_is_ruled_on_and_marked_in_place(visit):
    phone = visit(None)
    phone.tap("tab-paste", "try-example")
    expect(phone.answer.locator(".verdict.foul")).to_be_visible()
    phone.paste("玩法：干瞪眼经典场\n玩家：😀甲，乙，丙\n残局\n😀甲：5 5 呃")
    expect(phone.answer.locator(".verdict.unread")).to_be_visible()
    expect(phone.answer.locator("mark")).to_contain_text("呃")
    phone.paste("干瞪眼，老张对五，老李好像没出对八吧，小王对六，老张大概有个9吧")
    expect(phone.answer.locator(".verdict.draft")).to_be_visible()
    expect(phone.answer.locator("mark", has_text="对八")).to_be_visible()
    expect(phone.answer.locator("pre")).to_contain_text("老张出 5 5")
    phone.paste("4" * 600_000)
    expect(phone.answer).to_contain_text("512 KB")


def test_scoring_gandengyan(visit):
    phone = visit()
    phone.score("甲", 乙=3, 丙=5)
    phone.tap(
        *(phone.say("more", label=label) for label in ("一共几个炸弹", "一共几个炸弹", "乙：里面有几张王"))
    )
    phone.find("switch", "丙：被关").click()
    phone.tap("10", within="base")
    expect(phone.answer).to_have_text("甲 +640 乙 -240 丙 -400")
    expect(phone.page.locator("main")).to_contain_text("乙付给甲：6 × 40 = 240")
    expect(phone.page.get_by_text("包赔")).to_have_count(0)


def test_scoring_paodekuai_asks_only_what_the_table_plays(visit):
    phone = visit("pdk-16")
    phone.score("甲", 乙=3, 丙=16)
    expect(phone.answer).to_have_text("甲 +35 乙 -3 丙 -32")
    expect(phone.page.get_by_role("switch")).to_have_count(2)
    phone.find("switch", "丙：包赔").click()
    phone.find("switch", "乙：包赔").click()
    phone.tap(phone.say("more", label="甲：算分的炸弹"))
    expect(phone.answer).to_have_text("甲 +55 乙 -45 丙 -10")
    phone.tap(phone.say("more", label="丙：算分的炸弹"))
    expect(phone.answer.locator(".verdict")).to_be_visible()  # nobody bombs without playing a card
    expect(phone.find("button", "add-to-evening")).to_be_disabled()


def test_a_server_that_has_gone_loses_nothing(visit):
    phone = visit()
    phone.moves("4, 5")
    expect(phone.answer).to_contain_text("5 管得上 4")
    phone.page.route("**/answer", lambda route: route.abort())
    phone.moves("9")
    expect(phone.answer).to_contain_text(phone.say("server-gone"))
    expect(phone.page.locator(".verdict")).to_have_count(0)
    phone.page.unroute("**/answer")
    phone.tap("retry")
    expect(phone.answer).to_contain_text("丙的 9 管不上 5")


def test_names_stay_text_and_unfit_ones_are_refused(visit):
    phone = visit()
    phone.open_table()
    phone.name_players("a#b")
    phone.tap("done")
    expect(phone.page.get_by_role("alert")).to_contain_text("“a#b”不能当名字")
    phone.name_players(MARKUP, "小王", "3")
    phone.back("done")
    phone.moves("4, 9")
    expect(phone.answer).to_contain_text("小王的 9 管不上 4")
    phone.enter(MARKUP, **{"小王": 2, "3": 4})
    phone.expect_standings(f"{MARKUP} +6", "小王 -2", "3 -4")
    expect(phone.page.locator("img")).to_have_count(0)


def test_sharing_needs_no_clipboard_and_no_download(visit):
    phone = visit(script="delete Navigator.prototype.clipboard; delete Navigator.prototype.serviceWorker")
    phone.moves("5 5, 8 8")
    phone.tap("share-ruling")
    kind, data = phone.page.locator("img").get_attribute("src").split(",")
    assert kind == "data:image/png;base64" and len(base64.b64decode(data)) > 10_000
    phone.tap("as-text", "copy")
    assert "乙的 88 管不上 55" in phone.page.evaluate("String(getSelection())")
    phone.tap("as-report")
    report = phone.page.frame_locator("iframe")
    report.locator(".jump").first.click()
    expect(report.locator(".board")).to_contain_text("乙出 88")
    with phone.page.expect_download() as download:
        phone.tap("download")
    assert "乙的 88 管不上 55" in download.value.path().read_text("utf-8")
    phone.back()


FLAWS = """() => [...document.querySelectorAll("#app *")].flatMap((each) => {
  const box = each.getBoundingClientRect();
  if (!each.checkVisibility() || !box.width) return [];
  const control = each.matches("button, a, input, select, textarea, summary");
  return [
    box.right > innerWidth + 0.5 && !each.closest(".wide-table table") && "too wide",
    control && Math.min(box.width, box.height) < 43.5 && "too small",
    control && !(each.ariaLabel || each.textContent).trim() && "unnamed",
  ].filter(Boolean).map((flaw) => `${flaw}: ${each.outerHTML.slice(0, 90)}`);
})"""


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("lang", ["zh", "en"])
def test_every_screen_fits_a_small_phone(visit, lang, large):
    phone = visit(None, lang)
    if large:
        phone.page.evaluate("document.documentElement.style.fontSize = '150%'")
    names = ["欧阳修的二舅妈家老三", "Bartholomew Featherstonehaugh", *phone.say("names").split()[2:]]
    steps = [
        lambda: phone.page.locator(".room").first.wait_for(),
        lambda: phone.page.locator(".room").first.click(),
        phone.open_table,
        lambda: (phone.tap(phone.say("seats", count=6)), phone.name_players(*names), phone.back("done")),
        lambda: (phone.moves("3 4 5 6 7 8 9 10 J Q K, 2"), phone.tap("more-keys")),
        lambda: phone.tap("tab-paste", "try-example"),
        lambda: phone.score(names[0]),
        lambda: phone.score(names[0], **dict.fromkeys(names[1:], 5)),
        lambda: (phone.tap("add-to-evening"), phone.page.locator(".notice").wait_for()),
        lambda: (
            phone.unfold("people"),
            phone.unfold(phone.say("round-named", round=2)),
            phone.tap("by-scores"),
        ),
        lambda: phone.paste(phone.message()),
        lambda: phone.tap("tab-evening", "rename"),
        lambda: (phone.back(), phone.tap("new-evening")),
        lambda: (phone.dismiss_notice(), phone.tap(phone.say("past-evenings-count", count=1))),
        lambda: (phone.page.locator(".round").click(), phone.page.locator(".standings").wait_for()),
        lambda: phone.page.locator(".round").click(),
        lambda: phone.tap("penalty"),
        lambda: (phone.back(), phone.tap("correct")),
        lambda: (phone.back(), phone.tap("share")),
    ]
    for number, step in enumerate(steps):
        step()
        expect(phone.page.locator("[aria-busy=true]")).to_have_count(0)
        assert phone.page.evaluate(FLAWS) == [], f"screen {number}"


LOOSE_DISPUTE = "昨晚老张出了个6，老李直接拍了个9，两个人吵了半天"
LOOSE_SCORE = "跑得快这把老张先跑掉了哈，老李手上还捏着3张，小王还有4张呢"


def test_one_tap_confirms_a_draft(visit):
    phone = visit()
    phone.paste(LOOSE_SCORE)
    expect(phone.answer.locator(".verdict.draft")).to_contain_text("老李剩 3张")
    expect(phone.find("button", "add-to-evening")).to_have_count(0)
    phone.tap("confirm-draft")
    expect(phone.answer.locator(".verdict.scored")).to_be_visible()
    phone.paste(LOOSE_SCORE.replace("4", "5"))
    expect(phone.answer.locator(".verdict.draft")).to_be_visible()
    phone.tap("confirm-draft", "add-to-evening")
    phone.expect_standings("老张 +8", "老李 -3", "小王 -5")


def test_a_draft_opens_on_the_keypad(visit):
    phone = visit()
    phone.paste(LOOSE_DISPUTE)
    expect(phone.answer.locator(".verdict.draft")).to_contain_text("老李的 9 管不上 6")
    phone.tap("correct-draft")
    expect(phone.answer.locator(".verdict.foul")).to_be_visible()
    phone.tap(phone.say("remove-move", name="老李"))
    phone.moves("老李 7")
    expect(phone.answer.locator(".verdict.legal")).to_be_visible()


def test_a_draft_opens_in_the_score_form_and_that_can_be_undone(visit):
    phone = visit()
    phone.paste(LOOSE_SCORE)
    phone.tap("correct-draft")
    phone.page.locator(".notice").get_by_role("button").click()
    expect(phone.page.locator("button.table")).to_contain_text("干瞪眼经典场")
    phone.tap("correct-draft")
    phone.tap("2", "add-to-evening")  # the base
    phone.expect_standings("老张 +14", "老李 -6", "小王 -8")


def test_paste_takes_its_tables_names_and_seats(visit):
    phone = visit()
    phone.open_table()
    phone.name_players("三哥", "王炸哥", "小七")
    phone.back("done")
    phone.paste("小七出5，三哥出6")
    expect(phone.answer.locator("pre")).to_contain_text("玩家：三哥，王炸哥，小七")
    phone.paste("阿芳出5，老何出6，孙婷出7")
    expect(phone.answer.locator("pre")).to_contain_text("玩家：阿芳，老何，孙婷")


def test_house_rules_wait_in_their_room(visit):
    phone = visit("gdy-classic")
    phone.open_table()
    phone.tap(phone.say("seats", count=5))
    phone.unfold_rules()
    phone.find("switch", "长炸加倍").click()
    phone.tap("跑得快十六张", "干瞪眼经典场")
    expect(phone.find("switch", "长炸加倍")).to_be_checked()
    expect(phone.find("button", phone.say("seats", count=5))).to_have_attribute("aria-pressed", "true")
    for name in ("跑得快十六张", "干瞪眼经典场"):
        phone.tap(name)
        phone.back("done")
        phone.open_table()
    expect(phone.find("switch", "长炸加倍")).to_be_checked()


def test_a_base_that_is_no_amount_is_refused_where_it_is_typed(visit):
    phone = visit("pdk-16")
    phone.open_table()
    for typed in ("0", "abc"):
        phone.find("textbox", "base").fill(typed)
        expect(phone.page.get_by_role("alert")).to_contain_text(f"“{typed}”不能当底分")
        phone.tap("done")
        expect(phone.find("button", "done")).to_be_enabled()
    phone.find("textbox", "base").fill("５毛")
    phone.back("done")
    phone.score("甲", 乙=2, 丙=4)
    expect(phone.answer).to_have_text("甲 +3 乙 -1 丙 -2")


def test_the_reports_way_back_stays_inside_share(visit):
    phone = visit()
    phone.moves("5 5, 8 8")
    phone.tap("share-ruling", "as-report")
    report = phone.page.frame_locator("iframe")
    for _ in range(2):
        report.locator(".jump").first.click()
        report.locator(".return:visible").click()
        expect(report.locator(".verdict").first).to_be_in_viewport()
    phone.back()
    expect(phone.answer).to_contain_text("乙的 88 管不上 55")
