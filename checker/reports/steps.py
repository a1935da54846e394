"""The steps of a trace in words, for the terminal and the page."""

from ..model.actions import ANNOUNCE, DRAW, PASS, PLAY, SHOWS
from ..model.cards import RANK, SMALL_JOKER, TWO, UNKNOWN, Cards
from ..model.combinations import Shape
from ..model.trace import Choices, HandView, Step
from ..words import Words

_VERBS = {PASS: "passes", DRAW: "draws", ANNOUNCE: "announces", SHOWS: "shows"}


def cards_of(hand: HandView) -> Cards:
    """A hand as far as it is known. One that nobody counted ends in a single unknown card."""
    if hand.size is None:
        return (*hand.known, UNKNOWN)
    return (*hand.known, *(UNKNOWN,) * (hand.size - len(hand.known))) if hand.size else ()


def hand_text(hand: HandView, words: Words) -> str:
    if hand.size is not None:
        return words.as_hand(cards_of(hand))
    return f"{words.as_cards(hand.known)} …" if hand.known else words("replay.unknown-hand")


def hand_after(step: Step, words: Words) -> str:
    """What is left, if the step changed a hand without emptying it."""
    hand = step.after.hands[step.event.seat]
    changed = step.stands or (step.event.action.kind is DRAW and step.before.winner is None)
    return words("replay.hand", cards=hand_text(hand, words)) if changed and hand.size != 0 else ""


def move_text(step: Step, words: Words) -> str:
    """What the player did."""
    event, action = step.event, step.event.action
    if action.rejected:
        verb = f"rejected-{action.kind}"
    elif action.kind is PLAY:
        verb = "withdraws" if action.withdrawn else "leads" if step.leads else "beats"
    else:
        verb = _VERBS[action.kind]
    cards = step.shown if action.kind is SHOWS else action.cards
    if action.kind is SHOWS and action.more:
        verb = "shows-some" if cards else "is-not-out"
    elif action.kind is SHOWS and not cards:
        verb = "is-out"
    text = words(f"replay.{verb}", player=words.players[event.seat], play=action, cards=cards)
    asides = [words("replay.implied")] if event.implied else list(action.remarks)
    if action.announced:
        asides.insert(0, words(f"replay.announced-{''.join(map(str, action.announced))}"))
    return words("replay.with", text=text, asides=asides) if asides else text


def meaning(step: Step, words: Words) -> str:
    """A play's name, and what it beats."""
    if not step.stands:
        return ""
    play = step.event.action
    name = words.name(play, step.after.readings)
    if step.beaten:
        return name + words("grammar.then") + words("replay.beat-verdict", play=play, top=step.beaten.action)
    return name


def acquittal(step: Step, words: Words) -> tuple[str, str]:
    """What is right about a legal play, and by which rule."""
    play, readings = step.event.action, step.after.readings
    pair = words.only_a_pair(play, readings)
    # 345 is just a straight, but of 56王 the players want to know which.
    plain = len(readings) == 1 and all(card & RANK < SMALL_JOKER for card in play.cards)
    name = words.shapes(play, readings) if plain else words.name(play, readings)
    if not step.beaten:
        name = last_hand_only(step, words) if step.short else name
        return words("replay.lead-verdict" if step.leads else "answer.stands", play=play, name=name), pair
    text = words("replay.beat-verdict", play=play, top=step.beaten.action)
    if step.short:
        return text, last_hand_only(step, words)
    if pair:
        return text, words("answer.pair-as", rule=pair, name=name)
    if all(reading.power for reading in readings):
        on_bomb = all(top.power for top in step.before.readings)
        return text, words("answer.bombs" if on_bomb else "answer.bomb")
    return text, words("answer.follows", name=name, how=words(f"answer.{_by(step, words)}"))


def _by(step: Step, words: Words) -> str:
    """Only 干瞪眼 asks how much higher a follow is."""
    readings, tops = step.after.readings, step.before.readings
    if not (words.rules and words.rules.one_rank_up):
        return "higher"
    if any(reading.rank == top.rank + 1 for reading in readings for top in tops):
        return "next"
    return "two" if readings[0].rank == TWO else "higher"


def last_hand_only(step: Step, words: Words) -> str:
    readings = step.after.readings
    airplane = readings[0].shape is Shape.AIRPLANE
    name = words("answer.short-airplane") if airplane else words.shapes(step.event.action, readings[:1])
    return words("answer.short", name=name)


def outcome(step: Step, words: Words) -> str:
    """What the move brought to an end, if anything."""
    before, after = step.before, step.after
    if after.winner is not None and before.winner is None:
        return words("replay.goes-out", player=words.players[after.winner])
    if before.top and not after.top:
        return words("replay.wins-trick", player=words.players[before.top.seat])
    return ""


def listed(choices: Choices, words: Words) -> str:
    return words("grammar.list").join(map(words.as_play, choices.plays))


def caveats(choices: Choices, player: str, words: Words) -> list[str]:
    """How a list of legal plays falls short of being every one."""
    ways = {"kickers": choices.other_kickers, "wilds": choices.other_wilds, "hidden": choices.hidden_cards}
    return [words(f"replay.option-{way}", player=player) for way, applies in ways.items() if applies]


def situation(step: Step, words: Words, brief: bool = False) -> list[str]:
    """What there was to beat before a move, and what the player could do: if `brief`, a few of the plays."""
    table, choices, player = step.before, step.choices, words.players[step.event.seat]
    if step.event.action.kind not in (PLAY, PASS) or table.winner is not None:
        return []
    texts = [words("replay.no-top")]
    if top := table.top:
        name = words.name(top.action, table.readings)
        texts = [words("replay.to-beat", top=top.action, name=name, other=top.seat)]
    if not choices:
        in_turn = table.turn in (None, step.event.seat)
        return texts if in_turn else [*texts, words("replay.turn", other=table.turn)]
    options = words.as_plays(choices.plays) if brief else listed(choices, words)
    texts.append(words("replay.options" if options else "replay.no-options", player=player, options=options))
    if not (brief and options):
        texts += caveats(choices, player, words)
    duty = "may-pass" if choices.may_pass else "must-play" if table.top else "must-lead"
    return [*texts, words(f"replay.{duty}", player=player)]
