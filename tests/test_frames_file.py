"""Frames files, word lists, imports and extension."""

import re

import pytest

import slotnet
from helpers import domain, run, summary, values


def test_reported_names_are_any_text(write):
    write("lib/time.lark", "time_range: hour\nhour: /\\d+/")
    write("main.lark", '%import .lib.time.time_range -> span\ns: "at" span | "x" -> other')
    write(
        "f.yaml",
        "grammar: main.lark\nframes: {My Frame: {slots: s}}\nnames: {span: timeRange, other: no}",
    )
    parser = slotnet.load("f.yaml")
    assert summary(parser.parse("at 5")) == "My Frame(s.timeRange.hour=5)"
    assert values(parser, "x") == ["no=x"]


def test_canonical_values():
    grammar = """
    %declare _city
    s: price | airport | size
    price: _cheap "priced"?
    _cheap: "cheap" | "not" "too"? "dear"
    !airport: _city "airport"
    size: "big" -> large
    """
    parser = domain(
        grammar, more="values: {_cheap: low, large: L}\nlists: {_city: {New York: [nyc]}}"
    )
    assert values(parser, "not too dear priced") == ["s.price=low"]
    assert values(parser, "nyc uh airport") == ["s.airport=New York airport"]
    assert values(parser, "big") == ["s.large=L"]


@pytest.mark.parametrize("word", ["no", "on", "1:30", "007", "null", "1e3", "2020-01-01"])
def test_yaml_scalars_stay_text(word):
    assert values(domain("%declare s", more=f"lists:\n  s:\n  - {word}"), word) == [f"s={word}"]


def test_slot_sets_nest():
    parser = domain('a: "a"\nb: "b"', "outer", "slot_sets: {inner: [a], outer: [inner, b]}")
    assert values(parser, "b a") == ["b=b", "a=a"]


def test_a_rule_may_evoke_a_frame():
    parser = slotnet.load(grammar='r: "a"+ "b"', frames="frames: {f: {evoked_by: <r>}}")
    assert parser.parse("x a a b").frames[0].evoked_by.text == "a a b"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "# Towns\nOslo\n\nNew York | nyc | big apple\n"),
        ("a.txt", "\ufeffOslo \r\n\r\n New York|nyc"),
        ("a.csv", "name,synonyms\nOslo,\nNew York,nyc|big apple\n"),
        (
            "a.CSV",
            '\ufeffOur towns\r\n\r\nCode;NAME;Synonym 1\r\n7;Oslo;\r\n;;\r\n8;"New York";nyc',
        ),
        ("a.tsv", "size\ts\tsynonym\n7\tOslo\n8\tNew York\tnyc\n"),
    ],
)
def test_word_list_files(write, name, content):
    write(name, content)
    parser = domain("%declare s", more=f"repeatable: s\nlists: {{s: {name}}}")
    assert values(parser, "towns name 7 oslo nyc") == ["s=Oslo", "s=New York"]


def test_files_as_editors_save_them(write):
    write("g.lark", '\ufeffs:\t"a"\r\n\t| "b" // c\r\n\r\nt: "c"')
    write("f.yaml", "\ufeffgrammar: g.lark\r\nframes:\r\n  f:\r\n    slots: [s, t]")
    assert values(slotnet.load("f.yaml"), "b c") == ["s=b", "t=c"]


def test_extending_a_bundled_domain_with_a_list(write):
    parser = slotnet.load(write("f.yaml", "extends: atis\nlists: {city_name: [Reykjavík]}"))
    assert values(parser, "boston to reykjavik") == [
        "fromloc.city_name=Boston",
        "toloc.city_name=Reykjavík",
    ]


def test_extending_a_bundled_domain_with_rules(write, atis):
    write(
        "more.lark", '%import atis.fares.class_type\n%extend class_type: "premium"\nseat: "aisle"'
    )
    write("f.yaml", "extends: atis\ngrammar: more.lark\nslot_sets: {service: [seat]}")
    parser = slotnet.load("f.yaml")
    assert summary(parser.parse("premium aisle fares")) == "airfare(class_type=premium, seat=aisle)"
    assert summary(slotnet.load("atis").parse("premium aisle fares")) == "airfare()"


def test_a_folder_stands_for_its_frames_file(write):
    write("d/g.lark", 's: "a"')
    write("d/frames.yaml", "grammar: g.lark\nframes: {f: {slots: [s]}}")
    assert values(slotnet.load("d"), "a") == ["s=a"]


@pytest.fixture
def two_languages(write):
    write("cafe.frames.yaml", "frames: {order: {slots: [drink]}}")
    write("en.lark", 'drink: "tea"')
    write("es.lark", 'drink: "té"')
    write("cafe.es.yaml", "extends: cafe.frames.yaml\ngrammar: es.lark\nlanguage: es")
    return write("cafe.yaml", "extends: cafe.frames.yaml\ngrammar: en.lark")


@pytest.mark.parametrize(("language", "drink"), [(None, "tea"), ("en", "tea"), ("ES", "té")])
def test_languages_share_their_frames(two_languages, language, drink):
    assert values(slotnet.load(two_languages, language=language), "tea té") == [f"drink={drink}"]


def test_a_command_takes_the_language(two_languages):
    assert '"té"' in run("parse", two_languages, "--language", "es", "un té").stdout
    assert "es.lark" in run("uses", two_languages, "-l", "es", "té").stdout


def test_a_language_that_the_domain_lacks_is_refused(two_languages):
    with pytest.raises(slotnet.InputError, match=r"needs a file cafe\.fr\.yaml"):
        slotnet.load(two_languages, language="fr")


@pytest.mark.parametrize("header", ["name,value", "Value;Name", "drink\tvalue", "name,name"])
def test_two_columns_that_could_hold_the_entries_are_both_named(write, header):
    first, separator, second = re.split(r"(\W)", header)
    write("a.csv", f"Prices\n{header}\nCoffee{separator}3.10\n")
    frames = "frames: {f: {slots: [drink]}}\nlists: {drink: a.csv}"
    with pytest.raises(slotnet.GrammarError, match=f"a.csv:2:1: .*'{first}' and '{second}'"):
        slotnet.load(grammar="%declare drink", frames=frames)


def test_a_list_in_utf_16_is_refused(write):
    write("a.txt", "Coffee\nTea\n".encode("utf-16-le"))
    with pytest.raises(slotnet.GrammarError, match="save it as UTF-8"):
        slotnet.load(grammar="%declare s", frames="frames: {f: {slots: [s]}}\nlists: {s: a.txt}")
