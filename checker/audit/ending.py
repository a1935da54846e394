"""The facts of a finished game, for scoring: those that its record shows, and those that it leaves open."""

from ..model.actions import FactKind
from ..model.cards import BIRD, RANK, TEN, WILD
from ..model.events import NO_SEAT
from ..model.record import GameRecord
from ..model.scores import Bomb, Ending, Unknown
from .checks.last_card import may_be_liable
from .replay import Replay


def liable_by_moves(replay: Replay) -> int | None:
    risk = replay.risk
    return risk.event.seat if risk and risk.highest and replay.state.winner is not None else None


def ending_of(replay: Replay, winner: int) -> Ending:
    rules, record, state = replay.rules, replay.record, replay.state
    left, cards, shut_out, wilds = [], [], [], []
    is_position = record.is_position
    for seat, hand in enumerate(state.hands):
        size = 0 if seat == winner else hand.size
        left.append(size)
        cards.append(hand.cards[:size])
        wilds.append(min(size, rules.wilds_in(hand.cards)))
        if not is_position:
            shut_out.append(size > 0 and rules.shut_out(hand.plays, seat == state.dealer))
        else:
            # Where nobody draws, a full hand shows by itself that its holder never played.
            shut_out.append(not (rules.draws or hand.plays) and size == rules.room.dealt)
    dealer = state.dealer
    only_led = dealer if dealer is not None and shut_out[dealer] and state.hands[dealer].plays else None
    birds: list[int | None] = _birds(replay) if rules.house.bird else [None]
    bombs = state.bombs + state.possible_bombs
    ending = Ending(
        winner, record.base, left, cards, wilds, shut_out, bombs, liable_by_moves(replay), birds[0], only_led
    )
    if record.facts:
        ending = _with_facts(replay, ending)
    if len(birds) > 1 or any(hand.unknown for hand in state.hands):
        ending = ending._replace(unknown=_unknown(replay, ending, birds))
    return ending


def _with_facts(replay: Replay, ending: Ending) -> Ending:
    record = replay.record
    for what, seat, number, _ in record.facts:
        if what is FactKind.SHUT_OUT:
            ending.shut_out[seat] = ending.left[seat] > 0 and not replay.state.hands[seat].plays
        elif what is FactKind.WILDS and replay.rules.has_wilds:
            ending.wilds[seat] = min(number, ending.left[seat])
        elif what is FactKind.ANY_WILD and replay.rules.has_wilds:
            ending.wilds[seat] = min(max(1, ending.wilds[seat]), ending.left[seat])
        elif what is FactKind.LIABLE:
            ending = ending._replace(liable=seat)
    stakes = {fact.seat: fact.number for fact in record.told(FactKind.STAKE)}
    return ending._replace(bombs=_stated_bombs(record) + ending.bombs, stakes=stakes)


def _stated_bombs(record: GameRecord) -> list[Bomb]:
    """One whose cards come without a name goes to a player who is only said to have had a bomb."""
    bombs = [Bomb(bomb.seat, None, True, cards=bomb.action.cards) for bomb in record.stated_bombs]
    for seat, count in sorted(record.bombs_by_seat.items(), key=lambda each: each[0] == NO_SEAT):
        for _ in range(count - sum(bomb.seat == seat for bomb in bombs)):
            nobodys = [place for place, bomb in enumerate(bombs) if bomb.seat == NO_SEAT != seat]
            bombs.append(bombs.pop(nobodys[0])._replace(seat=seat) if nobodys else Bomb(seat, None, True))
    return bombs


def _unknown(replay: Replay, ending: Ending, birds: list[int | None]) -> Unknown:
    state, risk = replay.state, replay.risk
    cards, unseen = [], state.deck.unseen.copy()
    for hand, left, wilds in zip(state.hands, ending.left, ending.wilds, strict=True):
        only_stated = max(0, wilds - hand.cards.count(WILD))
        unseen[WILD] -= only_stated
        cards.append(max(0, min(hand.hidden, left) - only_stated))
    return Unknown(
        cards,
        unseen,
        wilds_told=frozenset(fact.seat for fact in replay.record.told(FactKind.WILDS)),
        birds=[seat for seat in birds[1:] if seat is not None],
        liable=risk.event.seat if risk and may_be_liable(state, risk) else None,
    )


def _birds(replay: Replay) -> list[int | None]:
    """Who may have been dealt ♥10. None comes first, unless one player surely was."""
    if told := replay.record.told(FactKind.BIRD):
        return [told[0].seat]
    if not (replay.rules.suited[BIRD] and replay.rules.copies[TEN]):
        return [None]
    seats: list[int | None] = []
    for seat, hand in enumerate(replay.state.hands):
        dealt = (*hand.dealt, *hand.learnt)
        if hand.was_dealt(BIRD) or sum(card & RANK == TEN for card in dealt) == 4:
            return [seat]
        if (
            TEN in dealt
            or replay.record.is_position
            or ((hand.unknown or hand.unnamed_kickers) and replay.state.deck.any_unseen([TEN]))
        ):
            seats.append(seat)
    return [None, *seats] if BIRD not in replay.state.stock.cards else [None]
