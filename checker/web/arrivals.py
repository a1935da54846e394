"""Pasted games against those that the evening has: which are new, which known, and which corrected."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ..inputs.common.fold import name_key
from ..inputs.common.labels import day_of
from ..model.origin import NOWHERE
from ..model.record import Alias
from ..reports.standings import Wording, game_name
from ..results.standings import GameRef
from ..results.verdict import Verdict
from ..standings.aliases import Aliases
from ..standings.ranking import standings_of
from ..standings.remarks import remarks_on
from ..words import Words
from ..words.findings import word
from .evening import OnThePage, summary
from .kept import Source, StoredGame, form_digest, rulings_in
from .messages import Message
from .names import renamed
from .pairing import Listed, last_forms, pairs_of, repeats
from .records import changed, is_dated, place_of, reworded, standalone, within_its_evening

# The kinds of arrival for which no option is safe without the referee's look.
_UNCLEAR = ("other-phone", "which-stage", "unnumbered")


class Write(NamedTuple):
    place: int | None  # among the evening's games; None adds one
    game: StoredGame


class Arrival(NamedTuple):
    kind: str  # its words are `web.arrival-…`
    game: Verdict
    before: Verdict | None  # what the evening has in its place
    options: dict[str, list[Write]]  # by what they do (`web.do-…`); the first is the usual one


class Intake:
    """Nothing is changed here. Each arrival comes with the writes that the page may make for it."""

    def __init__(
        self, kept: Sequence[StoredGame], title: str, date: str, aliases: Mapping[str, str], words: Words
    ) -> None:
        self.games = [Listed(game, date, place) for place, game in enumerate(kept)]
        self.title, self.date, self.words = title, date, OnThePage(words.lang)
        self.aliases = Aliases()
        for other, name in aliases.items():
            self.aliases.add(Alias(other, name, NOWHERE))
        self.new_aliases: dict[str, str] = {}
        self.renames: list[Write] = []
        self.arrivals: list[Arrival] = []
        self.problems: list[str] = []  # why some games cannot be taken
        self.notes: list[str] = []

    def take_messages(self, messages: Sequence[Message]) -> None:
        latest: dict[str, Message] = {}
        for message in sorted(messages, key=lambda message: (message.sent, message.is_whole)):
            if message.is_whole:
                latest[message.mark] = message
        for message in messages:
            whole = latest.get(message.mark)
            if not message.is_whole and not (whole and whole.sent >= message.sent):
                players = message.games[0].players if message.games else ()
                key = "evening.broken-message-of" if players else "evening.broken-message"
                self.problems.append(self.words(key, time=message.sent[11:16], players=players))
        for message in latest.values():
            self._take(message.games, Source(mark=message.mark, sent=message.sent))

    def take_text(self, verdicts: Sequence[Verdict]) -> bool:
        """Returns whether every game of it could be taken."""
        games, corrected = last_forms(verdicts)
        for game in corrected:
            name = game_name(GameRef.of(0, "", game), self.words)
            self.notes.append(self.words("evening.last-form", game=name))
        readable = [game for game in games if _adds_up(game) and standalone(game, self.words)]
        if readable and len(readable) < len(games):
            self.problems.append(self.words("evening.some-unread", count=len(games) - len(readable)))
        if any(game.settlement or _has_rulings(game) for game in readable):
            self._take_title_and_date(readable)
            self._take_aliases(readable)
            self._take([game for game in readable if game.record.is_game or game.record.penalties], Source())
        return not self.problems

    def _take_title_and_date(self, games: Sequence[Verdict]) -> None:
        """An export that is pasted into an empty evening is that evening again."""
        days = {day_of(game.record.label("date") or "") for game in games} - {None}
        if not self.games and len(days) == 1 and re.fullmatch(r"\d{4}-\d\d-\d\d", day := days.pop() or ""):
            self.date = day
        titles = {game.record.label("event") for game in games if is_dated(game.record, self.date)} - {None}
        if not self.title and len(titles) == 1:
            self.title = titles.pop() or ""

    def _take_aliases(self, games: Sequence[Verdict]) -> None:
        for alias in (alias for game in games for alias in game.record.aliases):
            if fault := self.aliases.add(alias):
                self.problems.append(word(fault, self.words).message)
            else:
                self.new_aliases[alias.other] = alias.name
        for game in self.games if self.new_aliases else ():
            verdict = self._renamed(game.kept.verdict)
            if verdict and verdict is not game.kept.verdict and (text := standalone(verdict, self.words)):
                game.kept = replace(game.kept, text=text)
                self.renames.append(Write(game.place, game.kept))

    def _renamed(self, game: Verdict) -> Verdict | None:
        verdict = renamed(game, self.aliases.name)
        if not verdict:
            self.problems.append(self.words("evening.one-name", players=game.players))
        return verdict

    def _take(self, verdicts: Sequence[Verdict], source: Source) -> None:
        """The games of one message, or of a text that is none."""
        pasted = [game for verdict in verdicts if (game := self._pasted(verdict, source))]
        pairs = pairs_of(pasted, [game for game in self.games if not game.kept.source.withdrawn])
        from_there = [game for game in self.games if source.mark and game.kept.source.mark == source.mark]
        is_older = any(game.kept.source.sent > source.sent for game in from_there)
        for new in pasted:
            self._arrive(new, pairs.get(new), is_older)
        if not is_older and len(pasted) == len(verdicts):
            still_there = set(pairs.values())
            for old in (game for game in from_there if game not in still_there and not game.kept.deleted):
                self._withdraw(old, source)

    def _pasted(self, verdict: Verdict, source: Source) -> Listed | None:
        """Under this evening's names, and without the labels that the evening gives to all its games."""
        verdict = reworded(within_its_evening(verdict, self.date), aliases=())
        source = source._replace(forms=(form_digest(verdict),), rulings=rulings_in(verdict.record))
        named = self._renamed(verdict)
        text = named and standalone(named, self.words)
        if named and not text:
            self.problems.append(self.words("evening.some-unread", count=1))
        return Listed(StoredGame(text, source=source), self.date) if text else None

    def _arrive(self, new: Listed, old: Listed | None, is_older: bool) -> None:
        game, add = new.kept.verdict, [Write(None, new.kept)]
        if old and old.place is not None:
            self._meet(new, old, is_older)
        elif old and repeats(new, old):  # two phones kept this table's score
            self.arrivals.append(Arrival("known", game, None, {"known": []}))
        elif is_older:
            self.arrivals.append(Arrival("outdated", game, None, {"skip": [], "add": add}))
        elif self._may_correct_any(new):
            self.arrivals.append(Arrival("unnumbered", game, None, {"add": add, "skip": []}))
        else:
            self.arrivals.append(Arrival("new", game, None, {"add": add}))
            self.games.append(new)

    def _may_correct_any(self, new: Listed) -> bool:
        """Whether it has no number, though its players' games at a numbered table all have."""
        record = new.kept.verdict.record
        if record.round_written or new.kept.source.mark or not record.is_game:
            return False
        names = {*map(name_key, record.players)}
        kept = (game.kept.verdict.record for game in self.games if game.place is not None)
        theirs = [other for other in kept if {*map(name_key, other.players)} == names]
        return bool(theirs) and all(other.round_written and other.label("table") for other in theirs)

    def _meet(self, new: Listed, old: Listed, is_older: bool) -> None:
        """A pasted game, and the one of the evening's that it is."""
        pasted, kept = new.kept, old.kept
        form, earlier = pasted.source.forms[0], kept.source.forms
        source = pasted.source._replace(forms=(*(each for each in earlier if each != form), form))
        if is_older or not source.mark:
            source = source._replace(mark=kept.source.mark, sent=kept.source.sent)
        is_as_before = earlier[-1:] == (form,)
        merged = kept if is_as_before else self._with_own_rulings(pasted.verdict, kept)
        as_it_is = [Write(old.place, replace(kept, source=source))]
        replaced = {"replace": [Write(old.place, StoredGame(merged.text, source=source))]} if merged else {}
        is_unchanged = is_as_before or (merged and _gist(merged.verdict) == _gist(kept.verdict))
        is_newer = bool(source.mark) and source.mark == kept.source.mark and source.sent > kept.source.sent

        options: dict[str, list[Write]]
        if kept.deleted:
            kind, options = (
                "deleted",
                {"skip": [], "restore": [Write(old.place, StoredGame(kept.text, source=source))]},
            )
        elif is_unchanged and (new.identity or pasted.source.mark or not pasted.verdict.record.is_game):
            kind, options = "known", {"known": [] if is_older else as_it_is}
        elif is_unchanged:  # without a number, two games may well be alike
            kind, options = "alike", {"known": [], "add": [Write(None, pasted)]}
        elif is_older or (form in earlier and not is_newer):
            kind, options = "outdated", {"skip": [], **replaced}
        elif merged:
            kind, options = (
                _correction(pasted, kept),
                {**replaced, "skip": as_it_is, **self._apart(pasted, kept)},
            )
        else:
            kind, options = (
                "ruled-on",
                {"skip": [], "replace": [Write(old.place, replace(pasted, source=source))]},
            )
        before = None if kind in ("deleted", "known", "alike") else kept.verdict
        shown = pasted if kind in _UNCLEAR else merged or pasted
        self.arrivals.append(Arrival(kind, shown.verdict, before, options))

    def _with_own_rulings(self, game: Verdict, kept: StoredGame) -> StoredGame | None:
        """What was ruled on this page stands when the game is corrected. None if its player is gone."""
        own, before = kept.own_rulings(), kept.verdict.players
        seats = {name_key(name): seat for seat, name in enumerate(game.players)}
        now = [seats.get(name_key(name), -1) for name in before]
        fines = [fine._replace(seat=now[fine.seat]) for fine in own["penalties"]]
        if any(fine.seat < 0 for fine in fines):
            return None
        own["penalties"] = game.record.penalties + [
            fine for fine in fines if fine not in game.record.penalties
        ]
        if ruled := own.get("ruled"):
            if sorted(now) != list(range(len(seats))):
                return None
            own["ruled"] = ruled._replace(scores=[ruled.scores[now.index(seat)] for seat in range(len(now))])
        # A correction that is typed by hand seldom repeats the stage and the table.
        lacking = [label for label in kept.verdict.record.labels if not game.record.label(label[0])]
        text = standalone(changed(game, labels=[*game.record.labels, *lacking], **own), self.words)
        return StoredGame(text) if text else None

    def _apart(self, pasted: StoredGame, kept: StoredGame) -> dict[str, list[Write]]:
        """It may be another game, whose number has only started again."""
        text = standalone(changed(pasted.verdict, round_written=False, id=None), self.words)
        if not text or (pasted.source.mark and pasted.source.mark == kept.source.mark):
            return {}
        return {"add": [Write(None, replace(pasted, text=text))]}

    def _withdraw(self, old: Listed, source: Source) -> None:
        kept = old.kept
        gone = StoredGame(kept.text, True, kept.source._replace(sent=source.sent, withdrawn=True))
        adopted = replace(kept, source=kept.source._replace(mark="", sent=""))
        options = {"delete": [Write(old.place, gone)], "skip": [Write(old.place, adopted)]}
        self.arrivals.append(Arrival("withdrawn", kept.verdict, None, options))

    def games_after(self) -> int:
        return sum(not game.kept.deleted for game in self.games)

    def reply(self) -> dict[str, Any]:
        said = Wording(standings_of([]), self.words)

        def in_a_list(verdict: Verdict) -> dict[str, Any]:
            game = GameRef.of(0, "", verdict)
            return summary(game, verdict, list(remarks_on(game, verdict)), said)

        arrivals = [
            {
                "kind": kind,
                "mustChoose": kind in _UNCLEAR,
                "game": in_a_list(game),
                "before": before and in_a_list(before),
                "options": [{"does": does, "writes": _stored(writes)} for does, writes in options.items()],
            }
            for kind, game, before, options in self.arrivals
        ]
        return {
            "arrivals": arrivals,
            "problems": list(dict.fromkeys(self.problems)),
            "notes": list(dict.fromkeys(self.notes)),
            "title": self.title,
            "date": self.date,
            "aliases": self.new_aliases,
            "renames": _stored(self.renames),
        }


def _correction(pasted: StoredGame, kept: StoredGame) -> str:
    """The kind of arrival of a game that differs from the evening's."""
    if pasted.source.mark and kept.source.mark and pasted.source.mark != kept.source.mark:
        return "other-phone"
    lacks_stage = kept.verdict.record.label("stage") and not pasted.verdict.record.label("stage")
    return "which-stage" if lacks_stage else "corrected"


def _stored(writes: Sequence[Write]) -> list[dict[str, Any]]:
    return [
        {"place": place, "text": game.text, "deleted": game.deleted, "source": game.source._asdict()}
        for place, game in writes
    ]


def _adds_up(game: Verdict) -> bool:
    """Cards with a foul among them are worth keeping. Plain scores that do not add up are not."""
    record = game.record
    return not (record.only_scores and record.is_game and record.void is None and not game.scores)


def _has_rulings(game: Verdict) -> bool:
    return bool(rulings_in(game.record) or game.record.aliases)


def _gist(game: Verdict) -> object:
    """All that the standings take from it, whatever the order of its seats."""
    players = [name_key(name) for name in game.players]
    fines = sorted((players[seat], amount) for seat, amount, _ in game.record.penalties)
    return dict(zip(players, game.scores or (), strict=False)), fines, place_of(game.record)
