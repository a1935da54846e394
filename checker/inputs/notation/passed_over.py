"""Text that is no statement: titles, labels, unknown keys and remarks. None of it may hide what matters."""

import re
from collections.abc import Iterator
from itertools import islice

from ...model.actions import HOLDS, PLAY, SHOWS, Kind
from ...model.codes import Code
from ...model.events import Event
from ...model.findings import Fault
from ...model.settings import Defaults
from ..common.fold import fold, lower
from ..common.house import rule_as_key, rule_named
from ..common.keys import value_of
from ..common.names import has_move, name_at, near_name, plain_action
from ..common.parser import pattern_of, terminal
from ..common.places import Place
from ..common.rulings import game_named
from .headers import FREE_TEXT, NOTES, Header
from .losses import Losses, error_for, warning_for
from .mentions import DOUBLING, Mention, corrects_a_count, is_denial, may_state_a_fact
from .slips import suits
from .statements import Statements
from .titles import Titles

MOST_FAULTS = 100  # of this kind in a game; past that it has failed beyond doubt
_NOTHING_BUT_AN_ID = re.compile(r"[0-9a-f_./ -]*|[^-: ,;]*")


def faults_in_text(game: Statements, defaults: Defaults) -> list[Fault]:
    losses = Losses(game, defaults)
    titles = Titles(losses)
    faults: list[Fault] = []
    errors = 0
    for header in game.headers:
        fault = None
        if header.key in FREE_TEXT:
            fault = _in_label(losses, header)
        elif header.key == "title":
            fault = titles.fault(header)
        elif is_unknown_key(header):
            fault = _under_unknown_key(losses, header)
        elif header.key == "open" and header.value == "base" and game.value("base") is None:
            fault = Fault(Code.UNKNOWN_KEY.case("open"), header.place)
        if fault:
            faults.append(fault)
            errors += fault.is_error
            if errors >= MOST_FAULTS:
                break
    return faults + list(islice(_in_remarks(losses), MOST_FAULTS))


def is_totals(header: Header) -> bool:
    return terminal("TOTALS").search(lower(header.part.subject or "")) is not None


def is_unknown_key(header: Header) -> bool:
    return header.key == "unknown" and header.value.case.code is Code.UNKNOWN_KEY


def _in_label(losses: Losses, label: Header) -> Fault | None:
    if label.key == "id" and label.value.isascii() and _NOTHING_BUT_AN_ID.fullmatch(label.value):
        return None
    text = fold(label.value)
    if (lost := losses.lost(text)) is None:
        return None
    at = Place(label.line, label.text, label.part.at, label.part.at + len(text))
    # A note may well speak of a move, and an event be named after its rules.
    named = label.key in ("event", "place") and lost in ("game", "rules", DOUBLING)
    voids = lost == "void" and losses.game.may_be(game_named(text))
    return warning_for(lost, at) if (label.key in NOTES and not voids) or named else error_for(lost, at)


def _under_unknown_key(losses: Losses, header: Header) -> Fault | None:
    game, subject, value = losses.game, header.part.subject or "", header.part.value
    amid_moves = bool(game.moves) and game.moves[0].order < header.order < game.moves[-1].order
    starts_as_move = plain_action(value.partition(" ")[0])
    if (amid_moves and plain_action(value)) or (starts_as_move and near_name(subject, game.names)):
        return Fault(Code.UNKNOWN_PLAYER, header.key_place, typed=subject, near=subject, among=game.names)
    if rule_named(subject) == "seats":  # which only repeats the `players` line, if it is right
        right = value_of("rules", f"seats={value.removesuffix('人')}") == (("seats", len(game.names)),)
        harmless = right or (game.is_over and game.is_below(header))
        return None if harmless else header.fault(rule_as_key(subject, value))
    if game.scores_in(value):
        if is_totals(header):
            return Fault(Code.UNKNOWN_KEY.case("totals"), header.place)
        return header.fault(header.value, guess="result", guessed_key=True)
    if terminal("WHO_WON").fullmatch(lower(subject)) and game.seat(value) is not None:
        own = [move.action for move in game.moves if move.seat == game.seat(value)]
        if own and own[-1].kind is SHOWS and (own[-1].cards or own[-1].number):
            return Fault(Code.BAD_HEADER.case("winner-holds"), header.place, name=value)
        return Fault(Code.UNKNOWN_KEY.case("winner"), header.place, name=value)
    text = f"{subject}: {value}"
    lost = losses.lost(text, loosely=not game.is_below(header)) or _lost_value(losses, value)
    fault = losses.in_line(header, text, lost) if lost else None
    return fault or header.fault(header.value, names=game.names)


def _lost_value(losses: Losses, value: str) -> str | None:
    """The key of a value that can be nothing else, whatever it stands under. One English word can."""
    if value.isascii() and value.isalnum():
        return None
    for key in ("game", "rules", "omit"):
        read = value_of(key, value)
        mention = Mention(key, [read] if key == "game" else read)
        if read and suits(key, value, losses.game) and losses.matters(mention):
            return key
    return None


def _in_remarks(losses: Losses) -> Iterator[Fault]:
    for event in losses.game.remarked:
        check = _on_a_hand if event.action.kind in (SHOWS, HOLDS, Kind.STATES) else _on_a_move
        yield from filter(None, (check(losses, event, remark) for remark in event.action.remarks))


def _on_a_move(losses: Losses, event: Event, remark: str) -> Fault | None:
    if not event.action.withdrawn and pattern_of("<REJECTED>|<WITHDRAWN>").search(lower(remark)):
        return Fault(Code.UNKNOWN_KEY.case("undone"), event, typed=remark)
    # Where all turns are written, a move that is lost puts the next one out of turn.
    names = losses.game.names
    if (
        (losses.game.is_position or losses.game.value("omit"))
        and name_at(remark, 0, names)
        and has_move(remark, names, loosely=False)
    ):
        return Fault(Code.UNKNOWN_KEY.case("move-in-note"), event)
    return None


def _on_a_hand(losses: Losses, event: Event, remark: str) -> Fault | None:
    def warning(case: str, header: str = "") -> Fault:
        return Fault(Code.UNKNOWN_KEY.case(case), event, typed=remark, header=header)

    game, text = losses.game, lower(remark)
    lost = losses.lost(text)
    if lost == DOUBLING or re.fullmatch("[x*] ?[2-9]", text):
        return warning("doubling", "base")
    if terminal("FINED").search(text) and terminal("NUMERAL").search(text):
        return None if "penalty" in game.by_key else warning("note", "penalty")
    # 不包赔 is the table's rule, or says what the counts alone are taken to say.
    played = any(move.action.kind is PLAY for move in game.moves)
    if lost in ("void", "base") or (lost == "rules" and (played or not is_denial(text))):
        return warning("note", lost)
    # In a position nothing else shows what a remark on a hand may have been meant to state.
    if game.is_position and event.action.kind is SHOWS and corrects_a_count(text, len(event.action.cards)):
        return warning("other-count")
    return warning("remark") if game.is_position and may_state_a_fact(text) else None
