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


def load(phrases, frames, request, has_sentences=False):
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
    if has_sentences:
        slots = sorted({slot for one in [request, *frames] for slot in one.slots})
        grammar.append(f'_any: "go" ({" | ".join(slots)} | "{SEPARATOR}" | "{EDITING}" | "x")+')
        keys[request.name]["sentences"] = "<_any>"
    return slotnet.load(grammar="\n".join(grammar), frames=json.dumps(file))


def searched(parser, text, method):
    """The search's own choices, before a result merges the frames that correct one another."""
    parse = parser.parse(text, method=method)
    engine = parser._take_engine(parser._options(None, 0, None, None, method, None))
    parser._give_back(engine)
    search, tables, records = engine.search, parser.tables, engine.budget.store.arrays
    placed, chain = [], ()
    for choice in records["choices"][1 : search.choice_count]:
        hit = records["hits"][choice.hit]
        depth, route = search.nests.placements[choice.move]
        use = (*chain[:depth], *((tables.forms[form]["name"], len(placed)) for form in route))
        chain = use if route else chain
        placed.append((Match(tables.root_name[hit.root], hit.start, hit.end), use))
    return placed, parse.rejection.parse if parse.rejection else parse


def random_words(rng, domain):
    # Brute force takes minutes on six words where a frame may hold several others.
    longest = 6 if all(len(frame.inner) < 2 for frame in domain[1]) else 4
    for _ in range(12):
        words = rng.choices([*WORDS, *WORDS, SEPARATOR, EDITING, "x"], k=rng.randint(1, longest))
        if f"{EDITING} {SEPARATOR}" not in " ".join(words):  # That is no separator.
            yield words


@pytest.mark.parametrize("seed", range(12))
def test_the_best_structure(seed):
    rng = random.Random(seed)
    for _ in range(10):
        domain = random_domain(rng)
        parser = load(*domain)
        for words in random_words(rng, domain):
            placed, parse = searched(parser, " ".join(words), "robust")
            assert placed == Structures(*domain, words).best(), (words, domain)
            inspector = Inspector(parser)
            inspector.read(parse.text)
            assert inspector.ranked[0].parse == parse


@pytest.mark.parametrize("seed", range(6))
def test_the_best_structure_of_a_sentence(seed):
    rng, compared = random.Random(seed), 0
    for _ in range(10):
        domain = random_domain(rng)
        parser = load(*domain, has_sentences=True)
        for words in (["go", *said] for said in random_words(rng, domain)):
            placed, parse = searched(parser, " ".join(words), "precise")
            if parse.penalty == 0:
                matches = [match for match, _ in placed]
                assert placed == Structures(*domain, words).best_of_sentence(matches), words
                taken, robust = searched(parser, parse.text, "robust")
                if matches and matches == [match for match, _ in taken]:
                    assert parse.frames == robust.frames, (words, domain)
                    compared += 1
    assert compared > 30
