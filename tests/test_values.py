"""Typed values: the common English rules, formulas and converters."""

import json
import pickle
import random
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import cache

import pytest
from num2words import num2words

import slotnet
from helpers import domain, run, values
from slotnet import Money, OpenTime, Range

NOW = datetime(2031, 5, 6, 9, 30)  # A Tuesday.


@cache
def common(rule):
    return domain(f"%import common.en.{rule} -> s")


def read(rule, text):
    frames = common(rule).parse(text, now=NOW).frames
    return [slot.value for frame in frames for slot in frame.slots + frame.replaced]


def day(month, number, year=2031):
    return date(year, month, number)


CASES = {
    "numbers.number": {
        "under 1,000": 1000,
        "under $1,000.": 1000,
        "1.000,5": Decimal("1000.5"),
        "20.5": Decimal("20.5"),
        "two point two five": Decimal("2.25"),
        "minus five": -5,
        "-5": -5,
        "eleven hundred": 1100,
        "a thousand and one": 1001,
        "1.5 million": 1_500_000,
        "two and a half": Decimal("2.5"),
        "half a dozen": 6,
        "twenty uh one": 21,
        "zero": 0,
        "\u22125": -5,
    },
    "numbers.ordinal": {"21st": 21, "twenty-first": 21, "two hundredth": 200},
    "numbers.digit": {"oh": 0, "7": 7},
    "times.time": {
        "5pm": time(17),
        "5:30 p.m.": time(17, 30),
        "one oh five am": time(1, 5),
        "half past six in the morning": time(6, 30),
        "12 am": time(0),
        "12 pm": time(12),
        "noon": time(12),
        "quarter to one pm": time(12, 45),
        "quarter to midnight": time(23, 45),
        "17:30": time(17, 30),
        "05:30": time(5, 30),
        "05 : 30": time(5, 30),
        "5 : 30am": time(5, 30),
        "seventeen thirty": time(17, 30),
        "oh eight hundred": time(8),
        "1200 hours": time(12),
        "eleven at night": time(23),
        "tonight at eight": time(20),
        "at ten to six pm": time(17, 50),
        "five am i mean pm": time(17),
        "two at night": time(2),
        "five": OpenTime(5, 0),
        "5:30": OpenTime(5, 30),
        "half past six": OpenTime(6, 30),
        "quarter to one": OpenTime(12, 45),
    },
    "dates.date": {
        "tomorrow": day(5, 7),
        "tuesday": day(5, 6),
        "next tuesday": day(5, 13),
        "next friday": day(5, 9),
        "last tuesday": day(4, 29),
        "friday next week": day(5, 16),
        "christmas eve": day(12, 24),
        "thanksgiving": day(11, 27),
        "easter": day(3, 28, 2032),
        "May 3rd": day(5, 3, 2032),
        "may sixth": day(5, 6),
        "february 29th": day(2, 29, 2032),
        "the ninth of june twenty thirty five": day(6, 9, 2035),
        "on the thirty first please": day(5, 31),
        "friday the 13th": day(6, 13),
        "june third next year": day(6, 3, 2032),
        "two days after christmas": day(12, 27),
        "a week before easter": day(3, 21, 2032),
        "3/15": day(3, 15, 2032),
        "3/15/33": day(3, 15, 2033),
        "2031-12-01": day(12, 1),
        "a week from friday": day(5, 16),
        "three months ago": day(2, 6),
    },
    "dates.weekday": {"Tues": "tuesday"},
    "dates.month": {"May": "may", "sept": "september"},
    "dates.year": {"1991": 1991, "twenty twenty six": 2026, "two thousand and five": 2005},
    "durations.duration": {
        "an hour and a half": timedelta(minutes=90),
        "half an hour": timedelta(minutes=30),
        "quarter of an hour": timedelta(minutes=15),
        "1 1/2 hours": timedelta(minutes=90),
        "1 hour 30 minutes": timedelta(minutes=90),
        "two weeks": timedelta(days=14),
    },
    "durations.relative_time": {"in ten minutes": datetime(2031, 5, 6, 9, 40)},
    "money.money": {
        "$1,000": Money(1000, "dollar"),
        "forty euros and ten cents": Money("40.1", "euro"),
        "20 £": Money(20, "pound"),
        "a dollar fifty": Money("1.5", "dollar"),
        "half a dollar": Money("0.5", "dollar"),
        "50 cents": Money("0.5"),
    },
    "ranges.number_range": {
        "5-10": Range(5, 10),
        "between two and three thousand": Range(2000, 3000),
        "between fifty and two hundred": Range(50, 200),
    },
    "ranges.money_range": {
        "$5-10": Range(Money(5, "dollar"), Money(10, "dollar")),
        "$1-2 million": Range(Money(10**6, "dollar"), Money(2 * 10**6, "dollar")),
        "5 to 10 cents": Range(Money("0.05"), Money("0.10")),
    },
    "ranges.duration_range": {"two to three hours": Range(timedelta(hours=2), timedelta(hours=3))},
    "ranges.time_range": {
        "5-7pm": Range(time(17), time(19)),
        "between eleven and one pm": Range(time(11), time(13)),
        "9 am to 5": Range(time(9), time(17)),
        "from five to six": Range(OpenTime(5, 0), OpenTime(6, 0)),
    },
    "ranges.date_range": {
        "monday to friday": Range(day(5, 12), day(5, 16)),
        "from the 3rd to the 5th of june": Range(day(6, 3), day(6, 5)),
        "december 28 to january 3": Range(day(12, 28), day(1, 3, 2032)),
        "between june 3 and 5": Range(day(6, 3), day(6, 5)),
        "3-5 june": Range(day(6, 3), day(6, 5)),
        "june 28 to the 3rd": Range(day(6, 28), day(7, 3)),
        "next week": Range(day(5, 12), day(5, 18)),
        "in may": Range(day(5, 1), day(5, 31)),
    },
    "answers.yes_no": {
        "yeah": True,
        "of course not": False,
        "not sure": None,
        "that isn't right": False,
        "not at all correct": False,
    },
}


@pytest.mark.parametrize(
    ("rule", "text", "expected"),
    [(rule, *case) for rule, cases in CASES.items() for case in cases.items()],
)
def test_value_and_type(rule, text, expected):
    assert repr(read(rule, text)) == repr([expected])


@pytest.mark.parametrize(
    ("rule", "text"),
    [
        ("dates.date", "may i see the first flight"),
        ("dates.date", "the fifth floor in march"),
        ("dates.date", "may twenty twenty two"),
        ("ranges.date_range", "may i"),
        ("times.time", "seat 4A"),
        ("numbers.number", "gate B12"),
        ("durations.duration", "a second flight"),
    ],
)
def test_words_that_are_no_value(rule, text):
    assert read(rule, text) == []


@pytest.mark.parametrize(
    ("rule", "text", "error"),
    [
        ("dates.date", "february thirtieth", "there is no such date"),
        ("dates.date", "february 29 2031", "there is no such date"),
        ("dates.date", "may thirty two", "there is no such date"),
        ("ranges.date_range", "april 28 to 31", "there is no such date"),
        ("times.time", "29:00", "there is no such time"),
        ("durations.duration", "99999999999999 days", "it is too large"),
    ],
)
def test_a_value_that_does_not_exist(rule, text, error):
    (slot,) = common(rule).parse(text).to_dict()["frames"][0]["slots"]
    assert (slot["value"], slot["text"], slot["error"]) == (None, text, error)


def test_numbers_against_num2words():
    rng = random.Random(0)
    wide = [rng.randrange(10 ** rng.randint(4, 12)) for _ in range(1500)]
    for number in [*range(-20, 1200), *wide]:
        assert read("numbers.number", num2words(number)) == [number]
        assert read("numbers.number", f"{number:,}") == [number]
    for number in [*range(1, 1200), *(rng.randrange(1, 10**6) for _ in range(300))]:
        assert read("numbers.ordinal", num2words(number, to="ordinal")) == [number]
    for _ in range(300):
        number = Decimal(rng.randrange(10**6)) / 100
        assert read("numbers.number", num2words(number)) == [number]
    for year in range(1900, 2100):
        if year != 1900:
            assert read("dates.year", num2words(year, to="year")) == [year]


def test_a_run_of_number_words():
    parser = domain("%import common.en.numbers (number)\ns: number+")
    assert len(values(parser, "twenty one hundred two thousand five " * 40)) >= 40


def test_json_forms():
    said = {
        "numbers.number": {"20.5": 20.5, "9" * 30: "9" * 30, "0.1" + "0" * 20 + "1": None},
        "times.time": {"5pm": "17:00", "five": {"hour": 5, "minute": 0, "half": None}},
        "durations.duration": {"ninety seconds": "PT1M30S", "25 hours": "P1DT1H"},
        "ranges.date_range": {"june 3-5": {"start": "2031-06-03", "end": "2031-06-05"}},
    }
    for rule, cases in said.items():
        for text, expected in cases.items():
            parse = json.loads(json.dumps(common(rule).parse(text, now=NOW).to_dict()))
            assert parse["frames"][0]["slots"][0]["value"] == (expected or text)
    (slot,) = common("money.money").parse("€5").to_dict()["frames"][0]["slots"]
    assert (slot["value"], slot["currency"]) == (5, "euro")


def test_the_reference_time():
    parser = common("dates.date")
    before = date.today()
    assert before <= parser.parse("today").frames[0].slots[0].value <= date.today()
    for now in NOW, NOW.date(), "2031-05-06":
        assert values(parser, "tomorrow", now=now) == ["s=2031-05-07"]
    assert pickle.loads(pickle.dumps(parser.parse("tomorrow", now=NOW))).frames[0].slots[
        0
    ].value == day(5, 7)
    with pytest.raises(slotnet.InputError, match="now must be a date"):
        parser.parse("tomorrow", now="soon")


def test_the_reference_time_on_the_command_line():
    lines = '{"text": "tomorrow"}\n{"text": "tomorrow", "now": "2040-01-01"}\n'
    done = run("parse", "atis", "--input-format", "jsonl", "--now", "2031-05-06", stdin=lines)
    found = [
        json.loads(line)["frames"][0]["slots"][0]["value"] for line in done.stdout.splitlines()
    ]
    assert found == ["2031-05-07", "2040-01-02"]


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        (
            "Flights to St. Louis on May 3rd at 5:30 p.m., under $1,000.",
            "flights to saint louis on may third at five thirty p m under one thousand dollars",
        ),
        (
            "Round-Trip, First-Class on Flight 1542, Tuesday Morning.",
            "round trip first class on flight fifteen forty two tuesday morning",
        ),
    ],
)
def test_a_recognisers_text_gives_the_values_of_speech(atis, written, spoken):
    assert values(atis, written) == values(atis, spoken)
    assert len(values(atis, written)) >= 5


def test_a_leaf_that_only_uses_a_number_stays_text():
    parser = domain('%import common.en.numbers (number)\n!s: number "pm"')
    assert values(parser, "five pm") == ["s=five pm"]


def test_an_added_alternative_with_no_formula_is_its_text():
    parser = domain('%import common.en.numbers (number)\n%extend number: "umpteen"', "number")
    assert values(parser, "umpteen") == ["number=umpteen"]


@pytest.mark.parametrize(
    ("grammar", "compose", "text", "expected"),
    [
        ('s: n "dozen"\nn: /\\d+/', "n: number(text), s: n * 12", "2 dozen", 24),
        ('s: _a _b?\n_a: "x"\n_b: "y"', "_a: 2, _b: 3, s: _a * _b", "x", 2),
        ("s: n+\nn: /\\d/", "s: join(n)", "4 0 4", "404"),
        ('s: "a" -> one | "b" -> two', "one: 1, two: true", "b", True),
        ('s: "x"', "s: 'money(5, None)'", "x", Money(5)),
        ('s: "x" | "y"', "s: None", "x", None),
        ("s: /[\\d.,]+/", """s: 'number(text, ",")'""", "1.000", 1000),
        ("s: /[\\d.,]+/", """s: 'number(text, ",")'""", "1.000,5", Decimal("1000.5")),
        ('%declare _N\ns: _N "張"', "_N: {2: [兩, 二]}", "我要兩張票", 2),
        ('s: n "張"\nn: /\\d+/', "n: number(text)", "买12張票", 12),
    ],
)
def test_formulas(grammar, compose, text, expected):
    (slot,) = domain(grammar, more=f"compose: {{{compose}}}").parse(text).frames[0].slots
    assert repr(slot.value) == repr(expected)


def test_a_formula_over_a_deep_tree():
    parser = domain('s: s _x | "go" _x\n_x: "x"', more="compose: {_x: 1, s: s + _x}")
    assert values(parser, "go " + "x " * 5000) == ["s=5000"]


def test_formulas_beside_a_grammar_go_where_it_is_imported(write):
    write("eggs.lark", 'eggs: "dozen"')
    write("eggs.values.yaml", "compose: {eggs: 12}")
    write("d.yaml", "{grammar: main.lark, frames: {f: {slots: [s]}}}")
    write("main.lark", "%import .eggs.eggs -> s")
    assert values(slotnet.load("d.yaml"), "dozen") == ["s=12"]
    write("eggs.values.yaml", "compose: {eggs: 13}")
    assert values(slotnet.load("d.yaml"), "dozen") == ["s=13"]


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("cuont * 2", "no part named 'cuont'.*did you mean 'count'"),
        ("nubmer(text)", "no function named 'nubmer'.*did you mean 'number'"),
        ("days(1, 2)", "too many positional"),
        ("count *", "this is no formula"),
        ("__import__('os').getcwd()", "cannot hold"),
        ("count.real", "cannot hold"),
        ("9 ** 9 ** 9", "cannot hold"),
        ("1" + " + 1" * 100, "nests too deep"),
    ],
)
def test_a_bad_formula_is_reported_at_its_line(formula, message):
    with pytest.raises(slotnet.GrammarError, match=f"(?s)<frames>:3:.*{message}"):
        domain("s: count\ncount: /\\d/", more=f"compose:\n  s: {formula}")


def test_converters(atis):
    parser = atis.with_converters({"city_name": len}).with_converters(
        {"toloc.city_name": str.upper}
    )
    assert values(parser, "from reno to fargo") == ["fromloc.city_name=4", "toloc.city_name=FARGO"]
    assert values(pickle.loads(pickle.dumps(parser)), "from reno") == ["fromloc.city_name=4"]
    assert values(atis, "from reno") == ["fromloc.city_name=Reno"]
    assert values(atis.with_converters({"toloc": len}), "to reno") == ["toloc.city_name=4"]
    with pytest.raises(slotnet.InputError, match="did you mean 'city_name'"):
        atis.with_converters({"cityname": len})


def test_a_converter_that_raises_names_its_slot_and_the_batch_goes_on(atis):
    parser = atis.with_converters({"city_name": {"Reno": "RNO"}.__getitem__})
    with pytest.raises(slotnet.ConversionError, match=r"'toloc\.city_name' failed on 'fargo'"):
        parser.parse("to fargo")
    bad, good = parser.parse_many(["to fargo", "to reno"])
    assert "toloc.city_name" in bad.error
    assert good.frames[0].slots[0].value == "RNO"
