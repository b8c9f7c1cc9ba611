"""What a parse gives back. Frames, slots and trees are built when they are first read."""

from __future__ import annotations

from collections.abc import Callable
from operator import attrgetter
from typing import Any

from slotnet.errors import InputError
from slotnet.network.tables import NONE, SPLICED
from slotnet.search import composing, replacing, skipping, wording
from slotnet.search.composing import FAULTS
from slotnet.search.derivation import Derivation
from slotnet.search.engine import Engine
from slotnet.search.layout import (
    AFTER,
    CHOICE_SIZE,
    END,
    EVOKED_END,
    EVOKED_START,
    FRAME,
    NODE_SIZE,
    PARENT,
    PARTS,
    START,
    TOP,
)
from slotnet.text import is_mark
from slotnet.values.forms import plain
from slotnet.values.kinds import Money

_NOT_MADE_BY_HAND = "results come from Parser.parse, and cannot be made directly"


class Span:
    """A stretch of the utterance."""

    text: str
    start: int
    """In characters of the utterance as given, so `text == parse.text[start:end]`."""
    end: int

    def __init__(self) -> None:
        raise InputError(_NOT_MADE_BY_HAND)

    def to_dict(self) -> dict[str, Any]:
        return {"text": self.text, "start": self.start, "end": self.end}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Span) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash((self.text, self.start))

    def __repr__(self) -> str:
        fields = ", ".join([f"{name}={value!r}" for name, value in self.to_dict().items()])
        return f"{type(self).__name__}({fields})"


class Node(Span):
    """A match of a named rule, in a tree."""

    name: str
    _derivation: Derivation
    _node: int

    @property
    def children(self) -> list[Node]:
        """Its named parts, in order."""
        return _trees(self._derivation, self._derivation.named_parts(self._node))

    @property
    def holds_value(self) -> bool:
        """Whether a slot's path stops here."""
        return not self._derivation.field(self._node, PARTS)

    def to_dict(self) -> dict[str, Any]:
        """This node alone, without its children."""
        return {"name": self.name, "text": self.text, "start": self.start, "end": self.end}


class Slot(Span):
    """One value in a frame."""

    name: str
    """The dotted path of named nets that leads to it, such as `origin.city`."""
    value: Any
    """Its typed or canonical value if it has one, else its text without any fillers."""
    error: str | None
    """Why its words have no value, as with a date that does not exist."""
    near: bool
    """Whether its words are only near to an entry of a list."""
    confidence: float | None
    """From 0 to 1, in the parse of an n-best list."""
    _derivation: Derivation
    _node: int

    @property
    def tree(self) -> Node:
        """The tree that holds it, from the first net of its path down."""
        derivation = self._derivation
        top = node = self._node
        while node != NONE:
            if not derivation.gives_way(node):
                top = node
            node = derivation.field(node, PARENT)
        return _node(derivation, top)

    def to_dict(self) -> dict[str, Any]:
        value = self.value
        slot = {
            "name": self.name,
            "value": value if type(value) is str else plain(value),
            "text": self.text,
            "start": self.start,
            "end": self.end,
        }
        if type(value) is Money and value.currency is not None:
            slot["currency"] = value.currency
        if self.error is not None:
            slot["error"] = self.error
        if self.near:
            slot["near"] = True
        if self.confidence is not None:
            slot["confidence"] = self.confidence
        return slot

    def __repr__(self) -> str:
        fields = self.to_dict() | {"value": self.value}
        fields.pop("currency", None)
        return f"Slot({', '.join([f'{name}={value!r}' for name, value in fields.items()])})"


class Frame:
    """One request in the utterance."""

    name: str
    slots: list[Slot]
    """Its values, in the order in which they were said."""
    confidence: float | None
    """From 0 to 1, in the parse of an n-best list."""
    _replaced: list[Slot] | None
    _derivation: Derivation
    _first: int
    _end: int

    def __init__(self) -> None:
        raise InputError(_NOT_MADE_BY_HAND)

    @property
    def replaced(self) -> list[Slot]:
        """Values that the speaker gave and then replaced."""
        return self._replaced or []

    @property
    def evoked_by(self) -> Span | None:
        """The phrase that put the frame in play."""
        start = self._derivation.field(self._first, EVOKED_START)
        end = self._derivation.field(self._first, EVOKED_END)
        return None if start == NONE else _span(self._derivation, start, end)

    @property
    def trees(self) -> list[Node]:
        """The tree of each match, with those of replaced values."""
        choices = range(self._first + CHOICE_SIZE, self._end, CHOICE_SIZE)
        return _trees(self._derivation, [self._derivation.field(choice, TOP) for choice in choices])

    def to_dict(self) -> dict[str, Any]:
        frame: dict[str, Any] = {"name": self.name, "slots": [s.to_dict() for s in self.slots]}
        if self.confidence is not None:
            frame["confidence"] = self.confidence
        if self._replaced:
            frame["replaced"] = [slot.to_dict() for slot in self._replaced]
        return frame

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Frame) and self.to_dict() == other.to_dict()

    def __repr__(self) -> str:
        return f"Frame(name={self.name!r}, slots={self.slots!r})"


class Parse:
    """The reading of one utterance."""

    text: str
    exact: bool
    """False if the search had to drop hypotheses, so that a better parse may exist."""
    error: str | None
    """Why `parse_many` could not parse the utterance. Such a parse has no frames."""
    hypothesis: int | None
    """In the parse of an n-best list: the index of the hypothesis whose text this is."""
    _runners_up: list[Parse] | None
    _frames: list[Frame] | None
    _derivation: Derivation

    def __init__(self) -> None:
        raise InputError(_NOT_MADE_BY_HAND)

    @property
    def frames(self) -> list[Frame]:
        """The requests, in the order in which they were said."""
        return frames_of(self)

    @property
    def skipped(self) -> list[Span]:
        """Each word that neither a slot's match nor a frame's evoking phrase read."""
        return _skipped(self._derivation)

    @property
    def fragments(self) -> list[Span]:
        """The words that were cut off, marked or not. They are among the skipped."""
        derivation = self._derivation
        return [_span(derivation, word, word + 1) for word in derivation.fragments or []]

    @property
    def correction(self) -> str | None:
        """What follows an editing phrase that comes before every slot, as in "no, denver"."""
        derivation = self._derivation
        starts = [tree.start for frame in self.frames for tree in frame.trees]
        first = min(starts, default=len(self.text))
        if derivation.edits is None or derivation.word_start(derivation.edits[0]) > first:
            return None
        return derivation.words(derivation.first_correction, derivation.word_count())

    @property
    def runners_up(self) -> list[Parse]:
        """The next best parses, best first, if they were asked for."""
        return self._runners_up or []

    def to_dict(self) -> dict[str, Any]:
        """The parse as plain data, ready for JSON."""
        parse: dict[str, Any] = {
            "text": self.text,
            "frames": [frame.to_dict() for frame in self.frames],
            "skipped": [span.to_dict() for span in _skipped(self._derivation)],
        }
        if self._derivation.fragments:
            parse["fragments"] = [span.to_dict() for span in self.fragments]
        if self.hypothesis is not None:
            parse["hypothesis"] = self.hypothesis
        if not self.exact:
            parse["exact"] = False
        if self.error is not None:
            parse["error"] = self.error
        if self._runners_up is not None:
            parse["runners_up"] = [runner_up.to_dict() for runner_up in self._runners_up]
        return parse

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Parse) and self.to_dict() == other.to_dict()

    def __repr__(self) -> str:
        return f"Parse(text={self.text!r}, frames={self.frames!r})"

    def _repr_html_(self) -> str:
        """How Jupyter shows it."""
        from slotnet.notebook import parse_html

        return parse_html(self)


def parse_with(engine: Engine, text: str, runners_up: int) -> Parse:
    engine.look(text)
    return parse_seen(engine, text, runners_up)


def parse_seen(engine: Engine, text: str, runners_up: int) -> Parse:
    """The parse of the text at which the engine has just looked."""
    count = engine.choose(text, 1 + runners_up)
    exact = engine.search.beam.is_exact
    parse = new_parse(engine.derive(text, 0), exact)
    if runners_up:
        others = [new_parse(engine.derive(text, rank), exact) for rank in range(1, count)]
        parse._runners_up = _distinct(parse, others)
    return parse


def _distinct(best: Parse, others: list[Parse]) -> list[Parse]:
    """Drop parses that differ from a better one only in which phrase evokes a frame."""
    seen = [best.frames]
    distinct = []
    for other in others:
        if other.frames not in seen:
            seen.append(other.frames)
            distinct.append(other)
    return distinct


def convert_values(parse: Parse, convert: Callable[[Slot], Any]) -> None:
    for one in [parse, *parse.runners_up]:
        for frame in one.frames:
            for slot in frame.slots:
                slot.value = convert(slot)


def new_parse(derivation: Derivation, exact: bool) -> Parse:
    parse = Parse.__new__(Parse)
    parse.text = derivation.text
    parse.exact = exact
    parse.error = None
    parse.hypothesis = None
    parse._runners_up = None
    parse._frames = None
    parse._derivation = derivation
    return parse


def frames_of(parse: Parse) -> list[Frame]:
    if parse._frames is not None:
        return parse._frames
    derivation = parse._derivation
    frames = []
    first = derivation.first_choice
    while first < derivation.first_node:
        end = first + CHOICE_SIZE
        while end < derivation.first_node and derivation.field(end, FRAME) == NONE:
            end += CHOICE_SIZE
        frames.append(_frame(derivation, first, end))
        first = end
    parse._frames = frames
    return frames


def _frame(derivation: Derivation, first: int, end: int) -> Frame:
    frame = Frame.__new__(Frame)
    frame.name = derivation.legend.frame_names[derivation.field(first, FRAME)]
    frame.slots = []
    frame.confidence = None
    frame._replaced = None
    frame._derivation = derivation
    frame._first = first
    frame._end = end
    replaced = replacing.replaced_nodes(derivation, first, end)
    choice = first + CHOICE_SIZE
    while choice < end:
        top = derivation.field(choice, TOP)
        choice += CHOICE_SIZE
        if not replaced:
            _add_slots(frame, top, False)
            continue
        for node in derivation.named_parts(top) if derivation.is_group(top) else [top]:
            _add_slots(frame, node, node in replaced)
    if frame._replaced is not None:  # A correction may stand in its tree before earlier words.
        frame.slots.sort(key=attrgetter("start"))
    return frame


def _add_slots(frame: Frame, top: int, is_replaced: bool) -> None:
    """Add a slot for each node under `top` at which a path stops."""
    derivation = frame._derivation
    node, end = top, derivation.field(top, AFTER)
    replaced_until = end if is_replaced else top
    while node < end:
        is_spliced = derivation.style(node) & SPLICED != 0
        if is_spliced and derivation.is_replaced_group(node):
            replaced_until = max(replaced_until, derivation.field(node, AFTER))
            node += NODE_SIZE
        elif is_spliced and node != top:
            node = derivation.field(node, AFTER)
        elif derivation.field(node, PARTS):
            node += NODE_SIZE
        else:
            if node >= replaced_until:
                frame.slots.append(_slot(derivation, node))
            elif frame._replaced is None:
                frame._replaced = [_slot(derivation, node)]
            else:
                frame._replaced.append(_slot(derivation, node))
            node = derivation.field(node, AFTER)


def _slot(derivation: Derivation, node: int) -> Slot:
    slot = Slot.__new__(Slot)
    _locate(slot, derivation, derivation.field(node, START), derivation.field(node, END))
    slot.name = derivation.path(node)
    slot.error = slot.confidence = None
    slot.near = derivation.is_near(node)
    slot._derivation = derivation
    slot._node = node
    if not derivation.legend.has_formulas:
        slot.value = wording.text_value(derivation, node, slot.text)
        return slot
    try:
        slot.value = composing.value_of(derivation, node, slot.text)
    except FAULTS as fault:
        slot.value = None
        slot.error = "it is too large" if type(fault) is OverflowError else str(fault)
    return slot


def _trees(derivation: Derivation, nodes: list[int]) -> list[Node]:
    trees = []
    pending = nodes[::-1]
    while pending:
        node = pending.pop()
        if derivation.gives_way(node):
            pending += derivation.named_parts(node)[::-1]
        else:
            trees.append(_node(derivation, node))
    return trees


def _node(derivation: Derivation, node: int) -> Node:
    tree = Node.__new__(Node)
    _locate(tree, derivation, derivation.field(node, START), derivation.field(node, END))
    tree.name = derivation.name(node)
    tree._derivation = derivation
    tree._node = node
    return tree


def _span(derivation: Derivation, start: int, end: int) -> Span:
    span = Span.__new__(Span)
    _locate(span, derivation, start, end)
    return span


def _locate(span: Span, derivation: Derivation, start: int, end: int) -> None:
    span.start = derivation.word_start(start)
    span.end = derivation.word_end(end)
    span.text = derivation.text[span.start : span.end]


def _skipped(derivation: Derivation) -> list[Span]:
    offsets = skipping.skipped_offsets(derivation)
    spans = []
    for index in range(0, len(offsets), 2):
        span = Span.__new__(Span)
        span.start = offsets[index]
        span.end = offsets[index + 1]
        span.text = derivation.text[span.start : span.end]
        if len(span.text) > 1 or (span.text and not is_mark(span.text)):
            spans.append(span)
    return spans
