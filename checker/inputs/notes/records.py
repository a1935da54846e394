"""What was said to a GameRecord, in one of the rooms and seatings that it leaves open."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ...model.actions import PASS, PLAY, SHOWS, Action, Told
from ...model.cards import RANK, UNKNOWN
from ...model.combinations import Shape
from ...model.events import NO_SEAT, Event
from ...model.origin import NOWHERE
from ...model.record import Claim, Fact, Omitted, Penalty
from ...model.settings import Defaults
from ...rules.rooms import PDK, ROOMS
from .. import draft as drafts
from ..common.rooms import rooms_open
from ..draft import GameDraft
from .reader import Unread
from .said import ANSWERED, EVERYONE, NEXT, OTHERS, UNNAMED, Move, Said

MOST_MOVES = 120


def players_of(said: Said, defaults: Defaults) -> list[str]:
    """With unnamed seats up to the table's size."""
    unnamed = [move.player for move in said.moves if move.player.startswith(UNNAMED)]
    players = list(dict.fromkeys([*said.listed, *said.named, *unnamed]))
    seats = said.settings.get("seats") or dict(defaults.rules).get("seats") or len(said.listed) or 3
    idle = [name for name in said.mentioned if name not in players and not name.startswith(":")]
    if len(players) + len(idle) <= int(seats) or (
        not (said.turns or said.winner or said.listed) and len(idle) == 1
    ):
        players += idle
    return players + [f"{UNNAMED}-{seat}" for seat in range(len(players), int(seats))]


def misfits(said: Said, players: list[str], rooms: Sequence[str]) -> Iterator[Unread]:
    """What each clause allows, and the notes as a whole do not."""
    assert said.first
    plays, family = [move for move in said.plays if not move.action.withdrawn], ROOMS[rooms[0]]
    if len(said.moves) > MOST_MOVES:
        yield Unread(said.moves[MOST_MOVES].place, "long")
    if not 2 <= len(players) <= family.most_seats or len(players) > int(said.settings.get("seats", 6)):
        yield Unread(said.first, "players")
    if said.winner_at and plays and plays[-1].player != said.winner:
        yield Unread(said.winner_at, "last-play")
    if said.scores_at and set(said.scores) != set(players):
        yield Unread(said.scores_at, "scores")
    if said.scores_at and not said.moves and not said.facts:
        yield Unread(said.scores_at, "scores-alone")
    if said.let_through and not plays and not any(fact.what is Told.LIABLE for fact in said.facts):
        yield Unread(said.let_through, "let-through")
    # A pass before any play, or beside the player's own move, may be a way of speaking: 手里有A不出.
    for before, move in pairwise([None, *said.turns]) if not said.seated else ():
        assert move
        twice = (
            before and before.player == move.player != NEXT and PASS in (before.action.kind, move.action.kind)
        )
        if twice or (not before and move.action.kind is PASS):
            yield Unread(move.place, "pass")
    counted = any(
        move.action.kind is SHOWS
        and not (move.action.more or move.action.announced)
        and move.player != said.winner
        for move in said.moves
    )
    if not said.scores_at and (not said.turns or (said.winner and counted)):
        yield from _uncounted(said, players)
    for move in plays if said.named else ():
        if move.player.startswith(UNNAMED) and move.player != ANSWERED:
            yield Unread(move.place, "whose")
    if said.strangers and any(player.startswith(UNNAMED) for player in players):
        yield Unread(said.strangers[0])  # it may be about the player whose name is missing
    yield from _repeated_counts(said)
    yield from _unclear_bombs(said, plays, rooms[0] in PDK)
    for fact in said.facts:
        if fact.what is Told.SHUT_OUT and any(move.player == fact.player for move in plays):
            yield Unread(fact.place)


def _uncounted(said: Said, players: list[str]) -> Iterator[Unread]:
    """Notes that ask for a score need every loser's cards."""
    assert said.first
    told = {move.player for move in said.moves if move.action.kind is SHOWS and not move.action.more}
    told |= {fact.player or "" for fact in said.facts if fact.what is Told.SHUT_OUT}
    uncounted = [player for player in players if player not in told and player != said.winner]
    if EVERYONE not in told and len(uncounted) != (0 if said.winner else 1):
        yield Unread(said.winner_at or said.first, "uncounted")


def _repeated_counts(said: Said) -> Iterator[Unread]:
    """Two counts with no move between them are a correction, or two games."""
    counted: dict[str, int] = {}
    for move in said.moves:
        if move.action.kind is not SHOWS:
            counted.pop(move.player, None)
        elif not (move.action.more or move.action.announced):
            size = len(move.action.cards)
            if counted.setdefault(move.player, size) != size or (
                move.player == said.winner and not said.plays
            ):
                yield Unread(move.place, "twice")


def _unclear_bombs(said: Said, plays: list[Move], collected: bool) -> Iterator[Unread]:
    bombs = [fact for fact in said.facts if fact.what is Told.BOMBS]
    owned = sum(fact.number for fact in bombs if fact.player)
    longest = max(
        (max(map(ranks.count, ranks)) for ranks in (move.action.form[0] for move in plays)), default=0
    )
    for place, fact in enumerate(bombs):
        again = any(other.player == fact.player for other in bombs[:place])
        # A bomb among the plays may be one of those counted.
        if again or (fact.number and longest >= 3 + collected):
            yield Unread(fact.place, "twice")
        elif collected and fact.player is None and fact.number != owned:
            yield Unread(fact.place, "whose-bomb")
    for move in plays:
        if not collected and move.action.shape is Shape.BOMB and len(move.action.cards) == 1 and longest > 3:
            yield Unread(move.place, "bomb-length")


def _is_about_the_first_lead(said: Said) -> bool:
    """The game has just begun, and the notes say who holds a certain card before anyone plays."""
    shown = said.moves[0].action if said.moves else None
    has_suit = shown and shown.more and any(card != card & RANK for card in shown.cards)
    return bool(has_suit and (said.from_start or said.round == 1) and said.plays and not said.winner)


def draft_of(said: Said, defaults: Defaults) -> GameDraft:
    players = players_of(said, defaults)
    seats = {name: seat for seat, name in enumerate(players)}
    seats |= {NEXT: drafts.NEXT, OTHERS: drafts.OTHERS, EVERYONE: drafts.EVERYONE}
    draft = GameDraft(said.first or NOWHERE, rooms=rooms_open(said.room_words, defaults.room))
    draft.players = [drafts.UNNAMED if name.startswith(UNNAMED) else name for name in players]
    draft.house_rules, draft.base = tuple(said.settings.items()), said.base or 1
    draft.seated, draft.remarks = said.seated, said.remarks
    draft.events = list(_events(said, seats, ROOMS[draft.rooms[0]].dealt if draft.rooms else 5))
    draft.facts = [
        Fact(fact.what, seats[fact.player] if fact.player else NO_SEAT, fact.number, fact.place)
        for fact in said.facts
        if fact.player in seats or fact.player is None
    ]
    draft.dealer = seats.get(said.dealer or "")
    draft.round, draft.round_written = said.round, said.round is not None
    draft.labels = said.all_labels
    draft.penalties = [Penalty(seats[name], amount, why) for name, amount, why in said.penalties]
    draft.confirmed, draft.void = said.confirmed, said.void
    draft.omit = frozenset([Omitted.OPENING])
    if _is_about_the_first_lead(said):
        draft.omit, draft.claim = frozenset(), Claim(draft.first, None)
        draft.round, draft.round_written = said.round or 1, True
    if said.scores_at and set(said.scores) == set(players):
        draft.claim = Claim(said.scores_at, [said.scores[name] for name in players])
    return draft


def _events(said: Said, seats: dict[str, int], dealt: int) -> Iterator[Event]:
    for place, move in enumerate(said.moves):
        action = move.action
        if action.announced:
            # 报单 counts the hand, unless the notes skip the plays between it and the end.
            later = [each.action for each in said.moves[place + 1 :] if each.player == move.player]
            ends = move.player == said.winner or any(each.kind is SHOWS and not each.more for each in later)
            if ends and not any(each.kind is PLAY for each in later):
                continue
            action = Action(SHOWS, action.cards)
        if move.player in seats:
            yield Event(action, seats[move.player], move.place)
            if said.from_start and not place and action.kind is PLAY and len(action.cards) < dealt:
                yield Event(Action(SHOWS, (UNKNOWN,), more=True), seats[move.player], move.place)
    if said.winner in seats and said.winner_at:
        yield Event(Action(SHOWS), seats[said.winner], said.winner_at)
