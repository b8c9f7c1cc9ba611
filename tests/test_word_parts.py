"""Words with parts, and items in any order."""

import pytest

import slotnet

GRAMMAR = r"""
%import parts (_join)
%import wildcards (_any_words)
%import permutations (_any_order3)
%declare _ROOM
room: _ROOM
thing: "licht" | "lampe" | "rollo"
count: /\d+/
title: _any_words
inside: room _join ("ssa" | "ssä")
entry: "l'" _join room
compound: room _join thing (_join "n")?
length: count _join "minutes"
song: "soita" title _join "ta"
lone: "ssa" | "bad licht an"
a: "red"
b: "big"
c: "old"
mixed: "a" _any_order3{a, b, c} "car"
"""
FRAMES = """
lists: {_ROOM: [bad, keittiö, entrée, olo huone]}
frames: {f: {slots: [inside, entry, compound, length, song, lone, mixed], repeatable: all}}
"""
PARSER = slotnet.load(grammar=GRAMMAR, frames=FRAMES)
LIVE = PARSER.with_lists({"room": ["Sauna", "Iso Ääni", "Île"]})


def found(text, parser=PARSER):
    slots = [slot for frame in parser.parse(text).frames for slot in frame.slots]
    assert all(text[slot.start : slot.end] == slot.text for slot in slots)
    return " ".join(f"{slot.name}={slot.value}" for slot in slots)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Keittiössä!", "inside.room=keittiö"),
        ("KEITTIOSSA", "inside.room=keittiö"),
        ("olo huonessa", "inside.room=olo huone"),
        ("l’entrée", "entry.room=entrée"),  # noqa: RUF001
        ("badlampen", "compound.room=bad compound.thing=lampe"),
        ("bad-licht", "compound.room=bad compound.thing=licht"),
        ("bad licht", "compound.room=bad compound.thing=licht"),
        ("15minutes", "length.count=15"),
        ("soita hyvää Abbata", "song.title=hyvää Abba"),
        ("badlicht badlicht", "compound.room=bad compound.thing=licht"),
        ("a old red big car", "mixed.c=old mixed.a=red mixed.b=big"),
        # Only a join reads past the end of a part, and no match has half a word.
        ("badlicht an", "compound.room=bad compound.thing=licht"),
        ("badlichter", ""),
        ("xbadlicht", ""),
        ("a red red car", ""),
    ],
)
def test_parts(text, expected):
    assert found(text) == found(text, LIVE) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("saunassa", "inside.room=Sauna"),
        ("iso äänissä", "inside.room=Iso Ääni"),
        ("l'île", "entry.room=Île"),
        ("saunarollo", "compound.room=Sauna compound.thing=rollo"),
    ],
)
def test_entries_that_are_set_at_run_time(text, expected):
    assert [found(text, one) for one in (PARSER, LIVE, PARSER, LIVE)] == ["", expected] * 2


def test_a_word_with_parts_is_skipped_and_doubted_whole():
    grammar = GRAMMAR + '\nasked: "in" inside'
    frames = "lists: {_ROOM: [sauna]}\nframes: {f: {slots: [asked, length]}}"
    parse = slotnet.load(grammar=grammar, frames=frames).parse("saunassa 5minutes 6minutesx")
    assert [word.text for word in parse.skipped] == ["saunassa", "6minutesx"]
    assert {doubt.text for doubt in parse.doubts} <= {"saunassa", "6minutesx"} and parse.doubts


def test_sentences_read_parts():
    frames = "lists: {_ROOM: [sauna]}\nframes: {f: {sentences: <_on>, slots: room}}"
    grammar = GRAMMAR + '\n_on: "valot" room _join "ssa"'
    parser = slotnet.load(grammar=grammar, frames=frames)
    for text in "valot saunassa", "valot saunassa saunassa", "valot uh saunassa":
        assert parser.parse(text, method="precise").frames[0].values == {"room": "sauna"}


def test_an_elided_article_needs_its_apostrophe():
    grammar = GRAMMAR + '\nitem: "buy" ("l\'" _join)? title'
    parser = slotnet.load(grammar=grammar, frames="frames: {f: {slots: item}}")
    assert [found(f"buy {one}", parser) for one in ("l'eau", "lait")] == [
        "item.title=eau",
        "item.title=lait",
    ]


def test_a_lemmatiser_adds_readings():
    forms = {"badet": ["bad"], "isossa": "iso", "äänessä": ["ääni", "ääne"]}
    parser = PARSER.with_lemmas(forms.get).with_lists({"room": ["Iso Ääni"]})
    assert found("badet licht") == ""
    assert found("badet licht", parser) == "compound.room=bad compound.thing=licht"
    assert found("isossa äänessä rollo", parser) == "compound.room=Iso Ääni compound.thing=rollo"
    with pytest.raises(slotnet.InputError, match="must be text"):
        PARSER.with_lemmas(lambda word: [1]).parse("bad")
