"""Hassil's lists as tables of values, and as ranges."""

from __future__ import annotations

from math import isfinite
from typing import Any, NamedTuple

from slotnet.formats.hassil import templates
from slotnet.formats.hassil.sources import Sources
from slotnet.formats.hassil.templates import Node
from slotnet.grammar.number_ranges import has_number_words
from slotnet.grammar.yaml_writer import Inline
from slotnet.support.bundled import NO_LANGUAGE
from slotnet.words.text import has_words

_MOST_FORMS_IN_TABLE = 200
_TEMPLATE_MARKS = frozenset("(){}<>[]|@")


class Value(NamedTuple):
    said: Node
    formula: str
    context: dict[str, Any]


def is_wildcard(keys: dict[str, Any]) -> bool:
    return "values" not in keys and "range" not in keys and bool(keys.get("wildcard"))


def sorted_values(
    name: str, keys: dict[str, Any], sources: Sources
) -> tuple[dict[str, list[str]], list[Value]]:
    """The phrases of each formula; and the values that need a rule of their own."""
    table: dict[str, list[str]] = {}
    others = []
    for member in sources.part(keys, "values", list):
        value = _value(name, member, sources)
        phrases = None if value.context else templates.forms(value.said, _MOST_FORMS_IN_TABLE)
        if phrases is None:
            others.append(value)
        elif said := [" ".join(one.split()) for one in phrases if has_words(one)]:
            table[value.formula] = list(dict.fromkeys([*table.get(value.formula, []), *said]))
    return table, others


def _value(name: str, member: Any, sources: Sources) -> Value:
    if isinstance(member, str):
        member = {"in": member, "out": member if _TEMPLATE_MARKS.isdisjoint(member) else None}
    if not isinstance(member, dict) or not isinstance(member.get("in"), str):
        message = f"the list '{name}' has {member!r}, which is no text and has none under 'in'"
        raise sources.fault(name, message, "put words such as on, yes and 5 in quotes")
    said, out = member["in"], member.get("out")
    node = said if _TEMPLATE_MARKS.isdisjoint(said) else templates.parsed(said, sources)
    formula = "text" if out is None else _formula(out, said, sources)
    return Value(node, formula, sources.part(member, "context", dict))


def _formula(out: Any, said: str, sources: Sources) -> str:
    if isinstance(out, list) and all(isinstance(one, str | int) for one in out):
        return f"list({', '.join(_formula(one, said, sources) for one in out)})"
    if isinstance(out, float) and isfinite(out):
        return f"0 - {-out!r}" if out < 0 else repr(out)
    if not isinstance(out, str | int):
        sources.warn(said, "this value's 'out' is given as text")
        return repr(str(out))
    return repr(out)


def range_keys(name: str, keys: dict[str, Any], sources: Sources) -> Inline:
    """Those that a frames file has under `ranges`."""
    own = sources.part(keys, "range", dict)
    try:
        found = Inline({key: int(own[key]) for key in ("from", "to")})
        found |= {"step": int(own["step"])} if int(own.get("step", 1)) != 1 else {}
        multiplier = own.get("multiplier")
        found |= (
            {}
            if multiplier is None
            else {"times": f"{float(multiplier):.9f}".rstrip("0").rstrip(".")}
        )
    except (KeyError, TypeError, ValueError, OverflowError):
        advice = "give it values, wildcard: true, or a range with the numbers from and to"
        raise sources.fault(name, f"the list '{name}' cannot be read", advice) from None
    found |= {"fractions": own["fractions"]} if own.get("fractions") else {}
    found |= {} if own.get("digits", True) else {"digits": "no"}
    language = str(own.get("words_language") or sources.language)
    found["words"] = (
        language if own.get("words", True) and has_number_words(language) else NO_LANGUAGE
    )
    return found
