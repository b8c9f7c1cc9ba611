"""`slotnet suggest`: additions to a domain, as a diff."""

import json
import random
import subprocess
from pathlib import Path

import pytest

import slotnet
from corpora import examples, framed, lines, lunches, tagged, trips, valued
from helpers import run, summary
from slotnet.evaluation import evaluate
from slotnet.learning import learn, suggest

GRAMMAR = """\
%declare _CITY
origin: _from city
destination: "to" city  // where to
_from: "from"
     // A comment between alternatives.
     | "leaving"
city: _CITY
seat: "aisle" | "window"
"""
FRAMES = """\
grammar: trips.lark
frames:
  trip:
    evoked_by: ticket
    slots: [origin, destination, seat]
  thanks: {evoked_by: [thanks]}
"""
INLINE = "lists:\n  _CITY: [oslo, lima]\n"


@pytest.fixture
def trip(write):
    write("trips.lark", GRAMMAR)
    return write("trips.yaml", FRAMES + INLINE)


def applied(domain, *records):
    found = suggest(domain, examples(records))
    found.patch().apply()
    return found


@pytest.mark.parametrize(
    ("marked", "addition", "line"),
    [
        ("to [destination.city:perth]", 'entry "perth" in _CITY', "_CITY: [oslo, lima, perth]"),
        ("i am departing [origin.city:oslo]", 'carrier "departing" in _from', '  | "departing"\n'),
        ("into [destination.city:oslo]", 'carrier "into" in destination', '   | "into" city\n'),
        ("a [seat:middle] seat", 'entry "middle" in seat', '"window" | "middle"\n'),
        (
            "departing [origin.city:perth]",
            'entry "perth" in _CITY and carrier "departing" in _from',
            "lima, perth]",
        ),
    ],
)
def test_each_kind_of_addition(trip, marked, addition, line):
    found = applied(trip, tagged(marked, "trip"))
    assert (list(map(str, found.additions)), found.wrong_after) == ([addition], 0)
    assert line in trip.read_text() + Path("trips.lark").read_text()
    assert suggest(trip, examples([tagged(marked, "trip")])).wrong_before == 0


def test_an_evoking_phrase(trip):
    applied(trip, framed("cheers", "thanks"), framed("a fare please", "trip"), framed("please"))
    parser = slotnet.load(trip)
    assert [summary(parser.parse(text)) for text in ("cheers", "fare")] == ["thanks()", "trip()"]


@pytest.mark.parametrize(
    ("lists", "file", "content"),
    [
        ("lists: {_CITY: [oslo]}", None, None),
        ("lists: {_CITY: []}", None, None),
        ("lists:\n  _CITY: {oslo: [], New York: [nyc]}\n", None, None),
        ("lists:\n  _CITY:\n    - oslo  # the capital\n\n# The end\n", None, None),
        ("lists:\n  _CITY:\n    oslo: [christiania]\n", None, None),
        ("lists: {_CITY: c.txt}", "c.txt", "\ufefflima\r\noslo"),
        ("lists: {_CITY: c.csv}", "c.csv", "Cities\nid;name;synonyms\n1;oslo;\n"),
    ],
)
def test_every_form_of_list_takes_entries_and_synonyms(trip, write, lists, file, content):
    write("trips.yaml", FRAMES + lists)
    if file:
        write(file, content)
    records = [
        framed("to St. John's", ("trip", {"destination.city": "St. John's"})),
        framed("to bombay", ("trip", {"destination.city": "Mumbai"})),
        framed("from bombay", ("trip", {"origin.city": "Mumbai"})),
        framed("from oslo to oslo", ("trip", {"origin.city": "oslo", "destination.city": "oslo"})),
    ]
    assert applied(trip, *records).wrong_after == 0
    parse = slotnet.load(trip).parse("from bombay to st john's")
    assert summary(parse) == "trip(origin.city=Mumbai, destination.city=St. John's)"


def test_what_an_addition_breaks_is_listed_and_keeps_it_out(trip, write):
    write("trips.tests.yaml", "- text: a ticket in the middle of may\n  frames: [trip]\n")
    found = suggest(trip, examples([tagged("ticket [seat:middle]", "trip")]))
    (addition,) = found.additions
    assert [one.text for one in addition.fixes] == ["ticket middle"]
    assert [one.place for one in addition.breaks] == ["trips.tests.yaml:1:3"]
    assert found.patch().diff() == "" != found.patch([addition]).diff()


def test_a_bundled_domain_is_extended_and_not_changed(write):
    marked = "flights to [toloc.city_name:tromso] quitting [fromloc.city_name:reno]"
    found = applied("atis", tagged(marked, "flight"))
    assert {path.name for path in Path().iterdir()} == {"my_atis.yaml", "my_atis_additions.lark"}
    assert found.wrong_after == 0
    parse = slotnet.load("my_atis.yaml").parse("quitting tromso")
    assert summary(parse) == "flight(fromloc.city_name=tromso)"


def test_a_learnt_draft_can_grow(write):
    frames_file = learn(examples(trips(48))).save("draft")
    new = [tagged("a ticket for a gang of [party:7]", "ticket"), tagged("[place:riga] weather")]
    assert applied(frames_file, *new).wrong_after == 0


def test_a_file_edited_meanwhile_is_not_overwritten(trip):
    patch = suggest(trip, examples([tagged("to [destination.city:perth]")])).patch()
    trip.write_text("mine")
    with pytest.raises(slotnet.InputError, match="has changed"):
        patch.apply()
    assert trip.read_text() == "mine"


def test_the_command_changes_nothing_until_its_diff_is_applied(trip, write):
    write("trips.lark", GRAMMAR.rstrip().replace("\n", "\r\n"))
    write("new.jsonl", lines([tagged("to [destination.city:perth]"), tagged("[seat:middle]")]))
    done = run("suggest", trip, "new.jsonl")
    assert "#    fixes new.jsonl:1: to perth\n" in done.stdout
    assert "perth" not in trip.read_text()
    run("suggest", trip, "new.jsonl", "--only", "1", "--apply")
    rest = json.loads(run("suggest", trip, "new.jsonl", "--format", "json").stdout)
    assert [one["changes"][0]["phrase"] for one in rest["additions"]] == ["middle"]
    subprocess.run(["git", "apply"], input=rest["diff"].encode(), check=True)
    parse = slotnet.load(trip).parse("middle to perth")
    assert summary(parse) == "trip(seat=middle, destination.city=perth)"


PIZZA = """\
%declare _TOPPING
pizza: count? topping* "pizza"
count: "a" | "two"
topping: _TOPPING
"""


@pytest.mark.parametrize(
    ("record", "additions"),
    [
        (tagged("i want [pizza:a pan pizza]"), []),
        (tagged("i want [pizza.count:a] [pizza.topping:pan] pizza"), ['entry "pan" in _TOPPING']),
        (valued("i want a pan pizza", pizza={"count": "a"}), []),
        (
            valued("i want a pan pizza", pizza={"count": "a", "topping": ["pan"]}),
            ['entry "pan" in _TOPPING'],
        ),
    ],
)
def test_a_carrier_never_leads_up_to_an_optional_part(write, record, additions):
    write("pizza.lark", PIZZA)
    keys = "{grammar: pizza.lark, lists: {_TOPPING: [ham]}, frames: {order: {slots: pizza}}}"
    found = applied(write("pizza.yaml", keys), record)
    assert [str(one) for one in found.additions if one.pays] == additions
    assert not slotnet.load("pizza.yaml").parse("i want two cokes").frames


def test_nested_values_give_entries_and_synonyms_for_inner_frames(tmp_path):
    domain = learn(examples(lunches(80))).save(tmp_path / "lunch")
    plain = {"count": 2, "filling": "turkey", "bread": "white"}
    found = applied(
        domain,
        valued("two turkey subs without capers", sandwich=[plain | {"remove": ["capers"]}]),
        valued("i'd like two jumbo lattes", coffee=[{"count": 2, "cup": "L", "kind": "latte"}]),
        *lunches(10),
    )
    assert (found.wrong_before, found.wrong_after) == (2, 0)
    assert slotnet.load(domain).parse("a jumbo mocha and a salmon sub with capers").frames[
        0
    ].values == {
        "coffee": [{"count": 1, "cup": "L", "kind": "mocha"}],
        "sandwich": [{"count": 1, "filling": "salmon", "add": ["capers"], "bread": "white"}],
    }


def test_a_draft_with_gathered_parts_can_grow(tmp_path):
    marked = "[pizza.size:large] with [pizza.topping:{}]"
    domain = learn(examples([tagged(marked.format("ham"))] * 2)).save(tmp_path / "pizza")
    assert applied(domain, tagged(marked.format("egg"))).wrong_after == 0
    (frame,) = slotnet.load(domain).parse("egg, large").frames
    assert frame.values == {"pizza": {"size": "large", "topping": "egg"}}


AMOUNTS = """\
%declare _AMOUNT
topping: amount? name
amount: _AMOUNT
name: "ham" | "onions" | "sauce"
"""


def pizzas(write, lists="{_AMOUNT: [extra]}", grammar=AMOUNTS):
    write("p.lark", grammar)
    frames = "frames: {order: {slots: topping, repeatable: all}}"
    return write("p.yaml", f"grammar: p.lark\n{frames}\nlists: {lists}\n")


MORE = [
    valued(f"more {name}", topping=[{"amount": "extra", "name": name}]) for name in ("ham", "sauce")
]


@pytest.mark.parametrize(
    ("lists", "file", "before", "after"),
    [
        ("{_AMOUNT: [extra, light]}", "p.yaml", None, "[{extra: [more]}, light]"),
        ("{_AMOUNT: [{extra: [double]}]}", "p.yaml", None, "[{extra: [double, more]}]"),
        ("\n  _AMOUNT:\n    - extra  # much\n    - light", "p.yaml", None, "- extra: [more]  #"),
        ("{_AMOUNT: a.txt}", "a.txt", "extra\nlight\n", "extra | more\nlight\n"),
        ("{_AMOUNT: a.csv}", "a.csv", "name,id\nextra,1\n", "name,id,synonyms\nextra,1,more\n"),
        ("{_AMOUNT: a.csv}", "a.csv", "name;synonyms\nextra;double\n", "s\nextra;double|more\n"),
    ],
)
def test_a_synonym_joins_its_value(write, lists, file, before, after):
    domain = pizzas(write, lists)
    if before:
        write(file, before)
    found = applied(domain, *MORE)
    assert [str(one) for one in found.additions] == ['synonym "more" for "extra" in _AMOUNT']
    assert after in Path(file).read_text()


def test_a_synonym_is_the_whole_phrase_and_not_its_last_word(write):
    order = valued("i want heaps of ham for my son", topping=[{"amount": "extra", "name": "ham"}])
    found = applied(pizzas(write), order)
    assert [str(one) for one in found.additions] == ['synonym "heaps of" for "extra" in _AMOUNT']


def test_a_rule_of_plain_phrases_gets_a_list_for_a_synonym(write):
    domain = pizzas(write, "{}", AMOUNTS.replace("amount: _AMOUNT", 'amount: "extra" | "light"'))
    assert applied(domain, *MORE).wrong_after == 0
    assert summary(slotnet.load(domain).parse("more onions")).startswith(
        "order(topping.amount=extra"
    )


def test_tags_give_another_form_of_an_entry_as_its_synonym(write):
    marked = ["[topping.name:onion]", "[topping.name:olives]", "and [topping.name:olive]"]
    found = applied(pizzas(write), *map(tagged, marked))
    assert list(map(str, found.additions)) == [
        'synonym "onion" for "onions" in name',
        'entry "olives" in name',
        'synonym "olive" for "olives" in name',
    ]


@pytest.mark.parametrize("city", ["# 1 town", "east|west", "a \\# b"])
def test_a_text_list_takes_any_entry(trip, write, city):
    write("trips.yaml", FRAMES + "lists: {_CITY: c.txt}")
    write("c.txt", "oslo\n")
    assert (
        applied(trip, framed(f"to {city}", ("trip", {"destination.city": city}))).wrong_after == 0
    )
    assert slotnet.load(trip).parse(f"to {city}").frames[0].slots[0].value == city


def test_a_sentence_that_stays_wrong_is_not_called_fixed(write):
    order = valued("tuna and capers", topping=[{"name": "tuna"}, {"name": "capers"}])
    write("new.jsonl", lines([order]))
    done = run("suggest", pizzas(write), "new.jsonl", "--only", "1")
    assert "fixes 0, breaks 0, improves 1\n" in done.stdout
    assert "wrong sentences: 1; with the diff, 1" in done.stderr


@pytest.mark.parametrize("seed", range(12))
def test_the_counts_agree_and_no_fewer_sentences_are_right(write, seed):
    """Each word is a value in only some of its uses, so that additions do harm too."""
    rng, records = random.Random(seed), []
    words = ["ham", "sauce", "tuna", "tunas", "corn", "egg", "egg", "hot sauce", "please"]
    for _ in range(14):
        said = rng.sample(words, rng.randint(1, 3))
        meant = [one.removesuffix("s") for one in said if one == "ham" or rng.random() < 0.65]
        records.append(valued(" and ".join(said), topping=[{"name": one} for one in meant]))
    domain, corpus = pizzas(write), examples(records)

    def wrong():
        mistakes = evaluate(slotnet.load(domain, cache=False), corpus).mistakes
        return {one.expected.place for one in mistakes}

    found, texts = suggest(domain, corpus), {path: path.read_text() for path in Path().glob("p.*")}
    paying, before = [one for one in found.additions if one.pays], wrong()
    assert len(before) == found.wrong_before
    for count, addition in enumerate(paying, start=1):
        found.patch(paying[:count]).apply()
        after = wrong()
        assert {one.place for one in addition.fixes} == before - after
        assert {one.place for one in addition.breaks} == after - before
        assert len(after) <= len(before)
        before = after
        for path, text in texts.items():
            path.write_text(text)
    assert len(before) == found.wrong_after == found.wrong_with(paying)
