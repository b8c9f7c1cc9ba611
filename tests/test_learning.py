"""`slotnet learn`: a first domain from labelled sentences."""

import itertools
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import slotnet
from corpora import diners, examples, framed, lines, tagged, trips
from helpers import domain, run, summary
from slotnet.evaluation import evaluate
from slotnet.grammar.lark_writer import rule_text
from slotnet.learning import learn
from slotnet.learning.factoring import factored
from slotnet.workbench import check, run_suite


@pytest.fixture(scope="module")
def travel():
    return learn(examples(trips(96)))


@pytest.fixture(scope="module")
def dining():
    return learn(examples(diners()))


def read(draft, text):
    return summary(draft.parser.parse(text))


def assert_sound(draft, folder):
    frames_file = draft.save(folder)
    assert check(frames_file) == []
    suite = run_suite(slotnet.load(frames_file), folder / "frames.tests.yaml")
    assert suite.outcomes and not suite.failures


def test_a_draft_reads_new_sentences(travel):
    report = evaluate(travel.parser, examples(trips(40, seed=1)))
    assert (report.slots.f1, report.frame_accuracy) == (1, 1)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "ticket into lima leaving uh perth",
            "ticket(destination.city=lima, origin.city=perth)",
        ),
        ("a ticket for twenty one people on wednesday", "ticket(party=21, day=wednesday)"),
        ("play Blue Moon on the radio", "play-song(songTitle=Blue Moon, device=radio)"),
        ("weather in cairo", "Weather(place=cairo)"),
        ("how do volcanoes erupt", ""),
    ],
)
def test_it_goes_beyond_the_examples(travel, text, expected):
    assert read(travel, text) == expected


def test_it_is_written_as_a_linguist_would(travel):
    rules = "".join(text for name, text in travel.files.items() if name.endswith(".lark"))
    assert re.search(r"(?m)^origin: _origin_carrier city$", rules)
    assert re.search(r'(?m)^_origin_carrier: "(from|leaving)" \| "(from|leaving)"$', rules)
    assert "%import common.en.numbers (number)" in rules and "_any_words" in rules
    assert [name for name, text in travel.files.items() if "\nquito\n" in text] == [
        "lists/city_or_place.txt"
    ]


def test_drafts_pass_the_check_and_their_suites(travel, dining, tmp_path):
    assert_sound(travel, tmp_path / "travel")
    assert_sound(dining, tmp_path / "dining")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("moderately priced greek", "inform(price=moderate, food=Greek)"),
        ("hello any price", "hello() inform(price=dontcare)"),
        ("the address and the phone number", "request(addr=) request(phone=)"),
    ],
)
def test_labels_without_positions_give_canonical_values(dining, text, expected):
    assert read(dining, text).replace(") request(", ", ") == expected.replace(") request(", ", ")


def test_a_cue_does_not_hide_that_of_a_frame_that_comes_with_it():
    both = [framed(f"thank you {bye}", "thanks", "bye") for bye in ("bye", "goodbye", "ciao")]
    alone = [framed("thank you", "thanks"), framed("thank u", "thanks"), framed("bye", "bye")]
    draft = learn(examples(both * 10 + alone * 2))
    assert read(draft, "thank you ciao") == "thanks() bye()"
    assert read(draft, "thank you") == "thanks()"


def test_typed_labels_get_the_common_rules():
    said = [("two", 2, "half past five pm", "17:30"), ("six", 6, "noon", "12:00")]
    records = [
        framed(
            f"a table for {people} tomorrow at {time}",
            ("book", {"people": count, "day": "2031-05-07", "time": clock}),
        )
        for people, count, time, clock in said
    ]
    parser = learn(examples(records)).parser
    parse = parser.parse("a table for eleven on may 9 2032 at 7 pm")
    assert summary(parse) == "book(people=11, day=2032-05-09, time=19:00)"


def test_labels_that_keep_the_words_of_a_number_get_them():
    words = ["two", "three", "four", "ten"]
    draft = learn(examples([framed(f"buy {one}", ("buy", {"count": one})) for one in words]))
    assert read(draft, "buy nine") == "buy(count=nine)"


def test_spanish():
    said = ["dos", "tres", "cinco", "ocho"]
    draft = learn(examples([tagged(f"para [gente:{n}]", "mesa") for n in said]), language="es")
    assert read(draft, "para eh veintiuno") == "mesa(gente=21)"


def test_frames_alone_and_slots_alone():
    intents = [tagged("lights on", "on"), tagged("lights off", "off")] * 2
    assert read(learn(examples(intents)), "lights off") == "off()"
    assert read(learn(examples([tagged("some [drink:tea]")])), "tea") == "main(drink=tea)"


def test_several_requests_in_a_sentence():
    parts = [("ticket", "a ticket to [to:{}]"), ("hotel", "a hotel in [in:{}]")]
    records = [tagged(text.format(city), name) for name, text in parts for city in ("oslo", "lima")]
    both = "a ticket to [to:oslo] and a hotel in [in:lima]"
    draft = learn(examples(records + [tagged(both, "ticket#hotel")] * 2))
    assert read(draft, "a hotel in oslo and a ticket to lima") == "hotel(in=oslo) ticket(to=lima)"


AWKWARD = ["no", "12:30", "a|b", "# x", 'say "hi"', "back\\slash", "東京", "Zürich", "<x>", "a_b"]
NAMES = [
    "time",
    "Time",
    "1st",
    "été",
    "名前",
    "a.b.c",
    "a b",
    "%x",
    "_x",
    "at_start",
    "all",
    "a: {",
]


def test_labels_and_words_of_any_spelling(tmp_path):
    records = [
        framed(f"{word} w{n} {word}{n}z end", (name, {name: f"{word}{n}z"}))
        for n, (name, word) in enumerate(zip(NAMES, itertools.cycle(AWKWARD)))
    ]
    draft = learn(examples(records * 2))
    assert not draft.report.mistakes
    assert sorted(slotnet.load(draft.save(tmp_path / "out")).frame_names) == sorted(NAMES)
    assert not [one for one in check(tmp_path / "out") if one.severity == "error"]


ANY_TEXT = st.text(st.characters(codec="utf-8") | st.sampled_from(" a1.|#\"'\\"), max_size=8)


@settings(max_examples=25, phases=["generate"])
@given(st.lists(st.tuples(ANY_TEXT, ANY_TEXT, ANY_TEXT, ANY_TEXT), min_size=1, max_size=3))
def test_any_labels_give_a_domain_that_loads(rows):
    records = [framed(f"x {a} {b}", (frame, {slot: b})) for frame, slot, a, b in rows]
    draft = learn(examples([*records, framed("tea", ("order", {"drink": "tea"}))] * 2))
    assert "order" in draft.parser.frame_names


@settings(max_examples=40)
@given(st.sets(st.lists(st.sampled_from("abc"), min_size=1, max_size=3).map(tuple), min_size=1))
def test_factoring_keeps_just_the_phrases(phrases):
    alternatives = factored([f'"{word * 20}"' for word in one] for one in sorted(phrases))
    rules = "%import conditions (at_start, at_end)\ns: at_start _x at_end\n"
    parser = domain(rules + rule_text("_x", alternatives), more="language: none")
    for size in 1, 2, 3:
        for words in itertools.product("abc", repeat=size):
            found = parser.parse(" ".join(word * 20 for word in words)).frames
            assert bool(found) == (words in phrases)


def files_in(folder):
    return {one.relative_to(folder): one.read_bytes() for one in Path(folder).rglob("*.*")}


def test_the_command_is_repeatable_and_overwrites_nothing_unasked(write):
    write("all.jsonl", lines(trips(24) + diners()))
    assert run("learn", "all.jsonl", "--out", "a/b", PYTHONHASHSEED="1").returncode == 0
    first = files_in("a/b")
    write("a/b/frames.yaml", "edited")
    write("a/b/notes.txt", "mine")
    refused = run("learn", "all.jsonl", "--out", "a/b")
    assert (refused.returncode, "--overwrite" in refused.stderr) == (1, True)
    assert Path("a/b/frames.yaml").read_text() == "edited"
    run("learn", "all.jsonl", "--out", "a/b", "--overwrite", PYTHONHASHSEED="2")
    assert files_in("a/b") == first | {Path("notes.txt"): b"mine"}


def test_every_label_that_does_not_fit_is_reported_by_line(write):
    misfits = [
        {"text": "two words", "tags": ["O"]},
        framed("i want thai food please", ("inform", {"food": "Cuban"})),
        tagged("well [food:?!]"),
    ]
    write("d.jsonl", lines(misfits) + "{oops\n" + lines(diners()))
    done = run("learn", "d.jsonl", "--out", "out")
    assert "d.jsonl:1: error: 2 words but 1 tags" in done.stderr
    assert re.search("d.jsonl:2: warning: .*food = 'Cuban'", done.stderr)
    assert "d.jsonl:3: warning: food = '?!'" in done.stderr
    assert "d.jsonl:4: error: not JSON" in done.stderr
    assert done.returncode == 1
    assert summary(slotnet.load("out").parse("thai food")) == "inform(food=Thai)"


def test_a_name_in_two_spellings_is_pointed_out():
    draft = learn(examples([tagged("tea", "order"), tagged("tea", "order"), tagged("a", "Order")]))
    assert list(map(str, draft.misfits)) == [
        "line 3: warning: the frame 'Order' is kept apart from 'order'; is it the same?"
    ]


def test_a_value_that_is_not_said_takes_no_stray_word():
    draft = learn(examples([*diners(), framed("i want sushi", ("inform", {"food": "Greek"}))]))
    assert "food = 'Greek'" in str(draft.misfits[0])
    assert "Greek" not in read(draft, "i want sushi")


@pytest.mark.parametrize(
    ("records", "language", "message"),
    [([tagged("just words")], "en", "no sentence has"), (trips(2), "xx", "no language named")],
)
def test_refusals(records, language, message):
    with pytest.raises(slotnet.InputError, match=message):
        learn(examples(records), language=language)


def test_one_frame_in_each_example_gives_weighted_cues(travel):
    frames = travel.files["frames.yaml"]
    assert "requests: one" in frames and "cues.lark" not in travel.files
    assert re.search(r"cues: \{[^}]*\bforecast: \d", frames)
    assert read(travel, "the weather forecast in oslo, and a ticket") == "Weather(place=oslo)"


def test_a_draft_that_would_turn_away_its_own_sentences_rejects_none(travel):
    names = ["".join(letters) for letters in itertools.permutations("bolar")][:48]
    asks = [("what is {} {} {}", "define"), ("who is {} {} {}", "identify")]
    records = [
        tagged(text.format(*names[at + 3 * n : at + 3 * n + 3]), frame)
        for at in range(0, 48, 6)
        for n, (text, frame) in enumerate(asks)
    ]
    assert read(learn(examples(records)), "who is johann sebastian bach") == "identify()"
    assert "rejection" not in travel.files["frames.yaml"]


def test_no_weighted_cue_holds_a_negation():
    texts = {"keep": ["keep it", "don't cancel, keep it"], "cancel": ["cancel it", "cancel"]}
    records = [tagged(text, frame) for frame in texts for text in texts[frame]]
    frames = learn(examples(records * 3)).files["frames.yaml"]
    assert "requests: one" in frames and not re.search(r"cues: .*don't", frames)


def test_a_frame_that_is_said_by_negations_is_still_evoked():
    texts = {"refuse": ["no", "no thanks", "not now"], "accept": ["yes", "yes thanks", "do it now"]}
    draft = learn(examples([tagged(text, frame) for frame in texts for text in texts[frame]] * 3))
    assert [read(draft, text) for text in ("no", "yes")] == ["refuse()", "accept()"]


@pytest.mark.parametrize(
    ("text", "name"),
    [("call anna now", "anna"), ("call dora tomorrow", "dora"), ("call mary jane", "mary jane")],
)
def test_a_wildcard_from_few_examples_leaves_the_words_beside_its_values(text, name):
    marked = ["call [name:anna] now", "please call [name:bob]", "ring [name:carla] tomorrow"]
    (slot,) = learn(examples(map(tagged, marked))).parser.parse(text).frames[0].slots
    assert slot.value == name


def test_a_corpus_that_also_lists_its_words_gives_a_sound_suite(tmp_path):
    records = [tagged(one, "pay") for one in ("pay [who:bob]", "send it to [who:ann]")]
    assert_sound(learn(examples(one | {"words": one["text"].split()} for one in records)), tmp_path)
