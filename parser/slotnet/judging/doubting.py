"""The one judge of whether a parse can be acted on. docs/reference/doubts.md states its rules."""

from __future__ import annotations

from bisect import bisect_left
from datetime import date
from operator import attrgetter
from typing import Any

from slotnet import spans
from slotnet.derivation import composing, reasons
from slotnet.derivation.derivation import Derivation
from slotnet.derivation.layout import HOLDS_FORMULA, IN_EDIT, IN_STUMBLE, IS_TIED
from slotnet.judging import usage
from slotnet.judging.scopes import Scopes
from slotnet.judging.usage import Usage
from slotnet.lattice.layout import IS_FOREIGN, IS_JOINT, IS_MARK, IS_OWN
from slotnet.network.tables import NONE, REPLACED
from slotnet.spans import Doubt, Slot
from slotnet.values.dates import OpenDate, in_place_of
from slotnet.values.functions import FAULTS
from slotnet.words.roles import (
    ENDS_VALUE,
    IS_ARTICLE,
    IS_CUE,
    IS_KNOWN,
    IS_NEGATION,
    IS_POSSESSIVE,
    IS_QUALIFIER,
    IS_QUANTITY,
    IS_VALUE,
    IS_WHOLE_PART,
    STARTS_VALUE,
)

FURTHEST_QUALIFIER = 3
FURTHEST_REPEAT = 12
LONGEST_JOINING = 24
LONGEST_OPENING = 6
LONGEST_VALUE = 6


def new_judge(derivation: Derivation, scopes: Scopes | None) -> Judge:
    judge = Judge.__new__(Judge)
    judge.derivation, judge.usage, judge.scopes = derivation, usage.usage_of(derivation), scopes
    judge.doubts, judge.corrected, judge.listed = [], None, None
    if scopes is not None:
        for reason, start, end in scopes.doubts:
            judge.doubt(reason, start, end)
    return judge


class Judge:
    """It is shown the slots of each frame, and then gives its verdict."""

    derivation: Derivation
    usage: Usage
    scopes: Scopes | None
    doubts: list[Doubt]
    corrected: set[int] | None
    """Where each editing phrase starts that replaced a value."""
    listed: dict[int, int] | None
    """The end of each entry of a run-time list, by its start."""

    def doubt(self, reason: str, start: int, end: int) -> None:
        """It joins the last doubt, if that is the same and ends where this starts."""
        derivation, count = self.derivation, len(self.doubts)
        while end < derivation.word_count and derivation.word(end).traits & IS_JOINT:
            end += 2
        last = self.doubts[count - 1] if count and start else None
        if last is not None and last.reason == reason and last.end == derivation.word_end(start):
            last.end = derivation.word_end(end)
        else:
            self.doubts.append(spans.new_doubt(reason, spans.new_span(derivation, start, end)))

    def see_frame(self, frame: int, slots: list[Slot], replaced: list[Slot] | None) -> None:
        derivation, legend = self.derivation, self.derivation.legend
        has_roles = len(legend.frame_required[derivation.sheet.nodes[frame].label]) > 0
        for slot in slots:
            top = derivation.top_of(slot._node) if has_roles else NONE
            if slot.error is not None:
                self.doubts.append(spans.new_doubt(reasons.NO_VALUE, slot))
            elif slot.near:
                self.doubts.append(spans.new_doubt(reasons.NEAR, slot))
            elif derivation.contradictions is not None and slot._node in derivation.contradictions:
                self.doubts.append(spans.new_doubt(reasons.CONTRADICTION, slot))
            elif has_roles and not legend.listing_counts[derivation.sheet.nodes[top].listing]:
                self.doubts.append(spans.new_doubt(reasons.NO_ROLE, slot))
        if replaced is not None:
            self._see_replaced(slots, replaced)
        for slot in slots if derivation.edits is not None else ():
            if self._loses_a_unit(slot, replaced or []) or self._leaves_its_period(slot, replaced):
                self.doubts.append(spans.new_doubt(reasons.REPLACED, slot))
        if len(slots) > 1 and (has_roles or derivation.marks & IN_STUMBLE):
            self._see_repeats(slots, legend.frame_required[derivation.sheet.nodes[frame].label])

    def _see_repeats(self, slots: list[Slot], required: list[str]) -> None:
        for index in range(1, len(slots)):
            later = slots[index]
            for back in range(index - 1, max(-1, index - FURTHEST_REPEAT), -1):
                earlier = slots[back]
                if earlier.name == later.name:
                    if self._is_unjoined(earlier, later, later.name.partition(".")[0] in required):
                        self.doubts.append(spans.new_doubt(reasons.SECOND_VALUE, later))
                    break

    def _is_unjoined(self, earlier: Slot, later: Slot, is_required: bool) -> bool:
        """Whether two values are not said as a list. A hesitation parts typed ones, and other
        words part those of a slot of which a dialogue needs one."""
        derivation, usage = self.derivation, self.usage
        first = derivation.sheet.nodes[derivation.top_of(earlier._node)]
        second = derivation.sheet.nodes[derivation.top_of(later._node)]
        if _is_same(earlier.value, later.value):
            return False
        last_end = derivation.sheet.nodes[earlier._node].end
        start = derivation.sheet.nodes[later._node].start
        hesitates = False
        for position in range(last_end, min(start, last_end + LONGEST_JOINING)):
            if usage.key(position) in derivation.legend.phrasebook.scope_joiners:
                return False
            hesitates = hesitates or not usage.traits(position) & IS_MARK
        if usage.neighbour(last_end - 1, 1) == start:
            return hesitates and second.style & HOLDS_FORMULA != 0
        if derivation.placements is not None:
            placed = derivation.placements.get(derivation.top_of(later._node))
            if placed is not None and any(placed[1]):  # Each inner frame has values of its own.
                return False
        return is_required and first.end < second.start

    def _see_replaced(self, slots: list[Slot], replaced: list[Slot]) -> None:
        edits = self.derivation.edits or []
        kept: dict[str, Any] = {}
        for slot in slots:
            kept[slot.name] = slot.value
        for slot in replaced:
            index = bisect_left(edits, self.derivation.sheet.nodes[slot._node].end)
            if index < len(edits):
                self.corrected = self.corrected or set()
                self.corrected.add(edits[index])
            elif not _is_same(slot.value, kept.get(slot.name)):
                self.doubts.append(spans.new_doubt(reasons.REPLACED, slot))

    def _loses_a_unit(self, slot: Slot, replaced: list[Slot]) -> bool:
        """A bare number may correct only a part of a value, as "the 10th" does after "9 june"."""
        derivation = self.derivation
        node = derivation.sheet.nodes[slot._node]
        if not node.style & HOLDS_FORMULA or type(slot.value) in (int, float, str):
            return False
        own, lost = self._units(slot._node), 0
        for number in range(slot._node + 1, node.after):
            lost += self._units(number) if derivation.is_replaced_group(number) else 0
        if own <= lost and self.usage.traits(node.end - 1) & IS_QUANTITY:
            for earlier in replaced[max(0, len(replaced) - FURTHEST_REPEAT) :]:
                lost += self._units(earlier._node) if earlier.name == slot.name else 0
            return lost > 0
        return False

    def _leaves_its_period(self, slot: Slot, replaced: list[Slot] | None) -> bool:
        """Whether a date counts from today, though it may keep the year, the month or the week of
        one that it takes back, as "saturday" may after "friday next week"."""
        derivation = self.derivation
        day = self._composed(slot._node) if type(slot.value) is date else None
        if type(day) is not OpenDate:
            return False
        taken_back = []
        for earlier in replaced[max(0, len(replaced) - FURTHEST_REPEAT) :] if replaced else ():
            if earlier.name == slot.name:
                taken_back.append(earlier._node)
        for number in range(slot._node + 1, derivation.sheet.nodes[slot._node].after):
            if derivation.sheet.nodes[number].style & REPLACED:
                taken_back += derivation.children(number)
        for number in taken_back:
            try:
                if in_place_of(day, self._composed(number)) != day.resolved():
                    return True
            except FAULTS:  # That year or month has no such day.
                return True
        return False

    def _composed(self, node: int) -> Any:
        """The value of a node, in which a date is still open; or `None` if it has none."""
        try:
            return composing.new_composer(self.derivation, node).compose()
        except FAULTS:
            return None

    def _units(self, number: int) -> int:
        """How many words of the node are parts of a typed value and no numbers, as "june" is."""
        node, count = self.derivation.sheet.nodes[number], 0
        for position in range(node.start, node.end):
            count += self.usage.traits(position) & (IS_WHOLE_PART | IS_QUANTITY) == IS_WHOLE_PART
        return count

    def verdict(self) -> list[Doubt]:
        """All the doubts, in the order of their words."""
        derivation, position = self.derivation, 0
        if derivation.legend.knows_negations:
            while position < derivation.word_count:
                position = self._see_word(position)
        elif derivation.first_node < derivation.nodes_end and not derivation.legend.is_one_sentence:
            self._see_words_of_no_language()
        for position in range(derivation.word_count if derivation.marks & IS_TIED else 0):
            if derivation.word(position).marks & IS_TIED:
                self.doubt(reasons.TIE, position, position + 1)
        if len(self.doubts) > 1:
            self.doubts.sort(key=attrgetter("start"))
        return self.doubts

    def _see_words_of_no_language(self) -> None:
        """Any word that is skipped may be a negation, unless it is a filler or a stumble."""
        last, idle = None, set()
        for position in range(self.usage.size if self.derivation.marks & IN_STUMBLE else 0):
            if self.derivation.word(position).marks & IN_STUMBLE or self.usage.is_idle(position):
                idle.add(self.derivation.word_start(position))
        for span in spans.skipped_spans(self.derivation):
            if span.start in idle:
                continue
            if last is not None and self.derivation.text[last.end : span.start].isspace():
                last.end = span.end
            else:
                last = spans.new_doubt(reasons.WORD, span)
                self.doubts.append(last)

    def _see_word(self, position: int) -> int:
        """Returns where to go on from."""
        usage, word, end = self.usage, self.derivation.word(position), position + 1
        if not usage.is_free(position):
            return end
        if self.scopes is not None and position in self.scopes.settled:
            return end
        if word.marks & IN_EDIT:
            return self._see_edit(position)
        if word.traits & IS_NEGATION:
            if not usage.is_heeded(position):
                self.doubt(reasons.NEGATION, position, end)
        elif word.traits & IS_QUANTITY:
            self.doubt(reasons.NUMBER, position, end)
        elif word.hit_end and usage.are_unread(position, word.hit_end):
            end = word.hit_end
            self.doubt(reasons.VALUE, position, end)
        elif self._value_end(position) > position:
            end = self._value_end(position)
            self.doubt(reasons.NO_ROLE, position, end)
        elif word.traits & IS_QUALIFIER and self._qualifies(position):
            self.doubt(reasons.QUALIFIER, position, end)
        elif word.traits & IS_FOREIGN and self._was_something_due(position):
            while end < usage.size and usage.is_free(end) and usage.traits(end) & IS_FOREIGN:
                end += 1
            self.doubt(reasons.UNKNOWN, position, end)
        elif word.traits & IS_OWN and word.traits & IS_KNOWN and self._is_of_no_use(position):
            self.doubt(reasons.NO_ROLE, position, end)
        return end

    def _is_of_no_use(self, position: int) -> bool:
        """Of a word of the grammar. A whole sentence has paid for skipping it; and in a grammar of
        slots alone, a cue may be said where no slot needs it."""
        verdict, usage = self.derivation.verdict, self.usage
        if (verdict is not None and verdict.unread is not None) or usage.is_heeded(position):
            return False
        return self.derivation.legend.has_sentences or not usage.traits(position) & IS_CUE

    def _value_end(self, start: int) -> int:
        """The end of a value that starts here and that no slot can read; or else `start`."""
        usage, derivation = self.usage, self.derivation
        if self.derivation.entries:
            if self.listed is None:
                self.listed = {key[1]: key[2] for key in sorted(self.derivation.entries)}
            if start in self.listed and usage.are_unread(start, self.listed[start]):
                return self.listed[start]
        traits, end = 0, start + (usage.traits(start) & IS_VALUE != 0)
        for last in range(
            start, start + LONGEST_VALUE if usage.traits(start) & STARTS_VALUE else 0
        ):
            if last == usage.size or not usage.is_free(last):
                break
            traits |= usage.traits(last)
            may_end = last > start and traits & IS_OWN and usage.traits(last) & ENDS_VALUE
            if may_end and derivation.legend.phrasebook.is_value(derivation.words(start, last + 1)):
                end = last + 1
        return start if end > start and usage.is_heeded(end - 1) else end

    def _see_edit(self, start: int) -> int:
        """A run of editing phrases is harmless if it corrected a value, or follows none."""
        usage, derivation = self.usage, self.derivation
        last = after = start
        traits, has_corrected = 0, False
        while after != NONE and derivation.word(after).marks & IN_EDIT and usage.is_free(after):
            if self.scopes is not None and after in self.scopes.settled:
                return after
            has_corrected = has_corrected or after in (self.corrected or ())
            traits |= 0 if usage.is_heeded(after) else usage.traits(after)
            last, after = after, usage.neighbour(after, 1)
        before = usage.neighbour(start, -1)
        is_set_off = after == NONE or usage.pause(last, after) != ""
        if has_corrected:  # Among words that nothing reads, a bare "no" may well negate.
            is_amid = not (before == NONE or is_set_off or usage.is_read(before))
            if is_amid and last == start and traits & IS_NEGATION and usage.is_free(after):
                self.doubt(reasons.NEGATION, start, last + 1)
        elif before != NONE and usage.is_in_tree(before):
            self.doubt(reasons.CORRECTION, start, last + 1)
        elif traits & IS_NEGATION and not (before == NONE and (is_set_off or last > start)):
            self.doubt(reasons.NEGATION, start, last + 1)
        return last + 1

    def _qualifies(self, position: int) -> bool:
        """Whether a typed value comes soon after the word, or just before it."""
        usage = self.usage
        before = usage.neighbour(position, -1)
        goes_on = before != NONE and usage.is_read(before) and usage.traits(before) & IS_QUALIFIER
        if goes_on or usage.is_heeded(position):  # The grammar may read "less" without "than".
            return False
        if self._is_typed(self._first_read(position, 1)):
            return True
        after = usage.neighbour(position, 1)
        is_last = after == NONE or usage.is_in_tree(after) or usage.pause(position, after) != ""
        return is_last and self._is_typed(self._first_read(position, -1))

    def _first_read(self, position: int, step: int) -> int:
        for _ in range(FURTHEST_QUALIFIER):
            position = self.usage.neighbour(position, step)
            if position == NONE or self.usage.is_read(position):
                return position
        return NONE

    def _is_typed(self, position: int) -> bool:
        if position == NONE or not self.usage.is_in_tree(position):
            return False
        return self.derivation.sheet.nodes[self.usage.tree(position)].style & HOLDS_FORMULA != 0

    def _was_something_due(self, position: int) -> bool:
        """Whether an unknown word stands where a value, a part of one, or the request was due."""
        usage = self.usage
        before, after = usage.neighbour(position, -1), usage.neighbour(position, 1)
        lead = before
        if lead != NONE and usage.traits(lead) & IS_ARTICLE:
            lead = usage.neighbour(lead, -1)
        is_owned = lead != NONE and usage.traits(lead) & IS_POSSESSIVE != 0
        is_led = lead != NONE and not is_owned and not usage.pause(lead, position)
        is_led = is_led and usage.traits(lead) & (IS_KNOWN | IS_OWN) != 0
        if self.derivation.verdict is not None and self.derivation.verdict.unread is not None:
            return self._leads_to_value(position) or (is_led and self._asks_for_more(lead))
        if after != NONE and not usage.pause(position, after) and usage.is_read(after):
            return True
        if before != NONE and usage.is_in_tree(before) and usage.pause(before, position) != ".":
            return True
        return is_led or (not is_owned and self._opens_clause(position))

    def _leads_to_value(self, position: int) -> bool:
        """A whole sentence lacks nothing, but "oat" still makes "milk" another thing."""
        usage, value = self.usage, self._first_read(position, 1)
        return value != NONE and usage.is_in_tree(value) and not usage.pause(position, value)

    def _asks_for_more(self, lead: int) -> bool:
        """Whether a sentence skips a word of the grammar, or has it as a link after a value."""
        usage, before = self.usage, self.usage.neighbour(lead, -1)
        if not usage.is_read(lead):
            return True
        is_link = not (usage.is_in_tree(lead) or usage.traits(lead) & IS_OWN)
        return is_link and before != NONE and usage.is_in_tree(before)

    def _opens_clause(self, position: int) -> bool:
        """Whether only a few common words come before it, as in "could you cancel"."""
        usage = self.usage
        for _ in range(LONGEST_OPENING):
            before = usage.neighbour(position, -1)
            if before == NONE or usage.pause(before, position):
                return True
            if usage.is_read(before) or usage.traits(before) & (IS_FOREIGN | IS_OWN):
                break
            position = before
        return False


def _is_same(first: object, second: object) -> bool:
    if isinstance(first, str) and isinstance(second, str):
        return first.casefold() == second.casefold()
    return first == second
