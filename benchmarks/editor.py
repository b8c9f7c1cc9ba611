"""The language server on `flights`, as a client in another process sees it. No file is changed."""

import asyncio
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from lsprotocol import types
from pygls.lsp.client import LanguageClient

from benchmarks.measure import SLOTNET, Setting, header, row
from slotnet.support.bundled import FRAMES, GRAMMARS, IN_CHECKOUT

GRAMMAR = GRAMMARS / "flights/route.lark"
FRAMES_FILE = FRAMES / "flights.yaml"
SUITE = FRAMES / "flights.tests.yaml"
EDITS = 5
REQUESTS = 12
SETTLING_SECONDS = 3

EDITED = {
    "An undefined rule is marked": (GRAMMAR, "origin: _origin", "origin: _orgin", "undefined"),
    "A syntax error is marked": (GRAMMAR, "origin: _origin", "origin: (_origin", "invalid"),
    "An unknown slot is marked": (FRAMES_FILE, "[origin, dest", "[orgin, dest", "undefined"),
    "An edited test is marked": (SUITE, "city: Vancouver", "city: Victoria", "test"),
    "A test that a rule breaks is marked": (GRAMMAR, "origin: _origin", 'origin: "x"', "test"),
    "A tie is marked": (GRAMMAR, "origin: _origin", 'origin: _origin | "nonstop"', "tie"),
}
"""For each: a file, a text in it, what is typed instead, and the kind of finding awaited."""


class Editor:
    def __init__(self) -> None:
        self.client = LanguageClient("benchmark", "1")
        self.texts = {path: path.read_text("utf-8") for path in (FRAMES_FILE, SUITE, GRAMMAR)}
        self._kinds: dict[str, set] = {}
        self._reported = asyncio.Event()
        self._version = 0

        @self.client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        def report(params: types.PublishDiagnosticsParams) -> None:
            self._kinds[params.uri] = {one.code for one in params.diagnostics}
            self._reported.set()

    async def start(self) -> None:
        await self.client.start_io(SLOTNET, "lsp")
        root = FRAMES.parent.as_uri()
        await self.client.initialize_async(
            types.InitializeParams(types.ClientCapabilities(), root_uri=root)
        )
        for path, text in self.texts.items():
            item = types.TextDocumentItem(path.as_uri(), "", 0, text)
            self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        await self._reported.wait()

    async def stop(self) -> None:
        await self.client.shutdown_async(None)
        self.client.exit(None)
        await self.client.stop()

    def type(self, path: Path, old: str = "", new: str = "") -> None:
        """Each text is new, so that no earlier check can stand for it."""
        assert old in self.texts[path]
        self._version += 1
        text = self.texts[path].replace(old, new, 1) + f"# {self._version}\n"
        document = types.VersionedTextDocumentIdentifier(self._version, path.as_uri())
        change = types.TextDocumentContentChangeWholeDocument(text)
        self.client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))

    async def until(self, kind: str, is_marked: bool) -> None:
        """Wait until some file has a finding of this kind, or until none has."""
        while any(kind in kinds for kinds in self._kinds.values()) != is_marked:
            self._reported.clear()
            await asyncio.wait_for(self._reported.wait(), 60)

    def at(self, path: Path, text: str) -> dict:
        """The position at the end of a text."""
        lines = self.texts[path][: self.texts[path].index(text) + len(text)].split("\n")
        position = types.Position(len(lines) - 1, len(lines[-1]))
        return {"text_document": types.TextDocumentIdentifier(path.as_uri()), "position": position}


def requests(editor: Editor) -> dict[str, tuple[str, object]]:
    rule, slot = editor.at(GRAMMAR, "origin: _origin"), editor.at(FRAMES_FILE, "[origin")
    every = types.ReferenceContext(include_declaration=True)
    found = {
        "Definition": ("definition", types.DefinitionParams(**slot)),
        "Hover": ("hover", types.HoverParams(**slot)),
        "References": ("references", types.ReferenceParams(every, **slot)),
        "Completion in a grammar": ("completion", types.CompletionParams(**rule)),
        "Completion of a slot": ("completion", types.CompletionParams(**slot)),
    }
    if IN_CHECKOUT:  # An installed grammar is never renamed.
        found["Rename"] = "rename", types.RenameParams(**slot, new_name="start")
    return found


def report_times(name: str, seconds: list[float]) -> None:
    row(name, f"{median(seconds) * 1000:,.0f}", f"{max(seconds) * 1000:,.0f}")


async def time_edits(editor: Editor) -> None:
    for name, (path, old, new, kind) in EDITED.items():
        seconds = []
        for _ in range(EDITS):
            start = time.perf_counter()
            editor.type(path, old, new)
            await editor.until(kind, is_marked=True)
            seconds.append(time.perf_counter() - start)
            editor.type(path)
            await editor.until(kind, is_marked=False)
        report_times(name, seconds)


async def time_requests(editor: Editor) -> None:
    """Each is the first after a keystroke, and they fall on all the steps of its check."""
    for name, (method, params) in requests(editor).items():
        seconds = []
        for pause in islice(cycle([0, 0.15, 0.25, 0.4, 0.6, 1]), REQUESTS):
            editor.type(GRAMMAR)
            await asyncio.sleep(pause)
            start = time.perf_counter()
            assert await editor.client.protocol.send_request_async(f"textDocument/{method}", params)
            seconds.append(time.perf_counter() - start)
        report_times(f"{name}, during a check", seconds)


async def measure() -> None:
    editor, start = Editor(), time.perf_counter()
    await editor.start()
    try:
        report_times("From the start to the first findings", [time.perf_counter() - start])
        await asyncio.sleep(SETTLING_SECONDS)
        await time_requests(editor)
        await time_edits(editor)
    finally:
        await editor.stop()


def speed(setting: Setting) -> None:
    header("On flights", "Median wall time, ms", "Longest, ms")
    asyncio.run(measure())
