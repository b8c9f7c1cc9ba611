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
