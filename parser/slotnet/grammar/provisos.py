"""Read the *provisos* of a frame or of some of its sentences: the attributes that it requires or
excludes, and the values that it gives though nobody said them."""

from __future__ import annotations

import re
from typing import Any

from slotnet.grammar.keys import PROVISOS
from slotnet.grammar.yaml_nodes import Item

Provisos = dict[str, Any]
"""By their keys. An attribute that is required with any value has an empty list."""
_CONSTANTS = {"true": True, "false": False, "null": None}
_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,17})(\.[0-9]{1,17})?")


def read_provisos(keys: dict[str, Item], inherited: Provisos) -> Provisos:
    provisos = dict(inherited)
    for key in filter(keys.__contains__, PROVISOS):
        item, own = keys[key], dict[str, Any]()
        if key == "from_context" and not item.is_mapping:
            own = {one.text: one.text for one in item.items()}
        for name, value in [] if own else item.pairs():
            if key in ("requires", "excludes"):
                own[name.text] = [data_of(one) for one in value.items()]
            else:
                own[name.text] = data_of(value) if key == "sets" else value.text
        provisos[key] = provisos.get(key, {}) | own
    return provisos


def data_of(item: Item) -> Any:
    """Without quotes, a number, true, false and null are no text."""
    if item.is_mapping:
        return {key.text: data_of(value) for key, value in item.pairs()}
    if not item.is_text:
        return [data_of(one) for one in item.items()]
    text = item.node.value
    return text if getattr(item.node, "style", None) else plain_scalar(text)


def plain_scalar(text: str) -> Any:
    if number := _NUMBER.fullmatch(text):
        return float(text) if number[2] else int(text)
    return _CONSTANTS.get(text, text)
