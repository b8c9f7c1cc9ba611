"""Assign a domain to an utterance, or find that it is in none."""

from slotnet.domains.comparison import Report, compare, evaluate
from slotnet.domains.concepts import Concepts
from slotnet.domains.examples import Example, read_examples
from slotnet.domains.lexicon import Lexicon, Sense
from slotnet.domains.methods import METHODS, from_grammars, load, load_concepts, train
from slotnet.domains.model import Model, Score
from slotnet.domains.ontology import Ontology

__all__ = [
    "METHODS",
    "Concepts",
    "Example",
    "Lexicon",
    "Model",
    "Ontology",
    "Report",
    "Score",
    "Sense",
    "compare",
    "evaluate",
    "from_grammars",
    "load",
    "load_concepts",
    "read_examples",
    "train",
]
