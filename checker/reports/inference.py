"""What `gdylint infer` prints."""

from ..model.settings import Value
from ..results.inference import Evidence, Fit, Fitting, Inference, NearlyHolding, Numbers, Unexplained
from ..rules.declaring import Group
from ..rules.house import HOUSE_RULES
from ..words import Words
from ..words.findings import word
from ..writing.statements import header_line
from .layout import Screen
from .report import first_names, shown_path
from .text import paragraphs

MOST_BREAKING = 20  # games that are named for a rule that nearly holds


def inference_text(found: Inference, words: Words, screen: Screen) -> str:
    def block(title: str, items: list[str]) -> list[str]:
        lines = screen.lines("", title, "bold")
        return lines + [line for item in items for line in screen.lines("  - ", item)]

    fit, chosen = found.fit, dict(each.setting for each in found.rules)
    evidence: dict[bool, list[str]] = {True: [], False: []}
    for each in found.rules:
        evidence[_is_of_moves(each)].append(_evidence(each, found.undecided.get(each.setting[0]), words))
    # The first line is never wrapped, since it is there to be copied.
    blocks = [[header_line("rules", [each.setting for each in found.rules], words)]]
    blocks.append([line for text in _counts(found, words) for line in screen.lines("", text)])
    blocks.append(block(words("infer.moves", legal=fit.legal, count=fit.games), evidence[True]))
    blocks.append(block(_scores(fit, words), evidence[False]))
    if found.nearly:
        blocks.append(block(words("infer.nearly"), [_nearly(each, words) for each in found.nearly]))
        blocks[-1] += screen.lines("", words("infer.nearly-next"))
    if undecided := {name: values for name, values in found.undecided.items() if name not in chosen}:
        items = [
            words.as_label(name) + words("grammar.colon") + _values(name, values, words)
            for name, values in undecided.items()
        ]
        blocks.append(block(words("infer.undecided"), items))
    if fit.unexplained:
        items = [_unexplained(each, words) for each in found.first_unexplained]
        if more := fit.unexplained - len(items):
            items.append(words("infer.more", count=more))
        blocks.append(block(words("infer.unexplained", count=fit.unexplained), items))
        blocks[-1] += screen.lines("", words("infer.unexplained-next"))
    return paragraphs(blocks)


def _counts(found: Inference, words: Words) -> list[str]:
    fit = found.fit
    lines = [words("infer.explained", explained=fit.games - fit.unexplained, count=fit.games)]
    if found.read > fit.games:
        lines.append(words("infer.sampled", count=found.read))
    if found.without_result and fit.results:
        lines.append(words("infer.without-result", count=found.without_result))
    return lines


def _scores(fit: Fit, words: Words) -> str:
    if not fit.results:
        return words("infer.no-results")
    return words(
        "infer.scores" if fit.scoring_fits else "infer.no-scoring", right=fit.right, count=fit.results
    )


def _is_of_moves(evidence: Evidence) -> bool:
    return (
        evidence.of_moves if evidence.games else HOUSE_RULES[evidence.setting[0]].group is not Group.SCORING
    )


def _evidence(evidence: Evidence, fitting: Fitting | None, words: Words) -> str:
    name, value = evidence.setting
    rule, count = words.setting(name, value), len(evidence.games)
    if not count:
        return words("infer.unneeded", rule=rule)
    key = "infer.needed" if evidence.tried == evidence.among else "infer.needed-sampled"
    games = first_names(evidence.games, count, words)
    text = words(key, rule=rule, count=count, tried=evidence.tried, games=games)
    if others := [each for each in fitting or () if each != value]:
        text += words("infer.or-else", values=_values(name, others, words))
    return text


def _nearly(nearly: NearlyHolding, words: Words) -> str:
    count = len(nearly.breaking)
    games = first_names(nearly.breaking, count, words, MOST_BREAKING)
    rule = words.setting(*nearly.setting)
    return words("infer.nearly-holds", rule=rule, kept=nearly.among - count, count=nearly.among, games=games)


def _values(name: str, values: Fitting, words: Words) -> str:
    return words.join((_value(name, value, words) for value in values), "or")


def _value(name: str, value: Value | Numbers, words: Words) -> str:
    if isinstance(value, Numbers):
        if value.most is not None:
            return words("infer.between", least=value.least, most=value.most)
        return words("infer.at-least", least=value.least) if value.least else words("infer.any-number")
    if value in ("yes", "no", "none"):
        return words(f"infer.{value}")
    # Chinese has no word for a value such as `plain`, but a label that carries it.
    if words.notation.chinese and isinstance(value, str) and HOUSE_RULES[name].phrase_for(value):
        return words.setting(name, value)
    return str(value)


def _unexplained(game: Unexplained, words: Words) -> str:
    verdict = game.verdict
    finding = word(next(f for f in verdict.faults if f.is_error), words.about(verdict.players, verdict.rules))
    text = f"{shown_path(game.path)}:{finding.span.line}: {finding.code} {finding.headline}"
    if verdict.record.id:
        text += f" [{words('groups.id', id=verdict.record.id)}]"
    if game.remedy:
        key = "infer.contradicted" if game.remedy.is_contradicted else "infer.too-few"
        text += words(key, rule=words.setting(*game.remedy.setting))
    return text
