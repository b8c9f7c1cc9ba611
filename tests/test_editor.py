"""`slotnet lsp`, as an editor meets it."""

import pytest
from lsprotocol import types
from pygls.exceptions import JsonRpcException

from editor_client import CURSOR, Editor
from helpers import ROOT, run
from slotnet.workbench import Bench, check, run_suite

SHOP = {
    "shop.yaml": """\
grammar: [rules/order.lark]
slot_sets:
  wishes: [drink, amount, extra]
default: order
frames:
  order:
    slots: [wishes, size, refusal, cup]
    negated_by: refusal
    evoked_by: ["<_asks>", order]
    defaults: {size: small}
  cup: {slots: [lid], started_by: a cup}
names: {size: Size}
lists: {_TOPPING: toppings.csv}
entries: {topping: [honey]}
nbest: {priors: {order.drink: 0.5}}
""",
    "rules/order.lark": """\
%import common.en.numbers (number)
%import .menu (drink, topping)
%import .menu.cup_size -> size
%extend drink: "cocoa"

_asks: "i want" | "a" drink "please"
_after{cue, thing}: cue thing
extra: _after{"with", topping}
amount: number "times" | number "dozen" -> dozens
refusal: "never"
lid: "lid"
""",
    "rules/order.values.yaml": 'compose:\n  amount: number\n  dozens: "number * 12"\n',
    "rules/menu.lark": """\
%declare _TOPPING
// What is poured.
drink: "tea" | "coffee"
topping: _TOPPING
cup_size: "small" | "large"
""",
    "toppings.csv": "Topping;price\nmilk;1\n",
    "shop.tests.yaml": """\
- text: large tea with milk
  frames:
    - order: {Size: large, drink: tea, extra.topping: milk}
- text: never cocoa with honey
  frames:
    - not_order:
        refusal: never
        drink: cocoa
        extra: {topping: honey}
        Size: small
- text: two dozen
  values: {dozens: 24, Size: small}
""",
    "other/frames.yaml": "{grammar: bar.lark, frames: {order: {slots: drink}}}",
    "other/bar.lark": 'drink: "beer"\n',
}
ORDER, MENU, SUITE = "rules/order.lark", "rules/menu.lark", "shop.tests.yaml"


@pytest.fixture(scope="module")
def server():
    editor = Editor()
    yield editor
    assert (editor.complaints, editor.leave()) == ([], 0)


@pytest.fixture
def editor(server, tmp_path):
    server.enter(tmp_path / "a café", SHOP)
    return server


def is_empty(found):
    return not found


def faults(folder):
    failures = run_suite(Bench(folder / "shop.yaml").parser, folder / SUITE).failures
    return [*map(str, check(folder / "shop.yaml")), *failures]


def test_the_example_is_sound(editor):
    assert faults(editor.folder) == []


def test_an_unsaved_edit_of_an_imported_file_is_reported_wherever_it_breaks(editor):
    editor.replace(MENU, 'drink: "tea"', "drinks: tee")
    found = editor.findings(MENU)
    assert found[f"{MENU}:3:tee"].startswith("no rule named 'tee'")
    assert "did you mean 'drinks'?" in editor.findings(ORDER, bool)[f"{ORDER}:2:drink"]
    assert "not run: their domain has errors" in str(editor.findings(SUITE, bool))
    editor.close(MENU)
    for name in MENU, ORDER, SUITE:
        assert editor.findings(name, is_empty) == {}


def test_each_broken_statement_is_reported_and_names_still_lead_somewhere(editor):
    editor.replace(ORDER, '"never"', '("never" drink')
    editor.replace(ORDER, '"lid"', 'topping "lid')
    assert sorted(editor.findings(ORDER).values()) == [
        "the line ends too soon; close the bracket with ')'",
        'this string does not end on its line; close it with "',
    ]
    assert editor.definition(ORDER, '"never" dr‸ink') == [f"{MENU}:3:drink"]
    assert editor.definition(ORDER, "lid: ‸topping") == [f"{MENU}:4:topping"]


def test_a_large_domain_gets_its_faults_and_its_warnings(editor):
    spare = "".join(f'spare{number}: "word"\n' for number in range(210))
    editor.open(ORDER, SHOP[ORDER].replace('"never"', "nevr") + spare)
    found = editor.findings(ORDER, lambda found: len(found) > 1)
    assert "no rule named 'nevr'" in found[f"{ORDER}:10:nevr"]
    assert sum("unused" in message for message in found.values()) == 210


def test_a_grammar_is_checked_with_no_frames_file_or_a_broken_one(editor):
    editor.open("new/alone.lark", 'a: b | "x" | "x"\nidle: "y"\n')
    assert list(editor.findings("new/alone.lark")) == ["new/alone.lark:1:b", 'new/alone.lark:1:"x"']
    editor.replace("shop.yaml", "amount, extra]", "amount, extra")
    editor.replace(ORDER, '"lid"', "lit")
    assert "bad YAML" in str(editor.findings("shop.yaml"))
    assert list(editor.findings(ORDER)) == [f"{ORDER}:11:lit"]
    assert editor.definition("shop.yaml", "[l‸id]") == [f"{ORDER}:11:lid"]


def test_ties_are_reported_and_move_with_their_lines(editor):
    editor.replace(ORDER, '"never"', '"never" | "tea"')
    assert "tie on" in editor.findings(ORDER, bool)[f"{ORDER}:10:refusal"]
    editor.replace(ORDER, "_asks:", "\n_asks:")
    assert list(editor.findings(ORDER)) == [f"{ORDER}:11:refusal"]


def test_a_rule_is_unused_only_if_no_domain_uses_it(editor):
    editor.write("more.yaml", "{extends: shop.yaml, frames: {order: {slots: straw}}}")
    editor.replace(MENU, "topping:", 'straw: "straw"\nspoon: "spoon"\ntopping:')
    assert editor.findings(MENU, lambda found: len(found) == 1).keys() == {f"{MENU}:5:spoon"}


def test_tests_are_marked_at_their_lines_as_they_or_the_grammar_change(editor):
    editor.replace(SUITE, "drink: cocoa", "drink: tea")
    editor.replace(SUITE, "- text: two", "- coffee\n- text: two")
    failed, new = editor.findings(SUITE).items()
    assert failed == (
        f"{SUITE}:4:text: never cocoa with honey",
        "this test fails: expected drink = tea; found drink = cocoa",
    )
    assert (new[0], "new test gives frame order" in new[1]) == (f"{SUITE}:11:coffee", True)
    editor.close(SUITE)
    editor.replace(MENU, '"tea" | ', "")
    assert editor.findings(SUITE, lambda found: f"{SUITE}:1:text: large tea with milk" in found)


def test_word_lists_and_changes_on_disk_are_noticed(editor):
    editor.replace("toppings.csv", "milk;1", "milk;1;2")
    assert "more cells than the header" in str(editor.findings("toppings.csv"))
    editor.close("toppings.csv")
    editor.open("shop.yaml")
    assert editor.findings("shop.yaml") == {}
    editor.write(ORDER, SHOP[ORDER].replace("lid:", "top:"))
    assert "shop.yaml:11:lid" in editor.findings("shop.yaml", bool)


def test_a_file_may_be_open_through_a_link(editor):
    (editor.folder / "link").symlink_to("rules")
    editor.replace("link/menu.lark", '"tea"', "tee")
    assert list(editor.findings("link/menu.lark")) == ["link/menu.lark:3:tee"]
    assert editor.definition(ORDER, '"a" dr‸ink') == ["link/menu.lark:3:drink"]
    editor.close("link/menu.lark")
    assert editor.findings("link/menu.lark", is_empty) == {}


def test_other_yaml_is_left_alone(editor):
    others = {"ci.yaml": "extends: default\nrules: [", "film.yaml": "frames: {first: {at: 1}}"}
    for name, text in others.items():
        editor.open(name, text)
    editor.open(MENU)
    assert editor.findings(MENU) == {}
    assert [name for name in others if editor.uri(name) in editor.diagnostics] == []
    assert editor.completions("film.yaml", "{‸at") == {}


@pytest.mark.parametrize(
    ("name", "around", "expected"),
    [
        (ORDER, '"a" drink‸', f"{MENU}:3:drink"),
        (ORDER, "%extend ‸drink", f"{MENU}:3:drink"),
        (ORDER, "-> si‸ze", f"{MENU}:5:cup_size"),
        (ORDER, ".me‸nu (", f"{MENU}:1:"),
        (ORDER, "cue th‸ing\n", f"{ORDER}:7:thing"),
        (ORDER, "extra: _af‸ter", f"{ORDER}:7:_after"),
        ("rules/order.values.yaml", "doz‸ens", f"{ORDER}:9:dozens"),
        ("shop.yaml", "order.l‸ark", f"{ORDER}:1:"),
        ("shop.yaml", "toppings.‸csv", "toppings.csv:1:"),
        ("shop.yaml", "[wi‸shes", "shop.yaml:3:wishes"),
        ("shop.yaml", "c‸up]", "shop.yaml:11:cup"),
        ("shop.yaml", "<_a‸sks>", f"{ORDER}:6:_asks"),
        ("shop.yaml", "{top‸ping:", f"{MENU}:1:_TOPPING"),
        (SUITE, "Si‸ze", f"{MENU}:5:cup_size"),
        (SUITE, "extra.top‸ping", f"{MENU}:4:topping"),
        (SUITE, "not_or‸der", "shop.yaml:6:order"),
    ],
)
def test_definition(editor, name, around, expected):
    assert editor.definition(name, around) == [expected]


def test_a_definition_may_be_bundled_and_words_have_none(editor):
    (found,) = editor.definition("rules/order.values.yaml", '"num‸ber * 12')
    assert found.startswith(str(ROOT / "grammars/common/en/numbers.lark"))
    assert editor.definition(ORDER, '"l‸id"') == editor.definition("shop.yaml", " or‸der]") == []


def test_references_cross_files_and_imports_under_other_names(editor):
    assert editor.references(MENU, "cup_‸size", with_definitions=False) == [
        *(f"{ORDER}:3:cup_size", f"{ORDER}:3:size"),
        *(f"{SUITE}:3:Size", f"{SUITE}:10:Size", f"{SUITE}:12:Size"),
        *("shop.yaml:7:size", "shop.yaml:10:size", "shop.yaml:12:size"),
    ]
    assert editor.references("other/bar.lark", "‸drink") == [
        "other/bar.lark:1:drink",
        "other/frames.yaml:1:drink",
    ]


@pytest.mark.parametrize(
    ("name", "around", "new", "count"),
    [
        (MENU, "dr‸ink:", "beverage", 8),
        (SUITE, "{top‸ping: honey", "addition", 5),
        (MENU, "‸_TOPPING", "_ADDITION", 5),
        (MENU, "cup_‸size", "volume", 2),
        (ORDER, "-> ‸size", "volume", 4),
        (ORDER, "‸dozens", "twelves", 3),
        (ORDER, "{cue, ‸thing", "object", 2),
        (ORDER, "‸_after", "_behind", 2),
        (ORDER, "‸_asks", "_requests", 2),
        ("shop.yaml", "‸order:", "purchase", 5),
        ("shop.yaml", "‸wishes:", "longings", 2),
        ("shop.yaml", "‸cup:", "mug", 2),
    ],
)
def test_after_a_rename_the_domain_is_as_sound_as_before(editor, name, around, new, count):
    changed = editor.renamed(name, around, new)
    for file, text in changed.items():
        editor.write(file, text)
    assert "".join(changed.values()).lower().count(new.strip("_").lower()) == count
    assert faults(editor.folder) == []


def test_a_rename_reaches_formulas_and_every_language_of_shared_frames(editor):
    grammar = '%import common.en.numbers (number)\ncount: number\npairs: count "pairs"\n'
    formulas = "compose: {count: number, pairs: \"count * 2 or slot(count) or 'count'\"}"
    editor.write("socks/base.yaml", "frames: {buy: {slots: [count, pairs]}}")
    for code in "en", "es":
        editor.write(f"socks/{code}.yaml", f"extends: base.yaml\ngrammar: {code}.lark")
        editor.write(f"socks/{code}.lark", grammar)
    editor.write("socks/es.values.yaml", formulas)
    assert editor.renamed("socks/en.lark", "‸count:", "n") == {
        "socks/base.yaml": "frames: {buy: {slots: [n, pairs]}}",
        "socks/en.lark": grammar.replace("count", "n"),
        "socks/es.lark": grammar.replace("count", "n"),
        "socks/es.values.yaml": formulas.replace("count", "n", 3),
    }
    for new, message in ("from", "meaning of its own"), ("number", "two things"):
        with pytest.raises(JsonRpcException, match=message):
            editor.renamed("socks/en.lark", "‸count:", new)


def test_what_is_reported_as_one_slot_with_a_rule_is_renamed_with_it(editor):
    files = {
        "fly/a.lark": '%declare port\nend: "to" (town | port)\ntown: "rome"\nhome: "home"\n',
        "fly/a.yaml": "{grammar: a.lark, frames: {go: {slots: [end, home]}}, names: {home: end},\n"
        " lists: {port: ports.csv}, columns: {port: [town]}}",
        "fly/ports.csv": "name,town\nCiampino,rome\n",
        "fly/a.tests.yaml": "- {text: home, values: {end: home}}\n"
        "- {text: to ciampino, values: {end: {port: Ciampino, town: rome}}}",
    }
    for name, text in files.items():
        editor.write(name, text)
    for old, new in ("end", "goal"), ("town", "city"):
        expected = {name: text.replace(old, new) for name, text in files.items() if old in text}
        assert editor.renamed("fly/a.lark", f"‸{old}:", new) == expected
    editor.open("fly/a.lark", files["fly/a.lark"] + 'HI: "hello"')
    assert editor.findings("fly/a.lark") and "\nhello\n" in editor.hover("fly/a.lark", "‸HI")


@pytest.mark.parametrize(
    ("name", "around", "new", "message"),
    [
        (ORDER, "(‸number", "numeral", "installed or outside the workspace"),
        (MENU, "‸drink:", "topping", "would mean two things"),
        (MENU, "‸drink:", "lid", "would mean two things"),
        (MENU, "‸drink:", "cup", "would mean two things"),
        (ORDER, "{cue, ‸thing", "cue", "would mean two things"),
        (ORDER, "‸refusal", "wishes", "would mean two things"),
        (MENU, "‸drink:", "Drink", "write it in lower_case"),
        (SUITE, "‸Size", "volume", "no rule, frame or set"),
    ],
)
def test_a_rename_that_would_do_harm_is_refused(editor, name, around, new, message):
    with pytest.raises(JsonRpcException, match=message):
        editor.renamed(name, around, new)


def test_no_rename_leaves_the_workspace_or_passes_over_broken_yaml(editor):
    editor.replace(SUITE, "drink: cocoa", "drink: [cocoa")
    with pytest.raises(JsonRpcException, match=r"mend .*shop\.tests\.yaml:8"):
        editor.renamed(MENU, "‸drink:", "beverage")
    editor.enter(editor.folder / "inner", {"frames.yaml": "extends: ../shop.yaml\nany_slot: lid"})
    params = types.PrepareRenameParams(**editor.at("frames.yaml", "‸lid"))
    with pytest.raises(JsonRpcException, match="outside the workspace"):
        editor.ask("textDocument/prepareRename", params)


@pytest.mark.parametrize(
    ("name", "old", "typed", "label", "line", "absent"),
    [
        (ORDER, '"lid"', "(top‸", "topping", "lid: (topping", "cup_size"),
        (ORDER, "cue thing\n", "‸\n", "thing", "_after{cue, thing}: thing", "dozens"),
        (ORDER, 'lid: "lid"', "%ex‸", "extend", "%extend ", "drink"),
        (ORDER, 'lid: "lid"', "%import com‸", "common", "%import common", "drink"),
        (ORDER, 'lid: "lid"', "%import .‸", "menu", "%import .menu", "common"),
        (ORDER, 'lid: "lid"', "%import common.en.‸", "dates", "%import common.en.dates", "es"),
        (ORDER, 'lid: "lid"', "%import .menu.c‸", "cup_size", "%import .menu.cup_size", "lid"),
        (ORDER, "topping)", "‸", "topping", "%import .menu (drink, topping", "drink"),
        ("shop.yaml", "default: order", "ran‸", "ranking", "ranking: ", "grammar"),
        ("shop.yaml", "default: order", "ranking: ‸", "words", "ranking: words", "ranking"),
        ("shop.yaml", "default: order", "default: ‸", "cup", "default: cup", "drink"),
        ("shop.yaml", "default: order", "extends: ‸", "atis", "extends: atis", "shop.yaml"),
        ("shop.yaml", "negated_by: refusal", "‸", "required", "    required: ", "slots"),
        ("shop.yaml", "size, refusal, cup]", "l‸", "lid", "    slots: [wishes, lid", "_after"),
        ("shop.yaml", '"<_asks>", order]', "<‸]", "_asks", "    evoked_by: [<_asks>]", "cup"),
        (
            "shop.yaml",
            "order.lark",
            "me‸",
            "menu.lark",
            "grammar: [rules/menu.lark]",
            "order.values.yaml",
        ),
        (
            "shop.yaml",
            "priors: {order.drink: 0.5}}",
            "priors: {o‸",
            "order",
            "nbest: {priors: {order",
            "lid",
        ),
        (
            "shop.yaml",
            "nbest: {priors: {order.drink: 0.5}}",
            "any_slot: [size, l‸",
            "lid",
            "any_slot: [size, lid",
            "beam",
        ),
        ("shop.yaml", "priors: {order.drink: 0.5}", "‸", "beam", "nbest: {beam: }", "slots"),
        ("rules/order.values.yaml", ": number", ": 2 * ‸", "number", "  amount: 2 * number", "lid"),
        (SUITE, "values: {dozens: 24, Size: small}", "‸", "only", "  only: ", "text"),
        (SUITE, "refusal: never", "‸", "Size", "        Size", "size"),
        (SUITE, "{topping: honey}", "{‸}", "topping", "        extra: {topping}", "drink"),
    ],
)
def test_completion(editor, name, old, typed, label, line, absent):
    around = SHOP[name].replace(old, typed, 1)
    editor.open(name, around.replace(CURSOR, ""))
    offers = editor.completions(name, around)
    assert (offers.get(label), absent in offers) == (line, False)


def test_nothing_is_offered_in_strings_comments_and_phrases(editor):
    for name, around in (ORDER, '"i w‸ant'), (MENU, "is ‸poured"), ("shop.yaml", "a c‸up"):
        assert editor.completions(name, around) == {}


def test_hover_shows_a_definition_and_phrases_that_follow_edits(editor):
    editor.open(ORDER)
    assert editor.hover(ORDER, '"a" dr‸ink').split("\n\n") == [
        "rule in menu.lark",
        '```lark\n// What is poured.\ndrink: "tea" | "coffee"\n```',
        "Sample phrases:",
        "```text\ntea\ncocoa\ncoffee\n```",
    ]
    assert "\nhoney" in editor.hover(MENU, "‸_TOPPING")
    assert "\nsmall\n" in editor.hover("shop.yaml", "‸size")
    assert "turn the frame's meaning round" in editor.hover("shop.yaml", "‸negated_by")
    assert "started_by: a cup" in editor.hover("shop.yaml", "‸cup]")
    editor.replace("shop.yaml", "cup]", "cup")
    editor.findings("shop.yaml")
    assert "\nhoney" in editor.hover("shop.yaml", "‸_TOPPING")
    editor.close("shop.yaml")
    editor.replace(ORDER, '"lid"', '"top" // ```')
    editor.findings(ORDER)
    assert editor.hover(ORDER, "‸lid").endswith("```\n````\n\nSample phrases:\n\n```text\ntop\n```")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
def test_positions_are_right_in_any_text(tmp_path, encoding):
    grammar = '\ufeffdrink: "té 🍵" sise | "a\u2028b\f" size\r\nsize: "🍵"\r\n'
    frames = '\ufeff{names: {size: "🍵\u2028é"}, grammar: a.lark, fillers: <size>,\r\n'
    frames += " frames: {é🍵: {slots: [drink, size, sice]}}}\r\n"
    editor = Editor(encoding)
    editor.enter(tmp_path, {"a.lark": grammar, "a.yaml": frames})
    editor.open("a.lark", grammar)  # This editor sends the mark, while a.yaml is not open.
    assert "a.lark:1:sise" in editor.findings("a.lark")
    assert list(editor.findings("a.yaml")) == ["a.yaml:2:sice"]
    editor.replace("a.lark", "sise", "size")
    assert editor.renamed("a.lark", '🍵" ‸size', "volume") == {
        "a.lark": grammar.replace("sise", "size").replace("size", "volume"),
        "a.yaml": frames[1:].replace("size", "volume"),
    }
    assert editor.leave() == 0


def test_the_server_ends_with_its_input():
    done = run("lsp", "--stdio")
    assert (done.returncode, done.stdout, done.stderr) == (1, "", "")
