"""Nested values, inner frames, one request, gaps, and values that depend on others."""

import json
import pickle
from datetime import date

import pytest

import slotnet
from helpers import ROOT, domain, run, summary

PIZZA = slotnet.load(ROOT / "examples/pizza")


def brief(values):
    """Inner frames as `name(value ...)`, with their keys in alphabetical order."""

    def words(value):
        if isinstance(value, dict):
            return "+".join(words(value[key]) for key in sorted(value, reverse=True))
        return " ".join(map(words, value)) if isinstance(value, list) else str(value)

    return " ".join(
        f"{name}({' '.join('-' * key.startswith('no_') + words(one[key]) for key in sorted(one))})"
        for name in ("pizza", "drink")
        for one in values.get(name, [])
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("two large with ham", "pizza(2 large ham)"),
        ("three pizzas please with some ham and maybe small", "pizza(3 small ham)"),
        ("ham pizza and olive pizza", "pizza(1 ham) pizza(1 olives)"),
        ("pizza with ham and two with extra cheese", "pizza(1 ham) pizza(2 extra+cheese)"),
        ("a pizza with ham and large coke", "pizza(1 ham) drink(1 large coke)"),
        ("a pizza with no onions or peppers", "pizza(-onions peppers 1)"),
        ("a pizza with ham and a thin crust", "pizza(1 thin crust ham)"),
        ("two cokes and a sprite, all large", "drink(2 large coke) drink(1 large sprite)"),
        ("all small: a coke and a pizza", "pizza(1 small) drink(1 small coke)"),
        ("two pizzas and a coke, both with ham", "pizza(2 ham) drink(1 coke)"),
        ("one large and two small cokes", "drink(1 large coke) drink(2 small coke)"),
        ("a large pizza with ham on the pizza, take the tuna off", "pizza(-tuna 1 large ham)"),
        ("two large no small cokes", "drink(2 small coke)"),
        ("two large pizzas with ham, no, small", "pizza(2 small ham)"),
        ("two pizzas with ham no three", "pizza(3 ham)"),
        ("a large ham pizza, i mean a small tuna pizza", "pizza(1 small tuna)"),
        ("a coke and a la- large large sprite", "drink(1 coke) drink(1 large sprite)"),
    ],
)
def test_an_order(text, expected):
    parse = PIZZA.parse(text)
    assert (brief(parse.frames[0].values), parse.doubts) == (expected, [])


@pytest.mark.parametrize(
    ("text", "expected", "reason"),
    [
        ("a coke, no wait, a pizza", "pizza(1)", "withdrawn"),
        ("i don't want two large pizzas, just a coke", "drink(1 coke)", "negated"),
        ("a pizza, no coke", "pizza(1)", "empty correction"),
        ("pizza large coke", "pizza(1 large) drink(1 coke)", "tie"),
        ("a large ham pizza and small with tuna", "pizza(1 large ham) pizza(1 small tuna)", "tie"),
        ("a small coke and a fanta, all large", None, "contradiction"),
        ("two pizzas, one with ham", "pizza(2) pizza(1 ham)", "tie"),
        ("a coke, all with ham", "drink(1 coke)", "no role"),
        ("a large coke and two small", "drink(1 large coke) drink(2 small)", "no role"),
    ],
)
def test_an_order_in_doubt(text, expected, reason):
    parse = PIZZA.parse(text)
    assert expected in (None, brief(parse.frames[0].values))
    assert [doubt.reason for doubt in parse.doubts] == [reason]


def test_the_same_values_in_slots_trees_json_and_a_pickle():
    parse = PIZZA.parse("two pizzas with extra ham and large coke")
    frame = pickle.loads(pickle.dumps(parse)).frames[0]
    values = {
        "pizza": [{"number": 2, "topping": [{"quantity": "extra", "name": "ham"}]}],
        "drink": [{"size": "large", "type": "coke", "number": 1}],
    }
    assert frame.values == frame.to_dict()["values"] == values
    assert [slot.name for slot in frame.slots] == [
        *("pizza.number", "pizza.topping.quantity", "pizza.topping.name"),
        *("drink.size", "drink.type"),
    ]
    assert [(tree.name, tree.text, tree.value) for tree in frame.trees] == [
        ("pizza", "two pizzas with extra ham", values["pizza"][0]),
        ("drink", "large coke", values["drink"][0]),
    ]
    assert [node.value for node in frame.trees[0].children] == [2, values["pizza"][0]["topping"][0]]
    printed = run("parse", ROOT / "examples/pizza", "--format", "values", parse.text).stdout
    frames = [{"name": "order", "values": values}]
    assert json.loads(printed) == {"text": parse.text, "frames": frames, "doubts": []}


def test_converters_reach_the_values_of_inner_frames():
    frame = PIZZA.with_converters({"size": str.upper}).parse("a large pizza").frames[0]
    assert frame.values["pizza"][0]["size"] == frame.trees[0].children[1].value == "LARGE"


def test_one_item_and_two_differ():
    def frame(item):
        grammar = f'item: {item}\ntopping: "ham" | "olives"'
        return domain(grammar, "item", "repeatable: all").parse("ham olives pizza").frames[0]

    one, two = frame('topping+ "pizza"?'), frame('topping "pizza"?')
    assert one.values == {"item": [{"topping": ["ham", "olives"]}]}
    assert two.values == {"item": [{"topping": "ham"}, {"topping": "olives"}]}
    assert one.to_dict() != two.to_dict()


@pytest.mark.parametrize(
    ("grammar", "expected"),
    [
        ("s: x y?", {"s": {"x": "a"}}),
        ("s: x x?", {"s": {"x": ["a"]}}),
        ("s: x | y x", {"s": {"x": "a"}}),
        ('s: _list\n_list: x ("and" _list)?', {"s": {"x": ["a"]}}),
        ("s: _many{x}\n_many{t}: t+", {"s": {"x": ["a"]}}),
        ("s: either+\n?either: x | y", {"s": {"x": ["a"]}}),
        ("!s: x+", {"s": "a"}),
    ],
)
def test_a_part_is_a_list_if_its_rule_can_read_it_twice(grammar, expected):
    assert domain(f'{grammar}\nx: "a"\ny: "b"').parse("a").frames[0].values == expected


def test_typed_values_are_plain():
    grammar = "%import common.en.money (money)\n%import common.en.dates (date)"
    parse = domain(grammar, "money, date").parse("40 euros tomorrow", now="2031-05-06")
    expected = {"money": {"amount": 40, "currency": "euro"}, "date": "2031-05-07"}
    assert parse.frames[0].values == expected


def nested(frames, more=""):
    grammar = 'x: "a" | "b" | "c"\ny: "d" | "e"\nz: "f"\nnegated: "without"'
    return slotnet.load(grammar=grammar, frames=f"frames: {frames}\n{more}")


def test_frames_to_any_depth():
    parser = nested("{top: {slots: box}, box: {started_by: in, slots: [x, box]}}")
    assert parser.parse("in a in b in c").frames[0].values == {
        "box": {"x": "a", "box": {"x": "b", "box": {"x": "c"}}}
    }
    assert parser.frame_names == ["top"]


def test_a_slot_of_the_request_does_not_end_an_inner_frame():
    parser = nested("{top: {slots: [item, z], repeatable: item}, item: {slots: [x, y]}}")
    assert parser.parse("a f d b").frames[0].values == {
        "item": [{"x": "a", "y": "d"}, {"x": "b"}],
        "z": "f",
    }


def test_an_inner_frame_that_is_not_repeatable_is_one_frame():
    parser = nested("{top: {slots: [one, other]}, one: {slots: [x, y]}, other: {slots: z}}")
    assert parser.parse("a f d").frames[0].values == {
        "one": {"x": "a", "y": "d"},
        "other": {"z": "f"},
    }


@pytest.mark.parametrize(
    ("frames", "expected"),
    [
        ("{top: {slots: x, at_most: {x: 2}}}", {"x": ["b", "c"]}),
        ("{top: {slots: i, at_most: {i: 2}}, i: {slots: x}}", {"i": [{"x": "b"}, {"x": "c"}]}),
    ],
)
def test_at_most(frames, expected):
    parse = nested(frames).parse("a and b and c")
    assert parse.frames[0].values == expected
    assert {(doubt.reason, doubt.text) for doubt in parse.doubts} == {("replaced value", "a")}


def test_what_is_ruled_out_stays_with_its_frame():
    parser = nested("{top: {slots: i, repeatable: all}, i: {slots: [x, y], started_by: <x>}}")
    assert parser.parse("a but not d, and b").frames[0].values == {
        "i": [{"x": "a", "excluded": {"y": ["d"]}}, {"x": "b"}]
    }
    parser = nested("{top: {slots: i}, i: {slots: [x, negated], negated_by: negated}}")
    assert parser.parse("without b").frames[0].values.keys() == {"excluded"}


def test_a_long_order_is_exact():
    parse = PIZZA.parse("two large pizzas with ham and a small coke and " * 1000)
    assert [len(parse.frames[0].values[name]) for name in ("pizza", "drink")] == [1000, 1000]
    assert parse.is_good


@pytest.mark.parametrize(
    ("frames", "message"),
    [
        ("{a: {slots: b}, b: {slots: a}}", "hold only each other"),
        ("{a: {slots: [x, b]}, b: {}}", "'b' reads nothing"),
        ("{a: {slots: x, started_by: go}}", "only an inner frame"),
        ("{a: {slots: x, shared: y}}", "no inner frames"),
        ("{a: {slots: x, cues: {go: 1}}}", "cues choose the one request"),
        ("{a: {slots: x, cues: {go: heavy}}}", "no weight"),
        ("{a: {slots: x, at_most: {x: 0}}}", "at_most takes a number"),
        ("{a: {slots: x, defaults: {y: d}}}", "'y' is not a slot"),
        ("{a: {slots: b, defaults: {b: d}}, b: {slots: x}}", "'b' is a frame"),
        ("{a: {slots: b}, b: {slots: x, sentences: go}}", "under the request that holds it"),
        ("{a: {slots: b, sentences: go}, b: {slots: x}}\nranking: hassil", "no inner frames"),
        ("{a: {slots: b}, b: {slots: x}}\ndefault: b", "cannot be the default"),
        ("{a: {slots: b}, b: {slots: x}}\nranking: words", "no inner frames"),
    ],
)
def test_a_fault_names_its_place(frames, message):
    with pytest.raises(slotnet.GrammarError, match=message) as fault:
        nested(frames)
    assert fault.value.line == 1
    assert fault.value.column > len("frames: ")


@pytest.mark.parametrize(
    ("text", "expected", "is_good"),
    [
        ("play a", "play(x=a)", True),
        ("play a and add it to my list", "add(x=a)", True),
        ("play play play a, add to list", "add(x=a)", True),
        ("a", "play(x=a)", True),
        ("add a thanks", "add(x=a) thank()", True),
        ("don't add a", "not_add(x=a)", False),
        ("erase a and add it", "add(x=a)", False),
    ],
)
def test_cues_choose_the_one_request(text, expected, is_good):
    frames = """
  play: {slots: x, cues: {play: 2, <x>: 0.5, list: -1}}
  add: {slots: x, cues: {add: 1.8, to my list: 1}}
  erase: {slots: x, evoked_by: erase}
  thank: {evoked_by: thanks}"""
    parse = nested(frames, "requests: one").parse(text)
    assert (summary(parse), parse.is_good) == (expected, is_good)


@pytest.mark.parametrize(
    ("text", "expected", "doubts"),
    [
        ("send ann back", "f(s.who=ann)", []),
        ("send me if you can ann right back", "f(s.who=ann)", []),
        ("send dear old zork ann back", "f(s.who=ann)", ["zork"]),
        ("send not ann back", "", ["not"]),
        ("send 2 ann back", "", ["2", "ann"]),
        ("send it it's what we do as we all do ann back", "", ["ann"]),
    ],
)
def test_a_gap(text, expected, doubts):
    parser = domain('%import wildcards (_gap)\ns: "send" _gap who _gap "back"\nwho: "ann"')
    parse = parser.parse(text)
    assert summary(parse) == expected
    assert set(doubts) <= {doubt.text for doubt in parse.doubts}
    assert parse.is_good == (not doubts)


def test_a_formula_reads_another_slot_or_the_context():
    grammar = """
%import common.en.dates (date)
%import common.en.numbers (number)
out: "out" date
!back: "back after" number "days"
"""
    parser = domain(grammar, "out, back", "compose: {out: date, back: slot(out) + days(number)}")

    def back(text, **options):
        return parser.parse(text, now="2031-05-06", **options).frames[0].values["back"]

    assert (
        back("out june 2 back after 3 days") == back("back after 3 days out june 2") == "2031-06-05"
    )
    assert back("back after 3 days", context={"out": date(2031, 7, 1)}) == "2031-07-04"
    with pytest.raises(slotnet.InputError, match="context must be a mapping"):
        back("back after 3 days", context=["out"])


def test_the_columns_of_a_list(tmp_path):
    (tmp_path / "menu.csv").write_text("Name;SKU;Price\r\nMocha;A1;3\r\nTea;;2\r\n")
    more = f"lists: {{s: {tmp_path / 'menu.csv'}}}\ncolumns: {{s: [sku]}}"
    parser = domain("%declare s", more=more)
    assert [parser.parse(text).frames[0].values for text in ("mocha", "tea")] == [
        {"s": "Mocha", "sku": "A1"},
        {"s": "Tea"},
    ]
    with pytest.raises(slotnet.GrammarError, match="has a column 'skew'"):
        domain("%declare s", more=more.replace("[sku]", "[skew]"))


MENU = 'size: "small" | "large"\ntopping: "ham"\nkind: "coke"\n'


def test_a_phrase_that_starts_several_kinds_of_frame_is_no_tie():
    frames = """
frames:
  order: {slots: [pizza, drink], repeatable: all}
  pizza: {started_by: [another, extra], slots: [size, topping]}
  drink: {started_by: [another], slots: [size, kind]}
"""
    parser = slotnet.load(grammar=MENU, frames=frames)
    parse = parser.parse("small coke another large coke another ham")
    assert parse.is_good and parse.frames[0].values == {
        "drink": [{"size": "small", "kind": "coke"}, {"size": "large", "kind": "coke"}],
        "pizza": [{"topping": "ham"}],
    }
    assert not parser.parse("another large").is_good


def test_a_no_that_rules_out_a_frame_withdraws_none():
    frames = """
frames:
  order: {slots: [pizza, drink], repeatable: all}
  pizza: {evoked_by: pizza, slots: topping}
  drink: {evoked_by: drinks, slots: kind}
"""
    parse = slotnet.load(grammar=MENU, frames=frames).parse("a pizza with ham and no drinks")
    assert parse.frames[0].values == {"pizza": [{"topping": "ham"}], "excluded": {"drink": [{}]}}


def test_an_expected_slot_beside_inner_frames_takes_one_answer():
    frames = "frames: {order: {slots: [first, drink]}, drink: {slots: kind}}"
    parser = slotnet.load(grammar=MENU + 'first: "first" size', frames=frames)
    frame = parser.parse("small or large", expect="first").frames[0]
    assert (frame.values, frame.replaced) == ({"first": {"size": "small"}}, [])


def test_a_shared_value_keeps_all_its_parts():
    grammar = MENU + 'cup: size kind\n_for_all: "all with" cup'
    frames = """
frames:
  order: {slots: [pizza], repeatable: all, shared: _for_all}
  pizza: {evoked_by: pizza, slots: [topping, cup]}
"""
    parse = slotnet.load(grammar=grammar, frames=frames).parse("ham pizza all with large coke")
    cup = {"size": "large", "kind": "coke"}
    assert parse.frames[0].values == {"pizza": [{"topping": "ham", "cup": cup}]}


def test_a_default_with_parts_is_not_shared_between_parses():
    frames = "frames: {order: {slots: [cup, topping], defaults: {cup: {size: small}}}}"
    parser = slotnet.load(grammar=MENU + "cup: size kind?", frames=frames)
    parser.parse("ham").frames[0].values["cup"]["size"] = "changed"
    assert parser.parse("ham").frames[0].values["cup"] == {"size": "small"}


def test_a_cue_against_a_request_leaves_its_negation_in_doubt():
    frames = """
requests: one
frames:
  order: {slots: kind, cues: {<kind>: 1, "no longer want": -5}}
  cancel: {slots: kind, cues: {"no longer want": 2, "never order": -1}}
"""
    parser = slotnet.load(grammar=MENU, frames=frames)
    assert [parser.parse(f"{text} coke").is_good for text in ("no longer want", "never order")] == [
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a red rose no a yellow orchid", ["yellow orchid"]),
        ("a pink tulip and a red rose, sorry, a yellow orchid", ["pink tulip", "yellow orchid"]),
        ("a red rose, no, a yellow orchid and a pink tulip", ["yellow orchid", "pink tulip"]),
        ("a red rose no yellow and a pink orchid", ["yellow rose", "pink orchid"]),
    ],
)
def test_a_correction_of_several_slots_starts_no_new_frame(text, expected):
    florist = slotnet.load(
        grammar='colour: "red" | "yellow" | "pink"\nflower: "rose" | "orchid" | "tulip"',
        frames="frames: {order: {slots: stem, repeatable: all}, stem: {slots: [colour, flower]}}",
    )
    parse = florist.parse(text)
    assert [
        f"{one['colour']} {one['flower']}" for one in parse.frames[0].values["stem"]
    ] == expected
    assert parse.is_good
