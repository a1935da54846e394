"""The columns that are no player's: the round, the table, bombs, shut-outs and the referee's rulings."""

from ...model.actions import FactKind
from ...model.amounts import Number, digits
from ...model.events import NO_SEAT
from ...model.record import Fact, Omitted, Penalty, Ruled
from ..common import keys
from ..common.fold import fold, lower, name_key
from ..common.labels import date_label, stage_label, table_label
from ..common.names import by_seat
from ..common.numbers import number_in
from ..common.parser import Unreadable, pattern_of
from ..common.rooms import rooms_open
from ..common.rulings import fines_in, is_game, voiding, withholds
from ..common.scan import scan
from ..draft import GameDraft
from .cells import BadCell, Cell
from .entries import count_in, is_marked
from .remarks import check_remark
from .titles import Titles

_FACTS = {"SHUT": FactKind.SHUT_OUT, "PAYS": FactKind.LIABLE, "HAS_BIRD": FactKind.BIRD}
_ROUND_AND_REMARK = r"(?:<NTH_GAME>|[^(]{1,9}(?=\()|[0-9]+(?![0-9]))(?P<remark>.+)"
# These cannot simply hold for every row of a merged cell.
_COUNTED = ("OVERRULING", "BOMBS", "FINE", "WILDS", "SCORE", *_FACTS)


class SheetGame:
    """A game's draft, while its cells are read."""

    def __init__(self, first: Cell, names: list[str], titles: Titles) -> None:
        self.draft = GameDraft(first, players=names, round=titles.round, omit=frozenset([Omitted.OPENING]))
        self.draft.facts = [titles.bombs] if titles.bombs else []
        self.seats = {name_key(name): seat for seat, name in enumerate(names)}
        self.titles = titles.following()  # a copy, which the game's own cells overrule
        self.winner: int | None = None  # by a column of its own
        self.scores: dict[int, tuple[Number, Cell]] = {}

    def finish(self, default_room: str | None) -> GameDraft:
        draft, titles = self.draft, self.titles
        if draft.round is None and titles.labels.get("stage", "").isdigit():
            draft.round = int(titles.labels.pop("stage"))  # 轮 alone is a round
        draft.rooms = rooms_open(titles.room_words, default_room)
        draft.base, draft.house_rules = titles.base or 1, tuple(titles.rules.items())
        draft.labels, draft.round_written = list(titles.labels.items()), draft.round is not None
        return draft

    def state(self, what: FactKind, seat: int, number: int, cell: Cell) -> None:
        self.draft.facts.append(Fact(what, seat, number, cell))


def read_column(game: SheetGame, head: Cell, cell: Cell, seat: int | None) -> None:
    """A column that is no player's. `seat` is whose row it is, if it is one player's."""
    word = head.word or ("ROUND" if not head.text and not head.column else None)
    if cell.merged and word in _COUNTED:
        _read_merged(game, word, cell, seat)
    elif cell.word == "VOIDED":
        game.draft.void = ""
    elif word == "WILDS" and seat is not None and cell.text:
        what, count = (FactKind.ANY_WILD, 1) if cell.word == "YES" else (FactKind.WILDS, count_in(cell))
        game.state(what, seat, count, cell)
    elif not cell.text or cell.word == "NOT":
        return
    elif word in ("ROUND", "TRICK", "STAGE", "TABLE", "DAY", "ROOM", "STAKE"):
        if not (seat is not None and head.is_a("SERIAL")):
            _read_setting(game, word, cell)
    elif word in ("SIGNED", "VOIDED"):
        _read_ruling(game.draft, word, cell)
    elif word == "OVERRULING":
        game.draft.ruled = ruled_in(cell, cell.text, game.draft)
    elif word == "REMARK":
        _read_remark(game, cell, cell.text)
        game.titles.labels["note"] = cell.typed
    elif word == "SCORE" and seat is not None:
        read_score(game, seat, cell)
    elif word:
        _read_fact(game, word, cell, seat)
    elif not head.text:
        raise BadCell("no-heading", cell)


def _read_setting(game: SheetGame, word: str, cell: Cell) -> None:
    titles = game.titles
    if word in ("ROUND", "TRICK"):
        read_round(game, cell)
    elif word == "STAGE":
        titles.labels["stage"] = stage_label(cell.text)
    elif word == "TABLE":
        titles.labels["table"] = table_label(cell.text)
    elif word == "DAY":
        titles.labels["date"] = date_label(cell.typed)
    elif word == "ROOM":
        found = scan(cell.text)
        if found.unread and not rooms_open([cell.text], None):
            raise BadCell("title", cell)
        titles.take(found)
        titles.room_words = found.room_words or [cell.text]
    else:
        titles.base = keys.BASE.read_or_none(cell.text if cell.number is None else digits(cell.number))
        if titles.base is None:
            raise BadCell("number", cell)


def read_round(game: SheetGame, cell: Cell) -> None:
    """`3`, `第3局`, either with a remark as in `第3局（作废）`, or the game's date or time."""
    if cell.number is None and cell.is_a("DATED"):
        game.draft.round, game.titles.labels["date"] = None, date_label(cell.text)
        return
    game.draft.round = None if cell.is_a("EXTRA_GAME") else number_in(cell.text, 0) or None
    if cell.number is None and (found := pattern_of(_ROUND_AND_REMARK).fullmatch(lower(cell.text))):
        _read_remark(game, cell, found["remark"])


def _read_ruling(draft: GameDraft, word: str, cell: Cell) -> None:
    if cell.lacks_value:
        raise BadCell("yes-or-no", cell)
    if word == "SIGNED":
        if not withholds(keys.CONFIRMED, cell.text):
            draft.confirmed = "" if cell.word == "YES" else cell.typed
    elif cell.number != 0 and void_reason(cell, cell.text) is not None:
        draft.void = "" if cell.word == "YES" or cell.number == 1 else cell.typed


def void_reason(cell: Cell, text: str) -> str | None:
    """None if the text says no, or not yet. A bracket may close `（作废：…）`."""
    reason = keys.VOID.read_or_none(text if "(" in text else text.rstrip(")"))
    if reason is None:
        raise BadCell("yes-or-no", cell)
    return None if withholds(keys.VOID, reason) else reason


def _read_merged(game: SheetGame, word: str, cell: Cell, seat: int | None) -> None:
    """Across the rows of one game's players, a count is the game's. Across games it is unclear."""
    if seat is None or word == "SCORE" or not (word == "BOMBS" or _has_names(game, cell)):
        raise BadCell("merged", cell)
    if seat == 0:
        _read_fact(game, word, cell, None)


def _read_fact(game: SheetGame, word: str, cell: Cell, seat: int | None) -> None:
    if word in _FACTS:
        for each in _whom(game, cell, seat):
            game.state(_FACTS[word], each, 1, cell)
            if word == "HAS_BIRD":
                game.titles.rules["bird"] = "yes"
    elif word == "WINNER":
        game.winner = next(iter(_whom(game, cell, seat)), game.winner)
    elif word == "BOMBS" and (seat is not None or not _has_names(game, cell)):
        if count := count_in(cell):
            game.state(FactKind.BOMBS, NO_SEAT if seat is None else seat, count, cell)
    elif word == "FINE":
        game.draft.penalties += penalties_of(cell, list(game.draft.players), seat)
    elif word in ("BOMBS", "WILDS"):
        for each, number in _numbers_by_seat(game, cell, word):
            game.state(FactKind.BOMBS if word == "BOMBS" else FactKind.WILDS, each, number, cell)


def penalties_of(cell: Cell, names: list[str], seat: int | None, text: str = "") -> list[Penalty]:
    """In a player's own row or column, a penalty needs no name."""
    if cell.number == 0 or cell.word == "NOT":
        return []
    folded = [fold(name) for name in names]
    text = text or (cell.text if cell.number is None else digits(cell.number))
    try:
        fines = fines_in(text if seat is None else f"{folded[seat]} {text}", names)
    except Unreadable:
        raise BadCell("whose" if seat is None else "number", cell, among=names) from None
    return [Penalty(folded.index(name), amount, reason) for name, amount, reason in fines]


def ruled_in(cell: Cell, text: str, draft: GameDraft) -> Ruled:
    """The referee's scores for a game, with each player's name."""
    written, reason = keys.RULED.read_or_none(text) or ([], "")
    scores = by_seat(written, draft.players)
    if not scores:
        raise BadCell("ruled", cell, among=draft.players)
    return Ruled(scores, reason, cell)


def _has_names(game: SheetGame, cell: Cell) -> bool:
    return any(name in name_key(cell.text) for name in game.seats)


def _whom(game: SheetGame, cell: Cell, seat: int | None) -> list[int]:
    """A player's own cell has a mark, and a game's has names."""
    if seat is not None:
        return [seat] if is_marked(cell) else []
    names = keys.SHUT_OUT.read_or_none(cell.text) if len(cell.text) < 200 else None
    if names is None or any(name_key(name) not in game.seats for name in names):
        raise BadCell("stranger", cell, among=game.draft.players)
    return [game.seats[name_key(name)] for name in names]


def _numbers_by_seat(game: SheetGame, cell: Cell, word: str) -> list[tuple[int, int]]:
    """`老张 1，老李 2`; for bombs, a name alone is one."""
    seats = game.seats
    if word == "WILDS" and cell.number == 0:
        return [(seat, 0) for seat in seats.values()]
    if word == "BOMBS" and name_key(cell.text) in seats:
        return [(seats[name_key(cell.text)], 1)]
    counts = keys.BOMBS.read_or_none(cell.text.replace("个", "").replace("-", " "))
    if not isinstance(counts, list) or any(name_key(name) not in seats for name, _ in counts):
        raise BadCell("whose", cell, among=game.draft.players)
    return [(seats[name_key(name)], int(number)) for name, number in counts]


def _read_remark(game: SheetGame, cell: Cell, text: str) -> None:
    """A remark is free text, unless it speaks of something that would change the score."""
    draft, labels, void = game.draft, game.titles.labels, voiding(text, of_a_game=True)
    if void and is_game(void.game, draft.round, labels.get("table"), labels.get("stage")):
        draft.void = void_reason(cell, text[void.reason :])
    elif not cell.is_a("COMMENT"):
        check_remark(cell, text, draft.players)


def read_score(game: SheetGame, seat: int, cell: Cell) -> None:
    if cell.merged:
        raise BadCell("merged", cell)
    if cell.number is None:
        raise BadCell("score" if cell.text else "empty-score", cell)
    game.scores[seat] = cell.number, cell
