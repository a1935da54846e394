"""What a game is known by, so that it counts once."""

from collections.abc import Sequence
from hashlib import blake2b

from ..inputs.common.fold import name_key
from ..inputs.common.labels import date_label, stage_label, table_label
from ..model.actions import PLAY
from ..model.amounts import Number, digits
from ..model.scores import Status
from ..results.standings import Identity, Tally, Where
from ..results.verdict import Verdict

_IN_ONE_FORM = {"date": date_label, "stage": stage_label, "table": table_label}


def tally_of(verdict: Verdict) -> Tally:
    record, scores, status, winner = verdict.record, verdict.scores, verdict.status, verdict.winner
    if scores and verdict.ruled:
        status = Status.FINAL
        winner = winner if winner is not None and scores[winner] > 0 else None
    return Tally(
        record.players, scores or (), status, winner, record.penalties, identity_of(verdict), record.aliases
    )


def identity_of(verdict: Verdict) -> Identity | None:
    """None for a game that adds nothing; and for only counts and no number, since two may well be alike."""
    record, scores = verdict.record, verdict.scores or ()
    if not (scores or (record.void is not None and record.penalties)):
        return None
    plays = tuple([event.action.form[0] for event in record.events if event.action.kind is PLAY])
    round = record.round if record.round_written else None
    if not (record.id or round or plays):
        return None
    where = Where()
    if record.labels and not record.id:
        where = Where(
            *(form(text) if (text := record.label(key)) else None for key, form in _IN_ONE_FORM.items())
        )
    name, by_player = _digests(record.id, round, record.players, scores)
    return Identity(name, bool(record.id), round, where, by_player, hash(plays) if plays else None)


def renamed(tally: Tally, players: Sequence[str]) -> Tally:
    """The same game, with other names for its players."""
    if identity := tally.identity:
        name, by_player = _digests(None, identity.round, players, tally.scores)
        identity = identity._replace(name=identity.name if identity.has_id else name, scores=by_player)
    return tally._replace(players=players, identity=identity)


def _digests(
    id: str | None, round: int | None, players: Sequence[str], scores: Sequence[Number]
) -> tuple[int, int]:
    """Of a game's name, and of its scores. A void game is not the one that is played again in its place."""
    names = [name_key(name) for name in players]
    by_player = sorted(zip(names, map(digits, scores), strict=False))
    return _digest(id or sorted(names), round, not scores), _digest(by_player)


def _digest(*parts: object) -> int:
    return int.from_bytes(blake2b(repr(parts).encode(errors="replace"), digest_size=8).digest())
