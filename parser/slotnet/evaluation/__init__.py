"""Score a parser against a labelled corpus."""

from slotnet.corpora import Example, Label, read_corpus
from slotnet.evaluation.metrics import Counts, Mistake, Report, evaluate

__all__ = ["Counts", "Example", "Label", "Mistake", "Report", "evaluate", "read_corpus"]
