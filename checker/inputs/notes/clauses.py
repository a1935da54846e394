"""Words to clauses: where each begins, what the grammar makes of it, and which may be passed over."""

from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from lark import Token, UnexpectedInput

from ..common.parser import Node, stretch
from ..common.places import Place
from .chat import Message
from .vocabulary import grammar

LETS_GO = ("把", "放", "让")  # these words for a winner stand before the name, as in 把老张放走了
_ROLES = ("SHUTS_OUT", "WINNER", "DEALER", "DEALT_TO", "SEATS")
_FACT_ROLES = ("SHUT_OUT", "LIABLE", "BIRD")
_IDLE = {
    *("FILLER", "COLON", "QUESTION", "PRONOUN", "YOU", "EACH", "AND", "OF"),
    *("YES_OR_NO", "OPINION", "IN_ALL", "SAYS", "ARGUES"),
}
_OF_THE_TABLE = ("ROOM", "ROUND", "TABLE", "LEFT_HEADING", "START")
# What a heading may say beside the room, as in 跑得快飞机问题 or 干瞪眼能三带一吗.
_TOPICS = ("PLAY", "SHAPE", "HAS", "AS", "LAST_HAND")
_MILD_HEDGES = ("不", "没", "没有", "能", "别", "未", "该", "让", "被", "想", "no", "not", "can")
# What a player says of their own turn is a move, and anything else that they say is an argument.
_DECLARATIONS = ("PASS", "OUT", "ONE_LEFT", "TWO_LEFT", "AS")
_ASKING = ("QUESTION", "YES_OR_NO", "CAN_BEAT", "HEDGE")
LONGEST_PARTED = 40  # words


class Clause(NamedTuple):
    message: Message
    words: list[Token]
    tree: Node | None  # None if the grammar does not have it
    follows_on: bool = False  # only a space parts it from the clause before

    @property
    def asks(self) -> bool:
        return any(word.type in ("QUESTION", "YES_OR_NO") or word.startswith("怎么") for word in self.words)

    @property
    def speaker(self) -> str:
        return self.message.sender or "我"

    @property
    def place(self) -> Place:
        return self.message.place(stretch(self.words[0])[0], stretch(self.words[-1])[1])

    @property
    def is_chatter(self) -> bool:
        denies = self.follows_on and not self.asks and any(word.type == "HEDGE" for word in self.words)
        return all(map(_is_idle, self.words)) and not denies


def _is_idle(word: Token) -> bool:
    """Whether it is no card, number, name or word of the game, and takes nothing back."""
    if word.type == "OTHER":
        return not word[-1].isdigit()  # Tom5
    return word.type in _IDLE or word in ("一", "我") or (word.type == "HEDGE" and word in _MILD_HEDGES)


def clauses_of(message: Message, words: list[Token]) -> Iterator[Clause]:
    for each in _split(words):
        yield from _parted(message, each)


def _parted(message: Message, words: list[Token], follows_on: bool = False) -> Iterator[Clause]:
    """What is not one clause may be several, with only a space between them, or nothing before 说."""
    whole = Clause(message, words, _parse(_without_chatter(words)), follows_on)
    may_be_several = not (whole.tree or whole.is_chatter or len(words) > LONGEST_PARTED)
    for cut in reversed(range(1, len(words))) if may_be_several else ():
        first = words[:cut]
        parts = _may_part(message, first[-1], words[cut]) and _said(first) not in ([], ["NAME"])
        if parts and (tree := _parse(_without_chatter(first))):
            yield Clause(message, first, tree, follows_on)
            yield from _parted(message, words[cut:], follows_on=True)
            return
    yield whole


def _may_part(message: Message, before: Token, after: Token) -> bool:
    gap = message.text[stretch(before)[1] : stretch(after)[0]]
    if before.type == after.type == "CARD_WORD":
        return "," in gap and len(before) > 1 and before != "10"
    return bool(gap) or after.type == "SAYS" or before.type == "ROOM"


def _split(words: list[Token]) -> Iterator[list[Token]]:
    clause: list[Token] = []
    for place, word in enumerate(words):
        following = words[place + 1 : place + 3]
        joins_clauses = word == "and" and _said(following)[:1] == ["NAME"] and _said(clause)[-1:] != ["NAME"]
        if word.type == "STOP" or joins_clauses:
            if clause and not _runs_on(clause, word, following):
                yield clause
                clause = []
            continue
        if clause and (
            _starts_clause(clause, word, following) or _starts_question(clause, words[place : place + 20])
        ):
            yield clause
            clause = []
        if not clause and _is_role(word, following, first=not place):
            clause.append(Token("_ROLE_MARK", "", word.start_pos, end_pos=word.start_pos))
        clause.append(word)
    if clause:
        yield clause


def meant(words: list[Token]) -> list[Token]:
    """Those that say something."""
    return [word for word in words if word.type not in ("FILLER", "COLON")]


def _said(clause: list[Token]) -> list[str]:
    return [word.type for word in meant(clause)]


def _runs_on(clause: list[Token], stop: Token, following: list[Token]) -> bool:
    """Whether this mark only parts the cards of one play or the names of one list, or points from a name."""
    said, after = _said(clause), following[0].type if following else ""
    if said == ["NAME"]:
        return after != "NAME" or stop == ","
    if "SEATS" in said and said[0] == "_ROLE_MARK":
        return after == "NAME" and _said(following[1:]) in ([], ["STOP"], ["AND"])
    if stop != "," or not clause[-1].type == after == "CARD_WORD":
        return False
    # In `8、9、王、J，王当10` the last words are about the wild before.
    asks = any(word.type in _ASKING for word in following[1:])
    if asks and following[0][-1] in clause[-1]:
        return False  # 出9，9能管吗
    declared = following[0].partition("当")[0] if "当" in following[0] else None
    return not (declared and any(declared[-1] in word for word in clause if word.type == "CARD_WORD"))


def _is_role(word: Token, following: list[Token], first: bool) -> bool:
    """Whether a word such as 赢家 or 被关 is about the name that follows it."""
    if _said(following)[:1] != ["NAME"]:
        return False
    return word.type in _ROLES or (word.type in _FACT_ROLES and (first or following[0].type == "COLON"))


def _starts_clause(clause: list[Token], word: Token, following: list[Token]) -> bool:
    said = _said(clause)
    if word.type == "ROOM" and set(said) <= {"OTHER", "PLAY", "IN_ALL"}:
        return False  # 今晚打跑得快
    if word.type in ("START", "IN_ALL") and said == ["NAME"]:
        return False  # 老张这把剩3张
    if word.type in (*_OF_THE_TABLE, "STAKE", "IN_ALL", "NO_BOMBS"):
        return said[-1:] != ["IN_ALL"] and not set(said) & {"HEDGE"}
    if _is_role(word, following, first=False):
        return said != ["NAME"] or word.type == "SHUTS_OUT" or word.startswith(LETS_GO)
    if word.type == "EACH":
        return not set(said) <= {"NAME", "PRONOUN", "AND", "EACH"}
    if word.type not in ("NAME", "PRONOUN", "YOU") or (word.type == "YOU" and said == ["NAME"]):
        return False
    if {"SAYS", "ARGUES"} & set(said) and clause[-1].end_pos == word.start_pos:
        return False  # 老张说他带的是散牌
    if word.type == "NAME" and set(said) <= {"_ROLE_MARK", "NAME", "AND", *_ROLES, *_FACT_ROLES} and said:
        listing = said[0] == "_ROLE_MARK" and ("NAME" not in said or "SEATS" in said or said[-1] == "AND")
        return not (listing or set(said) <= {"NAME", "AND"})
    # In 用6管老张 and 被老张压了 the name does nothing itself.
    last = next((each for each in reversed(clause) if each not in ("了", "的")), clause[-1])
    return not (last.type in ("BEAT", "CAN_BEAT", "HEDGE", "OF") and clause[-1].end_pos == word.start_pos)


def _starts_question(clause: list[Token], words: list[Token]) -> bool:
    """Whether a question without cards follows a space, as in `小王 4455 两连对能出不`."""
    if clause[-1].end_pos == words[0].start_pos or _said(clause)[-1:] in (["NAME"], ["HEDGE"]):
        return False
    joined = [
        words[0].type,
        *(b.type for _, b in takewhile(lambda pair: pair[0].end_pos == pair[1].start_pos, pairwise(words))),
    ]
    kinds = set(takewhile(lambda kind: kind != "STOP", joined))
    # Cards that are named again, as in `2222 四个2算炸吗`, are no more cards.
    again = clause[-1].type == words[0].type == "CARD_WORD" and len(words[0]) > 1 and len(clause[-1]) > 1
    again = again and bool(set(words[0][-2:]) & set(clause[-1][-1:])) and words[0] != "10"
    return bool(kinds & {"QUESTION", "YES_OR_NO"}) and (again or not kinds & {"CARD_WORD", "KICKERS"})


def _without_chatter(words: list[Token]) -> list[Token]:
    """Idle words may stand around a room's name, and apart at the end of any clause."""
    about_table = (*_OF_THE_TABLE, *_TOPICS * any(word.type == "ROOM" for word in words))
    room = next((place for place, word in enumerate(words) if word.type == "ROOM"), len(words))
    denied = any(word.type == "HEDGE" for word in words[:room])
    if not denied and all(word.type in about_table or _is_idle(word) for word in words):
        words = [word for word in words if word.type in _OF_THE_TABLE]
    end = len(words)
    for place in reversed(range(1, len(words))):
        if not _is_idle(words[place]):
            break
        if words[place - 1].end_pos != words[place].start_pos and words[place].type != "HEDGE":
            end = place
    if any(word.type == "HEDGE" for word in words[end:]) and not any(
        w.type in ("QUESTION", "YES_OR_NO") for w in words[end:]
    ):
        end = len(words)
    words = [word for word in meant(words[:end]) if word[:1] != "?"]
    return [word for place, word in enumerate(words) if not _adds_nothing(words, place)]


def _adds_nothing(words: list[Token], place: int) -> bool:
    word, before = words[place], _said(words[max(0, place - 3) : place])
    after = words[place + 1].type if place + 1 < len(words) else ""
    if word.type == "IN_ALL":
        return after not in ("BOMBS", "NO_BOMBS", "PLAY", "HAS")
    if word.type == "HAS":
        return not after and word.startswith("手")  # 黑桃3在老李手里
    if word.type in ("PLAY", "LEADS"):
        return after in ("", "YES_OR_NO") and before[-1:] in (["CARD_WORD"], ["SHAPE"])  # 拿A去打
    if word.type == "YOU":
        return before == ["NAME"]
    return word.type == "SAYS" and after in _DECLARATIONS


def _parse(words: list[Token]) -> Node | None:
    parser = grammar().parse_interactive(start="clause")
    try:
        for word in words:
            parser.feed_token(word)
        tree: Node = parser.feed_token(Token("$END", ""))
    except UnexpectedInput:
        return None
    return tree
