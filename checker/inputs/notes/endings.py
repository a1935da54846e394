"""What the phrases of a game's end add to it: cards left, who went out, wilds, bombs and scores."""

from itertools import takewhile

from lark import Token

from ...model.actions import ONE_OR_TWO_LEFT, PASS, PLAY, SHOWS, Action, Told
from ...model.cards import UNKNOWN, Cards, ranks_of
from ..common.parser import Node
from .amounts import count_in, is_count, score_in
from .clauses import LETS_GO
from .phrases import Phrase, Speech
from .plays import NotUnderstood, cards_in, is_bomb, wilds_in
from .said import EVERYONE, Move

_FACTS = {
    "SHUT_OUT": Told.SHUT_OUT,
    "FULLY_SHUT_OUT": Told.SHUT_OUT,
    "SHUTS_OUT": Told.SHUT_OUT,
    "LIABLE": Told.LIABLE,
    "BIRD": Told.BIRD,
}


def left(speech: Speech, phrase: Phrase) -> None:
    words, card_words = phrase.words, phrase.card_words
    if phrase.cards and _is_count_with_wilds(phrase):
        _count(speech, count_in(card_words[0]))
        return of_those_counted(speech, wilds_in(cards_in(phrase.cards).cards), some=True)
    if phrase.cards and not (len(card_words) == 1 and is_count(card_words[0])):
        cards = cards_in(phrase.cards).cards
        if speech.counted():
            return of_those_counted(speech, cards, some=False)
        return speech.add(speech.player, Action(SHOWS, cards))
    number = count_in(card_words[0] if card_words else words.get("COUNT") or words["NUMBER"])
    if list(words) == ["NUMBER"]:
        return bare_number(speech, number)
    if list(words) == ["COUNT"]:
        if not speech.named and speech.said.is_empty and number in (15, 16):
            return speech.said.room_words.append(f"{number}张")
        if (last := speech.own_play()) and not speech.scoring and _counts_the_play(last.action, number):
            return None
        if speech.played or not speech.scoring:
            raise NotUnderstood
    return _count(speech, number)


def _is_count_with_wilds(phrase: Phrase) -> bool:
    """剩4带一个王 is four cards, and 剩4和王 and `剩 4 王` are two. `剩4 王` could be either."""
    first, *rest = phrase.card_words
    wilds = [word for word in rest if word.type == "CARD_WORD"]
    if not (is_count(first) and wilds) or rest[0].type == "AND":
        return False
    cards = cards_in(Node("cards", list(wilds))).cards
    if wilds_in(cards) != cards:
        return False
    counts = rest[0].type == "WITH" or bool({"个", "张"} & set(rest[0]))
    if not counts and phrase.words.get("LEFT", first).end_pos == first.start_pos:
        raise NotUnderstood("number")
    return counts


def _counts_the_play(play: Action, number: int) -> bool:
    """Its cards, or its kickers."""
    ranks = ranks_of(play.cards)
    body = max(map(ranks.count, ranks))
    return number == len(ranks) or (body > 2 and number == len(ranks) - body)


def bare_number(speech: Speech, number: int) -> None:
    said = speech.said
    if number and said.scores:
        raise NotUnderstood
    if said.scores or (not number and speech.player in (*(move.player for move in said.moves), said.winner)):
        said.scores[speech.player] = 0
    elif number and not (
        said.counts_only or (said.winner and speech.named and speech.players != [said.winner])
    ):
        raise NotUnderstood("number")
    else:
        _count(speech, number)


def _count(speech: Speech, number: int) -> None:
    for player in speech.each():
        if not number:
            _goes_out(speech)
        elif player == EVERYONE and not speech.said.winner:
            raise NotUnderstood
        else:
            speech.add(player, Action(SHOWS, (UNKNOWN,) * number))


def has(speech: Speech, phrase: Phrase) -> None:
    if not phrase.cards:
        return _holds_among_others(speech, (UNKNOWN,))
    words, cards = phrase.card_words, cards_in(phrase.cards).cards
    one_number = len(words) == 1 and is_count(words[0])
    if speech.counted():
        of_those_counted(speech, cards, some=True)
    elif speech.scoring and not (
        speech.said.plays or (speech.plays_follow and "HAS" in phrase.words and wilds_in(cards) != cards)
    ):
        if wilds_in(cards) == cards:
            speech.state(Told.WILDS, speech.player, len(cards))
        elif "WITH" in phrase.words:
            raise NotUnderstood
        elif not one_number:
            speech.add(speech.player, Action(SHOWS, cards))
        elif "STILL_HAS" in phrase.words:
            _count(speech, count_in(words[0]))
        else:
            raise NotUnderstood("number")
    elif "WITH" in phrase.words:
        _more_kickers(speech, cards)
    elif "STILL_HAS" in phrase.words and one_number:
        if not speech.scoring:
            raise NotUnderstood("number")
        _count(speech, count_in(words[0]))
    else:
        _holds_among_others(speech, cards)
    return None


def _holds_among_others(speech: Speech, cards: Cards) -> None:
    """What a player held as they passed was there before the pass."""
    moves = speech.said.moves
    passes = list(takewhile(lambda move: move.action.kind is PASS, reversed(moves)))
    since = next((back for back, move in enumerate(passes, 1) if move.player == speech.player), 0)
    moves.insert(len(moves) - since, Move(speech.player, Action(SHOWS, cards, more=True), speech.place))


def _more_kickers(speech: Speech, cards: Cards) -> None:
    last = speech.own_play()
    if speech.named or not last or last.place.line != speech.place.line:
        raise NotUnderstood
    speech.change_last(last.action.with_cards(last.action.cards + cards, False))


def of_those_counted(speech: Speech, cards: Cards, some: bool) -> None:
    size = len(speech.said.moves[-1].action.cards)
    if len(cards) == size:
        speech.change_last(Action(SHOWS, cards))
    elif wilds_in(cards) == cards:
        speech.state(Told.WILDS, speech.player, len(cards))
    elif some and len(cards) < size:
        speech.change_last(Action(SHOWS, cards + (UNKNOWN,) * (size - len(cards))))
    else:
        raise NotUnderstood


def out(speech: Speech, phrase: Phrase) -> None:
    last = speech.own_last()
    if last and not speech.players and last.action.kind is PLAY:
        speech.players = [last.player]
    elif last and last.action.kind is SHOWS and all(last.action.cards) and not last.action.more:
        speech.add(speech.player, Action(PLAY, last.action.cards))  # 就剩三个K，直接出完了
    if phrase.words.get("WINNER", "").startswith(LETS_GO):
        if speech.clause.words[0].type != "_ROLE_MARK":
            raise NotUnderstood
        speech.said.let_through = speech.place
    _goes_out(speech)


def _goes_out(speech: Speech) -> None:
    if speech.said.winner not in (None, speech.player):
        raise NotUnderstood("two-winners")
    speech.said.winner, speech.said.winner_at = speech.player, speech.place


def fact(speech: Speech, phrase: Phrase) -> None:
    said, kind = speech.said, next(iter(phrase.words))
    if kind == "BIRD":
        said.settings = said.settings | {"bird": "yes"}
    if kind == "BOTH_SHUT_OUT":
        _both_shut_out(speech, phrase.words[kind])
    elif kind in ("ONE_LEFT", "TWO_LEFT"):
        cards = (UNKNOWN,) * (1 + (kind == "TWO_LEFT"))
        for player in speech.each():
            speech.add(player, Action(SHOWS, cards, announced=ONE_OR_TWO_LEFT))
    elif kind == "DEALER":
        if said.dealer not in (None, speech.player):
            raise NotUnderstood
        said.dealer = speech.player
    elif kind == "ONE_PLAY":
        if said.dealer == speech.player:
            speech.state(Told.SHUT_OUT, speech.player)
        elif not said.dealer and said.is_gandengyan:
            raise NotUnderstood  # a shut-out, if they dealt
    elif kind in ("LIABLE", "BIRD") and not speech.named and said.is_empty:
        pass  # a house rule, above the game
    elif kind == "DEALT_TO":
        said.from_start = True
        _holds_among_others(speech, cards_in(Node("cards", [Token("CARD_WORD", "♠3")])).cards)
    elif kind == "LIABLE" and not _is_surely_liable(speech):
        raise NotUnderstood("let-through")
    elif said.winner in speech.players and kind != "BIRD":
        raise NotUnderstood
    else:
        for player in speech.each():
            speech.state(_FACTS[kind], player)


def _is_surely_liable(speech: Speech) -> bool:
    """After a list of counts, a bare 包赔 is not about the last player in it."""
    said = speech.said
    meant = speech.named or speech.alone or (said.let_through and not speech.counted())
    return bool(meant) and said.winner not in speech.players and (speech.named or not speech.clause.asks)


def _both_shut_out(speech: Speech, word: str) -> None:
    """春天 is said of the winner, and of a loser too."""
    said = speech.said
    if word == "春天" and speech.players and (speech.counted() or said.winner not in (None, *speech.players)):
        for player in speech.players:
            speech.state(Told.SHUT_OUT, player)
        return
    if speech.named and len(speech.players) == 1 and word != "春天":
        _goes_out(speech)
    speech.state(Told.SHUT_OUT, EVERYONE)


def wilds(speech: Speech, phrase: Phrase) -> None:
    word = phrase.words.get("WILD_COUNT")
    if word and not speech.scoring:
        raise NotUnderstood
    if word:
        speech.state(Told.WILDS, speech.player, count_in(word))
    elif speech.scoring:
        for player in speech.players or [EVERYONE]:
            speech.state(Told.WILDS, player, 0)


def bombs_counted(speech: Speech, phrase: Phrase) -> None:
    words, said = phrase.words, speech.said
    if "UNPLAYED" in words:
        return
    if "NO_BOMBS" in words:
        if not speech.named and not any(fact.what is Told.BOMBS for fact in said.facts):
            speech.state(Told.BOMBS, None, 0)
        return
    word = words["BOMBS"]
    if speech.played or not speech.scoring:
        raise NotUnderstood
    start = word.start_pos or 0
    known = any(fact.what is Told.BOMBS for fact in said.facts) or any(
        is_bomb(move.action.cards, 3 if said.is_gandengyan else 4) for move in said.plays
    )
    if known and speech.clause.message.text[start - 1 : start] in ("这", "那"):
        return  # 就那一个炸 speaks of one that is counted
    by_verb = "PLAY" in words or word.startswith(("炸了", "炸过", "bombed"))
    several = len(speech.players) > 1 or speech.players == [EVERYONE]
    if "IN_ALL" in words or not speech.players or (several and not (by_verb and speech.named)):
        speech.state(Told.BOMBS, None, count_in(word))
        return
    for player in speech.players:
        # A loser may still hold it.
        goes_out = speech.clause.words[-1].type == "OUT"
        if {"HAS", "STILL_HAS", "WITH"} & set(words) and player != said.winner and not goes_out:
            if speech.named or speech.counted() or "HAS" not in words:
                raise NotUnderstood("bomb-held")
            speech.state(Told.BOMBS, None, count_in(word))
        elif player == EVERYONE:
            raise NotUnderstood
        else:
            own = by_verb or speech.alone or player == said.winner
            speech.state(Told.BOMBS, player if own else None, count_in(word))


def score(speech: Speech, phrase: Phrase) -> None:
    said = speech.said
    if speech.played or speech.player in said.scores:
        raise NotUnderstood
    said.scores[speech.player] = score_in(phrase.words["SCORE"])
    said.scores_at = said.scores_at or speech.place
