"""Lendvai's features, her two learners, and the search for their settings."""

import copy
import json
import math
import random
import shutil
import subprocess
from collections import Counter, defaultdict
from itertools import chain

import numpy as np
import pytest

from slotnet.fragments import deepening
from slotnet.fragments.ib1 import IB1
from slotnet.fragments.induction import RipperSettings
from slotnet.fragments.memory import IB1Settings
from slotnet.fragments.ripper import Ripper
from slotnet.fragments.scores import Scores
from slotnet.fragments.transcripts import Sentence
from slotnet.fragments.window import FEATURES, GROUPS, Window, features_in, instances

PAUSES = ["uh"]
WORDS = "a to the from flight fare boston denver morning show me uh".split()  # noqa: SIM905
LEARNERS = [(IB1, IB1Settings()), (Ripper, RipperSettings())]


def speech(count, seed, noise=0.0):
    """Long words are cut off and said again. With noise, some marks are wrong."""
    rng = random.Random(seed)
    sentences = []
    for index in range(count):
        marked = []
        for word in rng.choices(WORDS, k=rng.randint(1, 8)):
            if len(word) > 3 and rng.random() < 0.2:
                marked.append((word[: rng.randint(1, 2)], 1))
            marked.append((word, 0))
        marks = [mark ^ (rng.random() < noise) for _, mark in marked]
        sentences.append(Sentence(str(index // 5), [word for word, _ in marked], marks))
    return sentences


def tokens_of(sentences):
    return [sentence.tokens for sentence in sentences]


def features_of(sentences, at):
    column = Window(["to", "new"], PAUSES).codes(sentences)[:, at].tolist()
    return {feature.name: value for feature, value in zip(FEATURES, column, strict=True) if value}


def test_the_features_of_a_token():
    assert Counter(one.group for one in FEATURES) == dict(zip(GROUPS, (5, 6, 5, 6), strict=True))
    assert features_of([["to", "uh", "new", "newark", "uh"]], 2) == {
        **{"left2": 1, "left1": 3, "focus": 2, "right1": 3, "right2": 3},
        **{"left1_is_right2": 1, "initial_right1": 1, "prefix_of_right1": 1, "left1_pause": 1},
        **{"sentence_length": 5, "position": 50, "tokens_left": 2, "tokens_right": 2},
        "focus_length": 3,
    }


def test_the_window_stops_at_the_ends_of_a_sentence():
    assert features_of([["to"], [], ["to"], ["to"]], 1) == {
        **{"focus": 1, "sentence_length": 1, "focus_length": 2},
        **{"left1_boundary": 1, "right1_boundary": 1},
    }


def test_a_noise_has_no_letters_or_digits():
    assert {"left1_noise", "right1_noise"} <= features_of([["", "to", "_"]], 1).keys()
    assert not {"left1_noise", "right1_noise"} & features_of([["4", "to", "é"]], 1).keys()


def rows_of(train, test, settings):
    window, codes, labels = instances(train, PAUSES)
    chosen = features_in(settings.groups)
    asked = window.codes(tokens_of(test))
    is_number = [FEATURES[feature].kind == "number" for feature in chosen]
    return codes[chosen].T.tolist(), labels.tolist(), asked[chosen].T.tolist(), is_number


def entropy(values):
    return -sum(n / len(values) * math.log2(n / len(values)) for n in Counter(values).values())


def weight_of(values, labels, name):
    if len(set(values)) == 1:
        return 0
    pairs = Counter(zip(values, labels, strict=True))
    if name == "chi_squared":
        expected = {
            (value, label): values.count(value) * labels.count(label) / len(labels)
            for value in set(values)
            for label in (False, True)
        }
        return sum((pairs[pair] - count) ** 2 / count for pair, count in expected.items())
    gain = entropy(values) + entropy(labels) - entropy(list(pairs.elements()))
    return gain / entropy(values) if name == "gain_ratio" else gain


def brute_force(train, test, settings):
    rows, labels, queries, is_number = rows_of(train, test, settings)
    columns = [list(column) for column in zip(*rows, strict=True)]
    weights, marks = [], []
    for values, numeric in zip(columns, is_number, strict=True):
        bins = np.array_split(sorted(set(values)), 20 if numeric else len(set(values)))
        bin_of = {value: index for index, some in enumerate(bins) for value in some}
        weights.append(weight_of([bin_of[value] for value in values], labels, settings.weights))
        marks.append(defaultdict(list))
        for value, label in zip(values, labels, strict=True):
            marks[-1][value].append(label)
    ranges = [max(values) - min(values) for values in columns]

    def apart(at, x, y):
        if is_number[at]:
            return abs(x - y) / ranges[at]
        xs, ys = marks[at][x], marks[at][y]
        if settings.metric == "mvdm" and min(len(xs), len(ys)) >= settings.mvdm_threshold:
            return abs(sum(xs) / len(xs) - sum(ys) / len(ys))
        return x != y

    def lead(votes, k):
        near = sorted(votes)[:k]
        worth = {
            "equal": lambda d: 1,
            "inverse_distance": lambda d: 1 / (d + 2**-52),
            "inverse_linear": lambda d: (near[-1] - d) / (near[-1] - near[0]) if k > 1 else 1,
        }[settings.vote]
        return sum(worth(distance) * votes[distance] for distance in near)

    for query in queries:
        votes = defaultdict(int)
        for row, label in zip(rows, labels, strict=True):
            distance = sum(w * apart(at, query[at], row[at]) for at, w in enumerate(weights) if w)
            votes[round(distance, 10)] += 1 if label else -1
        yield int((lead(votes, settings.k) or lead(votes, settings.k + 1)) > 0)


IB1_CASES = [
    (IB1Settings(), "-mO:N12-16"),
    (IB1Settings(k=2, groups=("overlap", "context")), "-k2"),
    (IB1Settings(k=3, weights="chi_squared", vote="inverse_distance"), "-mO:N12-16 -k3 -w3 -dID"),
    (IB1Settings(k=3, metric="mvdm", groups=("words",)), "-mM -k3"),
    (
        IB1Settings(5, "inverse_linear", "information_gain", "mvdm", 5),
        "-mM:N12-16 -k5 -dIL -w2 -L5",
    ),
]


@pytest.mark.parametrize("settings", [settings for settings, _ in IB1_CASES])
def test_ib1_tags_as_brute_force_does(settings):
    train, test = speech(50, 1, noise=0.15), speech(25, 2)
    test.append(Sentence("", ["unheard", "of", *WORDS], []))
    tags = list(chain(*IB1.train(train, settings, PAUSES).tag(tokens_of(test))))
    assert tags == list(brute_force(train, test, settings))
    assert 0 < sum(tags) < len(tags)


@pytest.mark.skipif(not shutil.which("timbl"), reason="timbl is not installed")
@pytest.mark.parametrize(("settings", "options"), IB1_CASES)
def test_ib1_tags_as_timbl_does(settings, options, tmp_path):
    train, test = speech(120, 3, noise=0.15), speech(100, 4)
    rows, labels, queries, _ = rows_of(train, test, settings)
    np.savetxt(tmp_path / "train", np.column_stack([rows, labels]), "%d")
    np.savetxt(tmp_path / "test", [[*query, 0] for query in queries], "%d")
    command = f"timbl -f train -t test -o out -FColumns {options}".split()
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    tags = list(chain(*IB1.train(train, settings, PAUSES).tag(tokens_of(test))))
    assert (np.loadtxt(tmp_path / "out", int, usecols=-1) == tags).mean() >= 0.99


@pytest.mark.parametrize(("learner", "settings"), LEARNERS)
def test_a_learner_finds_fragments_and_survives_json(learner, settings):
    model, test = learner.train(speech(400, 5, noise=0.002), settings, PAUSES), speech(100, 6)
    assert Scores().count(model, test).f1 > 0.9
    loaded = learner.from_data(json.loads(json.dumps(model.to_data())))
    assert loaded.tag(tokens_of(test)) == model.tag(tokens_of(test))
    assert loaded.to_data() == model.to_data()
    assert model.tag([]) == []
    assert model.tag([[], []]) == [[], []]


@pytest.mark.parametrize(("learner", "settings"), LEARNERS)
@pytest.mark.parametrize("marks", [[], [0, 0, 0]])
def test_with_no_fragments_to_learn_from_none_is_found(learner, settings, marks):
    model = learner.train([Sentence("", WORDS[: len(marks)], marks)], settings, PAUSES)
    assert model.tag([["f", "fare"]]) == [[0, 0]]


def paths_in(data):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(min(3, len(data))):
            yield (key,)
            yield from ((key, *path) for path in paths_in(data[key]))


@pytest.mark.parametrize(("learner", "settings"), LEARNERS)
def test_damaged_data_is_refused_or_still_works(learner, settings):
    data = learner.train(speech(40, 7), settings, PAUSES).to_data()
    refused = 0
    for *parents, key in paths_in(data):
        for junk in None, -1, 10**30, 1.5, math.nan, "x", [], [[]], {}:
            place = damaged = copy.deepcopy(data)
            for parent in parents:
                place = place[parent]
            place[key] = junk
            try:
                model = learner.from_data(damaged)
            except (ValueError, TypeError, KeyError):
                refused += 1
            else:
                assert set(model.tag([["f", "fare", "x"]])[0]) <= {0, 1}
    assert refused > 100


@pytest.mark.parametrize(
    ("kind", "wrong"),
    [
        (IB1Settings, {"k": 0}),
        (IB1Settings, {"metric": "cosine"}),
        (IB1Settings, {"groups": ()}),
        (RipperSettings, {"loss_ratio": 0}),
        (RipperSettings, {"groups": ("sounds",)}),
    ],
)
def test_wrong_settings_are_refused(kind, wrong):
    with pytest.raises(ValueError, match=r"must be|needed"):
        kind(**wrong)


def test_rules_read_as_sentences():
    train = [Sentence("", ["to", "th", "uh", "me"], [0, 1, 0, 0])] * 30
    train += [Sentence("", ["to", "me", "to", "me"], [0, 0, 0, 0])] * 30
    train += [Sentence("", ["to", "me", "uh", "me"], [0, 0, 0, 0])] * 2
    assert Ripper.train(train, RipperSettings(groups=("context",)), PAUSES).describe() == [
        "A fragment if the next word is a filled pause (fragments: 30; other words: 2)"
    ]
    assert Ripper.train(train, RipperSettings(groups=("words",)), PAUSES).describe() == [
        'A fragment if the word is "th" (fragments: 30; other words: 0)'
    ]


def test_loss_ratio_and_minimum_cover_decide_a_doubtful_rule():
    train = [Sentence("", ["th"], [int(index < 40)]) for index in range(100)]
    train += [Sentence("", ["to"], [0])] * 500

    def tags(**settings):
        return Ripper.train(train, RipperSettings(**settings), PAUSES).tag([["th"], ["to"]])

    assert tags() == [[0], [0]]
    assert tags(loss_ratio=0.5) == [[1], [0]]
    assert tags(loss_ratio=0.5, min_cover=41) == [[0], [0]]


@pytest.mark.parametrize("method", ["ib1", "ripper"])
def test_deepening_finds_the_group_that_matters(method, monkeypatch):
    # Only the word after next tells, and the grid is thinned so that the test is quick.
    grid = f"_{method.upper()}_GRID"
    monkeypatch.setattr(deepening, grid, getattr(deepening, grid)[::-23])
    rng = random.Random(8)
    lines = [rng.choices([f"w{digit}" for digit in range(10)], k=8) for _ in range(600)]
    sentences = [
        Sentence(str(index // 20), line, [int(word == "w0") for word in line[2:]] + [0, 0])
        for index, line in enumerate(lines)
    ]
    steps = []
    settings = deepening.deepen(method, sentences, PAUSES, lambda *step: steps.append(step))
    assert "words" in settings.groups
    assert deepening.deepen(method, sentences, PAUSES) == settings
    done, totals = zip(*steps, strict=True)
    assert list(done) == sorted(set(done))
    assert set(totals) == {done[-1]}


@pytest.mark.parametrize(("method", "default"), [("ib1", IB1Settings), ("ripper", RipperSettings)])
def test_with_nothing_to_go_on_deepening_keeps_the_defaults(method, default):
    assert deepening.deepen(method, speech(1, 9), PAUSES) == default()
