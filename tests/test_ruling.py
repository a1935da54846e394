"""One ruling for the terminal, the report and the page; what it says of forced wins; and 改判."""

import html
import json
import re

import pytest
from support import ROOT, check, record

from gdylint import check_text
from gdylint.inputs.common.house import read_rules
from gdylint.judging.games import check_lines
from gdylint.model.codes import Code
from gdylint.model.findings import Fault
from gdylint.model.settings import Defaults
from gdylint.reports import replay
from gdylint.reports.answer import ruling_on
from gdylint.reports.evidence import Searching
from gdylint.reports.layout import Screen
from gdylint.reports.report import Source
from gdylint.reports.text import Text
from gdylint.rules import rules_for
from gdylint.simulate import Simulator
from gdylint.web.answers import answer
from gdylint.words import Words

SAMPLES = sorted(path for path in (ROOT / "samples").rglob("*") if path.suffix in (".txt", ".csv"))
PDK = "跑得快十六张|玩家 甲 乙 丙|残局|"
WON = PDK + "甲 出完|乙 剩5张|丙 剩7张"


def asked(ask, text, lang="zh"):
    return json.loads(answer(json.dumps({"ask": ask, "lang": lang, "text": text.replace("|", "\n")})))


def verdicts(text):
    return list(check_lines([text.replace("|", "\n").splitlines()], Defaults()))


def checked(verdict, lang="zh"):
    return Text(lang, Screen(), False, False, True).game(Source("-"), verdict, verdict.faults)


def replayed(verdict, lang="zh"):
    words = Words(lang, verdict.players, verdict.rules)
    return replay.whole_game(verdict, verdict.trace(None), "-", 1, words, Screen(), Searching())


def at_line(text, line):
    (verdict,) = verdicts(text)
    words = Words("zh", verdict.players, verdict.rules)
    return replay.at_line(verdict, verdict.trace(None), "-", 1, line, words, Screen())[0]


def in_the_report(text, lang="zh"):
    """Each game's tone, colour and first sentence."""
    pattern = r'<div class="verdict (\w+)" data-tone="(\w+)">\s*<p>(.*?)</p>'
    found = re.findall(pattern, asked("report", text, lang)["html"])
    return [(tone, colour, html.unescape(sentence)) for colour, tone, sentence in found]


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_all_three_give_the_same_ruling_on_every_sample(path):
    text, lang = path.read_text("utf-8-sig"), "zh" if ".zh" in path.name else "en"
    games = verdicts(text)
    on_page = sorted((game["tone"], game["headline"]) for game in asked("rulings", text, lang)["games"])
    reported = in_the_report(text, lang)
    sentences = sorted((tone, Words(lang)(f"answer.{tone}", text=headline)) for tone, headline in on_page)
    assert sentences == sorted((tone, sentence) for tone, _, sentence in reported) and len(sentences) == len(
        games
    )
    for verdict, (_, _, sentence) in zip(games, reported, strict=True):
        assert f"\n{sentence}" in f"\n{replayed(verdict, lang)}"
        # Where not even the room could be read, the terminal has only the finding.
        assert f"\n{sentence}" in f"\n{checked(verdict, lang)}" or not verdict.record.room


PLAYED_OUT = "甲 3456789TJQKA|乙 过|丙 过|甲 3344"


@pytest.mark.parametrize(
    ("text", "tone", "colour", "sentence"),
    [
        ("跑得快|老张出999", "open", "open", "还不好说：老张的 999 是三不带，最后一手才能出"),
        ("局,甲,乙,丙|1,+8,-3,-5", "partial", "partial", "分数对得上"),
        ("周哥+23 吴老师-8 郑三-15", "partial", "partial", "分数对得上"),
        (WON, "scored", "partial", "得分：甲 +12、乙 -5、丙 -7"),
        (WON + "|作废：发错牌", "void", "partial", "作废：这一局不算分"),
        (PDK + "甲 5|乙 4|作废", "void", "partial", "作废：这一局不算分"),
        (PDK + PLAYED_OUT + "|甲 出完", "legal", "partial", "可以：整局没有犯规"),
        (PDK + "甲 K|乙 过|丙 过|甲 55|甲 出完", "legal", "partial", "可以：记下的牌都没有犯规"),
        ("跑得快十六张|玩家 甲 乙 丙|" + PLAYED_OUT, "partial", "partial", "整局没有犯规"),
        ("跑得快十六张|玩家 甲 乙 丙|规则 必须管|" + PLAYED_OUT, "partial", "partial", "能核对的都没有犯规"),
        (PDK + "甲 9|乙 10|乙 出完|甲 剩 4 5", "legal", "partial", "可以：甲不用包赔"),
        (PDK + "甲 9|乙 10|甲 剩 4 5", "legal", "partial", "可以：10 管得上 9"),
        (
            PDK + "甲 9|乙 10|甲 剩 4 K",
            "open",
            "open",
            "还不好说：要是乙打出 10 就出完了，甲就得包赔，因为留着 K 没顶",
        ),
        (PDK + "甲 9|乙 10|甲 剩 4 K|乙 剩 3 …", "legal", "partial", "可以：10 管得上 9"),
        (PDK + "甲 5|乙 4", "foul", "faulty", "不行：乙的 4 管不上 5"),
        (PDK + "甲 34555|乙 44467", "foul", "faulty", "不行：乙的 44467 管不上 55534"),
        (
            "跑得快十六张|玩家 甲 乙 丙|省略：过牌|甲 3",
            "unread",
            "stopped",
            "判不了：记到这里就没了，可还没有人出完",
        ),
        (PDK + "甲 过", "foul", "faulty", "不行：该甲出，不能不要"),
        (WON + "|改判：甲 -12，乙 +3，丙 +9", "ruled", "partial", "裁判改判：甲 -12、乙 +3、丙 +9"),
        (PDK + "甲 5|乙 4|改判：甲 +5，乙 -10，丙 +5", "foul", "faulty", "不行：乙的 4 管不上 5"),
    ],
)
def test_the_ruling(text, tone, colour, sentence):
    assert in_the_report(text) == [(tone, colour, sentence)]
    assert f"\n{sentence}" in f"\n{checked(*verdicts(text))}"
    (game,) = asked("rulings", text)["games"]
    assert game["tone"] == tone and sentence.endswith(game["headline"])


def test_a_sheet_of_scores_says_that_only_the_sums_were_checked():
    report = asked("report", "局,甲,乙,丙|1,+8,-3,-5|2,-2,+4,-2")["html"]
    assert "verdict clean" not in report and "没有犯规" not in report
    assert report.count("只核对了各家加起来是不是 0") == 3


def test_a_question_of_one_line_gets_a_short_answer():
    assert checked(*verdicts("干瞪眼，老张出4，老李出6，行吗")).splitlines()[1:] == [
        "  | 理解为：干瞪眼经典场；老张出 4，老李出 6",
        "  = 错误[wrong-step]：大了 2 级",
        "  = 要是这一桌不限大一级，就写“大牌就能管”",
    ]


@pytest.mark.parametrize(
    "text", ["跑得快|老王跑了|李姐剩15张|小陈剩7张", "跑得快 老王跑了 李姐剩15张 小陈剩7张"]
)
def test_what_was_understood_is_told_as_a_player_would(text):
    (game,) = asked("rulings", text)["games"]
    for told in (checked(*verdicts(text)), game["readAs"]):
        assert "老王跑了" in told and not re.search("省略|剩 0", told)
    assert game["sheet"]["why"] == "十五张还是十六张？先按十六张算"


def test_both_figures_are_shown_and_the_referee_s_words_are_kept():
    text = WON + "|改判：甲 -12，乙 +3，丙 +9（有大不出，两次！）"
    (game,) = asked("rulings", text)["games"]
    assert [row[-2:] for row in game["sheet"]["rows"]] == [
        ["得分", "改判"],
        ["+12", "-12"],
        ["-5", "+3"],
        ["-7", "+9"],
    ]
    assert [each["score"] for each in game["sheet"]["scores"]] == ["-12", "+3", "+9"]
    for shown in (
        checked(*verdicts(text)),
        asked("report", text)["html"],
        game["headline"] + game["details"][0],
    ):
        assert "甲 -12、乙 +3、丙 +9（有大不出，两次！）" in shown and "原来是甲 +12、乙 -5、丙 -7" in shown


GDY = "干瞪眼{}|玩家 甲 乙 丙|残局|底分 2|炸弹 1|甲 出完|乙 剩 4 5|丙 剩 6 7 8"


@pytest.mark.parametrize(
    ("text", "offender", "pays_for_all", "shut_out", "smallest_fine"),
    [
        (WON, 0, "-12 +5 +7", "-64 +32 +32", "+2 0 -2"),
        (WON, 1, "+12 -12 0", "+39 -32 -7", "+17 -15 -2"),
        (WON + "|炸弹：丙 1", 1, "+2 -15 +13", "+29 -42 +13", "+7 -25 +18"),
        (WON.replace("残局", "残局|规则：20分封顶"), 0, "-12 +5 +7", "-40 +20 +20", "+2 0 -2"),
        (GDY.format("经典场"), 0, "-20 +8 +12", "-80 +40 +40", "0 +2 -2"),
        (GDY.format("刺激场"), 2, "+20 0 -20", "+48 +24 -72", "+30 +6 -36"),
        (PDK + "底分 0.5|甲 5|乙 4", 1, "", "+16 -32 +16", "+2.5 -5 +2.5"),
        ("甲+8 乙-3 丙-5", 1, "+8 -8 0", "", "+13 -13 0"),
    ],
)
def test_the_presets(text, offender, pays_for_all, shut_out, smallest_fine):
    presets = asked("rulings", text)["games"][0]["presets"]["against"][offender]
    found = [presets["paysForAll"], presets["shutOut"], presets["fines"][0]["scores"]]
    assert [" ".join(scores or ()) for scores in found] == [pays_for_all, shut_out, smallest_fine]


def hands(first, second, third):
    return PDK + f"甲：手牌 {first}|乙：手牌 {second}|丙：手牌 {third}|"


GDY_HANDS = "干瞪眼经典场|玩家 甲 乙 丙|残局|甲：手牌 5 2 2|乙：手牌 6 K|丙：手牌 9 J|"
FORESEEN, HINDSIGHT = "甲不用看别人的牌就知道：", "事后摊开牌看，甲"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (hands("33 AA 2", "KK", "5 6") + "甲 33", FORESEEN + "先出 2、AA 必胜；出 33 后就不一定了"),
        (hands("33 AA 2", "KK", "5 6") + "甲 AA", FORESEEN + "先出 AA、2 必胜"),
        (hands("5 5", "1个9", "6 7") + "甲 5", FORESEEN + "出 55 就走完了；却出了 5"),
        (PDK + "甲：手牌 5 5|甲 5", FORESEEN + "出 55 就走完了；却出了 5"),
        (hands("33 K", "QQ", "5 6") + "甲 33", HINDSIGHT + "先出 K 必胜；出 33 后就不一定了"),
        # Four cards in another hand may be a bomb, as far as the player knows.
        (hands("33 2", "QQ", "5 6 8 9") + "甲 2", HINDSIGHT + "先出 2 必胜"),
        (
            hands("3 4 K", "9 Q", "5 6") + "甲 K",
            HINDSIGHT + "出 3 必胜（比如甲 3、乙 9、甲 K、甲 4）；出 K 后就不一定了",
        ),
        (hands("3 4 5", "9 Q", "5 6") + "甲 3", HINDSIGHT + "这时没有必胜的打法"),
        (hands("3 4 K", "9 Q", "5 6") + "甲 34", HINDSIGHT + "不犯规就能赢：出 3 必胜"),
        (hands("3 4 6", "9 Q", "5 6") + "甲 34", HINDSIGHT + "要是不犯规，就没有必胜的打法"),
        (
            hands("33 AA 2", "KK 4", "5 6") + "乙 KK|丙 过|甲 过",
            FORESEEN + "用 AA 管上 KK，再出 2 就必胜；却没有要",
        ),
        (GDY_HANDS + "甲 2", "不知道后面摸什么牌"),
        (GDY_HANDS + "牌堆：5|甲 22", HINDSIGHT + "先出 22 必胜"),
    ],
)
def test_what_is_said_of_a_forced_win(text, said):
    last = at_line(text, text.count("|") + 1).splitlines()[-1]
    assert last.removeprefix("  = ").startswith(said)


def test_nothing_is_said_where_the_hands_are_not_known():
    assert "必胜" not in at_line(PDK + "甲：手牌 3 4 K|甲 3", 5)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            hands("3 K", "1个9", "5 6") + "甲 3|乙 9",
            "事后摊开牌看，甲本来能赢：先出 K 必胜；出 3 后就不一定了",
        ),
        (hands("3 4 8", "1个9", "5 6") + "甲 3|乙 9", "事后摊开牌看，甲怎么出都不保赢"),
        (hands("3 4 6", "9 Q", "5 6") + "甲 34", "事后摊开牌看，甲要是不犯规，就没有必胜的打法"),
        (
            (ROOT / "samples/thrown.zh.txt").read_text("utf-8"),
            "第 5 圈，老王不用看别人的牌就知道：先出 2、AA 必胜；出 33 后就不一定了（这不算犯规）",
        ),
    ],
    ids=["liable", "liable-anyway", "foul", "thrown"],
)
def test_the_evidence_stands_by_the_ruling_everywhere_but_in_check(text, said):
    (verdict,) = verdicts(text)
    assert said in asked("rulings", text)["games"][0]["details"]
    assert f"<li><span>{said}</span>" in asked("report", text)["html"]
    assert f"\n  = {said}\n" in replayed(verdict) and "必胜" not in checked(verdict)


def test_check_does_not_search(monkeypatch):
    monkeypatch.delattr("gdylint.endgame.search.Search.__init__")
    assert "不行" in checked(*verdicts(hands("3 4 6", "9 Q", "5 6") + "甲 34"))


@pytest.mark.parametrize(
    ("moves", "mentioned"),
    [
        ("丙：手牌 66|甲 44|乙 过|丙 过|甲 5|乙 9", "丙在第 9 行本来可以出 66 一手出完"),
        ("丙：手牌 33|甲 44|乙 过|丙 过|甲 5|乙 9", None),
    ],
)
def test_a_liability_mentions_a_loser_who_passed_up_going_out(moves, mentioned):
    (game,) = check(record(PDK + "甲：手牌 44 5 K|乙：手牌 1个9|" + moves)[0], lang="zh")
    (finding,) = game.findings
    assert finding.code == "liability"
    assert mentioned in finding.message if mentioned else "走完" not in finding.message


def test_the_quick_look_before_that_misses_nobody(monkeypatch):
    def liabilities():
        found = (finding for game in check_text(log) for finding in game.findings)
        return [finding.message for finding in found if finding.code == "liability"]

    rules = "short-triples=any, aaa-bomb=yes, four-with-three=bomb, hand-size=6"
    games = Simulator(rules_for("pdk-rocket", read_rules(rules)), 1, False, "en").games(400)
    log = "\n".join(games)
    quick = liabilities()
    monkeypatch.setattr("gdylint.audit.game.may_have_passed_up", lambda replay: True)
    assert quick == liabilities()
    assert len({"gone out" in message for message in quick}) == 2


@pytest.mark.parametrize(
    ("left", "tone", "said"), [("10 7", "open", "乙后来有 10"), ("5 7", "legal", "5 管得上 4")]
)
def test_a_hand_shown_after_a_draw_is_not_asked_for_again(left, tone, said):
    text = f"干瞪眼刺激场|玩家 甲 乙|规则 2人|残局|省略：过牌，摸牌|甲 9|乙 过|甲 4|乙 5|乙 剩 {left}"
    (game,) = asked("rulings", text)["games"]
    assert (game["tone"], game["question"]) == (tone, None) and said in game["headline"]


def test_a_draft_names_its_game_and_gives_its_scores_once():
    (verdict,) = verdicts("第2轮2桌第1局 张伟-3 刘芳+5 赵哥-2")
    draft = verdict._replace(faults=[Fault(Code.UNCONFIRMED, verdict.record.first, would_be=verdict)])
    words = Words("zh", verdict.players)
    assert ruling_on(draft, words).line(words) == (
        "如果是这样：轮次：2，桌号：2，第1局，结算：张伟 -3，刘芳 +5，赵哥 -2；那么分数对得上"
    )
