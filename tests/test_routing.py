"""Several domains in one parser, and utterances that are in none."""

import csv
import json
import pickle

import pytest

import slotnet
from helpers import run, summary, values

GRAMMAR = """
%import common.INT
destination: "to" city
city: "oslo" | "rome"
!seats: INT
"""
FRAMES = """
frames:
  trip: {evoked_by: [flight, how many], slots: [destination, seats], fallback: city}
  thanks: {evoked_by: thank you}
"""


def trips(more=""):
    return slotnet.load(grammar=GRAMMAR, frames=FRAMES + more)


@pytest.fixture(scope="module")
def router():
    return slotnet.load("atis,restaurant")


@pytest.mark.parametrize(
    ("text", "foreign"),
    [
        ("what is the capital of texas", ["capital"]),
        ("what's the weather in san francisco", ["weather"]),
        ("how many calories are in a banana", ["calories", "banana"]),
        ("wake me tomorrow morning", ["wake"]),
    ],
)
def test_an_utterance_about_something_else_is_rejected_with_the_reason(atis, text, foreign):
    parse = atis.parse(text)
    assert parse.frames == []
    assert [word.text for word in parse.skipped] == text.split()
    assert [word.text for word in parse.rejection.foreign] == foreign
    assert foreign[0] in parse.rejection.reason
    unjudged = slotnet.load(frames="{extends: atis, rejection: none}").parse(text)
    assert parse.rejection.parse.frames == unjudged.frames != []
    assert parse.to_dict()["rejection"]["frames"] == unjudged.to_dict()["frames"]
    assert pickle.loads(pickle.dumps(parse)) == parse


def test_a_timer_is_no_flight(atis):
    assert atis.parse("set a timer for five minutes").frames == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("to oslo", "trip(destination.city=oslo)"),
        ("well i would really like to go to oslo if possible", "trip(destination.city=oslo)"),
        ("a lovely cosy birthday surprise flight", "trip()"),
        ("grandmother loves to oslo zebra crossing to rome", "trip(destination.city=rome)"),
        ("grrk to oslo", "trip(destination.city=oslo)"),
        ("thank you darling", "thanks()"),
        ("bak- bak- 3", "trip(seats=3)"),
        ("bake 3 cakes", ""),
        ("a quick cheap hop to oslo", "trip(destination.city=oslo)"),
        ("which emperor burnt ancient rome", ""),
        ("how many moons orbit mars", ""),
    ],
)
def test_what_is_read_is_weighed_against_foreign_words(text, expected):
    assert summary(trips().parse(text)) == expected


def test_a_frames_file_says_which_words_are_its_own():
    assert summary(trips("related_words: [moons]").parse("how many moons orbit")) == "trip()"
    assert summary(trips("common_words: [flight]").parse("the flight of the bumblebee")) == ""


def test_a_pattern_with_a_stem_has_words_of_the_domain():
    frames = "frames: {f: {evoked_by: <_verb>, slots: [s]}}"
    for pattern, expected in ("cancel(s|led)?", "f()"), ("[a-z]+ed", ""):
        parser = slotnet.load(grammar=f"_verb: /{pattern}/\ns: /x/", frames=frames)
        assert summary(parser.parse("cancelled picnic")) == expected


def test_an_answer_to_an_expected_slot_is_never_rejected():
    assert values(trips(), "bake 3 cakes", expect="seats") == ["seats=3"]
    assert values(trips(), "bake 3 cakes", expect="destination") == []


def test_a_domain_with_no_evoking_phrase_rejects_nothing():
    parser = slotnet.load(grammar=GRAMMAR, frames="frames: {f: {slots: [seats]}}")
    assert values(parser, "bake 3 cakes") == ["seats=3"]


def test_an_entry_added_at_run_time_is_a_word_of_the_domain():
    parser = trips("lists: {city: [Bern]}").with_lists({"city": ["Tromsø"]})
    assert values(parser, "hop to tromsø") == ["destination.city=Tromsø"]


def test_a_list_is_rejected_only_if_nearly_all_its_weight_is_foreign():
    assert trips().parse_nbest([("bake 3 cakes", 0), ("bake 3 cake", -1)]).rejection
    assert summary(trips().parse_nbest([("bake 3", 0), ("make 3", -1)])) == "trip(seats=3)"


@pytest.mark.parametrize(
    ("text", "domain"),
    [
        ("to boston", "atis"),
        ("the cheapest american flight", "atis"),
        ("which meals are served on the flight", "atis"),
        ("cheap", "restaurant"),
        ("north american food", "restaurant"),
        ("what's the phone number", "restaurant"),
        ("what is the capital of texas", None),
        ("", None),
    ],
)
def test_an_utterance_gets_the_parse_of_its_domain(router, text, domain):
    for parse in router.parse(text), router.parse_nbest([(text, -1), (f"uh {text}", -2)]):
        assert parse.domain == parse.to_dict()["domain"] == domain
        assert summary(parse) == (summary(router.domains[domain].parse(text)) if domain else "")
        assert list(parse.scores) == ["atis", "restaurant"]
        assert all(0 <= score <= 1 for score in parse.scores.values())


def test_a_score_is_the_mean_share_of_the_words(router):
    assert router.parse("boston cuisine zebra cheap").scores == {"atis": 0.375, "restaurant": 0.375}


def test_a_later_hypothesis_can_settle_the_domain(router):
    parse = router.parse_nbest([("two bossed on", 0), ("to boston", -1)])
    assert (parse.domain, parse.hypothesis) == ("atis", 1)


def test_options_go_to_the_domains_that_know_their_names(router):
    assert router.parse("american", expect="airline_name").domain == "atis"
    assert router.parse("american", expect="food").domain == "restaurant"
    assert router.parse("cheap", frames=["airfare"]).domain == "atis"
    (parse,) = router.parse_many([{"text": "boston", "expect": ["toloc", "food"]}])
    assert summary(parse) == "flight(toloc.city_name=Boston)"
    with pytest.raises(slotnet.InputError, match="did you mean 'food'"):
        router.parse("", expect="foood")


def test_rules_of_one_name_do_not_clash(write):
    for folder, word in ("pets", "dog"), ("tools", "saw"):
        write(f"{folder}/g.lark", f'%declare NAME\n!item: "{word}" | NAME')
        write(f"{folder}/frames.yaml", "grammar: g.lark\nframes: {buy: {slots: [item]}}")
    shop = slotnet.load(["pets", "tools/frames.yaml"])
    assert [shop.parse(text).domain for text in ("a dog", "a saw")] == ["pets", "tools"]
    changed = shop.with_lists({"name": ["Rex"]}).with_converters({"item": str.upper})
    assert values(pickle.loads(pickle.dumps(changed)), "rex") == ["item=REX"]
    with pytest.raises(slotnet.InputError, match="in pets"):
        shop.with_lists({"names": []})


def test_a_dialogue_takes_one_domain(router):
    with pytest.raises(slotnet.InputError, match="one domain"):
        slotnet.Dialogue(router)


def test_the_command_names_the_domain_of_each_line():
    lines = "to boston\nthai food\n\nwho rules texas\n"
    for jobs in 1, 2:
        output = run("parse", "atis,restaurant", "--jobs", jobs, stdin=lines).stdout
        found = [json.loads(line)["domain"] for line in output.splitlines()]
        assert found == ["atis", "restaurant", None, None]
    table = run("parse", "atis,restaurant", "--format", "csv", stdin=lines).stdout
    found = [row["domain"] for row in csv.DictReader(table.splitlines())]
    assert found == ["atis", "restaurant", "", ""]
    assert "did you mean 'restaurant'" in run("parse", "atis,restarant", "x").stderr


def test_the_repl_shows_the_scores_their_concepts_and_a_rejection():
    typed = "thai food\nrule food\nwho rules texas\nwhy\nwhy not state_name\n"
    output = " ".join(run("repl", "atis,restaurant", stdin=typed).stdout.split())
    assert "restaurant 1.00 thai (_CUISINE" in output
    assert "grammars/restaurant/" in output
    assert "it would have been: flight(state_name=Texas)" in output
    assert output.count("too little matched") == 3


def test_a_model_can_be_the_router(write):
    model = write(
        "model.yaml",
        "lexicon: {cheap: Fare, thai: Dish, zoo: Animal}\n"
        "domains: {atis: [Fare], restaurant: [Dish], pets: [Animal]}",
    )
    routed = slotnet.load("atis,restaurant", router=model)
    assert (routed.parse("cheap").domain, routed.parse_nbest([("thai", 0)]).domain) == (
        "atis",
        "restaurant",
    )
    assert "pets" in routed.parse("to boston zoo").rejection.reason
    assert routed.parse("boston zoo", expect="toloc").domain == "atis"
    done = run("parse", "atis,restaurant", "--router", model, "cheap")
    assert json.loads(done.stdout)["scores"] == {"atis": 1, "restaurant": 0}
    with pytest.raises(slotnet.InputError, match="no domain 'restaurant'"):
        slotnet.load("atis,restaurant", router=write("one.yaml", "grammars: atis"))


def test_with_no_default_a_frame_must_be_evoked_or_asked_for():
    parser = trips("default: none")
    said = "flight to oslo", "to oslo", "to oslo thank you"
    assert [summary(parser.parse(text)) for text in said] == [
        "trip(destination.city=oslo)",
        "",
        "thanks()",
    ]
    assert values(parser, "oslo", expect="destination") == ["destination.city=oslo"]
    assert values(parser, "to oslo", frames="trip") == ["destination.city=oslo"]
    assert values(parser, "to oslo", expect="seats") == []


def test_a_router_gives_the_schemas_of_all_its_domains():
    router = slotnet.load("atis,restaurant")
    assert {"flight", "inform"} <= set(router.json_schema())
    assert router.json_schema("inform") == router.domains["restaurant"].json_schema("inform")
