"""The sentences of a request that has inner frames, in the domain of a florist."""

import pickle

import pytest

import slotnet
from helpers import run

GRAMMAR = """
%import common.en.numbers.number -> _number
!count: _number | _one
_one: "a"
colour: "red" | "white" | "yellow"
flower: "roses" | "tulips" | "lilies"
plant: "orchid" | "orchids" | "cactus"
day: "monday" | "friday"
wrapping: "paper" | "ribbon"
_unwanted: ("without" | "with" "no") no_wrapping
no_wrapping: "paper" | "ribbon"
_for_all: "all" colour
bunch_word: "bunch" | "bunches" | "hand" "tied" "bouquet"

_send: "please"? "send" _item ("and"? _item)* _for_all? ("on" day)?
_item: _bunch | _pot
_bunch: (count | "another") colour? bunch_word "of" flower ("and" flower)* _extra?
_extra: "with" wrapping | _unwanted
_pot: count colour? plant
_track: "where" "is" "my" "order" ("from" day)?
"""
FRAMES = """
confusions: {lunch: bunch, read: red, tide: tied}
frames:
  delivery:
    evoked_by: send
    sentences: <_send>
    slots: [bunch, pot, day]
    repeatable: [bunch, pot]
    shared: _for_all
    defaults: {day: monday}
  bunch:
    evoked_by: <bunch_word>
    started_by: [<count>, another]
    slots: [count, colour, flower, wrapping, _unwanted]
    repeatable: flower
    defaults: {count: 1, wrapping: paper}
  pot: {started_by: <count>, slots: [count, colour, plant]}
  track: {evoked_by: where, sentences: <_track>, slots: day}
compose: {_one: 1}
"""
FLORIST = slotnet.load(grammar=GRAMMAR, frames=FRAMES)


def bunch(count, *flowers, **more):
    return {"count": count, "flower": list(flowers), "wrapping": "paper", **more}


def delivery(*bunches, day="monday", **more):
    return {"bunch": list(bunches), "day": day, **more}


ORCHID = {"count": 1, "colour": "white", "plant": "orchid"}
RED_ROSES = bunch(2, "roses", colour="red")


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("send two red bunches of roses", delivery(RED_ROSES)),
        (
            "please send two red bunches of roses and a white orchid on friday",
            delivery(RED_ROSES, day="friday", pot=[ORCHID]),
        ),
        (
            "send a bunch of roses and tulips with ribbon another bunch of lilies",
            delivery(bunch(1, "roses", "tulips", wrapping="ribbon"), bunch(1, "lilies")),
        ),
        (
            "send two bunches of roses and a white orchid and a bunch of lilies with no ribbon",
            delivery(bunch(2, "roses"), bunch(1, "lilies", no_wrapping="ribbon"), pot=[ORCHID]),
        ),
        (
            "send two bunches of roses and a bunch of tulips all red",
            delivery(RED_ROSES, bunch(1, "tulips", colour="red")),
        ),
        ("uh send two um red red bunches bunches of ro- roses", delivery(RED_ROSES)),
        ("well send two red bunches of roses", delivery(RED_ROSES)),
        ("send two bunches of roses on friday red", delivery(RED_ROSES, day="friday")),
    ],
)
def test_a_sentence_has_the_values_of_the_robust_parse(text, values):
    parse = FLORIST.parse(text)
    assert (parse.method, parse.is_good) == ("precise", True)
    assert [frame.values for frame in parse.frames] == [values]
    assert parse.frames == FLORIST.parse(text, method="robust").frames
    assert pickle.loads(pickle.dumps(FLORIST.parse(text))).frames[0].values == values


@pytest.mark.parametrize(
    ("heard", "said"),
    [
        (
            "send a read lunch of roses and a white orchid",
            "send a red bunch of roses and a white orchid",
        ),
        ("send a hand tide bouquet of roses", "send a hand tied bouquet of roses"),
        ("send a white orchid and two read orchids", "send a white orchid and two red orchids"),
    ],
)
def test_a_substituted_word_counts_in_the_structure(heard, said):
    parse, meant = FLORIST.parse(heard, method="precise"), FLORIST.parse(said)
    assert parse.is_good
    assert parse.frames[0].values.keys() == meant.frames[0].values.keys()
    assert [one.name for one in parse.frames[0].slots] == [
        one.name for one in meant.frames[0].slots
    ]


def test_a_misheard_name_of_a_frame_still_tells_it():
    parser = slotnet.load(grammar=GRAMMAR.replace('"of" flower ("and" flower)*', ""), frames=FRAMES)
    parse = parser.parse("please send two red lunch and a white orchid", method="precise")
    expected = delivery({"count": 2, "colour": "red", "wrapping": "paper"}, pot=[ORCHID])
    assert parse.frames[0].values == expected


def test_each_sentence_is_a_request_of_its_own():
    parse = FLORIST.parse("send a white orchid where is my order from friday send a white orchid")
    sent = {"pot": [ORCHID], "day": "monday"}
    assert parse.method == "precise"
    assert [frame.values for frame in parse.frames] == [sent, {"day": "friday"}, sent]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("send two white no red bunches of roses", delivery(RED_ROSES)),
        ("send a white orchid no wait two red bunches of roses", delivery(RED_ROSES)),
        (
            "send two red bunches of roses and not a white orchid",
            delivery(RED_ROSES, excluded={"pot": [{key: [one] for key, one in ORCHID.items()}]}),
        ),
    ],
)
def test_a_correction_or_an_unread_negation_goes_to_the_robust_parser(text, values):
    parse = FLORIST.parse(text)
    assert (parse.method, parse.frames[0].values) == ("robust", values)
    assert FLORIST.parse(text, method="precise").frames == []


def test_a_slot_that_fits_no_inner_frame_makes_the_parse_bad():
    parser = slotnet.load(
        grammar='_s: "please" "get" "me" "some" x z\nx: "big"\ny: "tea"\nw: "jam"\nz: "bun"',
        frames="frames: {r: {sentences: <_s>, slots: [a, b, c]},"
        " a: {slots: [x, y]}, b: {slots: [x, w]}, c: {slots: z}}",
    )
    assert parser.parse("please get me some big bun").method == "robust"
    assert '"big"' in parser.parse("please get me some big bun", method="precise").rejection.reason


def test_hypotheses_vote_with_their_nested_values():
    nbest = [
        ("send two red munches of roses and a white orchid", 0),
        ("send two red bunches of roses and a white orchid", -0.2),
        ("please send two red bunches of roses and a white orchid", -0.3),
    ]
    for method in "combined", "precise":
        parse = FLORIST.parse_nbest(nbest, method=method)
        assert parse.frames[0].values == delivery(RED_ROSES, pot=[ORCHID])


def test_the_tools_take_such_a_domain(write):
    write("florist.lark", GRAMMAR)
    path = write("florist.yaml", f"grammar: florist.lark{FRAMES}")
    shown = run("why", path, "send two red bunches of roses and a white orchid").stdout
    assert "precise parse is Good" in shown
    samples = run("sample", path, "delivery", "-n", "5").stdout.splitlines()
    assert len(samples) == 5
    assert run("check", path).returncode == 0
