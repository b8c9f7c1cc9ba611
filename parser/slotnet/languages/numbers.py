"""Write numbers.lark: cardinals, decimals and ordinals, in words and in digits."""

from __future__ import annotations

import re
from collections.abc import Iterator

import unicode_rbnf.engine as rbnf

from slotnet.grammar.lark_writer import quoted
from slotnet.languages.cldr import Language
from slotnet.languages.module import JOIN, SUM, Module, any_of, any_phrase, joined, maybe_first
from slotnet.languages.spelling import is_speakable, visible, writings
from slotnet.languages.spelt_numbers import LISTED, SpeltNumbers, texts_of

LARGEST_CARDINAL = 10**12 - 1
LARGEST_ORDINAL = 10**9 - 1
_DENOMINATORS = 10, 100, 1000
_AFFIXES = re.compile(r"(\D*)\d+(\D*)")


def minus_words(language: Language) -> list[str]:
    """The words before a negative number."""
    rules = language.speller.special_rules(rbnf.RbnfSpecialRule.NEGATIVE_NUMBER)
    return writings(text for rule in rules for text in texts_of(rule.parts[0]))


def point_words(language: Language) -> list[str]:
    """The words for the point, where digits or a number follow it."""
    return writings(
        text for texts, fractions in _points(language) if not fractions for text in texts
    )


def _points(language: Language) -> Iterator[tuple[list[str], dict[int, list[str]]]]:
    """Each rule's words for the point, and its words for tenths and hundredths if it has any."""
    speller = language.speller
    for rule in speller.special_rules(rbnf.RbnfSpecialRule.IMPROPER_FRACTION):
        subs = [part for part in rule.parts if isinstance(part, rbnf.SubRulePart)]
        if len(subs) != 2 or subs[0].type != rbnf.SubType.QUOTIENT:
            continue
        after = subs[1].ruleset_name
        is_fraction = after in speller.rule_sets and 1 not in speller.rule_sets[after].numeric_rules
        by_denominator = speller.rule_sets[after].numeric_rules if after and is_fraction else {}
        fractions = {
            value: writings(text for part in by_denominator[value].parts for text in texts_of(part))
            for value in _DENOMINATORS
            if value in by_denominator
        }
        texts = [text for part in rule.parts for text in texts_of(part)]
        yield texts, fractions if any(fractions.values()) else {}


def ordinal_affixes(language: Language) -> list[tuple[str, str]]:
    """What stands before and after an ordinal in digits. A dot after the day of a date is one."""
    speller = language.speller
    texts = [
        speller.spell(one, n) for one in speller.public("digits-ordinal.*") for n in range(200)
    ]
    found = [_AFFIXES.fullmatch(visible(text or "")) for text in texts]
    affixes = [(one[1].strip(), one[2].strip()) for one in found if one and one[1] + one[2]]
    for fields in language.date_patterns():
        if re.search(r"d\. MMM|MMM d\.", "".join(field or text for field, text in fields)):
            affixes.append(("", "."))
    return list(dict.fromkeys(affixes))


def ordinal_in_digits(language: Language, module: Module, digits: str) -> list[str]:
    """The alternatives that read the rule `digits` as an ordinal."""
    suffixes: dict[str, list[str]] = {}
    for before, after in ordinal_affixes(language):
        suffixes.setdefault(before, []).append(after)
    alternatives = []
    for before, afters in suffixes.items():
        start = joined(quoted(before) if is_speakable(before) else None, digits)
        if words := any_phrase(filter(is_speakable, afters)):
            alternatives.append(joined(start, words))
        if "" in afters and is_speakable(before):
            alternatives.append(start)
        if "." in afters:  # At the end, the dot may be that of the sentence.
            module.use("conditions", "not_at_end")
            alternatives.append(f'{start} "." not_at_end')
    return alternatives


def write_numbers(language: Language, module: Module) -> None:
    speller, spelt = language.speller, SpeltNumbers(language, module)
    module.use("conditions", "not_followed_by")
    whole = spelt.reading(speller.cardinals, 1, LARGEST_CARDINAL)
    counting = [name for name in spelt.multiplying if name not in speller.cardinals]
    zero = module.table("_zero", speller.table(speller.cardinals, [0]))
    digit = module.table("_digit", speller.table(speller.cardinals, range(10)))
    attributes = spelt.reading(tuple(counting), 1, LISTED - 1)
    # The language reads "4" as a word too, but "4 20" is not the French for 80.
    words = module.rule(
        "_in_words", [rf"not_followed_by{{/\d.*/}} {any_of([whole, zero, attributes])}"]
    )
    numeral = module.rule("_numeral", _numerals(language, module))
    decimals = _decimals(language, module, spelt, zero, digit)
    unscaled = f"({words} | {numeral})" + (f" ({JOIN} {decimals})?" if decimals else "")
    scaled = _scaled(language, module, spelt, [numeral, decimals and joined(words, decimals)])
    module.rule("_amount", [unscaled, scaled], SUM)
    minus = module.table("_minus", {-1: minus_words(language)})
    module.public("number", [maybe_first(minus) + "_amount"], f"{minus or 1} * _amount")
    digits = module.pattern("_digits", r"\d+")
    in_words = spelt.reading(speller.ordinals, 1, LARGEST_ORDINAL)
    in_words = in_words and rf"not_followed_by{{/\d.*/}} {in_words}"
    module.public("ordinal", [in_words, *ordinal_in_digits(language, module, digits)])
    module.public("digit", [digit, module.pattern("_one_digit", r"\d")])


def _numerals(language: Language, module: Module) -> Iterator[str | None]:
    point, *other_points = language.symbols("decimal")
    value, decimals = f'number(text, "{point}")', rf"({re.escape(point)}\d+)?"
    yield module.pattern("_plain_numeral", rf"[-+]?\d+{decimals}", value)
    in_pairs = r"|\d\d?({0}\d\d)+" * (language.locale.decimal_formats[None].grouping[1] == 2)
    for separator in language.symbols("group"):
        if separator in ".,":
            groups = rf"(\d{{{{1,3}}}}{in_pairs})({{0}}\d\d\d)+".format(re.escape(separator))
            if separator != point:
                yield module.pattern("_grouped", rf"[-+]?(?!0){groups}{decimals}", value)
    # Groups that a space or another mark sets apart are words of their own.
    first = module.pattern("_first_group", r"-?(?!0)\d\d?\d?", "text")
    group = module.pattern("_group", rf"\d\d\d{decimals}", "text")
    if any(not one.strip() for one in language.symbols("group")):
        spaced = rf"{first} {group}+ not_followed_by{{/\d+/}}"
        yield module.rule("_spaced", [spaced], f'number(join(parts), "{point}")')
    if marks := [one for one in language.symbols("group") if one.strip() and one not in ".,"]:
        marked = f"{first} ({any_phrase(marks)} {group})+"
        yield module.rule("_marked", [marked], f'number(join(parts), "{point}")')
    if point == ",":  # With other than three digits after it, a dot can only be a point.
        yield module.pattern("_dotted", r"[-+]?(\d+\.(\d\d?|\d{4,})|0\.\d+)")
    if marks := [one for one in other_points if one not in ".,"]:
        before = module.pattern("_before_point", r"-?\d+", "text")
        after = module.pattern("_after_point", r"\d+", 'join(".", text)')
        yield module.rule(
            "_pointed", [f"{before} {any_phrase(marks)} {after}"], "number(join(parts))"
        )


def _decimals(
    language: Language, module: Module, spelt: SpeltNumbers, zero: str | None, digit: str | None
) -> str | None:
    """The point and what follows it: digits one by one, a number, or a count of tenths."""
    cardinals, alternatives = language.speller.cardinals, []
    if point := any_phrase(point_words(language)):
        after = [f"{digit} ({JOIN} {digit})*", module.pattern("_digits_as_text", r"\d+", "text")]
        if not language.speller.is_unspaced:  # In Chinese, that is how a time is said.
            number = module.rule("_decimal_number", [spelt.reading(cardinals, 10, 999)], SUM)
            after.append(f"({zero} {JOIN})* {number}")
        formula = 'number(join("0.", parts))'
        alternatives.append(module.rule("_decimals", [joined(point, any_of(after))], formula))
    points: list[str] = []
    fractions: dict[int, list[str]] = {}
    for texts, by_value in _points(language):
        for value, words in by_value.items():
            points += texts
            fractions.setdefault(value, []).extend(words)
    if (name := module.table("_fraction", fractions)) and (point := any_phrase(writings(points))):
        count = module.rule("_numerator", [spelt.reading(cardinals, 1, 999)], SUM)
        alternatives.append(
            module.rule("_tenths", [joined(point, count, name)], f"{count} / {name}")
        )
    return any_of(alternatives)


def scale_words(language: Language) -> dict[int, list[str]]:
    """The words that multiply digits. Some short ones are other words too, as "m" and "Bio" are."""
    scales = language.scales("long")
    for value, words in language.scales("short").items():
        safe = [one for one in words if len(one.strip(".")) > 2 and value <= LARGEST_CARDINAL]
        scales[value] = scales.get(value, []) + safe
    return scales


def _scaled(
    language: Language, module: Module, spelt: SpeltNumbers, counts: list[str | None]
) -> str | None:
    """A count in digits or with a point, and then a word such as "million"."""
    scale = module.table("_scale", scale_words(language))
    count = module.rule("_count_of_scale", counts, SUM)
    return scale and module.rule("_scaled", [joined(count, scale)], f"{count} * {scale}")
