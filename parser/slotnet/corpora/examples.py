"""The one type of record that a corpus is read into."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple
from unicodedata import normalize

from slotnet.formats.iob import Chunk
from slotnet.values.forms import plain, shown


class Label(NamedTuple):
    """A slot that a sentence has, or that a parse gives it."""

    name: str
    value: str
    tokens: tuple[int, int] | None = None
    """The first token and the end, where the corpus marks positions."""
    frame: str | None = None
    """Its frame, where the corpus does not mark positions."""


class KnownPhrases(dict[str, dict[str, str]]):
    """A corpus may list more phrases than its sentences use: by slot, each with its value."""


KNOWN_PHRASES = "known phrases"
"""A record has them under this key."""
_label = partial(tuple.__new__, Label)  # It takes half as long as calling the class.


@dataclass(slots=True, unsafe_hash=True)  # A frozen one takes four times as long to make.
class Example:
    """An example is one sentence of a corpus, with the labels that its reader was asked for.

    It is to be read, not changed.
    """

    place: str
    """Its file and line."""
    text: str
    frames: frozenset[str] | None = None
    """`None` if the corpus names no frames."""
    labels: frozenset[Label] = frozenset()
    is_aligned: bool = False
    """Whether its labels have positions. If not, they are compared by frame, name and value."""
    record: Mapping[str, Any] = field(default_factory=dict, compare=False, repr=False)
    """What the parser is given, if that is more than a text: `text`, `nbest`, `expect`, `now`."""
    written: Mapping[Label, Mapping[str, Any]] = field(
        default_factory=dict, compare=False, repr=False
    )
    """For a label with no position: the slot as the JSON line has it."""
    domain: str | None = None
    """The domain that it is labelled with. A sentence that is out of domain has `None`."""
    reference: str | None = None
    """A translation by a person."""
    values: dict[str, Any] | None = field(default=None, hash=False)
    """The nested values of all its frames together, if the corpus gives those and no slots."""
    known_phrases: KnownPhrases | None = field(default=None, compare=False, repr=False)
    """All the examples of a corpus share them."""

    @property
    def is_labelled(self) -> bool:
        """Whether the corpus says which frames, slots or values it has."""
        return self.is_aligned or self.frames is not None or self.values is not None


Utterance = str | Mapping[str, Any] | Example
"""The workbench takes examples, and also whatever `Parser.parse_many` does."""


def to_parse(utterance: Utterance) -> str | Mapping[str, Any]:
    """What `Parser.parse_many` takes for it."""
    return (utterance.record or utterance.text) if isinstance(utterance, Example) else utterance


def label_key(name: str) -> str:
    """Names that differ only as people type them have the same key."""
    return normalize("NFKC", name).casefold().removesuffix(".")


def aligned_labels(tokens: list[str], chunks: list[Chunk]) -> frozenset[Label]:
    """Each chunk of the tokens gives a label with its position."""
    return frozenset(
        [_label((name, " ".join(tokens[at:end]), (at, end), None)) for name, at, end in chunks]
    )


def unaligned_labels(frame: str, slots: list[tuple[str, object]]) -> list[Label]:
    """Labels with no positions, whose values have no case. A frame with no slots is one itself."""
    labels = [
        Label(str(name), shown(plain(value)).casefold(), frame=frame) for name, value in slots
    ]
    return labels or [Label("", "", frame=frame)]
