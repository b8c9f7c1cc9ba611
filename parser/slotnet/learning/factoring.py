"""Write a set of phrases as few Lark alternatives, with what they share said once."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence

from slotnet.grammar.lark_writer import group, repeated, sequence

_Choice = tuple[str, ...]
"""What may stand at one place of an alternative. The empty text makes it optional."""


def factored(phrases: Iterable[Sequence[str]]) -> list[str]:
    """Alternatives that read just these sequences of Lark items, the first ones first."""
    distinct = dict.fromkeys(map(tuple, phrases))
    rows: list[tuple[_Choice, ...]] = [tuple((item,) for item in phrase) for phrase in distinct]
    while True:
        groups: dict[tuple[tuple[_Choice, ...], ...], list[int]] = defaultdict(list)
        for index, row in enumerate(rows):
            for at in range(len(row) if len(row) > 1 else 0):
                groups[row[:at], row[at + 1 :]].append(index)
        whole = {row: index for index, row in enumerate(rows)}
        sizes = {key: len(them) + (key[0] + key[1] in whole) for key, them in groups.items()}
        if max(sizes.values(), default=0) < 2:
            return [sequence(map(_item, row)) for row in rows]
        before, after = key = max(sizes, key=sizes.__getitem__)
        members = groups[key]
        choice = [item for index in members for item in rows[index][len(before)]]
        if before + after in whole:
            members.append(whole[before + after])
            choice.append("")
        rows[min(members)] = (*before, tuple(dict.fromkeys(choice)), *after)
        merged = set(members) - {min(members)}
        rows = [row for index, row in enumerate(rows) if index not in merged]


def _item(choice: _Choice) -> str:
    return repeated(group([item for item in choice if item]), 0 if "" in choice else 1, 1)
