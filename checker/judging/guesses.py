"""What the writer of an unreadable line probably meant. A guess is only ever shown, never used."""

from ..inputs.common import keys
from ..inputs.common.house import is_negated, labels_for
from ..inputs.common.names import one_slip_apart
from ..inputs.notation.headers import FREE_TEXT
from ..inputs.notation.repairs import closest, repaired
from ..model.codes import Code
from ..model.findings import Fault
from ..model.keys import KEYS
from ..rules.rooms import ROOMS
from ..words import catalogue


def add_guess(fault: Fault, room: str | None = None) -> Fault:
    """A corrected statement, or a room, key, rule or player."""
    values = fault.values
    if "guess" in values:
        return fault
    if "near" in values:
        values["guess"] = closest(values["near"], values["among"])
    elif fault.case == Code.BAD_HEADER.case("room"):
        values["guess"] = closest(values["typed"], [*ROOMS, *catalogue("zh", "room").values()])
    elif fault.case == Code.BAD_HEADER.case("rule"):
        values["guess"] = _rule_meant(values["label"], room)
    elif fault.case == Code.UNKNOWN_KEY.case():
        values["guess"] = _key_meant(values["typed"], values["rest"])
    elif "declared" in values:
        values["guess"] = repaired(values["part"], values["names"])
    return fault


def _rule_meant(typed: str, room: str | None) -> str | None:
    """Only a slip away, and never a label that says the opposite."""
    alike = [label for label in labels_for(room) if is_negated(label) == is_negated(typed) and len(label) > 2]
    near = [label for label in alike if one_slip_apart(typed, label)]
    return near[0] if len(near) == 1 else closest(typed, alike) if typed.isascii() else None


def _key_meant(typed: str, value: str) -> str | None:
    """Among the labels only: a slip in any other key has had its error."""
    if keys.GAME.read_or_none(value):
        return "game"
    labels = [word for key in KEYS if key in FREE_TEXT for word in (key, KEYS[key]) if word.isascii()]
    return next((word for word in sorted(labels) if one_slip_apart(typed.lower(), word)), None)
