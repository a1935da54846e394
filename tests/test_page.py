"""The referee's report, in headless Chromium. Set CHROMIUM to name a browser that is not on the PATH."""

import json
import re

import pytest
from playwright.sync_api import expect
from support import ROOT, record, run

HEIGHT = 640  # what a small phone has left under its bars
MARKUP = "<img src=x onerror=document.title=1>"


@pytest.fixture
def visit(browser, tmp_path):
    problems = []

    pages = []

    def opened(source, change=str, width=390, lang="en", **options):
        """`source` is a sample's name, or a record with | between its lines."""
        report = tmp_path / "report.html"
        if source == "evening":
            run("standings", "samples/evening", "--format", "html", "--output", report, "--lang", lang)
        else:
            text = record(source)[0] if "|" in source else (ROOT / "samples" / source).read_text("utf-8")
            run("replay", "-", "--html", report, "--lang", lang, stdin=change(text))
        page = browser.new_page(viewport={"width": width, "height": HEIGHT}, offline=True, **options)
        page.set_default_timeout(10_000)
        pages.append(page)
        page.on("pageerror", problems.append)
        page.on("console", lambda message: problems.append(message.text))
        page.on(
            "request", lambda request: request.url.endswith("report.html") or problems.append(request.url)
        )
        page.goto((tmp_path / "report.html").as_uri())
        return page

    yield opened
    for page in pages:
        page.close()
    assert problems == []


@pytest.fixture(params=[360, 390])
def phone(request, visit):
    """Opens a report in Chinese on a phone, where nothing may stick out at the side."""

    def opened(source):
        page = visit(source, width=request.param, lang="zh")
        assert page.evaluate("document.documentElement.scrollWidth") <= request.param
        assert page.evaluate(
            "[...document.querySelectorAll('.wide')].every(e => e.scrollWidth <= e.clientWidth)"
        )
        return page

    return opened


def on_screen(part):
    expect(part).to_be_in_viewport(ratio=0.98)


def cards(page, where):
    return " ".join(card.strip() for card in page.locator(f"{where}:visible .card").all_inner_texts())


def hands(page, game=".game"):
    return [cards(page, f'{game} .seat[data-seat="{seat}"] .hand') for seat in range(3)]


def test_the_verdict_and_the_working_come_first(visit):
    page = visit("illegal/wrong-step.txt")
    tops = [
        page.locator(part).first.bounding_box()["y"] for part in (".verdict", "table", ".finding", ".board")
    ]
    assert tops == sorted(tops) and tops[1] < 400
    assert "Ann pays Bo 10 × 20 = 200" in page.inner_text("body")


def test_stepping_with_buttons_keys_and_clicks(visit):
    page = visit("illegal/wrong-step.txt")
    deal = ["4 9 9 Q K A", "5 7 10 10 2", "3 6 8 J J"]
    assert hands(page) == deal and page.is_disabled('[data-go="back"]')
    page.click('[data-go="next"]')
    assert (hands(page)[0], cards(page, ".centre")) == ("9 9 Q K A", "4")
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    assert cards(page, ".centre") == "7"
    page.click('.moves li:has-text("Bo draws 5")')
    assert (hands(page)[1], cards(page, ".centre")) == ("5 5 10 10", "")
    page.click('[data-go="last"]')
    assert hands(page)[1] == "" and page.is_disabled('[data-go="next"]')
    page.click('[data-go="first"]')
    assert hands(page) == deal


def test_nine_players_are_ranked_on_the_first_screen_as_the_command_ranks_them(phone):
    page = phone("evening")
    ranked = json.loads(run("standings", "samples/evening", "--format", "json").out)["standings"]
    rows = [row.replace("*", "").split() for row in page.locator(".standings tr").all_inner_texts()[1:]]
    assert [(int(rank), name, int(total)) for rank, name, total, *_ in rows] == [
        (row["rank"], row["player"], row["total"]) for row in ranked
    ]
    assert len(rows) == 9
    on_screen(page.locator("table").first)


def test_a_game_is_found_by_round_table_and_names_and_has_a_way_back(phone):
    page = phone("evening")
    entry = page.locator(".games a", has_text="2 号桌 · 第 3 局")
    assert entry.locator("bdi").all_inner_texts() == ["杨莉", "小赵", "刘姐"]
    entry.click()
    heading = page.locator(".game:target h2")
    on_screen(heading)
    assert heading.inner_text().split("\n") == ["2 号桌 · 第 3 局", "杨莉、小赵、刘姐"]
    page.click(".game:target .up")
    on_screen(entry)


def test_a_match_says_who_did_what_at_the_top_and_back_returns_there(phone):
    page = phone("evening")
    foul = page.locator(".match .verdict li")
    on_screen(foul)
    assert all(part in foul.inner_text() for part in ("2 号桌 · 第 2 局", "大刘", "99"))
    foul.locator(".jump").click()
    on_screen(page.locator(".dispute:visible"))
    page.go_back()
    on_screen(foul)


def test_games_are_listed_as_they_were_played_and_a_void_one_is_not_called_clean(phone):
    page = phone("evening")
    names = [f"{table} 号桌 · 第 {round} 局" for round in (1, 2, 3, 4) for table in (1, 2, 3)]
    assert page.locator(".games b").all_inner_texts() == names
    void = page.locator(".game").last
    assert "作废" in void.locator(".verdict").inner_text() and void.locator(".clean, .board").count() == 0


PDK = "跑得快十六张 | 玩家 甲 乙 丙 | 残局 | "


@pytest.mark.parametrize(
    ("source", "seat", "hand", "top", "advice"),
    [
        ("illegal/wrong-step.txt", 1, "5 7 10 10 2", "4", "Bo可以出：5 或 2"),
        ("illegal/missed-follow.zh.txt", 1, "4 8 K A 癞", "7 7", "乙可以出：8 癞当8"),
        ("illegal/bare-triple.zh.txt", 0, "9 9 9 J J Q Q K 2", "", "甲可以出：9、J"),
        (PDK + "甲手牌 5 7 K | 乙手牌 4 9 J | 丙手牌 6 8 Q | 甲5 | 丙6", 2, "6 8 Q", "5", "轮到：乙"),
        (
            PDK + "规则 liability=forbid | 甲手牌 4 6 K | 乙手牌 9 | 丙手牌 5 8 | 甲4",
            0,
            "4 6 K",
            "",
            "甲可以出：K\n",
        ),
    ],
    ids=["too-far", "pass", "lead", "out-of-turn", "not-highest"],
)
def test_a_foul_is_shown_over_the_table_before_it(phone, source, seat, hand, top, advice):
    page = phone(source)
    link = page.locator(".finding.error .jump").first
    for way_back in (page.go_back, page.locator(".return:visible").click):
        link.click()
        on_screen(page.locator(".dispute:visible"))
        on_screen(page.locator(".board"))
        assert (hands(page)[seat], cards(page, ".centre")) == (hand, top)
        assert advice in page.inner_text(".dispute:visible")
        way_back()
        on_screen(link)


def test_the_step_after_a_finding_s_link_is_the_foul(visit):
    page = visit("illegal/bare-triple.zh.txt")
    for _ in range(2):  # the same link works again without going back
        page.click(".jump")
        expect(page.locator(".dispute:visible")).to_have_count(1)
        page.click('[data-go="next"]')
        assert cards(page, ".centre") == "9 9 9" and "without kickers" in page.inner_text(".caption:visible")


def test_a_position_with_only_leftovers_says_that_no_play_was_checked(phone):
    page = phone(PDK + "乙剩 7 K | 丙剩 4 6 8")
    verdict = page.locator(".verdict")
    assert "只记了剩牌" in verdict.inner_text() and "没有违规" not in verdict.inner_text()
    assert page.locator(".clean").count() == 0 and "起始手牌" not in page.text_content("body")
    assert cards(page, ".leftovers") == "7 K 4 6 8"


def test_an_unreadable_line_is_not_shown_as_a_foul(phone):
    page = phone(PDK + "甲手牌 5 7 K | 乙手牌 4 9 J | 丙手牌 6 8 Q | 甲5 | 乙：九点 | 丙Q")
    assert "第 8 行" in page.inner_text(".verdict.stopped") and "1 处错误" not in page.inner_text(".verdict")


def test_long_names_can_be_told_apart(phone):
    game = (
        PDK + "甲：手牌 5 7 K | 乙：手牌 4 9 | 丙：手牌 6 8"
        " | 甲：K | 乙：过 | 丙：过 | 甲：5 | 乙：9 | 丙：过 | 甲：过 | 乙：4"
    )
    page = phone(re.sub("[甲乙丙]", r"微信用户\g<0>", f"{game} | {game}"))
    page.click('#g1 [data-go="next"]')
    shown = page.locator("#g1 .name bdi:visible")
    assert shown.all_inner_texts() == [f"微信用户{name}" for name in "甲乙丙甲"]
    assert shown.evaluate_all("names => names.every(name => name.scrollWidth <= name.clientWidth)")
    assert shown.evaluate_all("names => names.every(name => name.clientWidth > 60)")


def test_the_reason_stands_beside_the_number(phone):
    page = phone("evening")
    game = page.locator(".game", has=page.locator("h2", has_text="1 号桌 · 第 3 局"))
    assert "大刘付给孙婷：10 × 2 = 20（第 28 行孙婷的炸弹 QQQQ）" in game.inner_text()
    page = phone(
        "干瞪眼经典场 | 玩家 甲 乙 丙 | 省略 过牌 | 甲手牌 3 7 9 J K K"
        " | 乙手牌 4 5 6 7 8 | 丙手牌 6 8 10 Q A | 甲3 乙4 | 乙摸9 | 乙56789"
    )
    assert "只出了第一手，算被关 x2" in page.locator("tr", has_text="甲").inner_text()
    assert "首手" not in page.locator("tr", has_text="丙").inner_text()


def test_a_name_made_of_markup_stays_text(visit):
    page = visit(
        "legal/match.zh.txt", lambda text: text.replace("老张", MARKUP).replace("对K", "对K（</li><b id=x>）")
    )
    assert page.locator("img, #x").count() == 0 and page.title() != "1"
    for part in (".seat .name", ".legend", ".moves", "table", ".games", ".chat", ".transfers"):
        assert MARKUP in page.locator(part).first.text_content()
    assert "</li><b id=x>" in page.locator(".moves").first.text_content()


def test_a_match_has_running_totals_and_a_table_for_each_game(visit):
    page = visit("legal/match.zh.txt")
    assert page.locator(".chart polyline").count() == 3
    assert page.locator(".standings td:nth-child(3)").all_inner_texts() == ["+22", "-2", "-20"]
    assert page.locator(".games a").last.locator("small").all_inner_texts() == ["(-2)", "(+22)", "(-20)"]
    before = hands(page, "#g1"), hands(page, "#g3")
    page.locator("#g3 .board").scroll_into_view_if_needed()
    page.keyboard.press("ArrowRight")
    assert hands(page, "#g1") == before[0] and hands(page, "#g3") != before[1]


@pytest.mark.parametrize("width", [390, 1280])
@pytest.mark.parametrize("sample", ["legal/pdk-16.zh.txt", "legal/match.zh.txt"])
def test_it_fits_the_screen(visit, sample, width):
    assert visit(sample, width=width).evaluate("document.documentElement.scrollWidth") <= width


def test_it_is_readable_without_scripts(visit):
    page = visit("illegal/wrong-step.txt", java_script_enabled=False)
    assert hands(page)[0] == "4 9 9 Q K A" and page.locator("button:visible").count() == 0
    assert page.locator(".moves [data-step]:visible").count() == 13
    page.click(".jump")
    assert "Bo cannot follow 4 with 7" in page.inner_text(":target")


def test_it_prints_the_deal_and_every_move(visit):
    page = visit("illegal/wrong-step.txt")
    page.click('[data-go="last"]')
    page.emulate_media(media="print")
    assert hands(page)[1] == "5 7 10 10 2" and page.locator("button:visible").count() == 0
    assert page.evaluate("(list => list.scrollHeight <= list.clientHeight)(document.querySelector('.moves'))")


def test_it_is_one_file_that_names_no_folder():
    html = run("replay", ROOT / "samples/legal/match.zh.txt", "--html", "-").out
    assert "match.zh.txt" in html and str(ROOT) not in html
    assert not re.search(r'src=|url\(|href="[^#]', html)


def test_one_game_with_a_foul_opens_with_who_did_what_and_its_link(phone):
    page = phone("illegal/bare-triple.zh.txt")
    verdict = page.locator(".verdict")
    on_screen(verdict)
    assert verdict.inner_text().startswith("不行：甲的 999 是三不带")
    verdict.locator(".jump").click()
    expect(page.locator(".dispute:visible")).to_contain_text("甲不犯规就能赢")
    assert "该甲出" in page.inner_text(".dispute:visible")


def test_a_thrown_win_is_shown_over_the_table_before_it(phone):
    page = phone("thrown.zh.txt")
    on_screen(page.locator(".evidence"))
    page.click(".evidence .jump")
    expect(page.locator(".dispute:visible")).to_contain_text("先出 2、AA 必胜；出 33 后就不一定了")
    assert hands(page)[1] == "K K"


def test_the_way_back_never_leaves_the_report(phone):
    page = phone("illegal/bare-triple.zh.txt")
    link = page.locator(".verdict .jump")
    link.click()
    expect(page.locator(".dispute:visible")).to_have_count(1)
    page.go_back()
    page.locator(".return:visible").click()
    on_screen(link)
    assert page.url.endswith("report.html")


LEFT_EDGES = """(item, parts) => parts.map((part) => {
  const range = document.createRange(), start = item.textContent.indexOf(part);
  range.setStart(item.firstChild, start);
  range.setEnd(item.firstChild, start + part.length);
  return range.getBoundingClientRect().left;
})"""


@pytest.mark.parametrize("lang", ["zh", "en"])
def test_a_name_in_arabic_script_does_not_reverse_a_sum(visit, lang):
    page = visit("跑得快十六张 | 玩家：علي，乙，丙 | 底分 2 | 乙：剩 5张 | 丙：剩 7张", lang=lang)
    edges = page.locator("li", has_text="5 × 2 = 10").evaluate(LEFT_EDGES, ["علي", "5", "2", "10"])
    assert edges == sorted(edges)
