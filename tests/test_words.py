"""How text is read as words."""

import json
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import domain, values


def with_entries(*entries, at_run_time=False):
    if at_run_time:
        return with_entries().with_lists({"place": entries})
    return domain('%declare place\ns: "to" place', more=f"lists: {{place: {json.dumps(entries)}}}")


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("Winston-Salem", "winston salem"),
        ("winston salem", "Winston-Salem"),
        ("O'Hare", "o\u2019hare"),
        ("O'Hare", "ohare"),
        ("washington dc", "Washington, D.C"),
        ("St. Louis", "st louis"),
        ("Trinidad & Tobago", "trinidad and tobago"),
        ("Portland (Maine)", "portland maine"),
        ("Gießen", "GIESSEN"),
        ("I\u011fd\u0131r", "\u0131\u011fd\u0131r"),
        ("Zürich", "zurich"),
        ("Zürich", "Zu\u0308rich"),
        ("zurich", "Zürich"),
        ("Łódź", "lodz"),
        ("Terminal 1", "terminal one"),
        ("Route 66", "route sixty-six"),
        ("Highway 101", "highway one oh one"),
        ("21st Street", "twenty first street"),
        ("Twenty One Pines", "21 pines"),
        ("Expo 1998", "expo nineteen ninety eight"),
        ("New York", "new uh york"),
        ("東京", "東京"),
        ("Boston", "boston's"),
        ("Boston", "bos\u00adton"),
        ("दिल्ली", "दिल्ली"),
    ],
)
@pytest.mark.parametrize("at_run_time", [False, True])
def test_an_entry_matches_as_people_write_it(entry, said, at_run_time):
    text = f"Straße \U0001f6eb to {said}. Now"
    (slot,) = with_entries(entry, at_run_time=at_run_time).parse(text).frames[0].slots
    assert (slot.value, slot.text, text[slot.start : slot.end]) == (entry, said, said)


def test_a_word_of_a_longer_entry_does_not_hide_another_spelling():
    parser = with_entries("Zürich", "Zurich Airport")
    assert values(parser, "to zurich") == ["s.place=Zürich"]
    assert values(parser, "to zürich airport") == ["s.place=Zurich Airport"]


@pytest.mark.parametrize("at_run_time", [False, True])
def test_spellings_that_are_both_entries_stay_apart(at_run_time):
    entries = "si", "sí", "1", "one", "twenty one", "21"
    parser = with_entries(*entries, at_run_time=at_run_time)
    for word in entries:
        assert values(parser, f"to {word}") == [f"s.place={word}"]


@pytest.mark.parametrize(
    ("pattern", "text", "expected"),
    [
        (r"\d+", "seat 4A", []),
        (r"\d+", "1,000 or 20.5 or 5:30", []),
        (r"[a-z]+-\d+", "a DC-10, please", ["s=DC-10"]),
        (r"\S+@\S+", "mail (ann@example.org).", ["s=ann@example.org"]),
        (r"o'\w+", "for O'Neil", ["s=O'Neil"]),
    ],
)
def test_a_pattern_matches_a_whole_word(pattern, text, expected):
    assert values(domain(f"s: /{pattern}/"), text) == expected


def test_fillers_are_skipped_inside_a_match_but_are_not_its_edges():
    parse = domain('s: "new" "york" "city"?').parse("uh new you know um york er")
    (slot,) = parse.frames[0].slots
    assert (slot.value, slot.text) == ("new york", "new you know um york")
    assert [word.text for word in parse.skipped] == ["uh", "you", "know", "um", "er"]


def test_a_rule_may_read_a_filler():
    parser = domain('s: "i" "aisle" | wish\nwish: "i like aisle"', more="fillers: [like]")
    assert values(parser, "i like aisle") == ["s.wish=i like aisle"]


@pytest.mark.parametrize(
    ("grammar", "text", "expected"),
    [
        ('s: city "まで"\ncity: "東京" | "京都"', "明日東京までお願いします。", "東京"),
        ('s: "去" city\ncity: "北京"', "我想去北京\uff0c好吗", "北京"),
        ('s: "ไป" city\ncity: "ภูเก็ต"', "อยากไปภูเก็ตครับ", "ภูเก็ต"),
        ('s: "到" city\ncity: "oslo"', "飛到Oslo嗎", "Oslo"),
    ],
)
def test_scripts_without_spaces(grammar, text, expected):
    (slot,) = domain(grammar).parse(text).frames[0].slots
    assert slot.value == text[slot.start : slot.end] == expected


def test_digits_in_a_rule_are_said_as_words():
    assert values(domain('s: "take" "route 66" "west"'), "take route sixty six west") != []


def test_a_domain_may_have_no_language():
    assert values(domain('s: "a b"', more="language: none"), "a uh b") == []


PIECES = [
    "from",
    "to",
    "boston",
    "new york",
    "uh",
    "5",
    "p.m.",
    "and",
    "no",
    "fares",
    " ",
    "-",
    "'",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3)), st.sampled_from([" ", ""]))
def test_offsets_hold_for_any_text(atis, pieces, joiner):
    text = joiner.join(pieces)
    parse = atis.parse(text)
    slots = [slot for frame in parse.frames for slot in frame.slots]
    assert all(
        span.text and text[span.start : span.end] == span.text for span in slots + parse.skipped
    )
    assert all(a.end <= b.start for a, b in pairwise(slots))
