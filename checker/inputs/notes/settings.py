"""What the phrases about the table add to a game: the room, the stake and house rules; and asides."""

from ...model.actions import Told
from ..common.keys import RULES
from ..common.parser import Unreadable
from .amounts import count_in, stake_in, table_in
from .phrases import Phrase, Speech
from .plays import NotUnderstood
from .remarks import argues


def setting(speech: Speech, phrase: Phrase) -> None:
    said, (kind, word) = speech.said, next(iter(phrase.words.items()))
    if speech.named and kind not in ("RULE", "START"):
        raise NotUnderstood
    if kind == "ROOM":
        if said.room_words and said.plays and argues(speech.clause):
            raise NotUnderstood  # 那是干瞪眼吧
        said.room_words.append(_room_in(word))
    elif kind == "STAKE":
        if not stake_in(word) or (said.base not in (None, stake_in(word)) and said.round is None):
            raise NotUnderstood
        said.base = stake_in(word)
    elif kind == "SEATS" and count_in(word, 0):
        said.settings["seats"] = count_in(word)
    elif kind == "ROUND":
        said.round = count_in(word) or None
    elif kind == "TABLE":
        said.table = table_in(word)
    elif kind == "START":
        said.from_start = not said.plays
    elif kind == "RULE":
        _rule(speech, word)


def _room_in(word: str) -> str:
    if word.startswith("wild"):
        return "癞子"
    if "-card" in word:
        return f"{count_in(word)}张"
    return (
        word.replace("(", "")
        .removesuffix(" room")
        .removesuffix("玩法")
        .strip("版带有房")
        .replace("子的", "子")
        .replace("炸的", "炸")
    )


def _rule(speech: Speech, word: str) -> None:
    said, settings = speech.said, RULES.read(word)
    if isinstance(settings, Unreadable):
        raise NotUnderstood
    # Said of a player, 不用包赔 is no house rule, and adds nothing unless plays show otherwise.
    if settings == (("liability", "no"),) and not said.is_empty and not said.plays:
        return
    if settings == (("liability", "yes"),) and speech.players and (speech.named or not said.is_empty):
        speech.state(Told.LIABLE, speech.player)  # 放走包赔
    elif speech.named or speech.clause.asks:
        raise NotUnderstood
    else:
        said.settings |= dict(settings)


def aside(speech: Speech, phrase: Phrase) -> None:
    words, said = phrase.words, speech.said
    if "放" in words.get("HARMLESS", ""):
        said.let_through = speech.place
    # A lead in the midst of the plays would mean passes that nobody wrote.
    if "LEADS" in words and (
        speech.played or (said.plays and not speech.own_play() and "出牌" not in words["LEADS"])
    ):
        raise NotUnderstood
    if "TO_MOVE" in words and speech.scoring:
        raise NotUnderstood  # at the end it may mean a shut-out
    if "UNPLAYED" in words and speech.own_play():
        raise NotUnderstood
