"""Say how to install what an optional feature needs."""

from collections.abc import Iterator
from contextlib import contextmanager

from slotnet.errors import SlotnetError


@contextmanager
def needing_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        advice = f"pip install 'slotnet[{extra}]'"
        raise SlotnetError(f"this method needs {error.name}, from an extra: {advice}") from None
