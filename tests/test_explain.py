"""`explain` takes the players' words, and what it says of them is what the audit does."""

import pytest
from support import expect, position, run

from gdylint.explain import explanation, term_named, terms
from gdylint.reports.layout import Screen
from gdylint.words import Words, catalogue


def explained(topic, lang="zh"):
    return explanation(topic, Words(lang), Screen())


@pytest.mark.parametrize(
    ("typed", "chinese", "english"),
    [
        ("三不带", "最后一手才能出", "empties the hand"),
        ("被关", "庄家只出了开头那一手", "never played"),
        ("全關", "剩牌分翻倍", "points double"),
        ("Shut out", "剩牌分翻倍", "points double"),
        ("癞子", "单张只能先出", "may lead, but not follow"),
        ("混儿", "单张只能先出", "may lead, but not follow"),
        ("wilds", "跑得快：没有癞子", "There are no wilds"),
        ("炸弹", "先比张数", "the longer wins"),
        ("bomb", "两家各给 10 分", "collects 10"),
        ("报单", "放走了要包赔", "one card left"),
        ("飞机", "干瞪眼：没有这个", "each with two kickers"),
        ("抓鸟", "♥10", "not in the rulebook"),
        ("扎鸟", "♥10", "not in the rulebook"),
        ("计分", "两两算账", "every two players settle"),
        ("scoring", "只剩一张不扣", "nothing for a single card"),
        ("包赔", "两家的剩牌分都由你出", "both losers' card points"),
        ("顺子", "5 张起", "Five or more"),
        ("连对", "两对起", "Two or more pairs"),
        ("run of pairs", "两对起", "Two or more pairs"),
        ("摸牌", "跑得快：没有这个", "only its winner draws"),
        ("王炸", "双王只算对子", "only a pair"),
    ],
)
def test_a_player_s_word(typed, chinese, english):
    assert chinese in explained(typed).split("\n\n")[0]
    assert english in explained(typed, "en").split("\n\n")[0]


@pytest.mark.parametrize("name", terms())
def test_every_word_leads_to_its_term_and_every_pointer_somewhere(name):
    titled = catalogue("zh", "terms")[name]["title"].split("、")
    assert {term_named(word) for word in (name, *titled, *terms()[name]["words"])} == {name}
    for lang, start, end, comma in (("zh", " 查：", "。", "、"), ("en", "explain` on ", ". ", ", ")):
        topics = explained(name, lang).partition(start)[2].partition(end)[0].split(comma)
        assert len([explained(topic, lang) for topic in topics]) == len(terms()[name]["see"])


def test_the_list_and_a_word_that_is_none():
    assert list(catalogue("zh", "terms")) == list(terms())
    assert "三不带" in run("explain", "--lang", "zh").out.split("\n")[1]
    done = run("explain", "airplan")
    assert done.returncode == 2 and "`airplane`" in done.err


@pytest.mark.parametrize(
    ("room", "moves"),
    [
        ("gdy-classic", "A: 4 4 5 5 | B: 5 5 6 6"),
        ("gdy-classic", "A: K A 2 !not-a-combination"),
        ("gdy-classic", "A: 2 2 2 | B: 3 3 3 *"),
        ("pdk-16", "A: 3 3 3 5 6 | B: 4 4 4 4 7"),
        ("pdk-16", "A: 3 3 3 4 4 4 5 6 7 8"),
        ("pdk-16", "A: 5 | B: 4 4 4 4 7 8 9 !wrong-shape"),
        ("pdk-rocket", "A: 2 | B: small-joker | C: big-joker"),
    ],
)
def test_what_the_terms_say_holds(room, moves):
    expect(position(room, moves))
