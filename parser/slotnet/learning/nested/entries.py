"""The ways to say each value, and guards for those that are often ordinary words."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from slotnet.learning.common_rules import language_words
from slotnet.learning.nested.aligning import are_alike, free_positions, spelling
from slotnet.learning.nested.shapes import Kind, Node
from slotnet.learning.nested.structure import InnerFrame, Structure
from slotnet.learning.sentences import Sentence, Words, known_phrases

Symbol = Kind | InnerFrame | str | None
"""A value of a kind, a noun of a frame, any other word, or the end of the sentence."""
_Sequel = tuple[Symbol, ...]
_WORD = re.compile(r"[^\W_]+")
_TOLERATED = 0.03
"""Of an entry's uses, this share may be as an ordinary word."""


class Guard(NamedTuple):
    """An entry counts only before one of these, or else only where none follows."""

    is_wanted: bool
    sequels: list[_Sequel]


@dataclass
class Entry:
    data: Any
    phrases: list[Words] = field(default_factory=list)
    guard: Guard | None = None
    negated: list[Words] = field(default_factory=list)
    """Phrases that say it after a negation."""


@dataclass
class Stock:
    """All that reads the values of one kind."""

    common_rule: str | None
    entries: list[Entry]


class Lexicon:
    def __init__(self, structure: Structure, language: str) -> None:
        self._structure = structure
        self._articles = sorted(language_words(language, "articles"))
        self._can_negate = bool(language_words(language, "negators"))
        self._places: dict[str, list[tuple[Sentence, int]]] = defaultdict(list)
        """Where each word is no part of a value."""
        self._values_at: dict[tuple[int, int], tuple[Kind, int]] = {}
        for top in structure.shapes.tops:
            for at in sorted(free_positions(top.sentence)):
                self._places[top.sentence.words[at]].append((top.sentence, at))
            for node in top.walk():
                if span := node.label.span:
                    self._values_at[id(top.sentence), span[0]] = node.key.kind, span[1]
        self._nouns = {noun: frame for frame in structure.frames.values() for noun in frame.nouns}
        self._known = known_phrases(top.sentence for top in structure.shapes.tops)
        self.endings = self._find_endings()
        self.stocks = {kind: self._stock(kind) for kind in structure.shapes.kinds}

    def _find_endings(self) -> list[str]:
        """Those by which several words differ from another spelling of the same value or noun."""
        pairs = {(first, second) for first in self._nouns for second in self._nouns}
        for node in (node for kind in self._structure.shapes.kinds for node in kind.uses):
            pairs.update(zip(_said(node), spelling(node), strict=False))
        ordered = {tuple(sorted(pair)) for pair in pairs if are_alike(*pair)}
        counts = Counter(b.removeprefix(a) for a, b in ordered if a != b and b.startswith(a))
        return sorted(ending for ending, count in counts.items() if count > 1)

    def _stock(self, kind: Kind) -> Stock:
        rule = kind.common_rule
        is_number = type(kind.uses[0].data) in (int, float)
        uses: dict[Words, list[Node]] = defaultdict(list)
        for node in kind.uses:
            if node.label.span and not (rule and node.label.span in node.label.options):
                uses[self._first_form(_said(node))].append(node)
        data = {words: _commonest(nodes).data for words, nodes in uses.items()}
        for node in kind.uses if not rule and not is_number else ():
            data.setdefault(spelling(node), node.data)
        for name in dict.fromkeys(node.label.name for node in kind.uses):
            for words, (known, _) in self._known.get(name, {}).items():
                data.setdefault(words, known)
        for words in list(data):
            for other in self._stems(words):
                data.setdefault(other, data[words])
        entries: dict[object, Entry] = {}
        for words, value in data.items():
            if words and all(word.isprintable() and "_" not in word for word in words):
                guard = self._guard(words, uses[words])
                entry = entries.setdefault((value, guard and words), Entry(value, [], guard))
                entry.phrases += self._forms(words)
        set_by = [words for one in entries.values() if one.data is True for words in one.phrases]
        if set_by and self._can_negate and any(node.data is False for node in kind.uses):
            entries.setdefault((False, None), Entry(False)).negated = set_by
        # A default must be a value of its slot, so one that nobody said is said as "heat 2".
        for node in (key.default for key in kind.keys if key.default and not rule):
            if all(one.data != node.data for one in entries.values()):
                words = tuple(_WORD.findall(f"{node.key.name} {node.label.value}".casefold()))
                entries[node] = Entry(node.data, [words or ("?",)])
        return Stock(rule, list(entries.values()))

    def _stems(self, words: Words) -> Iterator[Words]:
        """The parser cuts endings from what is said, but not from entries."""
        for ending in self.endings if words else ():
            stem = words[-1].removesuffix(ending)
            is_other_word = stem in self._places or stem.endswith(ending)
            if are_alike(stem, words[-1]) and not is_other_word:
                yield (*words[:-1], stem)

    def _first_form(self, words: Words) -> Words:
        """An article that begins with another is taken for a form of that one."""
        return next(((one,) for one in self._articles if words in self._forms((one,))), words)

    def _forms(self, words: Words) -> list[Words]:
        forms: list[Words] = [(one,) for one in self._articles if one.startswith(words[0])]
        return forms if words in forms else [words]

    def _sequel(self, sentence: Sentence, at: int) -> _Sequel:
        symbols: list[Symbol] = []
        for _ in range(2):
            word = sentence.words[at] if at < len(sentence.words) else None
            unread = self._nouns.get(word or "", word), at + 1
            symbol, at = self._values_at.get((id(sentence), at), unread)
            symbols.append(symbol)
        return tuple(symbols)

    def _guard(self, words: Words, uses: list[Node]) -> Guard | None:
        right = [self._sequel(one.sentence, span[1]) for one in uses if (span := one.extent)]
        wrong = [
            self._sequel(sentence, at + len(form))
            for form in self._forms(words)
            for sentence, at in self._places.get(form[0], ())
            if sentence.words[at : at + len(form)] == form
        ]
        is_article = len(words) == 1 and words[0] in self._articles
        if len(wrong) <= _TOLERATED * len(right) and not is_article:
            return None
        pros, cons = (Counter(one[:n] for one in them for n in (1, 2)) for them in (right, wrong))
        # Where most new sequels come with the ordinary word, list those of the value instead.
        new_pros, new_cons = (
            sum(len(one) == 1 and n == 1 for one, n in them.items()) for them in (pros, cons)
        )
        if not is_article and (new_pros >= new_cons or not right):
            barred: list[_Sequel] = [one for one in cons if len(one) == 1 and cons[one] > pros[one]]
            return Guard(False, barred) if barred else None
        classes: list[Symbol] = [*self._structure.shapes.kinds, *self._nouns.values()]
        own = uses[0].key.kind if uses else None
        firsts = dict.fromkeys([*((one,) for one in classes if one is not own), *pros])
        sure: list[_Sequel]
        sure = [one for one in firsts if len(one) == 1 and cons[one] <= 0.1 * pros[one]]
        longer = [one for one in pros if one[:1] not in sure and pros[one] > cons[one]]
        sequels = sure + [one for one in longer if len(one) == 2]
        return Guard(True, sequels) if sequels else None


def _said(node: Node) -> Words:
    return node.sentence.words[slice(*node.label.span)] if node.label.span else ()


def _commonest(nodes: list[Node]) -> Node:
    counts = Counter(node.meaning for node in nodes)
    return max(nodes, key=lambda node: counts[node.meaning])
