"""A message to its words. The grammar knows them all but the players' names, which are found here."""

import re
from functools import cache

from lark import Token

from ..common.fold import fold, lower, typed_name
from .chat import Message
from .vocabulary import length_at, patterns, word_at, words_of

MOST_NAMES = 100
FARTHEST_VERB = 60  # characters after a name
# What may follow a name.
_PREDICATES = {
    *("PLAY", "BEAT", "PASS", "DRAW", "LEFT", "HAS", "STILL_HAS", "OUT", "WINNER", "DEALER", "SHUT_OUT"),
    *("LIABLE", "BIRD", "ONE_PLAY", "ONE_LEFT", "TWO_LEFT", "CARD_WORD", "COUNT", "NUMBER", "SCORE", "BOMBS"),
    *("SHAPE", "AND", "EACH", "OPINION", "LAST_HAND", "HARMLESS", "BOTH_SHUT_OUT", "RULE", "SAYS", "LEADS"),
    *("FULLY_SHUT_OUT", "HAS_PLAYED", "START", "WITH", "TO_MOVE", "SHUTS_OUT"),
}
_BEFORE_NAMES = ("SHUTS_OUT", "WINNER", "DEALER", "DEALT_TO", "SEATS")
# No name has these in it, so that 老张没 or 李四想 is never taken for one.
_NOT_IN_NAMES = ("HEDGE", "RETRACTS", "QUESTION", "STOP", "COLON", "PRONOUN", "YOU", "SAYS")
_PARTICLES = tuple("了的吧呢啊牌着含炸这就也还又再只是个等被把剩算凑判给报出输赔罚")
_INTERJECTIONS = "好嗨喂靠操艹草晕擦嘛唔哼切咦诶欸额嘻啧咳来"
_NAME_PREFIXES = "老小阿大"
_WORD = re.compile(r"[^ ,.;:!?()/|>→-]{0,24}")
_LETTERS = re.compile(r"[a-z][a-z0-9_]*")
_SHORT_SUIT = re.compile("[黑红梅方][0-9jqka]")
_FAMILIAR = re.compile("[老小阿][一-鿿]|[一-鿿][哥姐叔姨弟妹]|(?P<twice>[一-鿿])(?P=twice)")
_CHINESE = re.compile(r"[一-鿿]{2,4}")


def is_sender(text: str) -> bool:
    """Whether what stands before a colon or a time is someone's name, and no word of the game."""
    text = text.strip()
    if (
        patterns()["PERSON"].fullmatch(text)
        or re.fullmatch(r"([一-鿿])\1", text)
        or len(text) == 1 == len(_LETTERS.findall(text))
    ):
        return True
    words = words_of(text)
    said = any(
        len(word) > 1 and word.type not in ("OTHER", "FILLER", "CARD_WORD", "GAME_WORD") for word in words
    )
    key = word_at(f"{text}:1", 0)
    return (
        not said
        and len(key) <= len(text)
        and key.type != "WINNER"
        and any(word.type == "OTHER" for word in words)
    )


def is_only_a_name(text: str) -> bool:
    """Whether a text could be a name, and says nothing else."""
    if patterns()["PERSON"].fullmatch(text) or re.fullmatch("[a-i]", text):
        return True
    words = words_of(text)
    return any(word.type == "OTHER" for word in words) and all(
        len(word) < 2 or word.type == "OTHER" for word in words
    )


def has_familiar_name(words: list[Token]) -> bool:
    """As 老张 or 刘姐, among words that were not taken for one."""
    unknown = "".join(word if word.type == "OTHER" or word == "张" else " " for word in words)
    return bool(_FAMILIAR.search(unknown))


class Lexer:
    """Finds the names in all the messages first, so that a name is known wherever it stands."""

    def __init__(self, messages: list[Message]) -> None:
        self.names = {lower(fold(each.sender)): each.sender for each in messages if each.sender}
        self.senders = set(self.names)
        # A is a card, unless B plays too.
        self.lettered = (
            any(re.search(r"(?<![a-z0-9])b(?![a-z])", each.text) for each in messages) or "b" in self.names
        )
        self._word_at = cache(word_at)
        for message in messages:
            self.words(message, discover=True)

    def words(self, message: Message, discover: bool = False) -> list[Token]:
        text, at = message.text, 0
        words: list[Token] = []
        while at < len(text):
            if text[at] == " ":
                at += 1
                continue
            word = self._word_at(text, at)
            length = self._known_name(text, word, words)
            may_be_new = not length and discover and len(self.names) < MOST_NAMES
            if may_be_new and (length := self._new_name(text, word, words)):
                self.names[text[at : at + length]] = typed_name(
                    message.typed, fold(message.typed)[at : at + length], at
                )
            words.append(Token("NAME", text[at : at + length], at, end_pos=at + length) if length else word)
            at += max(1, len(words[-1]))
        return words

    def _known_name(self, text: str, word: Token, before: list[Token]) -> int:
        at = word.start_pos or 0
        name = max((name for name in self.names if text.startswith(name, at)), key=len, default="")
        # A name of one character is also part of many words.
        if (
            len(name) == 1
            and not name.isascii()
            and name not in self.senders
            and not patterns()["PERSON"].fullmatch(name)
            and text[at - 1 : at].strip(" ,.;")
        ):
            return 0
        if not name or (len(word) > len(name) and word.type != "CARD_WORD"):
            return 0
        if self._word_at(name, 0).type == "CARD_WORD" and len(self._word_at(name, 0)) == len(name):
            return len(name) if self._stands_as_name(text, at, len(name), before) else 0
        return len(name)

    def _stands_as_name(self, text: str, at: int, length: int, before: list[Token]) -> bool:
        """Whether 小王, 老K or A is a player here, and no card."""
        last = next((word.type for word in reversed(before) if word.type != "FILLER"), "STOP")
        if last in (*_BEFORE_NAMES, "COLON") or _in_list(before):
            return last != "COLON" or len(before) < 2 or before[-2].type != "NAME"
        following = self._next(text, at + length)
        if not following or following.type == "STOP":
            return not before or (bool(following and ">" in following) and last == "STOP")
        if (
            following.type in ("CARD_WORD", "AND", "WITH", "AS", "SHAPE", "BEAT")
            or following.type not in _PREDICATES
        ):
            glued = following.start_pos == at + length and text[at - 1 : at] == " " and not text[at].isascii()
            ended = last not in (
                "NAME",
                "PLAY",
                "BEAT",
                "AND",
                "WITH",
                "LEFT",
                "HAS",
                "STILL_HAS",
                "DRAW",
                "SHAPE",
            )
            return (
                following.type not in ("WITH", "AS")
                and ended
                and (last != "CARD_WORD" or glued or _named(before) > 1)
            )
        return last not in ("PLAY", "WITH", "HAS", "STILL_HAS", "LEFT") and not (
            last == "NAME" and following.type == "OUT"
        )

    def _next(self, text: str, at: int) -> Token | None:
        """The next word that says something."""
        end = min(len(text), at + FARTHEST_VERB)
        while at < end:
            word = self._word_at(text, at) if text[at] != " " else None
            if word and word.type not in ("FILLER", "COLON", "IN_ALL"):
                return word
            at += len(word) if word else 1
        return None

    def _new_name(self, text: str, word: Token, before: list[Token]) -> int:
        at = word.start_pos or 0
        if (
            before
            and before[-1].type == "OTHER"
            and before[-1].end_pos == at
            and text[at] not in _NAME_PREFIXES
        ):
            return 0
        listed = _in_list(before)
        if length := length_at("PERSON", text, at):
            plain = word.type in ("CARD_WORD", "OTHER") or len(word) <= length
            if (
                plain
                and (listed or self._predicate_at(text, at + length))
                and self._stands_as_name(text, at, length, before)
            ):
                return length
        if letters := _LETTERS.match(text, at):
            name = letters[0]
            is_a = name == "a" and self.lettered and self._stands_as_name(text, at, 1, before)
            unknown = (
                word.type == "OTHER"
                and not (before and before[-1].type == "OTHER" and before[-1].isascii())
                and "'" not in word
            )
            return (
                len(name) if (is_a or unknown) and (listed or self._predicate_at(text, at + len(name))) else 0
            )
        starts_word = (
            not before
            or before[-1].end_pos != at
            or before[-1].type
            in ("STOP", "COLON", "FILLER", "ROOM", "AND", "IN_ALL", "START", *_BEFORE_NAMES)
        )
        if self._is_lone_surname(text, word):
            return 1
        if word.type == "FILLER" and word not in "张先才":
            return 0
        if word.type != "OTHER" and not (
            starts_word
            and len(word) == 1
            and (
                word == "张"
                or length_at("KIN", text, at + 1) > 1
                or text[at + 1 : at + 2] not in _NAME_PREFIXES
            )
        ):
            return 0
        # In the midst of other words only 老张 and its like are plainly names.
        if not (starts_word or listed or text[at] in _NAME_PREFIXES or patterns()["KIN"].match(text, at + 1)):
            return 0
        length = self._chinese_name(text, at, listed)
        # After 中间 or 然后, an unknown word before a card is seldom a name.
        in_running_text = before and before[-1].end_pos == at and before[-1].type == "FILLER"
        following = self._next(text, at + length)
        unsure = following and following.type in ("CARD_WORD", "NUMBER") and not _FAMILIAR.match(text, at)
        return 0 if in_running_text and unsure else length

    def _is_lone_surname(self, text: str, word: Token) -> bool:
        """One character that opens its line, with a space and then cards, a verb or a count."""
        at = word.start_pos or 0
        alone = not text[:at].strip() and text[at + 1 : at + 2] == " " and "一" <= word <= "鿿"
        return (
            alone
            and (word.type == "OTHER" or word == "张")
            and word not in _INTERJECTIONS
            and self._predicate_at(text, at + 1)
        )

    def _chinese_name(self, text: str, at: int, listed: bool) -> int:
        whole = len(_start(_WORD, text, at))
        for length in (2, 3, 4):
            name = text[at : at + length]
            if not _CHINESE.fullmatch(name) or len(name) < length or not self._may_be_name(text, at, length):
                return 0
            if length == 2 and name[0] not in _NAME_PREFIXES and _SHORT_SUIT.match(text, at + 2):
                continue  # 李红梅6 is no club
            apart = length == whole
            # Nothing but a space shows that a longer name is not a name and an unknown word.
            sure = (
                apart
                or length == 2
                or patterns()["KIN"].fullmatch(name[2:])
                or (length == 3 and name[0] not in _NAME_PREFIXES)
            )
            said = self._predicate_at(text, at + length) or (apart and (listed or _is_familiar(name)))
            said = said or (_is_familiar(name) and length_at("OF", text, at + length) > 0)
            unknown = any(self._word_at(text, place).type == "OTHER" for place in range(at, at + length))
            if sure and said and unknown and (apart or name[-1] not in _NAME_PREFIXES):
                return length
        return 0

    def _may_be_name(self, text: str, at: int, length: int) -> bool:
        inside = [self._word_at(text, place) for place in range(at, at + length)]
        if any(
            known
            for known in self.names
            if len(known) > 1 and text.startswith(known, at + length - len(known))
        ):
            return False
        return not any(
            word.type in _NOT_IN_NAMES
            or word[0] in _PARTICLES
            or word.startswith("一下")
            or (1 < len(word) <= length - place and word.type != "CARD_WORD")
            for place, word in enumerate(inside)
        )

    def _predicate_at(self, text: str, at: int) -> bool:
        word = self._next(text, at)
        if text[at : at + 1] == "把":
            return True
        if _FAMILIAR.match(text, at) and self._word_at(text, at).type == "OTHER":
            word = self._next(text, at + 2)  # 老李老刘都剩3张
            return word is not None and word.type in ("EACH", "SHUT_OUT", "FULLY_SHUT_OUT")
        if word and word.type == "STOP" and word.startswith(("-", "→", "(")):
            word = self._next(text, word.end_pos or len(text))
        if word and word.type == "PLAY" and (after := self._next(text, word.end_pos or len(text))):
            return after.type != "ROOM"  # 宿舍打跑得快
        return word is not None and word.type in _PREDICATES


def _in_list(before: list[Token]) -> bool:
    """Whether a name must come next: after 赢家 or 庄家, or among those after 玩家."""
    words = [word.type for word in before[-14:] if word.type not in ("COLON", "FILLER")]
    if words[-1:] in (["WINNER"], ["DEALER"], ["DEALT_TO"]):
        return words[-2:-1] != ["NAME"]
    while words and words[-1] in ("NAME", "STOP", "AND"):
        words.pop()
    return words[-1:] == ["SEATS"]


def _named(before: list[Token]) -> int:
    return sum(word.type == "NAME" for word in before[-12:])


def _is_familiar(name: str) -> bool:
    return len(name) == 2 and name[0] != name[1] and bool(_FAMILIAR.match(name))


def _start(pattern: re.Pattern[str], text: str, at: int) -> str:
    found = pattern.match(text, at)
    return found[0] if found else ""
