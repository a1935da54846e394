"""The value of a player's statement, as an action."""

from collections import Counter
from typing import NamedTuple

from lark import Token

from ...model.actions import ANNOUNCE, DRAW, HOLDS, PASS, PLAY, SHOWS, Action, FactKind, Kind
from ...model.cards import RANK, UNKNOWN
from ...model.codes import Code
from ...model.combinations import Shape
from .card_words import Written, read_word
from .fold import lower
from .meanings import ANNOUNCEMENTS, facts_in
from .numbers import number, number_in
from .parser import Node, Unreadable, meaning, parse, pattern_of, stretch, subtrees, terminal, tokens

MOST_CARDS = 100

VERBS = {"HOLDS": HOLDS, "DRAWS": DRAW, "SHOWS": SHOWS, "OUT": SHOWS}


def read_action(value: str) -> tuple[Action, list[Written]]:
    """Read a folded value, or raise Unreadable."""
    tree = parse(lower(value), "action")
    found = {token.type: token for token in tokens(tree)}
    written = _cards_in(tree)
    kind = _kind(tree, found)
    for card in written:
        if card.card == UNKNOWN and kind is PLAY:
            raise Unreadable(Code.SYNTAX.case("unknown-card"), card.start, card.end)
        if card.declared and kind is not PLAY:
            raise Unreadable(Code.SYNTAX.case("declared"), card.start, card.end)
    _refuse_spelt_out(tree, written)
    _refuse_lost_suits(written)
    asides = read_asides(tree, value, kind)
    if "SHAPE_FIRST" in found:
        asides.tags.append(meaning(found["SHAPE_FIRST"].strip(" :"), "tag"))
    if "KICKERS" in found:
        if len(written) < 3:  # as in 三带一, which names no card
            raise Unreadable(Code.SYNTAX.case("kickers-alone"), 0, len(value))
        written += _unnamed_kickers(found["KICKERS"], 0)
    if written and asides.kickers:
        written += _bracketed_kickers(*asides.kickers)
    size = number_in(found["COUNT"]) if "COUNT" in found else len(written)
    if size > MOST_CARDS:
        raise Unreadable(Code.TOO_LARGE.case("cards"), limit=MOST_CARDS)
    announced = [ANNOUNCEMENTS[tag] for tag in asides.tags if tag in ANNOUNCEMENTS]
    rejected = "REJECTED" in asides.tags
    withdrawn = rejected or "WITHDRAWN" in asides.tags
    tags_fit = kind is PLAY or (kind is PASS and asides.tags == ["REJECTED"])
    shapes = [Shape[tag] for tag in asides.tags if tag in Shape.__members__]
    if kind is PLAY and not written:
        if not announced or withdrawn or shapes:
            raise Unreadable(Code.SYNTAX.case("no-cards"), 0, len(value))
        kind = ANNOUNCE
    elif (asides.tags and not tags_fit) or (kind is DRAW and not size):
        raise Unreadable(Code.SYNTAX.case("tag" if asides.tags else ""), 0, len(value))
    if len(set(announced)) > 1 or len(set(shapes)) > 1 or len(dict(asides.facts)) < len(set(asides.facts)):
        raise Unreadable(Code.SYNTAX.case("two-tags"), 0, len(value))
    action = Action(
        kind,
        tuple(card.card for card in written) or (UNKNOWN,) * size,
        tuple(sorted(card.declared for card in written if card.declared)),
        shapes[0] if shapes else None,
        announced[0] if announced else (),
        withdrawn,
        tuple(asides.remarks),
        number(found["NUMBER"]) if "NUMBER" in found else None,
        tuple(dict(asides.facts).items()),
        kind is PLAY and _may_be_count(value, written),
        "AND_MORE" in found or "UNCOUNTED" in found,
        rejected,
    )
    return action, written


def _kind(tree: Node, found: dict[str, Token]) -> Kind:
    if tree.data == "telling":
        return next((kind for verb, kind in VERBS.items() if verb in found), Kind.STATES)
    return PASS if tree.data == "passing" else PLAY


def _cards_in(tree: Node) -> list[Written]:
    return [card for cards in subtrees(tree) for word in subtrees(cards) for card in read_word(word)]


def _unnamed_kickers(token: Token, shift: int) -> list[Written]:
    start, end = stretch(token)
    count = 2 if "对" in token else number_in(token)
    return [Written(UNKNOWN, shift + start + len(token) - len(token.lstrip(" ,")), shift + end)] * count


def _bracketed_kickers(text: str, start: int) -> list[Written]:
    """带34 or 带两张, read as if it followed a card."""
    tree = parse("3" + lower(text), "action")
    named = [
        card._replace(start=card.start + start - 1, end=card.end + start - 1) for card in _cards_in(tree)[1:]
    ]
    counted = [token for token in tokens(tree) if token.type == "KICKERS"]
    return named + [card for token in counted for card in _unnamed_kickers(token, start - 1)]


def _may_be_count(value: str, written: list[Written]) -> bool:
    """Whether a lone digit after 带 is just as many kickers as the cards before it take."""
    *body, last = written
    digit = value[last.start : last.end]
    if not (body and terminal("NUMERAL").fullmatch(digit) and value[: last.start].rstrip(" ").endswith("带")):
        return False
    copies = set(Counter(card.card & RANK for card in body).values())
    return (copies == {3} and number(digit) * 3 == len(body) * 2) or (
        len(body) == 4 and copies == {4} and number(digit) in (2, 3)
    )


def _refuse_lost_suits(written: list[Written]) -> None:
    """An encoding without ♠ saves `♠4 ♥5` as `?4 ?5`, which would count as four cards."""
    known = [card for card in written if card.card]
    ends = {card.end for card in written if not card.card}
    starts = {card.start for card in written if not card.card}
    # A suit in emoji style leaves two marks.
    few = len(ends) in (len(known), 2 * len(known)) and len(known) > 1
    before = all(card.start in ends for card in known) and (few or len(known) == len(ends) == 1)
    if known and (before or (few and all(card.end in starts for card in known))):
        raise Unreadable(Code.SYNTAX.case("lost-suits"), written[0].start, written[-1].end)


def _refuse_spelt_out(tree: Node, written: list[Written]) -> None:
    """`对5 5` is far more likely a pair than the bomb that it would add up to."""
    if tree.data == "play" and len(written) > 2 and len({card.card for card in written}) == 1:
        first = [card for card in written if card.start == written[0].start]
        if (
            len(first) * 2 - 1 == len(written)
            and not written[0].declared
            and written[-1].start > first[0].end
        ):
            raise Unreadable(Code.SYNTAX.case("repeat"), written[0].start, written[-1].end)


class Asides(NamedTuple):
    """What follows the cards, in brackets or not."""

    tags: list[str]  # their terminals
    facts: list[tuple[FactKind, int]]
    remarks: list[str]
    kickers: tuple[str, int] | None  # their text, and where it starts


def read_asides(tree: Node, value: str, kind: Kind) -> Asides:
    tags, facts, remarks, kickers = [], [], [], None
    for token in tokens(tree):
        if token.type == "TAG":
            tags.append(token.strip(" ,"))
        elif token.type == "FACT":
            facts += facts_in(token)
        elif token.type == "REMARK":
            start, end = stretch(token)
            start += token.index("(")
            inside = value[start + 1 : end - 1].strip(" ")
            if (
                kind is PLAY
                and inside.startswith(("带", "+"))
                and not kickers
                and could_be_cards("3" + inside)
            ):
                kickers = inside, value.index(inside, start)
                continue
            pieces = [piece.strip(" .") for piece in _parted(inside)]
            named = [piece for piece in pieces if not terminal("TAG").sub("", lower(piece))]
            tags += [tag[0].strip(" ") for piece in named for tag in terminal("TAG").finditer(lower(piece))]
            for piece in pieces if kind in (SHOWS, Kind.STATES) else ():
                if stated := facts_in(lower(piece)):
                    facts += stated
                    named.append(piece)
            remark = ", ".join(piece for piece in pieces if piece not in named) if any(named) else inside
            if is_plainly_spelt(remark) and could_be_cards(remark.lstrip("带+=当 ")):
                raise Unreadable(Code.SYNTAX.case("cards-in-remark"), start, end, inside=inside)
            remarks += [remark] if remark else []
    return Asides([meaning(tag, "tag") for tag in tags], facts, remarks, kickers)


def _parted(remark: str) -> list[str]:
    """At its commas, and after a word that undoes the play, as in `rejected: too low`."""
    if undone := pattern_of("(?:<REJECTED>|<WITHDRAWN>)(?= by |: ?| - )").match(lower(remark)):
        remark = f"{undone[0]},{remark[undone.end() :].lstrip(':- ')}"
    return remark.replace(";", ",").split(",")


def could_be_cards(text: str) -> bool:
    try:
        tree = parse(lower(text), "action")
        return bool(_cards_in(tree)) and tree.data == "play"
    except Unreadable:
        return False


def is_plainly_spelt(text: str) -> bool:
    """Whether any cards in it are spelt as no name or ordinary word is: not as 丁, 老K, `Sa` or `ha`."""
    text = lower(text)
    suit_first = terminal("SUIT_LETTER").match(text) and terminal("RANK").match(text, 1)
    return not suit_first and all(
        rank[0].isascii() and len(rank[0]) < 3 for rank in terminal("RANK").finditer(text)
    )


def read_cards(value: str) -> tuple[Action, list[Written]]:
    """A row of cards with no verb, such as the stock."""
    verb = "holds "
    try:
        action, written = read_action(verb + value)
    except Unreadable as error:
        error.start = max(0, error.start - len(verb))
        error.end = error.end and error.end - len(verb)
        raise
    return action, [card._replace(start=card.start - len(verb), end=card.end - len(verb)) for card in written]


def without_stop(value: str) -> str:
    """A full stop or a comma at the end says nothing, unlike the dots of `shows 7 8 ...`."""
    has_more = "..." in value and pattern_of("<SHOWS>.*(?:<RANK>|[*王])<AND_MORE> *").fullmatch(lower(value))
    return value.rstrip(" " if has_more else " .,")
