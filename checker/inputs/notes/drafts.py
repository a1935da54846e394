"""The facts of one game to its GameDraft: the table, the events, and what is stated beside them."""

import re
from collections.abc import Iterator, Sequence

from ...model import record
from ...model.actions import DRAW, PASSING, SHOWS, Action, FactKind
from ...model.cards import UNKNOWN
from ...model.events import NO_SEAT, Event
from ...model.settings import Defaults, Value
from ...rules.house import applicable
from ...rules.rooms import PDK
from ..common.labels import stage_label, table_label
from ..common.rooms import rooms_open
from ..draft import NEXT, OTHERS, UNNAMED, GameDraft
from . import endings, values
from .facts import GROUP, OF_PLAYERS, RESULTS, TURNS, Fact, Game, What
from .moves import NAMELESS, moves_of, plays_in, ranks
from .players import SEATS

USUAL_SEATS = 3
_OPENING = re.compile("第[一二]手|[第头]一[手圈轮]|开局|上来就|一上来|刚开始|起手|刚?发完牌|满手牌")
_JUST_DEALT = re.compile("发完|新[开的]一|[第头]一手|第一个出|[先首抢]着?[出打]|first")
_SKIPPED = re.compile(
    "没(?:[说喊叫][过要话](?!.{0,4}规)|表态|吭声|轮到)|还没[出过]|还在(?:想|犹豫|考虑)|跳过|插队|skipped"
)
_TOLD = {What.SHUT_OUT: FactKind.SHUT_OUT, What.LIABLE: FactKind.LIABLE, What.WILDS: FactKind.WILDS}


def draft_of(game: Game, defaults: Defaults, everyone: Sequence[str]) -> GameDraft:
    """`everyone` are the players of all the notes, and then others who are named in them."""
    draft = GameDraft(game.facts[0].place, omit=frozenset([record.Omitted.OPENING]))
    seats = _set_table(draft, game, defaults)
    endings.with_groups_named(game, _players(game, [], defaults, everyone, seats)[0])
    moves = moves_of(game, seats)
    players, draft.seated = _players(game, moves, defaults, everyone, seats)
    if skipping := _skipping(game, moves):
        # Whoever was skipped sits between the two.
        players.sort(key=lambda name: (name != skipping[0].who, name == skipping[1].who))
        draft.seated = draft.has_every_pass = True
        game.doubts.append(skipping[1])
    draft.players = [UNNAMED if name.startswith(NAMELESS) else name for name in players]
    game.doubts += moves[:1] if len(players) > seats and set(draft.rooms) <= set(PDK) else []
    seat_of: dict[str | None, int] = {name: seat for seat, name in enumerate(players)}
    out = endings.going_out(game, moves)
    draft.events = list(_events(game, moves, out, seat_of))
    draft.facts = list(_stated(game, moves, seat_of, draft.rooms))
    draft.dealer = next((seat_of.get(fact.who) for fact in game.of(What.DEALER)), None)
    draft.round = next(filter(None, map(values.round_number, game.of(What.GAME))), None)
    draft.void = "" if game.of(What.VOID) else None
    draft.remarks = [fact.place for fact in game.of(What.ARGUMENT)]
    _claim(draft, game, players)
    if _is_about_the_first_lead(game, moves, draft.round):
        draft.omit, draft.claim, draft.round = frozenset(), record.Claim(draft.first, None), 1
    draft.round_written = draft.round is not None
    return draft


def _skipping(game: Game, moves: list[Fact]) -> list[Fact]:
    """The last two of a few plays, if the notes complain that someone had not spoken between them."""
    turns = [each for each in moves if each.what in TURNS]
    are_few = len(turns) in (2, 3) and turns == plays_in(moves) and len({each.who for each in turns}) == 2
    is_skipped = are_few and turns[-2].who != turns[-1].who and _says(game, _SKIPPED)
    return turns[-2:] if is_skipped and not game.of(*RESULTS) else []


def _says(game: Game, words: re.Pattern[str]) -> bool:
    return any(words.search(message.text) for message in {fact.message for fact in game.facts})


def _set_table(draft: GameDraft, game: Game, defaults: Defaults) -> int:
    """The room, the base and the house rules. Returns the number of seats."""
    rules: dict[str, Value] = {}
    words: list[str] = []
    labels: dict[str, str] = {}
    draft.base = defaults.base
    begun = min(fact.order for fact in game.of(*OF_PLAYERS))
    for fact in game.settings:
        if fact.what is What.ROOM:
            more = values.room_words(fact)
            if words and not rooms_open([*words, *more], None):
                game.dropped.append(fact)
            else:
                words += more
        elif fact.what is What.STAKE:
            game.doubts += [fact] * (fact in game.of(What.STAKE)[1:])
            draft.base = values.stake(fact) or draft.base
        elif fact.what is What.RULE:
            game.doubts += [fact] * (fact.order > begun)  # it may be an opinion, or describe a play
            rules |= dict(values.house_rules(fact) or ())
        elif fact.what is What.SEATS:
            rules["seats"] = values.count(fact) or USUAL_SEATS
        elif fact.what is What.TABLE:
            labels["table"] = table_label(fact.text)
        elif fact.what is What.STAGE:
            labels["stage"] = stage_label(fact.text)
    draft.labels = list(labels.items())
    draft.rooms = rooms_open(words, defaults.room)
    for fact in game.settings if draft.rooms else ():
        given = values.house_rules(fact) if fact.what is What.RULE else None
        game.dropped += [fact] * bool(given and not any(applicable(given, room) for room in draft.rooms))
    seats = rules.get("seats") or dict(defaults.rules).get("seats")
    table = {name: value for name, value in defaults.table_rules if name != "seats"}
    draft.house_rules = tuple((table | rules).items())
    return min(int(seats or len(_listed(game, defaults)) or USUAL_SEATS), 7)


def _listed(game: Game, defaults: Defaults) -> list[str]:
    """The players of a 玩家 line, or else those at the table, if the notes name no others."""
    named = {fact.who for fact in game.of(*OF_PLAYERS)} - {None, GROUP}
    listed = [fact.who for fact in game.settings if fact.what is What.PLAYER and fact.who]
    if listed and not named <= set(listed):
        game.doubts += [fact for fact in game.of(*OF_PLAYERS) if fact.who not in (*listed, None, GROUP)][:1]
    is_sized = any(
        fact.what is What.SEATS and values.count(fact) != len(defaults.players) for fact in game.settings
    )
    return listed or list(
        defaults.players if named and named <= set(defaults.players) and not is_sized else ()
    )


def _players(
    game: Game, moves: list[Fact], defaults: Defaults, everyone: Sequence[str], seats: int
) -> tuple[list[str], bool]:
    """With unnamed seats up to the table's size; and whether they are in the order of play."""
    if len(scores := game.of(What.SCORE)) > 1 and scores == game.of(*OF_PLAYERS):
        return list(dict.fromkeys(fact.who for fact in scores if fact.who and fact.who != GROUP)), False
    listed = _listed(game, defaults)
    facts = [*(each for each in moves if each.what in TURNS), *game.of(*OF_PLAYERS)]
    named = [fact.who for fact in facts if fact.who and fact.who != GROUP]
    players = list(dict.fromkeys([*listed, *named]))
    if {"上家", "下家"} & set(players):
        if set(players) <= set(SEATS) and seats >= len(SEATS):
            return [*SEATS, *(f"{NAMELESS}+{seat}" for seat in range(len(SEATS), seats))], True
        game.doubts += [fact for fact in facts if fact.who in ("上家", "下家")][:1]
    if len(players) > seats and game.of(*RESULTS):  # one of them may be a slip, or no name at all
        game.doubts += [fact for fact in facts if fact.who == players[-1]][:1]
    idle = [name for name in everyone if name not in players]
    is_nameless = all(name.startswith(NAMELESS) for name in players)
    if len(players) + len(idle) <= seats and not is_nameless:
        players += idle
    players += [f"{NAMELESS}+{seat}" for seat in range(len(players), seats)]
    return players, is_nameless or players == list(defaults.players)


def _events(
    game: Game, moves: list[Fact], out: Fact | None, seat_of: dict[str | None, int]
) -> Iterator[Event]:
    whole = endings.whole_hands(game, moves)
    opening = [] if out else _opening_triples(game, moves)
    for index, fact in enumerate(moves):
        later = [each for each in moves[index + 1 :] if each.who == fact.who]
        if fact.what is What.ANNOUNCEMENT and not plays_in(later):
            # It counts the hand, unless the notes skip the plays between it and the end.
            is_counted = any(each.what is What.COUNT or each in whole for each in later)
            if is_counted or (out and (out.who == fact.who or out.order < fact.order)):
                continue
        if fact.who in seat_of:
            yield Event(_action(fact, fact in whole), seat_of[fact.who], fact.place)
        elif fact.what in TURNS:
            seat = OTHERS if fact.who == GROUP and fact.what is What.PASS else NEXT
            yield Event(_action(fact, False), seat, fact.place)
        else:
            game.dropped.append(fact)
        if fact in opening and fact.who in seat_of:
            yield Event(Action(SHOWS, (UNKNOWN,), more=True), seat_of[fact.who], fact.place)
    if out:
        yield Event(Action(SHOWS), seat_of[out.who], out.place)


def _opening_triples(game: Game, moves: list[Fact]) -> list[Fact]:
    """A triple early in a game is nobody's last hand, so it needs its kickers."""
    plays = plays_in(moves)[:4]
    if not plays:
        return []
    first = plays[0]
    is_said = _OPENING.search(first.message.text, 0, first.start)
    above = [fact.message for fact in game.facts + game.settings if fact.message.line < first.message.line]
    if not (is_said or any(_OPENING.search(message.text) for message in above)):
        return []
    triples = [play for play in plays if max(ranks(play).values()) == 3]
    game.doubts += [play for play in triples if not (is_said and play is first)]
    return triples


def _action(fact: Fact, is_whole: bool) -> Action:
    if fact.what is What.PASS:
        return PASSING
    if fact.what in (What.COUNT, What.ANNOUNCEMENT):
        count = values.count(fact)
        return Action(SHOWS, (UNKNOWN,) * (count or 1), more=count is None)
    cards = values.cards(fact)
    if fact.what is What.DRAW:
        return Action(DRAW, cards.cards if cards else (UNKNOWN,) * (values.count(fact) or 1))
    assert cards
    return Action(SHOWS, cards.cards, more=not is_whole) if fact.what is What.HAND else cards


def _stated(
    game: Game, moves: list[Fact], seat_of: dict[str | None, int], rooms: Sequence[str]
) -> Iterator[record.Fact]:
    for fact, count in endings.bombs(game, moves, rooms[0]) if rooms else ():
        yield record.Fact(FactKind.BOMBS, seat_of.get(fact.who, NO_SEAT), count, fact.place)
    moved = {fact.who for fact in plays_in(moves)}
    winners = endings.winners_of(game)
    for fact in {(each.what, each.who): each for each in game.of(*_TOLD)}.values():
        count = endings.wilds(game, fact) if fact.what is What.WILDS else 1
        if fact.what is What.LIABLE and fact.who in winners and not fact.named:
            fact = fact._replace(who=endings.loser_named_before(game, fact, winners))
            game.doubts.append(fact)
        is_played = fact.what is What.WILDS and any(
            play.who == fact.who and (play.order > fact.order or not winners) for play in plays_in(moves)
        )
        if fact.who not in seat_of or (fact.who in winners and count) or is_played:
            game.dropped.append(fact)
            continue
        game.doubts += [fact] * (fact.what is What.SHUT_OUT and fact.who in moved)
        yield record.Fact(_TOLD[fact.what], seat_of[fact.who], count, fact.place)


def _claim(draft: GameDraft, game: Game, players: list[str]) -> None:
    """Scores count only if each player has one, and someone gains: 老张-5 may be a play."""
    told = game.of(What.SCORE)
    scores = {fact.who: values.score(fact) or 0 for fact in told}
    for out in game.of(What.OUT) if told else ():
        if out.who not in scores and not game.of(What.COUNT):  # the winner has what the others lose
            scores[out.who] = -sum(scores.values())
            game.doubts.append(out)
    if (
        len({fact.who for fact in told}) == len(told)
        and set(scores) == set(players)
        and max(scores.values()) > 0
    ):
        draft.claim = record.Claim(told[0].place, [scores[name] for name in players])
        draft.only_scores = not game.of(What.COUNT, What.HAND, What.SHUT_OUT, *TURNS)
    else:
        game.dropped += told


def _is_about_the_first_lead(game: Game, moves: list[Fact], round_: int | None) -> bool:
    """The notes say who holds ♠3, or who deals in a game that has just begun, and someone else leads."""
    plays = plays_in(moves)
    if not plays or game.of(What.OUT):
        return False
    holders = [fact.who for fact in moves[:1] if values.names_the_leader(fact)]
    if holders and round_ == 1:
        return True
    is_just_dealt = _says(game, _JUST_DEALT) and not game.of(*RESULTS)
    leaders = holders or [fact.who for fact in game.of(What.DEALER) if is_just_dealt]
    leader = plays[0].who or NAMELESS
    is_disputed = bool(leaders) and leader not in leaders and not leader.startswith(NAMELESS)
    game.doubts += plays[:1] * is_disputed
    return is_disputed
