"""A game as the page stores it, with what it remembers of how it was pasted."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from typing import Any, NamedTuple, Self

from ..model.amounts import digits
from ..model.record import GameRecord, Penalty
from ..results.verdict import Verdict
from ..words import Words
from ..writing.records import record_lines
from .records import read

RULINGS = ("ruled", "confirmed", "void")  # the fields of a record that a referee fills, besides `penalties`


class Source(NamedTuple):
    forms: tuple[str, ...] = ()  # a digest of each form in which the game was pasted, the latest last
    rulings: tuple[str, ...] = ()  # those that came with the latest; any other was made on this page
    mark: str = ""  # of the phone whose message had it
    sent: str = ""  # the time of that message
    withdrawn: bool = False  # a later message from that phone was without it

    @classmethod
    def of(cls, stored: Any) -> "Source":
        forms, rulings = (tuple(map(str, stored[name])) for name in ("forms", "rulings"))
        return cls(forms, rulings, str(stored["mark"]), str(stored["sent"]), bool(stored["withdrawn"]))


NOT_PASTED = Source()


@dataclass(frozen=True, eq=False)
class StoredGame:
    text: str
    deleted: bool = False
    source: Source = NOT_PASTED

    @classmethod
    def of(cls, stored: Any) -> Self:
        source = Source.of(stored["source"]) if "source" in stored else NOT_PASTED
        return cls(str(stored["text"]), bool(stored["deleted"]), source)

    @cached_property
    def verdict(self) -> Verdict:
        return read(self.text)[0]

    def own_rulings(self) -> dict[str, Any]:
        """The fields of its record that the referee filled on this page."""
        record, pasted = self.verdict.record, list(self.source.rulings)
        penalties = []
        for penalty in record.penalties:
            if _gist(penalty) in pasted:
                pasted.remove(_gist(penalty))
            else:
                penalties.append(penalty)
        own = {name: getattr(record, name) for name in RULINGS if name not in pasted}
        return {name: value for name, value in own.items() if value is not None} | {"penalties": penalties}


def rulings_in(record: GameRecord) -> tuple[str, ...]:
    """As a `Source` remembers them: without names, which may yet change."""
    return *map(_gist, record.penalties), *(name for name in RULINGS if getattr(record, name) is not None)


def _gist(penalty: Penalty) -> str:
    return f"{digits(penalty.amount)} {penalty.reason}"


def form_digest(verdict: Verdict) -> str:
    """The same for a game in whichever language it came."""
    text = "\n".join(record_lines(verdict.record, Words("zh", verdict.players, verdict.rules)))
    return blake2b(text.encode(errors="replace"), digest_size=6).hexdigest()
