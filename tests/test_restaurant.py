"""The bundled restaurant domain, beyond its suite."""

import pytest

import slotnet
from helpers import ROOT, summary


@pytest.fixture(scope="module")
def restaurant():
    return slotnet.load("restaurant")


@pytest.mark.parametrize(("file", "slot"), [("cuisines", "food"), ("restaurants", "name")])
def test_every_listed_phrase_can_be_wanted_and_refused(restaurant, file, slot):
    path = ROOT / f"grammars/restaurant/lists/{file}.txt"
    for line in path.read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            phrases = line.split(" | ")
            for phrase in phrases:
                assert summary(restaurant.parse(phrase)) == f"inform({slot}={phrases[0]})"
                assert (
                    summary(restaurant.parse(f"cheap but not {phrase}"))
                    == f"inform(pricerange=cheap) deny({slot}={phrases[0]})"
                )


@pytest.mark.parametrize("text", ["i don't want to drive to the north", "Thai, no Chinese."])
def test_a_negation_whose_reach_is_unclear_is_left_in_doubt(restaurant, text):
    parse = restaurant.parse(text)
    assert parse.doubts
    assert "north" not in summary(parse)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Thai within walking distance.", "walking distance"),
        ("I'm French and I want seafood.", "French"),
        ("I'm coming from the north, and want Thai.", "north"),
        ("My friend is French, and we want somewhere cheap.", "French"),
        ("When does Cotto close?", "When"),
        ("Something cheaper than Cotto.", "than"),
        ("I've been to Cotto.", "been"),
        ("Not Indian and expensive.", "expensive"),
        ("Italian with a garden.", "garden"),
        ("North or west, whichever is cheaper.", "cheaper"),
        ("I'm in the north, is there Thai in the south?", "north"),
    ],
)
def test_what_no_slot_holds_raises_a_doubt(restaurant, text, words):
    assert [doubt.text for doubt in restaurant.parse(text).doubts] == [words]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("where can i get thai", "inform(food=thai)"),
        ("food whatever, but cheap", "inform(food=dontcare, pricerange=cheap)"),
        ("it's thai yeah", "confirm(food=thai)"),
        ("are you sure it's cheap", "confirm(pricerange=cheap)"),
        ("is the area north", "confirm(area=north)"),
        ("is the golden wok in the north", "inform(name=golden wok) confirm(area=north)"),
        ("anywhere in the north", "inform(area=north)"),
        ("please repeat their postcode", "request(postcode=)"),
        ("and how about its address", "request(addr=)"),
        ("anything cheaper", "reqalts() inform(pricerange=cheap)"),
        ("thai out of the centre", "inform(food=thai) deny(area=centre)"),
    ],
)
def test_a_small_word_decides_the_act(restaurant, text, expected):
    parse = restaurant.parse(text)
    assert (summary(parse), parse.is_good) == (expected, True)


def test_rival_values_that_split_the_vote_still_reach_the_domain():
    nbest = [("cuban food", -1.0), ("tuscan food", -1.0), ("catalan food", -1.0)]
    parse = slotnet.load("atis,restaurant").parse_nbest(nbest)
    assert (parse.domain, summary(parse)) == ("restaurant", "inform(food=cuban)")
    assert parse.frames[0].slots[0].confidence < 0.45
