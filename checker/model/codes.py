"""The code of every finding, with its severity."""

from enum import StrEnum
from typing import NamedTuple, Self


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


class Code(StrEnum):
    """In order of precedence: a move gets the first error that fits."""

    severity: Severity
    waiver: str | None  # the house rule that turns the finding off, whatever the play

    def __new__(cls, name: str, severity: Severity = Severity.ERROR, waiver: str | None = None) -> Self:
        code = str.__new__(cls, name)
        code._value_, code.severity, code.waiver = name, severity, waiver
        return code

    BAD_ENCODING = "bad-encoding", Severity.ERROR
    NO_GAME = "no-game", Severity.ERROR
    TOO_LARGE = "too-large", Severity.ERROR
    SYNTAX = "syntax", Severity.ERROR
    BAD_HEADER = "bad-header", Severity.ERROR
    UNKNOWN_PLAYER = "unknown-player", Severity.ERROR
    UNCONFIRMED = "unconfirmed", Severity.ERROR
    HAND_SIZE = "hand-size", Severity.ERROR
    NOT_IN_DECK = "not-in-deck", Severity.ERROR
    AFTER_GAME_END = "after-game-end", Severity.ERROR
    WRONG_LEADER = "wrong-leader", Severity.ERROR
    OUT_OF_TURN = "out-of-turn", Severity.ERROR
    PASS_ON_LEAD = "pass-on-lead", Severity.ERROR
    CARD_NOT_HELD = "card-not-held", Severity.ERROR
    LONE_WILD = "lone-wild", Severity.ERROR
    BARE_TRIPLE = "bare-triple", Severity.ERROR
    MISSING_KICKERS = "missing-kickers", Severity.ERROR
    NOT_A_COMBINATION = "not-a-combination", Severity.ERROR
    WRONG_STEP = "wrong-step", Severity.ERROR
    TOO_LOW = "too-low", Severity.ERROR
    WRONG_SHAPE = "wrong-shape", Severity.ERROR
    MISSED_FOLLOW = "missed-follow", Severity.ERROR, "must-beat=no"
    LEAD_CARD_MISSING = "lead-card-missing", Severity.ERROR, "lead-card-first=no"
    SPLIT_BOMB = "split-bomb", Severity.ERROR, "split-bombs=yes"
    NOT_HIGHEST = "not-highest", Severity.ERROR, "liability=yes"
    WRONG_REJECTION = "wrong-rejection", Severity.ERROR
    MISSING_DRAW = "missing-draw", Severity.ERROR
    ILLEGAL_DRAW = "illegal-draw", Severity.ERROR
    DRAW_ORDER = "draw-order", Severity.ERROR
    WRONG_DRAW = "wrong-draw", Severity.ERROR
    WRONG_LEFTOVER = "wrong-leftover", Severity.ERROR
    WRONG_RESULT = "wrong-result", Severity.ERROR
    UNFINISHED = "unfinished", Severity.ERROR
    UNKNOWN_KEY = "unknown-key", Severity.WARNING
    UNCLEAR_GAME = "unclear-game", Severity.WARNING
    REPEATED_GAME = "repeated-game", Severity.WARNING
    DOUBTFUL_RESULT = "doubtful-result", Severity.WARNING
    AMBIGUOUS_CAP = "ambiguous-cap", Severity.WARNING
    AMBIGUOUS_WILD = "ambiguous-wild", Severity.WARNING
    UNCLEAR_FOLLOW = "unclear-follow", Severity.WARNING
    WITHDRAWN_PLAY = "withdrawn-play", Severity.WARNING
    WRONG_ANNOUNCEMENT = "wrong-announcement", Severity.WARNING
    MISSING_ANNOUNCEMENT = "missing-announcement", Severity.WARNING, "announce=no"
    ASSUMED = "assumed", Severity.WARNING
    NOT_VERIFIED = "not-verified", Severity.WARNING
    LIABILITY = "liability", Severity.NOTE, "liability=no"

    def case(self, name: str = "") -> "Case":
        return Case(self, name)


class Case(NamedTuple):
    """One wording of a finding. The code's own wording has no name."""

    code: Code
    name: str = ""

    @property
    def key(self) -> str:
        """Its entry in the catalogues."""
        return f"{self.code}.{self.name}" if self.name else self.code.value


def case_of(what: Code | Case) -> Case:
    return what if isinstance(what, Case) else Case(what)


PRECEDENCE = {code: place for place, code in enumerate(Code)}
# A game is replayed only up to the first of these.
STOPPING = frozenset(code for code in Code if PRECEDENCE[code] <= PRECEDENCE[Code.HAND_SIZE])
UNREADABLE = STOPPING - {Code.HAND_SIZE}
