"""Which clauses only argue about the game, or ask for the ruling. They must bring up nothing new."""

from collections.abc import Iterator
from itertools import dropwhile, takewhile

from lark import Token

from ...model.actions import PASS, SHOWS
from ...model.cards import RANK, SMALL_JOKER
from ..common.parser import Node
from .clauses import Clause, meant
from .lexer import has_familiar_name
from .plays import NotUnderstood, cards_in
from .said import UNNAMED, Said

_ARGUING = {"SAYS", "ARGUES", "MUST", "YOU", "QUESTION", "YES_OR_NO", "OPINION", "CAN_BEAT"}
_TONES = ("吧", "呢", "啊")
_NEVER = {"SHUTS_OUT", "RETRACTS", "UNSEEN", "WITHDRAWN", "SCORE", "STAKE", "LEFT", "MORE", "WILD_COUNT"}
_OF_THE_SCORE = {"SHUT_OUT", "FULLY_SHUT_OUT", "BOTH_SHUT_OUT", "LIABLE", "BIRD", "BOMBS", "COUNT", "NUMBER"}
_OF_THE_PLAY = {"OUT", "WINNER", "DRAW", "ONE_LEFT", "TWO_LEFT"}
_WEAK = {"OTHER", "EACH", "HEDGE", "PLAY", "AS", "AND", "SAYS", "ARGUES", "YOU", "PRONOUN"}
_DESCRIBING = {"KICKERS", "OTHER", "FILLER", "EACH", "AND", "SHAPE", "BEAT", "COUNT", "AS", "OF", "LAST_HAND"}
_DOING = {"PLAY", "BEAT", "CARD_WORD", "SHAPE", "BOMBS", "LEADS", "WITH"}


def argues(clause: Clause) -> bool:
    return clause.asks or any(
        word.type in _ARGUING or word in _TONES or word.startswith("说") for word in clause.words
    )


def is_harmless(clause: Clause) -> bool:
    """It names no card or player and denies nothing, as 都是六张 on the way to the question."""
    kinds = [word.type for word in clause.words if word != "不是" or clause.words[-1].type != "SHAPE"]
    return set(kinds) <= _DESCRIBING and not has_familiar_name(clause.words)


def brings_nothing_new(clause: Clause, said: Said, names: dict[str, str]) -> bool:
    words = meant(clause.words)
    kinds = {word.type for word in words}
    if said.is_empty or kinds & _NEVER or ("CARD_WORD" in kinds and has_familiar_name(clause.words)):
        return False
    if not said.plays:
        return _asks_for_the_score(words, said) and (clause.asks or kinds <= _WEAK)
    if not clause.asks and (
        kinds & _OF_THE_PLAY or (said.winner and kinds & {*_OF_THE_SCORE, "GAME_WORD"} - {"COUNT"})
    ):
        return False
    played = {
        _rank(card) for move in said.moves for card in (*move.action.cards, *(move.action.declared or ()))
    }
    shown = {_rank(card) for move in said.moves if move.action.kind is SHOWS for card in move.action.cards}
    # 只能出5 says what the rules want, and not what anyone did.
    general = (
        "NAME" not in {word.type for word in words[1:]}
        and (words[0].type != "NAME" or _next_kind(words, 0) == "SAYS")
        and (clause.asks or not kinds.isdisjoint({"SAYS", "YOU"}))
    )
    for place, word in enumerate(words):
        denied = "没" in words[:place]
        wanted = denied or any(each.type == "MUST" for each in words[:place])
        if word.type in ("HAS", "STILL_HAS") and _next_kind(words, place) in ("CARD_WORD", "COUNT", "NUMBER"):
            held = words[place + 1]
            repeated = held.type == "CARD_WORD" and (
                _kind_before(words, place) == "SAYS" or set(_ranks(held)) <= shown
            )
            if not (denied or repeated):
                return False
        elif word.type == "CARD_WORD" and not (general and wanted):
            if not set(_ranks(word)) <= played:
                return False
        elif word.type == "NAME" and not _is_known_of(
            names[word] if word != "我" else clause.speaker, words[place + 1 :], said
        ):
            return False
    # A message that opens with cards is its sender's play, unless they are in the argument already.
    opens_with_a_play = words[0].type in _DOING and _next_kind(words, 0) != "HEDGE"
    return not (clause.message.sender and opens_with_a_play and clause.message.sender not in said.named)


def _asks_for_the_score(words: list[Token], said: Said) -> bool:
    """It may speak of 包赔 or a shut-out only if the notes have stated one."""
    stated = {fact.what.name for fact in said.facts}
    kinds = {word.type.removeprefix("FULLY_").removeprefix("BOTH_") for word in words}
    return not kinds & ({*_OF_THE_SCORE, "CARD_WORD"} - stated - {"NUMBER"})


def _next_kind(words: list[Token], place: int) -> str:
    return words[place + 1].type if place + 1 < len(words) else ""


def _kind_before(words: list[Token], place: int) -> str:
    return words[place - 1].type if place else ""


def _rank(card: int) -> int:
    """All wilds are alike."""
    return min(card & RANK, SMALL_JOKER)


def _ranks(word: Token) -> Iterator[int]:
    try:
        yield from (_rank(card) for card in cards_in(Node("cards", [word])).cards)
    except NotUnderstood:
        yield -1


def _is_known_of(player: str, following: list[Token], said: Said) -> bool:
    """Whether the notes have already what the player is said to do."""
    following = list(dropwhile(lambda word: word.type in ("HEDGE", "OF", "TRIES"), following))
    kind = following[0].type if following else ""
    if kind == "PASS":
        return any(move.player == player and move.action.kind is PASS for move in said.moves)
    doing = takewhile(lambda word: word.type not in ("SAYS", "NAME"), following[:4])
    cards = next((word for word in doing if word.type == "CARD_WORD"), None)
    if not (cards or kind in _DOING):
        return True
    last = said.plays[-1]
    if not cards:
        return last.player == player or last.player.startswith(UNNAMED)
    moves = said.moves if kind in ("HAS", "STILL_HAS") else said.plays
    own = {_rank(card) for move in moves if move.player == player for card in move.action.cards}
    return set(_ranks(cards)) <= own
