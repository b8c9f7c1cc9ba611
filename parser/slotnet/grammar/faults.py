"""Stop at the first fault in a domain; or, for `check`, note each and read on."""

from collections.abc import Iterator
from contextlib import contextmanager

from slotnet.errors import GrammarError
from slotnet.grammar.budget import BudgetError

_MOST_WITH_SUGGESTIONS = 100


class Faults:
    def __init__(self, reads_on: bool = False) -> None:
        self._reads_on = reads_on
        self.found: list[GrammarError] = []
        self.has_lost_rules = False
        """Whether text that may use other rules had to be passed over."""

    @property
    def are_few(self) -> bool:
        """Whether it is still worth comparing a wrong name with every right one."""
        return len(self.found) < _MOST_WITH_SUGGESTIONS

    def note(self, fault: GrammarError) -> None:
        if not self._reads_on or isinstance(fault, BudgetError):
            raise fault
        self.found.append(fault)

    @contextmanager
    def noted(self) -> Iterator[None]:
        """A fault ends this block, and perhaps no more."""
        try:
            yield
        except GrammarError as fault:
            self.note(fault)
