"""`slotnet parse`."""

import csv
import io
import json
import os
import re
import subprocess
import sys

import pytest

from helpers import COMMAND, ROOT, run
from slotnet.cli.tools import TOOLS


def records(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_text_arguments(atis):
    done = run("parse", "atis", "fares", "to reno")
    assert (records(done), done.returncode) == ([atis.parse("fares to reno").to_dict()], 0)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_one_object_for_every_line(line_end):
    lines = ["to reno", "", "to cancún\u2028\x85", "last"]
    done = run("parse", "atis", stdin="\ufeff" + line_end.join(lines), LC_ALL="C")
    assert [record["text"] for record in records(done)] == lines


def test_a_bad_line_is_reported_in_its_place():
    done = run("parse", "atis", stdin=b"to reno\nto canc\xfan\n" + b"a " * 60_000 + b"\nto miami\n")
    assert ["error" in record for record in records(done)] == [False, True, True, False]
    assert "<input>:2: error: the line is not UTF-8" in done.stderr
    assert "<input>:3: error: the utterance has more than" in done.stderr
    assert done.returncode == 1


def test_json_lines(write):
    write("in.jsonl", '{"text": "to reno", "id": 1}\n\n{"text": 5}\n{oops\n{"text": "\\ud800"}\n')
    found = records(run("parse", "atis", "--input", "in.jsonl"))
    assert found[0]["frames"][0]["slots"][0]["value"] == "Reno"
    assert ["error" in record for record in found] == [False, False, True, True, True]


def test_csv():
    done = run("parse", "atis", "--format", "csv", stdin='=1+1 "to reno", to miami\n\nfares\n')
    rows = list(csv.DictReader(io.StringIO(done.stdout)))
    assert [(row["line"], row["frame"], row["value"]) for row in rows] == [
        ("1", "flight", "Reno"),
        ("1", "flight", "Miami"),
        ("2", "", ""),
        ("3", "airfare", ""),
    ]
    assert rows[1]["utterance"] == '\'=1+1 "to reno", to miami'


def test_iob():
    assert run("parse", "atis", "-f", "iob", "fares to New York, please").stdout == (
        "# intent = airfare\nfares\tO\nto\tO\n"
        "New\tB-toloc.city_name\nYork,\tI-toloc.city_name\nplease\tO\n\n"
    )


def test_frames_and_runners_up():
    (record,) = records(
        run("parse", "atis", "fares to reno at noon", "--frame", "flight", "--runners-up", 1)
    )
    assert record["frames"][0]["name"] == "flight"
    assert len(record["runners_up"]) == 1


@pytest.mark.parametrize("jobs", "12")
def test_a_pipe_is_answered_line_by_line(jobs):
    with subprocess.Popen(
        [*COMMAND, "parse", "atis", "-j", jobs], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as process:
        for text in "to reno", "to miami":
            process.stdin.write(f"{text}\n".encode())
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["text"] == text


@pytest.mark.parametrize("jobs", "12")
def test_a_reader_that_leaves_early(write, jobs):
    path = write("in.txt", "to reno\n" * 20_000)
    with subprocess.Popen(
        [*COMMAND, "parse", "atis", "-i", path, "-j", jobs],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


def on_terminal(*arguments, stdout=None):
    controller, terminal = os.openpty()
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""}
    with subprocess.Popen(
        [*COMMAND, *arguments], stdout=stdout or terminal, stderr=terminal, env=environment
    ):
        os.close(terminal)
        screen = b""
        try:
            while block := os.read(controller, 4096):
                screen += block
        except OSError:  # Linux ends a terminal's output with an error.
            pass
    os.close(controller)
    return screen.decode()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
class TestOnATerminal:
    def test_the_parse_is_drawn_and_text_stays_text(self):
        screen = on_terminal("parse", "atis", "[red]to reno[/red] \x1b]0;title\x07")
        assert "city_name = " in screen
        assert "\x1b[4;36mreno" in screen
        assert "\x1b]" not in screen
        assert "\x07" not in screen

    def test_a_slot_is_drawn_over_an_evoking_phrase_and_a_filler(self, write):
        write("t.lark", 'size: "very big"')
        write("t.yaml", "grammar: t.lark\nframes: {f: {slots: size, evoked_by: a very big tea}}")
        sentence = on_terminal("parse", "t.yaml", "oh a very um big tea").partition("\r")[0]
        styled = re.findall("\x1b\\[([0-9;]+)m([^\x1b]*)\x1b\\[0m", sentence)
        assert styled == [("2", "oh"), ("1", "a "), ("4;36", "very um big"), ("1", " tea")]

    def test_names_and_values_stay_text(self, write):
        write("t.lark", 's: "tea"')
        keys = 'names: {s: "s\\e[5m"}\nvalues: {s: "v\\e[5m"}\nframes: {"f\\e[5m": {slots: s}}'
        write("t.yaml", f"grammar: t.lark\n{keys}")
        screen = on_terminal("parse", "t.yaml", "tea")
        assert re.findall("(.)\ufffd\\[5m", screen) == ["f", "s", "v"]

    def test_a_long_file_shows_progress(self, write):
        write("long.txt", ("z" * 1000 + "\n") * 1100)
        assert "100%" in on_terminal("parse", "atis", "-i", "long.txt", stdout=subprocess.DEVNULL)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["nowhere", "x"], "no frames file or bundled domain"),
        (["f", "x"], "did you mean 'f.yaml'?"),
        (["F.yml", "x"], "did you mean 'f.yaml'?"),
        (["flihgts", "x"], "did you mean 'flights'?"),
        (["atis", "-i", "missing.txt"], "missing.txt: No such file"),
        (["atis", "x", "-i", "f.yaml"], "not both"),
        (["atis", "--frame", "fare"], "did you mean 'airfare'"),
        (["f.yaml", "x"], "f.yaml:1:1: error: unknown key"),
    ],
)
def test_mistakes(write, arguments, words):
    write("f.yaml", "framez: {}")
    done = run("parse", *arguments)
    assert (done.returncode > 0, done.stdout, words in done.stderr) == (True, "", True)


@pytest.mark.parametrize("output_format", ["json", "csv"])
def test_jobs_keep_the_order_of_lines(write, output_format):
    lines = [f"{'z' * 400} flight {n}".encode() if n != 700 else b"\xff" for n in range(1000)]
    arguments = "parse", "atis", "-f", output_format, "-i", write("in.txt", b"\n".join(lines))
    one, two = run(*arguments), run(*arguments, "--jobs", 2)
    assert (two.stdout, two.stderr, two.returncode) == (one.stdout, one.stderr, 1)
    assert "in.txt:701: error" in two.stderr


def test_the_help_lists_every_command_and_a_misspelt_one_gets_a_hint():
    listed = re.findall(r"(?m)^  ([a-z-]+)  ", run("--help").stdout)
    modules = {
        path.stem.removesuffix("_command") for path in ROOT.glob("parser/*/cli/*_command.py")
    }
    assert modules | {tool.shell.name for tool in TOOLS} <= set(listed)
    assert "did you mean 'parse'" in run("pars").stderr


def test_what_a_line_leaves_behind_is_freed():
    program = (
        "import atexit, gc, sys; from slotnet.cli import main; "
        "atexit.register(lambda: print(len(gc.get_objects()), file=sys.stderr)); main()"
    )
    done = subprocess.run(
        [sys.executable, "-c", program, "parse", ROOT / "examples/pizza"],
        input=b"two pizzas with ham but never mind the coke\n" * 8000,
        capture_output=True,
        check=True,
    )
    assert int(done.stderr) < 60_000


@pytest.mark.parametrize(
    ("group", "old_verb"), [("domains", "score"), ("fragments", "tag"), ("hvs", "decode")]
)
def test_every_model_is_applied_by_one_verb_and_its_old_one(group, old_verb):
    listed = run(group, "--help").stdout.partition("Commands:")[2]
    assert ("\n  apply " in listed, f"\n  {old_verb} " in listed) == (True, False)
    assert "apply [OPTIONS] MODEL [TEXT]" in run(group, "apply", "--help").stdout
    assert run(group, old_verb, "--help").returncode == 0
    assert "--method" not in run(group, "train", "--help").stdout
