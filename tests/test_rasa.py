"""Rasa's nlu.yml as a corpus."""

import json

import pytest

import slotnet
from helpers import run
from slotnet.evaluation import evaluate, read_corpus
from slotnet.learning import learn

TRIPS = """\
version: "3.1"
nlu:
- intent: greet
  examples: |
    - hello there
    # Not an example.
    - good morning
- intent: book
  metadata: {sentiment: neutral}
  examples: |
    - a flight from [Oslo]ORIGIN to [NYC]{"entity": "city", "role": "goal"}
    - fly from [Rome]ORIGIN to [Oslo]{"entity": "city", "role": "goal"}
    - fly to [Rome]{"entity": "city", "role": "goal"} in [coach](cabin:economy)
    - from [nyc]ORIGIN in [business class]{"entity": "cabin", "value": "business"}
    - a flight to [Lima][{"entity": "city", "role": "goal"}] in [Coach](cabin)
    - from [Lima]ORIGIN in [business](cabin)
- intent: weather
  examples:
  - text: |
      what is the weather in [Oslo](city)?
    metadata: {source: chat}
  - text: the weather [really] in [Rome](city)
- synonym: New York
  examples: |
    - NYC
    - the big apple
- synonym: economy
  examples: |
    - the cheap seats
- lookup: cities
  examples: |
    - Oslo
    - Lima
    - Rome
    - Ulan Bator
- regex: zip
  examples: |
    - \\d{5}
responses:
  utter_greet: [{text: hi}]
""".replace("ORIGIN", '{"entity": "city", "role": "origin"}')


def corpus(tmp_path, text, name="nlu.yml", on_fault=None):
    (tmp_path / name).write_bytes(text.encode())
    return read_corpus(tmp_path / name, on_fault)


def said(example):
    slots = sorted(f"{one.name}={one.value}" for one in example.labels if one.name)
    return int(example.place.rpartition(":")[2]), example.text, *sorted(example.frames), *slots


def test_every_form_of_mark_is_read_with_the_synonyms(tmp_path):
    assert list(map(said, corpus(tmp_path, TRIPS))) == [
        (5, "hello there", "greet"),
        (7, "good morning", "greet"),
        (11, "a flight from Oslo to NYC", "book", "goal.city=new york", "origin.city=oslo"),
        (12, "fly from Rome to Oslo", "book", "goal.city=oslo", "origin.city=rome"),
        (13, "fly to Rome in coach", "book", "cabin=economy", "goal.city=rome"),
        (14, "from nyc in business class", "book", "cabin=business", "origin.city=new york"),
        (15, "a flight to Lima in Coach", "book", "cabin=economy", "goal.city=lima"),
        (16, "from Lima in business", "book", "cabin=business", "origin.city=lima"),
        (20, "what is the weather in Oslo?", "weather", "city=oslo"),
        (22, "the weather [really] in Rome", "weather", "city=rome"),
    ]


def test_a_file_from_windows_or_with_another_ending_is_read_alike(tmp_path):
    windows = corpus(tmp_path, "\ufeff" + TRIPS.replace("\n", "\r\n"), "NLU.txt")
    assert list(map(said, windows)) == list(map(said, corpus(tmp_path, TRIPS)))


def test_the_examples_bring_the_phrases_of_synonyms_and_tables(tmp_path):
    known = corpus(tmp_path, TRIPS)[0].known_phrases
    assert known["cabin"] == {
        "the cheap seats": "economy",
        "coach": "economy",
        "business class": "business",
    }
    assert known["goal.city"] == known["city"]
    assert (known["city"]["Ulan Bator"], known["city"]["the big apple"]) == (
        "Ulan Bator",
        "New York",
    )


def pizzas():
    def mark(text, entity, group):
        return f"[{text}]{json.dumps({'entity': entity, 'group': group})}"

    def pizza(size, toppings, group):
        said = " and ".join(mark(one, "topping", group) for one in toppings.split())
        return f"a {mark(size, 'size', group)} pizza with {said}"

    orders = [
        pizza("small", "ham olives", "1") + " and " + pizza("large", "corn", "2"),
        pizza("large", "ham", "1") + " and " + pizza("small", "olives corn", "2"),
        pizza("small", "corn", 1) + " for [pickup](service)",
        pizza("large", "olives", "1"),
    ]
    lines = "".join(f"    - i want {one}\n" for one in orders)
    rest = "- intent: greet+thank\n  examples: |\n    - hi and thanks\n"
    table = "- lookup: topping\n  examples: |\n    - smoked tofu\n"
    return f"nlu:\n- intent: order\n  examples: |\n{lines}{rest}{table}"


def test_groups_become_nested_values(tmp_path):
    examples = corpus(tmp_path, pizzas())
    assert examples[0].values == {
        "group": [
            {"size": "small", "topping": ["ham", "olives"]},
            {"size": "large", "topping": ["corn"]},
        ]
    }
    assert examples[2].values == {
        "group": [{"size": "small", "topping": ["corn"]}],
        "service": "pickup",
    }
    assert (examples[4].frames, examples[4].values) == ({"greet", "thank"}, {})


def test_a_bad_example_is_named_and_the_rest_are_read(tmp_path):
    text = """nlu:
- intent: a
  examples: |
    - to [Oslo]{entity: city}
    no dash
    - to [Oslo]{"role": "goal"}
    - fine
- intnet: b
  examples: |
    - lost
- intent: c
  examples: >
    - one
    - two
"""
    faults = []
    assert [one.text for one in corpus(tmp_path, text, on_fault=faults.append)] == ["fine"]
    wanted = ["4: the mark of 'Oslo' is not JSON", "5: an example must start", "6: the mark of"]
    wanted += ["8: this item of nlu cannot be read", "12: > joins these"]
    assert all(f"nlu.yml:{one}" in fault for one, fault in zip(wanted, faults, strict=True))


@pytest.mark.parametrize(
    ("text", "message"), [("stories: []", "1: .* no key nlu"), ("nlu:\n- a: [\n", "bad YAML")]
)
def test_other_yaml_is_refused(tmp_path, text, message):
    with pytest.raises(slotnet.InputError, match=message):
        corpus(tmp_path, text)


def test_eval_and_parse_read_it(tmp_path):
    mark = '[reno]{"entity": "city_name", "role": "toloc"}'
    text = f"nlu:\n- intent: flight\n  examples: |\n    - flights to {mark}"
    assert evaluate(slotnet.load("atis"), corpus(tmp_path, text)).slsa == 1
    parsed = run("parse", "atis", "--input", tmp_path / "nlu.yml", "--format", "iob")
    assert "B-toloc.city_name" in parsed.stdout


def test_a_draft_knows_the_synonyms_and_tables(tmp_path):
    draft = learn(corpus(tmp_path, TRIPS))
    (frame,) = draft.parser.parse("fly from ulan bator to the big apple in the cheap seats").frames
    assert (frame.name, frame.values) == (
        "book",
        {"origin": {"city": "Ulan Bator"}, "goal": {"city": "New York"}, "cabin": "economy"},
    )
    assert not draft.report.mistakes


def test_a_draft_keeps_the_groups_apart(tmp_path):
    parser = learn(corpus(tmp_path, pizzas())).parser
    (frame,) = parser.parse("a large pizza with smoked tofu and a small pizza with ham").frames
    assert frame.values["group"] == [
        {"size": "large", "topping": ["smoked tofu"]},
        {"size": "small", "topping": ["ham"]},
    ]


def test_a_marked_number_is_learnt_without_the_unit_beside_it(tmp_path):
    marked = ["send [50](amount) dollars", "send [20](amount) euros to [Ann](payee)"]
    text = "nlu:\n- intent: pay\n  examples: |\n" + "".join(f"    - {one}\n" for one in marked)
    (slot,) = learn(corpus(tmp_path, text)).parser.parse("send 75 dollars").frames[0].slots
    assert (slot.name, slot.value, slot.text) == ("amount", 75, "75")
