"""Random actions in two tabs of the referee's page, held against a plain model of the evenings."""

import random
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field

from phone import Phone
from playwright.sync_api import expect

SEED, STEPS = 30, 36  # with these it meets every action, and has two changes to one game open at once
STORED = "JSON.stringify(Object.entries(localStorage).sort())"


class Hasty(Phone):
    """Does not wait for a button to come to rest, which takes most of a tap's time."""

    def tap(self, *names, within=None):
        for name in names:
            self.find("button", name, within).and_(self.page.locator(":enabled")).dispatch_event("click")


@dataclass
class Game:
    round: int
    left: list[int]  # by seat
    fines: list[int] = field(default_factory=list)  # the seat of each, for 5 points
    deleted: bool = False


@dataclass
class Evening:
    names: list[str]
    games: list[Game] = field(default_factory=list)

    def live(self):
        return [game for game in self.games if not game.deleted]

    def totals(self):
        totals = Counter()
        for game in self.live():
            for seat, name in enumerate(self.names):
                totals[name] += (-game.left[seat] or sum(game.left)) - 5 * game.fines.count(seat)
        return dict(totals)


class Referee:
    """An action returns False if it cannot be done now. One that is begun ends at its tab's next turn."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.evenings = [Evening(["甲", "乙", "丙"])]
        self.open = 0
        self.begun = {}

    @property
    def evening(self):
        return self.evenings[self.open]

    def enter(self, tab):
        names, live = self.evening.names, self.evening.live()
        left = [0, self.chance.randint(2, 9), self.chance.randint(2, 9)]
        self.chance.shuffle(left)
        tab.enter(names[left.index(0)], **{name: n for name, n in zip(names, left, strict=True) if n})
        self.evening.games.append(Game(max((game.round for game in live), default=0) + 1, left))

    def _opened(self, tab):
        """A game's page, and its place in the model."""
        game = self.chance.choice(self.evening.live())
        tab.open_round(f"第 {game.round} 局")
        return game, (self.open, self.evening.games.index(game))

    def begin_penalty(self, tab):
        _, place = self._opened(tab)
        seat = self.chance.randrange(3)
        tab.tap("penalty", self.evening.names[seat], "5")
        self.begun[tab] = ("penalty", place, lambda game: game.fines.append(seat))

    def begin_correction(self, tab):
        if any(kind == "correction" for kind, _, _ in self.begun.values()):
            return False
        game, place = self._opened(tab)
        seat, count = next(seat for seat, n in enumerate(game.left) if n), self.chance.randint(2, 9)
        tab.tap("correct")
        tab.page.locator(".chosen").first.click()
        tab.tap(str(count), within=tab.say("how-many", name=self.evening.names[seat]))
        self.begun[tab] = ("correction", place, lambda game: game.left.__setitem__(seat, count))
        return None

    def finish(self, tab):
        _, (evening, place), change = self.begun.pop(tab)
        tab.back("save")
        tab.back()
        change(self.evenings[evening].games[place])

    def delete(self, tab):
        game, _ = self._opened(tab)
        tab.back("delete")
        game.deleted = True

    def restore(self, tab):
        deleted = [game for game in self.evening.games if game.deleted]
        if not deleted or len({game.round for game in self.evening.games}) < len(self.evening.games):
            return False
        tab.tap("tab-evening")
        tab.page.locator("main details").evaluate("each => each.open = true")
        tab.tap("restore-all" if len(deleted) > 1 else "restore")
        for game in deleted:
            game.deleted = False
        return None

    def rename(self, tab):
        if self.begun:
            return False
        seat, name = self.chance.randrange(3), f"客人{self.chance.randrange(10**6)}"
        tab.tap("tab-evening", "rename", self.evening.names[seat])
        tab.find("combobox", "new-name").fill(name)
        tab.back("save")
        self.evening.names[seat] = name
        return None

    def paste_again(self, tab):
        tab.add(tab.exported() if self.chance.random() < 0.5 else tab.message())
        expect(tab.page.locator(".notice span")).to_have_text(f"{len(self.evening.live())} 局已经记过")

    def start_anew(self, tab):
        tab.tap("tab-evening", "new-evening")
        self.evenings.append(Evening(list(self.evening.names)))
        self.open = len(self.evenings) - 1

    def open_past(self, tab, number=None):
        past = [n for n, each in enumerate(self.evenings) if each.games and n != self.open][::-1]
        if not past:
            return False
        self.open = self.chance.choice(past) if number is None else number
        tab.tap("tab-evening", tab.say("past-evenings-count", count=len(past)))
        tab.page.locator(".past .round").nth(past.index(self.open)).click()
        tab.find("button", "tab-evening").wait_for()
        return None

    def reload(self, tab):
        tab.page.reload()

    def step(self, tab):
        if tab in self.begun:
            return self.finish(tab)
        actions = [self.enter] * 3 + [self.restore, self.open_past, self.reload]
        if self.evening.live():
            actions += [self.begin_penalty, self.begin_correction] * 2
            actions += [self.delete, self.rename, self.paste_again, self.start_anew]
        before = deepcopy((self.evenings, self.open))
        while (action := self.chance.choice(actions))(tab) is False:
            pass
        undoable = (self.enter, self.delete, self.restore, self.rename, self.start_anew, self.open_past)
        if action in undoable and self.chance.random() < 0.25:
            tab.tap("undo")
            self.evenings, self.open = before
            if action == self.enter:  # the game is back on the form
                tab.tap("start-over")
        return None

    def check(self, tab):
        tab.tap("tab-evening")
        totals = self.evening.totals()
        if not totals:
            return expect(tab.page.get_by_text(tab.say("no-games"))).to_be_visible()
        expect(tab.answer.locator(".standings tbody tr")).to_have_count(3)
        cells = tab.answer.locator(".standings td:is(:nth-child(2), :nth-child(3))").all_text_contents()
        assert dict(zip(cells[::2], map(int, cells[1::2]), strict=True)) == totals
        return None


def test_nothing_is_lost(visit):
    one = Hasty(visit("pdk-16").page)
    tabs, referee = [one, Hasty(visit(None, beside=one).page)], Referee(SEED)
    for _ in range(STEPS):
        tab = referee.chance.choice(tabs)
        referee.step(tab)
        if tab not in referee.begun:
            referee.check(tab)
        # A browser hands one tab's writes to the others a moment later.
        assert any(len({each.page.evaluate(STORED) for each in tabs}) == 1 for _ in range(100))
    for tab in list(referee.begun):
        referee.finish(tab)
    one.page.reload()
    for number, evening in enumerate(referee.evenings):
        if evening.games:
            if number != referee.open:
                referee.open_past(one, number)
            referee.check(one)
