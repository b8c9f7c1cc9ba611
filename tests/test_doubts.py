"""The judge: each reason for a doubt, and the words that raise none."""

import json
import pickle

import pytest

import slotnet
from helpers import run

GRAMMAR = """
%import common.en.dates (date)
%import common.en.money (money)
%import common.en.numbers (number)
%declare _TOWN
origin: "from" town
destination: "to" town
town: _TOWN
day: "on"? date
price: "for"? money
dish: "soup" | "salad"
"""
FRAMES = """
lists: {_TOWN: [Leeds, York, Milton Keynes, Lincoln]}
near: {_TOWN: spelling}
related_words: [ticket]
frames:
  train: {evoked_by: [train, trains], slots: [origin, destination, day, price]}
  meal: {evoked_by: [eat], slots: [dish]}
default: train
"""
TRAINS = slotnet.load(grammar=GRAMMAR, frames=FRAMES)
NOW = "2031-05-06T09:30"


def doubts(parse):
    assert all(parse.text[one.start : one.end] == one.text for one in parse.doubts)
    assert all(one.message for one in parse.doubts)
    return [(one.reason, one.text) for one in parse.doubts]


@pytest.mark.parametrize(
    ("text", "reason", "words"),
    [
        ("a train to york but i haven't paid", "skipped negation", "haven't"),
        ("a train to york for 3 people", "skipped number", "3"),
        ("a train to york under 40 pounds", "skipped qualifier", "under"),
        ("a train to york and some soup", "skipped value", "soup"),
        ("a train to york milton keynes", "no role", "milton keynes"),
        ("a train from york to upper narnia", "unknown word", "upper narnia"),
        ("a train from york to tokyo", "unknown word", "tokyo"),
        ("please refund my train to york", "unknown word", "refund"),
        ("a train to york on february thirtieth", "no value", "february thirtieth"),
        ("a train to lincon", "near match", "lincon"),
        ("a train to york or to leeds", "replaced value", "york"),
        ("a train to york, no wait", "empty correction", "no wait"),
        ("a train but not to york", "negated", "not to york"),
        ("a train to york, never mind", "withdrawn", "never mind"),
    ],
)
def test_a_reason_with_its_words(text, reason, words):
    parse = TRAINS.parse(text, now=NOW)
    assert doubts(parse) == [(reason, words)]
    assert parse.frames
    assert not parse.is_good


@pytest.mark.parametrize(
    "text",
    [
        "um could you find me a train to york please",
        "a train to to york",
        "a train to yo- york",
        "a train to york no to leeds",
        "a train ticket to york for my grandmother",
        "why not a train to york",
        "to york, to york",
        "Hello! Is there a train from Leeds to York tomorrow?",
    ],
)
def test_harmless_words(text):
    parse = TRAINS.parse(text, now=NOW)
    assert doubts(parse) == []
    assert parse.is_good
    assert "doubts" not in parse.to_dict()


def test_a_parse_with_no_frames_is_not_good():
    assert not TRAINS.parse("").is_good
    assert not TRAINS.parse("the weather is lovely").is_good


@pytest.mark.parametrize(("priority", "expected"), [("", [("tie", "york")]), (".2", [])])
def test_a_tie_that_only_the_order_settles(priority, expected):
    grammar = f'origin{priority}: "york"\ndestination: "york"'
    parser = slotnet.load(grammar=grammar, frames="frames: {f: {slots: [origin, destination]}}")
    assert doubts(parser.parse("york")) == expected
    assert doubts(parser.parse("york", expect="destination")) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("monday er friday", [("second value", "friday")]),
        ("to york is what i thought, to leeds", [("second value", "leeds")]),
        ("to york or maybe to leeds, monday or uh friday", []),
    ],
)
def test_a_second_value_of_a_repeatable_slot(text, expected):
    frames = FRAMES.replace("price]}", "price], repeatable: all, required: destination}")
    parser = slotnet.load(grammar=GRAMMAR, frames=frames.replace("ticket", "thought"))
    assert doubts(parser.parse(text)) == expected


def test_a_likelier_hypothesis_that_was_passed_over():
    nbest = [{"text": "to bristol", "score": -0.1}, {"text": "to leeds", "score": -1.1}]
    assert doubts(TRAINS.parse_nbest(nbest)) == [("likelier hypothesis", "leeds")]
    assert TRAINS.parse_nbest([{**nbest[1], "score": -0.05}, nbest[0]]).is_good


def test_with_no_language_any_skipped_word_may_be_a_negation():
    parser = slotnet.load(grammar='s: "licht"', frames="{language: none, frames: {f: {slots: s}}}")
    assert doubts(parser.parse("bitte kein licht")) == [("skipped word", "bitte kein")]
    assert parser.parse("licht").is_good


def test_doubts_are_in_json_and_travel_with_a_parse():
    parse = TRAINS.parse("a train to narnia")
    copy = pickle.loads(pickle.dumps(parse))
    assert copy.to_dict()["doubts"] == [
        {"reason": "unknown word", "text": "narnia", "start": 11, "end": 17}
    ]
    assert "narnia&quot;" in parse._repr_html_()


def test_the_tree_shows_doubts():
    output = run("parse", "atis", "--format", "tree", "flights from reno to narnia").stdout
    assert 'doubt: it leaves out the unknown word "narnia"' in output


def test_eval_gives_the_share_that_is_good(tmp_path):
    def example(text, city):
        slots = [{"name": "toloc.city_name", "value": city}]
        return json.dumps({"text": text, "frames": [{"name": "flight", "slots": slots}]})

    lines = [
        example("flights to reno", "Reno"),
        example("flights to tulsa", "Reno"),
        example("flights to reno from narnia", "Reno"),
        example("flights to narnia", "Narnia"),
    ]
    (tmp_path / "corpus.jsonl").write_text("\n".join(lines))
    report = json.loads(run("eval", "atis", tmp_path / "corpus.jsonl", "--format", "json").stdout)
    assert [report[key] for key in ("good", "right_among_good", "good_among_right")] == [0.5] * 3


def test_a_bare_number_that_may_correct_only_a_part_is_in_doubt():
    def parsed(text):
        parse = TRAINS.parse(text, now=NOW)
        return parse.frames[0].values["day"]["date"] if parse.is_good else doubts(parse)[0][0]

    assert parsed("on june 9 no the 10th") == parsed("on may 8 no june 10") == "2031-06-10"
    assert parsed("on 9 june no the 10th") == "replaced value"


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("june 9 2033 no the 10th", "2033-06-10"),
        ("june 9th 2033 no 10 no the 11th", "2033-06-11"),
        ("june 9 1980 no the 10th", "1980-06-10"),
        ("february 30 2036 no the 29th", "2036-02-29"),
        ("june 9 2033 no 2034", "2034-06-09"),
        ("december 30 2031 no january 2", "2032-01-02"),
        ("monday no friday", "2031-05-09"),
        ("june 9 2033 no july 10", "replaced value"),
        ("6/9/2033 no the 10th", "replaced value"),
        ("friday next week no saturday", "replaced value"),
    ],
)
def test_a_corrected_date_keeps_its_year_month_or_week_or_is_in_doubt(text, outcome):
    parse = TRAINS.parse(f"on {text}", now="2031-05-06")
    found = parse.frames[0].values["day"]["date"] if parse.is_good else doubts(parse)[0][0]
    assert found == outcome


def test_the_values_of_two_required_inner_frames_are_no_second_values():
    grammar = 'action: "fix" | "replace"\npart: "brake" | "chain"'
    frames = """
    frames:
      repair: {slots: job, repeatable: job, required: job}
      job: {started_by: <action>, slots: [action, part]}
    """
    shop = slotnet.load(grammar=grammar, frames=frames)
    parse = shop.parse("fix the brake and replace the chain")
    assert (len(parse.frames[0].values["job"]), parse.doubts) == (2, [])
