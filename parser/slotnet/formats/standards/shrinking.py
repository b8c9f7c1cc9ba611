"""Keep a grammar within the size that a recogniser can load.

A recogniser makes a copy of a rule for each use of it, so a grammar of a few pages may grow to
millions of arcs. It is then cut into *pieces* that may come in any order, with one copy of each.
"""

from __future__ import annotations

from collections.abc import Iterator

from slotnet.formats.standards.expansions import (
    NULL,
    Alternatives,
    Expansion,
    Repeat,
    RuleRef,
    Rules,
    Sequence,
    Token,
    factored,
    parts,
    sequence,
)
from slotnet.formats.standards.sizes import Sizes

_MOST_COPIED_WORDS = 60


class Cutter:
    """It cuts expansions into pieces of at most `largest` words, with the rules written out."""

    def __init__(self, rules: Rules, sizes: Sizes, largest: int) -> None:
        self._rules, self._sizes, self._largest = rules, sizes, largest
        self.cut_rules: dict[str, None] = {}
        """These have lost the order of their parts."""

    def pieces(self, whole: Expansion, name: str) -> Expansion:
        found, seen = [], set()
        pending = [(whole, name)]
        for one, owner in pending:
            if one in seen or one == NULL:
                continue
            seen.add(one)
            inner: list[Expansion] | None
            if type(one) is RuleRef:
                inner, owner = [self._rules[one.name]], one.name
            elif type(one) is not Sequence:
                inner = None if type(one) is Token else list(parts(one))
            elif self._sizes.of(one).words > self._largest:
                inner = list(self._runs(one))
                self.cut_rules[owner] = None
            else:
                inner = self._with_start_opened(one)
            found += [one] if inner is None else []
            pending += [(part, owner) for part in inner or ()]
        return factored(found)

    def _runs(self, whole: Sequence) -> Iterator[Expansion]:
        """Neighbours stay together as long as they fit into one piece."""
        run: list[Expansion] = []
        room = self._largest
        for item in whole.items:
            words = self._sizes.of(item).words
            if words > room:
                yield sequence(run)
                run, room = [], self._largest
            run.append(item)
            room -= words
        yield sequence(run)

    def _with_start_opened(self, piece: Sequence) -> list[Expansion] | None:
        """A piece that starts with a group costs an arc from the end of every other piece."""
        first, rest = piece.items[0], sequence(piece.items[1:])
        match first:
            case RuleRef(name):
                starts = [self._rules[name]]
            case Alternatives(items):
                starts = list(items)
            case Repeat(item, 0, 1):
                starts = [item, NULL]
            case Repeat(item, least, _):  # The loop of all pieces repeats it.
                return [item, sequence([item, rest]) if least else rest]
            case _:
                return None
        if (len(starts) - 1) * self._sizes.of(rest).words > _MOST_COPIED_WORDS:
            return None
        return [sequence([start, rest]) for start in starts]
