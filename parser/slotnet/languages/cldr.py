"""What CLDR says of one locale. Its rules for spelling numbers are in `spelling`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache, cached_property
from importlib import import_module
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.core import get_global
from babel.dates import tokenize_pattern

from slotnet.languages.spelling import Speller, has_rules, is_speakable, supported_codes

Fields = list[tuple[str, str]]
"""A pattern of a date or a time: each field as CLDR's letters for it, or as "" and literal text."""

_DAYS_AWAY = re.compile(r"in (\d+) day|(\d+) day ago")
_SCALED = re.compile(r"(0+)([^0]+)")
_WIDTHS = "short", "medium", "long", "full"


@cache
def find_language(code: str) -> Language | None:
    """The language of a code such as de or zh-tw, if CLDR spells its numbers."""
    try:
        locale = Locale.parse(code.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        return None
    names = [name for name in _ancestors(locale) if has_rules(name)]
    regions = [one for one in supported_codes() if re.fullmatch(f"{code}-[A-Z]{{2}}", one)]
    variants = [Speller([one.replace("-", "_"), *names]) for one in regions]
    return Language(code, locale, Speller(names, variants)) if names else None


def _ancestors(locale: Locale) -> Iterator[str]:
    """The locale and those that it inherits from. An unusual script inherits from no other."""
    usual_script = get_global("likely_subtags").get(locale.language, "")
    name = str(locale)
    while name and name != "root":
        yield name
        parent, _, last = name.rpartition("_")
        is_unusual = last == locale.script and last not in usual_script
        name = get_global("parent_exceptions").get(name, "" if is_unusual else parent)


class Language:
    """The words and formats of one locale."""

    def __init__(self, code: str, locale: Locale, speller: Speller) -> None:
        self.code, self.locale, self.speller = code, locale, speller

    def symbols(self, kind: str) -> list[str]:
        """The "decimal" or the "group" separator, first that of the digits 0 to 9."""
        systems = ["latn", *self.locale.other_numbering_systems.values()]
        known = self.locale.number_symbols
        found = [known[one].get(kind) for one in systems if one in known]
        return list(dict.fromkeys(filter(None, found)))

    @cached_property
    def conjunction(self) -> list[str]:
        """The word between the last two members of a list, if there is one."""
        word = re.sub(r"\{\d\}", "", self.locale.list_patterns["standard"]["2"]).strip()
        return [word] if is_speakable(word) else []

    def scales(self, width: str) -> dict[int, list[str]]:
        """The words that multiply the number before them, "long" or "short", by their value."""
        scales: dict[int, dict[str, None]] = {}
        for patterns in self.locale.compact_decimal_formats.get(width, {}).values():
            for size, pattern in patterns.items():
                found = _SCALED.fullmatch(pattern.pattern.replace("'", ""))
                if found and is_speakable(found[2]):
                    value = int(size) // 10 ** (len(found[1]) - 1)
                    scales.setdefault(value, {})[" ".join(found[2].split())] = None
        return {value: list(scales[value]) for value in sorted(scales)}

    def months(self, width: str) -> dict[int, list[str]]:
        """The names of each month, from 1. The first is the one that stands alone."""
        return _names(self.locale.months, width, 0)

    def weekdays(self, width: str) -> dict[int, list[str]]:
        """The names of each day, from 1 for Monday."""
        return _names(self.locale.days, width, 1)

    def day_periods(self, context: str) -> dict[str, list[str]]:
        """The names of "am", "noon", "evening1" and the like, each in full first."""
        names: dict[str, list[str]] = {}
        for width in "wide", "abbreviated":
            for period, name in self.locale.day_periods[context].get(width, {}).items():
                names.setdefault(period, []).append(name)
        return names

    def near_days(self) -> dict[int, list[str]]:
        """The words for days near today, by their distance. Babel leaves these out."""
        days: dict[int, list[str]] = {}
        for key, words in self._dateparser_data().get("relative-type", {}).items():
            if found := _DAYS_AWAY.fullmatch(key):
                days[int(found[1] or f"-{found[2]}")] = words
        return days

    def _dateparser_data(self) -> Mapping[str, Any]:
        package = import_module("dateparser.data.date_translation_data").__name__
        heirs = get_global("parent_exceptions")  # dateparser has nb, but not its parent no.
        names = [*_ancestors(self.locale), *(one for one in heirs if heirs[one] == self.code)]
        for name in names:
            with suppress(ModuleNotFoundError):
                return dict(import_module(f"{package}.{name.replace('_', '-')}").info)
        return {}

    def shifts(self, unit: str, direction: str) -> list[str]:
        """Patterns such as "in {0} days", for the "future" or the "past"."""
        patterns = self.locale._data["date_fields"].get(unit, {}).get(direction, {})
        return list(dict.fromkeys(patterns.values()))

    def unit_words(self, unit: str) -> list[str]:
        """The words after a count of a unit such as "duration-minute"."""
        widths = self.locale._data["unit_patterns"].get(unit, {})
        patterns = [one for width in ("long", "short") for one in widths.get(width, {}).values()]
        words = [one[3:].strip() for one in patterns if re.match(r"\{0\}\s*\w", one)]
        return list(dict.fromkeys(filter(is_speakable, words)))

    def counts_to_twelve(self) -> bool:
        """Whether times have am and pm, here or in the language's main region."""
        patterns = [
            one.time_formats["short"] for one in (self.locale, Locale(self.locale.language))
        ]
        return any(field == "a" for one in patterns for field, _ in _fields(one.pattern))

    def date_patterns(self) -> list[Fields]:
        usual = [self.locale.date_formats[width] for width in _WIDTHS]
        return self._patterns(usual, ["yMd", "Md", "MMMMd", "MMMd"])

    def time_patterns(self) -> list[Fields]:
        usual = [self.locale.time_formats[width] for width in _WIDTHS]
        return self._patterns(usual, ["Hm", "H", "hm", "h", "Bhm", "Bh"])

    def _patterns(self, usual: list[Any], skeletons: list[str]) -> list[Fields]:
        known = self.locale.datetime_skeletons
        patterns = [*usual, *(known[one] for one in skeletons if one in known)]
        return [_fields(pattern.pattern) for pattern in patterns]


def _fields(pattern: str) -> Fields:
    fields: Fields = []
    for kind, token in tokenize_pattern(pattern):
        if kind == "field":
            fields.append((token[0] * int(token[1]), ""))
        else:
            before = fields.pop()[1] if fields and not fields[-1][0] else ""
            fields.append(("", before + str(token)))
    return fields


def _names(contexts: Any, width: str, offset: int) -> dict[int, list[str]]:
    alone, in_dates = contexts["stand-alone"][width], contexts["format"][width]
    return {n + offset: list(dict.fromkeys([alone[n], in_dates[n]])) for n in sorted(alone)}
