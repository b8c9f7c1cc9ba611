"""Write Lark that slotnet and Lark itself both read back as it was meant.

An *item* is the text of a string, a pattern, a name or a group, perhaps with an operator. Items
make an alternative, alternatives make a rule, and paragraphs of rules make a file.
"""

import re
import textwrap
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from slotnet.grammar import rules
from slotnet.words.text import is_mark, phrase_keys

WIDTH = 100
UNWRITABLE = re.compile(
    "[\0-\x08\n-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
"""These characters end a line, reorder or hide text, or are refused by YAML or UTF-8."""
LITERAL = r'"(?:\\.|[^"\\])*"|/(?:\\[\s\S]|[^/\\])+/'
_OPERATORS = {(1, 1): "", (0, 1): "?", (0, None): "*", (1, None): "+"}
_WITH_FLAGS = re.compile(r"\(\?([msx]*):(.*?)\n?\)", re.DOTALL)
_LONGEST_ALIGNED_HEAD = 24


class LarkNames:
    """LarkNames turns any text into a name that Lark accepts, and gives no name twice."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._last_number = dict.fromkeys(taken, 1)

    def __contains__(self, name: str) -> bool:
        return name in self._last_number

    def new(self, text: str, prefix: str = "", if_taken: str = "") -> str:
        """A name that is taken gets the suffix `if_taken`, and then a number."""
        plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
        words = re.findall(r"[a-z0-9]+", re.sub(r"(?<=[a-z])(?=[A-Z])|'", "_", plain).lower())
        name = prefix + "_".join(words if words and words[0][0].isalpha() else ["n", *words])
        unique = name = name + if_taken * (name in self._last_number)
        while unique in self._last_number:
            self._last_number[name] += 1
            unique = f"{name}_{self._last_number[name]}"
        self._last_number[unique] = 1
        return unique


class Alternative(NamedTuple):
    """An alternative may have comments on the lines above it, and a remark after it."""

    text: str
    comments: Sequence[str] = ()
    remark: str = ""


def quoted(text: str) -> str:
    """The item reads just this text. Lark has no empty string, so no text gives an empty group."""
    text = text.replace("\\", "\\\\").replace('"', '\\"')
    text = UNWRITABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)
    return f'"{text}"' if text else "()"


def written_pattern(regex: str) -> str:
    """The item reads what the regular expression matches."""
    scoped = None if ")(?:" in regex else _WITH_FLAGS.fullmatch(regex)
    flags, regex = scoped.groups() if scoped else ("", regex)
    regex = re.sub(r'(\\.)|[/"]', lambda found: found[1] or f"\\{found[0]}", regex)
    return f"/{regex}/{flags}"


def repeated(item: str, least: int, most: int | None) -> str:
    """The item is read from `least` to `most` times, or with no limit if `most` is `None`."""
    if most is None and least > 1:
        return f"({item}~{least} {item}*)"
    return item + _OPERATORS.get((least, most), f"~{least}" + f"..{most}" * (least != most))


def group(alternatives: Sequence[str]) -> str:
    """The item reads any one of these. A lone alternative must be an item already."""
    return alternatives[0] if len(alternatives) == 1 else f"({' | '.join(alternatives)})"


def sequence(items: Iterable[str]) -> str:
    """The alternative reads the items in a row, with neighbouring words in one string."""
    return " ".join(
        '"' + " ".join(item[1:-1] for item in run) + '"' if are_words else " ".join(run)
        for are_words, run in groupby(items, _is_words)
    )


def _is_words(item: str) -> bool:
    """A string of punctuation stays apart, since it would not count beside a word."""
    keys = phrase_keys(item[1:-1]) if re.fullmatch(r'"[^"\\]*"', item) else []
    return bool(keys) and not is_mark(keys[0])


def written(expression: rules.Expression) -> str:
    """An expression that was read from a grammar is spelt again. A word list is only described."""
    match expression:
        case rules.Phrase(text=text):
            return quoted(text)
        case rules.Pattern(regex=regex):
            return written_pattern(regex)
        case rules.Reference(name=name, arguments=arguments):
            return f"{name}{{{', '.join(map(written, arguments))}}}" if arguments else name
        case rules.Sequence(items=items):
            return " ".join(map(written, items))
        case rules.Choice(items=items):
            return f"({' | '.join(map(written, items))})"
        case rules.Repeat(item=item, least=least, most=most):
            return repeated(written(item), least, most)
        case rules.Alias(item=item, name=name):
            return f"{written(item)} -> {name}"
        case rules.WordList(phrases=phrases):
            return f"(a list of {len(phrases):,})"


def comment(text: str, mark: str = "//") -> str:
    """A comment stays on one line, whatever its text holds."""
    return f"{mark} {UNWRITABLE.sub(' ', text)}".rstrip()


def rule_text(
    head: str, alternatives: Sequence[str | Alternative], one_a_line: bool = False
) -> str:
    """A rule is wrapped before a bar or, failing that, inside a group."""
    indent = " " * (len(head) if len(head) <= _LONGEST_ALIGNED_HEAD else 4)
    rows = [Alternative(one) if isinstance(one, str) else one for one in alternatives]
    one_a_line = one_a_line or any(row.comments or row.remark for row in rows)
    lines: list[str] = []
    for text, comments, remark in rows:
        if not lines:
            lines += [*map(comment, comments), f"{head}:"]
        elif one_a_line or len(lines[-1]) + len(text) + 3 > WIDTH:
            lines += [indent + line for line in (*map(comment, comments), "|")]
        else:
            lines[-1] += " |"
        pieces = _pieces(text, WIDTH - len(indent) - 4)
        for number, piece in enumerate(pieces, start=1):
            room = WIDTH - len(" " if number == len(pieces) else "  \\")
            if number == 1 or len(lines[-1]) + len(piece) <= room:
                lines[-1] += f" {piece}"
            else:
                lines[-1] += "" if piece.startswith("|") else " \\"
                lines.append(f"{indent}  {piece}")
        lines[-1] += f"  {comment(remark)}" if remark else ""
    return "\n".join(lines)


def _pieces(alternative: str, room: int) -> list[str]:
    """Each piece is an item with the bar before it, or a whole group that fits on a line."""
    pieces: list[str] = []
    opened = None
    for piece in re.findall(rf"(?:\| )?(?:{LITERAL}|\S)+", alternative):
        bare = re.sub(LITERAL, "", piece)
        opened = len(pieces) if "(" in bare else opened
        pieces.append(piece)
        if ")" in bare and opened is not None and len(whole := " ".join(pieces[opened:])) <= room:
            pieces[opened:] = [whole]
    return pieces


def import_lines(module: str, names: Iterable[str], renamed: Mapping[str, str] = {}) -> list[str]:
    """The names are imported in order. `renamed` may give any of them another name here."""
    local = {name: renamed.get(name, name) for name in sorted(names)}
    lines = _wrapped(f"%import {module} (", ", ", [one for one in local if local[one] == one], ")")
    return lines + [f"%import {module}.{a} -> {b}" for a, b in local.items() if a != b]


def declare_lines(names: Iterable[str]) -> list[str]:
    return _wrapped("%declare ", " ", names, "")


def _wrapped(start: str, between: str, names: Iterable[str], end: str) -> list[str]:
    room = max(1, WIDTH - len(start + end))
    lines = textwrap.wrap(between.join(names), room, break_long_words=False)
    return [start + line.rstrip(",") + end for line in lines]


def file_text(paragraphs: Iterable[str]) -> str:
    """A blank line stands between the paragraphs that are not empty."""
    return "\n\n".join(filter(None, paragraphs)) + "\n"
