"""Where one game of the notes ends and the next begins."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from ..common.labels import stage_label, table_label
from ..common.parser import pattern_of
from . import values
from .facts import GROUP, MOVES, OF_PLAYERS, RESULTS, SETTINGS, Fact, Game, What
from .limits import LIMITS, TooLarge
from .settings import share_settings

# In a clause that is unread, these may speak of other games too.
_FAR_REACHING = re.compile(
    "[局把盘场轮每都全底倍块毛元顶规算改错上前后]|game|round|all|each|base|stake|double"
)

_MOVE_OR_TRICK = re.compile(r"\W*[0-9①-⑳]+\W*|.*[轮圈手步]")  # what such a mark counts, where nobody wins
_FIRST = re.compile(r"^(?:第|局|盘|game|round|hand|[gr]|\W)* ?(?:[1一①]|one)(?![0-9])|首|头|first")
_EVERY_GAME = re.compile("每一?[把局盘]|[把局盘][都各]|把把|局局|(?:every|each|per) (?:game|round|hand)")
_NUMBERED_GAME = re.compile("[0-9一二三四五六七八九十] ?[局把盘]")


class GameName(NamedTuple):
    stage: str | None = None
    table: str | None = None
    number: int | None = None


def games_in(facts: list[Fact]) -> list[Game]:
    totals = _totals(facts)
    sections = _joined(_sections(_with_voids_last(_with_stages([f for f in facts if f not in totals]))))
    counting = len(sections) > 1 and any(
        fact.what is What.OUT or _is_zero(fact) or "剩" in fact.message.text for fact in facts
    )
    games = [game for section in sections for game in _by_results(_with_numbers_read(section, counting))]
    for_all = [fact for fact in facts if fact.what is What.BOMBS and _is_of_every_game(fact)]
    while len(games) > 1 and _is_preamble(games):
        summary = games.pop(0)
        for_all += [fact for fact in summary.of(What.OUT) if fact.named]  # 老张连赢两把
        games[0].facts[:0] = summary.of(*SETTINGS)
        games[0].dropped += summary.dropped + summary.of(What.GAME, *OF_PLAYERS)
        for game in games:
            game.doubts += summary.of(What.UNREAD)[:1]
    for game in games if len(games) > 1 else ():
        _share(for_all, game)
    games[-1].dropped += totals
    share_settings(games)
    for index, game in enumerate(games):
        for reached in _reached(index, games):
            reached.doubts += game.of(What.UNREAD)[:1]
    for index, game in enumerate(games if len(games) > 1 else ()):
        for fact in game.of(What.BOMBS):
            for reached in _bombed(fact, index, games):
                reached.doubts.append(fact)
    # A mark with nothing after it may be that of the game above.
    for before, game in pairwise(games):
        if game.is_empty and not game.of(What.UNREAD, What.VOID):
            before.doubts += game.facts
    return [game for game in games if not game.is_empty or game.of(What.UNREAD)]


def _totals(facts: list[Fact]) -> set[Fact]:
    """The scores of a line such as 合计…, below other results. They are no further game."""
    results = [fact for fact in facts if fact.what in (*RESULTS, What.NUMBER)]
    starts_totals = pattern_of(r"\W*(?:今[晚天]|.{1,2}[局把])?<TOTALS>").match
    return {
        fact
        for fact in results
        if fact.message.line > results[0].message.line
        and fact.what in (What.SCORE, What.NUMBER)
        and starts_totals(fact.message.text)
    }


def _with_stages(facts: list[Fact]) -> list[Fact]:
    """第2轮 is a game's number, unless the notes also number games with 局 or 把."""
    marks = [fact for fact in facts if fact.what is What.GAME]
    if not any(_NUMBERED_GAME.search(mark.text) for mark in marks):
        return facts
    stage = pattern_of("<A_STAGE>|半?决赛")
    staged = []
    for fact in facts:
        found = stage.match(fact.message.text, fact.start) if fact.what is What.GAME else None
        if found:
            staged.append(fact._replace(what=What.STAGE, end=found.end()))
            fact = fact._replace(start=min(found.end(), fact.end))
        staged += [fact] * bool(fact.text)
    return staged


def _with_voids_last(facts: list[Fact]) -> list[Fact]:
    """A line such as 作废：第1局 says the same as 第1局作废."""
    ordered: list[Fact] = []
    for _, on_line in groupby(facts, lambda fact: fact.message.line):
        first, *rest = on_line
        only_marks = all(fact.what in (What.STAGE, What.TABLE, What.GAME) for fact in rest)
        ordered += [*rest, first] if first.what is What.VOID and only_marks else [first, *rest]
    return ordered


def _is_preamble(games: list[Game]) -> bool:
    """What stands above the first game and has no cards in it sums up the evening, or says how it is kept."""
    if games[0].of(*MOVES, What.SCORE, What.VOID) or any(fact.who for fact in games[0].of(What.SHUT_OUT)):
        return False
    is_numbered = any(map(values.round_number, games[0].of(What.GAME)))
    if not (is_numbered or any(fact.named or fact.what is What.UNREAD for fact in games[0].facts)):
        return True
    return any(_FIRST.search(mark.text) for game in games[1:3] for mark in game.of(What.GAME))


def _is_of_every_game(fact: Fact) -> bool:
    clause = re.split("[,;.]", fact.message.text[: fact.start])[-1]
    return bool(values.count(fact) and _EVERY_GAME.search(clause + fact.after.partition(",")[0][:20]))


def _share(for_all: list[Fact], game: Game) -> None:
    """What is said of every game holds for one that does not say otherwise."""
    losers = {fact.who for fact in game.of(What.COUNT, What.SHUT_OUT)}
    for fact in for_all if losers else ():
        if not game.of(fact.what) and not (fact.what is What.OUT and fact.who in losers):
            game.shared.append(fact)
            game.doubts.append(fact)


def _sections(facts: list[Fact]) -> list[Game]:
    """At marks such as 第2局."""
    sections = [Game()]
    has_results = any(fact.what in (What.OUT, What.SCORE) or _is_zero(fact) for fact in facts)
    for fact in facts:
        if fact.what is What.GAME and not has_results and _MOVE_OR_TRICK.fullmatch(fact.text):
            sections[-1].doubts.append(fact)
            continue
        last = sections[-1]
        is_mark = fact.what in (What.GAME, What.STAGE) or (fact.what is What.TABLE and _heads(fact, last))
        if is_mark and _is_begun(last, fact):
            sections.append(Game())
        sections[-1].facts.append(fact)
    return sections


def _is_begun(section: Game, mark: Fact) -> bool:
    is_headed = mark.what is What.GAME and section.of(What.GAME)
    return not section.is_empty or bool(is_headed and section.of(What.UNREAD, What.VOID))


def _joined(sections: list[Game]) -> list[Game]:
    """A section that names an earlier game, and has no winner, adds to that game."""
    kept: list[Game] = []
    named: dict[GameName, Game] = {}
    last = GameName()
    for section in sections:
        name = _name_of(section, last)
        earlier = named.get(name) if name.number else None
        if kept and not name.number and section.of(What.BOMBS) == section.of(*OF_PLAYERS) != []:  # 本局无炸弹
            earlier = kept[-1]
        if earlier and not section.of(What.OUT, What.PLAY, What.NUMBER, What.SCORE):
            earlier.facts += section.facts
            earlier.doubts += section.of(*OF_PLAYERS)
            continue
        for other, game in named.items() if section.is_empty else ():
            if name.number and other.number == name.number:  # at another table, or in another stage
                game.doubts += section.of(What.VOID)
        kept.append(section)
        named[name], last = section, name
    return kept


def _name_of(section: Game, above: GameName) -> GameName:
    """The stage and the table hold until others are given."""
    return GameName(
        next((stage_label(fact.text) for fact in section.of(What.STAGE)), above.stage),
        next((table_label(fact.text) for fact in section.of(What.TABLE)), above.table),
        next(map(values.round_number, section.of(What.GAME)), None),
    )


def _heads(table: Fact, above: Game) -> bool:
    """Whether a table's number starts a game, and is not added to the one above."""
    starts_line = not above.facts or above.facts[-1].message.line < table.message.line
    return bool(above.of(What.TABLE) or (starts_line and above.of(*RESULTS) and table.after.strip(" ,.")))


def _with_numbers_read(game: Game, counting: bool) -> Game:
    """Bare numbers are the cards left where someone has won or has 0, and they cannot be plays.

    `counting` says that some game of the notes has a winner.
    """
    numbers = game.of(What.NUMBER)
    ends = [fact for fact in game.facts if fact.what is What.OUT or _is_zero(fact)]
    plays_out = any(
        (number.what, out.what) == (What.NUMBER, What.OUT) and number.who == out.who and not _is_zero(number)
        for number, out in pairwise(game.facts)
    )
    no_cards = [fact for fact in numbers if not 2 <= (values.count(fact) or 0) <= 10]
    if ends and not (plays_out or game.of(What.PLAY, What.PASS)):
        counts = numbers
        game.doubts += numbers if numbers and not no_cards and ends[0].order > numbers[0].order else []
    else:
        is_score = counting or (game.of(What.COUNT, What.SHUT_OUT) and len(numbers) == 1)
        is_score = is_score and not (plays_out or game.of(What.PLAY, What.PASS))
        counts = [
            fact for fact in numbers if is_score or fact in no_cards or (ends and fact.order > ends[0].order)
        ]
        game.doubts += counts
    scored = {fact.message.line for fact in game.of(What.SCORE) if fact.text.startswith("+")}
    for index, fact in enumerate(game.facts):
        if _is_zero(fact):
            game.facts[index] = fact._replace(what=What.SCORE if fact.message.line in scored else What.OUT)
        elif fact.what is What.NUMBER:
            game.facts[index] = fact._replace(what=What.COUNT if fact in counts else What.PLAY)
    return game


def _is_zero(fact: Fact) -> bool:
    return fact.what in (What.NUMBER, What.COUNT) and values.count(fact) == 0


def _by_results(section: Game) -> Iterator[Game]:
    """A second winner, or a second count for a player, starts another game if a whole result follows."""
    game = Game(doubts=section.doubts.copy())
    for index, fact in enumerate(section.facts):
        if fact.what in RESULTS and _starts_anew(game, section.facts[index : index + 40]):
            on_line = [each for each in game.facts if each.message.line == fact.message.line]
            is_mid_line = any(each.what in RESULTS for each in on_line)
            cut = len(game.facts) - (0 if is_mid_line else len(on_line))
            while is_mid_line and game.facts[cut - 1].what in (What.NAME, What.DEALER):
                cut -= 1
            following = Game(game.facts[cut:], doubts=section.doubts.copy())
            if is_mid_line or fact.message.sender:  # the facts around may be either game's, or a repeat
                game.doubts.append(fact)
                following.doubts.append(fact)
            del game.facts[cut:]
            yield game
            game = following
        game.facts.append(fact)
        if fact.what in OF_PLAYERS and len(game.of(*OF_PLAYERS)) > LIMITS["moves"]:
            raise TooLarge("moves", fact.place)
    yield game


def _clashes(fact: Fact, other: Fact) -> bool:
    kinds = {fact.what, other.what}
    if kinds == {What.OUT}:
        return fact.who != other.who or fact.message.line != other.message.line or fact.start > other.end + 4
    goes_with = kinds == {What.COUNT, What.HAND} or (What.SCORE in kinds and len(kinds) > 1)
    return (
        fact.who == other.who or (GROUP in (fact.who, other.who) and What.OUT not in kinds)
    ) and not goes_with


def _starts_anew(game: Game, ahead: list[Fact]) -> bool:
    old = game.of(*RESULTS)
    is_going_on = game.of(What.PLAY) and not game.of(What.OUT)
    if (
        is_going_on
        or len({fact.who for fact in old}) < 2
        or not any(_clashes(ahead[0], fact) for fact in old)
    ):
        return False
    new: list[Fact] = []
    for fact in ahead:
        if fact.what in RESULTS and any(_clashes(fact, each) for each in new):
            break
        new += [fact] * (fact.what in RESULTS or fact.what is What.SHUT_OUT)
    said = {(fact.who, fact.what, values.count(fact)) for fact in old}
    is_repeat = len(new) < len(old) and all((fact.who, fact.what, values.count(fact)) in said for fact in new)
    is_whole = (
        any(fact.what in (What.OUT, What.SCORE) for fact in new) or len({f.message.line for f in new}) == 1
    )
    return len({fact.who for fact in new}) > 1 and is_whole and not is_repeat


def _reached(index: int, games: list[Game]) -> list[Game]:
    """The games that this one's unread clauses may be about: as a rule, only itself."""
    unread, own = games[index].of(What.UNREAD), games[index].of(What.GAME, *OF_PLAYERS)
    if not unread:
        return []
    is_heading = not own or (index == 0 and unread[0].order < own[0].order)
    if is_heading or any(_FAR_REACHING.search(fact.text) for fact in unread):
        return games
    is_between = unread[-1].message.line > own[-1].message.line and not games[index].of(What.GAME)
    return games[index : index + 1 + is_between]


def _bombed(bombs: Fact, index: int, games: list[Game]) -> list[Game]:
    """The games that are in doubt, if bombs stand on a line of their own below a result."""
    lines = {fact.message.line for fact in games[index].of(*RESULTS)}
    if bombs.named or bombs.message.line <= max(lines, default=bombs.message.line):
        return []
    if index + 1 < len(games):
        return [] if games[index + 1].of(What.GAME) else games[index : index + 2]
    return games if "共" in bombs.text or len(lines) == 1 else []
