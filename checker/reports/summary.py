"""`--format summary`: findings on one screen, by code and by cause."""

from typing import NamedTuple

from ..model.codes import Code
from ..model.findings import Fault
from ..results.causes import Cause, Gap, Group, Kind, Trait
from ..results.verdict import Verdict
from ..words import Words
from . import report
from .layout import SEVERITY_STYLES
from .report import Report, Source, first_names

MOST_LINES = 48  # of groups


class _Detail(NamedTuple):
    causes: int  # of each code
    lines: int  # under each cause


# The first of these that fits the screen is taken.
_DETAILS = [_Detail(9, 4), _Detail(9, 2), _Detail(6, 2), _Detail(4, 2), _Detail(4, 1), _Detail(2, 1)]
_DETAILS += [_Detail(2, 0), _Detail(0, 0)]


class Summary(Report):
    counts_ids = True
    explains = True

    def game(self, source: Source, verdict: Verdict, faults: list[Fault]) -> str:
        return ""

    def tail(self, summary: report.Summary) -> str:
        for detail in _DETAILS:
            lines = [line for each in summary.causes.items() for line in self._lines(*each, detail)]
            if len(lines) <= MOST_LINES:
                break
        if not self.quiet:
            lines += [""] * bool(lines) + summary.lines(self.words, codes=False)
        return "".join(line + "\n" for line in lines)

    def aside(self, summary: report.Summary) -> list[str]:
        return []

    def _lines(self, code: Code, causes: list[Cause], detail: _Detail) -> list[str]:
        words = self.words
        label = self.screen.paint(
            f"{words(f'severity.{code.severity}')} {code}", SEVERITY_STYLES[code.severity]
        )
        if not detail.causes or (len(causes) == 1 and not causes[0].rule):
            heading = label + words("groups.all", **self._values(causes))
            return [heading, *_about(causes[0], words)[: detail.lines]]
        lines = [label + words("groups.code", count=sum(cause.group.games for cause in causes))]
        # What no house rule explains is the likelier to be a bug.
        causes = sorted(causes, key=lambda cause: (cause.rule is not None, -cause.group.games))
        for cause in causes[: detail.causes]:
            if cause.rule:
                lines.append(words("groups.rule", rule=words.setting(*cause.rule), **self._values([cause])))
            else:
                lines.append(words("groups.unexplained", **self._values([cause])))
            lines += _about(cause, words)[: detail.lines]
        if rest := causes[detail.causes :]:
            lines.append(words("groups.others", **self._values(rest)))
        return lines

    def _values(self, causes: list[Cause]) -> dict[str, object]:
        count, first = Group.merged(cause.group for cause in causes)
        return {"count": count, "games": first_names([game.name for game in first], count, self.words)}


def _about(cause: Cause, words: Words) -> list[str]:
    """The most telling first."""
    lines = []
    if cause.shared and cause.right:
        key = "groups.shared-by-right" if cause.right_alike else "groups.shared-by-none"
        traits = _traits(cause.shared, words)
        lines.append(words(key, traits=traits, count=cause.right_alike, right=cause.right))
    elif cause.shared:
        lines.append(words("groups.shared", traits=_traits(cause.shared, words)))
    if cause.kind is not Kind.LOSS:
        lines.append(words(f"groups.{cause.kind}"))
    if cause.gaps:
        gaps = [_gap(gap, cause, words) for gap in cause.gaps]
        if others := cause.group.games - sum(gap.games for gap in cause.gaps):
            gaps.append(words("groups.other-gaps", count=others))
        lines.append(words(f"groups.{cause.measure}", gaps=words("grammar.then").join(gaps)))
    example = cause.group.first[0]
    if example.headline:
        lines.append(
            words("groups.example", game=first_names([example.name], 1, words), text=example.headline)
        )
    return lines


def _gap(gap: Gap, cause: Cause, words: Words) -> str:
    size = f"+{gap.size}" if gap.size > 0 and cause.measure != "ratio" else str(gap.size)
    if gap.games == cause.group.games:
        return size
    text = words("groups.gap", size=size, count=gap.games)
    return text + words("grammar.aside", text=_traits(gap.when, words)) if gap.when else text


def _traits(traits: tuple[Trait, ...], words: Words) -> str:
    return words.join(said_of(trait, words) for trait in traits)


def said_of(trait: Trait, words: Words) -> str:
    texts = words.entry(f"traits.{trait.name}")
    if isinstance(texts, str):
        text = texts
    elif trait.or_more:
        text = texts["some"] if trait.value == 1 else texts["or-more"]
    elif trait.value == 0:
        text = texts["none"]
    else:
        text = texts.get("exactly") or texts["some"]
    return words.fill(text, {"value": trait.value})
