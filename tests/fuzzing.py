"""Random domains and utterances, on which the compiled engine must do what its source does.

`python tests/fuzzing.py MINUTES [FIRST_SEED]` compares the two for that long.
"""

import json
import os
import random
import subprocess
import sys
import time
from itertools import count

import slotnet
from slotnet.phoenix.output import format_parses

WORDS = ["ka", "kato", "mi", "miso", "new york", "to", "the", "two", "2", "and", "café", "東", ","]
NOISE = [
    "uh",
    "no",
    "i mean",
    "ka-",
    "th",
    "zzz",
    "KA",
    "cafe",
    "x-9",
    "#",
    "you know",
    "kitu",
    ".",
]
RULES = ["r0", "r1", "_r2", "r3", "r4", "_r5", "r6"]
CUES = ["followed_by", "not_followed_by", "preceded_by", "not_preceded_by", "earlier", "later"]
HEAD = f"""
%import conditions ({", ".join(CUES)}, last_cue, not_next_cue, at_start, at_end)
%import wildcards (_any_words)
%import common.en.numbers (digit)
%declare _LIST
_cue: "ka" | "to" "mi"? | "the"? "two"?
"""


def item(rng, depth):
    kind = rng.random()
    if kind < 0.45:
        atom = json.dumps(rng.choice(WORDS), ensure_ascii=False)
    elif kind < 0.55:
        atom = rng.choice(["/k.*/", "/x-\\d/", "_LIST", "_LIST", "digit", "_any_words"])
    elif kind < 0.65:
        cue, rival = rng.sample(["_cue", '"mi"', '"to"', "_LIST"], 2)
        pairs = [f"{name}{{{cue}, {rival}}}" for name in ("last_cue", "not_next_cue")]
        return rng.choice([*(f"{name}{{{cue}}}" for name in CUES), *pairs, "at_start", "at_end"])
    elif kind < 0.9 or not depth:
        atom = rng.choice(RULES)
    else:
        atom = f"({alternatives(rng, depth - 1)})"
    return atom + rng.choice(["", "", "", "", "", "", "?", "?", "*", "+", "~0..2"])


def alternatives(rng, depth):
    sizes = rng.choices([1, 1, 2, 2, 3], k=rng.choice([1, 2, 2, 3, 3, 3, 4, 70 * depth + 1]))
    return " | ".join(" ".join(item(rng, depth) for _ in range(size)) for size in sizes)


def random_parser(rng):
    grammar = HEAD + "".join(
        ("" if name[0] == "_" else rng.choice(["", "", "!", "?"]))
        + f"{name}: {alternatives(rng, 1)}\n"
        for name in RULES
    )
    settings = {"lists": {"_LIST": ["ka mi", "miso", {"Kato": ["kato two"]}]}, "frames": {}}
    by_words = rng.random() < 0.25
    for name in "fgh"[: rng.randint(1, 3)]:
        slots = rng.sample(RULES, rng.randint(1, 6))
        split = rng.randint(1, len(slots))
        frame = settings["frames"][name] = {"slots": slots[:split], "fallback": slots[split:]}
        if not by_words and rng.random() < 0.5:
            frame["evoked_by"] = rng.sample(WORDS[:9], 2)
        if not by_words and rng.random() < 0.25:
            frame["sentences"] = [f"<{rng.choice(RULES)}>", "ka to mi"]
    options = {
        "repeatable": "all",
        "language": "none",
        "confusions": {"zzz": ["ka"], "mi": ["to"]},
        "near": {"_LIST": "spelling"},
        "input": "phoenix",
        "values": {"r1": "one", "_r5": "five"},
    }
    settings |= {key: value for key, value in options.items() if rng.random() < 0.2}
    settings |= {"ranking": "words"} if by_words else {}
    parser = slotnet.load(grammar=grammar, frames=json.dumps(settings))
    return parser.with_lists({"list": ["kitu", "zzz mi"]}) if rng.random() < 0.3 else parser


def random_text(rng):
    words = []
    for _ in range(rng.choice([0, 2, 4, 6, 8, 10, 14])):
        words += [rng.choice(NOISE if rng.random() < 0.3 else WORDS)] * rng.choice([1] * 9 + [2])
    return rng.choice(" " * 9 + "\t").join(words)


def tree(node):
    return [node.name, node.start, node.end, [tree(child) for child in node.children]]


def results(seed):
    """All that one random domain gives on some random utterances."""
    rng = random.Random(seed)
    try:
        parser = random_parser(rng)
    except slotnet.SlotnetError as error:
        return [str(error)]
    found = []
    for _ in range(12):
        text, options = random_text(rng), {}
        if rng.random() < 0.2:
            options["expect"] = [rng.choice(parser.tables.root_name)]
        options["method"] = rng.choice([None, None, None, "precise", "robust"])
        parse = parser.parse(text, **options)
        # With runners-up, the engine takes none of its short cuts to the best parse.
        thorough = parser.parse(text, runners_up=2, **options)
        if parse.exact and thorough.exact:
            assert parse.frames == thorough.frames, (seed, text)
        voted = parser.parse_nbest([(text, 0), (random_text(rng), -0.5)], **options)
        trees = [tree(one) for frame in parse.frames for one in frame.trees]
        printed = format_parses([thorough]), format_parses([parse], extract=True)
        found.append([thorough.to_dict(), voted.to_dict(), trees, *printed, parse.correction])
    return json.loads(json.dumps(found))


def plain_results(seeds):
    program = "import fuzzing, json, sys; json.dump([*map(fuzzing.results, {})], sys.stdout)"
    path = os.pathsep.join([os.path.dirname(__file__), *sys.path])  # noqa: PTH120
    environment = os.environ | {"SLOTNET_PLAIN": "1", "PYTHONPATH": path}
    command = [sys.executable, "-c", program.format(seeds)]
    return json.loads(subprocess.check_output(command, env=environment))


if __name__ == "__main__":
    assert slotnet.COMPILED
    deadline = time.monotonic() + 60 * float(sys.argv[1])
    for first in count(int(sys.argv[2]) if sys.argv[2:] else 0, 20):
        seeds = range(first, first + 20)
        for seed, ours, theirs in zip(
            seeds, map(results, seeds), plain_results(seeds), strict=True
        ):
            assert ours == theirs, seed
        print(f"up to seed {seeds.stop}: the same", flush=True)
        if time.monotonic() > deadline:
            break
