"""Read what a turn, or a piece of it, says of items, with the domain's own parser."""

from __future__ import annotations

from calendar import monthrange
from collections.abc import Iterable, Iterator
from copy import copy
from datetime import date, datetime, timedelta
from typing import Any

from slotnet.derivation import reasons
from slotnet.dialogue.held import Values, held_of, leaves, listed, plain_value, values_of
from slotnet.dialogue.items import Item, describes
from slotnet.network.schema import Schema
from slotnet.parser import Parser
from slotnet.results import Frame, Parse
from slotnet.spans import Doubt, Node, Slot, Span

# Words that are cut out of a turn are bound to raise these, and the basket settles them.
SETTLED_BY_THE_BASKET = (reasons.NO_ROLE, reasons.TIE, reasons.NEGATED)
DENIALS = (reasons.NEGATION, reasons.NEGATED, reasons.WITHDRAWN)


class Said(Item):
    """An item as one turn gives it. Its frame is only the parser's guess unless it `is_named`."""

    def __init__(self, name: str, text: str = "") -> None:
        super().__init__(name)
        self.text = text
        self.is_named = False
        """Whether it has an evoking or a starting phrase."""

    @property
    def keys(self) -> set[str]:
        return {*self.values, *self.excluded, *(one.name for one in self.inner)}


class Reader:
    """The parser as it is set for one turn."""

    def __init__(
        self,
        parser: Parser,
        schema: Schema,
        frame: str,
        now: datetime | date | None,
        context: dict[str, Any] | None,
    ) -> None:
        self.parser, self.schema, self.frame = parser, schema, frame
        self._options: dict[str, Any] = {"frames": [frame], "now": now, "context": context}

    def parse(self, text: str, expect: Iterable[str] = ()) -> Parse:
        known = [name for name in expect if name in self.schema.names]
        return self.parser.parse(text, expect=known, **self._options)

    def fragment(self, text: str, expect: Iterable[str] = ()) -> Parse:
        """A few words cut from a turn are never out of domain, and may lack their carriers."""
        parse = unrejected(self.parse(text, expect))
        if parse.skipped or not parse.frames:
            bare = unrejected(self.parse(text, [*expect, *self.schema.inner_slots(self.frame)]))
            if len(slots_in(bare)) > len(slots_in(parse)):
                return bare
        return parse

    def items(self, parse: Parse) -> list[Said]:
        """The inner frames that the parse asks for."""
        names = self.names_in(parse)
        frames = [frame for frame in parse.frames if frame.name == self.frame]
        return [
            one for frame in frames for one in self._inner(frame, frame.trees, frame.values, names)
        ]

    def loose(self, parse: Parse) -> Said:
        """The values that it gives to the request itself, some of which an item may take."""
        said = Said("", parse.text)
        for frame in parse.frames:
            said.values |= self._values(filter(is_own, frame.slots))
            said.excluded |= self._values(filter(is_own, frame.excluded))
        return said

    def pieces(self, text: str, expect: Iterable[str] = ()) -> tuple[list[Said], list[Doubt]]:
        """All that a fragment says, and the doubts that remain."""
        parse = self.fragment(text, expect)
        loose = self.loose(parse)
        doubts = [one for one in parse.doubts if one.reason not in SETTLED_BY_THE_BASKET]
        return [loose] * bool(loose.keys) + list(map(innermost, self.items(parse))), doubts

    def names_in(self, parse: Parse) -> dict[str, str]:
        """By their words: the inner frames that it names. They are what is left without values."""
        trees = [tree for frame in parse.frames for tree in frame.trees]
        if not any(map(self.is_item, trees)):
            return {}
        before = [one for one in parse.skipped if not any(overlap(one, tree) for tree in trees)]
        rest = unrejected(self.parse(blanked(parse.text, [*before, *self.matches(trees)])))
        pending, names = [tree for frame in rest.frames for tree in frame.trees], {}
        for tree in pending:
            if self.is_item(tree):
                parts = tree.children
                pending += parts
                if words := blanked(rest.text, parts)[tree.start : tree.end].strip():
                    names[words.split("  ")[0]] = tree.name
        return names

    def matches(self, trees: list[Node]) -> Iterator[Node]:
        """Those of slots, in whichever frame."""
        for tree in trees:
            yield from self.matches(tree.children) if self.is_item(tree) else [tree]

    def is_item(self, tree: Node) -> bool:
        return tree.name in self.schema.inner_frames

    def stands_alone(self, said: Said) -> bool:
        """A "coke" is a drink by itself. "Large" and "ham" are only said of something."""
        return said.is_named or any(self.schema.makes(said.name, key) for key in said.keys)

    def is_told(self, said: Said) -> bool:
        return said.is_named or len(self.schema.frames_with(self.frame, said.keys)) == 1

    def is_counted(self, said: Said) -> bool:
        return self.schema.count_slot(said.name) in said.values

    def is_announced(self, said: Said) -> bool:
        said = innermost(said)
        return self.stands_alone(said) or (self.is_counted(said) and self.is_told(said))

    def has_items(self, parse: Parse) -> bool:
        trees = [tree for frame in unrejected(parse).frames for tree in frame.trees]
        return any(map(self.is_item, trees))

    def in_month_of(self, old: Any, new: Any, words: str, key: str) -> list[Slot]:
        """If the words name only a day, as "the 10th" does: its slots, in the old date's month."""
        if not (type(old) is type(new) is date) or new.day > monthrange(old.year, old.month)[1]:
            return []
        day, slots = old.replace(day=new.day), []
        if day == new or day < min(new, self._today()):
            return []
        # "Tomorrow" or "friday" would not mean the same day from both of these.
        for days_before in 20, 1:
            options: dict[str, Any] = {**self._options, "now": day - timedelta(days_before)}
            slots = slots_in(unrejected(self.parser.parse(words, expect=[key], **options)))
            if [slot.value for slot in slots] != [day]:
                return []
        return slots

    def completed(self, said: Said, item: Item) -> Said:
        """What is said of an item, with a lone day in the month that the item has."""
        for key in said.values.keys() & item.values.keys() if len(said.keys) == 1 else ():
            old, new = leaves(item.values[key][-1])[0], leaves(said.values[key][-1])[0]
            if slots := self.in_month_of(old, new, said.text, key):
                said = copy(said)
                said.values = {key: next(iter(self._values(slots).values()))}
        return said

    def _today(self) -> date:
        return date.fromisoformat(str(self._options["now"] or date.today())[:10])

    def refusal(self, words: str) -> Said | None:
        """The values as the domain gives them under a negation, if it has slots for that."""
        wanted = {key for one in self.pieces(words)[0] for key in one.values}
        for negator in self.schema.negators:
            pieces, doubts = self.pieces(f"{negator} {words}")
            if len(pieces) == 1 and not doubts and pieces[0].values.keys() - wanted:
                return pieces[0]
        return None

    def refusing_keys(self, value: Any) -> set[str]:
        refusal = self.refusal(" ".join(map(str, leaves(value))))
        return set() if refusal is None else set(refusal.values)

    def is_same_thing(self, one: Any, other: Any) -> bool:
        """Light cheese and extra cheese are, since the part that they share can stand alone."""
        shared = [leaf for leaf in leaves(one) if describes(leaf, other)]
        return (
            describes(one, other)
            or describes(other, one)
            or any(self.pieces(leaf)[0] for leaf in shared if isinstance(leaf, str))
        )

    def _inner(
        self, frame: Frame, trees: list[Node], kept: dict[str, Any], names: dict[str, str]
    ) -> Iterator[Said]:
        for tree in trees:
            if self.is_item(tree) and tree.value in listed(kept.get(tree.name, [])):
                said, parts = Said(tree.name, tree.text), tree.children
                words = blanked(" " * tree.start + tree.text, parts)
                said.is_named = any(
                    name == tree.name and one in words for one, name in names.items()
                )
                said.values = self._values(_within(frame.slots, parts, self))
                said.excluded = self._values(_within(frame.excluded, parts, self))
                said.inner = list(self._inner(frame, parts, tree.value, names))
                self._add_shared(said, tree, frame)
                yield said

    def _add_shared(self, said: Said, tree: Node, frame: Frame) -> None:
        """The words of a value that it shares with other frames lie outside its tree."""
        defaults = self.schema.form(said.name).defaults
        for key, given in tree.value.items():
            own = plain_value(said.values.get(key, []), self.schema) + defaults.get(key, [])
            for lent in [one for one in listed(given) if one not in own]:
                slots = {(one.start, one.end): one for one in frame.slots if one.tree.name == key}
                values = self._values(slots.values()).get(key, [])
                same = [one for one in values if plain_value(one, self.schema) == lent]
                if same:
                    said.values.setdefault(key, []).append(same[0])

    def _values(self, slots: Iterable[Slot]) -> Values:
        return values_of([held_of(one) for one in slots if one.error is None], self.schema)


def _within(slots: list[Slot], parts: list[Node], reader: Reader) -> Iterable[Slot]:
    """A value that is lent to another frame is there twice."""
    matches = {(part.start, part.end) for part in parts if not reader.is_item(part)}
    found = [one for one in slots if (one.tree.start, one.tree.end) in matches]
    return {(one.start, one.end): one for one in found}.values()


def innermost(said: Said) -> Said:
    """Without the frames that the parser has opened only to reach it."""
    while len(said.inner) == 1 and not (said.values or said.is_named):
        assert isinstance(said.inner[0], Said)
        said = said.inner[0]
    return said


def is_own(slot: Slot) -> bool:
    """Whether it is the request's, and in no inner frame."""
    head = slot.tree.name
    return slot.name == head or slot.name.startswith(f"{head}.")


def unrejected(parse: Parse) -> Parse:
    return parse if parse.rejection is None else parse.rejection.parse


def blanked(text: str, spans: Iterable[Span]) -> str:
    """With spaces in place of the spans, so that the other words keep their offsets."""
    letters = list(text)
    for span in spans:
        letters[span.start : span.end] = " " * (span.end - span.start)
    return "".join(letters)


def overlap(one: Span, other: Span) -> bool:
    return one.start < other.end and other.start < one.end


def slots_in(parse: Parse) -> list[Slot]:
    return [slot for frame in parse.frames for slot in frame.slots]
