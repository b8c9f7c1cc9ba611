"""Unmarked cut-offs: training and tagging, model files, and what the parser makes of them."""

import gzip
import json
import random
import subprocess
import sys

import pytest

import slotnet
from helpers import ROOT, domain, run, values
from slotnet import fragments
from slotnet.errors import InputError

BUNDLED = ROOT / "grammars/common/en/fragments.model"
WORDS = ["so", "we", "walked", "along", "a", "river", "the", "evening", "some", "willows"]


def transcript(lines, seed=0):
    """Half of the lines have the start of a word before the word."""
    rng = random.Random(seed)
    made = []
    for _ in range(lines):
        words = rng.choices(WORDS, k=7)
        at = rng.randrange(7)
        if rng.random() < 0.5 and len(words[at]) > 3:
            words.insert(at, words[at][: rng.randrange(1, 4)] + "-")
        made.append(" ".join(words) + "\n")
    return "".join(made)


@pytest.fixture
def talk(write):
    return write("talk.txt", transcript(600))


def test_a_hyphen_at_the_end_of_a_word_marks_a_fragment(write):
    path = write("talk.txt", "\ufeffA well-known - Ri-, river.\r\n\r\nth- there\r\n")
    assert [one[1:] for one in fragments.read_transcripts(path)] == [
        (["a", "well-known", "", "ri", "river"], [0, 0, 0, 1, 0]),
        (["th", "there"], [1, 0]),
    ]


@pytest.mark.parametrize(
    ("line", "words", "marks"),
    [
        ("मैं घर जा- जाता हूँ।", "मैं घर जा जाता हूँ", [0, 0, 1, 0, 0]),
        ("cafe\u0301- «Cafe\u0301», café--", "café café café", [1, 0, 0]),
        ("நா\u2010 நான் ที่-, ที่นี่", "நா நான் ที่ ที่นี่", [1, 0, 1, 0]),
        ("क्\u200d- love\u2764\ufe0f", "क् love", [1, 0]),
    ],
)
def test_a_word_keeps_the_marks_of_its_last_letter(write, line, words, marks):
    (sentence,) = fragments.read_transcripts(write("talk.txt", line))
    assert sentence[1:] == (words.split(), marks)
    record = json.dumps({"tokens": line.split(), "fragment": marks})
    assert fragments.read_transcripts(write("talk.jsonl", record)) == [sentence]


def test_tagging_tells_words_apart_by_their_last_marks(write):
    sentences = fragments.read_transcripts(write("talk.txt", "जा- जाता जो जी"))
    assert fragments.train(sentences, "lexicon").tag([["जो", "जा", "जी।"]]) == [[0, 1, 0]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("no word is cut\n", "no fragments are marked"),
        ("", "no fragments are marked"),
        ('{"tokens": ["a", "b"], "fragment": [1]}\n', "for each of the 2 tokens"),
        ('{"text": "a b"}\n', "a list of 'tokens'"),
    ],
)
def test_unusable_data_is_refused(write, content, message):
    done = run("fragments", "train", write("data.txt", content), "--out", "out.model")
    assert done.returncode != 0
    assert message in done.stderr


@pytest.mark.parametrize("method", fragments.METHODS)
def test_a_saved_model_tags_as_it_did(talk, write, method):
    model = fragments.train(fragments.read_transcripts(talk), method)
    unseen = fragments.read_transcripts(write("unseen.txt", transcript(100, seed=1)))
    model.save("saved.model")
    sentences = [one.tokens for one in unseen]
    assert fragments.load("saved.model").tag(sentences) == model.tag(sentences)
    assert model.evaluate(unseen).f1 > (0.1 if method == "one-letter" else 0.8)


def test_the_commands_train_score_and_tag(talk):
    train = ["fragments", "train", talk, "--method", "ripper", "--out", "rules.model"]
    assert "prefix of the next word" in run(*train).stdout
    assert "--overwrite" in run(*train).stderr
    scored = run("fragments", "eval", talk, "--model", "rules.model", "--format", "json")
    assert json.loads(scored.stdout)["f1"] > 0.8
    tagged = run("fragments", "tag", stdin="It was the w Willows.\n")
    assert json.loads(tagged.stdout) == {
        "tokens": ["It", "was", "the", "w", "Willows."],
        "fragment": [0, 0, 0, 1, 0],
    }


def test_cross_validation_compares_baselines_with_default_and_tuned_learners(write):
    path = write("talk.txt", transcript(150))
    methods = ["--method", "one-letter", "--method", "ripper", "--tune"]
    done = run("fragments", "eval", path, "--folds", 3, *methods, "--format", "json")
    rows = {row["method"]: row["f1"] for row in map(json.loads, done.stdout.splitlines())}
    assert list(rows) == ["one-letter", "ripper", "ripper, tuned"]
    assert rows["one-letter"] < rows["ripper, tuned"]


def test_no_dialogue_is_learnt_from_before_it_is_tested():
    sentences = [fragments.Sentence(name, [name, "cut"], [0, 1]) for name in "ab" * 5]
    assert fragments.cross_validate(sentences, "lexicon").precision == 0.5


def changed(**changes):
    return gzip.compress(
        json.dumps(json.loads(gzip.decompress(BUNDLED.read_bytes())) | changes).encode()
    )


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: BUNDLED.read_bytes()[:5000], "damaged"),
        (lambda: b"plain text", "no slotnet model"),
        (lambda: changed(data={"whole": []}), "damaged"),
        (lambda: changed(method="magic"), "damaged|a magic model"),
        (lambda: changed(slotnet="domains"), "a model of domains"),
        (lambda: changed(version=99), "newer slotnet"),
    ],
)
def test_a_bad_model_file_is_refused(write, content, message):
    write("bad.model", content())
    with pytest.raises(InputError, match=message):
        fragments.load("bad.model")
    with pytest.raises(slotnet.SlotnetError, match=message):
        domain('s: "x"', more="fragments: bad.model")


def test_the_bundled_model_is_small_and_needs_no_extra():
    assert BUNDLED.stat().st_size < 300 * 1024
    program = (
        "import sys; sys.modules.update(numpy=None, sklearn=None, lightgbm=None)\n"
        "from slotnet import fragments\n"
        "print(fragments.load().tag(['it was a prob problem'.split()]))\n"
        "fragments.train([fragments.Sentence('d', ['a'], [1])])"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout == "[[0, 0, 0, 1, 0]]\n"
    assert "pip install 'slotnet[train]'" in done.stderr


@pytest.mark.parametrize(
    ("text", "expected", "cut"),
    [
        ("at four fourteen hundred", ["depart_time.time=14:00"], ["four"]),
        ("to new newark", ["toloc.city_name=Newark"], ["new"]),
        ("From Bos Boston", ["fromloc.city_name=Boston"], ["Bos"]),
        ("from th boston", ["fromloc.city_name=Boston"], ["th"]),
        ("to salt la lake city", ["toloc.city_name=Salt Lake City"], ["la"]),
        ("with a stop in d denver", ["stoploc.city_name=Denver"], ["d"]),
        ("with a stop in at atlanta", ["stoploc.city_name=Atlanta"], ["at"]),
        (
            "leaving af after five pm",
            ["depart_time.time_relative=after", "depart_time.time=17:00"],
            ["af"],
        ),
        ("to la later", ["toloc.city_name=Los Angeles"], []),
        ("on co coach", ["airline_code=CO", "class_type=coach"], []),
        ("from pittsburg pittsburgh", ["fromloc.city_name=Pittsburgh"], ["pittsburg"]),
        ("with a stop in dal dallas", ["stoploc.city_name=Dallas"], ["dal"]),
        ("leaving to toronto", ["toloc.city_name=Toronto"], []),
        ("what is fare code q", ["fare_basis_code=q"], []),
        ("fare code q quickest", ["fare_basis_code=q", "flight_mod=quickest"], []),
    ],
)
def test_a_fragment_neither_fills_nor_breaks_a_slot(atis, text, expected, cut):
    assert values(atis, text) == expected
    parse = atis.parse(text)
    assert [span.text for span in parse.fragments] == cut
    assert [span["text"] for span in parse.to_dict().get("fragments", [])] == cut


def test_a_frames_file_turns_it_off_or_names_a_model(talk):
    grammar, text = 's: "by" "boat"', "by wil boat"
    assert values(domain(grammar), "by bo boat") == ["s=by boat"]
    assert values(domain(grammar, more="fragments: none"), "by bo boat") == []
    fragments.train(fragments.read_transcripts(talk), "linear").save("own.model")
    assert values(domain(grammar, more="fragments: own.model"), text) == ["s=by boat"]


def test_the_repl_shows_fragments():
    assert "fragments: bos" in run("repl", "atis", stdin="from bos boston\n").stdout


@pytest.mark.parametrize(
    ("grammar", "slots"),
    [
        ('s: "with"? topping', "s"),
        ('s: "with" topping+', "s"),
        ('s: "with" topping', "s, topping"),
    ],
)
def test_two_values_of_one_kind_are_both_kept(grammar, slots):
    parser = domain(f'{grammar}\ntopping: "pepper" | "pepperoni"', slots, "repeatable: all")
    found = [one.partition("=")[2] for one in values(parser, "with pepper pepperoni")]
    assert found == ["pepper", "pepperoni"]


def test_a_fragment_is_no_answer(atis):
    assert values(atis, "bos boston", expect="fromloc") == ["fromloc.city_name=Boston"]


def test_a_listed_value_is_not_taken_for_a_cut_off():
    parser = domain('s: "with" topping\ntopping: "pepper" | "pepperoni" | "noodles"')
    assert values(parser, "with pepper pepperoni") == ["s.topping=pepper"]
    assert [word.text for word in parser.parse("with pepper pepperoni").skipped] == ["pepperoni"]
    assert values(parser, "with pep pepperoni") == ["s.topping=pepperoni"]
    assert values(parser, "with no noodles") == []
