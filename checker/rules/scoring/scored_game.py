"""A game while it is being scored. A step asks here for any fact that a record may leave open."""

from collections.abc import Hashable, Sequence
from typing import TypeVar

from ...model.amounts import Number
from ...model.cards import NATURAL_RANKS, RANK, WILD
from ...model.scores import Bomb, Doubt, Ending, Lacked, Remark
from ..family import Rules

Answer = TypeVar("Answer")


class ScoredGame:
    """Where a fact is open, the plainest answer is taken and the lack is noted.

    `guesses` picks other answers, by their places, for the open facts in the order in which they are asked.
    """

    def __init__(self, rules: Rules, ending: Ending, guesses: Sequence[int]) -> None:
        self.rules = rules
        self.house = rules.house
        self.ending = ending
        self.multiplier: Number = ending.base
        self.points = [0] * rules.seats  # of each hand, once its steps are done
        self.shut_out = ending.shut_out
        if least := self.house.shut_out_at:
            self.shut_out = [
                shut or left >= least for shut, left in zip(ending.shut_out, ending.left, strict=True)
            ]
        self.remarks: list[Remark] = []
        self.lacked: list[Lacked] = []
        self.scoring: int | None = None  # the seat whose hand is going through its steps
        self._guesses = guesses
        self._picked: dict[Hashable, tuple[int, int]] = {}  # by fact: its answer, and its place in `lacked`
        self._supposed: dict[tuple[int, int], int] = {}  # by seat and rank: unknown cards taken to be it

    def copies_left(self, seat: int, rank: int) -> int:
        """How many cards of a rank, or wilds, this hand was left with."""
        ending, unknown = self.ending, self.ending.unknown
        known = ending.wilds[seat] if rank == WILD else self._known(seat, rank)
        if not (unknown and unknown.cards[seat]) or (rank == WILD and seat in unknown.wilds_told):
            return known
        already = self._supposed.get((seat, rank), 0)
        most = already + min(self._unnamed(seat), self._unseen(rank))
        doubt = Doubt.WILDS if rank == WILD else Doubt.CARDS
        self._supposed[seat, rank] = self._guess(doubt, (seat, rank), range(most + 1), seat)
        return known + self._supposed[seat, rank]

    def bombs_left(self, seat: int) -> int:
        """How many bombs this hand still had, with no wild standing in."""
        rocket = self.rules.has_rocket and self.copies_left(seat, WILD) >= 2
        whole, wanting = 0, []
        for rank in NATURAL_RANKS:
            short = self.rules.shortest_bomb - self._known(seat, rank) - self._supposed.get((seat, rank), 0)
            if short <= 0:
                whole += 1
            elif (seat, rank) not in self._supposed and short <= self._unseen(rank):
                wanting.append(short)
        wanting.sort()
        more = sum(sum(wanting[: count + 1]) <= self._unnamed(seat) for count in range(len(wanting)))
        return rocket + whole + self._guess(Doubt.CARDS, (seat, "bombs"), range(more + 1), seat)

    def bird(self) -> int | None:
        """Who was dealt ♥10."""
        others = self.ending.unknown.birds if self.ending.unknown else ()
        return self._guess(Doubt.BIRD, "bird", (self.ending.bird, *others))

    def liable(self) -> int | None:
        unknown = self.ending.unknown
        if not unknown or unknown.liable is None or self.ending.liable is not None:
            return self.ending.liable
        return self._guess(Doubt.LIABILITY, "liable", (None, unknown.liable))

    def victim(self, place: int) -> int | None:
        """Whose play the bomb at this place among the ending's beat; None if it was led."""
        bomb = self.ending.bombs[place]
        if bomb.play:
            return bomb.victim
        others = [seat for seat in range(self.rules.seats) if seat != bomb.seat]
        return self._guess(Doubt.VICTIMS, ("victim", place), (None, *others))

    def extra_bomb_cards(self) -> int:
        """By how many cards, in all, the bombs played were longer than the shortest kind."""
        rules, sizes = self.rules, [len(_cards_of(bomb)) for bomb in self.ending.bombs]
        known = sum(max(0, size - rules.shortest_bomb) for size in sizes)
        if all(sizes):
            return known
        most = sizes.count(0) * max(0, max(rules.copies[:WILD]) - rules.shortest_bomb) + rules.copies[WILD]
        return known + self._guess(Doubt.BOMB_SIZES, "bomb-sizes", range(most + 1))

    def _known(self, seat: int, rank: int) -> int:
        return sum(card & RANK == rank for card in self.ending.cards[seat])

    def _unnamed(self, seat: int) -> int:
        cards = self.ending.unknown.cards[seat] if self.ending.unknown else 0
        return cards - sum(count for (holder, _), count in self._supposed.items() if holder == seat)

    def _unseen(self, rank: int) -> int:
        copies = self.ending.unknown.unseen[rank] if self.ending.unknown else 0
        return max(0, copies - sum(count for (_, each), count in self._supposed.items() if each == rank))

    def _guess(
        self, doubt: Doubt, fact: Hashable, answers: Sequence[Answer], seat: int | None = None
    ) -> Answer:
        if len(answers) == 1:
            return answers[0]
        if fact not in self._picked:
            place = len(self.lacked)
            self._picked[fact] = (self._guesses[place] if place < len(self._guesses) else 0), place
            self.lacked.append(Lacked(doubt, len(answers), seat))
        picked, place = self._picked[fact]
        if seat != self.scoring:  # asked from outside the hand's own steps, it may bear on anyone
            self.lacked[place] = self.lacked[place]._replace(seat=None)
        return answers[picked]


def _cards_of(bomb: Bomb) -> Sequence[int]:
    return bomb.play.action.cards if bomb.play else bomb.cards
