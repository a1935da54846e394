"""A room under its house rules. Each of the two families fills in readings and beating."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import combinations
from typing import ClassVar

from ..memo import Memo
from ..model.actions import PLAY, Action, Form
from ..model.cards import BIRD, RANK, SMALL_JOKER, SUITS, TWO, UNKNOWN, WILD, Cards, tally
from ..model.codes import Case, Code
from ..model.combinations import ANYTHING, Reading, Readings, Shape
from ..model.settings import Settings
from .house import LOWEST, MustBeat
from .rooms import Room
from .setup import set_up

# What is wrong with a play, if anything, and the readings in which it stands on the table.
Ruling = tuple[Case | None, Readings]
UNCLEAR = Code.UNCLEAR_FOLLOW.case()


class Rules(ABC):
    # What sets the two families apart.
    draws: ClassVar[bool]  # there is a stock to draw from
    has_wilds: ClassVar[bool]
    dealer_extra: ClassVar[int]  # the cards that a dealer gets beyond the others; 0 where there is no dealer
    shortest_bomb: int
    has_rocket: bool
    bombs_double: bool  # otherwise they collect points
    one_rank_up: bool  # a follow must be exactly that

    def __init__(self, room: Room, settings: Settings) -> None:
        self.room, self.suited, self.house, self.changed, self.idle, self.misfit = set_up(room, settings)
        self.seats = self.house.seats
        self.lowest_leads = self.changed.get("lead-card") == LOWEST
        self.next_seat = [*range(1, self.seats), 0]
        # After a trick won by each seat: who draws, in order.
        drawing = self.seats if self.house.all_draw else 1
        self.drawers = [[(first + n) % self.seats for n in range(drawing)] for first in range(self.seats)]
        self.copies = [self.room.deck.get(rank, 0) for rank in range(RANK + 1)]
        self.deck_size = sum(self.copies)
        self.undealt = self.deck_size - self.seats * self.room.dealt - self.dealer_extra
        self.combinations: Memo[Form, tuple[Readings, Readings]] = Memo(self._combination, 1024)
        self.rulings: Memo[tuple[Form, Readings, bool], Ruling] = Memo(lambda play: self.judge(*play), 3072)
        self._answers = Memo(self._answers_to, 512)
        self._forced = Memo(self._forced_answers_to, 512)

    def share_rulings(self, other: "Rules") -> None:
        """Use what is remembered by rules that judge every play alike."""
        self.combinations, self.rulings = other.combinations, other.rulings
        self._answers, self._forced = other._answers, other._forced

    @abstractmethod
    def read(self, ranks: Cards, declared: Cards) -> tuple[list[Reading], list[Reading]]:
        """The readings of these sorted ranks, and those that they have only as a last hand."""

    @abstractmethod
    def every_reading(self) -> list[Reading]:
        """All that can be played in this room."""

    @abstractmethod
    def steps(self, rank: int, top: Reading) -> bool:
        """Whether the same shape at this rank beats the top play."""

    @abstractmethod
    def build(self, reading: Reading, hand: Sequence[int], unknown: int) -> Action | None:
        """A play with this reading from a hand that has its body, or the wilds for it."""

    @abstractmethod
    def choices(self, reading: Reading, ranks: Cards) -> Iterator[Cards]:
        """Every part of these sorted ranks that may be played with this reading, and perhaps others."""

    @abstractmethod
    def most_held(self) -> int:
        """The most cards that a hand can ever have."""

    @abstractmethod
    def most_bombs(self) -> int:
        """No game has more."""

    @abstractmethod
    def cards_in_bombs(self, count: int) -> int:
        """The fewest cards that make this many."""

    @abstractmethod
    def shut_out(self, plays: int, led_first: bool) -> bool:
        """Whether a loser who played this often is 被关."""

    @property
    def longest_bomb(self) -> int:
        return max(self.copies[:SMALL_JOKER]) + self.copies[WILD]

    @property
    def full_hand_is_shut_out(self) -> bool:
        """Whether the number of cards left shows by itself who is shut out, and who is not."""
        return not (self.draws or self.shut_out(1, led_first=True))

    def deck(self) -> list[int]:
        """Every card, with its suit."""
        deck = []
        for rank, copies in enumerate(self.copies):
            suited = [suit | rank for suit in SUITS for _ in range(self.suited[suit | rank])]
            deck += suited[:copies] if rank <= TWO else [rank] * copies
        return deck

    def named_cards(self) -> set[int]:
        """Those whose suits a house rule turns on."""
        named = {BIRD} if self.house.bird else set()
        return (
            named | {self.house.lead_card} if self.house.lead_card_first and self.house.lead_card else named
        )

    def beats(self, reading: Reading, top: Reading) -> bool:
        if reading.power or top.power:
            return reading.power > top.power
        if reading.shape == top.shape:
            alike = reading.length == top.length and reading.fewer == top.fewer
            return alike and self.steps(reading.rank, top)
        return top is ANYTHING[0]

    def judge(self, form: Form, top: Readings, last: bool) -> Ruling:
        """Rule on a play against the living readings of the top play: none for a lead."""
        full, short = self.combinations[form]
        if short and not (last and top):
            # What `short-triples` allows as it stands counts as short only to follow with a last hand.
            short = tuple([r for r in short if all(r[:3] != other[:3] for other in full)])
        if short:
            if last and (not top or self.house.short_follow):
                full += short
            elif not full or (not self._beating(full, top) and self._beating(short, top)):
                code = Code.BARE_TRIPLE if len(form[0]) == 3 else Code.MISSING_KICKERS
                return code.case("follow" if last else ""), short
        if not full:
            return Code.NOT_A_COMBINATION.case(), ANYTHING
        if not top:
            return None, full
        if len(full) == 1 == len(top) and self.beats(full[0], top[0]):  # by far the commonest case
            return None, full
        beating = self._beating(full, top)
        return (None, beating) if beating else (self._why_not(full, top).case(), full)

    def plays(self, hand: Sequence[int], unknown: int, top: Readings) -> Iterator[Action]:
        """One legal play for each combination that the known cards can lead, or follow with."""
        held, wilds = tally(hand), self.wilds_in(hand)
        for need, reading in self._answers[top]:
            if (need & ~held).bit_count() <= wilds and (play := self._play(reading, hand, unknown, top)):
                yield play

    def every_play(self, ranks: Cards, unknown: int, top: Readings) -> list[Cards]:
        """Every part of these sorted ranks that may be led, or may follow, beside `unknown` other cards."""
        lacking, wilds = ~tally(ranks), self.wilds_in(ranks)
        readings = [reading for need, reading in self._answers[top] if (need & lacking).bit_count() <= wilds]
        if top and top[0].rank == WILD:
            readings += self.singles()  # which beat no lone wild, but are let through
        parts = dict.fromkeys(part for reading in readings for part in self.choices(reading, ranks))
        return [
            part
            for part in parts
            if self.rulings[(part, (), None), top, len(part) == len(ranks) + unknown][0] in (None, UNCLEAR)
            and self.splits(ranks, part) is None
        ]

    def forced_play(self, hand: Sequence[int], unknown: int, top: Reading, hidden: int = 0) -> Action | None:
        """A follow that `must-beat` would force from these cards, with `unknown` to `hidden` others."""
        key_cards, wanted = self._forced[top]
        held = tally(hand)
        if not held & key_cards:
            return None
        plain = self.house.must_beat is MustBeat.PLAIN
        lacking, wilds = ~held, 0 if plain else self.wilds_in(hand)
        for need, reading in wanted:
            if (need & lacking).bit_count() <= wilds:
                play = self._play(reading, hand, unknown, (top,))
                if play and (not plain or self._is_plain(play, hand, hidden)):
                    return play
        return None

    def _is_plain(self, play: Action, hand: Sequence[int], hidden: int) -> bool:
        """Whether it surely takes no wild, no bomb, and no card that a bomb ties up."""
        if self.wilds_in(play.cards) or self.splits(hand, play.cards, hidden) is not None:
            return False
        return not all(reading.power for reading in sum(self.combinations[play.form], ()))

    def wilds_in(self, hand: Sequence[int]) -> int:
        return hand.count(WILD) if self.has_wilds else 0

    def splits(self, hand: Sequence[int], cards: Cards, hidden: int = 0) -> int | None:
        """The rank of a bomb that this play may not break up, and does; hidden cards may complete it."""
        return None

    def _play(self, reading: Reading, hand: Sequence[int], unknown: int, top: Readings) -> Action | None:
        play = self.build(reading, hand, unknown)
        if play is None or self.splits(hand, play.cards) is not None:
            return None
        fault, _ = self.judge(play.form, top, len(play.cards) == len(hand) + unknown)
        return play if fault in (None, UNCLEAR) else None

    def _combination(self, form: Form) -> tuple[Readings, Readings]:
        ranks, declared, shape = form
        full, short = self.read(ranks, declared)
        if shape:
            full, short = ([r for r in readings if r.shape == shape] for readings in (full, short))
        return tuple(full), tuple(short)

    def _beating(self, readings: Readings, top: Readings) -> Readings:
        return tuple([r for r in readings if not top or any(self.beats(r, t) for t in top)])

    def _why_not(self, readings: Readings, top: Readings) -> Code:
        alike = [
            (r, t)
            for r in readings
            for t in top
            if (r[:2], r.fewer) == (t[:2], t.fewer) or (r.power and t.power)
        ]
        if any(not r.power and r.rank > t.rank for r, t in alike):
            return Code.WRONG_STEP
        return Code.TOO_LOW if alike else Code.WRONG_SHAPE

    def _answers_to(self, top: Readings) -> list[tuple[int, Reading]]:
        if not top or top == ANYTHING:
            return self._needs
        shapes = {reading.shape for reading in top} | {Shape.BOMB}
        alike = [(need, r) for need, r in self._needs if r.shape in shapes]
        beating = {r for t in top for _, r in alike if self.beats(r, t)}
        return [(need, r) for need, r in alike if r in beating]

    @cached_property
    def _needs(self) -> list[tuple[int, Reading]]:
        return [(self.need(reading), reading) for reading in self.every_reading()]

    def _forced_answers_to(self, top: Reading) -> tuple[int, list[tuple[int, Reading]]]:
        """The follows that can be forced, after a tally of which any hand that has one holds a card."""
        forced: list[tuple[int, Reading]] = []
        bombs: set[int] = set()  # their ranks
        for need, reading in self._answers[(top,)]:
            if reading.power and self.house.must_beat is MustBeat.PLAIN:
                continue
            # Whoever can make a longer bomb can make the shorter one, which is tried first.
            if not (reading.power and reading.rank in bombs):
                forced.append((need, reading))
            if reading.power:
                bombs.add(reading.rank)
        key_cards = tally([WILD])
        for need, _ in forced:
            key_cards |= 1 << need.bit_length() - 1
        return key_cards, forced

    def need(self, reading: Reading) -> int:
        return body_tally(reading)

    def singles(self) -> list[Reading]:
        return [Reading(Shape.SINGLE, 1, rank) for rank, copies in enumerate(self.copies) if copies]


@lru_cache(maxsize=512)
def body_tally(reading: Reading) -> int:
    return tally(reading.body)


def pick(body: Sequence[int], hand: Sequence[int]) -> tuple[list[int], list[int], list[int]]:
    """The cards of the hand that make up a body, the ranks that it lacks, and the rest of the hand."""
    rest = list(hand)
    picked, lacking = [], []
    for rank in body:
        card = next((card for card in rest if card & RANK == rank), UNKNOWN)
        if card:
            rest.remove(card)
            picked.append(card)
        else:
            lacking.append(rank)
    return picked, lacking, rest


def parts_of(ranks: Sequence[int], size: int) -> Iterator[Cards]:
    """Each way to take this many of some sorted ranks, once."""
    return iter(dict.fromkeys(combinations(ranks, size)))


def play_of(cards: Sequence[int], declared: Sequence[int] = ()) -> Action:
    return Action(PLAY, tuple(cards), tuple(declared))
