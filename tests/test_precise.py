"""The precise parser, and its combination with the robust one."""

import itertools
import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import slotnet
from helpers import run, summary

GRAMMAR = """
%import conditions.not_followed_by
%declare _NAME
_set: "please"? "set" "an" "alarm" day? time? ("for" person)?
_cancel: "cancel" "the" "alarm" _when?
_when: day time
day: "on" weekday
weekday: "monday" | "friday"
!time: "at" ("five" | "six" | "half" "past" "six") not_followed_by{"dollars"}
person: _NAME
"""
FRAMES = """
confusions: {said: set, mundane: monday, sics: [five, six], six: five}
frames:
  set: {evoked_by: set, sentences: <_set>, slots: [day, time, person]}
  cancel: {evoked_by: cancel, sentences: <_cancel>, slots: [_when]}
  thank: {evoked_by: thanks, sentences: [thanks, thank you]}
"""


def alarms(more=""):
    return slotnet.load(grammar=GRAMMAR, frames=FRAMES + more)


@pytest.fixture(scope="module")
def parser():
    return alarms()


MONDAY = "set(day.weekday=monday, time=at five)"


@pytest.mark.parametrize(
    ("text", "expected", "penalty", "skipped"),
    [
        ("set an alarm on monday at five", MONDAY, 0, ""),
        ("Uh, set an um alarm on on monday at five.", MONDAY, 0, "Uh um on"),
        ("set an alarm on mo- monday at 5", "set(day.weekday=monday, time=at 5)", 0, "mo"),
        ("set an alarm on mo monday at five", MONDAY, 0, "mo"),
        ("cancel the alarm on friday at six", "cancel(day.weekday=friday, time=at six)", 0, ""),
        (
            "thanks set an alarm and cancel the alarm thank you",
            "thank() set() cancel() thank()",
            0,
            "",
        ),
        ("well set an alarm on monday at five", MONDAY, 0.95, "well"),
        ("set an alarm on monday at five buddy", MONDAY, 1.05, "buddy"),
        ("set an alarm maybe at half past six", "set(time=at half past six)", 0.993, "maybe"),
        ("said an alarm on monday at five", MONDAY, 0.9, ""),
        ("set an alarm on mundane at five", MONDAY, 0.9, ""),
        ("set an alarm at five on monday", "set(time=at five, day.weekday=monday)", 1.1, ""),
    ],
)
def test_a_good_parse_is_used(parser, text, expected, penalty, skipped):
    for method in None, "precise":
        parse = parser.parse(text, method=method)
        assert (summary(parse), parse.penalty) == (expected, penalty)
        assert (parse.method, parse.is_good) == ("precise", True)
        assert " ".join(word.text for word in parse.skipped) == skipped
        assert pickle.loads(pickle.dumps(parse)) == parse
    assert parser.parse(text, method="robust").method == "robust"


@pytest.mark.parametrize(
    ("text", "objection"),
    [
        ("set that old alarm thing of mine on monday", "no sentence of the grammar"),
        ("set an alarm buddy", "its penalty is 1.05, and 4 words allow 0.88"),
        ("don't please set an alarm on monday at five", 'the negation "don\'t"'),
        ("please set an alarm on monday at five no six", "it leaves out"),
        ("please set an alarm on monday at five thirty", 'the number "thirty"'),
        ("please set an alarm on monday at half five", 'the number "half"'),
        ("set an alarm at half past maybe six", '"maybe" inside a slot'),
        ("cancel please set an alarm on monday at five", '"cancel", which means something'),
        ("please set an alarm on monday at five dollars", "penalty"),
        ("set an alarm " * 70, "more than 200 words"),
    ],
)
def test_a_bad_parse_gives_way_or_gives_nothing(parser, text, objection):
    assert parser.parse(text) == parser.parse(text, method="robust")
    assert parser.parse(text).to_dict()["method"] == "robust"
    strict = parser.parse(text, method="precise")
    assert (strict.frames, strict.is_good) == ([], False)
    assert objection in strict.rejection.reason
    assert strict.rejection.parse.frames


def test_a_substitution_is_reported(parser):
    parse = parser.parse("set an alarm on mundane at five")
    assert [(heard.text, said) for heard, said in parse.substituted] == [("mundane", "monday")]
    assert parse.to_dict()["substituted"][0]["read_as"] == "monday"
    assert parse.frames[0].slots[0].text == "mundane"


def test_a_frames_file_sets_what_is_good():
    text = "well set an alarm on monday at five"
    assert alarms("precise: {penalty: 0}").parse(text).method == "robust"
    assert alarms("precise: {per_word: 1}").parse("well so set an alarm").is_good
    with pytest.raises(slotnet.GrammarError, match="did you mean 'penalty'"):
        alarms("precise: {penality: 0}")


def test_the_options_of_a_parse_hold(parser):
    assert parser.parse("thanks", frames="set", method="precise").frames == []
    listed = parser.with_lists({"name": ["Ann Lee"]})
    for text in "set an alarm for ann lee", "please set an alarm maybe for ann lee":
        parse = listed.parse(text)
        assert (summary(parse), parse.is_good) == ("set(person=Ann Lee)", True)
    answer = parser.parse("monday", expect="day", method="precise")
    assert (summary(answer), answer.is_good) == ("set(day.weekday=monday)", True)
    with pytest.raises(slotnet.InputError, match="did you mean 'precise'"):
        parser.parse("", method="precis")


def test_hypotheses_are_parsed_by_the_method(parser):
    nbest = [("set a llama on monday at five", 0), ("set an alarm on monday at five", -0.5)]
    parse = parser.parse_nbest(nbest)
    assert (summary(parse), parse.frames[0].confidence > 0.9) == (MONDAY, True)
    likelier = [*nbest, ("please set an alarm on monday at five", -0.6)]
    assert parser.parse_nbest(likelier, method="precise").hypothesis == 1
    assert parser.parse_nbest([("monday is dull", 0)]).frames == []


@pytest.mark.parametrize(
    ("text", "objection"),
    [
        ("uh show me the flights from boston to denver please", None),
        ("flights from boston no denver", None),
        ("flights from narnia to denver on monday in first class", 'unknown word "narnia"'),
        ("flights to denver shouldn't be shown", "negation"),
    ],
)
def test_a_domain_with_no_sentences_must_read_all_that_matters(atis, text, objection):
    parse = atis.parse(text, method="precise")
    assert parse.is_good == (objection is None)
    assert parse.frames == ([] if objection else atis.parse(text).frames)
    assert objection is None or objection in parse.rejection.reason


SENTENCES = {"ka ko", "ka ku ko", "ku ku ka", "ke"}
SMALL = slotnet.load(
    grammar='_s: "ka" _part? "ko" | _part _part "ka" | "ke"\n_part: "ku"',
    frames="{language: none, negations: nix, precise: {penalty: 9, per_word: 9}, repeatable: all,"
    " frames: {f: {sentences: <_s>}}}",
)


def is_whole(words):
    return not words or any(
        " ".join(words[:end]) in SENTENCES and is_whole(words[end:]) for end in (1, 2, 3)
    )


@given(st.lists(st.sampled_from(["ka", "ko", "ku", "ke", "zz"]), min_size=2, max_size=8))
def test_the_penalty_is_the_lowest_that_any_skipping_gives(words):
    places = range(len(words))
    penalties = [
        sum(0.95 + 0.1 * place / places[-1] for place in skipped)
        for count in places
        for skipped in itertools.combinations(places, count)
        if is_whole([word for place, word in enumerate(words) if place not in skipped])
    ]
    parse = SMALL.parse(" ".join(words), method="precise")
    assert parse.is_good == bool(penalties)
    assert not penalties or parse.penalty == pytest.approx(min(penalties), abs=1e-3)


def test_the_command_takes_the_method_and_the_tools_know_the_sentences(write):
    write("g.lark", GRAMMAR)
    path = write("f.yaml", f"grammar: g.lark\nlists: {{_NAME: [Ann]}}{FRAMES}")
    done = run("parse", path, "--method", "precise", stdin="set an alarm\nset on monday\n")
    good, bad = map(json.loads, done.stdout.splitlines())
    assert (good["method"], good["penalty"], bad["frames"]) == ("precise", 0, [])
    assert "_set" not in run("check", path).stdout
    shown = run(
        "repl", path, stdin="said an alarm on monday\nwhy\nmethod precise\nset monday\n"
    ).stdout
    assert "it is no sentence of the grammar" in shown
    assert '"said" read as "set"' in shown
    assert "precise parse is Good" in shown


def test_a_likelier_bad_hypothesis_is_not_overruled(parser):
    nbest = [("never set an alarm on monday", 0), ("set an alarm on monday", -0.5)]
    assert "never" in parser.parse_nbest(nbest, method="precise").rejection.reason


def test_a_wildcard_is_no_fragment():
    parser = slotnet.load(
        grammar='%import wildcards._any_words\n_s: "remind me to" task "at five"\ntask: _any_words',
        frames="frames: {f: {sentences: <_s>, slots: [task]}}",
    )
    parse = parser.parse("remind me to call home at five thanks a lot", method="precise")
    assert summary(parse.rejection.parse) == "f(task=call home)"


def test_a_sentence_that_reads_a_value_outside_its_slot_gives_way():
    parser = slotnet.load(
        grammar='_s: verb "to" city\nverb: "fly"\ngoal: "to" city\ncity: "rome"\n'
        '_t: verb goal "now"',
        frames="frames: {f: {sentences: [<_s>, <_t>], slots: [goal]}}",
    )
    for text, method in ("fly to rome", "robust"), ("fly to rome now", "precise"):
        assert (summary(parser.parse(text)), parser.parse(text).method) == (
            "f(goal.city=rome)",
            method,
        )


def test_with_no_negations_to_go_by_no_skip_is_good():
    frames = "{language: none, frames: {f: {sentences: mach das licht im flur an}}}"
    parser = slotnet.load(grammar='s: "x"', frames=frames)
    parse = parser.parse("mach das licht im flur nicht an", method="precise")
    assert "nicht" in parse.rejection.reason


def test_sentences_are_read_beside_an_expected_slot_and_runners_up(parser):
    text = "said an alarm on monday at five"
    for options in {"expect": "person"}, {"expect": "day"}, {"runners_up": 2}:
        parse = parser.parse(text, **options)
        assert (summary(parse), parse.is_good) == (MONDAY, True)
    assert 0 < len(parse.runners_up) <= 2
    assert MONDAY not in map(summary, parse.runners_up)
    assert summary(slotnet.Dialogue(parser, "set", required=["day"]).hear("thank you")) == "thank()"


SANDWICHES = """
_order: "i" "would" "like" "a" bread? filling "sandwich" ("with" side ("and" side)?)?
bread: "rye" "bread" | "white" "bread"
filling: "cheese" | "egg"
side: "pickles" | "mustard"
"""


@pytest.mark.parametrize(
    ("text", "unknown"),
    [
        ("i would like a rye bread cheese sandwich with pickles and mustard", ""),
        ("i would like a rye bread cheese sandwich buddy", ""),
        ("i would like a vegan cheese sandwich with pickles and mustard", "vegan"),
        ("i would like a spelt bread cheese sandwich with pickles and mustard", "spelt"),
        ("i would like a rye bread cheese sandwich with olives and mustard", "olives"),
        ("i would like a rye bread cheese sandwich with pickles and olives", "olives"),
    ],
)
def test_a_sentence_does_not_drop_what_is_not_on_the_menu(text, unknown):
    order = "{sentences: <_order>, slots: [bread, filling, side], repeatable: all}"
    parse = slotnet.load(grammar=SANDWICHES, frames=f"frames: {{order: {order}}}").parse(text)
    assert parse.is_good == (not unknown)
    assert " ".join(one.text for one in parse.doubts if one.reason == "unknown word") == unknown
