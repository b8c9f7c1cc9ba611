import os
import subprocess
import sys
from pathlib import Path

import pytest

import slotnet
from slotnet.values.forms import shown

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "slotnet"]
SLOW = pytest.mark.skipif("SLOTNET_SLOW" not in os.environ, reason="it runs before a release")


def domain(grammar, slots="s", more=""):
    """A parser for one frame, `f`, with these slots."""
    return slotnet.load(grammar=grammar, frames=f"frames: {{f: {{slots: [{slots}]}}}}\n{more}")


def values(parser, text, **options):
    """The slots of all frames, as `name=value`."""
    return [
        f"{slot.name}={shown(slot.value)}"
        for frame in parser.parse(text, **options).frames
        for slot in frame.slots
    ]


def summary(parse):
    """A parse, as `frame(name=value, ...) frame(...)`."""
    return " ".join(
        f"{frame.name}({', '.join(f'{slot.name}={shown(slot.value)}' for slot in frame.slots)})"
        for frame in parse.frames
    )


def run(*arguments, stdin=b"", **environment):
    """Run the command. Its output comes back as text."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin if isinstance(stdin, bytes) else stdin.encode(),
        capture_output=True,
        env=os.environ | environment,
        timeout=120,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr
    return done
