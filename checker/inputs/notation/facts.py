"""The lines that name players: the dealer, a position's facts, the referee's word and the result."""

from collections.abc import Sequence

from ...model.actions import Kind, Told
from ...model.amounts import Number
from ...model.codes import Code
from ...model.events import NO_SEAT, Event
from ...model.findings import Fault
from ...model.record import Claim, Fact, Penalty
from ...rules.rooms import PDK
from ..common.house import rule_as_key
from ..common.keys import value_of
from ..common.parser import Unreadable
from ..common.rulings import fines_in, game_named, is_game
from ..common.values import answer_in
from ..draft import GameDraft
from .headers import FACTS, Header
from .origins import RowOfCards
from .passed_over import is_totals
from .statements import Statements

_ONLY_IN_POSITIONS = ("bombs", "shut-out", "liable")


def read_facts(game: Statements, record: GameDraft) -> None:
    facts: list[Fact] = []
    for key, header in game.by_key.items():
        if isinstance(header.value, Unreadable):
            continue
        if key == "dealer":
            record.dealer = next(iter(_seats(game, record, header, [header.value])), None)
        elif key == "stock" and (game.is_position or header.part.value != "?"):
            record.stock = Event(header.value, NO_SEAT, RowOfCards(header.line, header.text, header.part))
        elif key in FACTS:
            facts += _stated_by(game, record, header)
    record.confirmed, record.void = _ruling(game, record, "confirmed"), _ruling(game, record, "void")
    record.penalties = [each for header in game.headers for each in _penalties(game, record, header)]
    for event in game.stating:
        # The moves of a whole game show its bombs, shut-outs and liability.
        told = [fact for fact in event.action.facts if game.is_position or fact[0] not in _ONLY_IN_POSITIONS]
        facts += [Fact(what, event.seat, number, event.origin) for what, number in told]
    if game.stating:
        record.events = [event for event in record.events if event.action.kind is not Kind.STATES]
    record.facts = facts


def _stated_by(game: Statements, record: GameDraft, header: Header) -> list[Fact]:
    key, text, at = header.key, header.part.value, header.value_place
    if key in ("liable", "bird") and game.seat(text) is None:
        as_rule = rule_as_key(header.part.subject or key, text)
        if as_rule.case.name == "rule-as-key":
            record.seat_faults.append(header.fault(as_rule))
            return []
    if key in _ONLY_IN_POSITIONS and not game.is_position:
        record.seat_faults.append(Fault(Code.BAD_HEADER.case("not-position"), header.place, header=key))
        return []
    if key == "no-wilds":
        return [Fact(Told.WILDS, seat, 0, at) for seat in range(len(game.names))]
    if key != "bombs":
        # One name may have a space in it.
        names = [text] if key != "shut-out" or game.seat(text) is not None else header.value
        nobody = answer_in(text) == "NO" and game.seat(text) is None
        return (
            [] if nobody else [Fact(Told(key), seat, 1, at) for seat in _seats(game, record, header, names)]
        )
    if not isinstance(header.value, int):
        seats = _seats(game, record, header, [name for name, _ in header.value])
        return [
            Fact(Told.BOMBS, seat, int(count), at)
            for seat, (_, count) in zip(seats, header.value, strict=False)
        ]
    if header.value and record.rooms[0] in PDK:
        record.seat_faults.append(Fault(Code.BAD_HEADER.case("bombs"), at, typed=text))
        return []
    return [Fact(Told.BOMBS, NO_SEAT, header.value, at)]


def _penalties(game: Statements, record: GameDraft, header: Header) -> list[Penalty]:
    if header.key != "penalty" or isinstance(header.value, Unreadable):
        return []
    try:
        fines = fines_in(header.value, game.names)
    except Unreadable as error:
        scores = value_of("result", header.value.partition("(")[0].strip())
        if not isinstance(scores, list) or _seats(game, record, header, [name for name, _ in scores]):
            record.seat_faults.append(header.fault(error))
        return []
    seats = _seats(game, record, header, [fine.name for fine in fines])
    return [Penalty(seat, fine.amount, fine.reason) for seat, fine in zip(seats, fines, strict=True)]


def _ruling(game: Statements, record: GameDraft, key: str) -> str | None:
    """The value of `void` or `confirmed`. Games are checked one by one, so it cannot rule on another."""
    text: str | None = game.value(key)
    if text and not is_game(game_named(text), record.round, record.label("table")):
        header = game.by_key[key]
        record.seat_faults.append(Fault(Code.BAD_HEADER.case("other-game"), header.place, header=key))
        return None
    return text


def read_result(game: Statements, record: GameDraft) -> None:
    header = game.by_key.get("result")
    if header is None:
        _read_other_scores(game, record)
    elif header.value is None:
        record.claim = Claim(header.value_place, None)
    elif not isinstance(header.value, Unreadable):
        if scores := _by_seat(game, header.value):
            record.claim = Claim(header.value_place, scores)
        elif _seats(game, record, header, [name for name, _ in header.value]):
            record.seat_faults.append(
                Fault(Code.BAD_HEADER.case("result"), header.value_place, among=game.names)
            )


def _read_other_scores(game: Statements, record: GameDraft) -> None:
    """Scores under another key, or none, are held against the game too; not so totals below a match."""
    for header in game.headers:
        if header.key in ("unknown", "title") and (written := game.scores_in(header.part.value)):
            totals = game.before and (game.trails(header) or is_totals(header))
            if not totals and (scores := _by_seat(game, written)):
                record.claim = Claim(header.value_place, scores)
                return


def _by_seat(game: Statements, written: list[tuple[str, Number]]) -> list[Number] | None:
    """If there is one for each player."""
    scores = {game.seat(name): score for name, score in written}
    if None in scores or not len(scores) == len(written) == len(game.names):
        return None
    return [scores[seat] for seat in range(len(scores))]


def _seats(game: Statements, record: GameDraft, header: Header, names: Sequence[str]) -> list[int]:
    """The seats of the names in a header; none if one of them is not playing."""
    seats = []
    for name in names:
        seat = game.seat(name)
        if seat is None:
            error = Unreadable(Code.BAD_HEADER.case("not-playing"), header=header.key, typed=name, near=name)
            record.seat_faults.append(header.fault(error, among=game.names))
            return []
        seats.append(seat)
    return seats
