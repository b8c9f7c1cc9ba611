"""Languages that are derived from CLDR, and language files of one's own."""

# ruff: noqa: RUF001, SIM905

import datetime
import random
import subprocess
import sys
from decimal import Decimal
from functools import cache

import pytest
from num2words import num2words

import slotnet
from helpers import SLOW, domain, run, values
from slotnet.languages import deriving
from slotnet.languages.cldr import find_language
from slotnet.languages.spelling import supported_codes, visible
from slotnet.support.bundled import language_code
from slotnet.values.forms import shown

NOW = datetime.datetime(2031, 5, 6, 9, 30)  # A Tuesday
RULES = {
    "numbers": "number ordinal digit",
    "dates": "date relative_day weekday month unmistakable_month weekday_number month_number "
    "ordinal_day cardinal_day year",
    "times": "time clock_time bare_time day_period",
}
MODULE_OF = {rule: module for module, rules in RULES.items() for rule in rules.split()}


@cache
def parser(code, rules="number", more=""):
    module = "common." + code.lower().replace("-", "_")
    imports = [f"%import {module}.{MODULE_OF[rule]} ({rule})" for rule in rules.split()]
    return domain("\n".join(imports), ", ".join(rules.split()), f"language: {code}\n{more}")


def cardinal_forms(code, number):
    """A whole number in words, in each gender and case. The form for counting is first."""
    speller = find_language(language_code(code)).speller
    return list(dict.fromkeys(map(visible, speller.forms(speller.cardinals, number))))


def good_values(reader, text):
    parse = reader.parse(text, now=NOW)
    return [slot.value for slot in parse.frames[0].slots] if parse.is_good else None


@pytest.mark.parametrize("code", "de fr it nl pt ru pl fi hu tr ja ko th".split())
def test_numbers_agree_with_num2words(code):
    chance = random.Random(0)
    numbers = [chance.randrange(10 ** chance.randint(1, 7)) for _ in range(200)]
    read = [good_values(parser(code), num2words(number, lang=code)) for number in numbers]
    assert sum(one == [number] for one, number in zip(read, numbers, strict=True)) >= 194


@pytest.mark.parametrize("code", "de fi ru pl ar he zh zh-TW hi sr-Latn pt-PT fr-CH vi".split())
def test_every_gender_and_case_is_read(code):
    for number in 0, 1, 2, 21, 71, 100, 101, 1000, 2002, 41_015, 243_000, 1_000_000, 22_300_481:
        for form in cardinal_forms(code, number):
            assert good_values(parser(code), form) == [number], form


@pytest.mark.parametrize(
    ("code", "text", "value"),
    [
        ("de", "Zweihundertdreiundvierzigtausend", 243_000),
        ("de", "zwei hundert drei und vierzig", 243),
        ("de", "hundertundeins", 101),
        ("de", "minus zwölf komma null fünf", Decimal("-12.05")),
        ("de", "1.234.567,5", Decimal("1234567.5")),
        ("de", "1.000", 1000),
        ("de", "2.5", Decimal("2.5")),
        ("de", "2,5 Millionen", 2_500_000),
        ("de_ch", "1'234.5", Decimal("1234.5")),
        ("fr", "12\u202f500,25", Decimal("12500.25")),
        ("fr", "trois virgule quatorze", Decimal("3.14")),
        ("fr-BE", "septante-deux", 72),
        ("pt", "cento e dezassete", 117),
        ("hu", "két", 2),
        ("fr", "deux cent", 200),
        ("ru", "две целых пять сотых", Decimal("2.05")),
        ("pl", "dwa przecinek zero pięć", Decimal("2.05")),
        ("hi", "12,34,567", 1_234_567),
        ("ar", "١٢\u066b٠٥", Decimal("12.05")),
        ("ZH-cn", "两千零五", 2005),
        ("zh", "三点一四", Decimal("3.14")),
        ("zh", "3.5万", 35_000),
        ("sl", "tri tisoč sto", 3100),
    ],
)
def test_numbers(code, text, value):
    [read] = good_values(parser(code), text)
    assert (read, type(read)) == (value, type(value))


@pytest.mark.parametrize(
    ("code", "rule", "text", "value"),
    [
        ("de", "ordinal", "einundzwanzigsten", "21"),
        ("de", "ordinal", "hundertster", "100"),
        ("fr", "ordinal", "21e", "21"),
        ("it", "ordinal", "centoventesima", "120"),
        ("zh", "ordinal", "第二十三", "23"),
        ("ja", "ordinal", "第3", "3"),
        ("nl", "digit", "zeven", "7"),
        ("de", "weekday", "FREITAG", "freitag"),
        ("ru", "month", "мая", "май"),
        ("fi", "weekday_number", "perjantaina", "5"),
        ("de", "year", "neunzehnhundertvierundachtzig", "1984"),
        ("de", "date", "übermorgen", "2031-05-08"),
        ("nb", "date", "i morgen", "2031-05-07"),
        ("de", "date", "freitag", "2031-05-09"),
        ("de", "date", "Freitag, 9. Mai 2031", "2031-05-09"),
        ("de", "date", "dritten Okt", "2031-10-03"),
        ("de", "date", "3.4.2032", "2032-04-03"),
        ("de", "date", "3.6.", "2031-06-03"),
        ("de", "date", "2032-04-03", "2032-04-03"),
        ("de", "date", "in drei Tagen", "2031-05-09"),
        ("fr", "date", "il y a 2 semaines", "2031-04-22"),
        ("fr", "date", "1er juin", "2031-06-01"),
        ("en-GB", "date", "3/4/2032", "2032-04-03"),
        ("en-US", "date", "3/4/2032", "2032-03-04"),
        ("pt-BR", "date", "vinte e um de junho de 2032", "2032-06-21"),
        ("hu", "date", "2032. 04. 03.", "2032-04-03"),
        ("ru", "date", "третьего июня 2032 г.", "2032-06-03"),
        ("zh", "date", "2032年4月3日", "2032-04-03"),
        ("zh", "date", "六月二十一日", "2031-06-21"),
        ("zh", "date", "二〇三二年四月三日", "2032-04-03"),
        ("en-GB", "time", "5pm", "17:00"),
        ("ko", "date", "2032년 4월 3일", "2032-04-03"),
        ("de", "time", "17:30 Uhr", "17:30"),
        ("de", "time", "siebzehn Uhr dreißig", "17:30"),
        ("de", "time", "5:30", "5:30?"),
        ("de", "time", "acht Uhr abends", "20:00"),
        ("de", "time", "3 Uhr nachts", "03:00"),
        ("fi", "clock_time", "17.30", "17:30"),
        ("fr", "clock_time", "midi", "12:00"),
        ("ja", "clock_time", "午後3時15分", "15:15"),
    ],
)
def test_other_values(code, rule, text, value):
    assert list(map(shown, good_values(parser(code, rule), text))) == [value]


@pytest.mark.parametrize(
    ("code", "rule", "text"),
    [
        ("de", "number", "zwei Billiarden drei"),
        ("de", "number", "zwölf hundert"),
        ("de", "number", "drei komma"),
        ("de", "number", "3/4"),
        ("fr", "number", "4 20"),
        ("ru", "number", "сто и двадцать"),
        ("zh", "number", "两百五"),
        ("zh", "number", "3万5千"),
        ("th", "number", "สองสามร้อย"),
        ("th", "number", "เจ็ดร้อยเอ็ด"),
        ("de", "date", "3. Mai 1731"),
        ("de", "date", "31.2.2031"),
        ("de", "time", "25:61"),
    ],
)
def test_a_part_of_a_longer_value_has_none(code, rule, text):
    """Negations are listed, so that it is not just the skipped word that gives the doubt."""
    parse = parser(code, rule, "negations: [x]").parse(text, now=NOW)
    assert not parse.is_good
    assert [slot.value for frame in parse.frames for slot in frame.slots if not slot.error] == []


@pytest.mark.parametrize("text", ["einsam", "achtung", "dreieck", "zweihundertx"])
def test_a_word_that_only_begins_like_a_number_is_none(text):
    assert values(parser("de"), text) == []


def test_a_rare_abbreviation_is_no_scale():
    assert values(parser("de"), "2 Bio Äpfel") == ["number=2"]


def test_a_word_for_both_yesterday_and_tomorrow_is_neither():
    assert values(parser("hi", "date"), "कल") == []


def test_the_weekday_must_agree_with_the_date():
    parse = parser("de", "date").parse("Montag, 9. Mai", now=NOW)
    assert [doubt.reason for doubt in parse.doubts] == ["contradiction"]


TABLE = '%import common.de.numbers (number)\ns: "tisch für" number'


@pytest.mark.parametrize(
    "text", ["tisch für für zweiundzwanzig", "tisch tisch für 22", "tisch für zwei- zweiundzwanzig"]
)
def test_repeats_and_cut_offs(text):
    assert good_values(domain(TABLE, more="language: de"), text) == [22]


def test_with_no_negations_any_skipped_word_is_in_doubt():
    parse = domain(TABLE, more="language: de").parse("kein tisch für zwei")
    assert [(doubt.reason, doubt.text) for doubt in parse.doubts] == [("skipped word", "kein")]


def test_digits_in_a_phrase_can_be_said():
    assert values(domain('s: "lampe 12"', more="language: de"), "lampe zwölf") == ["s=lampe zwölf"]


@pytest.mark.parametrize(
    "code",
    [pytest.param(code, marks=SLOW if n % 4 else ()) for n, code in enumerate(supported_codes())],
)
def test_every_language_loads(code):
    code += "-US" * (code in ("en", "es"))  # Without a region, these are the written ones.
    reader = parser.__wrapped__(code, " ".join(MODULE_OF))
    assert values(reader, cardinal_forms(code, 247)[0]) == ["number=247"]
    assert good_values(reader, "2032-04-03") == [datetime.date(2032, 4, 3)]


def test_a_region_keeps_a_written_language():
    parse = domain('s: "tea"', more="language: en-GB").parse("um no tea")
    assert [doubt.reason for doubt in parse.doubts] == ["skipped negation"]


def test_an_own_file(write):
    write("speech/eu.yaml", "hesitations: [ee]\nnegations: [ez]\nwholes: wholes.yaml")
    write("speech/wholes.yaml", "classes: {unit: [bat]}")
    write("g.lark", 's: "kafe beltza"')
    write("f.yaml", "{grammar: g.lark, language: speech/eu.yaml, frames: {f: {slots: [s]}}}")
    cafe = slotnet.load("f.yaml", language="eu")
    assert good_values(cafe, "kafe kafe ee bel- beltza") == ["kafe beltza"]
    assert [one.reason for one in cafe.parse("ez kafe beltza").doubts] == ["skipped negation"]
    write("speech/eu.yaml", "hesitations: [mm]")
    assert values(slotnet.load("f.yaml"), "kafe mm beltza") == ["s=kafe beltza"]


def test_an_own_file_adds_to_a_code(write):
    write("german.yaml", "language: de\nhesitations: [äh]\nnegations: [nicht]")
    reader = domain(TABLE, more="language: german.yaml")
    assert good_values(reader, "tisch für äh hundert") == [100]
    assert reader.parse("tisch für zwölf hundert").frames[0].slots[0].error


def test_own_common_rules_go_before_derived_ones(write):
    write("common/de/numbers.lark", 'number: "zwo"')
    assert values(domain(TABLE), "tisch für zwo") == ["s.number=zwo"]


def test_a_variant_of_a_domain_is_found_in_any_spelling(write):
    write("g.lark", 's: "chá"')
    write("f.yaml", "{grammar: g.lark, frames: {f: {slots: [s]}}}")
    write("f.pt-BR.yaml", "{extends: f.yaml, language: pt-BR, names: {s: bebida}}")
    assert values(slotnet.load("f.yaml", language="PT_br"), "chá") == ["bebida=chá"]


@pytest.mark.parametrize(
    ("grammar", "language", "place", "words"),
    [
        ("", "eu", "<frames>:2:11", "CLDR has no numbers for the language 'eu'"),
        ("", "az-Cyrl", "<frames>:2:11", "CLDR has no numbers"),
        ("", "german", "<frames>:2:11", "use a code such as"),
        ("", "absent.yaml", "<frames>:2:11", "cannot read"),
        ("", "typo.yaml", "typo.yaml:1:1", "did you mean 'fillers'"),
        ("", "cycle.yaml", "cycle.yaml:1:11", "only to a code"),
        ("%import common.de.money (money)", "de", "<grammar>:1:", "only: numbers, dates, times"),
        ("%import common.xx.numbers (number)", "de", "<grammar>:1:", "CLDR has no numbers"),
    ],
)
def test_faults(write, grammar, language, place, words):
    write("typo.yaml", "filers: [eh]")
    write("cycle.yaml", "language: cycle.yaml")
    with pytest.raises(slotnet.GrammarError) as fault:
        domain(f'{grammar}\ns: "a"', more=f"language: {language}")
    assert str(fault.value).startswith(place)
    assert words in str(fault.value)


def test_a_missing_library_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "dateparser", None)
    with pytest.raises(slotnet.GrammarError, match=r"pip install 'slotnet\[languages\]'"):
        domain('s: "a"', more="language: de")


@pytest.fixture
def german(write):
    write("g.lark", TABLE)
    return write("f.yaml", "{grammar: g.lark, language: de, frames: {f: {slots: [s]}}}")


def test_a_cached_parse_imports_no_library(german):
    slotnet.load(german)
    program = (
        "import sys, slotnet\n"
        "assert slotnet.load('f.yaml').parse('tisch für zwei').is_good\n"
        "assert not {'babel', 'unicode_rbnf', 'dateparser', 'yaml'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-X", "utf8", "-c", program], check=True)


def test_the_cache_notices_another_version_of_a_library(german, write, monkeypatch):
    stated = [path.read_text("utf-8") for path in deriving._sources() if path.name == "METADATA"]
    assert sum("\nVersion: " in text for text in stated) == 3
    version = write("METADATA", "Version: 1").absolute()
    derivations = []
    monkeypatch.setattr(deriving, "_sources", lambda: derivations.append(1) or [version])
    slotnet.load(german)
    derivations.clear()
    slotnet.load(german)
    assert not derivations
    version.unlink()
    slotnet.load(german)
    assert derivations


def test_the_workbench_works_on_derived_rules(german):
    for tool in ["check"], ["sample"], ["why", "tisch für hundertzwei"]:
        done = run(tool[0], german, *tool[1:], PYTHONIOENCODING="utf-8")
        assert (done.returncode, done.stderr) == (0, "")
