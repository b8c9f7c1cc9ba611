"""Write dates.lark: weekdays, months, relative days, and dates in the locale's order."""

from __future__ import annotations

from collections.abc import Iterator

from slotnet.grammar.lark_writer import quoted
from slotnet.languages.cldr import Fields, Language
from slotnet.languages.module import SUM, Module, any_phrase, joined, then_maybe
from slotnet.languages.numbers import ordinal_in_digits
from slotnet.languages.spelling import is_speakable, visible, writings

_DAYS = range(1, 32)
_YEARS = range(1900, 2100)
_YEAR = r"(19|20)\d\d"
_SEPARATORS = "./-"


def weekday_names(language: Language) -> dict[int, list[str]]:
    """Short names are other words too, as "so" and "mar" are, except in a script with no spaces."""
    names = language.weekdays("wide")
    for day, short in (
        language.weekdays("abbreviated").items() if language.speller.is_unspaced else ()
    ):
        names[day] += [one for one in short if len(one) > 1 and "." not in one]
    return names


def write_dates(language: Language, module: Module) -> None:
    _write_names(language, module)
    _write_days_and_years(language, module)
    near = {f"today + days({away})": words for away, words in language.near_days().items()}
    module.public("relative_day", [module.table("_near_day", near)])
    stated = module.rule(
        "_stated_day", [*_in_words(language, module), *_in_digits(language, module)], SUM
    )
    day = f"({stated} | relative_day)"
    checked = [joined("weekday_number", day), joined(day, "weekday_number")]
    alternatives = [
        "relative_day",
        stated,
        module.rule(
            "_checked_day", checked, f"on_weekday({stated} or relative_day, weekday_number)"
        ),
        module.rule("_day_of_week", ["weekday_number"], "date(weekday=weekday_number)"),
        *_shifted(language, module),
    ]
    module.public("date", alternatives)


def _write_names(language: Language, module: Module) -> None:
    for rule, names in ("weekday", weekday_names(language)), ("month", language.months("wide")):
        table = module.table(f"_{rule}_name", names)
        texts = ", ".join(quoted(them[0].lower()) for them in names.values())
        module.public(f"{rule}_number", [table])
        for name in [rule] if rule == "weekday" else [rule, f"unmistakable_{rule}"]:
            module.public(name, [table], f"choose({table}, {texts})")


def _write_days_and_years(language: Language, module: Module) -> None:
    speller = language.speller
    digits = module.pattern("_day_digits", r"0?[1-9]|[12]\d|3[01]")
    ordinals = module.table("_ordinal_day_words", speller.table(speller.ordinals, _DAYS))
    module.public("ordinal_day", [ordinals, *ordinal_in_digits(language, module, digits)])
    module.public(
        "cardinal_day",
        [module.table("_day_words", speller.table(speller.cardinals, _DAYS)), digits],
    )
    spelt = speller.table(speller.cardinals[:1], _YEARS)
    for year, forms in spelt.items():
        if speller.is_unspaced:  # It is said digit by digit, where unicode-rbnf loses the zeros.
            forms += writings(
                ["".join(speller.forms(speller.cardinals, int(x))[0] for x in str(year))]
            )
        else:
            forms += writings(speller.forms(speller.public("spellout-numbering-year"), year))
    years = module.table("_year_words", spelt)
    module.public("year", [module.pattern("_year_digits", _YEAR), years])


def _order(fields: Fields) -> str:
    """The day, month and year as the letters d, M and y, in the pattern's order."""
    return "".join(field[0] for field, _ in fields if field[:1] in ("d", "M", "L", "y")).replace(
        "L", "M"
    )


def _is_numeric(fields: Fields) -> bool:
    """Whether the pattern has no name of a month, and no word between its numbers."""
    numbers = [at for at, (field, _) in enumerate(fields) if field[:1] in ("d", "M", "L", "y")]
    inside = fields[numbers[0] : numbers[-1] + 1]
    return not any(field[:3] in ("MMM", "LLL") or is_speakable(text) for field, text in inside)


def _in_words(language: Language, module: Module) -> Iterator[str | None]:
    """Dates with a month's name, or with a word after the month's number."""
    speller = language.speller
    short = module.table("_short_month", language.months("abbreviated"))
    named = module.rule("_named_month", ["month_number", short], SUM)
    words = module.table("_month_words", speller.table(speller.cardinals, range(1, 13)))
    counted = module.rule(
        "_counted_month", [module.pattern("_month_digits", "0?[1-9]|1[0-2]"), words], SUM
    )
    day = module.rule("_day_of_month", ["ordinal_day", "cardinal_day"], SUM)
    for fields in language.date_patterns():
        if _is_numeric(fields) or not {"d", "M"} <= {*_order(fields)}:
            continue
        has_name = any(field[:3] in ("MMM", "LLL") for field, _ in fields)
        month = named if has_name else counted
        items: list[str] = []
        for field, text in fields:
            rule = {"d": day, "M": month, "L": month, "y": "year"}.get(field[:1])
            if rule:
                items.append(rule)
            elif items and is_speakable(text):
                word = quoted(visible(text))
                is_needed = items[-1] == month and not has_name
                items[-1] = joined(items[-1], word) if is_needed else items[-1] + then_maybe(word)
        year = "year=year, " if "y" in _order(fields) else ""
        yield module.rule(
            "_date_in_words", [joined(*items)], f"date({year}month={month}, day={day})"
        )


def _in_digits(language: Language, module: Module) -> Iterator[str | None]:
    """With a year, any usual separator will do. Without one, only the locale's own."""
    numeric = [one for one in language.date_patterns() if _is_numeric(one)]
    orders = [order for order in map(_order, numeric) if len(order) == 3]
    year_first = next((order for order in orders if order[0] == "y"), "yMd")
    year_last = next((order for order in orders if order[2] == "y"), None)
    yield _numeric_date(module, "yMd", "-")
    for order in filter(None, [year_first, year_last]):
        for separator in _SEPARATORS:
            if (order[0], separator) != ("y", "-"):
                yield _numeric_date(module, order, separator)
    for fields in numeric:
        marks = visible("".join(text for _, text in fields)).replace(" ", "")
        if len(_order(fields)) == 2 and marks[:1] in (".", "/", "-"):
            yield _numeric_date(module, _order(fields), marks[0], marks.endswith(".."))


def _numeric_date(
    module: Module, order: str, separator: str, ends_in_dot: bool = False
) -> str | None:
    """With dots and no spaces, a date is one word. Otherwise each of its numbers is a word."""
    regexes = {"d": r"\d\d?", "M": r"\d\d?", "y": _YEAR if order[0] == "y" else rf"({_YEAR}|\d\d)"}
    if len(order) == 2:  # With no year, it might be a fraction or a decimal, so it must be a date.
        is_padded = separator != "/" and not ends_in_dot
        zero = "0" if is_padded else "0?"
        regexes = {"d": rf"({zero}[1-9]|[12]\d|3[01])", "M": f"({zero}[1-9]|1[0-2])"}
    each = [module.pattern("_number_in_date", regexes[letter], "") for letter in order]
    alternatives = [f" {quoted(separator)} ".join(each)]
    if separator == ".":
        alternatives.append(
            module.pattern("_dotted_date", r"\.".join(map(regexes.__getitem__, order)), "")
        )
    values = {letter: f"digits(text, {at})" for at, letter in enumerate(order, start=1)}
    year = f"year=full_year({values['y']}, today), " if "y" in order else ""
    ended = [one + ' "."' * ends_in_dot for one in alternatives]
    return module.rule(
        "_date_in_digits", ended, f"date({year}month={values['M']}, day={values['d']})"
    )


def _shifted(language: Language, module: Module) -> Iterator[str | None]:
    """A count of days or weeks from today, as in "in 3 days"."""
    speller = language.speller
    words = module.table("_count_words", speller.table(speller.cardinals, range(1, 100)))
    count = module.rule("_count_of_days", [module.pattern("_count_digits", r"\d{1,3}"), words], SUM)
    for unit in "day", "week":
        for direction, sign in ("future", "+"), ("past", "-"):
            sides = [one.split("{0}") for one in language.shifts(unit, direction) if "{0}" in one]
            alternatives = [
                joined(_said(before), count, _said(after))
                for before, after in sides
                if not {"+", "-"} & {*before[-1:]}  # CLDR's stand-in for a missing translation
            ]
            yield module.rule("_shifted_day", alternatives, f"today {sign} {unit}s({count})")


def _said(text: str) -> str | None:
    return any_phrase([visible(text)] * is_speakable(text))
