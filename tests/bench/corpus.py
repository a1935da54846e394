"""The benchmark's games: legal but untidy, as other programs write them.

`python tests/bench/corpus.py COUNT` prints them.
"""

import re
import sys
from concurrent.futures import ProcessPoolExecutor
from random import Random

from gdylint.engine.plays import legal_plays
from gdylint.model.actions import PLAY, Action
from gdylint.rules import rules_for
from gdylint.rules.rooms import ROOMS
from gdylint.simulate import Simulator

LAP = "\0"  # stands in every name and id, for `repeated` to fill in
STEMS = {
    "en": (("north", "east", "west"), ("Ann", "Bo", "Cy"), ("P", "Q", "R")),
    "zh": (("甲", "乙", "丙"), ("东家", "南家", "西家"), ("老赵", "小钱", "阿孙")),
}
# The shares of the games that have each.
SUITS, ID = 0.1, 0.25
MOVE = re.compile(rf"(.*{LAP}(?:: |：))((?:holds|draws|shows|手牌|摸|剩) )?(.*)")


class Careless(Simulator):
    """Has new names in every game, and takes any cards, where the simulator prefers low ones."""

    def _names(self):
        number = self.random.randrange(10_000)
        return [f"{stem}{number}{LAP}" for stem in self.random.choice(STEMS[self.words.lang])]

    def _choose(self, audit, seat):
        move = super()._choose(audit, seat)
        size = len(move.action.cards)
        if not size or self.rules.draws or self.suits:
            return move
        plays = [play for play in legal_plays(audit.state, seat) if len(play) == size]
        return move.instead(Action(PLAY, self.random.choice(plays)))

    def game(self):
        lines = next(self.games(1)).splitlines()
        return "".join(self._untidy(line) + "\n" for line in lines if self._keeps(line)) + "\n"

    def _keeps(self, line):
        return not line.startswith(("id:", "编号：")) or self.random.random() < ID

    def _untidy(self, line):
        """Cards are played in any order, and in Chinese they are run together."""
        if line.startswith(("id:", "编号：")):
            return f"{line.partition('-')[0]}-{self.random.getrandbits(32):x}{LAP}"
        if not (move := MOVE.fullmatch(line)):
            return line
        name, verb, cards = move[1], move[2] or "", move[3].split()
        if not verb:
            self.random.shuffle(cards)
        together = self.words.lang == "zh" and "当" not in line
        return name + verb + ("" if together else " ").join(cards)


def game(seed):
    rng = Random(seed)
    room, lang = rng.choice(list(ROOMS)), rng.choice(list(STEMS))
    return Careless(rules_for(room), seed, rng.random() < SUITS, lang).game()


def games(count):
    with ProcessPoolExecutor() as pool:
        return list(pool.map(game, range(count), chunksize=100))


def repeated(games, count):
    """`count` games: these again and again, with new names and ids each time round."""
    for lap, start in enumerate(range(0, count, len(games))):
        yield "".join(games[: count - start]).replace(LAP, f"n{lap}x" if lap else "x")


def _time(number):
    seconds, millis = divmod(number * 1237, 1000)
    return f"2025-03-01 {seconds // 3600 % 24:02}:{seconds // 60 % 60:02}:{seconds % 60:02}.{millis:03}"


# What servers put on every line, given the line, its number in the game, and its number in the log.
MARKS = {
    "a time": lambda line, _, number: f"[{_time(number)}] {line}",
    "a move number": lambda line, place, _: f"{place}. {line}",
    "a comment": lambda line, _, number: f"{line} # event {number}, {number * 7919 % 3000} ms",
}


def marked(text, mark):
    lines, place = [], 0
    for number, line in enumerate(text.split("\n")):
        place = place + 1 if line else 0
        lines.append(line and MARKS[mark](line, place, number))
    return "\n".join(lines)


if __name__ == "__main__":
    count = int(sys.argv[1])
    sys.stdout.buffer.writelines(text.encode() for text in repeated(games(count), count))
