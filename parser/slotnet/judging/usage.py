"""How a parse uses each word of its utterance."""

from __future__ import annotations

from slotnet.derivation.derivation import Derivation
from slotnet.derivation.layout import IN_CUE, IN_EVOCATION, IN_STUMBLE
from slotnet.lattice.layout import CONTINUES, IS_MARK, IS_NOISE
from slotnet.network.tables import GAP, NONE
from slotnet.words import text

FREE, EVOKING, IN_TREE = range(3)


class Usage:
    """A word is *free* if no slot, evoking phrase or sentence reads it, and it was meant."""

    derivation: Derivation
    size: int
    _uses: bytearray
    _trees: list[int] | None

    def traits(self, position: int) -> int:
        return self.derivation.word(position).traits

    def is_free(self, position: int) -> bool:
        return self._uses[position] == FREE and not self.is_idle(position)

    def is_read(self, position: int) -> bool:
        return self._uses[position] != FREE

    def are_unread(self, start: int, end: int) -> bool:
        while start < end and self._uses[start] == FREE:
            start += 1
        return start == end

    def is_in_tree(self, position: int) -> bool:
        return self._uses[position] == IN_TREE

    def is_idle(self, position: int) -> bool:
        """Whether it is punctuation, or a filler, repeat or cut-off that nothing reads."""
        word = self.derivation.word(position)
        is_stumble = word.marks & IN_STUMBLE or word.traits & IS_NOISE
        return bool(word.traits & IS_MARK or (is_stumble and self._uses[position] == FREE))

    def neighbour(self, position: int, step: int) -> int:
        """The next word that is not idle, going forward by 1 or back by -1; or `NONE`."""
        position += step
        while 0 <= position < self.size and self.is_idle(position):
            position += step
        return position if 0 <= position < self.size else NONE

    def are_joined(self, first: int, last: int) -> bool:
        """Whether no white space stands between two words."""
        while first < last and self.traits(first) & CONTINUES:
            first += 1
        return first == last

    def pause(self, first: int, second: int) -> str:
        """The strongest punctuation between two words: a full stop, a comma or ""."""
        derivation, found = self.derivation, ""
        start = derivation.word(min(first, second)).end
        for character in derivation.text[start : derivation.word(max(first, second)).start]:
            if character in "?!;\u2026" or (character == "." and not self._is_short_form(start)):
                return "."
            if character in ",\u2014":
                found = ","
        return found

    def _is_short_form(self, end: int) -> bool:
        """Whether a dot after the word that ends here may belong to it, as in "p.m."."""
        return end > 1 and self.derivation.text[end - 2] == "."

    def key(self, position: int) -> str:
        """The word as the tables of a language spell it."""
        word = self.derivation.word(position)
        return text.loose_key(text.key_of(self.derivation.text[word.start : word.end]))

    def tree(self, position: int) -> int:
        """The top node of the match that has the word, or `NONE`."""
        if self._trees is None:
            derivation, trees = self.derivation, [NONE] * self.size
            for frame in derivation.frames():
                for top in derivation.children(frame):
                    node = derivation.sheet.nodes[top]
                    trees[node.start : node.end] = [top] * (node.end - node.start)
            self._trees = trees
        return self._trees[position]

    def is_heeded(self, position: int) -> bool:
        """Whether a match of the parse needed the word as a cue behind it."""
        return self.derivation.word(position).marks & IN_CUE != 0

    def _use(self, start: int, end: int, use: int) -> None:
        for position in range(start, end):
            if self._uses[position] < use:
                self._uses[position] = use


def usage_of(derivation: Derivation) -> Usage:
    usage = Usage.__new__(Usage)
    usage.derivation, usage.size, usage._trees = derivation, derivation.word_count, None
    usage._uses = bytearray(usage.size)
    unread = None if derivation.verdict is None else derivation.verdict.unread
    for position in range(usage.size):
        if unread is not None or derivation.word(position).marks & IN_EVOCATION:
            usage._uses[position] = EVOKING
    number = derivation.first_node
    while number < derivation.nodes_end:
        top, number = number + 1, derivation.sheet.nodes[number].after
        while top < number:
            usage._use(derivation.sheet.nodes[top].start, derivation.sheet.nodes[top].end, IN_TREE)
            top = derivation.sheet.nodes[top].after
    for number in range(derivation.first_node, derivation.nodes_end * derivation.legend.has_gaps):
        node = derivation.sheet.nodes[number]
        for position in range(max(0, node.start), node.end if node.style & GAP else 0):
            usage._uses[position] = FREE
    for position in unread or ():
        if usage._uses[position] == EVOKING:
            usage._uses[position] = FREE
    return usage
