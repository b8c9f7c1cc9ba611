"""Corpora with nested `values`, and their scores."""

import json

import pytest

import slotnet
from helpers import run
from slotnet.corpora.wanted import together
from slotnet.evaluation import evaluate, read_corpus
from slotnet.evaluation.whole_values import ScoredKeys, unshared

GRAMMAR = """
size: "small" | "large"
topping: "ham" | "olives"
kind: "coke"
count: "a"
table: "outside"
"""
FRAMES = """
frames:
  order: {slots: [pizza, drink], repeatable: all}
  pizza:
    started_by: <count>
    evoked_by: pizza
    slots: [count, size, topping]
    repeatable: topping
  drink: {started_by: <count>, slots: [count, size, kind]}
  book: {evoked_by: book, slots: table}
"""
HAM, OLIVES = {"topping": ["ham"]}, {"topping": ["olives"]}


@pytest.fixture(scope="module")
def parser():
    return slotnet.load(grammar=GRAMMAR, frames=FRAMES)


def corpus(write, *lines):
    records = [{"text": text, "values": values} for text, values in lines]
    return write("corpus.jsonl", "".join(json.dumps(record) + "\n" for record in records))


@pytest.mark.parametrize(
    ("text", "values", "is_right"),
    [
        ("a ham pizza and a olives pizza", {"pizza": [OLIVES, HAM]}, True),
        ("a ham olives pizza", {"pizza": [{"topping": ["olives", "ham"]}]}, True),
        ("a ham olives pizza", {"pizza": [OLIVES, HAM]}, False),
        ("a ham pizza and a ham pizza", {"pizza": [HAM]}, False),
        ("a large ham pizza and a coke", {"pizza": [HAM]}, True),
        ("a ham pizza", {"pizza": HAM}, False),
        ("a ham pizza", {"pizza": [HAM], "drink": []}, True),
        ("a ham pizza and book outside", {"pizza": [HAM], "table": "outside"}, True),
        ("don't book outside", {"table": "outside"}, False),
    ],
)
def test_exact_match(parser, write, text, values, is_right):
    assert evaluate(parser, read_corpus(corpus(write, (text, values)))).slsa == is_right


def test_a_key_is_scored_on_every_line_once_any_uses_it(parser, write):
    lines = [("a large ham pizza", {"pizza": [HAM]})] * 200 + [("hello", {})] * 199
    lines.append(("a small coke", {"drink": [{"size": "small", "kind": "coke"}]}))
    report = evaluate(parser, read_corpus(corpus(write, *lines))).to_dict()
    assert report["exact_match"] == 0.5
    assert report["with_values"] == {
        "sentences": 201,
        "exact_match": 1 / 201,
        "good": 1.0,
        "right_among_good": 1 / 201,
        "good_among_right": 1.0,
    }
    assert (report["insertions"], report["per_slot"]["pizza.topping"]["correct"]) == (200, 200)


def test_a_dict_where_the_corpus_has_simple_values_iscount_value():
    keys = ScoredKeys([{"day": "monday", "origin": {"city": "Reno"}}])
    actual = {"day": {"start": 1, "end": 2}, "origin": {"gate": 2}}
    assert keys.part_of(actual) == {"day": {"start": 1, "end": 2}}


def test_frames_that_disagree_lose_no_value():
    frames = [{"a": 1, "b": [1], "c": {"d": 1}, "e": 1}, {"a": 2, "b": [1], "c": {"f": 2}, "e": 1}]
    assert together(frames) == {"a": [1, 2], "b": [1, 1], "c": {"d": 1, "f": 2}, "e": 1}


def test_a_difference_is_between_the_members_most_alike():
    expected = {"pizza": [{"size": "small", **HAM}, {"size": "large", **OLIVES}], "paid": True}
    actual = {"pizza": [{"size": "large", "topping": ["olives", "ham"]}, HAM], "paid": 1}
    assert [list(map(str, side)) for side in unshared(expected, actual)] == [
        ['pizza[1].size = "small"', "paid = true"],
        ['pizza[1].topping[2] = "ham"', "paid = 1"],
    ]


def test_the_values_format_is_read_back(write):
    write("lunch.lark", GRAMMAR)
    domain = write("lunch.yaml", f"grammar: lunch.lark{FRAMES}")
    texts = "a ham pizza and a coke\ndon't book outside\nhello\n"
    lines = run("parse", domain, "--format", "values", stdin=texts).stdout
    assert read_corpus(write("a.jsonl", lines))[0].values["pizza"] == [{"count": "a", **HAM}]
    shown = run("eval", domain, write("a.jsonl", lines.replace('["ham"]', '["egg"]'))).stdout
    words = " ".join(shown.split())
    assert 'pizza.topping = "egg" pizza.topping = "ham"' in words
    assert "exact match 66.67 0.00" in words


@pytest.mark.parametrize(
    ("rest", "words"),
    [
        ('"values": []', "'values' must be an object"),
        ('"values": null', "'values' must be an object"),
        ('"frames": [{"name": "a", "values": 3}]', "'values' must be an object"),
        ('"values": {}, "intent": 3', "'intent' must be text"),
        ('"values": {"a": ' + "[" * 200 + "]" * 200 + "}", "nested more than 100 deep"),
        ('"values": {"a": "\\ud800"}', "half of a character"),
        (f'"values": {{"a": {10**30}}}', "over 64 bits"),
    ],
    ids=range(7),
)
def test_malformed_values(write, rest, words):
    with pytest.raises(slotnet.InputError, match=f"a.jsonl:1: .*{words}"):
        read_corpus(write("a.jsonl", f'{{"text": "a", {rest}}}'))
