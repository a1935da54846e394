"""Mending the tagger's spans, where a look at the whole text or at two spans together shows a slip."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from .denials import is_denied
from .facts import OF_PLAYERS, Fact, What
from .lexicon import patterns
from .values import is_readable

_CARDS = (What.PLAY, What.BEATEN, What.HAND)
_AND = re.compile(
    "(?<=[我你他她爸妈哥姐弟妹])[和跟与](?=.)|(?<=..)[和跟与](?=.)|(?<=.)[和跟与](?=..)"
    "|(?<=^[老小阿].)(?=[老小阿].$)"
)
_NAME = re.compile(
    r"(?:[庄闲上下对输赢]家(?=..)|[昨今][晚天]|刚才|轮到|(?:同[台桌])?选手|[那这]个(?=[^人].)"
    r"|(?:but|and|then|so) |[被该嗯]|\W)*(?P<name>.+?)"
    r"(?:(?<=..)(?:的?手[牌里上]?|的牌|分别|终于|居然|[领扔甩丢]|(?:[俩两][个人]*)?[都他她]?))?\W*"
)
_NO_NAME = re.compile(
    "[都全没给当只就还又再也该这那的了是]+|另外|其中|开头|最后|结果|前面|实际|马上|飞机|翅膀|出完|[没无]有?人被|连对|[癞赖]子|[这那]个|最?[大小]牌|最[大多少]|牌.?|[和跟与按]|left"
    "|.*[此其].*[时手].*|将其|老规|刚发"
)
# A pronoun is only the start of these.
_LONGER = re.compile(
    "[我俺你他她咱](?:们?俩|们?两个|们|的?[上下对]家|[男女]?朋友|同[事学桌]|室友|老[公婆伴]|爱人|对象)"
    "|其[他余](?:人|两家)|(?:另外|剩下的?)[两俩][个家人]?"
)
_SUBJECT = re.compile("(?<![管压给帮把跟和被炸关了])(?P<pronoun>[我你他她])[^,. 我你他她们说]{0,6}$")
_SAME_CARDS = re.compile(r" ?(?:[带加和配+]|,? ?当|with|plus|and)? ?")
_KICKERS_FOLLOW = re.compile(",? ?(?:[只就还再光]|[后外][头面])?带[了着上]?(?:[一两][张个])?")
_WILD_LEFT = re.compile(
    "(?:张|个| cards?)牌?(?: left)?[(, ]*(?:是|含|带|有|其中有?|incl\\w* |with )?"
    "(?P<wild>(?:[一两1-6][张个 ]?)?(?:大?[王鬼]|小[王鬼](?! ?[剩还赢出0-9])|[癞赖]子|wild|joker))"
)
_CORRECTING = re.compile(".{0,4}(?:不对|不是|[啊哦]不|错了?|改成).{0,6}")
_RECOUNTING = re.compile(".{0,12}(?:不对|[啊哦]不|错了).{0,8}")
_BEATING = re.compile(
    r"[^,.被算]{0,5}?(?:[管压接打盖吃炸崩大]|\b(?:beats?|on|over|top|against)\b)[^,. 后]{0,5} ?"
)
_BEAT_WITH = re.compile(r"\b(?:beat|cover|top|answer|follow) $")
_ASKED = re.compile("[^.]{0,12}(?:能|可以|[出甩走打跟管压接])")
_VERB = re.compile("[剩余有出打]|ha[sd]|play")


def mended(spans: list[Fact], text: str) -> Iterator[Fact]:
    kept: list[Fact] = []
    names = {span.text for span in spans if span.what is What.NAME}
    for span in spans:
        last = kept[-1] if kept and kept[-1].message is span.message else None
        if span.what is What.NAME and span.text in ("winner", "赢家"):
            kept.append(span._replace(what=What.OUT))
        elif span.what is What.NAME:
            kept += [name for part in _known_names(span, names) for name in _names(part, text)]
        elif last and (both := _together(last, span)):
            kept[-1:] = both
        elif not is_denied(span):
            kept += [*_missed_pronoun(span, last), span]
    for span, following in zip_longest(kept, kept[1:]):
        found = [_widened(span), *_missed_wild(span, following)]
        yield from (each for each in found if each.text and is_readable(each))


def _together(last: Fact, span: Fact) -> list[Fact]:
    """What two neighbouring spans are, if they bear on each other."""
    gap = span.message.text[last.end : span.start]
    joined = last._replace(end=span.end)
    if last.what is What.OUT and last.text.endswith("完") and span.what is What.PLAY and not gap:
        return [span]  # 出完对A
    is_cards = span.what in (*_CARDS, What.DRAW)
    if last.what in (What.PLAY, What.BEATEN) and is_cards and _KICKERS_FOLLOW.fullmatch(gap):
        return [joined]
    is_listed = is_cards and re.fullmatch(",(?:一[张个])?", gap) and not _ASKED.match(span.after)
    if last.what is What.HAND and is_listed:
        return [joined]
    if last.what is not span.what:
        return []
    if span.what is What.BOMBS and _RECOUNTING.fullmatch(gap):
        return [span]
    if span.what in (*_CARDS, What.COUNT) and _CORRECTING.fullmatch(gap):
        return [span]
    if span.what in _CARDS and gap == " with " and _BEAT_WITH.search(last.message.text, 0, last.start):
        return [last._replace(what=What.BEATEN), span._replace(what=What.PLAY)]
    if span.what in _CARDS and (gap.strip() or last.text.endswith("带")) and _SAME_CARDS.fullmatch(gap):
        return [joined]
    if span.what in (What.BOMBS, What.STAKE, What.GAME) and len(gap) < 3 and "," not in gap:
        return [joined]  # 炸过一次
    if span.what is What.PLAY and _BEATING.fullmatch(gap) and not re.search("[上后]面", gap):
        return [last, span._replace(what=What.BEATEN)]
    return []


def _known_names(span: Fact, names: set[str]) -> list[Fact]:
    """Two names of the notes that are written as one, as in 外公外婆各剩1张."""
    for cut in range(2, len(span.text) - 1):
        if {span.text[:cut], span.text[cut:]} <= names:
            return [span._replace(end=span.start + cut), span._replace(start=span.start + cut)]
    return [span]


def _names(span: Fact, text: str) -> Iterator[Fact]:
    """Without the words that cling to a name."""
    line = span.message.text
    is_sender = not line[: span.start].strip() and span.after.startswith(":")
    joining = None if is_sender or text.count(span.text) > 1 else _AND.search(line[span.start : span.end])
    if joining:
        yield from _names(span._replace(end=span.start + joining.start()), text)
        yield from _names(span._replace(start=span.start + joining.end()), text)
        return
    if _NO_NAME.fullmatch(span.text) and not is_sender:
        yield from [span._replace(end=span.start + 1)] * span.text.startswith("都")
        return
    if (longer := _LONGER.match(line, span.start)) and longer.end() >= span.end:
        yield span._replace(end=longer.end())
        return
    found = None if is_sender else _NAME.fullmatch(line[span.start : span.end])
    start, end = found.span("name") if found else (0, span.end - span.start)
    yield span._replace(start=span.start + start, end=span.start + end)


def _missed_pronoun(span: Fact, last: Fact | None) -> Iterator[Fact]:
    found = _SUBJECT.search(span.message.text, last.end if last else 0, span.start)
    if (
        found
        and span.what in OF_PLAYERS
        and not (last and last.what is What.NAME and found.start() - last.end < 4)
    ):
        yield Fact(What.NAME, span.message, *found.span("pronoun"))


def _missed_wild(span: Fact, following: Fact | None) -> Iterator[Fact]:
    """As in 剩一张大王, or 剩1张（是癞子）."""
    found = _WILD_LEFT.match(span.message.text, span.end) if span.what is What.COUNT else None
    wild = found and Fact(What.WILDS, span.message, *found.span("wild"))
    if wild and not (following and following.message is span.message and following.start < wild.end):
        yield wild


def _widened(span: Fact) -> Fact:
    """A play takes in its 对, and a word that takes it back. A number without a verb is left to the game."""
    line = span.message.text
    if re.fullmatch("[x×*][0-9]", span.text) and span.before.rstrip().endswith(("炸", "炸弹")):
        return span._replace(what=What.BOMBS)
    if span.what is What.HAND and (wilds := re.match("(?:[, ](?:[癞赖]子|大王))+(?=[,. ]|$)", span.after)):
        span = span._replace(end=span.end + wilds.end())
    if span.what in (What.PLAY, What.COUNT) and re.fullmatch("[0-9]|10", span.text):
        is_bare = not (_VERB.search(span.before) or re.match(" ?(?:[张个管压]|card|left)", span.after))
        if is_bare and not span.before.endswith(("对", "队", "个", "张", "用", "拿", "的")):
            return span._replace(what=What.NUMBER)
    if span.what is What.HAND and span.text.isdigit() and len(span.text) == 1 and span.before.endswith("剩"):
        return span._replace(what=What.COUNT)
    if (
        span.what in (What.PLAY, What.BEATEN)
        and re.search("(?:剩[下的是有个]*|手里有|还有|持)$", span.before)
        and not _ASKED.match(span.after)
    ):
        return span._replace(what=What.HAND)
    if span.what is What.HAND and re.search("[出打]的是?$", span.before):
        return span._replace(what=What.PLAY)
    if span.what is What.BEATEN and span.before.rstrip().endswith(("后面接", "后面跟", "后面出")):
        return span._replace(what=What.PLAY)
    if span.what in _CARDS and span.before.endswith(("对", "队")) and len(span.text) == 1:
        span = span._replace(start=span.start - 1)
    rest = span.after.lstrip(" (")
    tag = patterns()["TAG"].match(rest) if span.what is What.PLAY else None
    return span._replace(end=len(line) - len(rest) + tag.end()) if tag else span
