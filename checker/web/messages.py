"""The message in which a table's phone sends its games through a chat.

It is notation between two comments, so the command reads it as it is. The first comment has the time and the
phone's mark, and the last has the totals, which show whether it arrived whole:

    # 【牌桌成绩】2026-12-29 21:05:33 XMHWB
    玩法：跑得快十六张
    轮次：2；桌号：1；玩家：赵，钱，孙
    第1局；钱：剩 3张；孙：剩 5张
    第2局；赵：剩 2张；孙：剩 4张
    # 【合计】赵 +6，钱 +3，孙 -9

A message has all of its phone's evening. So the latest is all that the organiser needs, and a game that
it lacks has been deleted.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..inputs.common.fold import fold
from ..model.actions import SHOWS, Action, FactKind
from ..model.amounts import Number, digits, plus, times
from ..model.events import Event
from ..model.record import GameRecord
from ..results.verdict import Verdict
from ..words import LANGUAGES, Words
from ..writing.records import header_lines, record_lines
from ..writing.statements import header_line
from .records import changed, outcome, place_of, read, reworded, standalone

_NO_BOMBS = (FactKind.BOMBS, 0)


class Message(NamedTuple):
    mark: str
    sent: str
    games: list[Verdict]
    is_whole: bool


def write_message(games: Sequence[Verdict], mark: str, sent: str, words: Words) -> str:
    """In the shortest form that reads back as these games."""
    short = [_shortened(game) for game in games]
    # Only the cards left to each loser are a position without saying so.
    shorter = [reworded(game, omit=frozenset()) if game.only_cards_left else game for game in short]
    forms = (_lines(shorter, words, False), _lines(short, words, False), _lines(short, words, True))
    body = next((text for text in map("\n".join, forms) if _gists(read(text)) == _gists(games)), None)
    if body is None:
        body = "\n\n".join(_in_full(game, words) for game in games)
    head, foot = words("evening.message-head"), words("evening.message-foot")
    return f"# {head}{sent} {mark}\n{body}\n# {foot}{_totals(games, words)}"


def _gists(games: Sequence[Verdict]) -> list[object]:
    def gist(game: Verdict, record: GameRecord) -> object:
        return outcome(game), game.rules, record.base, record.round_written and record.round, place_of(record)

    return [gist(game, game.record) for game in games]


def _shortened(game: Verdict) -> Verdict:
    """Without "no bombs" and the winner's empty hand, as far as they go without saying."""
    if not game.only_cards_left:
        return game
    events = [_without_no_bombs(event) for event in game.record.events]
    facts = [fact for fact in game.record.facts if (fact.what, fact.number) != _NO_BOMBS]
    if outcome(short := changed(game, events=events, facts=facts)) == outcome(game):
        game = short
    events = [event for event in game.record.events if event.seat != game.winner or event.action.facts]
    return short if outcome(short := changed(game, events=events)) == outcome(game) else game


def _without_no_bombs(event: Event) -> Event:
    action = event.action
    if action.kind is not SHOWS or _NO_BOMBS not in action.facts or action.remarks:
        return event
    facts = tuple(fact for fact in action.facts if fact != _NO_BOMBS)
    return event.instead(Action(SHOWS, action.cards, facts=facts))


def _lines(games: Sequence[Verdict], words: Words, among_others: bool) -> Iterator[str]:
    """A line for each game, below the headers that it shares with those after it."""
    semicolon, above = words("evening.semicolon"), None
    for game in games:
        record, words = game.record, words.about(game.players, game.rules)
        heads = header_lines(replace(record, round_written=False), words, among_others)
        round = record.round if record.round_written else None
        if heads != above or not round or round == 1:
            yield from [""] * (above is not None)
            yield from filter(None, [heads[0], semicolon.join(heads[1:])])
        above = heads if round else []
        number = [header_line("round", round, words)] if round else []
        yield semicolon.join(number + _statements(record, words))


def _statements(record: GameRecord, words: Words) -> list[str]:
    """Headers come before the moves, where they cannot be taken for the next game's."""
    lines = record_lines(record, words)[len(header_lines(record, words)) :]
    if record.only_scores:
        return lines
    moves = sum(1 for event in (*record.holds, *record.events) if event)
    return [*lines[moves:], *lines[:moves]]


def _in_full(game: Verdict, words: Words) -> str:
    first, *rest = (standalone(game, words) or "").split("\n")
    unlabelled = [key for key in ("stage", "table") if not game.record.label(key)]
    return "\n".join([first, *(words.as_key(key) + words.notation.word(": ") for key in unlabelled), *rest])


def _totals(games: Sequence[Verdict], words: Words) -> str:
    totals: dict[str, Number] = {}
    for game in games:
        fines = [(game.players[seat], times(amount, -1)) for seat, amount, _ in game.record.penalties]
        for player, score in [*zip(game.players, game.scores or (), strict=False), *fines]:
            totals[player] = plus(totals.get(player, 0), score)
    scores = [f"{player} {digits(total, sign=True)}" for player, total in totals.items()]
    return words.notation.word(", ").join(scores) or words.notation.word("none")


def _heading(key: str) -> str:
    """A pattern for it in either language, once folded. A chat may have dropped the `#`, or added spaces."""
    spellings = (" *".join(map(re.escape, _squeezed(Words(lang)(key)))) for lang in LANGUAGES)
    return f"(?:# *)?(?:{'|'.join(spellings)})"


def _squeezed(text: str) -> str:
    return "".join(fold(text).split())


def find_messages(text: str) -> tuple[list[Message], str]:
    """Those in a chat's copy, whatever stands before, between or after them; and that other text."""
    head = re.compile(
        _heading("evening.message-head")
        + r" *(?P<day>\d{4}-\d\d-\d\d) *(?P<time>\d\d:\d\d:\d\d) *(?P<mark>[A-Z]{5})"
    )
    foot = re.compile(_heading("evening.message-foot"))
    lines = re.split("\r\n|[\r\n\u2028\u2029]", text)
    folded = [fold(line) for line in lines]
    heads = [(number, found) for number, line in enumerate(folded) if (found := head.search(line))]
    starts = [number for number, _ in heads] + [len(lines)]
    messages, around = [], lines[: starts[0]]
    for (first, found), end in zip(heads, starts[1:], strict=True):
        below = range(first + 1, end)
        if last := next((number for number in below if foot.search(folded[number])), None):
            body, totals = lines[first + 1 : last], foot.split(folded[last], maxsplit=1)[1]
        else:  # it was cut off, at about its last line of several statements
            last = max((number for number in below if ";" in folded[number]), default=first)
            body, totals = lines[first + 1 : last + 1], ""
        games = read("\n".join(map(_unquoted, body)))
        sent = f"{found['day']} {found['time']}"
        messages.append(Message(found["mark"], sent, games, _add_up_to(games, totals)))
        around += lines[last + 1 : end]
    return messages, "\n".join(around).strip()


def _add_up_to(games: Sequence[Verdict], totals: str) -> bool:
    """A chat may have put something after the totals, such as the end of a quotation."""
    if any(game.stop for game in games):
        return False
    sums = (re.escape(_squeezed(_totals(games, Words(lang)))) for lang in LANGUAGES)
    return any(re.match(rf"{each}(?![\d,]|\.\d)", _squeezed(totals)) for each in sums)


def _unquoted(line: str) -> str:
    """Mail and some chats put a mark before each line of a forwarded text."""
    return re.sub(r"^[>＞] ?", "", line)
