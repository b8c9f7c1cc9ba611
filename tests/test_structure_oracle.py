"""The search nests frames as brute force does, on random domains."""

import json
import random

import pytest

import slotnet
from oracle import SEPARATOR, Match
from oracle_structure import EDITING, NestedSpec, Structures
from slotnet.workbench.inspection import Inspector

WORDS = ["a", "b", "c", "d", "e"]


def random_domain(rng):
    def phrase():
        return " ".join(rng.choices(WORDS, k=rng.choice([1, 1, 1, 2])))

    phrases = {f"s{i}": sorted({WORDS[i], phrase()}) for i in range(5)}
    names = [f"f{i}" for i in range(rng.randint(1, 3))]
    frames = []
    for name in names:
        slots = rng.sample(sorted(phrases), rng.randint(1, 3))
        inner = [other for other in names if rng.random() < 0.2]
        starters, repeatable = ([s for s in slots if rng.random() < 0.25] for _ in range(2))
        frames.append(NestedSpec(name, slots, inner, starters, repeatable))
    return phrases, frames, NestedSpec("request", rng.sample(sorted(phrases), 1), names)


def load(phrases, frames, request):
    keys = {
        one.name: {
            "slots": one.slots + one.inner,
            "started_by": [f"<{slot}>" for slot in one.starters],
            "repeatable": one.repeatable,
        }
        for one in [request, *frames]
    }
    file = {"frames": keys, "language": "none", "separators": SEPARATOR, "editing": EDITING}
    grammar = [f"{name}: {' | '.join(map(json.dumps, own))}" for name, own in phrases.items()]
    return slotnet.load(grammar="\n".join(grammar), frames=json.dumps(file))


def searched(parser, text):
    """The search's own choices, before a result merges the frames that correct one another."""
    inspector = Inspector(parser)
    inspector.read(text)
    search, tables = inspector.engine.search, parser.tables
    moves = [one.move for one in inspector._records("choices")[: search.choice_count]]
    placed, chain = [], ()
    for (_, hit), move in zip(inspector.ranked[0].taken, moves[1:], strict=True):
        depth, route = search.nests.placements[move]
        use = (*chain[:depth], *((tables.forms[form]["name"], len(placed)) for form in route))
        chain = use if route else chain
        placed.append((Match(tables.root_name[hit.root], hit.start, hit.end), use))
    return placed, inspector.ranked[0].parse


@pytest.mark.parametrize("seed", range(12))
def test_the_best_structure(seed):
    rng = random.Random(seed)
    for _ in range(10):
        domain = random_domain(rng)
        parser = load(*domain)
        # Brute force takes minutes on six words where a frame may hold several others.
        longest = 6 if all(len(frame.inner) < 2 for frame in domain[1]) else 4
        for _ in range(12):
            length = rng.randint(1, longest)
            words = rng.choices([*WORDS, *WORDS, SEPARATOR, EDITING, "x"], k=length)
            if f"{EDITING} {SEPARATOR}" in " ".join(words):  # That is no separator.
                continue
            placed, parse = searched(parser, " ".join(words))
            assert placed == Structures(*domain, words).best(), (words, domain)
            assert parser.parse(parse.text) == parse
