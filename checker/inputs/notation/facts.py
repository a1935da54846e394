"""The lines that name players: the dealer, a position's facts, the referee's rulings and the result."""

from collections import Counter
from collections.abc import Sequence
from typing import cast

from ...model.actions import PLAY, Action, FactKind, Kind
from ...model.amounts import Number
from ...model.codes import Code
from ...model.events import NO_SEAT, Event
from ...model.findings import Fault
from ...model.record import Alias, Claim, Fact, Penalty, Ruled
from ..common import keys
from ..common.house import rule_as_key
from ..common.keys import Key
from ..common.names import by_seat
from ..common.parser import Unreadable
from ..common.rulings import fines_in, game_named, is_game
from ..common.values import answer_in
from ..draft import GameDraft
from .game import WrittenGame
from .headers import FACTS
from .origins import RowOfCards
from .other_text import is_totals
from .statements import Header, Title, UnknownKey

# The moves of a whole game show these.
_ONLY_IN_POSITIONS = (FactKind.BOMBS, FactKind.SHUT_OUT, FactKind.LIABLE)


def read_facts(game: WrittenGame, draft: GameDraft, annotated: Sequence[Event] = ()) -> None:
    """`annotated` are the game's events that have a fact or a remark."""
    headers = game.headers
    for key, header in headers.own.items():
        if not isinstance(header, Header):
            continue
        if key is keys.DEALER:
            draft.dealer = next(iter(_seats(game, draft, header, [header.part.value])), None)
        elif key is keys.STOCK and (game.is_position or header.part.value != "?"):
            origin, stock = RowOfCards(header.line, header.here.text, header.part), headers.value(keys.STOCK)
            draft.stock = Event(stock, NO_SEAT, origin) if stock else None
        elif key is keys.RULED:
            draft.ruled = _ruled(game, draft, header)
        elif key in FACTS:
            draft.facts += _stated_by(game, draft, header)
    draft.confirmed, draft.void = _ruling(game, draft, keys.CONFIRMED), _ruling(game, draft, keys.VOID)
    for each in game.statements:
        if isinstance(each, Header) and each.key is keys.PENALTY:
            draft.penalties += _penalties(game, draft, each)
        elif isinstance(each, Header) and each.key is keys.ALIAS:
            pairs = keys.ALIAS.typed(each.value) or ()
            draft.aliases = [*draft.aliases, *(Alias(*pair, each.value_place) for pair in pairs)]
    for event in annotated:
        for what, number in event.action.facts:
            if game.is_position or what not in _ONLY_IN_POSITIONS:
                draft.facts.append(Fact(what, event.seat, number, event.origin))
    if headers.inherited.get(keys.SIDE_STAKES) and not (
        keys.SIDE_STAKES in headers.own or draft.told(FactKind.STAKE)
    ):
        draft.faults.append(Fault(Code.UNCLEAR_GAME.case("side-stakes"), draft.first))
    if annotated:
        draft.events = [event for event in game.moves if event.action.kind is not Kind.STATES]


def _stated_by(game: WrittenGame, draft: GameDraft, header: Header[object]) -> list[Fact]:
    key, text, at = header.key, header.part.value, header.value_place
    is_a_name = game.roster.seat(text) is not None  # which may have a space in it
    if key in (keys.LIABLE, keys.BIRD) and not is_a_name:
        as_rule = rule_as_key(header.part.subject or key, text)
        if as_rule.case.name == "rule-as-key":
            draft.seat_faults.append(header.fault(as_rule))
            return []
    if str(key) in _ONLY_IN_POSITIONS and not game.is_position:
        draft.seat_faults.append(Fault(Code.BAD_HEADER.case("not-position"), header.place, header=key))
        return []
    if key is keys.NO_WILDS:
        return [Fact(FactKind.WILDS, seat, 0, at) for seat in range(len(draft.players))]
    if key is keys.BOMBS:
        return _bombs(game, draft, header)
    if key is keys.SIDE_STAKES:
        return _by_player(game, draft, header, FactKind.STAKE, game.headers.value(keys.SIDE_STAKES) or [])
    if answer_in(text) == "NO" and not is_a_name:
        return []
    names = game.headers.value(keys.SHUT_OUT) or () if key is keys.SHUT_OUT and not is_a_name else [text]
    return [Fact(FactKind(key), seat, 1, at) for seat in _seats(game, draft, header, names)]


def _bombs(game: WrittenGame, draft: GameDraft, header: Header[object]) -> list[Fact]:
    bombs, at = game.headers.value(keys.BOMBS) or 0, header.value_place
    if isinstance(bombs, int):
        return [Fact(FactKind.BOMBS, NO_SEAT, bombs, at)]
    if isinstance(bombs, list):
        return _by_player(game, draft, header, FactKind.BOMBS, bombs)
    names = [bomb.player for bomb in bombs if bomb.player]
    seats = dict(zip(names, _seats(game, draft, header, names), strict=False))
    draft.stated_bombs = [
        Event(Action(PLAY, bomb.cards), seats.get(bomb.player or "", NO_SEAT), at) for bomb in bombs
    ]
    counts = Counter(bomb.seat for bomb in draft.stated_bombs)
    if NO_SEAT in counts:
        counts[NO_SEAT] = len(bombs)  # a number without a player is the total
    return [Fact(FactKind.BOMBS, seat, count, at) for seat, count in counts.items()]


def _by_player(
    game: WrittenGame,
    draft: GameDraft,
    header: Header[object],
    what: FactKind,
    numbers: list[tuple[str, Number]],
) -> list[Fact]:
    seats = _seats(game, draft, header, [name for name, _ in numbers])
    at = header.value_place
    return [Fact(what, seat, int(number), at) for seat, (_, number) in zip(seats, numbers, strict=False)]


def _penalties(game: WrittenGame, draft: GameDraft, header: Header[object]) -> list[Penalty]:
    try:
        fines = fines_in(header.part.value, draft.players)
    except Unreadable as error:
        scores = keys.RESULT.read_or_none(header.part.value.partition("(")[0].strip())
        if not scores or _seats(game, draft, header, [name for name, _ in scores]):
            draft.seat_faults.append(header.fault(error))
        return []
    seats = _seats(game, draft, header, [fine.name for fine in fines])
    return [
        Penalty(seat, fine.amount, header.as_typed(fine.reason))
        for seat, fine in zip(seats, fines, strict=True)
    ]


def _ruled(game: WrittenGame, draft: GameDraft, header: Header[object]) -> Ruled | None:
    written, reason = cast("tuple[list[tuple[str, Number]], str]", header.value)
    scores = by_seat(written, game.roster.names)
    if keys.VOID in game.headers.own:
        draft.seat_faults.append(Fault(Code.BAD_HEADER.case("ruled-void"), header.place))
    elif scores:
        return Ruled(scores, header.as_typed(reason), header.value_place)
    elif _seats(game, draft, header, [name for name, _ in written]):
        case = Code.BAD_HEADER.case("ruled-players")
        draft.seat_faults.append(Fault(case, header.value_place, among=draft.players))
    return None


def _ruling(game: WrittenGame, draft: GameDraft, key: Key[str]) -> str | None:
    """The value of `void` or `confirmed`. Games are checked one by one, so it cannot rule on another."""
    text = game.headers.value(key)
    if text and not is_game(game_named(text), draft.round, draft.label(keys.TABLE), draft.label(keys.STAGE)):
        at = game.headers.own[key].place
        draft.seat_faults.append(Fault(Code.BAD_HEADER.case("other-game"), at, header=key))
        return None
    return text and game.headers.own[key].as_typed(text)


def read_result(game: WrittenGame, draft: GameDraft) -> None:
    header, written = game.headers.own.get(keys.RESULT), game.headers.value(keys.RESULT)
    if header is None:
        _read_other_scores(game, draft)
    elif isinstance(header, Header):
        scores = by_seat(written, game.roster.names) if written else None
        if scores or written is None:
            draft.claim = Claim(header.value_place, scores)
        elif _seats(game, draft, header, [name for name, _ in written]):
            draft.seat_faults.append(
                Fault(Code.BAD_HEADER.case("result"), header.value_place, among=draft.players)
            )


def _read_other_scores(game: WrittenGame, draft: GameDraft) -> None:
    """Scores under another key, or none, are held against the game too; not so totals below a match."""
    for each in game.statements:
        if isinstance(each, (UnknownKey, Title)) and (written := game.roster.scores_in(each.part.value)):
            totals = game.headers.before and (game.trails(each) or is_totals(each))
            if not totals and (scores := by_seat(written, game.roster.names)):
                draft.claim = Claim(each.value_place, scores)
                return


def _seats(game: WrittenGame, draft: GameDraft, header: Header[object], names: Sequence[str]) -> list[int]:
    """The seats of the names in a header; none if one of them is not playing."""
    seats = []
    for name in names:
        seat = game.roster.seat(name)
        if seat is None:
            error = Unreadable(Code.BAD_HEADER.case("not-playing"), header=header.key, typed=name, near=name)
            draft.seat_faults.append(header.fault(error, among=draft.players))
            return []
        seats.append(seat)
    return seats
