"""Translate through frames, as Janus did (Lavie and others 1996), and grade the translations."""

from slotnet.translation.meanings import Meaning
from slotnet.translation.translator import Translation, Translator

__all__ = ["Meaning", "Translation", "Translator"]
