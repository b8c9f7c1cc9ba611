"""An editor, made of pygls's client, that talks to `slotnet lsp` in another process."""

import asyncio
import re
from pathlib import Path

from lsprotocol import types
from pygls.lsp.client import LanguageClient
from pygls.uris import to_fs_path

from helpers import COMMAND

CURSOR = "‸"
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n|$)")
_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class Editor:
    """Files are named by their paths from `folder`, and places by some text around a `CURSOR`."""

    def __init__(self, encoding="utf-16"):
        self.folder = None
        self.texts, self.diagnostics, self.complaints = {}, {}, []
        self._codec, self._unit = _CODECS[encoding]
        self._version = 0
        self.run = (loop := asyncio.new_event_loop()).run_until_complete
        self._loop, self.client = loop, LanguageClient("tests", "1")

        @self.client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        def publish(params):
            self.diagnostics[params.uri] = params

        @self.client.feature(types.WINDOW_SHOW_MESSAGE)
        def show(params):
            self.complaints.append(params.message)

        self.run(self.client.start_io(*COMMAND, "lsp"))
        capabilities = types.ClientCapabilities(
            general=types.GeneralClientCapabilities(position_encodings=[encoding]),
            text_document=types.TextDocumentClientCapabilities(
                hover=types.HoverClientCapabilities(content_format=[types.MarkupKind.Markdown]),
                rename=types.RenameClientCapabilities(prepare_support=True),
            ),
        )
        self.ask("initialize", types.InitializeParams(capabilities))
        self.tell("initialized", types.InitializedParams())

    def ask(self, method, params):
        async def ask():
            return await asyncio.wait_for(
                self.client.protocol.send_request_async(method, params), 30
            )

        return self.run(ask())

    def tell(self, method, params):
        async def tell():
            self.client.protocol.notify(method, params)

        self.run(tell())

    def leave(self):
        """Returns the server's exit status."""
        self.ask("shutdown", None)
        self.tell("exit", None)
        self.run(self.client.stop())
        self._loop.close()
        return self.client._server.returncode

    def enter(self, folder, files=None):
        """Make a folder with these files the workspace."""
        for name in list(self.texts):
            self.close(name)
        old = [types.WorkspaceFolder(self.folder.as_uri(), "old")] if self.folder else []
        self.folder = folder
        for name, text in (files or {}).items():
            self.write(name, text)
        event = types.WorkspaceFoldersChangeEvent([types.WorkspaceFolder(folder.as_uri(), "")], old)
        self.tell(
            "workspace/didChangeWorkspaceFolders", types.DidChangeWorkspaceFoldersParams(event)
        )

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(text.encode())

    def uri(self, name):
        return (self.folder / name).as_uri()

    def name(self, uri):
        path = Path(to_fs_path(uri))
        return (
            path.relative_to(self.folder).as_posix() if self.folder in path.parents else str(path)
        )

    def text(self, name):
        if name in self.texts:
            return self.texts[name]
        return (self.folder / name).read_bytes().decode("utf-8-sig")

    def open(self, name, text=None):
        self.texts[name] = self.text(name) if text is None else text
        self._version += 1
        item = types.TextDocumentItem(self.uri(name), "", self._version, self.texts[name])
        self.diagnostics.pop(self.uri(name), None)
        self.tell("textDocument/didOpen", types.DidOpenTextDocumentParams(item))

    def close(self, name):
        del self.texts[name]
        document = types.TextDocumentIdentifier(self.uri(name))
        self.tell("textDocument/didClose", types.DidCloseTextDocumentParams(document))

    def replace(self, name, old, new):
        """Type over the first `old`, and send only that change."""
        if name not in self.texts:
            self.open(name)
        text = self.texts[name]
        start = text.index(old)
        stretch = types.Range(self._position(text[:start]), self._position(text[:start] + old))
        self.texts[name] = text.replace(old, new, 1)
        self._version += 1
        document = types.VersionedTextDocumentIdentifier(self._version, self.uri(name))
        change = types.TextDocumentContentChangePartial(stretch, new)
        self.diagnostics.pop(self.uri(name), None)
        self.tell("textDocument/didChange", types.DidChangeTextDocumentParams(document, [change]))

    def _position(self, before):
        lines = re.split(r"\r\n|\r|\n", before)
        return types.Position(len(lines) - 1, len(lines[-1].encode(self._codec)) // self._unit)

    def _offset(self, text, position):
        lines = _LINE.findall(text)
        start = lines[position.line].encode(self._codec)[: position.character * self._unit]
        return len("".join(lines[: position.line]) + start.decode(self._codec))

    def at(self, name, around):
        text = self.text(name)
        before = text[: text.index(around.replace(CURSOR, "")) + around.index(CURSOR)]
        document = types.TextDocumentIdentifier(self.uri(name))
        return {"text_document": document, "position": self._position(before)}

    def shown(self, uri, stretch):
        """A range, as `file:line:its text`."""
        text = self.text(self.name(uri))
        start, end = (self._offset(text, one) for one in (stretch.start, stretch.end))
        return f"{self.name(uri)}:{stretch.start.line + 1}:{text[start:end]}"

    def findings(self, name, until=lambda found: True):
        """Those of a file by their ranges, as soon as there are some that are as awaited."""
        uri, found = self.uri(name), None
        for _ in range(6000):
            if params := self.diagnostics.get(uri):
                found = {self.shown(uri, one.range): one.message for one in params.diagnostics}
                if until(found):
                    return found
            assert self.complaints == []
            self.run(asyncio.sleep(0.005))
        raise AssertionError(f"the findings of {name} stayed {found}")

    def definition(self, name, around):
        found = self.ask("textDocument/definition", types.DefinitionParams(**self.at(name, around)))
        return [self.shown(one.uri, one.range) for one in found or ()]

    def references(self, name, around, with_definitions=True):
        context = types.ReferenceContext(with_definitions)
        params = types.ReferenceParams(context, **self.at(name, around))
        found = self.ask("textDocument/references", params)
        return [self.shown(one.uri, one.range) for one in found or ()]

    def hover(self, name, around):
        found = self.ask("textDocument/hover", types.HoverParams(**self.at(name, around)))
        return found and found.contents.value

    def completions(self, name, around):
        """For each label, the line as it is after choosing it."""
        params, text = types.CompletionParams(**self.at(name, around)), self.text(name)
        return {
            item.label: self._applied(text, [item.text_edit]).splitlines()[params.position.line]
            for item in self.ask("textDocument/completion", params).items
        }

    def renamed(self, name, around, new):
        """The new text of each file that a rename changes."""
        params = types.RenameParams(**self.at(name, around), new_name=new)
        changes = self.ask("textDocument/rename", params).changes
        return {
            self.name(uri): self._applied(self.text(self.name(uri)), edits)
            for uri, edits in changes.items()
        }

    def _applied(self, text, edits):
        for edit in sorted(edits, key=lambda edit: edit.range.start, reverse=True):
            start, end = (self._offset(text, one) for one in (edit.range.start, edit.range.end))
            text = text[:start] + edit.new_text + text[end:]
        return text
