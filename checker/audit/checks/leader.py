"""Who has to move first. Only what the record proves is held against a player."""

from ...engine.hand import Hand
from ...engine.state import GameState
from ...model.actions import PLAY
from ...model.cards import RANK, SUITS, UNKNOWN
from ...model.codes import Code
from ...model.events import Event
from ...model.findings import Fault, Related
from ...model.record import GameRecord
from ...rules import Rules


def check_leader(state: GameState, record: GameRecord, event: Event, lead_card_kept: bool) -> Fault | None:
    """`lead_card_kept` says that the card which gives the lead turns up after this move."""
    seat = event.seat
    if record.is_position:
        return None
    by_winner = state.rules.house.winner_leads and record.round != 1
    if by_winner and record.last_winner not in (None, seat):
        return Fault(Code.WRONG_LEADER.case("winner"), event, seat, other=record.last_winner)
    if state.rules.dealer_extra:
        dealer = state.dealer
    elif not _lead_card_decides(state.rules, record):
        dealer = None if by_winner and record.last_winner is not None else record.dealer
    elif state.rules.lowest_leads:
        return _by_lowest_card(state, record, event)
    else:
        return _by_lead_card(state, record, event, lead_card_kept)
    return (
        None if dealer in (None, seat) else Fault(Code.WRONG_LEADER.case("dealer"), event, seat, other=dealer)
    )


def card_to_lead(state: GameState, record: GameRecord) -> int:
    """The card that `lead-card-first` surely asks of this game's first play, or UNKNOWN."""
    rules, card = state.rules, state.rules.house.lead_card
    if record.is_position or not rules.house.lead_card_first or not _lead_card_decides(rules, record):
        return UNKNOWN
    if rules.lowest_leads:
        lowest = _lowest_dealt(state)
        return UNKNOWN if any(_lowest_possible(state, hand) < lowest for hand in state.hands) else lowest
    dealt = any(hand.was_dealt(card) for hand in state.hands) or _surely_dealt(state, card)
    return card if dealt else UNKNOWN


def _lead_card_decides(rules: Rules, record: GameRecord) -> bool:
    every_round = not (rules.house.winner_leads or rules.room.id == "pdk-rocket")
    return bool(rules.house.lead_card or rules.lowest_leads) and (record.round == 1 or every_round)


def _by_lead_card(state: GameState, record: GameRecord, event: Event, kept: bool) -> Fault | None:
    card, seat, played = state.rules.house.lead_card, event.seat, event.action.cards
    holders = [other for other, hand in enumerate(state.hands) if hand.was_dealt(card)]
    if holders and seat not in holders:
        holds = record.holds[holders[0]]
        cited = holds and card in holds.action.cards
        related = [Related("lead-card", holds, holds.action.cards.index(card))] if holds and cited else []
        return Fault(Code.WRONG_LEADER, event, seat, related=related, other=holders[0], lead=card)
    if not holders:
        dealt, named = _surely_dealt(state, card), record.dealer
        possible = [not dealt or hand.hidden or card & RANK in hand.known for hand in state.hands]
        if not possible[seat]:
            return Fault(Code.WRONG_LEADER.case("lacks"), event, seat, lead=card)
        if named is not None and named != seat and possible[named]:
            return Fault(Code.WRONG_LEADER.case("dealer"), event, seat, other=named)
        if not dealt:
            return None
    left_out = card not in played and (card & RANK not in played or (kept and holders))
    surely_left_out = left_out and (UNKNOWN not in played or kept)
    if state.rules.house.lead_card_first and event.action.kind is PLAY and surely_left_out:
        return Fault(Code.LEAD_CARD_MISSING, event, seat, lead=card)
    return None


def _by_lowest_card(state: GameState, record: GameRecord, event: Event) -> Fault | None:
    """Only the rank counts, since tables order the suits in different ways."""
    seat, named, lowest = event.seat, record.dealer, _lowest_dealt(state)
    may_lead = [_lowest_possible(state, hand) <= lowest for hand in state.hands]
    if not may_lead[seat]:
        return Fault(Code.WRONG_LEADER.case("lowest"), event, seat, lead=lowest)
    if named is not None and named != seat and may_lead[named]:
        return Fault(Code.WRONG_LEADER.case("dealer"), event, seat, other=named)
    played = event.action.form[0]
    if state.rules.house.lead_card_first and played and played[0] > lowest:
        return Fault(Code.LEAD_CARD_MISSING, event, seat, lead=lowest)
    return None


def _lowest_dealt(state: GameState) -> int:
    """The lowest rank that some hand surely has."""
    known = [card & RANK for hand in state.hands for card in hand.known]
    sure = [rank for rank, copies in enumerate(state.rules.copies) if copies > state.stock.size]
    return min([*known, *sure], default=RANK)


def _lowest_possible(state: GameState, hand: Hand) -> int:
    unseen = [rank for rank in range(1, RANK) if state.deck.unseen[rank] > 0] if hand.hidden else []
    return min([*(card & RANK for card in hand.known), *unseen], default=RANK)


def _surely_dealt(state: GameState, card: int) -> bool:
    rules, rank = state.rules, card & RANK
    # Of the three kings of 十五张 nobody knows the suits.
    if not rules.suited[card] or sum(rules.suited[suit | rank] for suit in SUITS) > rules.copies[rank]:
        return False
    undealt = state.stock.cards
    if len(undealt) == state.stock.size and not {UNKNOWN, card, rank} & set(undealt):
        return True
    return sum(other & RANK == rank for hand in state.hands for other in hand.known) >= rules.copies[rank]
