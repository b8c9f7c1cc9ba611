"""Scored lists of hypotheses."""

import json
import math

import pytest

import slotnet
from helpers import domain, run, summary

GRAMMAR = 'origin: "from" city\ndestination: "to" city\ncity: "boston" | "austin" | "denver"'


def trips(nbest="{}"):
    frames = f"frames: {{trip: {{slots: [origin, destination]}}}}\nnbest: {nbest}"
    return slotnet.load(grammar=GRAMMAR, frames=frames)


def confidences(parse):
    return {slot.value: slot.confidence for frame in parse.frames for slot in frame.slots}


@pytest.mark.parametrize("gap", [0, 1, 30, 5000])
def test_a_hypothesis_that_parses_beats_one_that_does_not(gap):
    parse = trips().parse_nbest([("two bossed on", -1), ("to boston", -1 - gap)])
    assert (parse.text, parse.hypothesis) == ("to boston", 1)
    assert (parse.frames[0].slots[0].start, parse.frames[0].slots[0].end) == (3, 9)


def test_the_fuller_parse_wins_unless_it_is_far_less_likely():
    def winner(gap):
        nbest = [("from denver two bossed on", 0), ("from denver to boston", -gap)]
        return trips().parse_nbest(nbest).hypothesis

    assert (winner(2), winner(9)) == (1, 0)


def test_agreement_outweighs_the_top_score():
    nbest = [("to austin", -1.0), ("to boston", -1.2), ("To Boston.", -1.3), ("to boston", -1.4)]
    assert summary(trips().parse_nbest(nbest)) == "trip(destination.city=boston)"
    assert trips().parse_nbest(reversed(nbest)).hypothesis == 2


def test_confidence_comes_from_agreement():
    nbest = [("from denver to boston", -1), ("from denver to austin", -1)]
    parse = trips().parse_nbest(nbest)
    assert confidences(parse) == {"denver": pytest.approx(0.963, abs=1e-3), "boston": 0.5}
    assert parse.frames[0].confidence == confidences(parse)["denver"]
    assert trips().parse_nbest([(text, score - 900) for text, score in nbest]) == parse
    assert trips().parse("to boston").frames[0].slots[0].confidence is None


def test_words_outside_the_slots_change_only_the_weight():
    nbest = [("to boston", 0), ("well to boston", 0), ("to austin", 0)]
    assert confidences(trips("{skip_cost: 0}").parse_nbest(nbest))["boston"] == pytest.approx(
        (2 / 3 + 0.04) / 1.08, abs=1e-3
    )
    assert 0.5 < confidences(trips().parse_nbest(nbest))["boston"] < 0.6


def test_the_settings_of_a_domain():
    noise = [("", 0), ("to boston", -3)]
    assert trips("{allow_empty: yes}").parse_nbest(noise).frames == []
    assert trips("{allow_empty: yes, scale: 0.1}").parse_nbest(noise).hypothesis == 1
    rivals = [("to boston", 0), ("from boston", -0.5)]
    assert trips().parse_nbest(rivals).hypothesis == 0
    assert trips("{priors: {trip.origin: 5}}").parse_nbest(rivals).hypothesis == 1
    assert trips().parse_nbest(rivals, expect="origin").hypothesis == 1
    with pytest.raises(slotnet.GrammarError, match=r"did you mean 'trip\.origin'"):
        trips("{priors: {trip.orgin: 5}}")


def test_nothing_heard():
    assert trips().parse_nbest([]).to_dict() == {"text": "", "frames": [], "skipped": []}


@pytest.mark.parametrize(
    ("nbest", "message"),
    [
        ("to boston", "must be a list"),
        (None, "must be a list"),
        (["to boston"], "hypothesis 1 is malformed"),
        ([{"text": "a", "score": 0}, {"text": "b"}], "hypothesis 2 is malformed"),
        ([{"text": 5, "score": 0}], "hypothesis 1 is malformed"),
        ([("a", "high")], "score of hypothesis 1 is not a finite number: 'high'"),
        ([("a", float("nan"))], "not a finite number"),
        ([("a", True)], "not a finite number"),
        ([("a", 10**400)], "not a finite number"),
        ([("a", 0)] * 1001, "more than 1,000 hypotheses"),
    ],
)
def test_a_malformed_list(nbest, message):
    with pytest.raises(slotnet.InputError, match=message):
        trips().parse_nbest(nbest)


def lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def scored(*texts):
    return [{"text": text, "score": -0.1 * rank} for rank, text in enumerate(texts)]


def test_a_bad_line_is_named_and_the_rest_go_on(write):
    path = write(
        "calls.jsonl",
        lines(
            {"nbest": [{"text": "to reno", "score": "x"}]},
            {"nbest": scored("reno"), "expect": ["fromlok"]},
            {"nbest": scored("\ud800")},
            {"nbest": scored("two read no", "reno"), "expect": ["fromloc"]},
        ),
    )
    done = run("parse", "atis", "--input", path)
    assert done.returncode == 1
    assert [line.split(": error")[0][-2:] for line in done.stderr.splitlines()] == [
        ":1",
        ":2",
        ":3",
    ]
    (slot,) = json.loads(done.stdout.splitlines()[3])["frames"][0]["slots"]
    assert (slot["name"], slot["confidence"] > 0.5) == ("fromloc.city_name", True)


RECORD = {
    "text": "to fargo",
    "nbest": scored("to boise", "to reno", "to reno"),
    "frames": [{"name": "flight", "slots": [{"name": "toloc.city_name", "value": "reno"}]}],
}


@pytest.mark.parametrize(
    ("use", "city"), [("text", "Fargo"), ("1best", "Boise"), ("nbest", "Reno")]
)
def test_an_option_picks_what_to_parse(write, use, city):
    path = write("calls.jsonl", lines(RECORD))
    parse = json.loads(run("parse", "atis", "-i", path, "--use", use).stdout)
    assert parse["frames"][0]["slots"][0]["value"] == city
    report = json.loads(run("eval", "atis", path, "--use", use, "-f", "json").stdout)
    assert report["slot_f1"] == (city == "Reno")


def test_eval_sets_confidence_beside_accuracy(write):
    wrong = RECORD | {"nbest": scored("to boise")}
    path = write("calls.jsonl", lines(RECORD | {"nbest": scored("to reno")}, wrong))
    report = json.loads(run("eval", "atis", path, "--use", "nbest", "-f", "json").stdout)
    (band,) = report["calibration"]["slots"]["bands"]
    assert (band["count"], band["accuracy"]) == (2, 0.5)
    assert report["calibration"]["slots"]["error"] == pytest.approx(band["confidence"] - 0.5)
    assert "calibration error" in run("eval", "atis", path, "--use", "nbest").stdout


def under(key, first, second):
    return [{"text": "to austin", key: second}, {"text": "to boston", key: first}]


@pytest.mark.parametrize("scores", [(0.95, 0.02), (95, 2), (1, 0), (3.5, -1.0)])
def test_a_positive_score_is_refused(scores):
    for nbest in under("score", *scores), list(zip("ab", scores, strict=True)):
        with pytest.raises(slotnet.InputError, match=r'no log probability.*"probability": 0.9'):
            trips().parse_nbest(nbest)


def test_a_key_says_what_the_scores_are():
    logs = math.log(0.95), math.log(0.02)
    for parser in trips(), slotnet.load("atis,restaurant", router="atis,restaurant"):
        expected = parser.parse_nbest(under("score", *logs))
        assert expected.text == "to boston"
        assert parser.parse_nbest(under("probability", 0.95, 0.02)) == expected
        assert parser.parse_nbest(under("log_score", logs[0] + 40, logs[1] + 40)) == expected
    assert trips().parse_nbest(under("probability", 1, 0)).text == "to boston"
    for wrong in 95, -0.1, "0.9", math.nan:
        with pytest.raises(slotnet.InputError, match="hypothesis 2 is not"):
            trips().parse_nbest(under("probability", wrong, 0))


@pytest.mark.parametrize("use", ["nbest", "1best"])
def test_probabilities_in_json_lines(write, use):
    records = [{"nbest": under(key, 0.95, 0.02)} for key in ("probability", "score")]
    done = run("parse", "atis", "-i", write("a.jsonl", lines(*records)), "--use", use)
    assert json.loads(done.stdout.splitlines()[0])["text"] == "to boston"
    assert done.stderr.startswith("a.jsonl:2: error: the score of hypothesis 1 is above 0")


def test_probabilities_in_a_suite(write):
    suite = f"- nbest: {json.dumps(under('probability', 0.95, 0.02))}\n"
    assert run("test", "atis", write("s.yaml", suite), "--accept").returncode == 0
    assert run("test", "atis", "s.yaml").returncode == 0
    assert "+ toloc.city_name = Boston" in run("test", "atis", write("s.yaml", suite)).stdout


def test_hypotheses_that_differ_only_in_a_cue_vote_apart():
    parser = domain(
        '%import conditions (preceded_by)\norigin: "boston"\ndestination: "boston"\n'
        'place: preceded_by{"from"} origin | preceded_by{"to"} destination',
        "place",
    )
    others = [(f"{word} to boston", -0.1) for word in ("go", "fly", "so")]
    parse = parser.parse_nbest([("go from boston", 0), *others])
    assert [slot.name for slot in parse.frames[0].slots] == ["place.destination"]


def test_enough_hypotheses_that_agree_end_the_count():
    nbest = [("to boston", 0), ("uh to boston", 0), ("to austin", 0)]
    assert confidences(trips("{enough: 2}").parse_nbest(nbest)) == {"boston": 0.963}
    assert confidences(trips("{enough: 2}").parse_nbest(nbest[::-1]))["boston"] < 0.7
