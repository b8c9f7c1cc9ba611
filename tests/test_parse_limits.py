"""Any utterance is parsed or refused within the budget of work and memory."""

import random
import signal
import subprocess
import sys

import pytest

import slotnet
from helpers import domain, values

pytestmark = pytest.mark.skipif(not slotnet.COMPILED, reason="plain Python would take minutes")
WILD = "%import wildcards (_any_words)\n"


@pytest.mark.parametrize("name", ["atis", "restaurant", "scheduling"])
@pytest.mark.parametrize(
    "unit", [".", ", ", "uh ", "make it ", "no five ", "cheap no ", "from boston no ", "a alarm "]
)
def test_the_bundled_domains_parse_long_runs_of_anything(name, unit):
    parse = slotnet.load(name).parse(unit * 5000 + " thanks")
    assert parse.to_dict()["text"].endswith("thanks")


def test_a_match_goes_on_after_any_number_of_fillers(atis):
    assert values(atis, "from " + "uh , " * 3000 + "reno") == ["fromloc.city_name=Reno"]


def test_a_long_run_of_combining_marks(atis):
    assert values(atis, "a" + "\u0301\u0316" * 100_000 + " to reno") == ["toloc.city_name=Reno"]


@pytest.mark.parametrize(
    ("grammar", "words", "message"),
    [
        (WILD + "s: _any_words+", 1000, "steps"),
        (WILD + "s: _any_words", 50_000, "MB"),
        ('s: s s | "x"', 1000, "steps"),
        ('s: t s?\nt: "x"', 20_000, "MB|steps"),
        ('s: s t | t\nt: "x"', 50_000, "steps"),  # Its paths would be quadratic in length.
    ],
)
def test_too_much_work_is_refused_and_the_parser_goes_on(grammar, words, message):
    parser = domain(grammar)
    with pytest.raises(slotnet.LimitError, match=message):
        parser.parse("x " * words)
    assert parser.parse("x").frames


def test_one_budget_covers_all_the_hypotheses(atis):
    nbest = [("from boston " * 20_000 + str(number), -number / 1000) for number in range(100)]
    assert atis.parse(nbest[0][0]).frames
    with pytest.raises(slotnet.LimitError, match="steps"):
        atis.parse_nbest(nbest)


def test_a_pattern_that_backtracks_is_timed():
    assert values(domain("s: /([a-z]+-?)+x/"), "a" * 200 + " ab-x") == ["s=ab-x"]
    with pytest.raises(slotnet.LimitError, match="takes too long"):
        domain("s: /(a|aa)+(b|\\1)x/").parse(" ".join("a" * size for size in range(30, 250)))


def test_new_words_do_not_fill_the_memory(atis):
    rng = random.Random(0)
    for _ in range(600):
        atis.parse("".join(chr(rng.randrange(0x4E00, 0x9FFF)) for _ in range(200)))
    engine = atis._take_engine(atis._options(None, 0, None, None, None, None))
    assert len(engine.budget.store.arrays["known"]) <= 1 << 16
    assert values(atis, "to reno") == ["toloc.city_name=Reno"]


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="it needs a timer's signal")
def test_a_signal_stops_a_parse():
    """Unless the handler runs during the parse, that ends in a LimitError."""
    program = (
        "import signal, slotnet\n"
        "parser = slotnet.load(grammar='s: s s | \"x\"', frames='frames: {f: {slots: s}}')\n"
        "parser.parse('x')\n"
        "signal.signal(signal.SIGVTALRM, signal.default_int_handler)\n"
        "signal.setitimer(signal.ITIMER_VIRTUAL, 0.005)\n"
        "parser.parse('x ' * 1000)\n"
    )
    stderr = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr
    assert "KeyboardInterrupt" in stderr
    assert "LimitError" not in stderr
