"""A game's moves in the order of play, each with its player. Every liberty taken is noted as a doubt."""

import re
from collections import Counter
from itertools import pairwise

from ...model.cards import NATURAL_RANKS, RANK
from ...model.combinations import Shape
from . import values
from .facts import GROUP, MOVES, RESULTS, TURNS, Fact, Game, What
from .players import SEATS

NAMELESS = ":"  # starts the stand-in for a name
_NEIGHBOURS = set(pairwise(SEATS))
_ASKING = re.compile("^.{0,12}(?:能|可以).{0,6}(?<!不)[出甩走打跟管压接]|^跟")
_ASKING_OF_IT = re.compile("(?:能|可以).{0,3}[把用拿](?:它|这张)")
_CORRECTING = re.compile("[打说记看写]错|不对|改成|i mean|sorry")
_ON_LEAD = re.compile("[先领首]出|重新出|都不要|没人要|lead")
_LATER = re.compile("下一?[圈轮手]|后来|后面")
_ANSWERING = re.compile("[管压接跟炸又再先]|然后|then")


def ranks(fact: Fact) -> Counter[int]:
    action = values.cards(fact)
    return Counter(card & RANK for card in action.cards) if action else Counter()


def plays_in(moves: list[Fact]) -> list[Fact]:
    """Those that stand."""
    actions = [(fact, values.cards(fact)) for fact in moves if fact.what in (What.PLAY, What.BEATEN)]
    return [fact for fact, action in actions if action and not action.withdrawn]


def moves_of(game: Game, seats: int) -> list[Fact]:
    _play_last_hand(game)
    _hold_losers_cards(game)
    # A question may give the plays first, and who made them afterwards.
    named = [ranks(fact) for fact in game.of(What.PLAY) if fact.who]
    unnamed = [fact for fact in game.of(What.PLAY, What.BEATEN) if not fact.who]
    game.drop(unnamed if len(named) > 1 and all(ranks(fact) in named for fact in unnamed) else [])
    moves: list[Fact] = []
    for fact in game.of(*MOVES):
        plays = plays_in(moves)
        if fact.what is What.BEATEN:
            if not any(ranks(play) == ranks(fact) for play in plays[-2:-1]):
                fact = fact if fact.named else fact._replace(who=None)
                moves.insert(moves.index(plays[-1]) if plays else 0, fact)
        elif fact.what is What.HAND and not game.of(What.OUT):
            moves.insert(_when_held(fact, moves, game), fact)
        elif (
            fact.what is What.COUNT
            and plays
            and plays[-1].who == fact.who
            and re.search("[只就]", fact.before)
        ):
            game.doubts += [fact] * (
                values.count(fact) == ranks(plays[-1]).total()
            )  # before the play, or after
            moves.append(fact)
        elif fact.what is What.DRAW and not fact.who:  # the winner of the trick's, if it is over
            game.doubts += [fact] * (not moves or moves[-1].who != GROUP)
            moves.append(fact._replace(who=plays[-1].who if plays else None))
        elif fact.what in TURNS:
            moves += _turn(fact, moves, game)
        else:
            moves.append(fact)
    _order_by_seats(moves, game)
    # Whoever had "several" cards before a play has some left after it.
    moves.sort(
        key=lambda fact: fact.what is What.COUNT and values.count(fact) is None and not game.of(What.OUT)
    )
    _doubt_shapes(moves, game)
    _doubt_gaps(game)
    return _with_stand_ins(moves, game, seats)


def _play_last_hand(game: Game) -> None:
    """In 就剩三个6，能出吗 the hand is the play in question."""
    last = next(reversed(game.of(*MOVES)), None)
    if last and last.what is What.PLAY and game.of(What.HAND) and _ASKING_OF_IT.search(last.after):
        hand = game.of(What.HAND)[-1]  # 我只剩一张癞子，上家出8，能把它当9吗
        if hand.who != last.who:
            game.facts.insert(game.facts.index(last) + 1, hand._replace(what=What.PLAY))
            game.doubts.append(hand)
        return
    if not last or last.what is not What.HAND or not _ASKING.search(last.after) or len(game.of(*RESULTS)) > 2:
        return
    if all(fact.who != last.who for fact in game.of(*TURNS)) and all(
        fact.who == last.who for fact in game.of(What.OUT)
    ):
        game.facts.insert(game.facts.index(last) + 1, last._replace(what=What.PLAY))
        game.doubts.append(last)


def _hold_losers_cards(game: Game) -> None:
    """In a score, cards beside a loser who has no count are that loser's hand."""
    counted = {fact.who for fact in game.of(What.OUT, What.COUNT, What.HAND, What.SHUT_OUT)}
    plays = game.of(What.PLAY, What.BEATEN)
    is_score = game.of(What.OUT) and not game.of(What.PASS) and len(counted) + len(plays) > 2
    if is_score and len(plays) <= 2 and not any(play.who in counted or "出" in play.before for play in plays):
        game.facts = [fact._replace(what=What.HAND) if fact in plays else fact for fact in game.facts]
        game.doubts += plays


def _turn(fact: Fact, moves: list[Fact], game: Game) -> list[Fact]:
    """Nobody answers their own play, or passes on none unless the notes say that it was their lead."""
    plays = plays_in(moves)
    turns = [each for each in moves if each.what is What.PASS or each in plays]
    if fact.what is What.PASS and not turns and not game.of(What.BEATEN):
        is_on_lead = fact.who != GROUP and bool(_ON_LEAD.search(fact.message.text, 0, fact.start))
        (game.doubts if is_on_lead else game.dropped).append(fact)
        return [fact] * is_on_lead
    if plays and not fact.named and fact.message.sender and _is_a_reaction(fact, plays):
        game.dropped.append(fact)
        return []
    since_play = turns[turns.index(plays[-1]) + 1 :] if plays else []
    passed = next((each for each in since_play if each.who == fact.who), None)
    if passed and fact.who not in (None, GROUP):
        if _merge_with_pass(fact, passed, moves, game):
            return []
        turns = [each for each in turns if each in moves]  # the pass may be gone
    for play in plays if fact.who and fact.what is What.PLAY else ():
        has_wild = any(rank not in NATURAL_RANKS for rank in ranks(fact))
        explains_a_wild = has_wild and (
            ranks(fact) < ranks(play) or ("当" in fact.text and play is turns[-1])
        )
        if play.who == fact.who and (ranks(fact) == ranks(play) or explains_a_wild):
            is_new_trick = len(turns) - turns.index(play) > 3 and not has_wild
            (game.doubts if is_new_trick else game.dropped).append(fact)  # it may be told twice
            return [fact] * is_new_trick
    if not turns or fact.who is None or turns[-1].who != fact.who:
        return [fact]
    if turns[-1].what is fact.what is What.PASS:
        game.dropped.append(fact)
        return []
    game.doubts.append(fact)
    if turns[-1].what is fact.what and _CORRECTING.search(fact.message.text[: fact.start][-12:]):
        game.dropped.append(moves.pop(moves.index(turns[-1])))
        return [fact]
    is_anothers = not fact.named and (not fact.message.sender or fact.what is What.PASS)
    return [fact._replace(who=None) if is_anothers else fact]


def _merge_with_pass(fact: Fact, passed: Fact, moves: list[Fact], game: Game) -> bool:
    """A second turn before anyone else has played repeats the pass, shows the hand at it, or replaces it.

    Changes `moves` to suit. True if that uses the fact up.
    """
    if fact.what is What.PASS:
        game.dropped.append(fact)
        return True
    if _LATER.search(fact.message.text, passed.end * (passed.message is fact.message), fact.start):
        game.doubts.append(fact)
        moves.insert(moves.index(passed), fact._replace(what=What.HAND))
        return True
    if passed.text in ("不出", "不打") and passed.message is fact.message:  # 有5不出，偏打一张癞子
        game.dropped.append(moves.pop(moves.index(passed)))
    return False


def _is_a_reaction(fact: Fact, plays: list[Fact]) -> bool:
    """Laughter, a puzzled 7？, or a remark on cards that were just played."""
    if fact.what is not What.PLAY or "出" in fact.before:
        return False
    said = fact.message.text.partition(":")[2] or fact.message.text.strip()
    if len(said) > len(fact.text) + 4 and ranks(fact) <= ranks(plays[-1]):
        return True
    is_puzzled = fact.after.startswith("?") and any(ranks(fact) <= ranks(play) for play in plays)
    return is_puzzled or bool(
        re.fullmatch("6{3,}|233+", fact.text) and ranks(plays[-1]).total() != len(fact.text)
    )


def _when_held(hand: Fact, moves: list[Fact], game: Game) -> int:
    """Cards told after a pass were held at that pass. Cards that take in a play were held before it."""
    own = [each for each in moves if each.who == hand.who and each.what in TURNS]
    if values.names_the_leader(hand) and not own:
        return 0
    if own and own[-1].what is What.PASS:
        return moves.index(own[-1])
    is_rest_of_bomb = own and ranks(own[-1]).total() == 1 and list(ranks(hand).values()) == [3]
    if own and ranks(own[-1]) <= ranks(hand) and not is_rest_of_bomb:
        game.doubts.append(hand)
        return moves.index(own[-1])
    return len(moves)


def _order_by_seats(moves: list[Fact], game: Game) -> None:
    """In 我出对9，上家出的对6 the seats give the order."""
    turns = [each for each in moves if each.what in TURNS]
    for first, second in pairwise(turns):
        if (second.who, first.who) not in _NEIGHBOURS or What.BEATEN in (first.what, second.what):
            continue
        between = second.message.text[max(0, second.start - 8) : second.end + 2]
        is_recalled = bool(re.search("[的是]", second.before))
        is_plain = second.who == SEATS[0] and first.message.line == second.message.line
        if (
            len(turns) == 2
            and second.what is What.PLAY
            and not _ANSWERING.search(between)
            and (is_recalled or is_plain)
        ):
            moves.remove(second)
            moves.insert(moves.index(first), second)
            if not is_recalled:  # 我出5，上家出7 may as well be told in the order of play
                game.doubts.append(second)
        else:
            game.doubts.append(second)


def _doubt_gaps(game: Game) -> None:
    """An empty line or a ruler in a list of moves may start a new trick."""
    facts = [fact for fact in game.of(*MOVES) if fact.message.sender is None or ":" in fact.message.text]
    steps = {after.message.line - before.message.line: after for before, after in pairwise(facts)}
    if 1 in steps and max(steps) > 1 and steps[max(steps)].what is What.PLAY:
        game.doubts.append(steps[max(steps)])


def _doubt_shapes(moves: list[Fact], game: Game) -> None:
    """炸弹7 does not say how long it is, 炸弹2 may be a count, and 连对345 names each card once."""
    plays = plays_in(moves)
    is_open = game.of(What.OUT) or any(max(ranks(play).values()) > 3 for play in plays)
    for play in plays:
        action = values.cards(play)
        is_short_bomb = action and action.shape is Shape.BOMB and len(action.cards) == 1
        if (is_short_bomb and is_open) or (
            action and "到" not in play.text and len(action.cards) > len(play.text) and action.shape
        ):
            game.doubts.append(play)
    played = [ranks(play) for play in plays]
    game.doubts += [fact for fact in game.of(What.ARGUMENT) if ranks(fact) not in played]


def _with_stand_ins(moves: list[Fact], game: Game, seats: int) -> list[Fact]:
    """Turns without a name go round the table. Among named turns, a bare pass is the next player's."""
    turns = [each for each in moves if each.what in TURNS]
    players = {each.who for each in moves} - {None, GROUP}
    has_names = any(each.who not in (None, GROUP) for each in turns)
    stand_ins: dict[Fact, str] = {}
    for index, turn in enumerate(turns):
        if turn.who is None and not has_names:
            stand_ins[turn] = f"{NAMELESS}{index % seats}"
        elif (
            turn.who is None
            and turn.what is not What.PASS
            and (not index or len(players) + len(stand_ins) < seats)
        ):
            stand_ins[turn] = f"{NAMELESS}{index}"
        if (
            turn.what is What.PLAY
            and turn.who is None
            and (has_names or len(turns) == 1 or game.of(What.OUT))
        ):
            game.doubts.append(turn)
        if turn.who == GROUP and not has_names:
            game.doubts.append(turn)
    moves = [each._replace(who=stand_ins.get(each, each.who)) for each in moves]
    # A hand without a name is that of whoever makes the play in question.
    last = next((each.who for each in reversed(moves) if each.what is What.PLAY), None)
    return [each if each.who or each.what in TURNS else each._replace(who=last) for each in moves]
