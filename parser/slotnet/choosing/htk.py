"""Read a word graph in HTK's Standard Lattice Format, as HTK, PocketSphinx and SRILM write it."""

from __future__ import annotations

import gzip
import io
import os
import re
import zlib
from collections import defaultdict
from math import e, isfinite, log
from pathlib import Path
from typing import IO, NamedTuple

from slotnet.choosing.graphs import LEAST_PROBABILITY, Link, WordGraph, check_size, spoken
from slotnet.errors import InputError, LimitError
from slotnet.limits import MAX_GRAPH_BYTES

POCKETSPHINX_SCALE = 1 / 20
"""By default it weighs acoustic scores so for its own confidences."""
MOST_POSTERIOR = 1.5
"""Of the links from one node. PocketSphinx gives each link 1 if it has worked none out."""
_LARGEST_NUMBER = 1e15
_FIELD = re.compile(r"""([^\s=]+)=("(?:[^"\\]|\\.)*"(?!\S)|(?:[^\s\\]|\\.)*)|(\S+)""")
_ESCAPE = re.compile(rb"\\([0-3][0-7][0-7]|.)")
_SHORT_NAMES = {
    **{"NODES": "N", "LINKS": "L", "WORD": "W", "START": "S", "END": "E"},
    **{"acoustic": "a", "language": "l", "posterior": "p"},
}


class _Line(NamedTuple):
    place: str
    fields: dict[str, str]

    def error(self, message: str) -> InputError:
        return InputError(f"{self.place}: {message}")

    def number(self, name: str, default: float) -> float:
        if name not in self.fields:
            return default
        try:
            if isfinite(number := float(self.fields[name])) and abs(number) < _LARGEST_NUMBER:
                return number
        except ValueError:
            pass
        raise self.error(f"{name}= needs a finite number, not {self.fields[name]!r:.40}")

    def whole(self, name: str) -> int:
        text = self.fields.get(name, "")
        if not (text.isascii() and text.isdigit() and len(text) < 16):
            raise self.error(f"expected {name}= with a whole number")
        return int(text)

    def word(self) -> str:
        word = self.fields.get("W", "")
        if len(word) > 1 and word[0] == word[-1] == '"':
            word = word[1:-1]
        try:
            return spoken(_ESCAPE.sub(_unescaped, word.encode()).decode())
        except UnicodeError:
            raise self.error("this word is not UTF-8") from None


def _unescaped(escape: re.Match[bytes]) -> bytes:
    return bytes([int(escape[1], 8)]) if len(escape[1]) == 3 else escape[1]


def read_htk(path: str | os.PathLike[str], *, scale: float | None = None) -> WordGraph:
    """The word graph in a file of HTK's Standard Lattice Format, which may be gzipped.

    Its posteriors are used if it has them. With `scale`, its acoustic and language scores are used
    instead, and multiplied by that. Raises `InputError`, naming the line, if it is damaged.
    """
    if not isinstance(path, str | os.PathLike):
        raise InputError("read_htk takes the path of a file")
    try:
        with Path(path).open("rb") as file:
            return graph_in_stream(file, str(path), scale)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read '{path}': {getattr(error, 'strerror', error)}") from None


def graph_in_stream(stream: IO[bytes], name: str, scale: float | None = None) -> WordGraph:
    content = stream.read(MAX_GRAPH_BYTES + 1)
    try:
        if content.startswith(b"\x1f\x8b") and len(content) <= MAX_GRAPH_BYTES:
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MAX_GRAPH_BYTES + 1)
        _check_length(len(content), name)
        if b"\0" not in content:
            return graph_in_text(content.decode(), name, scale)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError(f"{name}: this gzipped file is damaged") from None
    except UnicodeDecodeError:
        pass
    raise InputError(f"{name}: this file is not UTF-8; save it as UTF-8")


def graph_in_text(text: str, name: str, scale: float | None = None) -> WordGraph:
    if scale is not None and not (isinstance(scale, int | float) and 0 < scale < _LARGEST_NUMBER):
        raise InputError("scale must be a number above 0")
    _check_length(len(text), name)
    header, nodes, lines = _sections(text, name)
    pairs = [(line.whole("S"), line.whole("E")) for line in lines]
    scores = _posteriors(lines, pairs) if scale is None else None
    links: dict[int, list[Link]] = defaultdict(list)
    words = []
    for line, pair in zip(lines, pairs, strict=True):
        for node in pair:
            if node not in nodes:
                raise line.error(f"there is no node {node}")
        words.append(line.word() if "W" in line.fields else nodes[pair[1]])
    scores = scores or _likelihoods(header, lines, words, scale)
    for (source, target), word, score in zip(pairs, words, scores, strict=True):
        links[source].append(Link(target, word, score))
    sources, targets = set(links), {target for _, target in pairs}
    start = _terminal(header, "start", nodes, sources - targets if lines else set(nodes))
    end = _terminal(header, "end", nodes, targets - sources if lines else set(nodes))
    links[-1] = [Link(start, nodes[start], 0.0)]  # No link leads to the first node's word.
    try:
        return WordGraph(links, -1, end)
    except InputError as fault:
        raise type(fault)(f"{name}: {fault}") from None


def _check_length(length: int, name: str) -> None:
    if length > MAX_GRAPH_BYTES:
        raise LimitError(f"{name}: it has more than {MAX_GRAPH_BYTES:,} bytes; prune or split it")


def _sections(text: str, name: str) -> tuple[_Line, dict[int, str], list[_Line]]:
    """The header's fields together, the word of each node, and the line of each link."""
    header = _Line(name, {})
    links: dict[int, _Line] = {}
    nodes: dict[int, str] = {}
    for number, row in enumerate(io.StringIO(text.removeprefix("\ufeff"), None), start=1):
        row = row.strip()
        if not row or row[0] == "#":
            continue
        line = _line(row, f"{name}:{number}")
        if "SUBLAT" in line.fields or ("I" in line.fields and "L" in line.fields):
            raise line.error("lattices within lattices are not read; expand them first")
        kind = "J" if "J" in line.fields else "I" if "I" in line.fields else None
        if kind is None:
            if "N" in line.fields and "N" in header.fields:
                raise line.error("a second graph starts here; give each a file of its own")
            header.fields.update(line.fields)
        elif (index := line.whole(kind)) in (links if kind == "J" else nodes):
            raise line.error(f"{kind}={index} is given twice")
        elif kind == "J":
            links[index] = line
        else:
            nodes[index] = line.word()
        try:
            check_size(max(len(nodes), len(links), line.whole("L") if "L" in line.fields else 0))
        except LimitError as fault:
            raise LimitError(f"{name}: {fault}") from None
    if not nodes:
        raise header.error("it has no nodes, so it is no HTK lattice")
    for field, count, kind in ("N", len(nodes), "nodes"), ("L", len(links), "links"):
        if field in header.fields and header.whole(field) != count:
            counts = f"it has {count:,} {kind}, but its header says {header.whole(field):,}"
            raise header.error(f"{counts}; it may have been cut short")
    return header, nodes, list(links.values())


def _line(row: str, place: str) -> _Line:
    line = _Line(place, {})
    for name, value, stray in _FIELD.findall(row):
        if stray.startswith("#"):
            break
        if stray:
            raise line.error(f"expected a field of an HTK lattice, like W=word, not {stray!r:.40}")
        line.fields[_SHORT_NAMES.get(name, name)] = value
    return line


def _terminal(header: _Line, name: str, nodes: dict[int, str], possible: set[int]) -> int:
    if name in header.fields:
        if header.whole(name) not in nodes:
            raise header.error(f"there is no node {header.whole(name)} to be its {name}")
        return header.whole(name)
    if not possible:
        raise header.error(f"its links make a cycle, so it has no {name}")
    if len(possible) > 1:
        first, second = sorted(possible)[:2]
        raise header.error(f"its {name} may be node {first} or {second}; say which with {name}=")
    return min(possible)


def _posteriors(lines: list[_Line], pairs: list[tuple[int, int]]) -> list[float] | None:
    """The log probability of each link once its node is reached, if the file tells that."""
    if not any("p" in line.fields for line in lines):
        return None
    totals: dict[int, float] = defaultdict(float)
    posteriors = []
    for line, (source, _) in zip(lines, pairs, strict=True):
        if not 0 <= (posterior := line.number("p", -1.0)) <= MOST_POSTERIOR:
            raise line.error("expected p= with a probability from 0 to 1, as other links have")
        posteriors.append(max(posterior, LEAST_PROBABILITY))
        totals[source] += posteriors[-1]
    if max(totals.values()) > MOST_POSTERIOR and any("a" in line.fields for line in lines):
        return None
    return [log(one / totals[pair[0]]) for one, pair in zip(posteriors, pairs, strict=True)]


def _likelihoods(
    header: _Line, lines: list[_Line], words: list[str], scale: float | None
) -> list[float]:
    """As is usual, they are scaled so that the language model's weight is 1."""
    base, language = header.number("base", e), header.number("lmscale", 1.0)
    if base == 1 or base < 0 or language < 0:
        raise header.error("base= and lmscale= cannot be negative, nor can base= be 1")
    if scale is None and "lmscale" not in header.fields and lines and "p" in lines[0].fields:
        scale = POCKETSPHINX_SCALE
    scale = scale or 1 / max(1.0, language)

    def natural_log(line: _Line, name: str) -> float:
        if base:
            return line.number(name, 0.0) * log(base)
        return log(max(line.number(name, 1.0), LEAST_PROBABILITY))  # Base 0 means no logs.

    weights = {"a": header.number("acscale", 1.0), "l": language, "r": header.number("prscale", 1)}
    penalty = natural_log(header, "wdpenalty") if header.number("wdpenalty", 0.0) else 0.0
    return [
        scale * sum([weight * natural_log(line, name) for name, weight in weights.items()])
        + scale * penalty * (word != "")
        for line, word in zip(lines, words, strict=True)
    ]
