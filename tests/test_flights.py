"""The bundled flights domain, beyond its suite."""

import csv
import datetime
import re

import pytest
import yaml

import slotnet
from helpers import ROOT

NOW = datetime.datetime(2031, 5, 6, 9, 30)
LISTS = ROOT / "grammars/flights/lists"
SUITE = yaml.load((ROOT / "frames/flights.tests.yaml").read_text("utf-8"), yaml.BaseLoader)


@pytest.fixture(scope="module")
def flights():
    return slotnet.load("flights")


def values(parser, text, **options):
    (frame,) = parser.parse(text, now=NOW, **options).frames
    return frame.values


def entries(name):
    lines = (LISTS / name).read_text("utf-8").splitlines()
    return [line.split(" | ") for line in lines if not line.startswith("# ")]


def test_the_suite_has_every_frame():
    frames = yaml.load((ROOT / "frames/flights.yaml").read_text("utf-8"), yaml.BaseLoader)["frames"]
    tested = {
        name
        for test in SUITE
        for frame in test.get("frames", [])
        for name in ([frame] if isinstance(frame, str) else frame)
    }
    assert set(frames) - tested == {"next_leg"}


def test_every_airport_gives_its_code_and_a_known_city(flights):
    with (LISTS / "airports.csv").open(encoding="utf-8") as table:
        for row in csv.DictReader(table):
            assert values(flights, f"from {row['city']}") == {"origin": {"city": row["city"]}}
            for name in row["synonyms"].split("|"):
                expected = {"origin": {"airport": row["value"], "city": row["city"]}}
                assert values(flights, f"from {name}") == expected


@pytest.mark.parametrize(("name", "key"), [("cities.txt", "city"), ("regions.txt", "region")])
def test_every_place_is_read_as_itself(flights, name, key):
    for phrases in entries(name):
        for phrase in phrases:
            assert values(flights, f"fly to {phrase}") == {"destination": {key: phrases[0]}}


def test_every_airline_is_read_as_itself(flights):
    for phrases in entries("airlines.txt"):
        for phrase in phrases:
            assert values(flights, f"a flight on {phrase}") == {"airline": phrases[0]}


@pytest.mark.parametrize("days_ahead", range(3, 360, 17))
@pytest.mark.parametrize("nights", [2, 9, 20])
def test_the_return_counts_from_the_departure(flights, days_ahead, nights):
    out = NOW.date() + datetime.timedelta(days_ahead)
    back = out + datetime.timedelta(nights)
    suffix = {1: "st", 2: "nd", 3: "rd"}.get(back.day % 10 * (back.day // 10 != 1), "th")
    for said in (
        f"back on the {back.day}{suffix}",
        f"until {back:%B} {back.day}",
        f"returning {nights} days later",
        f"for {nights} nights",
    ):
        found = values(flights, f"leaving {out:%B} {out.day}, {said}")
        assert found == {"depart_date": str(out), "return_date": str(back)}


def test_the_return_counts_from_a_departure_in_the_context(flights):
    options = {"expect": ["return_date"], "context": {"depart_date": datetime.date(2031, 8, 20)}}
    assert values(flights, "a week later", **options) == {"return_date": "2031-08-27"}
    assert values(flights, "the 3rd", **options) == {"return_date": "2031-09-03"}


@pytest.mark.parametrize(
    "text",
    [
        "from boston to narnia",
        "back three days later",
        "leaving june 20 2032, back on june 10 2032",
        "tuesday or wednesday next week",
        "to paris for a 9am meeting",
        "i have a meeting in oslo at 2pm",
        "the wedding is on june 20, so i fly the day before",
        "to oslo june 3, then to riga on the 6th, then to rome two days later",
        "don't cancel my booking",
        "don't book it",
        "what time is it in tokyo",
        "change denver to austin",
        "don't change denver to austin",
        "don't fly from denver to austin",
        "no changes to my booking",
        "rome, milan or venice",
        "cancel my flight and book one to reno",
    ],
)
def test_what_it_cannot_be_sure_of_is_in_doubt(flights, text):
    assert flights.parse(text, now=NOW).doubts


@pytest.mark.parametrize(
    "text",
    [
        "Tomorrow, from Reno, to Fargo.",
        "Two adults, one child. Lisbon to Rome, on June 3rd, back on the 9th.",
        "To Reno. No, Fargo.",
        "Nonstop, please, and not on Spirit.",
    ],
)
def test_punctuation_changes_nothing(flights, text):
    bare = re.sub(r"[,.?](?= |$)", "", text).lower()
    assert values(flights, text) == values(flights, bare) != {}


def test_a_day_may_stand_between_the_return_and_its_origin(flights):
    assert values(flights, "to paris, back on the 10th from lyon") == {
        "destination": {"city": "Paris"},
        "return_date": "2031-05-10",
        "return_from": {"city": "Lyon"},
    }


@pytest.mark.parametrize("text", ["no wait don't book it", "actually don't book the flight"])
def test_the_negator_that_ends_a_retraction_reaches_the_next_request(flights, text):
    assert flights.parse(text, now=NOW).frames[-1].name == "not_book"


@pytest.mark.parametrize(
    ("text", "expect", "key", "reasons"),
    [
        ("i need a return on friday from boston to denver", None, "depart_date", ["tie"]),
        ("boston to denver, a return on friday", None, "depart_date", ["tie"]),
        ("boston to denver, a return on friday", ["return_date"], "return_date", []),
        ("boston to denver with a return on friday", None, "return_date", []),
        ("a return on friday to denver, leaving tomorrow", None, "return_date", []),
    ],
)
def test_a_return_on_a_day_is_in_doubt_unless_something_gives_its_role(text, expect, key, reasons):
    parse = slotnet.load("flights").parse(text, expect=expect, now="2031-05-06")
    assert parse.frames[0].values[key] == "2031-05-09"
    assert [doubt.reason for doubt in parse.doubts] == reasons


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("no wait don't book it", ["no", "not_book"]),
        ("no never mind", ["no"]),
        ("yes oh never mind", ["not_yes"]),
        ("book it no never mind", ["not_book"]),
    ],
)
def test_the_no_that_leads_up_to_a_retraction_is_not_taken_back(text, names):
    assert [frame.name for frame in slotnet.load("flights").parse(text).frames] == names
