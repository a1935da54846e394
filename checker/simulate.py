"""Seeded, legal games. The audit itself says what may be played and how it settles."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import count, islice
from random import Random

from .audit.loop import Audit
from .audit.settlement import settle
from .dealing import first_to_lead
from .engine.plays import hints
from .model.actions import DRAW, HOLDS, ONE_OR_TWO_LEFT, PASSING, PLAY, SHOWS, Action
from .model.amounts import Number
from .model.cards import RANK
from .model.events import NO_SEAT, Event
from .model.origin import NOWHERE
from .model.record import Claim, GameRecord
from .rules import Rules
from .words import Words
from .writing.records import record_lines

ROUNDS = 4  # of a match, where `winner-leads` ties one game to the last
_BASES: tuple[Number, ...] = (1, 1, 1, 2, 5, 10, 10, 50, 100, Decimal("0.5"))
_NAME_PARTS = {
    "en": ("BDFGLMNPRVWZ", "aeiou", "lmnrvxz", "aeiouy"),
    "zh": (
        "赵钱孙李周吴郑冯陈蒋沈韩杨朱秦许何吕张孔曹严金魏陶姜",
        "伟芳娜敏静丽强磊军洋勇艳杰娟涛明超秀霞平刚桂英华",
    ),
}


class Simulator:
    def __init__(self, rules: Rules, seed: int, suits: bool, lang: str) -> None:
        self.rules = rules
        self.seed = seed
        self.random = Random(f"{seed} {rules.room.id}")
        self.suits = suits
        self.words = Words(lang)
        # A record without suits still has to name the cards that a house rule turns on.
        self.named = rules.named_cards()

    def games(self, number: int) -> Iterator[str]:
        return islice(self._matches(), number)

    def _matches(self) -> Iterator[str]:
        ids = count(1)
        rounds = ROUNDS if self.rules.house.winner_leads else 1
        while True:
            words = self.words.about(self._names(), self.rules)
            base, winner = self.random.choice(_BASES), None
            for round_ in range(1, rounds + 1):
                while (audit := self._play(round_, winner)).state.winner is None:
                    pass  # every hand was down to wilds that could not be led
                audit.record.base, winner = base, audit.state.winner
                yield self._record(audit, f"{self.seed}-{next(ids)}", round_ if rounds > 1 else None, words)

    def _names(self) -> list[str]:
        names: set[str] = set()
        while len(names) < self.rules.seats:
            letters = "".join(map(self.random.choice, _NAME_PARTS[self.words.lang]))
            names.add(letters + str(self.random.randrange(1000)))
        return self.random.sample(sorted(names), len(names))

    def _play(self, round_: int, last_winner: int | None) -> Audit:
        rules, deck = self.rules, self.rules.deck()
        self.random.shuffle(deck)
        leader = self.random.randrange(rules.seats) if last_winner is None else last_winner
        hands = []
        for seat in range(rules.seats):
            size = rules.room.dealt + rules.dealer_extra * (seat == leader)
            hands.append(tuple(deck[:size]))
            del deck[:size]
        if last_winner is None and (holder := first_to_lead(rules, hands)) is not None:
            leader = holder
        holds: list[Event | None] = [
            Event(Action(HOLDS, self._written(hand)), seat) for seat, hand in enumerate(hands)
        ]
        record = GameRecord(holds=holds, round=round_, last_winner=last_winner)
        stock = self._written(deck)
        if stock and (self.named or self.random.random() < 0.1):
            record.stock = Event(Action(HOLDS, stock), NO_SEAT)
        audit = Audit(record, rules, leader if rules.dealer_extra else None, live=True)
        state = audit.state
        drawn, idle = iter(stock), 0
        while state.winner is None and idle <= rules.seats:
            if state.stock.due:
                move = Event(Action(DRAW, (next(drawn),)), state.stock.due[0])
            else:
                move = self._choose(audit, leader if state.turn is None else state.turn)
            record.events.append(move)
            audit.step(move)
            idle = idle + 1 if move.action is PASSING and not state.trick.plays else 0
        return audit

    def _written(self, cards: Sequence[int]) -> tuple[int, ...]:
        return tuple(card if self.suits or card in self.named else card & RANK for card in cards)

    def _choose(self, audit: Audit, seat: int) -> Event:
        state = audit.state
        plays = hints(state, seat)
        if state.opening and self.rules.house.lead_card_first:
            lead = state.lead_card
            plays = [play for play in plays if lead in play.cards or lead in play.form[0]] or plays
        if not plays or (state.trick.plays and self.random.random() < 0.15 and audit.may_pass(seat)):
            return Event(PASSING, seat)
        # Like people, mostly shed many cards, and low ones first.
        weights = [len(play.cards) ** 2 / (play.form[0][0] or 1) for play in plays]
        play = self.random.choices(plays, weights)[0]
        if state.hands[self.rules.next_seat[seat]].size <= audit.guarded_cards and self.random.random() < 0.8:
            play = max(plays, key=lambda play: (len(play.cards), play.form))  # and mostly avoid 包赔
        left = state.hands[seat].size - len(play.cards)
        announces = left in ONE_OR_TWO_LEFT and self.rules.house.announce
        declared = play.declared if self.random.random() < 0.6 else ()
        return Event(Action(PLAY, play.cards, declared, None, ONE_OR_TWO_LEFT if announces else ()), seat)

    def _record(self, audit: Audit, number: str, round_: int | None, words: Words) -> str:
        record, state, rules = audit.record, audit.state, self.rules
        assert state.winner is not None
        losers = [(seat, hand) for seat, hand in enumerate(state.hands) if hand.size]
        shown = [Event(Action(SHOWS, tuple(hand.cards)), seat) for seat, hand in losers]
        events = record.events + (shown if self.random.random() < 0.5 else [])
        written = replace(record, events=events, room=rules.room.id, settings=tuple(rules.changed.items()))
        written.labels, written.round_written = [("id", number)], round_ is not None
        # Only a result can say whether a play with undeclared wilds was a bomb.
        if state.possible_bombs or self.random.random() < 0.5:
            written.claim = Claim(NOWHERE, settle(audit, state.winner, flawed=False).scores)
        return "\n".join(record_lines(written, words)) + "\n"
