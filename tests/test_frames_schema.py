"""The JSON Schema of frames files agrees with the reader."""

import copy
import json
import re

import pytest
import yaml
from jsonschema import Draft7Validator

import slotnet
from helpers import ROOT, run

GRAMMAR = '%declare _DISH level\ndish: _DISH\nside: "fries"\n_eat: "eat" dish\nday: "monday"'
EVERY_KIND_OF_KEY = """
language: en
slot_sets: {food: [dish, side]}
frames:
  order:
    slots: [food, level, cup]
    repeatable: [side]
    at_most: {side: 2}
    defaults: {side: chips}
    evoked_by: [order]
  cup: {slots: [day], started_by: [a cup]}
  eat:
    slots: [dish]
    requires: {kind: [hot]}
    from_context: {place: room}
    sentences: [{say: [<_eat>], preferred: 'no', sets: {step: 10}}]
    cues: {eat: -0.5}
requests: one
names: {side: Side}
compose: {day: '1'}
lists: {_DISH: [soup, {stew: [hotpot]}]}
entries: {dish: [pie, {text: tart, value: t1, synonyms: [flan], context: {kind: hot}}]}
near: {_DISH: spelling}
ranges: {level: {from: 0, to: 4, fractions: halves, digits: 'yes', words: none}}
nbest: {beam: 0.5, allow_empty: 'yes', priors: {order: 0.5}}
precise: {penalty: 2}
same_words: [[ok, okay]]
wholes: {classes: {shift: [shift]}, date: {before: [<shift> after]}}
"""


@pytest.fixture(scope="module")
def schema():
    return json.loads(run("schema", "--frames-file").stdout)


def properties(schema):
    for key, inner in schema.items() if isinstance(schema, dict) else enumerate(schema):
        if key == "properties":
            yield from inner.items()
        if isinstance(inner, dict | list):
            yield from properties(inner)


def test_it_is_a_schema_that_describes_each_key(schema):
    Draft7Validator.check_schema(schema)
    keys = list(properties(schema))
    assert {"grammar", "evoked_by", "say", "beam", "fractions"} <= {name for name, _ in keys}
    assert [name for name, key in keys if not key["description"].endswith(".")] == []


def test_the_bundled_frames_files_and_those_of_the_docs_are_valid(schema):
    paths = [*ROOT.glob("frames/*.yaml"), *ROOT.glob("examples/*/frames.yaml")]
    paths += [*ROOT.glob("grammars/common/*/language.yaml"), *ROOT.glob("grammars/starter/*.yaml")]
    others = ".tests.yaml", ".phrasings.yaml"
    texts = [path.read_text("utf-8") for path in paths if not path.name.endswith(others)]
    for page in ROOT.glob("docs/**/*.md"):
        blocks = re.findall(r"(?ms)^```yaml.*?\n(.*?)^```", page.read_text("utf-8"))
        texts += [block for block in blocks if re.search("(?m)^(grammar|extends):", block)]
    assert len(texts) > 20
    validator = Draft7Validator(schema)
    for text in texts:
        data = json.loads(json.dumps(yaml.load(text, yaml.CSafeLoader), default=str))
        assert [error.message for error in validator.iter_errors(data)] == []


def spoilt(data):
    """Copies of the data, each with one node of another kind, or with one more key."""
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        others = ["soup", [["soup"]], {"colour": {"x": "y"}}]
        if isinstance(value, dict):
            others.append(value | {"colour": "red"})
        for other in [*others, *(spoilt(value) if isinstance(value, dict | list) else ())]:
            changed = copy.copy(data)
            changed[key] = other
            yield changed


def test_what_the_schema_refuses_the_reader_refuses(schema):
    validator, data = Draft7Validator(schema), yaml.safe_load(EVERY_KIND_OF_KEY)
    validator.validate(data)
    slotnet.load(grammar=GRAMMAR, frames=EVERY_KIND_OF_KEY)
    refused = [json.dumps(one) for one in spoilt(data) if not validator.is_valid(one)]
    assert len(refused) > 150
    for frames in refused:
        with pytest.raises(slotnet.GrammarError):
            slotnet.load(grammar=GRAMMAR, frames=frames)


@pytest.mark.parametrize("path", [(), ("nbest",), ("precise",), ("frames", "f")])
def test_the_reader_names_the_same_keys(schema, path):
    wrong = {"zzz": "1"}
    for key in reversed(path):
        wrong = {key: wrong}
    for key in path:
        schema = schema.get("properties", {}).get(key) or schema["additionalProperties"]
    with pytest.raises(slotnet.GrammarError) as caught:
        slotnet.load(grammar=GRAMMAR, frames=json.dumps({"frames": {"f": {}}} | wrong))
    listed = caught.value.suggestion.removeprefix("use one of: ").split(", ")
    assert sorted(listed) == sorted(schema["properties"])


def test_the_command_needs_a_domain_or_the_option_but_not_both():
    assert "Missing argument 'DOMAIN'" in run("schema").stderr
    assert "takes no DOMAIN" in run("schema", "atis", "--frames-file").stderr
