"""What the page's tests, pictures and benchmark share: servers on loopback, and a finger."""

import logging
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from playwright.sync_api import expect
from waitress.wasyncore import close_all

from gdylint.web.server import listen
from gdylint.words import catalogue

SMALL_PHONE = {"width": 360, "height": 640}


@contextmanager
def served():
    """The address of `gdylint web`'s own server."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = listen("127.0.0.1", 0)
    thread = Thread(target=server.run, daemon=True)
    thread.start()
    try:
        yield f"http://127.0.0.1:{server.effective_port}/"
    finally:
        server.trigger.pull_trigger(lambda: close_all(server._map))
        thread.join(5)


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@contextmanager
def hosted(folder):
    """The address of a plain host of files."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


class Phone:
    """Finds things as a screen reader does: by role and name. A name may be a key of the catalogue."""

    def __init__(self, page, lang="zh"):
        self.page = page
        self.lang = lang
        self.answer = page.locator("#answer:not([aria-busy=true])")

    def say(self, key, **values):
        return catalogue(self.lang, "web").get(key, key).format(**values)

    def find(self, role, name, within=None):
        scope = self.find("group", within) if within else self.page
        return scope.get_by_role(role, name=self.say(name), exact=True)

    def tap(self, *names, within=None):
        self.come_forward()
        for name in names:
            self.find("button", name, within).click()

    def come_forward(self):
        """A tab behind another is drawn once a second, and a tap waits for two frames."""
        if len(self.page.context.pages) > 1:
            self.page.bring_to_front()

    def dismiss_notice(self):
        self.page.locator(".notice span").click()

    def open(self, address, room=None):
        self.page.goto(address)
        if self.lang == "en":
            self.tap("English")
        if room:
            self.page.get_by_role("button", name=catalogue(self.lang, "room")[room]).click()
        return self

    def moves(self, text):
        """As in `5 5, pass, 乙 6 shows`: perhaps a name, then cards, then what is done if not a play."""
        for move in text.split(","):
            *keys, last = move.split()
            if last in ("oneLeft", "out"):
                self.tap(*keys, "more-keys", self.say(f"key-{last}", name=keys[0]))
            elif last in ("pass", "shows"):
                self.tap(*keys, f"key-{last}")
            else:
                self.tap(*keys, last, "key-play")

    def score(self, winner, **left):
        self.tap("tab-score")
        self.tap(winner, within="who-won")
        for name, count in left.items():
            self.tap(str(count), within=self.say("how-many", name=name))

    def enter(self, winner, **left):
        self.score(winner, **left)
        self.tap("add-to-evening")
        self.page.get_by_text(self.say("pick-winner")).wait_for()

    def paste(self, text):
        self.tap("tab-paste")
        self.find("textbox", "paste-label").fill(text)

    def open_table(self):
        self.page.locator("button.table").click()

    def unfold_rules(self):
        for group in catalogue(self.lang, "group").values():
            self.page.locator("summary", has_text=group).click()

    def name_players(self, *names):
        for number, name in enumerate(names, 1):
            self.find("combobox", self.say("seat", number=number)).fill(name)

    def seat(self, *names, table=None, stage=None):
        """Fills in the table's page, which is open."""
        self.name_players(*names)
        if table:
            self.find("textbox", "table-name").fill(table)
        for _ in range(stage or 0):
            self.tap(self.say("more", label=self.say("stage-number")))
        self.back("done")

    def unfold(self, text):
        self.page.locator("details:not([open]) > summary", has_text=self.say(text)).click()

    def shared_text(self, *taps):
        """The text on the page that these taps lead to."""
        self.tap(*taps)
        text = self.page.locator("#shared-text").text_content()
        self.back()
        return text

    def exported(self):
        return self.shared_text("tab-evening", "export")

    def message(self):
        return self.shared_text("tab-evening", "send-games")

    def add(self, text):
        self.paste(text)
        self.tap("add-to-evening")

    def open_round(self, name):
        self.tap("tab-evening")
        self.page.locator("#rounds:not([aria-busy=true]) .round", has_text=name).click()
        self.find("button", "correct").wait_for()

    def expect_standings(self, *rows):
        self.tap("tab-evening")
        cells = self.answer.locator(".standings td:is(:nth-child(2), :nth-child(3))")
        expect(cells).to_have_text([cell for row in rows for cell in row.rsplit(" ", 1)])

    def back(self, name="back"):
        shown = self.page.locator("main").get_attribute("id")
        self.tap(name)
        self.page.locator(f"main#{shown}").wait_for(state="detached")
