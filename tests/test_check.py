"""`slotnet check`."""

import json
import re

import pytest

from helpers import ROOT, run
from slotnet.bundled import domain_names
from slotnet.workbench import check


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
