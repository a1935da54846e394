"""A live table. It has no rule of its own: it refuses each move in which the audit finds an error."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from .api import defaults_of
from .audit.checks.announcements import check_announced
from .audit.checks.leader import check_leader
from .audit.loop import Audit
from .audit.recovery import one_error_each
from .audit.settlement import settle
from .dealing import Deal, TypedCards, deal, in_room, text_of
from .endgame.position import position_of
from .endgame.search import BUDGET, GaveUp, Search
from .engine.plays import legal_plays
from .inputs.build import fit_to_room
from .inputs.common.actions import read_action
from .inputs.common.parser import Unreadable
from .inputs.common.places import Place
from .inputs.common.remembered import ACTIONS
from .judging.games import check_lines
from .judging.options import choice, read_language
from .model.actions import DRAW, HOLDS, ONE_OR_TWO_LEFT, PASS, PASSING, PLAY, Action
from .model.amounts import Number
from .model.cards import RANK, SMALL_JOKER, UNKNOWN, WILD, Cards, ranks_of
from .model.codes import Code
from .model.events import NO_SEAT, Event
from .model.findings import Fault
from .model.origin import Origin, Span
from .model.record import GameRecord
from .model.settings import Defaults
from .results.build import finding_of, settlement_of
from .results.public import Finding, Settlement
from .rules import Rules, rules_for
from .rules.family import parts_of
from .rules.house import applicable
from .rules.rooms import ROOMS
from .words import Words
from .words.notation import Notation
from .writing.records import header_lines
from .writing.statements import header_line, move_line

_NAMES = Notation("en").names
_CARDS = {name: card for card, name in _NAMES.items() if card != UNKNOWN}


class IllegalPlay(ValueError):
    """A play or pass that a Table refused. `finding` says why."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(finding)
        self.finding = finding

    def __str__(self) -> str:
        return self.finding.message


class _Line(Origin):
    """A line of the table's record, which is only written out when somebody asks."""

    __slots__ = ("move", "words")

    def __init__(self, line: int, move: Event, words: Words) -> None:
        self.line, self.move, self.words = line, move, words

    @property
    def order(self) -> tuple[int, int]:
        return self.line, 0

    def span(self, card: int | None = None) -> Span:
        text = move_line(self.move, self.words)
        return Span(self.line, 1, len(text) + 1, text)


class Table:
    """One game, played move by move.

    `hands` gives each player's cards in turn order, and `stock` the next cards to be drawn. What they leave
    out is dealt from `seed`. A deal that cannot be raises ValueError.
    """

    def __init__(
        self,
        room: str,
        *,
        hands: Mapping[str, TypedCards] | None = None,
        leader: str | None = None,
        base: int | float | Decimal = 1,
        stock: TypedCards | None = None,
        rules: Mapping[str, str | int] | None = None,
        seed: int = 0,
        lang: str = "en",
    ) -> None:
        room_id, settings, *_ = defaults_of(room, rules)
        room_id = room_id or choice("room", room, list(ROOMS))
        self._rules = rules_for(room_id, applicable(settings, room_id))
        dealt = deal(self._rules, hands, leader, stock, seed, Words(read_language(lang)))
        self._words = Words(read_language(lang), dealt.players, self._rules)
        self._stock = dealt.stock
        self._leader = dealt.leader
        self._head = _head(dealt, base, self._words)
        self._moves: list[Event] = []  # with the jokers as they were dealt
        self._offered: tuple[tuple[str, ...], ...] = ()  # by `legal_plays`, since the last move
        self._last_play: Cards = ()
        self._jokers = [_jokers_in(hand, self._rules) for hand in dealt.hands]
        holds = [self._add(Action(HOLDS, hand), seat) for seat, hand in enumerate(dealt.hands)]
        record = GameRecord(holds=[*holds], dealer=dealt.leader, round=1)
        if dealt.stock:
            record.stock = Event(Action(HOLDS, in_room(dealt.stock, self._rules)), NO_SEAT)
        if hands is not None or stock is not None or str(base) != "1":
            record.base = self._read_back()
        self._audit = Audit(
            record, self._rules, dealt.leader if self._rules.dealer_extra else None, live=True
        )
        if fault := check_leader(self._audit.state, record, Event(PASSING, dealt.leader), False):
            raise ValueError(finding_of(fault, self._words).message)

    @property
    def turn(self) -> str | None:
        """Who moves next; None once someone is out."""
        return self._words.players[self._seat] if self._audit.state.winner is None else None

    @property
    def hands(self) -> dict[str, tuple[str, ...]]:
        """Each player's cards as they are now, low to high, suits aside."""
        hands = {}
        for name, hand, jokers in zip(
            self._words.players, self._audit.state.hands, self._jokers, strict=True
        ):
            ranks = ranks_of(hand.known)
            hands[name] = _named(ranks[: len(ranks) - len(jokers)] + jokers)
        return hands

    @property
    def to_beat(self) -> tuple[str, ...]:
        """The cards on top of the trick, spelt like `hands`; () on a lead, and once someone is out."""
        state = self._audit.state
        return _named(self._last_play) if state.trick.top and state.winner is None else ()

    @property
    def settlement(self) -> Settlement | None:
        """None until someone is out."""
        winner = self._audit.state.winner
        if winner is None:
            return None
        return settlement_of(settle(self._audit, winner, flawed=False), self._words.players)

    def legal_plays(self) -> list[tuple[str, ...]]:
        """Every legal choice of cards once, suits aside, with () where passing is legal."""
        audit, seat = self._audit, self._seat
        if audit.state.winner is not None:
            return []
        named = self._as_dealt(legal_plays(audit.state, seat))
        self._offered = (*named, ()) if audit.may_pass(seat) else tuple(named)
        return list(self._offered)

    def winning_plays(self, budget: int = BUDGET) -> list[tuple[str, ...]] | None:
        """The legal plays after which this player goes out first, whichever ones the others make.

        None if the search gave up, which it does after `budget` positions.
        """
        state = self._audit.state
        if state.winner is not None:
            return []
        try:
            moves = Search(self._rules, budget).winning_moves(position_of(state, self._seat))
        except GaveUp:
            return None
        winning = set(self._as_dealt([move.cards for move in moves]))
        return [play for play in self.legal_plays() if play in winning]

    def play(self, cards: TypedCards) -> None:
        """Play cards, as notation or by their names; () is a pass. An IllegalPlay changes nothing."""
        seat = self._seat
        action = self._completed(self._read(cards))
        event = self._event(action, seat)
        # The audit applies illegal moves too, so one that may be illegal is tried on a copy.
        audit = self._audit if isinstance(cards, tuple) and cards in self._offered else self._audit.copy()
        audit.step(event)
        if any(fault.is_error for fault in audit.faults):
            error = next(fault for fault in one_error_each(audit.faults) if fault.is_error)
            raise IllegalPlay(finding_of(error, self._words))
        self._audit, self._offered = audit, ()
        self._moves.append(Event(action, seat))
        if action.kind is PLAY:
            self._lay_down(seat, action.cards)
        self._draw()

    def record(self) -> str:
        """The game so far, as notation that `check_text` accepts."""
        return self._written(self._audit.state.winner is not None)

    def copy(self) -> "Table":
        """A table that plays on by itself from here."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._audit, twin._moves, twin._jokers = self._audit.copy(), self._moves.copy(), self._jokers.copy()
        return twin

    def __deepcopy__(self, memo: object) -> "Table":
        return self.copy()

    __copy__ = copy

    @property
    def _seat(self) -> int:
        state = self._audit.state
        if state.winner is not None:
            return self._rules.next_seat[state.winner]
        return self._leader if state.turn is None else state.turn

    def _as_dealt(self, plays: list[Cards]) -> list[tuple[str, ...]]:
        """By the names of their cards, once for each choice among the mover's jokers."""
        if jokers := self._jokers[self._seat]:
            plays = [
                play[: len(play) - play.count(WILD)] + chosen
                for play in plays
                for chosen in parts_of(jokers, play.count(WILD))
            ]
        return [_named(play) for play in plays]

    def _written(self, finished: bool) -> str:
        lines = [*self._head, *(move_line(move, self._words) for move in self._moves)]
        return "\n".join(lines if finished else [*lines, header_line("result", None, self._words)]) + "\n"

    def _read_back(self) -> Number:
        """Hold the caller's names, cards and base to what a record allows. Returns the base as it is read."""
        lines = self._written(finished=False).split("\n")
        verdict, *others = check_lines([lines], Defaults())
        if others or list(verdict.players) != list(self._words.players):
            raise ValueError(self._words("table.names", names=self._words.players))
        if fault := next((fault for fault in verdict.faults if fault.is_error), None):
            raise ValueError(finding_of(fault, self._words.about(verdict.players, verdict.rules)).message)
        return verdict.record.base

    def _event(self, action: Action, seat: int) -> Event:
        """The record's next line, as the audit takes it."""
        origin = _Line(len(self._head) + len(self._moves) + 1, Event(action, seat), self._words)
        event = Event(action, seat, origin)
        if action.room_dependent and (fault := fit_to_room(event, self._rules)):
            raise IllegalPlay(finding_of(fault, self._words))
        return event

    def _add(self, action: Action, seat: int) -> Event:
        event = self._event(action, seat)
        self._moves.append(Event(action, seat))
        return event

    def _read(self, cards: TypedCards) -> Action:
        if not isinstance(cards, str):
            cards = tuple(cards)
            if not cards:
                return PASSING
            if all(card in _CARDS for card in cards):
                return Action(PLAY, tuple([_CARDS[card] for card in cards]))
        text = text_of(cards)
        if not text:
            return PASSING
        try:
            action = ACTIONS[text] or read_action(text)[0]
            if action.kind not in (PLAY, PASS) or action.withdrawn:
                raise Unreadable(Code.SYNTAX.case("no-move"))
            if UNKNOWN in action.cards:
                raise Unreadable(Code.SYNTAX.case("unknown-card"))
        except Unreadable as error:
            line = Place(len(self._head) + len(self._moves) + 1, text, 0, len(text))
            values: dict[str, Any] = {
                "typed": text,
                "subject": self._words.players[self._seat],
            } | error.values
            raise IllegalPlay(
                finding_of(Fault(error.case, line, self._seat, **values), self._words)
            ) from None
        return action

    def _completed(self, action: Action) -> Action:
        """With what the table sees to by itself: the suit of the lead card, and the announcement."""
        state, cards, announced = self._audit.state, action.cards, action.announced
        if action.kind is PASS:
            return action
        lead = state.lead_card if state.opening else UNKNOWN
        if lead and lead not in cards and lead & RANK in cards:
            place = cards.index(lead & RANK)
            cards = (*cards[:place], lead, *cards[place + 1 :])
        if self._rules.house.announce and check_announced(state, Event(action, self._seat), False):
            announced = ONE_OR_TWO_LEFT
        if (cards, announced) == (action.cards, action.announced) and not action.remarks:
            return action
        return Action(PLAY, cards, action.declared, action.shape, announced)

    def _lay_down(self, seat: int, cards: Cards) -> None:
        """Note the play with its jokers as they were dealt. Those that it names go first."""
        wilds = len(_jokers_in(cards, self._rules))
        jokers = sorted(self._jokers[seat], key=lambda joker: joker not in cards)
        self._last_play = ranks_of(cards)[: len(cards) - wilds] + tuple(sorted(jokers[:wilds]))
        self._jokers[seat] = tuple(sorted(jokers[wilds:]))

    def _draw(self) -> None:
        stock = self._audit.state.stock
        while stock.due:
            seat, card = stock.due[0], self._stock[stock.taken]
            self._audit.step(self._add(Action(DRAW, (card,)), seat))
            if jokers := _jokers_in((card,), self._rules):
                self._jokers[seat] = tuple(sorted(self._jokers[seat] + jokers))


def _head(dealt: Deal, base: object, words: Words) -> list[str]:
    assert words.rules
    settings = tuple(words.rules.changed.items())
    record = GameRecord(room=words.rules.room.id, settings=settings, dealer=dealt.leader)
    record.stock = Event(Action(HOLDS, dealt.stock), NO_SEAT) if dealt.stock else None
    # The base stands as the caller gave it, for the reader to judge.
    return [*header_lines(record, words), header_line("base", str(base), words)]


def _jokers_in(cards: Cards, rules: Rules) -> Cards:
    """The wilds as they were dealt, where the engine does not tell them apart."""
    if not rules.room.jokers_wild:
        return ()
    return tuple(sorted(min(card, WILD) for card in cards if card & RANK >= SMALL_JOKER))


def _named(cards: Cards) -> tuple[str, ...]:
    return tuple([_NAMES[card] for card in cards])
