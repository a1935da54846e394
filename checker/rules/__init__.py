"""The rules of both games. Nothing here knows of text."""

from functools import lru_cache

from ..model.settings import Settings
from .family import Rules
from .gandengyan import Gandengyan
from .house import HOUSE_RULES
from .paodekuai import Paodekuai
from .rooms import ROOMS, Family

__all__ = ["Rules", "rules_for"]

# Besides the rules on shapes, only these bear on how a play is read, beaten or forced.
_OF_PLAYS = ("deck", "decks", "must-beat", "split-bombs")


@lru_cache(maxsize=512)
def rules_for(room: str, settings: Settings = ()) -> Rules:
    family = Gandengyan if ROOMS[room].family is Family.GANDENGYAN else Paodekuai
    rules = family(ROOMS[room], settings)
    of_plays = tuple([each for each in settings if HOUSE_RULES[each[0]].shapes or each[0] in _OF_PLAYS])
    if of_plays != settings and (plainer := rules_for(room, of_plays)).copies == rules.copies:
        rules.share_rulings(plainer)
    return rules
