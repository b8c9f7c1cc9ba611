"""Write times.lark: times in digits, with the words for the hour and the parts of the day."""

from __future__ import annotations

import re
from itertools import pairwise

from slotnet.languages.cldr import Language
from slotnet.languages.module import SUM, Module, any_of, any_phrase, joined, then_maybe
from slotnet.languages.spelling import is_speakable, visible

_HOUR_FIELDS = "H", "h", "K", "k"
_SECONDS_IN_HOUR = 3600
_NAMED_HOURS = {"midnight": "time(0)", "noon": "time(12, half=12)"}


def words_after(language: Language, letters: tuple[str, ...]) -> list[str]:
    """The words that follow a field in the locale's times, as "Uhr" follows the hour."""
    found = [
        visible(text)
        for fields in language.time_patterns()
        for (field, _), (_, text) in pairwise(fields)
        if field[:1] in letters and is_speakable(text)
    ]
    return list(dict.fromkeys(found))


def halves(language: Language) -> dict[int, list[str]]:
    """The parts of the day, each by the hour at which the twelve hours around it begin."""
    locale = language.locale
    names = language.day_periods("format")
    by_word: dict[str, int] = {}
    counts_to_twelve = language.counts_to_twelve()
    for period, half in ("am", 0), ("pm", 12):
        for word in names.get(period, []):
            # Where clocks count to 24, these letters are more likely a word, as the German "am" is.
            if counts_to_twelve or not word.isascii():
                by_word.setdefault(word, half)
    for period, rules in locale.day_period_rules.get(None, {}).items():
        for rule in rules:
            if "from" in rule and period in names:
                start, end = rule["from"] // _SECONDS_IN_HOUR, rule["before"] // _SECONDS_IN_HOUR
                middle = start + ((end - start) % 24 + 1) // 2
                by_word.setdefault(names[period][0], (middle - 6) % 24)
    found: dict[int, list[str]] = {}
    for word in filter(is_speakable, by_word):
        found.setdefault(by_word[word], []).append(visible(word))
    return found


def write_times(language: Language, module: Module) -> None:
    speller = language.speller
    hour_word = any_phrase(words_after(language, _HOUR_FIELDS))
    closing_word = any_of([hour_word, any_phrase(words_after(language, ("m",)))])
    hours = module.table("_hour_words", speller.table(speller.cardinals, range(25)))
    hour = module.rule(
        "_hour", [module.pattern("_hour_digits", r"[01]?\d|2[0-4]", "text"), hours], SUM
    )
    minutes = module.table("_minute_words", speller.table(speller.cardinals, range(60)))
    minute = module.rule("_minute", [module.pattern("_minute_digits", r"[0-5]?\d"), minutes], SUM)
    minute_word = any_phrase(
        [*words_after(language, ("m",)), *language.unit_words("duration-minute")]
    )

    own_dot = any(text == "." for _, text in language.time_patterns()[0])
    colon = r"\d\d?:\d\d(:\d\d)?" + r"|([01]?\d|2[0-4])\.[0-5]\d" * own_dot
    in_digits = module.pattern("_time_in_digits", colon, "time(text)")
    dotted = module.pattern("_dotted_time", r"([01]?\d|2[0-4])\.[0-5]\d", "time(text)")
    whole_hour = module.rule("_whole_hour", [hour], f"time({hour})")
    module.public("bare_time", [whole_hour, dotted])
    with_word = hour_word and joined(hour, hour_word) + then_maybe(
        f"{minute}{then_maybe(minute_word)}"
    )
    readings = [
        in_digits + then_maybe(closing_word),
        closing_word and joined(dotted, closing_word),
        module.rule("_hour_and_minute", [with_word], f"time({hour}, {minute})"),
    ]
    reading = module.rule("_reading", readings, SUM)

    parts = halves(language)
    half = module.table("_half_of_day", parts)
    either = module.rule("_any_reading", [reading, "bare_time"], SUM)
    with_half = [half and joined(either, half), half and joined(half, reading)]
    contexts = [language.day_periods(one) for one in ("format", "stand-alone")]
    named = {
        formula: [visible(names[period][0]) for names in contexts if period in names]
        for period, formula in _NAMED_HOURS.items()
    }
    in_half = module.rule("_time_in_half", with_half, f"time({either} or {reading}, half={half})")
    module.public("clock_time", [in_half, reading, module.table("_named_hour", named)])
    module.public("time", ["clock_time", "bare_time"])
    periods = [
        visible(words[0])
        for names in contexts
        for period, words in names.items()
        if re.fullmatch(r"\D+\d", period)
    ]
    module.public("day_period", [any_phrase(periods)], "")
