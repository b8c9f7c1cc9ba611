"""Read the utterances on which a translator is to be judged."""

from __future__ import annotations

import os
from dataclasses import replace

from slotnet.choosing.sources import chosen
from slotnet.corpora.examples import Example, to_parse
from slotnet.corpora.reading import read_translations
from slotnet.translation.translator import Translation, Translator

METHODS = ("precise", "robust", "combined")
"""In the order of the Janus papers' tables."""


def read_samples(
    path: str | os.PathLike[str], source: str, target: str, use: str = "text"
) -> list[Example]:
    """Each example's `text` is what was said. Its `record`, if any, is what is translated."""
    return [
        replace(example, record=chosen(example.record, use))
        for example in read_translations(path, source, target)
    ]


def translated(translator: Translator, sample: Example, method: str) -> Translation:
    """As in Janus, the precise parser alone is judged on its Bad parses too."""
    parse = next(translator.parser.parse_many([to_parse(sample)], method=method))
    turned_away = parse.rejection.parse if parse.rejection else None
    if method == "precise" and turned_away is not None and turned_away.penalty is not None:
        parse = turned_away
    return translator.render(parse)
