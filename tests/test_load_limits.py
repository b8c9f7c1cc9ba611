"""Loading is linear below its limits, and refuses with a place past them."""

import random
import re
import subprocess
import sys

import pytest

import slotnet
from helpers import domain, run, values
from slotnet import limits
from slotnet.errors import LimitError
from slotnet.words.patterns import Patterns

FRAMES = "grammar: g.lark\nframes: {f: {slots: [s]}}\n"
PAST_THE_BUDGET = "past the limit on the work of loading"


def each(template, count, between="\n"):
    """The template for each number `#` below the count; `@` is the number after it."""
    filled = (template.replace("#", str(i)).replace("@", str(i + 1)) for i in range(count))
    return between.join(filled)


ALIASES = "[&a0 [x, y], " + each("&a@ [*a#, *a#, *a#, *a#, *a#]", 20, ", ") + "]"

GROWING = {
    "repeats of repeats": {"g.lark": 's: (("a"?)~1000)~1000'},
    "many repeats": {"g.lark": "s: " + '"a"~0..99999 ' * 50},
    "a long phrase repeated": {"g.lark": f's: "{"a " * 5000}"~5000'},
    "a long template": {"g.lark": "s: " + each('t{"w#"}', 999, " ") + "\nt{x}: " + "x " * 2000},
    "terminals of terminals": {"g.lark": "s: T0\n" + each("T#: T@ | T@", 40) + '\nT40: "a"'},
    "a long terminal in a terminal": {"g.lark": f's: T\nT: {"U " * 9000}\nU: "{"a" * 90000}"'},
    "terminals that spell many phrases": {
        "g.lark": f"s: {each('T#', 999, ' | ')}\n"
        + each('T#: D D D " #"', 999)
        + "\nD: "
        + each('"a#"', 10, " | ")
    },
    "imports under new names": {
        "g.lark": each("%import .h.t -> t#", 999) + "\ns: t0",
        "h.lark": "t: " + each('"w#"', 3000, " | "),
    },
    "one file for many lists": {
        "g.lark": each("%declare l#", 999) + "\ns: l0",
        "f.yaml": FRAMES + "lists:\n" + each("  l#: names.txt", 999),
        "names.txt": each("a#", 20_000),
    },
    "aliases of aliases": {"f.yaml": FRAMES + f"lists: {{s: {ALIASES}}}"},
    "aliases of a long text": {"f.yaml": FRAMES + f"fillers: [&a {'x ' * 9000}{', *a' * 9000}]"},
    "aliases in a values file": {"g.values.yaml": f"compose: {{s: {ALIASES}}}"},
    "aliases in files that extend each other": {"f.yaml": "extends: e0.yaml", "e30.yaml": FRAMES}
    | {
        f"e{i}.yaml": f"extends: e{i + 1}.yaml\nfillers: [&a {'x ' * 400}{', *a' * 400}]"
        for i in range(30)
    },
    "a large set in many frames": {
        "g.lark": each('r#: "w#"', 999),
        "f.yaml": f"grammar: g.lark\nslot_sets: {{all: [{each('r#', 999, ', ')}]}}\nframes:\n"
        + each("  f#: {slots: all}", 999),
    },
    "many words that are the same": {
        "f.yaml": FRAMES + f"same_words: [[{each('w#', 9000, ', ')}]]"
    },
    "numerals of numerals": {
        "g.lark": 's: "12"',
        "f.yaml": FRAMES + r"numerals: {'(\d)(\d{0,6})': ['\g<2>1\1 \g<2>2\1 3\2\1 4\2\1']}",
    },
}


def write_domain(write, files):
    for name, content in ({"f.yaml": FRAMES, "g.lark": 's: "a"'} | files).items():
        write(name, content)


def refusal(write, files):
    write_domain(write, files)
    with pytest.raises(slotnet.GrammarError) as caught:
        slotnet.load("f.yaml")
    assert caught.value.suggestion
    return caught.value


@pytest.mark.parametrize("kind", GROWING)
def test_what_multiplies_itself_is_refused(write, kind):
    error = refusal(write, GROWING[kind])
    assert PAST_THE_BUDGET in error.message
    assert error.file in GROWING[kind]


def test_check_stops_at_the_budget_and_keeps_earlier_faults(write):
    write_domain(
        write, {"g.lark": "s: missing " + each("r#", 9, " ") + each('\nr#: "a"~999999', 9)}
    )
    report = run("check", "f.yaml").stdout
    assert (report.count(PAST_THE_BUDGET), report.count("no rule named")) == (1, 1)


@pytest.mark.parametrize(
    ("file", "command"),
    [
        ("f.tests.yaml", ("test", "f.yaml")),
        ("f.en.phrasings.yaml", ("translate", "f.yaml", "--to", "en", "a")),
    ],
)
def test_aliases_are_bounded_in_the_files_of_other_commands(write, file, command):
    write_domain(write, {file: f"frames: {ALIASES}"})
    done = run(*command)
    assert re.search(f"{file}:1:.*{PAST_THE_BUDGET}", done.stdout + done.stderr)


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"f.yaml": FRAMES + "lists: {s: &a [*a]}"}, "inside what it stands for"),
        ({"f.yaml": FRAMES + "lists: " + "[" * 100_000}, "nests too deep"),
        ({"f.yaml": "x: [&a0 a, " + each("&a@ [*a#]", 200, ", ") + "]"}, "nests too deep"),
        ({"g.lark": "s: " + "t{" * 5000 + '"a"' + "}" * 5000}, "nests too deep"),
        ({"g.lark": "s: /((a?){1000}){1000}/"}, "too large"),
        ({"f.yaml": FRAMES + f"compose: {{s: 0x{'f' * 9000}}}"}, "too large"),
        ({"f.yaml": FRAMES + f"compose: {{s: '{'1**' * 900}1'}}"}, "formula"),
        (
            {"f.yaml": FRAMES + "lists: {s: a.txt}", "a.txt": "\n" * (limits.MAX_FILE_LINES + 1)},
            "lines",
        ),
        ({"g.lark": "s: /" + r"(|\s?)" * 60 + r"[xy]?\b/"}, "takes too long"),
        (
            {
                "g.lark": 's: "12345678"',
                "f.yaml": FRAMES + f"numerals: {{'{'(.?|1?)' * 70}[xy]': a}}",
            },
            "takes too long",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_limits(write, files, words):
    assert words in refusal(write, files).message


def test_aliases_still_share_lists():
    parser = domain("%declare s t", "s, t", "lists: {s: &cities [oslo, new york], t: *cities}")
    assert values(parser, "oslo new york") == ["s=oslo", "t=new york"]


@pytest.mark.parametrize(
    ("body", "text"),
    [
        (each('"w#"?', 3000, " ") + ' "x"', "w5 uh w2000 w2999 x"),
        ("(" + each('"w#"*', 1500, " ") + ')+ "x"', "w900 w900 w5 x"),
        ("(" + each('"a#" "b"?', 999, " | ") + ") (" + each("/c#/", 400, " | ") + ")", "a998 c9"),
    ],
    ids=["optional words", "loops", "many ways into many"],
)
def test_arcs_grow_in_step_with_the_rule(body, text):
    parser = domain(f"s: {body}")
    assert [slot.text for slot in parser.parse(text).frames[0].slots] == [text]
    assert len(parser.tables.arc_kind) < 100_000


def test_a_long_run_of_optional_parts_keeps_their_order_and_preference():
    parser = domain("s: " + each("r#?", 2000, " ") + ' "x"\n' + each('r#: "w#" | "any"', 2000))
    assert values(parser, "w1500 any w1999 x") == ["s.r1500=w1500", "s.r1501=any", "s.r1999=w1999"]
    assert values(parser, "w1500 w700 x") == ["s.r700=w700"]


def test_a_large_grammar_earns_a_larger_budget():
    rules = each('r#: "w#"~1..12 _tail?', 25_000) + "\n_tail: " + each('"t#"', 40, " | ")
    parser = domain(f"s: {each('r#', 25_000, ' | ')}\n{rules}")
    assert values(parser, "w24999 w24999 t39") == ["s.r24999=w24999 w24999 t39"]


def test_a_list_costs_none_of_the_budget(write):
    write_domain(
        write,
        {
            "g.lark": '%declare NAME\ns: "call" NAME',
            "f.yaml": FRAMES + "lists: {NAME: names.txt}",
            "names.txt": each("a# b c", 110_000) + "\n" + each("# main street", 5000),
        },
    )
    parser = slotnet.load("f.yaml")
    assert values(parser, "call a109999 b c") == ["s.NAME=a109999 b c"]
    assert values(parser, "call forty two main street") == ["s.NAME=42 main street"]


def test_a_long_cycle_of_rules():
    parser = domain("s: r0\n" + each('r#: r@ "x" | "w#"', 2000) + '\nr2000: r0 "y"')
    (slot,) = parser.parse("w3 x x x").frames[0].slots
    assert (slot.name, slot.text) == ("s.r0.r1.r2.r3", "w3")


def test_sets_of_sets_are_opened_once():
    sets = "slot_sets:\n  z0: [s]\n" + each("  z@: [z#, z#]", 40)
    assert values(domain('s: "a"', "z40", sets), "a") == ["s=a"]


def test_a_cold_start_needs_neither_lark_nor_networkx_nor_regex():
    program = "import slotnet, sys; slotnet.load('atis', cache=False).parse('dc-10 at 5');"
    program += "print({'lark', 'networkx', 'regex'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"


def chained(formula, first, length=40):
    """The slot for "a", when each rule's formula works on the value of the next, named `x`."""
    formulas = each(f'  r#: "{formula.replace("x", "r@")}"', length)
    parser = domain(
        "s: r0\n" + each("r#: r@", length) + f'\nr{length}: "a"',
        more=f'compose:\n{formulas}\n  r{length}: "{first}"',
    )
    (slot,) = parser.parse("a").frames[0].slots
    return slot


@pytest.mark.parametrize(
    ("formula", "first", "length", "words"),
    [
        ("x * x", "7", 40, "digits"),
        ("x * x", "1.5", 40, "digits"),
        ("x * x", "0.5", 40, "digits"),
        ("x / (1 / x)", "money(3)", 40, "digits"),
        ("x + x", "1", 4000, "digits"),
        ("x + x", "months(1)", 4000, "digits"),
        ("number(join(x, x))", "1", 40, "digits"),
        ("join(x, x)", "'ab'", 40, "characters"),
        ("words(x, x)", "'a b c'", 40, "characters"),
        ("money(1, range(x, x))", "1", 40, "characters"),
        ("range(x, x)", "1", 40, "ends"),
        ("range(x, 1, 'ab')", "1000000000000", 1, "not a number"),
    ],
)
def test_a_value_that_grows_too_large_is_an_error_of_its_slot(formula, first, length, words):
    slot = chained(formula, first, length)
    assert slot.value is None
    assert words in slot.error


def test_large_values_below_the_limits():
    assert chained("x * x", "10", 9).value == 10**512
    assert chained("join(x, x)", "'a'", 13).value == "a" * 8192
    assert chained("x + 1", "0", 5000).value == 5000


def patterns_of(*regexes):
    tables = domain("s: " + " | ".join(f"/{regex}/" for regex in regexes)).tables
    return Patterns(tables.patterns, tables.risky_patterns, tables.pattern_shapes), tables


@pytest.mark.parametrize(
    "regex",
    [
        "([a-z]+-?)+x",
        "(a|aa)+b",
        ".*.*.*x",
        r"\d+\d+",
        "(a?){25}a{25}",
        r"(\w+)\w*\1",
        "(?=(a+)+b)a",
    ],
)
def test_patterns_that_may_backtrack_are_risky(regex):
    assert patterns_of(regex)[1].risky_patterns


@pytest.mark.parametrize("name", ["atis", "scheduling"])
def test_no_bundled_pattern_is_risky(name):
    assert slotnet.load(name).tables.risky_patterns == []


def test_a_risky_pattern_has_its_time_for_each_utterance():
    patterns, tables = patterns_of("(a|aa)+[bc]")
    with pytest.raises(LimitError, match=re.escape("(a|aa)+[bc]")):
        patterns.fitting("a" * 200, "a" * 200)
    patterns.begin()
    assert patterns.fitting("AAB", "aab") == tables.risky_patterns


def test_check_and_sample_survive_a_risky_pattern(write):
    write_domain(write, {"g.lark": "s: /(a|a){60}(?<!a)b?/ | /(b|b){60}$c/"})
    assert run("check", "f.yaml").returncode == 0
    assert "takes too long" in run("sample", "f.yaml").stderr


def test_respelling_is_bounded(write):
    growing = each("  '[a#]': " + "a" * 250, 9)
    write_domain(write, {"f.en.phrasings.yaml": f"frames: {{f: 'a {{s}}'}}\nspelling:\n{growing}"})
    error = run("translate", "f.yaml", "--to", "en", "a").stderr
    assert "makes a text of more than" in error


def random_pattern(rng, depth):
    if not depth:
        sets = [r"\d", r"\w", r"\W", r"\S", r"\b", ".", "[a-k]", "[^a]", "[A-Z]", "[à-ž]", "[as]"]
        return rng.choice([*sets, *"aAsk1é-", "a{e}"])
    one, other = random_pattern(rng, depth - 1), random_pattern(rng, rng.randrange(depth))
    forms = ["{}{}", "{}{}", "({}|{})", "(?:{})?{}", "(?:{})+", "(?!{}){}", "(?-i:{})"]
    return rng.choice(forms).format(one, other)


@pytest.mark.parametrize("is_timed", [False, True])
def test_patterns_fit_the_words_that_re_matches(is_timed):
    rng = random.Random(0)
    regexes = {regex: i for i, regex in enumerate({random_pattern(rng, 2): 0 for _ in range(200)})}
    patterns = Patterns(regexes, list(regexes.values()) if is_timed else [])
    matchers = [re.compile(regex, re.IGNORECASE).fullmatch for regex in regexes]
    for _ in range(300):
        word = "".join(rng.choices("aAsk1-éÉ\u0663\u017f\u212a\u0301", k=rng.randint(1, 3)))
        key = word.casefold()
        patterns.begin()
        expected = [i for i, matches in enumerate(matchers) if matches(word) or matches(key)]
        assert patterns.fitting(word, key) == expected, word
