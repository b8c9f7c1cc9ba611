"""Train a model by any method, or open one."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from slotnet.domains.examples import Labelled, checked
from slotnet.domains.lexicon import words_of
from slotnet.domains.model import KIND, Model, check_threshold
from slotnet.domains.scorer import Lesson, Scorer, stored_shares
from slotnet.domains.threshold import FOLDS, Progress, fit_threshold
from slotnet.errors import InputError, SlotnetError, did_you_mean
from slotnet.grammar.files import Files
from slotnet.support.bundled import domain_names, named_domains
from slotnet.support.extras import needing_extra
from slotnet.support.model_files import read_model
from slotnet.support.suffixes import is_yaml

if TYPE_CHECKING:
    from slotnet.domains.concepts import Concepts
    from slotnet.domains.written import Written

Source = str | os.PathLike[str]
Sources = Source | Sequence[Source]
"""One file or bundled domain, or several domains as `slotnet.load` takes them."""

WRITTEN = "written"
_CLASSES = {
    "majority": "scorer.Majority",
    WRITTEN: "domscore.DomScore",
    "tfidf": "domscore.DomScore",
    "knn-concepts": "neighbours.Neighbours",
    "knn-words": "neighbours.Neighbours",
    "ngrams": "ngrams.NGrams",
    "encoder": "topics.Topics",
}
METHODS = tuple(method for method in _CLASSES if method != WRITTEN)
WITH_CONCEPTS = ("tfidf", "knn-concepts")
MAX_DOMAINS = 500
_SAMPLE = 1000
_LEAST_FAMILIARITY = 0.7
_FRAMES_FILE_KEYS = {"grammar", "extends", "frames"}


def _class_of(method: str) -> Any:
    module, _, name = _CLASSES[method].partition(".")
    with needing_extra("train"):
        return getattr(import_module(f"slotnet.domains.{module}"), name)


def load(source: Sources, *, language: str | None = None) -> Model:
    """A trained model, a written one, or the one that grammars give, as in "atis,restaurant".

    `language` is that in which grammars are read.
    """
    if not isinstance(source, str | os.PathLike) or not _is_trained(source):
        return written_model(read_source(source, language), source, language)
    with read_model(source, KIND) as (method, data):
        if "grammars" in data:
            return _of_saved_grammars(source, data["grammars"], data["language"])
        domains = tuple(data["domains"])
        if not domains or len({name for name in domains if type(name) is str}) != len(domains):
            raise ValueError("each domain needs a name of its own")
        (threshold,) = stored_shares([data["threshold"]], 1)
        return Model(method, domains, _class_of(method).from_data(data, len(domains)), threshold)


def _of_saved_grammars(file: Source, grammars: list[str], language: str | None) -> Model:
    try:
        return from_grammars(list(grammars), language=language)
    except InputError as error:
        raise InputError(f"'{file}' needs the grammars that it was saved from: {error}") from None


def _is_trained(source: Source) -> bool:
    name = os.fspath(source)
    if name in domain_names() or os.path.isdir(name):  # noqa: PTH112  It never raises.
        return False
    try:
        with Path(name).open("rb") as file:
            return file.read(2) == b"\x1f\x8b" or not is_yaml(name)
    except (OSError, ValueError):
        return "," not in name and not did_you_mean(name, domain_names(), "")


def read_source(source: Sources, language: str | None) -> Written:
    """What a YAML file of concepts says, or what a list of grammars does."""
    from slotnet.domains.written import read_written, written_by_grammars
    from slotnet.grammar.yaml_nodes import read_yaml

    names = list(named_domains(source).values())
    if not names:
        raise InputError("give the path of a model, or the names or paths of domains")
    name = names[0]
    if len(names) > 1 or name in domain_names() or not os.path.isfile(name):  # noqa: PTH113
        return written_by_grammars(names, language)
    top = read_yaml(Files().read(Path(name)), "the keys lexicon and domains")
    if _FRAMES_FILE_KEYS.isdisjoint(key.text for key, _ in top.pairs()):
        return read_written(top, Path(name).parent, language)
    return written_by_grammars(names, language)


def load_concepts(source: Sources, *, language: str | None = None) -> Concepts:
    """The lexicon and the ontology of a YAML file, or of grammars, as in "atis,restaurant"."""
    return read_source(source, language).concepts


def from_grammars(domains: Iterable[Source], *, language: str | None = None) -> Model:
    """Bundled domains or frames files give the scores that their `Router` does."""
    return load(domains if isinstance(domains, str) else list(domains), language=language)


def written_model(written: Written, source: Sources, language: str | None) -> Model:
    if written.grammars:
        from slotnet.domains.untrained import untrained_model

        sources = dict(zip(written.weights, written.grammars, strict=True))
        return untrained_model(WRITTEN, sources, written.concepts, language)
    if not written.weights:
        raise InputError(f"{source} has no domains; a file lists them as domains: {{a: [Concept]}}")
    columns = written.weights.values()
    rows = {name: [one.get(name, 0.0) for one in columns] for own in columns for name in own}
    scorer = _class_of(WRITTEN)(written.concepts, rows, len(columns))
    return Model(WRITTEN, tuple(written.weights), scorer, written.threshold)


def bundled_source(examples: Sequence[Labelled]) -> str | None:
    """The grammars that give the concepts by default: those that all the labels name."""
    names = sorted({domain for _, domain in examples if domain is not None})
    return ",".join(names) if names and set(names) <= set(domain_names()) else None


def best_method(examples: Sequence[Labelled]) -> tuple[str, str | None]:
    """The best for these sentences that can be had here, and why it is not `encoder`."""
    try:
        with needing_extra("encoder"):
            from slotnet.domains.encoder import shared_encoder
        encoder = shared_encoder()
    except SlotnetError as error:
        return "ngrams", str(error)
    sample = examples[:: 1 + len(examples) // _SAMPLE]
    if encoder.familiarity([words_of(text) for text, _ in sample]) < _LEAST_FAMILIARITY:
        return "ngrams", "it is for English, and knows too few of these words"
    return "encoder", None


def train(
    examples: Iterable[Labelled],
    method: str | None = None,
    *,
    concepts: Concepts | Sources | None = None,
    language: str | None = None,
    threshold: float | None = None,
    on_progress: Progress | None = None,
) -> Model:
    """By default `tfidf` if given concepts, and else the best method that can be had."""
    if method is not None and method not in METHODS:
        raise InputError(f"no method named '{method}'; use one of: {', '.join(METHODS)}")
    if concepts is not None and method not in (None, *WITH_CONCEPTS):
        raise InputError(f"only the methods {' and '.join(WITH_CONCEPTS)} use concepts")
    check_threshold(threshold)
    labelled = list(map(checked, examples))
    domains, lesson = _lesson(labelled)
    method = method or ("tfidf" if concepts else best_method(labelled)[0])
    if method in WITH_CONCEPTS and concepts is None:
        concepts = bundled_source(labelled)
    if isinstance(concepts, str | os.PathLike | Sequence):
        concepts = load_concepts(concepts, language=language)
    report = on_progress or (lambda done, total: None)
    with needing_extra("train"):
        learn = _learner(method, concepts)
        if threshold is None:
            threshold = 0.0 if method == "majority" else fit_threshold(learn, lesson, report)
        scorer: Any = learn(lesson)
    if method == "encoder":  # Only training remembers the vectors of sentences.
        scorer = scorer._replace(encode=scorer.encode.__wrapped__)
    report(FOLDS + 1, FOLDS + 1)
    return Model(method, domains, scorer, threshold)


def _learner(method: str, concepts: Concepts | None) -> Callable[[Lesson], Scorer]:
    learn: Callable[..., Scorer] = _class_of(method).train
    if method == "encoder":
        from slotnet.domains.topics import encoded

        return partial(learn, encode=cache(encoded))
    if method == "knn-concepts" and concepts is None:
        raise InputError("knn-concepts needs concepts; name grammars or a YAML file in --concepts")
    return partial(learn, concepts=concepts) if method in WITH_CONCEPTS else learn


def _lesson(examples: list[Labelled]) -> tuple[tuple[str, ...], Lesson]:
    """The commonest domain comes first, so that it wins ties."""
    spoken = [(words, domain) for text, domain in examples if (words := words_of(text))]
    sizes = Counter(domain for _, domain in spoken if domain is not None)
    if not sizes:
        raise InputError("no sentence has a domain, so there is nothing to learn from")
    if len(sizes) > MAX_DOMAINS:
        raise InputError(f"there are {len(sizes):,} domains, and the limit is {MAX_DOMAINS}")
    index = {domain: rank for rank, (domain, _) in enumerate(sizes.most_common())}
    labels = [None if domain is None else index[domain] for _, domain in spoken]
    return tuple(index), Lesson([words for words, _ in spoken], labels, len(index))
