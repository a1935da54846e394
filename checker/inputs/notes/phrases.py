"""A clause while it is read: whom it is about, and what it has added to the game so far."""

from dataclasses import dataclass
from typing import NamedTuple

from lark import Token

from ...model.actions import PLAY, SHOWS, Action, Told
from ..common.parser import Node, stretch, subtrees, tokens
from ..common.places import Place
from .clauses import Clause
from .plays import NotUnderstood
from .said import EVERYONE, Move, Said, Stated


class Phrase(NamedTuple):
    kind: str  # its rule in the grammar
    words: dict[str, Token]  # by their terminals
    cards: Node | None
    place: Place

    @classmethod
    def of(cls, node: Node, clause: Clause) -> "Phrase":
        every: list[Token] = list(node.scan_values(lambda _: True))
        place = clause.message.place(stretch(every[0])[0], stretch(every[-1])[1])
        words = {word.type: word for word in tokens(node)}
        return cls(str(node.data), words, next(iter(subtrees(node)), None), place)

    @property
    def card_words(self) -> list[Token]:
        return tokens(self.cards) if self.cards else []


@dataclass
class Speech:
    """Whatever could mean two things raises NotUnderstood."""

    said: Said
    clause: Clause
    players: list[str]  # named in it, or else carried over from the clause before or from the sender
    named: bool
    scoring: bool  # the notes are about the end of a game, where a bare number is seldom a card
    alone: bool  # no other player is named in the message, or the clause opens with bombs
    names: dict[str, str]  # as typed, by their folded forms
    place: Place  # of the phrase being read
    played: bool = False
    plays_follow: bool = False

    @property
    def player(self) -> str:
        if len(self.players) != 1 or self.players[0] == EVERYONE:
            raise NotUnderstood
        return self.players[0]

    def each(self) -> list[str]:
        if not self.players:
            raise NotUnderstood
        return self.players

    def add(self, player: str, action: Action) -> None:
        self.said.moves.append(Move(player, action, self.place))

    def state(self, what: Told, player: str | None, number: int = 1) -> None:
        self.said.facts.append(Stated(what, player, number, self.place))

    def own_last(self) -> Move | None:
        """The last move, if it is this player's or nobody is meant."""
        last = self.said.moves[-1] if self.said.moves else None
        return last if last and self.players in ([], [last.player]) else None

    def own_play(self) -> Move | None:
        last = self.own_last()
        return last if last and last.action.kind is PLAY else None

    def counted(self) -> Move | None:
        """This player's count of cards left, if that was the last thing said."""
        last = self.own_last()
        is_count = last and last.action.kind is SHOWS and not (any(last.action.cards) or last.action.more)
        return last if is_count and self.players else None

    def change_last(self, action: Action) -> None:
        self.said.moves[-1] = self.said.moves[-1]._replace(action=action)
