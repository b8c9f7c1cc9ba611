"""Wildcards, lists that are set at run time, and near matches."""

import pickle
import sys
from concurrent.futures import ThreadPoolExecutor
from enum import StrEnum

import pytest

import slotnet
from helpers import domain, summary, values

WILD = """
%import wildcards (_any_words)
song: "play" (genre | title ("by" artist)?)
title: _any_words
artist: _any_words
genre: "jazz"
service: "on" ("spotify" | "deezer")
note: "note" _any_words
name: ("name is" | "called") _any_words
season: "summer"
"""


@pytest.fixture(scope="module")
def wild():
    return domain(WILD, "song, service, note, name, season", "fillers: [please]")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("my name is Ann Lee?", ["name=Ann Lee"]),
        ('my name is "Ann O\u2019Neil-Lee".', ["name=Ann O\u2019Neil-Lee"]),
        ("a trip called summer", ["name=summer"]),
        ("play yellow submarine on spotify", ["song.title=yellow submarine", "service=on spotify"]),
        ("play smoke on the water", ["song.title=smoke on the water"]),
        ("play help by the beatles", ["song.title=help", "song.artist=the beatles"]),
        ("play Hello (live)", ["song.title=Hello (live)"]),
        ("play jazz", ["song.genre=jazz"]),
        ("note please call me", ["note=please call me"]),
        ("note call me please", ["note=call me"]),
        ("note uh buy um milk, no eggs", ["note=buy milk, no eggs"]),
        ("note to note the time", ["note=to note the time"]),
        ("note jazz jazz", ["note=jazz jazz"]),
        ("note 買牛奶", ["note=買牛奶"]),
        ("play uh", []),
    ],
)
def test_wildcards(wild, text, expected):
    assert values(wild, text) == expected


def test_a_long_note_is_kept_whole(wild):
    note = " ".join(f"word{number}" for number in range(3000))
    assert values(wild, f"note {note}") == [f"note={note}"]


def test_a_wildcard_stops_before_the_next_request():
    parser = slotnet.load(
        grammar=WILD,
        frames="frames: {music: {slots: song, evoked_by: play},"
        "memo: {slots: note, evoked_by: note}}",
    )
    assert summary(parser.parse("play salt and pepper and note the time")) == (
        "music(song.title=salt and pepper) memo(note=the time)"
    )


def test_a_wildcard_answers_a_question(wild):
    assert values(wild, "hey jude on deezer", expect="note") == [
        "note=hey jude",
        "service=on deezer",
    ]


@pytest.fixture(scope="module")
def phone():
    return domain(
        '%declare CONTACT\ns: "call" CONTACT', more="lists: {CONTACT: [Police]}\nnear: {}"
    )


def test_a_list_is_set_and_changed_without_touching_the_first_parser(phone):
    first = phone.with_lists({"CONTACT": ["Ann Lee", "", " ", None]})
    second = first.with_lists({"contact": {"Bo": ["mum", "my mother"]}})
    said = ["call ann lee", "call my mother", "call police", "call"]
    found = [[v for text in said for v in values(one, text)] for one in (phone, first, second)]
    assert found == [
        ["s.CONTACT=Police"],
        ["s.CONTACT=Ann Lee", "s.CONTACT=Police"],
        ["s.CONTACT=Bo", "s.CONTACT=Police"],
    ]
    assert values(pickle.loads(pickle.dumps(second)), "call mum") == ["s.CONTACT=Bo"]


def test_entries_from_both_sources_are_read_alike(phone):
    parser = phone.with_lists({"CONTACT": ["Políce", "Ann", StrEnum("Name", {"A": "Ann Lee"}).A]})
    assert values(parser, "call police") == ["s.CONTACT=Police"]
    assert values(parser, "call políce") == ["s.CONTACT=Políce"]
    assert values(parser, "call ann ann lee") == ["s.CONTACT=Ann Lee"]


def test_a_bundled_list_takes_entries(atis):
    parser = atis.with_lists({"city": ["Oslo", "Kansas Village"]})
    assert values(parser, "from kansas village to oslo no reno") == [
        "fromloc.city_name=Kansas Village",
        "toloc.city_name=Reno",
    ]
    assert values(parser, "oslo", expect="toloc") == ["toloc.city_name=Oslo"]


@pytest.mark.parametrize(
    ("name", "text", "slot"),
    [
        ("city_name", "to zork", "toloc.city_name"),
        ("Airline_Name", "on zork airlines", "airline_name"),
        ("airport_name", "from zork airport", "fromloc.airport_name"),
        ("airline_code", "flights on zork", "airline_code"),
    ],
)
def test_a_list_is_named_by_a_rule_that_reads_it(atis, name, text, slot):
    (found,) = atis.with_lists({name: ["Zork"]}).parse(text).frames[0].slots
    assert (found.name, found.text.startswith("zork")) == (slot, True)


def test_a_list_behind_a_condition_is_not_the_one_meant():
    parser = slotnet.load("restaurant").with_lists({"name": ["Zork House"]})
    assert values(parser, "zork house") == ["name=Zork House"]


def test_two_names_for_one_list_both_count(atis):
    parser = atis.with_lists({"city": ["Oslo"], "city_name": ["Lima"]})
    assert values(parser, "from oslo to lima") == ["fromloc.city_name=Oslo", "toloc.city_name=Lima"]


def test_a_list_that_no_slot_reads_takes_entries():
    grammar = '%declare _A _B _SPARE\ns: _A | _B | "x"\nidle: "y"\nfixed: "z"'
    parser = domain(grammar, more="lists: {idle: [w]}")
    changed = parser.with_lists({"spare": ["p"], "idle": ["q"], "a": ["r"]})
    assert [values(changed, word) for word in "pqr"] == [[], [], ["s=r"]]
    for lists, message in [
        ({"spare": "p"}, "must be a list"),
        ({"s": []}, "several word lists; name one of: a, b"),
        ({"fixed": []}, r"lists: \{fixed: \[\]\}"),
    ]:
        with pytest.raises(slotnet.InputError, match=message):
            parser.with_lists(lists)


def test_threads_keep_their_own_lists(phone):
    def calls(number):
        parser = phone.with_lists({"CONTACT": {f"user {number}": ["home"]}})
        return {value for _ in range(200) for value in values(parser, "call home")}

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(calls, range(8))) == [{f"s.CONTACT=user {n}"} for n in range(8)]


@pytest.mark.parametrize(
    ("lists", "message"),
    [
        ({"contacts": []}, "did you mean 'contact'"),
        ({"CONTACT": "Ann"}, "must be a list"),
        ({"CONTACT": [7]}, "must be text, not 7"),
        (["Ann"], "takes a mapping"),
    ],
)
def test_bad_lists(phone, lists, message):
    with pytest.raises(slotnet.InputError, match=message):
        phone.with_lists(lists)


def near(kind):
    return domain(
        '%declare CITY\ns: "to" CITY\nday: "sunday"',
        "s, day",
        f"lists: {{CITY: [Boston, Austin, Austen, San Jose, Sundae]}}\nnear: {{CITY: {kind}}}",
    )


@pytest.mark.parametrize(
    ("kind", "text", "expected"),
    [
        ("spelling", "to bostin please", [("Boston", "bostin", True)]),
        ("spelling", "to san josey", [("San Jose", "san josey", True)]),
        ("spelling", "to bos ton", [("Boston", "bos ton", True)]),
        ("spelling", "to bossed on", []),
        ("sound", "to bossed on", [("Boston", "bossed on", True)]),
        ("sound", "to austen", [("Austen", "austen", False)]),
        ("sound", "to san jose ok", [("San Jose", "san jose", False)]),
        ("sound", "to sunday", [("sunday", "sunday", False)]),
        ("sound", "to paris", []),
    ],
)
def test_near_matches(kind, text, expected):
    slots = [
        slot for frame in near(kind).parse(text).to_dict()["frames"] for slot in frame["slots"]
    ]
    assert [(slot["value"], slot["text"], slot.get("near", False)) for slot in slots] == expected


def test_entries_set_at_run_time_match_nearly_too():
    parser = near("spelling").with_lists({"CITY": ["Trondheim", "Bostin"]})
    assert values(parser, "to trondhiem") == ["s.CITY=Trondheim"]
    assert values(parser, "to bostin") == ["s.CITY=Bostin"]


def test_near_matching_names_its_extra(monkeypatch):
    monkeypatch.delitem(sys.modules, "slotnet.lattice.near", raising=False)
    monkeypatch.setitem(sys.modules, "jellyfish", None)
    with pytest.raises(slotnet.SlotnetError, match=r"pip install 'slotnet\[near\]'"):
        near("sound")
