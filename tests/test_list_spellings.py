"""The entries of lists, as people write them; and values that are only IDs."""

import json

import pytest

import slotnet
from helpers import domain, run, summary, values

NAMES = [
    *("Wi-Fi Plug", "Heater #3", "Köln", "TV2 Remote", "PlayStation", "B-52", "Hifi Rack"),
    *("Nürnberg-Süd", "Århus", "C#", "C", "Route 5-7"),
]


def listing(entries, is_live, more=""):
    lists = "[]" if is_live else json.dumps(entries)
    parser = domain("%declare s", more=f"lists: {{s: {lists}}}\nrepeatable: all\n{more}")
    return parser.with_lists({"s": entries}) if is_live else parser


@pytest.mark.parametrize("is_live", [False, True])
def test_a_name_as_people_write_it(is_live):
    expected = {
        "the wifi plug": ["Wi-Fi Plug"],
        "wi fi plug": ["Wi-Fi Plug"],
        "heater 3": ["Heater #3"],
        "heater three": ["Heater #3"],
        "heater number three": ["Heater #3"],
        "Heater #3": ["Heater #3"],
        "to Koeln": ["Köln"],
        "koln": ["Köln"],
        "tv 2 remote": ["TV2 Remote"],
        "tv two remote": ["TV2 Remote"],
        "play station": ["PlayStation"],
        "b52": ["B-52"],
        "the Hi-Fi rack.": ["Hifi Rack"],
        "nuernberg sued": ["Nürnberg-Süd"],
        "aarhus": ["Århus"],
        "c": ["C"],
        "route 57": [],
        "hi fi": [],
    }
    parser = listing(NAMES, is_live)
    assert {text: [one[2:] for one in values(parser, text)] for text in expected} == expected


@pytest.mark.parametrize("is_live", [False, True])
@pytest.mark.parametrize("step", [1, -1])
def test_an_entry_that_is_spelt_as_said_wins(is_live, step):
    names = ["Re-Sign", "Resign", "Möller", "Moeller"]
    parser = listing(names[::step], is_live)
    assert [values(parser, name.lower()) for name in names] == [[f"s={name}"] for name in names]


@pytest.mark.parametrize("is_live", [False, True])
def test_an_id_is_not_said(is_live):
    states = {"IN": ["indiana"], "ME": ["maine"], "NY": ["ny", "new york"], "Ohio": []}
    parser = listing(states, is_live, "ids: [s]")
    assert values(parser, "tell me the weather in indiana") == ["s=IN"]
    assert values(parser, "ny or ohio") == ["s=NY", "s=Ohio"]
    assert values(listing(states, is_live), "tell me") == ["s=ME"]


def test_ids_from_a_file_of_the_extended_domain(tmp_path):
    (tmp_path / "states.csv").write_text("name,synonyms\nIN,indiana\nOR,oregon\nUtah,\n")
    (tmp_path / "g.lark").write_text("%declare state")
    (tmp_path / "base.yaml").write_text(
        "grammar: g.lark\nlists: {state: states.csv}\nframes: {f: {slots: state, repeatable: all}}"
    )
    (tmp_path / "frames.yaml").write_text("extends: base.yaml\nids: state")
    assert values(slotnet.load(tmp_path), "in oregon or utah") == ["state=OR", "state=Utah"]


def test_ids_must_name_a_list():
    with pytest.raises(slotnet.GrammarError, match="'s' is no word list"):
        domain('s: "a"', more="ids: [s]")


def test_a_draft_takes_codes_for_ids(tmp_path):
    states = {"indiana": "IN", "maine": "ME", "oregon": "OR", "ohio": "OH"}
    examples = [
        {
            "text": f"{lead} {said}",
            "frames": [
                {"name": "weather", "slots": [{"name": "state", "value": code, "text": said}]}
            ],
        }
        for lead in ("weather for", "the forecast for", "will it rain over")
        for said, code in states.items()
    ]
    (tmp_path / "train.jsonl").write_text("\n".join(map(json.dumps, examples)))
    assert run("learn", tmp_path / "train.jsonl", "--out", tmp_path / "draft").returncode == 0
    parse = slotnet.load(tmp_path / "draft").parse("oh tell me the weather in indiana")
    assert summary(parse) == "weather(state=IN)"
    assert not parse.frames[0].replaced
