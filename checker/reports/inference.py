"""What `gdylint infer` prints."""

from ..model.settings import Value
from ..results.inference import Evidence, Inference, Unexplained
from ..rules.house import HOUSE_RULES
from ..words import Words
from ..words.findings import word
from ..writing.statements import header_line
from .layout import Screen
from .report import first_names, shown_path
from .text import paragraphs


def inference_text(found: Inference, words: Words, screen: Screen) -> str:
    def block(title: str, items: list[str]) -> list[str]:
        return [screen.paint(title, "bold"), *(line for item in items for line in screen.lines("  - ", item))]

    # The first line is never wrapped, since it is there to be copied.
    blocks = [[header_line("rules", [each.setting for each in found.rules], words)]]
    blocks.append([line for text in _counts(found, words) for line in screen.lines("", text)])
    if found.rules:
        blocks.append(block(words("infer.evidence"), [_evidence(each, words) for each in found.rules]))
    if found.undecided:
        items = [_undecided(name, values, words) for name, values in found.undecided.items()]
        blocks.append(block(words("infer.undecided"), items))
    if found.unexplained:
        items = [_unexplained(each, words) for each in found.first_unexplained]
        if more := found.unexplained - len(items):
            items.append(words("infer.more", count=more))
        blocks.append(block(words("infer.unexplained", count=found.unexplained), items))
    return paragraphs(blocks)


def _counts(found: Inference, words: Words) -> list[str]:
    lines = [words("infer.explained", explained=found.weighed - found.unexplained, count=found.weighed)]
    if found.read > found.weighed:
        lines.append(words("infer.sampled", count=found.read))
    if found.without_result:
        lines.append(words("infer.without-result", count=found.without_result))
    return lines


def _evidence(evidence: Evidence, words: Words) -> str:
    rule, count = words.setting(*evidence.setting), len(evidence.games)
    if not count:
        return words("infer.unneeded", rule=rule)
    key = "infer.needed" if evidence.tried == evidence.among else "infer.needed-sampled"
    return words(
        key, rule=rule, count=count, tried=evidence.tried, games=first_names(evidence.games, count, words)
    )


def _undecided(name: str, values: list[Value | None], words: Words) -> str:
    other = words("infer.unreached" if values[0] == "none" else "infer.any-number")
    spelt: dict[Value | None, str] = {
        "yes": words("infer.yes"),
        "no": words("infer.no"),
        "none": words("infer.none"),
        None: other,
    }
    label = words.as_label(name)
    if words.notation.chinese:  # which has no word for a value such as `plain`, but a label that carries it
        spelt |= {
            value: words.setting(name, value)
            for value in HOUSE_RULES[name].phrases.values()
            if value not in spelt and isinstance(value, str)
        }
    return label + words("grammar.colon") + words.join((spelt.get(v, str(v)) for v in values), "or")


def _unexplained(game: Unexplained, words: Words) -> str:
    verdict = game.verdict
    finding = word(next(f for f in verdict.faults if f.is_error), words.about(verdict.players, verdict.rules))
    text = f"{shown_path(game.path)}:{finding.span.line}: {finding.code} {finding.headline}"
    if verdict.record.id:
        text += f" [{words('groups.id', id=verdict.record.id)}]"
    return text + words("infer.remedy", rule=words.setting(*game.remedy)) if game.remedy else text
