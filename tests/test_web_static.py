"""The static site under Pyodide. Building it needs Node and `npm install`; without them this is skipped."""

import gzip
import os
import shutil

import pytest
from phone import SMALL_PHONE, Phone, hosted
from playwright.sync_api import expect
from support import ROOT

from gdylint.web.build import build, publish

PYODIDE = ROOT / "node_modules" / "pyodide"
LOADING = 45_000  # milliseconds, on a busy machine
PATH = "club/referee"


@pytest.fixture(scope="module")
def built(browser, tmp_path_factory):
    if not (PYODIDE.is_dir() and shutil.which("node")):
        (pytest.fail if os.environ.get("GDYLINT_REQUIRE_NODE") else pytest.skip)("run `npm install`")
    folder = tmp_path_factory.mktemp("site")
    build(folder / PATH, PYODIDE)
    return folder


@pytest.fixture
def phone(browser):
    context = browser.new_context(viewport=SMALL_PHONE)
    context.set_default_timeout(LOADING)
    yield Phone(context.new_page())
    context.close()


def expect_answer(phone, text):
    expect(phone.answer).to_contain_text(text, timeout=LOADING)


def kept_for_offline(phone):
    expect(phone.find("button", "offline-ready")).to_be_visible(timeout=LOADING)


def test_it_is_under_8_and_a_half_megabytes_compressed(built):
    sizes = [len(gzip.compress(path.read_bytes(), 6)) for path in built.rglob("*") if path.is_file()]
    assert 5e6 < sum(sizes) < 8.5e6


def test_taps_while_it_loads_and_then_everything_offline(built, phone):
    held, requests, errors = [], [], []
    phone.page.on("pageerror", lambda error: errors.append(error))
    phone.page.context.on("request", lambda request: requests.append(request.url))
    phone.page.route("**/worker.js", lambda route: held.append(route))
    with hosted(built) as host:
        phone.open(f"{host}{PATH}/", "gdy-classic")
        phone.moves("5 5, 8 8")
        expect(phone.page.get_by_role("progressbar")).to_be_visible()
        expect(phone.page.locator("#answer")).to_have_text(phone.say("answer-soon"))
        held[0].continue_()
        phone.page.unroute("**/worker.js")
        expect_answer(phone, "乙的 88 管不上 55")
        kept_for_offline(phone)
    phone.page.context.set_offline(True)
    phone.open(f"{host}{PATH}/?from=groupmessage")
    expect_answer(phone, "乙的 88 管不上 55")
    phone.tap("tab-paste", "try-example")
    expect(phone.answer.locator(".verdict.foul")).to_be_visible()
    phone.paste((ROOT / "samples/legal/match.zh.txt").read_text("utf-8"))
    phone.tap("add-to-evening", "tab-evening", "share-standings", "as-report")
    expect(phone.page.frame_locator("iframe").locator("h1")).to_be_visible(timeout=LOADING)
    assert errors == [] and [url for url in requests if not url.startswith(f"{host}{PATH}/")] == []


def test_the_taggers_weights_are_fetched_only_for_a_draft(built, phone):
    requests = []
    phone.page.context.on("request", lambda request: requests.append(request.url))
    phone.page.add_init_script("delete Navigator.prototype.serviceWorker")  # as in WeChat on an iPhone
    with hosted(built) as host:
        phone.open(f"{host}{PATH}/", "gdy-classic")
        phone.paste("老张出5\n老李出7")
        expect_answer(phone, "老李的 7 管不上 5")
        expect(phone.find("button", "offline-impossible")).to_be_visible()
        assert not any("weights" in url for url in requests)
        phone.paste("昨晚老张出了个6，老李直接拍了个9，两个人吵了半天")
        expect_answer(phone, "如果是这样：老张出 6，老李出 9")
        assert sum("weights" in url for url in requests) == 1


def test_a_new_version_replaces_the_cached_one(built, phone, tmp_path):
    site = shutil.copytree(built / PATH, tmp_path / "site")
    with hosted(site) as host:
        phone.open(host, "pdk-16")
        kept_for_offline(phone)
        content = {path.name: path.read_bytes() for path in site.glob("v-*/*")}
        content["setup.json"] = content["setup.json"].replace("判牌".encode(), "新版".encode())
        publish(site, content)
        phone.page.reload()
        phone.tap("updated")
        expect(phone.find("button", "新版")).to_be_visible()
        kept_for_offline(phone)
        assert len(phone.page.evaluate("caches.keys()")) == len(list(site.glob("v-*"))) == 1


def test_a_download_that_stalls_is_given_up_and_a_retry_finds_the_new_build(built, phone, tmp_path):
    site = shutil.copytree(built / PATH, tmp_path / "site")
    phone.page.clock.install()
    phone.page.route("**/worker.js", lambda route: None)
    with hosted(site) as host:
        phone.open(host, "pdk-16")
        phone.moves("5, 4")
        phone.page.clock.fast_forward(31_000)
        expect_answer(phone, phone.say("not-loaded"))
        phone.page.unroute_all(behavior="ignoreErrors")
        publish(site, {path.name: path.read_bytes() for path in site.glob("v-*/*")} | {"new.txt": b"new"})
        phone.tap("retry")
        expect_answer(phone, "乙的 4 管不上 5")


def test_what_failed_is_tried_again_when_the_network_returns(built, phone, tmp_path):
    site = shutil.copytree(built / PATH, tmp_path / "site")
    (wasm,), (weights,) = site.glob("v-*/*.wasm"), site.glob("v-*/weights.bin")
    aside = {path: path.rename(tmp_path / path.name) for path in (wasm, weights)}

    def network_returns_with(path):
        aside[path].rename(path)
        phone.page.evaluate("dispatchEvent(new Event('online'))")

    with hosted(site) as host:
        phone.open(host, "pdk-16")
        phone.moves("5, 4")
        expect_answer(phone, phone.say("not-loaded"))
        network_returns_with(wasm)
        expect_answer(phone, "乙的 4 管不上 5")
        expect(phone.find("button", "offline-failed")).to_be_visible(timeout=LOADING)
        network_returns_with(weights)
        kept_for_offline(phone)
        phone.tap("offline-ready")
        expect(phone.find("button", "offline-ready")).to_have_count(0)


def test_an_old_browser_is_told_so(built, phone):
    phone.page.add_init_script("delete Array.prototype.toSorted")
    with hosted(built) as host:
        phone.open(f"{host}{PATH}/", "pdk-16")
        phone.moves("5, 4")
        expect_answer(phone, phone.say("too-old"))
        expect(phone.page.get_by_role("progressbar")).to_have_count(0)
