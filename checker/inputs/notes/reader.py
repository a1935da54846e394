"""Notes to what they say of each game, with every clause that was not understood."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from lark import Token

from ...model.actions import PASS, Told
from ...model.origin import Origin
from ..common.parser import Node, subtrees, tokens
from . import endings, moves, settings
from .chat import messages
from .clauses import Clause, clauses_of, meant
from .lexer import Lexer, has_familiar_name, is_sender
from .phrases import Phrase, Speech
from .plays import NotUnderstood
from .remarks import argues, brings_nothing_new, is_harmless
from .said import EVERYONE, Said

MOST_CHARACTERS = 5000  # of the messages themselves, without senders and times
MOST_LINES = 2000
MOST_DISPUTES = 30  # games with plays, each of which is tried in many seatings
_ENDINGS = (
    "OUT",
    "WINNER",
    "SHUT_OUT",
    "FULLY_SHUT_OUT",
    "BOTH_SHUT_OUT",
    "SHUTS_OUT",
    "LEFT_HEADING",
    "SCORE",
    "LIABLE",
)
_READERS: dict[str, Callable[[Speech, Phrase], None]] = {
    reader.__name__: reader
    for reader in (
        *(moves.play, moves.bombs, moves.answers, moves.about_play, moves.passing, moves.draw),
        *(endings.left, endings.has, endings.out, endings.fact, endings.wilds, endings.score),
        *(settings.setting, settings.aside),
    )
}


class Unread(NamedTuple):
    place: Origin
    why: str = ""  # the wording of the refusal


class Notes(NamedTuple):
    games: list[Said]
    unread: list[Unread]
    understood: int  # clauses
    names_a_room: bool


def read_notes(lines: Sequence[str]) -> Notes | None:
    """None for a text that is too long to be notes."""
    if len(lines) > MOST_LINES or sum(len(line) for line in lines if len(line) > 24) > 10 * MOST_CHARACTERS:
        return None
    found = list(messages(lines, is_sender))
    if sum(len(message.text.strip()) for message in found) > MOST_CHARACTERS:
        return None
    lexer = Lexer(found)
    clauses = [clause for message in found for clause in clauses_of(message, lexer.words(message))]
    return _Reader(clauses, lexer.names).read()


class _Reader:
    def __init__(self, clauses: list[Clause], names: dict[str, str]) -> None:
        self.clauses = clauses
        self.names = names
        self.players: list[str] = []  # of the clause before, in this message
        self.last_named: list[str] = []  # whom 他 means
        stating = [clause for clause in clauses if clause.tree and not clause.asks]
        words = [word for clause in stating for word in clause.words]
        counts_only = any(word.type == "LEFT_HEADING" or word == "0" for word in words)
        counts = sum(word.type in ("LEFT", "COUNT", "STILL_HAS") for word in words)
        played = any(word.type == "CARD_WORD" and len(word) > 2 for word in words)
        self.scoring = (
            counts_only or any(word.type in _ENDINGS for word in words) or (counts > 2 and not played)
        )
        self.games = [Said(counts_only=counts_only)]
        self.playing = [
            clause
            for clause in stating
            if any((a.type, b.type) == ("PLAY", "CARD_WORD") for a, b in pairwise(meant(clause.words)))
        ]
        named = {(each.message.line, word) for each in clauses for word in each.words if word.type == "NAME"}
        self.names_on_line = Counter(line for line, _ in named)

    def read(self) -> Notes:
        failed: list[tuple[Clause, Unread, int, bool]] = []
        unread: list[Unread] = []
        understood, arguing = 0, False
        for number, clause in enumerate(self.clauses):
            if not number or clause.message is not self.clauses[number - 1].message:
                self.players, arguing = self._subject(clause, number), False
            # An argument runs on to the end of its message, unless something else is understood.
            arguing = arguing or argues(clause)
            if clause.is_chatter and self._hides_a_name(number):
                unread.append(Unread(clause.place))
            if self._may_name_someone(number):
                self.games[-1].strangers.append(clause.place)
            if clause.is_chatter:
                if any(word.type != "FILLER" for word in clause.words):
                    self.players = self._subject(clause, number)  # it may have been about someone else
                continue
            before = self.games[-1].copy()
            try:
                self._clause(clause)
                understood, arguing = understood + 1, clause.asks
            except NotUnderstood as error:
                self.games[-1] = before
                failed.append((clause, Unread(clause.place, *error.args), len(self.games) - 1, arguing))
        last_question = max((clause.place.order for clause in self.clauses if clause.asks), default=(0, 0))
        for clause, refusal, game, arguing in failed:
            before_question = clause.place.order < last_question and is_harmless(clause)
            if (arguing or before_question) and brings_nothing_new(clause, self.games[game], self.names):
                self.games[game].remarks.append(clause.place)
            else:
                unread.append(refusal)
        for said in self.games:
            _let_out(said)
        games = [game for game in self.games if not game.is_empty] or self.games[:1]
        disputes = [game.turns[0].place for game in games if game.turns]
        unread += [Unread(place, "many") for place in disputes[MOST_DISPUTES : MOST_DISPUTES + 1]]
        names_a_room = any(word.type == "ROOM" for clause in self.clauses for word in clause.words)
        return Notes(games, sorted(unread, key=lambda each: each.place.order), understood, names_a_room)

    def _may_name_someone(self, number: int) -> bool:
        """Whether chatter has a familiar name, or stands where the name of the next clause would."""
        clause, following = self.clauses[number], self.clauses[number + 1 : number + 2]
        if clause.asks or not (clause.tree or clause.is_chatter):
            return False
        nameless = (
            following
            and following[0].tree
            and [each.data for each in subtrees(following[0].tree)[:1]] in (["play"], ["passing"])
        )
        in_place = nameless and following[0].message is clause.message and not clause.message.sender
        return has_familiar_name(clause.words) or bool(in_place and clause.words[-1].type == "OTHER")

    def _hides_a_name(self, number: int) -> bool:
        """Whether chatter runs straight into the next clause, and may hold the name that it is about."""
        clause, following = self.clauses[number], self.clauses[number + 1 : number + 2]
        joined = following and following[0].place.order == (clause.place.line, clause.place.end)
        if not joined or following[0].tree is None:
            return False
        unknown = clause.words[-1].type == "OTHER"
        return has_familiar_name(clause.words) or (
            unknown and self.scoring and "EACH" in [word.type for word in following[0].words[:2]]
        )

    def _subject(self, clause: Clause, number: int) -> list[str]:
        """Whom a message is about until it names someone."""
        if clause.message.sender:
            return [clause.message.sender]
        above = self.clauses[number - 1] if number else None
        alone = above and [word.type for word in above.words] == ["NAME"]
        # 还剩5张 on a line of its own goes on from the play above.
        last = self.games[-1].moves[-1:]
        goes_on = (
            clause.words[0].type in ("HAS", "STILL_HAS", "LEFT")
            and clause.words[0] != "有"
            and last == self.games[-1].plays[-1:] != []
        )
        return self.last_named if alone or (goes_on and not self.scoring) else []

    def _clause(self, clause: Clause) -> None:
        if clause.tree is None:
            self.players = [clause.message.sender] if clause.message.sender and argues(clause) else []
            raise NotUnderstood
        phrases = subtrees(clause.tree)
        head = phrases.pop(0) if phrases and phrases[0].data in ("who", "role", "players") else None
        if any(word.type == "YES_OR_NO" for word in clause.words) and _states_facts(phrases):
            raise NotUnderstood  # 老李包赔吗 does not say that he does
        if (
            any(word.type == "ROUND" for word in clause.words)
            and not self.games[-1].is_empty
            and self.games[-1].round
        ):
            self.games.append(self.games[-1].following())
        said = self.games[-1]
        said.first = said.first or clause.place
        before = self.players
        if head:
            self.players = self._players(head, clause, phrases)
        if head and head.data == "players":
            said.listed, self.players = self.players, []
            said.settings |= {"seats": len(said.listed)}
            return
        if head and head.data == "role":
            role = tokens(head)[0]
            phrases.insert(0, Node("out" if role.type == "WINNER" else "fact", [role]))
        if head and not phrases and len(self.players) > 1:
            said.listed = said.listed or self.players
        alone = self.names_on_line[clause.message.line] <= 1 or (
            bool(head) and bool(phrases) and phrases[0].data == "bombs"
        )
        names = self.names | {"我": clause.speaker}
        speech = Speech(said, clause, self.players, bool(head), self.scoring, alone, names, clause.place)
        speech.plays_follow = bool(self.playing) and self.playing[-1].place.order >= clause.place.order
        for node in phrases:
            phrase = Phrase.of(node, clause)
            speech.place = phrase.place
            _READERS[phrase.kind](speech, phrase)
        self._note_names(said)
        if head and head.data == "role" and said.let_through and said.let_through.order >= clause.place.order:
            self.players = before  # after 放走了老左, 包赔 is about who did that

    def _players(self, head: Node, clause: Clause, phrases: list[Node]) -> list[str]:
        words: list[Token] = tokens(head)
        names = [
            clause.speaker if word == "我" else self.names[word] for word in words if word.type == "NAME"
        ]
        if words[0].type == "YOU":
            return [self._addressed(clause, phrases), *names]
        if words[0].type == "PRONOUN":
            if len(self.last_named) != 1:
                raise NotUnderstood("whose")
            return self.last_named + names
        if words[-1] in ("各", "均") and len(names) == 1 and self.scoring:
            raise NotUnderstood  # a name before it was missed
        if words[0] in ("各", "都", "均") and len(self.players) > 1:
            return self.players
        self.last_named = names or self.last_named
        return names or [EVERYONE]

    def _addressed(self, clause: Clause, phrases: list[Node]) -> str:
        """你 is who just had a turn, and is told only what they hold."""
        turns = self.games[-1].turns
        if not turns or not {each.data for each in phrases} <= {"left", "has"}:
            raise NotUnderstood
        addressed = turns[-1].player
        # After a play and another's pass, only the one who played can mean nobody else.
        may_be_other = turns[-1].action.kind is PASS and {turn.player for turn in turns[-2:]} - {
            addressed,
            clause.speaker,
        }
        if addressed == clause.speaker or addressed.startswith(":") or may_be_other:
            raise NotUnderstood("whose")
        return addressed

    def _note_names(self, said: Said) -> None:
        acting = [*(move.player for move in said.moves[-6:]), *(fact.player for fact in said.facts[-6:])]
        said.mentioned += [name for name in self.players if name not in said.mentioned]
        for name in (*self.players, *acting):
            acts = name in (*acting, said.winner, said.dealer, *said.scores)
            if name and acts and not name.startswith(":") and name not in said.named:
                if said.listed and name not in said.listed:
                    raise NotUnderstood("stranger")
                said.named.append(name)


def _let_out(said: Said) -> None:
    """Where someone pays 包赔, the one player who announced a last card went out with it."""
    announced = [move for move in said.moves if move.action.announced]
    if (
        len(announced) == 1
        and not said.winner
        and not said.plays
        and any(fact.what is Told.LIABLE for fact in said.facts)
    ):
        said.winner, said.winner_at = announced[0].player, announced[0].place


def _states_facts(phrases: list[Node]) -> bool:
    kinds = {phrase.data for phrase in phrases if tokens(phrase)[:1] and tokens(phrase)[0].type != "ROOM"}
    return bool(kinds & {"fact", "out", "wilds", "bombs", "setting"}) and not any(
        phrase.data == "play" for phrase in phrases
    )


def is_exact(lines: Sequence[str]) -> bool:
    notes = read_notes(lines)
    return notes is not None and not notes.unread and not notes.games[0].is_empty
