"""What grammars mean: Lark's syntax, its tree conventions, and conditions."""

from functools import cache
from pathlib import Path

import lark
import pytest
from lark.load_grammar import Grammar, GrammarBuilder, load_grammar

import slotnet
from helpers import ROOT, domain, values

MEANINGS = [
    # The unit is the word.
    ('s: "new york"', "New  York", ["s=New York"]),
    ('s: "a"i "b"~2 ["c"]', "a b b c", ["s=a b b c"]),
    ("s: /\\d+/", "4a 45", ["s=45"]),
    ("s: /[A-Z]{3} # code\n/x", "jfk", ["s=jfk"]),
    ('s: "a".."c"', "d b", ["s=b"]),
    ('s: "caf\\xe9"', "café", ["s=café"]),
    ('s: "a" \\\n "b"', "a b", ["s=a b"]),
    ('s: "a"\n// comment\n# another\n  | "b"', "b", ["s=b"]),
    ('s: "a" ("b" | ) "c"', "a c", ["s=a c"]),
    ('s: "a" "," "b"\nt: "c"', "a, b", ["s=a, b"]),
    ('s: "a" "," "b" | "c" "d"', "a b c, d", ["s=c d"]),
    # Terminals
    ('%import common.NUMBER\ns: "row" NUMBER', "row 20.5", ["s.NUMBER=20.5"]),
    ("%import common.SIGNED_INT -> N\ns: N", "it is -5.", ["s.N=-5"]),
    ('%import common.INT -> _N\ns: "row" _N', "row 5", ["s=row 5"]),
    ('s: T\nT: "new york" " city"?', "new york city", ["s.T=new york city"]),
    ("s: /(?i)y/ /[^aeiou1]+/ /(?!\\s)\\w+/", "y by x", ["s=y by x"]),
    ('%import common.WS\n%ignore WS\ns: "a" "b"', "a b", ["s=a b"]),
    ('%ignore "well"\ns: "a" "b"', "a well b", ["s=a b"]),
    ('s: CITY\nCITY: "new york" | TOWN\nTOWN: "bath"', "new york", ["s.CITY=new york"]),
    ('s: CODE\nCODE: "q" "a".."z"+', "q x qx", ["s.CODE=qx"]),
    ('s: _TO CITY\n_TO: "to"\nCITY.2: "ba" "th"', "to bath", ["s.CITY=bath"]),
    ('%declare X\ns: X | "a"', "x a", ["s=a"]),
    # Trees
    ('s: _a b "c"\n_a: "a"\nb: "b"', "a b c", ["s.b=b"]),
    ('s: _a\n_a: b b\nb: "b"', "b b", ["s.b=b", "s.b=b"]),
    ('s: t\n!t: n "am"\nn: /\\d+/', "838 am", ["s.t=838 am"]),
    ('s: "at" _t\n!_t: n\nn: /\\d+/', "at 8", ["s=at 8"]),
    ('s: p\n?p: a | a a\na: "a"', "a", ["s.a=a"]),
    ('s: p\n?p: a | a a\na: "a"', "a a", ["s.p.a=a", "s.p.a=a"]),
    ('s: p\n?!p: "x" a\na: "a"', "x a", ["s.p=x a"]),
    ('s: p\np: "a" -> one\n | "b"', "a", ["s.one=a"]),
    ('s: "x" e\ne: "e"?', "x", ["s=x"]),
    # The first alternative wins, unless a priority says otherwise.
    ('s: a | b\na: "x"\nb: "x"', "x", ["s.a=x"]),
    ('s: a | b\na: "x"\nb.2: "x"', "x", ["s.b=x"]),
    ('s: a "y" | b "z" | a "z"\na: "x"\nb: "x"', "x z", ["s.b=x"]),
    ('s: "x" "y" | b "z" | "x" c\nb: "x"\nc: "z"', "x z", ["s.b=x"]),
    ('s: a? b?\na: "x"\nb: "x"', "x", ["s.a=x"]),
    # Recursion
    ('s: s "x" | "y"', "y x x", ["s.s.s=y"]),
    ('s: _a\n_a: _b "x" | n\n_b: _a n\nn: /\\d/', "1 2 x 3 x", ["s.n=1", "s.n=2", "s.n=3"]),
    ('!s: "a" s "b" | ', "a a b b", ["s=a a b b"]),
    ('!s: s | e s "x" | "y"\ne:', "y x", ["s=y x"]),
    # Templates and changes
    ('s: _list{n, "and"}\n_list{x, sep}: x (sep x)*\nn: /\\d/', "1 and 2", ["s.n=1", "s.n=2"]),
    ('s: _use{_two, "a"}\n_use{t, x}: t{x}\n_two{x}: x x', "a a", ["s=a a"]),
    ('s: _r{"a"}\n_r{x}: x _r{x}?', "a a a", ["s=a a a"]),
    ('s: "a"\n%extend s: "b"', "b", ["s=b"]),
    ('s: T\nT: "a"\n%extend T: "b"', "b", ["s.T=b"]),
    ('s: T\nT: "a"\n%override T: "b"', "b a", ["s.T=b"]),
    ('s: "a"\n%override s: "b"', "b a", ["s=b"]),
]


@pytest.mark.parametrize(("grammar", "text", "expected"), MEANINGS)
def test_meaning(grammar, text, expected):
    assert values(domain(grammar), text) == expected


def lark_loads(text, name="<string>"):
    try:
        load_grammar(text, name, [str(ROOT / "grammars")], False)
    except lark.LarkError:
        return False
    return True


@pytest.mark.parametrize("grammar", [grammar for grammar, _, _ in MEANINGS])
def test_lark_loads_what_slotnet_loads(grammar):
    assert lark_loads(grammar)


@pytest.mark.parametrize(
    "grammar",
    [
        's: "a"?b\nb: "b"',
        's: "a"**',
        's: "a" ~ 1..',
        's "a"',
        's: ("a"',
        "s: 'a'",
        's: "a"\n  "b"',
        'S{x}: "a"\ns: S',
        's: "a"\n!T: "b"',
        's: "a"\ns: "b"',
        's: "a" -> B',
        's: t{"a" | "b"}\nt{x}: x',
        's: t{"a", "b"}\nt{x}: x',
        's: "a"\nt{x, x}: x',
        's: "a"\n%extend t: "b"',
        's: "a"\n%import common',
        's: "a"\n__t: "b"',
    ],
)
def test_slotnet_refuses_what_lark_refuses(grammar):
    assert not lark_loads(grammar)
    with pytest.raises(slotnet.GrammarError):
        domain(grammar)


SHIPPED = sorted([*ROOT.glob("grammars/**/*.lark"), *ROOT.glob("examples/**/*.lark")])


class LoadingOnce(GrammarBuilder):
    """Lark loads a file anew for each chain of imports that leads to it, which takes minutes.

    This loads each once, and imports a stand-in with the same parameters for each definition.
    """

    def do_import(self, dotted_path, base_path, aliases, base_mangle=None):
        folders = [*self.import_paths, *filter(None, [base_path])]
        files = [Path(folder, *dotted_path).with_suffix(".lark") for folder in folders]
        file = next(filter(Path.is_file, files), None)
        if file is None:
            super().do_import(dotted_path, base_path, aliases, base_mangle)
            return
        definitions = loaded_by_lark(file)._definitions
        for name in definitions.keys() & aliases.keys():
            one = definitions[name]
            body = None if one.tree is None else lark.Tree("expansions", [])
            self._define(aliases[name], one.is_term, body, one.params)


@cache
def loaded_by_lark(path):
    builder = LoadingOnce(import_paths=[str(ROOT / "grammars")])
    builder.load_grammar(path.read_text(encoding="utf-8"), str(path))
    return builder


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.name)
def test_shipped_grammars_are_valid_lark(path):
    assert isinstance(loaded_by_lark(path).build(), Grammar)


@pytest.mark.parametrize(
    "grammar",
    [
        "%import .base (missing)\ns: missing",
        "%import .base (one)\ns: other",
        '%import .base (one)\none: "a"',
        '%import .base (pair)\ns: pair{"a"}',
        '%import .base (LISTED)\n%extend LISTED: "a"',
    ],
)
def test_loading_once_refuses_the_imports_that_lark_refuses(tmp_path, grammar):
    base = '%declare LISTED\none: other\nother: "b"\npair{a, b}: a b'
    (tmp_path / "base.lark").write_text(base, encoding="utf-8")
    (tmp_path / "top.lark").write_text(grammar, encoding="utf-8")
    assert not lark_loads(grammar, str(tmp_path / "top.lark"))
    with pytest.raises(lark.LarkError):
        loaded_by_lark(tmp_path / "top.lark").build()


CONDITIONS = [
    ('"x" followed_by{"a"}', ["x a", "x uh a"], ["x b a", "x"]),
    ('"x" not_followed_by{"a"}', ["x b", "x"], ["x a", "x um a"]),
    ('preceded_by{"a b"} "x"', ["a b x", "a uh b uh x"], ["b x", "a b c x"]),
    ('not_preceded_by{"a"} "x"', ["x", "a b x"], ["a x"]),
    ('earlier{"a"} "x"', ["a b b x"], ["x a"]),
    ('not_earlier{"a"} "x"', ["x a"], ["a b x"]),
    ('"x" later{/\\d/}', ["x b 1"], ["1 x"]),
    ('"x" not_later{"a"}', ["a x"], ["x b a"]),
    ('last_cue{"a", "b"} "x"', ["b a c x", "a x b"], ["a b c x", "x a", "x"]),
    ('not_last_cue{"a", "b"} "x"', ["a b x", "x"], ["b a x"]),
    ('"x" next_cue{"a", "b"}', ["x c a b"], ["x c b a", "a x"]),
    ('"x" not_next_cue{"a", "b"}', ["x b a", "x"], ["x a b"]),
    ('at_start "x"', ["x a", "uh um x"], ["a x"]),
    ('not_at_start "x"', ["a x"], ["x"]),
    ('"x" at_end', ["a x.", "x uh"], ["x a"]),
    ('"x" not_at_end', ["x a"], ["x"]),
    ('"x" followed_by{_t}\n_t: "a" not_followed_by{at_end}', ["x a b"], ["x a"]),
]


@pytest.mark.parametrize(("body", "holds", "fails"), CONDITIONS)
def test_conditions(body, holds, fails):
    names = [
        "followed_by",
        "preceded_by",
        "earlier",
        "later",
        "last_cue",
        "next_cue",
        "at_start",
        "at_end",
    ]
    parser = domain(f"%import conditions ({', '.join(f'{n}, not_{n}' for n in names)})\ns: {body}")
    assert [values(parser, text) for text in holds] == [["s=x"]] * len(holds)
    assert [values(parser, text) for text in fails] == [[]] * len(fails)


def test_a_bundled_file_hides_none_of_the_users_own(write):
    write("parts.lark", 'part: "wheel"')
    write("top.lark", '%import parts (part)\ns: "new" part')
    parser = slotnet.load(write("top.yaml", "{grammar: top.lark, frames: {f: {slots: s}}}"))
    assert parser.parse("new wheel").frames[0].values == {"s": {"part": "wheel"}}
