"""Assign a domain to an utterance, or find that it is in none."""

from importlib import import_module
from typing import TYPE_CHECKING

from slotnet.domains.comparison import Report, compare, evaluate
from slotnet.domains.examples import read_examples
from slotnet.domains.lexicon import Lexicon, Sense
from slotnet.domains.methods import METHODS, from_grammars, load, load_concepts, train
from slotnet.domains.model import Model, Score

if TYPE_CHECKING:
    from slotnet.domains.concepts import Concepts
    from slotnet.domains.ontology import Ontology
else:

    def __getattr__(name: str) -> type:
        """These two bring in networkx, which a model without concepts must not wait for."""
        if name not in ("Concepts", "Ontology"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{name.lower()}"), name)


__all__ = [
    "METHODS",
    "Concepts",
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
