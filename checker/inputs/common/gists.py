"""What the ways to say one label of a house rule have in common."""

import re

NEGATION = re.compile("^(?:no|not|non)-|不允许|不可以|不可|不能|不许|不准|不用|禁止|没有|[不非无]")
_ALLOWING = re.compile("可以|允许|可|能")
_DIGITS = str.maketrans("1234", "一二三四")
# Each word, after the others that mean the same. They are tried in this order.
_SYNONYMS = {
    "只?翻倍只?算?一次|只加倍一次|只翻一[倍番回]|只算一次|只加一倍": "只翻一次",
    "加倍|双倍|翻番|翻一倍|[x×乘]二": "翻倍",
    "全关|春天|关门": "被关",
    "炸弹": "炸",
    "^(?:手[里上中]?还?[剩留有]|剩[余下有]|留)": "剩",
    "(?<!双)(?:大小)?[王鬼](?!炸)|癞(?!子)": "癞子",
    "至少": "最少",
    "当作|算作|按": "算",
    "个": "张",
    "老二": "二",
    "最后一[张手]": "最后",
    "[也要的才]": "",
}


def plain_spelling(label: str) -> str:
    """Without what changes nothing, as in 可4带3 for 四带三, or 王可单出 for 癞子单出."""
    label = _ALLOWING.sub("", label.translate(_DIGITS))
    label = re.sub("^王(?!炸)|(?<=[剩全])王|赖子", "癞子", label)
    return label.removesuffix("房").removesuffix("场").removesuffix("玩")


def gist(label: str) -> str:
    """With one word for each meaning too. It is for comparing, and is nothing that anybody says."""
    label = plain_spelling(NEGATION.sub("不", label))
    for others, word in _SYNONYMS.items():
        label = re.sub(others, word, label)
    return label
