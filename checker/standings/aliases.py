"""Players who go by several names. An alias holds for every game, above its line as well as below."""

from collections.abc import Sequence

from ..inputs.common.fold import name_key
from ..model.codes import Code
from ..model.findings import Fault
from ..model.origin import Origin
from ..model.record import Alias


class Aliases:
    def __init__(self) -> None:
        self._meant: dict[str, str] = {}  # by the other name's key

    def __bool__(self) -> bool:
        return bool(self._meant)

    def add(self, alias: Alias) -> Fault | None:
        """An alias that contradicts an earlier one is refused."""
        name, earlier = self.name(alias.name), self.name(alias.other)
        if name_key(earlier) == name_key(name):
            return None
        if name_key(alias.other) in self._meant:
            case = Code.BAD_HEADER.case("alias-twice")
            return Fault(case, alias.origin, other_name=alias.other, first=earlier, second=name)
        self._meant[name_key(alias.other)] = name
        return None

    def name(self, written: str) -> str:
        """The one that the standings use."""
        steps = []
        while name_key(written) in self._meant:
            steps.append(name_key(written))
            written = self._meant[steps[-1]]
        self._meant.update(dict.fromkeys(steps, written))  # so that a long chain is followed once
        return written

    def check_seats(self, players: Sequence[str], at: Origin) -> Fault | None:
        """Two who shared a table are two people."""
        seated: dict[str, str] = {}
        for player in players:
            first = seated.setdefault(name_key(self.name(player)), player)
            if first != player:
                return Fault(Code.BAD_HEADER.case("alias-at-table"), at, first=first, second=player)
        return None
