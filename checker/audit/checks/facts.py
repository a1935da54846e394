"""Whether what a record states of its players can be true."""

from collections.abc import Iterator
from itertools import chain

from ...engine.plays import is_pair
from ...engine.state import GameState
from ...model.actions import PASS, PLAY, Action, FactKind
from ...model.cards import BIRD, UNKNOWN, WILD
from ...model.codes import Case, Code
from ...model.events import NO_SEAT
from ...model.findings import Fault
from ...model.record import Fact, GameRecord
from ...rules import Rules
from ...rules.house import HOUSE_RULES, Liability
from ...rules.rooms import GDY

Untrue = Iterator[tuple[Case, Fact]]


def check_facts(state: GameState, record: GameRecord, winner: int | None, liable: int | None) -> Fault | None:
    """`liable` is whom the moves themselves make so."""
    for bomb in record.stated_bombs:
        if bomb.action.cards and not _is_a_bomb(state.rules, bomb.action):
            return Fault(Code.BAD_HEADER.case("no-bomb"), bomb.origin, cards=bomb.action.cards)
    untrue = chain(
        _contradictions(record),
        _bombs(state, record),
        _side_stakes(state, record),
        _shut_outs(state, record, winner),
        _liability(state, record, winner, liable),
        _bird(state, record),
        _wilds(state, record),
    )
    for case, (what, seat, number, origin) in untrue:
        dealt = state.rules.room.dealt
        return Fault(case, origin, None if seat == NO_SEAT else seat, header=what, count=number, dealt=dealt)
    return None


def _is_a_bomb(rules: Rules, play: Action) -> bool:
    if UNKNOWN not in play.cards:
        return any(reading.power for reading in rules.combinations[play.form][0])
    return any(reading.power and len(reading.body) == len(play.cards) for reading in rules.every_reading())


def _side_stakes(state: GameState, record: GameRecord) -> Untrue:
    for fact in record.told(FactKind.STAKE):
        if fact.number and state.rules.room.id not in HOUSE_RULES["side-stake"].rooms:
            yield Code.BAD_HEADER.case("no-side-stakes"), fact


def _contradictions(record: GameRecord) -> Untrue:
    first: dict[tuple[FactKind, int | None], Fact] = {}
    for fact in record.facts:
        of_one_player = fact.what in (FactKind.LIABLE, FactKind.BIRD)
        if first.setdefault((fact.what, None if of_one_player else fact.seat), fact)[:3] != fact[:3]:
            yield Code.BAD_HEADER.case("contradicted"), fact


def _bombs(state: GameState, record: GameRecord) -> Untrue:
    rules, counts = state.rules, record.bombs_by_seat
    # Cards that were still held where the position starts were in no earlier bomb.
    held = [hand.first_size if hand.counted else hand.first_size - hand.size for hand in state.hands]
    for fact in record.told(FactKind.BOMBS):
        if fact.seat == NO_SEAT and counts[NO_SEAT] < 0:
            yield Code.BAD_HEADER.case("contradicted"), fact
        total = sum(counts.values())
        too_many = total > rules.most_bombs() or rules.cards_in_bombs(total) + sum(held) > rules.deck_size
        if too_many or (
            not rules.draws
            and fact.seat != NO_SEAT
            and fact.number
            and rules.cards_in_bombs(fact.number) + held[fact.seat] > rules.room.dealt
        ):
            yield Code.BAD_HEADER.case("many-bombs"), fact


def _shut_outs(state: GameState, record: GameRecord, winner: int | None) -> Untrue:
    rules = state.rules
    # Where the first lead does not count as a play, one player who has played can still be shut out.
    leaders = {record.dealer} if record.dealer is not None else set(range(rules.seats))
    leaders = leaders if rules.shut_out(1, led_first=True) else set()
    for fact in record.told(FactKind.SHUT_OUT):
        hand, bombs = state.hands[fact.seat], record.bombs_by_seat.get(fact.seat, 0)
        by_cards = rules.house.shut_out_at is not None and hand.size >= rules.house.shut_out_at
        if hand.plays or by_cards:
            continue  # the position itself decides
        if fact.seat == winner:
            yield Code.BAD_HEADER.case("shut-out-won"), fact
        elif bombs or hand.first_size < rules.room.dealt:
            if fact.seat not in leaders or bombs > 1:
                yield Code.BAD_HEADER.case("shut-out-bombed" if bombs else "shut-out-played"), fact
            leaders = {fact.seat}


def _liability(state: GameState, record: GameRecord, winner: int | None, liable: int | None) -> Untrue:
    for fact in record.told(FactKind.LIABLE):
        last = state.trick.plays[-1].action.cards if state.winner is not None else ()
        # Only plays show that the players are listed in their order.
        not_before_winner = bool(last) and state.rules.next_seat[fact.seat] != winner
        longest = 2 if state.rules.house.pair_liability and is_pair(last) else 1
        moves_blame_another = liable not in (None, fact.seat)
        if state.rules.house.liability is not Liability.YES:
            yield Code.BAD_HEADER.case("no-liability"), fact
        elif fact.seat == winner:
            yield Code.BAD_HEADER.case("liable-won"), fact
        elif len(last) > longest or not_before_winner or moves_blame_another:
            yield Code.BAD_HEADER.case("against-moves"), fact
        elif liable is None and _held_nothing_higher(state, record, fact.seat):
            yield Code.BAD_HEADER.case("played-highest"), fact


def _held_nothing_higher(state: GameState, record: GameRecord, seat: int) -> bool:
    """Where the moves make nobody liable: whether they show this player's last turn and cards."""
    hand = state.hands[seat]
    turns = [
        event for event in record.events if event.action.kind in (PLAY, PASS) and not event.action.withdrawn
    ]
    is_shown = state.winner is not None and [event.seat for event in turns[-2:]] == [seat, state.winner]
    return is_shown and hand.trusted and hand.counted and not hand.hidden


def _bird(state: GameState, record: GameRecord) -> Untrue:
    for fact in record.told(FactKind.BIRD):
        if not state.rules.house.bird:
            yield Code.BAD_HEADER.case("no-birds" if state.rules.room.id in GDY else "no-bird"), fact
        elif any(hand.was_dealt(BIRD) for seat, hand in enumerate(state.hands) if seat != fact.seat):
            yield Code.BAD_HEADER.case("against-moves"), fact


def _wilds(state: GameState, record: GameRecord) -> Untrue:
    unseen = state.deck.unseen[WILD]
    some = record.told(FactKind.ANY_WILD)
    for fact in {
        fact.seat: fact for fact in (*some, *record.told(FactKind.WILDS)) if state.rules.has_wilds
    }.values():
        hand = state.hands[fact.seat]
        more = fact.number - hand.cards.count(WILD)
        if fact.what is FactKind.ANY_WILD:
            more = max(0, more)
        elif not fact.number and any(other.seat == fact.seat for other in some):
            yield Code.BAD_HEADER.case("no-wilds"), fact
        unseen -= more
        if hand.trusted and (not 0 <= more <= hand.unknown or (more and unseen < 0)):
            yield Code.BAD_HEADER.case("wilds" if fact.number else "no-wilds"), fact
