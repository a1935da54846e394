"""The commands other than `check`, once their options are read."""

from collections.abc import Iterator, Sequence
from itertools import islice

from ..inputs.build import fit_to_room
from ..inputs.common.actions import read_action, read_cards
from ..inputs.common.fold import fold
from ..inputs.common.parser import Unreadable
from ..inputs.notation.lines import Part
from ..inputs.notation.origins import InLine, RowOfCards
from ..judging.games import check_lines, trace_of
from ..judging.identity import tally_of
from ..judging.options import Problem, dealable, read_defaults, unreadable
from ..model.actions import PLAY
from ..model.codes import STOPPING, Code
from ..model.events import NO_SEAT, Event
from ..model.settings import Defaults
from ..reports import replay as terminal
from ..reports.evidence import Searching
from ..reports.report import Summary
from ..reports.text import paragraphs, totals
from ..results.verdict import Verdict
from ..rules import Rules, rules_for
from ..rules.house import HOUSE_RULES
from ..rules.rooms import ROOMS
from ..standings.match import Match
from ..words import Words, plain
from ..words.findings import word
from .inputs import Inputs
from .output import opened, screen_of
from .paths import output_path
from .session import CLEAN, FAULTY, complain, tell

Which = int | str | None  # a game's number in its file, an id, or all games


def _games(path: str, inputs: Inputs, defaults: Defaults, only: Which) -> Iterator[tuple[int, Verdict]]:
    index, found = 0, False
    for index, verdict in enumerate(check_lines(inputs.lines(path), defaults), 1):
        if only is None or only in (index, verdict.record.id):
            found = True
            yield index, verdict
            if only == index:
                return
    if isinstance(only, int):
        raise Problem("no-such-game", path=path, index=only, count=index)
    if only is not None and not found:
        raise Problem("no-such-id", path=path, id=only)


def _status(verdict: Verdict) -> int:
    return FAULTY if any(fault.is_error for fault in verdict.faults) else CLEAN


def replay(path: str, words: Words, defaults: Defaults, encoding: str | None, game: Which) -> int:
    screen, summary, match, status = screen_of(), Summary(), Match(), CLEAN
    searching = Searching()
    with opened(None) as out:
        for index, verdict in _games(path, Inputs([path], encoding), defaults, game):
            about = words.about(verdict.players, verdict.rules)
            text = terminal.whole_game(verdict, trace_of(verdict), path, index, about, screen, searching)
            out.write("\n" * bool(summary.games) + text)
            summary.add(verdict.status)
            match.add(tally_of(verdict))
            status |= _status(verdict)
        summary.totals = match.totals()
        if summary.games > 1 and summary.has_totals:
            out.write("\n" + paragraphs([totals(summary, words, screen)]))
        if searching.skipped:
            out.write(paragraphs([screen.lines("", words("outlook.skipped", count=searching.skipped))]))
    return status


def replay_line(
    path: str, words: Words, defaults: Defaults, encoding: str | None, game: Which, line: int
) -> int:
    for index, verdict in _games(path, Inputs([path], encoding), defaults, game):
        if line <= (verdict.record.until or (line,))[0]:
            about = words.about(verdict.players, verdict.rules)
            trace = trace_of(verdict, lambda step: step.event.line == line)
            text, faults = terminal.at_line(verdict, trace, path, index, line, about, screen_of())
            if text:
                with opened(None) as out:
                    out.write(text)
                return FAULTY if any(fault.is_error for fault in faults) else CLEAN
            if (
                not verdict.replayed
                and line >= verdict.line
                and line < (verdict.record.until or (line + 1,))[0]
            ):
                stop = next(fault for fault in verdict.faults if fault.code in STOPPING)
                raise Problem(
                    "stopped-before", path=path, line=line, at=stop.at.line, why=word(stop, about).message
                )
        if verdict.line > line:
            break
    raise Problem("no-such-line", path=path, line=line)


def replay_page(
    path: str, words: Words, defaults: Defaults, encoding: str | None, game: Which, html: str
) -> int:
    from ..reports.page import page
    from ..standings.ranking import MOST_GAMES_ON_A_PAGE, evening_of

    output = output_path(html)
    games = list(
        islice(_games(path, Inputs([path], encoding, output), defaults, game), MOST_GAMES_ON_A_PAGE + 1)
    )
    if len(games) > MOST_GAMES_ON_A_PAGE:
        raise Problem("too-many-games", path=path, limit=MOST_GAMES_ON_A_PAGE)
    with opened(output, "utf-8") as out:
        out.write(page(evening_of((path, verdict) for _, verdict in games), words))
    if output:
        tell(words("page.written", path=output))
    return max(_status(verdict) for _, verdict in games)


def fmt(path: str, words: Words, defaults: Defaults, encoding: str | None) -> int:
    from ..reformat import rewrite

    status = CLEAN
    with opened(None, "utf-8") as out:
        for text, faults, about in rewrite(Inputs([path], encoding).lines(path), defaults, words):
            out.write(text)
            for finding in (word(fault, about) for fault in faults):
                place = f"{plain(path)}:{finding.span.line}:{finding.span.column}"
                if finding.code is Code.UNCONFIRMED:
                    complain(Problem("draft", place=place), words)
                else:
                    complain(Problem("as-typed", place=place, why=finding.message), words)
                status = FAULTY
    return status


def _table_rules(room: str, options: Sequence[str], words: Words) -> Rules:
    name, settings, *_ = read_defaults(room, options, "ROOM")
    assert name
    fitting = tuple((rule, value) for rule, value in settings if HOUSE_RULES[rule].allows(value, ROOMS[name]))
    for rule, value in settings:
        if (rule, value) not in fitting:
            complain(Problem("rule-room", rule=f"{rule}={value}", room=name), words)
    return dealable(rules_for(name, fitting))


def _typed_move(typed: str, seat: int, rules: Rules, option: str) -> Event:
    text = fold(typed).strip(" ")
    try:
        action = (read_cards(text) if seat == NO_SEAT else read_action(text))[0]
    except Unreadable as error:
        if error.case == Code.SYNTAX.case():
            raise Problem("not-a-play", typed=typed) from None
        raise unreadable(option, text, error) from None
    if not action.cards or (seat != NO_SEAT and (action.kind is not PLAY or action.withdrawn)):
        raise Problem("not-a-play", typed=typed)
    origin = (RowOfCards if seat == NO_SEAT else InLine)(1, text, Part(0, None, 0, text))
    move = Event(action, seat, origin)
    if fault := fit_to_room(move, rules):
        raise Problem("option", option=option, why=fault)
    return move


def judge(room: str, typed: Sequence[str], hand: str | None, options: Sequence[str], words: Words) -> int:
    from ..audit.plays_alone import judge as judge_plays
    from ..reports.judge import judgement_text

    rules = _table_rules(room, options, words)
    if not typed and hand is None:
        raise Problem("nothing-to-judge")
    plays = [_typed_move(text, place % rules.seats, rules, "PLAY") for place, text in enumerate(typed)]
    held = None if hand is None else _typed_move(hand, NO_SEAT, rules, "--hand")
    judgement = judge_plays(rules, plays, held)
    text = judgement_text(judgement, held, words.about((), rules), screen_of())
    with opened(None) as out:
        out.write(text)
    return CLEAN if judgement.legal else FAULTY


def explain(topic: str | None, words: Words) -> int:
    from ..explain import explanation

    text = explanation(topic, words, screen_of())
    with opened(None) as out:
        out.write(text)
    return CLEAN


def simulate(room: str, options: Sequence[str], count: int, seed: int, suits: bool, words: Words) -> int:
    from ..simulate import Simulator

    games = Simulator(_table_rules(room, options, words), seed, suits, words.lang).games(count)
    with opened(None, "utf-8") as out:
        for number, game in enumerate(games):
            out.write("\n" + game if number else game)
    return CLEAN
