"""A fault in a file gives its place, an excerpt and a suggestion."""

import subprocess
import sys

import pytest

import slotnet
from helpers import domain, values
from slotnet import limits

FRAMES = "grammar: g.lark\nframes:\n  f:\n    slots: [s]\n"


def fault(write, **files):
    for name, content in ({"f_yaml": FRAMES, "g_lark": 's: "a"'} | files).items():
        write(name.replace("_", "."), content)
    with pytest.raises(slotnet.GrammarError) as caught:
        slotnet.load("f.yaml")
    assert caught.value.suggestion
    return caught.value


def test_the_whole_message(write):
    assert str(fault(write, g_lark='city: "a"\ns: "to" citty')) == (
        "g.lark:2:9: error: no rule named 'citty'\n"
        '    2 | s: "to" citty\n'
        "      |         ^^^^^ did you mean 'city'?"
    )


@pytest.mark.parametrize(
    ("grammar", "place", "words"),
    [
        ('s: "a" ("b"\n', "1:12", "close the bracket"),
        ('s: "a")', "1:7", "never opened"),
        ('s "a"', "1:3", "put ':'"),
        ("s: \u201ca\u201d", "1:4", "curly quotes"),
        ('s: "a', "1:4", "does not end"),
        ('s: "a"\n  "b"', "2:3", "'|'"),
        ('City: "a"', "1:2", "lower_case"),
        ('s: "a"\n%include x', "2:1", "unknown directive"),
        ('s: ""', "1:4", "empty string"),
        ('s: "a" " " "b"', "1:8", "white space"),
        ("s: /a(/", "1:4", "bad pattern"),
        ("s: /new[ ]york/", "1:4", "one word"),
        ('timeRange: "a"', "1:5", "'names'"),
        ("%import common.en.dates", "1:9", "nothing is imported"),
        ("s: /new york/", "1:4", "one word"),
        ('s: T\nT: "a" " " /b/', "2:4", "one word"),
        ('s: T\nT: t\nt: "a"', "2:4", "cannot use a rule"),
        ('s: T\nT: "a" T', "2:8", "uses itself"),
        ('s: "a"~3..1', "1:8", "empty"),
        ('s: ("a" -> b)', "1:12", "alias inside brackets"),
        ('s: "a"\ns: "b"', "2:1", "already defined at g.lark:1:1"),
        ("s: t\nt{x}: x", "1:4", "takes 1"),
        ('s: "a" followed_by{"b"}', "1:8", "%import conditions (followed_by)"),
        ('%import conditions.later\ns: "a" later{s}', "2:8", "its own outcome"),
        ("%import .nowhere.s", "1:10", "no grammar file"),
        ("%import common.en.number.number", "1:9", "numbers.lark"),
        ("%import common.en.numbers.numbr", "1:27", "did you mean 'number'"),
        (b's: "caf\xe9"', "1:8", "UTF-8"),
        ('s: t{"a"}\nt{x}: x | t{u{x}}\nu{x}: x', "2:11", "without end"),
        ('s: (("a"~999)~999)~999', "1:20", "work of loading"),
        ("s: " + '("a" ' * 5000 + ")" * 5000, "1:1", "nests too deep"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_grammar_faults(write, grammar, place, words):
    error = fault(write, g_lark=grammar)
    assert str(error).startswith(f"g.lark:{place}: error: ")
    assert words in f"{error.message} {error.suggestion}"


@pytest.mark.parametrize(
    ("frames", "place", "words"),
    [
        ("", "1:1", "empty"),
        ("- a", "1:1", "keys and values"),
        ("grammar: g.lark", "1:1", "no frames"),
        ("frames: {f: {slots: [s]}}", "1:1", "no grammar"),
        (FRAMES.replace("g.lark", "gg.lark"), "1:10", "did you mean 'g.lark'"),
        (FRAMES.replace("slots", "slot"), "4:5", "did you mean 'slots'"),
        (FRAMES.replace("[s]", "[s, t]"), "4:16", "no rule named 't'"),
        (FRAMES.replace("[s]", "[s"), "4:12", "bad YAML"),
        (FRAMES.replace("    ", "\t"), "4:1", "tabs"),
        (FRAMES + "  f: {}", "5:3", "given twice"),
        (FRAMES + "  g: [s]", "5:6", "slots: [a, b]"),
        (FRAMES + "    evoked_by: [my_rule]", "5:17", "<my_rule>"),
        (FRAMES + "    evoked_by: book, reserve", "5:16", "needs brackets"),
        (FRAMES + "lists: {s: Oslo}", "5:12", "[Oslo]"),
        (FRAMES + "  g: {repeatable: s}", "5:19", "not a slot"),
        (FRAMES + "default: g", "5:10", "unknown frame"),
        (FRAMES + "language: xx", "5:11", "en"),
        (FRAMES + "extends: atsi", "5:10", "did you mean 'atis'"),
        (FRAMES + "extends: f.yaml", "5:10", "cycle"),
        (FRAMES + "lists: {s: none.txt}", "5:12", "cannot read"),
        (FRAMES + "names: {s: !!python/object/apply:os.system [x]}", "5:12", "expected a word"),
    ],
)
def test_frames_file_faults(write, frames, place, words):
    error = fault(write, f_yaml=frames)
    assert str(error).startswith(f"f.yaml:{place}: error: ")
    assert words in f"{error.message} {error.suggestion}"


def test_an_import_cycle(write):
    error = fault(write, g_lark="%import .h.t\ns: t", h_lark="%import .g.s\nt: s")
    assert (error.file, error.line) == ("h.lark", 1)
    assert "g.lark -> h.lark -> g.lark" in error.message


@pytest.mark.parametrize(
    ("table", "line", "words"),
    [
        ("Oslo,7\nBergen,8", 1, "no header"),
        ("name\nOslo\nWashington, DC", 3, "more cells"),
        ('name\nOslo\n"Bergen\nReno', 3, "bad CSV"),
    ],
)
def test_an_ambiguous_table(write, table, line, words):
    error = fault(write, f_yaml=FRAMES + "lists: {s: a.csv}", a_csv=table)
    assert (error.file, error.line, words in error.message) == ("a.csv", line, True)


def test_large_rules_load():
    parser = domain("s: " + " ".join(f'"w{i}"?' for i in range(200)) + ' "x"~1..99')
    assert values(parser, "w3 w150 x x") == ["s=w3 w150 x x"]


def test_a_long_chain_of_rules():
    parser = domain("".join(f"_r{i}: _r{i + 1}\n" for i in range(3000)) + '_r3000: "a"\ns: _r0')
    assert values(parser, "a") == ["s=a"]


@pytest.mark.parametrize("grammar", ['s: "x"+', 's: _a\n_a: _a "x" | "x"'])
def test_a_match_may_span_a_long_utterance(grammar):
    (slot,) = domain(grammar).parse("x " * 20_000).frames[0].slots
    assert slot.end == 39_999


@pytest.mark.parametrize(("grammar", "size"), [('!s: s s | "x"', 40), ('!s: "x" s?', 1200)])
def test_ambiguous_and_deep_matches(grammar, size):
    (slot,) = domain(grammar).parse("x " * size).frames[0].slots
    assert len(slot.text.split()) == size


@pytest.mark.parametrize(
    "text", ["a " * (limits.MAX_WORDS + 1), "a" * (limits.MAX_CHARACTERS + 1)], ids=len
)
def test_an_utterance_past_the_limits_is_refused(text):
    parser = domain('s: "a"')
    with pytest.raises(slotnet.LimitError, match="split it"):
        parser.parse(text)
    assert values(parser, "a") == ["s=a"]


@pytest.mark.skipif(not slotnet.COMPILED, reason="plain Python takes minutes to get there")
def test_matching_that_takes_too_many_steps_is_refused():
    with pytest.raises(slotnet.LimitError, match="steps"):
        domain('!s: s s | "x"').parse("x " * 3000)


SMALL_STACK = """
import gc, sys, threading, slotnet

def parse():
    parser = slotnet.load(grammar='s: "x"\\nt: "x"', frames="frames: {f: {slots: [s, t]}}")
    print(len(parser.parse(sys.argv[1] * 30_000).frames))
    del parser
    gc.collect()

threading.stack_size(512 * 1024)
threading.Thread(target=parse).start()
"""


@pytest.mark.parametrize("word", ["x ", "x-"])
def test_a_long_utterance_fits_a_threads_small_stack(word):
    assert subprocess.check_output([sys.executable, "-c", SMALL_STACK, word]).split() == [b"1"]
