"""Say what a name stands for, and show its definition."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from slotnet.workbench.editing.mentions import Mention, Written
from slotnet.workbench.editing.symbols import Symbol, Symbols
from slotnet.workbench.finding import statement_at, yaml_entry

_MOST_LINES = 12
_MOST_SYMBOLS = 3


@dataclass
class Description:
    text: str = ""
    definition: str = ""
    notation: str = ""
    """That of the definition: "lark" or "yaml"."""
    rule: Symbol | None = None
    phrases: list[str] = field(default_factory=list)
    """Of that rule. Only a review knows them, so they are added later."""


def describe(symbols: Symbols, path: Path, mention: Mention) -> list[Description]:
    if mention.role is Written.KEY:
        return [Description(mention.value)]
    named = symbols.named_by(path, mention)
    if not named and mention.name in symbols.project.mentions(path).scope:
        named = [Symbol(path, "rule", mention.name)]  # It is imported from a derived language.
    return [_described(symbols, symbol) for symbol in named[:_MOST_SYMBOLS]]


def _described(symbols: Symbols, symbol: Symbol) -> Description:
    original = symbols.original(symbol)
    is_in_yaml = symbol.kind in ("frame", "set")
    excerpt = yaml_entry if is_in_yaml else statement_at
    places = [one.place for one in symbols.defining(original)]
    lines = excerpt(places[0]).text.rstrip().split("\n") if places else []
    indent = places[0].column - 1 if is_in_yaml and places else 0
    if lines and not lines[0][:indent].strip():
        lines = [line[indent:] for line in lines]
    lines[_MOST_LINES:] = ["..."] * (len(lines) > _MOST_LINES)
    return Description(
        f"{symbol.kind} in {original.path.name}",
        "\n".join(lines),
        "yaml" if is_in_yaml else "lark",
        original if symbol.kind == "rule" else None,
    )
