"""The common rules on the numbers, money, dates and times of Recognizers-Text's suite.

Every third phrase is held back: it is counted, and never shown.
"""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import cache
from typing import Any

import slotnet
from benchmarks.measure import Setting, best_of, cpu_seconds, header, rate, row
from slotnet.support.bundled import GRAMMARS
from slotnet.values.forms import shown
from slotnet.values.lengths import beside_months, has_months, months_in

LANGUAGES = "en", "es"
RULES_OF_KIND = {
    "number": ["numbers.number"],
    "ordinal": ["numbers.ordinal"],
    "money": ["money.money"],
    "date": ["dates.date"],
    "time": ["moments.date_time", "times.time", "durations.relative_time"],
    "duration": ["durations.duration"],
    "range": ["ranges.date_range", "moments.date_time_range", "ranges.time_range"],
}
OUTCOMES = "right", "wrong", "no value"

_WEEKDAY = r"\b((mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|wed|thu|thurs?|fri|sat|sun)\b"
_MONTH = r"\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_PERIOD = rf"({_MONTH}|\bq\d)"
_YEAR = r"(\W+((of|in) )?\d{4})?"
_TO = r"( (to|and|through|till|until|-) |-)"

_WEEKDAY_ES = r"\b(lunes|martes|mi[eé]rcoles|jueves|viernes|s[aá]bado|domingo)"
_MONTH_ES = r"\b(ene|feb|mar|abr|may|jun|jul|ago|sep|oct|nov|dic)[a-z]*\.?"
_PERIOD_ES = rf"({_MONTH_ES}|\bt\d|\w+ trimestre)"
_YEAR_ES = r"(\W+((del?|en) )?\d{4})?"
_TO_ES = r"( (a|al|y|hasta|-) |-)"


def _saying(pattern: str, kind: str | None = None) -> Callable[[dict], object]:
    return lambda case: kind in (None, case["kind"]) and re.search(pattern, case["text"])


def _is_past_unless(looking_back: str) -> Callable[[dict], object]:
    """Whether only past dates are accepted, though the phrase has no year and no word for that."""

    def test(case: dict) -> bool:
        said = rf"{looking_back}|\d{{4}}|\w[-/]\w+[-/]\d\d$| (of|del?) \d\d$"
        days = re.findall(r"\d{4}-\d\d-\d\d", str(case["any_of"]))
        return bool(days) and max(days) < case["now"][:10] and not re.search(said, case["text"])

    return test


_ENGLISH = {
    "next and last friday are the nearest": _saying(
        rf"\b(next|following|last|previous) {_WEEKDAY}(?! (of|in) )"
    ),
    "a range includes its last month, quarter or year": _saying(
        rf"({_PERIOD}{_YEAR}{_TO}(\d{{4}}\W)?{_PERIOD}{_YEAR}|\d{{4}}{_TO}\d{{4}})$", "range"
    ),
    "a date with no year is never past": _is_past_unless(
        r"last|past|previous|prior|ago|before|earlier|since|yesterday|today|now|this (week|year)"
        r"|hundred|thousand|nineteen |week \d"
    ),
    "the middle or end of a period is one of its days": _saying(
        rf"(middle|end) of .*{_TO}|{_TO}(the )?middle of", "range"
    ),
    "a night runs into the next day": _saying(r"night (at|around) ([1-4]|12)(\s?am)?$"),
    "this 5/3 is never past": _saying(r"\bthis \d+/"),
    "a week that starts on a day has seven from it": _saying(r"^the week (begin|start|commenc)"),
    "earlier and later count from today": _saying(r"^(earlier|later) this"),
}
_SPANISH = {
    "next and last friday are the nearest": _saying(
        rf"pr[oó]ximo {_WEEKDAY_ES}|{_WEEKDAY_ES} (pasado|siguiente|anterior|pr[oó]ximo)"
    ),
    "a range includes its last month, quarter or year": _saying(
        rf"({_PERIOD_ES}{_YEAR_ES}{_TO_ES}(\d{{4}}\W)?{_PERIOD_ES}{_YEAR_ES}|\d{{4}}{_TO_ES}\d{{4}})$",
        "range",
    ),
    "a date with no year is never past": _is_past_unless(
        r"pasad|[uú]ltim|anterior|hace|antes|atr[aá]s|temprano|ayer|anoche|hoy|ahora|esta |año"
        r"|mil|semana \d"
    ),
    "earlier and later count from today": _saying(
        r"^m[aá]s (temprano|tarde) (de |en )?(est|la|el)"
    ),
    "this 5/3 is never past": _saying(r"\beste \d+/"),
    "a week that starts on a day has seven from it": _saying(
        r"^la semana que (comienza|empieza|va)"
    ),
    "midnight ends its day": _saying(r". a las 24$"),
    "$ names no currency": _saying(r"^\$[^$]*(\d|mil|millones|mill[oó]n)$", "money"),
}
DEFINED_OTHERWISE: dict[str, dict[str, Callable[[dict], object]]] = {
    "en": _ENGLISH,
    "es": _SPANISH,
}
"""By language, each convention in docs/measurements.md that the suite does not share, with a
test of whether a case depends on it. A test sees the case alone, never what slotnet made of it."""


@cache
def parser_for(language: str, kinds: tuple[str, ...]) -> slotnet.Parser:
    paths = [path for kind in kinds for path in RULES_OF_KIND[kind]]
    paths = [p for p in paths if (GRAMMARS / f"common/{language}/{p.split('.')[0]}.lark").exists()]
    slots = ", ".join(path.split(".")[1] for path in paths)
    return slotnet.load(
        grammar="\n".join(f"%import common.{language}.{path}" for path in paths),
        frames=f"{{language: {language}, frames: {{value: {{slots: [{slots}]}}}}}}",
    )


def values_read(language: str, case: dict) -> list[Any]:
    parse = parser_for(language, (case["kind"],)).parse(case["text"], now=case["now"])
    slots = [slot for frame in parse.frames for slot in [*frame.slots, *frame.replaced]]
    return [slot.value for slot in slots if slot.error is None]


def outcome(values: list[Any], case: dict) -> str:
    """A phrase that gives several values was read in parts, which is wrong."""
    if not values:
        return "no value"
    is_right = len(values) == 1 and any(agrees(values[0], one) for one in case["any_of"])
    return "right" if is_right else "wrong"


def agrees(value: Any, expected: Any) -> bool:
    if isinstance(expected, str):
        if isinstance(value, int | Decimal):
            return math.isclose(value, float(expected.replace(",", ".")), rel_tol=1e-9)
        return expected in _spellings(value)
    if "amount" in expected:
        is_same_currency = getattr(value, "currency", None) == expected["currency"]
        return is_same_currency and agrees(value, str(expected["amount"]))
    if "seconds" in expected:
        return _seconds(value) == float(expected["seconds"])
    return isinstance(value, slotnet.Range) and all(
        end is None if expected.get(name) is None else agrees(end, expected[name])
        for name, end in value._asdict().items()
    )


def _spellings(value: Any) -> Iterator[str]:
    """The suite lists both halves of the day for an open time."""
    if isinstance(value, slotnet.OpenTime | slotnet.OpenDateTime):
        yield from (*_spellings(value.am), *_spellings(value.pm))
    elif isinstance(value, datetime | time):
        yield str(value.replace(tzinfo=None))
    elif isinstance(value, date):
        yield str(value)


def _seconds(length: Any) -> float | None:
    """The suite counts 365 days to a year, and 30 to a month."""
    if not (isinstance(length, timedelta) or has_months(length)):
        return None
    years, months = divmod(months_in(length), 12)
    return (beside_months(length) + timedelta(365 * years + 30 * months)).total_seconds()


def convention_of(language: str, case: dict) -> str | None:
    return next((name for name, test in DEFINED_OTHERWISE[language].items() if test(case)), None)


def score(language: str, part: str, cases: list[dict]) -> list[str]:
    """Print the rows of one part, and give a line for each case that is not right."""
    everything: Counter[str] = Counter()
    kept: Counter[str] = Counter()
    left_out: Counter[str] = Counter()
    mistakes = []
    for case in cases:
        values = values_read(language, case)
        result = outcome(values, case)
        everything[result] += 1
        if convention := convention_of(language, case):
            left_out[convention] += 1
            continue
        kept[result] += 1
        if result != "right":
            found = ", ".join(map(shown, values))
            said = f"{case['kind']} '{case['text']}' on {case['now'][:10]}"
            mistakes.append(f"- {result}: {said}: {found or '-'}, not {case['any_of'][-1]}")
    reasons = "; ".join(f"{name}: {count}" for name, count in left_out.items())
    for counts, omitted in [(everything, "nothing"), *([(kept, reasons)] if reasons else [])]:
        shares = [f"{counts[one]} ({counts[one] / counts.total():.1%})" for one in OUTCOMES]
        row(language, part, counts.total(), *shares, omitted)
    return mistakes


def _parts(setting: Setting, language: str) -> tuple[list[dict], list[dict]]:
    cases = setting.records(f"data/values/{language}.jsonl")
    return [case for index, case in enumerate(cases) if index % 3 != 2], cases[2::3]


def accuracy(setting: Setting) -> None:
    header("Language", "Part", "Phrases", *map(str.capitalize, OUTCOMES), "Left out")
    mistakes = []
    for language in LANGUAGES:
        studied, held_back = _parts(setting, language)
        score(language, "held back", held_back)
        mistakes += score(language, "studied", studied)
    print("", *mistakes, sep="\n")


def speed(setting: Setting) -> None:
    """Each reads the English dates, times, durations and ranges, and is not told which is which."""
    from dateparser.date import DateDataParser
    from recognizers_date_time import DateTimeRecognizer

    kinds = "date", "time", "duration", "range"
    cases = [case for case in _parts(setting, "en")[0] if case["kind"] in kinds]
    texts = [case["text"] for case in cases]
    now = datetime(2031, 5, 6, 9, 30)
    parser = parser_for("en", kinds)
    dates = DateDataParser(languages=["en"], settings={"RELATIVE_BASE": now})
    model = DateTimeRecognizer("en-us").get_datetime_model()
    readers: dict[str, Callable[[str], object]] = {
        "dateparser": dates.get_date_data,
        "recognizers-text": lambda text: model.parse(text, now),
        "slotnet": lambda text: [
            slot.value for frame in parser.parse(text, now=now).frames for slot in frame.slots
        ],
    }
    timers = [
        lambda read=read: cpu_seconds(lambda: list(map(read, texts))) / len(texts)
        for read in readers.values()
    ]
    *others, ours = best_of(5, *timers)
    header("Peer", "Its phrases/s", "slotnet's", "Ratio")
    for name, theirs in zip(readers, others, strict=False):
        row(name, rate(theirs), rate(ours), f"{theirs / ours:.0f}x")
        setting.speedups[f"{name}, dates and times"] = theirs / ours
