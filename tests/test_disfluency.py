"""Fillers, repeats, cut-offs, corrections and negation."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import slotnet
from helpers import domain, summary, values

GRAMMAR = """
%import common.en.numbers (number)
origin: "from" _place
destination: "to"? _place
_place: city state? | airport
city: "boston" | "denver" | "new york" | "newark" | "portland" | "salt lake city" | "walla walla"
state: "oregon" | "maine"
airport: "jfk"
day: "leaving" "on" weekday
weekday: "monday" | "tuesday"
party: number kind
kind: "adults" | "children"
table: "for" number "people"?
!stay: number "nights"
hour: "at" number
stops: "no stops"
"""


@pytest.fixture(scope="module")
def trip():
    return domain(GRAMMAR, "origin, destination, day, party, table, stay, hour, stops")


@pytest.mark.parametrize(
    ("said", "meant", "replaced"),
    [
        ("from boston i mean from denver", "from denver", ["boston"]),
        ("from boston no denver", "from denver", ["boston"]),
        ("From Boston, no, sorry, denver.", "from denver", ["Boston"]),
        ("from boston uh no wait um denver no newark", "from newark", ["boston", "denver"]),
        ("from boston to denver no newark", "from boston to newark", ["denver"]),
        ("to boston no to denver no newark", "to newark", ["boston", "denver"]),
        ("boston no denver", "denver", ["boston"]),
        ("from portland oregon no maine", "from portland maine", ["oregon"]),
        ("from portland oregon no denver", "from denver", ["portland", "oregon"]),
        ("from jfk no newark", "from newark", ["jfk"]),
        ("leaving on monday no tuesday", "leaving on tuesday", ["monday"]),
        ("leaving on monday no on tuesday", "leaving on tuesday", ["monday"]),
        ("leaving on monday no the tuesday", "leaving on tuesday", ["monday"]),
        ("two no three adults", "three adults", [2]),
        ("two adults no three", "three adults", [2]),
        ("two adults no children", "two children", ["adults"]),
        ("two nights make that three", "three nights", []),
        ("at five no six adults", "at five six adults", []),
        ("from boston no stops", "no stops from boston", []),
        ("to bos- boston", "to boston", []),
        ("from denver- boston", "from boston", []),
        ("from new yo- new york", "from new york", []),
        ("from from new new york york", "from new york", []),
        ("from new uh new york", "from new york", []),
        ("from salt lake salt lake city", "from salt lake city", []),
        ("from boston boston", "from boston", []),
        ("from boston from denver", "from denver", ["boston"]),
    ],
)
def test_what_was_meant(trip, said, meant, replaced):
    assert sorted(values(trip, said)) == sorted(values(trip, meant)) != []
    assert [slot.value for slot in trip.parse(said).frames[0].replaced] == replaced


def test_words_said_twice_on_purpose(trip):
    assert values(trip, "from walla walla") == ["origin.city=walla walla"]
    assert values(trip, "for two two nights") == ["table.number=2", "stay=two nights"]
    digits = domain('s: "one" | "two"', more="repeatable: all")
    assert values(digits, "one one two") == ["s=one", "s=one", "s=two"]


def test_no_digit_of_a_code_is_skipped():
    parser = domain('%import common.en.numbers (digit)\n!s: "pin" digit~3 "please"')
    assert values(parser, "pin one one two three please") == []


def test_an_entry_of_a_list_is_corrected_by_itself():
    parser = domain('%declare _CITY\ns: "to" _CITY', more="lists: {_CITY: [Reno, Miami]}")
    assert values(parser, "to reno no miami") == ["s=Miami"]


@pytest.mark.parametrize(
    ("said", "expected"),
    [("june fifth no the sixth", "2031-06-06"), ("june fifth no friday", "2031-05-09")],
)
def test_a_composed_value_is_corrected_in_part_or_whole(said, expected):
    parser = domain('%import common.en.dates (date)\ns: "on"? date')
    assert values(parser, said, now="2031-05-06") == [f"s.date={expected}"]


def test_a_chain_of_corrections(atis):
    assert values(atis, "to boston " + "no denver no reno " * 8) == ["toloc.city_name=Reno"]
    assert atis.parse("to boston " + "no denver no reno no dallas " * 300).frames


def test_a_correction_keeps_the_order_and_the_words_of_the_input(trip):
    parse = trip.parse("two adults no three")
    assert [(slot.name, slot.text) for slot in parse.frames[0].slots] == [
        ("party.kind", "adults"),
        ("party.number", "three"),
    ]
    assert [word.text for word in parse.skipped] == ["no"]
    assert [node.text for node in parse.frames[0].trees[0].children] == ["two", "three", "adults"]


def test_a_replaced_date_that_does_not_exist_does_no_harm():
    parser = domain(
        '%import common.en.dates (date)\ns: "on" date', more="compose: {s: date + days(1)}"
    )
    assert values(parser, "on february thirtieth no march first", now="2031-01-01") == [
        "s=2031-03-02"
    ]


def test_a_filler_does_not_change_which_alternative_wins():
    parser = domain(
        '%import conditions (not_at_start)\ns: "to" (a | not_at_start b)\na: "x"\nb: "x"'
    )
    assert values(parser, "to uh x") == values(parser, "to x") == ["s.a=x"]


def test_a_pattern_does_not_read_a_hesitation():
    assert values(domain('s: "called" name\nname: /[a-z]+/'), "called uh ann") == ["s.name=ann"]


def test_a_domain_with_no_language_reads_every_word():
    parser = domain('s: "to" "boston"', more="language: none")
    assert values(parser, "to to- boston") == ["s=to- boston"]


@pytest.mark.parametrize(
    "words", ["boston ", "to boston ", "from boston no ", "no ", "bos- ", "no newark "]
)
def test_long_runs_of_stumbles(trip, words):
    assert values(trip, "from boston " + words * 5000 + "to denver")[-1] == (
        "destination.city=denver"
    )


WORDS = [
    "from",
    "to",
    "boston",
    "new",
    "york",
    "oregon",
    "no",
    "uh",
    "two",
    "adults",
    "nights",
    "the",
    "bos-",
    "for",
    "and",
]


@given(st.lists(st.sampled_from(WORDS), max_size=14))
def test_any_stumbling_gives_a_whole_parse(trip, words):
    parse = trip.parse(" ".join(words), runners_up=2)
    for frame in parse.frames:
        spans = [*frame.slots, *frame.replaced, *frame.trees, *parse.skipped]
        assert all(span.text and parse.text[span.start : span.end] == span.text for span in spans)
        assert all(slot.tree.start <= slot.start for slot in frame.slots)


def test_two_of_a_repeatable_slot():
    parser = domain(GRAMMAR, "party", "repeatable: all")
    assert [value.split("=")[1] for value in values(parser, "two adults and one children")] == [
        *("2", "adults", "1", "children")
    ]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("atis", "not boston", "flight(excluded.city_name=Boston)"),
        ("atis", "to reno not fargo", "flight(toloc.city_name=Reno, excluded.city_name=Fargo)"),
        ("atis", "anything but jetblue", "flight(excluded.airline_name=JetBlue)"),
        ("atis", "i don't want to go through reno", "flight(excluded.stoploc.city_name=Reno)"),
        ("atis", "without stopping in reno", "flight(excluded.stoploc.city_name=Reno)"),
        (
            "atis",
            "except jetblue and westjet",
            "flight(excluded.airline_name=JetBlue, excluded.airline_name=WestJet)",
        ),
        ("atis", "to reno no not reno fargo", "flight(toloc.city_name=Fargo)"),
        ("atis", "not on monday", "flight(excluded.depart_date.day_name=monday)"),
        ("restaurant", "anything but thai", "deny(food=thai)"),
        ("restaurant", "not in the north", "deny(area=north)"),
    ],
)
def test_the_bundled_domains_keep_a_negation(name, text, expected):
    parser = slotnet.load(name)
    assert summary(parser.parse(text)) == expected
    assert summary(parser.parse(text, expect="toloc" if name == "atis" else "food")) == expected


@pytest.mark.parametrize(
    "text",
    [
        "from boston no denver to reno",
        "on june fifth no the sixth",
        "two adults no three from th boston to new newark",
        "to reno reno at four fourteen hundred",
        "boston boston to bos- uh denver with no stops",
    ],
)
def test_a_long_utterance_is_mended_as_its_parts_are(atis, text):
    def found(parse):
        slots = [slot for frame in parse.frames for slot in frame.slots + frame.replaced]
        return sorted((one.name, one.text) for one in slots), [w.text for w in parse.fragments]

    request = f"flights {text} {'okay then well ' * 15} and also "
    slots, fragments = found(atis.parse(request))
    assert found(atis.parse(request * 4)) == (sorted(slots * 4), fragments * 4)


def test_a_phrase_is_read_the_same_in_a_long_utterance(atis):
    said = "from baltimore to philadelphia phi philadelphia"
    expected = ["fromloc.city_name=Baltimore", "toloc.city_name=Philadelphia"]
    assert values(atis, said) == values(atis, said + " okay well" * 50) == expected


def test_a_part_is_corrected_twice(trip):
    (frame,) = trip.parse("two adults no three no four").frames
    assert [slot.value for slot in frame.slots] == ["adults", 4]
    assert values(trip, "two nights no three no four") == ["stay=four nights"]


@pytest.mark.parametrize(
    ("name", "stumbling", "fluent"),
    [
        ("atis", "on may uh may ninth", "on may ninth"),
        ("atis", "to reno on united, united", "to reno on united"),
        ("atis", "from washington washington to reno", "from washington to reno"),
        ("restaurant", "not greek or north north american", "not greek or north american"),
        ("restaurant", "in the west north uh north american", "in the west north american"),
        ("scheduling", "cancel my cancel my timer", "cancel my timer"),
        ("scheduling", "please delete the delete the alarm", "please delete the alarm"),
    ],
)
def test_a_first_copy_fills_cues_and_evokes_nothing(name, stumbling, fluent):
    parser = slotnet.load(name)
    assert summary(parser.parse(stumbling)) == summary(parser.parse(fluent)) != ""


@pytest.mark.parametrize("answer", ["reno reno", "reno uh reno please"])
def test_an_answer_that_is_said_twice(answer):
    (frame,) = slotnet.load("atis").parse(answer, expect=["fromloc"]).frames
    assert [(slot.name, slot.value) for slot in frame.slots] == [("fromloc.city_name", "Reno")]


def test_a_fourth_correction_is_taken():
    said = "from reno no miami to boston no dallas on friday no sunday not on delta no united"
    slot = slotnet.load("atis").parse(said).frames[0].slots[-1]
    assert (slot.name, slot.value) == ("excluded.airline_name", "United Airlines")
