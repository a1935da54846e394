"""The table of the referee's report: each part in every state that it takes, and the list of moves."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import Generic, NamedTuple, TypeVar

from ..model.actions import PLAY
from ..model.cards import BIG_JOKER, DIAMONDS, HEARTS, RANK, SMALL_JOKER, SUIT_NAMES, UNKNOWN, WILD
from ..model.events import Event
from ..model.findings import Fault
from ..model.trace import HandView, Snapshot, Step
from ..words import Words
from ..words.notation import body_first
from .evidence import Outlooks, is_thrown, outlook_text, win_at
from .steps import cards_of, hand_after, meaning, move_text, outcome, situation

MOST_CARDS_DRAWN = 24  # only illegal draws make a fuller hand, and the list of moves still has all of it

Part = TypeVar("Part")
Shown = TypeVar("Shown")


class State(NamedTuple, Generic[Shown]):
    """What a part of the table shows, from one frame to another."""

    first: int
    last: int
    shown: Shown


class Face(NamedTuple):
    kind: str
    label: str
    rank: str
    pip: str


class Hand(NamedTuple):
    size: str
    faces: list[Face]


class Top(NamedTuple):
    player: str | None
    faces: list[Face]


class Caption(NamedTuple):
    text: str
    severity: str | None = None


class Move(NamedTuple):
    number: int
    trick: int | None  # the one that it opens
    seat: int
    line: int | None
    is_play: bool
    text: str
    details: list[str]
    findings: list[Caption]
    win: str  # that the player could force before it


class Dispute(NamedTuple):
    """A move with a finding, or one that threw away a win, told over the table as it stood before."""

    number: int
    title: str
    finding: Caption
    situation: list[str]


class Board:
    def __init__(
        self,
        deal: Snapshot,
        steps: list[Step],
        is_position: bool,
        headlines: dict[Fault, str],
        outlooks: Outlooks,
        words: Words,
    ) -> None:
        self.outlooks = outlooks
        self.findings = {fault: Caption(text, fault.code.severity) for fault, text in headlines.items()}
        self.steps, self.is_position, self.words = steps, is_position, words
        self.tables = [deal, *(step.after for step in steps)]

    def hands(self, seat: int) -> Iterator[State[Hand]]:
        return _states((table.hands[seat] for table in self.tables), self._hand)

    def tops(self) -> Iterator[State[Top]]:
        return _states((table.top for table in self.tables), self._top)

    def captions(self) -> Iterator[State[Caption]]:
        return _states([None, *self.steps], self._caption)

    def leftovers(self) -> list[tuple[str, Hand]]:
        """For a position without a move, if it names any card."""
        hands = self.tables[-1].hands
        if not any(hand.known for hand in hands):
            return []
        named = zip(self.words.players, hands, strict=True)
        return [(name, self._hand(hand)) for name, hand in named if hand.size]

    def disputes(self) -> Iterator[Dispute]:
        words = self.words
        for number, step in enumerate(self.steps, 1):
            outlook = self.outlooks.get(step.event)
            if not (step.faults or (outlook and is_thrown(outlook))):
                continue
            title = words("replay.before", line=step.event.line, move=move_text(step, words))
            texts = situation(step, words, brief=True)
            texts += [outlook_text(step, outlook, words)] if outlook else []
            fault = min(step.faults, key=lambda fault: not fault.is_error, default=None)
            yield Dispute(
                number, title, self.findings[fault] if fault else Caption(texts.pop(), "note"), texts
            )

    def moves(self) -> Iterator[Move]:
        words, tricks = self.words, 0
        for number, step in enumerate(self.steps, 1):
            tricks += step.leads
            yield Move(
                number,
                tricks if step.leads else None,
                step.event.seat,
                None if step.event.implied else step.event.line,
                step.event.action.kind is PLAY,
                move_text(step, words),
                [text for each in (meaning, hand_after, outcome) if (text := each(step, words))],
                [self.findings[fault] for fault in step.faults],
                win_at(step, self.outlooks, words),
            )

    def _hand(self, hand: HandView) -> Hand:
        size = "?" if hand.size is None else self.words("note.some-cards", count=hand.size)
        cards = cards_of(hand)
        faces = [self._face(card) for card in cards[:MOST_CARDS_DRAWN]]
        return Hand(size, faces + [Face("back", size, "…", "")] * (len(cards) > MOST_CARDS_DRAWN))

    def _top(self, top: Event | None) -> Top:
        if not top:
            return Top(None, [])
        body, kickers = body_first(top.action.cards)
        return Top(self.words.players[top.seat], [self._face(card) for card in (*body, *kickers)])

    def _caption(self, step: Step | None) -> Caption:
        if not step:
            return Caption(self.words("page.position-hands" if self.is_position else "replay.deal"))
        if step.faults:
            return self.findings[step.faults[0]]
        said = (each(step, self.words) for each in (move_text, meaning, outcome))
        return Caption(" · ".join(filter(None, said)))

    def _face(self, card: int) -> Face:
        notation = self.words.notation
        rank, suit = card & RANK, card & ~RANK
        kind = "back" if card == UNKNOWN else "wild" if rank == WILD else ""
        if suit in (HEARTS, DIAMONDS) or rank == BIG_JOKER:
            kind = "red"
        name, pip = notation.names[rank], SUIT_NAMES.get(suit, "") + "\ufe0e" * bool(suit)
        if SMALL_JOKER <= rank != WILD:
            name, pip = (name[0], name[1:]) if notation.chinese else ("JK", "★" if rank == BIG_JOKER else "☆")
        return Face(kind, notation.card(card), name, pip)


def _states(parts: Iterable[Part], draw: Callable[[Part], Shown]) -> Iterator[State[Shown]]:
    """A part is drawn once for as long as it stays the same, which keeps the page linear in the moves."""
    first = 0
    for part, run in groupby(parts):
        frames = sum(1 for _ in run)
        yield State(first, first + frames - 1, draw(part))
        first += frames
