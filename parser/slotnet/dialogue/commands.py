"""Find the commands to a basket in a turn, with the basket grammar of the domain's language."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from slotnet.dialogue.reading import Reader, unrejected
from slotnet.loading import tables_from_file
from slotnet.parser import Parser
from slotnet.results import Parse
from slotnet.spans import Doubt, Node
from slotnet.support.bundled import GRAMMARS

MARKS = ("more", "mention", "verb", "question", "remark")
"""The commands that do nothing themselves."""


class Phrase:
    """A match of a rule of the basket grammar, without the parts that the speaker corrected."""

    def __init__(self, node: Node, kept: set[tuple[int, int]]) -> None:
        self.node, self.name, self.text = node, node.name, node.text
        parts = [] if node.holds_value else [Phrase(part, kept) for part in node.children]
        self.parts = [part for part in parts if part.is_kept]
        self.is_kept: bool = bool(self.parts) or (node.start, node.end) in kept

    def all(self, *names: str) -> list[Phrase]:
        return [part for part in self.parts if part.name in names]

    def has(self, *names: str) -> bool:
        return bool(self.all(*names))

    def value(self, name: str) -> Any:
        return next((part.node.value for part in self.all(name)), None)

    def words(self, *names: str) -> str:
        return " ".join(part.text for part in self.all(*names))

    @property
    def targets(self) -> list[Phrase]:
        return self.all("target", "bare_target", "fewer")

    @property
    def is_singled_out(self) -> bool:
        """Of a target: whether it surely means an item, and not one of an item's values."""
        return self.has("position", "from_end", "other", "kind", "one", "ones", "pronoun", "plural")


@cache
def _basket_parser(language: str) -> Parser | None:
    path = GRAMMARS / "common" / language / "basket.yaml"
    return Parser(tables_from_file(str(path), True)) if path.is_file() else None


def commands_in(
    text: str, reader: Reader, own: Iterable[str] = ()
) -> tuple[list[Phrase], list[Doubt]]:
    """They come in spoken order, with the doubts of the basket grammar.

    Their values are those that an item could take, and those of the `own` slots of the request.
    """
    parser = _basket_parser(reader.parser.tables.language)
    if parser is None:
        return [], []
    if reader.schema.legs(reader.frame):
        own = reader.schema.slots_of(reader.frame)  # Out of their place, a leg's values are these.
    plain = unrejected(reader.parse(text))
    bare = unrejected(reader.parse(text, [*reader.schema.inner_slots(reader.frame), *own]))
    kinds = {name: nouns_for(name) for name in reader.schema.within(reader.frame)}
    # A domain may skip in a command what it would read alone, as the "pie" of "the pie".
    alone = [unrejected(reader.parse(word.text)) for word in plain.skipped]
    for reading in plain, *alone:
        for words, name in reader.names_in(reading).items():
            kinds[name].append(words)
    for nouns in kinds.values():
        nouns += [noun + ending for noun in nouns for ending in parser.tables.endings]
    values = {words for one in (plain, bare, *alone) for words in _value_words(one, reader, own)}
    parse = parser.with_lists({"_VALUE": sorted(values), "kind": kinds}).parse(text)
    commands = []
    for frame in parse.frames:
        kept = {(slot.start, slot.end) for slot in frame.slots}
        trees = [Phrase(tree, kept) for tree in frame.trees]
        commands += [part for tree in trees for part in tree.parts]
    return commands, parse.doubts


def opening(text: str, reader: Reader) -> Phrase | None:
    """The `more` with which a turn starts, unless it goes on to change what is there."""
    commands = commands_in(text, reader)[0]
    for command in commands:
        if command.name in ("swap", "remove") or any(one.has("pronoun") for one in command.targets):
            return None
    return next((one for one in commands[:1] if one.name == "more"), None)


def singulars(words: str, reader: Reader) -> list[str]:
    """What the words would be without each of the language's plural endings."""
    parser = _basket_parser(reader.parser.tables.language)
    endings = [] if parser is None else parser.tables.endings
    return [words[: -len(ending)] for ending in endings if words.lower().endswith(ending)]


def nouns_for(frame: str) -> list[str]:
    """A frame's name is a word for it: `next_leg` is "the second leg"."""
    return [frame.replace("_", " "), frame.rpartition("_")[2] or frame]


def _value_words(parse: Parse, reader: Reader, own: Iterable[str]) -> Iterator[str]:
    """Those of each match, with and without its carriers."""
    inner = reader.schema.within(reader.frame)
    keys = {key for name in inner for key in reader.schema.keys(name)}.union(own)
    keys -= set(map(reader.schema.count_slot, inner))
    for frame in parse.frames:
        for match in reader.matches(frame.trees):
            if match.name in keys:
                parts = [] if match.holds_value else match.children
                yield match.text
                if parts:
                    yield parse.text[parts[0].start : parts[-1].end]
