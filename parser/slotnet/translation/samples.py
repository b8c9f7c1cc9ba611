"""Read the utterances on which a translator is to be judged."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any, NamedTuple

from slotnet.errors import InputError
from slotnet.evaluation.corpus import json_records, read_lines
from slotnet.records import chosen
from slotnet.translation.translator import Translation, Translator

METHODS = ("precise", "robust", "combined")
"""In the order of the Janus papers' tables."""


class Sample(NamedTuple):
    said: str
    """What the speaker said: the transcript."""
    heard: Any
    """What is translated: the same text, or a record with a recogniser's `nbest`."""
    reference: str | None = None
    """A translation by a person."""


def read_samples(
    path: str | os.PathLike[str], source: str, target: str, use: str = "text"
) -> list[Sample]:
    """An utterance a line. A JSON line has `text` or `nbest`, and perhaps a `reference`.

    The codes of the two languages may stand for `text` and `reference`.
    """
    path = Path(path)
    lines = read_lines(path)
    if path.suffix.lower() in (".jsonl", ".ndjson", ".json"):
        samples = [_sample(*record, source, target, use) for record in json_records(path, lines)]
    else:
        samples = [Sample(line, line) for line in lines if line]
    if not samples:
        raise InputError(f"'{path}' holds no utterances")
    return samples


def _sample(place: str, record: Any, source: str, target: str, use: str) -> Sample:
    fields = record if isinstance(record, dict) else {}
    text = fields.get("text", fields.get(source))
    reference = fields.get("reference", fields.get(target) if target != source else None)
    if text is None and "nbest" not in fields:
        raise InputError(f"{place}: expected an object with a 'text', an '{source}' or an 'nbest'")
    if not isinstance(text, str | None) or not isinstance(reference, str | None):
        raise InputError(f"{place}: the utterance and its reference must be text")
    return Sample(text or "", chosen({**fields, "text": text}, use), reference)


def translated(translator: Translator, sample: Sample, method: str) -> Translation:
    """As in Janus, the precise parser alone is judged on its Bad parses too."""
    parse = next(translator.parser.parse_many([sample.heard], method=method))
    turned_away = parse.rejection.parse if parse.rejection else None
    if method == "precise" and turned_away is not None and turned_away.penalty is not None:
        parse = turned_away
    return translator.render(parse)
