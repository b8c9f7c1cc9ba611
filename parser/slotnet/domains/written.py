"""Read a lexicon, an ontology and the weights of a domain model from YAML."""

from __future__ import annotations

from math import nan
from pathlib import Path
from typing import NamedTuple

from slotnet.domains.concepts import Concepts
from slotnet.domains.derived import derive
from slotnet.domains.lexicon import words_of
from slotnet.domains.ontology import IS_A, Ontology, Relation, is_a_cycle
from slotnet.errors import InputError, did_you_mean
from slotnet.grammar.files import Files
from slotnet.grammar.yaml_nodes import Item, read_yaml
from slotnet.support.bundled import find_domain

_KEYS = ("grammars", "ontology", "lexicon", "domains", "threshold")
_IS_A_SPELLINGS = str.maketrans("", "", "-_ ")


class Written(NamedTuple):
    concepts: Concepts
    weights: dict[str, dict[str, float]]
    """By domain and concept."""
    threshold: float = 0.0
    grammars: tuple[str, ...] = ()
    """These are all that was given, with no file, so they score the domains by their words."""


def written_by_grammars(domains: list[str], language: str | None) -> Written:
    reader = _Reader(domains, Path(), language)
    return Written(reader.concepts(), reader.weights, grammars=tuple(domains))


def read_written(top: Item, folder: Path, language: str | None) -> Written:
    """The file adds to its grammars, whose concepts weigh 1 in each domain that reaches them."""
    fields = top.fields(_KEYS)
    grammars = fields["grammars"].items() if "grammars" in fields else []
    try:
        for at in grammars:
            find_domain(at.text, folder)
        reader = _Reader([item.text for item in grammars], folder, language)
    except InputError as error:
        message, _, advice = str(error).partition("; ")
        raise at.error(message, advice) from None
    if "ontology" in fields:
        reader.read_ontology(_section(fields["ontology"], folder))
    if "lexicon" in fields:
        reader.read_lexicon(_section(fields["lexicon"], folder), declares="ontology" not in fields)
    if not reader.lexicon.entries:
        raise top.error("no lexicon", "add a key like lexicon: {film: Movie}, or grammars: [atis]")
    for domain, weights in fields["domains"].pairs() if "domains" in fields else []:
        reader.read_weights(domain, weights)
    threshold = _share(fields["threshold"], "threshold") if "threshold" in fields else 0.0
    return Written(reader.concepts(), reader.weights, threshold)


def _section(item: Item, folder: Path) -> list[tuple[Item, Item]]:
    """It is written in place, or is the name of a file that holds it."""
    if item.is_text and not item.is_empty:
        item = read_yaml(Files().read(folder / item.text, item.place), "a line like name: value")
    return item.pairs()


def _share(item: Item, kind: str) -> float:
    try:
        number = float(item.text)
    except ValueError:
        number = nan
    if not 0 <= number <= 1:
        raise item.error(
            f"a {kind} is a number from 0 to 1, not '{item.text}'", "write it like 0.5"
        )
    return number


class _Reader:
    def __init__(self, grammars: list[str], folder: Path, language: str | None) -> None:
        self.lexicon, self.relations, members = derive(grammars, folder, language)
        self.weights = {domain: dict.fromkeys(own, 1.0) for domain, own in members.items()}
        self.known = dict.fromkeys(concept for own in members.values() for concept in own)

    def concepts(self) -> Concepts:
        return Concepts(self.lexicon, Ontology(self.known, self.relations))

    def _concept(self, item: Item, advice: str = "give it a line in the ontology") -> str:
        if item.text not in self.known:
            advice = did_you_mean(item.text, self.known, advice)
            raise item.error(f"unknown concept '{item.text}'", advice)
        return item.text

    def read_ontology(self, pairs: list[tuple[Item, Item]]) -> None:
        self.known.update(dict.fromkeys(concept.text for concept, _ in pairs))
        written: dict[Relation, Item] = {}
        for concept, body in pairs:
            if not body.is_mapping and not body.is_empty:
                raise body.error("expected the concept's relations", "write it like {is_a: Other}")
            for relation, others in body.pairs():
                is_kind = relation.text.lower().translate(_IS_A_SPELLINGS) == "isa"
                name = IS_A if is_kind else relation.text
                for other in others.items():
                    written[concept.text, name, self._concept(other)] = other
        self.relations += written
        if cycle := is_a_cycle(self.relations):
            round_trip = [*cycle, cycle[0]]
            links = [(one, IS_A, other) for one, other in zip(cycle, round_trip[1:], strict=True)]
            last = max((written[link] for link in links if link in written), key=_line)
            message = f"is_a goes round in a cycle: {' > '.join(round_trip)}"
            raise last.error(message, "remove one of these links")

    def read_lexicon(self, pairs: list[tuple[Item, Item]], declares: bool) -> None:
        """With no ontology, it `declares` the concepts that it names."""
        for phrase, senses in pairs:
            if not words_of(phrase.text):
                raise phrase.error("this phrase has no words", "punctuation is not looked up")
            if declares:
                self.known.update(dict.fromkeys(sense.text for sense in senses.items()))
            self.lexicon.add(words_of(phrase.text), map(self._concept, senses.items()))

    def read_weights(self, domain: Item, body: Item) -> None:
        weights = self.weights.setdefault(domain.text, {})
        advice = "name one of the ontology or the lexicon"
        if body.is_mapping:
            for concept, weight in body.pairs():
                if weight.is_empty:
                    advice = "write it like Movie: 0.5, with a point and no comma"
                    raise concept.error(f"'{concept.text}' has no weight", advice)
                weights[self._concept(concept, advice)] = _share(weight, "weight")
        else:
            weights.update({self._concept(concept, advice): 1.0 for concept in body.items()})
        if not weights:
            raise domain.error(f"'{domain.text}' has no concepts", "list them like [Movie, Seat]")


def _line(item: Item) -> int:
    return item.place.line
