"""No command replaces one of its own inputs, or a read-only file."""

import os
import subprocess
from pathlib import Path

import pytest

from corpora import lines, trips
from helpers import COMMAND, run

FILES = {
    "c.csv": "text,domain\nwater roses,garden\nbake bread,kitchen\n",
    "t.jsonl": lines(trips(8)),
    "seq/seq.in": "to oslo\n",
    "seq/seq.out": "O B-city\n",
    "said.txt": "to bos- boston\n",
    "concepts.yaml": "lexicon: words.yaml\n",
    "words.yaml": "roses: Plant\nbread: Food\n",
    "d.yaml": "grammar: d.lark\nframes: {f: {slots: [s]}}\n",
    "d.lark": 's: "tea"\n',
    "s.yaml": "- tea\n",
    "s2.yaml": "- tea\n",
}
COMMANDS = [
    ("domains train c.csv --method ngrams --overwrite --out", "c.csv"),
    ("domains train c.csv --concepts concepts.yaml --overwrite --out", "words.yaml"),
    ("domains train c.csv --concepts d.yaml --overwrite --out", "d.lark"),
    ("hvs train t.jsonl --overwrite --out", "t.jsonl"),
    ("hvs train seq --overwrite --out", "seq/seq.out"),
    ("fragments train said.txt --overwrite --out", "said.txt"),
    ("grade export scheduling said.txt --overwrite --out", "said.txt"),
    ("draw d.yaml rules -f dot --overwrite --out", "d.lark"),
]


@pytest.fixture(autouse=True)
def files(write):
    for name, content in FILES.items():
        write(name, content)


def assert_refused(cause, *arguments):
    def contents():
        return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}

    before = contents()
    done = run(*arguments)
    assert (done.returncode, contents()) == (1, before)
    assert cause in done.stderr


@pytest.mark.parametrize(("command", "name"), COMMANDS)
def test_an_input_is_kept(command, name):
    assert_refused("it is the input", *command.split(), name)


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_an_input_is_kept_under_another_name(link):
    link("c.csv", "other")
    assert_refused("it is the input 'c.csv'", *COMMANDS[0][0].split(), "seq/../other")
    assert_refused("it is the input 'other'", "domains", "train", "other", "--out", "c.csv")


def test_a_folder_of_results_keeps_inputs_and_read_only_files(write):
    corpus = write("out/frames.yaml", FILES["t.jsonl"])
    assert_refused("it is the input", "learn", corpus, "--out", "out", "--overwrite")
    corpus.chmod(0o444)
    assert_refused("read-only", "learn", "t.jsonl", "--out", "out", "--overwrite")


@pytest.mark.parametrize("command", sorted({command for command, _ in COMMANDS[3:]}))
def test_a_read_only_file_is_kept(write, command):
    write("old", "precious").chmod(0o444)
    Path("link").symlink_to("old")
    assert_refused("'link': it is read-only", *command.split(), "link")


def test_no_suite_is_accepted_if_one_is_read_only():
    Path("s2.yaml").chmod(0o444)
    assert_refused("'s2.yaml': it is read-only", "test", "d.yaml", "s.yaml", "s2.yaml", "--accept")


def test_a_report_does_not_replace_a_suite(write):
    write("s.yaml", "# <testsuite>\n- tea\n")
    assert_refused("it is the input", "test", "d.yaml", "s.yaml", "--junit", "s.yaml")


def test_output_is_not_appended_to_the_input():
    with Path("said.txt").open("ab") as output:
        command = [*COMMAND, "parse", "d.yaml", "-i", "said.txt"]
        done = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, timeout=60)
    assert b"the output goes to the input file" in done.stderr
    assert Path("said.txt").read_text() == FILES["said.txt"]
