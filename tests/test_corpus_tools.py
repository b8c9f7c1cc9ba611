"""`slotnet diff`, `coverage`, `sample` and `draw`."""

import json
import random
from pathlib import Path
from xml.etree import ElementTree

import pytest

import slotnet
from helpers import SLOW, run
from slotnet.support.bundled import domain_names
from slotnet.workbench import (
    Bench,
    coverage,
    diff,
    draw_net,
    draw_parse,
    draw_rules,
    read_utterances,
    sample,
    to_svg,
)
from slotnet.workbench.sampling import walker_of
from test_nets_oracle import random_grammar

GRAMMAR = """origin: "from" city
destination: "to" city
    | "bound for" city
city: "boston" | "denver" | "reno"
seat: "aisle" | "window"
spare: "wheel"
"""


@pytest.fixture
def bench_of(write):
    def make(grammar=GRAMMAR, slots="origin, destination, seat", name="d"):
        write(f"{name}.lark", grammar)
        return Bench(
            write(
                f"{name}.yaml", f"{{grammar: {name}.lark, frames: {{trip: {{slots: [{slots}]}}}}}}"
            )
        )

    return make


def test_diff_judges_each_change_by_its_labels(bench_of, write):
    old, new = bench_of(), bench_of(GRAMMAR.replace('"reno"', '"paris"'), name="new")
    records = [
        {"text": f"to {city}", "tags": ["O", "B-destination.city"]}
        for city in ("boston", "paris", "reno")
    ]
    path = write("c.jsonl", "\n".join(map(json.dumps, records)))
    result = diff(old.parser, new.parser, read_utterances(path))
    assert [(one.number, one.verdict) for one in result.changes] == [(2, "better"), (3, "worse")]
    assert result.changes[1].removed == ["frame trip", "destination.city = reno"]
    done = run("diff", "d.yaml", "new.yaml", path)
    assert done.stdout.splitlines()[0] == "3 worse: to reno"
    assert done.stdout.splitlines()[-1] == "2 of 3 sentences changed: 1 better, 1 worse"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("c.txt", "to boston\r\n\r\nto reno"),
        ("c.jsonl", '{"text": "to boston"}\n{"text": "to reno"}'),
    ],
)
def test_diff_with_no_labels(bench_of, write, name, content):
    bench_of(), bench_of(GRAMMAR.replace('"reno"', '"paris"'), name="new")
    result = json.loads(
        run("diff", "d.yaml", "new.yaml", write(name, content), "-f", "json").stdout
    )
    assert (result["sentences"], result["counts"]) == (2, {"changed": 1})


def test_coverage_says_what_to_add(bench_of):
    corpus = ["from boston to Paris", "uh from denver to paris aisle", "to boston please", "hello"]
    result = coverage(bench_of(), corpus)
    assert (result.covered, result.words, result.without_frames) == (7, 13, 1)
    paris = result.unknown_words[0]
    assert (paris.text, paris.count, paris.example) == ("paris", 2, corpus[0])
    assert (paris.after, paris.before) == ({"origin": 2}, {"seat": 1})
    assert [(gap.text, gap.count) for gap in result.skipped_phrases[:2]] == [
        ("to paris", 2),
        ("please", 1),
    ]
    assert [(one.rule, one.alternative, one.place.line) for one in result.unused] == [
        ("destination", '"bound for" city', 3),
        ("city", '"reno"', 4),
        ("seat", '"window"', 5),
        ("spare", None, 6),
    ]


def test_the_coverage_command(bench_of, write):
    bench_of()
    write("c.txt", "to [/]paris\nto boston\n")
    assert "50.0% of 4 words covered" in run("coverage", "d.yaml", "c.txt").stdout
    assert json.loads(run("coverage", "d.yaml", "c.txt", "-f", "json").stdout)["share"] == 0.5
    assert "0.0% of 0 words" in run("coverage", "d.yaml", write("e.txt", "?")).stdout


@pytest.mark.parametrize("seed", range(25))
def test_random_phrases_of_random_grammars_parse_back(bench_of, seed):
    """Walks are not filtered by the parser, as samples are."""
    bench = bench_of(random_grammar(random.Random(seed)) + 's: "go" (r0 | "x") "stop"', "s")
    walker = walker_of(bench, seed, [])
    for _ in range(20):
        text = " ".join(walker.walk(walker.nets.slot_nets[0]).words)
        assert [tree.text for tree in bench.parser.parse(text).frames[0].trees] == [text]


@pytest.mark.parametrize(
    ("name", "form"),
    [
        pytest.param(name, form, marks=() if name == "atis" or form == "json" else SLOW)
        for name in domain_names()
        for form in ("json", "tags", "iob")
    ],
)
def test_eval_reads_samples(write, name, form):
    made = run("sample", name, "-n", "40", "--seed", "3", "-f", form).stdout
    report = json.loads(run("eval", name, write("s.data", made), "-f", "json").stdout)
    assert (report["sentences"], report["slsa"]) == (40, 1)


def test_samples_follow_their_seed():
    def made(seed, hash_seed):
        return run("sample", "atis", "airfare", "--seed", seed, PYTHONHASHSEED=hash_seed).stdout

    assert made(1, "1") == made(1, "2") != made(2, "1")
    assert {json.loads(line)["frames"][0]["name"] for line in made(1, "1").splitlines()} == {
        "airfare"
    }


def test_a_sample_meets_its_conditions():
    parses = sample(Bench("atis"), "arrive_time", 20)
    assert all(
        any(tree.name == "arrive_time" for f in one.frames for tree in f.trees) for one in parses
    )


def test_a_slot_is_sampled_with_what_evokes_its_frame(write):
    write("g.lark", 'a: "x"\nb: "x"')
    frames = "{grammar: g.lark, frames: {f: {slots: a}, g: {slots: b, evoked_by: go}}}"
    assert [parse.text for parse in sample(Bench(write("d.yaml", frames)), "b", 1)] == ["go x"]


def test_text_that_the_locale_cannot_show(bench_of, write):
    bench_of()
    done = run("coverage", "d.yaml", write("c.txt", "to 東京"), PYTHONIOENCODING="ascii")
    assert (done.returncode, "to ??" in done.stdout) == (0, True)


def test_sampling_ends_on_recursion(bench_of):
    bench = bench_of('s: s s s | s "+" s | "x"\nt: "y" t', "s, t")
    assert len({parse.text for parse in sample(bench, "s", 30)}) > 3
    with pytest.raises(slotnet.InputError, match="no sentence made from 't'"):
        list(sample(bench, "t"))


def labels(dot):
    texts = ElementTree.fromstring(to_svg(dot)).iter("{http://www.w3.org/2000/svg}text")
    return [text.text for text in texts]


def test_a_net_and_the_rule_graph(bench_of):
    bench = bench_of()
    assert set(labels(draw_net(bench, "destination"))) == {
        *("destination", '"to"', '"bound"', '"for"', "city")
    }
    assert set(labels(draw_rules(bench))) == {"trip", "origin", "destination", "seat", "city"}
    assert set(labels(draw_rules(bench, "origin"))) == {"origin", "city"}


def test_words_stay_text_in_a_picture_and_in_a_notebook(bench_of):
    bench = bench_of('%import wildcards (_any_words)\ns: "say" w\nw: _any_words', "s")
    words = 'a"]; \\N <b>&amp; x'
    parse = bench.parser.parse(f"well say {words}")
    assert {words, "well", "trip"} <= set(labels(draw_parse(parse)))
    page = ElementTree.fromstring(parse._repr_html_())
    assert "".join(page[0].itertext()) == parse.text
    assert list(page[1].itertext()) == ["trip", "s.w", words]


def test_the_draw_command_overwrites_nothing_unasked(write):
    arguments = "draw", "atis", "net", "toloc", "--out", write("n.svg", "mine")
    assert "--overwrite" in run(*arguments).stderr
    assert Path("n.svg").read_text() == "mine"
    run(*arguments, "--overwrite")
    assert ElementTree.parse("n.svg").getroot().tag.endswith("svg")
    assert run("draw", "atis", "parse", "to reno").stdout.startswith("digraph")
