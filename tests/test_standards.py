"""Importing SRGS and JSGF."""

import socket
from decimal import Decimal

import pytest

import slotnet
from helpers import run
from slotnet.formats.standards.importing import import_jsgf, import_srgs

ABNF = "#ABNF 1.0 UTF-8;\nlanguage en;\nroot $main;\n"
SISR = ABNF + "tag-format <semantics/1.0>;\n"
JSGF = "#JSGF V1.0;\ngrammar own;\n"
XML = (
    '<grammar xmlns="http://www.w3.org/2001/06/grammar" version="1.0" xml:lang="en" root="main">\n'
)


class Imported:
    def __init__(self, path, **options):
        convert = import_jsgf if path.suffix == ".jsgf" else import_srgs
        self.warnings = convert(path, path.parent / "out", overwrite=True, **options)
        self.parser = slotnet.load(path.parent / "out", cache=False)

    def values(self, text):
        parse = self.parser.parse(text, method="precise")
        assert parse.is_good == bool(parse.frames)
        return parse.frames[0].values if parse.frames else None

    def accepted(self, *texts):
        return [text for text in texts if self.values(text) is not None]


@pytest.fixture
def imported(tmp_path):
    def convert(text, others=None, **options):
        name = "main.jsgf" if "#JSGF" in str(text) else "main.gram"
        for file, content in {name: text, **(others or {})}.items():
            (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / file).write_bytes(content.encode() if isinstance(content, str) else content)
        return Imported(tmp_path / name, **options)

    return convert


def xml(rules, before=""):
    return f"{before}{XML}{rules}\n</grammar>"


@pytest.mark.parametrize(
    "grammar",
    [
        ABNF + '$main = [please] (ring | "call up") $who <1-2> $NULL | $VOID stop;\n$who = al|bo;',
        JSGF + 'public <main> = [please] (ring | "call up") <who> [<who>] | <VOID>;<who> = al|bo;',
        xml(
            """<rule id="main"><example>ring</example><item repeat="0-1">please</item>
            <one-of><item>ring</item><item><token>call up</token></item></one-of>
            <item repeat="1-2"><ruleref uri="#who"/></item><ruleref special="NULL"/></rule>
            <rule id="who"><one-of><item>al</item><item>bo</item></one-of></rule>"""
        ),
    ],
)
def test_the_three_forms_accept_just_their_sentences(imported, grammar):
    good = ["ring al", "Please call up Bo, Al.", "ring al al"]
    bad = ["ring", "ring al bo al", "uh ring al", "ring ring al", "ring al ring bo", "stop", ""]
    bad += ["ring al no bo", "ring al's", "ring al and ring bo", "ring ál"]
    domain = imported(grammar)
    assert domain.accepted(*good, *bad) == good
    assert domain.values("ring bo al") == {"who": ["bo", "al"]}


def test_no_word_is_respelt(imported):
    domain = imported(ABNF + "$main = rätt | can't | wifi | two | 3;")
    texts = ["RÄTT", "ratt", "cant", "can\u2019t", "wi-fi", "2", "three"]
    assert domain.accepted(*texts) == ["RÄTT", "can\u2019t"]


def test_the_keys_of_a_telephone(imported):
    head = "#ABNF 1.0;\nmode dtmf;\nroot $main;\n"
    texts = ["1 2 #", "1 * 2 #", "1 2", "* 9", "9"]
    assert imported(head + "$main = 1 2 pound | star 9;").accepted(*texts) == ["1 2 #", "* 9"]
    assert imported(head + "$main = 12 #;").accepted(*texts) == ["1 2 #"]


def test_garbage_recursion_and_long_repeats(imported):
    rules = "$main = $GARBAGE help | $nest | $left | go <3-900000>;\n"
    domain = imported(ABNF + rules + "$nest = in [$nest] out;\n$left = $left more | some;")
    good = ["help", "do please help", "in in out out", "some more more", "go " * 150]
    assert domain.accepted(*good, "help me", "in in out", "more", "go go") == good


@pytest.mark.parametrize(
    ("rules", "text", "values"),
    [
        ("$main = yes {out=true} | no {out=false};", "no", {"main": False}),
        ("$main = a {out=-1.5} | b {out=7} | c;", "a", {"main": Decimal("-1.5")}),
        ("$main = a {out=-1.5} | b {out=7} | c;", "c", {"main": "c"}),
        ("$main = {out='it\\'s \\u00e9'} a b;", "a b", {"main": "it's é"}),
        ('$main = yes [sir {out="polite"}];', "yes", {"main": "yes"}),
        ('$main = yes [sir {out="polite"}];', "yes sir", {"main": "polite"}),
        ('$main = (a {out="A"} | b {out="B"})<1->;', "a b", {"main": "B"}),
        (
            "$main = from $city {out.origin=rules.city} to $city {out.goal=rules.latest()};"
            '$city = "new york" {out="NYC"} | reno;',
            "from reno to new york",
            {"origin": "reno", "goal": "NYC"},
        ),
        (
            "$main = [$n] [$c] {out.n=rules.n; out.c=rules['c'];}; $n = two {out=2}; $c = red;",
            "red",
            {"c": "red"},
        ),
        (
            "$main = $n (euros {out.price=rules.n} | days {out.stay=rules.n}); $n = two {out=2};",
            "two days",
            {"stay": 2},
        ),
        ('$main = cola {out.kind="soda"; out.count=1};', "cola", {"kind": "soda", "count": 1}),
        ('$main = cola {!{ out = {a: "x;y", "b": 1} }!};', "cola", {"a": "x;y", "b": 1}),
        ('$main = {out.size="M"} a [big {out.size="L"}] tea;', "a tea", {"size": "M"}),
        ('$main = {out.size="M"} a [big {out.size="L"}] tea;', "a big tea", {"size": "L"}),
        ('$main = a {out.size="M"} [big {out.size="L"}] tea;', "a big tea", {"size": "L"}),
        ("$main = {out.a=0; out.b=0} x [y {out.a=1; out.b=1}];", "x y", {"a": 1, "b": 1}),
        ("$main = {out.a=0; out.b=0} x [y {out.a=1; out.b=1}];", "x", {"a": 0, "b": 0}),
        ("$main = [a {out.j=1; out.k=1}] [b {out.j=2; out.k=2}];", "a b", {"j": 2, "k": 2}),
        ("$main = $n {out.k=rules.n} {out.k=2}; $n = one {out=1};", "one", {"k": 2}),
        ('$main = $s tea {out.s=rules.s}; $s = {out="M"} | big {out="L"};', "tea", {"s": "M"}),
        ('$main = $s tea {out.s=rules.s}; $s = [{out="M"} | big];', "tea", {"s": "M"}),
        ('$main = $s tea {out.s=rules.s}; $s = [{out="M"} | big];', "big tea", {"s": "big"}),
        ('$main = $s tea {out.s=rules.s}; $s = [{out="M"}] [big {out="L"}];', "tea", {"s": "M"}),
        (
            "$main = $d {out.drink=rules.d}; $d = $k {out=new Object(); out.kind=rules.k}; $k=tea;",
            "tea",
            {"drink.kind": "tea"},
        ),
        ("$main = $d {out.x=rules.d.b}; $d = p {out.a=1} q {out.b=2};", "p q", {"x": 2}),
        ("$main = $d {out=rules.d}; $d = p {out.a=1} q {out.b=2};", "p q", {"a": 1, "b": 2}),
        ("$main = $w {out.v=rules.w}; $w = the $n; $n = one {out=1};", "the one", {"v": 1}),
        ("$main = $n {out.said=meta.n.text}; $n = one {out=1};", "one", {"said": "one"}),
        ("$main = a b {out.all=meta.current().text};", "a b", {"all": "a b"}),
        ("$main = $n {$.v = $n; // no more\n $.w = 1}; $n = one {$=1};", "one", {"v": 1, "w": 1}),
        ("$main = note $t {out.text=rules.t}; $t = $GARBAGE;", "note buy Jam", {"text": "buy Jam"}),
        (
            "$main = $do the $it; $do = shut {out='close'}; $it = door;",
            "shut the door",
            {"do": "close", "it": "door"},
        ),
    ],
)
def test_plain_assignments_become_values(imported, rules, text, values):
    domain = imported(SISR + rules)
    assert (domain.values(text), domain.warnings) == (values, [])


def test_literal_tags(imported):
    literals = ABNF + "tag-format <semantics/1.0-literals>;\n$main = a {x = 1} | b { 007 };"
    assert [imported(literals).values(one) for one in "ab"] == [{"main": "x = 1"}, {"main": "007"}]
    rules = "public <do> = (open {OPEN} | shut {a\\}b}) (it {IT} | <room>) [now {when=soon}];"
    domain = imported(JSGF + rules + "<room> = hall {H} | den;")
    assert domain.values("open it") == {"do": ["OPEN", "IT"]}
    assert domain.values("shut hall now") == {"do": ["a}b"], "room": "H", "when": "soon"}


def test_a_vendors_format_reads_properties_of_rules_and_takes_no_variable_for_text(imported):
    rules = """tag-format <swi-semantics/1.0>;
        $main = to $c {goal = c.V} [by $d {how = d.SWI_literal}]
            {n = 1; n += 2; copy = goal; pi = Math.PI};
        $c = rome {V = 'FCO'}; $d = night train;"""
    domain = imported(ABNF + rules)
    assert domain.values("to rome by night train") == {"goal": "FCO", "how": "night train"}
    unread = [one.partition("not run: ")[2] for one in domain.warnings]
    assert unread == ["n += 2", "copy = goal", "pi = Math.PI"]


def test_a_constant_is_a_slot_over_its_words(imported):
    domain = imported(SISR + "$main = to $c {out.city=rules.c}; $c = bean town {out='BOS'} | reno;")
    (slot,) = domain.parser.parse("to bean town").frames[0].slots
    assert (slot.name, slot.value, slot.text) == ("city", "BOS", "bean town")


def test_other_script_is_reported_at_its_line_and_gives_no_wrong_value(imported):
    rules = """$main = $pin {out.pin = rules.pin} [$pin {out.sure = true;
        out.more.push(rules.pin);
        if (rules.pin > 3)
            out.big = true}];
        $pin = {out = ""} ($digit {out += rules.digit})<2>;
        $digit = one {out = 1} | two {out = 2};"""
    domain = imported(SISR + rules)
    assert domain.values("one two two one") == {"pin": "one two", "sure": True}
    assert [(one.split(":")[1], one.partition("not run: ")[2]) for one in domain.warnings] == [
        ("6", "out.more.push(rules.pin)"),
        ("7", "if (rules.pin > 3)"),
        ("8", "out.big = true"),
        ("9", "out += rules.digit"),
    ]


def test_values_that_cannot_be_given_are_reported(imported):
    twice = imported(SISR + "$main = $a {out.x=rules.a; out.y=rules.a}; $a = word;")
    assert twice.values("word") == {"x": "word"}
    assert "'y' is not given" in twice.warnings[0]
    late = imported(
        SISR + "$main = $a {out.k=rules.a} [b {out.j=2; out.k=2}] [c {out.k=3}]; $a = word;"
    )
    assert "a value of 'k' is lost" in late.warnings[0]
    endless = imported(SISR + "$main = a {out.v=1} [$main {out.next=rules.main}];")
    assert endless.values("a a") == {"v": 1, "next.v": 1}
    assert endless.values("a " * 20) and "nest deepest" in endless.warnings[0]


@pytest.mark.parametrize(
    "grammar",
    [
        SISR + "$main = /0.5/ $x {out='rare'} | $x {out='plain'} | /3/ $x {out='usual'}; $x = a;",
        SISR + "$main = /2/ a {out='rare'} | /10/ a {out='usual'} | /10/ a {out='later'};",
        JSGF + "public <main> = /1/ a {rare} | /1e2/ a {usual} | /0/ b;",
        xml(
            """<rule id="main"><one-of><item weight=".2">a<tag>rare</tag></item>
            <item>a<tag>usual</tag></item></one-of></rule>"""
        ),
    ],
)
def test_the_heaviest_alternative_wins(imported, grammar):
    domain = imported(grammar)
    assert (domain.values("a"), domain.values("b")) == ({"main": "usual"}, None)


def test_the_root_or_the_rules_asked_for_become_frames(imported):
    rules = "$main = a;\npublic $help = b;\npublic $stop = c;"
    assert imported(ABNF + rules).parser.frame_names == ["main"]
    assert imported(ABNF + rules, rules=["stop", "main"]).parser.frame_names == ["stop", "main"]
    assert imported(ABNF.replace("root $main;", "") + rules).accepted(*"abc") == ["b", "c"]
    with pytest.raises(slotnet.InputError, match="did you mean 'help'"):
        imported(ABNF + rules, rules=["hepl"])


def test_local_references_are_followed(imported):
    others = {
        "lib/my towns.grxml": xml(
            '<rule id="main">reno</rule><rule id="back" scope="public">then'
            ' <ruleref uri="../main.gram"/></rule>'
        )
    }
    rules = "base <lib/>;\n$main = to $<my%20towns.grxml> [$<my%20towns.grxml#back>];"
    assert imported(ABNF + rules, others).accepted("to reno then to reno", "to reno then")
    others = {
        "com/acme/polite.gram": "#JSGF V1.0;\ngrammar com.acme.polite;\npublic <end> = thanks;",
        "digits.jsgf": "#JSGF V1.0;\ngrammar digits;\npublic <one> = <end>; <end> = uno;",
    }
    rules = "import <com.acme.polite.*>;\npublic <a> = <digits.one> <end> <polite.end> <own.b>;"
    domain = imported(JSGF + rules + "<b> = bye;", others)
    assert domain.accepted("uno thanks thanks bye", "thanks") == ["uno thanks thanks bye"]


def test_no_address_dtd_or_entity_is_opened(imported, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        address = f"http://127.0.0.1:{server.getsockname()[1]}/"
        doctype = f'<!DOCTYPE grammar SYSTEM "{address}g.dtd" [<!ENTITY own "hello">%s]>'
        rule = '<rule id="main">&own;%s</rule>'
        assert imported(xml(rule % "", doctype % "")).accepted("hello")
        (tmp_path / "word.txt").write_text("word")
        for text, message in [
            (xml(rule % "&e;", doctype % f'<!ENTITY e SYSTEM "{address}">'), "never opened"),
            (xml(rule % "&e;", doctype % '<!ENTITY e SYSTEM "word.txt">'), "never opened"),
            (xml(rule % "&unknown;", doctype % ""), "never opened"),
            (ABNF + f"$main = $<{address}a.gram>;", "none is ever opened"),
            (ABNF + f"base <{address}>;\n$main = $<main.gram>;", "none is ever opened"),
            (ABNF + "$main = $<//127.0.0.1/a.gram>;", "none is ever opened"),
        ]:
            with pytest.raises(slotnet.GrammarError, match=message):
                imported(text)
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize(
    ("declared", "encoding"),
    [("UTF-8", "utf-8-sig"), ("UTF-16", "utf-16"), ("ISO-8859-1", "latin-1"), ("UTF-16", "utf-8")],
)
def test_encodings_and_line_ends(imported, declared, encoding):
    abnf = ABNF.replace("UTF-8", declared) + "$main = sí;"
    tagged = xml('<rule id="main">sí</rule>', f'<?xml version="1.0" encoding="{declared}"?>\n')
    for text in abnf, tagged:
        assert imported(text.replace("\n", "\r\n").encode(encoding)).accepted("sí")


_ENTITIES = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))


@pytest.mark.parametrize(
    ("grammar", "line", "message"),
    [
        ("#ABNF 2.0;\n", 1, "no header of SRGS"),
        ("#ABNF 1.0;\n$main = a;", 1, "must name its language"),
        (ABNF + "root $b;", 4, "declared twice"),
        (ABNF + "$other = a;", 3, "no rule named 'main'"),
        (ABNF + "$main = a;\n$unused = $mian;", 5, "did you mean 'main'"),
        (ABNF + "$main = a;\n$main = b;", 5, "defined twice"),
        (ABNF + "$main = a*;", 4, "to repeat, write"),
        (ABNF + "$main = a <3-2>;", 4, "no count of repeats"),
        (ABNF + "$main = (a\n| b;", 5, "line 4 opens it"),
        (ABNF + "$main = a /* b;", 4, "never ends"),
        (ABNF + "$main = $<nowhere.gram>;", 4, "cannot read"),
        (ABNF + "$main = $<.>;", 4, "no ordinary file"),
        (ABNF + "$main = $<builtin:date>;", 4, "another platform"),
        (ABNF + "$main = $<main.gram#main>;", 4, "is private"),
        (ABNF + "$main = " + "(" * 500, 4, "nests more than"),
        ((ABNF + "$main = sí;").encode("latin-1"), 4, "not UTF-8"),
        (xml('<rule id="main">\n<item></rule>'), 3, "bad XML"),
        (xml('<rule id="main">\n<oneof/></rule>'), 3, "did you mean 'one-of'"),
        (xml('<rule id="main"><one-of>a</one-of></rule>'), 2, "words of its own"),
        (xml("&e9;", f'<!DOCTYPE grammar [<!ENTITY e0 "many words">{_ENTITIES}]>'), 2, "too much"),
        (JSGF + "public <a> = b\npublic <c> = d;", 4, "is a ';'"),
        (JSGF + "import <lost.*>;", 3, "no grammar named 'lost'"),
        ("#JSGF V1.0\ngrammar own;", 2, "expected ';'"),
        (JSGF + "<a> = b;", 1, "no rule is public"),
    ],
)
def test_a_fault_names_its_line(imported, tmp_path, grammar, line, message):
    with pytest.raises(slotnet.GrammarError, match=message) as fault:
        imported(grammar)
    assert fault.value.line == line
    assert not (tmp_path / "out").exists()


def test_the_command_warns_and_overwrites_nothing(tmp_path):
    (tmp_path / "a.gram").write_text(SISR + "$main = a {out = f()};")
    done = run("import", "srgs", tmp_path / "a.gram", "--out", tmp_path / "out")
    assert done.returncode == 0 and "a.gram:5:11: warning: not run: out = f()" in done.stderr
    again = run("import", "srgs", tmp_path / "a.gram", "--out", tmp_path / "out")
    assert again.returncode == 1 and "exists" in again.stderr
