"""From audio to frames, with the smallest Whisper model. It is downloaded once, and has 150 MB."""

import csv
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import slotnet
from helpers import run
from slotnet.listening import Listener
from speaking import RATE, record, said

GRAMMAR = """
%import common.en.numbers (number)
%import wildcards (_any_words)
%declare _BREAD
count: number
bread: _BREAD
spread: "marmalade" | "butter" | "honey" | "tahini"
name: "for" _any_words
_order: ("i'd like" | "can i have") ("a" | count) bread ("with" spread)?
_collect: "the order is" name
"""
FRAMES = """
grammar: bakery.lark
lists: {_BREAD: [bagel, bagels, croissant, croissants, scone, scones]}
frames:
  order: {slots: [count, bread, spread], sentences: <_order>}
  collect: {slots: [name], sentences: <_collect>}
"""
ORDER = "Can I have a bagel with honey?"
VALUES = {"bread": "bagel", "spread": "honey"}


@pytest.fixture(scope="module")
def bakery_file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bakery")
    (folder / "bakery.lark").write_text(GRAMMAR)
    (folder / "bakery.yaml").write_text(FRAMES)
    return folder / "bakery.yaml"


@pytest.fixture(scope="module")
def bakery(bakery_file):
    return listener(slotnet.load(bakery_file))


def listener(parser, **options):
    return Listener(parser, "tiny", threads=1, **options)


def hear(hearing, text, **options):
    return hearing.listen(said(text), rate=RATE, **options)


def good_values(parse):
    assert parse.is_good, (parse.text, parse.doubts)
    [frame] = parse.frames
    return frame.values


@pytest.mark.parametrize(
    ("text", "values"),
    [
        (ORDER, VALUES),
        ("I'd like twenty four scones.", {"count": {"number": 24}, "bread": "scones"}),
        ("I'd like a bagel with butter, no, with honey.", VALUES),
        ("The order is for Alexander.", {"name": "Alexander"}),
    ],
)
def test_sentences_with_typed_values_corrections_and_wildcards(bakery, text, values):
    heard = good_values(hear(bakery, text))
    assert repr(heard).lower() == repr(values).lower()


def test_steering_finds_an_entry_that_whisper_spells_otherwise(bakery):
    hearing = listener(bakery.parser.with_lists({"_BREAD": ["bialy", "kouign"]}))
    text = "Can I have a bialy with tahini?"
    assert not hearing.parser.parse(hearing.transcribe(said(text), rate=RATE)).is_good
    assert hear(hearing, text).frames[0].values == {"bread": "bialy", "spread": "tahini"}


def test_slots_with_free_words_between_them_and_options():
    hearing = listener(slotnet.load("flights"))
    parse = hear(hearing, "I have to get from Boston to Denver tomorrow.", now="2031-05-06")
    assert json.loads(json.dumps(good_values(parse))) == {
        "origin": {"city": "Boston"},
        "destination": {"city": "Denver"},
        "depart_date": "2031-05-07",
    }
    assert good_values(hear(hearing, "San Francisco.", expect="origin")) == {
        "origin": {"city": "San Francisco"}
    }


def test_a_router_listens_for_all_its_domains():
    parse = hear(listener(slotnet.load("flights,restaurant")), "I want cheap Italian food.")
    assert parse.domain == "restaurant"
    assert parse.frames[0].values["food"] == ["italian"]


def test_the_language_is_the_domains():
    spanish = slotnet.load("scheduling", language="es")
    english = listener(spanish, language="en").transcribe(said("Thank you."), rate=RATE)
    assert english == "Thank you."
    assert listener(spanish).transcribe(said("Thank you."), rate=RATE) != english
    with pytest.raises(slotnet.InputError, match="does not know the language 'tlh'"):
        listener(spanish, language="tlh")


@pytest.mark.parametrize(
    "text",
    [
        "Can I have a bagel with mustard?",
        "Can I have a muffin with honey?",
        "Can I have a chocolate croissant?",
    ],
)
def test_what_is_not_on_the_menu_is_not_made_the_nearest_thing(bakery, text):
    parse = hear(bakery, text)
    assert not parse.is_good
    goods = [frame.values.get(slot, "") for frame in parse.frames for slot in ("bread", "spread")]
    assert all(one.removesuffix("s") in text for one in goods)


def test_silence_noise_and_other_topics_give_no_good_parse(bakery):
    noise = np.random.default_rng(1).normal(0, 0.1, 2 * RATE)
    for samples in np.zeros(RATE), noise, said("When does the last train leave?"):
        assert not bakery.listen(samples, rate=RATE).is_good


@pytest.mark.parametrize(
    ("name", "codec", "rate", "layout"),
    [
        ("phone.wav", "pcm_mulaw", 8000, "mono"),
        ("studio.flac", "flac", 96_000, "stereo"),
        ("note.ogg", "libopus", 48_000, "mono"),
        ("memo.m4a", "aac", 44_100, "stereo"),
        ("old.MP3", "mp3", 32_000, "mono"),
    ],
)
def test_common_formats_at_any_rate(bakery, tmp_path, name, codec, rate, layout):
    path = record(tmp_path / name, said(ORDER), codec, rate, layout)
    assert good_values(bakery.listen(path)) == VALUES


def test_bytes_open_files_and_arrays_in_threads(bakery, tmp_path):
    path, samples = record(tmp_path / "order.wav", said(ORDER)), said(ORDER)
    stereo = np.column_stack([samples, samples])
    arrays = stereo, stereo.T, (samples * 32767).astype(np.int16)
    with path.open("rb") as file, ThreadPoolExecutor(2) as pool:
        forms = path.read_bytes(), file, *arrays
        parses = pool.map(lambda one: bakery.listen(one, rate=RATE), forms)
        assert list(map(good_values, parses)) == [VALUES] * 5


@pytest.mark.parametrize(
    ("audio", "rate", "message"),
    [
        (np.zeros(100), None, "needs its rate"),
        (np.zeros(0), RATE, "is empty"),
        (np.full(RATE, np.nan), RATE, "no numbers"),
        (np.zeros(31 * RATE), RATE, "longer than 30 seconds"),
        (None, RATE, "must be a path"),
        (b"ffconcat version 1.0\nfile order.wav\n", None, "damaged or no audio"),
    ],
)
def test_bad_audio_is_refused(bakery, write, audio, rate, message):
    record("order.wav", said(ORDER))
    with pytest.raises(slotnet.InputError, match=message):
        bakery.listen(audio, rate=rate)


def test_a_bad_model_is_refused(bakery, write):
    folder = write("model/config.json", "{}").parent
    with pytest.raises(slotnet.InputError, match=r"lacks generation_config\.json"):
        Listener(bakery.parser, folder)
    for name in "generation_config.json", "vocab.json", "model.safetensors":
        write(f"model/{name}", "{}")
    with pytest.raises(slotnet.InputError, match="cannot load a Whisper model from 'model'"):
        Listener(bakery.parser, folder)
    with pytest.raises(slotnet.InputError, match="there is no model 'huge'"):
        Listener(bakery.parser, "huge")


def test_the_command_names_each_bad_file_and_goes_on(bakery, bakery_file, write):
    write("empty.wav", b"")
    write("notes.wav", "not audio")
    record("long.flac", np.zeros(31 * RATE), "flac")
    record("order.wav", said(ORDER))
    write("cut.wav", Path("order.wav").read_bytes()[:50_000])
    bad = ["absent.wav", "empty.wav", "notes.wav", "cut.wav", "long.flac"]
    result = run("listen", bakery_file, *bad, "order.wav", "--model", "tiny", "-f", "values")
    *failures, order = map(json.loads, result.stdout.splitlines())
    assert result.returncode == 1
    assert (order["audio"], order["frames"]) == ("order.wav", [{"name": "order", "values": VALUES}])
    for name, failure, line in zip(bad, failures, result.stderr.splitlines(), strict=True):
        assert failure["audio"] == name
        assert f"'{name}'" in failure["error"] in line


def test_the_command_writes_csv_and_reads_standard_input(bakery, bakery_file, write):
    sound = Path(record("=order.wav", said(ORDER))).read_bytes()
    options = "--model", "tiny", "-f", "csv"
    result = run("listen", bakery_file, "=order.wav", "-", *options, stdin=sound)
    rows = list(csv.DictReader(result.stdout.splitlines()))
    assert [row["value"] for row in rows] == ["bagel", "honey"] * 2
    assert rows[0]["audio"] == "'=order.wav"


def test_the_command_says_once_that_it_downloads(bakery_file, write, tmp_path):
    offline = {"HF_HUB_CACHE": str(tmp_path), "HF_HUB_OFFLINE": "1"}
    result = run("listen", bakery_file, "a.wav", "b.wav", **offline)
    notice, error = result.stderr.splitlines()
    assert notice.startswith("Downloading the model openai/whisper-small")
    assert error.startswith("slotnet: error: cannot download the model openai/whisper-small")
