"""The scoring rules, a step each. A step reads its own house rule, and may return nothing.

Each `why` is a key of the catalogues' file scoring.toml.
"""

from collections.abc import Callable, Iterator
from itertools import permutations

from ...model.amounts import times
from ...model.cards import TWO, WILD
from ...model.scores import Adjustment, Cap, Payment, Remark
from ..house import Doubling
from .scored_game import ScoredGame

_NO = Doubling.NO  # looking a member up on its enum is slow enough to show in a long log

# From a loser's cards to their points.


def last_card_free(game: ScoredGame, seat: int) -> Adjustment | None:
    if game.house.last_card_free and game.ending.left[seat] == 1:
        return Adjustment("last-card", times=0)
    return None


def shut_out(game: ScoredGame, seat: int) -> Adjustment | None:
    if not (game.house.shut_out_doubles and game.shut_out[seat]):
        return None
    if not game.ending.shut_out[seat]:
        return Adjustment("shut-out-by-cards", times=2, number=game.ending.left[seat])
    if seat == game.ending.only_led:
        game.remarks.append(Remark("only-led", seat))
        return Adjustment("only-led", times=2)
    return Adjustment("shut-out", times=2)


def wilds_left(game: ScoredGame, seat: int) -> Adjustment | None:
    if game.house.wild_penalty is _NO:
        return None
    return _doubled("wilds-left", game.copies_left(seat, WILD), game.house.wild_penalty)


def twos_left(game: ScoredGame, seat: int) -> Adjustment | None:
    if game.house.two_penalty is _NO:
        return None
    return _doubled("twos-left", game.copies_left(seat, TWO), game.house.two_penalty)


def bombs_left(game: ScoredGame, seat: int) -> Adjustment | None:
    if game.house.bomb_penalty is _NO:
        return None
    return _doubled("bombs-left", game.bombs_left(seat), game.house.bomb_penalty)


def _doubled(why: str, count: int, how: Doubling) -> Adjustment | None:
    return Adjustment(why, 2 if how is Doubling.ONCE else 2**count, count) if count else None


def bird(game: ScoredGame, seat: int) -> Adjustment | None:
    if game.house.bird and game.bird() in (seat, game.ending.winner):
        return Adjustment("bird", times=2)
    return None


# From the base to the multiplier, which is what a point of a hand is worth.


def bombs_played(game: ScoredGame) -> Adjustment | None:
    bombs, cap = game.ending.bombs, game.house.bomb_cap
    if not (bombs and game.rules.bombs_double):
        return None
    longer = game.extra_bomb_cards() if game.house.long_bombs and cap != 0 else 0
    doublings = len(bombs) + longer
    if cap != 0:
        game.remarks.append(Remark("doubled-by", bombs=bombs))
    if cap is not None and doublings > cap:
        game.remarks.append(Remark("long-bomb-cap" if longer else "bomb-cap", number=cap, out_of=doublings))
        doublings = cap
    return Adjustment("long-bombs" if longer else "bombs", 2**doublings, doublings) if doublings else None


# Payments, which the caps may cut.


def cards(game: ScoredGame) -> Iterator[Payment]:
    if game.rules.room.pairwise:
        return
    winner, liable = game.ending.winner, game.liable()
    if liable is not None:
        game.remarks.append(Remark("liable", liable))
    for seat, points in enumerate(game.points):
        if points and (liable is None or liable == seat):
            yield Payment(seat, winner, "cards", (points,), game.multiplier)
        elif points and liable is not None:
            yield Payment(liable, winner, "liability", (points,), game.multiplier, whose=seat)


def differences(game: ScoredGame) -> Iterator[Payment]:
    if not game.rules.room.pairwise:
        return
    for heavy, light in permutations(range(game.rules.seats), 2):
        if game.points[heavy] > game.points[light]:
            points = (game.points[heavy], -game.points[light])
            yield Payment(heavy, light, "difference", points if points[1] else points[:1], game.multiplier)


def bomb_points(game: ScoredGame) -> Iterator[Payment]:
    house, bombs = game.house, game.ending.bombs
    if game.rules.bombs_double or not house.bomb_points:
        return
    for place, bomb in enumerate(bombs):
        if not (bomb.won or house.beaten_bombs):
            game.remarks.append(Remark("beaten", bombs=[bomb]))
            continue
        victim = game.victim(place) if house.bombed_pays else None
        for payer in range(game.rules.seats):
            if payer != bomb.seat and victim in (None, payer):
                yield Payment(payer, bomb.seat, "bomb", (house.bomb_points,), game.ending.base, bomb=bomb)


# Caps on all that one player pays another.


def loss_cap(game: ScoredGame) -> Cap | None:
    points = game.house.loss_cap
    return None if points is None else Cap("loss-cap", times(game.ending.base, points))


def money_cap(game: ScoredGame) -> Cap | None:
    return None if game.house.money_cap is None else Cap("money-cap", game.house.money_cap)


# Payments outside the caps.


def side_stakes(game: ScoredGame) -> Iterator[Payment]:
    winner, own, usual = game.ending.winner, game.ending.stakes, game.house.side_stake
    for seat in range(game.rules.seats) if own or usual else ():
        stakes = (own.get(seat, usual), own.get(winner, usual))
        if seat != winner and any(stakes):
            yield Payment(seat, winner, "stake", stakes, game.ending.base)


# Each kind of step, in the order in which they are taken.
FACTORS: tuple[Callable[[ScoredGame], Adjustment | None], ...] = (bombs_played,)
HAND_STEPS: tuple[Callable[[ScoredGame, int], Adjustment | None], ...] = (
    last_card_free,
    shut_out,
    wilds_left,
    twos_left,
    bombs_left,
    bird,
)
PAYMENTS: tuple[Callable[[ScoredGame], Iterator[Payment]], ...] = (cards, differences, bomb_points)
CAPS: tuple[Callable[[ScoredGame], Cap | None], ...] = (loss_cap, money_cap)
UNCAPPED_PAYMENTS: tuple[Callable[[ScoredGame], Iterator[Payment]], ...] = (side_stakes,)
