"""Spell numbers by CLDR's *rule sets*: one for each gender, case and style of a language."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

import unicode_rbnf.engine as rbnf

from slotnet.words.text import has_words, is_unspaced, phrase_keys

_SEAM = re.compile("[\\s\u00ad\u200b\u200c-]+")
"""Where a number may be written apart or together: a space, or a hyphen, soft or not."""
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f]")
_NO_WORDS = re.compile(r"\d|ERROR")
"""A rule set falls back on digits where it has no words, or marks the gap."""
_CARDINAL = re.compile(r"spellout-(cardinal|construct).*|spellout-numbering(-verbose)?")
_ORDINAL = re.compile(r"spellout-ordinal.*")
_COUNTING = "spellout-numbering"


def has_rules(locale: str) -> bool:
    return (Path(rbnf.__file__).with_name("rbnf") / f"{locale}.xml").is_file()


def supported_codes() -> list[str]:
    return [name.replace("_", "-") for name in rbnf.RbnfEngine.get_supported_languages()]


def is_speakable(text: str) -> bool:
    """Whether the text has words, and not just digits or punctuation."""
    return has_words(text) and not _NO_WORDS.search(text)


def visible(text: str) -> str:
    return " ".join(_INVISIBLE.sub("", text).split())


def pieces(text: str) -> list[str]:
    """The parts of a spelt number between its seams."""
    return [piece for piece in map(visible, _SEAM.split(text)) if piece]


def writings(texts: Iterable[str]) -> list[str]:
    """Each text as CLDR writes it, with all its pieces apart, and with all together."""
    found: dict[tuple[str, ...], str] = {}
    for text in texts:
        apart = pieces(text)
        for one in visible(text).strip("- "), " ".join(apart), "".join(apart):
            found.setdefault(tuple(phrase_keys(one)), one)
    return list(filter(is_speakable, found.values()))


class Speller:
    """The rule sets of a locale, with those that it inherits."""

    def __init__(self, locales: list[str], variants: Sequence[Speller] = ()) -> None:
        """The locale comes first, and then its ancestors. `variants` are those of its regions."""
        self._variants = variants
        self._engine = rbnf.RbnfEngine.for_language(locales[-1])
        for locale in reversed(locales[:-1]):
            self._engine.rulesets |= rbnf.RbnfEngine.for_language(locale).rulesets
        self.rule_sets = self._engine.rulesets
        self._spelt: dict[tuple[str, int], str | None] = {}
        self.cardinals, self.ordinals = self.public(_CARDINAL), self.public(_ORDINAL)
        self.is_unspaced = is_unspaced(self.forms(self.cardinals, 1)[0][0])

    def public(self, pattern: re.Pattern[str] | str) -> tuple[str, ...]:
        """The public rule sets with such a name. That for counting is first."""
        names = [name for name, one in self.rule_sets.items() if not one.is_private]
        fitting = [name for name in names if re.fullmatch(pattern, name)]
        return tuple(sorted(fitting, key=lambda name: (name != _COUNTING, name)))

    def spell(self, rule_set: str, number: int) -> str | None:
        """The text with its seams, or `None` if the rule set does not reach the number."""
        if (rule_set, number) not in self._spelt:
            text = None
            if number >= min(self.rule_sets[rule_set].numeric_rules, default=number + 1):
                try:
                    text = "".join(self._engine.iter_format_number(number, rule_set))
                except (rbnf.RbnfError, RecursionError):
                    text = None
            self._spelt[rule_set, number] = text
        return self._spelt[rule_set, number]

    def forms(self, rule_sets: Iterable[str], number: int) -> list[str]:
        """The number in the words of each rule set, with their seams."""
        texts = dict.fromkeys(self.spell(name, number) for name in rule_sets)
        return [text for text in texts if text and is_speakable(text)]

    def table(self, rule_sets: Sequence[str], numbers: Iterable[int]) -> dict[int, list[str]]:
        """Every way to write each number, in any of the regions too."""
        spellers = self, *self._variants
        return {
            n: writings(x for one in spellers for x in one.forms(rule_sets, n)) for n in numbers
        }

    def special_rules(self, kind: rbnf.RbnfSpecialRule) -> list[rbnf.RbnfRule]:
        """The cardinals' rules for negative numbers, or for those with a point."""
        every = [self.rule_sets[name].special_rules.get(kind) for name in self.cardinals]
        return [rule for rule in every if rule is not None]
