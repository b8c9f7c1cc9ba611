"""Nets accept what Lark's Earley parser accepts, on random grammars."""

import random
from itertools import product

import lark
import pytest

from helpers import domain

WORDS = "abc"
RULES = ["r0", "r1", "_r2", "r3"]
SENTENCES = [" ".join(words) for size in range(1, 5) for words in product(WORDS, repeat=size)]


def item(rng, depth):
    kind = rng.random()
    if kind < 0.5:
        atom = f'"{rng.choice(WORDS)}"'
    elif kind < 0.55:
        atom = rng.choice(["/[ab]/", "LETTER", '"b".."c"'])
    elif kind < 0.8 or not depth:
        atom = rng.choice(RULES)
    elif kind < 0.87:
        atom = f"pair{{{rng.choice(RULES)}, {rng.choice(['LETTER', RULES[1]])}}}"
    else:
        atom = f"({alternatives(rng, depth - 1)})"
    return atom + rng.choice(["", "", "", "", "", "?", "*", "+", "~2", "~0..2"])


def alternatives(rng, depth):
    sequences = [
        " ".join(item(rng, depth) for _ in range(rng.choice([0, 1, 1, 1, 2, 2, 2, 3])))
        for _ in range(rng.randint(1, 3))
    ]
    return " | ".join(dict.fromkeys(sequences))


def random_grammar(rng):
    rules = [f"{name}: {alternatives(rng, 1)}" for name in RULES]
    return "\n".join([*rules, 'LETTER: "a" | "c"', "pair{x, y}: x y | y", '%ignore " "', ""])


def earley_accepts(earley, sentence):
    try:
        earley.parse(sentence)
    except lark.UnexpectedInput:
        return False
    return True


@pytest.mark.parametrize("seed", range(12))
def test_nets_accept_what_earley_accepts(seed):
    rng = random.Random(seed)
    compared = accepted = 0
    while compared < 4:
        grammar = random_grammar(rng)
        try:
            earley = lark.Lark(grammar, start="r0", ambiguity="forest")
        except lark.GrammarError:  # Lark refuses optionals that expand to the same rule.
            continue
        compared += 1
        parser = domain(grammar + '!s: "go" r0 "stop"')
        for sentence in rng.sample(SENTENCES, 40):
            expected = earley_accepts(earley, sentence)
            accepted += expected
            assert bool(parser.parse(f"go {sentence} stop").frames) == expected, (grammar, sentence)
    assert accepted
