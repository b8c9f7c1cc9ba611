"""The bundled ATIS domain, beyond its suite."""

import re

import pytest

from helpers import summary


def test_twenty_thousand_words(atis):
    parse = atis.parse("flights from reno to fargo at five pm and also " * 2000)
    assert (len(parse.frames), parse.exact) == (2000, True)
    assert {len(frame.slots) for frame in parse.frames} == {3}


@pytest.mark.parametrize(
    "text",
    [
        "Tomorrow, from Reno, to Fargo.",
        "Tulsa, Oklahoma, to Boise, Idaho.",
        "I want to land in Reno. By 5 p.m.",
        "Arriving in Reno. Can it be before noon?",
        "Leaving at 7, no, 7:30.",
        "To Reno. No, Fargo.",
        "Returning on Monday, June 5th, 2034.",
        "I can't do Friday, so Sunday.",
    ],
)
def test_punctuation_changes_nothing(atis, text):
    bare = re.sub(r"[,.?](?= |$)", "", text).lower()
    assert summary(atis.parse(text)) == summary(atis.parse(bare)) != ""


@pytest.mark.parametrize(
    "text",
    [
        "to reno, staying five nights",
        "to reno for a meeting at nine",
        "to reno on june 4th, and back in three days",
    ],
)
def test_a_number_with_no_slot_is_left_in_doubt(atis, text):
    parse = atis.parse(text)
    assert parse.doubts
    assert not re.search("time|return", summary(parse))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("flights from boston to narnia", "narnia"),
        ("flights from boston to london", "london"),
        ("Cancel my flight to Denver.", "Cancel"),
        ("I need to change my flight to Reno.", "change"),
        ("How much is a bag on Delta?", "bag"),
        ("To Reno for a week.", "week"),
        ("To Reno in the summer.", "summer"),
        ("To Reno on July 2, and back a week later.", "week"),
        ("Nonstop to Reno, well, a stop is fine.", "stop"),
        ("I was on Delta before, so United to Reno.", "Delta"),
        ("To Reno for a 3pm meeting.", "3pm"),
        ("Where does Southwest fly from Reno?", "Where"),
        ("Which days does Delta fly to Reno?", "days"),
        ("To Reno with an infant.", "infant"),
        ("To Reno on a budget.", "budget"),
        ("To Reno in time for dinner.", "dinner"),
        ("Fares between 200 and 350 to Reno.", "350"),
        ("To Reno for about two fifty.", "fifty"),
        ("To Reno in March, on the second Tuesday.", "Tuesday"),
        ("From Reno to Lauderdale.", "Lauderdale"),
    ],
)
def test_what_no_slot_holds_raises_a_doubt(atis, text, words):
    assert any(words in doubt.text for doubt in atis.parse(text).doubts)


def test_a_likelier_city_that_is_unknown_raises_a_doubt(atis):
    parse = atis.parse_nbest([("to london", -0.1), ("to lansing", -1.1)])
    assert [doubt.reason for doubt in parse.doubts] == ["likelier hypothesis"]
