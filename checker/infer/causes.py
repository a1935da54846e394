"""A log's findings, grouped by cause: the house rule that would explain them, and what they share."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from ..judging.remedies import PRICES, Paid, pays_otherwise
from ..model.codes import Code
from ..model.settings import Setting
from ..results.causes import Cause, Example, Gap, Group, Kind, Trait
from ..rules.house import HOUSE_RULES
from .clues import OF_THE_RESULT, Clue, Clues
from .contrast import Cases, having, size_of, telling_apart
from .losses import Gaps, Loser

# These keep the memory flat. Later games are still counted, but are grouped by house rule alone.
MOST_CLUES = 10_000  # different ones, of one code
MOST_RIGHT = 5_000  # different losers whose scores are right
MOST_PAID = 1_000  # games with a right result, on which a scoring rule is tried

MOST_CAUSES = 8  # of one code
MOST_GAPS = 3
PLAINEST = 4  # the largest denominator of a gap that reads as a rule
FEW, MANY, MOST, NEARLY_ALL = 0.25, 0.4, 0.5, 0.9  # shares of a group's games
FEWEST = 3  # games in which a trait is more than chance

Pool = dict[Clue, Group]


class Causes:
    def __init__(self) -> None:
        self.games = 0
        self.rooms: set[str | None] = set()
        self.pools: dict[Code, Pool] = {}
        self.right: Counter[Loser] = Counter()
        self.paid: list[Paid] = []
        self.all_paid = 0

    def add(self, game: Clues) -> None:
        self.games += 1
        self.rooms.add(game.room)
        if len(self.right) < MOST_RIGHT:
            self.right.update(game.right)
        if game.paid:
            self.all_paid += 1
            if len(self.paid) < MOST_PAID:
                self.paid.append(game.paid)
        for code, (clue, headline) in game.findings.items():
            pool = self.pools.setdefault(code, {})
            if len(pool) >= MOST_CLUES and clue not in pool:
                clue = Clue(clue.rules)
            pool[clue] = pool.get(clue, Group(0, [])).joined_by(Example(self.games, game.name, headline))

    def found(self) -> dict[Code, list[Cause]]:
        return {code: self.of(code) for code in Code if code in self.pools}

    def of(self, code: Code) -> list[Cause]:
        pool = self.pools.get(code, {})
        if code not in OF_THE_RESULT:
            return list(self._of_moves(pool))
        return list(self._of_results(pool))

    def _of_moves(self, pool: Pool) -> Iterator[Cause]:
        while rule := _commonest_rule(pool):
            members, pool = _split(pool, {clue for clue in pool if rule in clue.rules})
            yield Cause(_group(members), rule, self._shared(members))
        for _ in range(MOST_CAUSES):
            if not (traits := self._common(pool)):
                break
            members, pool = _split(pool, {clue for clue in pool if traits <= set(clue.traits)})
            if not members:
                break
            yield Cause(_group(members), None, self._shared(members))
        if pool:
            yield Cause(_group(pool), None, self._shared(pool))

    def _trait_counts(self, pool: Pool) -> Counter[Trait]:
        counts: Counter[Trait] = Counter()
        for clue, group in pool.items():
            for trait in clue.traits:
                if trait.name != "room" or len(self.rooms - {None}) > 1:
                    counts[trait] += group.games
        return counts

    def _common(self, pool: Pool) -> set[Trait]:
        """What nearly all of these moves have, or else the one trait that many do."""
        counts, games = self._trait_counts(pool), _games(pool)
        if nearly_all := {trait for trait, count in counts.items() if count >= NEARLY_ALL * games}:
            return nearly_all
        # Any one of three players makes many of the moves.
        likely = [trait for trait, _ in counts.most_common() if trait.name != "player"]
        return {trait for trait in likely[:1] if counts[trait] >= max(FEWEST, MANY * games)}

    def _shared(self, pool: Pool) -> tuple[Trait, ...]:
        games = _games(pool)
        shared = [trait for trait, count in self._trait_counts(pool).items() if count == games > 1]
        return tuple(trait for trait in shared if trait.name != "player" or games > FEWEST)

    def _of_results(self, pool: Pool) -> Iterator[Cause]:
        """Traits come first here, since some number for a cap or a price explains almost any one result."""
        right = [(loser.traits(), count) for loser, count in self.right.items()]
        for _ in range(MOST_CAUSES):
            if not pool:
                return
            kind = _commonest_kind(pool)
            alike = {clue: group for clue, group in pool.items() if clue.kind is kind}
            traits = _cause_of(_cases(alike), right)
            members, rest = _split(pool, {clue for clue in alike if set(traits) <= set(_traits(clue))})
            if rule := self._borne_out(members):
                members, rest = _split(pool, {clue for clue in pool if rule in clue.rules})
                traits = telling_apart(_cases(members), right)
            yield _result_cause(members, rule, traits, right)
            pool = rest
        if pool:
            yield Cause(_group(pool))

    def _borne_out(self, pool: Pool) -> Setting | None:
        """A rule that explains many of these games, and that the right results do not speak against."""
        games = _games(pool)
        for rule, explained in _rule_counts(pool).most_common():
            # A number that was picked to fit the scores has more to prove.
            is_fitted = HOUSE_RULES[rule[0]].any_number and rule[1] not in (0, "none")
            if explained <= (MOST if is_fitted else MANY) * games:
                continue
            # Only a price can be tried on the right results, and a few games fit some other rule by chance.
            if rule[0] not in PRICES and self.paid and (explained == 1 or explained < NEARLY_ALL * games):
                continue
            against = sum(pays_otherwise(rule, paid) for paid in self.paid)
            if not against or against * self.all_paid / len(self.paid) <= FEW * explained:
                return rule
        return None


def _cause_of(wrong: Cases, right: Cases) -> tuple[Trait, ...]:
    """Traits that are only somewhat commoner among the wrong scores would cut one cause in two."""
    traits = telling_apart(wrong, right)
    if not traits:
        return ()
    of_wrong, of_right = (size_of(having(traits, cases)) / size_of(cases) for cases in (wrong, right))
    return traits if of_wrong >= NEARLY_ALL or of_right <= FEW * of_wrong else ()


def _result_cause(pool: Pool, rule: Setting | None, traits: tuple[Trait, ...], right: Cases) -> Cause:
    # Something sets any one game apart from the rest.
    if not 1 < _games(pool) == size_of(having(traits, _cases(pool))):
        traits = ()
    kinds = {clue.kind for clue in pool}
    kind = kinds.pop() if len(kinds) == 1 else Kind.LOSS
    alike = size_of(having(traits, right))
    return Cause(_group(pool), rule, traits, kind, alike, size_of(right), *_commonest_gaps(pool))


def _commonest_kind(pool: Pool) -> Kind:
    return max(Kind, key=lambda kind: sum(group.games for clue, group in pool.items() if clue.kind is kind))


def _split(pool: Pool, chosen: set[Clue]) -> tuple[Pool, Pool]:
    members = {clue: group for clue, group in pool.items() if clue in chosen}
    return members, {clue: group for clue, group in pool.items() if clue not in chosen}


def _games(pool: Pool) -> int:
    return sum(group.games for group in pool.values())


def _group(pool: Pool) -> Group:
    return Group.merged(pool.values())


def _traits(clue: Clue) -> tuple[Trait, ...]:
    return clue.loser.traits() if clue.loser else ()


def _cases(pool: Pool) -> Cases:
    return [(clue.loser.traits(), group.games) for clue, group in pool.items() if clue.loser]


def _rule_counts(pool: Pool) -> Counter[Setting]:
    counts: Counter[Setting] = Counter()
    for clue, group in pool.items():
        counts.update(dict.fromkeys(clue.rules, group.games))
    return counts


def _commonest_rule(pool: Pool) -> Setting | None:
    return next((rule for rule, _ in _rule_counts(pool).most_common(1)), None)


def _commonest_gaps(pool: Pool) -> tuple[str, tuple[Gap, ...]]:
    """In the measure by which the most games are off alike."""
    by_measure: dict[str, list[Gap]] = {}
    for measure in Gaps._fields:
        counts: Counter[Fraction] = Counter()
        for clue, group in pool.items():
            if (size := getattr(clue.gaps, measure)) is not None:
                counts[size] += group.games
        by_measure[measure] = [Gap(size, games, ()) for size, games in counts.most_common(MOST_GAPS)]
    measure = max(by_measure, key=lambda each: _regularity(by_measure[each]))
    if sum(gap.games for gap in by_measure[measure]) < MOST * _games(pool):
        return "", ()
    gaps = []
    for gap in by_measure[measure]:
        alike, unlike = _split(pool, {clue for clue in pool if getattr(clue.gaps, measure) == gap.size})
        gaps.append(gap._replace(when=_deciding(_cases(alike), _cases(unlike))))
    return measure, tuple(gaps)


def _regularity(gaps: list[Gap]) -> tuple[int, bool]:
    """Where the games are too few to tell, +10 says more than 26/21."""
    return (gaps[0].games, all(gap.size.denominator <= PLAINEST for gap in gaps)) if gaps else (0, False)


def _deciding(these: Cases, others: Cases) -> tuple[Trait, ...]:
    """Traits that nearly all of these have, and hardly any of the others."""
    traits = telling_apart(these, others)
    hits, misses = size_of(having(traits, these)), size_of(having(traits, others))
    return traits if hits >= NEARLY_ALL * (size_of(these) + misses) else ()
