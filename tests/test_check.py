"""`slotnet check`."""

import json
import os
import re
import shutil
from pathlib import Path

import lark
import pytest

import slotnet
from helpers import ROOT, run
from slotnet.support.bundled import domain_names
from slotnet.workbench import Bench, check, sample


@pytest.fixture
def faults(write):
    def find(grammar, slots="s", more=""):
        write("g.lark", grammar)
        path = write("d.yaml", f"grammar: g.lark\nframes:\n  f:\n    slots: [{slots}]\n{more}")
        return [(one.kind, one.place.source.name, one.place.line) for one in check(path)]

    return find


@pytest.mark.parametrize(
    "domain",
    [
        *domain_names(),
        *sorted(ROOT.glob("examples/*/frames.yaml")),
        ROOT / "grammars/starter/starter.yaml",
    ],
)
def test_it_is_quiet_on_what_is_shipped(domain):
    assert check(domain) == []


@pytest.mark.parametrize(
    ("grammar", "slots", "expected"),
    [
        ("s: a | b", "s", [("undefined", 1), ("undefined", 1)]),
        ('s: "x"\na: b\nb: "y"', "s", [("unused", 2), ("unreachable", 3)]),
        ('s: "x"\na: "y" a?', "s", [("unused", 2)]),
        ('s: "x" | a\na: "y" b\nb: a "z"', "s", [("never-ending", 2), ("never-ending", 3)]),
        ('s: "x" a\na: a "y"', "s", [("no-match", 1), ("never-ending", 2)]),
        ('%declare LIST\ns: "x" LIST', "s", [("no-match", 2)]),
        ('s: "x"? "y"*', "s", [("empty-match", 1)]),
        ('s: "New York"\n | "x"\n | "new" "york"', "s", [("duplicate", 3)]),
        ('s: "x" ("a" | b | "a")\nb: "b"', "s", [("duplicate", 1)]),
        ('s: "x" -> a | "x" -> b', "s", [("duplicate", 1)]),
        ('s: "new_york" | "x"', "s", [("impossible", 1)]),
        ('s: "x" | /a{0}/', "s", [("impossible", 1)]),
        ('s: "x" | /a b/', "s", [("invalid", 1)]),
        ('s: "from"? c\nt: "to"? c\nc: "rome"', "s, t", [("tie", 2)]),
        ('s: "from" c\nt: "to" c\nc: "rome"', "s, t", []),
        ("s: /\\d/\nt: /[1-3]/", "s, t", [("tie", 2)]),
        ('s: pair{"x"}\npair{a}: a a\nWS: /\\s+/\n%ignore WS', "s", []),
        ('%import common.en.dates (date)\ns: "on" date', "s", []),
        ("%import common.en.numbers.number -> s", "s", []),
    ],
)
def test_each_kind(faults, grammar, slots, expected):
    assert faults(grammar, slots) == [(kind, "g.lark", line) for kind, line in expected]


def test_a_tie_on_one_entry_of_long_lists(write):
    write("g.lark", "%declare CITY NAME")
    write("cities.txt", "\n".join([f"city{n}" for n in range(500)] + ["Sao Paulo"]))
    write("names.txt", "\n".join([f"name{n}" for n in range(500)] + ["sao paulo"]))
    frames = "grammar: g.lark\nframes: {f: {slots: [CITY, NAME]}}\n"
    frames += "lists: {CITY: cities.txt, NAME: names.txt}"
    (tie,) = check(write("d.yaml", frames))
    assert tie.message == "in 'f', the slots 'CITY' and 'NAME' tie on \"sao paulo\""


def test_an_entry_with_two_values(faults, write):
    write("l.txt", "Paris\nRome | paris\n")
    assert faults("%declare L\ns: L", more="lists: {L: l.txt}") == [("duplicate", "l.txt", 2)]


def test_all_faults_come_in_one_run(faults):
    grammar = """%import .absent (gone)
s: "x" ( broken
t: s citty gone
t: "again"
u: u "x"
v: "y" | "y" ]
w: "z" | "z"
"""
    more = "    evoked_by: <nope>\nnames: {nada: x}\nlists: {w: absent.txt}\ncolour: red"
    assert faults(grammar, "t, u, v, w, slott", more) == [
        ("undefined", "d.yaml", 4),
        ("undefined", "d.yaml", 5),
        ("undefined", "d.yaml", 6),
        ("invalid", "d.yaml", 7),
        ("invalid", "d.yaml", 8),
        ("invalid", "g.lark", 1),
        ("invalid", "g.lark", 2),
        ("undefined", "g.lark", 3),
        ("invalid", "g.lark", 4),
        ("never-ending", "g.lark", 5),
        ("invalid", "g.lark", 6),
        ("duplicate", "g.lark", 7),
    ]


def test_the_command(faults):
    faults('s: "x" | "x"')
    done = run("check", "d.yaml")
    assert done.returncode == 0
    assert re.fullmatch(r"g\.lark:1:10: warning: duplicate .*\n", done.stdout)
    assert run("check", "d.yaml", "--strict").returncode == 1
    faults("s: citty\ncity: s")
    done = run("check", "d.yaml", "--format", "json")
    assert done.returncode == 1
    assert json.loads(done.stdout)[0] == {
        "place": {"file": "g.lark", "line": 1, "column": 4},
        "severity": "error",
        "kind": "undefined",
        "message": "no rule named 'citty'",
        "suggestion": "did you mean 'city'?",
    }


def test_a_frames_file_that_cannot_be_read(write):
    done = run("check", write("d.yaml", "grammar: [g.lark"))
    assert (done.returncode, "error: bad YAML" in done.stdout) == (1, True)


def test_a_template_that_is_not_imported_is_reported(write):
    write("g.lark", 's: not_earlier{"a"} "b"')
    done = run("check", write("f.yaml", "grammar: g.lark\nframes: {f: {slots: [s]}}"))
    assert "no rule named 'not_earlier'" in done.stdout


@pytest.mark.parametrize(
    "keys",
    [
        "    sentences: [<s>]\nranking: words",
        "    evoked_by: [go]\nranking: words",
        'numerals: {"([1-9]00": [x]}',
        "numerals: {'([1-9])00': ['\\1 hundred', '\\2']}",
        "numerals: {'1{99999999999}': [x]}",
        pytest.param(f"numerals:\n  ? '{'(' * 900}{')' * 900}'\n  : [x]", id="nested numerals"),
    ],
)
def test_it_reports_the_error_that_loading_stops_at(faults, keys):
    assert [kind for kind, _, _ in faults('s: "route 200"', more=keys)] == ["invalid"]
    with pytest.raises(slotnet.GrammarError) as stopped:
        slotnet.load("d.yaml")
    (found,) = check("d.yaml")
    assert (found.place, found.message) == (stopped.value.place, stopped.value.message)


@pytest.mark.parametrize(
    "pattern",
    [
        r"\d{4,}",
        r"[a-z]{2}\d{6,}?",
        r"(\d{5,}x){4,}",
        r".{40,}",
        r"\w{30,}",
        r"[^aeiou]{25,}",
        r"\d{2,100000000}",
        r"(?=.*\d)[a-z\d]{6}",
    ],
)
def test_a_pattern_that_words_fit_is_passed_and_sampled(faults, pattern):
    assert faults(f's: "code" /{pattern}/') == []
    codes = [parse.text.removeprefix("code ") for parse in sample(Bench("d.yaml"), "s", 3)]
    assert [bool(re.fullmatch(pattern, code)) for code in codes] == [True] * 3


@pytest.mark.parametrize("pattern", [r"\d{300,}", "((a{200}){200}){200}"])
def test_a_pattern_that_only_overlong_words_fit(faults, pattern):
    assert faults(f's: "x" | /{pattern}/') == [("impossible", "g.lark", 1)]


@pytest.mark.parametrize("links_each_file", [False, True])
def test_bundled_rules_are_known_behind_links(write, tmp_path, links_each_file):
    """Installers link a folder, such as lib64, or each file of a package."""
    site = tmp_path / "site"
    folders = {name: ROOT / name for name in ("parser", "grammars", "frames")}
    for name, folder in {**folders, "parser/lark": Path(lark.__file__).parent}.items():
        if links_each_file:
            shutil.copytree(folder, site / name, copy_function=os.symlink)
        else:
            link = site / name.removeprefix("parser/")
            site.mkdir(exist_ok=True)
            link.symlink_to(folder)
    write("g.lark", '%import common.en.dates (date)\n%import common.INT\ns: date INT\nt: "x"')
    write("d.yaml", "grammar: g.lark\nframes: {f: {slots: [s]}}")
    paths = os.pathsep.join([str(site / "parser"), str(site)])
    (warning,) = run("check", "--strict", "d.yaml", PYTHONPATH=paths).stdout.splitlines()
    assert "'t' is unused" in warning
    assert run("check", "--strict", "restaurant", PYTHONPATH=paths).returncode == 0
