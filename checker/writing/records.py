"""A whole record in the one written form."""

from ..model.actions import Action, FactKind, Kind
from ..model.events import NO_SEAT, Event
from ..model.record import Fact, GameRecord
from ..words import Words
from .statements import bombs_line, header_line, key_word, move_line


def record_lines(record: GameRecord, words: Words, among_others: bool = False) -> list[str]:
    """`among_others` also states each default that a later round would else inherit from the one before."""
    events = [event for event in (*record.holds, *record.events) if event]
    in_moves = {(what, event.seat, number) for event in events for what, number in event.action.facts}
    by_cards = {bomb.order for bomb in record.stated_bombs}
    counted = [
        fact for fact in record.facts if fact[:3] not in in_moves and fact.origin.order not in by_cards
    ]
    facts = [bombs_line(record.stated_bombs, words)] if by_cards else []
    facts += [_fact_line(fact, words) for fact in counted]
    lines = header_lines(record, words, among_others)
    lines += [*(move_line(event, words) for event in events), *dict.fromkeys(facts)]
    if record.claim:
        scores = record.claim.scores
        lines.append(header_line("result", scores and list(zip(words.players, scores, strict=True)), words))
    return lines + ruling_lines(record, words)


def header_lines(record: GameRecord, words: Words, among_others: bool = False) -> list[str]:
    if record.only_scores:
        return _heads_of_scores(record, words)
    values = {
        "game": record.room,
        "round": record.round_written and record.round,
        "players": words.players,
        "base": (record.base != 1 or among_others) and record.base,
        "dealer": record.dealer is not None and words.players[record.dealer],
        "rules": _house_rules(record, words),
        "omit": record.omit,
        "stock": record.stock and record.stock.action.cards,
    }
    stated = ("rules", "omit") if among_others else ()
    lines = [header_line(key, value, words) for key, value in values.items() if value or key in stated]
    below_round = bool(values["game"]) + bool(values["round"])
    lines[below_round:below_round] = [header_line(key, text, words) for key, text in record.labels]
    return lines


def _heads_of_scores(record: GameRecord, words: Words) -> list[str]:
    round = record.round_written and record.round
    values: list[tuple[str, object]] = [("scores-only", True), ("round", round), *record.labels]
    values += [("players", words.players)] * record.is_game  # a fine names its own player
    return [header_line(key, value, words) for key, value in values if value]


def ruling_lines(record: GameRecord, words: Words) -> list[str]:
    """The referee's penalties, scores, aliases, confirmation and void."""
    lines = [
        header_line("penalty", [(words.players[seat], amount, reason)], words)
        for seat, amount, reason in record.penalties
    ]
    if record.ruled:
        scores = list(zip(words.players, record.ruled.scores, strict=True))
        lines.append(header_line("ruled", (scores, record.ruled.reason), words))
    lines += [header_line("alias", [(other, name)], words) for other, name, _ in record.aliases]
    rulings = {"confirmed": record.confirmed, "void": record.void}
    return lines + [header_line(key, text, words) for key, text in rulings.items() if text is not None]


def _house_rules(record: GameRecord, words: Words) -> list[tuple[str, str | int]]:
    changed = words.rules.changed if words.rules else {}
    return [(name, value) for name, value in record.settings or () if name in changed]


def _fact_line(fact: Fact, words: Words) -> str:
    if fact.seat != NO_SEAT:
        return move_line(Event(Action(Kind.STATES, facts=((fact.what, fact.number),)), fact.seat), words)
    if fact.what is FactKind.BOMBS:
        return header_line("bombs", fact.number, words)
    return key_word("no-wilds", words)
