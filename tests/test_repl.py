"""The REPL, through a pipe and on a terminal."""

import os
import sys
from pathlib import Path

import pexpect
import pytest

from helpers import COMMAND, run


def said(*lines, domain="atis"):
    done = run("repl", domain, stdin="\n".join(lines), COLUMNS="80")
    assert done.returncode == 0
    return done


def test_a_sentence_and_the_questions_about_it():
    output = said(
        "uh to narnia from boston", "why not toloc", ":why", "chart", "trace fromloc"
    ).stdout
    for part in (
        *("city_name = Boston", "skipped: uh to narnia", "unknown: narnia"),
        *('stopped at "narnia"', "winner", "is in the parse", 'reads "boston"'),
    ):
        assert part in output


@pytest.mark.parametrize(
    "line", ["why is it late to reno", "try to reno", "check flights to reno", "help me to reno"]
)
def test_a_sentence_that_starts_like_a_command(line):
    assert "city_name = Reno" in said(line).stdout


def test_the_context():
    def last(*lines):
        return said(*lines).stdout

    assert "fromloc" in last("expect fromloc", "reno")
    assert "fromloc" not in last("expect fromloc", ":expect", "reno").split("nothing.")[1]
    assert last(":frames airline", "fares to reno").splitlines()[2] == "airline"
    assert "2031-05-07" in last(":now 2031-05-06", "tomorrow")
    assert ">  -2  to reno" in last(":nbest two read no @ -1 | to reno @ -2")
    assert ">  -0.693147  to reno" in last(":nbest to fargo @ 1% | to reno @ 50%")
    assert "like 95%" in said(":nbest to reno @ 0.95").stderr
    output = last("dialogue", "flights to reno", "boston", "why")
    assert "missing depart_date" in " ".join(output.split())
    assert "winner  flight(fromloc.city_name=Boston)" in output.replace("     ", "  ")


def test_no_line_ends_it():
    lines = [
        *("why", "save", ":nope", ":", "trace", ":trace nope", ':try "', "why not", ":edit nope"),
        *(":nbest a @ b", ":nbest |", ":now soon", ":frames x", ":expect x", ":dialogue x"),
        *(":test absent.yaml", ":coverage .", ":diff x", ":draw net", ":sample x", ":help x"),
        *(":draw parse x -o /absent/x.svg", ":why --help", ":uses .", "\0", "x " * 60_000),
        "[/bold] \x1b[31m to reno",
    ]
    done = run("repl", "atis", stdin=b"\xff\n" + "\n".join(lines).encode())
    assert (done.returncode, "\x1b" in done.stdout + done.stderr) == (0, False)
    assert "[/bold] \ufffd[31m to reno" in done.stdout
    assert done.stderr.count("error: ") >= 18


def test_quit():
    assert said("quit", "to reno").stdout == ""


def test_a_new_domain_and_its_first_test(write):
    done = run("repl", "shop", "--new", stdin="tea for two\nsave\ntest\ncheck")
    assert "1 passed" in done.stdout
    assert "guests.number: 2" in Path("shop.tests.yaml").read_text()
    assert "exists already" in run("repl", "shop", "--new").stderr


def test_a_pipe_needs_a_good_domain(write):
    assert run("repl", write("d.yaml", "grammar: absent.lark")).returncode == 1


@pytest.fixture
def terminal(write, tmp_path):
    write("g.lark", 'drink: "tea"\n')
    write("d.yaml", "{grammar: g.lark, frames: {order: {slots: drink}}}")
    editor = write("editor.py", "import sys\nprint('editing', *sys.argv[1:])")
    settings = {
        "SLOTNET_HISTORY": str(tmp_path / "history"),
        "VISUAL": f"{sys.executable} {editor}",
    }
    settings |= {"TERM": "xterm", "NO_COLOR": "1", "PROMPT_TOOLKIT_NO_CPR": "1"}

    def start():
        child = pexpect.spawn(
            COMMAND[0], [*COMMAND[1:], "repl", "d.yaml"], env=os.environ | settings, timeout=60
        )
        child.expect_exact(":help")
        return child

    return start


def test_a_save_reloads_by_itself_and_a_broken_one_keeps_the_last(terminal, write):
    child = terminal()
    child.sendline("cocoa")
    child.expect_exact("no frames")
    write("g.lark", 'drink: "tea" | "cocoa"\n')
    child.expect("Reloaded.*drink = .*cocoa")
    write("g.lark", "drink: tee\n")
    child.expect_exact("g.lark:1:8: error: no rule named 'tee'")
    child.sendline("some tea")
    child.expect("drink = .*tea")
    child.sendline(":edit")
    child.expect(r"editing \+1 \S*g\.lark")
    child.sendline("quit")
    child.expect(pexpect.EOF)
    assert child.wait() == 0


def test_completion_cancelling_and_history(terminal, tmp_path):
    child = terminal()
    child.send("half a line\x03")
    child.send(":rule dr\t")
    child.expect_exact("ink")
    child.sendline("")
    child.expect_exact("a slot of order")
    child.sendline("quit")
    child.expect(pexpect.EOF)
    assert "half" not in (tmp_path / "history").read_text()
    assert (tmp_path / "history").stat().st_mode & 0o077 == 0
    child = terminal()
    child.expect_exact(">")
    child.send("\x1b[A\x1b[A")
    child.expect_exact(":rule drink")
    child.send("\x03\x04")
    child.expect(pexpect.EOF)
    assert (child.wait(), b"Traceback" in child.before) == (0, False)
