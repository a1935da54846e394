"""The live table beside RLCard's 斗地主, and `infer` beside `check`. Run by run.py."""

import random
import time
from importlib.metadata import version
from statistics import median

from measuring import GDYLINT, measure, output_of

import gdylint
from gdylint.rules.rooms import ROOMS

HIDDEN = {
    "pdk-16": "bomb-points=5, four-with-two=yes, last-card-free=no, lead-card=♥3, removed-ace=♠A",
    "gdy-wild": "all-draw=no, bomb-cap=1, two-penalty=yes, wild-penalty=no",
}


def our_game(room, seed, choose):
    table, steps = gdylint.Table(room, seed=seed), 0
    while table.turn:
        table.play(choose(table.legal_plays()))
        steps += 1
    return steps


def rlcard_games():
    """Through the environment, which also encodes observations, and on the bare engine beneath it."""
    import rlcard

    env = rlcard.make("doudizhu", config={"seed": 0})

    def environment(seed, choose):
        state, steps = env.reset()[0], 0
        while not env.is_over():
            state = env.step(choose(list(state["legal_actions"])))[0]
            steps += 1
        return steps

    def engine(seed, choose):
        state, steps = env.game.init_game()[0], 0
        while not env.game.is_over():
            state = env.game.step(choose(state["actions"]))[0]
            steps += 1
        return steps

    return {"environment": environment, "engine alone": engine}


def steps_a_second(game, games):
    """Dealing included."""
    choose, start = random.Random(1).choice, time.process_time()
    return sum(game(seed, choose) for seed in range(games)) / (time.process_time() - start)


def live_tables(tables, games, rounds):
    ours = {f"`Table`, {room}": lambda *more, room=room: our_game(room, *more) for room in ROOMS}
    theirs = {f"RLCard {version('rlcard')} 斗地主, {name}": game for name, game in rlcard_games().items()}
    players = ours | theirs
    rates = [{name: steps_a_second(game, games) for name, game in players.items()} for _ in range(rounds)]
    rate = {name: median(each[name] for each in rates) for name in players}
    tables.start("The live table", "Random games", "Steps a second")
    for name in players:
        tables.row(name, f"{round(rate[name], -2):,.0f}")


def inferring(tables, games, folder):
    tables.start("Infer", f"{games:,} games", "Hidden rules", "`check`", "`infer`", "Memory", "Ratio")
    log, out = folder / "log.txt", folder / "out.txt"
    for room, rules in HIDDEN.items():
        text = output_of(
            GDYLINT, "simulate", room, "--suits", "--count", games, "--rule", rules, "--lang", "en"
        )
        log.write_text(
            "".join(line for line in text.splitlines(True) if not line.startswith("rules")), "utf-8"
        )
        check = measure(GDYLINT, "check", log, "--quiet", "--jobs", 1, "--rule", rules)
        infer = measure(GDYLINT, "infer", log, "--lang", "en", out=out)
        found = out.read_text("utf-8").splitlines()[0].removeprefix("rules: ")
        assert found == rules, found
        tables.row(
            room,
            len(rules.split(",")),
            f"{check.cpu:.1f} s",
            f"{infer.cpu:.1f} s",
            f"{infer.megabytes:.0f} MB",
            f"{infer.cpu / check.cpu:.1f}×",
        )
