"""Say what a name stands for: its definition, and for a rule some of its phrases."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from slotnet.errors import GrammarError
from slotnet.support.collecting import no_collection
from slotnet.workbench.bench import with_one_slot
from slotnet.workbench.editing.mentions import Mention, Written
from slotnet.workbench.editing.reviewing import Review
from slotnet.workbench.editing.symbols import Symbol, Symbols
from slotnet.workbench.finding import statement_at, yaml_entry
from slotnet.workbench.nets import Nets
from slotnet.workbench.sampling import Walker

_PHRASES = 8
_MOST_LINES = 12
_MOST_SYMBOLS = 3


@dataclass
class Description:
    text: str = ""
    definition: str = ""
    notation: str = ""
    """That of the definition: "lark" or "yaml"."""
    phrases: list[str] = field(default_factory=list)


def describe(
    symbols: Symbols, path: Path, mention: Mention, reviews: Iterable[Review]
) -> list[Description]:
    """The phrases come from the latest review that has the rule, best one that has this file."""
    if mention.role is Written.KEY:
        return [Description(mention.value)]
    nearest = sorted(reviews, key=lambda review: path not in review.paths.values())
    named = symbols.named_by(path, mention)
    if not named and mention.name in symbols.project.mentions(path).scope:
        named = [Symbol(path, "rule", mention.name)]  # It is imported from a derived language.
    found = [_described(symbols, symbol, nearest) for symbol in named[:_MOST_SYMBOLS]]
    return [one for one in found if one.definition or one.phrases]


def _described(symbols: Symbols, symbol: Symbol, reviews: list[Review]) -> Description:
    original = symbols.original(symbol)
    is_in_yaml = symbol.kind in ("frame", "set")
    excerpt = yaml_entry if is_in_yaml else statement_at
    places = [one.place for one in symbols.defining(original)]
    lines = excerpt(places[0]).text.rstrip().split("\n") if places else []
    indent = places[0].column - 1 if is_in_yaml and places else 0
    if lines and not lines[0][:indent].strip():
        lines = [line[indent:] for line in lines]
    lines[_MOST_LINES:] = ["..."] * (len(lines) > _MOST_LINES)
    found = (_phrases(review, original) for review in reviews if symbol.kind == "rule")
    return Description(
        f"{symbol.kind} in {original.path.name}",
        "\n".join(lines),
        "yaml" if is_in_yaml else "lark",
        next(filter(None, found), []),
    )


def _phrases(review: Review, symbol: Symbol) -> list[str]:
    domain, walker = review.check.domain, review.walker
    if domain is None or walker is None:
        return []
    rule = review.rule(symbol.path, symbol.name)
    if rule is None or rule.parameters or rule.is_condition or rule.is_stand_in:
        return []
    if rule not in walker.nets.by_rule:  # It is a terminal, or a library's rule that is unused.
        try:
            with no_collection():
                alone = with_one_slot(domain, rule)
                walker = Walker(alone, Nets(alone, [rule]))
        except GrammarError:
            return []
    return walker.phrases(walker.nets.by_rule[rule], _PHRASES)
