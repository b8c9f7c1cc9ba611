"""Importing hassil's files: the same results as hassil, and none that are rash."""

import json
import pickle

import hassil
import jsonschema
import pytest
import yaml

import slotnet
from helpers import run
from slotnet import Entry
from slotnet.formats.hassil.importing import import_hassil

SOURCE = r"""
language: en
skip_words: [please, for me]
expansion_rules:
  the: "(the|my)"
  lamp: "(lamp|light)[s]"
  place: "[in] [<the>] {area}"
lists:
  level: {range: {from: 0, to: 100, step: 5}}
  warmth: {range: {from: 10, to: 30, fractions: halves}}
  less: {range: {from: 1, to: 9, multiplier: -1}}
  note: {wildcard: true}
  shade:
    values:
      - crimson
      - {in: "(pale|light) blue", out: azure}
      - {in: "grey[ish]"}
      - {in: "bright", out: 100}
      - {in: "any shade", out: [red, green]}
  opening:
    values:
      - {in: "gate[s]", out: gate, context: {domain: cover}}
      - {in: "tap[s]", out: tap, context: {domain: valve}}
intents:
  SwitchOn:
    data:
      - sentences: ["switch (on;[<the>] {name})", "wake l'{name}"]
        requires_context: {domain: [light, fan]}
      - sentences: ["switch on [<the>] {area}[ ]<lamp>", "switch on <lamp> <place>"]
        slots: {domain: light, all: true, code: "7"}
      - sentences: ["switch on [<the>] <lamp>"]
        requires_context: {area: {slot: true}}
        slots: {domain: light}
  Open:
    data:
      - sentences: ["open [<the>] ({name}|{opening})", "switch on [<the>] {name}"]
        requires_context: {domain: cover}
  Set:
    data:
      - sentences: ["set [<the>] {name} to ({level}[ ](%|percent)|{shade:colour})"]
        excludes_context: {domain: cover}
      - sentences: ["heat to {warmth} [degrees]", "lower by {less:step}", "wait {1..3:turns} turns"]
  Note:
    data:
      - sentences: ["note [down] {note}", "put {note} on [<the>] {name}", 'say \(hi\) {@note}']
  Local:
    data:
      - sentences: ["<place> <mood> {tone}", "{note} cheerio"]
        expansion_rules: {the: "yonder", mood: "feels"}
        lists: {tone: {values: [cosy]}}
        required_keywords: [feels, now]
"""
NAMES = [("Desk Lamp", "light"), ("Lamp", "light"), ("Attic", "fan"), ("Attic", "cover")]
NAMES += [("Porch Door", "cover"), ("Étoile", "light")]
AREAS = ["Study", "Guest Room"]
CONTEXT = {"area": "Hall"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hassil")
    (folder / "en.yaml").write_text(SOURCE, encoding="utf-8")
    assert import_hassil([folder / "en.yaml"], folder / "out") == []
    home = {
        "extends": "out/frames.yaml",
        "context": CONTEXT,
        "entries": {"_NAME": [{"text": a, "context": {"domain": b}} for a, b in NAMES]},
    }
    home["entries"]["area"] = AREAS
    (folder / "home.yaml").write_text(json.dumps(home), encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def home(folder):
    names = [Entry(text, context={"domain": domain}) for text, domain in NAMES]
    return slotnet.load(folder / "out").with_lists({"name": names, "area": AREAS, "floor": []})


def result(parser, text, context=CONTEXT):
    parse = parser.parse(text, context=context)
    assert parse.is_good == bool(parse.frames)
    return next(((frame.name, frame.values) for frame in parse.frames), None)


def hassil_result(text, context):
    names = hassil.TextSlotList.from_tuples([(a, a, {"domain": b}) for a, b in NAMES])
    lists = {"name": names, "area": hassil.TextSlotList.from_strings(AREAS)}
    intents = hassil.Intents.from_dict(yaml.safe_load(SOURCE))
    found = hassil.recognize_best(
        text, intents, lists, intent_context=context, best_slot_name="name"
    )
    return found and (found.intent.name, {key: one.value for key, one in found.entities.items()})


HITS = """Switch the desk lamp on! | please switch on my lamp for me | switch on attic
switch on the porch door | wake l'étoile | switch on the studylights | switch on guest room lamp
switch on lights in the study | switch on the lights | open the gates | open attic
set lamp to 45% | set the lamp to forty-five percent | set lamp to 45percent | set attic to crimson
set lamp to pale blue | set lamp to Greyish | set lamp to bright | set lamp to any shade
heat to 20.5 degrees | heat to 20,5 | heat to twenty point five | lower by three | wait 2 turns
note down buy milk please | note bye bye | note there is no milk | put milk please on the lamp
put a lamp on a shelf on the desk lamp | in yonder study feels cosy | go now cheerio"""
MISSES = """open the taps | open the lamp | set porch door to 45% | set lamp to 44% | heat to 31
wait 4 turns | switch on | in the study feels cosy | go cheerio | wake lamp lights | note
don't switch on the lights | switch on the lights except the lamp | wake létoile"""


@pytest.mark.parametrize(
    ("text", "is_hit"),
    [
        (text.strip(), texts is HITS)
        for texts in (HITS, MISSES)
        for text in texts.replace("\n", "|").split("|")
    ],
)
def test_the_result_is_that_of_hassil(home, folder, text, is_hit):
    expected = hassil_result(text, CONTEXT)
    assert (expected is not None) == is_hit
    assert result(home, text) == result(slotnet.load(folder / "home.yaml"), text, None) == expected
    assert result(home, text, {}) == hassil_result(text, {})
    if expected:
        name, values = result(home, text)
        jsonschema.validate(values, home.json_schema(name))


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("uh switch on the um desk lamp", "switch on the desk lamp"),
        ("switch switch on the desk desk lamp", "switch on the desk lamp"),
        ("switch on lights in the guest room room", "switch on lights in the guest room"),
        ("set the la- lamp to 40 no 45 percent", "set the lamp to 45 percent"),
        ("set the attic to crimson, sorry, lamp", "set the lamp to crimson"),
        ("note down down buy milk", "note down buy milk"),
        ("put milk on uh the lamp", "put milk on the lamp"),
        ("switch on lights in the study no in guest room", "switch on lights in guest room"),
        ("switch on the lamp no on the desk lamp", "switch on the desk lamp"),
        ("set lamp to crimson, sorry, uh, open the gates", "open the gates"),
        ("switch on the lamp no switch on the lights", "switch on the lights"),
        ("note buy milk no note buy bread", "note buy bread"),
        ("put milk on the lamp no put tea on the attic", "put tea on the attic"),
    ],
)
def test_a_stumble_changes_nothing(home, said, meant):
    assert result(home, said) == hassil_result(meant, CONTEXT) is not None


@pytest.fixture(scope="module")
def terse():
    """Its short templates are what a careless repair would be left with."""
    return slotnet.load(
        grammar='_on: "mach" "das" "licht" _where? "an"? | "licht" _where\n'
        '_off: ("mach" "das")? "licht" _where? "aus"\n'
        '_where: ("in" "der" | "im") area | "jetzt"\narea: "küche" | "bad"',
        frames="{ranking: hassil, language: none, editing: nein, frames: "
        "{On: {sentences: <_on>, slots: area}, Off: {sentences: <_off>, slots: area}}}",
    )


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("mach das licht in der küche nein im bad aus", ("Off", {"area": "bad"})),
        ("mach das licht in der küche aus nein im bad", ("Off", {"area": "bad"})),
        ("licht in der küche aus nein licht im bad", ("Off", {"area": "bad"})),
        ("mach das licht im bad an nein aus", ("Off", {"area": "bad"})),
        ("mach das licht im bad aus nein mach das licht an", ("On", {})),
        ("mach das licht in der küche aus nein nicht im bad", None),
        ("mach das licht in der küche nein außer im bad aus", None),
        ("mach das licht aus nein jetzt", None),
        ("mach das licht aus nein im bad", None),
        ("mach nie das licht an nein licht im bad", None),
    ],
)
def test_a_correction_in_other_words_drops_nothing_unseen(terse, said, meant):
    assert result(terse, said) == meant


def test_a_piece_of_a_word_makes_no_command_of_its_opposite():
    thai = slotnet.load(
        grammar='_on: "เปิด" name\n_off: "ปิด" name\nname: "พัดลม" | "ไฟ"',
        frames="{ranking: hassil, language: none, editing: เอ้ย, frames: "
        "{On: {sentences: <_on>, slots: name}, Off: {sentences: <_off>, slots: name}}}",
    )
    assert result(thai, "เปิด ไฟ เอ้ย พัดลม") == ("On", {"name": "พัดลม"})
    assert result(thai, "ปิด ไฟ เอ้ย เปิด พัดลม") == ("On", {"name": "พัดลม"})
    assert result(thai, "เปิด ไฟ เอ้ย ปิด พัดลม") in (None, ("Off", {"name": "พัดลม"}))


def test_an_unknown_name_is_in_a_doubt(home):
    parse = home.parse("set the Garage Heater to 45%", context=CONTEXT)
    assert not parse.frames
    assert [(one.reason, one.text) for one in parse.doubts] == [("unknown name", "Garage Heater")]
    (frame,) = parse.rejection.parse.frames
    assert (frame.name, [slot.name for slot in frame.slots if slot.near]) == ("Set", ["name"])
    assert pickle.loads(pickle.dumps(parse)) == parse


def test_namesakes_give_the_value_that_fits(folder):
    names = [Entry("Den", {"domain": one}, f"{one}.den") for one in ("light", "cover")]
    parser = pickle.loads(pickle.dumps(slotnet.load(folder / "out").with_lists({"name": names})))
    assert result(parser, "open den") == ("Open", {"name": "cover.den"})
    assert result(parser, "switch den on") == ("SwitchOn", {"name": "light.den"})


def test_custom_sentences_come_first(folder, tmp_path):
    custom = {"intents": {"Zap": {"data": [{"sentences": ["heat to {note}"]}]}}}
    (tmp_path / "mine.json").write_text("\ufeff" + json.dumps(custom), encoding="utf-8")
    arguments = "import", "hassil", folder / "en.yaml", tmp_path / "mine.json", "-o", tmp_path / "o"
    assert run(*arguments).returncode == 0
    assert result(slotnet.load(tmp_path / "o"), "heat to 20") == ("Zap", {"note": "20"})
    assert "exists" in run(*arguments).stderr


def test_an_installed_language(tmp_path):
    import_hassil([], tmp_path, language="TR")
    assert "HassTurnOn" in slotnet.load(tmp_path).frame_names
    with pytest.raises(slotnet.InputError, match="has no language 'xx'"):
        import_hassil([], tmp_path, language="xx")


@pytest.mark.parametrize(
    ("old", "new", "message", "marked"),
    [
        ("note [down]", "note [down", "never closed", "[down"),
        ("note [down]", "note (down]", "is closed by", "(down]"),
        ("note [down]", "note <dawn>", "no rule named 'dawn'", "<dawn>"),
        ("- crimson", "- on", "no text", "shade"),
        ("from: 0, ", "", "cannot be read", "level"),
        ('sentences: ["open', 'sentence: ["open', "no sentences", "Open"),
    ],
)
def test_a_fault_is_reported_at_its_place(tmp_path, old, new, message, marked):
    text = SOURCE.replace(old, new)
    (tmp_path / "en.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(slotnet.GrammarError, match=message) as fault:
        import_hassil([tmp_path / "en.yaml"], tmp_path / "out")
    place = fault.value.place
    assert text.split("\n")[place.line - 1][place.column - 1 :].startswith(marked)
    assert not (tmp_path / "out").exists()


def test_the_workbench(folder):
    def printed(command, *arguments):
        return " ".join(run(command, folder / "home.yaml", *arguments).stdout.split())

    assert 'read "set the lamp" and stopped at "at"' in printed(
        "why-not", "Set", "set the lamp at 5%"
    )
    assert "But it requires domain: cover" in printed("why-not", "Open", "open the lamp")
    assert printed("why", "heat to 20").startswith('Set(warmth=20) Set: "heat to" warmth')
    assert printed("check").count("warning") == 1  # Nothing reads the list of floors.
    samples = [
        json.loads(line)
        for line in run("sample", folder / "home.yaml", "SwitchOn").stdout.splitlines()
    ]
    assert samples and all(hassil_result(one["text"], CONTEXT) for one in samples)
