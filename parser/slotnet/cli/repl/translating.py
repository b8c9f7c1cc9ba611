"""The REPL's `:translate`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from slotnet.cli.showing.page import say

if TYPE_CHECKING:
    from slotnet.cli.repl.session import Session


@click.command("translate")
@click.argument("language")
@click.argument("text", nargs=-1)
@click.pass_obj
def translate_in_repl(session: Session, language: str, text: tuple[str, ...]) -> None:
    """Say a sentence's frames in a language."""
    from slotnet.translation import Translator

    # The phrasings are read each time, so that a saved edit shows at once.
    translator = Translator(session.path, target=language, parser=session.bench.parser)
    if not text and session.last_nbest:
        result = translator.translate_nbest(
            session.last_nbest, method=session.method, **session.options
        )
    else:
        options = session.settings if text else session.options
        result = translator.translate(session.text(text), method=session.method, **options)
    if result.text is None:
        say((f"Left untranslated: {result.reason}.", "yellow"))
    else:
        say(result.text, (f"  ({result.method})", "dim"))
