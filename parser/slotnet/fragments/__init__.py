"""Find words that a speaker cut off, where nothing marks them."""

from slotnet.fragments.methods import METHODS, Model, cross_validate, load, train, tune
from slotnet.fragments.scores import Scores
from slotnet.fragments.transcripts import Sentence, read_transcripts

__all__ = [
    "METHODS",
    "Model",
    "Scores",
    "Sentence",
    "cross_validate",
    "load",
    "read_transcripts",
    "train",
    "tune",
]
