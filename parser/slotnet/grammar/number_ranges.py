"""Read the key `ranges`: a rule that reads the numbers between two bounds, and no others."""

from __future__ import annotations

from decimal import Decimal
from functools import cache, lru_cache
from typing import Any

from slotnet.grammar.budget import Budget
from slotnet.grammar.keys import ANSWER, FRACTIONS, NUMBER, RANGE
from slotnet.grammar.rules import Formula, WordList
from slotnet.grammar.yaml_nodes import Item
from slotnet.limits import MAX_RANGE_NUMBERS
from slotnet.support.bundled import NO_LANGUAGE
from slotnet.support.extras import needing_extra

_PARTS = {"none": 1, "halves": 2, "tenths": 10}
_TRADITIONAL_CHINESE = ("zh_hk", "zh_mo", "zh_tw")


def read_range(item: Item, language: str, budget: Budget) -> WordList:
    """Its words are those of `language`, unless it names another."""
    keys = item.fields(RANGE.keys)
    if "from" not in keys or "to" not in keys:
        raise item.error("a range needs from and to", "write it like {from: 0, to: 100}")
    first, last = _whole(keys["from"]), _whole(keys["to"])
    step = _whole(keys["step"]) if "step" in keys else 1
    if step < 1 or last < first:
        raise item.error("this range has no numbers", "let it go up, by a step of 1 or more")
    fractions = keys.get("fractions")
    parts = _PARTS[fractions.one_of(FRACTIONS.choices, "fractions")] if fractions else 1
    if ((last - first) // step + 1) * parts > MAX_RANGE_NUMBERS:
        raise item.error(
            f"this range has more than {MAX_RANGE_NUMBERS:,} numbers", "use a common number rule"
        )
    times = _number(keys["times"]) if "times" in keys else Decimal(1)
    has_digits = "digits" not in keys or keys["digits"].one_of(ANSWER.choices, "answer") == "yes"
    language = keys["words"].text if "words" in keys else language
    if "words" in keys and language != NO_LANGUAGE and not has_number_words(language):
        raise keys["words"].error(f"CLDR spells no numbers in '{language}'", "write none")
    entries = WordList(item.place, [], [])
    for whole in range(first, last + 1, step):
        for number in (whole + Decimal(part) / parts for part in range(parts)):
            phrases = [*(_in_digits(number) if has_digits else ()), *_in_words(number, language)]
            budget.spend(len(phrases), item.place, "write fewer or smaller ranges")
            entries.phrases += phrases
            entries.values += [_formula(number * times)] * len(phrases)
    return entries


def _number(item: Item) -> Decimal:
    if not NUMBER.fits(item):
        raise item.error(f"'{item.text}' is no number", "write it like 5 or -0.5")
    return Decimal(item.text)


def _whole(item: Item) -> int:
    if _number(item) % 1:
        raise item.error(f"'{item.text}' is no whole number", "for halves, add fractions: halves")
    return int(_number(item))


def _formula(value: Decimal) -> Formula:
    return ("decimal", f"{value.normalize():f}") if value % 1 else ("constant", int(value))


def _in_digits(number: Decimal) -> list[str]:
    if number % 1:
        return [str(number), str(number).replace(".", ",")]
    return list(dict.fromkeys([str(int(number)), f"{int(number):02}"]))


@lru_cache(maxsize=MAX_RANGE_NUMBERS)
def _in_words(number: Decimal, language: str) -> tuple[str, ...]:
    """In each gender and case."""
    if language == NO_LANGUAGE or not has_number_words(language):
        return ()
    try:
        spelt = _engine(language).format_number(float(number) if number % 1 else int(number))
    except Exception:  # Some languages have no rules for fractions, and fail in several ways.
        return ()
    return tuple(dict.fromkeys(spelt.text_by_ruleset.values()))


def has_number_words(language: str) -> bool:
    return _engine(language) is not None


@cache
def _engine(language: str) -> Any:
    with needing_extra("languages"):
        from unicode_rbnf import RbnfEngine

    known = {code.lower(): code for code in RbnfEngine.get_supported_languages()}
    code = language.lower().replace("-", "_")
    code = "zh_hant" if code in _TRADITIONAL_CHINESE else code
    found = known.get(code) or known.get(code.partition("_")[0])
    return None if found is None else RbnfEngine.for_language(found)
