"""A draft to its record: the room's rules, the house rules and the command line, held against each other."""

from dataclasses import fields
from operator import attrgetter

from ..model.actions import JOKERS, FactKind
from ..model.cards import BIG_JOKER, JOKER, NATURAL_RANKS, SMALL_JOKER, WILD
from ..model.codes import Code
from ..model.combinations import Shape
from ..model.events import NO_SEAT, Event
from ..model.findings import Fault
from ..model.origin import Origin
from ..model.record import GameRecord, Transcript
from ..model.settings import Defaults, Settings
from ..rules import Rules, rules_for
from ..rules.house import HOUSE_RULES, applicable
from ..rules.rooms import ROOMS
from .draft import GameDraft

_SEATS = HOUSE_RULES["seats"]
_transcript = attrgetter(*(each.name for each in fields(Transcript)))


def record_of(draft: GameDraft, defaults: Defaults) -> GameRecord:
    """In the draft's first room. It goes as far as all is sound: to the house rules, then to the players."""
    record = GameRecord(*_transcript(draft))
    record.faults = draft.faults.copy()
    record.room = draft.rooms[0] if draft.rooms else None
    if draft.only_scores:
        return record
    if record.room:
        record.settings = _settings(draft, record.room, defaults.rules, record.faults)
    if record.room and record.settings is not None and draft.holds:
        rules = rules_for(record.room, record.settings)
        if len(draft.players) == rules.seats:
            record.faults += draft.seat_faults + _fit_cards(record, rules) + _unowned_bombs(record, rules)
            return record
        record.faults += _wrong_count(draft, rules)
    record.holds, record.events, record.facts, record.penalties = [], [], [], []
    record.claim = record.ruled = record.dealer = record.stock = None
    record.stated_bombs = ()
    return record


def _settings(draft: GameDraft, room: str, given: Settings, faults: list[Fault]) -> Settings | None:
    if draft.house_rules is None:
        return None
    settings = dict(applicable(given, room)) if given else {}
    for name, value in draft.house_rules:
        if not HOUSE_RULES[name].allows(value, ROOMS[room]):
            case = Code.BAD_HEADER.case("seats") if name == "seats" else Code.BAD_HEADER.case("rule-room")
        elif settings.setdefault(name, value) != value:
            case = Code.BAD_HEADER.case("pinned")
        else:
            continue
        faults.append(
            Fault(case, draft.rules_at, name=name, value=value, room=room, pinned=settings.get(name))
        )
        return None
    count = len(draft.players)
    if draft.listed and count != _SEATS.default(ROOMS[room]) and _SEATS.allows(count, ROOMS[room]):
        settings.setdefault("seats", count)
    together = tuple(sorted(settings.items()))
    at = draft.rules_at if draft.house_rules else draft.first
    if together and (misfit := misfit_in(rules_for(room, together), draft.house_rules, at)):
        faults.append(misfit)
        return None
    return together


def misfit_in(rules: Rules, written: Settings, at: Origin) -> Fault | None:
    """House rules that are each sound, and do not go together. Only those `written` must be of some use."""
    if rules.misfit:
        return Fault(Code.BAD_HEADER.case(rules.misfit), at, seats=rules.seats, dealt=rules.house.hand_size)
    for name, value in written:
        if value not in ("no", "none", 0) and (needed := rules.idle.get(name)):
            return Fault(Code.BAD_HEADER.case("idle-rule"), at, written=f"{name}={value}", needed=needed)
    return None


def _wrong_count(draft: GameDraft, rules: Rules) -> list[Fault]:
    count, seats = len(draft.players), rules.seats
    if not draft.listed and count < seats:
        missing = Fault(Code.BAD_HEADER.case("no-players"), draft.first, count=count, seats=seats)
        return [] if draft.names_lost else [missing]
    extra_hand = None if draft.listed else draft.holds[seats]
    case = Code.BAD_HEADER.case("player-count" if _SEATS.allows(count, rules.room) else "no-such-table")
    return [Fault(case, extra_hand.origin if extra_hand else draft.players_at, count=count, seats=seats)]


def _unowned_bombs(record: GameRecord, rules: Rules) -> list[Fault]:
    """A bomb that collects points must be somebody's."""
    if rules.bombs_double or not record.facts or record.bombs_by_seat.get(NO_SEAT, 0) <= 0:
        return []
    at = next(fact.origin for fact in record.told(FactKind.BOMBS) if fact.seat == NO_SEAT)
    return [Fault(Code.BAD_HEADER.case("whose-bombs"), at)]


def _fit_cards(record: GameRecord, rules: Rules) -> list[Fault]:
    events = [event for event in record.events if event.action.room_dependent]
    events += [
        event
        for event in (*record.holds, record.stock, *record.stated_bombs)
        if event and event.action.room_dependent
    ]
    return [fault for event in events if (fault := fit_to_room(event, rules))]


def fit_to_room(move: Event, rules: Rules) -> Fault | None:
    """What a joker is, and how many cards make a bomb, depends on the room."""
    action, cards = move.action, list(move.action.cards)
    seat = move.seat if move.seat != NO_SEAT else None
    if action.declared and not rules.has_wilds:
        return Fault(Code.SYNTAX.case("no-wilds"), move, seat)
    if action.shape is Shape.BOMB and len(cards) == 1 and cards[0] in NATURAL_RANKS:
        cards *= rules.shortest_bomb  # 炸弹7
    if rules.room.jokers_wild:
        cards = [WILD if card in JOKERS else card for card in cards]
    elif JOKER in cards and rules.copies[BIG_JOKER]:
        if sum(card in JOKERS for card in cards) != 2:
            return Fault(Code.SYNTAX.case("which-joker"), move, seat, card=cards.index(JOKER))
        for joker in (SMALL_JOKER, BIG_JOKER):
            if joker not in cards:
                cards[cards.index(JOKER)] = joker
    if tuple(cards) != action.cards:
        move.action = action.with_cards(tuple(cards), action.withdrawn)
    return None
