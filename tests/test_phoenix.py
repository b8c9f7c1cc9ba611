"""Importing Phoenix grammars, and printing as Phoenix does."""

from pathlib import Path

import pytest
from lark.load_grammar import load_grammar

import slotnet
from helpers import run, values
from slotnet.phoenix.importing import import_phoenix
from slotnet.phoenix.output import format_parses


@pytest.fixture
def imported(write):
    def imported(grammar, slots="[s]", function_words=None, **files):
        write("in/main.gra", grammar)
        if "forms" not in files:
            write("in/frames", f"FRAME: F\nNETS:\n\t{slots}\n;\n")
        for name, content in files.items():
            write(f"in/{name.replace('__', '.')}", content)
        imported.warnings = import_phoenix("in", "out", function_words=function_words)
        for path in Path("out").glob("*.lark"):
            load_grammar(path.read_text(), str(path), [], False)
        return slotnet.load("out")

    return imported


def printed(parser, text, extract=False, **options):
    return "|".join(format_parses([parser.parse(text, **options)], extract).split("\n")[1:-3])


@pytest.mark.parametrize(
    ("grammar", "text", "expected"),
    [
        ("[s]\n\t(a *b +c +*d *+e f)\n;", "a c c e e f", "[s] ( A C C E E F )"),
        ("[s]\r\n  (a [S]);\r\n[S]\r\n  (b) junk (c)", "a b", "[s] ( A [S] ( B ) )"),
        ("[s]\n\t(st* b. 's a/b x\"y)\n;", "st* b. 's a/b x\"y", "[s] ( ST* B. 'S A/B X\"Y )"),
        ("[s]\n\t(I'D ONE-1)\nI'D\n\t(a)\nONE-1\n\t(b)\nI'D\n\t(c)\n;", "c b", "[s] ( C B )"),
        ("[s]\n\t(M [t])\nM\n\t(a)\n;\n[t]\n\t(M)\nM\n\t(b)\n;", "a b", "[s] ( A [t] ( B ) )"),
        ("[s]\n\t(*a *b)\n;", "b", "[s] ( B )"),
        ("[s]\n\t(a [s])\n\t(b %%0.5%%) #%%0.2%%\n;", "a b", "[s] ( A [s] ( B ) )"),
        ("[s]\n\t(<s> a </s>)\n;", "unknown a", "[s] ( A )"),
        ("[s]\n\t(a b c d)\n;", "(A) #b c# huh +noise c- b,c d?!", "[s] ( A B C D )"),
        ("[s]\n\t(new york 530)\n;", "new york. 5:30", "[s] ( NEW YORK 530 )"),
        ("[s]\n\t(a b)\nUNUSED\n\t(x)\n;", "a x b", "[s] ( A B )"),
        # The shorter part is tried first; a later tree wins if it differs after its first part.
        ("[s]\n\t([t] *b)\n;\n[t]\n\t(a *b)\n;", "a b", "[s] ( [t] ( A ) B )"),
        ("[s]\n\t(a)\n\t([t])\n;\n[t]\n\t(a)\n;", "a", "[s] ( [t] ( A ) )"),
        (
            "[s]\n\t([t] [u])\n;\n[t]\n\t(a *b)\n[u]\n\t(*b c)\n",
            "a b c",
            "[s] ( [t] ( A B ) [u] ( C ) )",
        ),
        ("[s]\n\t(a)\n\t([s])\n;", "a", "[s] ( A )"),
    ],
)
def test_constructs(imported, grammar, text, expected):
    assert printed(imported(grammar), text) == f"F:{expected} "


@pytest.mark.parametrize(
    ("grammar", "text"),
    [
        ("[s]\n\t(a b)\n;\n[unused]\n\t(x)\n;", "a x b"),
        ("[s]\n\t(<s> a)\n\t(x x)\n;", "x a"),
        ("[s]\n\t(x A B)\nA\n\t(a)\nB\n\t(A)\n;", "x a a"),
        ("[s]\n\t(a)\n;", ""),
    ],
)
def test_no_parse(imported, grammar, text):
    assert format_parses([imported(grammar).parse(text)]) == "No parse\n\n"


def test_the_search_is_exact(imported):
    parser = imported("[x]\n\t(a b c)\n[y]\n\t(c d)\n[z]\n\t(e)\n", "[x] [y] [z]")
    assert printed(parser, "a b c d e") == "F:[x] ( A B C ) |F:[z] ( E ) "


def test_extracts(imported):
    grammar = (
        "[s]\n\t(from [From] to [City] *[_now])\n\t(hello)\n[From]\n\t(the [City])\n"
        "[City]\n\t([_new_york__city])\n\t(old [town])\n[town]\n\t(york)\n"
        "[_new_york__city]\n\t(nyc)\n[_now]\n\t(now)\n"
    )
    parser = imported(grammar)
    assert printed(parser, "hello from the nyc to old york now", extract=True) == (
        "F:|F:[From].[City].new york_city |F:[City].OLD YORK now "
    )
    parse = parser.parse("well from the nyc to old grey york")
    assert values(parser, parse.text) == ["s.From.City=new york_city", "s.City=old york"]
    assert [word.text for word in parse.skipped] == ["well", "grey"]


def test_includes_classes_and_forms(imported):
    parser = imported(
        "# Who\n[s]\n\t(call %[names]%) # a remark\n#include more\n;\n#include other.gra\n",
        more="\t(ring [t])\n",
        other__gra="[t]\n\t(me)\n;",
        names__class="  (ann lee)\nBob\n",
        forms="# Calls\nFUNCTION: Call %%0.1%%\n  NETS:\n\t[s]\n\t[gone]\n;\n",
    )
    assert printed(parser, "call bob ring me") == (
        "Call:[s] ( CALL [names] ( BOB ) ) |Call:[s] ( RING [t] ( ME ) ) "
    )
    assert sorted(path.stem for path in Path("out").iterdir()) == [
        "frames",
        "main",
        "names",
        "other",
    ]
    assert '// Who\ns: "call" names  // a remark' in Path("out/main.lark").read_text()
    assert "# Calls" in Path("out/frames.yaml").read_text()
    assert imported.warnings == [
        f"{Path('in/forms')}:5:1: warning: no net is named [gone], so this slot is left out"
    ]


def test_files_that_use_each_other(imported):
    parser = imported("[s]\n\t(a [t])\n[u]\n\t(c)\n", other__gra="[t]\n\t(b [u] *[missing])\n")
    assert printed(parser, "a b c") == "F:[s] ( A [t] ( B [u] ( C ) ) ) "
    assert "other.gra:2:10: warning: no net is named [missing]" in imported.warnings[0]


def test_priorities(imported):
    parser = imported(
        "[x]\n\t(a)\n[y]\n\t(a)\n[z]\n\t(a)\n", "[x] [y] [z]", NET_PRIORITIES="x 3\ny 1\nz 2\n"
    )
    assert printed(parser, "a") == "F:[y] ( A ) "


def test_function_words(imported, write):
    grammar = "[x]\n\t(the a of)\n[y]\n\t(of b c)\n[z]\n\t(the)\n"
    parser = imported(grammar, "[x] [y] [z]", function_words=write("words", "THE\nOF\n"))
    assert printed(parser, "the a of b c") == "F:[y] ( OF B C ) "


def test_the_commands(write):
    write("in/g.gra", "[s]\n\t(quit)\n[t]\n\t(quit)\n[u]\n\t(b)\n")
    write("in/frames", "FRAME: F\nNETS:\n[s]\n[t]\n[u]\n;")
    assert run("import", "phoenix", "in", "--out", "out").returncode == 0
    first = "PARSE_0:\nF:[s] ( QUIT ) \nF:[u] ( B ) \nEND_PARSE\n"
    assert (
        run("parse", "out", "-f", "phoenix", stdin="quit b\nx\n").stdout == f"{first}\nNo parse\n\n"
    )
    assert run("parse", "out", "-f", "phoenix", "--runners-up", 9, "quit b").stdout == (
        f"{first}PARSE_1:\nF:[t] ( QUIT ) \nF:[u] ( B ) \nEND_PARSE\n\n"
    )
    edited = write("out/g.lark", "// edited")
    assert "exists" in run("import", "phoenix", "in", "--out", "out").stderr
    assert edited.read_text() == "// edited"
    assert run("import", "phoenix", "in", "--out", "out", "--overwrite").returncode == 0
    assert "quit" in edited.read_text()


@pytest.mark.parametrize(
    ("grammar", "line", "words"),
    [
        ("[s]\n\t(a\n;", 2, "brackets"),
        ("[s]\n\t(a (b))\n;", 2, "do not nest"),
        ("[s]\n(a)\n;", 2, "column 0"),
        ("[s]\n\t(a)\n;\n\t(b)", 4, "in no net"),
        ("[s]\n\t(a)\n[s]\n\t(b)", 3, "also defined"),
        ("[s]\n#include nothing", 2, "cannot read"),
        ("[s]\n#include main.gra", 2, "includes itself"),
        ("[s]\n\t(%[none]%)", 2, "none.class"),
    ],
)
def test_a_fault_is_reported_at_its_line(imported, grammar, line, words):
    with pytest.raises(slotnet.GrammarError, match=words) as caught:
        imported(grammar)
    assert (Path(caught.value.file).name, caught.value.line) == ("main.gra", line)
    assert not Path("out").exists()
