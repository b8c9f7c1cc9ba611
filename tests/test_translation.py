"""Generation and translation, in a small domain with a language that slotnet does not know."""

import json
import pickle
from datetime import date, time, timedelta
from decimal import Decimal

import pytest

import slotnet
from helpers import run
from slotnet import GrammarError, InputError
from slotnet.translation import Translator

GRAMMAR = """
%import common.en.numbers (number)
%import common.en.times (time)
%import common.en.dates (date)
%import wildcards (_any_words)
order: count drink
count: number
drink: _tea | _orange_juice
_tea: "tea" | "teas"
_orange_juice: "orange juice"
extra: "with" ("milk" | "honey" | "lemon")
hour: "at" time
day: "on" date
name: "for" _any_words
refused: "don't"
"""
FRAMES = """
grammar: cafe.lark
values: {_tea: tea, _orange_juice: juice}
compose: {count: number, hour: time, day: date, refused: true}
frames:
  order: {slots: [order, extra, hour, day, name, refused], repeatable: [order, extra]}
"""
FRENCH = """
and: " et "
frames:
  order:
    - "{order}[, {extra}][ {hour}][ pour {name}]."
    - "[{hour}]."
phrases:
  order: "{count} {drink}[{unless count=1}{if drink=tea}s]"
  hour: "à {hour:$number} h {minute}"
words:
  drink: {tea: thé, juice: verre de orange}
  extra: {with milk: au lait, with honey: au miel, with lemon: au citron}
spelling:
  '\\bde (?=[aeiou])': d'
"""


@pytest.fixture
def cafe(write):
    write("cafe.lark", GRAMMAR)
    write("cafe.yaml", FRAMES)

    def translator(phrasings=FRENCH, language="fr"):
        write(f"cafe.{language}.phrasings.yaml", phrasings)
        return Translator("cafe.yaml", target=language)

    return translator


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("one tea", "1 thé."),
        ("at 5:05 pm two teas", "2 thés à 17 h 05."),
        ("two teas one orange juice", "2 thés et 1 verre d'orange."),
        ("one tea with milk with honey with lemon", "1 thé, au lait, au miel et au citron."),
        ("one tea at five no at six", "1 thé à 6 h 00."),
        ("one tea for  de  Olga , {x}", '1 thé pour "de Olga , {x".'),
    ],
)
def test_a_new_language_needs_only_phrasings(cafe, text, expected):
    result = cafe().translate(text)
    assert (result.text, result.lost) == (expected, [])


def test_a_time_with_no_phrase_is_plain_digits(cafe):
    translator = cafe('frames: {order: "à {hour}."}')
    assert translator.translate("at five").text == "À 5:00."


def test_free_text_is_reported(cafe):
    (name,) = cafe().translate("one tea for Ann Lee").to_dict()["passed_through"]
    assert name["text"].endswith("Ann Lee")


@pytest.mark.parametrize(
    ("text", "lost"),
    [
        ("one tea on may third", "on may third"),  # No phrasing says the day.
        ("one tea on february thirtieth", "on february thirtieth"),
        ("one tea 7 tomorrow", "7 tomorrow"),  # No slot reads these.
    ],
)
def test_what_is_not_carried_over_is_shown(cafe, text, lost):
    result = cafe().translate(text)
    assert result.text == f"1 thé. [{lost}]"
    assert " ".join(span["text"] for span in result.to_dict()["lost"]) == lost


@pytest.mark.parametrize("text", ["don't bring one tea", "never one tea", "one tea no milk"])
def test_an_utterance_that_would_lose_a_negation_is_left_untranslated(cafe, text):
    result = cafe().translate(text)
    assert result.text is None
    assert "negation" in result.reason


def test_a_negated_frame_needs_a_phrasing_that_negates_it(cafe, write):
    write("cafe.yaml", FRAMES.replace("extra]}", "extra], negated_by: refused}"))
    for text in "don't one tea", "one tea, never mind":
        assert cafe().translate(text).text is None
    with pytest.raises(InputError, match="can say refused"):
        cafe().generate("not_order", {"hour": time(5)})

    by_slot = cafe(FRENCH.replace('"{order}[,', '"[{refused=true}pas ]{order}[,'))
    assert by_slot.translate("don't one tea").text == "Pas 1 thé."
    assert by_slot.generate("not_order", {"order": {"count": 1, "drink": "tea"}}) == "Pas 1 thé."
    assert by_slot.translate("one tea, never mind").reason == "no phrasing of 'not_order' fits"

    by_name = cafe(FRENCH.replace("frames:", 'frames:\n  not_order: "annulez {order}."'))
    assert by_name.translate("don't one tea").text == "Annulez 1 thé."
    assert by_name.translate("one tea, never mind").text == "Annulez 1 thé. [never mind?]"


def test_an_excluded_value_is_said_so_or_stops_the_translation(cafe):
    text = "one tea but not two orange juice"
    assert cafe().translate(text).reason == "the negation of 'two orange juice' would be lost"
    result = cafe(FRENCH.replace("[, {extra}]", "[ et pas {excluded}]")).translate(text)
    assert (result.sentences, result.lost) == (["1 thé et pas 2 verre d'orange."], [])


def test_the_translation_of_a_parse_in_doubt_says_so(cafe):
    assert cafe().translate("one tea at five").is_good
    result = cafe().translate("one tea at five at six")
    assert (result.text, result.lost, result.is_good) == ("1 thé à 6 h 00. [at five?]", [], False)
    assert result.to_dict()["doubts"][0]["reason"] == "replaced value"
    english = cafe('frames: {order: "at {hour}."}', "en")
    assert english.translate("at five at six").text == "At 6:00. [unsure of: at five]"


def test_a_value_is_said_whole_or_not_at_all(cafe):
    translator = cafe(FRENCH.replace("{count} {drink}[", "{drink}["))
    assert translator.translate("two teas at noon").text == "À 12 h 00. [two teas]"


@pytest.mark.parametrize(
    ("language", "value", "expected"),
    [
        ("en", time(0, 5), "12:05 am"),
        ("en", slotnet.OpenTime(5, 0), "5:00"),
        ("es", slotnet.OpenTime(1, 0), "la 1:00"),
        ("es", time(14), "las 2:00 p.m."),
        ("en", timedelta(hours=1, seconds=1.5), "1 hour 1.5 seconds"),
        ("es", timedelta(days=2, minutes=1), "2 días 1 minuto"),
        ("en", date(2031, 5, 6), "May 6, 2031"),
        ("es", date(2031, 5, 6), "el 6 de mayo de 2031"),
        ("es", Decimal("2.5"), "2,5"),
        ("en", slotnet.Range(2, 3), "2 to 3"),
        ("en", slotnet.Money(3, "euro"), "3 euros"),
    ],
)
def test_values_are_rendered_for_the_language(cafe, language, value, expected):
    translator = cafe('frames: {order: "x {hour}"}', language)
    assert translator.generate("order", {"hour": value}) == f"X {expected}"


def test_generate_refuses_what_it_cannot_say(cafe):
    with pytest.raises(InputError, match="can say day"):
        cafe().generate("order", {"hour": time(5), "day": date(2031, 5, 6)})
    with pytest.raises(InputError, match="did you mean 'order'"):
        cafe().generate("ordre")


@pytest.mark.parametrize(
    ("phrasings", "place", "message"),
    [
        ('frames: {order: "a {ordr}"}', "1:20", "no slot named 'ordr'"),
        ('frames: {order: "{order:lst}"}', "1:18", "no phrase named 'lst'"),
        ('frames:\n  order: "a [b [c] d"', "2:13", "never closed"),
        ('frames: {order: "a ] b"}', "1:20", "has no partner"),
        ('frames: {order: "{if a b}"}', "1:18", "cannot read"),
        ("frames:\n  order: {order}", "2:10", "expected a phrasing"),
        ("frames: {order: a, ordre: b}", "1:20", "no frame named 'ordre'"),
        ("phrases: {a: b}", "1:1", "'order' has no phrasing"),
        ("frames: {order: <a>}\nphrases: {a: <b>, b: x <a>}", "2:24", "uses itself"),
        ('frames: {order: a}\nphrases: {$text: "{$value}"}', "2:19", "uses itself"),
        ("frames: {order: a}\nspelling: {'(': b}", "2:12", "bad pattern"),
        ("frames: {order: a}\nextends: cafe.yaml", "2:10", "in a cycle"),
        ("frames: {order: a}\nword: {}", "2:1", "unknown key"),
    ],
)
def test_a_fault_is_reported_at_its_place(cafe, phrasings, place, message):
    with pytest.raises(GrammarError, match=message) as caught:
        cafe(phrasings)
    assert str(caught.value).startswith(f"cafe.fr.phrasings.yaml:{place}:")


def test_phrasings_extend_those_of_another_domain(write):
    write("mine.yaml", "extends: scheduling")
    write("mine.en.phrasings.yaml", "extends: scheduling\nwords: {verb: {pause: hold}}")
    assert Translator("mine.yaml").translate("pause my timer").text == "Hold my timer."


def test_a_translator_can_be_pickled(cafe):
    assert pickle.loads(pickle.dumps(cafe())).translate("one tea").text == "1 thé."


def test_the_command_answers_every_line(cafe, write):
    cafe()
    done = run("translate", "cafe.yaml", "--to", "fr", "-f", "text", stdin="one tea\n\nhello\n")
    assert (done.stdout, done.returncode) == ("1 thé.\n\n\n", 0)
    assert done.stderr == "<input>:3: left untranslated: it is out of domain\n"

    nbest = [{"text": "won tea", "score": -2}, {"text": "one tea", "score": -1}]
    write("in.jsonl", json.dumps({"nbest": nbest}) + '\n{"text": "hello"}\nnot json\n')
    done = run("translate", "cafe.yaml", "--to", "fr", "-i", "in.jsonl", "-f", "json")
    heard, outside, broken = map(json.loads, done.stdout.splitlines())
    assert (heard["translation"], heard["method"]) == ("1 thé.", "robust")
    assert heard["frames"][0]["name"] == "order"
    assert (outside["translation"], outside["frames"], broken["translation"]) == (None, [], None)
    assert (done.returncode, done.stderr[:18]) == (1, "in.jsonl:3: error:")


def test_a_language_with_no_phrasings_is_named(cafe):
    done = run("translate", "cafe.yaml", "--to", "de", "one tea")
    assert (done.returncode, "cafe.de.phrasings.yaml" in done.stderr) == (1, True)


def test_the_repl_translates_the_last_sentence(cafe):
    cafe()
    done = run("repl", "cafe.yaml", stdin="two teas\n:translate fr\n:translate fr hello\n")
    assert "2 thés." in done.stdout
    assert "Left untranslated" in done.stdout
