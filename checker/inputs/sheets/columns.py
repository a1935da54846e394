"""The columns that are no player's: the round, the table, bombs, shut-outs and the referee's word."""

from ...model.actions import Told
from ...model.amounts import digits
from ..common.fold import fold, lower, name_key
from ..common.keys import value_of
from ..common.parser import Unreadable, pattern_of
from ..common.rulings import Fine, fines_in, is_game, voiding, withholds
from ..common.values import unbracketed
from ..notation.mentions import may_state_a_fact, settings_in
from ..notes.amounts import count_in as number_in
from ..notes.said import Said, Stated
from .cells import Cell
from .entries import BadCell, count_in, is_marked

_FACTS = {"SHUT": Told.SHUT_OUT, "PAYS": Told.LIABLE, "HAS_BIRD": Told.BIRD}
_ROUND_AND_REMARK = r"(?:<NTH_GAME>|[^(]{1,9}(?=\()|[0-9]+(?![0-9]))(?P<remark>.+)"
# These cannot simply hold for every row of a merged cell.
_COUNTED = ("BOMBS", "FINE", "WILDS", "SCORE", *_FACTS)


def read_column(said: Said, head: Cell, cell: Cell, player: str | None) -> None:
    """A column that is no player's. `player` is whose row it is, if it is one player's."""
    word = head.word or ("ROUND" if not head.text and not head.column else None)
    if cell.merged and word in _COUNTED:
        _read_merged(said, word, cell, player)
    elif cell.word == "VOIDED":
        said.void = ""
    elif word == "WILDS" and player and cell.text:
        what, count = (Told.ANY_WILD, 1) if cell.word == "YES" else (Told.WILDS, count_in(cell))
        said.facts.append(Stated(what, player, count, cell))
    elif not cell.text or cell.word == "NOT":
        return
    elif word in ("ROUND", "TRICK"):
        if not (player and head.is_a("SERIAL")):
            read_round(said, cell)
        if not head.text and cell.is_a("DATED"):
            said.round = None
    elif word == "TABLE":
        said.table = cell.text.strip("第号桌台 ")
    elif word == "DAY":
        said.labels["date"] = cell.typed
    elif word == "ROOM":
        said.room_words = [cell.text]
    elif word == "STAKE":
        if not (cell.number and cell.number > 0):
            raise BadCell("number", cell)
        said.base = cell.number
    elif word == "SIGNED":
        if not withholds("confirmed", cell.text):
            said.confirmed = "" if cell.word == "YES" else cell.typed
    elif word == "VOIDED":
        if cell.number != 0 and not withholds("void", cell.text):
            said.void = "" if cell.word == "YES" or cell.number == 1 else cell.typed
    elif word == "REMARK":
        _read_remark(said, cell, cell.text)
    elif word == "SCORE" and player:
        read_score(said, player, cell)
    elif word:
        _read_fact(said, word, cell, player)
    elif not head.text:
        raise BadCell("no-heading", cell)


def read_round(said: Said, cell: Cell) -> None:
    """`3`, `第3局`, or either with a remark, as in `第3局（作废）`."""
    said.round = number_in(cell.text, 0) or None
    if found := pattern_of(_ROUND_AND_REMARK).fullmatch(lower(cell.text)):
        _read_remark(said, cell, found["remark"], as_note=False)


def _read_merged(said: Said, word: str, cell: Cell, player: str | None) -> None:
    """Across the rows of one game's players, a count is the game's. Across games it is unclear."""
    if not player or word == "SCORE" or not (word == "BOMBS" or _names_in(said, cell)):
        raise BadCell("merged", cell)
    if player == said.listed[0]:
        _read_fact(said, word, cell, None)


def _read_fact(said: Said, word: str, cell: Cell, player: str | None) -> None:
    if word in _FACTS:
        for name in _whom(said, cell, player):
            said.facts.append(Stated(_FACTS[word], name, 1, cell))
            if word == "HAS_BIRD":
                said.settings["bird"] = "yes"
    elif word == "WINNER":
        said.winner = next(iter(_whom(said, cell, player)), said.winner)
    elif word == "BOMBS" and (player or not _names_in(said, cell)):
        if count := count_in(cell):
            said.facts.append(Stated(Told.BOMBS, player, count, cell))
    elif word == "FINE":
        said.penalties += fines_of(cell, said.listed, player)
    elif word in ("BOMBS", "WILDS"):
        for name, number in _numbers_by_name(said, cell, word):
            said.facts.append(Stated(Told.BOMBS if word == "BOMBS" else Told.WILDS, name, number, cell))


def fines_of(cell: Cell, names: list[str], player: str | None, text: str = "") -> list[Fine]:
    """In a player's own row or column, a penalty needs no name."""
    if cell.number == 0 or cell.word == "NOT":
        return []
    text = text or (cell.text if cell.number is None else digits(cell.number))
    try:
        fines = fines_in(f"{fold(player)} {text}" if player else text, names)
    except Unreadable:
        raise BadCell("number" if player else "whose", cell, among=names) from None
    as_listed = {fold(name): name for name in names}
    return [fine._replace(name=as_listed[fine.name]) for fine in fines]


def _names_in(said: Said, cell: Cell) -> list[str]:
    return [name for name in said.listed if name_key(name) in name_key(cell.text)]


def _whom(said: Said, cell: Cell, player: str | None) -> list[str]:
    """A player's own cell has a mark, and a game's has names."""
    if player:
        return [player] if is_marked(cell) else []
    by_key = {name_key(name): name for name in said.listed}
    names = value_of("shut-out", cell.text) if len(cell.text) < 200 else None
    if not isinstance(names, tuple) or any(name_key(name) not in by_key for name in names):
        raise BadCell("stranger", cell, among=said.listed)
    return [by_key[name_key(name)] for name in names]


def _numbers_by_name(said: Said, cell: Cell, word: str) -> list[tuple[str, int]]:
    """`老张 1，老李 2`; for bombs, a name alone is one."""
    if word == "WILDS" and cell.number == 0:
        return [(name, 0) for name in said.listed]
    by_key = {name_key(name): name for name in said.listed}
    if word == "BOMBS" and name_key(cell.text) in by_key:
        return [(by_key[name_key(cell.text)], 1)]
    counts = value_of("bombs", cell.text.replace("个", "").replace("-", " "))
    if not isinstance(counts, list) or any(name_key(name) not in by_key for name, _ in counts):
        raise BadCell("whose", cell, among=said.listed)
    return [(by_key[name_key(name)], int(number)) for name, number in counts]


def _read_remark(said: Said, cell: Cell, text: str, as_note: bool = True) -> None:
    """A remark is kept as a note, unless it speaks of something that would change the score."""
    void = voiding(text, of_a_game=True)
    if void and is_game(void.game, said.round, said.table) and not withholds("void", text[void.reason :]):
        said.void = reason_in(text[void.reason :])
    elif any(settings_in(text[:300], said.listed)) or may_state_a_fact(text):
        raise BadCell("remark", cell)
    elif as_note:
        said.labels["note"] = cell.typed


def reason_in(text: str) -> str:
    """Without its brackets, or the one that closes `（作废：…）`."""
    return unbracketed(text if "(" in text else text.rstrip(")"))


def read_score(said: Said, player: str, cell: Cell) -> None:
    if cell.merged:
        raise BadCell("merged", cell)
    if cell.number is None:
        raise BadCell("score" if cell.text else "empty", cell)
    said.scores[player], said.scores_at = cell.number, said.scores_at or cell
