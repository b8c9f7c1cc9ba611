import gc
import os
from pathlib import Path

import pytest
from hypothesis import settings

import slotnet
from slotnet.support.telemetry import turn_off_telemetry

turn_off_telemetry()  # The tests import onnxruntime too, through piper.
os.environ.setdefault("SLOTNET_DOWNLOAD_TIMEOUT", "100")  # A mirror of the hub may start slowly.

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=200
)
settings.load_profile("seeded")


def pytest_collection_finish():
    gc.freeze()  # The collector would walk every imported library again and again.


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """The processes of one run share it, so that each bundled domain is compiled once."""
    base = tmp_path_factory.getbasetemp()
    run_folder = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    os.environ["SLOTNET_CACHE"] = str(run_folder / "cache")


@pytest.fixture(scope="session")
def atis(private_cache):
    return slotnet.load("atis")


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes files into the current folder, which is new."""
    monkeypatch.chdir(tmp_path)

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return Path(name)

    return write
