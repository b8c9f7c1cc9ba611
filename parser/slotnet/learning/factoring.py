"""Write a set of phrases as few Lark alternatives, with what they share said once."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

WIDTH = 100
_STRING = r'"(?:\\.|[^"\\])*"'
_Choice = tuple[str, ...]
"""What may stand at one place of an alternative. The empty text makes it optional."""


def quoted(words: str) -> str:
    return json.dumps(words, ensure_ascii=False)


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
            return list(map(_alternative, rows))
        before, after = key = max(sizes, key=sizes.__getitem__)
        members = groups[key]
        choice = [item for index in members for item in rows[index][len(before)]]
        if before + after in whole:
            members.append(whole[before + after])
            choice.append("")
        rows[min(members)] = (*before, tuple(dict.fromkeys(choice)), *after)
        merged = set(members) - {min(members)}
        rows = [row for index, row in enumerate(rows) if index not in merged]


def _alternative(row: tuple[_Choice, ...]) -> str:
    items: list[str] = []
    follows_words = False
    for choice in row:
        are_words = len(choice) == 1 and choice[0].startswith('"')
        if are_words and follows_words:
            items[-1] = f"{items[-1][:-1]} {choice[0][1:]}"
        else:
            items.append(group([item for item in choice if item]) + "?" * ("" in choice))
        follows_words = are_words
    return " ".join(items)


def group(items: Sequence[str]) -> str:
    return items[0] if len(items) == 1 else f"({' | '.join(items)})"


def rule_text(head: str, alternatives: Sequence[str], one_a_line: bool = False) -> str:
    """A rule, wrapped before a bar or, failing that, inside a group."""
    indent = " " * (len(head) if len(head) <= 24 else 4)
    lines = [f"{head}:"]
    for index, alternative in enumerate(alternatives):
        is_long = len(lines[-1]) + len(alternative) + 3 > WIDTH
        if index and (one_a_line or is_long):
            lines.append(f"{indent}|")
        elif index:
            lines[-1] += " |"
        first, *others = _pieces(alternative, WIDTH - len(indent) - 4)
        lines[-1] += f" {first}"
        for piece in others:
            if len(lines[-1]) + len(piece) + (1 if piece is others[-1] else 3) <= WIDTH:
                lines[-1] += f" {piece}"
            else:
                lines[-1] += "" if piece.startswith("|") else " \\"
                lines.append(f"{indent}  {piece}")
    return "\n".join(lines)


def _pieces(alternative: str, room: int) -> list[str]:
    """Its items, each with the bar before it. A group that fits on a line stays whole."""
    pieces: list[str] = []
    opened = None
    for piece in re.findall(rf'(?:\| )?(?:{_STRING}|[^\s"])+', alternative):
        bare = re.sub(_STRING, "", piece)
        opened = len(pieces) if "(" in bare else opened
        pieces.append(piece)
        if ")" in bare and opened is not None and len(whole := " ".join(pieces[opened:])) <= room:
            pieces[opened:] = [whole]
    return pieces
