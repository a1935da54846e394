"""The public results: frozen, and with the field names of the JSON output (docs/schema.json)."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal, NoReturn, TypeVar

V = TypeVar("V")


class Frozen(dict[str, V]):
    """A dict that cannot be changed. Unlike a mapping proxy, it can be pickled."""

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("gdylint's results are read-only")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)


@dataclass(frozen=True, kw_only=True)
class Related:
    line: int
    column: int
    end_column: int
    message: str


@dataclass(frozen=True, kw_only=True)
class Finding:
    code: str
    severity: Literal["error", "warning", "note"]
    line: int
    column: int
    end_column: int
    player: str | None
    message: str
    notes: tuple[str, ...]
    related: tuple[Related, ...]


@dataclass(frozen=True, kw_only=True)
class Hand:
    cards_left: int
    shut_out: bool
    wilds_left: int
    points: int


@dataclass(frozen=True, kw_only=True)
class Payment:
    payer: str
    payee: str
    amount: Decimal
    reason: str


@dataclass(frozen=True, kw_only=True)
class Settlement:
    status: Literal["final", "provisional"]
    reasons: tuple[str, ...]
    base: Decimal
    scores: Mapping[str, Decimal]
    bombs: int
    multiplier: Decimal
    bird: str | None
    hands: Mapping[str, Hand]
    payments: tuple[Payment, ...]


@dataclass(frozen=True, kw_only=True)
class Penalty:
    player: str
    amount: Decimal
    reason: str


@dataclass(frozen=True, kw_only=True)
class Ruled:
    scores: Mapping[str, Decimal]
    reason: str


@dataclass(frozen=True, kw_only=True)
class Game:
    path: str
    index: int
    line: int
    id: str | None
    room: str | None
    rules: Mapping[str, str | int]
    players: tuple[str, ...]
    winner: str | None
    claimed: Mapping[str, Decimal] | None
    findings: tuple[Finding, ...]
    settlement: Settlement | None
    position: bool = False
    penalties: tuple[Penalty, ...] = ()
    confirmed: str | None = None
    void: str | None = None
    read_as: str | None = None
    ruled: Ruled | None = None
