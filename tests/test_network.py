"""All that uses the network: the encoder's download, from a stand-in for the hub on loopback."""

import json
import os
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from helpers import run
from slotnet import domains
from slotnet.domains.encoder import FILES, REVISION
from slotnet.support.hub import read_pinned
from slotnet.support.telemetry import SWITCHES

CORPUS = """text,domain
water the roses,garden
plant some tulips,garden
mow the lawn,garden
bake some bread,kitchen
boil the eggs,kitchen
fry an onion,kitchen
"""
TRAIN = ("domains", "train", "corpus.csv", "--out", "out.model")
REPOSITORY_FOLDER = ".cache/huggingface/hub/models--Xenova--all-MiniLM-L6-v2"
SNAPSHOT = f"{REPOSITORY_FOLDER}/snapshots/{REVISION}"


class Answer(BaseHTTPRequestHandler):
    """The server's `manner` names the method that answers."""

    def do_GET(self):
        self.server.requests.append((self.path, self.headers))
        with suppress(OSError):  # The client has hung up.
            getattr(self, self.server.manner)(self.server.files.get(self.path, b""))

    do_HEAD = do_POST = do_GET

    def log_message(self, *_):
        pass

    def begin(self, content, status=200, **headers):
        self.send_response(status)
        for name, value in {"Content-Length": len(content), **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def whole(self, content):
        self.begin(content)
        self.wfile.write(content)

    def redirected(self, content):
        if content:
            self.begin(b"", 302, Location=f"/store{self.path}")
        else:
            self.whole(self.server.files[self.path.removeprefix("/store")])

    def slow(self, content):
        self.begin(content)
        for start in range(0, len(content), 1_500_000):
            self.server.ended.wait(0.25)
            self.wfile.write(content[start : start + 1_500_000])

    def silent(self, content):
        self.server.ended.wait()

    def stalled(self, content):
        self.cut_short(content)
        self.server.ended.wait()

    def trickling(self, content):
        self.begin(content)
        while not self.server.ended.wait(0.05):
            self.wfile.write(b"x")

    def cut_short(self, content):
        self.begin(content)
        self.wfile.write(content[: len(content) // 2])

    def busy(self, content):
        self.begin(b"", 503)

    def changed(self, content):
        self.whole(content[::-1])

    def endless(self, content):
        self.send_response(200)
        self.end_headers()
        while True:
            self.wfile.write(content)


@pytest.fixture(scope="module")
def contents():
    """This downloads 23 MB, once."""
    return {file.name: read_pinned(file) for file in FILES}


@pytest.fixture
def home(contents, write, tmp_path, monkeypatch):
    """The home of a new user is empty, and none of their variables is set."""
    write("corpus.csv", CORPUS)
    (tmp_path / "home").mkdir()
    for name in list(os.environ):
        if name.upper().startswith(("HF_", "ORT_", "XDG_", "SLOTNET_DOWNLOAD", "SLOTNET_ENCODER")):
            monkeypatch.delenv(name)
    for name in "CI", "GITHUB_ACTIONS", "DO_NOT_TRACK", "DISABLE_TELEMETRY":
        monkeypatch.delenv(name, raising=False)
    for name in "HOME", "USERPROFILE", "LOCALAPPDATA":
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return tmp_path / "home"


@pytest.fixture
def hub(contents, home, monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Answer) as server:
        server.manner, server.requests, server.ended = "whole", [], threading.Event()
        folder = f"/Xenova/all-MiniLM-L6-v2/resolve/{REVISION}"
        server.files = {f"{folder}/{name}": content for name, content in contents.items()}
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.ended.set()
        server.shutdown()


def files_in(home):
    return {path.relative_to(home).as_posix() for path in home.rglob("*") if path.is_file()}


def test_an_empty_home_gains_the_encoder_and_nothing_else(hub, home, contents):
    assert "wrote out.model: encoder" in run(*TRAIN).stderr
    assert json.loads(run("domains", "score", "out.model", "bake").stdout)["domain"] == "kitchen"
    assert files_in(home) == {f"{SNAPSHOT}/{name}" for name in contents}
    assert [path for path, _ in hub.requests] == list(hub.files)


def test_nothing_is_told_of_the_machine_if_the_client_was_imported_first(hub, home, contents):
    program = "import huggingface_hub.constants, slotnet.domains.encoder as e; e.shared_encoder()"
    subprocess.run([sys.executable, "-c", program], check=True, timeout=120)
    assert [headers["user-agent"] for _, headers in hub.requests] == ["slotnet"] * 2
    assert files_in(home) == {f"{SNAPSHOT}/{name}" for name in contents}


def test_the_tests_run_without_telemetry():
    assert all(os.environ[name] for name in SWITCHES)


@pytest.mark.parametrize(
    ("manner", "reason"),
    [
        ("silent", "the hub did not answer in 2 s"),
        ("stalled", "the download stalled for 2 s"),
        ("trickling", "the download stalled for 2 s"),
        ("cut_short", "closed connection"),
        ("busy", "the status 503"),
        ("changed", "other content"),
        ("endless", "other content"),
    ],
)
def test_a_failing_hub_is_asked_once_and_leaves_no_file(hub, home, manner, reason):
    hub.manner = manner
    done = run(*TRAIN, SLOTNET_DOWNLOAD_TIMEOUT="2")
    note, wrote = done.stderr.splitlines()
    assert note.startswith("note: the learner encoder is left out: cannot download")
    assert reason in note
    assert wrote.startswith("wrote out.model: ngrams")
    assert (len(hub.requests), files_in(home)) == (1, set())


@pytest.mark.parametrize(
    ("command", "status"),
    [(("domains", "eval", "corpus.csv", "--folds", 2), 0), ((*TRAIN, "--method", "encoder"), 1)],
)
def test_each_command_asks_once(hub, command, status):
    hub.manner = "busy"
    done = run(*command)
    assert (done.returncode, done.stderr.count("status 503"), len(hub.requests)) == (status, 1, 1)


def test_a_refused_connection(home):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{unheard.getsockname()[1]}"
        done = run(*TRAIN, "--method", "encoder", HF_ENDPOINT=address)
    (error,) = done.stderr.splitlines()
    assert (done.returncode, "refused" in error, "SLOTNET_ENCODER" in error) == (1, True, True)


@pytest.mark.parametrize("manner", ["slow", "redirected"])
def test_a_download_that_goes_on_is_waited_for(hub, manner):
    hub.manner = manner
    assert "wrote out.model: encoder" in run(*TRAIN, SLOTNET_DOWNLOAD_TIMEOUT="3").stderr


@pytest.mark.parametrize(
    ("variables", "reason"),
    [
        ({"HF_HUB_OFFLINE": "1"}, "HF_HUB_OFFLINE is set"),
        ({"HF_HUB_CACHE": "corpus.csv"}, "cannot write in"),
        ({"SLOTNET_DOWNLOAD_TIMEOUT": "soon"}, "must be seconds"),
        ({"SLOTNET_DOWNLOAD_TIMEOUT": "inf"}, "must be seconds"),
    ],
)
def test_the_hub_is_not_asked_in_vain(hub, variables, reason):
    done = run(*TRAIN, "--method", "encoder", **variables)
    assert (done.returncode, reason in done.stderr, hub.requests) == (1, True, [])


def test_a_cached_copy_is_used_only_if_it_has_the_pinned_content(hub, contents, write):
    weights, vocabulary = FILES
    write(f"home/{REPOSITORY_FOLDER}/refs/main", "0" * 40)
    main = f"home/{REPOSITORY_FOLDER}/snapshots/{'0' * 40}"
    write(f"{main}/{weights.name}", contents[weights.name])
    write(f"{main}/{vocabulary.name}", "{}")
    write(f"home/{SNAPSHOT}/{vocabulary.name}", "damaged")
    assert "wrote out.model: encoder" in run(*TRAIN).stderr
    assert [Path(path).name for path, _ in hub.requests] == [vocabulary.name]


def test_models_name_the_encoder_as_those_of_version_0_2_do():
    model = domains.train([("water the roses", "garden")], "encoder")
    released = "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1"
    assert model.scorer.to_data()["encoder"] == released
