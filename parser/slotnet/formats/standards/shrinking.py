"""Keep a grammar within the size that a recogniser can load.

A recogniser makes a copy of a rule for each use of it, so a grammar of a few pages may grow to
millions of words. It is then cut into *pieces* that may come in any order, with one copy of each.
"""

from __future__ import annotations

from collections.abc import Iterator

from slotnet.formats.standards.expansions import (
    Expansion,
    Repeat,
    RuleRef,
    Rules,
    Sequence,
    Token,
    alternatives,
    leaves,
    parts,
    sequence,
)

_SMALLEST_PIECE = 4


class Shrinker:
    def __init__(self, rules: Rules) -> None:
        """Each rule must come after those that it uses."""
        self._rules = rules
        self._sizes: dict[str, int] = {}
        for name, body in rules.items():
            self._sizes[name] = self.size(body)

    def size(self, expansion: Expansion) -> int:
        """The size is the number of words once every use of a rule is a copy of it."""
        if type(expansion) is Token:
            return 1
        if type(expansion) is RuleRef:
            return self._sizes[expansion.name]
        copies = (expansion.most or expansion.least + 1) if type(expansion) is Repeat else 1
        return copies * sum(map(self.size, parts(expansion)))

    def pieces_within(self, whole: Expansion, most: int) -> tuple[Expansion, list[str]]:
        """The longest pieces that fit into `most` words are given with the rules that were cut."""
        largest = most
        while True:
            cut: dict[str, None] = {}
            pieces = alternatives(self._pieces(whole, largest, cut))
            if self.size(pieces) <= most or largest <= _SMALLEST_PIECE:
                return pieces, list(cut)
            largest = largest * 2 // 3

    def written_size(self) -> int:
        return sum(type(leaf) is Token for body in self._rules.values() for leaf in leaves(body))

    def _pieces(self, whole: Expansion, largest: int, cut: dict[str, None]) -> Iterator[Expansion]:
        pending = [whole]
        for one in pending:
            size = self.size(one)
            if size <= largest and type(one) in (Token, RuleRef, Sequence):
                yield from [one] if size else []
            elif type(one) is RuleRef:
                pending += [] if one.name in cut else [self._rules[one.name]]
                cut[one.name] = None
            elif type(one) is Sequence:
                pending += self._runs(one, largest)
            else:
                pending += parts(one)

    def _runs(self, whole: Sequence, largest: int) -> Iterator[Expansion]:
        """Neighbours stay together as long as they fit into one piece."""
        run: list[Expansion] = []
        room = largest
        for item in whole.items:
            size = self.size(item)
            if size > room:
                yield sequence(run)
                run, room = [], largest
            run.append(item)
            room -= size
        yield sequence(run)
