"""Work out how large an automaton a recogniser makes of a grammar.

The model is PocketSphinx. It has a copy of a rule for each use, and a state before and after each
rule and group. It then adds an arc from each state to every other that needs no word to reach.
"""

from __future__ import annotations

from functools import reduce
from typing import NamedTuple

from slotnet.formats.standards.expansions import (
    Alternatives,
    Expansion,
    Repeat,
    RuleRef,
    Rules,
    Sequence,
)


class Size(NamedTuple):
    words: int = 0
    silent_arcs: int = 0
    starts: int = 0
    """So many states are reached before the first word."""
    ends: int = 0
    """So many states need no further word."""
    may_be_empty: bool = True

    @property
    def arcs(self) -> int:
        return self.words + self.silent_arcs


class Sizes:
    def __init__(self, rules: Rules) -> None:
        """Each rule must come after those that it uses."""
        self._of_rules: dict[str, Size] = {}
        for name, body in rules.items():
            size = self.of(body)
            self._of_rules[name] = size if type(body) is Alternatives else _group([size])

    def of(self, expansion: Expansion) -> Size:
        match expansion:
            case RuleRef(name):
                return self._of_rules[name]
            case Sequence(items):
                return reduce(_followed, map(self.of, items), Size())
            case Alternatives(items):
                return _group([self.of(item) for item in items])
            case Repeat(item, least, most):
                once = self.of(item)
                optional = _group([once, Size()])
                loop = optional._replace(silent_arcs=once.silent_arcs + once.ends * optional.starts)
                rest = [loop] if most is None else [optional] * (most - least)
                return reduce(_followed, [once] * least + rest, Size())
        return Size(1, 0, 0, 1, False)


def _followed(first: Size, second: Size) -> Size:
    return Size(
        first.words + second.words,
        first.silent_arcs + second.silent_arcs + first.ends * second.starts,
        first.starts + second.starts * first.may_be_empty,
        second.ends + first.ends * second.may_be_empty,
        first.may_be_empty and second.may_be_empty,
    )


def _group(choices: list[Size]) -> Size:
    words, silent_arcs, starts, ends, empty = map(
        sum, zip(Size(may_be_empty=False), *choices, strict=True)
    )
    return Size(words, silent_arcs + starts + ends, starts + 1, ends + 1, empty > 0)
