"""A word of cards, as the grammars parse it, to its cards."""

from typing import NamedTuple

from lark import Token

from ...model.cards import ACE, BIG_JOKER, JOKER, RANK, SMALL_JOKER, UNKNOWN, Cards
from ...model.codes import Code
from .meanings import rank_of, ranks_in, suit_of, wild_of
from .numbers import number
from .parser import Node, Unreadable, stretch, tokens


class Written(NamedTuple):
    """A card and where it stands in the value."""

    card: int
    start: int
    end: int
    declared: int = 0


def read_word(word: Node) -> list[Written]:
    atoms = word.children
    last = atoms[-1]
    kinds = {atom.type for atom in atoms if isinstance(atom, Token)}
    letter_first = isinstance(atoms[0], Token) and atoms[0].type == "SUIT_LETTER"
    suits_after = ("SUIT_LETTER" in kinds and not letter_first) or (
        isinstance(last, Token) and last.type == "SUIT"
    )
    if "RANGE" in kinds and (run := _run_of_copies(atoms)):
        return run
    cards: list[Written] = []
    index = 0
    while index < len(atoms):
        atom, beside = atoms[index], atoms[index + 1] if index + 1 < len(atoms) else None
        index += 1
        if not isinstance(atom, Token):
            repeated = _repeats(atom, atoms[index:]) if atom.data == "several" else 0
            cards += _several(atom) if atom.data == "several" else [_wild(atom)]
            index += repeated
            continue
        pair = (atom, beside) if suits_after else (beside, atom)
        rank, suit = (token if isinstance(token, Token) else None for token in pair)
        if rank and suit and rank.type == "RANK" and suit.type in ("SUIT", "SUIT_LETTER"):
            ends = sorted((*stretch(rank), *stretch(suit)))
            cards.append(Written(rank_of(rank) | suit_of(suit), ends[0], ends[-1]))
            index += 1
        else:
            cards += [Written(card, *stretch(atom)) for card in _atom(atom)]
    return cards


def _run_of_copies(atoms: list[Token | Node]) -> list[Written]:
    """33到55 is a run of pairs, and 333到444 an airplane."""
    copies = len(atoms) // 2 + 1
    found = [atom for atom in atoms if isinstance(atom, Token) and atom.type in ("RANK", "RANGE")]
    ranks = [rank for token in found for rank in ranks_in(token)]
    if len(atoms) not in (3, 5) or len(found) < len(atoms) or found[copies - 1].type != "RANGE":
        return []
    low, high = ranks[0], ranks[-1]
    if ranks != [low] * copies + [high] * copies or not low < high <= ACE:
        return []
    start, end = stretch(found[0])[0], stretch(found[-1])[1]
    return [Written(rank, start, end) for rank in range(low, high + 1) for _ in range(copies)]


def _atom(token: Token) -> Cards:
    if token.type == "RANK":
        return (rank_of(token),)
    if token.type == "UNKNOWN":
        return (UNKNOWN,)
    if token.type == "JOKERS":
        return (SMALL_JOKER, BIG_JOKER)
    if token.type == "RANGE":
        low, high = ranks_in(token)
        if not low + 1 < high <= ACE:
            raise Unreadable(Code.SYNTAX.case("range"), *stretch(token))
        return tuple(range(low, high + 1))
    raise Unreadable(Code.SYNTAX.case("suit"), *stretch(token))


def _wild(node: Node) -> Written:
    wild, *declared = tokens(node)
    rank = ranks_in(declared[0])[0] if declared else 0
    return Written(wild_of(wild), stretch(wild)[0], stretch((wild, *declared)[-1])[1], rank)


def _times(node: Node) -> int:
    times = tokens(node)[0]
    return 2 if times.type == "PAIR" else number(times[0])


def _several(node: Node) -> list[Written]:
    times, what = tokens(node)[0], node.children[1]
    one = Written(_atom(what)[0], *stretch(what)) if isinstance(what, Token) else _wild(what)
    one = one._replace(start=stretch(times)[0])
    if one.card == JOKER and _times(node) == 2:
        return [one._replace(card=SMALL_JOKER), one._replace(card=BIG_JOKER)]
    return [one] * _times(node)


def _repeats(node: Node, following: list[Token | Node]) -> int:
    """How many ranks after 对5 or 三个9 only spell it out: 对55 is a pair, not three cards."""
    first, count = _several(node)[0], 0
    for atom in following:
        if not (isinstance(atom, Token) and atom.type == "RANK" and rank_of(atom) == first.card & RANK):
            break
        count += 1
    if count not in (0, _times(node) - 1):
        raise Unreadable(Code.SYNTAX.case("repeat"), first.start, first.end + count)
    return count
