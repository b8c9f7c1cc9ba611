"""The cases that the ranking must settle by default."""

import json
from itertools import permutations

import pytest

import slotnet
from helpers import ROOT, domain, run, summary, values

GRAMMAR = """
origin: "from" city
destination: "to" city
any_origin: "from"? city
any_destination: "to"? city
town: "in" city
nights: ("two" | "three") "nights"
day: "on"? ("monday" | "tuesday")
city: "boston" | "denver" | "dallas"
_route: "between" start "and" end
start: city
end: city
"""
TRAVEL = """
frames:
  flight: {evoked_by: [flight, flights], slots: [origin, destination, day, _route]}
  fare: {evoked_by: [fares], slots: [origin, destination]}
  hotel: {evoked_by: [a hotel], slots: [town, nights, day]}
  thanks: {evoked_by: [thank you]}
  hello: {evoked_by: [good monday]}
  bye: {evoked_by: [goodbye]}
names: {start: origin, end: destination}
"""


@pytest.fixture(scope="module")
def travel():
    return slotnet.load(grammar=GRAMMAR, frames=TRAVEL)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a flight to boston and a hotel", "flight(destination.city=boston) hotel()"),
        ("thank you goodbye", "thanks() bye()"),
        ("a flight to boston thank you", "flight(destination.city=boston) thanks()"),
        ("a flight thank you to boston", "flight(destination.city=boston)"),
        (
            "to boston on monday thank you",
            "flight(destination.city=boston, day=on monday) thanks()",
        ),
        ("good monday to boston goodbye", "hello() flight(destination.city=boston) bye()"),
        (
            "flights from boston and to denver thank you",
            "flight(origin.city=boston, destination.city=denver) thanks()",
        ),
        ("fares for flights to boston", "fare(destination.city=boston)"),
        ("fares for flights on monday", "flight(day=on monday)"),
        ("a flight to boston no a flight to denver", "flight(destination.city=denver)"),
        (
            "a flight to boston and a flight to denver",
            "flight(destination.city=boston) flight(destination.city=denver)",
        ),
        ("in denver two nights a flight to boston", "flight(destination.city=boston)"),
        ("a flight to boston and in denver three nights", "flight(destination.city=boston)"),
        (
            "a flight to boston on monday two nights a hotel",
            "flight(destination.city=boston, day=on monday) hotel(nights=two nights)",
        ),
        (
            "flights between boston and denver with fares",
            "flight(origin.city=boston, destination.city=denver)",
        ),
        ("to boston and a hotel", "flight(destination.city=boston) hotel()"),
        ("to boston and to denver flights", "flight(destination.city=denver)"),
        ("from uh boston", "flight(origin.city=boston)"),
        ("from paris via boston", ""),
        (
            "two nights in denver on monday",
            "hotel(nights=two nights, town.city=denver, day=on monday)",
        ),
        ("what is this", ""),
        ("", ""),
    ],
)
def test_frames(travel, text, expected):
    assert summary(travel.parse(text)) == expected


def test_more_slots_beat_one_long_slot():
    parser = slotnet.load(
        grammar='a: "a"\nb: "b"\nc: "c"\nall: "a b c" "d"?',
        frames="frames: {long: {slots: [all]}, short: {slots: [a, b, c]}}",
    )
    assert summary(parser.parse("a b c d")) == "short(a=a, b=b, c=c)"


def test_a_match_is_not_cut_up():
    parser = domain('new: "new"\nyork: "york"\ncity: "new york"', "new, york, city")
    assert values(parser, "new york") == ["city=new york"]


def test_a_slot_counts_once_and_ties_go_by_file_order():
    parser = domain(GRAMMAR, "any_destination, any_origin")
    assert values(parser, "boston denver") == [
        "any_destination.city=boston",
        "any_origin.city=denver",
    ]


def test_a_replaced_value_is_reported_and_fills_no_other_slot():
    (frame,) = domain(GRAMMAR, "any_origin, any_destination").parse("to boston no to denver").frames
    assert [(slot.name, slot.value) for slot in frame.slots] == [("any_destination.city", "denver")]
    assert [slot.value for slot in frame.replaced] == ["boston"]
    assert frame.to_dict()["replaced"][0]["start"] == 3


@pytest.mark.parametrize(
    ("text", "cities"),
    [
        ("to boston and to denver", "boston denver"),
        ("to boston no to denver", "denver"),
        ("to boston and to denver i mean to dallas", "boston dallas"),
        ("to boston no to denver and to dallas", "denver dallas"),
        ("to boston no meals and to denver", "boston denver"),
        ("from boston to denver no from dallas to boston", "dallas boston"),
        ("no to boston to denver", "boston denver"),
    ],
)
def test_repeatable_slots(text, cities):
    parser = domain(GRAMMAR, "origin, destination", "repeatable: [origin, destination]")
    assert [value.split("=")[1] for value in values(parser, text)] == cities.split()


def test_a_later_value_replaces_one_part_of_a_group(travel):
    assert values(travel, "between boston and denver no to dallas") == [
        "origin.city=boston",
        "destination.city=dallas",
    ]


def test_slots_with_one_reported_name_are_one_slot():
    parser = slotnet.load(
        grammar='thai: "thai"\nfish: "fish"\nx: "thai"\ny: "fish"',
        frames="frames: {one: {slots: [thai, fish]}, two: {slots: [x, y]}}\n"
        "names: {thai: food, fish: food}",
    )
    assert summary(parser.parse("thai fish")) == "two(x=thai, y=fish)"
    assert summary(parser.parse("thai fish", frames="one")) == "one(food=fish)"


def test_fallback_slots_take_what_is_left_and_do_not_count():
    frames = "frames: {a: {fallback: [city, day]}, b: {slots: [origin], fallback: [city]}}"
    parser = slotnet.load(grammar=GRAMMAR, frames=frames)
    assert (
        summary(parser.parse("from boston denver monday")) == "b(origin.city=boston, city=denver)"
    )


def test_the_default_frame_wins_when_nothing_is_evoked():
    parser = slotnet.load(grammar=GRAMMAR, frames=TRAVEL + "default: flight")
    assert summary(parser.parse("two nights in denver monday")) == "flight(day=monday)"
    assert summary(parser.parse("two nights")) == "hotel(nights=two nights)"


def test_ranking_by_words():
    parser = slotnet.load(
        grammar='a: "a"\nb: "b"\nab: "a b"\nc: "c"',
        frames="ranking: words\nframes: {one: {slots: [a, b, ab]}, two: {slots: [c]}}",
    )
    assert summary(parser.parse("a b c a a")) == "one(ab=a b) two(c=c) one(a=a, a=a)"


def test_ties_are_the_same_under_any_hash_seed(write):
    write("g.lark", "\n".join(f's{i}: p{i} | q{i}\np{i}: "x"\nq{i}: "x"' for i in range(6)))
    write("f.yaml", "grammar: g.lark\nframes: {b: {slots: [s3, s1, s5]}, a: {slots: [s0, s2, s4]}}")
    for seed in "123":
        done = run("parse", "f.yaml", "x x", PYTHONHASHSEED=seed, SLOTNET_CACHE=seed)
        (frame,) = json.loads(done.stdout)["frames"]
        assert (frame["name"], [slot["name"] for slot in frame["slots"]]) == (
            "b",
            ["s3.p3", "s1.p1"],
        )


def test_the_result_says_when_the_bound_bites():
    names = [f"s{i}" for i in range(12)]
    parser = domain("\n".join(f'{name}: "x"' for name in names), ", ".join(names))
    parse = parser.parse("x " * 12)
    assert [slot.name for slot in parse.frames[0].slots] == names
    assert parse.to_dict()["exact"] is False
    assert parser.parse("x x").exact


PIZZA = """
pizza: "pizza" "with" topping ("and" (topping | size))*
drink: size? kind
topping: "ham" | "olives"
size: "large"
kind: "coke"
"""


def test_a_long_match_gives_way_to_another_slot():
    parser = domain(PIZZA, "pizza, drink")
    both = ["pizza.topping=ham", "drink.size=large", "drink.kind=coke"]
    assert values(parser, "pizza with ham and large coke") == both
    assert values(parser, "pizza with ham and large") == ["pizza.topping=ham", "pizza.size=large"]
    frames = "frames: {a: {evoked_by: pizza, slots: pizza}, b: {evoked_by: coke, slots: drink}}"
    assert (
        values(slotnet.load(grammar=PIZZA, frames=frames), "pizza with ham and large coke") == both
    )


def test_a_number_is_not_cut_up_for_one_more_slot():
    grammar = '%import common.en.numbers (number)\nparty: "for" number\nprice: number "dollars"'
    assert len(values(domain(grammar, "party, price"), "for two hundred dollars")) == 1


@pytest.mark.parametrize("entries", [*permutations(["jalapeno", "jalapeno peppers", "peppers"])])
def test_an_entry_is_not_cut_in_two(entries):
    grammar = '%declare _T\ns: "with" _item+\n_item: topping | "extra"~2..3\ntopping: _T'
    listed = domain(grammar, more=f"lists: {{_T: [{', '.join(entries)}]}}")
    written = domain('s: "with" topping topping?\ntopping: ' + " | ".join(map(json.dumps, entries)))
    for parser in listed, written, domain(grammar).with_lists({"T": entries}):
        assert values(parser, "with jalapeno peppers") == ["s.topping=jalapeno peppers"]


@pytest.mark.parametrize("space", ["  ", "\t", "\u00a0", " \n"])
def test_a_value_has_plain_spaces(space):
    parser = domain('%import wildcards (_any_words)\ns: "green tea"\nt: "note" _any_words', "s, t")
    assert values(parser, f"green{space}tea note a{space}b") == ["s=green tea", "t=a b"]


def test_a_slot_goes_to_the_request_that_it_stands_in():
    parse = slotnet.load(ROOT / "examples/cafe").parse("a large tea and how much is coffee")
    assert summary(parse) == "order(size=large, drink=tea) price(drink=coffee)"


def test_a_match_with_a_negation_keeps_its_words():
    grammar = 'avoid: "not" city ("or" city)*\nvenue: city "hilton"\ncity: "boston" | "paris"'
    parser = domain(grammar, "avoid, venue")
    assert values(parser, "not boston or paris hilton") == ["avoid.city=boston", "avoid.city=paris"]
