"""Games that are pasted into the page's evening, and the message in which a table sends them."""

import json
import re

import pytest
from support import SAMPLES, run

from gdylint.web.answers import BadRequest, answer

TODAY = "2026-12-29"


def ask(what, text, lang="zh", **more):
    return json.loads(answer(json.dumps({"ask": what, "lang": lang, "text": text, **more})))


def game(round, second=3, players="赵，钱，孙", table=1, stage=1, more=""):
    _, two, three = players.split("，")
    heads = f"玩法：跑得快十六张\n第{round}局\n轮次：{stage}\n桌号：{table}\n玩家：{players}\n规则：无\n残局"
    return f"{heads}\n{two}：剩{second}张（无炸）\n{three}：剩5张（无炸）\n{more}"


def as_one_text(games):
    """As the page writes an evening: a game that lacks a label says so, or it would inherit one."""

    def with_every_label(text):
        lacking = "".join(f"{key}：\n" for key in ("轮次", "桌号") if f"\n{key}：" not in text)
        return text.replace("\n", f"\n{lacking}", 1)

    return f"全场\n日期：{TODAY}\n\n" + "\n\n".join(map(with_every_label, games))


def message(*games, at="21:00", mark="BCDEF", lang="zh"):
    return ask("message", as_one_text(games), lang, date=TODAY, mark=mark, sent=f"{TODAY} {at}:00")["text"]


class Organiser:
    """Does with Python's answer what the page does."""

    def __init__(self, *games):
        self.kept = [{"text": ask("rulings", each)["records"][0], "deleted": False} for each in games]
        self.aliases = {}

    def paste(self, text, choose=None):
        self.reply = reply = ask("arrivals", text, kept=self.kept, aliases=self.aliases, date=TODAY)
        writes = list(reply["renames"])
        for arrival in reply["arrivals"]:
            options = {option["does"]: option["writes"] for option in arrival["options"]}
            writes += options.get(choose, arrival["options"][0]["writes"])
        for write in writes:
            place = write.pop("place")
            self.kept[slice(len(self.kept), None) if place is None else slice(place, place + 1)] = [write]
        self.aliases |= reply["aliases"]
        return [arrival["kind"] for arrival in reply["arrivals"]]

    def totals(self):
        text = as_one_text(each["text"] for each in self.kept if not each["deleted"])
        return {row[1]: row[2] for row in ask("evening", text)["table"][1:]}


def test_a_message_is_short_and_the_command_reads_it():
    text = message(game(1), game(2, 4, more="罚分：钱 5（迟到）"))
    assert text.split("\n") == [
        "# 【牌桌成绩】2026-12-29 21:00:00 BCDEF",
        "玩法：跑得快十六张",
        "轮次：1；桌号：1；玩家：赵，钱，孙",
        "第1局；钱：剩 3张；孙：剩 5张",
        "第2局；罚分：钱 5（迟到）；钱：剩 4张；孙：剩 5张",
        "# 【合计】赵 +17，钱 -12，孙 -10",
    ]
    done = run("standings", "-", "--strict", "--format", "json", stdin=text)
    assert [row["total"] for row in json.loads(done.out)["standings"]] == [
        17,
        -10,
        -12,
    ] and not done.returncode


MIXED = [
    game(1).replace("规则：无", "规则：报单也输\n底分：2"),
    game(2, 1).replace("残局", "底分：1\n残局"),
    game(3, more="改判：赵 -8，钱 +3，孙 +5（有大不出）"),
    game(4, more="作废"),
    game(4, 6),
    game(5).replace("轮次：1\n桌号：1", "轮次：\n桌号："),
    "只记分\n第1局\n轮次：2\n玩家：赵，钱，孙\n结算：赵 +1.5，钱 0，孙 -1.5",
    "只记分\n玩家：赵\n罚分：赵 5（迟到）",
]


@pytest.mark.parametrize("lang", ["zh", "en"])
@pytest.mark.parametrize("path", [None, *SAMPLES], ids=lambda path: path.name if path else "mixed")
def test_any_games_arrive_as_they_were_sent(path, lang):
    games = ask("rulings", path.read_text("utf-8"))["records"] if path else MIXED
    organiser, table = Organiser(), Organiser(*games)
    if games:
        text = message(*(each["text"] for each in table.kept), lang=lang)
        assert organiser.paste(text) == ["new"] * len(games)
        assert organiser.totals() == table.totals()
        assert set(table.paste(text)) == set(organiser.paste(text)) == {"known"}


CHATS = {
    "wechat": lambda text: f"小陈\n2026年12月29日 21:01\n{text}\n\n群主\n2026年12月29日 21:02\n收到[强]",
    "qq": lambda text: f"小陈(12345678) 21:01:07\n{text}\n",
    "before-the-first-line": lambda text: f"[29/12/2026, 21:01] 小陈: {text}",
    "quoted": lambda text: f"「小陈：{text}」\n- - - - - - -\n这个收到了",
    "forwarded-mail": lambda text: "\n".join(f"> {line}" for line in text.split("\n")),
    "windows": lambda text: text.replace("\n", "\r\n"),
    "half-width": lambda text: text.translate(str.maketrans("：；，（）【】", ":;,()[]")),
    "full-width": lambda text: re.sub("[!-~]", lambda each: chr(ord(each[0]) + 0xFEE0), text),
    "markdown": lambda text: text.replace("# ", "").replace("\n\n", "\n"),
    "spaces": lambda text: text.replace(" ", "\xa0").replace("\n", " \u200b\n"),
    "traditional": lambda text: text.translate(str.maketrans("张轮号计罚", "張輪號計罰")),
}


@pytest.mark.parametrize("chat", CHATS)
def test_messages_survive_a_chat(chat):
    first = message(game(1), game(2, more="罚分：钱 5"), game(1, stage=2))
    second = message(game(1, players="李，周，吴", table=2), mark="GHLMN")
    organiser = Organiser()
    assert organiser.paste("\n".join(map(CHATS[chat], (first, second, first)))) == ["new"] * 4
    assert organiser.totals() == {"赵": "+24", "钱": "-14", "孙": "-15", "李": "+8", "周": "-3", "吴": "-5"}
    assert (organiser.reply["problems"], organiser.reply["rest"]) == ([], "")


DAMAGE = {
    "cut-off": lambda text: text[: text.index("第2局")],
    "a-line-lost": lambda text: re.sub("第1局.*\n", "", text),
    "edited": lambda text: text.replace("剩 3张", "剩 4张", 1),
    "a-digit-more": lambda text: text + "0",
    "on-one-line": lambda text: text.replace("\n", " "),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_message_is_refused_and_costs_no_other(damage):
    other = message(game(1, players="李，周，吴", table=2), mark="GHLMN")
    organiser = Organiser()
    assert organiser.paste(DAMAGE[damage](message(game(1), game(2))) + "\n" + other) == ["new"]
    (problem,) = organiser.reply["problems"]
    assert "21:00" in problem and "重新发" in problem


@pytest.mark.parametrize("above", [str, DAMAGE["cut-off"]], ids=["whole", "cut-off"])
def test_a_game_typed_between_the_messages_is_left_for_a_second_look(above):
    organiser = Organiser()
    organiser.paste(f"小陈 21:04\n{above(message(game(1), game(2)))}\n周哥 21:05\n周哥+23 吴老师-8 郑三-15")
    assert organiser.paste(organiser.reply["rest"]) == ["new"]
    assert organiser.totals()["周哥"] == "+23"


def test_the_latest_message_counts_in_whatever_order_they_are_pasted():
    first, wrong, back = (message(game(1, left), at=f"21:0{n}") for n, left in enumerate((3, 9, 3)))
    organiser = Organiser()
    assert organiser.paste(f"{wrong}\n{first}") == ["new"] and organiser.totals()["钱"] == "-9"
    assert organiser.paste(first) == ["outdated"] and organiser.totals()["钱"] == "-9"
    assert organiser.paste(back) == ["corrected"] and organiser.totals()["钱"] == "-3"
    assert organiser.paste(wrong) == ["outdated"] and organiser.totals()["钱"] == "-3"
    assert organiser.paste(wrong, "replace") and organiser.totals()["钱"] == "-9"


@pytest.mark.parametrize(
    ("later", "kinds", "totals"),
    [
        ([game(1)], ["known", "withdrawn"], {"赵": "+8", "钱": "-3", "孙": "-5"}),
        ([game(1), game(2, more="作废")], ["known", "corrected"], {"赵": "+8", "钱": "-3", "孙": "-5"}),
        (
            [game(1), game(2, players="赵，周，孙")],
            ["known", "corrected"],
            {"赵": "+16", "钱": "-3", "周": "-3", "孙": "-10"},
        ),
        ([game(1), game(1, stage=2)], ["known", "new", "withdrawn"], {"赵": "+16", "钱": "-6", "孙": "-10"}),
    ],
    ids=["deleted", "void", "another player", "another stage"],
)
def test_what_a_table_puts_right_is_put_right_for_the_organiser(later, kinds, totals):
    organiser, first = Organiser(), message(game(1), game(2))
    organiser.paste(first)
    assert organiser.paste(message(*later, at="21:30")) == kinds
    organiser.paste(first)
    assert organiser.totals() == totals
    organiser.paste(message(game(1), game(2), at="21:40"))
    assert organiser.totals() == {"赵": "+16", "钱": "-6", "孙": "-10"}


def test_what_the_organiser_did_stands_when_the_table_sends_again():
    organiser = Organiser()
    organiser.paste(message(game(1, more="罚分：孙 1"), game(2), game(3)))
    organiser.kept[0]["text"] += "\n罚分：赵 100"
    organiser.kept[1]["text"] = organiser.kept[1]["text"].replace("剩 3张", "剩 7张")
    organiser.kept[2]["deleted"] = True
    assert organiser.paste(message(game(1, 4), game(2), game(3), at="21:30")) == [
        "corrected",
        "known",
        "deleted",
    ]
    assert organiser.totals() == {"赵": "-79", "钱": "-11", "孙": "-10"}
    assert organiser.paste(message(game(1, players="李，钱，孙"), game(2), at="21:40")) == [
        "ruled-on",
        "known",
    ]
    assert organiser.totals()["赵"] == "-79"


def test_a_correction_that_was_declined_is_not_made_by_the_next_message():
    organiser = Organiser(game(1))
    assert organiser.paste(message(game(1, 9)), "skip") == ["corrected"]
    assert organiser.paste(message(game(1, 9), game(2), at="21:30")) == ["known", "new"]
    assert organiser.totals()["钱"] == "-6"


def test_two_phones_at_one_table_give_its_games_once():
    organiser = Organiser()
    assert organiser.paste(message(game(1)) + "\n" + message(game(1), mark="GHLMN")) == ["new", "known"]


def test_scores_typed_by_hand():
    organiser, plain = Organiser(), "周哥+23 吴老师-8 郑三-15"
    assert organiser.paste(f"第1局 {plain}") == ["new"]
    assert organiser.paste("第1局 周哥+20 吴老师-5 郑三-15") == ["corrected"]
    assert organiser.paste(f"第1局 {plain}") == ["outdated"]
    assert [organiser.paste(plain) for _ in range(2)] == [["new"], ["alike"]]
    assert organiser.totals()["周哥"] == "+43"
    organiser.paste(plain, "add")
    organiser.paste("第1局 周哥+2 吴老师-1 郑三-1", "add")
    assert organiser.totals()["周哥"] == "+68"


def test_a_game_that_cannot_be_read_costs_no_other_and_stays_in_the_box():
    organiser, text = Organiser(), game(1) + "\n" + game(2).replace("剩3张", "剩呃3")
    assert organiser.paste(text) == ["new"]
    assert organiser.reply["rest"] == text and "有 1 局有问题" in organiser.reply["problems"][0]
    assert organiser.paste("第3局 赵+2 钱-1 孙-1\n第4局 赵+3 钱-1 孙-1") == ["new"]


def test_another_evenings_games_are_no_corrections_but_a_league():
    organiser = Organiser(game(1))
    assert organiser.paste(f"全场\n日期：2026-12-22\n\n{game(1, 9)}") == ["new"]
    assert organiser.paste(f"全场\n日期：12月29日\n\n{game(1)}") == ["known"]
    assert organiser.totals()["钱"] == "-12"


def test_a_pasted_alias_mends_the_evening():
    organiser = Organiser(game(1))
    organiser.paste(game(2, players="赵磊，钱，孙", more="别名：赵=赵磊"))
    organiser.paste(game(3))
    assert organiser.totals() == {"赵磊": "+24", "钱": "-9", "孙": "-15"}


def test_the_export_of_format_1_is_taken_as_the_command_reads_it():
    export = "".join(
        f"玩法：跑得快十六张\n第{round}局\n玩家：杨丽，孙涛，刘芳\n底分：2\n省略：开局\n桌号：1\n"
        f"杨丽：剩 0张（无炸）\n孙涛：剩 {round + 1}张（无炸）\n刘芳：剩 6张（无炸）\n\n"
        for round in (1, 2)
    )
    organiser = Organiser()
    assert organiser.paste(export) == ["new", "new"]
    assert organiser.totals() == {"杨丽": "+34", "孙涛": "-10", "刘芳": "-24"}


@pytest.mark.parametrize(
    "fields", [{"kept": [1]}, {"kept": [{"text": ""}]}, {"aliases": {"a": 1}}, {"date": 5}]
)
def test_a_malformed_evening_is_a_bad_request(fields):
    with pytest.raises(BadRequest):
        ask("arrivals", game(1), **fields)


def test_advice_on_the_standings_names_the_pages_controls():
    (_, conflicting) = ask("evening", as_one_text([game(1), game(1, 4)]))["games"]
    assert "按“修改”改局数" in conflicting["remarks"][0]
    games = [game(1), game(1), game(3), game(4), game(5), game(6, players="赵，钱钱，孙"), game(2, table=2)]
    warnings = "\n".join(ask("evening", as_one_text(games))["warnings"])
    assert "按“修改”" in warnings and "到“算分”里补记" in warnings and not re.search("txt|写上|写“", warnings)


def test_a_typed_correction_may_put_a_name_right():
    organiser = Organiser()
    organiser.paste("第1轮2桌第1局 张伟+11 刘方-4 赵哥-7")
    assert organiser.paste("第1轮2桌第1局 张伟+12 刘芳-5 赵哥-7") == ["corrected"]
    assert organiser.totals() == {"张伟": "+12", "刘芳": "-5", "赵哥": "-7"}


@pytest.mark.parametrize("rounds", ["122", "121", "212"])
def test_of_a_mistake_and_its_correction_in_one_text_the_later_counts(rounds):
    text = "\n".join(f"第1轮2桌第{n}局 张伟+{10**at} 刘芳-{10**at} 赵哥 0" for at, n in enumerate(rounds))
    organiser = Organiser()
    assert organiser.paste(text) == ["new", "new"] and len(organiser.reply["notes"]) == 1
    assert organiser.paste(text) == ["known", "known"]
    assert organiser.totals()["张伟"] == ("+101" if rounds == "122" else "+110")


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (message(game(1, 9), mark="GHLMN"), "other-phone"),
        ("第1局 赵+9 钱-4 孙-5", "which-stage"),
        ("赵+9 钱-4 孙-5", "unnumbered"),
    ],
    ids=lambda each: each if each.isascii() else "",
)
def test_what_may_be_a_correction_or_another_game_is_left_to_the_referee(text, kind):
    organiser = Organiser()
    organiser.paste(message(game(1)))
    assert organiser.paste(text) == [kind] and organiser.reply["arrivals"][0]["mustChoose"]


def test_games_that_clash_are_among_the_warnings():
    for other, said in ((game(1, 4), "所以没有算"), (game(1, players="李，周，吴"), "两份都算了")):
        (warning,) = ask("evening", as_one_text([game(1), other]), date=TODAY)["warnings"]
        assert said in warning


def test_the_chart_has_a_step_for_each_round_and_ends_at_the_totals():
    games = [
        game(n, players=names, table=t) for t, names in ((1, "赵，钱，孙"), (2, "李，周，吴")) for n in (1, 2)
    ]
    chart = ask("evening", as_one_text([*games, "只记分\n罚分：孙 50"]))["chart"]
    assert len(chart["ticks"]) == 2 and [label for _, label in chart["levels"]] == ["-60", "0", "+16"]
