"""Cards and actions in the one written form, English or Chinese."""

from collections.abc import Iterable
from itertools import takewhile

from ..model.actions import (
    ANNOUNCE,
    DRAW,
    HOLDS,
    ONE_LEFT,
    PASS,
    PLAY,
    SHOWS,
    TWO_LEFT,
    Action,
    FactKind,
    Kind,
)
from ..model.cards import (
    ACE,
    BIG_JOKER,
    JOKER,
    NATURAL_RANKS,
    RANK,
    RANK_NAMES,
    SMALL_JOKER,
    SUIT_NAMES,
    UNKNOWN,
    WILD,
    Cards,
    in_order,
)
from ..model.combinations import Shape
from ..rules.decks import Change

_SPECIAL = {
    "en": {UNKNOWN: "?", SMALL_JOKER: "small-joker", BIG_JOKER: "big-joker", JOKER: "joker", WILD: "*"},
    "zh": {UNKNOWN: "?", SMALL_JOKER: "小王", BIG_JOKER: "大王", JOKER: "王", WILD: "癞"},
}
_EXACTLY: dict[tuple[int, ...], str] = {ONE_LEFT: "报单", TWO_LEFT: "报双"}
_FACTS = {
    FactKind.BOMBS: ("bombs {}", "炸弹{}个"),
    FactKind.SHUT_OUT: ("shut-out", "被关"),
    FactKind.LIABLE: ("liable", "包赔"),
    FactKind.BIRD: ("bird", "扎鸟"),
    FactKind.STAKE: ("side stake {}", "飘{}"),
    FactKind.WILDS: ("with {} wilds", "有{}个{wild}"),
    FactKind.ANY_WILD: ("with wilds", "有{wild}"),
}
_NONE_OF = {
    FactKind.WILDS: ("no wilds", "无王"),
    FactKind.BOMBS: ("no bombs", "无炸"),
    FactKind.STAKE: ("no side stake", "不飘"),
}
_CHINESE = {
    PASS: "过",
    HOLDS: "手牌",
    "draws": "摸",
    SHOWS: "剩",
    "announce": "报牌",
    "withdrawn": "收回",
    "rejected": "被拒",
    Shape.STRAIGHT: "顺子",
    Shape.PAIR_RUN: "连对",
    Shape.AIRPLANE: "飞机",
    Shape.BOMB: "炸弹",
    "=": "当",
    "passes": "过牌",
    "opening": "开局",
    "unfinished": "未完",
    "none": "无",
    ": ": "：",
    ", ": "，",
}


class Notation:
    def __init__(self, lang: str, jokers_wild: bool = False) -> None:
        self.chinese = lang == "zh"
        self.names = RANK_NAMES | _SPECIAL[lang]
        if self.chinese and jokers_wild:
            self.names[WILD] = "王"

    def word(self, english: str) -> str:
        return _CHINESE[english] if self.chinese else english

    def card(self, card: int) -> str:
        return SUIT_NAMES.get(card & ~RANK, "") + self.names[card & RANK]

    def deck_change(self, change: Change, jokers: bool) -> str:
        """In Chinese; English writes it as it is kept."""
        card, copies, taken_out = change
        if card == UNKNOWN:
            return f"{copies}张牌"
        if card > RANK:
            return ("拿掉" if taken_out else "只留") + self.card(card)
        name = self.card(card) if card != WILD else "王" if jokers else "癞子"
        if not (copies or taken_out):
            return f"去掉{name}"
        return f"{'去掉' if taken_out else '留'}{copies}张{name}"

    def row(self, cards: Iterable[int]) -> str:
        return " ".join(map(self.card, cards))

    def cards(self, cards: Iterable[int], declared: Iterable[int] = ()) -> list[str]:
        """Low to high, a declared wild in the place of its rank."""
        ranks = list(declared)
        written = []
        for card in in_order(cards):
            rank = ranks.pop(0) if ranks and card & RANK >= SMALL_JOKER else 0
            name = self.card(card) + (self.word("=") + self.names[rank] if rank else "")
            written.append((rank or card & RANK or RANK, name))
        return [name for _, name in sorted(written, key=lambda pair: pair[0])]

    def play(self, cards: Iterable[int], declared: Iterable[int] = ()) -> list[str]:
        """Kickers stand after the cards that carry them."""
        body, kickers = body_first(cards)
        return (
            self.cards(body) + self.cards(kickers)
            if body and not declared
            else self.cards(body + kickers, declared)
        )

    def action(self, action: Action) -> str:
        kind = action.kind
        if kind in (PLAY, ANNOUNCE):
            words = [
                " ".join(self.play(filter(None, action.cards), action.declared)) + self.kickers(action)
            ] * bool(action.cards)
        elif kind is Kind.STATES:
            return " ".join(self._fact(*fact) for fact in action.facts) + self._asides(action.remarks)
        elif kind is PASS:
            words = [self.word(PASS)]
        else:
            words = [self.word("draws" if kind is DRAW else kind), self._held(action)]
        if action.announced:
            # English has no word for one card or two, and `announce` would claim less.
            exact = _EXACTLY.get(action.announced)
            words.append(exact or self.word("announce"))
        undone = "rejected" if action.rejected else "withdrawn" * action.withdrawn
        tags = [self.word(tag) for tag in (action.shape, undone) if tag]
        facts = [self._fact(*fact) for fact in action.facts]
        return " ".join(words) + self._asides([*tags, *facts, *action.remarks])

    def _asides(self, asides: Iterable[str]) -> str:
        return "".join(f"（{aside}）" if self.chinese else f" ({aside})" for aside in asides)

    def bomb(self, cards: Cards) -> str:
        """One that a `bombs` line gives."""
        if not any(cards):
            return f"{len(cards)}张" if self.chinese else f"{len(cards)} cards"
        names = self.cards(cards)
        return ("" if all(len(name) <= 2 for name in names) else " ").join(names)

    def kickers(self, play: Action) -> str:
        """Those that were only counted."""
        count = play.cards.count(UNKNOWN)
        if not count:
            return ""
        return f" 带{count}张" if self.chinese else f" + {count} card{'s' * (count != 1)}"

    def _fact(self, what: FactKind, number: int) -> str:
        english, chinese = _FACTS[what]
        if not number:
            english, chinese = _NONE_OF.get(what, (english, chinese))
        return (chinese if self.chinese else english).format(number, wild=self.names[WILD])

    def _held(self, action: Action) -> str:
        if action.number is not None:
            return str(action.number)
        size = len(action.cards)
        if action.more and not size:
            return "?张" if self.chinese else "? cards"
        if action.kind is not DRAW and not (any(action.cards) or action.more):
            return f"{size}张" if self.chinese else f"{size} card{'s' * (size != 1)}"
        text = " ".join(self.cards(action.cards))
        if action.more:
            return f"{text} …"
        if action.kind is SHOWS and text.isdigit():
            return "T" if text == "10" else f"1个{text}"  # a lone number could be a count
        return text


def body_first(cards: Iterable[int]) -> tuple[Cards, Cards]:
    """The longest row of triples, or else a four or a triple; and the other cards. It is only for show."""
    rest = list(in_order(cards))
    ranks = [card & RANK for card in rest]
    triples = [rank for rank in NATURAL_RANKS if ranks.count(rank) >= 3]
    rows = [list(takewhile(triples.__contains__, range(first, max(first, ACE) + 1))) for first in triples]
    row = max(rows, key=lambda row: (len(row), ranks.count(row[0]), row), default=[])
    body = []
    for rank in row:
        alike = [card for card in rest if card & RANK == rank]
        body += alike[:3] if row[1:] else alike
    for card in body:
        rest.remove(card)
    return tuple(body), tuple(rest)
