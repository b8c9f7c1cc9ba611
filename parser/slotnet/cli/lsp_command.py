"""`slotnet lsp`."""

from __future__ import annotations

import sys

import click

from slotnet.support.extras import needing_extra


@click.command("lsp")
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # Some editors add it.
def lsp_command() -> None:
    """Serve an editor, as a language server on standard input and output.

    It checks grammars, frames files and tests as you type. An editor starts it: see
    docs/guides/editor.md. It needs the extra: pip install 'slotnet[lsp]'.
    """
    with needing_extra("lsp"):
        from slotnet.editor.server import serve

    sys.exit(serve(sys.stdin.buffer, sys.stdout.buffer))
