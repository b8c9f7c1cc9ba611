"""Expected slots, and frames carried across turns."""

import pytest

import slotnet
from helpers import domain, run, values
from slotnet import Dialogue

FRIDAY = {"when.date": "2031-05-09"}
GRAMMAR = """
%import common.en.numbers (number)
%import common.en.dates (date)
origin: "from" city
destination: "to" city
city: "boston" | "denver" | "rome"
party: "for" number "people"
when: "on"? date
stay: "staying" length
length: "for" number "nights"
"""
FRAMES = """
frames:
  flight:
    evoked_by: [flight, flights]
    slots: [origin, destination, when, party]
    required: [origin, destination, when]
  hotel: {evoked_by: hotel, slots: [when, party, stay], required: stay}
  thanks: {evoked_by: thanks}
"""


@pytest.fixture(scope="module")
def travel():
    return slotnet.load(grammar=GRAMMAR, frames=FRAMES)


@pytest.mark.parametrize(
    ("text", "expect", "expected"),
    [
        ("boston", None, []),
        ("boston", "origin", ["origin.city=boston"]),
        ("uh boston please", ["destination.city"], ["destination.city=boston"]),
        ("to boston", "origin", ["destination.city=boston"]),
        ("rome to boston", "origin", ["origin.city=rome", "destination.city=boston"]),
        ("rome or so from boston", "origin", ["origin.city=boston"]),
        ("rome boston", ["destination", "origin"], ["destination.city=rome", "origin.city=boston"]),
        ("rome no boston", "origin", ["origin.city=boston"]),
        ("two", "party", ["party.number=2"]),
        ("three", "stay", ["stay.length.number=3"]),
    ],
)
def test_a_bare_answer(travel, text, expect, expected):
    assert values(travel, text, expect=expect) == expected


def test_one_answer_fills_a_slot_that_does_not_repeat(travel):
    assert values(travel, "boston denver", expect="origin") == ["origin.city=boston"]


def test_an_expected_slot_wins_a_tie():
    parser = domain('a: city\nb: city\ncity: "rome"', "a, b")
    assert values(parser, "rome", expect="b") == ["b.city=rome"]


def test_the_words_of_a_fixed_value_are_no_carriers():
    parser = domain('s: "any" topic\ntopic: "food"', more="values: {s: dontcare}")
    assert values(parser, "food", expect="s") == []


@pytest.mark.parametrize(
    ("text", "expect", "expected"),
    [
        ("portland oregon", "fromloc", ["fromloc.city_name=Portland", "fromloc.state_name=Oregon"]),
        ("reno or fargo", "toloc", ["toloc.city_name=Reno", "or=or", "toloc.city_name=Fargo"]),
        ("via reno", "fromloc", ["stoploc.city_name=Reno"]),
        ("on the fifth", "return_date", ["return_date.day_number=5"]),
        ("arriving friday", "return_date", ["arrive_date.day_name=friday"]),
        ("five", "arrive_time", ["arrive_time.time=5:00?"]),
        ("281", "flight_number", ["flight_number=281"]),
    ],
)
def test_bare_answers_in_atis(atis, text, expect, expected):
    assert values(atis, text, expect=expect) == expected


def test_an_unknown_slot_is_refused(travel):
    with pytest.raises(slotnet.InputError, match="did you mean 'origin'"):
        travel.parse("boston", expect="orgin")
    done = run("parse", "atis", "--expect", "from", "reno")
    assert (done.returncode, "no slot named 'from'" in done.stderr) == (1, True)


def after(parser, *turns, **options):
    dialogue = Dialogue(parser, now="2031-05-06", **options)
    for turn in turns:
        dialogue.hear(turn)
    said = {name: str(value) for name, value in dialogue.values.items()}
    return dialogue.frame, said, dialogue.missing


def test_a_follow_up_joins_the_earlier_frame(travel):
    assert after(travel, "flights to rome", "how about friday", "thanks") == (
        "flight",
        {"destination.city": "rome", "when.date": "2031-05-09"},
        ["origin"],
    )


def test_words_that_evoke_nothing_go_to_the_open_frame(travel):
    assert after(travel, "a hotel", "tomorrow") == ("hotel", {"when.date": "2031-05-07"}, ["stay"])


def test_each_answer_fills_what_was_missing(travel):
    assert after(travel, "boston", [("roam", -1), ("rome", -2)], "today", frame="flight") == (
        "flight",
        {"origin.city": "boston", "destination.city": "rome", "when.date": "2031-05-06"},
        [],
    )


def test_a_correction_is_about_what_was_said_last(travel):
    assert after(travel, "a flight", "boston", "no denver")[1:] == (
        {"origin.city": "denver"},
        ["destination", "when"],
    )
    assert after(travel, "from rome to boston", "tomorrow", "sorry i meant denver")[1] == {
        "origin.city": "rome",
        "destination.city": "denver",
        "when.date": "2031-05-07",
    }


def test_a_correction_keeps_the_parts_before_it(atis):
    assert after(atis, "to portland oregon on june fifth", "no the sixth", "no reno")[1] == {
        "toloc.city_name": "Reno",
        "depart_date.month_name": "june",
        "depart_date.day_number": "6",
    }


def test_a_correction_keeps_the_rest_of_a_composed_value(travel):
    assert after(travel, "a flight on june fifth", "no, the sixth")[1] == {
        "when.date": "2031-06-06"
    }


def test_with_nothing_missing_a_bare_value_changes_the_last_slot_that_takes_it(atis):
    turns = "from reno to fargo on monday", "how about miami"
    assert after(atis, *turns)[1]["toloc.city_name"] == "Miami"


def test_a_date_that_does_not_exist_is_asked_for_again(travel):
    assert after(travel, "from rome to boston today", "no february thirtieth")[2] == ["when"]


def test_a_new_frame_keeps_the_slots_that_it_shares(travel):
    assert after(travel, "a flight to rome tomorrow", "and a hotel") == (
        "hotel",
        {"when.date": "2031-05-07"},
        ["stay"],
    )


def test_an_answer_that_names_no_slot():
    turns = "i want thai food", "i don't care", "what's the price range", "not indian", "cheap"
    assert after(slotnet.load("restaurant"), *turns) == (
        "inform",
        {"food": "thai", "area": "dontcare", "pricerange": "cheap"},
        [],
    )


def test_corrections_and_wildcards():
    grammar = GRAMMAR + '%import wildcards (_any_words)\nname: "called" _any_words'
    parser = slotnet.load(
        grammar=grammar,
        frames="frames: {f: {slots: [destination, name], required: [destination, name]}}",
    )
    assert after(parser, "to rome", "no, denver")[1:] == ({"destination.city": "denver"}, ["name"])
    assert after(parser, "to rome", "No Name")[1]["name"] == "No Name"
    assert after(parser, "to rome", "Ann", "no, Anna", "sorry, Hanna")[1]["name"] == "Hanna"


def test_a_correction_is_no_exclusion(atis):
    said = after(atis, "flights to reno", "not on jetblue", "no, to dallas")[1]
    assert said == {"excluded.airline_name": "JetBlue", "toloc.city_name": "Dallas"}


def test_required_slots_and_forgetting(travel):
    dialogue = Dialogue(travel, required=["party", "origin"])
    assert dialogue.missing == []
    dialogue.hear("from rome for two people")
    dialogue.forget("party")
    assert (dialogue.missing, list(dialogue.slots)) == (["party"], ["origin"])
    dialogue.forget()
    assert (dialogue.frame, dialogue.values) == (None, {})
    with pytest.raises(slotnet.InputError, match="did you mean 'party'"):
        Dialogue(travel, required="parti")


@pytest.fixture(scope="module")
def booking():
    return slotnet.load("flights")


@pytest.mark.parametrize(
    ("turn", "origin", "destination"),
    [
        ("No, I said Tulsa, not Reno.", "Tulsa", "Fargo"),
        ("no i said tulsa not reno", "Tulsa", "Fargo"),
        ("Not Reno, Tulsa.", "Tulsa", "Fargo"),
        ("Tulsa, not Fargo.", "Reno", "Tulsa"),
        ("No, not from Reno, from Tulsa.", "Tulsa", "Fargo"),
        ("Change Reno to Tulsa.", "Tulsa", "Fargo"),
        ("Replace Fargo with Tulsa.", "Reno", "Tulsa"),
        ("Not Reno.", None, "Fargo"),
        ("Not Tulsa.", "Reno", "Fargo"),
    ],
)
def test_a_new_value_takes_the_place_of_the_refused_one(atis, booking, turn, origin, destination):
    said = after(atis, "from reno to fargo", turn)[1]
    assert (said.get("fromloc.city_name"), said["toloc.city_name"]) == (origin, destination)
    said = after(booking, "from reno to fargo", turn)[1]
    assert (said.get("origin.city"), said["destination.city"]) == (origin, destination)


@pytest.mark.parametrize(
    ("first", "turn", "expected"),
    [
        ("on april 20th", "how about the 21st", ["april", "21"]),
        ("on the 20th of april", "What about the 22nd?", ["april", "22"]),
        ("on sunday april 20th", "the 21st", ["april", "21"]),
        ("on april 20th", "how about friday", ["friday"]),
        ("on april 20th", "tomorrow", ["2031-05-07"]),
        ("on april 20th", "Not the 20th, the 23rd.", ["april", "23"]),
        ("on april 20th", "not april 21st", ["april", "20"]),
        ("on friday", "No, not Friday.", []),
        ("on friday or monday", "not monday", ["friday"]),
    ],
)
def test_changing_a_date(atis, first, turn, expected):
    _, said, missing = after(atis, "from reno to fargo", first, turn)
    assert [value for name, value in said.items() if name.startswith("depart_date")] == expected
    assert missing == ([] if expected else ["depart_date"])


def test_changing_a_part_of_a_composed_value(booking):
    turns = "from reno to fargo on april 20th", "how about the 21st"
    assert after(booking, *turns)[1]["depart_date"] == "2032-04-21"


def test_a_value_that_another_frame_denies_is_asked_for_again():
    turns = "cheap thai food in the north", "Actually, not Thai."
    assert after(slotnet.load("restaurant"), *turns)[1:] == (
        {"pricerange": "cheap", "area": "north"},
        ["food"],
    )


def test_exclusions_add_up_until_one_is_asked_for(atis):
    dialogue = Dialogue(atis)
    for turn in "flights to reno", "not on jetblue", "and not on westjet":
        dialogue.hear(turn)
    assert [slot.value for slot in dialogue.slots["excluded"]] == ["JetBlue", "WestJet"]
    dialogue.hear("jetblue is fine after all")
    assert [slot.value for slot in dialogue.slots["excluded"]] == ["WestJet"]


@pytest.mark.parametrize(
    ("turn", "expected"),
    [
        ("no, not friday", {"origin.city": "rome", "destination.city": "boston"}),
        ("anything but friday", {"origin.city": "rome", "destination.city": "boston"}),
        ("not monday", {"origin.city": "rome", "destination.city": "boston", **FRIDAY}),
        ("denver, not rome", {"origin.city": "denver", "destination.city": "boston", **FRIDAY}),
        ("to denver, never mind", {"origin.city": "rome", "destination.city": "boston", **FRIDAY}),
    ],
)
def test_negation_in_a_grammar_that_reads_none(travel, turn, expected):
    assert after(travel, "a flight from rome to boston on friday", turn)[1] == expected


@pytest.mark.parametrize(
    ("first", "turn", "expected"),
    [
        ("on delta", "anyone but delta", {"excluded.airline_name": "Delta Air Lines"}),
        ("on delta", "UA", {"airline_code": "UA"}),
        ("in first class", "actually economy", {"economy": "economy"}),
        (
            "in first class",
            "on delta",
            {"class_type": "first class", "airline_name": "Delta Air Lines"},
        ),
        ("on friday", "friday is bad", {}),
        ("on friday", "on monday, oh never mind", {"depart_date.day_name": "friday"}),
    ],
)
def test_a_turn_overrules_only_what_it_speaks_of(atis, first, turn, expected):
    said = after(atis, f"from reno to fargo {first}", turn)[1]
    assert said == {"fromloc.city_name": "Reno", "toloc.city_name": "Fargo", **expected}


def test_the_no_of_an_answer_takes_back_no_value_of_a_question():
    said = after(slotnet.load("restaurant"), "cheap thai food", "No. Is it cheap?")[1]
    assert said == {"pricerange": "cheap", "food": "thai"}


def test_one_turn_corrects_several_repeatable_slots():
    grammar = 'colour: "red" | "yellow"\nflower: "rose" | "orchid"'
    dialogue = Dialogue(domain(grammar, "colour, flower", "repeatable: all"))
    dialogue.hear("a red rose")
    dialogue.hear("no, a yellow orchid")
    assert dialogue.nested == {"colour": ["yellow"], "flower": ["orchid"]}
