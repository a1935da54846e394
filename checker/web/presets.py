"""What the page offers a referee who scores a game anew (改判)."""

from collections.abc import Sequence
from typing import Any

from ..model.amounts import Number, digits, times
from ..results.ruling import Ruling, Tone
from ..results.verdict import Verdict
from ..rules.scoring import sanctions
from ..words import Words
from ..writing.statements import header_line

FINES = (5, 10, 20, 50)  # in points, each worth the base


def presets_of(verdict: Verdict, ruling: Ruling, words: Words) -> dict[str, Any] | None:
    """None for a game that cannot be read, or is void. `against` has the presets for each seat."""
    record, ruled = verdict.record, verdict.ruled
    if verdict.stop or record.void is not None or not record.is_game:
        return None
    played = verdict.settlement.scores if verdict.settlement else None
    named = list(zip(words.players, ruled.scores, strict=True)) if ruled else []
    return {
        "players": list(verdict.players),
        "offender": ruling.fault.seat if ruling.fault and ruling.tone is Tone.FOUL else None,
        "played": played and _written(played),
        "given": ruled and {"scores": _written(ruled.scores), "reason": ruled.reason},
        "line": ruled and header_line("ruled", (named, ruled.reason), words),
        "against": [_against(verdict, seat) for seat in range(len(verdict.players))],
    }


def _against(verdict: Verdict, offender: int) -> dict[str, Any]:
    settlement, rules, base = verdict.settlement, verdict.rules, verdict.record.base
    played = settlement.scores if settlement else [0] * len(verdict.players)
    fines = [times(base, points) for points in FINES]
    has_cards = rules and not verdict.record.only_scores
    return {
        "paysForAll": settlement and _written(sanctions.pays_for_all(settlement, offender)),
        "shutOut": _written(sanctions.shut_out(rules, settlement, base, offender))
        if rules and has_cards
        else None,
        "fines": [
            {"fine": digits(fine), "scores": _written(sanctions.fined(played, offender, fine))}
            for fine in fines
        ],
    }


def _written(scores: Sequence[Number]) -> list[str]:
    return [digits(score, sign=True) for score in scores]
