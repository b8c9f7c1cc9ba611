"""Score a parser against a labelled corpus."""

from slotnet.corpora.examples import Example, Label
from slotnet.corpora.reading import read_corpus
from slotnet.evaluation.metrics import Counts, Mistake, Report, evaluate

__all__ = ["Counts", "Example", "Label", "Mistake", "Report", "evaluate", "read_corpus"]
