"""The one reader: every command finds the same utterances in the same file."""

import json
import re
import subprocess

import pytest

import slotnet
from helpers import COMMAND, run
from slotnet.evaluation import read_corpus
from slotnet.translation import read_samples
from slotnet.workbench import read_utterances

TEXTS = ["to reno", "from miami"]
TAGS = ["O B-toloc.city_name", "O B-fromloc.city_name"]
JSON_LINES = "".join(
    json.dumps({"text": text, "tags": tags}) + "\n" for text, tags in zip(TEXTS, TAGS, strict=True)
)
COLUMNS = "to O\nreno B-toloc.city_name\n\nfrom O\nmiami B-fromloc.city_name\n"
TABLE = f"Text, as heard\n\nid;Text;Tags\n1;to reno;{TAGS[0]}\n;;\n2;from miami;{TAGS[1]}\n"


def parsed(*arguments, **options):
    done = run("parse", "atis", *arguments, **options)
    return [json.loads(line)["text"] for line in done.stdout.splitlines()]


def texts(examples):
    return [example.text for example in examples]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", JSON_LINES),
        ("A.NDJSON", JSON_LINES),
        ("a.txt", "\ufeff" + JSON_LINES.replace('{"', ' { "').replace("\n", "\r\n")),
        ("a.conll", COLUMNS),
        ("a.txt", COLUMNS.lower()),
        ("a.tsv", COLUMNS.replace(" ", "\t")),
        ("a.csv", COLUMNS.replace(" ", ",").replace("\n\n", "\n,\n")),
        ("a.txt", "# intent = a;\n" + COLUMNS.replace(" ", ";")),
        ("a.tsv", re.sub(r"(\S+) (\S+)", r'"\1"\t"\2"', COLUMNS)),
        ("a.csv", TABLE),
        ("a", TABLE.replace(";", "\t")),
    ],
)
def test_every_reader_finds_the_same_sentences(write, name, content):
    path = write(name, content)
    assert read_utterances(path) == read_corpus(path)
    assert texts(read_corpus(path)) == texts(read_samples(path, "en", "es")) == TEXTS
    assert parsed("-i", path) == TEXTS


def test_a_folder_is_read_by_every_command(write):
    write("d/seq.in", "\n".join(TEXTS))
    assert texts(read_utterances("d/seq.in")) == TEXTS
    write("d/seq.out", "\n".join(TAGS))
    assert read_utterances("d/seq.in") == read_corpus("d")
    assert parsed("-i", "d") == parsed("-i", "d/seq.in") == TEXTS


@pytest.mark.parametrize(
    "lines",
    [
        ["send an e-mail", "my e-mail"],
        ["vitamin B-12"],
        ["my blood is type O"],
        ["yes", "no", "stop", "a B-movie"],
        ["{noise} to reno", "[laughter] to miami"],
        ["call me", "text, please"],
        ["# of stops", "to reno"],
    ],
)
def test_sentences_that_look_like_another_format(write, lines):
    path = write("a.txt", "\n".join(lines))
    assert texts(read_utterances(path)) == parsed("-i", path) == lines


@pytest.mark.parametrize("separator", "\t,")
def test_the_word_text_in_columns_is_no_header(write, separator):
    path = write("a.csv", f"text{separator}O\nann{separator}B-who\n")
    assert texts(read_utterances(path)) == ["text ann"]


def test_the_format_can_be_named(write):
    assert parsed("-i", write("a.json", JSON_LINES), "--input-format", "text") == (
        JSON_LINES.splitlines()
    )
    assert parsed('{"text": "to reno"}') == ['{"text": "to reno"}']


def test_json_lines_on_a_pipe_are_answered_one_by_one():
    with subprocess.Popen(
        [*COMMAND, "parse", "atis"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as process:
        for line, text in zip(["", *JSON_LINES.splitlines()], ["", *TEXTS], strict=True):
            process.stdin.write(f"{line}\n".encode())
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["text"] == text


def test_other_commands_that_stream_read_the_same(write):
    done = run("fragments", "tag", "-i", write("a.json", JSON_LINES))
    assert [" ".join(json.loads(line)["tokens"]) for line in done.stdout.splitlines()] == TEXTS
    write("b.json", '{"text": "pause the timer"}')
    assert run("translate", "scheduling", "-i", "b.json").stdout == (
        run("translate", "scheduling", "pause the timer").stdout
    )


def test_long_columns_keep_their_line_numbers(write):
    path = write("a.conll", "to O\nreno B-x\n\n" * 6000 + "to O\nreno B_x\n")
    done = run("parse", "atis", "-i", path, "-f", "csv", "--jobs", 2)
    numbers = [int(row.split(",")[0]) for row in done.stdout.splitlines()[1:]]
    assert numbers == [*range(1, 18000, 3), 18002]
    assert done.stderr.startswith("a.conll:18002: error: expected a word")


@pytest.mark.parametrize(
    ("content", "sentences"),
    [
        ("at IN B-PP O\n2 CD B-NP B-time\npm NN I-NP I-time", ["at 2 pm"]),
        ("1 CD B-NP B-count\nticket NN I-NP O", ["1 ticket"]),
        ("1 at IN O\n2 2 CD B-time\n3 pm NN I-time", ["at 2 pm"]),
        ("0 to O\n1 reno B-city", ["to reno"]),
        ("7 CD B-time\n30 CD I-time", ["7 30"]),
        ("1 CD B-x\n2 CD I-x\n\nyes UH O\n\n1 CD B-x", ["1 2", "yes", "1"]),
        ("1 yes O\n\n1 to O\n2 reno B-city\n\n1 no O", ["yes", "to reno", "no"]),
        ("1 yes UH O", ["yes"]),
        ("gate NN B-NP O\n# # I-NP O\n5 CD I-NP B-gate", ["gate # 5"]),
        ("# NN B-NP O\n5 CD I-NP B-gate\n\n# # I-NP O", ["# 5", "#"]),
        ("#tbt O\n# O\n#1 B-rank", ["#tbt # #1"]),
        ("#\tO\n#note:\tO", ["# #note:"]),
        ("#text: vitamin b-12\nvitamin NN O\nb-12 NN B-drug", ["vitamin b-12"]),
        ("#text: O\n#id=O\n# text = plan B-two\nhi UH O", ["hi"]),
        ("# blood type O\n# vitamin B-complex\nhi UH O\n# the end", ["hi"]),
        ("# about a B-movie\n\nhi O\n#end", ["hi"]),
    ],
)
def test_the_words_of_columns(write, content, sentences):
    assert texts(read_corpus(write("a.conll", content))) == sentences


def test_an_intent_that_looks_like_a_tag_and_a_token_of_two_words(write):
    (example,) = read_corpus(write("a.conll", "# intent = e-mail\nnew york\tS-city\nnow\tB-when"))
    assert example.frames == {"e-mail"}
    assert {label[:3] for label in example.labels} == {
        ("city", "new york", (0, 2)),
        ("when", "now", (2, 3)),
    }


@pytest.mark.parametrize("slip", ["B_toloc", "Btoloc", "0", "toloc"])
@pytest.mark.parametrize("name", ["a.txt", "a.bio"])
def test_a_mistyped_tag_is_an_error_for_every_reader(write, name, slip):
    path = write(name, COLUMNS.replace("B-toloc.city_name", slip))
    for read in read_corpus, read_utterances:
        with pytest.raises(slotnet.InputError, match=f"{name}:2: expected a word.*not '{slip}'"):
            read(path)


def test_commands_give_the_same_error_for_a_mistyped_tag(write):
    path = write("a.txt", "to O\nreno I_toloc\n")
    done = [run(*one, "atis", path) for one in (["eval"], ["coverage"], ["diff", "atis"])]
    assert {(one.returncode, one.stderr) for one in done} == {(1, done[0].stderr)}
    assert "a.txt:2" in done[0].stderr


def test_a_bad_sentence_in_columns_costs_only_itself(write):
    faults = []
    path = write("a.conll", COLUMNS.replace("B-toloc", "B_toloc"))
    assert texts(read_corpus(path, faults.append)) == TEXTS[1:]
    assert [fault.partition(": ")[0] for fault in faults] == ["a.conll:2"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.json", json.dumps([{"text": "a"}], indent=2), "a.json:1: .* JSON array"),
        ("a.txt", json.dumps([{"text": "a"}]), "a.txt:1: .* JSON array"),
        ("a.csv", "text,Text\na,b", "a.csv:1: two columns are headed text"),
        ("a.txt", "to reno".encode("utf-16-le"), "save it as UTF-8"),
        ("a.txt", "\n \n", "no utterances"),
    ],
)
def test_a_file_that_cannot_be_read(write, name, content, message):
    with pytest.raises(slotnet.InputError, match=message):
        read_utterances(write(name, content))
