"""The package as it is built and installed."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import slotnet
from helpers import ROOT, SLOW

pytestmark = pytest.mark.skipif(not slotnet.COMPILED, reason="covered by the compiled run")
PROBE = """
import slotnet
(frame,) = slotnet.load("atis").parse("to reno").frames
print(slotnet.__file__, slotnet.COMPILED, frame.slots[0].value)
"""


def probe(source_root):
    environment = os.environ | {"PYTHONPATH": str(source_root)}
    output = subprocess.check_output(
        [sys.executable, "-c", PROBE], env=environment, cwd=source_root, text=True
    )
    location, compiled, value = output.rsplit(maxsplit=2)
    assert Path(location).is_relative_to(source_root)
    return compiled, value


def copy_checkout(to, *left_out):
    ignore = shutil.ignore_patterns(".*", "build", "dist", "*.egg-info", "__pycache__", *left_out)
    return shutil.copytree(ROOT, to / "checkout", ignore=ignore)


def test_a_stale_build_does_not_shadow_an_edited_file(tmp_path):
    source_root = copy_checkout(tmp_path) / "parser"
    assert probe(source_root) == ("True", "Reno")
    results = source_root / "slotnet/results.py"
    edit = "Slot.value = property(lambda slot: 'edited', lambda slot, value: None)\n"
    results.write_text(results.read_text() + edit)
    assert probe(source_root) == ("False", "edited")


@pytest.mark.parametrize(
    ("environment", "compiled"),
    [
        pytest.param({"CFLAGS": "-O0"}, "True", marks=SLOW),
        pytest.param({"CC": "false"}, "False", marks=SLOW),
        ({"SLOTNET_PLAIN": "1"}, "False"),
    ],
    ids=["compiler", "no compiler", "plain"],
)
def test_a_wheel_built_from_the_sdist_parses(tmp_path, environment, compiled):
    checkout = copy_checkout(tmp_path, "*.so")
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, checkout]
    subprocess.run(build, check=True, env=os.environ | environment, cwd=tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    shutil.unpack_archive(wheel, tmp_path / "site", "zip")
    shutil.rmtree(checkout)
    assert probe(tmp_path / "site") == (compiled, "Reno")
