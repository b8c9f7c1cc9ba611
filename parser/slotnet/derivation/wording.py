"""The value of a node as text: its words, without fillers, and with canonical values."""

from slotnet.derivation.derivation import Derivation
from slotnet.derivation.layout import HOLDS_CANONICAL, HOLDS_FILLER
from slotnet.network.tables import FILLER, LEAF, MOVED, NONE, WILD
from slotnet.words import text


def text_value(derivation: Derivation, node: int) -> str:
    whole, inner = derivation.sheet.nodes[node], node
    while derivation.sheet.nodes[inner].value == NONE and _is_all_in_one_part(derivation, inner):
        inner += 1
    canonical = derivation.canonical(inner) if whole.style & HOLDS_CANONICAL else None
    if canonical is not None:
        return canonical
    marked = None
    if whole.style & (HOLDS_FILLER | HOLDS_CANONICAL):
        marked = _marked_parts(derivation, node, HOLDS_FILLER | HOLDS_CANONICAL)
    if marked is None:
        return _known_words(derivation, whole.start, whole.end)
    if not derivation.sheet.nodes[node].style & LEAF:
        values = []
        for part in marked:
            canonical = derivation.canonical(part)
            if canonical is not None:
                values.append(canonical)
        if values:
            return values[0] if len(values) == 1 else " ".join(values)
    return _edited_text(derivation, node, marked)


def _is_all_in_one_part(derivation: Derivation, number: int) -> bool:
    node = derivation.sheet.nodes[number]
    if not node.style & HOLDS_CANONICAL or node.after == number + 1:
        return False
    part = derivation.sheet.nodes[number + 1]
    return part.after == node.after and part.start == node.start and part.end == node.end


def said_text(derivation: Derivation, node: int) -> str:
    """The node's words without its fillers."""
    start, end = derivation.sheet.nodes[node].start, derivation.sheet.nodes[node].end
    marked = _marked_parts(derivation, node, HOLDS_FILLER)
    if marked is None:
        said = _known_words(derivation, start, end)
    else:
        said = _edited_text(derivation, node, marked)
    if not derivation.sheet.nodes[node].style & WILD:
        return said
    first, last = derivation.word_start(start), derivation.word_end(end)
    return text.balanced(
        derivation.text[max(first - 1, 0) : first], said, derivation.text[last : last + 1]
    )


def is_all_of(derivation: Derivation, part: int, node: int) -> bool:
    """Whether the part has all the words of the node, but for what it replaces."""
    start = derivation.sheet.nodes[node].start
    first = node + 1
    while first < part and derivation.sheet.nodes[first].style & FILLER:
        if derivation.sheet.nodes[first].start == start:
            start = derivation.sheet.nodes[first].end
        first = derivation.sheet.nodes[first].after
    is_last = derivation.sheet.nodes[part].end == derivation.sheet.nodes[node].end
    return is_last and derivation.sheet.nodes[part].start == start


def _marked_parts(derivation: Derivation, node: int, holdings: int) -> list[int] | None:
    """The outermost fillers, and perhaps canonical values, below the node, if it has any."""
    marked = None
    part = node + 1
    while part < derivation.sheet.nodes[node].after:
        style = derivation.sheet.nodes[part].style
        has_value = holdings & HOLDS_CANONICAL and derivation.canonical(part) is not None
        if style & FILLER or has_value:
            marked = marked or []
            marked.append(part)
        elif style & holdings:
            part += 1
            continue
        part = derivation.sheet.nodes[part].after
    return marked


def _edited_text(derivation: Derivation, node: int, marked: list[int]) -> str:
    pieces = []
    position, end = derivation.sheet.nodes[node].start, derivation.sheet.nodes[node].end
    for part in marked:
        if derivation.sheet.nodes[part].start >= end:
            continue
        pieces.append(_known_words(derivation, position, derivation.sheet.nodes[part].start))
        pieces.append(derivation.canonical(part) or "")
        position = derivation.sheet.nodes[part].end
        if derivation.sheet.nodes[part].style & MOVED:
            correction = derivation.sheet.nodes[part].after
            start = derivation.sheet.nodes[correction].start
            said = derivation.words(start, derivation.sheet.nodes[correction].end)
            pieces.append(derivation.canonical(correction) or said)
            end = min(end, start)
    pieces.append(_known_words(derivation, position, end))
    return text.joined(pieces)


def _has_dropped_words(derivation: Derivation, start: int, end: int) -> bool:
    """Or substituted ones."""
    if derivation.verdict is not None and derivation.verdict.penalty:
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
