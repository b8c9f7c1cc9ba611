"""Answer an editor's messages."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from inspect import iscoroutinefunction
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

import slotnet
from slotnet.editor import messages
from slotnet.editor.documents import Documents, path_of
from slotnet.errors import InputError, Place
from slotnet.workbench.editing.background import Background, Report
from slotnet.workbench.editing.completing import complete
from slotnet.workbench.editing.describing import describe
from slotnet.workbench.editing.mentions import Mention
from slotnet.workbench.editing.project import Project
from slotnet.workbench.editing.renaming import check_renamable, rename
from slotnet.workbench.editing.reviewing import Findings
from slotnet.workbench.editing.symbols import Symbol, Symbols
from slotnet.workbench.editing.workspace import Workspace

_TRIGGERS = ["%", ".", "<", "/"]
_MOST_SECONDS_FOR_PHRASES = 3
"""A hover waits for a check only when its file has just been opened."""
_SECONDS_BETWEEN_TRIES = 0.02


def serve(reader: BinaryIO, writer: BinaryIO) -> int:
    """Serve until the editor leaves, and return the exit status."""
    # pygls would log each refused rename with a traceback, and warn of each late cancellation.
    logging.getLogger("pygls").setLevel(logging.CRITICAL)
    server = _Server()
    try:
        server.connection.start_io(reader, writer)
    finally:
        server.background.close()
    return 0 if server.is_shut_down else 1


class _Cursor(NamedTuple):
    """A name that the editor asks about."""

    symbols: Symbols
    path: Path
    mention: Mention


class _Server:
    def __init__(self) -> None:
        self.connection = LanguageServer("slotnet", slotnet.__version__)
        self.is_shut_down = False
        self._documents = Documents()
        self._loop: asyncio.AbstractEventLoop | None = None
        self._published: dict[Path, types.PublishDiagnosticsParams] = {}
        self._workspace = Workspace()
        self.background = Background(self._report)
        completing = types.CompletionOptions(trigger_characters=_TRIGGERS)
        self._on(types.INITIALIZE, self._initialize)
        self._on(types.SHUTDOWN, self._shut_down)
        self._on(types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS, self._set_folders)
        self._on(types.TEXT_DOCUMENT_DID_OPEN, self._open)
        self._on(types.TEXT_DOCUMENT_DID_CHANGE, self._change)
        self._on(types.TEXT_DOCUMENT_DID_CLOSE, self._close)
        self._on(types.TEXT_DOCUMENT_DID_SAVE, self._review)
        self._on(types.WORKSPACE_DID_CHANGE_WATCHED_FILES, self._review)
        self._on(types.TEXT_DOCUMENT_DEFINITION, self._definition)
        self._on(types.TEXT_DOCUMENT_REFERENCES, self._references)
        self._on(types.TEXT_DOCUMENT_PREPARE_RENAME, self._prepare_rename)
        self._on(types.TEXT_DOCUMENT_RENAME, self._rename)
        self._on(types.TEXT_DOCUMENT_COMPLETION, self._complete, completing)
        self._on(types.TEXT_DOCUMENT_HOVER, self._hover)

    def _on(self, method: str, answer: Callable[[Any], Any], options: Any = None) -> None:
        """pygls sets attributes on a handler, which a bound method cannot take."""

        def at_once(params: Any) -> Any:
            return answer(params)

        async def in_time(params: Any) -> Any:
            return await answer(params)

        self.connection.feature(method, options)(
            in_time if iscoroutinefunction(answer) else at_once
        )

    def _shows_markdown(self) -> bool:
        documents = self.connection.client_capabilities.text_document
        formats = documents.hover.content_format if documents and documents.hover else None
        return types.MarkupKind.Markdown in (formats or ())

    def _initialize(self, _: types.InitializeParams) -> None:
        self._loop = asyncio.get_running_loop()
        self._documents.codec = self.connection.workspace.position_codec
        self._set_folders(None)

    def _shut_down(self, _: None) -> None:
        self.is_shut_down = True

    def _set_folders(self, _: object) -> None:
        known = self.connection.workspace
        uris = list(known.folders) or filter(None, [known.root_uri])
        self._documents.folders = {path: uri for uri in uris if (path := path_of(uri))}
        self._workspace.set_folders(list(self._documents.folders))
        self._review()

    def _open(self, params: types.DidOpenTextDocumentParams) -> None:
        document = params.text_document
        if path := path_of(document.uri):
            identifier = types.VersionedTextDocumentIdentifier(document.version, document.uri)
            self._documents.open[path] = identifier
            self._workspace.set_text(path, document.text)
            self._review()
            self._workspace.read_ahead()

    def _change(self, params: types.DidChangeTextDocumentParams) -> None:
        if path := path_of(params.text_document.uri):
            self._documents.open[path] = params.text_document
            for change in params.content_changes:
                text = change.text
                if isinstance(change, types.TextDocumentContentChangePartial):
                    lines = self._documents.lines(self._workspace.project, path)
                    text = lines.replaced(change.range, text)
                self._workspace.set_text(path, text)
            self._review()

    def _close(self, params: types.DidCloseTextDocumentParams) -> None:
        if path := path_of(params.text_document.uri):
            self._documents.open.pop(path, None)
            self._workspace.set_text(path, None)
            self._review()

    def _review(self, _: object = None) -> None:
        self.background.review(self._workspace.project)

    def _report(self, report: Report) -> None:
        """Only the loop's thread writes to the editor."""
        if self._loop is not None:
            with suppress(RuntimeError):  # The editor has left.
                self._loop.call_soon_threadsafe(self._take, report)

    def _take(self, report: Report) -> None:
        if report.failure:
            error = types.MessageType.Error
            self.connection.window_log_message(types.LogMessageParams(error, report.failure))
            text = f"slotnet: {report.failure.splitlines()[-1]}"
            self.connection.window_show_message(types.ShowMessageParams(error, text))
        elif report.number == self.background.number and not self.is_shut_down:
            self._publish(self._workspace.refresh().project, report.findings)

    def _publish(self, project: Project, findings: Findings) -> None:
        gone: Findings = {path: [] for path in self._published}
        for path, found in (gone | findings).items():
            old = self._published.get(path)
            is_awaited = path in findings and path in project.unsaved
            if found is None or not (found or is_awaited or (old and old.diagnostics)):
                continue
            lines = self._documents.lines(project, path)
            new = types.PublishDiagnosticsParams(
                uri=self._documents.uri(path),
                diagnostics=[messages.diagnostic(one, lines.range(one.place)) for one in found],
                version=self._documents.version(path),
            )
            if old and old.diagnostics and old.uri != new.uri:  # It was open through a link.
                cleared = types.PublishDiagnosticsParams(old.uri, [])
                self.connection.text_document_publish_diagnostics(cleared)
            if new != old:
                self._published[path] = new
                self.connection.text_document_publish_diagnostics(new)

    def _cursor(self, params: Any) -> _Cursor | None:
        path, symbols = path_of(params.text_document.uri), self._workspace.refresh()
        if path is None:
            return None
        place = self._documents.lines(symbols.project, path).place(params.position)
        mention = symbols.project.mentions(path).at(*place)
        return _Cursor(symbols, path, mention) if mention else None

    def _location(self, cursor: _Cursor, place: Place) -> types.Location:
        return self._documents.location(cursor.symbols.project, place)

    def _definition(self, params: types.DefinitionParams) -> list[types.Location] | None:
        if not (cursor := self._cursor(params)):
            return None
        places = cursor.symbols.definitions(cursor.path, cursor.mention)
        return [self._location(cursor, place) for place in places] or None

    def _references(self, params: types.ReferenceParams) -> list[types.Location] | None:
        if not (cursor := self._cursor(params)):
            return None
        with_definitions = params.context.include_declaration
        places = cursor.symbols.references(cursor.path, cursor.mention, with_definitions)
        return [self._location(cursor, place) for place in places]

    def _prepare_rename(self, params: types.PrepareRenameParams) -> Any:
        if not (cursor := self._cursor(params)):
            return None
        with _refusing():
            name = check_renamable(*cursor)
        stretch = self._location(cursor, cursor.mention.place).range
        return types.PrepareRenamePlaceholder(stretch, name)

    def _rename(self, params: types.RenameParams) -> types.WorkspaceEdit | None:
        if not (cursor := self._cursor(params)):
            return None
        with _refusing():
            edits = rename(*cursor, params.new_name)
        changes: dict[str, list[types.TextEdit]] = {}
        for place, text in edits:
            location = self._location(cursor, place)
            changes.setdefault(location.uri, []).append(types.TextEdit(location.range, text))
        return types.WorkspaceEdit(changes=changes)

    def _complete(self, params: types.CompletionParams) -> types.CompletionList | None:
        path, symbols = path_of(params.text_document.uri), self._workspace.refresh()
        if path is None:
            return None
        lines = self._documents.lines(symbols.project, path)
        word, offers = complete(symbols, path, *lines.place(params.position))
        stretch = lines.range(word)
        items = [messages.completion_item(offer, stretch) for offer in offers]
        return types.CompletionList(is_incomplete=False, items=items)

    async def _hover(self, params: types.HoverParams) -> types.Hover | None:
        if not (cursor := self._cursor(params)):
            return None
        descriptions = describe(*cursor)
        with suppress(TimeoutError):
            async with asyncio.timeout(_MOST_SECONDS_FOR_PHRASES):
                for one in descriptions:
                    one.phrases = await self._phrases(cursor.path, one.rule) if one.rule else []
        if not descriptions:
            return None
        text = messages.hover_text(descriptions, self._shows_markdown())
        return types.Hover(text, self._location(cursor, cursor.mention.place).range)

    async def _phrases(self, path: Path, rule: Symbol) -> list[str]:
        while (phrases := await asyncio.wrap_future(self.background.phrases(path, rule))) is None:
            await asyncio.sleep(_SECONDS_BETWEEN_TRIES)
        return phrases


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise JsonRpcException(str(error), types.LSPErrorCodes.RequestFailed) from None
