"""The search gives what brute force gives, on random domains."""

import json
import random

import pytest

import slotnet
from oracle import SEPARATOR, DomainSpec, FrameSpec, Match, Oracle

WORDS = ["a", "b", "c", "d", SEPARATOR]


def random_phrases(rng, words, most):
    return sorted({" ".join(rng.choices(words, k=rng.choice([1, 1, 2, 3]))) for _ in range(most)})


def random_spec(rng, ranking):
    phrases = {f"s{i}": random_phrases(rng, WORDS[: rng.choice([4, 4, 5])], 2) for i in range(5)}
    is_evoked = ranking == "slots" and rng.random() < 0.7
    frames = []
    for index in range(rng.randint(1, 3)):
        slots = rng.sample(sorted(phrases), rng.randint(0 if is_evoked else 1, 4))
        counting = rng.choice([len(slots), rng.randint(0, len(slots))])
        evoking = random_phrases(rng, ["x", "y", "z", "a"], rng.randint(0, 3)) if is_evoked else []
        frames.append(FrameSpec(f"f{index}", slots[:counting], slots[counting:], evoking))
    return DomainSpec(phrases, frames, rng.choice([None, frames[-1].name]), ranking)


def load(spec):
    grammar = "\n".join(f"{s}: {' | '.join(map(json.dumps, p))}" for s, p in spec.phrases.items())
    frames = {
        "frames": {f.name: {k: v for k, v in vars(f).items() if k != "name"} for f in spec.frames},
        "repeatable": "all",
        "language": "none",  # So that a repeated word is no stumble.
        "separators": SEPARATOR,
        "ranking": spec.ranking,
    }
    frames |= {"default": spec.default} if spec.default else {}
    return slotnet.load(grammar=grammar, frames=json.dumps(frames))


def in_words(parse):
    def position(offset):
        return len(parse.text[:offset].split())

    return [
        (frame.name, [Match(s.name, position(s.start), position(s.end)) for s in frame.slots])
        for frame in parse.frames
    ]


def cases(seed, ranking):
    rng = random.Random(seed)
    for _ in range(12):
        spec = random_spec(rng, ranking)
        parser = load(spec)
        for _ in range(15):
            words = rng.choices([*WORDS, "x", "y", "z"], k=rng.randint(0, 8))
            distinct = {repr(parse): parse for parse in Oracle(spec, words).ranked()}
            yield parser, " ".join(words), list(distinct.values()), spec


@pytest.mark.parametrize("ranking", ["slots", "words"])
@pytest.mark.parametrize("seed", range(15))
def test_best_parse_and_runners_up(seed, ranking):
    for parser, text, ranked, spec in cases(seed, ranking):
        best = ranked[0] if ranked else []
        assert in_words(parser.parse(text)) == best, (text, spec)
        parse = parser.parse(text, runners_up=3)
        found = [in_words(runner_up) for runner_up in parse.runners_up]
        assert in_words(parse) == best, (text, spec)
        assert found == ranked[1 : 1 + len(found)], (text, spec)
        if not any(frame.evoked_by for frame in spec.frames):
            assert found == ranked[1:4], (text, spec)
