"""Print parses as the original Phoenix does: as trees, or in its extract form."""

from slotnet import phoenix_text
from slotnet.errors import InputError
from slotnet.network.tables import LEAF, NONE, SPLICED
from slotnet.results import Parse
from slotnet.search.derivation import Derivation
from slotnet.search.layout import AFTER, CHOICE_SIZE, END, FRAME, NODE_SIZE, PARENT, START, TOP
from slotnet.text import is_plain


def format_parses(parses: list[Parse], extract: bool = False) -> str:
    """Each parse, with those of its runners-up that tie with it."""
    out: list[str] = []
    for parse in parses:
        if not isinstance(parse, Parse):
            raise InputError("format_parses takes a list of parses")
        best = parse._derivation
        if best.first_choice == best.first_node:
            out.append("No parse\n\n")
            continue
        out.append("PARSE_0:\n")
        _add_parse(best, extract, out)
        number = 0
        for runner_up in parse._runners_up or ():
            if _score(runner_up._derivation) == _score(best):
                number += 1
                out.append(f"PARSE_{number}:\n")
                _add_parse(runner_up._derivation, extract, out)
        out.append("\n")
    return "".join(out)


def flag_value(name: str) -> str:
    """What a net such as `[_new_york]` stands for."""
    return "_".join([part.replace("_", " ") for part in name.split("__")])[1:]


def _score(derivation: Derivation) -> tuple[int, int, int, int]:
    choices = range(derivation.first_choice, derivation.first_node, CHOICE_SIZE)
    tops = [derivation.field(c, TOP) for c in choices if derivation.field(c, FRAME) == NONE]
    end = derivation.field(tops[len(tops) - 1], END) if tops else NONE
    return derivation.words_read, len(tops), len(choices), end


def _add_parse(derivation: Derivation, extract: bool, out: list[str]) -> None:
    frame = ""
    for choice in range(derivation.first_choice, derivation.first_node, CHOICE_SIZE):
        if derivation.field(choice, FRAME) != NONE:
            frame = derivation.legend.frame_names[derivation.field(choice, FRAME)] + ":"
            continue
        out.append(frame)
        if extract:
            _add_extract(derivation, derivation.field(choice, TOP), frame, out)
        else:
            _add_tree(derivation, derivation.field(choice, TOP), out)
        out.append("\n")
    out.append("END_PARSE\n")


def _add_tree(derivation: Derivation, top: int, out: list[str]) -> None:
    position = derivation.field(top, START)
    node = top
    inside = NONE
    while node == top or inside != NONE:
        if inside != NONE and node == derivation.field(inside, AFTER):
            position = _add_words(derivation, position, derivation.field(inside, END), out)
            out.append(") ")
            inside = derivation.field(inside, PARENT)
        elif node != top and derivation.style(node) & SPLICED:
            node = derivation.field(node, AFTER)
        else:
            position = _add_words(derivation, position, derivation.field(node, START), out)
            out.append("[")
            out.append(derivation.name(node))
            out.append("] ( ")
            inside = node
            node += NODE_SIZE


def _add_extract(derivation: Derivation, top: int, frame: str, out: list[str]) -> None:
    line_end = NONE  # The node after the outermost concept so far.
    node = top
    while node < derivation.field(top, AFTER):
        name = derivation.name(node)
        following = node + NODE_SIZE
        if node != top and derivation.style(node) & SPLICED:
            following = derivation.field(node, AFTER)
        elif name[0] == "_":
            out.append(name[1:])
            out.append(" ")
        elif name[0].isupper():
            if node >= line_end:
                out.append("" if line_end == NONE else "\n" + frame)
                line_end = derivation.field(node, AFTER)
            out.append("[")
            out.append(name)
            out.append("].")
            if derivation.style(node) & LEAF:
                _add_leaf(derivation, node, out)
                following = derivation.field(node, AFTER)
        node = following


def _add_leaf(derivation: Derivation, node: int, out: list[str]) -> None:
    first = node + NODE_SIZE
    is_flagged = first < derivation.field(node, AFTER) and derivation.name(first)[0] == "_"
    if is_flagged and not derivation.style(first) & SPLICED:
        out.append(flag_value(derivation.name(first)))
        out.append(" ")
    else:
        _add_words(derivation, derivation.field(node, START), derivation.field(node, END), out)


def _add_words(derivation: Derivation, start: int, end: int, out: list[str]) -> int:
    for position in range(start, end):
        word = derivation.words(position, position + 1)
        if word:  # <s> and </s> have no text.
            out.append((word if is_plain(word) else phoenix_text.key_of(word)).upper())
            out.append(" ")
    return end
