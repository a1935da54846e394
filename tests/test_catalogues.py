"""The two catalogues say the same things, and have every key that the code asks for."""

import re
import tomllib
from string import Formatter

from support import ROOT

from gdylint.model.codes import Code
from gdylint.rules.house import HOUSE_RULES
from gdylint.words import catalogue


def whole(lang):
    tables = {}
    for path in sorted((ROOT / "checker/words" / lang).glob("*.toml")):
        for name, table in tomllib.loads(path.read_text("utf-8")).items():
            assert tables.setdefault(name, {}).keys().isdisjoint(table)
            tables[name] |= table
    return tables


EN, ZH = whole("en"), whole("zh")


def texts(tree, path=()):
    if isinstance(tree, str):
        yield path, tree
    else:
        for key, branch in tree.items() if isinstance(tree, dict) else enumerate(tree):
            yield from texts(branch, (*path, key))


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_both_languages_have_the_same_texts_with_the_same_fields():
    english, chinese = dict(texts(EN)), dict(texts(ZH))
    assert english.keys() == chinese.keys()
    # Chinese has no plural to agree with a count.
    assert [path for path in english if not fields(english[path]) - {"count"} <= fields(chinese[path])] == []
    assert [path for path in english if not fields(chinese[path]) <= fields(english[path])] == []


def test_every_table_is_found_by_its_heading():
    for lang, tables in (("en", EN), ("zh", ZH)):
        assert {table: catalogue(lang, table) for table in tables} == tables


def test_every_key_in_the_code_has_its_words():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "checker").rglob("*.py"))
    variants = [
        Code[code].case(name).key
        for code, names in re.findall(r"Code\.(\w+)\.case\((.*?)\)", source)
        for name in re.findall(r'(?:^|else )"([a-z-]+)"', names)
    ]
    others = re.findall(r'(?:words|say|self)\(\s*"([a-z]+)\.([a-z-]+)"', source)
    others += [("problem", key) for key in re.findall(r'Problem\(\s*"([a-z-]+)"', source)]
    assert len(variants) > 60 and len(others) > 60
    assert [key for key in variants if key not in EN["finding"]] == []
    assert [(table, key) for table, key in others if key not in EN[table]] == []
    assert list(EN["title"]) == list(EN["about"]) == list(Code)
    assert list(EN["house"]) == list(HOUSE_RULES)
