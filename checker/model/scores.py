"""What a settlement is worked out from, the steps of its working, and its outcome."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from .amounts import Number, times
from .cards import Cards
from .events import Event


class Bomb(NamedTuple):
    seat: int  # NO_SEAT where the record does not say
    victim: int | None  # whose play it beat
    won: bool  # its trick, or the game
    play: Event | None = None  # None for one that the record only states
    cards: Cards = ()  # of such a one, if they or their number are given


class Unknown(NamedTuple):
    """What a record leaves open about its ending."""

    cards: Sequence[int]  # by seat: how many of those left have no name
    unseen: Sequence[int]  # by rank: how many copies those may be
    wilds_told: frozenset[int] = frozenset()  # the seats whose wilds are all counted
    birds: Sequence[int] = ()  # the seats that may have been dealt ♥10
    liable: int | None = None  # whom an unknown card may make liable


class Ending(NamedTuple):
    """The facts of a finished game, by seat."""

    winner: int
    base: Number
    left: list[int]  # how many cards
    cards: Sequence[Sequence[int]]  # those of them that are known
    wilds: list[int]
    shut_out: list[bool]  # by never playing
    bombs: list[Bomb]
    liable: int | None = None
    bird: int | None = None  # who was dealt ♥10
    only_led: int | None = None  # who is shut out in spite of the opening lead
    stakes: Mapping[int, int] = {}  # 飘, where a player chose their own
    unknown: Unknown | None = None


class Doubt(StrEnum):
    """What the record does not show, and could change the scores."""

    WILDS = "wilds"
    CARDS = "cards"  # among those left, other than wilds
    LIABILITY = "liability"
    BIRD = "bird"
    VICTIMS = "victims"
    BOMB_SIZES = "bomb-sizes"
    STOCK = "stock"  # of a position, which may have run out
    EARLIER_LIABILITY = "earlier-liability"  # only the result says that someone was liable
    OPENING = "opening"  # what is read as a position may be a whole game


class Lacked(NamedTuple):
    """A fact that scoring asked for, and had to guess."""

    doubt: Doubt
    answers: int  # how many it may have
    seat: int | None = None  # the one hand whose points it bears on, if it is only one


class Adjustment(NamedTuple):
    """What one rule does to a hand's points, or to the multiplier: first `plus`, then `times`."""

    why: str  # its text's key
    times: int = 1
    number: int = 0  # of whatever the text counts
    plus: int = 0


class Cap(NamedTuple):
    rule: str  # the house rule that sets it
    most: Number  # with the base


class Payment(NamedTuple):
    payer: int
    payee: int
    why: str
    points: tuple[int, ...]  # to be added up
    rate: Number  # what a point is worth
    whose: int | None = None  # the hand that is paid for, if it is not the payer's
    bomb: Bomb | None = None
    cap: Cap | None = None  # that cuts it
    cut_to: Number = 0

    @property
    def due(self) -> Number:
        return times(self.rate, sum(self.points))

    @property
    def amount(self) -> Number:
        return self.cut_to if self.cap else times(self.rate, sum(self.points))


class Remark(NamedTuple):
    """What a player would miss in the sums alone."""

    why: str
    seat: int | None = None
    number: int = 0
    out_of: int = 0
    bombs: Sequence[Bomb] = ()


class Working(NamedTuple):
    scores: list[Number]
    payments: Sequence[Payment]
    points: Sequence[int] = ()  # of each hand
    adjustments: Sequence[Sequence[Adjustment]] = ()  # from each hand's cards to its points
    shut_out: Sequence[bool] = ()
    factors: Sequence[Adjustment] = ()  # from the base to the multiplier
    multiplier: Number = 1
    remarks: Sequence[Remark] = ()
    lacked: Sequence[Lacked] = ()


class Status(StrEnum):
    FINAL = "final"
    PROVISIONAL = "provisional"
    NONE = "none"


class Reason(StrEnum):
    """Why a settlement is provisional."""

    ERROR = "error"
    AMBIGUOUS_WILD = "ambiguous-wild"
    UNKNOWN_CARDS = "unknown-cards"
    ASSUMED = "assumed"  # another room or seating would score otherwise


class Settlement(NamedTuple):
    ending: Ending
    working: Working
    reasons: list[Reason]
    doubts: list[Doubt]

    @property
    def status(self) -> Status:
        return Status.PROVISIONAL if self.reasons else Status.FINAL

    @property
    def base(self) -> Number:
        return self.ending.base

    @property
    def scores(self) -> list[Number]:
        return self.working.scores
