"""A typed value that is only a part of a longer expression has no value."""

import pytest

import slotnet
from helpers import domain

NARROW = {
    "number": "%import common.en.numbers (digit)\n!s: digit",
    "date": "%import common.en.dates (relative_day)\n!s: relative_day",
    "duration": 's: "an" "hour"',
    "time": 's: "six"',
}
COMPOSE = {"duration": "compose: {s: hours(1)}", "time": "compose: {s: time(6)}"}


def slots(kind, text, more=""):
    parse = domain(NARROW[kind], more=f"{COMPOSE.get(kind, '')}\n{more}").parse(text)
    return parse, [slot for frame in parse.frames for slot in frame.slots]


@pytest.mark.parametrize(
    ("kind", "text", "whole"),
    [
        ("number", "about two quintillion", "two quintillion"),
        ("number", "forty two", "forty two"),
        ("number", "it is three and a half", "three and a half"),
        ("number", "the score was 3/7", "3/7"),
        ("date", "a fortnight from today", "fortnight from today"),
        ("date", "the thursday after tomorrow", "thursday after tomorrow"),
        ("duration", "three quarters of an hour", "quarters of an hour"),
        ("duration", "an hour and uh ten minutes", "an hour and uh ten minutes"),
        ("time", "at twenty past six", "twenty past six"),
        ("time", "six pm", "six pm"),
    ],
)
def test_a_part_has_no_value_and_says_why(kind, text, whole):
    parse, found = slots(kind, text)
    assert [(one.value, one.error) for one in found] == [(None, f'it is only a part of "{whole}"')]
    assert "no value" in [one.reason for one in parse.doubts]


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("number", "two tickets and a coffee"),
        ("number", "i need two. Hundreds are left"),
        ("date", "from today"),
        ("duration", "wait for an hour and then call"),
        ("time", "at six in the kitchen"),
    ],
)
def test_a_value_that_stands_alone_keeps_it(kind, text):
    (slot,) = slots(kind, text)[1]
    assert slot.error is None
    assert slot.value is not None


def test_a_domain_adds_phrases_from_a_file(tmp_path):
    file = tmp_path / "wholes.yaml"
    file.write_text("classes: {term: [semester]}\ndate: {before: ['<term> after']}")
    (slot,) = slots("date", "the semester after today", f"wholes: {file}")[1]
    assert slot.error == 'it is only a part of "semester after today"'


@pytest.mark.parametrize(
    "wholes",
    [
        "{dates: {before: [a]}}",
        "{date: {beside: [a]}}",
        "{date: {before: ['<no_such_class> after']}}",
        "{date: {before: [of the]}}",
        "{date: {before: ['<weekday>? of']}}",
        "{telling: [no_such_class]}",
        "[a, b]",
        "missing.yaml",
    ],
)
def test_a_fault_is_reported_at_its_place(wholes):
    with pytest.raises(slotnet.GrammarError) as fault:
        slots("date", "today", f"wholes: {wholes}")
    assert fault.value.line == 3


def test_a_long_run_of_parts():
    (slot,) = slots("number", "two hundred " * 4000)[1]
    assert slot.value is None
