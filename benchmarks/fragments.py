"""The detectors of cut-off words, on held-out dialogues of their own corpus and of the other."""

import time
from functools import partial

from benchmarks.measure import Setting, best_of, cpu_seconds, header, rate, row
from slotnet import fragments

CORPORA = ("mrda", "maptask")
METHODS = ("lexicon", "ripper", "linear", "stacked")


def part(setting: Setting, corpus: str, name: str) -> list[fragments.Sentence]:
    return fragments.read_transcripts(setting.data / f"data/fragments/{corpus}.{name}.jsonl")


def detectors(setting: Setting) -> None:
    devs = [part(setting, corpus, "dev") for corpus in CORPORA]
    sentences = [sentence.tokens for sentence in devs[0]]

    def report(name: str, corpus: str, model: fragments.Model, training: str) -> None:
        (seconds,) = best_of(2, partial(cpu_seconds, partial(model.tag, sentences)))
        scores = (f"{100 * model.evaluate(dev).f1:.1f}" for dev in devs)
        row(name, corpus, *scores, training, rate(seconds / sum(map(len, sentences))))

    header("Method", "Trained on", "F, MRDA dev", "F, Map Task dev", "Training, s", "Words/s")
    report("the bundled model", "both", fragments.load(), "")
    for corpus in CORPORA:
        training = part(setting, corpus, "train")
        for method in METHODS:
            start = time.process_time()
            model = fragments.train(training, method)
            report(method, corpus, model, f"{time.process_time() - start:.0f}")
