"""What the score form asks besides the cards left: the facts that this table's scoring turns on."""

from typing import Any, Literal, NamedTuple

from ..model.actions import Action, FactKind, Kind
from ..model.cards import WILD
from ..model.scores import Doubt
from ..rules import Rules
from ..rules.house import OWN_STAKES, Liability
from ..rules.scoring.settling import facts_wanted
from ..words import Words
from ..writing.statements import header_line

MOST_STAKED = 20  # by taps


class Question(NamedTuple):
    what: FactKind
    of: Literal["table", "player", "loser"]
    label: str  # its key in the catalogue, after `ask-`
    most: int = 0  # 0 for yes or no


class Asked(NamedTuple):
    questions: list[Question]
    cards: bool  # which cards each loser holds
    bomb_sizes: list[int]  # those that a bomb may have, if that matters


def asked_at(rules: Rules) -> Asked:
    wanted, house = facts_wanted(rules), rules.house
    questions = []
    if Doubt.WILDS in wanted and Doubt.CARDS not in wanted:  # or the cards will show them
        label = "jokers" if rules.room.jokers_wild else "wilds"
        questions.append(Question(FactKind.WILDS, "loser", label, rules.copies[WILD]))
    if rules.bombs_double:
        questions.append(Question(FactKind.BOMBS, "table", "bombs", rules.most_bombs()))
    else:
        questions.append(Question(FactKind.BOMBS, "player", "own-bombs", rules.most_bombs()))
    if not rules.full_hand_is_shut_out:
        questions.append(Question(FactKind.SHUT_OUT, "loser", "shut-out"))
    if house.liability is Liability.YES:
        questions.append(Question(FactKind.LIABLE, "loser", "liable"))
    if Doubt.BIRD in wanted:
        questions.append(Question(FactKind.BIRD, "player", "bird"))
    if rules.changed.get("side-stake") == OWN_STAKES:
        questions.append(Question(FactKind.STAKE, "player", "stake", MOST_STAKED))
    sizes = range(rules.shortest_bomb, rules.longest_bomb + 1) if Doubt.BOMB_SIZES in wanted else ()
    return Asked(questions, Doubt.CARDS in wanted, list(sizes))


def question_for_page(question: Question, words: Words) -> dict[str, Any]:
    """`says` has the notation for each answer."""
    what, of, label, most = question
    chinese = Words("zh", (), words.rules)
    numbers = range(max(1, most) + 1)
    if of == "table":
        says = [header_line(what, number, chinese) for number in numbers]
    else:
        says = [chinese.notation.action(Action(Kind.STATES, facts=((what, number),))) for number in numbers]
    return {
        "what": what,
        "of": of,
        "label": words(f"web.ask-{label}"),
        "says": says if most else ["", says[1]],
        "counted": bool(most),
        "onlyOne": what in (FactKind.LIABLE, FactKind.BIRD),
    }
