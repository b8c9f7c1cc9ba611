"""The workbench on inner frames, weighted cues and gaps."""

import json
import random
import re

import pytest

import slotnet
from helpers import ROOT, run
from slotnet import workbench
from slotnet.search import ranking
from slotnet.workbench import Bench, as_plain, chart, check, sample, why, why_not

GRAMMAR = """
%import wildcards (_gap)
count: "one" | "two"
size: "small" | "large"
topping: "ham" | "olives"
side: "left" | "right"
kind: "coke" | "sprite"
when: "right" _gap "away"
_for_all: "all" size
_please: "i want"
"""
FRAMES = """
grammar: g.lark
requests: one
frames:
  order:
    slots: [when, pizza, drink]
    repeatable: [pizza, drink]
    shared: _for_all
    cues: {<_please>: 2, bring: 1, cancel: -1}
  cancel: {slots: [kind], evoked_by: [forget about, forget], cues: {cancel: 3}}
  pizza:
    evoked_by: [pizza, pie]
    started_by: [<count>, another]
    slots: [count, size, topping, half]
    repeatable: [topping, half]
    defaults: {count: 1}
  half: {started_by: <side>, slots: [side, topping]}
  drink: {started_by: <count>, slots: [count, size, kind], defaults: {count: 1}}
"""


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lunch")
    (folder / "g.lark").write_text(GRAMMAR)
    (folder / "frames.yaml").write_text(FRAMES)
    return Bench(folder)


def test_no_tool_shows_the_name_of_a_hidden_slot(bench):
    text = "another pie pizza with ham and another large pie"
    results = [
        why(bench, text),
        chart(bench, text),
        workbench.coverage(bench, [text]),
        workbench.uses(bench, "pie"),
        *(why_not(bench, name, one) for name in bench.frames for one in (text, "hello")),
    ]
    shown = json.dumps(as_plain(results)) + workbench.draw_rules(bench)
    assert "evoked_by of pizza" in shown
    assert not re.search("_by_of_", shown)


def test_why_says_where_each_match_went(bench):
    placed = why(bench, "bring two large pie left ham and small coke").placed
    assert [(one.words.text, one.frame, one.starts, one.sign) for one in placed] == [
        ("two", "pizza", True, "starter"),
        ("large", "pizza", False, None),
        ("pie", "pizza", False, None),
        ("left", "pizza.half", True, "starter"),
        ("ham", "pizza.half", False, None),
        ("small", "drink", True, "separator"),
        ("coke", "drink", False, None),
    ]
    assert [(one.frame, one.starts, one.step) for one in placed[4].others[:1]] == [
        ("pizza", False, 11)
    ]
    assert str(placed[5].others[0]) == "joining pizza fills fewer slots: 6 against 7"


def test_why_counts_as_the_search_does(bench):
    words = re.findall(
        r"\w+", "one two another small ham left pie coke and no all_large right_away"
    )
    rng, compared = random.Random(0), 0
    for _ in range(150):
        text = "bring " + " ".join(rng.choices(words, k=rng.randint(1, 8))).replace("_", " ")
        slots = bench.inspect(text).ranked[0].totals[ranking.SLOTS]
        for other in [other for one in why(bench, text).placed for other in one.others]:
            if other.step in (6, 7):
                lost, won = map(int, re.findall(r"-?\d+", other.reason))
                assert lost < won == slots if other.step == 6 else lost > won, text
                compared += 1
    assert compared > 100


def test_why_weighs_the_cues(bench):
    answer = why(bench, "i want to cancel, cancel and forget about the coke")
    cues = [(one.frame, one.total, [c.words.text for c in one.cues]) for one in answer.weighed]
    assert cues == [("cancel", 4, ["cancel", "forget about"]), ("order", 1, ["i want", "cancel"])]
    (rival,) = [one for one in answer.rivals if one.frame]
    assert rival.reason == "its cues weigh 1, and those of cancel 4"


@pytest.mark.parametrize(
    ("name", "text", "verdict", "reason"),
    [
        ("pizza", "bring pie", "present", None),
        ("half", "bring pie left ham", "present", None),
        ("pizza.half", "bring pie left ham", "present", None),
        ("pizza.half.topping", "bring pie left ham", "present", None),
        ("drink", "bring ham", "no match", None),
        ("drink", "bring two pie", "lost", "it went to pizza, since starting a new drink"),
        ("drink", "bring a pie but not coke", "lost", "a negation rules it out"),
        ("drink.size", "bring large pie and coke", "lost", "it went to pizza"),
        ("drink.size", "bring coke", "no match", None),
    ],
)
def test_why_not(bench, name, text, verdict, reason):
    (answer,) = why_not(bench, name, text)
    assert (answer.name, answer.verdict) == (name, verdict)
    assert [one.reason[: len(reason)] for one in answer.losses] == [reason] * bool(reason)


def test_samples_have_structure_cues_and_gaps(bench):
    parses = list(sample(bench, "order", 100))
    orders = [parse.frames[0].values for parse in parses]
    assert any(len(one.get("pizza", [])) > 1 and "drink" in one for one in orders)
    assert any("half" in pizza for one in orders for pizza in one.get("pizza", []))
    for words in "^i want ", "^bring ", r"right [\w']+ away", " all (small|large)$":
        assert any(re.search(words, parse.text) for parse in parses), words


def test_an_inner_frame_and_its_slot_are_sampled_by_name(bench):
    for parse in sample(bench, "half", 10):
        ((pizza,),) = parse.frames[0].values.values()
        assert pizza.keys() == {"half", "count"} and len(pizza["half"]) == 1
    assert {parse.text for parse in sample(bench, "size", 20)} == {"small", "large"}


def test_an_inner_frame_that_needs_the_request_before_it_is_sampled(write):
    grammar = """
%import conditions (earlier)
goal: "to" place
stop.2: earlier{_onward} "to" place
_onward: earlier{goal} "then"
place: "rome" | "oslo"
"""
    write("g.lark", grammar)
    frames = "grammar: g.lark\nframes: {trip: {slots: [goal, leg]}, leg: {slots: stop}}"
    trips = Bench(write("f.yaml", frames))
    for name, kinds in ("leg", {("goal", "leg")}), ("trip", {("goal",), ("goal", "leg")}):
        assert {tuple(sorted(one.frames[0].values)) for one in sample(trips, name, 20)} == kinds


def test_a_frame_that_holds_itself_is_sampled(write):
    write("g.lark", 'thing: "pen" | "cup"')
    frames = "frames: {pack: {slots: box}, box: {started_by: box of, slots: [thing, box]}}"
    parses = sample(Bench(write("f.yaml", f"grammar: g.lark\n{frames}")), None, 30)
    assert any("box" in parse.frames[0].values["box"] for parse in parses)


def test_samples_are_scored_by_their_values(bench, write):
    lines = run("sample", bench.path, "-n", 20, "-f", "values").stdout
    report = json.loads(run("eval", bench.path, write("s.jsonl", lines), "-f", "json").stdout)
    assert (report["sentences"], report["exact_match"]) == (20, 1)


def test_sound_domains_have_no_findings(bench):
    assert check(bench.path) == check(ROOT / "examples/pizza") == []


@pytest.mark.parametrize(
    ("frames", "kinds"),
    [
        ("o: {slots: [a, b]}, a: {slots: [x, y]}, b: {slots: [x, pen]}", []),
        ("o: {slots: [a, b]}, a: {slots: [x, y, pen]}, b: {slots: x}", ["never-told"]),
        ("o: {slots: [a, b]}, a: {slots: [x, y, pen]}, b: {slots: x, evoked_by: bee}", []),
        ("o: {slots: [a, pen]}, a: {slots: x}, pen: {evoked_by: <pen>, slots: y}", ["hidden"]),
        ("o: {slots: pen}, pen: {slots: [x, y]}", ["hidden"]),
        ("o: {slots: [x, pen]}, pen: {evoked_by: which, slots: y}", []),
        ("o: {slots: pen}, pen: {slots: [x, y, pen]}", []),
        ("o: {slots: a}, a: {slots: [x, y, pen], started_by: x}", ["bare-name"]),
        ("o: {slots: a}, a: {slots: [x, y, pen], started_by: [<x>, one]}", []),
        ("o: {slots: [x, y, pen], evoked_by: x}", []),
    ],
)
def test_check(write, frames, kinds):
    write("g.lark", 'x: "ex"\ny: "why"\npen: "pen"')
    findings = check(write("f.yaml", f"grammar: g.lark\nframes: {{{frames}}}"))
    assert [one.kind for one in findings] == kinds


def test_slots_tie_only_within_one_frame(write):
    write("g.lark", 'x: "big"\ny: "big"\np: "pen"\nq: "cup"')
    frames = "grammar: g.lark\nframes: {o: {slots: [a, b]}, a: {slots: [x, p]}, b: {slots: [%s]}}"
    assert check(write("f.yaml", frames % "y, q")) == []
    (tie,) = check(write("f.yaml", frames % "y, x, q"))
    assert tie.message == "in 'b', the slots 'y' and 'x' tie on \"big\""


def test_rule_and_uses_name_the_inner_frames(bench):
    (count,), (half,) = (workbench.show_rule(bench, name) for name in ("count", "half"))
    assert count.slot_of == ["pizza", "drink"]
    assert count.used_by == ["started_by of pizza", "started_by of drink"]
    assert (half.excerpts[0].text.split()[0], half.slot_of) == ("half:", ["pizza"])
    found = [use.rule for word in ("another", "bring") for use in workbench.uses(bench, word)]
    assert found == ["started_by of pizza", "cues of order"]


def test_the_tree_has_what_was_not_said_in_a_frame(bench):
    text = "bring pie and two small coke and one sprite, all small"
    lines = run("parse", bench.path, "-f", "tree", text).stdout.splitlines()
    assert [line.strip("│├└─ ").partition("  ")[0] for line in lines[2:14]] == [
        *("pizza", "size = small (shared)", "count = 1 (default)"),
        *("drink", "count = two", "size = small", "kind = coke"),
        *("drink", "count = one", "kind = sprite", "size = small (shared)"),
        "size = small (shared)",
    ]
    picture = workbench.draw_parse(bench.parser.parse(text), bench)
    assert "count = 1 (default)" in picture
    picture = workbench.draw_parse(bench.parser.parse("bring pie with right away ham"), bench)
    assert [picture.count(f'"{words}"') for words in ("pie", "with", "right away")] == [1, 1, 1]


def test_the_tree_has_the_columns_of_a_list(write):
    write("menu.csv", "name,sku\nEspresso,A17\n")
    write("g.lark", '%declare drink\nitem: "one" drink')
    frames = "frames: {order: {slots: item}}\nlists: {drink: menu.csv}\ncolumns: {drink: [sku]}"
    path = write("f.yaml", f"grammar: g.lark\n{frames}")
    assert slotnet.load(path).parse("one espresso").frames[0].values["item"]["sku"] == "A17"
    assert "item.sku = A17 (column)" in run("parse", path, "-f", "tree", "one espresso").stdout


def test_the_repl_shows_values(bench):
    text = "bring two large pie with ham olives and one pie with ham and one small coke"
    shown = run("repl", bench.path, stdin=f"{text}\nvalues\n").stdout
    assert json.loads(shown[shown.index("{") :]) == bench.parser.parse(text).frames[0].values
