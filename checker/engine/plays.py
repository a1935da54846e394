"""What a player may play."""

from ..model.actions import Action
from ..model.cards import NATURAL_RANKS, RANK, SMALL_JOKER, WILD, Cards, ranks_of
from ..model.combinations import Readings, Shape
from ..rules.family import Rules, pick
from ..rules.house import Liability, LoneWild, MustBeat
from ..rules.paodekuai import Paodekuai
from .state import GameState


def legal_plays(state: GameState, seat: int) -> list[Cards]:
    """Every choice of ranks that this player's known cards may lead, or follow with."""
    hand = state.hands[seat]
    plays = state.rules.every_play(ranks_of(hand.known), hand.surely_hidden, state.trick.top)
    if state.opening and state.lead_card:
        plays = [play for play in plays if state.lead_card & RANK in play]
    return [play for play in plays if not _lets_through(state, seat, play)]


def declarations(rules: Rules, cards: Cards) -> list[Cards]:
    """The ranks that the wilds of a play may be given, once for each reading. () leaves them undeclared."""
    if len(cards) == 1 or not rules.wilds_in(cards):
        return [()]
    readings = rules.combinations[cards, (), None][0]
    if readings[0].is_rocket:  # or, once declared, any pair
        return [(), *((rank, rank) for rank in NATURAL_RANKS)]
    if len(readings) == 1:
        return [()]
    return [tuple(pick(reading.body, cards)[1]) for reading in readings]


def left_by_passing(state: GameState, seat: int) -> Readings | None:
    """The readings of the top play that outlive a pass from this hand. None if it may not pass."""
    top = state.trick.top
    if not top:
        return () if may_lack_a_lead(state, seat) else None
    if top[0].shape in (Shape.SINGLE, Shape.PAIR) and _lets_through(state, seat, top[0].body):
        return None
    return top if state.rules.house.must_beat is MustBeat.NO else unanswered(state, seat) or None


def hints(state: GameState, seat: int) -> list[Action]:
    """One play for each combination among those, to show to people."""
    hand, house = state.hands[seat], state.rules.house
    known = hand.known
    if state.opening and house.lead_card_first:
        known = sorted(known, key=lambda card: card != house.lead_card)  # so that plays have it
    plays = list(state.rules.plays(known, hand.surely_hidden, state.trick.top))
    if not hand.counted:  # so no play is known to be its last
        plays = [play for play in plays if state.rules.judge(play.form, state.trick.top, False)[0] is None]
    return [play for play in plays if not _lets_through(state, seat, play.cards)]


def _lets_through(state: GameState, seat: int, cards: Cards) -> bool:
    """Whether this is a single or a pair that 报单必顶 forbids."""
    if state.rules.house.liability is not Liability.FORBID or not may_go_out_on(state, seat, cards):
        return False
    return bool(higher_held(state, seat, cards))


def may_go_out_on(state: GameState, seat: int, cards: Cards) -> bool:
    """Whether these are a single, or a pair where that counts, and the next player holds as many cards."""
    if len(cards) != state.hands[state.rules.next_seat[seat]].size:
        return False
    return len(cards) == 1 or (state.rules.house.pair_liability and is_pair(cards))


def is_pair(cards: Cards) -> bool:
    return len(cards) == 2 and cards[0] & RANK == cards[1] & RANK


def higher_held(state: GameState, seat: int, cards: Cards) -> Cards:
    """The highest single or pair that this hand of 跑得快 may surely play, if it beats these cards."""
    assert isinstance(state.rules, Paodekuai)
    hand = state.hands[seat]
    higher = [card for card in hand.known if card & RANK > cards[0] & RANK]
    return state.rules.highest(higher, hand.hidden, len(cards)) if higher else ()


def unanswered(state: GameState, seat: int) -> Readings:
    """The living readings of the top play that this hand is not known to have a forced follow to."""
    hand = state.hands[seat]
    known, kickers, hidden = (
        (hand.known, hand.surely_hidden, hand.hidden) if hand.unknown else (hand.cards, 0, 0)
    )
    alive: Readings = ()
    for top in state.trick.top:
        if not state.rules.forced_play(known, kickers, top, hidden):
            alive += (top,)
    return alive


def may_lack_a_lead(state: GameState, seat: int) -> bool:
    """Whether this hand may be only wilds that cannot be led, so that the lead passes on."""
    rules, hand = state.rules, state.hands[seat]
    alone = rules.house.lone_wild
    if not rules.has_wilds or alone in (LoneWild.YES, LoneWild.TOP):
        return False
    if any(card & RANK < SMALL_JOKER for card in hand.known) or hand.surely_hidden > state.deck.unseen[WILD]:
        return False
    fewest = 2 if alone is LoneWild.LAST else 1
    size = hand.size - hand.owed if hand.counted else max(fewest, len(hand.known))
    if alone is LoneWild.LAST and size == 1:
        return False
    return not any(rules.read((SMALL_JOKER,) * n, ())[0] for n in range(2, size + 1))
