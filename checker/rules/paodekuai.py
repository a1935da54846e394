"""跑得快: kickers, and any higher follow."""

from collections.abc import Iterator, Sequence

from ..model.actions import Action
from ..model.cards import ACE, BIG_JOKER, NATURAL_RANKS, RANK, THREE, UNKNOWN, Cards, ranks_of
from ..model.combinations import HIGHEST, ROCKET, Reading, Shape, bomb, runs
from ..model.settings import Settings
from .family import Rules, parts_of, pick, play_of
from .house import FourWithThree, FourWithTwo, MustBeat, ShortTriples
from .rooms import Room

THREE_ACES = Reading(Shape.BOMB, 3, ACE, HIGHEST)
# How many of its two kickers a triple may go without at any time.
_FEWER = {
    ShortTriples.NO: (0,),
    ShortTriples.ONE: (0, 1),
    ShortTriples.ANY: (0, 1, 2),
    ShortTriples.BARE: (0, 2),
}


class Paodekuai(Rules):
    draws = False
    has_wilds = False
    dealer_extra = 0
    shortest_bomb = 4
    one_rank_up = False

    def __init__(self, room: Room, settings: Settings) -> None:
        super().__init__(room, settings)
        self.has_rocket = bool(self.copies[BIG_JOKER])
        self.bombs_double = self.house.bombs_double

    def read(self, ranks: Cards, declared: Cards) -> tuple[list[Reading], list[Reading]]:
        size, low, high = len(ranks), ranks[0], ranks[-1]
        if size == 1:
            return [Reading(Shape.SINGLE, 1, low)], []
        if high == UNKNOWN or (low == UNKNOWN and size < 4):
            return [], []
        if size == 2 and ranks == ROCKET.body:
            return [ROCKET], []
        if low == high and size == 2:
            return [Reading(Shape.PAIR, 1, low)], []
        if low == high and size == 4:
            return [bomb(4, low)], []
        if ranks == (ACE, ACE, ACE) and self.house.aaa_bomb:
            return [THREE_ACES], []
        # In sorted ranks, a rank is there three times if it is also two places on.
        triples = sorted({a for a, b in zip(ranks, ranks[2:], strict=False) if a == b != UNKNOWN})
        if triples:
            return self._with_kickers(ranks, triples)
        length = high - low + 1
        run = Reading(Shape.STRAIGHT if size == length else Shape.PAIR_RUN, length, low)
        shortest = self.house.pair_run if run.shape is Shape.PAIR_RUN else self.house.straight
        is_run = low >= THREE and high <= ACE and 0 < shortest <= length and ranks == run.body
        return [run] if is_run else [], []

    def _with_kickers(self, ranks: Cards, triples: list[int]) -> tuple[list[Reading], list[Reading]]:
        size = len(ranks)
        full: list[Reading] = []
        short: list[Reading] = []
        for first in triples:
            for reading in self._triples_from(first, triples, ranks):
                due = 3 * reading.length + reading.kickers
                if size <= due:
                    (full if size == due else short).append(reading)
            if size == 6 and ranks.count(first) >= 4 and self.house.four_with_two is not FourWithTwo.NO:
                last_only = self.house.four_with_two is FourWithTwo.LAST
                (short if last_only else full).append(Reading(Shape.FOUR_TWO, 1, first))
            if size == 7 and ranks.count(first) >= 4 and self.house.four_with_three is not FourWithThree.NO:
                as_bomb = self.house.four_with_three is FourWithThree.BOMB
                full.append(bomb(4, first) if as_bomb else Reading(Shape.FOUR_THREE, 1, first))
        return full, short

    def _triples_from(self, first: int, triples: list[int], ranks: Cards) -> Iterator[Reading]:
        """The triple of this rank and the airplanes that start with it, under each number of kickers."""
        for length, last in enumerate(range(first, max(first, ACE) + 1), 1):
            if last not in triples or (ranks.count(last) > 3 and not self.house.body_kickers):
                return
            shape = Shape.TRIPLE if length == 1 else Shape.AIRPLANE
            for fewer in _FEWER[self.house.short_triples]:
                yield Reading(shape, length, first, 0, fewer)

    def every_reading(self) -> list[Reading]:
        alike = [(Shape.PAIR, 2), (Shape.TRIPLE, 3)]
        if self.house.four_with_two is not FourWithTwo.NO:
            alike.append((Shape.FOUR_TWO, 4))
        if self.house.four_with_three is FourWithThree.YES:
            alike.append((Shape.FOUR_THREE, 4))
        readings = self.singles()
        readings += [Reading(shape, 1, r) for shape, n in alike for r in NATURAL_RANKS if self.copies[r] >= n]
        for shape, shortest in (
            (Shape.STRAIGHT, self.house.straight),
            (Shape.PAIR_RUN, self.house.pair_run),
            (Shape.AIRPLANE, 2),
        ):
            lengths = range(shortest, 13) if shortest else ()
            readings += [run for length in lengths for run in runs(shape, length, THREE)]
        triples = [reading for reading in readings if reading.shape in (Shape.TRIPLE, Shape.AIRPLANE)]
        readings += [r._replace(fewer=n) for n in _FEWER[self.house.short_triples][1:] for r in triples]
        readings += [bomb(4, rank) for rank in NATURAL_RANKS if self.copies[rank] == 4]
        return readings + ([THREE_ACES] if self.house.aaa_bomb else []) + [ROCKET]

    def steps(self, rank: int, top: Reading) -> bool:
        return rank > top.rank

    def build(self, reading: Reading, hand: Sequence[int], unknown: int) -> Action | None:
        picked, _, rest = pick(reading.body, hand)
        if not reading.kickers:
            return play_of(picked)
        # A triple's fourth card as its one kicker would make it a bomb.
        others_only = reading.kickers == 1 or not self.house.body_kickers
        if unknown and self.house.must_beat is MustBeat.PLAIN and (others_only or not self.house.split_bombs):
            return None  # the unknown cards may tie these up in a bomb
        if others_only:
            rest = [card for card in rest if card & RANK not in reading.body]
        # Low cards make the kickers; but a four goes whole, or stays whole, if it can.
        held = ranks_of(hand)
        order = {rank: -1 if rank in reading.body else RANK + rank for rank in held if held.count(rank) == 4}
        rest.sort(key=lambda card: order.get(card & RANK, card & RANK))
        return play_of(picked + (rest + [UNKNOWN] * min(unknown, reading.kickers))[: reading.kickers])

    def choices(self, reading: Reading, ranks: Cards) -> Iterator[Cards]:
        if not (reading.kickers or reading.power):
            yield reading.body
            return
        body, _, rest = pick(reading.body, ranks)
        for kickers in parts_of(rest, min(reading.kickers, len(rest))):
            yield ranks_of((*body, *kickers))
        if reading.power and self.house.four_with_three is FourWithThree.BOMB:
            yield from (ranks_of((*body, *kickers)) for kickers in parts_of(rest, 3))

    def splits(self, hand: Sequence[int], cards: Cards, hidden: int = 0) -> int | None:
        if self.house.split_bombs:
            return None
        held, played = ranks_of(hand), ranks_of(cards)
        fours = (rank for rank in played if min(held.count(rank) + hidden, self.copies[rank]) == 4)
        return next((rank for rank in fours if played.count(rank) < 4), None)

    def highest(self, hand: Sequence[int], unknown: int, size: int) -> Cards:
        """The highest single or pair, by its size, that the known cards may surely play; empty if none."""
        for rank in sorted(set(ranks_of(hand)), reverse=True):
            cards = tuple([card for card in hand if card & RANK == rank][:size])
            if len(cards) == size and self.splits(hand, cards, unknown) is None:
                return cards
        return ()

    def most_held(self) -> int:
        return self.room.dealt

    def most_bombs(self) -> int:
        return self.copies.count(4) + self.house.aaa_bomb + self.copies[BIG_JOKER]

    def cards_in_bombs(self, count: int) -> int:
        return max(0, 4 * count - self.house.aaa_bomb - 2 * self.copies[BIG_JOKER])

    def shut_out(self, plays: int, led_first: bool) -> bool:
        return plays <= (led_first and self.house.leader_shutout)
