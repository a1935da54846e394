"""The tagger's reading: the spans that it labels, and how sure it is of them."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from ..common.house import label_pattern
from .chat import Message
from .crf import Row, model
from .facts import Fact, What
from .features import Passage, features
from .lexicon import CARDS, splits_a_word, words_in
from .owners import with_owners
from .spans import mended

SURE = 0.7
UNLIKELY = 0.1
RECURRING = 2.0  # added to the weight of a name that is certain elsewhere
# 小王 is a player where it starts a clause, or does what no card can.
_NO_JOKER = re.compile("(?<![^,;.\\n])小王(?=[ 还剩手赢跑出打])|(?<=[和跟])小王(?=各|都剩|分别|被关|一张没)")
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
_ALSO_OF_THE_GAME = re.compile(
    r"罚[0-9一二两三四五六七八九十]*分?|[0-9]+|💣|[翻加]?倍|封顶|炸弹?|\[(?:图片|语音|视频)]|bomb\w*|double\w*"
)


class Tagging:
    def __init__(self, messages: Sequence[Message]) -> None:
        self.messages = messages
        self.passage = Passage.of(messages)
        self.rows = [model().scores(each) for each in features(self.passage)]
        self.offsets = {
            (message.line, at): offset for offset, (message, at) in enumerate(self.passage.places)
        }
        self._chances = model().chances(self.rows)

    def chance(self, fact: Fact) -> float:
        """At most how likely it is, by its own surroundings, that just these characters have this label."""
        places = ((fact.message.line, at) for at in range(fact.start, fact.end))
        offsets = [self.offsets[place] for place in places if place in self.offsets]
        if fact.what not in model().states or not offsets:
            return 1
        return self._chance(fact.what, offsets[0], offsets[-1] + 1)

    def _chance(self, label: str, start: int, end: int) -> float:
        first, inside = model().states.index(label), model().states.index(label.lower())
        chances = [self._chances[at][inside if at > start else first] for at in range(start, end)]
        return min(*chances, 1 - self._chances[end][inside])

    @cached_property
    def _rows_with_names(self) -> list[Row]:
        rows = [row.copy() for row in self.rows]
        first, inside = model().states.index("N"), model().states.index("n")
        for start, end, bonus in self._likelier_names():
            rows[start][first] += bonus
            for at in range(start + 1, end):
                rows[at][inside] += bonus / (end - start - 1)
            rows[end][inside] -= bonus
        return rows

    def _likelier_names(self) -> Iterator[tuple[int, int, float]]:
        """A name that is clear in one place is likelier wherever else it stands, with the same ends."""
        text = self.passage.text
        states = "".join(model().states[row.index(max(row))] for row in self._chances)
        names = {text[slice(*span.span())] for span in re.finditer("Nn+", states)}
        done: set[int] = set()
        for name in sorted(names, key=lambda name: (-len(name), name)):
            found = [each.span() for each in re.finditer(re.escape(name), text) if each.start() not in done]
            spans = [span for span in found if not any(splits_a_word(text, at) for at in span)]
            if len(spans) < 2 or "\n" in name:
                continue
            chances = {span: self._chance("N", *span) for span in spans}
            best, second = sorted(spans, key=chances.__getitem__, reverse=True)[:2]
            for span in spans:
                yield *span, RECURRING * chances[second if span == best else best]
                done.update(range(*span))
        for subject in _NO_JOKER.finditer(text):
            if not self.passage.places[subject.start()][0].sender:
                yield *subject.span(), 2 * RECURRING

    def facts(self, eagerness: float = 0) -> list[Fact]:
        spans = mended(list(self._spans(eagerness)), self.passage.text)
        return list(with_owners(self.messages, list(spans)))

    def _spans(self, eagerness: float) -> Iterator[Fact]:
        states = "".join(model().states[each] for each in model().likeliest(self._rows_with_names, eagerness))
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
