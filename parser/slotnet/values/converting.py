"""The functions through which an application has values passed."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from slotnet.errors import ConversionError, InputError, did_you_mean


class Converters:
    """Each is for a slot's whole path, or for any path that ends or else begins so."""

    def __init__(
        self,
        known: list[str],
        earlier: Converters | None,
        added: Mapping[str, Callable[[Any], Any]],
    ) -> None:
        if not isinstance(added, Mapping):
            raise InputError("with_converters takes a mapping from slot names to functions")
        names = set(known)
        for name, function in added.items():
            if name not in names and not names.issuperset(str(name).split(".")):
                hint = did_you_mean(str(name), names, "give a name that a parse reports")
                raise InputError(f"no slot named '{name}'; {hint}")
            if not callable(function):
                raise InputError(f"the converter for '{name}' is not a function")
        self.functions: dict[str, Callable[[Any], Any]] = {
            **(earlier.functions if earlier else {}),
            **added,
        }

    def convert(self, slot: Any) -> Any:
        name = head = slot.name
        while name and name not in self.functions:
            name = name.partition(".")[2]
        while not name and (head := head.rpartition(".")[0]):
            name = head if head in self.functions else ""
        if not name or slot.error is not None:
            return slot.value
        try:
            return self.functions[name](slot.value)
        except Exception as error:
            raise ConversionError(
                f"the converter for '{slot.name}' failed on '{slot.text}': "
                f"{type(error).__name__}: {error}"
            ) from error
