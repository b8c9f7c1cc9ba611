"""Attributes that a frame requires, values that it sets, and bounded ranges."""

import pickle

import pytest

import slotnet
from slotnet import Entry

GRAMMAR = """
%declare _THING _LEVEL
thing: _THING
level: _LEVEL
_up: thing "up"
"""
FRAMES = """
ranges: {_LEVEL: {from: -2, to: 20, step: 2, times: 0.5, words: none}}
context: {room: hall}
frames:
  dim:
    evoked_by: dim
    slots: [thing, level]
    requires: {kind: lamp}
    from_context: {where: room}
    sentences: {say: <_up>, sets: {level: 10, quick: true}}
  open:
    evoked_by: open
    slots: thing
    excludes: {kind: [lamp, fan]}
    sentences: {say: <_up>, requires: {kind: []}}
"""
THINGS = [Entry("spot", {"kind": "lamp", "room": "den"}), Entry("shade", {"kind": "blind"}), "odd"]
PARSER = slotnet.load(grammar=GRAMMAR, frames=FRAMES).with_lists({"thing": THINGS})


def found(text, **options):
    return [(frame.name, frame.values) for frame in PARSER.parse(text, **options).frames]


def test_a_frame_takes_only_the_entries_that_it_admits():
    assert found("dim spot") == [("dim", {"thing": "spot", "where": "den"})]
    assert found("dim odd", context={"room": "loft"}) == [
        ("dim", {"thing": "odd", "where": "loft"})
    ]
    assert found("dim shade") == [("dim", {"where": "hall"})]
    assert found("open spot") == [("open", {})]
    assert not PARSER.parse("dim shade").is_good


def test_a_sentence_needs_what_it_requires():
    values = {"thing": "spot", "level": 10, "quick": True, "where": "den"}
    assert found("spot up") == [("dim", values)]
    assert found("shade up") == [("open", {"thing": "shade"})]
    assert found("odd up", method="precise") == []
    assert pickle.loads(pickle.dumps(PARSER.parse("spot up"))).frames[0].values == values
    assert PARSER.parse("spot up").to_dict()["frames"][0]["values"] == values


def test_a_range_reads_only_its_numbers():
    levels = [found(f"dim {one}")[0][1].get("level") for one in ("-2", "06", "20", "3", "22")]
    assert levels == [-1, 3, 10, None, None]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("to: 20,", "to: 999999,", "more than 20,000"),
        ("to: 20,", "to: -9,", "has no numbers"),
        ("step: 2", "step: 0.5", "no whole number"),
        ("words: none", "words: xx", "spells no numbers"),
        ("{say: <_up>, sets", "{sets", "have no sentences"),
        ("say: <_up>, sets", "say: <_up>, preferred: yes, sets", "needs ranking: hassil"),
    ],
)
def test_faults(old, new, message):
    with pytest.raises(slotnet.GrammarError, match=message):
        slotnet.load(grammar=GRAMMAR, frames=FRAMES.replace(old, new))


def test_a_sentence_gives_the_attributes_of_rules_that_are_in_no_slot():
    frames = """
    attributes: {_order: {size: M}, _big: {size: L}, _tiny: {size: S}}
    frames: {f: {sentences: <_order>, slots: [drink], from_context: [size]}}
    """
    grammar = '_order: (_big | _tiny)* drink\n_big: "big"\n_tiny: "tiny"\ndrink: "tea"'
    parser = slotnet.load(grammar=grammar, frames=frames)
    texts = ["tea", "big tea", "big tiny tea"]
    assert [parser.parse(text).frames[0].values["size"] for text in texts] == ["M", "L", "S"]
