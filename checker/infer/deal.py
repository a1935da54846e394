"""The deck and the size of a hand, read off the cards that a log shows."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..model.actions import DRAW
from ..model.cards import NATURAL_RANKS, RANK, SMALL_JOKER, SPADES, WILD
from ..model.record import GameRecord
from ..model.settings import Settings, Value
from ..rules import Rules, rules_for
from ..rules.decks import Change, value_of
from ..rules.house import applicable

# A card that never turns up is out of the deck, if chance alone would have shown it this often.
ENOUGH_CHANCES = 10


class Dealt(NamedTuple):
    """What one whole game shows."""

    rules: Rules  # under what is known already
    hand_size: int
    cards: list[int]  # dealt, drawn or in the stock
    copies: Counter[int]  # by rank, with every joker under WILD


def deal_shown(records: Sequence[GameRecord], given: Settings, support: int) -> Settings:
    """Of the commonest kind of table. `support` is how many games it takes to show more than a slip."""
    games = [_dealt(record, given) for record in records if not record.is_position and any(record.holds)]
    if not games:
        return ()
    usual = Counter(_kind(game) for game in games).most_common(1)[0][0]
    games = [game for game in games if _kind(game) == usual]
    rules, support = games[0].rules, min(len(games), max(support, len(games) // 100))
    found: dict[str, Value] = {}
    size = Counter(game.hand_size for game in games).most_common(1)[0][0]
    if size != rules.room.dealt:
        found["hand-size"] = size
    most = {rank: _most(games, rank, support) for rank in (*NATURAL_RANKS, WILD)}
    packs = rules.house.decks or 1
    if rules.house.decks == 1 and max(most[rank] for rank in NATURAL_RANKS) > 4:
        found["decks"] = packs = 2
    if changes := _changes(games, most, packs // (rules.house.decks or 1), support):
        found["deck"] = value_of(changes)
    return tuple((name, value) for name, value in found.items() if name not in dict(given))


def _dealt(record: GameRecord, given: Settings) -> Dealt:
    assert record.room
    rules = rules_for(
        record.room, applicable(tuple(dict((*given, *(record.settings or ()))).items()), record.room)
    )
    holds = [event.action.cards for event in record.holds if event]
    sources = [event.action.cards for event in record.events if event.action.kind is DRAW]
    if record.stock:
        sources = [record.stock.action.cards]
    cards = [card for each in (*holds, *sources) for card in each if card]
    # With one hand shown, that may be the dealer's.
    dealers = rules.dealer_extra * (len(holds) == 1 and len(holds[0]) != rules.room.dealt)
    copies = Counter(WILD if card & RANK >= SMALL_JOKER else card & RANK for card in cards)
    return Dealt(rules, min(map(len, holds)) - dealers, cards, copies)


def _kind(game: Dealt) -> tuple[int, ...]:
    """Games are alike where the room's deck and deal are, whatever the number of players."""
    return game.rules.room.dealt, *game.rules.copies


def _most(games: list[Dealt], rank: int, support: int) -> int:
    return sorted((game.copies[rank] for game in games), reverse=True)[support - 1]


def _changes(games: list[Dealt], most: dict[int, int], packs: int, support: int) -> list[Change]:
    rules = games[0].rules
    usual = {rank: rules.copies[rank] * packs for rank in NATURAL_RANKS}
    usual[WILD] = sum(rules.copies[SMALL_JOKER:]) * packs
    size = sum(max(usual[rank], most[rank]) for rank in usual)
    # Where all the cards are dealt, each game shows the deck whole.
    whole = (
        sum(len(game.cards) == rules.deck_size == rules.seats * rules.room.dealt for game in games) >= support
    )
    changes = []
    for rank, copies in most.items():
        chances = sum(min(1, len(game.cards) / size) ** (copies + 1) for game in games)
        differs = copies > usual[rank] or (copies < usual[rank] and (whole or chances >= ENOUGH_CHANCES))
        if copies == 1 and (kept := _kept(games, rank, support)) and not rules.suited[kept]:
            changes.append(Change(kept))
        elif differs:
            changes.append(Change(rank, copies))
    return changes


def _kept(games: list[Dealt], rank: int, support: int) -> int | None:
    """The one card of this rank that the games have, if they show its suit."""
    seen = Counter(card for game in games for card in game.cards if card & RANK == rank and card >= SPADES)
    cards = [card for card, count in seen.items() if count >= support]
    return cards[0] if len(cards) == 1 else None
