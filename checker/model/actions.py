"""What a player does, free of how it was written."""

from enum import StrEnum

from .cards import BIG_JOKER, JOKER, SMALL_JOKER, Cards, ranks_of
from .combinations import Shape


class Kind(StrEnum):
    PLAY = "play"
    PASS = "pass"
    DRAW = "draw"
    HOLDS = "holds"
    SHOWS = "shows"
    ANNOUNCE = "announce"
    STATES = "states"  # only facts, which a record keeps apart from its events


class FactKind(StrEnum):
    """What a record may state of a player, where its moves do not show it."""

    BOMBS = "bombs"
    SHUT_OUT = "shut-out"
    LIABLE = "liable"
    BIRD = "bird"
    WILDS = "wilds"  # among the cards left
    ANY_WILD = "any-wild"  # one or more of them
    STAKE = "side-stakes"  # 飘


# Looking a member up on its enum is slow enough to show, once for every move of a log.
PLAY, PASS, DRAW, HOLDS, SHOWS, ANNOUNCE = (
    Kind.PLAY,
    Kind.PASS,
    Kind.DRAW,
    Kind.HOLDS,
    Kind.SHOWS,
    Kind.ANNOUNCE,
)
JOKERS = frozenset((SMALL_JOKER, BIG_JOKER, JOKER))

# The cards left that each announcement claims.
ONE_LEFT, TWO_LEFT, ONE_OR_TWO_LEFT = (1,), (2,), (1, 2)

# All that decides how a play may be read: its ranks, the ranks declared for wilds, the shape named.
Form = tuple[Cards, Cards, Shape | None]
_NO_FORM: Form = ((), (), None)


class Action:
    """Never changed once made, since the reader shares one among all lines that say the same."""

    __slots__ = (
        "announced",
        "cards",
        "declared",
        "facts",
        "form",
        "kind",
        "may_be_count",
        "more",
        "number",
        "plain",
        "rejected",
        "remarks",
        "room_dependent",
        "shape",
        "withdrawn",
    )

    def __init__(
        self,
        kind: Kind,
        cards: Cards = (),
        declared: Cards = (),
        shape: Shape | None = None,
        announced: tuple[int, ...] = (),
        withdrawn: bool = False,
        remarks: tuple[str, ...] = (),
        number: int | None = None,
        facts: tuple[tuple[FactKind, int], ...] = (),
        may_be_count: bool = False,
        more: bool = False,
        rejected: bool = False,
    ) -> None:
        self.kind = kind
        self.cards = cards
        self.declared = declared
        self.shape = shape
        self.announced = announced
        self.withdrawn = withdrawn  # never applied: taken back, or rejected
        self.rejected = rejected  # by a server
        self.remarks = remarks
        self.number = number  # a lone number after `shows`: a count, or the last card
        self.facts = facts
        self.may_be_count = may_be_count  # in `555带2` the last card may stand for two kickers
        self.more = more  # the cards shown, if any, are only some of the hand
        self.form: Form = (ranks_of(cards), declared, shape) if kind is PLAY else _NO_FORM
        self.room_dependent = bool(declared) or shape is Shape.BOMB or not JOKERS.isdisjoint(cards)
        self.plain = not (facts or remarks)

    def with_cards(self, cards: Cards, withdrawn: bool) -> "Action":
        tags = (self.shape, self.announced, withdrawn, self.remarks, self.number, self.facts)
        return Action(
            self.kind, cards, self.declared, *tags, self.may_be_count, self.more, self.rejected and withdrawn
        )


PASSING = Action(PASS)
