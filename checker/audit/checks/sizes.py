"""Whether the hands and the stock have the sizes of the deal."""

from collections.abc import Iterator

from ...model.actions import PLAY, SHOWS
from ...model.cards import TEN
from ...model.codes import Code
from ...model.events import Event
from ...model.findings import Fault
from ...model.record import GameRecord
from ...rules import Rules


def stock_size(record: GameRecord, rules: Rules) -> int:
    if record.is_position:
        return max(0, rules.deck_size - sum(len(event.action.cards) for event in record.holds if event))
    return rules.undealt


def check_sizes(record: GameRecord, rules: Rules, dealer: int | None) -> list[Fault]:
    faults = []
    undealt, is_position = rules.deck_size, record.is_position
    for event in filter(None, record.holds):
        size, due = len(event.action.cards), rules.room.dealt + (event.seat == dealer)
        undealt -= size
        if not is_position:
            if size != due:
                case = Code.HAND_SIZE.case("dealer" if event.seat == dealer else "")
                faults.append(Fault(case, event, event.seat, size=size, due=due))
        elif size > rules.most_held():
            faults.append(_too_many(event, size, rules))
        elif undealt < 0 or (size == 0 and record.kinds - {SHOWS}):
            faults.append(Fault(Code.HAND_SIZE.case("position"), event, event.seat, size=size))
    if is_position:
        faults += _check_counts(record, rules)
    if record.stock:
        size, due = len(record.stock.action.cards), stock_size(record, rules)
        if size > due or (size < due and not is_position):
            faults.append(Fault(Code.HAND_SIZE.case("stock"), record.stock, size=size, due=due))
    return faults


def _check_counts(record: GameRecord, rules: Rules) -> Iterator[Fault]:
    """The cards shown from hands that nothing else counts. Without draws, those played were held too."""
    played = [0] * rules.seats
    dealer = None  # who has shown more than the others are dealt
    for event in record.events:
        action = event.action
        if action.kind is PLAY and not (action.withdrawn or rules.draws):
            played[event.seat] += len(action.cards)
        elif action.kind is SHOWS and not action.more and not record.holds[event.seat]:
            size = len(action.cards) if action.number is None else action.number
            if size + played[event.seat] > rules.most_held():
                yield _too_many(event, size + played[event.seat], rules)
            elif size > rules.room.dealt and not rules.house.all_draw:
                if dealer not in (None, event.seat):
                    yield Fault(Code.HAND_SIZE.case("not-dealer"), event, event.seat, size=size)
                dealer = event.seat if dealer is None else dealer


def _too_many(event: Event, size: int, rules: Rules) -> Fault:
    case = Code.HAND_SIZE.case("count-or-card" if event.action.number == size <= TEN else "most")
    return Fault(case, event, event.seat, size=size, most=rules.most_held())
