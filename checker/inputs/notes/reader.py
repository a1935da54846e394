"""Table notes to their games: exactly where the grammar reads them, and else as the tagger's drafts."""

from collections.abc import Sequence
from typing import NamedTuple

from ...model.record import Guess
from ...model.settings import Defaults
from ..common.fold import name_key
from ..common.parser import stretch, terminal
from ..common.places import Place, WholeLine
from ..draft import GameDraft
from ..informal import Misfit, misfits
from .chat import Message, messages_in
from .drafts import draft_of
from .exact import exact_facts
from .facts import GROUP, OF_PLAYERS, Fact, Game, What
from .games import games_in
from .lexicon import words_in
from .limits import LIMITS, TooLarge, limit_passed
from .names import is_familiar, may_end_in_a_verb, players_listed
from .order import game_by_game
from .players import with_players
from .rulings import apply_ruling, ruling_in
from .tagged import SURE, UNLIKELY, Tagging, of_the_game

_EAGERNESS = (0.4, 1.5, -1, 3)  # tried in turn, until a reading makes possible games
_LONGEST_RETRIED = 1000  # characters
_SAMPLE = 600  # the characters that show whether a text past the limits is notes at all
_LEAST_LABELLED = 0.04  # of the characters of a longer text, if it is notes


class Reading(NamedTuple):
    game: Game
    draft: GameDraft
    misfit: Misfit | None  # why it cannot be judged

    @property
    def is_sure(self) -> bool:
        return not (self.game.doubts or self.game.dropped)

    def overlaps(self, other: "Reading") -> bool:
        ours, theirs = (
            [fact.order for fact in each.game.of(What.UNREAD, *OF_PLAYERS)] for each in (self, other)
        )
        return min(ours) <= max(theirs) and min(theirs) <= max(ours)


def is_exact(lines: Sequence[str]) -> bool:
    """Whether the grammar reads all of the text, as at least one game. The tagger is not asked."""
    if limit_passed(lines):
        return False
    messages, listed = _without_lists([each for each in messages_in(lines) if not ruling_in(each)])
    try:
        games = games_in(_exact_facts(messages, listed, Defaults()))
    except TooLarge:
        return False
    return bool(games) and not any(game.of(What.UNREAD) for game in games)


def read_notes(lines: Sequence[str], defaults: Defaults) -> list[Reading]:
    """None, if the text has nothing of a game in it. Raises TooLarge."""
    if limit := limit_passed(lines):
        sample = "\n".join(line[:_SAMPLE] for line in lines[:_SAMPLE])[:_SAMPLE].split("\n")
        if any(not each.game.is_empty for each in read_notes(sample, defaults)):
            raise TooLarge(limit, WholeLine(1, lines[0][:_SAMPLE]))
        return []
    messages = {message: ruling_in(message) for message in messages_in(lines)}
    readings = _games(*_without_lists([each for each, ruling in messages.items() if not ruling]), defaults)
    for ruling in filter(None, messages.values()) if readings else ():
        apply_ruling(ruling, [each.draft for each in readings])
    return readings


def _games(messages: list[Message], listed: list[Fact], defaults: Defaults) -> list[Reading]:
    if not messages:
        return []
    facts = _exact_facts(messages, listed, defaults)
    known = {name_key(name or "") for name in (*defaults.players, *(fact.who for fact in listed))}
    names = [fact for fact in facts if fact.what is What.NAME]
    strange = [
        fact
        for fact in names
        if not (is_familiar(fact.who or "", fact.after) or name_key(fact.text) in known)
    ]
    tagging = Tagging(messages) if strange else None
    if tagging:
        facts = sorted(facts + _disputed(strange, names, tagging), key=lambda fact: fact.order)
    exact = _readings(facts, defaults)
    sure = [each for each in exact if each.is_sure and not each.misfit]
    if exact and len(sure) == len(exact):
        return exact
    tagging = tagging or Tagging(messages)
    tagged = _tagged(tagging, listed + _headings(facts, messages), defaults)
    if not (tagged or sure):
        return _without_a_game(tagging, exact)
    drafts = [each for each in tagged if not any(map(each.overlaps, sure))]
    # What the grammar read whole and could not judge, it knows the reason for.
    refused = [each for each in exact if each.is_sure and each.misfit]
    drafts = [each for each in drafts if not (each.misfit and any(map(each.overlaps, refused)))]
    lost = [_refused(each) for each in exact if each not in sure and not any(map(each.overlaps, drafts))]
    if not sure:  # the tagger knows better where games are, unless the notes number them
        lost = [each for each in lost if each.is_sure or (each.game.of(What.GAME) and not each.game.is_empty)]
    return sorted(sure + drafts + lost, key=lambda each: each.game.facts[0].order)


def _headings(facts: list[Fact], messages: list[Message]) -> list[Fact]:
    """The tagger has no label for tables. Among scores, the numbers of stages and games must not be lost."""
    if not any(fact.what is What.SCORE for fact in facts):
        return [fact for fact in facts if fact.what is What.TABLE]
    kinds = {"TABLE": What.TABLE, "GAME": What.GAME}
    words = [(message, word) for message in messages for word in words_in(message.text) if word.type in kinds]
    return [Fact(kinds[word.type], message, *stretch(word)) for message, word in words]


def _without_lists(messages: list[Message]) -> tuple[list[Message], list[Fact]]:
    """The messages without their 玩家 lines, and the players that these list."""
    listed = []
    for index, message in enumerate(messages):
        if players := players_listed(message):
            start, end = players[0].start, players[-1].end
            messages[index] = message._replace(
                text=message.text[:start] + " " * (end - start) + message.text[end:]
            )
            listed += players
    return [message for message in messages if message.text.strip()], listed


def _exact_facts(messages: list[Message], listed: list[Fact], defaults: Defaults) -> list[Fact]:
    facts = exact_facts(messages, [*defaults.players, *(fact.who or "" for fact in listed)])
    return with_players(sorted(listed + facts, key=lambda fact: fact.order), defaults.players)


def _disputed(strange: list[Fact], names: list[Fact], tagging: Tagging) -> list[Fact]:
    """Names that the tagger is sure are none, and those that may be another name with a word joined to it."""
    texts = {fact.text for fact in names}
    likely = {fact.text for fact in strange if tagging.chance(fact) >= UNLIKELY}
    doubted = [
        fact
        for fact in strange
        if fact.text not in likely
        or may_end_in_a_verb(fact.text)
        or any(t in fact.text for t in texts - {fact.text})
    ]
    return [fact._replace(what=What.UNREAD, who=None) for fact in doubted]


def _readings(facts: list[Fact], defaults: Defaults) -> list[Reading]:
    games = games_in(facts)
    players = dict.fromkeys(fact.who for fact in facts if fact.what in OF_PLAYERS)
    others = dict.fromkeys(who for fact in facts for who in (fact.who, fact.message.sender))
    everyone = [who for who in (players if len(players) > 2 else players | others) if who and who != GROUP]
    with_plays = [game for game in games if game.of(What.PLAY)]
    if len(with_plays) > LIMITS["games"]:
        raise TooLarge("games", with_plays[LIMITS["games"]].facts[0].place)
    if len(everyone) > LIMITS["names"]:
        raise TooLarge("names", next(fact.place for fact in facts if fact.who == everyone[LIMITS["names"]]))
    return [_reading(game, defaults, everyone) for game in games]


def _reading(game: Game, defaults: Defaults, everyone: list[str]) -> Reading:
    if game.is_empty:
        return Reading(game, GameDraft(game.facts[0].place), Misfit(game.facts[0].place))
    draft = draft_of(game, defaults, everyone)
    for message in dict.fromkeys(fact.message for fact in game.facts):
        if rejected := terminal("REJECTED").search(
            message.text
        ):  # that takes a server's log, in the notation
            return Reading(game, draft, Misfit(message.place(*rejected.span())))
    if draft.only_scores or draft.void is not None:
        draft.only_scores = draft.only_scores or not draft.rooms or any(misfits(draft))
        return Reading(game, draft, None)
    return Reading(game, draft, next(misfits(draft), None) if draft.rooms else Misfit(draft.first, "room"))


def _tagged(tagging: Tagging, listed: list[Fact], defaults: Defaults) -> list[Reading]:
    """The likeliest reading that makes possible games. Whether they are legal plays no part."""
    tried: list[tuple[list[Fact], list[Reading]]] = []
    for eagerness in _EAGERNESS[: None if len(tagging.rows) < _LONGEST_RETRIED else 1]:
        found = [fact for fact in tagging.facts(eagerness) if not any(map(fact.overlaps, listed))]
        facts = sorted(listed + found, key=lambda fact: fact.order)
        labelled = sum(len(fact.text) for fact in facts if fact.what in OF_PLAYERS)
        is_named = defaults.room or any(fact.what is What.ROOM for fact in facts)
        if not tried and not is_named and sum(fact.what in OF_PLAYERS for fact in facts) < 2:
            return []
        if not tried and labelled < _LEAST_LABELLED * (len(tagging.rows) - 100):
            return []
        tried.append((facts, _readings(game_by_game(with_players(facts, defaults.players)), defaults)))
        if tried[-1][1] and not any(each.misfit for each in tried[-1][1]):
            break
    else:
        del tried[1:]
    facts, readings = tried[-1]
    used = {(fact.message.line, at) for fact in facts for at in range(fact.start, fact.end)}
    words = [word for message in tagging.messages for word in of_the_game(message)]
    unused = [w for w in words if used.isdisjoint((w.message.line, at) for at in range(w.start, w.end))]
    for index, (game, draft, _) in enumerate(readings):
        start = game.facts[0].order if index else (0, 0)
        end = readings[index + 1].game.facts[0].order if index + 1 < len(readings) else None
        own = [word for word in unused if start <= word.order and (end is None or word.order < end)]
        unsure = game.doubts + [fact for fact in game.facts if tagging.chance(fact) < SURE]
        draft.guess = Guess(
            _places(own + game.dropped), _places([f for f in unsure if f not in game.dropped])
        )
    return readings


def _places(facts: list[Fact]) -> list[Place]:
    return [fact.place for _, fact in sorted({fact.order: fact for fact in facts}.items())]


def _refused(reading: Reading) -> Reading:
    """A game of which the tagger makes nothing is refused, at its first clause that is not sure."""
    game = reading.game
    unsure = game.of(What.UNREAD) + game.doubts + game.dropped
    return reading._replace(misfit=Misfit(unsure[0].place)) if unsure else reading


def _without_a_game(tagging: Tagging, exact: list[Reading]) -> list[Reading]:
    """A short text that names the game is told what it lacks."""
    rooms = [fact for fact in tagging.facts() if fact.what is What.ROOM]
    is_short = len(tagging.rows) <= 200
    if found := [each for each in exact if not each.game.is_empty and (each.is_sure or (rooms and is_short))]:
        return list(map(_refused, found))
    if rooms and is_short:
        return [Reading(Game(rooms), GameDraft(rooms[0].place), Misfit(rooms[0].place, "no-game"))]
    return []
