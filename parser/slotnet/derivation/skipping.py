"""Find the words that a parse leaves unread."""

from slotnet.derivation.derivation import Derivation
from slotnet.derivation.layout import IS_FRAME
from slotnet.lattice.layout import IS_JOINT
from slotnet.network.tables import FILLER, NONE, REPLACED
from slotnet.words import phoenix_text


def skipped_offsets(derivation: Derivation) -> list[int]:
    """The start and the end of each skipped word, in characters."""
    is_read = _words_read(derivation, True)
    if derivation.legend.drops_words:
        return _between_read_words(derivation, is_read)
    offsets: list[int] = []
    for position in range(len(is_read)):
        if is_read[position]:
            continue
        if offsets and _is_inside_word(derivation, position) and not is_read[position - 1]:
            offsets[len(offsets) - 1] = derivation.word_end(position + 1)
        else:
            offsets.append(derivation.word_start(position))
            offsets.append(derivation.word_end(position + 1))
    return offsets


def _is_inside_word(derivation: Derivation, position: int) -> bool:
    return (derivation.word(position).traits | derivation.word(position - 1).traits) & IS_JOINT != 0


def fragments(derivation: Derivation) -> list[int]:
    """The positions of the words that were cut off."""
    if derivation.suspects is None:
        return []
    is_read = _words_read(derivation, False)
    return [position for position in derivation.suspects if not is_read[position]]


def _words_read(derivation: Derivation, by_evoking: bool) -> bytearray:
    is_read = bytearray(derivation.word_count)
    for number in range(derivation.first_node, derivation.nodes_end):
        node = derivation.sheet.nodes[number]
        is_top = node.parent == NONE or derivation.sheet.nodes[node.parent].style & REPLACED
        if node.style & FILLER or (is_top and not node.style & IS_FRAME):
            for position in range(node.start, node.end):
                is_read[position] = 0 if node.style & FILLER else 1
    frame = derivation.first_node
    while by_evoking and frame < derivation.nodes_end:
        for position in range(
            derivation.sheet.nodes[frame].start, derivation.sheet.nodes[frame].end
        ):
            is_read[position] = 1
        frame = derivation.sheet.nodes[frame].after
    unread = None if derivation.verdict is None else derivation.verdict.unread
    if unread is not None and derivation.first_node < derivation.nodes_end:
        is_read = bytearray(b"\1") * len(is_read)
        for position in unread:
            is_read[position] = 0
    return is_read


def _between_read_words(derivation: Derivation, is_read: bytearray) -> list[int]:
    """Where unknown words are dropped they have no position, so the text is split again."""
    offsets: list[int] = []
    gap_start = 0
    for position in range(len(is_read)):
        if is_read[position]:
            _add_words(derivation.text, gap_start, derivation.word_start(position), offsets)
            gap_start = derivation.word_end(position + 1)
    _add_words(derivation.text, gap_start, len(derivation.text), offsets)
    return offsets


def _add_words(text: str, start: int, end: int, offsets: list[int]) -> None:
    if end - start > 1 or (end > start and text[start] != " "):
        for word_start, word_end in phoenix_text.pieces(text[start:end]):
            offsets.append(start + word_start)
            offsets.append(start + word_end)
