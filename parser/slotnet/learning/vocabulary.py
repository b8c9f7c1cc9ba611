"""Name the word classes of a draft, and write the lists and rules for those that are used."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from slotnet.grammar.lark_writer import LarkNames, quoted, rule_text
from slotnet.learning.common_rules import FILE_OF
from slotnet.learning.factoring import factored
from slotnet.learning.phrases import END, START
from slotnet.learning.readers import ANY, LISTED, WORD_LIKE, Source
from slotnet.learning.sentences import Words
from slotnet.learning.word_classes import WordClass
from slotnet.words.text import phrase_keys

WILDCARD = "_any_words"
CONDITIONS = [
    f"{negation}{name}"
    for name in ("preceded_by", "followed_by", "earlier", "later", "at_start", "at_end")
    for negation in ("", "not_")
]
_MOST_INLINE = 6
_PREFIXES = {LISTED: "", WORD_LIKE: "word like ", ANY: "any "}


class Vocabulary:
    """Each rule and list is made when it is first asked for."""

    def __init__(
        self,
        class_of_symbol: Mapping[str, WordClass],
        own_names: Iterable[str],
        least_count: int,
        taken: Iterable[str] = (),
    ) -> None:
        """Common rules give way to `own_names`. An entry must be seen `least_count` times."""
        self._class_of_symbol = class_of_symbol
        self._least_count = least_count
        self._names = LarkNames([*CONDITIONS, WILDCARD, *taken])
        self.reported: dict[str, str] = {}
        self.ids: list[str] = []
        self.compose: dict[str, str] = {}
        self.lists: dict[str, Any] = {}
        self.list_files: dict[str, str] = {}
        self.common: dict[str, str] = {}
        """The name under which each common rule is imported."""
        self.class_rules: list[str] = []
        self.leaf_rules: list[str] = []
        self._made: dict[tuple[object, str], str] = {}
        self._own_names = set(own_names)

    def name(self, text: str, prefix: str = "", reported: str | None = None) -> str:
        name = self._names.new(text, prefix)
        if reported not in (None, name):
            self.reported[name] = str(reported)
        return name

    def has_name(self, name: str) -> bool:
        return name in self._names

    def common_rule(self, rule: str) -> str:
        """It is imported under a name that is not reported."""
        if rule not in self.common:
            self.common[rule] = self.name(f"common {rule}", "_")
        return self.common[rule]

    def items(self, phrase: Words) -> list[str]:
        """A phrase as Lark items."""
        ends = {START: "at_start", END: "at_end"}
        return [
            self.reader(self._class_of_symbol[symbol], LISTED)
            if symbol in self._class_of_symbol
            else ends.get(symbol) or quoted(symbol)
            for symbol in phrase
        ]

    def alternatives(self, phrases: Iterable[Words]) -> list[str]:
        return factored(map(self.items, phrases))

    def value(self, source: Source) -> str:
        """The item that reads a value: a named rule, if the label's path goes on below its slot."""
        reader = self.reader(source.word_class, source.part)
        leaf, key = source.path.leaf, (source.path.kind, source.part)
        if leaf and key not in self._made:
            name = self._made[key] = self.name(_PREFIXES[source.part] + leaf, reported=leaf)
            self.leaf_rules.append(rule_text("!" * has_parts(source) + name, [reader]))
            if not source.path.has_value:
                self.compose[name] = "None"
        return self._made[key] if leaf else reader

    def reader(self, word_class: WordClass, part: str) -> str:
        if part == ANY:
            return WILDCARD
        if not word_class.paths:
            return self._imported(word_class.forms[0])[0]
        if (word_class, part) not in self._made:
            self._made[word_class, part] = self._new_reader(word_class, part)
        return self._made[word_class, part]

    def _new_reader(self, word_class: WordClass, part: str) -> str:
        stem = _PREFIXES[part] + _stem(word_class)
        members = word_class.members(are_word_like=part == WORD_LIKE)
        entries = [one.items for one in members if not one.is_form]
        forms = factored(self._imported(one.items) for one in members if one.is_form)
        if forms and word_class.keeps_text:
            name = self.name(f"{stem} as said", "_")
            self.class_rules.append(rule_text(name, forms))
            self.compose[name], forms = "text", [name]
        listed = [self._new_list(stem, word_class, entries)] if entries else []
        if len(forms + listed) == 1 and (forms + listed)[0].isidentifier():
            return (forms + listed)[0]
        name = self.name(stem, "_")
        self.class_rules.append(rule_text(name, forms + listed))
        return name

    def _imported(self, form: Iterable[str]) -> list[str]:
        for item in form:
            if item in FILE_OF and item not in self.common:
                self.common[item] = self._names.new(
                    f"common {item}" if item in self._own_names else item
                )
        return [self.common.get(item, item) for item in form]

    def _new_list(self, stem: str, word_class: WordClass, entries: list[Words]) -> str:
        others: dict[str, list[str]] = {}
        spellings: dict[str, str] = {}
        for words in entries:
            value, said = word_class.values[words]
            value = spellings.setdefault(value.casefold(), value)
            if word_class.counts[words] >= self._least_count:
                others.setdefault(value, [])
                others[value] += [" ".join(said.split())] * (phrase_keys(value) != list(words))
        return self.add_list(stem, others, word_class.unsaid)

    def add_list(self, stem: str, others: dict[str, list[str]], unsaid: Iterable[str]) -> str:
        """`others` has each value's other phrases. One in `unsaid` is matched only by those."""
        file = self._names.new(stem, "LIST ").removeprefix("LIST ")
        name = f"_{file.upper()}"
        if ids := others.keys() & unsaid:
            self.ids.append(name)
            others |= {one: [one, *others[one]] for one in others.keys() - ids if others[one]}
        rows = [[value, *others[value]] for value in sorted(others, key=str.casefold)]
        fits_lines = not any(
            "|" in cell or cell[0] == "#" or not cell.isprintable() for row in rows for cell in row
        )
        if fits_lines and sum(map(len, rows)) > _MOST_INLINE:
            self.lists[name] = f"lists/{file}.txt"
            self.list_files[self.lists[name]] = "".join(f"{' | '.join(row)}\n" for row in rows)
        else:
            self.lists[name] = [{value: rest} if rest else value for value, *rest in rows]
        return name


def has_parts(source: Source) -> bool:
    """Whether a common rule would lengthen the path, unless the rule that uses it is a leaf."""
    members = source.word_class.members(source.part == WORD_LIKE) if source.part != ANY else []
    return any(item in FILE_OF for one in members if one.is_form for item in one.items)


def _stem(word_class: WordClass) -> str:
    """What the names of its slots end in, or else the commonest two."""
    names = list(dict.fromkeys(path.kind[0] for path in word_class.paths))
    (ending, *others) = {name.rpartition("_")[2] for name in names}
    is_telling = len(names) > 1 and not others and len(ending) > 3
    stem = ending if is_telling else " or ".join(names) if len(names) == 2 else names[0]
    return stem if word_class.paths[0].has_value else f"asked {stem}"
