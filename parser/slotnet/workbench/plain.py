"""Turn what a tool gives into JSON's types."""

from dataclasses import fields, is_dataclass
from typing import Any

from slotnet.errors import Place
from slotnet.values.forms import plain


def as_plain(result: Any) -> Any:
    if isinstance(result, Place):
        return {"file": result.source.name, "line": result.line, "column": result.column}
    if hasattr(result, "to_dict"):
        return result.to_dict()
    if is_dataclass(result):
        shown = [field.name for field in fields(result) if field.repr]
        return {name: as_plain(getattr(result, name)) for name in shown}
    if isinstance(result, list):
        return [as_plain(member) for member in result]
    if isinstance(result, dict):
        return {key: as_plain(member) for key, member in result.items()}
    return plain(result)
