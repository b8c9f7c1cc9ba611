"""The Hidden Vector State model."""

import gzip
import itertools
import json
from pathlib import Path

import numpy as np
import pytest

import slotnet
from corpora import diners, examples, framed, lines, tagged, trips
from helpers import run
from slotnet.evaluation import evaluate
from slotnet.learning import hvs
from slotnet.learning.hvs.stacks import pushes
from slotnet.learning.hvs.training import Trainer
from slotnet.learning.sentences import read_sentences


@pytest.fixture(scope="module")
def model():
    return hvs.train(examples(trips(160)))


def said(reading):
    return [(slot.name, slot.value, slot.text) for slot in reading.slots]


def test_it_finds_the_words_that_say_a_value():
    alignment = hvs.align(examples(diners()))
    assert said(alignment.readings[0]) == [
        ("price", "moderate", "moderately priced"),
        ("food", "Thai", "thai"),
    ]
    assert ("phone", None, "phone number") in said(alignment.readings[8])
    assert not alignment.misfits


def test_carriers_tell_two_like_values_apart():
    same = tagged("a ticket to [destination.city:oslo] from [origin.city:oslo]", "ticket")
    reading = hvs.align(examples([*trips(80), same])).readings[-1]
    assert [slot.name for slot in reading.slots] == ["destination.city", "origin.city"]


def test_positions_are_withheld():
    marked = "a ticket from [{}.city:oslo] to [{}.city:oslo]"
    lie = tagged(marked.format("destination", "origin"), "ticket")
    reading = hvs.align(examples([*trips(80), lie])).readings[-1]
    assert [slot.name for slot in reading.slots] == ["origin.city", "destination.city"]


def test_forward_backward_agrees_with_listing_every_path():
    record = framed("very cheap thai", ("inform", {"price": "low", "food": "thai"}))
    trainer = Trainer(read_sentences(examples([record, *diners()]), (), []))
    trainer.train(None)
    batch = next(one for one in trainer._batches if one.sentences[0].text == record["text"])
    moves, stacks, words = trainer._moves, batch.stacks[0], trainer._chances[batch.emissions[0]]
    expected = np.zeros_like(words)
    for path in itertools.product(range(len(stacks)), repeat=3):
        states = stacks[list(path)]
        chance = words[range(3), path].prod()
        chance *= pushes(moves, trainer.tops, batch.goals[0], -1, states[0])
        for a, b in itertools.pairwise(states):
            left = pushes(moves, trainer.tops, batch.goals[0], trainer.tops[a], b)
            chance *= moves.keep[a, b] + moves.leave[a] * left
        expected[range(3), path] += chance
    assert trainer._expect(batch, None)[0] == pytest.approx(expected / expected[0].sum())


def test_it_decodes_new_sentences(model):
    report = evaluate(model, examples(trips(80, seed=1)))
    assert report.slots.f1 > 0.97 and report.frame_accuracy == 1
    reading = model.decode("A ticket to uh Cape Town, from Lima")
    assert list(reading.frames) == ["ticket"]
    assert [slot.text for slot in reading.slots] == ["Cape Town", "Lima"]
    assert model.decode(" ").frames == {}


def test_it_decodes_canonical_values_and_several_frames():
    reading = hvs.train(examples(diners())).decode("hello a place with something greek")
    assert {name: [slot.value for slot in own] for name, own in reading.frames.items()} == {
        "hello": [],
        "inform": ["Greek"],
    }


def test_a_saved_model_is_the_same(model, tmp_path):
    model.save(tmp_path / "m")
    texts = [record["text"] for record in trips(16, seed=2)]
    assert list(map(hvs.load(tmp_path / "m").decode, texts)) == list(map(model.decode, texts))
    with pytest.raises(slotnet.InputError, match="exists"):
        model.save(tmp_path / "m")


@pytest.mark.parametrize("key", ["goals", "stacks", "slots", "moves", "words", "features"])
@pytest.mark.parametrize("damage", [[], 3, {"x": "y"}])
def test_a_damaged_model_is_refused(model, tmp_path, key, damage):
    model.save(tmp_path / "m")
    saved = json.loads(gzip.decompress((tmp_path / "m").read_bytes()))
    saved["data"][key] = damage
    (tmp_path / "m").write_bytes(gzip.compress(json.dumps(saved).encode()))
    with pytest.raises(slotnet.InputError, match="damaged"):
        hvs.load(tmp_path / "m")


def test_the_commands(write):
    write("d.jsonl", lines(diners()))
    assert run("hvs", "train", "d.jsonl", "--out", "m").returncode == 0
    decoded = run("hvs", "decode", "m", stdin="something cheap please\n\n").stdout.splitlines()
    assert [len(json.loads(line)["frames"]) for line in decoded] == [1, 0]
    assert json.loads(decoded[0])["frames"][0]["slots"] == [
        {"name": "price", "value": "low", "text": "cheap", "start": 10, "end": 15}
    ]
    Path("aligned.jsonl").write_text(run("hvs", "align", "d.jsonl").stdout)
    done = run("eval", "m", "aligned.jsonl", "--beside", "atis", "--format", "json")
    ours, theirs = map(json.loads, done.stdout.splitlines())
    assert (ours["domain"], theirs["domain"]) == ("m", "atis")
    assert ours["slot_f1"] > 0.9 > theirs["slot_f1"]
