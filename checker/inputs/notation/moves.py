"""Taking in a player's statement, or the finding for one that cannot be read."""

from ...model.actions import PLAY
from ...model.codes import Code
from ...model.events import NO_SEAT, Event
from ...model.findings import Fault
from ..common.actions import read_action
from ..common.fold import lower, typed_name
from ..common.names import LONGEST_NAME, confusable
from ..common.parser import Unreadable, pattern_of, terminal
from ..common.places import Place
from ..common.remembered import ACTIONS
from .game import WrittenGame
from .lines import Part
from .origins import InLine
from .run_on import runs_into_cards, split_at_names
from .statements import (
    SourceLine,
    Statement,
)


def is_holds(part: Part) -> bool:
    return terminal("HOLDS").match(part.value[:9].lower()) is not None


def take_move(game: WrittenGame, here: SourceLine, part: Part) -> None:
    name = part.subject or ""
    game.begin(here.number, here.text)
    if is_holds(part) and game.is_naming:
        if len(name) > LONGEST_NAME or any(mark in name for mark in ",()"):
            game.refuse(Fault(Code.SYNTAX.case("name"), Place(here.number, here.text, part.start, part.at)))
            return
        game.deal_to(typed_name(here.text, name, part.start))
    seat = game.roster.seat(name)
    try:
        action = ACTIONS[part.value] or read_action(part.value)[0]
    except Unreadable as error:
        unread = Statement(here, part)
        game.refuse(unread.fault(error, seat, names=game.roster.names, declared=game.roster.declared))
        return
    game.add(name, Event(action, NO_SEAT if seat is None else seat, InLine(here.number, here.text, part)))


def take_several(game: WrittenGame, here: SourceLine, part: Part) -> bool:
    """Take in statements that only the players' names set apart, if that is what these are."""
    if not game.roster.declared or confusable(game.roster.names):
        return False
    parts = split_at_names(here.cut.folded, part, game.roster.names)
    if not parts or not ACTIONS[parts[0].value] or runs_into_cards(parts[0], game.roster.names):
        return False
    if part.subject and len(parts) == 1:
        return False
    for each in parts:
        take_move(game, here, each)
    return True


def with_its_verb(game: WrittenGame, here: SourceLine, part: Part) -> Part | None:
    """`甲手牌：A` as `甲：手牌 A`, if that is what this is."""
    subject = part.subject or ""
    found = pattern_of("(?P<name>.+?) ?(?P<verb><HOLDS>|<SHOWS>|<DRAWS>|<_PLAYS>)").fullmatch(lower(subject))
    if not found:
        return None
    at = part.start + found.start("verb")
    move = Part(part.start, subject[: found.end("name")], at, here.cut.folded[at : part.end])
    is_dealt = game.is_naming and is_holds(move) and ACTIONS[move.value]
    return move if is_dealt or game.roster.seat(move.subject or "") is not None else None


def take_strangers_move(game: WrittenGame, here: SourceLine, part: Part) -> None:
    """Nobody is a stranger until the players are named."""
    if not game.roster.names:
        take_move(game, here, part)
        return
    game.begin(here.number, here.text)
    at = Statement(here, part).key_place
    game.refuse(
        Fault(Code.UNKNOWN_PLAYER, at, typed=part.subject, near=part.subject, among=game.roster.names)
    )


def withdraw(game: WrittenGame, part: Part) -> bool:
    """Take a play back, if this is `乙：撤回` and comes right after it."""
    text = part.value.strip("()")
    found = terminal("WITHDRAWN").match(lower(text)) if game.moves else None
    if not found:
        return False
    last, cards = game.moves[-1], text[found.end() :].strip()
    named = ACTIONS[cards] if cards else last.action
    own = last.seat == game.roster.seat(part.subject or "") and last.order > game.last_refused
    if not (own and last.action.kind is PLAY and named and named.form[0] == last.action.form[0]):
        return False
    last.action = last.action.with_cards(last.action.cards, withdrawn=True)
    return True
