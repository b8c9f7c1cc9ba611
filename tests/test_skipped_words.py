"""Why a word was skipped or a value missed, and which skipped words `coverage` puts first."""

import pytest

import slotnet
from corpora import examples, tagged, valued
from helpers import ROOT, run
from slotnet.workbench import Bench, chart, coverage, why_not

GRAMMAR = """%import conditions (earlier)
size: "small" | "large"
topping: "extra"? name
no_topping: "without" name
name: "ham" | "olives" | "onions" | "sweet corn"
dip: earlier{"side"} "garlic"
spare: "napkins" | "paper plates"
"""
FRAMES = """grammar: pizza.lark
frames:
  order:
    evoked_by: pizza
    slots: [size, topping, no_topping, dip]
    repeatable: [topping, no_topping]
"""


@pytest.fixture
def bench(write):
    write("pizza.lark", GRAMMAR)
    return Bench(write("pizza.yaml", FRAMES))


@pytest.mark.parametrize(
    ("word", "text", "verdict", "reason"),
    [
        ("bacon", "a pizza with Bacon.", "skipped", "no rule or list has this word"),
        ("olivs", "pizza with olivs", "skipped", "did you mean 'olives'?"),
        ("napkins", "pizza with napkins", "skipped", "only in spare, to which no frame leads"),
        ("extra", "extra large pizza", "skipped", "written in topping, but no slot matches"),
        ("paper", "pizza with paper", "skipped", "only in spare"),
        ("corn", "pizza with corn", "skipped", 'only as a part of "sweet corn"'),
        ("uh", "pizza uh with ham", "skipped", "a filler"),
        ("extra", "pizza extra extra ham", "skipped", "the first copy of a repeat"),
        ("oli", "pizza with oli- olives", "skipped", "cut off"),
        ("i mean", "small i mean large pizza", "skipped", "an editing phrase"),
        ("avoid", "pizza, avoid ham", "skipped", "rules something out"),
        ("ham", "ham pizza", "present", "it fills topping.name"),
        ("without", "pizza without ham", "present", 'no_topping reads "without ham"'),
        ("small", "small large pizza", "present", "since the slot is not repeatable"),
    ],
)
def test_what_became_of_a_word(bench, word, text, verdict, reason):
    (answer,) = why_not(bench, word, text)
    assert (answer.kind, answer.verdict) == ("word", verdict)
    assert reason in answer.losses[0].reason


def test_a_word_of_an_utterance_that_is_turned_away():
    (answer,) = why_not(Bench("atis"), "boston", "who painted the boston massacre mural")
    assert (answer.verdict, "out of domain" in answer.losses[0].reason) == ("skipped", True)


def test_the_net_that_stopped_at_a_word_or_was_kept_from_it(bench):
    (stuck,) = why_not(bench, "tuna", "ham pizza without tuna")[0].attempts
    assert (stuck.rule, stuck.read.text, stuck.stopped_at.text) == ("no_topping", "without", "tuna")
    (kept,) = why_not(bench, "garlic", "pizza with garlic")[0].attempts
    assert kept.obstacles[0].condition == 'earlier{"side"}'


def test_the_values_that_a_repeatable_slot_missed(bench):
    text = "pizza with ham, bacon and extra tuna without onions or olives"
    (answer,) = why_not(bench, "topping", text)
    assert (answer.verdict, [one.text for one in answer.read]) == ("present", ["ham", "olives"])
    assert [loss.words.text for loss in answer.losses] == ["onions", "bacon"]
    assert [one.stopped_at.text for one in answer.attempts] == ["tuna"]
    loss = why_not(bench, "no_topping", text)[0].losses[0]
    assert (loss.words.text, "went to topping.name" in loss.reason) == ("olives", True)
    (whole,) = why_not(bench, "topping.name", "i want a pizza with ham and olives please")
    assert (whole.losses, whole.attempts) == ([], [])


def test_a_value_that_a_correction_replaced_inside_a_match(bench):
    (answer,) = why_not(bench, "topping", "pizza with ham i mean olives")
    assert [one.text for one in answer.read] == ["olives"]
    assert [loss.words.text for loss in answer.losses] == ["ham"]
    assert "replaced it" in why_not(bench, "ham", "pizza with ham no olives")[0].losses[0].reason


def test_a_word_that_another_slot_awaits_is_no_missed_value(bench):
    (answer,) = why_not(bench, "topping", "pizza with ham and bacon without tuna")
    assert [loss.words.text for loss in answer.losses] == ["bacon"]


def test_the_repl_asks_about_words_of_the_last_sentence(bench):
    lines = ["ham pizza with red peppers", "why peppers", "why not red peppers", "why not size"]
    lines += ["why was red skipped?", "why skipped with"]
    output = run("repl", "pizza.yaml", stdin="\n".join(lines)).stdout
    assert '"red" was skipped' in output
    assert '"with" was skipped' in output
    for part in '"peppers" was skipped', '"red peppers" was skipped', "size did not match":
        assert part in output


def test_the_chart_tells_the_kinds_of_stumble_apart(bench):
    bars = chart(bench, "pizza uh extra extra oli- olives").bars
    stumbles = [(bar.kind, bar.text) for bar in bars if not bar.name]
    assert stumbles == [("filler", "uh"), ("repeat", "extra"), ("cut-off", "oli")]


HOUSE = """grammar: house.lark
ranking: hassil
frames:
  lights:
    slots: [level]
    from_context: [room]
    sentences: {say: [lights on, <_dim>], sets: {kind: lamp}}
  scene: {sentences: lights on}
context: {room: den}
"""


def test_a_sentence_with_no_slots_is_in_the_chart_and_its_values_in_the_tree(write):
    write("house.lark", '_dim: "dim to" level\nlevel: "half"')
    bench = Bench(write("house.yaml", HOUSE))

    def bars(text):
        return [(one.kind, one.name, one.is_chosen) for one in chart(bench, text).bars]

    assert bars("lights on") == [("sentence", "lights", True), ("sentence", "scene", False)]
    assert bars("dim to half") == [("sentence", "lights", True), ("slot", "level", True)]
    assert bars("half") == [("slot", "level", False)]
    tree = run("parse", "house.yaml", "--format", "tree", "dim to half").stdout
    assert "kind = lamp (set)" in tree
    assert "room = den (context)" in tree


ORDERS = [
    ("please get me a pizza with ham and olives", ["ham", "olives"]),
    ("i want to get a pizza with onions and ham please", ["onions", "ham"]),
    ("i want to get a pizza with bacon and olives please", ["bacon", "olives"]),
    ("please get me a pizza with ham and bacon", ["ham", "bacon"]),
    ("i want to get a pizza with mushroom and ham", ["mushrooms", "ham"]),
    ("howdy i want to get a pizza with olives", ["olives"]),
]


@pytest.mark.parametrize("is_labelled", [True, False])
def test_coverage_puts_first_what_would_fill_a_slot(bench, is_labelled):
    labelled = [valued(text, topping=[{"name": one} for one in names]) for text, names in ORDERS]
    result = coverage(bench, examples(labelled) if is_labelled else [text for text, _ in ORDERS])
    assert [(gap.text, gap.slot) for gap in result.unknown_words[:2]] == [
        ("bacon", "topping.name"),
        ("mushroom", "topping.name"),
    ]
    assert all(gap.slot is None for gap in result.unknown_words[2:])
    assert result.skipped_phrases[0].slot == "topping.name"


def test_coverage_blames_the_carrier_of_a_value_that_the_grammar_has(bench):
    marked = ["pizza but kindly omit the [no_topping.name:ham]", "[size:huge] pizza"]
    gaps = coverage(bench, examples(map(tagged, marked))).unknown_words
    assert {gap.text: (gap.slot, gap.fills) for gap in gaps if gap.slot} == {
        "omit": ("no_topping.name", 1),
        "huge": ("size", 1),
    }


def test_coverage_finds_synonyms_and_spares_the_carrier_of_an_unknown_value(write):
    write("p.lark", 'topping: amount? name\namount: "extra"\nname: "ham" | "olives"')
    bench = Bench(write("p.yaml", "{grammar: p.lark, frames: {order: {slots: topping}}}"))
    orders = {
        "please with more ham": "ham",
        "with more olives": "olives",
        "with heaps of ham for my daughter": "ham",
        "with extra tuna": "tuna",
    }
    corpus = [valued(text, topping={"amount": "extra", "name": n}) for text, n in orders.items()]
    corpus += [valued(f"with {n} please", topping={"name": n}) for n in ("ham", "olives")]
    gaps = coverage(bench, examples(corpus)).unknown_words
    assert [(gap.text, gap.slot) for gap in gaps if gap.slot] == [
        ("more", "topping.amount"),
        ("heaps", "topping.amount"),
        ("tuna", "topping.name"),
    ]


def test_coverage_doubts_a_carrier_that_mostly_leads_to_other_words(write):
    write("p.lark", 'street: "to" "mill street"\nname: "ham"')
    bench = Bench(write("p.yaml", "{grammar: p.lark, frames: {order: {slots: [street, name]}}}"))
    texts = [*["i want to get ham"] * 5, "i want to order ham", "i want to get bacon"]
    assert coverage(bench, texts).unknown_words[0].text == "bacon"


def test_a_name_that_is_no_word_of_the_text_is_refused(bench):
    with pytest.raises(slotnet.InputError, match="did you mean 'bacon'"):
        why_not(bench, "bakon", "pizza with bacon")


def test_a_word_that_is_corrected_inside_a_value_is_not_said_to_fill_it():
    bench, text = Bench(ROOT / "examples/pizza"), "a large, no, small pizza"
    reasons = [why_not(bench, word, text)[0].losses[0].reason for word in ("large", "small")]
    assert reasons == [
        "pizza.size reads it, and a correction after it makes the value small",
        "it fills pizza.size",
    ]
