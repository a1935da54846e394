"""What the tests of table notes share."""

from support import check

from gdylint.judging.notes import check_notes
from gdylint.model.settings import Defaults


def outcome(text, **options):
    games = check(text, **options)
    errors = [finding.code for game in games for finding in game.findings if finding.severity == "error"]
    return games[-1], errors


def lines(text):
    return [line.strip() for line in text.split("|")]


def verdicts(text, **defaults):
    return check_notes(lines(text), Defaults(**defaults))


def errors_of(verdict):
    return [fault.case.key for fault in verdict.faults if fault.is_error]


def scores_of(verdict):
    return verdict.settlement and dict(zip(verdict.players, verdict.settlement.scores, strict=True))


def moves(game):
    return " ".join(line for line in game.read_as.splitlines() if line.partition("：")[0] in game.players)


def said(verdict):
    """What it was read as, below the table's settings."""
    told = [
        line for line in verdict.record.read_as.splitlines() if not line.startswith(("玩法", "玩家", "省略"))
    ]
    return " ".join(told)


ENDING = "老张跑了 | 老李剩3张 | 小王剩2张"
STORY = "昨晚打干瞪眼，李姐先甩了个9，胖虎想都没想就跟了个对10，还说2也行"
