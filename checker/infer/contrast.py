"""The few traits that best set some cases apart from others."""

from collections import Counter
from collections.abc import Iterator
from math import log
from typing import NamedTuple

from ..results.causes import Trait

MOST_TRAITS = 3
BEAM = 5  # conditions that are tried with a further trait
# With about a hundred traits to choose from, one of them gains this much by chance.
COST_OF_A_TRAIT = log(100)

Cases = list[tuple[tuple[Trait, ...], int]]  # the traits of each, and how many are alike


class _Condition(NamedTuple):
    worth: float
    traits: tuple[Trait, ...]


def size_of(cases: Cases) -> int:
    return sum(count for _, count in cases)


def having(traits: tuple[Trait, ...], cases: Cases) -> Cases:
    for trait in traits:
        cases = [case for case in cases if trait in case[0]]
    return cases


def telling_apart(these: Cases, others: Cases) -> tuple[Trait, ...]:
    """Traits that many of these have all of, and few of the others. Empty if chance would do as well."""
    best = _Condition(0, ())
    beam = [best]
    for _ in range(MOST_TRAITS):
        narrower = [each for condition in beam for each in _narrowed(condition.traits, these, others)]
        beam = sorted(narrower, key=lambda condition: -condition.worth)[:BEAM]
        if beam and beam[0].worth > best.worth:
            best = beam[0]
    return _plainest(best.traits, having(best.traits, these), others) if best.traits else ()


def _plainest(traits: tuple[Trait, ...], these: Cases, others: Cases) -> tuple[Trait, ...]:
    """Each trait gives way to the earliest one that all of these have, and that lets no more others in."""
    counts, everyone = _counted(these), size_of(these)
    shared = [trait for trait in these[0][0] if counts[trait] == everyone]
    let_in = size_of(having(traits, others))
    for old in traits:
        rest = tuple(trait for trait in traits if trait != old)
        left = _counted(having(rest, others))
        traits = (*rest, next(new for new in shared if left[new] <= let_in))
    return tuple(trait for trait in shared if trait in traits)


def _narrowed(traits: tuple[Trait, ...], these: Cases, others: Cases) -> Iterator[_Condition]:
    """The conditions of one trait more, where that trait rules some of the others out."""
    all_these, all_others = size_of(these), size_of(others)
    others = having(traits, others)
    among_others, still_in = _counted(others), size_of(others)
    seen = set()
    for trait, hits in _counted(having(traits, these)).items():
        misses = among_others[trait]
        if misses == still_in or hits * all_others <= misses * all_these or (hits, misses) in seen:
            continue
        seen.add((hits, misses))
        inside, outside = _surprise(hits, misses), _surprise(all_these - hits, all_others - misses)
        gain = _surprise(all_these, all_others) - inside - outside
        yield _Condition(gain - COST_OF_A_TRAIT * (len(traits) + 1), (*traits, trait))


def _counted(cases: Cases) -> Counter[Trait]:
    counts: Counter[Trait] = Counter()
    for traits, count in cases:
        for trait in traits:
            counts[trait] += count
    return counts


def _surprise(these: int, others: int) -> float:
    """The information, in nats, that it takes to say which of so many mixed cases are which."""
    return -sum(count * log(count / (these + others)) for count in (these, others) if count)
