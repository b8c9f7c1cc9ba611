"""The Python interface."""

import itertools
import pickle
from concurrent.futures import ThreadPoolExecutor
from copy import copy, deepcopy

import pytest

import slotnet
from helpers import summary

TEXT = "uh flights from boston to denver"


def test_to_dict(atis):
    assert atis.parse(TEXT).to_dict() == {
        "text": TEXT,
        "frames": [
            {
                "name": "flight",
                "slots": [
                    {
                        "name": "fromloc.city_name",
                        "value": "Boston",
                        "text": "boston",
                        "start": 16,
                        "end": 22,
                    },
                    {
                        "name": "toloc.city_name",
                        "value": "Denver",
                        "text": "denver",
                        "start": 26,
                        "end": 32,
                    },
                ],
            }
        ],
        "skipped": [{"text": "uh", "start": 0, "end": 2}],
    }


@pytest.mark.parametrize("text", ["", " \t\n", "?!"])
def test_empty_input(atis, text):
    assert atis.parse(text).to_dict() == {"text": text, "frames": [], "skipped": []}


def test_trees(atis):
    frame = atis.parse("between boston and denver before 838 am").frames[0]
    tree = frame.slots[-1].tree
    assert (tree.name, tree.text, tree.holds_value) == ("depart_time", "before 838 am", False)
    assert [(node.name, node.text) for node in tree.children] == [
        ("time_relative", "before"),
        ("time", "838 am"),
    ]
    assert [node.name for node in tree.children[1].children] == ["clock_time"]
    assert [node.name for node in frame.trees] == ["fromloc", "toloc", "depart_time"]
    assert frame.slots[0].tree == frame.trees[0]


def test_a_parse_outlives_later_ones(atis):
    first = atis.parse("to boston no to denver")
    atis.parse("fares from miami and i mean to reno")
    assert summary(first) == "flight(toloc.city_name=Denver)"


def test_active_frames_hold_for_one_call(atis):
    assert summary(atis.parse("fares to reno", frames=["flight"])) == "flight(toloc.city_name=Reno)"
    assert summary(atis.parse("fares to reno", frames=[])) == ""
    assert summary(atis.parse("fares to reno")) == "airfare(toloc.city_name=Reno)"


def test_parse_many_streams_and_reports_bad_utterances_in_place(atis):
    texts = itertools.chain([TEXT, None, "a " * 60_000], itertools.repeat("to reno"))
    parses = list(itertools.islice(atis.parse_many(texts), 4))
    assert [bool(parse.frames) for parse in parses] == [True, False, False, True]
    assert [parse.error is None for parse in parses] == [True, False, False, True]


def test_subclasses_of_str_are_text(atis):
    class Transcript(str):
        pass

    assert atis.parse(Transcript(TEXT)) == atis.parse(TEXT)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda parser: parser.parse(b"to reno"), "must be text"),
        (lambda parser: parser.parse("", frames=["flihgt"]), "did you mean 'flight'"),
        (lambda parser: parser.parse("", runners_up=-1), "from 0 to"),
        (lambda parser: parser.parse_many("to reno"), "call parse"),
        (lambda parser: slotnet.load("atsi"), "did you mean 'atis'"),
        (lambda parser: slotnet.load("flights.lark"), "frames file"),
        (lambda parser: slotnet.load(), "either"),
        (lambda parser: slotnet.Parser("atis"), "slotnet.load"),
        (lambda parser: slotnet.Parse().frames, "Parser.parse"),
        (lambda parser: parser.parse_many(None), "many utterances"),
    ],
)
def test_mistakes_have_one_root(atis, call, words):
    with pytest.raises(slotnet.SlotnetError, match=words):
        call(atis)


@pytest.mark.parametrize("duplicate", [copy, deepcopy, lambda one: pickle.loads(pickle.dumps(one))])
@pytest.mark.parametrize("text", ["to reno, not on monday", "fares to reno, never mind"])
def test_a_parse_with_a_negation_can_be_copied_at_any_time(atis, duplicate, text):
    expected = atis.parse(text).to_dict()
    for attribute in "text", "frames", "doubts":
        parse = atis.parse(text)
        getattr(parse, attribute)
        assert duplicate(parse).to_dict() == parse.to_dict() == expected


def test_parsers_parses_and_errors_pickle(atis):
    parse = atis.parse(TEXT, runners_up=1)
    assert pickle.loads(pickle.dumps(atis)).parse(TEXT, runners_up=1) == parse
    assert pickle.loads(pickle.dumps(parse)) == parse
    with pytest.raises(slotnet.GrammarError) as caught:
        slotnet.load(grammar="s: t", frames="frames: {f: {slots: s}}")
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_threads_share_a_parser(atis):
    calls = [
        (f"fares to {city} at {n} pm", [frame])
        for n in range(1, 13)
        for city in ("reno", "new york")
        for frame in ("flight", "airfare")
    ] * 5

    def parse(call):
        return atis.parse(call[0], frames=call[1]).to_dict()

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(parse, calls)) == list(map(parse, calls))
