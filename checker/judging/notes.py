"""Table notes to their verdicts, or to one refusal."""

from collections.abc import Sequence

from ..inputs.notes.reader import Unread, read_notes
from ..inputs.notes.records import draft_of, misfits, players_of
from ..inputs.notes.said import Said
from ..model.codes import Code
from ..model.findings import Fault, Related
from ..model.record import GameRecord
from ..model.settings import Defaults
from ..results.verdict import Verdict
from .candidates import Candidates
from .verdicts import verdict_on

MOST_MARKED = 20


def check_notes(lines: Sequence[str], defaults: Defaults) -> list[Verdict]:
    """Each game's verdict, or one refusal for the whole text."""
    notes = read_notes(lines)
    if notes is None or (notes.games[0].is_empty and not notes.names_a_room):
        return []
    chinese = not all(line.isascii() for line in lines)
    games = [Candidates(draft_of(said, defaults), defaults, chinese) for said in notes.games]
    whole = [
        (said, game)
        for said, game in zip(notes.games, games, strict=True)
        if game.rooms and not said.is_empty
    ]
    unread = notes.unread or [
        each for said, game in whole for each in misfits(said, players_of(said, defaults), game.rooms)
    ]
    if unread or len(whole) < len(games):
        return [_refusal(notes.games[0], games, unread)]
    return [game.verdict() for game in games]


def _refusal(said: Said, games: list[Candidates], unread: list[Unread]) -> Verdict:
    start = said.first or unread[0].place
    if unread:
        first, *others = unread[:MOST_MARKED]
        related = [Related("unread", each.place) for each in others]
        case = Code.SYNTAX.case(f"notes-{first.why}" if first.why else "notes")
        fault = Fault(case, first.place, related=related, typed=first.place.span().marked)
    else:
        fault = Fault(Code.NO_GAME.case("notes") if said.is_empty else Code.BAD_HEADER.case("notes"), start)
    record = GameRecord(start, faults=[fault])
    record.read_as = "\n".join(game.partly_read() for game in games)
    return verdict_on(record)
