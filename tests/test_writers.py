"""Whatever text the writers of Lark and YAML are given comes back when the file is read."""

import re

import lark
import pytest
import yaml
from hypothesis import example, given
from hypothesis import strategies as st

import slotnet
from helpers import domain, values
from slotnet.grammar import lark_writer, rules
from slotnet.grammar.files import source_of
from slotnet.grammar.lark_writer import Alternative, LarkNames, quoted, rule_text, written
from slotnet.grammar.reader import read_statements
from slotnet.grammar.yaml_nodes import read_yaml
from slotnet.grammar.yaml_writer import Commented, Rows, block, inline, yaml_file

AWKWARD = [*"\\\"'/|()[]{}#:,-?*&!%@`~ \t\n\r\0\b\x1b\x7f\x85\xa0\u2028\u202e\ufeff\uffff"]
AWKWARD += ["//", "'''", "\\n", "\\x41", "<<", "no", "007", "---", ": ", " #", "é", "\U0010ffff"]
PIECES = st.sampled_from(AWKWARD) | st.characters(codec="utf-8") | st.just("a long word " * 4)
TEXTS = st.lists(PIECES, min_size=1, max_size=6).map("".join)
COMMENTS = st.lists(TEXTS, max_size=2)


def saved(text):
    return source_of("saved", text.encode().decode())


def statements(text):
    return read_statements(saved(text))


@given(st.lists(st.tuples(st.lists(TEXTS, min_size=1, max_size=4), COMMENTS), min_size=1), TEXTS)
def test_strings_come_back_whatever_the_comments_and_the_wrapping(rows, title):
    name = LarkNames().new(title)
    alternatives = [
        Alternative(" ".join(map(quoted, texts)), comments, "".join(comments))
        for texts, comments in rows
    ]
    grammar = lark_writer.file_text([lark_writer.comment(title), rule_text(name, alternatives)])
    (rule,) = statements(grammar)
    read = [
        [one.text for one, _ in rules.walk([alternative]) if isinstance(one, rules.Phrase)]
        for alternative in rule.alternatives
    ]
    assert (rule.name, read) == (name, [texts for texts, _ in rows])
    theirs = lark.Lark(grammar, start=name)
    text_of = {terminal.name: terminal.pattern.value for terminal in theirs.terminals}
    read = {tuple(text_of[symbol.name] for symbol in one.expansion) for one in theirs.rules}
    assert read == {tuple(texts) for texts, _ in rows}


@given(st.text("ab/\\\"'.()|# é", min_size=1))
def test_a_pattern_matches_what_its_regular_expression_did(text):
    grammar = rule_text("start", [" ".join([lark_writer.written_pattern(re.escape(text))] * 30)])
    patterns = statements(grammar)[0].alternatives[0].items
    assert [bool(re.fullmatch(one.regex, text)) for one in patterns] == [True] * 30
    assert lark.Lark(grammar, parser="lalr").parse(text * 30).children == [text] * 30


@pytest.mark.parametrize(("least", "most"), [(0, 1), (1, 1), (0, None), (2, None), (2, 2), (1, 3)])
def test_an_item_repeats_as_often_as_asked(least, most):
    item = lark_writer.repeated(quoted("a"), least, most)
    grammar = rule_text("start", [lark_writer.sequence([quoted("x"), item, quoted(""), '"y"'])])
    ours = domain(grammar, "start", "language: none")
    theirs = lark.Lark(grammar + '\n%ignore " "')
    for count in range(5):
        text = " ".join(["x", *"a" * count, "y"])
        is_wanted = least <= count <= (most or count)
        assert bool(ours.parse(text).frames) == is_wanted
        if is_wanted:
            assert theirs.parse(text).data == "start"
        else:
            with pytest.raises(lark.UnexpectedInput):
                theirs.parse(text)


def test_words_are_joined_but_punctuation_still_counts():
    alternative = lark_writer.sequence(map(quoted, ["is", "it", "?"]))
    assert alternative == '"is it" "?"'
    assert values(domain(rule_text("s", [alternative])), "is it ?") == ["s=is it ?"]


def test_an_expression_is_spelt_as_it_was_read():
    body = r'"a\"\\\x08"? (b | /c\/d/x)+ e{f, "g"}~2..3 -> h'
    assert written(statements(f"s: {body}")[0].alternatives[0]) == body


@given(st.lists(TEXTS | st.sampled_from(["a", "A", "a 2", "a_2", "1", "時"]), max_size=40))
def test_any_texts_give_distinct_names_that_can_be_declared_and_imported(texts):
    names = LarkNames(["a"])
    given_out = [names.new(text) for text in texts]
    assert len({"a", *given_out}) == 1 + len(texts)
    declared = lark_writer.declare_lines(name.upper() for name in given_out)
    assert [rule.name.lower() for rule in statements("\n".join(declared))] == given_out
    renamed = {name: f"_{name}" for name in given_out[::3]}
    imports = statements("\n".join(lark_writer.import_lines(".other", given_out, renamed)))
    local = {one.name: one.local_name for statement in imports for one in statement.names}
    assert local == {name: name for name in given_out} | renamed
    assert lark.Lark("\n".join([*declared, rule_text("start", ['"x"'])])).parse("x")


SCALARS = TEXTS | st.builds(Commented, TEXTS, COMMENTS)
DATA = st.recursive(
    SCALARS,
    lambda inner: (
        st.lists(inner, min_size=1, max_size=4)
        | st.lists(inner, min_size=1, max_size=4).map(Rows)
        | st.dictionaries(SCALARS, inner, min_size=1, max_size=4)
    ),
    max_leaves=8,
)


def plain(item):
    if item.is_mapping:
        return {key.text: plain(value) for key, value in item.pairs()}
    return item.text if item.is_text else list(map(plain, item.items()))


@given(st.dictionaries(SCALARS, DATA, min_size=1, max_size=3), COMMENTS)
@example({"<<": "<<", "k" * 2000: ["a\x85b"]}, ["\n- x"])
def test_data_comes_back_from_yaml(data, comments):
    texts = [
        yaml_file(data, comments, comments),
        inline(data),
        f"  {block(data, 2)}",
    ]
    for text in texts:
        assert plain(read_yaml(saved(text))) == data
        assert yaml.load(text, yaml.BaseLoader) == data
    assert "\n" not in inline(data)


def test_yaml_is_laid_out_for_people():
    cities = [f"the city number {number}" for number in range(6)]
    slots = Rows([Commented("s", ["Where to"])])
    keys = {"lists": {"CITY": cities}, "names": {}, "frames": {"no": {"slots": slots}}}
    text = yaml_file(keys | {"priorities": {"s": 2}}, ["Trips"])
    assert text.split("\n") == [
        "# Trips",
        "",
        "lists:",
        "  CITY: [the city number 0, the city number 1, the city number 2, the city number 3,",
        "    the city number 4, the city number 5]",
        "",
        "frames:",
        "  no:",
        "    slots:",
        "      # Where to",
        "      - s",
        "",
        "priorities:",
        "  s: 2",
        "",
    ]
    parser = slotnet.load(grammar='%declare CITY\ns: "to" CITY', frames=text + "ranking: words")
    assert [frame.name for frame in parser.parse("to the city number 5").frames] == ["no"]
