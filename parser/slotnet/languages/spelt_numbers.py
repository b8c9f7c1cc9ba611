"""Turn CLDR's rules for spelling whole numbers into rules that read them.

A rule of CLDR serves a range of numbers. It divides the number, and has text, and *substitutions*
that spell the quotient, the remainder or the number itself by some rule set. Each becomes an
alternative, and each substitution a rule for just the range that it can be given. Numbers below a
hundred are listed instead, since they are the most irregular and the most often said.

The rule sets are read as one: where a rule asks for a public one, any of its kind will do. That
keeps the grammar small, and forgives a wrong gender or case.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

import unicode_rbnf.engine as rbnf

from slotnet.languages.cldr import Language
from slotnet.languages.module import SUM, Module, any_of, any_phrase, joined, maybe_first
from slotnet.languages.spelling import is_speakable, pieces, writings
from slotnet.words.text import loose_key

LISTED = 100
"""The numbers below this are listed."""
_MILLION = 10**6

RuleSets = tuple[str, ...]


class Substitution(NamedTuple):
    """A number in a range, which counts `factor` times."""

    rule_sets: RuleSets
    least: int
    most: int
    factor: int = 1


Texts = tuple[str, ...]
"""The choices at one place of a rule."""
Place = Texts | Substitution


class Way(NamedTuple):
    """One way to say a range of numbers. Its value is `constant` plus the substitutions."""

    places: list[Place]
    constant: int
    divisor: int


def texts_of(part: rbnf.RbnfRulePart) -> Texts:
    """The text of a part of a rule, or all its plural forms. A substitution has none."""
    if isinstance(part, rbnf.PluralFormatPart):
        return tuple(dict.fromkeys(re.findall(r"\{([^{}]*)\}", part.function_name))) or ("",)
    return (part.text,) if isinstance(part, rbnf.TextRulePart) else ("",)


def _divisor(rule: rbnf.RbnfRule, base: int) -> int:
    divisor = 1
    while divisor * rule.radix <= base:
        divisor *= rule.radix
    return divisor


def _is_remainder(part: rbnf.RbnfRulePart) -> bool:
    return isinstance(part, rbnf.SubRulePart) and part.type == rbnf.SubType.REMAINDER


def _is_quotient(part: rbnf.RbnfRulePart) -> bool:
    return isinstance(part, rbnf.SubRulePart) and part.type == rbnf.SubType.QUOTIENT


def _has_words(text: str) -> bool:
    return any(map(str.isalnum, text)) or is_speakable(text)


def _tidied(places: list[Place]) -> list[Place]:
    """Neighbouring texts become one, and those with no words go."""
    tidy: list[Place] = []
    for place in places:
        if tidy and not isinstance(place, Substitution) and not isinstance(tidy[-1], Substitution):
            tidy[-1] = tuple(map("".join, product(tidy[-1], place)))
        else:
            tidy.append(place)
    return [one for one in tidy if isinstance(one, Substitution) or any(map(_has_words, one))]


class SpeltNumbers:
    """Writes the rules that read whole numbers in words."""

    def __init__(self, language: Language, module: Module) -> None:
        self._speller, self._module = language.speller, module
        self._scales = language.scales("long")
        self._conjunction = [] if self._speller.is_unspaced else language.conjunction
        small = [self._speller.forms(self._speller.cardinals, n) for n in (*range(LISTED), 101)]
        said = {piece for forms in small for form in forms for piece in pieces(form)}
        self._counts_with_conjunction = not said.isdisjoint(self._conjunction)
        divisors = {
            _divisor(rule, base)
            for name in self._speller.cardinals
            for base, rule in self._speller.rule_sets[name].numeric_rules.items()
        }
        self._cuts = sorted({LISTED, *(one for one in divisors if one > LISTED)})
        self._written: dict[tuple[RuleSets, int, int], str | None] = {}
        self._in_any_set: dict[int, set[str]] = {}
        self._begun: set[tuple[RuleSets, int, int]] = set()
        self.multiplying: dict[str, None] = {}
        """The rule sets that count thousands. Even a private one can count things too."""

    def reading(self, rule_sets: RuleSets, least: int, most: int) -> str | None:
        """The item that reads the numbers of a range."""
        cuts = [least, *(cut for cut in self._cuts if least < cut <= most), most + 1]
        bands = [self._band(rule_sets, first, after - 1) for first, after in pairwise(cuts)]
        if sum(map(bool, bands)) < 2:
            return any_of(bands)
        return self._module.rule(self._name(rule_sets, least, most), bands)

    def _name(self, rule_sets: RuleSets, least: int, most: int) -> str:
        kinds = {self._speller.ordinals: "ordinal", self._speller.cardinals: "cardinal"}
        return f"_{kinds.get(rule_sets, 'rest')} {least} to {most}"

    def _band(self, rule_sets: RuleSets, least: int, most: int) -> str | None:
        band = rule_sets, least, most
        if band not in self._written:
            if most < LISTED:
                table = self._speller.table(rule_sets, range(least, most + 1))
                table = {n: them + self._unaccented(n, them) for n, them in table.items()}
                self._written[band] = self._module.table(self._name(*band), table)
            else:
                self._begun.add(band)
                ways = [way for name in rule_sets for way in self._ways(name, least, most)]
                are_cardinal = rule_sets == self._speller.cardinals
                if are_cardinal:
                    ways += [*self._plain_ways(ways, least, most), *self._without_ending(ways)]
                alternatives = list(self._alternatives(ways, are_cardinal))
                self._written[band] = self._module.rule(self._name(*band), alternatives)
                self._begun.remove(band)
        return self._written[band]

    def _unaccented(self, number: int, texts: list[str]) -> list[str]:
        """A spelling with no accents is read as one with them, unless another rule set has it."""
        plain = [loose_key(text) for text in texts if loose_key(text) != text]
        if plain and number not in self._in_any_set:
            forms = self._speller.forms(self._speller.rule_sets, number)
            self._in_any_set[number] = set(writings(forms))
        return [text for text in plain if text in self._in_any_set[number]]

    def _plain_ways(self, known: list[Way], least: int, most: int) -> list[Way]:
        """A count, its scale and a remainder, where the rules have a gap, as in Slovene."""
        divisor = max([one for one in self._scales if one <= least], default=0)
        is_covered = any(way.divisor == divisor and self._has_scale([way]) for way in known)
        if not divisor or is_covered or self._speller.is_unspaced:
            return []
        cardinals = self._speller.cardinals
        count = Substitution(cardinals, least // divisor, most // divisor, divisor)
        start: list[Place] = [count, tuple(self._scales[divisor])]
        rest = Substitution(cardinals, 1, divisor - 1)
        return [Way([*start, rest], 0, divisor), Way(start, 0, divisor)]

    def _without_ending(self, known: list[Way]) -> Iterator[Way]:
        """A scale that is a number by itself needs no plural ending: "deux cent"."""
        for way in [way for way in known if self._has_scale([way])]:
            alone = self._speller.forms(self._speller.cardinals, way.divisor)
            words = [one for one in alone if pieces(one) in map(pieces, map(str, way.places[1]))]
            if words:
                yield Way([way.places[0], tuple(words)], 0, way.divisor)

    def _ways(self, name: str, least: int, most: int) -> Iterator[Way]:
        rules = sorted(self._speller.rule_sets[name].numeric_rules.items())
        for index, (base, rule) in enumerate(rules):
            first = max(least, base)
            last = min(most, rules[index + 1][0] - 1) if index + 1 < len(rules) else most
            if first > last:
                continue
            divisor = _divisor(rule, base)
            # As in ICU, a rule for 2001 leaves the round numbers to the rule before it.
            before, earlier = rules[max(0, index - 1)]
            is_alike = _divisor(earlier, before) == divisor and any(
                map(_is_quotient, earlier.parts)
            )
            round_rule = earlier if base % divisor and is_alike else rule
            if any(map(_is_remainder, rule.parts)):
                yield from self._divided(name, rule, first, last, divisor)
            if any(isinstance(part, rbnf.ReplaceRulePart) for part in rule.parts):
                yield from self._passed_on(rule, first, last)
            elif -(-first // divisor) <= last // divisor:
                yield from self._round(name, round_rule, first, last, divisor)
            elif not any(map(_is_remainder, rule.parts)) and not any(map(_is_quotient, rule.parts)):
                yield Way(_tidied(list(map(texts_of, rule.parts))), base, divisor)

    def _passed_on(self, rule: rbnf.RbnfRule, first: int, last: int) -> Iterator[Way]:
        """The rule has the whole number spelt by another rule set, perhaps with an affix."""
        targets = [one.ruleset_name for one in rule.parts if isinstance(one, rbnf.ReplaceRulePart)]
        if len(targets) > 1 or targets[0] not in self._speller.rule_sets:
            return
        if not _tidied(list(map(texts_of, rule.parts))):
            yield from self._ways(targets[0], first, last)
            return
        rule_sets = self._kind(targets[0])
        if any(begun[0] == rule_sets and begun[1] <= last <= begun[2] for begun in self._begun):
            rule_sets = (targets[0],)  # The kind as a whole would be read by this very rule.
        whole = Substitution(rule_sets, first, last)
        places = [whole if isinstance(p, rbnf.ReplaceRulePart) else texts_of(p) for p in rule.parts]
        yield Way(_tidied(places), 0, 1)

    def _divided(
        self, name: str, rule: rbnf.RbnfRule, first: int, last: int, divisor: int
    ) -> Iterator[Way]:
        """The numbers that leave a remainder."""
        least, most = 1, divisor - 1
        if first // divisor == last // divisor:
            least, most = max(1, first % divisor), last % divisor
        places: list[Place] = []
        for part in rule.parts:
            if not isinstance(part, rbnf.SubRulePart):
                places.append(texts_of(part))
                continue
            inner = self._quotient(name, part, first // divisor, last // divisor, divisor)
            if _is_remainder(part):
                inner = Substitution(inner.rule_sets, least, most)
            places += [(part.text_before,), inner, (part.text_after,)]
        if least <= most:
            yield self._way(name, rule, places, first // divisor * divisor, divisor)

    def _round(
        self, name: str, rule: rbnf.RbnfRule, first: int, last: int, divisor: int
    ) -> Iterator[Way]:
        """The numbers that leave none. A remainder that is not optional is an ending then."""
        least, places = -(-first // divisor), list[Place]()
        for part in rule.parts:
            if not isinstance(part, rbnf.SubRulePart):
                group = getattr(part, "optional_of", None)
                places += [] if group and _is_remainder(group) else [texts_of(part)]
            elif _is_quotient(part):
                quotient = self._quotient(name, part, least, last // divisor, divisor)
                places += [(part.text_before,), quotient, (part.text_after,)]
            elif not part.is_optional:
                ending = self._speller.spell(part.ruleset_name or name, 0) or ""
                places.append((part.text_before + ending + part.text_after,))
        yield self._way(name, rule, places, least * divisor, divisor)

    def _way(
        self, name: str, rule: rbnf.RbnfRule, places: list[Place], base: int, divisor: int
    ) -> Way:
        way = Way(_tidied(places), 0 if any(map(_is_quotient, rule.parts)) else base, divisor)
        if name in self._speller.cardinals and divisor >= 1000 and len(way.places) == 2:
            count, scale = way.places
            if isinstance(count, Substitution) and not isinstance(scale, Substitution):
                self.multiplying |= dict.fromkeys(count.rule_sets)
        return way

    def _quotient(
        self, name: str, part: rbnf.SubRulePart, least: int, most: int, divisor: int
    ) -> Substitution:
        return Substitution(self._kind(part.ruleset_name or name), least, most, divisor)

    def _kind(self, name: str) -> RuleSets:
        kinds = self._speller.cardinals, self._speller.ordinals
        return next((kind for kind in kinds if name in kind), (name,))

    def _alternatives(self, ways: list[Way], are_cardinal: bool) -> Iterator[str | None]:
        """Ways that differ only in their texts, rule sets and quotients make one alternative."""
        alike: dict[tuple[object, ...], list[Way]] = {}
        for way in ways:
            shape = [
                isinstance(one, Substitution) and (one.factor if one.factor > 1 else one[1:])
                for one in way.places
            ]
            alike.setdefault((way.divisor, bool(way.constant), *shape), []).append(way)
        for group in alike.values():
            items = [self._item(group, at, are_cardinal) for at in range(len(group[0].places))]
            if items and all(items):
                yield joined(*items)
                if self._has_scale(group) and not self._speller.is_unspaced:
                    yield self._without_count(group, items)

    def _item(self, group: list[Way], at: int, are_cardinal: bool) -> str | None:
        """The item that reads one place of ways that are alike."""
        column = [way.places[at] for way in group]
        if substitutions := [one for one in column if isinstance(one, Substitution)]:
            is_last = at > 0 and at == len(group[0].places) - 1
            return self._substituted(substitutions, group[0].divisor if is_last else 0)
        first_text = [isinstance(one, Substitution) for one in group[0].places].index(False)
        if group[0].constant and at == first_text:
            by_value: dict[int, list[str]] = {}
            for way, texts in zip(group, column, strict=True):
                by_value.setdefault(way.constant, []).extend(writings(map(str, texts)))
            return self._module.table(f"_round {group[0].divisor}", by_value)
        words = [str(text) for texts in column for text in texts]
        if are_cardinal and at == 1 and self._has_scale(group):
            words += self._scales.get(group[0].divisor, [])
        return any_phrase(writings(words))

    def _has_scale(self, group: list[Way]) -> bool:
        """Whether the ways begin with a count and then the word that it multiplies."""
        count, scale = [*group[0].places, None][:2]
        is_count = isinstance(count, Substitution) and count.factor >= LISTED
        return is_count and scale is not None and not isinstance(scale, Substitution)

    def _without_count(self, group: list[Way], items: list[str | None]) -> str | None:
        """Where CLDR says "one hundred", people say "hundred" too."""
        from_one = self._speller.cardinals, 1
        ones = [way for way in group if way.places[0][:2] == from_one]
        words = writings(str(text) for way in ones for text in way.places[1])
        plain = set(map(loose_key, words))
        words += [one for one in self._scales.get(group[0].divisor, []) if loose_key(one) in plain]
        bare = self._module.table(f"_round {group[0].divisor}", {group[0].divisor: words})
        return bare and joined(bare, *items[2:])

    def _substituted(self, alike: list[Substitution], scale_before: int) -> str | None:
        names = {name for one in alike for name in one.rule_sets}
        rule_sets = next((one.rule_sets for one in alike if names == {*one.rule_sets}), None)
        rule_sets = rule_sets or tuple(sorted(names))
        least, most = min(one.least for one in alike), max(one.most for one in alike)
        factor = alike[0].factor
        if factor > 1:
            if names <= {*self.multiplying}:
                cardinals = self._speller.cardinals
                rule_sets = (*cardinals, *sorted(names.difference(cardinals)))
            is_plain = rule_sets[0] in self._speller.cardinals and factor >= LISTED
            count = self.reading(rule_sets, 1 if is_plain else least, most)
            return self._module.rule(f"_times {factor}", [count], f"{SUM} * {factor}")
        item = self.reading(rule_sets, least, most)
        may_link = scale_before >= (LISTED if self._counts_with_conjunction else _MILLION)
        if item and may_link and self._conjunction:
            return maybe_first(any_phrase(self._conjunction)) + item
        return item
