"""Two seeded properties: what a record hides never convicts, and what it mistypes never pays in silence."""

import random
import re

import pytest
from support import formatted, simulated

import gdylint
from gdylint.rules.rooms import ROOMS

MOVE = re.compile(r"(\w+): (holds |draws |shows )?(.*)")


def errors(text):
    return [f.message for game in gdylint.check_text(text) for f in game.findings if f.severity == "error"]


def as_position(text, rng):
    """A legal game from one of its tricks on, with some of what is left hidden too."""
    lines = [line for line in text.splitlines() if not re.match("stock|result|id|round", line)]
    start = next(number for number, line in enumerate(lines) if "holds" in line)
    head, names = lines[:start], next(line for line in lines if line.startswith("players"))[9:].split(", ")
    hands, moves, leads, holder, passes = {}, [], [], None, 0
    for name, verb, cards in (MOVE.fullmatch(line).groups() for line in lines[start:]):
        held = [card.partition("=")[0] for card in cards.split() if card != "announce"]
        if verb == "holds ":
            hands[name] = held
            continue
        if not verb and cards != "pass" and (holder is None or passes >= len(names) - 1):
            leads.append((len(moves), {player: hand.copy() for player, hand in hands.items()}))
        moves.append((name, verb or "", cards))
        if verb == "draws ":
            hands[name] += held
        elif cards == "pass":
            passes += 1
        elif not verb:
            holder, passes = name, 0
            for card in held:
                hands[name].remove(card)
    first, hands = rng.choice(leads)
    omit = ["opening", *(what for what in ("passes", "draws") if rng.random() < 0.5)]
    if "lone-wild" in text:  # there an omitted pass may hand the lead on
        omit = ["opening"]
    out = [*head, f"omit: {', '.join(omit)}"]
    for name, hand in hands.items():
        ways = [" ".join(hand), f"{len(hand)} cards", " ".join(rng.choice([card, "?"]) for card in hand)]
        out += [f"{name}: holds {rng.choice(ways)}"] * (rng.random() < 0.7)
    for name, verb, cards in moves[first:]:
        left_out = (cards == "pass" and "passes" in omit) or (verb == "draws " and "draws" in omit)
        if not left_out and (verb != "shows " or rng.random() < 0.8):
            out.append(f"{name}: {verb}{cards}")
    return "\n".join(out)


@pytest.mark.parametrize("room", ROOMS)
def test_any_position_of_a_legal_game_is_without_error(room):
    rng = random.Random(room)
    for text in (game for seed in range(12) for game in simulated(room, seed, 3, suits=seed % 2)):
        for _ in range(2):
            position = as_position(text, rng)
            assert errors(position) == [], position


RECORDS = [
    "game: gdy-classic\nplayers: Ann, Bo, Cy\ntable: 3; base: 10\nrules: wild-penalty=no\nomit: opening\n"
    "bombs: 2\nshut-out: Cy\nAnn: holds 4\nBo: holds 5 *\nCy: holds 6 7 9 J K\nAnn: 4\n",
    "跑得快十六张\n玩家：老张，老李，阿芳\n残局\n底分：2\n规则：扎鸟\n扎鸟：老李\n老李：剩3张（包赔）\n阿芳：剩9张\n"
    "炸弹：阿芳 1\n\n第2局\n底分 5\n老张剩4张；阿芳剩6张\n扎鸟 老张\n",
    "全场\n干瞪眼癞子场\n底分：3\n残局\n\n第1局\n"
    "玩家 阿甲 阿乙 阿丙\n阿乙剩2张 无王\n阿丙剩5张（被关）\n炸弹2\n",
]


def slips(text, rng):
    """One character of a key, a name or a separator: dropped, doubled, swapped or replaced."""
    for found in re.finditer(r"(?m)(?:^|(?<=[;；]))[^:：\n0-9]*[:：]?|[;；,，\n（）]", text):
        for at in range(*found.span()):
            others = "低玩章已弹，；。：、 " if not text[at].isascii() else "aesr;:,.-= "
            for typed in ("", text[at] * 2, *rng.sample(others, 3)):
                yield text[:at] + typed + text[at + 1 :]
            yield text[:at] + text[at + 1 : at + 2] + text[at] + text[at + 2 :]


def outcome(text):
    games = list(gdylint.check_text(text))
    scores = [game.settlement and sorted(game.settlement.scores.values()) for game in games]
    return scores, sorted(finding.code for game in games for finding in game.findings)


@pytest.mark.parametrize("text", [*RECORDS, formatted(RECORDS[0], "zh"), formatted(RECORDS[1], "en")])
def test_a_slip_never_changes_the_scores_without_a_finding(text):
    scores, found = outcome(text)
    assert all(scores) and set(found) <= {"not-verified"}
    results = [(slipped, *outcome(slipped)) for slipped in slips(text, random.Random(1))]
    silent = [slipped for slipped, other, codes in results if other != scores and set(codes) <= set(found)]
    assert silent == []
    assert sum(other != scores for _, other, _ in results) > 50
