"""Translate through frames, as Janus did (Lavie and others 1996), and grade the translations."""

from slotnet.translation.grades import Summary, summarise
from slotnet.translation.meanings import Meaning
from slotnet.translation.measures import measure
from slotnet.translation.samples import read_samples
from slotnet.translation.sheets import write_sheet
from slotnet.translation.translator import Translation, Translator

__all__ = [
    "Meaning",
    "Summary",
    "Translation",
    "Translator",
    "measure",
    "read_samples",
    "summarise",
    "write_sheet",
]
