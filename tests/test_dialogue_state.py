"""Saving, restoring and filling a dialogue."""

import json
import pickle
from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

import slotnet
from helpers import ROOT
from slotnet import Dialogue

NOW = datetime(2031, 5, 6, 9, 30, tzinfo=ZoneInfo("America/New_York"))
GRAMMAR = """
%import common.en.numbers (number)
%import common.en.dates (date)
%import common.en.times (time)
%import common.en.moments (date_time)
%import common.en.durations (duration)
%import common.en.money (money)
%import common.en.ranges (money_range, date_range)
%import common.en.answers (yes_no)
%declare city
origin: "from" city
out: "leaving" date
back: "returning" date | duration "later"
room: "single" | "double"
"""
FRAMES = """
frames:
  trip:
    slots: [origin, out, back, room]
    required: [origin, out, back]
  value:
    evoked_by: value
    slots: [date_time, time, duration, money, money_range, date_range, number, yes_no]
lists: {city: [Boston, Reno]}
compose: {out: date, back: "date or slot(out) + duration"}
"""


@pytest.fixture(scope="module")
def travel():
    return slotnet.load(grammar=GRAMMAR, frames=FRAMES)


def after(parser, *turns, frame=None):
    dialogue = Dialogue(parser, frame, now=NOW)
    for turn in turns:
        dialogue.hear(turn)
    return dialogue


def restored(parser, state):
    dialogue = Dialogue(parser, now=NOW)
    dialogue.restore(state)
    return dialogue


@pytest.mark.parametrize(
    "text",
    [
        *("two and a half", "forty two", "five euros", "$0.10", "under 400 dollars", "$10-20"),
        *("5pm", "five o'clock", "5pm pacific", "five o'clock pacific", "noon EST", "next week"),
        *("tomorrow at 5", "tomorrow at 5pm", "tomorrow at 5pm pacific", "18 months", "90 minutes"),
        *("half a second", "of course not"),
    ],
)
def test_typed_values_survive(travel, text):
    dialogue = after(travel, text, frame="value")
    assert len(dialogue.values) == 1
    assert repr(restored(travel, dialogue.save()).values) == repr(dialogue.values)
    filled = Dialogue(travel, "value")
    filled.fill(dialogue.nested)
    assert filled.nested == dialogue.nested


def test_a_restored_dialogue_goes_on_as_the_first_would(travel, atis):
    state = after(travel, "from boston leaving june 20th").save()
    dialogue = restored(travel, json.dumps(json.loads(state), sort_keys=True).encode())
    dialogue.hear("no, the 21st")
    dialogue.hear("a week later")
    assert (dialogue.values["out"], dialogue.values["back"]) == (
        date(2031, 6, 21),
        date(2031, 6, 28),
    )
    assert [(slot.name, slot.value) for slot in dialogue.slots["origin"]] == [
        ("origin.city", "Boston")
    ]
    dialogue = restored(atis, after(atis, "from reno to fargo", "not on jetblue").save())
    dialogue.hear("jetblue is fine after all")
    dialogue.hear("tulsa, not reno")
    assert dialogue.nested == {
        "fromloc": [{"city_name": "Tulsa"}],
        "toloc": [{"city_name": "Fargo"}],
        "airline_name": ["JetBlue"],
    }


def test_an_answer_that_names_no_slot_is_restored():
    parser = slotnet.load("restaurant")
    dialogue = after(parser, "thai food", "i don't care")
    assert restored(parser, dialogue.save()).values == {"food": "thai", "area": "dontcare"}


def test_the_state_of_a_basket_is_small_and_a_pickle_still_works():
    dialogue = after(slotnet.load(ROOT / "examples/pizza"), "two large ham pizzas", "and a coke")
    assert len(dialogue.save()) < 250
    copy = pickle.loads(pickle.dumps(dialogue))
    copy.hear("make it a sprite")
    assert copy.nested["drink"] == [{"number": 1, "type": "sprite"}]


@pytest.mark.parametrize("origin", [{"city": "Boston"}, "boston", "from Boston"])
@pytest.mark.parametrize("out", [date(2031, 5, 9), "2031-05-09", "friday"])
def test_filling_in_advance(travel, origin, out):
    dialogue = Dialogue(travel, now=NOW)
    dialogue.fill({"origin": origin, "out": out})
    dialogue.hear("a double")
    assert dialogue.values == {"origin.city": "Boston", "out": date(2031, 5, 9), "room": "double"}
    assert dialogue.missing == ["back"]


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"orgin": "boston"}, "values: no slot named 'orgin'; did you mean 'origin'?"),
        ({"origin": "narnia"}, "values.origin: 'narnia' is not a value of 'origin'"),
        ({"origin": {"town": "Reno"}}, "values.origin: no part named 'town'"),
        ({"out": 3}, "values.out: 3 is not a value of 'out'; it takes: date"),
        ({"room": ["single", "double"]}, "values.room: 'trip' may have at most 1 of 'room'"),
        (["origin"], "values: expected a mapping"),
    ],
)
def test_values_that_do_not_fit(travel, values, message):
    with pytest.raises(slotnet.InputError) as raised:
        Dialogue(travel).fill(values)
    assert str(raised.value).startswith(message)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version":1', '"version":2', "state.version: it is 2, and only 1 is known; upgrade"),
        ('"version":1,', "", "state: it has no 'version'"),
        ('"version":1', '"version":"1"', "state.version: expected a whole number"),
        ('"slots":[', '"slots":', "state, line 1, column "),
        ('"trip"', '"tour"', "state.frame: no frame named 'tour'"),
        ('"name":"out"', '"name":"away"', "state.slots[1].name: no slot named 'away'"),
        ('"Boston"', '"Bostin"', "state.slots[0].value.city: 'Bostin' is not a value of 'city'"),
        ('{"city":"Boston"}', '"Boston"', "state.slots[0].value: 'origin' has named parts"),
        ('"value":"double"', '"value":"twin"', "state.slots[2].value: 'twin' is not a value"),
        ('{"$date":"2031-05-09"}', '"soon"', "state.slots[1].value: 'soon' is not a value"),
        ("2031-05-09", "2031-02-30", "state.slots[1].value: {'$date': '2031-02-30'} is no well"),
        ("$date", "$os.system", "state.slots[1].value: {'$os.system': '2031-05-09'} is no well"),
    ],
)
def test_a_state_that_does_not_fit(travel, old, new, message):
    dialogue = after(travel, "from boston leaving friday in a double")
    state = dialogue.save()
    with pytest.raises(slotnet.InputError) as raised:
        dialogue.restore(state.replace(old, new))
    assert (str(raised.value)[: len(message)], dialogue.save()) == (message, state)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"drink"', '"soda"', "state.basket[1].frame: no inner frame named 'soda'"),
        ('"size"', '"width"', "state.basket[0].values: no slot named 'width'"),
        ('"tuna"', '"eel"', "state.basket[0].values.topping[1].name: 'eel' is not a value"),
        ('"number":2', '"number":"two"', "state.basket[0].values.number: 'two' is not a value"),
    ],
)
def test_a_basket_that_does_not_fit(old, new, message):
    parser = slotnet.load(ROOT / "examples/pizza")
    state = after(parser, "two large pizzas with ham and tuna and a coke").save()
    with pytest.raises(slotnet.InputError) as raised:
        restored(parser, state.replace(old, new))
    assert str(raised.value).startswith(message)


@pytest.mark.parametrize("state", [None, "", "[]", b"\xff\xfe\xfd", "[" * 100_000])
def test_what_is_no_state(travel, state):
    with pytest.raises(slotnet.InputError, match="state"):
        restored(travel, state)


def test_run_time_lists_and_converters(travel):
    mine = travel.with_lists({"city": ["Oslo"]})
    state = after(mine, "from oslo").save()
    assert restored(mine, state).values == {"origin.city": "Oslo"}
    with pytest.raises(slotnet.InputError, match="'Oslo' is not a value of 'city'"):
        restored(travel, state)
    coded = travel.with_converters({"city": lambda name: {"code": (name[:3], 1)}})
    assert restored(coded, after(coded, "from reno").save()).values == {
        "origin.city": {"code": ("Ren", 1)}
    }
    with pytest.raises(slotnet.InputError, match=r"cannot save 'origin\.city'.* set "):
        after(travel.with_converters({"city": set}), "from reno").save()
