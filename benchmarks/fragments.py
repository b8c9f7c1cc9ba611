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
    bundled = fragments.load().detector.to_data()
    for corpus in CORPORA:
        training = part(setting, corpus, "train")
        for method in METHODS:
            start = time.process_time()
            model = fragments.train(training, method)
            seconds = f"{time.process_time() - start:.0f}"
            is_bundled = model.detector.to_data() == bundled
            report(f"{method}, the bundled model" if is_bundled else method, corpus, model, seconds)
