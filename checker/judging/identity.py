"""What a game is known by, so that it counts once."""

from hashlib import blake2b

from ..inputs.common.fold import name_key
from ..inputs.common.labels import date_label, stage_label, table_label
from ..model.actions import PLAY
from ..model.amounts import digits
from ..results.standings import Identity, Tally, Where
from ..results.verdict import Verdict

_IN_ONE_FORM = {"date": date_label, "stage": stage_label, "table": table_label}


def tally_of(verdict: Verdict) -> Tally:
    record, settlement = verdict.record, verdict.settlement
    scores = settlement.scores if settlement and record.void is None else ()
    return Tally(
        record.players, scores, verdict.status, verdict.winner, record.penalties, identity_of(verdict)
    )


def identity_of(verdict: Verdict) -> Identity | None:
    """None for a game that adds nothing; and for only counts and no number, since two may well be alike."""
    record, settlement = verdict.record, verdict.settlement
    is_void = record.void is not None
    if not (record.penalties if is_void else settlement):
        return None
    plays = tuple([event.action.form[0] for event in record.events if event.action.kind is PLAY])
    round = record.round if record.round_written else None
    if not (record.id or round or plays):
        return None
    names = [name_key(name) for name in record.players]
    scores = sorted(zip(names, map(digits, settlement.scores), strict=True)) if settlement else []
    where = Where()
    if record.labels and not record.id:
        where = Where(
            *(form(text) if (text := record.label(key)) else None for key, form in _IN_ONE_FORM.items())
        )
    # A void game is not the one that is played again in its place.
    name = _digest(record.id or sorted(names), round, is_void)
    return Identity(name, bool(record.id), round, where, _digest(scores), hash(plays) if plays else None)


def _digest(*parts: object) -> int:
    return int.from_bytes(blake2b(repr(parts).encode(errors="replace"), digest_size=8).digest())
