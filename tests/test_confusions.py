"""Slots from several hypotheses, and weighted confusions."""

import json
import pickle
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import slotnet
from helpers import domain, run, summary
from slotnet.learning.confusions import learn_confusions

GRAMMAR = """origin: "from" city
destination: "to" city
city: "boston" | "austin" | "denver" | "new york"
day: "monday" | "friday"
"""
SLOTS = "origin, destination, day"


@pytest.fixture(scope="module")
def trips():
    return domain(GRAMMAR, SLOTS)


@pytest.fixture
def confused(write):
    def load(table):
        write("heard.csv", table)
        write("trips.lark", GRAMMAR)
        frames = f"grammar: trips.lark\nframes: {{f: {{slots: [{SLOTS}]}}}}\n"
        return slotnet.load(write("trips.yaml", frames + "nbest: {confusions: heard.csv}"))

    return load


def doubts(parse):
    return [(doubt.reason, doubt.text) for doubt in parse.doubts]


def test_slots_are_combined_across_hypotheses(trips):
    nbest = [
        ("from denver to bossed on  today", 0),
        ("from den for to boston on friday", -0.1),
        ("from denver to bossed on friday", -0.1),
        ("from tender to boston on friday", -0.1),
        ("from denver to boston on fry day", -0.1),
    ]
    parse = trips.parse_nbest(nbest)
    assert summary(parse) == "f(origin.city=denver, destination.city=boston, day=friday)"
    assert parse.text == nbest[parse.hypothesis][0]
    [(heard, said)] = parse.substituted
    [slot] = [slot for slot in parse.frames[0].slots if slot.value == said]
    assert (slot.text, slot.start) == (heard.text, heard.start)
    assert slot.confidence < 0.8
    assert ("misheard", heard.text) in doubts(parse)
    assert parse.to_dict()["substituted"] == [heard.to_dict() | {"read_as": said}]
    assert pickle.loads(pickle.dumps(parse)) == parse
    assert parse.frames[0].trees[0].text.startswith("from ")


def test_a_word_that_the_winner_lacks_has_an_empty_span(trips):
    nbest = [("from denver to boston", 0), ("from denver to friday", 0), ("to boston friday", 0)]
    parse = domain(GRAMMAR, SLOTS, "nbest: {skip_cost: 0}").parse_nbest(nbest, runners_up=1)
    day = parse.frames[0].slots[2]
    assert (day.value, day.text, day.start) == ("friday", "", len(parse.text))
    assert doubts(parse) == [("misheard", "boston")]
    assert summary(parse.runners_up[0]) == "f(origin.city=denver, destination.city=boston)"


def test_rival_values_are_not_both_taken(trips):
    parse = trips.parse_nbest([("to boston", 0), ("to austin", 0)])
    assert (summary(parse), parse.substituted) == ("f(destination.city=boston)", [])


WORDS = st.sampled_from(
    ["from", "to", "boston", "Austin,", "new", "york", "friday", "uh", "no", "blah"]
)
TEXTS = st.lists(WORDS, max_size=7).map("  ".join)


@given(st.lists(st.tuples(TEXTS, st.floats(-1, 0)), min_size=1, max_size=5))
def test_spans_are_of_a_hypothesis_and_values_of_some(trips, nbest):
    parse = trips.parse_nbest(nbest)
    assert parse.text == nbest[parse.hypothesis][0]
    slots = [slot for frame in parse.frames for slot in frame.slots]
    for span in *slots, *parse.skipped, *parse.doubts:
        assert 0 <= span.start <= span.end <= len(parse.text)
        assert span.text == parse.text[span.start : span.end]
    heard = " ".join(summary(trips.parse(text)) for text, _ in nbest).lower()
    assert all(f"{slot.name}={slot.value.lower()}" in heard for slot in slots)
    assert summary(parse) == summary(trips.parse(parse.text)) or not parse.is_good


def test_a_confusion_gives_a_value_that_no_hypothesis_has(confused):
    parser = confused("heard,said,weight\nto new work </s>,to new york,50\n")
    parse = parser.parse_nbest([("Friday, to New work.", 0)])
    day, city = parse.frames[0].slots
    assert (city.value, city.text, round(city.confidence, 2)) == ("new york", "New work", 0.66)
    assert (day.text, day.confidence) == ("Friday", 0.963)
    assert "misheard" in dict(doubts(parse))
    assert summary(parser.parse_nbest([("to new work friday", 0)])) == "f(day=friday)"
    assert summary(parser.parse("to new work")) == ""
    assert summary(parser.parse_nbest([("to new work", 0)], method="precise")) == ""
    assert "new york" in summary(parser.parse_graph([("to", 1), ("new", 1), ("work", 1)]))


@pytest.mark.parametrize(("weight", "city"), [(20, "austin"), (40, "boston")])
def test_a_confusion_speaks_against_what_it_replaces(confused, weight, city):
    parse = confused(f"heard,said,weight\naustin,boston,{weight}").parse_nbest([("to austin", 0)])
    [slot] = parse.frames[0].slots
    assert (slot.value, slot.text, slot.confidence < 0.7) == (city, "austin", True)


def test_a_phrase_that_stands_for_itself_weighs_the_slots_that_it_touches(confused):
    parser = confused("heard,said,weight\nto austin,to austin,0.25\n")
    parse = parser.parse_nbest([("friday to austin", 0), ("friday to boston", -0.5)])
    assert summary(parse) == "f(day=friday, destination.city=boston)"
    assert parse.is_good


@pytest.mark.parametrize(("weight", "is_good"), [(0.25, True), (0.9, False), (1, False)])
def test_confusions_count_towards_which_hypothesis_is_likelier(confused, weight, is_good):
    parser = confused(f"heard,said,weight\nto austin,to austin,{weight}\n")
    parse = parser.parse_nbest([("to austin blah", 0), ("to boston", -0.5)])
    assert summary(parse) == "f(destination.city=boston)"
    assert doubts(parse) == ([] if is_good else [("likelier hypothesis", "boston")])


def test_a_table_from_a_spreadsheet_and_its_edits(confused):
    table = "\ufeffMy table\r\nNote;Weight;Said;Heard\r\n\r\nx;50,5;boston;Bossed On\r\n"
    heard = [("to bossed on", 0)]
    assert summary(confused(table).parse_nbest(heard)) == "f(destination.city=boston)"
    assert "denver" in summary(confused(table.replace("boston", "denver")).parse_nbest(heard))
    assert "boston" in summary(confused(table.replace("50,5", "5,05E+01")).parse_nbest(heard))
    with pytest.raises(slotnet.GrammarError, match="write 1200"):
        confused(table.replace("50,5", "1.200"))


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("a,b,0", "no number above 0"),
        ('a,b,"1,200"', "can be read in two ways"),
        ("a,b,1e9", "under a million"),
        ("a,b", "no number above 0"),
        ("a,b,0,5", "too many cells"),
        (",b,2", "has 0 words"),
        ("a <s> c,b,2", "boundary is out of place"),
        ("X,y,3", "given twice"),
        ('"a,b,2', "bad CSV"),
    ],
)
def test_a_bad_row(confused, row, message):
    with pytest.raises(slotnet.GrammarError, match=rf"heard\.csv:3:.*{message}"):
        confused(f"heard,said,weight\nx,y,2\n{row}")


def test_a_table_with_no_header_or_under_the_wrong_key(confused):
    with pytest.raises(slotnet.GrammarError, match="heard,said,weight"):
        confused("a,b,2")
    with pytest.raises(slotnet.GrammarError, match=r"nbest: \{confusions: a.csv\}"):
        domain(GRAMMAR, SLOTS, "confusions: a.csv")


def turns():
    """The recogniser hears Boston as "bossed on", and makes Monday up."""
    pairs = [("to boston", "to bossed on"), ("friday from boston", "friday from bossed on")]
    pairs += [("to denver", "to denver monday"), ("from austin", "from austin")]
    return [{"text": said, "nbest": [[heard, -0.1]]} for said, heard in pairs * 30]


def test_learnt_confusions_mend_new_utterances(confused, write):
    confused("heard,said,weight")
    path = write("turns.jsonl", "\n".join(map(json.dumps, turns())))
    arguments = "suggest", "trips.yaml", path, "--confusions", "heard.csv"
    assert "--overwrite" in run(*arguments).stderr
    assert run(*arguments, "--overwrite").returncode == 0
    assert ",boston," in Path("heard.csv").read_text()
    parse = slotnet.load("trips.yaml").parse_nbest([("from bossed on to denver monday", 0)])
    assert summary(parse) == "f(origin.city=boston, destination.city=denver)"


def test_what_cannot_be_learnt_from(trips):
    assert learn_confusions(trips, turns()[:2]) == learn_confusions(trips, []) == []
    with pytest.raises(slotnet.InputError, match="example 2: expected a transcript"):
        learn_confusions(trips, [turns()[0], {"text": "to boston"}])
