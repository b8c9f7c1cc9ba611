"""The scope of a negation or a retraction, in a domain that has no rule for either."""

from functools import cache

import pytest

import slotnet

WORDS = {
    "en": ('"ham" | "olives" | "onions"', "[order, pizza]", "[call]"),
    "es": ('"jamón" | "aceitunas" | "cebolla"', "[pide, pidas, pizza]", "[llama, llames]"),
}


@cache
def pizzeria(language, more=""):
    toppings, order, call = WORDS[language]
    frames = f"""
language: {language}
frames:
  order: {{evoked_by: {order}, slots: [topping], repeatable: all}}
  call: {{evoked_by: {call}, slots: [who]}}
{more}"""
    return slotnet.load(grammar=f'topping: {toppings}\nwho: "ana"', frames=frames)


def meaning(parse):
    return " ".join(
        f"{frame.name}("
        + " ".join([one.value for one in frame.slots] + [f"-{one.value}" for one in frame.excluded])
        + ")"
        for frame in parse.frames
    )


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "a pizza without onions", "order(-onions)"),
        ("en", "a pizza with ham and no olives or onions", "order(ham -olives -onions)"),
        ("en", "a pizza, but i don't want any ham on it, just olives", "order(olives -ham)"),
        ("en", "pizza with olives instead of the ham", "order(olives -ham)"),
        ("en", "please do not order ham", "not_order(ham)"),
        ("en", "don't call ana and order ham", "not_call(ana) order(ham)"),
        ("en", "order ham and then call ana, actually never mind", "order(ham) not_call(ana)"),
        ("en", "Order ham. Forget it.", "not_order(ham)"),
        ("es", "una pizza con jamón sin cebolla ni aceitunas", "order(jamón -cebolla -aceitunas)"),
        ("es", "no llames a ana", "not_call(ana)"),
        ("es", "pide jamón, no, olvídalo", "not_order(jamón)"),
    ],
)
def test_what_is_ruled_out_is_not_given_as_wanted(language, text, expected):
    parse = pizzeria(language).parse(text)
    assert meaning(parse) == expected
    assert not parse.is_good


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("why not order ham", "order(ham)"),
        ("don't forget to call ana", "call(ana)"),
        ("order ham no olives", "order(olives)"),
        ("order ham, scratch that, olives", "order(olives)"),
    ],
)
def test_what_only_sounds_like_a_negation(text, expected):
    parse = pizzeria("en").parse(text)
    assert meaning(parse) == expected
    assert parse.is_good


def test_two_negations_are_left_in_doubt():
    parse = pizzeria("en").parse("a pizza but not without ham")
    assert meaning(parse) == "order(ham)"
    assert "skipped negation" in [one.reason for one in parse.doubts]


def test_a_frames_file_adds_negators():
    assert meaning(pizzeria("en", "negators: [hold]").parse("pizza hold the ham")) == "order(-ham)"


def test_a_negated_frame_keeps_its_plain_name():
    frame = pizzeria("en").parse("never call ana").frames[0]
    assert (frame.name, frame.plain_name) == ("not_call", "call")


def test_json_has_what_is_excluded():
    frame = pizzeria("en").parse("pizza without ham").to_dict()["frames"][0]
    assert (frame["slots"], [one["value"] for one in frame["excluded"]]) == ([], ["ham"])


@pytest.mark.parametrize("phrase", ["don't order ham", "pizza without ham or"])
def test_a_long_utterance_is_judged_throughout(phrase):
    parse = pizzeria("en").parse(f"{phrase} and " * 1500)
    assert len(parse.doubts) >= 1500
