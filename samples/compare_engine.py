"""Play random games on a gdylint Table and on your own engine, and group the differences.

Replace the body of `Engine` with calls to yours, then run

    python samples/compare_engine.py pdk-16 --games 200 --rule must-beat=yes

It exits 1 if the two differ anywhere.
"""

import argparse
import random
import sys
from collections import Counter

import gdylint


class Engine:
    """The engine under test. This stand-in is a second Table, with wrong rules, to show the output.

    Cards are named as a Table names them, and a play is a tuple of them: () is a pass.
    """

    def __init__(self, table, room, rules, seed):
        """Deal `table.hands`, and let `table.turn` lead. The stock is in `table.record()`."""
        wrong = {"straight": 4, "last-card-free": "no"}
        self.table = gdylint.Table(room, rules=rules | wrong, seed=seed)

    def turn(self):
        """Who moves next; None once the game is over."""
        return self.table.turn

    def legal_plays(self):
        return self.table.legal_plays()

    def play(self, cards):
        self.table.play(cards)

    def scores(self):
        """By name."""
        return self.table.settlement.scores


def ranks(cards):
    """So that two plays compare equal, whatever their order and suits."""
    return tuple(sorted(card.lstrip("♠♥♣♦") for card in cards))


def pattern(cards):
    """7 7 7 4 5 is AAABC, and a wild stays a *."""
    counts = Counter(ranks(cards))
    wilds = counts.pop("*", 0)
    letters = [chr(ord("A") + place) * count for place, (_, count) in enumerate(counts.most_common())]
    return "".join(letters) + "*" * wilds


def kind_of(table, cards):
    """Alike plays get the same words."""
    if not cards:
        return "a pass"
    text = pattern(cards)
    if "2" in cards:
        text += " with a 2"
    if len(cards) == len(table.hands[table.turn]):
        text += " as the last hand"
    return f"{text} on {pattern(table.to_beat)}" if table.to_beat else f"{text} as a lead"


def position(table, cards):
    hand, top = " ".join(table.hands[table.turn]), " ".join(table.to_beat)
    return f"{' '.join(cards) or 'a pass'} from {hand}" + (f" on {top}" if top else "")


def why_refused(table, cards):
    try:
        table.copy().play(cards)
    except gdylint.IllegalPlay as refusal:
        return refusal.finding.code
    return "legal, but under other names of the cards"


def differences(table, engine, choose):
    """Each kind of difference with an example. The game goes on with a play that both sides allow."""
    while table.turn or engine.turn():
        if engine.turn() != table.turn:
            yield "gives the turn to another player", f"{engine.turn()}, not {table.turn}"
            return
        ours = {ranks(cards): cards for cards in table.legal_plays()}
        theirs = {ranks(cards): cards for cards in engine.legal_plays()}
        for key in sorted(ours.keys() - theirs.keys()):
            yield f"refuses {kind_of(table, ours[key])}", position(table, ours[key])
        for key in sorted(theirs.keys() - ours.keys()):
            why = why_refused(table, key)
            yield f"allows {kind_of(table, key)} ({why})", position(table, theirs[key])
        both = sorted(ours.keys() & theirs.keys())
        if not both:
            return
        key = choose(both)
        table.play(ours[key])
        engine.play(theirs[key])
    settlement = table.settlement
    # A play with wilds that may or may not be a bomb leaves the scores open.
    if settlement.status == "final" and dict(engine.scores()) != dict(settlement.scores):
        yield "pays other scores", f"{dict(engine.scores())}, not {dict(settlement.scores)}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("room")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--rule", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--log", type=argparse.FileType("w", encoding="utf-8"), help="write the games here")
    options = parser.parse_args()
    rules = {name: value or "yes" for name, _, value in (rule.partition("=") for rule in options.rule)}

    games, examples = Counter(), {}
    for seed in range(options.games):
        table = gdylint.Table(options.room, rules=rules, seed=seed)
        engine = Engine(table, options.room, rules, seed)
        found = list(differences(table, engine, random.Random(seed).choice))
        games.update(list(dict(found)))
        for kind, example in found:
            examples.setdefault(kind, f"seed {seed}: {example}")
        if options.log and not (table.turn or engine.turn()):
            result = ", ".join(f"{name} {score:+}" for name, score in engine.scores().items())
            print(f"{table.record()}id: seed-{seed}\nresult: {result}\n", file=options.log)

    for kind, count in games.most_common():
        print(f"in {count} of {options.games} games, the engine {kind}\n    {examples[kind]}")
    if not games:
        print(f"no difference in {options.games} games")
    return 1 if games else 0


if __name__ == "__main__":
    sys.exit(main())
