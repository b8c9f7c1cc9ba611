"""The common English rules on whole expressions: periods, offsets, zones and open ranges."""

import json
import pickle
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo

import pytest
from dateutil import rrule
from dateutil.relativedelta import relativedelta

from helpers import domain, values
from slotnet import OpenDateTime, OpenTime, Range

NOW = datetime(2031, 5, 6, 9, 30)  # A Tuesday.
NEW_YORK = ZoneInfo("America/New_York")
FILE_OF = {
    rule: file
    for file, rules in {
        "numbers": "number ordinal",
        "money": "money",
        "dates": "date",
        "times": "time",
        "durations": "duration relative_time",
        "moments": "date_time date_time_range",
        "ranges": "number_range money_range duration_range time_range date_range",
    }.items()
    for rule in rules.split()
}


@cache
def parser_of(*rules):
    imports = [f"%import common.en.{FILE_OF[rule]} ({rule})" for rule in rules]
    return domain("\n".join(imports), ", ".join(rules))


def slots(rule, text, now=NOW):
    frames = parser_of(rule).parse(text, now=now).frames
    return [slot for frame in frames for slot in frame.slots + frame.replaced]


def value(rule, text, now=NOW):
    (slot,) = slots(rule, text, now)
    assert slot.error is None
    return slot.value


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("tomorrow at 5", ["date=2031-05-07", "time=5:00?"]),
        ("friday night at 11", ["date=2031-05-09", "time=23:00"]),
        ("8 tomorrow morning", ["time=08:00", "date=2031-05-07"]),
        ("this evening at 7", ["date=2031-05-06", "time=19:00"]),
        ("tomorrow afternoon", ["date=2031-05-07", "time_range=12:00/18:00"]),
        ("saturday 5-7pm", ["date=2031-05-10", "time_range=17:00/19:00"]),
    ],
)
def test_a_date_and_a_time_still_fill_a_slot_each(text, expected):
    assert values(parser_of("date", "time", "time_range"), text, now=NOW) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3/4", "date=2032-03-04"),
        ("under 400 dollars", "money_range=<400"),
        ("since 2019", "date_range=2019-01-01/"),
        ("twenty-one", "number=21"),
        ("2031-06-03", "date=2031-06-03"),
        ("dec-2031", "date_range=2031-12-01/2031-12-31"),
        ("this evening", "time_range=2031-05-06T18:00/2031-05-07T00:00"),
    ],
)
def test_every_kind_in_one_frame(text, expected):
    rules = [rule for rule in FILE_OF if not rule.startswith("date_time")]
    assert values(parser_of(*rules), text, now=NOW) == [expected]


def test_nth_weekdays_against_dateutil():
    ranks = {"first": 1, "second": 2, "fourth": 4, "last": -1, "second to last": -2}
    for first in rrule.rrule(rrule.MONTHLY, datetime(2031, 1, 1), count=24):
        for number, name in enumerate(["monday", "tuesday", "wednesday", "thursday", "friday"]):
            for rank, nth in ranks.items():
                days = rrule.rrule(rrule.MONTHLY, first, byweekday=rrule.weekday(number, nth))
                assert value("date", f"the {rank} {name} of {first:%B %Y}") == days[0].date()


def test_numbered_weeks_are_those_of_iso_8601():
    for year in range(2025, 2040):
        for week in 1, 30, 52:
            ends = [date.fromisocalendar(year, week, day) for day in (1, 7)]
            assert value("date_range", f"week {week} of {year}") == Range(*ends)


def test_business_days_against_dateutil():
    for today in rrule.rrule(rrule.DAILY, NOW, count=7):
        days = rrule.rrule(rrule.DAILY, today + timedelta(1), byweekday=range(5))
        for count in range(1, 13):
            assert value("date", f"in {count} business days", today) == days[count - 1].date()


def test_a_period_is_the_first_that_is_not_over():
    for today in rrule.rrule(rrule.DAILY, datetime(2031, 12, 1), count=500):
        for text in "in february", "this winter", "this weekend", "q4":
            start, end = value("date_range", text, today)
            assert today.date() <= end < today.date() + timedelta(366)
            assert value("date_range", text, start) == (start, end)


@pytest.mark.parametrize(
    ("rule", "text", "error"),
    [
        ("date", "the fifth monday of may 2031", "there is no such date"),
        ("date", "the 31st of next month", "there is no such date"),
        ("date", "in a day and a half", "a date can only move by whole days"),
        ("date_range", "from 2020 to 2010", "the range ends before it starts"),
        ("time", "5pm utc+99", "there is no such time zone"),
        ("number", "1e99999", "the number has more than 1,000 digits"),
    ],
)
def test_a_value_that_does_not_exist(rule, text, error):
    assert [(slot.value, slot.error) for slot in slots(rule, text)] == [(None, error)]


@pytest.mark.parametrize(
    ("text", "real_hours", "clock"),
    [
        ("in two hours", 2, time(4, 30)),
        ("in 24 hours", 24, time(2, 30)),
        ("in a day", 23, time(1, 30)),
    ],
)
def test_hours_are_real_time_when_the_clocks_change(text, real_hours, clock):
    now = datetime(2027, 3, 14, 1, 30, tzinfo=NEW_YORK)
    then = value("relative_time", text, now)
    assert then.astimezone(UTC) - now.astimezone(UTC) == timedelta(hours=real_hours)
    assert (then.time(), then.tzinfo) == (clock, NEW_YORK)


def test_an_open_time_keeps_its_zone():
    said = value("time", "five eastern time")
    assert (tuple(said), said.pm) == ((5, 0), time(17, tzinfo=NEW_YORK))
    assert said != OpenTime(5, 0)
    assert pickle.loads(pickle.dumps(said)).tzinfo == NEW_YORK
    moment = value("date_time", "tomorrow at five eastern time")
    assert isinstance(moment, OpenDateTime)
    assert moment.am == datetime(2031, 5, 7, 5, tzinfo=NEW_YORK)


def test_months_are_added_by_the_calendar():
    length = value("duration", "a month and two days")
    assert length == relativedelta(months=1, days=2)
    assert value("date", "in a month", date(2031, 1, 31)) == date(2031, 2, 28)


@pytest.mark.parametrize(
    ("rule", "text", "expected"),
    [
        ("number_range", "under 9", {"start": None, "end": 9, "strict": True}),
        ("number_range", "at least 9", {"start": 9, "end": None}),
        ("date_range", "before friday", {"start": None, "end": "2031-05-08"}),
        ("duration", "a year and a half", "P1Y6M"),
        ("time", "5pm est", "17:00[America/New_York]"),
        ("time", "5 est", {"hour": 5, "minute": 0, "half": None, "zone": "America/New_York"}),
        ("date_time", "today at 5pm est", "2031-05-06T17:00-04:00"),
        ("date_time", "today at 5", {"date": "2031-05-06", "hour": 5, "minute": 0, "half": None}),
    ],
)
def test_json_forms(rule, text, expected):
    (slot,) = slots(rule, text)
    assert json.loads(json.dumps(slot.to_dict()))["value"] == expected


def test_a_rule_that_reads_a_hyphen_leaves_cut_offs_alone():
    parser = domain('s: "bos" | "boston"\nspan: /\\d/ "-" /\\d/', "s, span")
    assert [slot.text for slot in parser.parse("bos- 1 - 2").frames[0].slots] == ["1 - 2"]
