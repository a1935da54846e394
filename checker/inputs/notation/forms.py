"""What a statement is where its form leaves that open: a header, a move, a ruling, or nothing at all."""

import re
from typing import NamedTuple

from ...model.actions import PLAY
from ...model.codes import Code
from ..common import keys
from ..common.fold import lower
from ..common.house import rule_named
from ..common.keys import AnyKey
from ..common.labels import place_in
from ..common.names import name_at, near_name, plain_action
from ..common.parser import Unreadable, terminal
from ..common.remembered import ACTIONS
from ..common.rulings import ANOTHER, fined_names, fines_in, voiding, withholds
from ..common.values import answer_in
from .game import WrittenGame
from .headers import FREE_TEXT
from .lines import Line, Part, part_of
from .statements import Keyed

_WITHOUT_VALUE = (keys.POSITION, keys.NO_WILDS, keys.SESSION, keys.SCORES_ONLY)
_MAY_BE_EMPTY = (keys.RULES, keys.OMIT, keys.STOCK, keys.SHUT_OUT, keys.CONFIRMED, keys.VOID, *_WITHOUT_VALUE)
_MAY_BE_DENIED = (keys.BOMBS, keys.LIABLE, keys.PENALTY, keys.RULED, keys.CONFIRMED, keys.VOID)


class Void(NamedTuple):
    starts: int | None  # the round that it starts, unless it is about the game that it stands in
    reason: Part


def is_header(game: WrittenGame, key: AnyKey, header: Part, spaced: bool) -> bool:
    """Whether a line without a colon is this header. `spaced` says that a space follows the key."""
    text = header.value
    if key in FREE_TEXT:
        return spaced
    if key in (keys.CONFIRMED, keys.VOID):
        return not text or text.startswith("(") or (spaced and bool(game.first))
    if key in _WITHOUT_VALUE:
        return not text
    if not text:
        return False
    if isinstance(error := key.read(text), Unreadable):
        return key is keys.GAME and error.case == Code.BAD_HEADER.case("ambiguous-room")
    if key is keys.PLAYERS:
        names = keys.PLAYERS.read_or_none(text) or ()
        return len(names) > 1 and (spaced or len(names) < 4)  # or 玩家家 甲 乙 丙 would seat a fourth
    if key is keys.BOMBS and isinstance(keys.BOMBS.read_or_none(text), tuple):
        return not any(move.action.kind is PLAY for move in game.moves)  # or it is a play without its player
    if key in (keys.LIABLE, keys.BIRD):
        return game.roster.seat(text) is not None
    if key is keys.PENALTY:
        return answer_in(text) == "NO" or _are_fines(text, game)
    if key in (keys.DEALER, keys.SHUT_OUT):
        names = (text,) if key is keys.DEALER else keys.SHUT_OUT.read_or_none(text) or ()
        if all(game.roster.seat(name) is not None for name in names):
            return True
        return not game.roster.declared and (bool(game.first) or (spaced and " " not in text))
    return True


def heading_in(game: WrittenGame, part: Part) -> list[tuple[AnyKey, Part]]:
    """The headers in a line such as `第2轮 第1局`, the round first. Among the moves, 第2轮 may be a trick."""
    text = part.value
    if text.isascii() and not lower(text).startswith(("stage", "table")):
        return []  # so a plain log never loads text.lark
    if not (text.isascii() or re.search("[轮桌台段]", text)) or not (found := place_in(text)):
        return []
    if keys.ROUND not in found and game.moves and not game.is_over:
        return []
    pieces: list[tuple[AnyKey, Part]] = []
    for key in (keys.ROUND, keys.STAGE, keys.TABLE):
        if key in found:
            at, value = found[key]
            pieces.append((key, Part(part.start + len(pieces), None, part.at + at, value)))
    return pieces


def _are_fines(text: str, game: WrittenGame) -> bool:
    try:
        fines_in(text, game.roster.names or fined_names(text))
    except Unreadable:
        return False
    return True


def is_left_open(header: Keyed) -> bool:
    """Whether it says no more than a missing line would, as `dealer: ?` and `void: no` do."""
    key, text = header.key, header.part.value
    if key in (keys.CONFIRMED, keys.VOID) and (withholds(key, text) if text else _has_colon(header)):
        return True  # a form's empty field is no ruling
    if not text:
        return key not in _MAY_BE_EMPTY
    if len(text) > 7 or key is keys.STOCK:
        return False
    answer = answer_in(text)
    return (
        answer == "OPEN_VALUE"
        or (answer == "NO" and key in _MAY_BE_DENIED)
        or (key, text) == ("penalty", "0")
    )


def _has_colon(header: Keyed) -> bool:
    return header.here.cut.folded[: header.part.at].rstrip().endswith(":")


def is_other_use(game: WrittenGame, key: AnyKey, part: Part) -> bool:
    """Whether a word that is also a key only starts a remark here, as `penalty: none so far` does."""
    value = part.value
    if key is keys.PENALTY and value:
        return not (
            terminal("NUMERAL").search(value) or name_at(value, 0, game.roster.names) or answer_in(value)
        )
    if key in (keys.RULED, keys.ALIAS) and (part.subject or "").isascii():  # a server's own key, perhaps
        return not re.search("[0-9]" if key is keys.RULED else "=| is ", value)
    return key is keys.NO_WILDS and bool(value)


def is_strangers_move(game: WrittenGame, subject: str, value: str) -> bool:
    """A number is cards only in the midst of the moves, or after what is nearly a player's name."""
    if near_name(subject, game.roster.names) and ACTIONS[value]:
        return True
    action = plain_action(value)
    if not (action and value.isdigit()):
        return bool(action)
    playable = len(action.cards) > 2 or len(set(action.cards)) == 1  # as 20 and 45 are in no room
    other = terminal("OTHER_MATTER").fullmatch(lower(subject)) or rule_named(subject)
    return playable and bool(game.moves) and not (other or game.is_over)


def void_in(game: WrittenGame, line: Line, part: Part, in_note: bool) -> Void | None:
    """If a text makes this game void, or starts a round that is."""
    said = voiding(part.value)
    if not said or said.game.round == ANOTHER:
        return None
    named, round = said.game, game.headers.value(keys.ROUND)
    is_this = game.may_be(named)
    is_under_way = bool(game.moves or round)
    starts = None if is_this and is_under_way and not said.as_heading else named.round
    if not (starts or is_this):
        return None
    if starts:
        # 第1局作废 straight below 第2局 looks back, and starts nothing.
        looks_back = not (said.as_heading or game.moves) and starts < (round or 0)
        if in_note or named.table or looks_back:
            return None
    at = part.at + said.reason
    text = line.folded[at : line.end] if in_note and line.comment is None else part.value[said.reason :]
    start = part.start + 1 if starts else part.start  # so that it sorts after its round
    return Void(starts, part_of(start, "", at, text if "(" in text else text.rstrip(") ")))
