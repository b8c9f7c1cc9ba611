# cython: auto_pickle=True
"""The stretches of an utterance that a parse gives back: slots, trees, doubts and plain spans."""

from __future__ import annotations

from typing import Any

from slotnet.derivation import composing, skipping, wording
from slotnet.derivation.derivation import Derivation
from slotnet.derivation.layout import HOLDS_FORMULA
from slotnet.derivation.reasons import MESSAGES
from slotnet.errors import InputError
from slotnet.network.tables import NONE
from slotnet.values.forms import plain, with_currency
from slotnet.values.functions import FAULTS
from slotnet.values.kinds import Money
from slotnet.words.text import is_mark

NOT_MADE_BY_HAND = "results come from Parser.parse, and cannot be made directly"


class Span:
    """A stretch of the utterance."""

    _utterance: str
    start: int
    """In characters of the utterance as given, so `text == parse.text[start:end]`."""
    end: int

    def __init__(self) -> None:
        raise InputError(NOT_MADE_BY_HAND)

    @property
    def text(self) -> str:
        return self._utterance[self.start : self.end]

    def to_dict(self) -> dict[str, Any]:
        return {
            "text": self._utterance[self.start : self.end],
            "start": self.start,
            "end": self.end,
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Span) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash((self.text, self.start))

    def __repr__(self) -> str:
        fields = ", ".join([f"{name}={value!r}" for name, value in self.to_dict().items()])
        return f"{type(self).__name__}({fields})"


class Node(Span):
    """A match of a named rule, or an inner frame, in a tree."""

    name: str
    _derivation: Derivation
    _node: int
    _children: list[Node] | None
    """Those of an inner frame, which has no node in the derivation."""
    _values: dict[Any, Any]
    """Those of an inner frame. Any other node has the slots of its frame here, by node."""

    @property
    def children(self) -> list[Node]:
        """Its named parts, in order."""
        if self._children is not None:
            return list(self._children)
        return new_trees(self._derivation, self._derivation.named_parts(self._node), self._values)

    @property
    def holds_value(self) -> bool:
        """Whether a slot's path stops here."""
        return self._children is None and not self._derivation.sheet.nodes[self._node].parts

    @property
    def value(self) -> Any:
        """That of the slot that stops here; or else those of its parts, as in `Frame.values`."""
        if self._children is not None:
            return self._values
        if self.holds_value:
            slot = self._values.get(self._node)
            return (new_slot(self._derivation, self._node) if slot is None else slot).value
        parts: dict[str, Any] = {}
        lists = self._derivation.legend.shapes().part_lists.get(self.name, ())
        derivation = self._derivation
        kept = [
            n for n in derivation.named_parts(self._node) if not derivation.is_replaced_group(n)
        ]
        for child in new_trees(derivation, kept, self._values):
            put(parts, child.name, with_currency(child.value), child.name in lists)
        return parts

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
    _owner: Any
    """The instance that has it, in a request with inner frames."""

    @property
    def tree(self) -> Node:
        """The tree that holds it, from the first net of its path down."""
        derivation = self._derivation
        top = node = self._node
        while node != NONE:
            if not derivation.gives_way(node):
                top = node
            node = derivation.sheet.nodes[node].parent
        return _node(derivation, top, {self._node: self})

    def to_dict(self) -> dict[str, Any]:
        value = self.value
        slot = {
            "name": self.name,
            "value": value if type(value) is str else plain(value),
            "text": self._utterance[self.start : self.end],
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


class Doubt(Span):
    """A reason not to act on a parse, with the words that give it."""

    reason: str
    """One of a few fixed phrases, such as "unknown word"."""

    @property
    def message(self) -> str:
        """The reason and the words as a clause, for people."""
        return MESSAGES[self.reason].format(self.text)

    def to_dict(self) -> dict[str, Any]:
        return {"reason": self.reason, "text": self.text, "start": self.start, "end": self.end}


def put(holder: dict[str, Any], name: str, value: object, is_list: bool) -> None:
    if not is_list:
        holder[name] = value
    elif type(holder.get(name)) is list:
        holder[name].append(value)
    else:
        holder[name] = [value]


def new_doubt(reason: str, words: Span) -> Doubt:
    return doubt_in(words._utterance, words.start, words.end, reason)


def doubt_in(utterance: str, start: int, end: int, reason: str) -> Doubt:
    doubt = Doubt.__new__(Doubt)
    doubt.reason, doubt._utterance, doubt.start, doubt.end = reason, utterance, start, end
    return doubt


def new_slot(derivation: Derivation, node: int) -> Slot:
    slot = Slot.__new__(Slot)
    _locate(slot, derivation, derivation.sheet.nodes[node].start, derivation.sheet.nodes[node].end)
    slot.name = derivation.path(node)
    slot.error = slot.confidence = slot._owner = None
    slot.near = derivation.entries is not None and derivation.is_near(node)
    slot._derivation = derivation
    slot._node = node
    if derivation.sheet.nodes[node].style & HOLDS_FORMULA:
        work_out(slot)
    else:
        slot.value = wording.text_value(derivation, node)
    return slot


def work_out(slot: Slot) -> None:
    try:
        slot.value, slot.error = composing.value_of(slot._derivation, slot._node), None
    except FAULTS as fault:
        slot.value = None
        slot.error = "it is too large" if type(fault) is OverflowError else str(fault)


def new_trees(derivation: Derivation, nodes: list[int], slots: dict[int, Slot]) -> list[Node]:
    trees = []
    pending = nodes[::-1]
    while pending:
        node = pending.pop()
        if derivation.gives_way(node):
            pending += derivation.named_parts(node)[::-1]
        else:
            trees.append(_node(derivation, node, slots))
    return trees


def _node(derivation: Derivation, node: int, slots: dict[int, Slot]) -> Node:
    tree = Node.__new__(Node)
    _locate(tree, derivation, derivation.sheet.nodes[node].start, derivation.sheet.nodes[node].end)
    tree.name = derivation.name(node)
    tree._derivation = derivation
    tree._node, tree._children, tree._values = node, None, slots
    return tree


def new_inner_tree(
    derivation: Derivation,
    name: str,
    start: int,
    end: int,
    nodes: list[Node],
    values: dict[str, Any],
) -> Node:
    tree = Node.__new__(Node)
    _locate(tree, derivation, start, end)
    tree.name, tree._derivation, tree._node, tree._children = name, derivation, NONE, nodes
    tree._values = values
    return tree


def new_span(derivation: Derivation, start: int, end: int) -> Span:
    span = Span.__new__(Span)
    _locate(span, derivation, start, end)
    return span


def _locate(span: Span, derivation: Derivation, start: int, end: int) -> None:
    span.start = derivation.word_start(start) if end else 0
    span.end = derivation.word_end(end) if end else 0
    span._utterance = derivation.text


def skipped_spans(derivation: Derivation) -> list[Span]:
    offsets = skipping.skipped_offsets(derivation)
    spans = []
    for index in range(0, len(offsets), 2):
        span = Span.__new__(Span)
        span.start = offsets[index]
        span.end = offsets[index + 1]
        span._utterance = derivation.text
        length = span.end - span.start
        if length > 1 or (length and not is_mark(span.text)):
            spans.append(span)
    return spans
