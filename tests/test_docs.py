"""The docs' examples run, and their lists of findings and house rules come from the tool's own data."""

import json
import re
import tomllib
from itertools import zip_longest

import pytest
from support import ROOT, run

import gdylint
from gdylint import explain
from gdylint.model.codes import Code
from gdylint.reports.layout import Screen
from gdylint.rules.house import HOUSE_RULES
from gdylint.rules.rooms import GDY, PDK, ROOMS
from gdylint.words import Words

PAGES = [*ROOT.glob("README*.md"), *(ROOT / "docs").glob("*.md")]
GENERATED = "<!-- Generated from checker/words by `pytest --update`. -->"
SUFFIXES = {"en": ".md", "zh": ".zh.md"}


def blocks(kind):
    pattern = re.compile(rf"^```{kind}\n(.*?)^```", re.DOTALL | re.MULTILINE)
    return [
        pytest.param(code, id=page.name)
        for page in sorted(PAGES)
        for code in pattern.findall(page.read_text("utf-8"))
    ]


@pytest.mark.parametrize("lang", SUFFIXES)
@pytest.mark.parametrize("code", Code)
def test_each_finding_has_an_example_that_gets_it_and_one_that_does_not(code, lang):
    def codes(kind):
        text = explain.example(code, kind, Words(lang)).replace("\\xff", "\udcff")
        found = [finding.code for game in gdylint.check_text(text, lang=lang) for finding in game.findings]
        beside = tomllib.loads((ROOT / "checker/words/examples.toml").read_text("utf-8"))[code].get("beside")
        return [each for each in found if each not in ("not-verified", beside) or code == each]

    assert (codes("illegal"), codes("legal")) == ([code], [])


@pytest.mark.parametrize("lang", SUFFIXES)
def test_every_topic_is_explained(lang):
    for topic in (*Code, *ROOMS, *HOUSE_RULES):
        assert topic in explain.explanation(topic, Words(lang), Screen())


@pytest.mark.parametrize("lang", SUFFIXES)
def test_the_list_of_findings(lang, snapshot):
    words = Words(lang)
    lines = [f"# {words('explain.findings')}", "", GENERATED, "", words("docs.findings"), ""]
    lines += [words("docs.findings-columns"), "|---|---|---|"]
    for code in Code:
        lines.append(
            f"| [`{code}`](#{code}) | {words(f'severity.{code.severity}')} | {words(f'title.{code}')} |"
        )
    for code in Code:
        lines += ["", f"## {code}", "", words(f"about.{code}").replace("\\xff", "`\\xff`"), ""]
        illegal, legal = (explain.example(code, kind, words).splitlines() for kind in ("illegal", "legal"))
        lines += [" ".join(explain.basis(code, words)), "", "```diff"]
        count = next((n for n, (a, b) in enumerate(zip_longest(illegal, legal)) if a != b))
        lines += [f"  {line}" for line in illegal[:count]]
        lines += [*(f"- {line}" for line in illegal[count:]), *(f"+ {line}" for line in legal[count:]), "```"]
    snapshot(f"findings{SUFFIXES[lang]}", "\n".join(lines) + "\n", ROOT / "docs")


@pytest.mark.parametrize("lang", SUFFIXES)
def test_the_list_of_house_rules(lang, snapshot):
    words = Words(lang)
    families = {GDY: "干瞪眼", PDK: "跑得快", GDY + PDK: words("docs.all")}
    lines = [f"# {words('explain.house-rules')}", "", GENERATED, "", words("docs.house-rules"), ""]
    columns = words("docs.house-columns")
    lines += [columns, "|---" * (columns.count("|") - 1) + "|"]
    for name, rule in HOUSE_RULES.items():
        rooms = families.get(rule.rooms) or words.as_rooms(rule.rooms)
        cells = [f"`{name}`", words.join(explain.labels(name, words)), rooms]
        cells += [words.as_ways(name)] * (lang == "en")  # in Chinese the labels are the values
        lines.append(f"| {' | '.join([*cells, explain.default(name, words), words(f'house.{name}')])} |")
    snapshot(f"house-rules{SUFFIXES[lang]}", "\n".join(lines) + "\n", ROOT / "docs")


def test_the_codes_in_the_schema(snapshot):
    schema = (ROOT / "docs/schema.json").read_text("utf-8")
    codes = json.dumps(list(Code))
    snapshot("schema.json", re.sub(r'\["bad-encoding".*\]', codes, schema), ROOT / "docs")


@pytest.mark.parametrize("text", blocks("gdy") + blocks("notes") + blocks("csv"))
def test_records_in_the_docs_are_legal(text):
    assert [
        f.message for game in gdylint.check_text(text) for f in game.findings if f.severity == "error"
    ] == []


@pytest.mark.parametrize("code", blocks("python"))
def test_python_in_the_docs_prints_what_it_says(code, capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    exec(code, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"(?m)^# prints: (.*)", code) != []


@pytest.mark.parametrize("session", blocks("console"))
def test_commands_in_the_docs_print_what_they_show(session):
    for command, shown in re.findall(r"(?m)^\$ gdylint (.*)\n((?:(?!\$ ).*\n)*)", session) or [None]:
        output = run(*(word.strip("'") for word in command.split())).out
        assert all(piece in output for piece in shown.split("...\n")), output


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"(?:\]\(|src=\")(?!https?:|#)([^)#\"]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
