"""The tagger's reading: the spans that it labels, and how sure it is of them."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from ..common.house import label_pattern
from .chat import Message
from .crf import model
from .facts import Fact, What
from .features import Passage, features
from .lexicon import CARDS, words_in
from .owners import with_owners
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
        spans = mended(list(self._spans(eagerness)), self.passage.text)
        return list(with_owners(self.messages, list(spans)))

    def _spans(self, eagerness: float) -> Iterator[Fact]:
        states = "".join(model().states[each] for each in model().likeliest(self.rows, eagerness))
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
