"""Finding pasted games among those that the page's evening has."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..inputs.common.fold import name_key
from ..judging.identity import identity_of
from ..judging.repeats import flag_repeats
from ..model.codes import Code
from ..results.standings import Identity
from ..results.verdict import Verdict
from .kept import StoredGame, form_digest
from .records import changed, place_of

SAME_GAME = Code.BAD_HEADER.case("same-game")


@dataclass(eq=False)
class Listed:
    """One of the evening's games, or a pasted one, with all that it can be known by."""

    kept: StoredGame
    date: str  # the evening's
    place: int | None = None

    @cached_property
    def identity(self) -> Identity | None:
        """As it was played: a ruling makes it no other game."""
        identity = identity_of(changed(self.kept.verdict, void=None, ruled=None))
        if identity and not identity.where.date:
            return identity._replace(where=identity.where._replace(date=self.date))
        return identity

    @property
    def slot(self) -> Hashable:
        """Its place in its phone's evening, which stays when a wrong player is put right."""
        record, mark = self.kept.verdict.record, self.kept.source.mark
        return (mark, *place_of(record), record.round) if mark and record.round_written else None


def _as_pasted(game: Listed) -> Sequence[Hashable]:
    return game.kept.source.forms


def _as_kept(game: Listed) -> Sequence[Hashable]:
    return [form_digest(game.kept.verdict)]


def _name(game: Listed) -> Sequence[Hashable]:
    return [game.identity.name] if game.identity else []


def _slot(game: Listed) -> Sequence[Hashable]:
    return [game.slot] if game.slot else []


def _seat(game: Listed) -> Sequence[Hashable]:
    record = game.kept.verdict.record
    stage, table = place_of(record)
    return [(record.label("date"), stage, table, record.round)] if table and record.round_written else []


def _respells(new: Listed, old: Listed) -> bool:
    """A correction that is typed by hand may put one name right too."""
    names, others = ({*map(name_key, game.kept.verdict.players)} for game in (new, old))
    return not (new.kept.source.mark or old.kept.deleted) and len(names - others) == 1 < len(names & others)


def repeats(new: Listed, old: Listed) -> bool:
    return bool(new.identity and old.identity and new.identity.repeats(old.identity))


def _corrects(new: Listed, old: Listed) -> bool:
    return bool(new.identity and old.identity and new.identity.may_be(old.identity) and not old.kept.deleted)


# The ways to find a pasted game among the evening's, the surest first: keys that the two share, and a test.
_WAYS: list[tuple[Callable[[Listed], Sequence[Hashable]], Callable[[Listed, Listed], bool]]] = [
    (_as_pasted, lambda new, old: True),
    (_as_kept, lambda new, old: True),
    (_name, repeats),
    (_slot, lambda new, old: not old.kept.deleted),
    (_name, _corrects),
    (_seat, _respells),
]


def pairs_of(pasted: Sequence[Listed], known: Sequence[Listed]) -> dict[Listed, Listed]:
    """Each pasted game with the one that it is, if any. No two are the same one."""
    pairs: dict[Listed, Listed] = {}
    for keys_of, fits in _WAYS:
        taken = set(pairs.values())
        by_key: defaultdict[Hashable, list[Listed]] = defaultdict(list)
        left = [game for game in pasted if game not in pairs]
        free = [game for game in known if game not in taken] if left else []
        for old in sorted(free, key=lambda game: game.kept.deleted):
            for key in keys_of(old):
                by_key[key].append(old)
        for new in left if free else ():
            candidates = (old for key in keys_of(new) for old in by_key[key])
            if found := next((old for old in candidates if old not in taken and fits(new, old)), None):
                pairs[new] = found
                taken.add(found)
    return pairs


def last_forms(verdicts: Sequence[Verdict]) -> tuple[list[Verdict], list[Verdict]]:
    """A text's games, each once and in its last form; and those of them that had an earlier form in it."""
    games: list[Verdict] = []
    places: defaultdict[int, list[tuple[Identity, int]]] = defaultdict(list)
    corrected = []
    for game in flag_repeats([verdicts]):
        conflicts = any(fault.case == SAME_GAME for fault in game.faults)
        if conflicts:
            game = changed(game, faults=[fault for fault in game.record.faults if fault.case != SAME_GAME])
        elif any(fault.code is Code.REPEATED_GAME for fault in game.faults):
            continue
        if identity := identity_of(game):
            earlier = [place for other, place in places[identity.name] if identity.may_be(other)]
            # Within a stage, the numbers do not start again.
            if earlier and (conflicts or (identity.where.stage and identity.round)):
                games[earlier[-1]] = game
                corrected.append(game)
                continue
            places[identity.name].append((identity, len(games)))
        games.append(game)
    return games, corrected
