"""干瞪眼: wilds, and follows of exactly one rank."""

from collections.abc import Iterator, Sequence

from ..model.actions import Action, Form
from ..model.cards import ACE, NATURAL_RANKS, SMALL_JOKER, TWO, UNKNOWN, WILD, Cards, tally
from ..model.codes import Code
from ..model.combinations import ANYTHING, ROCKET, Reading, Readings, Shape, bomb, runs
from ..model.settings import Settings
from .family import UNCLEAR, Rules, Ruling, body_tally, parts_of, pick, play_of
from .house import LoneWild, Rocket
from .rooms import Room

LONE_WILD = Reading(Shape.SINGLE, 1, WILD)
_ROCKETS = {
    Rocket.NO: [],
    Rocket.YES: [ROCKET],
    Rocket.THREE: [ROCKET._replace(power=bomb(3, ROCKET.rank).power)],
}


class Gandengyan(Rules):
    draws = True
    has_wilds = True
    dealer_extra = 1
    bombs_double = True

    def __init__(self, room: Room, settings: Settings) -> None:
        super().__init__(room, settings)
        self.ranks = [rank for rank in NATURAL_RANKS if self.copies[rank]]
        self.rockets: list[Reading] = _ROCKETS[self.house.rocket]
        self.has_rocket = bool(self.rockets)
        self.shortest_bomb = 3 if self.house.triple_bomb else 4
        self.one_rank_up = not self.house.any_higher
        self._wild_is_top = self.house.lone_wild is LoneWild.TOP
        self._gaps = set(range(self.ranks[0], TWO)) - set(self.ranks)  # which no wild may fill

    def read(self, ranks: Cards, declared: Cards) -> tuple[list[Reading], list[Reading]]:
        size = len(ranks)
        naturals = [rank for rank in ranks if rank < SMALL_JOKER]
        if ranks[0] == UNKNOWN:  # nothing takes kickers here
            return [], []
        if size == 1 and naturals:
            return [Reading(Shape.SINGLE, 1, ranks[0])], []
        if size == 1:
            return ([], [LONE_WILD]) if self.house.lone_wild is LoneWild.LAST else ([LONE_WILD], [])
        if not naturals and size == 2 and not declared and self.rockets:
            return self.rockets, []
        if not (naturals or self.house.all_wild) or any(rank not in self.ranks for rank in declared):
            return [], []
        fixed = [*naturals, *declared]
        given = tally(fixed)
        # A 3 that was dealt in a room without 3s has had its finding; it still plays as a 3.
        shapes = self._of_size(size, min([self.ranks[0], *naturals]), fixed[:1] or self.ranks)
        return [reading for reading in shapes if not given & ~body_tally(reading)], []

    def _of_size(self, size: int, lowest: int, alike: Sequence[int]) -> list[Reading]:
        in_a_row = runs(Shape.STRAIGHT, size, lowest) if size >= self.house.straight else []
        if size % 2 == 0 and 0 < self.house.pair_run <= size // 2:
            in_a_row += runs(Shape.PAIR_RUN, size // 2, lowest)
        if self._gaps:
            in_a_row = [run for run in in_a_row if self._gaps.isdisjoint(run.body)]
        return in_a_row + [self._alike(size, rank) for rank in alike]

    def _alike(self, size: int, rank: int) -> Reading:
        if size >= self.shortest_bomb:
            return bomb(size, rank)
        return Reading(Shape.PAIR, 1, rank) if size == 2 else Reading(Shape.TRIPLE, 1, rank, fewer=2)

    def every_reading(self) -> list[Reading]:
        sizes = range(2, 2 * (ACE - self.ranks[0] + 1) + 1)
        readings = [r for size in sizes for r in self._of_size(size, self.ranks[0], self.ranks)]
        possible = [r for r in readings if not r.power or r.length <= self.longest_bomb]
        return sorted(self.singles() + possible + self.rockets, key=lambda reading: reading.power)

    def steps(self, rank: int, top: Reading) -> bool:
        if self._wild_is_top and WILD in (rank, top.rank):
            return rank > top.rank
        if rank == TWO:
            return top.rank != TWO
        return top.rank < rank < TWO if self.house.any_higher else rank == top.rank + 1

    def judge(self, form: Form, top: Readings, last: bool) -> Ruling:
        ranks, declared, shape = form
        if len(ranks) == 1:
            is_wild, on_wild = ranks[0] >= SMALL_JOKER, bool(top) and top[0].rank == WILD
            if not self._wild_is_top or declared:
                if is_wild:
                    return self._judge_lone_wild(form, top, last)
                if on_wild and ranks[0] != TWO and not shape:
                    return UNCLEAR, self.combinations[form][0]
            elif is_wild and on_wild and self.room.jokers_wild:
                return UNCLEAR, (LONE_WILD,)  # it may be the big joker on the small one
        return Rules.judge(self, form, top, last)

    def _judge_lone_wild(self, form: Form, top: Readings, last: bool) -> Ruling:
        allowed = self.house.lone_wild
        if top and allowed is not LoneWild.TOP:
            return Code.LONE_WILD.case(), ANYTHING
        if form[1]:
            return Code.LONE_WILD.case("declared"), (LONE_WILD,)
        if allowed is LoneWild.NO:
            return Code.LONE_WILD.case("lead"), (LONE_WILD,)
        if allowed is LoneWild.LAST and not last:
            return Code.LONE_WILD.case("not-last"), (LONE_WILD,)
        return (Code.NOT_A_COMBINATION.case(), ANYTHING) if form[2] else (None, (LONE_WILD,))

    def need(self, reading: Reading) -> int:
        return tally((WILD, WILD)) if reading.is_rocket else body_tally(reading)

    def build(self, reading: Reading, hand: Sequence[int], unknown: int) -> Action | None:
        picked, lacking, rest = pick((WILD, WILD) if reading.is_rocket else reading.body, hand)
        if lacking and (reading.shape is Shape.SINGLE or WILD in lacking or rest.count(WILD) < len(lacking)):
            return None
        return play_of(picked + [WILD] * len(lacking), lacking)

    def choices(self, reading: Reading, ranks: Cards) -> Iterator[Cards]:
        body = (WILD, WILD) if reading.is_rocket else reading.body
        naturals = pick([rank for rank in body if rank != WILD], ranks)[0]
        for wilds in range(len(body) - len(naturals), min(len(body), ranks.count(WILD)) + 1):
            yield from (part + (WILD,) * wilds for part in parts_of(naturals, len(body) - wilds))

    def most_held(self) -> int:
        """Whoever draws alone has just played, and so never gets past the dealer's hand."""
        return self.room.dealt + (max(1, -(-self.undealt // self.seats)) if self.house.all_draw else 1)

    def most_bombs(self) -> int:
        return sum(self.copies[rank] // self.shortest_bomb for rank in self.ranks) + self.copies[WILD]

    def cards_in_bombs(self, count: int) -> int:
        rockets = min(count, self.copies[WILD] // 2) if self.rockets else 0
        return 2 * rockets + self.shortest_bomb * (count - rockets)

    def shut_out(self, plays: int, led_first: bool) -> bool:
        return plays <= (led_first and self.house.dealer_shutout)
