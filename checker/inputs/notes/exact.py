"""The exact reading: each clause parsed by notes.lark, and what it states. Any other clause is unread."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from lark import Token, Tree, UnexpectedInput

from ..common.fold import fold, lower
from ..common.parser import Node, stretch, subtrees, tokens
from ..common.scan import is_harmless
from .chat import Message
from .facts import GROUP, Fact, What
from .lexicon import grammar, has_doubt, patterns, word_at, words_in
from .names import may_be_name, rows_of_scores, words_and_names
from .values import is_readable

_WHAT = {
    "play": What.PLAY, "asked": What.PLAY, "beat": What.PLAY, "bare": What.PLAY, "passes": What.PASS,
    "all_pass": What.PASS, "draws": What.DRAW, "announces": What.ANNOUNCEMENT, "has": What.HAND,
    "left": What.HAND, "held": What.HAND, "count": What.COUNT, "all_left": What.COUNT,
    "out": What.OUT, "winner": What.OUT,
    "shut_out": What.SHUT_OUT, "all_shut_out": What.SHUT_OUT, "wilds": What.WILDS, "bombed": What.BOMBS,
    "bombs": What.BOMBS, "liable": What.LIABLE, "dealer": What.DEALER, "score": What.SCORE,
    "argument": What.ARGUMENT, "room": What.ROOM, "stake": What.STAKE, "seats": What.SEATS, "rule": What.RULE,
    "game": What.GAME, "table": What.TABLE, "void": What.VOID,
}  # fmt: skip
_NEED_NO_NAME = {"play", "bare", "beat", "passes", "draws", "bombs", "all_shut_out"}
_CLAUSE = re.compile(r"(?P<clause>(?:[^,;.!?()→]|(?<=[0-9])\.(?=[0-9]))+)(?P<stop>[,;.!?()→ ]*)")
_PART = re.compile("[^ ]+")
_ITEM = re.compile(r" *(?:[(#]?(?P<number>[0-9]{1,3}|[一二三四五六七八九十])[.,):](?![0-9])|#[0-9]+ |[①-⑳])")
_SENDER = re.compile(r" *(?P<name>[^:, ]{1,24}) ?:")
_LONE_NUMBER = re.compile("1?[0-9]|十?[一二两三四五六七八九十]")
_COUNT_AND_WILD = re.compile("1?[0-9][ 带加和张]*(?:.[个张])?[大小王鬼癞赖混].*")  # 剩4带一个王
_ACE_OR_ARTICLE = re.compile("a [^ ]+")
_LAUGHTER = re.compile("6+|555+|88|233+")


class _Unread(Exception):
    pass


def exact_facts(messages: Sequence[Message], names: Sequence[str]) -> list[Fact]:
    """`names` are those of the table, or of a 玩家 line."""
    items = _items(messages)
    known = {lower(fold(name)) for name in (*names, *(each.sender for each in messages if each.sender))}
    reader = _Reader(known - {"我"}, messages)
    lines = [list(reader.read(message, items.get(message.line, 0))) for message in messages]
    numbered = [facts for facts in lines if facts and facts[0].message.line in items]
    if any(_is_a_result(facts) for facts in numbered):
        for facts in numbered:
            facts.insert(0, Fact(What.GAME, facts[0].message, 0, items[facts[0].message.line]))
    else:  # with several players on a line, the numbers may count games or tricks
        for facts in numbered:
            facts += [facts[0]._replace(what=What.UNREAD)] * (
                len({each.who for each in facts if each.who}) > 1
            )
    return [fact for facts in lines for fact in facts]


def _items(messages: Sequence[Message]) -> dict[int, int]:
    """Where the number of each numbered line ends. A lone 3， may be a card."""
    found = {each.line: item for each in messages if (item := _ITEM.match(each.text))}
    numbers = [item["number"] for item in found.values()]
    return (
        {line: item.end() for line, item in found.items()} if numbers[:1] in (["1"], ["一"], [None]) else {}
    )


def _is_a_result(facts: list[Fact]) -> bool:
    has_winner = any(each.what is What.OUT or each.text in ("0", "0张") for each in facts)
    has_play = any(each.what is What.PLAY for each in facts)
    return has_winner and not has_play and len({each.who for each in facts if each.who}) > 1


class _Reader:
    def __init__(self, known: set[str], messages: Sequence[Message]) -> None:
        self.known = known
        self.is_chat = any(each.sender or "我" in each.text for each in messages)
        self.last_line = max((each.line for each in messages), default=0)
        self.subjects: list[str] = []  # carried over from the deed before
        self.last: What | None = None  # the fact before, in this message
        self.met: set[str] = set()  # every name so far

    def read(self, message: Message, start: int) -> Iterator[Fact]:
        self.subjects, self.last = [], None
        sender = _SENDER.match(message.text, start)
        rows = list(rows_of_scores(message.text, start))
        if sender and self._is_name(sender["name"]) and not (rows and rows[0][0].start() < sender.end()):
            message = message._replace(sender=message.as_typed(*sender.span("name")))
            yield Fact(What.NAME, message, *sender.span("name"), message.sender)
            start = sender.end()
            if not message.text[start:].strip():  # the lines below may be theirs
                yield Fact(What.UNREAD, message, *sender.span("name"))
        for row in rows:
            yield from self._clauses(message, start, row[0].start())
            yield from self._scores(message, row)
            start = row[-1].end()
        yield from self._clauses(message, start, len(message.text))

    def _scores(self, message: Message, row: list[re.Match[str]]) -> Iterator[Fact]:
        for found in row:
            name = message.as_typed(*found.span("name"))
            self.met.add(found["name"])
            yield Fact(What.NAME, message, *found.span("name"), name)
            yield Fact(What.SCORE, message, *found.span("score"), name, named=True)
        self.subjects, self.last = [], What.SCORE

    def _clauses(self, message: Message, start: int, end: int) -> Iterator[Fact]:
        for found in _CLAUSE.finditer(message.text, start, end):
            try:
                yield from self._clause(message, *found.span("clause"), asks="?" in found["stop"])
            except _Unread:
                yield from self._unread(message, *found.span("clause"))
            if set(found["stop"]) & set(";.!?→"):
                self.subjects = []

    def _unread(self, message: Message, start: int, end: int) -> Iterator[Fact]:
        """With those of its parts that can be read, since they show which game it belongs to."""
        start = end - len(message.text[start:end].lstrip())
        mark = word_at(message.text, start)
        if mark and mark.type == "GAME":
            yield Fact(What.GAME, message, *stretch(mark))
            start = end - len(message.text[start + len(mark) : end].lstrip(" :"))
        unread = Fact(What.UNREAD, message, min(start, end - 1), end)
        yield unread
        for part in _PART.finditer(message.text, start, end):
            self.subjects, self.last = [], What.UNREAD
            with suppress(_Unread):
                yield from self._clause(message, *part.span(), asks=False)
        yield unread._replace(start=end - 1)
        self.subjects, self.last = [], What.UNREAD

    def _is_name(self, text: str) -> bool:
        words = words_and_names(text, 0, self.known) or []
        return text in self.known or (may_be_name(text) and [word.type for word in words] == ["NAME"])

    def _clause(self, message: Message, start: int, end: int, asks: bool) -> list[Fact]:
        text = message.text[start:end].strip()
        words = words_and_names(message.text[:end], start, self.known)
        tree = _parsed(words) if words else None
        if not (words and tree):
            if not text:
                return []
            if self._is_chatter(message, text):
                self.subjects, self.last = [], What.UNREAD
                return []
            raise _Unread
        if asks and words[-1].type not in ("_QUESTION", "_ASKING"):
            raise _Unread  # 7？
        names = [word for word in words if word.type == "NAME"]
        self.met.update(str(word) for word in words if word.type in ("NAME", "SEAT"))
        facts = [Fact(What.NAME, message, *stretch(name), message.as_typed(*stretch(name))) for name in names]
        for node in subtrees(tree):
            facts += self._facts(message, node)
            self.last = facts[-1].what
        return sorted(facts, key=lambda fact: fact.start)

    def _is_chatter(self, message: Message, text: str) -> bool:
        """Beside a move, or between the moves of a list, even harmless words may change what they mean."""
        stands_apart = self.last is None and (message.sender or message.line == self.last_line)
        if (self.met or self.last not in (None, What.ROOM)) and not stands_apart:
            return False
        may_name = any(name in text for name in self.known | self.met) or (
            len(text) <= 4 and may_be_name(text)
        )
        has_word = has_doubt(text) or any(words_in(text)) or re.search(r"[^\w ']", text)
        return not (may_name or has_word) and is_harmless(text)

    def _facts(self, message: Message, node: Node) -> list[Fact]:
        is_deed = node.data == "deed"
        *who, node = subtrees(node) if is_deed else [node]
        named = _players(message, who[0] if who else node)
        if named:
            self.subjects = named
        fact = Fact(_WHAT[node.data], message, *_value_span(node), named=bool(named))
        if node.data in ("bare", "left") and _LONE_NUMBER.fullmatch(fact.text):
            fact = fact._replace(what=What.NUMBER if node.data == "bare" else What.COUNT)
        facts = [fact._replace(who=each) for each in named or self._unnamed(node.data, fact, is_deed)]
        for beaten in node.find_data("beaten"):
            owner = next(iter(_players(message, beaten)), None)
            facts.append(Fact(What.BEATEN, message, *_value_span(beaten), owner, bool(owner)))
        if not all(map(is_readable, facts)) or self._is_open(node.data, fact):
            raise _Unread
        if len(named) > 1 and fact.what not in (What.COUNT, What.SHUT_OUT, What.PASS):
            raise _Unread
        return facts

    def _unnamed(self, kind: str, fact: Fact, is_deed: bool) -> Sequence[str | None]:
        """Whom a phrase without a name is about."""
        if kind == "all_left" and self.last not in (None, What.OUT):
            raise _Unread  # it may be said of some names before it
        if kind.startswith("all_"):
            return [GROUP]
        if not is_deed or kind == "bombs":
            return [None]
        has_no_verb = kind in ("bare", "score") or (kind == "count" and not re.search("[剩有]", fact.before))
        if has_no_verb and self.last not in (None, What.ROOM, What.SHUT_OUT):
            raise _Unread
        if self.subjects:
            return self.subjects
        # Whoever says 包赔 in a chat seldom means to pay.
        if self.last not in (None, What.ROOM) or kind in ("liable", "has"):
            raise _Unread
        if not (fact.message.sender or kind in _NEED_NO_NAME):
            raise _Unread
        return [fact.message.sender]

    def _is_open(self, kind: str, fact: Fact) -> bool:
        """Whether a phrase that parses may still mean something else."""
        if _ACE_OR_ARTICLE.fullmatch(fact.text) and not fact.before.endswith(("lays ", "ayed ")):
            return True
        if kind == "bare" and fact.message.sender:
            is_laughter = _LAUGHTER.fullmatch(fact.text) and (self.is_chat or fact.text == "666")
            return "小王" in fact.before.rpartition(":")[2] or bool(is_laughter)
        if kind in ("has", "left"):
            is_unclear = re.search("还有|只有|has", fact.before) and not fact.after.startswith(" left")
            card_or_count = is_unclear and _LONE_NUMBER.fullmatch(fact.text)
            return bool(card_or_count or _COUNT_AND_WILD.fullmatch(fact.text))
        return kind in ("liable", "rule") and bool(patterns()["_QUESTION"].match(fact.after.lstrip(" ,")))


def _parsed(words: list[Token]) -> Node | None:
    parser = grammar().parse_interactive(start="clause")
    try:
        for word in words:
            parser.feed_token(word)
        tree: Node = parser.feed_token(Token("$END", ""))
    except UnexpectedInput:
        return None
    return tree


def _players(message: Message, node: Node) -> list[str]:
    return [message.as_typed(*stretch(word)) for word in tokens(node) if word.type in ("NAME", "SEAT")]


def _value_span(node: Node) -> tuple[int, int]:
    """Its cards, or else its own word."""
    cards = [child for child in node.children if isinstance(child, Tree) and child.data == "cards"]
    words = [word for word in tokens(cards[0] if cards else node) if word.type not in ("NAME", "SEAT")]
    return stretch(words[0])[0], stretch(words[-1])[1]
