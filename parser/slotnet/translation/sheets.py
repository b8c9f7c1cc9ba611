"""Write a grading sheet: a row for each sentence and each different translation of it."""

from __future__ import annotations

import csv
import io
import os
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from slotnet.corpora.examples import Example
from slotnet.errors import InputError
from slotnet.results import Frame
from slotnet.support.spreadsheets import inert_cell
from slotnet.support.writing import write_new
from slotnet.translation.samples import METHODS, translated
from slotnet.translation.translator import Translation, Translator

_SENTENCE_END = re.compile(r"[.?!]\s+(?=[¿¡]?\s*(\w))")


class Row(NamedTuple):
    id: str
    """The utterance and the sentence, as in u12s1: a spreadsheet takes that for no number."""
    said: str
    sentence: str
    reference: str
    translation: str
    note: str
    in_domain: str
    grade: str
    methods: str


def sheet_rows(translator: Translator, samples: Iterable[Example]) -> Iterator[Row]:
    """Methods that agree on a sentence share a row, so that it is graded once."""
    for number, sample in enumerate(samples, start=1):
        results = [translated(translator, sample, method) for method in METHODS]
        if error := results[-1].parse.error:
            raise InputError(f"utterance {number}: {error}")
        cuts = _cuts(results)
        for index in range(len(cuts) + 1):
            methods_by_cells: dict[tuple[str, str, str], list[str]] = {}
            for method, result in zip(METHODS, results, strict=True):
                cells = _cells(translator, result, cuts, index)
                methods_by_cells.setdefault(cells, []).append(method)
            for (sentence, translation, note), methods in sorted(methods_by_cells.items()):
                context = f"u{number}s{index + 1}", sample.text, sentence, sample.reference or ""
                yield Row(*context, translation, note, "yes", "", " ".join(methods))


def write_sheet(
    translator: Translator,
    samples: Iterable[Example],
    path: str | os.PathLike[str],
    overwrite: bool = False,
) -> int:
    """Returns the number of rows. The byte order mark tells a spreadsheet that it is UTF-8."""
    rows = [[inert_cell(cell) for cell in row] for row in sheet_rows(translator, samples)]
    sheet = io.StringIO()
    csv.writer(sheet).writerows([Row._fields, *rows])
    write_new(Path(path), sheet.getvalue().encode("utf-8-sig", "replace"), overwrite)
    return len(rows)


def _cuts(results: list[Translation]) -> list[int]:
    """Where new sentences start: at a frame or after a full stop, if no method reads across it."""
    text = results[-1].parse.text
    if any(result.parse.text != text for result in results):
        return []
    extents = [_extent(frame) for result in results for frame in result.frames]
    starts = {_extent(frame)[0] for frame in results[-1].frames[1:]}
    stops = {stop.end() for stop in _SENTENCE_END.finditer(text) if stop[1].isupper()}
    cuts: list[int] = []
    for cut in sorted(starts | stops):
        is_crossed = any(start < cut < end for start, end in extents)
        follows_a_stop = (
            bool(cuts)
            and cut not in stops
            and not any(cuts[-1] <= start < cut for start, _ in extents)
        )
        if cut and not is_crossed and not follows_a_stop:
            cuts.append(cut)
    return cuts


def _extent(frame: Frame) -> tuple[int, int]:
    spans = [*frame.trees, *filter(None, [frame.evoked_by])]
    return min([span.start for span in spans], default=0), max(
        [one.end for one in spans], default=0
    )


def _cells(
    translator: Translator, result: Translation, cuts: list[int], index: int
) -> tuple[str, str, str]:
    """The words of one sentence, their translation, and why there is none."""
    sentence = result.parse.text[slice(*[0, *cuts, None][index : index + 2])].strip()
    if result.text is None:
        return sentence, "", f"left untranslated: {result.reason}"
    places = [bisect_right(cuts, _extent(frame)[0]) for frame in result.frames]
    texts = [text for place, text in zip(places, result.sentences, strict=True) if place == index]
    if not texts:
        return sentence, "", "left untranslated: it has no frame"
    lost = [span for span in result.lost if bisect_right(cuts, span.start) == index]
    doubts = [span for span in result.doubts if bisect_right(cuts, span.start) == index]
    return sentence, " ".join([*texts, translator.notice(lost, doubts)]).rstrip(), ""
