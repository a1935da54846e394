"""The standings of an evening, before they have words."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from ..model.amounts import Number
from ..model.findings import Fault
from ..model.record import Alias, Penalty
from ..model.scores import Status
from ..model.trace import Trace
from ..rules import Rules
from .verdict import Verdict

MOST_PLAYERS = 100  # in the totals of a match


class Standing(NamedTuple):
    rank: int
    player: str
    total: Number  # after penalties
    games: int
    wins: int
    penalties: Number
    provisional: int  # of the games


class Transfer(NamedTuple):
    payer: str
    payee: str
    amount: Number


class GameRef(NamedTuple):
    """What it takes to name a game, and to word its findings, once its record is gone."""

    number: int  # among all the games given, from 1
    path: str
    line: int
    round: int | None
    table: str | None
    players: Sequence[str]
    rules: Rules | None
    stage: str | None = None
    date: str | None = None

    @classmethod
    def of(cls, number: int, path: str, verdict: Verdict) -> "GameRef":
        record = verdict.record
        round = record.round if record.round_written else None
        table, stage, date = map(record.label, ("table", "stage", "date"))
        return cls(number, path, record.line, round, table, record.players, verdict.rules, stage, date)


class Where(NamedTuple):
    date: str | None = None
    stage: str | None = None
    table: str | None = None

    def may_be(self, other: "Where") -> bool:
        """A label that only one of them has tells them no more apart than a date's year does."""
        shorter, longer = sorted((self.date or "", other.date or ""), key=len)
        same_day = longer.endswith(shorter)
        return same_day and all(not (a and b) or a == b for a, b in zip(self[1:], other[1:], strict=True))


class Identity(NamedTuple):
    """A game is known by its id, or else by its number, its players and where it was played."""

    name: int  # a digest of its id or its players, with its round; the same in every process
    has_id: bool
    round: int | None
    where: Where
    scores: int  # a digest too
    plays: int | None

    def may_be(self, other: "Identity") -> bool:
        """Where a number has started again, another deal shows it."""
        other_deal = self.plays and other.plays and self.plays != other.plays and not self.has_id
        return self.name == other.name and self.where.may_be(other.where) and not other_deal

    def repeats(self, other: "Identity") -> bool:
        """A sheet's row can repeat a record that has the plays too."""
        same_plays = not (self.plays and other.plays) or self.plays == other.plays
        return self.may_be(other) and self.scores == other.scores and same_plays


class Tally(NamedTuple):
    """All that the ledger needs of a game."""

    players: Sequence[str]
    scores: Sequence[Number]  # none, if it does not count
    status: Status
    winner: int | None
    penalties: Sequence[Penalty]
    identity: Identity | None
    aliases: Sequence[Alias] = ()


class Totals(NamedTuple):
    """Those of one file's games, before penalties."""

    by_player: dict[str, dict[Status, Number]]
    games: dict[Status, int]  # that count
    repeated: int  # and so count once
    conflicting: int  # with an earlier copy, and so left out


class RemarkKind(StrEnum):
    UNREADABLE = "unreadable"
    UNSETTLED = "unsettled"
    VOID = "void"
    DISPUTED = "disputed"  # counted as it was played, though it has an error
    CONFIRMED = "confirmed"  # the same, on the referee's word
    RULED = "ruled"  # counted with the referee's own scores
    PENALTY = "penalty"


class Remark(NamedTuple):
    """A game that does not count, or does not simply count."""

    matter: RemarkKind
    game: GameRef
    fault: Fault | None = None  # the error behind it
    text: str = ""  # the referee's reason, or name
    player: str | None = None  # of a penalty
    amount: Number | None = None
    ruled: Sequence[Number] = ()
    played: Sequence[Number] = ()  # the scores that those replace


class Suspicion(StrEnum):
    GIVEN_TWICE = "given-twice"
    MISSING_ROUND = "missing-round"
    TWO_TABLES = "two-tables"
    NO_GAMES = "no-games"
    STAKES_DIFFER = "stakes-differ"
    SIMILAR_NAME = "similar-name"
    UNCLEAR_TEXT = "unclear-text"


class Alert(NamedTuple):
    """A warning that the games given may not be the evening as it was played."""

    suspicion: Suspicion
    game: GameRef  # where to look
    values: dict[str, Any]


class Part(NamedTuple):
    """One stage of an evening, or one evening of a league, with each player's scores in it."""

    date: str | None
    stage: str | None
    scores: dict[str, Number]


class Standings(NamedTuple):
    rows: list[Standing]
    transfers: list[Transfer]  # of the games' scores: a penalty is paid to nobody
    remarks: list[Remark]
    warnings: list[Alert]
    event: str | None  # if all games that name one agree
    games: int  # that count
    provisional: int  # of those
    left_out: int
    parts: list[Part]  # none, unless there are several

    @property
    def incomplete(self) -> bool:
        """Whether a game could not be read, or is left out for an error and not on the referee's word."""
        return any(
            r.fault and r.matter in (RemarkKind.UNREADABLE, RemarkKind.UNSETTLED) for r in self.remarks
        )


class Played(NamedTuple):
    game: GameRef
    verdict: Verdict
    trace: Trace
    totals: dict[str, Number]  # of its players after it, by seat, under their names in the standings


class Evening(NamedTuple):
    """All that the referee's report shows."""

    standings: Standings
    games: list[Played]  # none, if there are too many for a page
    paths: list[str]
