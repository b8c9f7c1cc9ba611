"""Corpus readers, metrics and `slotnet eval`."""

import json
import random

import pytest
from seqeval import metrics

import slotnet
from helpers import domain, run
from slotnet.evaluation import Example, evaluate, read_corpus

SENTENCES = [
    ("flights to new york", "O O B-toloc.city_name I-toloc.city_name", "flight"),
    ("fares from reno", "O O B-toloc.city_name", "airfare"),
    ("flights to atlantis", "O O B-toloc.city_name", "flight#airfare"),
    ("nonstop flights", "O O", "flight"),
]
JSON_LINES = "".join(
    json.dumps({"text": s, "tags": t.split(), "intent": i}) + "\n" for s, t, i in SENTENCES
)


def columns(before, row, after):
    return "\n".join(
        before.format(intent)
        + "".join(
            row.format(n, *pair)
            for n, pair in enumerate(zip(text.split(), tags.split(), strict=True), 1)
        )
        + after.format(intent)
        for text, tags, intent in SENTENCES
    )


def scores(report):
    return {
        name: value
        for name, value in report.to_dict().items()
        if not isinstance(value, dict | list)
    }


EXPECTED = {
    "sentences": 4,
    "slot_precision": 1 / 3,
    "slot_recall": 1 / 3,
    "slot_f1": 1 / 3,
    "slot_error_rate": 1.0,
    "insertions": 1,
    "deletions": 1,
    "substitutions": 1,
    "frame_accuracy": 0.75,
    "slsa": 0.25,
    "good": 0.75,
    "right_among_good": 1 / 3,
    "good_among_right": 1.0,
}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", JSON_LINES),
        ("a.txt", "\ufeff" + JSON_LINES.replace("\n", "\r\n\r\n")),
        ("a.conll", columns("# intent = {}\n", "{1}\t{2}\n", "")),
        (
            "a.conll",
            "-DOCSTART- O\n\n" + columns("# id: 7\n# intent: {}\n", "{0} {1} NN {2}\n", "\n"),
        ),
        ("a.txt", columns("", "{1} {2}\r\n", "{}\r\n")),
    ],
)
def test_file_formats(atis, write, name, content):
    assert scores(evaluate(atis, read_corpus(write(name, content)))) == EXPECTED


def test_a_folder_with_prefixed_intents(atis, write):
    write("d/seq.in", "\n".join(text for text, _, _ in SENTENCES))
    write("d/seq.out", "".join(f"{tags}\n" for _, tags, _ in SENTENCES))
    write("d/label", "\n".join("atis_" + intent.replace("#", "#atis_") for *_, intent in SENTENCES))
    assert scores(evaluate(atis, read_corpus("d"))) == EXPECTED


@pytest.mark.parametrize("typed", ["Airfare", "airfare.", "ATIS_AIRFARE", "\uff41irfare"])
def test_an_intent_as_people_type_it(atis, write, typed):
    path = write("a.jsonl", JSON_LINES.replace('"airfare"', f'"{typed}"'))
    assert scores(evaluate(atis, read_corpus(path))) == EXPECTED


def test_slots_alone(atis, write):
    report = evaluate(atis, read_corpus(write("a.conll", columns("", "{1} {2}\n", ""))))
    assert (report.frame_accuracy, report.slsa) == (None, 0.25)


@pytest.mark.parametrize("gap", [" ", "   ", "\t", " \u3000"])
def test_tokens_are_found_across_any_white_space_and_shared_by_none(gap):
    parser = domain('s: "a" "b"\nt: "c" "d"?', "s, t", "repeatable: all\nlanguage: none")
    text = gap + gap.join(["x", "a", "b/c", "d", "y/c", "a", "b/c"])
    (mistake,) = evaluate(parser, [Example("here", text, is_aligned=True)]).mistakes
    found = sorted((label.tokens, label.name, label.value) for label in mistake.actual.labels)
    assert found == [
        ((1, 3), "s", "a b/c"),
        ((3, 4), "t", "d"),
        ((4, 5), "t", "y/c"),
        ((5, 7), "s", "a b/c"),
    ]


def test_a_long_corpus_counts_as_its_parts_do_for_each_domain(write):
    write("a.jsonl", JSON_LINES)
    write("long.jsonl", JSON_LINES * 101)
    write("b.yaml", "extends: atis")
    short = json.loads(run("eval", "atis", "a.jsonl", "-f", "json").stdout)
    lines = run("eval", "atis", "long.jsonl", "--beside", "b.yaml", "-f", "json").stdout
    first, second = map(json.loads, lines.splitlines())
    assert first | {"domain": "b.yaml"} == second
    assert (first["sentences"], first["mistakes"][-1]["place"]) == (404, "long.jsonl:404")
    for table in "per_slot", "per_frame":
        for key in "expected", "found", "correct":
            counts = {name: row[key] for name, row in first[table].items()}
            assert counts == {name: 101 * row[key] for name, row in short[table].items()}


def test_labels_without_positions(write):
    labelled = [
        {"text": text, "frames": [{"name": "f", "slots": [{"name": "s", "value": "A"}]}]}
        for text in "ab"
    ]
    report = evaluate(
        domain('s: "a" | "b"'), read_corpus(write("a.jsonl", "\n".join(map(json.dumps, labelled))))
    )
    assert (report.slots.f1, report.substitutions) == (0.5, 1)


@pytest.mark.parametrize("seed", range(5))
def test_scores_equal_seqevals(write, seed):
    rng = random.Random(seed)
    write("g.lark", 'x: "a" "b"?\ny: "c"+')
    write("f.yaml", "grammar: g.lark\nframes: {f: {slots: [x, y]}}\nrepeatable: all")
    texts = [" ".join(rng.choices("abcd", k=6)) for _ in range(60)]
    blocks = (
        run("parse", "f.yaml", "-f", "iob", stdin="\n".join(texts)).stdout.strip().split("\n\n")
    )
    found = [[line.split("\t")[1] for line in block.split("\n")[1:]] for block in blocks]
    noise = ["O", "B-x", "I-x", "B-y", "I-y"]
    gold = [[rng.choice(noise) if rng.random() < 0.2 else tag for tag in tags] for tags in found]
    lines = [
        json.dumps({"text": text, "tags": tags}) for text, tags in zip(texts, gold, strict=True)
    ]
    slots = evaluate(slotnet.load("f.yaml"), read_corpus(write("a.jsonl", "\n".join(lines)))).slots
    assert 0 < slots.f1 < 1
    assert [slots.precision, slots.recall, slots.f1] == pytest.approx(
        [
            score(gold, found)
            for score in (metrics.precision_score, metrics.recall_score, metrics.f1_score)
        ]
    )


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.jsonl", JSON_LINES + "{", "a.jsonl:5: not JSON"),
        ("a.jsonl", '{"text": "a b", "tags": ["O"]}', "a.jsonl:1: 2 words but 1 tags"),
        ("a.jsonl", '{"text": "a", "tags": ["city"]}', "'city' is not a tag"),
        ("a.jsonl", '{"text": "a", "domain": "b"}', "expected 'tags'"),
        ("a.conll", "a O\nb\nc O", "a.conll:2: expected a word"),
        ("a.conll", "\n", "no labelled sentences"),
        ("a.conll", "a O".encode("utf-16"), "not UTF-8"),
    ],
)
def test_malformed_corpora(write, name, content, words):
    with pytest.raises(slotnet.InputError, match=words):
        read_corpus(write(name, content))


def test_the_command(write):
    write("a.jsonl", JSON_LINES)
    result = json.loads(run("eval", "atis", "a.jsonl", "--format", "json").stdout)
    assert {name: result[name] for name in EXPECTED} == EXPECTED
    assert result["per_slot"]["toloc.city_name"]["expected"] == 3
    assert result["mistakes"][0]["actual"]["slots"][0]["name"] == "fromloc.city_name"
    rows = [" ".join(line.split()) for line in run("eval", "atis", "a.jsonl").stdout.splitlines()]
    assert "toloc.city_name = reno fromloc.city_name = reno" in rows
    assert "slot F1 33.33" in rows
