"""What notes and sheets leave out: the seating, the passes, the hand of a player who is shut out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, permutations
from typing import NamedTuple

from ..model.actions import DRAW, PASS, PLAY, SHOWS, Action, FactKind
from ..model.cards import UNKNOWN
from ..model.events import NO_SEAT, Event
from ..model.origin import Origin
from ..model.record import Fact, Omitted
from ..model.settings import Defaults
from ..rules import Rules, rules_for
from ..rules.house import applicable
from ..rules.rooms import PDK, ROOMS
from .draft import EVERYONE, NEXT, OTHERS, UNNAMED, GameDraft

Seating = tuple[int, ...]  # the draft's players, in the order of play


class Misfit(NamedTuple):
    place: Origin
    why: str = ""  # the wording of the refusal


def seatings(draft: GameDraft) -> list[Seating]:
    """Those with the fewest passes left unwritten first."""
    players = tuple(range(len(draft.players)))
    moved = [event.seat for event in draft.turns]
    if draft.seated or not moved or len(players) > 6:
        return [players]

    def unwritten(seating: Seating) -> int:
        steps = [(a, b) for a, b in pairwise(moved) if a in seating and b in seating]
        return sum((seating.index(b) - seating.index(a) - 1) % len(seating) for a, b in steps)

    return sorted(((0, *rest) for rest in permutations(players[1:])), key=unwritten)


def misfits(draft: GameDraft) -> Iterator[Misfit]:
    """What could each be read, and together make no game."""
    room = ROOMS[draft.rooms[0]]
    if (
        not 2
        <= len(draft.players)
        <= min(room.most_seats, int(dict(draft.house_rules or ()).get("seats", 6)))
    ):
        yield Misfit(draft.first, "players")
    if not (draft.claim or draft.turns) and not _is_counted(draft):
        yield Misfit(draft.going_out.origin if draft.going_out else draft.first, "uncounted")
    bombs = draft.told(FactKind.BOMBS)
    owned = sum(fact.number for fact in bombs if fact.seat != NO_SEAT)
    for place, fact in enumerate(bombs):
        if any(other.seat == fact.seat for other in bombs[:place]):
            yield Misfit(fact.origin, "twice")
        elif room.id in PDK and fact.seat == NO_SEAT and fact.number != owned:
            yield Misfit(fact.origin, "whose-bomb")


def _is_counted(draft: GameDraft) -> bool:
    """A score needs every loser's cards."""
    told = {event.seat for event in draft.events if _is_a_count(event)}
    told |= {fact.seat for fact in draft.told(FactKind.SHUT_OUT)}
    uncounted = set(range(len(draft.players))) - told
    return EVERYONE in told or len(uncounted) == (0 if draft.going_out else 1)


def _is_a_count(event: Event) -> bool:
    return event.action.kind is SHOWS and not event.action.more


def filled_in(draft: GameDraft, room: str, seating: Seating, defaults: Defaults, chinese: bool) -> GameDraft:
    """As a record would have it, in this room and seating. House rules of the other game are dropped."""
    settings = dict(defaults.rules) | dict(draft.house_rules or ()) | {"seats": len(seating)}
    house_rules = applicable(tuple(sorted(settings.items())), room)
    rules = rules_for(room, house_rules)
    seats = {player: seat for seat, player in enumerate(seating)}
    unnamed = "第{}家" if chinese else "Player {}"
    names = [draft.players[player] for player in seating]
    omit = draft.omit
    if draft.turns:
        drew = any(event.action.kind is DRAW for event in draft.events)
        omit |= {Omitted.PASSES} if drew or not rules.draws else {Omitted.PASSES, Omitted.DRAWS}
    if draft.has_every_pass:
        omit -= {Omitted.PASSES}
    claim = draft.claim
    if claim and claim.scores:
        claim = claim._replace(scores=[claim.scores[player] for player in seating])
    ruled = draft.ruled and draft.ruled._replace(scores=[draft.ruled.scores[player] for player in seating])
    return replace(
        draft,
        ruled=ruled,
        rooms=(room,),
        house_rules=house_rules,
        last=draft.first,
        players=[unnamed.format(seat) if name == UNNAMED else name for seat, name in enumerate(names, 1)],
        holds=[None] * len(seating),
        events=list(_events(draft, seats, rules)),
        facts=list(_facts(draft, seats, rules)),
        dealer=None if draft.dealer is None else seats[draft.dealer],
        omit=omit,
        claim=claim,
        penalties=[penalty._replace(seat=seats[penalty.seat]) for penalty in draft.penalties],
    )


def _events(draft: GameDraft, seats: dict[int, int], rules: Rules) -> Iterator[Event]:
    out = draft.going_out
    last = holder = 0  # who had the last turn, and whose play is to be beaten
    for event in draft.events:
        action = event.action
        movers: Sequence[int]
        if event is out:
            continue
        if event.seat == NEXT:
            movers = [last + 1]
        elif event.seat == OTHERS:
            movers = range(last + 1, last + 1 + (holder - last - 1) % rules.seats)
        elif event.seat == EVERYONE and action.kind is DRAW:
            movers = range(holder, holder + rules.seats)
        elif event.seat == EVERYONE:
            movers = sorted(seats[player] for player in _losers(draft))
        else:
            movers = [seats[event.seat]]
        for seat in (mover % rules.seats for mover in movers):
            yield Event(action, seat, event.origin)
            if action.kind in (PLAY, PASS) and not action.withdrawn:
                last, holder = seat, seat if action.kind is PLAY else holder
    counted = {event.seat for event in draft.events if _is_a_count(event)}
    for player, at in _shut_out(draft).items():
        # Who never played holds the deal, unless they drew, or as dealer played once.
        may_differ = rules.house.all_draw or (rules.draws and player == draft.dealer)
        if not ({player, EVERYONE} & counted or may_differ):
            yield Event(Action(SHOWS, (UNKNOWN,) * rules.room.dealt), seats[player], at)
    if out:
        yield Event(out.action, seats[out.seat], out.origin)


def _losers(draft: GameDraft) -> list[int]:
    out = draft.going_out
    return [player for player in range(len(draft.players)) if not out or player != out.seat]


def _shut_out(draft: GameDraft) -> dict[int, Origin]:
    places: dict[int, Origin] = {}
    for fact in draft.told(FactKind.SHUT_OUT):
        if fact.seat != EVERYONE:
            places[fact.seat] = fact.origin
        elif draft.going_out:
            places |= dict.fromkeys(_losers(draft), fact.origin)
    return places


def _facts(draft: GameDraft, seats: dict[int, int], rules: Rules) -> Iterator[Fact]:
    yield from (Fact(FactKind.SHUT_OUT, seats[player], 1, at) for player, at in _shut_out(draft).items())
    owned = any(fact.seat != NO_SEAT for fact in draft.told(FactKind.BOMBS))
    for fact in draft.facts:
        if fact.what is FactKind.SHUT_OUT or (fact.what is FactKind.WILDS and not rules.has_wilds):
            continue
        if fact.seat == EVERYONE:
            yield from (fact._replace(seat=seat) for seat in range(len(seats)))
        elif fact.seat != NO_SEAT:
            yield fact._replace(seat=seats[fact.seat])
        elif rules.bombs_double or not owned:
            yield fact
