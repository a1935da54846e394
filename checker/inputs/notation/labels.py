"""How far a label's free text runs."""

import re

from ..common import keys
from ..common.house import rule_named
from ..common.keys import AnyKey, key_at_start, key_of
from ..common.names import near_name, plain_action
from ..common.parser import terminal
from .forms import is_header
from .game import WrittenGame
from .headers import NOTES
from .lines import Line, Part, part_at, part_of
from .run_on import split_at_names
from .slips import misspelt_key

_SEPARATOR = re.compile(r"\([^()]{0,200}\)|([;,])")
_LONGEST_STATEMENT = 200
_WITHOUT_COLON = (
    keys.BASE,
    keys.RULES,
    keys.OMIT,
    keys.POSITION,
    keys.DEALER,
    keys.BOMBS,
    keys.SHUT_OUT,
    keys.RESULT,
    keys.PLAYERS,
)


def label_end(game: WrittenGame, line: Line, part: Part, key: AnyKey) -> int:
    """To the end of the line or a comment; but a `;` or `,` before a statement ends any label but a note."""
    folded, end = line.folded, line.end
    if line.comment is not None and not folded[line.comment + 1 : line.comment + 2].isdigit():
        end = line.comment  # but `#3` is a number
    for found in _SEPARATOR.finditer(folded, part.at, end) if key not in NOTES else ():
        start = found.end()
        if found[1] and (line.comment is None or start < line.comment):
            piece = folded[start : min(end, start + _LONGEST_STATEMENT)].partition(";")[0]
            if is_statement(game, piece):
                return found.start()
    return end


def is_statement(game: WrittenGame, text: str) -> bool:
    part = part_at(text, 0, len(text))
    subject, value = part.subject, part.value
    if subject is not None:
        numeric = value[-1:].isdigit() and not subject[-1:].isdigit()  # and no time
        if numeric or key_of(subject) or rule_named(subject) or misspelt_key(subject, value, game):
            return True
        a_player = game.roster.seat(subject) is not None or near_name(subject, game.roster.names)
        return bool(plain_action(value) and (a_player or terminal("HOLDS").match(value.lower())))
    key, end = key_at_start(value)
    if key and key in _WITHOUT_COLON:
        header = part_of(0, value[:end], end, value[end:])
        return is_header(game, key, header, spaced=False) and (
            key is not keys.PLAYERS or not game.roster.declared
        )
    word, _, rest = value.partition(" ")
    if rest and misspelt_key(word, rest, game):
        return True
    moves = split_at_names(text, part, game.roster.names) if game.roster.declared else []
    return bool(moves) and all(plain_action(move.value) for move in moves)
