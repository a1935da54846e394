"""The directions of imports, wherever in a module they stand."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest
from support import ROOT

BELOW_AUDIT = {"model", "rules", "engine"}
WORDED = {"model", "rules", "words"}
# What each part may import, besides itself. The rest of the package uses these, and none of them uses it.
ALLOWED = {
    "model": set(),
    "rules": {"model"},
    "engine": {"model", "rules"},
    "endgame": BELOW_AUDIT,
    "audit": BELOW_AUDIT | {"endgame"},
    "inputs": {"model", "rules"},
    "words": {"model", "rules"},
    "writing": WORDED,
    "results": WORDED,
    "judging": WORDED | {"inputs", "audit", "results", "writing"},
    "standings": WORDED | {"inputs", "results", "judging"},
    "infer": WORDED | {"inputs", "results", "judging", "simulate"},
    "reports": WORDED | {"results", "writing"},
    "web": WORDED | {"inputs", "results", "judging", "standings", "reports", "writing", "explain"},
}
PLUMBING = {"memo", "resources", "__version__"}


def imports(path):
    package = ".".join(("gdylint", *path.relative_to(ROOT / "checker").parts[:-1]))
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def imported_by(folder):
    paths = sorted((ROOT / "checker" / folder).rglob("*.py"))
    assert paths
    return [(path.name, name) for path in paths for name in imports(path) if name.startswith("gdylint.")]


@pytest.mark.parametrize("part", ALLOWED)
def test_each_part_uses_only_those_below_it(part):
    allowed = ALLOWED[part] | PLUMBING | {part}
    assert [(file, name) for file, name in imported_by(part) if name.split(".")[1] not in allowed] == []


@pytest.mark.parametrize(
    ("folder", "unknown"),
    [
        ("engine", ("model.findings", "model.codes", "model.record")),
        ("endgame", ("model.findings", "model.codes", "model.record")),
        ("audit/checks", ("audit.future", "audit.loop", "audit.replay")),
    ],
)
def test_what_a_part_knows_nothing_of(folder, unknown):
    assert [
        each for each in imported_by(folder) if each[1].removeprefix("gdylint.").startswith(unknown)
    ] == []


@pytest.mark.parametrize("part", ["engine", "audit", "inputs", "judging", "reports", "web"])
def test_no_modules_import_each_other(part):
    paths = [path for path in (ROOT / "checker" / part).rglob("*.py") if path.stem != "__init__"]
    modules = {
        ".".join(("gdylint", *p.relative_to(ROOT / "checker").with_suffix("").parts)): p for p in paths
    }
    uses = {
        module: {other for name in imports(path) for other in modules if f"{name}.".startswith(f"{other}.")}
        for module, path in modules.items()
    }
    assert len(list(TopologicalSorter(uses).static_order())) == len(modules)


READERS = ("notation", "notes", "sheets")


@pytest.mark.parametrize("folder", [*READERS, "common"])
def test_no_reader_knows_of_another(folder):
    others = tuple(f"gdylint.inputs.{reader}." for reader in READERS if reader != folder)
    assert [each for each in imported_by(f"inputs/{folder}") if each[1].startswith(others)] == []
