"""`slotnet learn` on examples with nested `values`."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import slotnet
from corpora import examples, lines, lunches, tagged, valued
from helpers import run
from slotnet.evaluation import evaluate
from slotnet.learning import learn
from slotnet.workbench import check, run_suite


@pytest.fixture(scope="module")
def lunch():
    return learn(examples(lunches(120)))


def values(draft, text):
    (frame,) = draft.parser.parse(text).frames
    return frame.values


def sandwich(filling, count=1, bread="white", **more):
    return {"filling": filling, "count": count, "bread": bread, **more}


def test_a_draft_reads_new_orders(lunch):
    assert not lunch.misfits
    assert evaluate(lunch.parser, examples(lunches(100, seed=1))).slsa >= 0.98


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("salmon sub", {"sandwich": [sandwich("salmon")]}),
        ("twelve turkey on rye", {"sandwich": [sandwich("turkey", 12, "rye")]}),
        ("a grilled falafel sub", {"sandwich": [sandwich("falafel", toasted=True)]}),
        (
            "a turkey sub with mayo, i don't want any egg or hot sauce",
            {"sandwich": [sandwich("turkey", add=["mayonnaise"], remove=["egg", "hot_sauce"])]},
        ),
        (
            "turkey sub minus the cress with egg on the side",
            {"sandwich": [sandwich("turkey", remove=["cress"], side=["egg"])]},
        ),
        (
            "a big latte with five shots and two mochas to go",
            {
                "coffee": [
                    {"count": 1, "cup": "L", "kind": "latte", "shots": 5},
                    {"count": 2, "kind": "mocha"},
                ],
                "service": "takeaway",
            },
        ),
    ],
)
def test_it_finds_defaults_synonyms_flags_and_carriers(lunch, text, expected):
    assert values(lunch, text) == expected


def test_it_is_written_as_a_linguist_would(lunch, tmp_path):
    for line in "started_by: [<count>]", "defaults: {count: 1, bread: white}", "negators: [minus]":
        assert line in lunch.files["frames.yaml"]
    assert '_shots: shots "shots"' in lunch.files["slots.lark"]
    frames_file = lunch.save(tmp_path)
    assert check(frames_file) == []
    suite = run_suite(slotnet.load(frames_file), tmp_path / "frames.tests.yaml")
    assert suite.outcomes and not suite.failures


def pizza(number, size, *toppings):
    return {"number": number, "size": size, "topping": [{"name": one} for one in toppings]}


def test_one_order_stays_one():
    draft = learn(examples([valued("two large with ham", pizza=[pizza(2, "large", "ham")])]))
    assert values(draft, "two large with ham") == {"pizza": [pizza(2, "large", "ham")]}
    flat = learn(examples([valued("two large with ham", number=2, size="large", top=["ham"])]))
    assert values(flat, "with ham, six large") == {"number": 6, "size": "large", "top": ["ham"]}


def test_one_order_in_dotted_labels_stays_one():
    marked = "[pizza.number:two] [pizza.size:large] with [pizza.topping:ham]"
    draft = learn(examples([tagged(marked, "order")]))
    plain = {"number": "two", "size": "large"}
    assert values(draft, "two large with ham") == {"pizza": plain | {"topping": "ham"}}
    draft = learn(examples([tagged(marked), tagged(marked + " and [pizza.topping:egg]")]))
    assert values(draft, "two large with egg") == {"pizza": plain | {"topping": ["egg"]}}


def test_dotted_labels_that_share_their_words_stay_with_their_own_slots():
    marked = "from [origin.city:{}] [origin.land:{}] to [goal.city:{}] [goal.land:{}]"
    oslo, lima = ("oslo", "norway"), ("lima", "peru")
    records = [tagged(marked.format(*a, *b)) for a, b in [(oslo, lima), (lima, oslo)] * 2]
    assert values(learn(examples(records)), "from lima peru to oslo norway") == {
        "origin": {"city": ["lima"], "land": ["peru"]},
        "goal": {"city": ["oslo"], "land": ["norway"]},
    }


def test_parts_that_are_said_together_make_one_rule():
    def order(text, wanted, *refused):
        return valued(text, bowl=[{"with": wanted, "without": list(refused)}])

    rice, beans, much = {"item": "rice"}, {"item": "beans"}, {"amount": "extra"}
    records = [
        order("a bowl with rice and lots of beans", [rice, beans | much]),
        order("a bowl with extra rice but no beans", [rice | much], beans),
        order("one bowl with beans without rice", [beans], rice),
    ]
    assert values(learn(examples(records * 2)), "bowl with lots of rice, no extra beans") == {
        "bowl": [{"with": [rice | much], "without": [beans | much]}]
    }


def test_a_level_said_in_words_is_no_count():
    def curry(text, count, heat):
        return valued(text, curry=[{"count": count, "kind": "dal", "heat": heat}])

    records = [
        curry("a mild dal", 1, 1),
        curry("three mild dals", 3, 1),
        curry("two spicy dals", 2, 2),
        curry("one spicy dal", 1, 2),
        curry("a fiery dal", 1, 3),
        curry("two fiery dals", 2, 3),
    ]
    assert values(learn(examples(records)), "fiery dal and six mild dals")["curry"] == [
        {"count": 1, "kind": "dal", "heat": 3},
        {"count": 6, "kind": "dal", "heat": 1},
    ]


def test_a_number_that_is_mostly_unsaid_has_a_default_and_a_carrier():
    def tea(text, count, sugars=0):
        return valued(text, drink=[{"count": count, "kind": "tea", "sugars": sugars}])

    records = [tea("a tea", 1), tea("two teas", 2), tea("four teas", 4), tea("one tea please", 1)]
    records += [tea("a tea with three sugars", 1, 3), tea("six teas with five sugars", 6, 5)]
    draft = learn(examples(records))
    for new in tea("tea with two sugars", 1, 2), tea("nine teas", 9):
        assert values(draft, new["text"]) == new["values"]


def test_a_flag_that_is_always_given_is_false_unless_said():
    def bagel(text, is_toasted):
        return valued(text, bagel=[{"filling": "egg", "toasted": is_toasted}])

    plain = [bagel("egg bagel", False), bagel("an egg bagel please", False)]
    for more in [], [bagel("egg bagel not toasted", False)]:
        draft = learn(examples([*plain, *more, *[bagel("toasted egg bagel", True)] * 2]))
        for new in (
            bagel("egg please", False),
            bagel("egg bagel toasted", True),
            bagel("egg bagel and i don't want it toasted", False),
        ):
            assert values(draft, new["text"]) == new["values"]


def test_a_value_that_is_always_said_otherwise_is_no_default():
    said = [("roses", "rose"), ("tulips", "tulip"), ("lilies", "lily")]
    records = [
        valued(f"{n} {word}", bunch=[{"stems": n, "flower": flower}])
        for n in (3, 5)
        for word, flower in said
    ]
    draft = learn(examples(records))
    assert values(draft, "7 lilies") == {"bunch": [{"stems": 7, "flower": "lily"}]}
    assert values(draft, "7 asters") == {"bunch": [{"stems": 7}]}


def test_frames_within_inner_frames():
    def meal(count, main, size, kind):
        text = f"{count} {main} meals with a {size} {kind}"
        number = {"two": 2, "three": 3}[count]
        return text, {"n": number, "main": main, "drink": {"size": size, "kind": kind, "ice": []}}

    said = [meal("two", "fish", "small", "cola"), meal("three", "tofu", "large", "tea")]
    records = [valued(text, meal=[one]) for text, one in said]
    records.append(valued(" and ".join(text for text, _ in said), meal=[one for _, one in said]))
    found = values(learn(examples(records)), "six tofu with a small tea and 2 fish with cola")
    assert found["meal"] == [
        {"n": 6, "main": "tofu", "drink": {"size": "small", "kind": "tea"}},
        {"n": 2, "main": "fish", "drink": {"kind": "cola"}},
    ]


def test_a_dict_may_have_the_name_of_a_bundled_rule():
    records = [
        valued("two red pens", number={"of": 2, "colour": "red"}, items=["pens"]),
        valued("six blue cups", number={"of": 6, "colour": "blue"}, items=["cups"]),
    ]
    found = values(learn(examples(records)), "nine red cups")
    assert found == {"number": {"of": 9, "colour": "red"}, "items": ["cups"]}
    draft = learn(examples([valued("two pens", number=[{"of": 2, "items": ["pens"]}])]))
    assert "'number' is drafted as 'number_frame'" in str(draft.misfits[0])
    assert values(draft, "six pens") == {"number_frame": [{"of": 6, "items": ["pens"]}]}


def test_a_dotted_label_may_have_the_name_of_a_bundled_rule():
    counts = ["two", "six", "nine", "twelve", "forty", "three"]
    draft = learn(examples([tagged(f"[number.of:{n}] [number.unit:pens]") for n in counts]))
    (frame,) = draft.parser.parse("seven pens").frames
    assert [slot.name for slot in frame.slots] == ["number.of", "number.unit"]


def test_plain_values_are_learnt_as_slots():
    pairs = [("oslo", "lima"), ("lima", "cairo"), ("cairo", "oslo")]
    records = [
        valued(form.format(a, b), origin={"city": a}, goal={"city": b})
        for a, b in pairs
        for form in ("from {0} to {1}", "to {1} from {0}")
    ]
    draft = learn(examples([*records, valued("that is all")]))
    assert values(draft, "to cairo please") == {"goal": {"city": "cairo"}}
    assert "cues" not in draft.files["frames.yaml"]


def test_requests_with_nested_values_get_cues():
    item = [{"kind": "tea"}]
    verbs = [("bring", "add"), ("cancel", "item")] * 2
    draft = learn(examples([valued(f"{a} the tea", item=item) | {"intent": b} for a, b in verbs]))
    frames = [draft.parser.parse(f"{verb} tea").frames[0] for verb in ("bring", "cancel")]
    assert [(one.name, one.values) for one in frames] == [
        ("add", {"item": item}),
        ("item_request", {"item": item}),
    ]


def test_values_that_do_not_fit_are_reported_by_line(write):
    odd = [
        valued("a latte", coffee=[{"count": 1, "kind": "latte", "cup": "S"}]),
        valued("a latte", coffee="latte"),
        tagged("a [kind:latte]"),
    ]
    write("d.jsonl", lines(lunches(40) + odd))
    done = run("learn", "d.jsonl", "--out", "a", PYTHONHASHSEED="1")
    assert "d.jsonl:41: warning: no words say coffee.cup = 'S'" in done.stderr
    assert "d.jsonl:42: warning: coffee is left out, since it has another shape" in done.stderr
    assert "d.jsonl:43: warning: left out" in done.stderr
    run("learn", "d.jsonl", "--out", "b", PYTHONHASHSEED="2")
    first, second = ({f.name: f.read_bytes() for f in Path(one).rglob("*.*")} for one in "ab")
    assert first == second


WORDS = ["a", "no", "two", "tea", "all", "number", "main", "x y", "a_b", "é", "#", "1", "", "<x>"]
KEYS = st.sampled_from([*WORDS, "a.b", "excluded", "Tea"])
DATA = st.recursive(
    st.sampled_from([*WORDS, 0, 1, 2, -1.5, True, False, None, "a|b", 'q"']),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)
RECORDS = st.fixed_dictionaries(
    {
        "text": st.lists(st.sampled_from(WORDS), max_size=6).map(lambda one: " ".join([*one, "z"])),
        "values": st.dictionaries(KEYS, DATA, max_size=3),
    }
)


@settings(max_examples=30, phases=["generate"])
@given(st.lists(RECORDS, max_size=4))
def test_any_values_give_a_domain_that_loads(records):
    draft = learn(examples([*records, valued("pho", dish=[{"kind": "pho"}])] * 2))
    assert values(draft, "pho")["dish"][0]["kind"] == "pho"


def test_a_plain_number_is_not_learnt_as_money():
    draft = learn(examples([valued(f"send {n} dollars", amount=n) for n in (50, 5)]))
    assert draft.parser.parse("send 75 dollars").frames[0].values == {"amount": 75}
