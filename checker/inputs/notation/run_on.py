"""Finding the declared names in a line whose statements have no colons or semicolons."""

from collections.abc import Sequence

from ..common.names import name_at, plain_action
from ..common.parser import terminal
from .lines import Part, part_of


def split_at_names(folded: str, whole: Part, names: Sequence[str]) -> list[Part]:
    """The statements in this stretch, if it starts with a name: one for each name after a space or comma."""
    text = folded[whole.start : whole.end]
    if not (name := name_at(text, 0, names)):
        return []
    masked = terminal("REMARK").sub(lambda remark: "(" * len(remark[0]), text)
    starts, at = [(0, name)], len(name)
    while at < len(text):
        if masked[at - 1] in " ,." and (name := name_at(masked, at, names)):
            starts.append((at, name))
            at += len(name)
        at += 1
    parts = []
    for (start, name), (end, _) in zip(starts, [*starts[1:], (len(text), "")], strict=False):
        value = text[start + len(name) : end].lstrip(" ").removeprefix(":")
        parts.append(part_of(whole.start + start, name, whole.start + end - len(value), value))
    return parts


def runs_into_cards(part: Part, names: Sequence[str]) -> str | None:
    """A shorter name that this statement may belong to instead: `P12` is P1's 2, or P's 12."""
    typed = (part.subject or "") + part.value
    if part.at == part.start + len(part.subject or ""):
        for name in names:
            if (
                len(name) < len(part.subject or "")
                and name_at(typed, 0, [name])
                and plain_action(typed[len(name) :])
            ):
                return name
    return None
