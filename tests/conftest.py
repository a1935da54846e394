import gc
import os
import shutil

import pytest
from support import ROOT


def pytest_addoption(parser):
    parser.addoption("--update", action="store_true", help="rewrite the snapshots and the generated docs")


def pytest_collection_finish():
    # Or the collector walks the tests and the engine's caches again and again.
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)


@pytest.fixture(scope="session", autouse=True)
def plain_environment(tmp_path_factory):
    """English, UTF-8 and a cache of our own, whatever the developer's shell has."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("GDYLINT_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "NO_COLOR", "PYTHONUNBUFFERED"):
            patch.delenv(name, raising=False)
        patch.setenv("LANG", "C.UTF-8")
        patch.setenv("PYTHONIOENCODING", "utf-8")
        cache = str(tmp_path_factory.mktemp("cache"))
        for name in ("XDG_CACHE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
            patch.setenv(name, cache)
        yield


@pytest.fixture
def snapshot(request):
    """Holds a text against a file: by default one in tests/snapshots."""

    def compare(name, text, folder=ROOT / "tests" / "snapshots"):
        if request.config.getoption("--update") and not os.environ.get("CI"):
            (folder / name).write_text(text, encoding="utf-8", newline="\n")
        assert text == (folder / name).read_text(encoding="utf-8"), "if this is meant, run pytest --update"

    return compare


@pytest.fixture(scope="session")
def browser():
    """Headless Chromium. Set CHROMIUM to name one that is not on the PATH."""
    # The headless shell comes first, since it opens a page in half the time.
    first = os.environ.get("CHROMIUM", "chromium-headless-shell")
    names = (first, "chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        (pytest.fail if os.environ.get("GDYLINT_REQUIRE_BROWSER") else pytest.skip)("no Chromium on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-quic"])


@pytest.fixture(scope="module")
def address():
    from phone import served

    with served() as url:
        yield url


@pytest.fixture
def visit(browser, address):
    """No test may leave an error in the console, or reach for another site."""
    from phone import SMALL_PHONE, Phone

    problems, contexts = [], []

    def opened(room="gdy-classic", lang="zh", script="", beside=None, at=address, **options):
        if not beside:
            contexts.append(browser.new_context(**{"viewport": SMALL_PHONE, **options}))
        page = contexts[-1].new_page()
        page.add_init_script(script)
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda message: "net::ERR" in message.text or problems.append(message.text))
        page.on("request", lambda r: r.url.removeprefix("blob:").startswith(at) or problems.append(r.url))
        return Phone(page, lang).open(at, room)

    yield opened
    for context in contexts:
        context.close()
    assert problems == []
