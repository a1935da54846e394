"""Spans that look like facts, but that the words around them deny, suppose or explain."""

import re

from .facts import Fact, What

_NOT_DONE = re.compile("(?:没有?|本来想|差点|最多|如果.{0,3}|(?<![轮就])该|只能|须|应该?)[出打]了?个?$")
_NOBODY = re.compile(
    "(?:[没未无]有?人?|不是|不算|不用|差点)$|[没无]有?人[^ ]{0,6}$"
    r"|\b(?:no ?(?:body|one)?|not|neither|wasn't|weren't|isn't)(?: (?!and\b)[a-z]+){0,4} $"
)
_PRICE_OF_A_BOMB = re.compile("炸.{0,16}(?:各|每[人家个])[给输付赔出扣][他她]?$")


def is_denied(span: Fact) -> bool:
    before = span.message.text[: span.start]
    match span.what:
        case What.SCORE | What.STAKE | What.COUNT:
            return bool(
                "罚" in span.before[-2:] + span.text or _PRICE_OF_A_BOMB.search(before)
            ) or _counts_else(span)
        case What.SEATS:  # only three of them play at a time
            return bool(re.match(".{0,3}轮[流着换]", span.after))
        case What.OUT:
            has_more = re.match("[后了 ]*[他她我]?(?:手[上里])?还[剩有]", span.after)  # 出完还剩五张
            is_not = re.match("还?没[出跑走赢]", span.text) or span.before.endswith(("没", "谁"))
            return bool(is_not or has_more or "发" in span.before[-1:] + span.text)
        case What.PASS:
            return bool(re.search("没[说喊叫]?要?$", span.before))
        case What.BOMBS:  # one that was never played
            is_held = re.search("张[带含]着?$|[捏攥留]着$", span.before)
            return bool(is_held or re.match(".{0,3}没[出打炸用]出?[来去]", span.after))
        case What.ANNOUNCEMENT:
            return "没" in span.before
        case What.SHUT_OUT if re.match("没出[掉完]|[^只就仅]*出了(?!.*[再就]也?没)", span.text):
            return True
        case What.SHUT_OUT | What.LIABLE | What.DEALER:
            clause = re.split("[,;.]", before)[-1]
            return bool(
                _NOBODY.search(clause) or (span.what is not What.DEALER and re.match("吗|不", span.after))
            )
        case What.PLAY:
            names_a_shape = re.fullmatch("[三四]带[一二两三]", span.text) and re.search(
                "[0-9jqka]{3}", span.after
            )
            return bool(names_a_shape or _NOT_DONE.search(span.before) or span.after.startswith("呢"))
    return False


def _counts_else(span: Fact) -> bool:
    """People or games."""
    if span.what is What.COUNT:
        is_group = span.text == "俩" and re.match("[都各一手谁也]", span.after)
        return span.after.startswith(("人", "个人")) or bool(is_group)
    return span.what is What.STAKE and span.text.endswith(("盘", "局", "把"))
