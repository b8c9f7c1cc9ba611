"""Assigning domains: every method on CLINC150, and how few examples each needs."""

import random
import time
from functools import partial
from statistics import mean

from benchmarks.measure import Setting, cpu_seconds, header, rate, row
from slotnet import domains
from slotnet.domains.methods import WITH_CONCEPTS
from slotnet.support.bundled import domain_names

SIZES = (5, 20, 100)
DRAWS = 10
TESTED_A_DOMAIN = 400


def percent(share: float) -> str:
    return f"{100 * share:.1f}"


def clinc(setting: Setting) -> None:
    """CLINC150 has no grammars, so tf*idf takes each word for a concept."""
    train, dev = (
        domains.read_examples(setting.data / f"data/clinc150/{part}.jsonl")
        for part in ("train", "dev")
    )
    header("Method", "Accuracy", "Precision", "Kept", "Rejected", "Training, s", "Sentences/s")
    for method in [one for one in domains.METHODS if one != "knn-concepts"]:
        start = time.process_time()
        model = domains.train(train, method)
        seconds = time.process_time() - start
        report = domains.Report()
        each = cpu_seconds(partial(report.count, model, dev)) / len(dev)
        row(method, *map(percent, report.figures.values()), f"{seconds:.0f}", rate(each))


def bundled_sentences(setting: Setting) -> dict[str, tuple[list[str], list[str]]]:
    """For each bundled domain, distinct sentences to draw from, and others to test on."""

    def texts(name: str) -> list[str]:
        records = setting.records(f"data/{name}.jsonl")
        distinct = list(dict.fromkeys(one["text"] for one in records if has_slot(one)))
        return random.Random(0).sample(distinct, len(distinct))

    alarms = texts("alarms/en.train")  # It has no dev part.
    parts = {
        "atis": (texts("atis/train"), texts("atis/dev")),
        "restaurant": (texts("dstc2/train"), texts("dstc2/dev")),
        "scheduling": (alarms[TESTED_A_DOMAIN:], alarms),
    }
    tested = {name: dev[:TESTED_A_DOMAIN] for name, (_, dev) in parts.items()}
    return {
        name: ([text for text in pool if text not in tested[name]], tested[name])
        for name, (pool, _) in parts.items()
        if name in domain_names()
    }


def has_slot(record: dict) -> bool:
    """A turn such as "thank you" belongs to no domain in particular."""
    return "frames" not in record or any(frame["slots"] for frame in record["frames"])


def few_examples(setting: Setting) -> None:
    """Accuracy with rejection off: the mean, and in brackets the worst, of random draws."""
    parts = bundled_sentences(setting)
    test = [(text, name) for name, (_, texts) in parts.items() for text in texts]
    written = domains.from_grammars(parts)
    concepts = domains.load_concepts(",".join(parts))

    def accuracy(method: str, size: int, seed: int) -> float:
        draw = partial(random.Random(seed).sample, k=size)
        examples = [(text, name) for name, (pool, _) in parts.items() for text in draw(pool)]
        known = concepts if method in WITH_CONCEPTS else None
        model = domains.train(examples, method, concepts=known, threshold=0)
        return domains.evaluate(model, test).accuracy

    print(f"{', '.join(parts)}: {len(test):,} test sentences\n")
    header("Method", *(f"{size} examples" for size in SIZES))
    row("written, with no examples", *[percent(domains.evaluate(written, test).accuracy)] * 3)
    for method in domains.METHODS:
        draws = [[accuracy(method, size, seed) for seed in range(DRAWS)] for size in SIZES]
        row(method, *(f"{percent(mean(one))} ({percent(min(one))})" for one in draws))
