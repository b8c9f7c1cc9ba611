"""A robust, grammar-based semantic frame parser.

>>> parse = load("atis").parse("uh show me flights from boston to denver")
>>> [(slot.name, slot.value) for slot in parse.frames[0].slots]
[('fromloc.city_name', 'Boston'), ('toloc.city_name', 'Denver')]
"""

import os
from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any

from slotnet.support.builds import COMPILED  # It decides which build of the others is imported.

# isort: split
from slotnet.errors import ConversionError, GrammarError, InputError, LimitError, SlotnetError
from slotnet.lattice.setting_lists import Entry
from slotnet.loading import in_language, tables_from_file, tables_from_text
from slotnet.parser import Parser
from slotnet.results import Frame, Parse, Rejection
from slotnet.routing import Router
from slotnet.spans import Doubt, Node, Slot, Span
from slotnet.support.bundled import DomainName, named_domains
from slotnet.values.kinds import Money, OpenDateTime, OpenTime, Range

if TYPE_CHECKING:
    from slotnet.choosing.graphs import WordGraph
    from slotnet.choosing.htk import read_htk
    from slotnet.dialogue import Dialogue
    from slotnet.partial.streaming import Progress, Stream

__version__ = "0.5.0"
__all__ = [
    "COMPILED",
    "ConversionError",
    "Dialogue",
    "Doubt",
    "Entry",
    "Frame",
    "GrammarError",
    "InputError",
    "LimitError",
    "Money",
    "Node",
    "OpenDateTime",
    "OpenTime",
    "Parse",
    "Parser",
    "Progress",
    "Range",
    "Rejection",
    "Router",
    "Slot",
    "SlotnetError",
    "Span",
    "Stream",
    "WordGraph",
    "load",
    "read_htk",
]
_LATE = {
    "Dialogue": "dialogue",
    "WordGraph": "choosing.graphs",
    "read_htk": "choosing.htk",
    "Progress": "partial.streaming",
    "Stream": "partial.streaming",
}


def __getattr__(name: str) -> Any:
    """Importing these names would take a third of the start of every program."""
    if name not in _LATE:
        raise AttributeError(f"module 'slotnet' has no attribute '{name}'")
    return getattr(import_module(f"slotnet.{_LATE[name]}"), name)


def load(
    domain: DomainName | Sequence[DomainName] | None = None,
    *,
    frames: str | None = None,
    grammar: str | None = None,
    language: str | None = None,
    router: Any = None,
    cache: bool = True,
) -> Parser:
    """A parser for a bundled domain such as "atis", or for the frames file at a path.

    Several, as a list or as "atis,restaurant", give a `Router`. It scores them by their grammars,
    or by the model of `slotnet.domains`, or its path, that is given as `router`.

    Or give the text of a frames file as `frames`, and of its grammar as `grammar`. With a
    `language` such as "es", the frames file is the one named like cafe.es.yaml. With
    `cache=False`, no compiled tables are read from disk or written to it.

    Raises `GrammarError` for a fault in a file, and `InputError` if there is no such domain.
    """
    if domain is None and isinstance(frames, str) and isinstance(grammar, str | None):
        if frames.endswith((".yaml", ".yml")) and os.path.isfile(frames):  # noqa: PTH113
            raise InputError(f"frames= takes a file's text; for its path, call load({frames!r})")
        if language is not None or router is not None:
            raise InputError("language= and router= go with a domain's name or path, not frames=")
        return Parser(tables_from_text(frames, grammar))
    named = named_domains(domain) if frames is None and grammar is None else {}
    if not named:
        raise InputError(
            "give load either a domain's name or path, or text as frames= and grammar="
        )
    parsers = {
        name: Parser(tables_from_file(in_language(one, language, cache), cache))
        for name, one in named.items()
    }
    if isinstance(router, str | os.PathLike):
        from slotnet.domains import load as load_model

        router = load_model(router)
    if len(parsers) > 1 or router is not None or isinstance(domain, list | tuple):
        return Router(parsers, router)
    return parsers.popitem()[1]
