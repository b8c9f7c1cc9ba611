"""Exporting JSGF, as PocketSphinx reads it and as it imports again."""

from itertools import product
from pathlib import Path

import pocketsphinx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import slotnet
from helpers import ROOT, run
from slotnet.formats.standards.exporting import export_jsgf
from slotnet.formats.standards.importing import import_jsgf

SENTENCES = "frames: {f: {sentences: <_s>}}"


class Recogniser:
    """It accepts what PocketSphinx's automaton of the exported grammar does."""

    def __init__(self, folder, domain, **options):
        self.exported = export_jsgf(domain, **options)
        self.file = folder / "out.jsgf"
        self.file.write_text(self.exported.text, encoding="utf-8")
        grammar = pocketsphinx.Jsgf(str(self.file))
        top = grammar.get_rule(f"{grammar.get_name()}.utterance")
        self._automaton = grammar.build_fsg(top, pocketsphinx.LogMath(), 1.0)

    def accepted(self, *texts):
        return [text for text in texts if self._automaton.accept(text)]

    def tells(self, *words):
        """Whether one note has all these words, and the file's comments have them too."""
        lines = self.exported.text.splitlines()
        comments = " ".join(line[2:].strip() for line in lines if line.startswith("//"))
        is_noted = any(all(word in note for word in words) for note in self.exported.notes)
        return is_noted and all(word in comments for word in words)

    def decoder(self):
        return pocketsphinx.Decoder(jsgf=str(self.file), bestpath=False, loglevel="FATAL")


def recogniser(folder, grammar, frames=SENTENCES, **options):
    (folder / "own.lark").write_text(grammar, encoding="utf-8")
    (folder / "frames.yaml").write_text(f"grammar: own.lark\n{frames}", encoding="utf-8")
    return Recogniser(folder, folder, **options)


@pytest.fixture
def exported(tmp_path):
    return lambda *files, **options: recogniser(tmp_path, *files, **options)


def test_plain_sentences_are_exported_as_they_are(exported):
    sphinx = exported(
        '_s: "Please"? "brew" size~0..2 both{DRINK}\nboth{one}: one ("and" one)*\n'
        'size: "small" | "extra-large"\nDRINK: "tea" | /coffees?/ | "o\'clock"'
    )
    good = ["brew tea", "please brew extra large small coffees and o'clock and tea"]
    assert sphinx.accepted(*good, "brew", "tea", "brew small small small tea", "") == good
    assert sphinx.exported.notes == []


def test_digits_are_said_as_the_parser_reads_them(exported, tmp_path):
    frames = SENTENCES + "\nlists: {room: [Lamp2, R&D]}\nranges: {level: {from: 20, to: 22}}"
    sphinx = exported('%declare room level\n_s: "route 66" | "50%" | "4a" | room | level', frames)
    good = ["route sixty six", "fifty percent", "lamp two", "r and d", "twenty one"]
    assert sphinx.accepted(*good, "route 66", "twenty three", "21") == good
    assert all(slotnet.load(tmp_path).parse(text, method="precise").frames for text in good)
    assert sphinx.tells("as they are said", "route 66") and sphinx.tells("cannot say", "4a")


def test_what_is_loosened_is_told(exported):
    grammar = (
        "%import conditions (at_start)\n%import wildcards (_any_words)\n%import parts (_join)\n"
        '_s: "call" at_start | "play" title | "gate" /\\d+/ | "day" /[1-7]/ | nest | "a" "," "b"\n'
        '  | "light" (_join "s")? "on" | left | "the" /[a-z]+ing/ | "go" "on"~2..900\n'
        'title: _any_words\nnest: "in" nest? "out"\nleft: left "more" | "some"\n'
    )
    sphinx = exported(grammar, words=["Yellow submarine"])
    good = ["call", "play the yellow submarine", "gate one hundred twelve", "day six", "a b"]
    good += ["in in out out", "in out out", "lights on", "some more more", "the morning", "go on"]
    assert sphinx.accepted(*good, "day eight", "play", "more", "the yellow") == good
    for words in [
        ("conditions", "_s"),
        ("wildcards", "title"),
        ("number words", "/[1-7]/", "/\\d+/"),
        ("patterns read only", "ing/"),
        ("centre recursion", "nest"),
        ("same sentences", "left"),
        ("punctuation",),
        ("counted repeats",),
    ]:
        assert sphinx.tells(*words)


def test_slots_come_in_any_order_among_common_words(tmp_path):
    sphinx = Recogniser(tmp_path, ROOT / "examples/cafe", frames=["price"])
    good = ["how much is a large tea", "cocoa small"]
    assert sphinx.accepted(*good, "a large elephant", "tea with honey") == good
    assert sphinx.tells("no sentences", "price") and sphinx.tells("bestpath")


def test_lists_are_filled_as_at_run_time(exported):
    grammar = '%declare _NAME\n_s: "call" _NAME | "stop"'
    assert exported(grammar).tells("until run time", "_NAME")
    sphinx = exported(grammar, lists={"name": {"Ann Lee": ["my sister"]}})
    assert sphinx.accepted("call ann lee", "call my sister", "call") == [
        "call ann lee",
        "call my sister",
    ]
    with pytest.raises(slotnet.InputError, match=r"(?s)nothing .* can be said.*_NAME"):
        exported('%declare _NAME\n_s: "call" _NAME')


def test_words_that_the_dictionary_lacks(exported, tmp_path):
    grammar = '_s: "a" ("zorblatte" | "tea" | "Zürich")'
    kept = exported(grammar)
    assert kept.exported.unknown_words == ["zorblatte"] and kept.tells("--drop-unknown")
    assert kept.accepted("a zorblatte", "a zurich") == ["a zorblatte", "a zurich"]
    dropped = exported(grammar, drop_unknown=True)
    assert dropped.decoder() and dropped.accepted("a zorblatte", "a tea") == ["a tea"]
    (tmp_path / "own.dict").write_text(";; mine\nA AH\nA(2) EY\nZORBLATTE Z AO R\n")
    own = exported(grammar, dictionary=tmp_path / "own.dict", drop_unknown=True)
    assert own.accepted("A ZORBLATTE", "A tea") == ["A ZORBLATTE"]


@pytest.mark.parametrize(
    ("domain", "language", "text"),
    [
        ("atis", None, "show me flights from boston to denver on july twenty first"),
        ("flights", None, "two tickets to paris next friday"),
        ("restaurant", None, "i want cheap thai food in the north"),
        ("scheduling", None, "set an alarm for seven thirty"),
        ("scheduling", "es", "pon una alarma a las siete"),
        (ROOT / "examples/cafe", None, "two large teas with honey"),
        (ROOT / "examples/pizza", None, "a small pizza with ham but no onions"),
    ],
)
def test_every_domain_loads(tmp_path, domain, language, text):
    options = {"language": language, "drop_unknown": not language, "size": 60_000}
    sphinx = Recogniser(tmp_path, domain, **options)
    assert sphinx.accepted(text, f"{text} elephant") == [text]
    assert language or sphinx.decoder()


def test_the_command(tmp_path):
    (tmp_path / "more.txt").write_text("Mocha | chocolate coffee\n")
    drinks = f"drink={tmp_path / 'more.txt'}"
    done = run("export", "jsgf", ROOT / "examples/cafe", "--frame", "price", "--list", drinks)
    assert done.stdout.startswith("#JSGF V1.0") and "chocolate coffee" in done.stdout
    assert done.stderr.startswith("note: frames with no sentences")
    wrong = run("export", "jsgf", ROOT / "examples/cafe", "--frame", "prize")
    assert (wrong.returncode, wrong.stdout) == (1, "") and "did you mean 'price'" in wrong.stderr


_expressions = st.recursive(
    st.sampled_from(['"a"', '"b"', '"c"', '"a b"', "_s", "x", "y", "()"]),
    lambda inner: (
        st.lists(inner, min_size=2, max_size=3).map(" ".join)
        | st.lists(inner, min_size=2, max_size=3).map(lambda some: f"({' | '.join(some)})")
        | st.builds("({}){}".format, inner, st.sampled_from(["?", "*", "+", "~2", "~1..2"]))
    ),
    max_leaves=5,
)
_TEXTS = [" ".join(words) for size in range(1, 5) for words in product("abc", repeat=size)]


def _accepted_by(folder):
    parser = slotnet.load(folder, cache=False)
    return [text for text in _TEXTS if parser.parse(text, method="precise").frames]


@settings(max_examples=40, deadline=None)
@given(bodies=st.tuples(*[_expressions] * 3), size=st.sampled_from([None, None, 30]))
def test_an_export_has_the_domains_sentences_and_imports_again(tmp_path_factory, bodies, size):
    folder = Path(tmp_path_factory.mktemp("round"))
    grammar = '_s: {} | "c" x\nx: {} | "a"\ny: {}'.format(*bodies)
    sphinx = recogniser(folder, grammar, f"{SENTENCES}\nranking: hassil\nlanguage: none", size=size)
    own, heard = _accepted_by(folder), sphinx.accepted(*_TEXTS)
    is_loosened = sphinx.tells("centre") or sphinx.tells("--size")
    assert set(own) <= set(heard) if is_loosened else own == heard
    import_jsgf(sphinx.file, folder / "again")
    assert _accepted_by(folder / "again") == heard
