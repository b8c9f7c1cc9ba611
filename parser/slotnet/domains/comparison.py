"""Score a model on labelled sentences, and compare the methods as the paper did."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from slotnet.corpora.examples import label_key
from slotnet.domains import methods as training
from slotnet.domains.examples import Labelled, checked
from slotnet.domains.model import Model
from slotnet.domains.threshold import FOLDS, Progress, folds
from slotnet.errors import InputError

Split = tuple[Sequence[Labelled], Sequence[Labelled]]


@dataclass
class Report:
    """Its shares are from 0 to 1, or `None` where there was nothing to count."""

    confusion: Counter[tuple[str | None, str | None]] = field(default_factory=Counter)
    """How often each domain was taken for each, with `None` for out of domain."""
    top_right: int = 0

    def count(
        self, model: Model, examples: Iterable[Labelled], threshold: float | None = None
    ) -> Report:
        """Add how a model does on more sentences."""
        own = {label_key(domain): domain for domain in model.domains}
        own.update({domain: domain for domain in model.domains})
        for text, label in map(checked, examples):
            expected = label and own.get(label, own.get(label_key(label), label))
            score = model.score(text, threshold=threshold)
            self.confusion[expected, score.domain] += 1
            self.top_right += score.best == expected
        return self

    def _share(self, count: int, in_domain: bool) -> float | None:
        total = sum(n for (one, _), n in self.confusion.items() if (one is not None) == in_domain)
        return count / total if total else None

    @property
    def _right(self) -> int:
        return sum(n for (one, found), n in self.confusion.items() if one and one == found)

    @property
    def accuracy(self) -> float | None:
        """Sentences in a domain whose top domain is right, with rejection off."""
        return self._share(self.top_right, in_domain=True)

    @property
    def kept(self) -> float | None:
        """Sentences in a domain that are right, and not rejected."""
        return self._share(self._right, in_domain=True)

    @property
    def rejected(self) -> float | None:
        """Sentences in no domain that are rejected."""
        return self._share(self.confusion[None, None], in_domain=False)

    @property
    def precision(self) -> float | None:
        """Sentences that are given a domain, and the right one."""
        given = sum(n for (_, found), n in self.confusion.items() if found is not None)
        return self._right / given if given else None

    @property
    def figures(self) -> dict[str, float | None]:
        return {name: getattr(self, name) for name in ("accuracy", "precision", "kept", "rejected")}

    def to_dict(self) -> dict[str, Any]:
        cells = [
            {"expected": expected, "found": found, "count": count}
            for (expected, found), count in self.confusion.items()
        ]
        return {"sentences": self.confusion.total(), **self.figures, "confusion": cells}


def evaluate(
    model: Model, examples: Iterable[Labelled], *, threshold: float | None = None
) -> Report:
    return Report().count(model, examples, threshold)


def compare(
    examples: Sequence[Labelled],
    test: Sequence[Labelled] | None = None,
    *,
    methods: Iterable[str] | None = None,
    try_encoder: bool = True,
    concepts: training.Sources | None = None,
    language: str | None = None,
    fold_count: int = FOLDS,
    threshold: float | None = None,
    on_progress: Progress | None = None,
) -> dict[str, Report]:
    """Each method, trained on `examples` and scored on `test`, or else by cross-validation.

    `concepts` is a YAML file or a list of grammars. By default, all methods that can run do;
    without `try_encoder`, all but `encoder`.
    """
    examples = list(map(checked, examples))
    splits = [(examples, test)] if test is not None else list(_splits(examples, fold_count))
    source = concepts or training.bundled_source(examples)
    written = training.read_source(source, language) if source else None
    possible = ["majority", training.WRITTEN, *training.METHODS[1:]]
    if not (written and written.weights):
        possible.remove(training.WRITTEN)
    if not written:
        possible.remove("knn-concepts")
    if methods is None and not (try_encoder and training.best_method(examples)[0] == "encoder"):
        possible.remove("encoder")
    reports = {method: Report() for method in methods or possible}
    runs = list(product(reports, splits))
    for done, (method, (taught, held_out)) in enumerate(runs, start=1):
        if method != training.WRITTEN:
            known = written.concepts if written and method in training.WITH_CONCEPTS else None
            model = training.train(taught, method, concepts=known, threshold=threshold)
        elif written and source:
            model = training.written_model(written, source, language)
        else:
            raise InputError("there is no written model; name grammars or a file in --concepts")
        reports[method].count(model, held_out, threshold)
        if on_progress:
            on_progress(done, len(runs))
    return reports


def _splits(examples: Sequence[Labelled], count: int) -> Iterator[Split]:
    sizes = Counter(domain for _, domain in examples if domain is not None)
    if count < 2 or max(sizes.values(), default=0) < 2:
        raise InputError("cross-validation needs two folds, and two sentences of one domain")
    for taught, held_out in folds([domain for _, domain in examples], count):
        yield [examples[index] for index in taught], [examples[index] for index in held_out]
