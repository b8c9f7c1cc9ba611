"""Whole or nothing: a typed value that is a part of a longer expression of its kind has no value.

The language says which words may stand before and after a value of each kind, within one
expression. Such a phrase has *parts*, which are in classes, and *links* between them. It counts
unless the parse has another use for its parts.
"""

from __future__ import annotations

from typing import Any

from slotnet.derivation.derivation import Derivation
from slotnet.derivation.layout import HOLDS_FORMULA
from slotnet.judging import usage
from slotnet.judging.usage import Usage
from slotnet.lattice.layout import IS_MARK, IS_NOISE, IS_NUMBER
from slotnet.network.tables import NONE
from slotnet.spans import Slot
from slotnet.words.roles import IN_WHOLE, IS_QUANTITY, IS_WHOLE_PART

LONGEST_REACH = 6


def may_be_part(derivation: Derivation, slot: Slot) -> bool:
    """A quick test by the traits of the words on either side."""
    node = derivation.sheet.nodes[slot._node]
    if not node.style & HOLDS_FORMULA or slot.value is None:
        return False
    if type(slot.value) is str and not derivation.word(node.end - 1).traits & IS_WHOLE_PART:
        return False
    top = derivation.sheet.nodes[derivation.top_of(slot._node)]
    return _leads_to_part(derivation, node.start, -1, top.start, top.end) or _leads_to_part(
        derivation, node.end - 1, 1, top.start, top.end
    )


def _leads_to_part(derivation: Derivation, position: int, step: int, start: int, end: int) -> bool:
    """Whether links lead to a part outside the match between `start` and `end`."""
    for _ in range(2 * LONGEST_REACH):
        position += step
        traits = derivation.word(position).traits if 0 <= position < derivation.word_count else 0
        if not traits & (IN_WHOLE | IS_NUMBER | IS_MARK | IS_NOISE):
            break
        if traits & (IS_WHOLE_PART | IS_NUMBER) and not start <= position < end:
            return True
    return False


def refuse_parts(derivation: Derivation, kept: list[Slot], replaced: list[Slot]) -> None:
    """Take the value from each of a parse's slots that is only a part."""
    wholes = Wholes.__new__(Wholes)
    wholes.usage, wholes.phrasebook = usage.usage_of(derivation), derivation.legend.phrasebook
    wholes.kept, wholes.replaced, wholes.owners, wholes.refused = kept, replaced, None, []
    for slot in kept + replaced:
        if may_be_part(derivation, slot):
            wholes.look_around(slot)
    for slot, start, end in wholes.refused:
        if slot.error is None:
            slot.value, slot.error = None, f'it is only a part of "{derivation.words(start, end)}"'


class Wholes:
    usage: Usage
    phrasebook: Any
    kept: list[Slot]
    replaced: list[Slot]
    owners: dict[int, tuple[Slot, bool]] | None
    """By position: the slot with a formula that has the word, and whether it was replaced."""
    refused: list[tuple[Slot, int, int]]
    """Each with the start and the end of the longer expression."""
    _slot: Slot
    _step: int
    _furthest: int
    _partners: list[Slot]
    """These four are of the look in progress: the last two of the longest phrase so far."""

    def look_around(self, slot: Slot) -> None:
        node = self.usage.derivation.sheet.nodes[slot._node]
        value = slot.value
        if type(value) is str:
            value = self._stand_in(node.end - 1)
        self._slot, self._partners = slot, []
        first = self._look(value, node.start, -1)
        last = self._look(value, node.end - 1, 1)
        if first < node.start or last >= node.end:
            for one in [slot, *self._partners]:
                other = self.usage.derivation.sheet.nodes[one._node]
                first, last = min(first, other.start), max(last, other.end - 1)
            for one in [slot, *self._partners]:
                self.refused.append((one, first, last + 1))

    def _stand_in(self, position: int) -> object:
        """The name of a weekday is text, but is a part of a date all the same."""
        stand_ins = self.phrasebook.stand_ins
        for name in self._classes(position):
            if name in stand_ins:
                return stand_ins[name]
        return None

    def _look(self, value: object, edge: int, step: int) -> int:
        """The furthest word of a phrase on one side, or else the edge. A phrase may also start
        past other words of the slot's own match, as "a week from" does before "next friday"."""
        usage = self.usage
        trie = self.phrasebook.beside(
            value, step, usage.traits(edge) & (IS_NUMBER | IS_QUANTITY) != 0
        )
        self._step, self._furthest = step, edge
        position = edge
        for _ in range(LONGEST_REACH if trie else 0):
            self._follow(trie, position, [])
            beyond = usage.neighbour(position, step)
            if beyond == NONE or not usage.traits(beyond) & (IN_WHOLE | IS_NUMBER):
                break
            if not self._is_own(beyond):
                are_digits = usage.traits(beyond) & usage.traits(position) & IS_NUMBER
                if are_digits and usage.are_joined(min(position, beyond), max(position, beyond)):
                    self._weigh([(beyond, True)], True)  # Digits such as "4/12" are one expression.
                break
            if step > 0 and type(self._slot.value) is str:
                break
            position = beyond
        return self._furthest

    def _is_own(self, position: int) -> bool:
        derivation = self.usage.derivation
        top = derivation.sheet.nodes[derivation.top_of(self._slot._node)]
        return top.start <= position < top.end

    def _classes(self, position: int) -> list[str]:
        key = self.usage.key(position)
        if "0" <= key[len(key) > 1 and key[0] in "+-."] <= "9":
            return self.phrasebook.classes_of_numeral(key)  # type: ignore[no-any-return]
        return self.phrasebook.classes.get(key) or [key]

    def _follow(self, trie: dict[str, Any], last: int, words: list[tuple[int, bool]]) -> None:
        """`words` has each position so far, and whether it is that of a part."""
        usage = self.usage
        position = usage.neighbour(last, self._step)
        pause = "." if position == NONE else usage.pause(last, position)
        if "" in trie or ("$" in trie and (pause or usage.is_in_tree(position))):
            self._weigh(words, False)
        if pause == "," and "," in trie:
            trie, pause = trie[","], ""
        if not pause and usage.traits(position) & (IN_WHOLE | IS_NUMBER):
            for name in self._classes(position):
                if name in trie:
                    self._follow(trie[name], position, [*words, (position, name[0] == "<")])

    def _weigh(self, words: list[tuple[int, bool]], is_linked: bool) -> None:
        """A phrase counts if a part is free; or if another value has it, and either a free link
        joins the two, or that value stands bare beside this one and is no match for it.

        But a domain that gives text may give an expression in pieces, a slot for each.
        """
        usage, counts, is_in_pieces = self.usage, False, False
        for position, is_part in words:
            is_in_pieces = is_in_pieces or (is_part and usage.is_in_tree(position))
            is_linked = is_linked or (not is_part and usage.is_free(position))
        is_in_pieces = is_in_pieces and type(self._slot.value) is str
        for position, is_part in words:
            if is_in_pieces or not is_part or self._is_own(position):
                continue
            other = None if usage.is_free(position) else self._partner(position, is_linked)
            counts = counts or usage.is_free(position) or other is not None
            if other is not None:
                self._partners.append(other)
        position = words[len(words) - 1][0]
        if counts and (position - self._furthest) * self._step > 0:
            self._furthest = position

    def _partner(self, position: int, is_linked: bool) -> Slot | None:
        derivation = self.usage.derivation
        if self.owners is None:
            self.owners = {}
            for index, slot in enumerate(self.kept + self.replaced):
                node = derivation.sheet.nodes[slot._node]
                for word in range(node.start, node.end if node.style & HOLDS_FORMULA else 0):
                    self.owners[word] = slot, index >= len(self.kept)
        if position not in self.owners:
            return None
        slot, is_replaced = self.owners[position]
        node = derivation.sheet.nodes[slot._node]
        top = derivation.sheet.nodes[derivation.top_of(slot._node)]
        own = derivation.sheet.nodes[self._slot._node]
        is_bare = top.start == node.start and top.end == node.end
        is_next = is_bare and (node.end == own.start or own.end == node.start)
        is_piece = type(slot.value) is int and type(self._slot.value) not in (int, str)
        far_edge = node.start if node.start < own.start else node.end - 1
        # The "2 adults" after "june 3" has a noun of its own.
        is_piece = is_piece and self.usage.traits(far_edge) & (IS_WHOLE_PART | IS_NUMBER) != 0
        return slot if is_linked or (is_next and (is_replaced or is_piece)) else None
