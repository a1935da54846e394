"""Text that is no statement: titles, labels, unknown keys and remarks. None of it may hide what matters."""

import re
from collections.abc import Iterator
from itertools import islice

from ...model.actions import HOLDS, PLAY, SHOWS, Kind
from ...model.codes import Code
from ...model.events import Event
from ...model.findings import Fault
from ...model.settings import Defaults
from ..common import keys
from ..common.fold import fold, lower
from ..common.house import rule_as_key, rule_named
from ..common.names import has_move, name_at, near_name, plain_action
from ..common.parser import pattern_of, terminal
from ..common.scan import scan
from .game import WrittenGame
from .headers import FREE_TEXT, NOTES
from .ignored import DOUBLING, IgnoredText, error_for, warning_for
from .slips import suits
from .statements import Header, OpenHeader, Statement, Title, UnknownKey
from .titles import Titles

MOST_FAULTS = 100  # of this kind in a game; past that it has failed beyond doubt
# Figures, one word, or words and figures joined by hyphens. A house rule has a figure only after its =.
_NOTHING_BUT_AN_ID = re.compile(r"[0-9a-f_./ -]*|[^-: ,;]*|[A-Za-z_.-]*[0-9][\w.-]*")


def faults_in_text(game: WrittenGame, defaults: Defaults) -> list[Fault]:
    ignored = IgnoredText(game, defaults)
    titles = Titles(ignored)
    faults: list[Fault] = []
    errors = 0
    for statement in game.statements:
        fault = None
        if isinstance(statement, Header):
            fault = _in_label(ignored, statement) if statement.key in FREE_TEXT else None
        elif isinstance(statement, Title):
            fault = titles.fault(statement)
        elif isinstance(statement, UnknownKey) and statement.error.case.code is Code.UNKNOWN_KEY:
            fault = _under_unknown_key(ignored, statement)
        elif (
            isinstance(statement, OpenHeader)
            and statement.key is keys.BASE
            and not game.headers.has(keys.BASE)
        ):
            fault = Fault(Code.BAD_HEADER.case("open-base"), statement.place)
        if fault:
            faults.append(fault)
            errors += fault.is_error
            if errors >= MOST_FAULTS:
                break
    return faults + list(islice(_in_remarks(ignored), MOST_FAULTS))


def is_totals(statement: Statement) -> bool:
    return terminal("TOTALS").search(lower(statement.part.subject or "")) is not None


def _in_label(ignored: IgnoredText, label: Header[object]) -> Fault | None:
    text = fold(str(label.value))
    if label.key is keys.ID and text.isascii() and _NOTHING_BUT_AN_ID.fullmatch(text):
        return None
    if (lost := ignored.lost(text)) is None:
        return None
    at = label.stretch(label.part.at, label.part.at + len(text))
    # A table or a date is a word or two, so a setting after it has only lost its separator.
    is_free = label.key in (*NOTES, keys.EVENT, keys.PLACE)
    return warning_for(lost, at) if is_free else error_for(lost, at)


def _under_unknown_key(ignored: IgnoredText, line: UnknownKey) -> Fault | None:
    game, subject, value = ignored.game, line.part.subject or "", line.part.value
    roster, names = game.roster, game.roster.names
    amid_moves = bool(game.moves) and game.moves[0].order < line.order < game.moves[-1].order
    starts_as_move = plain_action(value.partition(" ")[0])
    if (amid_moves and plain_action(value)) or (starts_as_move and near_name(subject, names)):
        return Fault(Code.UNKNOWN_PLAYER, line.key_place, typed=subject, near=subject, among=names)
    if rule_named(subject) == "seats":  # which only repeats the `players` line, if it is right
        right = keys.RULES.read_or_none(f"seats={value.removesuffix('人')}") == (("seats", len(names)),)
        harmless = right or (game.is_over and game.is_below(line))
        return None if harmless else line.fault(rule_as_key(subject, value))
    if roster.scores_in(value):
        if is_totals(line):
            return Fault(Code.UNKNOWN_KEY.case("totals"), line.place)
        return line.fault(line.error, guess="result", guessed_key=True)
    if terminal("WHO_WON").fullmatch(lower(subject)) and roster.seat(value) is not None:
        own = [move.action for move in game.moves if move.seat == roster.seat(value)]
        if own and own[-1].kind is SHOWS and (own[-1].cards or own[-1].number):
            return Fault(Code.BAD_HEADER.case("winner-holds"), line.place, name=value)
        return Fault(Code.UNKNOWN_KEY.case("winner"), line.place, name=value)
    text = f"{subject}: {value}"
    if lost := ignored.lost(text, loosely=not game.is_below(line)) or _lost_value(ignored, value):
        return ignored.in_line(line, text, lost) or line.fault(line.error, names=names)
    # A server adds keys of its own, with numbers under them, and those are in English.
    if names and not subject.isascii() and (unread := ignored.unread(text)):
        return Fault(Code.SYNTAX.case("unread"), line.place, typed=unread)
    return line.fault(line.error, names=names)


def _lost_value(ignored: IgnoredText, value: str) -> str | None:
    """What is left out can be nothing else, whatever it stands under; but one English word can."""
    game = ignored.game
    if (
        (value.isascii() and value.isalnum())
        or keys.OMIT in game.headers.own
        or not suits(keys.OMIT, value, game)
    ):
        return None
    omitted = keys.OMIT.read_or_none(value)
    return keys.OMIT if omitted and omitted != game.headers.value(keys.OMIT) else None


def _in_remarks(ignored: IgnoredText) -> Iterator[Fault]:
    game = ignored.game
    for event in (*(move for _, move in game.holds), *game.moves):
        if event.action.remarks:
            check = _on_a_hand if event.action.kind in (SHOWS, HOLDS, Kind.STATES) else _on_a_move
            yield from filter(None, (check(ignored, event, remark) for remark in event.action.remarks))


def _on_a_move(ignored: IgnoredText, event: Event, remark: str) -> Fault | None:
    if not event.action.withdrawn and pattern_of("<REJECTED>|<WITHDRAWN>").search(lower(remark)):
        return Fault(Code.UNKNOWN_KEY.case("undone"), event, typed=remark)
    # Where all turns are written, a move that is lost puts the next one out of turn.
    headers, names = ignored.game.headers, ignored.game.roster.names
    skips_turns = ignored.game.is_position or bool(headers.value(keys.OMIT))
    if skips_turns and name_at(remark, 0, names) and has_move(remark, names, loosely=False):
        return Fault(Code.UNKNOWN_KEY.case("move-in-note"), event)
    return None


def _on_a_hand(ignored: IgnoredText, event: Event, remark: str) -> Fault | None:
    game, headers = ignored.game, ignored.game.headers
    text = re.sub(
        f"(?<![0-9]){len(event.action.cards)} ?(?:张|cards?)", "", lower(remark)
    )  # as it is counted
    found, lost = scan(text, ignored.names), ignored.lost(text)
    if terminal("FINED").search(text) and terminal("NUMERAL").search(text):
        matters = keys.PENALTY not in headers.own
    elif lost == keys.RULES:
        # 不包赔 is the table's rule, or says what the counts alone are taken to say.
        matters = any(move.action.kind is PLAY for move in game.moves) or "no" not in found.rules.values()
    else:
        # In a position nothing else shows what the remark may have been meant to state.
        stated = game.is_position and (found.unread or found.bombs)
        matters = bool(stated) or lost in (DOUBLING, keys.VOID, keys.BASE)
    return Fault(Code.SYNTAX.case("remark"), event, typed=remark) if matters else None
