"""Print parses as the original Phoenix does: as trees, or in its extract form."""

import sys
from array import array

from slotnet.derivation.derivation import Derivation
from slotnet.derivation.layout import IS_FRAME
from slotnet.errors import InputError
from slotnet.network.tables import LEAF, NONE, SPLICED
from slotnet.results import Parse
from slotnet.words import phoenix_text
from slotnet.words.phoenix_text import flag_value

_USUAL_LENGTH = 200
_CODE_POINTS = "utf-32-le" if sys.byteorder == "little" else "utf-32-be"


def format_parses(parses: list[Parse], extract: bool = False) -> str:
    """Each parse, with those of its runners-up that tie with it."""
    page = Page(_USUAL_LENGTH * len(parses))
    for parse in parses:
        if not isinstance(parse, Parse):
            raise InputError("format_parses takes a list of parses")
        best = parse._derivation
        if best.first_node == best.nodes_end:
            page.add("No parse\n\n")
            continue
        page.add("PARSE_0:\n")
        _add_parse(best, extract, page)
        number = 0
        for runner_up in parse._runners_up or ():
            if _score(runner_up._derivation) == _score(best):
                number += 1
                page.add(f"PARSE_{number}:\n")
                _add_parse(runner_up._derivation, extract, page)
        page.add("\n")
    return page.text()


class Page:
    """Text that is gathered as code points, which spares making a string for each word."""

    def __init__(self, room: int) -> None:
        self._array = array("I", bytes(4 * room + 4))
        self._codes = self._array
        self._length = 0

    def text(self) -> str:
        return str(memoryview(self._array)[: self._length], _CODE_POINTS, "surrogatepass")

    def add(self, text: str) -> None:
        end = self._make_room(len(text))
        for character in text:
            self._codes[end] = ord(character)
            end += 1
        self._length = end

    def add_word(self, text: str, start: int, end: int) -> None:
        """In capitals, and with a space after it."""
        length = self._make_room(end - start + 1)
        for index in range(start, end):
            code = ord(text[index])
            if not (97 <= code | 32 <= 122 or 48 <= code <= 57 or code in (39, 45, 46)):  # ' - .
                self.add(phoenix_text.key_of(text[start:end]).upper() + " ")
                break
            self._codes[length] = code - 32 if code >= 97 else code
            length += 1
        else:
            self._codes[length] = 32
            self._length = length + 1

    def _make_room(self, count: int) -> int:
        """Returns where the text ends."""
        if self._length + count > len(self._codes):
            self._array = self._array + array("I", [0]) * (len(self._codes) + count)
            self._codes = self._array
        return self._length


def _score(derivation: Derivation) -> tuple[int, int, int, int]:
    """Its words, matches and frames, and the end of its last match."""
    matches = frames = end = 0
    for number in range(derivation.first_node, derivation.nodes_end):
        node = derivation.sheet.nodes[number]
        if node.style & IS_FRAME:
            frames += 1
        elif node.parent == NONE:
            matches, end = matches + 1, node.end
    return derivation.words_read, matches, frames, end


def _add_parse(derivation: Derivation, extract: bool, out: Page) -> None:
    frame, top = "", derivation.first_node
    while top < derivation.nodes_end:
        if derivation.sheet.nodes[top].style & IS_FRAME:
            frame, top = derivation.legend.frame_names[derivation.sheet.nodes[top].label], top + 1
            continue
        out.add(frame)
        out.add(":")
        if extract:
            _add_extract(derivation, top, frame, out)
        else:
            _add_tree(derivation, top, out)
        out.add("\n")
        top = derivation.sheet.nodes[top].after
    out.add("END_PARSE\n")


def _add_tree(derivation: Derivation, top: int, out: Page) -> None:
    position = derivation.sheet.nodes[top].start
    node = top
    inside = NONE
    while node == top or inside != NONE:
        if inside != NONE and node == derivation.sheet.nodes[inside].after:
            position = _add_words(derivation, position, derivation.sheet.nodes[inside].end, out)
            out.add(") ")
            inside = derivation.sheet.nodes[inside].parent
        elif node != top and derivation.sheet.nodes[node].style & SPLICED:
            node = derivation.sheet.nodes[node].after
        else:
            position = _add_words(derivation, position, derivation.sheet.nodes[node].start, out)
            out.add("[")
            out.add(derivation.name(node))
            out.add("] ( ")
            inside = node
            node += 1


def _add_extract(derivation: Derivation, top: int, frame: str, out: Page) -> None:
    line_end = NONE  # The node after the outermost concept so far.
    node = top
    while node < derivation.sheet.nodes[top].after:
        name = derivation.name(node)
        following = node + 1
        if node != top and derivation.sheet.nodes[node].style & SPLICED:
            following = derivation.sheet.nodes[node].after
        elif name[0] == "_":
            out.add(name[1:])
            out.add(" ")
        elif name[0].isupper():
            if node >= line_end:
                out.add("" if line_end == NONE else f"\n{frame}:")
                line_end = derivation.sheet.nodes[node].after
            out.add("[")
            out.add(name)
            out.add("].")
            if derivation.sheet.nodes[node].style & LEAF:
                _add_leaf(derivation, node, out)
                following = derivation.sheet.nodes[node].after
        node = following


def _add_leaf(derivation: Derivation, node: int, out: Page) -> None:
    first = node + 1
    is_flagged = first < derivation.sheet.nodes[node].after and derivation.name(first)[0] == "_"
    if is_flagged and not derivation.sheet.nodes[first].style & SPLICED:
        out.add(flag_value(derivation.name(first)))
        out.add(" ")
    else:
        _add_words(
            derivation, derivation.sheet.nodes[node].start, derivation.sheet.nodes[node].end, out
        )


def _add_words(derivation: Derivation, start: int, end: int, out: Page) -> int:
    for position in range(start, end):
        first, last = derivation.word_start(position), derivation.word_end(position + 1)
        if first < last:  # <s> and </s> have no text.
            out.add_word(derivation.text, first, last)
    return end
