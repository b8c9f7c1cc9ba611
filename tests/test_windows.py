"""What differs on Windows, tried on any system with stand-ins for its parts."""

import json
import ntpath
import os
import subprocess
import sys
from pathlib import Path

import pytest

from slotnet.cli.repl import editing
from slotnet.errors import InputError, Place, Source
from slotnet.learning.patches import Patch


@pytest.fixture
def opened(monkeypatch):
    """The function gives the command that would open line 7 of a file."""

    def command_of(editor, platform, installed=None):
        commands = []
        with monkeypatch.context() as patch:
            patch.delenv("VISUAL", raising=False)
            patch.setenv("EDITOR", editor)
            patch.setattr(sys, "platform", platform)
            patch.setattr(editing.shutil, "which", (installed or {}).get)
            patch.setattr(editing.subprocess, "run", lambda command, **_: commands.append(command))
            editing.open_in_editor(Place(Source("g.lark", ""), 7, 1))
        return [word.replace(str(Path("g.lark").absolute()), "FILE") for word in commands[0]]

    return command_of


@pytest.mark.parametrize(
    ("editor", "platform", "command"),
    [
        (r"C:\Windows\notepad.exe", "win32", [r"C:\Windows\notepad.exe", "FILE"]),
        (r"C:\Windows\notepad.exe", "cygwin", [r"C:\Windows\notepad.exe", "FILE"]),
        (r'"C:\VS Code\Code.exe" -w', "win32", [r"C:\VS Code\Code.exe", "-w", "--goto", "FILE:7"]),
        (r"o'neil\vim -u a\b#c", "win32", [r"o'neil\vim", "-u", r"a\b#c", "+7", "FILE"]),
        (r"\\share\bin\notepad++.exe", "win32", [r"\\share\bin\notepad++.exe", "-n7", "FILE"]),
        (r"/my\ bin/vim -c 'set nu'", "linux", ["/my bin/vim", "-c", "set nu", "+7", "FILE"]),
    ],
)
def test_the_editors_command(opened, editor, platform, command):
    assert opened(editor, platform) == command


def test_an_editor_is_looked_up_as_a_shell_would(opened):
    spaced = r"C:\Program Files\Vim\gvim.exe"
    installed = {spaced: spaced, "code": r"C:\bin\code.CMD"}
    assert opened(spaced, "win32", installed) == [spaced, "+7", "FILE"]
    assert opened("code -w", "win32", installed)[:2] == [r"C:\bin\code.CMD", "-w"]


@pytest.mark.parametrize("platform", ["win32", "linux"])
def test_an_editors_command_with_an_open_quote(opened, platform):
    with pytest.raises(InputError, match="cannot read the editor's command"):
        opened('"vim', platform)


def test_a_diff_that_makes_a_file(write, monkeypatch):
    monkeypatch.setattr(os, "devnull", ntpath.devnull)
    assert Patch({Path("new.txt"): "a\n"}).diff().startswith("--- /dev/null\n+++ b/new.txt\n")


def test_a_diff_of_a_file_on_another_drive(write, monkeypatch):
    patch = Patch({Path("D:/new.txt"): "a\n"})
    with monkeypatch.context() as windows:
        windows.setattr(os.path, "relpath", lambda path: ntpath.relpath(path, "C:/"))
        diff = patch.diff()
    assert "+++ b/D:/new.txt\n" in diff


def test_more_jobs_than_a_pool_can_have(write):
    """Python's own pool refuses them once it believes that it is on Windows."""
    program = """
import concurrent.futures.process as pool, sys, types, slotnet.cli.workers as workers, slotnet
pool.sys = workers.sys = types.SimpleNamespace(**vars(sys) | {"platform": "win32"})
slotnet.cli.main()
"""
    command = [sys.executable, "-c", program, "parse", "atis", "--jobs", "100"]
    done = subprocess.run(command, input=b"to reno\nto fargo\n", capture_output=True, timeout=120)
    assert done.stderr == b""
    assert [json.loads(line)["text"] for line in done.stdout.splitlines()] == [
        "to reno",
        "to fargo",
    ]
