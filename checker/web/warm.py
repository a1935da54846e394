"""Starting up under Pyodide."""

import json
from collections.abc import Callable

from ..inputs.common import parser_cache
from ..words import Words
from .answers import answer

_GAME = "跑得快十六张\n玩家：甲，乙，丙\n残局\n甲：出完（无炸）\n乙：剩3张（包赔）\n丙：剩 4 5\n"
_SHEET = "跑得快十六张\n局,甲,乙,丙\n1,0,3,5\n2,4,0,2\n"


def warmed(folder: str) -> Callable[[str], str]:
    """`answer`, once it has loaded all that a first tap would wait for. The folder has the built parsers."""
    parser_cache.shipped = folder
    for text in (Words("zh")("web.example"), _SHEET, _GAME):
        answer(json.dumps({"ask": "rulings", "lang": "zh", "text": text}))
    for ask in ("evening", "arrivals"):
        answer(json.dumps({"ask": ask, "lang": "zh", "text": _GAME}))
    return answer
