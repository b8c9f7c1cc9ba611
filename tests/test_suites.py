"""`slotnet test`, and the suites of the bundled domains."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

import slotnet
from helpers import ROOT, run
from slotnet.support.bundled import domain_names
from slotnet.workbench import accept, run_suite, save_test


@pytest.mark.parametrize("name", domain_names())
def test_a_bundled_suite_passes_and_has_every_frame(name):
    parser = slotnet.load(name)
    result = run_suite(parser, ROOT / f"frames/{name}.tests.yaml")
    assert [(one.text, one.missing, one.unexpected) for one in result.failures] == []
    frames = {
        frame.plain_name for one in result.outcomes for frame in parser.parse(one.text).frames
    }
    assert frames == set(parser.frame_names)


SUITE = """# Flights.
- text: to reno   # The simplest.
  frames:
    - flight:
        toloc.city_name: Reno

- text: to fargo at five pm
  frames:
    - flight:
        toloc.city_name: Boise   # Wrong.
        depart_time.time: 17:00

# Not accepted yet.
- text: to reno or boise tomorrow
- >
  fares to reno
- {text: reno, expect: fromloc}
- text: gibberish
  frames: []
"""


def test_failures_show_their_difference(write):
    done = run("test", "atis", write("s.yaml", SUITE))
    assert done.returncode == 1
    assert done.stdout.splitlines()[:3] == [
        "s.yaml:7:3: failed: to fargo at five pm",
        "  - toloc.city_name = Boise",
        "  + toloc.city_name = Fargo",
    ]
    assert "2 passed, 4 failed" in done.stdout
    report = json.loads(run("test", "atis", "s.yaml", "-f", "json").stdout)
    statuses = [one["status"] for one in report["suites"][0]["outcomes"]]
    assert statuses == ["passed", "failed", "new", "new", "new", "passed"]
    assert Path("s.yaml").read_text() == SUITE


@pytest.mark.parametrize(("mark", "line_end"), [(b"", b"\n"), (b"\xef\xbb\xbf", b"\r\n")])
def test_accepting_keeps_all_else(atis, tmp_path, mark, line_end):
    path = tmp_path / "s.yaml"
    path.write_bytes(mark + SUITE.encode().replace(b"\n", line_end))
    assert accept(run_suite(atis, path)) == 4
    assert run_suite(atis, path).failures == []
    content = path.read_bytes()
    assert content.startswith(
        mark + SUITE.split("- text: to fargo")[0].encode().replace(b"\n", line_end)
    )
    assert content.count(b"\n") == content.count(line_end)
    assert b"# Not accepted yet." in content
    assert b"# Wrong." in content
    assert b"- city_name: Boise" in content
    assert b"2030-01-02" in content


def test_a_layout_that_cannot_be_edited_is_left_alone(atis, write):
    text = "- text: to reno\n  frames: &same [fare]\n- text: x\n  frames: *same\n"
    with pytest.raises(slotnet.InputError, match="unchanged"):
        accept(run_suite(atis, write("s.yaml", text)))
    assert Path("s.yaml").read_text() == text


@pytest.mark.parametrize("text", ["no", "to reno: #1, [x]", "007", "", "\x1b[2J 'é\" \u2028"])
def test_any_sentence_is_saved_once(atis, write, text):
    for _ in range(2):
        save_test(atis, "s.yaml", {"text": text, "only": ["flight"]})
    (outcome,) = run_suite(atis, "s.yaml").outcomes
    assert (outcome.text, outcome.status) == (text, "passed")


def test_saving_changes_no_test(atis, write):
    path = write("s.yaml", "- {text: to reno, frames: []}")
    with pytest.raises(slotnet.InputError, match=r"s\.yaml:1:3 expects otherwise"):
        save_test(atis, path, {"text": "to reno"})
    assert save_test(atis, write("e.yaml", "[]"), {"text": "to reno"}).status == "passed"


def test_the_order_of_frames_and_of_repeated_values_counts(atis, write):
    suite = "- text: to reno or boise\n  frames: {flight: {or: or, toloc.city_name: [Boise, Reno]}}"
    (failure,) = run_suite(atis, write("s.yaml", suite)).failures
    assert failure.missing and failure.unexpected


def test_junit(write):
    write("s.yaml", SUITE + '- {text: "<&\\e", expect: nope}\n')
    for _ in range(2):
        assert run("test", "atis", "s.yaml", "--junit", "r.xml").returncode == 1
    (suite,) = ElementTree.parse("r.xml").getroot()
    assert [suite.get(key) for key in ("tests", "failures", "errors")] == ["7", "4", "1"]
    assert "+ toloc.city_name = Fargo" in suite[1][0].text
    assert "no JUnit report" in run("test", "atis", "s.yaml", "--junit", "s.yaml").stderr


@pytest.mark.parametrize(
    ("suite", "message"),
    [
        ("to reno: flight", "s.yaml:1:1: error: a suite is a list"),
        ("- txt: to reno", "did you mean 'text'"),
        ("- frames: []", "needs either a text or an nbest"),
        ("- nbest: [[to reno, high]]", "expected a text and a score"),
    ],
)
def test_a_bad_suite(write, suite, message):
    done = run("test", "atis", write("s.yaml", suite))
    assert (done.returncode, message in done.stderr) == (1, True)


@pytest.mark.parametrize("content", ["", "\ufeff\r\n", "# - to reno\n", "[]", "---\n"])
def test_an_empty_suite_is_an_error(write, content):
    done = run(
        "test", "atis", write("a.yaml", "- text: ''\n  frames: []"), write("s.yaml", content)
    )
    assert (done.returncode, done.stdout) == (1, "")
    assert "'s.yaml' holds no tests" in done.stderr


def test_a_test_fills_run_time_lists_for_itself_alone(write):
    parser = slotnet.load(grammar="%declare guest", frames="frames: {invite: {slots: guest}}")
    suite = """
- {text: ann, lists: {guest: [Ann, Bo]}, values: {guest: Ann}}
- {text: annie, lists: {guest: {Ann: annie}}, values: {guest: Ann}}
- {text: ann, frames: []}
- {text: ann, lists: {gust: Ann}, frames: []}
"""
    outcomes = run_suite(parser, write("s.yaml", suite)).outcomes
    assert [one.status for one in outcomes] == ["passed", "passed", "passed", "error"]
    assert "did you mean 'guest'" in outcomes[-1].unexpected[0]

    for _ in range(2):
        save_test(parser, "saved.yaml", {"text": "bo", "lists": {"guest": ["Bo"]}})
    (saved,) = run_suite(parser, "saved.yaml").outcomes
    assert (saved.status, saved.case.expected) == ("passed", [("invite", {"guest": ["Bo"]})])
