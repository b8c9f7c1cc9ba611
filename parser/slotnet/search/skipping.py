"""Find the words that a parse leaves unread."""

from slotnet import phoenix_text
from slotnet.network.tables import FILLER, NONE, REPLACED
from slotnet.search.derivation import Derivation
from slotnet.search.layout import (
    CHOICE_SIZE,
    END,
    EVOKED_END,
    EVOKED_START,
    FRAME,
    NODE_SIZE,
    PARENT,
    START,
)


def skipped_offsets(derivation: Derivation) -> list[int]:
    """The start and the end of each skipped word, in characters."""
    is_read = _words_read(derivation)
    if derivation.legend.drops_words:
        return _between_read_words(derivation, is_read)
    offsets = []
    for position in range(len(is_read)):
        if not is_read[position]:
            offsets.append(derivation.word_start(position))
            offsets.append(derivation.word_end(position + 1))
    return offsets


def _words_read(derivation: Derivation) -> bytearray:
    is_read = bytearray(derivation.word_count())
    for node in range(derivation.first_node, derivation.nodes_end, NODE_SIZE):
        is_filler = derivation.style(node) & FILLER != 0
        parent = derivation.field(node, PARENT)
        if is_filler or parent == NONE or derivation.style(parent) & REPLACED:
            for position in range(derivation.field(node, START), derivation.field(node, END)):
                is_read[position] = 0 if is_filler else 1
    for choice in range(derivation.first_choice, derivation.first_node, CHOICE_SIZE):
        if derivation.field(choice, FRAME) != NONE:
            end = derivation.field(choice, EVOKED_END)
            for position in range(derivation.field(choice, EVOKED_START), end):
                is_read[position] = 1
    unread = None if derivation.verdict is None else derivation.verdict.unread
    if unread is not None and derivation.first_choice < derivation.first_node:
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
