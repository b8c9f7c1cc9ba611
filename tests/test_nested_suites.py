"""Suites and `diff` on frames with structure."""

from pathlib import Path

import pytest

import slotnet
from helpers import ROOT, domain
from slotnet.corpora.examples import Example
from slotnet.workbench import accept, diff, run_suite, save_test

TOPPING = 'topping: "ham" | "olives"\n'
ONE_ITEM = domain(TOPPING + 'item: topping+ "pizza"', "item", "repeatable: all")
TWO_ITEMS = domain(TOPPING + 'item: topping "pizza"?', "item", "repeatable: all")
TEXT = "ham olives pizza"


@pytest.fixture(scope="module")
def pizza():
    return slotnet.load(ROOT / "examples/pizza")


def failures(parser, path):
    return [(one.missing, one.unexpected) for one in run_suite(parser, path).failures]


@pytest.mark.parametrize(("old", "new"), [(ONE_ITEM, TWO_ITEMS), (TWO_ITEMS, ONE_ITEM)])
def test_a_change_of_grouping_alone_is_seen(old, new, tmp_path):
    path = tmp_path / "s.yaml"
    save_test(old, path, {"text": TEXT})
    (change,) = diff(old, new, [TEXT]).changes
    assert failures(new, path) == [(change.removed, change.added)]
    assert "item[2] = {topping: olives}" in change.removed + change.added
    assert accept(run_suite(new, path)) == 1
    assert failures(new, path) == []


@pytest.mark.parametrize("parser", [ONE_ITEM, TWO_ITEMS])
def test_a_suite_of_paths_passes_and_is_left_as_it_is(parser, write):
    old = f"- text: {TEXT}\n  frames:\n    - f:\n        item.topping: [ham, olives]\n"
    assert accept(run_suite(parser, write("s.yaml", old + "- ham pizza\n"))) == 1
    assert Path("s.yaml").read_text().startswith(old)
    assert failures(parser, "s.yaml") == []


def test_defaults_and_what_is_excluded_are_saved(pizza, tmp_path):
    path = tmp_path / "s.yaml"
    save_test(pizza, path, {"text": "pizza with ham, and i don't want two cokes"})
    saved = path.read_text()
    path.write_text(saved.replace("number: 1", "number: 3").replace("number: 2", "number: 4"))
    assert failures(pizza, path) == [
        (
            ["pizza.number = 3", "excluded.drink.number = 4"],
            ["pizza.number = 1", "excluded.drink.number = 2"],
        )
    ]


def test_a_default_beside_simple_values(tmp_path):
    def with_default(size):
        frames = f"frames: {{f: {{slots: [topping, size], defaults: {{size: {size}}}}}}}"
        return slotnet.load(grammar=TOPPING + 'size: "small" | "large"', frames=frames)

    small, large, path = with_default("small"), with_default("large"), tmp_path / "s.yaml"
    save_test(small, path, {"text": "ham"})
    assert failures(small, path) == []
    assert failures(large, path) == [(["size = small"], ["size = large"])]
    assert diff(small, large, ["ham"]).changes[0].added == ["size = large"]


@pytest.mark.parametrize(
    ("values", "passes"),
    [
        ("{item: [{topping: ham}, {topping: [olives]}]}", True),
        ("{item: [{topping: ham}, {topping: olives}], drink: []}", True),
        ("{item: [{topping: olives}, {topping: ham}]}", False),
        ("{item: {topping: [ham, olives]}}", False),
        ("{}", False),
        ("", False),
    ],
)
@pytest.mark.parametrize("frames", ["", "\n  frames: []"])
def test_values_by_hand(write, values, passes, frames):
    path = write(
        "s.yaml", f"- text: {TEXT}\n  values: {values}{frames}\n- {{text: x, values: {{}}}}"
    )
    assert accept(run_suite(TWO_ITEMS, path)) == (bool(frames) or not passes)
    assert failures(TWO_ITEMS, path) == []
    assert ("frames" in Path(path).read_text()) == bool(frames)


def test_diff_judges_by_the_keys_of_the_whole_corpus():
    values = {"item": [{"topping": ["ham", "olives"]}]}
    corpus = [Example("", "olives", values={}), Example("", TEXT, values=values)]
    assert [one.verdict for one in diff(ONE_ITEM, TWO_ITEMS, corpus).changes] == ["worse"] * 2
    assert diff(TWO_ITEMS, ONE_ITEM, corpus).counts == {"better": 2}
