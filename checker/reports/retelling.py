"""How notes or a sheet's row were understood, as a player would say it. The JSON has it as notation."""

from ..model.actions import PLAY, SHOWS, Action
from ..model.events import Event
from ..results.verdict import Verdict
from ..words import LANGUAGES, Words, plain
from ..writing.records import header_lines, record_lines
from ..writing.statements import header_line, key_word, move_line


def retold(verdict: Verdict, words: Words, brief: bool = False) -> list[str]:
    """A line for each thing that was understood; none for a record that is notation itself.

    If `brief`, the players are left to their moves, and the moves share a line.
    """
    record = verdict.record
    if not record.read_as:
        return []
    if not record.players:  # it was refused, and only this text tells of its other lines
        lines = record.read_as.splitlines()
        return [plain(_if_out(line, words)) for line in lines if not _is_omit(line)]
    headers = [plain(line) for line in header_lines(record, words) if not _is_omit(line)]
    if not brief:
        return [*headers, *what_happened(verdict, words)]
    plain_ones = (header_line("game", record.room, words), header_line("players", record.players, words))
    headers = [words.as_room(record.room or ""), *(line for line in headers if line not in plain_ones)]
    return [*headers, words("answer.draft-comma").join(what_happened(verdict, words))]


def place_of(verdict: Verdict, words: Words) -> list[str]:
    """The stage, the table and the round, as far as the text gave them."""
    record = verdict.record
    values = {
        "stage": record.label("stage"),
        "table": record.label("table"),
        "round": record.round_written and record.round,
    }
    return [plain(header_line(key, value, words)) for key, value in values.items() if value]


def what_happened(verdict: Verdict, words: Words) -> list[str]:
    """The moves, the facts, the result and the referee's decisions."""
    record = verdict.record
    told = {
        move_line(event, words): _told(event, words) for event in (*record.holds, *record.events) if event
    }
    lines = record_lines(record, words)[len(header_lines(record, words)) :]
    return [told.get(line, plain(line)) for line in lines]


def _told(event: Event, words: Words) -> str:
    action, player = event.action, words.players[event.seat]
    written = words.notation.action(action)
    if action.kind is SHOWS and not (action.cards or action.more or action.number):
        asides = written.removeprefix(words.notation.action(Action(SHOWS)))
        return words("answer.went-out", player=player) + plain(asides)
    if action.kind is SHOWS and action.more and action.cards and action.plain:
        return words("answer.holds-some", player=player, cards=action.cards)
    key = "answer.played" if action.kind is PLAY else "answer.did"
    return words(key, player=player, what=written)


def _is_omit(line: str) -> bool:
    return line.startswith(tuple(key_word("omit", each) + each.notation.word(": ") for each in _spellings()))


def _if_out(line: str, words: Words) -> str:
    for each in _spellings():
        player, out, asides = line.partition(each.notation.word(": ") + each.notation.action(Action(SHOWS)))
        if out:
            return words("answer.went-out", player=player) + asides
    return line


def _spellings() -> list[Words]:
    return [Words(lang) for lang in LANGUAGES]
