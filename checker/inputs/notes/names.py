"""Names, which are settled before a clause is parsed: a clause to its words, with each name as one."""

import re
from collections.abc import Collection, Iterator

from lark import Token

from ..common.house import label_pattern
from .chat import Message
from .facts import Fact, What
from .lexicon import CARDS, has_doubt, splits_a_word, token, word_at, words_in

LONGEST = 24
_GAPS = " :"
_BEFORE_A_NAME = {"ROOM", "GAME", "TABLE", "WINNER", "AND", "_LEAD_IN", "_BEATS", "_IS_WITH"}
_NO_END_OF_A_NAME = {"SPOKEN", "SEAT", "WITH", "SEATS", "TABLE", "_LEAD_IN", "_IS_WITH", "_ASKING"}
_AFTER_JOINED_CARDS = {"NAME", "SEAT", "BOMBS", "ROOM", "STAKE", "GAME", "_QUESTION"}
_MAY_BE_IN_A_NAME = CARDS | {"NUMBER", "_ADVERB", "_IS_WITH", "_HAS", "WITH", "SEATS"}
_FAMILIAR = re.compile("[老小阿][一-鿿]|[一-鿿][哥姐叔姨总]|[甲乙丙丁]|张三|李四|王五|[东南西北]家")
_SAID_OF_A_SCORE = "[得共计加减负正进收拿]"
_SIGNED = re.compile("[ :]*[-+赢输][0-9]|[ :]?[0-9]+分?[ ,]+\\w+ ?-[0-9]")
# Too short to be a name and another word, unless it starts like a shorter name, as 老张得 does.
_ONE_WORD = re.compile(
    f"[一-鿿]{{2}}|(?![老小阿]|.[哥姐叔姨总])[一-鿿]{{2}}(?!{_SAID_OF_A_SCORE})[一-鿿]|[A-Z][a-z]+"
)
_SCORED = re.compile(
    r"(?<![^ ,:;])(?P<name>[^\W\d]{1,8}?)[ :]?(?P<score>(?P<sign>[-+赢输]?)(?P<points>[0-9]{1,6})分?)"
    r"(?:[ ,]+|(?=;|\.?$))"
)
_SCORES = re.compile(f"(?:{_SCORED.pattern}){{3,}}")
_LIST = re.compile(r"(?:^|(?<=[ ,]))(?:玩家|players)(?:[: ]+|(?=[老小阿]))")


def players_listed(message: Message) -> list[Fact]:
    """Those of a 玩家 line. The first one's place takes in the key."""
    key = _LIST.search(message.text)
    players: dict[str, Fact] = {}
    for piece in re.compile(r"[^ ,]+").finditer(message.text, key.end()) if key else ():
        name = piece[0].rstrip(".;")
        if name in players or name.isdigit() or not (may_be_name(name) or name == "我"):
            break
        start, end = piece.start(), piece.start() + len(name)
        first = key.start() if key and not players else start
        players[name] = Fact(What.PLAYER, message, first, end, message.as_typed(start, end))
    return list(players.values()) if len(players) > 1 else []


def rows_of_scores(text: str, start: int) -> Iterator[list[re.Match[str]]]:
    """Three or more that add up to 0. That shows where their names end, and that 张伟11 is no play."""
    for row in _SCORES.finditer(text, start):
        scores = list(_SCORED.finditer(text, *row.span()))
        values = [int(each["points"]) * (-1 if each["sign"] in ("-", "输") else 1) for each in scores]
        if any(values) and sum(values) == 0 and all(_is_only_a_name(each["name"]) for each in scores):
            yield scores


def _is_only_a_name(text: str) -> bool:
    """刘能 and 老都 are, since nothing else is so short. 张伟又 is not."""
    if len(text) == 2 and not text.isascii():
        return not (has_doubt(text[0]) or text in [str(word) for word in words_in(text)])
    has_adverb = any(word.type == "_ADVERB" for word in words_in(text))
    return may_be_name(text) and not has_adverb and not re.match(_SAID_OF_A_SCORE, text[-1])


def may_be_name(text: str) -> bool:
    return (
        0 < len(text) <= LONGEST
        and text not in ("老", "小", "阿", "大")
        and not (has_doubt(text) or re.search(r"[][:;.!?()@💣「」+=/]|-$", text))
        and all(word.type in _MAY_BE_IN_A_NAME for word in words_in(text))
    )


def is_familiar(name: str, after: str) -> bool:
    """Whether it is a name beyond question, so that the tagger need not be asked."""
    if _SIGNED.match(after) and _ONE_WORD.fullmatch(name):
        return True
    if name.isascii():
        verb = word_at(after.lstrip(), 0)
        return name.istitle() and verb is not None and verb.type not in CARDS | {"NUMBER", "COUNT", "SCORE"}
    return bool(_FAMILIAR.fullmatch(name))


def may_end_in_a_verb(name: str) -> bool:
    """As 老张得 does, before a score."""
    return bool(_FAMILIAR.fullmatch(name[:-1]) and re.match(_SAID_OF_A_SCORE, name[-1]))


def words_and_names(text: str, start: int, known: Collection[str]) -> list[Token] | None:
    """Of the clause that runs from `start` to the end of the text. None if anything else is in it."""
    if text[start:].lstrip().startswith(":"):
        return None
    words: list[Token] = []
    at = start
    while at < len(text):
        if text[at] in _GAPS:
            at += 1
            continue
        may_start = at == start or text[at - 1] in _GAPS or words[-1].type in _BEFORE_A_NAME
        word = _word(text, at)
        if may_start:
            word = _known_name(text, at, known) or (word if _stands(text, word) else _new_name(text, at))
        if not word:
            return None
        words.append(word)
        at += len(word)
    return None if any(_open_names(text, words)) else words


def _word(text: str, at: int) -> Token | None:
    word, rule = word_at(text, at), label_pattern().match(text, at)
    return token("HOUSE_RULE", text, at, rule.end()) if rule and len(rule[0]) > len(word or "") else word


def _ends_here(text: str, at: int) -> bool:
    return at == len(text) or text[at] in _GAPS or (not splits_a_word(text, at) and bool(_word(text, at)))


def _stands(text: str, word: Token | None) -> bool:
    """The 王 of 王大锤 does not, nor that of 王五."""
    if word and word == "王" and (after := word_at(text, word.end_pos or 0)) and after.type == "SPOKEN":
        return False
    return word is not None and (word.type in _BEFORE_A_NAME or _ends_here(text, word.end_pos or 0))


def _known_name(text: str, at: int, known: Collection[str]) -> Token | None:
    ends = [
        at + len(name) for name in known if text.startswith(name, at) and _ends_here(text, at + len(name))
    ]
    return token("NAME", text, at, max(ends)) if ends else None


def _new_name(text: str, start: int) -> Token | None:
    """It runs to a space, a colon or the first verb."""
    end = start + 1
    while end < len(text) and text[end] not in _GAPS and end - start <= LONGEST:
        word = None if splits_a_word(text, end) else word_at(text, end)
        could_be_part = (
            word and word.type in CARDS | {"NUMBER", "COUNT"} and not re.match("[0-9jqka对]", word)
        )
        if word and word.type not in _NO_END_OF_A_NAME and not could_be_part and _stands(text, word):
            break
        if word == "和":
            break
        end += 1
    name = text[start:end]
    return token("NAME", text, start, end) if may_be_name(name) and not re.search("[0-9]", name) else None


def _open_names(text: str, words: list[Token]) -> Iterator[bool]:
    """Whether a name could end elsewhere, as in 小明2 5, or could be a card, as in 4 小王 6."""
    kinds = [*(word.type for word in words), "NAME", "NAME"]
    for index, word in enumerate(words):
        if word.type != "NAME" or kinds[index + 1] not in ("FIGURES", "NUMBER"):
            continue
        if text[word.end_pos or 0] not in _GAPS:
            yield kinds[index + 2] not in _AFTER_JOINED_CARDS or word[-1].isascii()
        elif word == "小王":
            yield kinds[index - 1] == "FIGURES"
