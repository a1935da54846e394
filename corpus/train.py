"""Train the tagger of table notes on the labelled notes beside this file: `python corpus/train.py`."""

import gzip
import hashlib
import random
import re
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from gdylint.inputs.common.fold import fold
from gdylint.inputs.notes import crf
from gdylint.inputs.notes.chat import messages_in
from gdylint.inputs.notes.features import Passage, features

SEED = 1
COPIES = 3  # of each note, with other names and words
DROPPED = 0.2  # the share of features left out at random, so that none is leant on alone
TRAINING = {"c2": 0.6, "max_iterations": 16, "calibration.eta": 0.06, "calibration.max_trials": 1}
TRAINING |= {"feature.minfreq": 2, "feature.possible_transitions": True}
MOST_FEATURES = 56_000
LIGHTEST = 2  # a feature whose rounded weights add up to less is not worth its line
FORBIDDEN = -30  # the weight of a step into the middle of a span from outside it
Note = list[tuple[str, str]]  # pieces of text, each with its label or with none
Corpus = dict[str, list[Note]]  # by file
Labelled = tuple[Passage, list[str]]
Weights = dict[tuple[str, str], float]

_MARK = re.compile(r"\{([A-Z]):([^{}]*)\}")
_NO_NAME = re.compile(r"[我俺你他她咱家人都俩两们]|^(i|me|he|she|you|we|they)$|other|both|one|body", re.I)
_SWAPPED = "PTXOSMGRL"
_PLAYS = re.compile("(?<![不没能只光先首领打甩扔拍掏亮抽跟摸想该得])[出打](?=[了的]?[个张]? ?$)")
_OTHER_VERBS = "领出 打出 甩 甩出 扔 扔出 丢 撂 拍 拍出 跟 上 来 下 放 走 整 就出 又打 刚出 直接出 随手打"


def corpus() -> Corpus:
    paths = sorted(Path(__file__).parent.glob("*.txt"))
    files = {path.stem: path.read_text("utf-8").strip("\n").split("\n====\n") for path in paths}
    return {name: [with_mentions(pieces(note)) for note in notes] for name, notes in files.items()}


def pieces(note: str) -> Note:
    parts = ["", *_MARK.split(note)]
    labels = [label for pair in zip(parts[2::3], [""] * len(parts), strict=False) for label in pair]
    texts = [text for at, text in enumerate(parts) if at and at % 3 != 2]
    return list(zip(["", *labels], texts, strict=True))


def with_mentions(note: Note) -> Note:
    """A name is labelled wherever else it stands, unless it would then take a fact from its player."""
    names = {
        text for label, text in note if label in ("N", "F") and len(text) > 1 and not _NO_NAME.search(text)
    }
    names -= {"小王", "大王", "老K"}
    pattern = re.compile(f"({'|'.join(map(re.escape, sorted(names, key=lambda name: (-len(name), name))))})")
    result = []
    for at, (label, text) in enumerate(note):
        following = note[at + 1][0] if at + 1 < len(note) else "N"
        if label or not names or following not in "NFGRMUV":
            result.append((label, text))
        else:
            result += [("N" * (index % 2), part) for index, part in enumerate(pattern.split(text))]
    return result


def labelled(note: Note) -> Labelled:
    """What the tagger sees, and the state of each character: its label, in lower case after the first."""
    lines: list[list[str]] = [[]]
    for label, text in note:
        label = label.replace("F", "N")  # a sender is a name that stands before a colon
        for at, character in enumerate(fold(text)):
            if character == "\n":
                lines.append([])
            else:
                lines[-1].append((label.lower() if at else label) or "-")
    passage = Passage.of(list(messages_in("".join(text for _, text in note).split("\n"))))
    states = ["".join(lines[message.line - 1][at : at + 1]) or "-" for message, at in passage.places]
    # The start of a span may have gone with an emoji or a time.
    before = ["-", *states]
    return passage, [now if now == before[at].lower() else now.upper() for at, now in enumerate(states)]


def varied(note: Note, spans: dict[str, list[str]], rng: random.Random) -> Note:
    """With other names, other words for some facts, and at times no punctuation, as if dictated."""
    whole = "".join(text for _, text in note)
    names = sorted({text for label, text in note if label in ("N", "F") and not _NO_NAME.search(text)})
    others = {
        name: _other_name(name, spans["N"], rng) for name in names if len(name) > 1 and rng.random() < 0.85
    }
    pattern = re.compile("|".join(map(re.escape, sorted(others, key=len, reverse=True))) or "$^")
    dictated = "\n" not in whole and not _is_english(whole) and rng.random() < 0.25
    copy = []
    for (label, text), (following, _) in pairwise([*note, ("", "")]):
        if not label and following == "P" and rng.random() < 0.3:
            text = _PLAYS.sub(rng.choice(_OTHER_VERBS.split()), text)
        if label and label in _SWAPPED and whole.count(text) == 1 and rng.random() < 0.25:
            text = _like(text, spans[label], rng)
        elif label in ("", "N", "F"):
            text = pattern.sub(lambda found: others.get(found[0], ""), text)
        copy.append((label, re.sub("[，。？！、； ]", "", text) if dictated and not label else text))
    return copy


def _other_name(name: str, names: list[str], rng: random.Random) -> str:
    """Often halves of two, so that the tagger learns where names stand and not which there are."""
    one, other = _like(name, names, rng), _like(name, names, rng)
    can_join = not (one.isascii() or other.isascii()) and min(len(one), len(other)) > 1
    return one[: len(one) // 2] + other[len(other) // 2 :] if can_join and rng.random() < 0.5 else one


def _is_english(text: str) -> bool:
    return len(re.findall("[a-z]", text)) > len(text) / 3


def _like(text: str, choices: list[str], rng: random.Random) -> str:
    """Another in the same language."""
    return next(
        (each for each in rng.choices(choices, k=200) if _is_english(each) == _is_english(text)), text
    )


def examples(files: Corpus, rng: random.Random) -> Iterator[Note]:
    spans = defaultdict(list)
    for label, text in sorted({piece for notes in files.values() for note in notes for piece in note}):
        if label not in ("N", "F") or not _NO_NAME.search(text):
            spans[label.replace("F", "N")].append(text)
    for name, notes in files.items():
        for note in notes:
            yield note
            yield from (varied(note, spans, rng) for _ in range(0 if name == "composed" else COPIES))


def fingerprint(files: Corpus) -> str:
    """Of the notes, the settings, and the features as they come out for every tenth note."""
    seen = [features(labelled(note)[0]) for notes in files.values() for note in notes[::10]]
    return hashlib.sha256(
        ascii((files, SEED, COPIES, DROPPED, TRAINING, MOST_FEATURES, seen)).encode()
    ).hexdigest()


def fitted(sequences: list[Labelled], kept: set[str] | None) -> tuple[Weights, Weights]:
    """The weights of steps from state to state, and those of features for states."""
    import pycrfsuite  # the tests use this module without it

    rough = {} if kept else {"max_iterations": 4}  # enough to tell which features matter
    trainer = pycrfsuite.Trainer("l2sgd", params=TRAINING | rough, verbose=False)
    numbers: dict[str, int] = {}  # CRFsuite's dump would garble the features' own text
    rng = random.Random(SEED)
    for passage, states in sequences:
        rows = [[each for each in row if kept is None or each in kept] for row in features(passage)]
        rows = [[each for each in row if rng.random() >= DROPPED] for row in rows]
        trainer.append(
            [[str(numbers.setdefault(each, len(numbers))) for each in row] for row in rows], states
        )
    with tempfile.TemporaryDirectory() as folder:
        trainer.train(f"{folder}/model")
        tagger = pycrfsuite.Tagger()
        with tagger.open(f"{folder}/model"):
            learnt = tagger.info()
    names = list(numbers)
    return learnt.transitions, {
        (names[int(at)], state): each for (at, state), each in learnt.state_features.items()
    }


def train(files: Corpus) -> bytes:
    """Twice: the second time with only the weightiest features, so that the file is small."""
    sequences = [labelled(note) for note in examples(files, random.Random(SEED))]
    strength: Counter[str] = Counter()
    for (feature, _), weight in fitted(sequences, None)[1].items():
        strength[feature] += round(1000 * weight**2)
    steps, weights = fitted(sequences, {feature for feature, _ in strength.most_common(MOST_FEATURES)})
    states = sorted({state for _, each in sequences for state in each})
    lines = [fingerprint(files), " ".join(states)]
    for state in states:
        allowed = [before for before in states if not state.islower() or before.lower() == state]
        into = [steps.get((before, state), 0) if before in allowed else FORBIDDEN for before in states]
        lines.append(" ".join(str(round(step * crf.SCALE)) for step in into))
    by_feature = defaultdict(list)
    for (feature, state), weight in sorted(weights.items()):
        if whole := round(weight * crf.SCALE):
            by_feature[crf.spelt(feature)].append((states.index(state), whole))
    for feature, pairs in by_feature.items():
        if sum(abs(whole) for _, whole in pairs) >= LIGHTEST:
            lines.append(feature + "\t" + " ".join(f"{state} {whole}" for state, whole in pairs))
    return gzip.compress("\n".join(lines).encode(), mtime=0)


if __name__ == "__main__":
    Path(crf.__file__).with_name(crf.WEIGHTS).write_bytes(train(corpus()))
