"""Answer an editor's messages."""

from pathlib import Path
from typing import Any, BinaryIO

from lsprotocol import types
from pygls.lsp.server import LanguageServer

import slotnet
from slotnet.workbench.checking import Check


def serve(reader: BinaryIO, writer: BinaryIO) -> int:
    """Serve until the editor leaves, and return the exit status."""
    server = LanguageServer("slotnet", slotnet.__version__)

    @server.feature(types.TEXT_DOCUMENT_DID_OPEN)
    @server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
    def report(params: Any) -> None:
        document = server.workspace.get_text_document(params.text_document.uri)
        run = Check(Path(document.path), {Path(document.path): document.source})
        run.check_rules()
        found = []
        for one in run.findings():
            source, line, column, width = one.place
            if source.name == document.path:
                ends = (types.Position(line - 1, column - 1 + more) for more in (0, width))
                found.append(types.Diagnostic(types.Range(*ends), one.message))
        server.text_document_publish_diagnostics(
            types.PublishDiagnosticsParams(document.uri, found)
        )

    server.start_io(reader, writer)
    return 0
