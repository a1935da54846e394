"""The page's Python side: its one function, its server, and `gdylint web`."""

import json
import re
import socket
import subprocess
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from ipaddress import IPv4Address
from urllib.parse import urlsplit

import ifaddr
import pytest
from phone import served
from support import COMMAND, ROOT, SAMPLES, gists, run

from gdylint.cli.web import addresses, qr_code
from gdylint.rules.house import HOUSE_RULES
from gdylint.web.answers import MOST_BYTES, MOST_GAMES, answer
from gdylint.web.offers import offers
from gdylint.words import catalogue

POSITION = "跑得快十六张\n玩家：甲，乙，丙\n残局\n"
SCORED = POSITION + "乙：剩3张\n丙：剩5张\n"


def ask(what, text, lang="zh", **more):
    return json.loads(answer(json.dumps({"ask": what, "lang": lang, "text": text, **more})))


@pytest.mark.parametrize("lang", ["zh", "en"])
@pytest.mark.parametrize("path", [*SAMPLES, *ROOT.glob("samples/evening/*.txt")], ids=lambda path: path.name)
def test_games_are_kept_so_that_each_is_judged_alike_on_its_own(path, lang):
    text = path.read_text("utf-8")
    reply = ask("rulings", text, lang)
    if any(game["tone"] == "unread" for game in reply["games"]):
        assert reply["records"] == []
    else:
        assert [gist for record in reply["records"] for gist in gists(record)] == gists(text)


def test_notes_take_the_tables_rules_and_a_record_keeps_its_own():
    table = {"room": "pdk-16", "rules": "must-beat=yes"}
    notes, record = "甲出5，乙手里有9，乙不要", POSITION + "乙：手牌 9 K\n甲：5\n乙：过"
    tones = [ask("rulings", text, **table)["games"][0]["tone"] for text in (notes, record)]
    assert tones == ["foul", "legal"]


def test_of_many_games_those_with_errors_are_shown_first():
    reply = ask("rulings", "\n".join([SCORED] * 30 + [POSITION + "甲：5\n乙：4"]))
    assert [game["tone"] for game in reply["games"]][:2] == ["foul", "scored"]
    assert "31 局，1 局有问题" in reply["summary"] and len(reply["records"]) == 31
    assert "1000" in ask("evening", "\n".join([SCORED] * (MOST_GAMES + 1)))["problem"]


@pytest.mark.parametrize(
    "ask_for", ["rulings", "evening", "report", "seating", "rename", "message", "arrivals"]
)
@pytest.mark.parametrize("text", ["", "\0\ud800", "：" * 20_000, "玩法：麻将", POSITION], ids=range(5))
def test_any_text_has_an_answer(ask_for, text):
    assert ask(ask_for, text)


@pytest.mark.parametrize("name", ["老张", "小王", "3", "Ann Lee", "过", "A", "❤️乙", "P-1", "<b>"])
def test_a_name_that_the_notation_can_carry(name):
    assert ask("seating", "", players=f"{name}\n乙\n丙", base="1")["objection"] is None


@pytest.mark.parametrize("name", ["a:b", "a；b", "a，b", "甲#2", "甲（大）", "底分", "base", "乙", "x" * 41])
def test_a_name_that_it_cannot(name):
    assert name in ask("seating", "", players=f"乙\n{name}\n丙", base="1")["objection"]


def test_the_page_offers_every_house_rule_where_it_applies():
    offered = {(room["id"], rule["name"]) for room in offers("zh")["rooms"] for rule in room["rules"]}
    declared = {(room, name) for name, rule in HOUSE_RULES.items() for room in rule.rooms if name != "seats"}
    assert offered == declared


def test_every_key_of_every_keypad_is_a_card_of_its_room():
    for room in offers("en")["rooms"]:
        for key in room["offers"][3]["keys"]:
            text = (
                f"玩法：{room['written']}\n玩家：甲，乙，丙\n残局\n甲：{key['card']}\n乙：剩 1个{key['card']}"
            )
            (game,) = ask("rulings", text.rpartition("\n")[0])["games"]
            assert game["tone"] == "legal", text
            (game,) = ask("rulings", text.replace(f"甲：{key['card']}\n", ""))["games"]
            assert [step["text"] for step in game["steps"]] == [f"乙剩 {key['card']}"]


@pytest.mark.parametrize(
    ("room", "rules", "questions", "cards", "sizes"),
    [
        ("gdy-classic", "seats=3", ["wilds", "bombs", "shut-out"], False, []),
        ("gdy-classic", "wild-penalty=no, long-bombs", ["bombs", "shut-out"], False, [3, 4, 5, 6]),
        ("gdy-wild", "剩炸翻倍", ["bombs", "shut-out"], True, []),
        ("pdk-16", "bird, liability=no", ["bombs", "bird"], False, []),
    ],
)
def test_the_form_asks_what_the_scoring_turns_on(room, rules, questions, cards, sizes):
    offer = json.loads(answer(json.dumps({"ask": "table", "lang": "en", "text": rules, "room": room})))
    assert [question["what"] for question in offer["questions"]] == questions
    assert (offer["asksCards"], offer["bombSizes"]) == (cards, sizes)


def test_the_front_end_asks_only_for_words_that_there_are():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "checker/web/static").glob("*.js"))
    keys = set(re.findall(r'say\(\s*"([\w-]+)"', source))
    assert len(keys) > 80 and keys <= set(catalogue("zh", "web"))


@pytest.fixture(scope="module")
def port():
    with served() as url:
        yield urlsplit(url).port


def request(port, method, path, body=None, kind="application/json"):
    with closing(HTTPConnection("127.0.0.1", port, timeout=20)) as connection:
        connection.request(method, path, body, {"Content-Type": kind})
        response = connection.getresponse()
        return response.status, response.headers, response.read()


def test_the_page_comes_with_its_policy(port):
    status, headers, body = request(port, "GET", "/?from=groupmessage")
    assert status == 200 and b'src="app.js"' in body
    policy = headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'") and "unsafe-inline" not in policy
    assert request(port, "GET", "/app.js")[1]["Content-Type"].startswith("text/javascript")


def test_sixty_phones_load_at_once(port):
    """Each keeps six connections open, as a browser does."""
    with ExitStack() as stack:
        phones = [
            stack.enter_context(closing(HTTPConnection("127.0.0.1", port, timeout=8))) for _ in range(360)
        ]
        for connection in phones:
            connection.request("GET", "/app.js")
        assert {connection.getresponse().status for connection in phones} == {200}


def test_the_manifest_and_its_icons_are_served(port):
    manifest = json.loads(request(port, "GET", "/manifest.json")[2])
    kinds = [request(port, "GET", "/" + icon["src"])[1]["Content-Type"] for icon in manifest["icons"]]
    assert kinds == ["image/png"] * 2


@pytest.mark.parametrize(
    "path", ["/../server.py", "/%2e%2e/server.py", "/static/app.js", "/answer", "/site.py"]
)
def test_no_other_file_is_served(port, path):
    assert request(port, "GET", path)[0] == 404


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"\xff",
        b"[]",
        pytest.param(b"[" * 100_000, id="deep"),
        b'{"ask": "rulings", "lang": "fr", "text": ""}',
        b'{"ask": "rulings", "lang": "zh", "text": 5}',
        b'{"ask": "other", "lang": "zh", "text": ""}',
    ],
)
def test_a_malformed_request_is_a_400(port, body):
    assert request(port, "POST", "/answer", body)[0] == 400


def test_the_limit_of_a_request(port):
    longest = json.dumps({"ask": "rulings", "lang": "en", "text": SCORED}).ljust(MOST_BYTES)
    assert b"+8" in request(port, "POST", "/answer", longest)[2]
    assert request(port, "POST", "/answer", "{}", "text/plain")[0] == 415
    with socket.create_connection(("127.0.0.1", port), timeout=20) as connection:
        connection.sendall(
            b"POST /answer HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n" % (MOST_BYTES + 1)
        )
        assert connection.recv(12) == b"HTTP/1.1 413"  # though no body was sent


@pytest.mark.parametrize("host", [[], ["--host", "127.0.0.1"]])
def test_the_command_serves_the_page(host):
    command = [*COMMAND, "web", "--port", "0", "--no-browser", *host]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            said = "".join(iter(lambda: server.stdout.readline().removesuffix("Press Ctrl+C to stop.\n"), ""))
            url = re.search(r"http://127\.0\.0\.1:(\d+)/", said)
            assert request(int(url[1]), "GET", "/")[0] == 200
        finally:
            server.terminate()
    assert "Only this computer" in said and (qr_code(url[0]) in said) == bool(host)


def test_a_port_that_is_taken_and_a_host_that_is_no_address():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run("web", "--no-browser", "--port", str(taken.getsockname()[1]))
    assert done.returncode == 2 and "--port picks another" in done.err
    done = run("web", "--no-browser", "--host", "my laptop")
    assert done.returncode == 2 and "not an IPv4 address" in done.err


def test_phones_are_given_only_addresses_that_they_can_reach(monkeypatch):
    ips = ["127.0.0.1", "169.254.3.4", "192.0.2.7", ("::1", 0, 0)]
    adapter = ifaddr.Adapter("wifi", "wifi", [ifaddr.IP(ip, 24, "wifi") for ip in ips])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    assert addresses(IPv4Address("0.0.0.0")) == [IPv4Address("192.0.2.7")]
