"""Read labelled corpora, and score a parser against them."""

from slotnet.evaluation.corpus import Example, Label, read_corpus
from slotnet.evaluation.metrics import Counts, Mistake, Report, evaluate

__all__ = ["Counts", "Example", "Label", "Mistake", "Report", "evaluate", "read_corpus"]
