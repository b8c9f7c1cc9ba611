"""List what a rule reads, if that is little."""

from __future__ import annotations

from slotnet.network.tables import ACCEPT, BRANCH, CALL, CONDITION, NONE, SPLICED, WORD, Tables
from slotnet.network.tallies import Ending
from slotnet.words.pattern_trees import REPEATS, Tree, subtrees, tree_of
from slotnet.words.text import joined

_MOST_STEPS = 1000
_MOST_FORMS = 400
_WIDEST_CLASS = 10


def phrases_of(tables: Tables, ending: Ending) -> list[str] | None:
    """Its phrases, if it reads no pattern, and none of its parts has a name or a value."""
    paths = _paths(tables, ending, False)
    if paths is None or not all(tables.words[symbol] for path in paths for symbol in path):
        return None
    return list(dict.fromkeys(joined([tables.words[one] for one in path]) for path in paths))


def forms_of(tables: Tables, ending: Ending) -> list[str] | None:
    """A text for each way through its words and patterns, with just one digit for any."""
    patterns = {symbol: regex for regex, symbol in tables.patterns.items()}
    found: list[str] = []
    for path in _paths(tables, ending, True) or ():
        forms: list[str] | None = [""]
        for symbol in path:
            word = [tables.words[symbol]] if tables.words[symbol] else None
            words = _forms(tree_of(patterns[symbol])) if symbol in patterns else word
            forms = _followed(_followed(forms, words), [" "])
        if forms is None or len(found) > _MOST_FORMS:
            return None
        found += map(str.strip, forms)
    return list(dict.fromkeys(found)) or None


def _paths(tables: Tables, ending: Ending, takes_parts: bool) -> list[tuple[int, ...]] | None:
    """The symbols of each path, in the order of the grammar."""
    paths = []
    pending: list[tuple[int, tuple[int, ...], tuple[int, ...]]]
    pending = [(tables.net_start[ending.net], (), ())]
    steps = 0
    while pending:
        state, returns, symbols = pending.pop()
        ways = []
        for arc in range(tables.state_arcs[state], tables.state_arcs[state + 1]):
            kind, label, target = (
                tables.arc_kind[arc],
                tables.arc_label[arc],
                tables.arc_target[arc],
            )
            steps += target - label if kind == BRANCH else 1
            if steps > _MOST_STEPS:
                return None
            if kind == ACCEPT and not returns:
                paths += [symbols] * ((label, target) == ending[1:])
            elif kind == ACCEPT:
                if not takes_parts and (target != NONE or not tables.label_style[label] & SPLICED):
                    return None
                ways.append((returns[-1], returns[:-1], symbols))
            elif kind == CALL:
                ways.append((tables.net_start[label], (*returns, target), symbols))
            elif kind in (WORD, CONDITION):
                ways.append((target, returns, (*symbols, label) if kind == WORD else symbols))
            elif kind == BRANCH:
                for one in range(label, target):
                    read = *symbols, tables.branch_symbol[one]
                    ways.append((tables.branch_target[one], returns, read))
            else:
                return None
        pending += reversed(ways)
    return paths


def _forms(tree: Tree) -> list[str] | None:
    """A repeat is taken as seldom as it may be, and once more."""
    forms: list[str] | None = [""]
    for operator, argument in tree:
        name, endings = operator.name, None
        if name == "LITERAL":
            endings = [chr(argument)]
        elif name == "IN":
            endings = _members(argument)
        elif name in ("BRANCH", "SUBPATTERN"):
            choices = [_forms(one) for one in subtrees(name, argument)]
            endings = None if None in choices else [one for some in choices for one in some or ()]
        elif name in REPEATS and argument[0] <= _WIDEST_CLASS:
            once, endings = _forms(argument[2]), [""]
            for _ in range(argument[0]):
                endings = _followed(endings, once)
            if argument[1] > argument[0]:
                endings = _followed(endings, once and ["", *once])
        forms = _followed(forms, endings)
    return forms


def _members(members: Tree) -> list[str] | None:
    characters: list[str] = []
    for kind, member in members:
        if kind.name == "LITERAL":
            characters.append(chr(member))
        elif kind.name == "RANGE" and member[1] - member[0] < _WIDEST_CLASS:
            characters += map(chr, range(member[0], member[1] + 1))
        elif kind.name == "CATEGORY" and member.name == "CATEGORY_DIGIT":
            characters.append("1")
        else:
            return None
    digits = [one for one in characters if one.isdigit()]
    return [one for one in characters if one not in digits] + (
        ["1"] * ("1" in digits) or digits[:1]
    )


def _followed(starts: list[str] | None, endings: list[str] | None) -> list[str] | None:
    if starts is None or endings is None or len(starts) * len(endings) > _MOST_FORMS:
        return None
    return list(dict.fromkeys(start + ending for start in starts for ending in endings))
