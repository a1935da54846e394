"""The referee's rulings as people write them: a game made void, a settlement confirmed, a penalty."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...model.amounts import Number
from ...model.codes import Code
from .fold import lower
from .labels import stage_label, table_label
from .names import name_at
from .numbers import figure, is_vague, number_in
from .parser import Unreadable, pattern_of, terminal
from .values import read_scores, unbracketed

ANOTHER = 0  # the round of a game that is named without a number, such as 上一局
_NO_PENALTY = Code.BAD_HEADER.case("penalty")


class Named(NamedTuple):
    """The game that a text starts by naming."""

    round: int | None
    table: str | None
    end: int
    stage: str | None = None


class Voiding(NamedTuple):
    game: Named
    reason: int  # where it starts
    as_heading: bool  # 第2局（作废）


class Fine(NamedTuple):
    name: str
    amount: Number
    reason: str


def game_named(text: str) -> Named:
    text = lower(text)
    stage = pattern_of(r"[ (]*(?P<stage><A_STAGE>)[ ,的]*(?=<NTH_TABLE>|<NTH_GAME>)").match(text)
    name = pattern_of(
        r"[ (]*(?:(?P<table><NTH_TABLE>)[ ,的]*)?(?:(?P<nth><NTH_GAME>)|(?P<other><OTHER_GAME>)|<THIS_GAME>)"
        r"(?:[ ,]*(?P<after><NTH_TABLE>))?"
    )
    if not (stage and (game := name.match(text, stage.end()))):
        stage, game = None, name.match(text)  # 第2轮 alone is a round
    if not game:
        return Named(None, None, 0)
    round = number_in(game["nth"]) if game["nth"] else ANOTHER if game["other"] else None
    return Named(
        round, game["table"] or game["after"], game.end(), stage_label(stage["stage"]) if stage else None
    )


def is_game(named: Named, round: int | None, table: str | None, stage: str | None) -> bool:
    """Whether a game of this round, table and stage may be the one that is named."""
    same_table = not (named.table and table) or table_label(named.table) == table_label(table)
    same_stage = not (named.stage and stage) or named.stage == stage_label(stage)
    return same_table and same_stage and (named.round is None or named.round == round)


def voiding(text: str, of_a_game: bool = False) -> Voiding | None:
    """If a text says that a game is void, and at most why.

    不算 alone may be said of a play, unless the text is known to be `of_a_game`.
    """
    game = game_named(text)
    found = pattern_of(
        r"[ :,-]*(?P<bracket>\()? ?(?P<word><NOT_COUNTED>)(?:[ )]*$|[ )]*[,:(.!-]+|(?<![a-z])[ )]+)"
    ).match(lower(text), game.end)
    if not found or not (game.end or of_a_game or terminal("VOID").search(found["word"])):
        return None
    return Voiding(game, found.end() - found[0].endswith("("), bool(found["bracket"] and game.round))


def speaks_of_voiding(text: str) -> bool:
    """`text` is in lower case. A count of void games, as in 作废1局, is no ruling."""
    return bool(
        pattern_of(
            r"(?:<THIS_GAME>|<NTH_GAME>|<OTHER_GAME>)[ :,(的]{0,3}"
            r"(?:成绩|比赛|就|也)?<NOT_COUNTED>(?![被包犯违炸])"
            r"|(?:^|[,;:.(] ?)<NOT_COUNTED> ?(?:$|[,;:.!?()])"
            r"|(?<![不未没无有用予需局])作废(?![ :]?<NUMERAL> ?局)"
        ).search(text)
    )


def withholds(key: str, value: str) -> bool:
    """Whether the value of `void` or `confirmed` says no, or not yet."""
    text = lower(value).strip(" ()")
    if key == "void":
        return bool(terminal("NO_VOID").match(text))
    return bool(pattern_of("<NOT_AGREED>|<UNDECIDED>").search(terminal("NO_OBJECTION").sub("", text)))


def fines_in(text: str, names: Sequence[str]) -> list[Fine]:
    """Each name with one number, and any reason before or after it. Raises Unreadable."""
    fines: list[Fine] = []
    sharing: list[str] = []  # 乙、丙各10
    signs: set[str] = set()
    for name, said in _by_name(text, names):
        if re.fullmatch("[ ,和与及&]*|and", lower(said).strip()):
            sharing.append(name)
            continue
        amounts = _amounts(said)
        shared = re.search("[各每都]|each", lower(said))
        if len(amounts) != 1 or (sharing and not shared):
            raise Unreadable(_NO_PENALTY)
        (found,) = amounts
        if _is_no_fine(said, found):
            raise Unreadable(_NO_PENALTY)
        amount = figure(found["figure"])
        signs.update([found["sign"]] if amount else [])
        around = (unbracketed(each.strip(" :=,.-")) for each in (said[: found.start()], said[found.end() :]))
        reason = ", ".join(filter(None, around))
        fines += [Fine(each, amount, reason) for each in (*sharing, name) if amount]
        sharing = []
    if len(signs) > 1:
        raise Unreadable(Code.BAD_HEADER.case("penalty-signs"))
    if sharing or "+" in signs:  # a plus sign might mean a bonus
        raise Unreadable(_NO_PENALTY)
    return fines


def fined_names(text: str) -> list[str]:
    """Where no game says who the players are: the name before each number, as in `老王 5（迟到），李姐 2`."""
    try:
        fines = read_scores(terminal("REMARK").sub("", text).strip(" ,"))
    except Unreadable:
        return []
    return [pattern_of("<FINED>$").sub("", name).strip() for name, _ in fines or ()]


def _is_no_fine(said: str, amount: re.Match[str]) -> bool:
    """As 免罚5分 and `10 撤销` are; and 三四分 is no one number."""
    before, after = lower(_masked(said))[: amount.start("figure")], lower(said[amount.end() :])
    denied = terminal("NO_FINE").search(before.strip()) or terminal("NO_FINE").fullmatch(after.strip(" ,."))
    return bool(denied) or is_vague(amount["figure"])


def _masked(text: str) -> str:
    return terminal("REMARK").sub(lambda remark: "(" + "_" * (len(remark[0]) - 2) + ")", text)


def _amounts(said: str) -> list[re.Match[str]]:
    """The numbers outside brackets that count points, and not minutes, cards or rounds."""
    return list(
        pattern_of(
            r"(?:[各每都]人?|each )? ?<FINED>?[ :=]*(?P<sign>[-+]?) ?(?<![0-9.第x×*])"
            r"(?P<figure>[0-9]{1,12}(?:\.[0-9]{1,6})?(?![0-9])|<NUMERAL>(?=分|[ ,(]|$))"
            r"(?! ?(?:<OTHER_UNIT>|[张个倍番成折毛角万千百%]|cards?|[xk]\b))"
            r"(?: ?(?:分|points?|pts))?(?: each)?"
        ).finditer(lower(_masked(said)))
    )


def _by_name(text: str, names: Sequence[str]) -> Iterator[tuple[str, str]]:
    """A name in the midst of a reason, with no number after it, is part of that reason."""
    masked = _masked(text)
    starts: list[tuple[int, str]] = []
    at = 0
    while at < len(text) < 400:
        name = name_at(masked, at, names) if not at or masked[at - 1] in " ,)和与及&分0123456789" else None
        if starts and at == starts[-1][0] + len(starts[-1][1]):
            name = name or name_at(masked, at, names)
        starts += [(at, name)] if name else []
        at += len(name or " ")
    if not starts or starts[0][0]:
        raise Unreadable(_NO_PENALTY)
    while len(starts) > 1:
        at, name = starts[-1]
        said = text[at + len(name) :]
        if _amounts(said) or not said.strip() or text[:at].rstrip().endswith(","):
            break
        starts.pop()
    for (at, name), (end, _) in zip(starts, [*starts[1:], (len(text), "")], strict=True):
        yield name, text[at + len(name) : end]
