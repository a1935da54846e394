"""The tagger's reading: the spans that it labels, and how sure it is of them."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from ..common.house import label_pattern
from .chat import Message
from .crf import Row, model
from .facts import OF_PLAYERS, Fact, What
from .features import Passage, features
from .lexicon import CARDS, words_in
from .owners import with_owners
from .players import is_pronoun
from .spans import mended

SURE = 0.7
UNLIKELY = 0.15
_OF_THE_GAME = CARDS | {
    "COUNT",
    "NUMBER",
    "SCORE",
    "STAKE",
    "PASS",
    "ALL_PASS",
    "ANNOUNCES",
    "OUT",
    "SHUT_OUT",
}
_OF_THE_GAME |= {"ALL_SHUT_OUT", "WILDS_LEFT", "BOMBED", "BOMBS", "LIABLE", "VOID", "SHORT_RULE", "TAG"}
_ALSO_OF_THE_GAME = re.compile(r"[0-9]+|💣|[翻加]?倍|封顶|炸弹?|\[(?:图片|语音|视频)]|bomb\w*|double\w*")
_KNOWN_NAME = 2  # added to the score of each of its characters


class Tagging:
    def __init__(self, messages: Sequence[Message]) -> None:
        self.messages = messages
        self.passage = Passage.of(messages)
        self.rows = [model().scores(each) for each in features(self.passage)]
        self.offsets = {
            (message.line, at): offset for offset, (message, at) in enumerate(self.passage.places)
        }

    @cached_property
    def _chances(self) -> list[list[float]]:
        return model().chances(self.rows)

    def chance(self, fact: Fact) -> float:
        """At most how likely it is that just these characters have this fact's label."""
        states = model().states
        places = ((fact.message.line, at) for at in range(fact.start, fact.end))
        offsets = [self.offsets[place] for place in places if place in self.offsets]
        if fact.what not in states or not offsets:
            return 1
        start, inside = states.index(fact.what), states.index(fact.what.lower())
        chances = [self._chances[offset][inside if offset > offsets[0] else start] for offset in offsets]
        return min(*chances, 1 - self._chances[offsets[-1] + 1][inside])

    def facts(self, eagerness: float = 0) -> list[Fact]:
        names = {span.text for span in self._spans(self.rows, eagerness) if span.what is What.NAME}
        spans = list(mended(list(self._spans(self._favouring(names), eagerness)), self.passage.text))
        facts = list(with_owners(self.messages, spans))
        # Of more names than a table usually has, one that is unsure and stands only once is none.
        players = {
            fact.who for fact in facts if fact.who and fact.what in OF_PLAYERS and not is_pronoun(fact.who)
        }
        players -= {"我"} if any(fact.message.sender for fact in facts) else set()
        lone = [span for span in spans if span.what is What.NAME and self.passage.text.count(span.text) == 1]
        if len(players) > 3 and lone and self.chance(weakest := min(lone, key=self.chance)) < SURE:
            return list(with_owners(self.messages, [span for span in spans if span != weakest]))
        return facts

    def _favouring(self, names: set[str]) -> list[Row]:
        """What is a name in one place is likely to be one in another."""
        rows = [row.copy() for row in self.rows]
        start, inside = (model().states.index(state) for state in (What.NAME, What.NAME.lower()))
        for name in names - {"小王", "大王"}:
            for found in re.finditer(re.escape(name), self.passage.text) if len(name) > 1 else ():
                if self.passage.text.count(name) > 1:
                    for at in range(*found.span()):
                        state = start if at == found.start() else inside
                        rows[at][state] = self.rows[at][state] + _KNOWN_NAME
        return rows

    def _spans(self, rows: list[Row], eagerness: float) -> Iterator[Fact]:
        states = "".join(model().states[each] for each in model().likeliest(rows, eagerness))
        for span in re.finditer("[A-Z][a-z]*", states):
            places = self.passage.places[span.start() : span.end()]
            message, start = places[0]
            end = max(at + 1 for each, at in places if each.line == message.line)
            yield Fact(What(span[0][0]), message, start, min(end, len(message.text)))


def of_the_game(message: Message) -> Iterator[Fact]:
    """Words and numbers that a reading should have used."""
    spans = [
        (word.start_pos or 0, word.end_pos or 0)
        for word in words_in(message.text)
        if word.type in _OF_THE_GAME
    ]
    spans += [
        found.span() for each in (_ALSO_OF_THE_GAME, label_pattern()) for found in each.finditer(message.text)
    ]
    end = 0
    for span in sorted(spans, key=lambda span: (span[0], -span[1])):
        if span[0] >= end and message.text[slice(*span)] not in ("一", "过", "a"):
            end = span[1]
            yield Fact(What.UNREAD, message, *span)
