"""Stop at the first fault in a domain; or, for `check`, note each and read on."""

from collections.abc import Iterator
from contextlib import contextmanager

from slotnet.errors import GrammarError


class Faults:
    def __init__(self, reads_on: bool = False) -> None:
        self._reads_on = reads_on
        self.found: list[GrammarError] = []
        self.has_lost_rules = False
        """Whether text that may use other rules had to be passed over."""

    def note(self, fault: GrammarError) -> None:
        if not self._reads_on:
            raise fault
        self.found.append(fault)

    @contextmanager
    def noted(self) -> Iterator[None]:
        """A fault ends this block, and perhaps no more."""
        try:
            yield
        except GrammarError as fault:
            self.note(fault)
