"""What the phrases of play add to a game: plays, passes and draws."""

import re
from itertools import pairwise

from lark import Token

from ...model.actions import DRAW, PASS, PASSING, PLAY, SHOWS, Action, Told
from ...model.cards import UNKNOWN, ranks_of
from ..common.meanings import rank_of
from ..common.parser import Node, stretch, terminal, tokens
from .amounts import count_in, is_count
from .endings import bare_number, bombs_counted, of_those_counted
from .phrases import Phrase, Speech
from .plays import NotUnderstood, called, cards_in, declared_as, is_bomb, withdrawn
from .remarks import argues
from .said import ANSWERED, EVERYONE, NEXT, OTHERS, UNNAMED, Move

_ONE_BOMB = re.compile(".*(炸[了过]?[1一][个次把]|[1一][个次]?炸弹?)[ (:]*是?")
_NICKNAME_AND_CARD = re.compile(
    r"[ ,]+((?![个张条对王鬼癞赖黑红梅方草])[一-鿿]){2,3}[0-9]| +(jack|queen|king|ace)[0-9]"
)


def play(speech: Speech, phrase: Phrase) -> None:
    assert phrase.cards
    words, action = phrase.words, cards_in(phrase.cards, phrase.words.get("KICKERS"))
    if not words and speech.scoring and _spells_out_a_bomb(speech) and is_bomb(action.cards, 3):
        return
    if not words and _is_no_play(speech, phrase.card_words, action):
        return
    if not words and _asks_about_the_top_play(speech, action):
        raise NotUnderstood
    if _may_hide_a_name(speech, phrase.cards):
        raise NotUnderstood("whose")
    if "SHAPE" in words:
        action = called(action, words["SHAPE"])
    if speech.scoring and not speech.said.plays and _is_earlier_bomb(speech, phrase, action):
        speech.state(Told.BOMBS, speech.player)
    elif speech.played:
        if not {"BEAT", "CAN_BEAT"} & set(words) or "PLAY" in words:
            raise NotUnderstood("whose")
        _beaten(speech, ANSWERED, action)
    elif "CAN_BEAT" in words:
        raise NotUnderstood
    else:
        new_play(speech, action, phrase.card_words, verb=bool(words))


def _is_no_play(speech: Speech, words: list[Token], action: Action) -> bool:
    """Cards without a verb may be a count, the cards just counted, or a wild's rank."""
    counted, last = speech.counted(), speech.own_play()
    may_count = words[0] == "0" or (speech.scoring and not speech.said.plays)
    if len(words) == 1 and is_count(words[0]) and may_count:
        bare_number(speech, count_in(words[0]))
    elif counted and counted.place.line == speech.place.line and not counted.action.announced:
        of_those_counted(speech, action.cards, some=False)
    elif last and not speech.named and len(action.cards) == 1 and action.declared:
        speech.change_last(declared_as(last.action, action))
    else:
        return False
    return True


def _may_hide_a_name(speech: Speech, cards: Node) -> bool:
    """In `老张4 七七5` and `老张4 然后5` the last card is not surely of the same play."""
    for before, word in pairwise(tokens(cards)):
        since = speech.clause.message.text[stretch(before)[1] : stretch(word)[1]]
        if before.type == word.type == "CARD_WORD" and _NICKNAME_AND_CARD.match(since):
            return True
    return False


def _asks_about_the_top_play(speech: Speech, action: Action) -> bool:
    """`A也能连？`, from the player who was beaten or has just passed."""
    plays, last = speech.said.plays, speech.own_last()
    if not speech.clause.asks or speech.named or len(plays) < 2:
        return False
    if speech.players != [plays[-2].player] and not (speech.players and last and last.action.kind is PASS):
        return False
    return set(ranks_of(action.cards)) <= set(ranks_of(plays[-1].action.cards + plays[-2].action.cards))


def _is_earlier_bomb(speech: Speech, phrase: Phrase, action: Action) -> bool:
    """Among the counts of a finished game, a bomb by its cards is one more to score, and no move."""
    if "BEAT" in phrase.words or not is_bomb(action.cards, 3 if speech.said.is_gandengyan else 4):
        return False
    goes_out = speech.clause.words[-1].type == "OUT"
    return len(action.cards) == 2 or not goes_out


def _spells_out_a_bomb(speech: Speech) -> bool:
    """As the cards in 炸了一次（7777）."""
    last = speech.said.facts[-1] if speech.said.facts else None
    if (
        not last
        or (last.what, [last.player], last.number) != (Told.BOMBS, speech.players, 1)
        or last.place.line != speech.place.line
    ):
        return False
    since = speech.clause.message.text[last.place.order[1] : speech.place.start]
    return bool(_ONE_BOMB.fullmatch(since))


def new_play(speech: Speech, action: Action, words: list[Token], verb: bool = False) -> None:
    said, last = speech.said, speech.own_play()
    if not speech.players:
        # Without names each line is the next player's, and a row of pairs could be one play or several.
        if (
            said.named
            or (argues(speech.clause) and speech.plays_follow)
            or (len(words) > 1 and all(len(word) > 1 and word != "10" for word in words))
        ):
            raise NotUnderstood("whose")
        speech.players = [f"{UNNAMED}{len(said.plays) % 3}"]
    elif last and not last.action.withdrawn:
        if speech.clause.asks and ranks_of(last.action.cards) == ranks_of(action.cards):
            speech.played = True
            return  # the question repeats it
        if speech.clause.asks or (not speech.named and last.place.line == speech.place.line):
            raise NotUnderstood("whose")
    if said.winner == speech.player and (said.plays or not verb):
        raise NotUnderstood
    speech.add(speech.player, action)
    speech.played = True


def bombs(speech: Speech, phrase: Phrase) -> None:
    """Among plays 炸弹7 is a bomb of sevens; at the end of a game the number counts the bombs."""
    word = phrase.words.get("BOMBS", "")
    rank = word.lstrip("炸弹 :")
    if not speech.scoring and word.startswith("炸") and terminal("RANK").fullmatch(rank):
        new_play(speech, called(Action(PLAY, (rank_of(rank),)), "炸"), [])
    else:
        bombs_counted(speech, phrase)


def answers(speech: Speech, phrase: Phrase) -> None:
    """用6管老张的5, or only 管老张."""
    plays = speech.said.plays
    if not speech.own_play():
        raise NotUnderstood
    other = speech.names[phrase.words["NAME"]] if "NAME" in phrase.words else None
    if len(plays) > 1 and other not in (None, plays[-2].player):
        raise NotUnderstood
    if phrase.cards:
        _beaten(speech, other or ANSWERED, cards_in(phrase.cards))
    elif len(plays) == 1:
        raise NotUnderstood


def _beaten(speech: Speech, player: str, beaten: Action) -> None:
    """In 王56管345 the second cards were played first."""
    plays = speech.said.plays
    if len(plays) == 1:
        speech.said.moves.insert(-1, Move(player, beaten, speech.place))
    elif ranks_of(plays[-2].action.cards) != ranks_of(beaten.cards):
        raise NotUnderstood


def about_play(speech: Speech, phrase: Phrase) -> None:
    words, last = phrase.words, speech.own_play()
    if "LAST_HAND" in words or ("NO_KICKERS" in words and speech.own_last()):
        return  # the cards say as much, and an uncounted hand may be on its last anyway
    shown = speech.own_last()
    if (
        "SHAPE" in words
        and shown
        and shown.action.kind is SHOWS
        and any(word.type == "OUT" for word in speech.clause.words)
    ):
        return  # 当顺子一把扔了: the cards are played when the player goes out
    if "TRIES" in words and not speech.played:
        raise NotUnderstood
    if not last or (speech.named and not speech.played and not {"WITHDRAWN", "AS"} & set(words)):
        bombed = words.get("SHAPE") in ("炸", "炸弹") and speech.scoring and not speech.counted()
        if not (bombed and speech.players):
            raise NotUnderstood
        speech.state(Told.BOMBS, speech.player)
    elif "SHAPE" in words and not (speech.clause.asks and not speech.played):
        speech.change_last(called(last.action, words["SHAPE"], only_claimed="AS" in words))
    elif phrase.cards:
        named = cards_in(phrase.cards)
        if set(ranks_of(named.cards)) != set(ranks_of(last.action.cards)):
            speech.change_last(declared_as(last.action, named))
    elif "WITHDRAWN" in words:
        speech.change_last(withdrawn(last.action))


def passing(speech: Speech, phrase: Phrase) -> None:
    word, last = phrase.words["PASS"], speech.own_last()
    if speech.played:
        raise NotUnderstood("whose")
    after_own_turn = last and last.place.line == speech.place.line and not last.action.more
    if speech.players == [EVERYONE] or word.startswith("没人"):
        speech.add(OTHERS, PASSING)
    elif (
        last
        and last.action.kind is PASS
        and speech.players
        and (speech.named or last.place.order >= speech.clause.place.order)
    ):
        pass  # 过……我不想出
    elif not speech.players or (not speech.named and after_own_turn):
        # After a play, 管不上 may be the writer's opinion of it.
        if not speech.said.plays or (len(word) == 3 and word != "要不起"):
            raise NotUnderstood("whose")
        speech.add(NEXT, PASSING)
    else:
        for player in speech.players:
            speech.add(player, PASSING)


def draw(speech: Speech, phrase: Phrase) -> None:
    cards = (
        cards_in(phrase.cards).cards if phrase.cards else (UNKNOWN,) * count_in(phrase.words.get("COUNT", ""))
    )
    if not cards or (speech.clause.asks and (not speech.named or speech.players == [EVERYONE])):
        raise NotUnderstood
    for player in speech.each():
        speech.add(player, Action(DRAW, cards))
