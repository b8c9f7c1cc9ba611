"""The value of a node as text: its words, without fillers, and with canonical values."""

from slotnet.network.tables import FILLER, LEAF, MOVED, NONE, WILD
from slotnet.search.derivation import Derivation
from slotnet.search.layout import AFTER, END, NODE_SIZE, START, VALUE
from slotnet.text import balanced, joined


def text_value(derivation: Derivation, node: int, text: str | None) -> str:
    """`text` is the node's text, where the caller has it already."""
    canonical = derivation.canonical(node)
    if canonical is not None:
        return canonical
    marked = _marked_parts(derivation, node, True)
    if marked is None:
        start, end = derivation.field(node, START), derivation.field(node, END)
        if text is None or _has_dropped_words(derivation, start, end):
            return _known_words(derivation, start, end)
        return text
    if not derivation.style(node) & LEAF:
        values = []
        for part in marked:
            canonical = derivation.canonical(part)
            if canonical is not None:
                values.append(canonical)
        if values:
            return values[0] if len(values) == 1 else " ".join(values)
    return _edited_text(derivation, node, marked)


def said_text(derivation: Derivation, node: int) -> str:
    """The node's words without its fillers."""
    start, end = derivation.field(node, START), derivation.field(node, END)
    marked = _marked_parts(derivation, node, False)
    if marked is None:
        said = _known_words(derivation, start, end)
    else:
        said = _edited_text(derivation, node, marked)
    if not derivation.style(node) & WILD:
        return said
    first, last = derivation.word_start(start), derivation.word_end(end)
    return balanced(
        derivation.text[max(first - 1, 0) : first], said, derivation.text[last : last + 1]
    )


def is_all_of(derivation: Derivation, part: int, node: int) -> bool:
    """Whether the part has all the words of the node, but for what it replaces."""
    start = derivation.field(node, START)
    first = node + NODE_SIZE
    while first < part and derivation.style(first) & FILLER:
        if derivation.field(first, START) == start:
            start = derivation.field(first, END)
        first = derivation.field(first, AFTER)
    is_last = derivation.field(part, END) == derivation.field(node, END)
    return is_last and derivation.field(part, START) == start


def _marked_parts(derivation: Derivation, node: int, with_values: bool) -> list[int] | None:
    """The outermost fillers, and perhaps canonical values, below the node, if it has any."""
    marked = None
    part = node + NODE_SIZE
    while part < derivation.field(node, AFTER):
        is_marked = derivation.style(part) & FILLER != 0
        if not is_marked and derivation.field(part, VALUE) != NONE:
            is_marked = with_values and derivation.canonical(part) is not None
        if is_marked:
            if marked is None:
                marked = []
            marked.append(part)
            part = derivation.field(part, AFTER)
        else:
            part += NODE_SIZE
    return marked


def _edited_text(derivation: Derivation, node: int, marked: list[int]) -> str:
    pieces = []
    position, end = derivation.field(node, START), derivation.field(node, END)
    for part in marked:
        if derivation.field(part, START) >= end:
            continue
        pieces.append(_known_words(derivation, position, derivation.field(part, START)))
        pieces.append(derivation.canonical(part) or "")
        position = derivation.field(part, END)
        if derivation.style(part) & MOVED:
            correction = derivation.field(part, AFTER)
            start = derivation.field(correction, START)
            said = derivation.words(start, derivation.field(correction, END))
            pieces.append(derivation.canonical(correction) or said)
            end = min(end, start)
    pieces.append(_known_words(derivation, position, end))
    return joined(pieces)


def _has_dropped_words(derivation: Derivation, start: int, end: int) -> bool:
    """Or substituted ones."""
    if derivation.verdict is not None:
        for position in derivation.verdict.substituted:
            if start <= position < end:
                return True
    if derivation.legend.drops_words:
        for position in range(start + 1, end):
            if derivation.word_start(position) - derivation.word_end(position) > 1:
                return True
    return False


def _known_words(derivation: Derivation, start: int, end: int) -> str:
    if not _has_dropped_words(derivation, start, end):
        return derivation.words(start, end)
    meant = {} if derivation.verdict is None else derivation.verdict.substituted
    words = [meant.get(word) or derivation.words(word, word + 1) for word in range(start, end)]
    return " ".join(filter(None, words))
