"""why, why not, chart, trace, and finding rules."""

import json

import pytest

import slotnet
from helpers import run, summary
from slotnet.workbench import Bench, chart, show_rule, trace, try_rule, uses, why, why_not

GRAMMAR = """%import conditions (earlier)
%declare TOWN
origin: _from city
destination: "to" city
_from: "from" | "leaving" "from"?
city: "boston" | "denver" | "new york" | TOWN
state: "new york" | "york"
// Only on the way back.
return_day: earlier{"back"} day
day: "monday" | "morning"
room: "suite"
stay: "in" city
spare: "spare" "wheel"
"""
FRAMES = """grammar: trips.lark
lists: {TOWN: towns.txt}
default: flight
frames:
  flight: {evoked_by: flight, slots: [origin, destination, return_day, state]}
  fare: {evoked_by: [fare, flight price], slots: [origin, destination, day]}
  hotel: {evoked_by: [a hotel], slots: [room, stay]}
  hello: {evoked_by: good morning}
"""


@pytest.fixture
def bench(write):
    write("trips.lark", GRAMMAR)
    write("towns.txt", "Reno\nSan Jose | sj\n")
    return Bench(write("trips.yaml", FRAMES))


@pytest.mark.parametrize(
    ("text", "frame", "step", "reason"),
    [
        ("a flight to boston suite", "hotel", 2, 'nothing evokes it, and "flight" evokes flight'),
        ("to boston suite", "hotel", 3, "the default frame, flight, has a match"),
        ("flight fare to boston monday", "flight", 6, "it fills fewer slots: 1 against 2"),
        ("fare flight to boston", "flight", 8, "is evoked later"),
        ("flight price to boston", "flight", 1, '"flight" lies inside "flight price"'),
    ],
)
def test_what_decided_against_a_frame(bench, text, frame, step, reason):
    answer = why(bench, text)
    (rival,) = [one for one in answer.rivals if one.frame == frame]
    assert (rival.step, reason in rival.reason) == (step, True)
    assert answer.parse == bench.parser.parse(text)
    assert rival.parse == bench.parser.parse(text, frames=[frame])


def test_what_decided_against_a_runner_up(write):
    write("g.lark", 'a: "x"\nb: "x"')
    bench = Bench(write("d.yaml", "{grammar: g.lark, frames: {f: {slots: [a, b]}, g: {slots: a}}}"))
    assert [(summary(one.parse), one.step, one.reason) for one in why(bench, "x").rivals] == [
        ("f(b=x)", 11, "it ties, and a is listed before b"),
        ("g(a=x)", 11, "it ties, and f comes before g in the frames file"),
    ]


def test_why_under_ranking_by_words(write):
    write("g.lark", 'a: "x y"\nb: "x"')
    bench = Bench(
        write("d.yaml", "{grammar: g.lark, ranking: words, frames: {f: {slots: [b, a]}}}")
    )
    (rival,) = why(bench, "x y").rivals
    assert (rival.step, rival.reason) == (1, "it covers fewer words: 1 against 2")


@pytest.mark.parametrize(
    ("name", "text", "options", "reason"),
    [
        ("state", "to new york", {}, 'inside the longer match of destination "to new york"'),
        ("room", "a flight suite", {}, "it is no slot of flight, but of hotel, which lost"),
        ("day", "good morning", {}, 'inside "good morning", which is a set phrase for hello'),
        ("room", "suite", {"frames": ["flight"]}, "no active frame lists it"),
        ("state", "new york", {"expect": ["origin"]}, "went to the expected slot"),
        ("spare", "a spare wheel", {}, "spare matches these words, but no frame leads to it"),
        ("hotel", "suite", {"frames": ["flight"]}, "not among the active frames"),
    ],
)
def test_it_matched_and_lost(bench, name, text, options, reason):
    (answer,) = why_not(bench, name, text, **options)
    assert answer.verdict == "lost"
    assert reason in answer.losses[0].reason


def test_a_match_that_overlaps_a_better_one(write):
    write("g.lark", 'a: "x y z"\nb: "z w"')
    bench = Bench(write("d.yaml", "{grammar: g.lark, frames: {f: {slots: [a, b]}}}"))
    (loss,) = why_not(bench, "b", "x y z w")[0].losses
    assert (loss.words.text, loss.step) == ("z w", 9)
    assert 'its words went to a "x y z"' in loss.reason


def test_where_a_net_got_stuck(bench):
    (answer,) = why_not(bench, "origin", "to boston leaving from uh Paris")
    (attempt,) = answer.attempts
    assert (answer.verdict, attempt.read.text) == ("no match", "leaving from uh")
    assert (attempt.stopped_at.text, attempt.is_unknown, attempt.place.line) == ("Paris", True, 3)
    assert [(one.rule, one.words, one.place.source.name) for one in attempt.expected] == [
        ("city", ["boston", "denver", "new"], "trips.lark"),
        ("TOWN", ["reno", "san", "sj"], "towns.txt"),
    ]


def test_a_net_that_ran_out_of_words(bench):
    (attempt,) = why_not(bench, "destination", "to new")[0].attempts
    assert (attempt.read.text, attempt.stopped_at) == ("to new", None)
    assert [(one.words, one.place.line) for one in attempt.expected] == [(["york"], 6)]


def test_a_condition_that_stood_in_the_way(bench):
    (obstacle,) = why_not(bench, "return_day", "on monday")[0].attempts[0].obstacles
    assert (obstacle.words.text, obstacle.condition) == ("monday", 'earlier{"back"}')
    assert obstacle.place.line == 9
    assert why_not(bench, "return_day", "back on monday")[0].verdict == "present"


def test_a_frame_that_was_not_evoked(bench):
    (answer,) = why_not(bench, "hotel", "a motel")
    (attempt,) = answer.attempts
    assert (attempt.stopped_at.text, attempt.expected[0].words) == ("motel", ["hotel"])


def test_aliases_and_paths(write):
    write(
        "g.lark",
        'when: "at" hour -> at_time | "by" hour -> deadline\nhour: /\\d/\n?via: "via" hour',
    )
    bench = Bench(write("d.yaml", "{grammar: g.lark, frames: {f: {slots: [when, via]}}}"))
    for name in "when", "at_time", "at_time.hour", "via":
        assert why_not(bench, name, "at 5 via 6")[0].verdict == "present"
    (answer,) = why_not(bench, "deadline", "at 5")
    assert (answer.verdict, answer.losses[0].reason) == (
        "no match",
        "when reads this as at_time.hour",
    )
    assert why_not(bench, "deadline", "by noon")[0].attempts[0].stopped_at.text == "noon"
    with pytest.raises(slotnet.InputError, match="no slot or frame"):
        why_not(bench, "when.bogus.hour", "at 5")


def test_the_insides_of_a_common_rule_are_not_listed(write):
    write("g.lark", '%import common.en.numbers (number)\ns: number "pizzas"')
    bench = Bench(write("d.yaml", "{grammar: g.lark, frames: {f: {slots: s}}}"))
    (attempt,) = why_not(bench, "s", "two large pizzas")[0].attempts
    assert [one.rule for one in attempt.expected] == ["s", "number"]


def test_an_unknown_name(bench):
    with pytest.raises(slotnet.InputError, match="did you mean 'origin'"):
        why_not(bench, "orign", "x")


def test_the_chart_has_every_match(bench):
    bars = chart(bench, "flight to uh new york and suite").bars
    assert [(one.name or one.kind, one.text, one.is_chosen) for one in bars] == [
        ("flight", "flight", True),
        ("destination", "to uh new york", True),
        ("filler", "uh", False),
        ("state", "new york", False),
        ("state", "york", False),
        ("separator", "and", False),
        ("room", "suite", False),
    ]


def test_a_wide_chart_fits_the_terminal():
    done = run("chart", "atis", "from 東京 boston to new york on friday " * 4, COLUMNS="60")
    assert max(map(len, done.stdout.splitlines())) <= 60
    assert done.stdout.count("toloc") >= 4


def test_the_steps_of_a_net(bench):
    steps = trace(bench, "origin", "leaving uh new paris")
    assert [(step.depth, step.rule, step.action, step.detail) for step in steps] == [
        (0, "origin", "enters", 'at "leaving"'),
        (1, "_from", "enters", 'at "leaving"'),
        (1, "_from", "reads", '"leaving"'),
        (1, "_from", "skips", '"uh"'),
        (1, "_from", "matches", '"leaving"'),
        (1, "_from", "stops", 'at "new", expecting "from"'),
        (0, "origin", "skips", '"uh"'),
        (1, "city", "enters", 'at "new"'),
        (1, "city", "reads", '"new"'),
        (1, "city", "stops", 'at "paris", expecting "york"'),
    ]


def test_a_trace_of_left_recursion_ends(write):
    write("g.lark", 's: s "x" | "y"')
    bench = Bench(write("d.yaml", "{grammar: g.lark, frames: {f: {slots: s}}}"))
    matches = [step.detail for step in trace(bench, "s", "y x x") if step.action == "matches"]
    assert matches == ['"y"', '"y x"', '"y x x"']


def test_one_rule_alone(bench):
    assert (
        summary(try_rule(bench, "city", "to sj or reno"))
        == "city(city.TOWN=San Jose, city.TOWN=Reno)"
    )
    assert summary(try_rule(bench, "spare", "spare wheel")) == "spare(spare=spare wheel)"


def test_showing_a_rule(bench):
    (rule,) = show_rule(bench, "return_day")
    assert [one.text for one in rule.excerpts] == [
        '// Only on the way back.\nreturn_day: earlier{"back"} day'
    ]
    assert (rule.slot_of, show_rule(bench, "_from")[0].used_by) == (["flight"], ["origin"])


def test_the_rules_that_use_a_word(bench):
    assert [(use.rule, use.place.line) for use in uses(bench, "York")] == [
        *(("city", 6), ("state", 7), ("state", 7))
    ]
    assert [(use.rule, str(use.place)) for use in uses(bench, "sj")] == [("TOWN", "towns.txt:2:12")]
    assert [use.rule for use in uses(bench, "hotel")] == ["evoked_by of hotel"]


@pytest.mark.parametrize(
    "arguments",
    [
        ["why"],
        ["why-not", "origin"],
        ["why-not", "hotel"],
        ["chart"],
        ["trace", "destination"],
        ["try", "origin"],
    ],
)
def test_each_command_has_text_and_json(bench, arguments):
    name, *rest = arguments
    text = "[red]fare[/] \x1b[2J to boston from \x1b[0m"
    for said in text, " ":
        plain = run(name, "trips.yaml", *rest, said)
        assert (plain.returncode, bool(plain.stdout), "\x1b" in plain.stdout) == (0, True, False)
    assert json.loads(run(name, "trips.yaml", *rest, text, "--format", "json").stdout)


def test_a_tie_is_put_down_to_a_priority(write):
    write("g.lark", 'a: "boston"\nb.9: "boston"')
    answer = why(Bench(write("f.yaml", "grammar: g.lark\nframes: {f: {slots: [a, b]}}")), "boston")
    assert answer.rivals[0].reason == "it ties, and b has the priority 9, where a has 0"


def test_what_is_dropped_is_shown(write):
    write("g.lark", 'city: "new york" | "reno"\nage: "new"')
    bench = Bench(write("f.yaml", "grammar: g.lark\nframes: {f: {slots: [city, age]}}"))
    inside = 'it lies inside the longer match of city "new york"'
    stumble = "it is the first copy of a repeat"
    dropped = why(bench, "new york reno reno").dropped
    assert [(one.slot, one.reason) for one in dropped] == [("age", inside), ("city", stumble)]
    bars = chart(bench, "new york reno reno").bars
    assert [bar.dropped for bar in bars if bar.dropped] == [inside, stumble]
    assert inside in " ".join(run("why", "f.yaml", "new york").stdout.split())
