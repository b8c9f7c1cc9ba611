"""Inner frames across turns.

A line of data/baskets.*.txt has turns with ">" between, then "=" and the items with ";" between,
and then perhaps "!" and the reason of the last turn's problem, or "*" for any.
"""

import pytest

import slotnet
from helpers import ROOT
from slotnet import Dialogue

SPANISH = """
%import common.es.numbers (number)
%import common.es.negation (_ruled_out)
%declare size topping type
_unwanted: _ruled_out{no_topping}
!no_topping: topping
"""
SPANISH_FRAMES = """
language: es
frames:
  order: {slots: [pizza, bebida], repeatable: all}
  pizza:
    evoked_by: [pizza, pizzas]
    started_by: <number>
    slots: [number, size, topping, _unwanted]
    repeatable: [topping, _unwanted]
    defaults: {number: 1}
  bebida: {started_by: <number>, slots: [number, size, type], required: type, defaults: {number: 1}}
lists:
  size: {grande: [grandes], mediana: [medianas], pequeña: [pequeñas]}
  topping: [jamón, atún, aceitunas, cebolla, queso]
  type: {cola: [colas], agua: [aguas], zumo: [zumos]}
"""
DINER = """
%import common.en.numbers (number)
%import common.en.times (clock_time)
size: "small" | "medium" | "large"
sauce: "with" flavour
flavour: "ketchup" | "mustard" | "relish"
dish: "fries" | "salad" | "slaw" | "beans"
pickup: "at" clock_time
street: "elm street" | "oak street"
floor: "floor" number
ticket: /t\\d+/
"""
DINER_FRAMES = """
frames:
  order:
    slots: [meal, address, pickup]
    repeatable: meal
    at_most: {meal: 3}
    required: [meal, pickup]
  meal:
    evoked_by: [burger, burgers]
    started_by: <number>
    slots: [number, size, sauce, side]
    repeatable: [sauce, side]
    defaults: {size: medium}
  side: {slots: [dish]}
  address: {slots: [street, floor], required: street}
  price: {evoked_by: how much, slots: [dish]}
  track: {evoked_by: track, slots: [ticket], required: ticket}
default: order
"""


@pytest.fixture(scope="module")
def parsers():
    return {
        "en": slotnet.load(ROOT / "examples/pizza"),
        "flights": slotnet.load("flights"),
        "es": slotnet.load(grammar=SPANISH, frames=SPANISH_FRAMES),
    }


@pytest.fixture(scope="module")
def diner():
    return slotnet.load(grammar=DINER, frames=DINER_FRAMES)


def after(parser, *turns):
    """Each turn is also heard by a dialogue that was restored just before it."""
    dialogue = Dialogue(parser, now="2031-05-06")
    for turn in turns:
        restored = Dialogue(parser, now="2031-05-06")
        restored.restore(dialogue.save())
        dialogue.hear(turn)
        restored.hear(turn)
        assert (restored.save(), restored.problems) == (dialogue.save(), dialogue.problems)
    return dialogue


def words(key, value):
    if isinstance(value, list):
        return [word for one in value for word in words(key, one)]
    text = " ".join(value.values()) if isinstance(value, dict) else str(value)
    return ["-" * key.startswith("no_") + text.replace(" ", "_")]


def leg(values):
    short = {"origin": "from", "destination": "to", "depart_date": "on", "return_date": "back"}
    return [
        f"{short.get(key, key)}={words(key, value)[0].removeprefix('2031-')}"
        for key, value in values.items()
        if key != "next_leg"
    ]


def described(dialogue):
    """The words of each item, as the data files have them."""
    request = dialogue.nested
    if dialogue.frame in ("search", "book"):
        return [leg(one) for one in (request, *request.get("next_leg", []))]
    held = [item for _, some in sorted(request.items(), reverse=True) for item in some]
    return [[word for pair in item.items() for word in words(*pair)] for item in held]


def dialogues(domain):
    lines = (ROOT / f"tests/data/baskets.{domain}.txt").read_text("utf-8").splitlines()
    return [(domain, line) for line in lines if not line.startswith("#")]


@pytest.mark.parametrize(
    ("domain", "line"), dialogues("en") + dialogues("es") + dialogues("flights")
)
def test_a_dialogue(parsers, domain, line):
    turns, _, outcome = line.partition(" =")
    items, _, reason = map(str.strip, outcome.partition("!"))
    dialogue = after(parsers[domain], *turns.split(" > "))
    assert list(map(sorted, described(dialogue))) == [
        sorted(item.split()) for item in items.split(";") if item
    ]
    reasons = [problem.reason for problem in dialogue.problems]
    assert reasons if reason == "*" else reasons == [reason] * bool(reason)


@pytest.mark.parametrize(
    "text",
    [
        "two large pizzas with ham but no onions and a coke",
        "two cokes and a sprite, all large",
        "a large pizza, no, a small one with extra cheese on it",
        "a no cheese pizza and i don't want olives on it",
    ],
)
def test_a_first_turn_gives_the_values_of_its_parse(parsers, text):
    assert after(parsers["en"], text).nested == parsers["en"].parse(text).frames[0].values


def test_what_a_turn_reports(parsers):
    dialogue = after(parsers["en"], "a ham pizza and a tuna pizza and a coke", "make it large")
    assert dialogue.problems == [("fits several", "it", (("pizza", 0), ("pizza", 1), ("drink", 0)))]
    dialogue.hear("cancel the first pizza and make the second pizza small and add a fanta")
    assert [change[:2] for change in dialogue.changes] == [
        ("removed", ("pizza", 0)),
        ("changed", ("pizza", 0)),
        ("added", ("drink", 1)),
    ]
    assert (dialogue.problems, dialogue.values["pizza.size"]) == ([], "small")


def test_a_turn_that_fails_in_part_changes_nothing(parsers):
    dialogue = after(parsers["en"], "a ham pizza and a coke")
    before = dialogue.nested
    dialogue.hear("remove the coke and make the third pizza large")
    assert (dialogue.nested, dialogue.problems[0].text) == (before, "the third pizza")


def test_a_list_of_hypotheses_and_a_question_of_the_application(parsers):
    dialogue = after(parsers["en"], "a small ham pizza and a tuna pizza")
    dialogue.hear([("large", -1), ("barge", -2)], expect=["pizza.size"])
    assert [pizza["size"] for pizza in dialogue.nested["pizza"]] == ["small", "large"]


def test_required_slots_may_be_given_for_items(parsers):
    dialogue = Dialogue(parsers["en"], required=["pizza.size"])
    dialogue.hear("a ham pizza and a tuna pizza and a coke")
    dialogue.hear("small")
    assert (dialogue.missing, dialogue.incomplete) == (["pizza.size"], [("pizza", 1)])
    dialogue.forget("pizza")
    assert dialogue.nested == {"drink": [{"number": 1, "type": "coke"}]}


def test_a_default_never_overwrites_what_was_said(diner):
    dialogue = after(diner, "one large burger", "add ketchup to the burger", "make it two")
    assert dialogue.nested == {
        "meal": [{"number": 2, "size": "large", "sauce": [{"flavour": "ketchup"}]}]
    }


def test_items_and_own_slots_in_one_turn(diner):
    assert after(diner, "at noon").missing == ["meal"]
    dialogue = after(diner, "one burger at noon", "make the burger small at 1pm", "make it 2pm")
    assert dialogue.nested == {
        "pickup": {"clock_time": "14:00"},
        "meal": [{"number": 1, "size": "small"}],
    }


@pytest.mark.parametrize(
    ("turn", "sides"),
    [
        ("add slaw to the first burger", [["fries", "slaw"], ["salad"]]),
        ("remove the fries", [[], ["salad"]]),
        ("take the salad off the second burger", [["fries"], []]),
        ("change the salad to beans", [["fries"], ["beans"]]),
        ("remove the burger with fries", [["salad"]]),
        ("remove the salad from the first burger", [["fries"], ["salad"]]),
    ],
)
def test_items_within_items(diner, turn, sides):
    meals = after(diner, "one burger and fries and one burger and salad", turn).nested["meal"]
    assert [[side["dish"] for side in meal.get("side", [])] for meal in meals] == sides


def test_a_frame_that_comes_once_is_filled_over_turns(diner):
    dialogue = after(diner, "one burger", "floor two")
    assert (dialogue.missing, dialogue.incomplete[0]) == (
        ["address.street", "pickup"],
        ("address",),
    )
    dialogue = after(diner, "one burger", "floor two", "elm street", "no, oak street")
    assert dialogue.nested["address"] == {"floor": {"number": 2}, "street": "oak street"}


def test_a_refusal_with_no_slot_of_its_own_is_excluded(diner):
    [meal] = after(diner, "one burger with ketchup", "no ketchup on that").nested["meal"]
    assert (meal.get("sauce"), meal["excluded"]) == (None, {"sauce": [{"flavour": "ketchup"}]})
    [meal] = after(diner, "one burger", "no relish on that", "with relish").nested["meal"]
    assert (meal["sauce"], meal.get("excluded")) == ([{"flavour": "relish"}], None)


def test_at_most_holds_across_turns(diner):
    dialogue = after(diner, *["one burger"] * 4)
    assert (len(dialogue.nested["meal"]), dialogue.problems[0].reason) == (3, "too many")


def test_other_requests_leave_the_basket_alone(diner):
    order = after(diner, "one burger and fries").nested
    dialogue = after(diner, "one burger and fries", "how much are the fries")
    assert (dialogue.nested, dialogue.problems) == (order, [])
    dialogue = after(diner, "one burger and fries", "track t12")
    assert (dialogue.frame, dialogue.nested) == ("track", {"ticket": "t12"})
    dialogue = after(diner, "one burger and fries", "track t12", "one burger")
    assert (dialogue.frame, len(dialogue.nested["meal"])) == ("order", 2)


def test_a_language_with_no_basket_grammar_still_adds():
    frames = "{language: none, frames: {f: {slots: g, repeatable: all}, g: {slots: tea}}}"
    parser = slotnet.load(grammar='tea: "sencha" | "assam"', frames=frames)
    assert after(parser, "sencha", "assam").nested == {"g": [{"tea": "sencha"}, {"tea": "assam"}]}


def test_another_request_keeps_the_slots_that_an_inner_frame_has_too(parsers):
    dialogue = after(parsers["flights"], "from denver to tokyo", "i want to change my booking")
    assert (dialogue.frame, dialogue.values["origin.city"]) == ("change", "Denver")
