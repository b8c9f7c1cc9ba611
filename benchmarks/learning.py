"""Drafts and the Hidden Vector State model, trained on train and scored on dev, beside a CRF."""

import random
import re
import time
from statistics import fmean

import pycrfsuite
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

import slotnet
from benchmarks.measure import SLOTNET, Setting, header, row, run
from benchmarks.peers import crf_features
from slotnet.evaluation import Example, evaluate, read_corpus
from slotnet.evaluation.reading import Reading, ReadSlot
from slotnet.formats.iob import chunks_of
from slotnet.learning import hvs, learn
from slotnet.workbench import check

CORPORA = ("atis", "snips", "dstc2")
SIZES = (50, 200, 1000)
SAMPLES = 5


class Crf:
    """A CRF for the slots, and logistic regression on words and pairs of words for the frames."""

    def __init__(self, examples: list[Example], setting: Setting) -> None:
        trainer = pycrfsuite.Trainer("lbfgs", {"c2": 0.01, "max_iterations": 100}, verbose=False)
        for example in examples:
            tags = ["O"] * len(example.text.split())
            for name, _, (start, end), _ in example.labels:
                tags[start:end] = [f"B-{name}", *[f"I-{name}"] * (end - start - 1)]
            trainer.append(crf_features(example.text), tags)
        trainer.train(str(setting.scratch / "curve.crf"))
        self._tagger = pycrfsuite.Tagger()
        self._tagger.open(str(setting.scratch / "curve.crf"))
        words = CountVectorizer(ngram_range=(1, 2), token_pattern=r"\S+")
        self._goals = make_pipeline(words, LogisticRegression(C=100, max_iter=300))
        self._goals.fit(
            [one.text for one in examples], ["#".join(sorted(one.frames)) for one in examples]
        )
        self.frame_names = sorted({frame for one in examples for frame in one.frames})

    def decode(self, text: str) -> Reading:
        tokens = list(re.finditer(r"\S+", text))
        slots = [
            ReadSlot(name, "", "", tokens[start].start(), tokens[end - 1].end())
            for name, start, end in chunks_of(self._tagger.tag(crf_features(text)))
        ]
        first, *others = self._goals.predict([text])[0].split("#")
        return Reading(text, {first: slots, **{frame: [] for frame in others}})


def _scores(systems: list, dev: list[Example]) -> str:
    reports = [evaluate(system, dev) for system in systems]
    slots, frames = zip(*((one.slots.f1, one.frame_accuracy) for one in reports), strict=True)
    return f"{100 * fmean(slots):.1f} / {100 * fmean(frames):.1f}"


def whole_corpora(setting: Setting) -> None:
    header(
        "Corpus", "Sentences", "Draft", "`learn`, s", "Findings of `check`", "HVS", "Training, s"
    )
    for corpus in CORPORA:
        train, out = setting.data / f"data/{corpus}/train.jsonl", setting.scratch / corpus
        examples, dev = read_corpus(train), read_corpus(train.with_name("dev.jsonl"))
        usage = run([SLOTNET, "learn", train, "--out", out])
        draft = _scores([slotnet.load(out)], dev), f"{usage.cpu:.0f}", len(check(out))
        start = time.process_time()
        model = hvs.train(examples)
        seconds = time.process_time() - start
        row(corpus, f"{len(examples):,}", *draft, _scores([model], dev), f"{seconds:.0f}")


def nested(setting: Setting) -> None:
    header("Corpus", "Examples", "Held back", "Wholly right, %", "Findings of `check`")
    orders = read_corpus(setting.data / "data/pizza/train.jsonl")
    train = [one for number, one in enumerate(orders) if number % 3 != 2]
    draft, held = learn(train), orders[2::3]
    right = 1 - len(evaluate(draft.parser, held).mistakes) / len(held)
    findings = check(draft.save(setting.scratch / "pizza_draft"))
    row("PIZZA", len(train), len(held), f"{100 * right:.1f}", len(findings))


def curve(setting: Setting) -> None:
    header("Corpus", "Examples", "Draft", "HVS", "CRF")
    for corpus in CORPORA:
        train, dev = (
            read_corpus(setting.data / f"data/{corpus}/{one}.jsonl") for one in ("train", "dev")
        )
        for size in SIZES:
            samples = [random.Random(seed).sample(train, size) for seed in range(SAMPLES)]
            drafts = _scores([learn(sample).parser for sample in samples], dev)
            models = _scores(list(map(hvs.train, samples)), dev)
            # A CRF cannot train without positions.
            crf = _scores([Crf(one, setting) for one in samples], dev) if dev[0].is_aligned else ""
            row(corpus, f"{size:,}", drafts, models, crf)
